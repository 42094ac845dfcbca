//! The ranked moves, in each of the three voices. No voice changes a number or the order.

use advisor::{Candidate, Situation};
use coach::numbers::Numbers;
use coach::reasons::Case;
use coach::skills::SKILLS;
use coach::voices::rule_of_thumb;
use coach::words::percent;
use protocol::{Plan, Recommendation, Voice};
use serde::{Deserialize, Serialize};

use super::{HeroView, plan, rounded};
use crate::{Move, Unit};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopMove {
    #[serde(flatten)]
    pub play: Move,
    /// "Raise to 25"
    pub label: String,
    /// In big blinds, over folding.
    pub engine_move_strength: f64,
    /// How far it falls short of the best, in big blinds.
    pub margin: f64,
    /// Give or take, in big blinds.
    pub uncertainty: f64,
    pub reasoning: Vec<String>,
    pub risk_profile: Vec<String>,
}

impl TopMove {
    pub(super) fn of(candidate: &Candidate, situation: &Situation, unit: Unit) -> Self {
        Self {
            play: Move::of(candidate.action, &situation.table, situation.choices, unit),
            label: unit.label(candidate.action, situation.choices),
            engine_move_strength: rounded(candidate.value),
            margin: rounded(candidate.margin),
            uncertainty: rounded(candidate.uncertainty),
            reasoning: candidate.lines.clone(),
            risk_profile: candidate.tags.iter().map(|tag| tag.name().into()).collect(),
        }
    }
}

pub(super) fn recommend(
    hero_view: &HeroView,
    situation: &Situation,
    top_n: usize,
) -> Recommendation<TopMove> {
    let unit = hero_view.unit();
    let ranked = situation.advice.ranked().iter().take(top_n);
    let facts = facts(situation, unit);
    let notes = match hero_view.voice {
        Voice::Strict => facts,
        Voice::Strategy => {
            vec![format!("The engine evaluation says: {}", facts.join(" ")), heuristic(situation)]
        }
        Voice::Reflective => [looking_back(hero_view)].into_iter().chain(facts).collect(),
    };
    Recommendation {
        coaching_mode: hero_view.voice,
        top_moves: ranked.map(|candidate| TopMove::of(candidate, situation, unit)).collect(),
        plan: Plan { next_turns: plan::next_turns(hero_view, situation) },
        notes,
    }
}

fn facts(situation: &Situation, unit: Unit) -> Vec<String> {
    let numbers = Numbers::of(situation);
    let hand = match situation.postflop() {
        Some(postflop) => postflop.holding.in_prose(),
        None => situation.cards.starting_hand().in_words(),
    };
    let mut facts = vec![
        Case::for_best(situation).in_words(situation),
        format!(
            "You have {hand}: about {} against {}.",
            percent(situation.equity.share),
            numbers.against
        ),
    ];
    if let [best, next, ..] = situation.advice.ranked() {
        let doing = unit.doing(next.action, situation.choices);
        facts.push(if next.margin <= next.uncertainty.max(best.uncertainty) {
            format!("It is close: {doing} is within the model's doubt of the top move.")
        } else {
            format!("The top move is clear: {doing} gives up about {:.1} big blinds.", next.margin)
        });
    }
    if let Some((seat, read)) = situation.main_opponent.zip(situation.read) {
        let (archetype, chance) = read.top();
        let name = situation.table.name(seat);
        facts.push(format!(
            "Read on {name}: {}, {} likely after {} hands.",
            archetype.name,
            percent(chance.min(0.99)),
            read.hands
        ));
    }
    facts
}

/// A rule of thumb for the kind of move that ranks first, so it cannot point to another.
pub(super) fn heuristic(situation: &Situation) -> String {
    let best = situation.advice.best();
    let skill = SKILLS
        .iter()
        .rev()
        .find(|skill| (skill.triggers)(situation) && (skill.drill.usual)(best.action));
    format!(
        "{}{}",
        rule_of_thumb(situation),
        skill.map_or(String::new(), |skill| format!(" The skill at work: {}.", skill.name))
    )
}

pub(super) fn looking_back(hero_view: &HeroView) -> String {
    hero_view.last_verdict().map_or_else(
        || "This is your first decision of the hand. Once you act, it is compared with the top move.".into(),
        |verdict| format!("Looking back: {}", verdict.lesson()),
    )
}
