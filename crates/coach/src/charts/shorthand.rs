//! Starting hands as players write them down.

use holdem::StartingHand;

/// "77+, ATs+, A5s–A4s, KQo". A plus runs up to the best hand with that top card.
pub fn shorthand(hands: &[StartingHand]) -> String {
    let ladder = |hand: &StartingHand| {
        let top = (!hand.is_pair()).then(|| std::cmp::Reverse(hand.high()));
        (!hand.is_pair(), !hand.is_suited(), top)
    };
    let mut hands = hands.to_vec();
    hands.sort_by_key(|hand| (ladder(hand), std::cmp::Reverse(hand.low())));
    let runs = hands.chunk_by(|above, below| {
        ladder(above) == ladder(below) && above.low().index() == below.low().index() + 1
    });
    let is_best = |hand: StartingHand| match hand.is_pair() {
        true => hand.high() == holdem::Rank::ACE,
        false => hand.low().index() + 1 == hand.high().index(),
    };
    let written = |run: &[StartingHand]| match *run {
        [best, .., worst] if is_best(best) => format!("{worst}+"),
        [best, .., worst] => format!("{best}–{worst}"),
        _ => run.iter().map(ToString::to_string).collect(),
    };
    runs.map(written).collect::<Vec<_>>().join(", ")
}
