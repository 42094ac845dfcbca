//! Tags a decision with the skills that it calls for. It needs only the situation and who is learning what.

use advisor::{Situation, Stage};

use crate::progress::{Progress, SkillProgress};
use crate::skills::Skill;

#[derive(Clone, Debug, PartialEq)]
pub struct Classification {
    /// The open skills that apply, the most pressing first: the newest gate, then the least mastered.
    pub relevant: Vec<&'static Skill>,
    pub tags: Vec<&'static str>,
    /// How clearly the decision has one right answer, from 0 to 1.
    pub confidence: f32,
}

impl Classification {
    pub fn of(situation: &Situation, progress: &Progress) -> Self {
        let applies = |learner: &&SkillProgress| {
            !situation.is_forced() && (learner.skill().triggers)(situation)
        };
        // Between equals, the later and narrower skill: it comes up less often.
        let mut relevant: Vec<&SkillProgress> = progress.skills().filter(applies).rev().collect();
        relevant.sort_by(|a, b| {
            b.skill().gate.cmp(&a.skill().gate).then(a.mastery().total_cmp(&b.mastery()))
        });
        Self {
            relevant: relevant.into_iter().map(SkillProgress::skill).collect(),
            tags: tags(situation),
            confidence: confidence(situation),
        }
    }

    pub fn primary(&self) -> Option<&'static Skill> {
        self.relevant.first().copied()
    }
}

fn tags(situation: &Situation) -> Vec<&'static str> {
    let table = &situation.table;
    let (is_draw, in_position) = match &situation.stage {
        Stage::Preflop(preflop) => (false, preflop.spot.has_position_on_raiser()),
        Stage::Postflop(postflop) => (postflop.holding.draw.exists(), postflop.spot.in_position),
    };
    let optional = [
        ("facing a bet", table.raises() > 0 && situation.choices.to_call > 0),
        ("multiway", situation.opponents.len() > 1),
        ("draw", is_draw),
        ("in position", in_position),
        ("short stack", situation.is_shallow()),
        ("forced", situation.is_forced()),
        ("no read yet", situation.read.is_none()),
    ];
    let always = [table.street().name(), table.position(situation.seat()).name()];
    always
        .into_iter()
        .chain(optional.into_iter().filter_map(|(tag, applies)| applies.then_some(tag)))
        .collect()
}

/// The lead of the best action over the best of another kind, against the doubt in both.
fn confidence(situation: &Situation) -> f32 {
    let best = situation.advice.best();
    let is_other_kind = |action: holdem::Action| {
        action != best.action && !(action.is_aggressive() && best.action.is_aggressive())
    };
    let rival = situation.advice.ranked().iter().find(|candidate| is_other_kind(candidate.action));
    rival.map_or(1.0, |rival| {
        rival.margin / (rival.margin + best.uncertainty.max(rival.uncertainty)).max(1e-6)
    })
}
