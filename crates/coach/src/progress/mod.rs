//! A player's progress: a fold over their log of events.

mod event;
mod history;
mod rating;
mod reading;
mod skill;
mod snapshot;
mod tally;
mod thresholds;
mod track_record;

use std::collections::BTreeSet;

pub use event::{EVENT_FORMAT, Event, Happening, Level, Logged, Usage};
pub use history::{History, Leak, Mistake};
pub use rating::Rating;
pub use reading::{ReadCall, reading_trend};
pub use skill::{Dates, Mode, SkillProgress, State};
pub use snapshot::Snapshot;
pub use tally::{Takings, Tally, Weighed};
pub use thresholds::{Bar, ThresholdError, Thresholds};
pub use track_record::{Calendar, DAY_MS, RECENT_DECISIONS, TrackRecord};

pub use crate::outcome::{Outcome, Where};
use crate::skills::{GATES, Gate, LAST_CORE_GATE, SKILLS, Skill};

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    level: Option<Level>,
    /// The self-reported level, lowered as play contradicts it, and never raised.
    effective_level: Level,
    hands: u32,
    /// In the order of [`SKILLS`], locked ones included.
    skills: Vec<SkillProgress>,
    /// A gate that has been passed stays passed.
    gates_passed: u8,
    /// Oldest first.
    read_calls: Vec<ReadCall>,
    history: History,
    track_record: TrackRecord,
    applied: BTreeSet<String>,
}

