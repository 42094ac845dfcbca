//! One skill's state machine.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Bar, Outcome};
use crate::skills::{Skill, Verdict, Window};
use crate::words::{counted, percent};

const OPPORTUNITIES_TO_PRACTICE: usize = 3;
const LEAST_TO_REGRESS: usize = 10;
const LEAST_AUTOMATIC_RATE: f32 = 0.85;
const RATE_TO_COMPETE: f32 = 0.60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Introduced,
    Practicing,
    Reliable,
    Automatic,
}

impl State {
    const ALL: [Self; 4] = [Self::Introduced, Self::Practicing, Self::Reliable, Self::Automatic];

    pub fn name(self) -> &'static str {
        ["Introduced", "Practicing", "Reliable", "Automatic"][self as usize]
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    fn previous(self) -> Option<Self> {
        Self::ALL.get((self as usize).checked_sub(1)?).copied()
    }
}

/// How much the coach says about a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Says what to do and why.
    Learn,
    /// Describes the spot and leaves the choice.
    Compete,
    /// Speaks only after the hand.
    Review,
    Silent,
}

impl Mode {
    pub fn name(self) -> &'static str {
        ["Learn", "Compete", "Review", "Silent"][self as usize]
    }

    /// For beside a tip, where the mode's name would mean nothing.
    pub fn in_plain_words(self) -> &'static str {
        ["Learning", "Your call", "Your call", "Your call"][self as usize]
    }
}

/// Times of play, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dates {
    /// The first hand played with the skill open.
    pub introduced_at: Option<u64>,
    pub last_evaluated_at: Option<u64>,
    pub last_state_change_at: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SkillProgress {
    pub(super) skill: &'static Skill,
    pub(super) bar: Bar,
    pub(super) state: State,
    /// The state was self-reported, and play has not yet confirmed or changed it.
    pub(super) assessing: bool,
    /// Counted decisions since the last change of state, aided or not.
    pub(super) opportunities: usize,
    /// Unaided, counted outcomes since the last change of state, with their hand numbers, oldest first.
    pub(super) window: VecDeque<(u32, Outcome)>,
    pub(super) has_been_reliable: bool,
    pub(super) total: usize,
    pub(super) total_correct: usize,
    pub(super) dates: Dates,
}

impl SkillProgress {
    pub(super) fn new(skill: &'static Skill, bar: Bar, state: State) -> Self {
        Self {
            skill,
            bar,
            dates: Dates::default(),
            state,
            assessing: state > State::Introduced,
            opportunities: 0,
            window: VecDeque::new(),
            has_been_reliable: false,
            total: 0,
            total_correct: 0,
        }
    }

    pub fn skill(&self) -> &'static Skill {
        self.skill
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn bar(&self) -> Bar {
        self.bar
    }

    pub fn dates(&self) -> Dates {
        self.dates
    }

    pub fn is_assessing(&self) -> bool {
        self.assessing
    }

    pub(super) fn has_been_reliable(&self) -> bool {
        self.has_been_reliable
    }

    /// For a skill that was added to a gate after the player had passed it.
    pub(super) fn assume_competence(&mut self) {
        if self.state == State::Introduced {
            self.enter(State::Practicing);
        }
    }

