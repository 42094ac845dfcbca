//! Hold'em's words: those listed in `words.txt`, and every spelling of a card or a starting hand.

use std::sync::LazyLock;

use holdem::{Card, Rank, Seat, StartingHand, Street, Suit};
use protocol::check::{Lexicon, Role};

const LIST: &str = include_str!("words.txt");

pub(super) fn lexicon() -> &'static Lexicon {
    static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
        let mut lexicon = Lexicon::english_and(LIST);
        Card::all().for_each(|card| add_card(card, &mut lexicon));
        Rank::all().for_each(|rank| add_rank(rank, &mut lexicon));
        Suit::ALL.into_iter().for_each(|suit| add_suit(suit, &mut lexicon));
        StartingHand::all()
            .filter(|hand| !hand.is_pair())
            .for_each(|hand| add_start(hand, &mut lexicon));
        lexicon
    });
    &LEXICON
}

pub(super) fn card_id(card: Card) -> String {
    format!("card.{}{}", card.rank().letter(), card.suit().letter())
}

pub(super) fn name_id(seat: Seat) -> String {
    format!("name.{}", seat.index())
}

pub(super) fn street_id(street: Street) -> &'static str {
    ["preflop", "flop", "turn", "river"][street as usize]
}

pub(super) fn rank_id(kind: &str, rank: Rank) -> String {
    format!("{kind}.{}", rank.letter())
}

pub(super) fn suit_id(kind: &str, suit: Suit) -> String {
    format!("suit.{kind}-{}", suit.letter())
}

/// With its suitedness, and then without.
pub(super) fn starting_ids(hand: StartingHand) -> Vec<String> {
    if hand.is_pair() {
        return vec![rank_id("pocket", hand.high())];
    }
    let ranks = format!("start.{}{}", hand.high().letter(), hand.low().letter());
    vec![format!("{ranks}{}", if hand.is_suited() { 's' } else { 'o' }), ranks]
}

/// "T" and "10".
fn signs(rank: Rank) -> Vec<String> {
    let mut signs = vec![rank.letter().to_string(), rank.face()];
    signs.dedup();
    signs
}

fn names(rank: Rank) -> Vec<String> {
    let deuce = (rank.letter() == '2').then(|| "deuce".to_string());
    [rank.name().to_lowercase()].into_iter().chain(deuce).chain(signs(rank)).collect()
}

fn add_card(card: Card, lexicon: &mut Lexicon) {
    let (suit, id) = (card.suit(), card_id(card));
    let mut add = |phrase: String| lexicon.add(&phrase, Role::Card, &id);
    for sign in signs(card.rank()) {
        let lower = sign.to_lowercase();
        add(format!("{sign}{}", suit.letter()));
        add(format!("{lower} {}", suit.symbol()));
        add(format!("{} {sign}", suit.symbol()));
        // Without its capital, an ace spells a word: "as", "ah", "ad".
        if sign != "A" {
            add(format!("{lower}{}", suit.letter()));
        }
    }
    for name in names(card.rank()) {
        for article in ["", "a ", "an "] {
            add(format!("{article}{} of {}", name.to_lowercase(), suit.name()));
        }
    }
}

fn add_rank(rank: Rank, lexicon: &mut Lexicon) {
    let is_word = rank > Rank::TEN;
    let deuces = (rank.letter() == '2').then(|| "deuces".to_string());
    let plurals: Vec<String> = [rank.plural().to_lowercase()].into_iter().chain(deuces).collect();
    let mut add = |phrase: String, role, kind| lexicon.add(&phrase, role, &rank_id(kind, rank));
    for name in names(rank) {
        add(format!("{name} high"), Role::Hand, "high");
        add(format!("{name} kicker"), Role::Hand, "kicker");
        if name == "deuce" || is_word && name != "A" {
            add(name, Role::Hand, "rank");
        } else if name != "A" {
            add(format!("{name} in your hand"), Role::Hand, "rank");
            for before in ["a", "an", "any", "another"] {
                add(format!("{before} {name}"), Role::Hand, "rank");
            }
        }
    }
    for plural in &plurals {
        add(plural.clone(), Role::Class, "several");
        add(format!("{plural} full"), Role::Hand, "full");
    }
    let short = signs(rank).into_iter().flat_map(|sign| [format!("{sign}s"), format!("{sign}'s")]);
    for plural in plurals.into_iter().chain(short) {
        for (before, kind) in [
            ("pocket", "pocket"),
            ("pair of", "pair"),
            ("two", "pair"),
            ("set of", "three"),
            ("trip", "three"),
            ("three", "three"),
        ] {
            add(format!("{before} {plural}"), Role::Hand, kind);
        }
    }
    let doubled = rank.letter().to_string().repeat(2);
    add(if rank >= Rank::TEN { doubled } else { format!("{doubled}+") }, Role::Hand, "pocket");
    for name in names(rank).into_iter().filter(|name| name != "A" && !is_word) {
        for before in ["any", "another"] {
            lexicon.add(&format!("{before} {name}"), Role::Open, "");
        }
    }
}

fn add_suit(suit: Suit, lexicon: &mut Lexicon) {
    let (plural, one) = (suit.name(), suit.name().trim_end_matches('s'));
    let mut add =
        |phrase: String, role, kind: &str| lexicon.add(&phrase, role, &suit_id(kind, suit));
    add(one.into(), Role::Hand, "some");
    add(plural.into(), Role::Class, "some");
    add(suit.symbol().into(), Role::Hand, "some");
    add(format!("{one} flush"), Role::Hand, "flush");
    add(format!("all {plural}"), Role::Hand, "3");
    for draw in
        [format!("{one} draw"), format!("{one} flush draw"), format!("flush draw in {plural}")]
    {
        add(draw, Role::Hand, "draw");
    }
    for (count, name) in (2..).zip(["two", "three", "four", "five"]) {
        add(format!("{name} {plural}"), Role::Hand, &count.to_string());
    }
}

fn add_start(hand: StartingHand, lexicon: &mut Lexicon) {
    let [exact, either] = &starting_ids(hand)[..] else { return };
    let (letter, words): (char, &[&str]) = if hand.is_suited() {
        ('s', &["suited"])
    } else {
        ('o', &["offsuit", "off suit", "off", "unsuited"])
    };
    let is_figure = |name: &str| name.starts_with(char::is_numeric);
    for (high, low) in names(hand.high())
        .into_iter()
        .flat_map(|high| names(hand.low()).into_iter().map(move |low| (high.clone(), low)))
    {
        let is_short = high.len() <= 2 && low.len() <= 2;
        let joined = is_short.then(|| format!("{high}{low}"));
        for ranks in [format!("{high} {low}")].into_iter().chain(joined) {
            words
                .iter()
                .for_each(|word| lexicon.add(&format!("{ranks} {word}"), Role::Hand, exact));
            if is_short {
                lexicon.add(&format!("{ranks}{letter}"), Role::Hand, exact);
            }
            // "72" alone is a number.
            if !is_figure(&high) || ranks.contains(' ') {
                lexicon.add(&ranks, Role::Hand, either);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_list_is_read() {
        assert_eq!(Lexicon::unreadable(LIST), [""; 0]);
    }
}