/// Something that one hand changed, worth telling the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Advanced(&'static Skill, State),
    Regressed(&'static Skill, State),
    GatePassed(&'static Gate),
    Graduated,
}

impl Change {
    pub fn in_words(self) -> String {
        match self {
            Self::Advanced(skill, state) => format!("{}: up to {}", skill.name, state.name()),
            Self::Regressed(skill, _) => format!("Back to basics: {}", skill.name),
            Self::GatePassed(gate) => match GATES.get(usize::from(gate.number)) {
                Some(next) => format!("Gate {} is open: {}", next.number, next.name),
                None => format!("Gate {} passed", gate.number),
            },
            Self::Graduated => "You have graduated: every core skill is Automatic".into(),
        }
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self::new(&Thresholds::default())
    }
}

impl Progress {
    pub fn new(thresholds: &Thresholds) -> Self {
        Self {
            level: None,
            effective_level: Level::Beginner,
            hands: 0,
            skills: SKILLS
                .iter()
                .map(|&skill| SkillProgress::new(skill, thresholds.bar(skill), State::Introduced))
                .collect(),
            gates_passed: 0,
            read_calls: Vec::new(),
            history: History::default(),
            track_record: TrackRecord::default(),
            applied: BTreeSet::new(),
        }
    }

    pub fn from_events(events: Vec<Event>) -> Self {
        Self::under(&Thresholds::default(), events)
    }

    /// The events may come in any order and more than once: they count once each, in order of play.
    /// Thresholds are applied afresh, so a change to one re-evaluates what is stored.
    pub fn under(thresholds: &Thresholds, mut events: Vec<Event>) -> Self {
        events.sort_by(|a, b| a.order().cmp(&b.order()));
        let mut progress = Self::new(thresholds);
        events.iter().for_each(|event| _ = progress.apply(event));
        progress
    }

    pub fn starting_at(level: Level) -> Self {
        Self::from_events(vec![Event::starting_level(level, 0)])
    }

    /// States and gates move only here, at the end of a hand.
    pub fn apply(&mut self, event: &Event) -> Vec<Change> {
        if !self.applied.insert(event.id.clone()) {
            return Vec::new();
        }
        if matches!(event.happening, Happening::Hand { .. } | Happening::Retry { .. }) {
            self.track_record.add(event);
        }
        match &event.happening {
            Happening::Hand { outcomes, .. } => return self.apply_hand(event, outcomes),
            &Happening::StartingLevel(level) if self.level.is_none() => {
                (self.level, self.effective_level) = (Some(level), level);
                for learner in &mut self.skills {
                    let state = level.starting_state(learner.skill.gate);
                    *learner = SkillProgress::new(learner.skill, learner.bar, state);
                }
            }
            Happening::StartingLevel(_) => {}
            Happening::ReadCall(call) => self.read_calls.push(*call),
            Happening::Retry { hand, decision, solved } => {
                self.history.retried(hand, *decision, *solved, event.at)
            }
            Happening::GatePassed { gate, skills } => {
                self.gates_passed = self.gates_passed.max(*gate);
                let is_new = |learner: &&mut SkillProgress| {
                    learner.skill().gate == *gate
                        && !skills.iter().any(|id| id == learner.skill().id)
                };
                self.skills.iter_mut().filter(is_new).for_each(SkillProgress::assume_competence);
            }
        }
        Vec::new()
    }

    fn apply_hand(&mut self, event: &Event, outcomes: &[Outcome]) -> Vec<Change> {
        self.hands += 1;
        let had_graduated = self.has_graduated();
        let open: Vec<bool> = SKILLS.iter().map(|skill| self.is_open(skill)).collect();
        let mut changes: Vec<Change> = Vec::new();
        for (learner, _) in self.skills.iter_mut().zip(open).filter(|&(_, is_open)| is_open) {
            let (skill, before, was_assessing) =
                (learner.skill(), learner.state(), learner.is_assessing());
            let own = outcomes.iter().filter(|outcome| outcome.skill == skill.id);
            own.clone().for_each(|outcome| self.history.record(event, skill, outcome));
            learner.record(own, self.hands, event.at);
            if learner.state() > before {
                changes.push(Change::Advanced(skill, learner.state()));
            } else if learner.state() < before {
                let level = self.effective_level.borne_out_by(skill.gate, learner.state());
                let is_correction = was_assessing || level < self.effective_level;
                changes
                    .extend((!is_correction).then_some(Change::Regressed(skill, learner.state())));
                self.effective_level = level;
            }
        }
        while let Some(gate) = GATES
            .get(usize::from(self.gates_passed))
            .filter(|gate| self.reliable_in(gate) >= gate.required_reliable)
        {
            self.gates_passed = gate.number;
            changes.push(Change::GatePassed(gate));
        }
        changes.extend((self.has_graduated() && !had_graduated).then_some(Change::Graduated));
        changes
    }

    pub fn has_applied(&self, id: &str) -> bool {
        self.applied.contains(id)
    }

    /// Absent until the player has been asked.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    pub fn effective_level(&self) -> Level {
        self.effective_level
    }

    pub fn hands(&self) -> u32 {
        self.hands
    }

    pub fn read_calls(&self) -> &[ReadCall] {
        &self.read_calls
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn track_record(&self) -> &TrackRecord {
        &self.track_record
    }

    /// The highest gate that is open, by play or by the level that the player still seems to have.
    pub fn open_gate(&self) -> &'static Gate {
        &GATES[usize::from(self.gates_passed.max(self.effective_level as u8)).min(GATES.len() - 1)]
    }

    /// The first gate not yet passed, or the last.
    pub fn current_gate(&self) -> &'static Gate {
        &GATES[usize::from(self.gates_passed).min(GATES.len() - 1)]
    }

    pub fn has_passed(&self, gate: &Gate) -> bool {
        self.gates_passed >= gate.number
    }

    /// A locked skill is neither counted nor coached. A self-reported level vouches for dependencies.
    pub fn is_open(&self, skill: &Skill) -> bool {
        let is_vouched_for = skill.gate <= self.effective_level as u8 + 1;
        let is_met = |id: &&str| {
            self.skills.iter().any(|other| other.skill().id == *id && other.has_been_reliable())
        };
        is_vouched_for
            || (skill.gate <= self.open_gate().number && skill.depends_on.iter().all(is_met))
    }

    /// The open skills.
    pub fn skills(&self) -> impl DoubleEndedIterator<Item = &SkillProgress> + Clone {
        self.skills.iter().filter(|learner| self.is_open(learner.skill()))
    }

    /// Absent if the skill is locked.
    pub fn of(&self, skill: &Skill) -> Option<&SkillProgress> {
        self.skills.iter().find(|learner| learner.skill() == skill).filter(|_| self.is_open(skill))
    }

    /// Skills shown Reliable by play. A self-reported one does not count until play has settled it.
    pub fn reliable_in(&self, gate: &Gate) -> usize {
        self.skills()
            .filter(|learner| {
                learner.skill().gate == gate.number
                    && learner.state() >= State::Reliable
                    && !learner.is_assessing()
            })
            .count()
    }

    /// "Passed", "Locked" or "1 of 3 reliable".
    pub fn standing_in(&self, gate: &Gate) -> String {
        match gate.number {
            _ if self.has_passed(gate) => "Passed".into(),
            number if number > self.open_gate().number => "Locked".into(),
            _ => format!("{} of {} reliable", self.reliable_in(gate), gate.required_reliable),
        }
    }

    /// The open skill that practice would help most, if any is short of Reliable.
    pub fn weakest(&self) -> Option<&'static Skill> {
        let learners = self.skills().filter(|learner| learner.state() < State::Reliable);
        learners
            .min_by(|a, b| {
                a.skill().gate.cmp(&b.skill().gate).then(a.mastery().total_cmp(&b.mastery()))
            })
            .map(SkillProgress::skill)
    }

    /// The one thing to work on, wherever one is named: the weakest skill, or else the open one whose latest mistakes cost most.
    pub fn focus(&self) -> &'static Skill {
        let cost = |learner: &&SkillProgress| self.history.recent_cost(learner.skill());
        let costliest = || self.skills().max_by_key(cost).map(SkillProgress::skill);
        self.weakest().or_else(costliest).unwrap_or(SKILLS[0])
    }

    /// Every core skill, and not only the last of those gates': folding too much masters them.
    pub fn has_graduated(&self) -> bool {
        let mut core = self.skills.iter().filter(|learner| learner.skill().gate <= LAST_CORE_GATE);
        core.all(|learner| learner.state() == State::Automatic)
    }
}
