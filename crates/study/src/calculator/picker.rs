//! The 13 by 13 range picker, and the notation that it writes.

use holdem::{Range, Rank, StartingHand};

/// `range` with every combination of `hand` in or out.
pub fn with_hand(mut range: Range, hand: StartingHand, is_in: bool) -> Range {
    hand.combos().for_each(|cards| range.set(cards, f32::from(is_in)));
    range
}

/// The best `share` of hands, as `20%` reads.
pub fn top_share(share: f32) -> Range {
    StartingHand::all()
        .filter(|hand| hand.percentile() <= share)
        .fold(Range::empty(), |range, hand| with_hand(range, hand, true))
}

/// Short notation that reads back as `range`. Empty for an empty one.
pub fn notation(range: &Range) -> String {
    if *range == Range::any() {
        return "any".into();
    }
    let kickers = |high: Rank, suited| {
        Rank::all()
            .rev()
            .filter(move |&low| low < high)
            .map(move |low| StartingHand::new(high, low, suited))
            .collect()
    };
    let pairs: Vec<StartingHand> =
        Rank::all().rev().map(|rank| StartingHand::new(rank, rank, false)).collect();
    let others = [true, false]
        .into_iter()
        .flat_map(|suited| Rank::all().rev().map(move |high| kickers(high, suited)));
    [pairs]
        .into_iter()
        .chain(others)
        .flat_map(|row| terms(range, &row))
        .collect::<Vec<_>>()
        .join(", ")
}

/// `row` is the pairs, or one high card with each kicker, the best first.
fn terms(range: &Range, row: &[StartingHand]) -> Vec<String> {
    let even_weight = |hand: &StartingHand| {
        let first = range.weight(hand.combos().next()?);
        hand.combos().all(|cards| range.weight(cards) == first).then_some(first)
    };
    let weighted =
        |term: String, weight: f32| if weight < 1.0 { format!("{term}:{weight}") } else { term };
    let mut terms = Vec::new();
    for run in row.chunk_by(|a, b| even_weight(a).is_some() && even_weight(a) == even_weight(b)) {
        let (best, worst) = (run[0], run[run.len() - 1]);
        match even_weight(&best) {
            Some(0.0) => {}
            Some(weight) if best == worst => terms.push(weighted(best.to_string(), weight)),
            Some(weight) if best == row[0] => terms.push(weighted(format!("{worst}+"), weight)),
            Some(weight) => terms.push(weighted(format!("{best}-{worst}"), weight)),
            None => {
                let held = best.combos().filter(|&cards| range.weight(cards) > 0.0);
                terms.extend(held.map(|cards| weighted(cards.to_string(), range.weight(cards))));
            }
        }
    }
    terms
}
