//! After the flop the fitted model gives sound play. A read then moves each value by as much as it moves the one-round
//! model's, so it decides where sound play is torn. A player who is known to be far from sound will not answer as a solver
//! does at all, and against them the fitted value also gives way to the one-round model's own.

use std::sync::Arc;

use equilibrium::Tracker;
use equilibrium::postflop::{Versus, pot_fraction};
use holdem::{Action, SeatView, Street};
use opponents::Unsoundness;

use super::Estimate;
use crate::one_round::OneRound;
use crate::reason::Reason;
use crate::reply::Reply;
use crate::stage::Postflop;
use crate::valuation::{Query, Tag, Valuation};

/// As a share of the pot. On solved games that the model had not seen, nine in ten of the moves that it put this far
/// behind its top move were truly worse.
const ERROR: f32 = 0.03;
/// What each opponent after the first adds to the error, since the model was fitted to two players.
const ERROR_FROM_CROWDING: f32 = 0.5;
/// How far the fitted value gives way, against opponents who are as far from sound as can be known.
const GIVES_WAY: f32 = 0.7;
/// The share of a read's effect that is in doubt.
const DOUBT_IN_READS: f32 = 0.15;
/// The flops were solved with no raise on a later street, which overstates the cost of only calling with a good hand.
/// This share of its value is in doubt.
const DOUBT_IN_SLOW_PLAY: f32 = 0.2;
/// In pots. Over this, the model's value for a hand is better known than its regret for folding.
const STRONG: f32 = 0.25;

pub(super) fn value(query: Query, stage: &Postflop) -> Option<Vec<Valuation>> {
    let (view, table, spot) = (query.view, query.view.table, &stage.spot);
    let decision = query.tracker.decision()?;
    let (appraisal, versus) = (decision.appraise(view.cards), decision.versus(view.cards));
    let big_blind = table.big_blind() as f32;
    let pot = table.pot_odds(view.seat).map_or(table.pot(), |odds| odds.to_win) as f32 / big_blind;
    let error = pot * ERROR * (1.0 + ERROR_FROM_CROWDING * (spot.opponents - 1) as f32);

    // A bet puts more at stake.
    let error_of = |action| match action {
        Action::RaiseTo(to) => error * (1.0 + pot_fraction(table, spot.choices, to) / 2.0),
        Action::Call if table.street() == Street::Flop && appraisal.top_move().is_aggressive() => {
            error + DOUBT_IN_SLOW_PLAY * appraisal.value / big_blind
        }
        _ => error,
    };

    let estimates: Vec<Estimate> = (appraisal.actions.iter())
        .map(|each| Estimate {
            action: each.action,
            frequency: each.frequency,
            regret: each.regret / big_blind,
            error: error_of(each.action),
        })
        .collect();
    let top = estimates.iter().find(|estimate| estimate.action == appraisal.top_move())?;
    let fold = estimates.iter().find(|estimate| estimate.action == Action::Fold);
    let top_value = match fold.map(|fold| fold.margin(top)) {
        Some(over_folding) if over_folding < STRONG * pot => over_folding,
        Some(_) => (appraisal.value / big_blind).max(STRONG * pot),
        None => appraisal.value / big_blind,
    };

    let plain = query.has_read.then(|| query.ranges.without_reads());
    let read = OneRound { view, spot, ranges: query.ranges, versus: &versus };
    let bend = |action: Action, sound: f32| {
        let Some(ranges) = &plain else { return (0.0, None) };
        let (value, reason) = read.value(action);
        let unread = OneRound { ranges, ..read }.value(action).0 / big_blind;
        let Unsoundness { any, gross } = query.unsoundness;
        let bend = any * (value / big_blind - unread) + GIVES_WAY * gross * (unread - sound);
        (bend, reason.filter(|_| query.unsoundness.is_likely()))
    };
    let mut passive_bend = 0.0;
    let mut valued = Vec::new();
    for estimate in estimates.iter().filter(|estimate| estimate.action != Action::Fold) {
        let (action, sound) = (estimate.action, top_value - estimate.margin(top));
        let (bend, reason) = bend(action, sound);
        let mut value = sound + bend;
        if action == Action::Check {
            // Whatever a read says, a free check is no worse than a fold.
            (value, passive_bend) = (value.max(0.0), bend);
        }
        let uncertainty = estimate.error + DOUBT_IN_READS * (bend - passive_bend).abs();
        let valuation = if action.is_aggressive() {
            let (reason, reply) = reason
                .or_else(|| query.tracker.is_raising_war().then(|| read.value(action).1)?)
                .unwrap_or_else(|| fold_equity(view, query.tracker, &versus, action));
            let valuation = Valuation::new(action, value, uncertainty, reason);
            raise(query, stage, Valuation { reply: Some(Arc::new(reply)), ..valuation })
        } else {
            check_or_call(query, stage, action, value, uncertainty)
        };
        valued.push(Valuation { is_sound: estimate.is_sound(top), ..valuation });
    }

    let all_in = spot.choices.raise_near(table.effective_reach(view.seat));
    if let Some(largest) = valued.last().filter(|largest| largest.action != all_in) {
        let value = (decision.overbet_value(view.cards) / big_blind).min(largest.value);
        valued.push(Valuation {
            is_offered: false,
            ..Valuation::new(all_in, value, error, Reason::Oversized)
        });
    }
    let sound_fold = fold.filter(|fold| fold.is_sound(top)).map(|_| Valuation::sound_fold());
    Some(valued.into_iter().chain(sound_fold).collect())
}

