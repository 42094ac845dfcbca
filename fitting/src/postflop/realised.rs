//! What each starting hand goes on to take from a pot, by the fitted model, beside its equity in that pot.

use equilibrium::Tracker;
use equilibrium::preflop::range;
use holdem::{CardSet, Range, Rng, StartingHand};

use super::openings::Opening;
use crate::folder::bytes;
use crate::{Outcome, chance};

const FLOPS: usize = 60;

/// One row, for `train/realisation.py`: the stack over the pot, and then for each player and starting hand its weight
/// in their range, its equity, and its share of the pot.
pub fn realised(seed: u64) -> Outcome<Vec<u8>> {
    let rng = &mut Rng::stream(seed, 1);
    let opening = Opening::draw(rng);
    let (start, ranges) =
        (opening.table()?, opening.by_seat(opening.held.each_ref().map(|held| range(held))));
    // Deals, equity and share.
    let mut sums = [[[0.0; 3]; StartingHand::COUNT]; 2];
    for _ in 0..FLOPS {
        let mut table = start.clone();
        table.deal(&chance::cards(rng, CardSet::EMPTY, 3))?;
        let first = Tracker::resumed(&table, ranges.clone());
        let decision = first.decision().ok_or("nobody is to act")?;
        // The second player's hands are valued after one action of the first, drawn as often as it is taken.
        let combos: Vec<_> = first.range(opening.seats[0]).combos().collect();
        let held = combos
            [chance::place(rng, &combos.iter().map(|&(_, weight)| weight).collect::<Vec<_>>())]
        .0;
        let actions = decision.appraise(held).actions;
        let action = actions[chance::place(
            rng,
            &actions.iter().map(|action| action.frequency).collect::<Vec<_>>(),
        )]
        .action;
        let mut second = first.clone();
        second.observe(opening.seats[0], action);
        for (sums, tracker) in sums.iter_mut().zip([&first, &second]) {
            let decision = tracker.decision().ok_or("nobody is to act")?;
            for (cards, _) in
                Range::any().without(table.board().set()).combos().filter(|_| rng.chance(0.4))
            {
                let found = [
                    1.0,
                    decision.features().equity(cards),
                    decision.appraise(cards).value / start.pot() as f32,
                ];
                sums[cards.starting_hand().index()]
                    .iter_mut()
                    .zip(found)
                    .for_each(|(sum, found)| *sum += found);
            }
        }
    }
    let mut row = vec![
        start.effective_reach(opening.seats[0]).saturating_sub(start.level()) as f32
            / start.pot() as f32,
    ];
    for (sums, weights) in sums.iter().zip(&opening.held) {
        for (([deals, equity, share], weight), hand) in
            sums.iter().zip(weights).zip(StartingHand::all())
        {
            row.extend([weight * hand.combo_count() as f32, equity / deals, share / deals]);
        }
    }
    Ok(bytes(&row))
}
