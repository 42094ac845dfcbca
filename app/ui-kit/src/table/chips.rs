//! Chips on the felt, piled by value as a dealer would, so that an amount can be judged at a glance.

use leptos::prelude::*;

/// Each colour, with its value in half big blinds.
const COLOURS: [(&str, u32); 5] =
    [("black", 200), ("green", 50), ("red", 10), ("blue", 2), ("white", 1)];
const MOST_PILES: usize = 3;
const TALLEST: u32 = 6;

/// The colour and height of each pile, the most valuable first.
fn piles(big_blinds: f32) -> Vec<(&'static str, u32)> {
    let mut left = (2.0 * big_blinds).ceil() as u32;
    let pile = |(colour, value): (&'static str, u32)| {
        let count = left / value;
        left %= value;
        (count > 0).then_some((colour, count.min(TALLEST)))
    };
    COLOURS.into_iter().filter_map(pile).take(MOST_PILES).collect()
}

/// Decoration: the amount always stands beside it.
pub fn chip_piles(big_blinds: f32) -> AnyView {
    let pile = |(colour, count)| view! { <i class="pile" data-colour=colour style=format!("--count:{count}")></i> };
    view! { <span class="piles">{piles(big_blinds).into_iter().map(pile).collect_view()}</span> }
        .into_any()
}

/// What a player has put in on this street.
pub fn bet(amount: String, big_blinds: f32) -> AnyView {
    view! { <p class="chips">{chip_piles(big_blinds)}<span class="unseen">"Bet "</span>{amount}</p> }.into_any()
}

#[cfg(test)]
mod tests {
    use super::piles;

    #[test]
    fn an_amount_is_made_of_the_fewest_chips() {
        assert_eq!(piles(2.5), [("blue", 2), ("white", 1)]);
        assert_eq!(piles(163.0), [("black", 1), ("green", 2), ("red", 2)]);
        assert_eq!(piles(0.0), []);
    }
}
