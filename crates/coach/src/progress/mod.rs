//! A player's progress: a fold over their log of events.

mod event;
mod reading;
mod skill;

use std::collections::BTreeSet;

pub use event::{EVENT_FORMAT, Event, Happening, Level, Outcome};
pub use reading::{ReadCall, reading_trend};
pub use skill::{Mode, SkillProgress, State};

use crate::skills::{GATES, Gate, SKILLS, Skill};

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    level: Option<Level>,
    hands: u32,
    /// In the order of [`SKILLS`].
    skills: Vec<SkillProgress>,
    /// A gate that has been passed stays passed.
    gates_passed: u8,
    /// Oldest first.
    read_calls: Vec<ReadCall>,
    applied: BTreeSet<String>,
}

/// Something that one hand changed, worth telling the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Advanced(&'static Skill, State),
    Regressed(&'static Skill, State),
    GatePassed(&'static Gate),
}

impl Change {
    pub fn in_words(self) -> String {
        match self {
            Self::Advanced(skill, state) => format!("{} is now {}", skill.name, state.name()),
            Self::Regressed(skill, _) => format!("Back to basics on {}", skill.name),
            Self::GatePassed(gate) => format!("Gate {} passed: {}", gate.number, gate.name),
        }
    }
}

impl Default for Progress {
    fn default() -> Self {
        let skills =
            SKILLS.iter().map(|&skill| SkillProgress::new(skill, State::Introduced)).collect();
        Self {
            level: None,
            hands: 0,
            skills,
            gates_passed: 0,
            read_calls: Vec::new(),
            applied: BTreeSet::new(),
        }
    }
}

impl Progress {
    /// The events may come in any order and more than once: they count once each, in order of play.
    pub fn from_events(mut events: Vec<Event>) -> Self {
        events.sort_by(|a, b| a.order().cmp(&b.order()));
        let mut progress = Self::default();
        events.iter().for_each(|event| _ = progress.apply(event));
        progress
    }

    /// States and gates move only here, at the end of a hand.
    pub fn apply(&mut self, event: &Event) -> Vec<Change> {
        if !self.applied.insert(event.id.clone()) {
            return Vec::new();
        }
        match &event.happening {
            Happening::StartingLevel(level) if self.level.is_none() => {
                self.level = Some(*level);
                self.skills = SKILLS
                    .iter()
                    .map(|&skill| SkillProgress::new(skill, level.starting_state(skill.gate)))
                    .collect();
                Vec::new()
            }
            Happening::StartingLevel(_) => Vec::new(),
            Happening::ReadCall(call) => {
                self.read_calls.push(*call);
                Vec::new()
            }
            Happening::Hand { outcomes, .. } => self.apply_hand(outcomes),
        }
    }

    fn apply_hand(&mut self, outcomes: &[Outcome]) -> Vec<Change> {
        self.hands += 1;
        let mut changes: Vec<Change> = Vec::new();
        for progress in &mut self.skills {
            let id = progress.skill().id;
            changes.extend(
                progress.record(outcomes.iter().filter(|outcome| outcome.skill == id), self.hands),
            );
        }
        if let Some(gate) = GATES
            .get(usize::from(self.gates_passed))
            .filter(|gate| self.reliable_in(gate) >= gate.required_reliable)
        {
            self.gates_passed = gate.number;
            changes.push(Change::GatePassed(gate));
        }
        changes
    }

    /// Absent until the player has been asked.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    pub fn hands(&self) -> u32 {
        self.hands
    }

    pub fn read_calls(&self) -> &[ReadCall] {
        &self.read_calls
    }

    pub fn skills(&self) -> &[SkillProgress] {
        &self.skills
    }

    pub fn of(&self, skill: &Skill) -> Option<&SkillProgress> {
        self.skills.iter().find(|progress| progress.skill() == skill)
    }

    pub fn skills_in(&self, gate: &Gate) -> impl Iterator<Item = &SkillProgress> {
        self.skills.iter().filter(|progress| progress.skill().gate == gate.number)
    }

    /// The first gate not yet passed, or the last.
    pub fn current_gate(&self) -> &'static Gate {
        &GATES[usize::from(self.gates_passed).min(GATES.len() - 1)]
    }

    pub fn has_passed(&self, gate: &Gate) -> bool {
        self.gates_passed >= gate.number
    }

    /// Skills shown Reliable by play. A self-reported one does not count until play has settled it.
    pub fn reliable_in(&self, gate: &Gate) -> usize {
        self.skills_in(gate)
            .filter(|progress| progress.state() >= State::Reliable && !progress.is_assessing())
            .count()
    }
}