    /// A self-reported state is never named, so that correcting it needs no announcement.
    pub fn label(&self) -> &'static str {
        if self.assessing { "Assessing" } else { self.state.name() }
    }

    /// Lifetime counted decisions: how many were right, and how many there were.
    pub fn totals(&self) -> (usize, usize) {
        (self.total_correct, self.total)
    }

    /// The same for the unaided decisions that count towards the next move.
    pub fn recent(&self) -> (usize, usize) {
        (
            self.window.iter().filter(|(_, outcome)| outcome.verdict == Verdict::Correct).count(),
            self.window.len(),
        )
    }

    pub fn mode(&self) -> Mode {
        let (correct, count) = (self.recent().0, self.bar.count);
        match self.state {
            State::Introduced => Mode::Learn,
            State::Practicing if 2 * correct >= count && self.reaches(RATE_TO_COMPETE) => {
                Mode::Compete
            }
            State::Practicing => Mode::Learn,
            State::Reliable if correct >= count && self.reaches(self.bar.advance_rate) => {
                Mode::Review
            }
            State::Reliable => Mode::Compete,
            State::Automatic => Mode::Silent,
        }
    }

    /// From 0, new, to 1, Automatic. It only nears a state's boundary until the state is reached.
    pub fn mastery(&self) -> f32 {
        let (count, rate) = self.goal();
        let within_state = match self.state {
            State::Introduced => self.opportunities as f32 / OPPORTUNITIES_TO_PRACTICE as f32,
            _ => self.recent().0 as f32 / (rate * count.max(self.window.len()) as f32),
        };
        let bounds = [0.0, 0.15, 0.65, 1.0, 1.0];
        let (from, to) = (bounds[self.state as usize], bounds[self.state as usize + 1]);
        from + (to - from) * within_state.min(0.95)
    }

    /// What the next state still takes, in a sentence.
    pub fn needs(&self) -> String {
        let ((count, rate), (correct, seen)) = (self.goal(), self.recent());
        let next = self.state.next().map_or("", State::name);
        match self.state {
            _ if self.assessing => format!(
                "{} and your caddy will know where you stand.",
                counted(self.bar.count.saturating_sub(seen).max(1), "more decision")
            ),
            State::Automatic => "Mastered. Your caddy keeps watch, and stays quiet.".into(),
            State::Introduced => format!(
                "{} to reach {next}.",
                counted(OPPORTUNITIES_TO_PRACTICE - self.opportunities, "more decision")
            ),
            _ if seen < count => format!(
                "{} on your own, with {} of {count} right, to reach {next}.",
                counted(count - seen, "more decision"),
                percent(rate)
            ),
            _ if !self.reaches(rate) => {
                format!("{correct} of your last {seen} were right. {next} takes {}.", percent(rate))
            }
            _ => self.unmet().unwrap_or_default().into(),
        }
    }

    /// Takes one hand's outcomes for this skill, and moves at most one state.
    pub(super) fn record<'a>(
        &mut self,
        outcomes: impl Iterator<Item = &'a Outcome>,
        hand: u32,
        at: u64,
    ) {
        let (before, state) = (self.opportunities, self.state);
        self.dates.introduced_at.get_or_insert(at);
        // Practice can carry a skill to Reliable, but only real play goes further.
        let takes_practice = self.state < State::Reliable || self.assessing;
        for outcome in outcomes.filter(|outcome| {
            outcome.verdict != Verdict::Marginal && (takes_practice || !outcome.practice)
        }) {
            self.opportunities += 1;
            self.total += 1;
            self.total_correct += usize::from(outcome.verdict == Verdict::Correct);
            if !outcome.aided && (self.skill.evidence.admits)(&self.outcomes(), outcome) {
                self.window.push_back((hand, Outcome { at: None, ..outcome.clone() }));
            }
        }
        if self.opportunities == before {
            return;
        }
        self.forget_old(hand);
        let enough_to_regress = self.window.len() >= self.bar.count.max(LEAST_TO_REGRESS);
        if let Some(next) = self.state.next().filter(|_| self.has_earned_next()) {
            self.enter(next);
        } else if let Some(previous) = self
            .state
            .previous()
            .filter(|_| enough_to_regress && !self.reaches(self.bar.regress_rate))
        {
            self.enter(previous);
        } else if self.assessing && enough_to_regress {
            self.assessing = false;
            self.window.retain(|(_, outcome)| self.state < State::Reliable || !outcome.practice);
        }
        self.has_been_reliable |= self.state >= State::Reliable && !self.assessing;
        self.dates.last_evaluated_at = Some(at);
        if self.state != state {
            self.dates.last_state_change_at = Some(at);
        }
    }

    fn forget_old(&mut self, hand: u32) {
        let twice = 2 * self.bar.count;
        let (least, span) = match self.bar.window {
            Window::Hands(span) => (twice, span),
            Window::Opportunities(size) => (twice.max(size), 0),
        };
        while self.window.len() > least
            && self.window.front().is_some_and(|(played, _)| hand - played >= span)
        {
            self.window.pop_front();
        }
    }

    fn outcomes(&self) -> Vec<&Outcome> {
        self.window.iter().map(|(_, outcome)| outcome).collect()
    }

    /// The unaided decisions, and the rate, that leave the present state upwards.
    fn goal(&self) -> (usize, f32) {
        match self.state {
            State::Introduced | State::Practicing => (self.bar.count, self.bar.advance_rate),
            State::Reliable | State::Automatic => {
                (2 * self.bar.count, self.bar.advance_rate.max(LEAST_AUTOMATIC_RATE))
            }
        }
    }

    fn has_earned_next(&self) -> bool {
        let (count, rate) = self.goal();
        match self.state {
            State::Introduced => self.opportunities >= OPPORTUNITIES_TO_PRACTICE,
            _ => self.window.len() >= count && self.reaches(rate) && self.unmet().is_none(),
        }
    }

    fn unmet(&self) -> Option<&'static str> {
        (self.skill.evidence.unmet)(&self.outcomes())
    }

    fn reaches(&self, rate: f32) -> bool {
        let (correct, seen) = self.recent();
        // The allowance keeps 14 of 15 from falling short of 14/15 by rounding.
        correct as f32 >= rate * seen as f32 - 1e-3
    }

    fn enter(&mut self, state: State) {
        // What was done unaided while Introduced is as good evidence as what follows.
        if self.state != State::Introduced {
            self.window.clear();
        }
        (self.state, self.assessing, self.opportunities) = (state, false, 0);
    }
}
