//! What the skills played after the flop share: how a rule of thumb is weighed against the ranking,
//! and the phrases that they speak in.

use advisor::{Candidate, Situation};
use holdem::holding::Strength;
use holdem::{Action, Street};

use super::{Judgement, Verdict};
use crate::words::{self, capitalized, percent};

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
    praise: String,
    blame: String,
) -> Option<Judgement> {
    match (rule(action), standing(situation, rule, action)) {
        (_, Standing::Fails) => {
            let note = format!("This is an exception. {}", ranking_says(situation));
            Verdict::Marginal.because(note).map(Judgement::uncounted)
        }
        (true, Standing::Holds) => Verdict::Correct.because(praise),
        (false, Standing::Holds) => Verdict::Incorrect.because(blame),
        (_, Standing::Level) => {
            let played = capitalized(&situation.doing(action));
            Verdict::Marginal.because(format!(
                "{played} with {} is close here, and neither choice costs much.",
                holding(situation)
            ))
        }
    }
}

/// For a fold that depends on who is betting. An established read decides it both ways.
pub(super) fn judge_by_read(
    situation: &Situation,
    action: Action,
    pressure: &str,
) -> Option<Judgement> {
    let (name, holding, price) = (opponent(situation), holding(situation), price(situation));
    let Some(read) = situation.read else {
        return Verdict::Marginal
            .because(format!(
                "It depends on {name}, and under 10 hands is too few to judge. {}",
                ranking_says(situation)
            ))
            .map(Judgement::uncounted);
    };
    let call_is_clear =
        situation.advice.nearest(Action::Call).is_some_and(|call| call.value >= band(situation));
    match action {
        Action::Call if call_is_clear && read.established().is_some() => Verdict::Correct.because(
            format!("Good call. Against what {name} bets with, {holding} is enough. {price}"),
        ),
        Action::Fold if call_is_clear && read.established().is_some() => Verdict::Incorrect
            .because(format!(
                "Against what {name} bets with, {holding} was too good to fold. {price}"
            )),
        _ => {
            let praise = format!("Good fold. {pressure} usually beats {holding}. {price}");
            judge_by_rule(
                situation,
                folds,
                action,
                praise,
                format!("{pressure} usually beats {holding}, so this was a fold. {price}"),
            )
        }
    }
}

/// `reason` if the best action follows the rule, and otherwise why this spot is an exception.
pub(super) fn nudge_by_rule(
    situation: &Situation,
    rule: Rule,
    reason: String,
    usually: &str,
) -> String {
    let best = situation.advice.best();
    let reason = if rule(best.action) {
        reason
    } else {
        format!("Usually {usually}, but not here. {}", because(situation))
    };
    format!("{reason} {}.", situation.instruction())
}

/// The best action's reason, as a sentence.
pub(super) fn because(situation: &Situation) -> String {
    let best = situation.advice.best();
    let line = best.lines.first().map_or("", String::as_str);
    match best.action {
        Action::Fold | Action::Call => price(situation),
        Action::Check => "A bet would mostly be called by better hands.".into(),
        Action::RaiseTo(_) => line.into(),
    }
}

pub(super) fn ranking_says(situation: &Situation) -> String {
    format!(
        "{} ranks best. {}",
        capitalized(&situation.doing(situation.advice.best().action)),
        because(situation)
    )
}

pub(super) fn holding(situation: &Situation) -> String {
    situation.postflop().map(|postflop| postflop.holding.in_prose()).unwrap_or_default()
}

pub(super) fn opponent(situation: &Situation) -> &str {
    situation.main_opponent.map_or("your opponent", |seat| situation.table.name(seat))
}

/// "Calling needs 25%, and you have about 14%.", and why if the advice goes against those figures.
pub(super) fn price(situation: &Situation) -> String {
    situation.advice.nearest(Action::Call).map(|call| call.lines.join(" ")).unwrap_or_default()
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
            "Now {} {}, {} of the pot.",
            table.name(bet.seat()),
            words::done_with(bet, &amount),
            percent(bet.pot_fraction())
        ),
        None => format!("Nobody has bet this pot of {} yet.", amount(table.pot())),
    };
    format!("{}{now} You have {}.", before.unwrap_or_default(), holding(situation))
}
