use advisor::{Postflop, Preflop, Reason, Situation, Stage};
use holdem::holding::Strength;
use holdem::{Action, Chips};
use opponents::preflop::Facing;

use super::postflop::{self, can_open};
use super::{Drill, Evidence, Judgement, Setting, Skill, Verdict};
use crate::outcome::Outcome;
use crate::reasons::{self, Case};
use crate::words::percent;

pub(super) static SKILL: Skill = Skill {
    id: "size_bets_with_purpose",
    name: "Size bets with purpose",
    gate: 4,
    depends_on: &["bet_when_strong"],
    target: "Bet a third of the pot to the whole of it, and more when draws are about.",
    lesson: "A size is a share of the pot, not a number of chips. Tiny bets give every draw its price, and \
             huge ones are called only by hands that beat you. With a strong hand bet three quarters of the pot, and all of it among draws.",
    evidence: Evidence { admits, ..Evidence::frequent(12, 0.65, 0.50) },
    triggers,
    nudge: reasons::tip,
    stat_line: postflop::stat_line,
    judge,
    drill: Drill { spot: can_open, usual: Action::is_aggressive, setting: Setting::AfterFlop },
};

const PREFLOP: &str = "preflop";
/// Whole chips cannot hit a fraction exactly.
const ROUNDING: f32 = 0.02;

/// Any bet is graded, but a tip is given only where one is likely.
fn triggers(situation: &Situation) -> bool {
    can_open(situation)
        && situation.postflop().is_some_and(|postflop| postflop.strength == Strength::Strong)
}

/// Raises before the flop are easy and common, so at least half of the evidence has to come after it.
fn admits(window: &[&Outcome], outcome: &Outcome) -> bool {
    !outcome.has(PREFLOP)
        || 2 * (window.iter().filter(|earlier| earlier.has(PREFLOP)).count() + 1)
            <= window.len() + 1
}

fn has_draws(situation: &Situation, postflop: &Postflop) -> bool {
    postflop.spot.texture.is_draw_heavy() && situation.table.board().cards_to_come() > 0
}

fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    let Action::RaiseTo(to) = action else { return None };
    // What cannot be called is no part of the size, and a stack too short for anything else chooses none.
    let deepest = situation.table.effective_reach(situation.seat());
    if to >= deepest && situation.advice.reasons(action) != [Reason::Oversized] {
        return None;
    }
    match &situation.stage {
        Stage::Preflop(preflop) => {
            let (verdict, note) = before_flop(situation, preflop, to.min(deepest));
            Some(Judgement { verdict, note, tags: vec![PREFLOP] })
        }
        Stage::Postflop(postflop) => after_flop(situation, postflop, to.min(deepest)),
    }
}

fn before_flop(situation: &Situation, preflop: &Preflop, to: Chips) -> (Verdict, String) {
    let times = to as f32 / situation.table.level() as f32;
    let (good, tolerable, unit) = match preflop.spot.facing {
        Facing::Unopened => ((2.0, 4.0), (2.0, 5.0), "big blinds"),
        Facing::Limps(limpers) => (
            (2.0 + limpers as f32, 4.0 + limpers as f32),
            (2.0, 6.0 + limpers as f32),
            "big blinds",
        ),
        Facing::Raise { .. } => ((2.5, 5.0), (2.0, 6.5), "times the last raise"),
    };
    let within = |(least, most): (f32, f32)| (least - ROUNDING..=most + ROUNDING).contains(&times);
    let advice = format!(
        "That was {times:.1} {unit}; {:.1} to {:.1} is the usual size here.",
        good.0, good.1
    );
    match (within(good), within(tolerable)) {
        (true, _) => (Verdict::Correct, format!("Good size: {times:.1} {unit}.")),
        (_, true) => (Verdict::Marginal, advice),
        _ => (Verdict::Incorrect, advice),
    }
}

fn after_flop(situation: &Situation, postflop: &Postflop, to: Chips) -> Option<Judgement> {
    let table = &situation.table;
    let fraction =
        to.saturating_sub(table.level()) as f32 / (table.pot() + situation.choices.to_call) as f32;
    let size = format!("{} of the pot", percent(fraction));
    let within = |least: f32, most: f32| (least - ROUNDING..=most + ROUNDING).contains(&fraction);
    let lets_draws_in = postflop.strength == Strength::Strong
        && has_draws(situation, postflop)
        && fraction < 0.5 - ROUNDING;
    if within(0.25, 1.5) && lets_draws_in {
        Verdict::Marginal.because(format!(
            "With this many draws about, {size} lets them in cheaply. Bet half or more."
        ))
    } else if within(0.33, 1.0) {
        let played = Case::of(situation, Action::RaiseTo(to));
        Verdict::Correct.because(played.after(situation, &format!("Good size: {size}.")))
    } else if within(0.25, 1.5) {
        Verdict::Marginal.because(format!("That was {size}. A third to the whole of it is usual."))
    } else if fraction < 1.0 {
        Verdict::Incorrect
            .because(format!("That was only {size}, which gives any hand the price to call."))
    } else {
        Verdict::Incorrect
            .because(format!("That was {size}. Only hands that beat you call so much."))
    }
}
