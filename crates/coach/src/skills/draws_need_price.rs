use advisor::Situation;
use holdem::Action;
use holdem::holding::Strength;

use super::postflop::{self, band, because, holding, price};
use super::{Drill, Evidence, Judgement, Skill, Verdict};
use crate::words::{capitalized, counted, percent};

pub(super) static SKILL: Skill = Skill {
    id: "draws_need_price",
    name: "Draws need a price",
    gate: 3,
    depends_on: &["flop_connection"],
    target: "Call with a draw only when the pot pays enough for it.",
    lesson: "Each out comes about 2% of the time on the next card. Set that against the share of the pot \
             that the call costs. A little less is fine when deep stacks will pay you off after you hit.",
    evidence: Evidence::rare(6, 0.70, 0.55),
    triggers,
    nudge: |situation| {
        let conclusion = match situation.advice.best().action {
            Action::Call => enough(situation),
            Action::RaiseTo(_) => format!("Raising is better still. {}", because(situation)),
            _ => "That is too dear.".to_string(),
        };
        format!("{} {conclusion} {}.", facts(situation), situation.instruction())
    },
    stat_line: postflop::stat_line,
    judge,
    drill: Drill { spot: triggers, usual: Action::is_voluntary },
};

fn triggers(situation: &Situation) -> bool {
    let is_drawing = situation.postflop().is_some_and(|postflop| {
        postflop.holding.draw.exists() && postflop.strength <= Strength::Weak
    });
    is_drawing && situation.choices.to_call > 0
}

/// The equity that the call needs, and the chance of hitting a clean out on the one card that it buys.
fn odds(situation: &Situation) -> Option<(f32, usize, f32)> {
    let outs = situation.postflop()?.outs?;
    Some((
        situation.table.pot_odds(situation.seat())?.needed_equity(),
        outs.count(),
        outs.chance_within(1),
    ))
}

fn facts(situation: &Situation) -> String {
    let Some((needed, outs, chance)) = odds(situation) else { return String::new() };
    format!(
        "Calling needs {}. You have {}: {} on the next card.",
        percent(needed),
        counted(outs, "clean out"),
        percent(chance)
    )
}

fn enough(situation: &Situation) -> String {
    match odds(situation) {
        Some((needed, _, chance)) if chance >= needed => "The price is right.".into(),
        Some((needed, ..)) if situation.equity.share >= needed => {
            format!("All your chances together come to {}.", percent(situation.equity.share))
        }
        _ => "What you win after hitting makes up the rest.".into(),
    }
}

fn judge(situation: &Situation, action: Action) -> Option<Judgement> {
    let call = situation.advice.nearest(Action::Call).filter(|_| triggers(situation))?.value
        / band(situation);
    let facts = facts(situation);
    match action {
        Action::RaiseTo(_) => Verdict::Marginal.because(format!(
            "Raising with {} is a semi-bluff: it can win now, or by hitting.",
            holding(situation)
        )),
        Action::Call if call >= 1.0 => {
            Verdict::Correct.because(format!("Good call. {facts} {}", enough(situation)))
        }
        Action::Fold if call <= -1.0 => {
            Verdict::Correct.because(format!("Good fold. {facts} That was too dear."))
        }
        _ if call.abs() < 1.0 => Verdict::Marginal.because(format!(
            "{} is about break-even here. {}",
            capitalized(&holding(situation)),
            price(situation)
        )),
        Action::Call => Verdict::Incorrect
            .because(format!("{facts} That was too dear, even with what you might win later.")),
        _ => Verdict::Incorrect
            .because(format!("This draw was worth a call. {facts} {}", enough(situation))),
    }
}
