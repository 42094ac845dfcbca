//! The skills and their gates. A new skill is one definition, listed in [`SKILLS`], and its tests.

mod bet_when_strong;
mod bluff_with_a_reason;
mod checking_is_allowed;
mod continuation_bet;
mod dont_pay_double_barrels;
mod draws_need_price;
mod flop_connection;
mod fold_trash_hands;
mod have_a_plan;
mod initiative;
mod position_matters;
mod postflop;
mod preflop_words;
mod raise_or_fold;
mod reraise_and_defend;
mod respect_big_bets;
mod short_stack;
mod size_bets_with_purpose;

use advisor::Situation;
use holdem::Action;

use crate::outcome::Outcome;
pub use crate::outcome::Verdict;
use crate::reasons;

/// In the order of their gates.
pub static SKILLS: &[&Skill] = &[
    &fold_trash_hands::SKILL,
    &position_matters::SKILL,
    &raise_or_fold::SKILL,
    &flop_connection::SKILL,
    &bet_when_strong::SKILL,
    &checking_is_allowed::SKILL,
    &draws_need_price::SKILL,
    &respect_big_bets::SKILL,
    &have_a_plan::SKILL,
    &dont_pay_double_barrels::SKILL,
    &size_bets_with_purpose::SKILL,
    &reraise_and_defend::SKILL,
    &continuation_bet::SKILL,
    &bluff_with_a_reason::SKILL,
    &short_stack::SKILL,
];

pub static GATES: &[Gate] = &[
    Gate { number: 1, name: "Fundamentals", required_reliable: 3 },
    Gate { number: 2, name: "After the flop", required_reliable: 3 },
    Gate { number: 3, name: "Pressure", required_reliable: 2 },
    Gate { number: 4, name: "Several streets", required_reliable: 2 },
    Gate { number: 5, name: "Taking the initiative", required_reliable: 3 },
];

/// Mastering the gates up to this one is graduation. Later ones are additional, so adding one takes it from nobody.
pub const LAST_CORE_GATE: u8 = 4;

#[derive(Debug, PartialEq, Eq)]
pub struct Gate {
    pub number: u8,
    pub name: &'static str,
    /// How many of its skills must be Reliable to pass it.
    pub required_reliable: usize,
}

#[derive(Debug)]
pub struct Skill {
    /// Stored with progress, so it never changes.
    pub id: &'static str,
    pub name: &'static str,
    pub gate: u8,
    /// Skills that must have been Reliable first, by id.
    pub depends_on: &'static [&'static str],
    /// What the player should do, in one line.
    pub target: &'static str,
    /// Two or three sentences, shown when the skill first comes up.
    pub lesson: &'static str,
    pub evidence: Evidence,
    /// Whether a decision calls for this skill, before the player acts.
    pub triggers: fn(&Situation) -> bool,
    /// What to do and why. It ends in the advice's best action, so it cannot contradict the ranking.
    pub nudge: fn(&Situation) -> String,
    /// The facts that matter, without the answer.
    pub stat_line: fn(&Situation) -> String,
    /// Absent if the action says nothing about this skill.
    pub judge: fn(&Situation, Action) -> Option<Judgement>,
    pub drill: Drill,
}

/// What a practice deal arrives at.
#[derive(Debug)]
pub struct Drill {
    /// The skill's spot, whatever cards are held.
    pub spot: fn(&Situation) -> bool,
    /// The answer that the rule of thumb gives. Some deals call for the other.
    pub usual: fn(Action) -> bool,
    pub setting: Setting,
}

/// Where in a hand a skill's spot lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    BeforeFlop,
    AfterFlop,
    /// Before the flop, with few big blinds.
    ShortStacks,
}

impl Gate {
    pub fn skills(&self) -> impl Iterator<Item = &'static Skill> + use<> {
        let number = self.number;
        SKILLS.iter().copied().filter(move |skill| skill.gate == number)
    }
}

impl Skill {
    pub fn by_id(id: &str) -> Option<&'static Self> {
        SKILLS.iter().copied().find(|skill| skill.id == id)
    }
}

impl PartialEq for Skill {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[derive(Debug)]
pub struct Evidence {
    /// Unaided decisions needed to become Reliable.
    pub count: usize,
    /// The least share of them that must be right.
    pub advance_rate: f32,
    /// Under this share, the skill moves back a state.
    pub regress_rate: f32,
    pub window: Window,
    /// What else a window lacks before the skill can advance, in words for the player.
    pub unmet: fn(&[&Outcome]) -> Option<&'static str>,
    /// Whether an outcome may join a window.
    pub admits: fn(&[&Outcome], &Outcome) -> bool,
}

impl Evidence {
    /// For a spot that comes up in most hands, or at least every few.
    const fn frequent(count: usize, advance_rate: f32, regress_rate: f32) -> Self {
        Self { window: Window::Hands(50), ..Self::rare(count, advance_rate, regress_rate) }
    }

    /// Twenty outcomes at least: with fewer, luck promotes a poor player and demotes a good one.
    const fn rare(count: usize, advance_rate: f32, regress_rate: f32) -> Self {
        Self {
            count,
            advance_rate,
            regress_rate,
            window: Window::Opportunities(20),
            unmet: |_| None,
            admits: |_, _| true,
        }
    }
}

/// Which recent outcomes count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Window {
    /// Those of this many hands, and further back until there are twice the skill's count.
    Hands(u32),
    /// This many of the latest, or twice the skill's count if that is more.
    Opportunities(usize),
}

impl Window {
    pub fn size(self) -> usize {
        match self {
            Self::Hands(size) => size as usize,
            Self::Opportunities(size) => size,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub verdict: Verdict,
    /// One or two sentences about this decision.
    pub note: String,
    /// Stored with the outcome, for [`Evidence::unmet`].
    pub tags: Vec<&'static str>,
}

const UNCOUNTED: &str = "uncounted";

impl Judgement {
    /// For a decision that may be far from close, but is not one to measure the skill by.
    pub(crate) fn uncounted(mut self) -> Self {
        self.tags.push(UNCOUNTED);
        Self { verdict: Verdict::Marginal, ..self }
    }

    pub(crate) fn is_uncounted(&self) -> bool {
        self.tags.contains(&UNCOUNTED)
    }

    /// For a badge.
    pub fn name(&self) -> &'static str {
        if self.is_uncounted() { "Not counted" } else { self.verdict.name() }
    }
}

impl Verdict {
    fn because(self, note: String) -> Option<Judgement> {
        Some(Judgement { verdict: self, note, tags: Vec::new() })
    }

    /// With the reasons of the hand itself for its note.
    fn on(self, situation: &Situation, played: Action) -> Option<Judgement> {
        let words = match self {
            Self::Correct => reasons::praise,
            Self::Marginal => reasons::verdict,
            Self::Incorrect => reasons::blame,
        };
        self.because(words(situation, played))
    }
}
