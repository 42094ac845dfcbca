//! What is the same for every hand at a decision: the betting, the board and the two ranges.

use holdem::holding::Texture;
use holdem::{Action, Board, Seat, Street, Table};
use libm::logf;

use super::features::Distribution;
use super::runouts::{Prospects, Runouts};
use super::sizes::LARGEST_MODELLED;
use crate::network::flag;

pub const SPOT_FEATURES: usize = 72;

/// `weights` are the player's and then the `main` opponent's.
pub(super) fn spot_features(
    table: &Table,
    main: Seat,
    runouts: &Runouts,
    weights: [&[f32]; 2],
    prospects: &[Prospects],
    by_equity: &Distribution,
) -> Option<[f32; SPOT_FEATURES]> {
    let mut features = Vec::with_capacity(SPOT_FEATURES);
    features.extend(betting(table, main)?);
    features.extend(board(runouts.board));
    features.extend(
        [0.1, 0.25, 0.4, 0.55, 0.7, 0.85, 0.95]
            .map(|share| 4.0 * (by_equity.quantile(share) - share)),
    );
    features.extend([0.2, 0.8, 0.93].map(|equity| 4.0 * (by_equity.share_under(equity) - equity)));
    let mean = |of: fn(&Prospects) -> f32| {
        weights[0].iter().zip(prospects).map(|(weight, hand)| weight * of(hand)).sum::<f32>()
    };
    features.extend([
        8.0 * (mean(|hand| hand.equities[0]) - 0.5),
        6.0 * mean(|hand| hand.spread),
        6.0 * mean(|hand| hand.extremes[0]),
    ]);
    for weights in weights {
        // By place, which is from the strongest hand down.
        let count = weights.len() as f32;
        let places =
            Distribution::of(weights, (0..weights.len()).map(|place| place as f32 / count));
        features.extend(
            [0.02, 0.05, 0.12, 0.25, 0.45, 0.7].map(|top| 3.0 * (places.share_under(top) - top)),
        );
        features.push(-0.5 * logf(weights.iter().map(|weight| weight * weight).sum::<f32>()) - 2.5);
    }
    features.try_into().ok()
}

fn betting(table: &Table, main: Seat) -> Option<[f32; 31]> {
    let (choices, street) = (table.choices()?, table.street());
    let seat = choices.seat;
    let odds = table.pot_odds(seat);
    let pot = odds.map_or(table.pot(), |odds| odds.call + odds.to_win) as f32;
    let stack_to_pot = table.effective_reach(seat).saturating_sub(table.level()) as f32 / pot;
    let bet = odds.map_or(0.0, |odds| odds.call as f32 / (pot - 2.0 * odds.call as f32).max(1.0));
    // Who bet last on a street, how much, and whether that was a raise.
    let last_bet =
        |street: Option<Street>| match street.and_then(|street| table.last_raise_on(street)) {
            Some(step) if step.street > Street::Preflop => [
                flag(step.seat() == seat),
                flag(step.seat() != seat),
                step.pot_fraction().min(2.0),
                flag(step.raises_before > 0),
            ],
            _ => [0.0; 4],
        };
    let (previous, earlier) =
        (last_bet(street.previous()), last_bet(street.previous().and_then(Street::previous)));
    let raiser = table.last_raise_on(Street::Preflop);
    let own_step = table.steps_on(street).rev().find(|step| step.seat() == seat);
    let is_in_position = table
        .opponents_of(seat)
        .all(|other| other < seat || (other != main && !table.player(other).can_bet()));
    Some([
        flag(street == Street::Flop),
        flag(street == Street::Turn),
        flag(street == Street::River),
        flag(is_in_position),
        flag(odds.is_some()),
        flag(table.raises() > 1),
        flag(table.raises() > 2),
        flag(own_step.is_some_and(|step| step.action == Action::Check)),
        odds.map_or(0.0, |odds| 5.0 * odds.needed_equity()),
        if odds.is_some() { logf(bet.clamp(0.1, LARGEST_MODELLED) / 0.6) } else { 0.0 },
        own_step
            .filter(|step| step.action.is_aggressive())
            .map_or(0.0, |step| step.pot_fraction().min(2.0)),
        flag(choices.raise.is_none()),
        logf(1.0 + stack_to_pot.min(50.0)) - 1.5,
        stack_to_pot.min(1.0),
        stack_to_pot.min(3.0) / 2.0,
        flag(raiser.is_some_and(|step| step.seat() == seat)),
        flag(raiser.is_some_and(|step| step.seat() != seat)),
        flag(raiser.is_some_and(|step| step.raises_before > 0)),
        previous[0],
        previous[1],
        previous[2],
        previous[3],
        earlier[0],
        earlier[1],
        earlier[2],
        earlier[3],
        flag(table.previous_aggressor() == Some(seat)),
        flag(table.previous_aggressor().is_some_and(|other| other != seat)),
        flag(
            odds.is_none()
                && !is_in_position
                && table.previous_aggressor().is_some_and(|other| other > seat),
        ),
        flag(odds.is_some() && table.previous_aggressor() == Some(seat)),
        flag(odds.is_none() && is_in_position),
    ])
}

fn board(board: Board) -> [f32; 14] {
    let (texture, ranks) = (Texture::of(board), board.set().ranks());
    let rank = |bit: u32| bit as f32 / 6.0 - 1.0;
    let (last, before) = match board.cards() {
        [before @ .., last] if before.len() >= 3 => (Some(*last), before),
        all => (None, all),
    };
    let last_is = |test: &dyn Fn(holdem::Card) -> bool| flag(last.is_some_and(test));
    let straights_before = Board::new(before).map_or(texture, Texture::of);
    [
        flag(texture.paired),
        flag(board.cards().len() >= ranks.count_ones() as usize + 2),
        flag(texture.most_suited == 2),
        flag(texture.most_suited == 3),
        flag(texture.most_suited >= 4),
        flag(texture.straight_possible),
        flag(texture.one_card_straight),
        texture.straights_in_reach as f32 / 5.0,
        rank(ranks.ilog2()),
        rank(ranks.trailing_zeros()),
        last_is(&|last| before.iter().all(|card| card.rank() < last.rank())),
        last_is(&|last| before.iter().any(|card| card.rank() == last.rank())),
        last_is(&|last| before.iter().filter(|card| card.suit() == last.suit()).count() >= 2),
        flag(texture.straight_possible && !straights_before.straight_possible),
    ]
}
