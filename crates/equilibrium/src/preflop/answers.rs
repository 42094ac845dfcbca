//! The hands with which a sound player answers a raise. The tables split theirs sharply between folding, calling and raising
//! again, often over next to nothing, so a read goes by what each choice is worth.
//!
//! The figures are in pots. They make the ranges of a published six-handed solution for 100 big blinds likeliest, over 22
//! answers to a raise or a re-raise.

use holdem::{StartingHand, Table};

use super::{ByHand, Choice, Strategy, width};
use crate::network::{flag, softmax};

/// A choice that is worth this much less than another is made 2.7 times less often.
const TEMPERATURE: f32 = 0.033;
/// By how much the tables flatter any call, and further one with an offsuit hand, which is often dominated.
const CALL: f32 = 0.043;
const OFFSUIT_CALL: f32 = 0.027;
/// The same, of a raise with a pair, which would often rather see a flop.
const PAIR_RAISE: f32 = 0.034;
const SCALINGS: usize = 12;
/// For a share of hands, and for the scale on the odds of a raise, so that nothing is divided by nothing.
const LEAST: f32 = 1e-6;

/// The chance that each hand makes `choice`, which is a call or a raise. In all, `held` raises as often as in the tables.
pub(super) fn chances(table: &Table, strategy: &Strategy, held: &ByHand, choice: Choice) -> ByHand {
    let pot = table.pot() as f32 / table.big_blind() as f32;
    let odds: Vec<[f32; 3]> = StartingHand::all().map(|hand| odds(strategy, pot, hand)).collect();
    let scaled = |scale: f32, choice: Choice| -> ByHand {
        std::array::from_fn(|hand| {
            let [fold, call, raise] = odds[hand];
            [fold, call, scale * raise][choice as usize] / (fold + call + scale * raise)
        })
    };
    let share =
        |chances: ByHand| width(&std::array::from_fn(|hand| held[hand] * chances[hand])).max(LEAST);
    let [_, _, raises, shoves] = strategy.frequencies;
    let wanted = share(raises) + share(shoves);
    let scale = (0..SCALINGS).fold(1.0, |scale: f32, _| {
        (scale * wanted / share(scaled(scale, Choice::Raise))).clamp(LEAST, 1.0 / LEAST)
    });
    scaled(scale, choice)
}

/// Of a fold, a call and a raise.
fn odds(strategy: &Strategy, pot: f32, hand: StartingHand) -> [f32; 3] {
    let value = |choice: Choice| strategy.values[choice as usize][hand.index()] / pot;
    let is_pair = hand.high() == hand.low();
    let is_offsuit = !is_pair && !hand.is_suited();
    let mut odds = [
        value(Choice::Fold),
        value(Choice::Call) - CALL - flag(is_offsuit) * OFFSUIT_CALL,
        value(Choice::Raise) - flag(is_pair) * PAIR_RAISE,
    ]
    .map(|value| value / TEMPERATURE);
    softmax(&mut odds);
    odds
}

#[cfg(test)]
mod tests {
    use holdem::{Action, Chips, HoleCards, Rng, Seat, Setup, StartingHand, Table};

    use crate::Tracker;
    use crate::preflop::{ByHand, Matchups, width};

    const SMALL_BLIND: usize = 0;
    const BIG_BLIND: usize = 1;
    const UNDER_THE_GUN: usize = 2;
    const CUTOFF: usize = 4;
    const BUTTON: usize = 5;

    /// The opener's range and the other's, after raises to these totals and a call.
    fn read(seats: [usize; 2], raises: &[Chips]) -> [ByHand; 2] {
        let mut table = Table::new(Setup::new(50, 100, &[10_000; 6])).unwrap();
        let mut moves = raises.iter().map(|&to| Action::RaiseTo(to));
        while let Some(choices) = table.choices() {
            let stays = seats.contains(&choices.seat.index());
            let action = if stays { moves.next().unwrap_or(Action::Call) } else { Action::Fold };
            table.act(choices.seat, action).unwrap();
        }
        let tracker = Tracker::new(&table);
        seats.map(|seat| {
            let (range, mut weights) = (tracker.range(Seat::new(seat)), [0.0; StartingHand::COUNT]);
            range
                .combos()
                .for_each(|(cards, weight)| weights[cards.starting_hand().index()] = weight);
            weights
        })
    }

    #[test]
    fn the_openers_range_fares_about_as_it_does_in_the_published_solution() {
        for (seats, raises, published) in [
            ([BUTTON, BIG_BLIND], &[240][..], 0.533),
            ([SMALL_BLIND, BIG_BLIND], &[260], 0.548),
            ([CUTOFF, BUTTON], &[220], 0.469),
            ([UNDER_THE_GUN, BUTTON], &[200], 0.487),
            ([BUTTON, SMALL_BLIND], &[240, 1150], 0.472),
            ([CUTOFF, SMALL_BLIND], &[220, 1100], 0.485),
            ([BUTTON, BIG_BLIND], &[240, 1300], 0.504),
            ([CUTOFF, BUTTON], &[220, 750], 0.481),
        ] {
            let [opener, other] = read(seats, raises);
            let equities = Matchups::fitted().against(&other).equity;
            let won = width(&std::array::from_fn(|hand| opener[hand] * equities[hand]));
            let equity = won / width(&opener);
            assert!((equity - published).abs() < 0.035, "{seats:?} {raises:?}: {equity}");
        }
    }

    #[test]
    fn a_hand_between_calling_and_raising_is_in_both_ranges() {
        let [[_, called], [_, raised]] =
            [&[250][..], &[250, 750]].map(|raises| read([CUTOFF, BUTTON], raises));
        for name in ["9s9d", "7s7d", "KsQs", "AsJd"] {
            let hand = name.parse::<HoleCards>().unwrap().starting_hand().index();
            assert!(called[hand].min(raised[hand]) > 0.15, "{name}");
        }
    }

    #[test]
    fn any_sizes_at_any_depth_leave_every_player_a_range() {
        let rng = &mut Rng::new(1);
        for _ in 0..200 {
            let stacks: Vec<Chips> =
                (0..2 + rng.below(8)).map(|_| 2_000 << rng.below(10)).collect();
            let mut table = Table::new(Setup::new(50, 100, &stacks)).unwrap();
            while let Some(choices) = table.choices() {
                let raise = choices.raise_near(table.level() << rng.below(8));
                let action = if rng.chance(0.3) { raise } else { choices.check_or_call() };
                table.act(choices.seat, action).unwrap();
            }
            let tracker = Tracker::new(&table);
            for seat in table.seats() {
                let total = tracker.range(seat).total();
                assert!(total.is_finite() && total >= 1.0, "{:?}", table.steps());
            }
        }
    }
}