fn check_or_call(
    query: Query,
    stage: &Postflop,
    action: Action,
    value: f32,
    uncertainty: f32,
) -> Valuation {
    let (table, equity) = (query.view.table, query.equity.share);
    let Some(needed) = table.pot_odds(query.view.seat).map(|odds| odds.needed_equity()) else {
        return Valuation::new(
            action,
            value,
            uncertainty,
            Reason::FreeCheck { equity, pot: table.pot() },
        );
    };
    let mut call = Valuation::new(action, value, uncertainty, Reason::Price { needed, equity });
    let ends_betting = table.board().cards_to_come() == 0 || stage.spot.choices.raise.is_none();
    match (equity >= needed, value > 0.0) {
        (true, false) | (false, true) if ends_betting => call.reasons.push(Reason::RangeInDoubt),
        (true, false) => call.reasons.push(Reason::UnrealisedEquity),
        (false, true) => call.reasons.push(Reason::ImpliedOdds),
        _ => {}
    }
    call.tagged(Tag::Draw, stage.holding.draw.exists())
        .tagged(Tag::AllIn, stage.spot.choices.call_is_all_in)
}

fn raise(query: Query, stage: &Postflop, valuation: Valuation) -> Valuation {
    let is_value = matches!(valuation.reasons[..], [Reason::FoldEquity { equity_when_called, .. }] if equity_when_called >= 0.5);
    let (is_draw, is_all_in) =
        (stage.holding.draw.exists(), stage.spot.choices.is_all_in(valuation.action));
    valuation
        .tagged(Tag::Value, is_value)
        .tagged(Tag::SemiBluff, !is_value && is_draw)
        .tagged(Tag::Bluff, !is_value && !is_draw && query.equity.share < 0.5)
        .tagged(Tag::AllIn, is_all_in)
}

/// How sound opponents answer a bet or a raise, each in turn if those before have folded.
fn fold_equity(
    view: SeatView,
    tracker: &Tracker,
    versus: &Versus,
    action: Action,
) -> (Reason, Reply) {
    let all_in =
        view.table.opponents_of(view.seat).filter(|&other| view.table.player(other).is_all_in());
    let uncontested: f32 =
        all_in.filter_map(|other| versus.equity(&tracker.range(other))).product();
    let mut after = tracker.clone();
    after.observe(view.seat, action);
    let (mut opponents, mut all_fold, mut equity_when_called) = (0, 1.0, 0.0);
    let mut reply = Reply::new();
    while let Some((choices, decision)) = after.table().choices().zip(after.decision()) {
        let [folds, calls, raises] = decision.response().map(|part| part.without(view.cards.set()));
        let fold = folds.total() / (folds.total() + calls.total() + raises.total()).max(1e-6);
        reply.add([&folds, &calls, &raises], 1.0);
        equity_when_called +=
            all_fold * (1.0 - fold) * uncontested * versus.equity(&calls).unwrap_or(0.0);
        (opponents, all_fold) = (opponents + 1, all_fold * fold);
        after.observe(choices.seat, Action::Fold);
    }
    let equity_when_called = equity_when_called / (1.0 - all_fold).max(1e-6);
    (Reason::FoldEquity { opponents, folds: all_fold, equity_when_called }, reply)
}
