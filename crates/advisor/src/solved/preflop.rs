//! Before the flop the chart picks the move, and the solved tables say what the others cost.

use equilibrium::preflop::Choice;
use holdem::{Action, Position};
use libm::logf;
use opponents::preflop::{Facing, Move};

use super::Estimate;
use crate::reason::Reason;
use crate::stage::Preflop;
use crate::standing::Standing;
use crate::valuation::{Query, Tag, Valuation};

/// As a share of what is at stake: the tables' stored form, and their estimate of play after the flop.
const ERROR: f32 = 0.025;
/// Once there is a raise, each value rests on how the pot is played out.
const ERROR_AFTER_RAISE: f32 = 0.04;
/// Solvers disagree on whether a strong hand calls a re-raise or raises it again. This share of its value is in doubt.
const DOUBT_IN_RERAISED_POT: f32 = 0.25;
/// As a share of what is at stake. No solver limps first in except from the small blind.
const LEAST_COST_OF_LIMP: f32 = 0.08;
/// When a read widens a chart by a factor of e, each hand gains this share of what it puts in.
const GAIN_FROM_WIDENING: f32 = 0.2;

pub(super) fn value(query: Query, stage: &Preflop) -> Option<Vec<Valuation>> {
    if let Some(call) = closing_call(query) {
        return Some(vec![call]);
    }
    let (Preflop { spot, chart, plain_chart }, table) = (stage, query.view.table);
    let (strategy, hand) = (query.tracker.strategy()?, query.view.cards.starting_hand());
    let charted = chart.move_for(hand);
    let top = match charted {
        Move::Raise => strategy.top_raise(hand),
        Move::Fold if spot.choices.to_call > 0 => Choice::Fold,
        Move::Fold | Move::Call => Choice::Call,
    };
    let widened = |read: f32, plain: f32| GAIN_FROM_WIDENING * logf((read + 0.01) / (plain + 0.01));
    let value_of = |choice: Choice| {
        let gain = match choice {
            Choice::Fold => 0.0,
            Choice::Call => {
                widened(chart.play_width, plain_chart.play_width) * spot.choices.to_call as f32
                    / table.big_blind() as f32
            }
            Choice::Raise | Choice::AllIn => {
                widened(chart.raise_width, plain_chart.raise_width) * chart.raise_to
            }
        };
        strategy.values[choice as usize][hand.index()] + gain
    };
    let estimate = |choice: Choice| {
        let action = strategy.options.action(choice)?;
        let stake = strategy.stakes[if choice == Choice::Fold { top } else { choice } as usize];
        let error = match table.raises() {
            0 => ERROR * stake,
            1 => ERROR_AFTER_RAISE * stake,
            _ => ERROR_AFTER_RAISE * stake + DOUBT_IN_RERAISED_POT * value_of(choice).max(0.0),
        };
        let mut regret = value_of(top) - value_of(choice);
        let mut frequency = strategy.frequencies[choice as usize][hand.index()];
        // The tables never limp first in, so they value a limp against players who expect only weak hands from it.
        if action == Action::Call && spot.facing == Facing::Unopened {
            if spot.position != Position::SmallBlind && spot.players > 2 {
                let stake = strategy.stakes[choice as usize].max(strategy.stakes[top as usize]);
                regret = regret.max(LEAST_COST_OF_LIMP * stake);
            } else if top != Choice::Fold {
                // A solver that may limp from the small blind does so often, with hands of every strength.
                frequency = super::OFTEN;
            }
        }
        Some(Estimate { action, frequency, regret, error })
    };
    let best = estimate(top)?;
    let best_value =
        estimate(Choice::Fold).map_or(value_of(top).max(0.01), |fold| fold.margin(&best));
    let valuation = |choice: Choice| {
        let estimate = estimate(choice)?;
        let valuation = Valuation::new(
            estimate.action,
            best_value - estimate.margin(&best),
            estimate.error,
            reason(query, stage, choice),
        );
        let is_raise = estimate.action.is_aggressive();
        let is_offered = choice != Choice::AllIn
            || choice == strategy.top_raise(hand)
                && (spot.effective_stack < 50.0 || strategy.options.raise_to.is_none())
            || choice == top
            || estimate.frequency >= super::OFTEN;
        Some(
            Valuation { is_offered, ..valuation }
                .tagged(Tag::Chart, choice == top && charted != Move::Fold)
                .tagged(Tag::Limp, estimate.action == Action::Call && spot.is_unraised())
                .tagged(Tag::Bluff, is_raise && chart.is_bluff(hand))
                .tagged(Tag::AllIn, spot.choices.is_all_in(estimate.action)),
        )
    };
    Some([Choice::Call, Choice::Raise, Choice::AllIn].into_iter().filter_map(valuation).collect())
}

/// With no betting to come, equity is all that counts.
fn closing_call(Query { view, equity, .. }: Query) -> Option<Valuation> {
    let (table, choices) = (view.table, view.table.choices()?);
    let has_answered = |other| {
        !table.player(other).can_bet()
            || (choices.call_is_all_in && table.player(other).bet == table.level())
    };
    let odds =
        table.pot_odds(view.seat).filter(|_| table.opponents_of(view.seat).all(has_answered))?;
    let [call, pot] =
        [odds.call, odds.call + odds.to_win].map(|chips| chips as f32 / table.big_blind() as f32);
    let reason = Reason::Price { needed: odds.needed_equity(), equity: equity.share };
    // The doubt is in the range.
    let valuation = Valuation::new(
        Action::Call,
        equity.share * pot - call,
        (equity.standard_error + 0.02) * pot,
        reason,
    );
    Some(valuation.tagged(Tag::AllIn, choices.call_is_all_in))
}

fn reason(query: Query, Preflop { spot, chart, .. }: &Preflop, choice: Choice) -> Reason {
    let hand = query.view.cards.starting_hand();
    match choice {
        Choice::Raise | Choice::AllIn if chart.is_bluff(hand) => Reason::ChartBluff,
        Choice::Raise | Choice::AllIn => Reason::ChartRaises {
            standing: Standing::of(chart.raising_percentile(hand)),
            width: chart.raise_width,
        },
        _ if spot.choices.to_call == 0 => Reason::FreeFlop,
        _ if spot.facing == Facing::Unopened => Reason::OpenLimp,
        _ if chart.play_width <= chart.raise_width => Reason::RaiseOrFold,
        _ => Reason::ChartPlays {
            standing: Standing::of(chart.percentile(hand)),
            width: chart.play_width,
        },
    }
}
