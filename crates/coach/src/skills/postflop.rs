//! What the skills played after the flop share: how a rule of thumb is weighed against the ranking.

use advisor::{Candidate, Situation};
use holdem::holding::Strength;
use holdem::{Action, Street};

use super::{Judgement, Verdict};
use crate::reasons::{MOST_CHARS, Point};
use crate::words;

/// A call within this share of the pot of a fold breaks even.
const BAND: f32 = 0.005;

/// How a rule of thumb fares in the ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Holds,
    Level,
    /// Something else is clearly better here.
    Fails,
}

/// A rule of thumb: the actions that follow it.
pub(super) type Rule = fn(Action) -> bool;

pub(super) fn folds(action: Action) -> bool {
    action == Action::Fold
}

fn best_where(situation: &Situation, wanted: impl Fn(Action) -> bool) -> Option<&Candidate> {
    situation.advice.ranked().iter().find(|candidate| wanted(candidate.action))
}

/// The band in big blinds, on the pot as it would be after a call.
pub(super) fn band(situation: &Situation) -> f32 {
    BAND * (situation.table.pot() + situation.choices.to_call) as f32
        / situation.table.big_blind() as f32
}

/// The rule's best action against `played`, or against the best alternative if `played` follows the rule.
pub(super) fn standing(situation: &Situation, rule: Rule, played: Action) -> Standing {
    let other = if rule(played) {
        best_where(situation, |action| !rule(action))
    } else {
        situation.advice.nearest(played)
    };
    let lead = best_where(situation, rule)
        .zip(other)
        .map_or(0.0, |(by_rule, other)| by_rule.value - other.value);
    // Where a solver mixes, the simple rule is a right answer.
    let is_as_good = rule(played) && -lead <= situation.advice.best().uncertainty;
    if is_as_good || (lead > 0.0 && rule(situation.advice.best().action)) {
        Standing::Holds
    } else if -lead > situation.advice.best().uncertainty {
        Standing::Fails
    } else {
        Standing::Level
    }
}

/// A decision counts, either way, only where the rule holds.
pub(super) fn judge_by_rule(
    situation: &Situation,
    rule: Rule,
    action: Action,
) -> Option<Judgement> {
    match (rule(action), standing(situation, rule, action)) {
        (_, Standing::Fails) => Verdict::Marginal.on(situation, action).map(Judgement::uncounted),
        (true, Standing::Holds) => Verdict::Correct.on(situation, action),
        (false, Standing::Holds) => Verdict::Incorrect.on(situation, action),
        (_, Standing::Level) => Verdict::Marginal.on(situation, action),
    }
}

/// For a fold that depends on who is betting. With no read it is not counted, and an established one decides it both ways.
pub(super) fn judge_by_read(situation: &Situation, action: Action) -> Option<Judgement> {
    let Some(read) = situation.read else {
        return Verdict::Marginal.on(situation, action).map(Judgement::uncounted);
    };
    let call_is_clear = read.established().is_some()
        && situation.advice.nearest(Action::Call).is_some_and(|call| call.value >= band(situation));
    match action {
        Action::Call if call_is_clear => Verdict::Correct.on(situation, action),
        Action::Fold if call_is_clear => Verdict::Incorrect.on(situation, action),
        _ => judge_by_rule(situation, folds, action),
    }
}

/// A pair that beats only bluffs, with no real draw to go with it.
pub(super) fn is_bluff_catcher(situation: &Situation) -> bool {
    situation.postflop().is_some_and(|postflop| {
        let has_real_draw =
            postflop.holding.draw.exists() && !postflop.holding.draw.is_bare_gutshot();
        matches!(postflop.strength, Strength::Weak | Strength::Medium) && !has_real_draw
    })
}

pub(super) fn faces_bet_on(situation: &Situation, streets: &[Street]) -> bool {
    situation.choices.to_call > 0 && streets.contains(&situation.table.street())
}

pub(super) fn can_open(situation: &Situation) -> bool {
    situation.postflop().is_some()
        && situation.choices.opens_betting
        && situation.choices.raise.is_some()
}

/// One stat line serves all these skills: a line for each would give the answer away by appearing.
pub(super) fn stat_line(situation: &Situation) -> String {
    let (table, amount) = (&situation.table, |chips| situation.denomination().text(chips));
    let before =
        table.previous_aggressor().zip(table.street().previous()).map(
            |(seat, street)| match street {
                Street::Preflop => format!("{} raised before the flop. ", table.name(seat)),
                _ => format!("{} bet the {}. ", table.name(seat), street.name()),
            },
        );
    let now = match table.last_raise_on(table.street()).filter(|_| situation.choices.to_call > 0) {
        Some(bet) => format!(
            "Now {} {}, and the pot is {}.",
            table.name(bet.seat()),
            words::done_with(bet, &amount),
            amount(table.pot())
        ),
        None => format!("Nobody has bet this pot of {} yet.", amount(table.pot())),
    };
    let lie = Point::lie(situation).map(|lie| lie.in_words(situation)).unwrap_or_default();
    let line = format!("{}{now} {lie}", before.unwrap_or_default());
    if line.chars().count() <= MOST_CHARS { line } else { format!("{now} {lie}") }
}
