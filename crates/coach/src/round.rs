//! A round of hands, and the card that ends it.

use std::collections::BTreeMap;

use holdem::money::Denomination;
use holdem::{Board, Hand, HoleCards};
use serde::{Deserialize, Serialize};

use crate::all_in::luck_in_words;
use crate::grading::GradedDecision;
use crate::progress::{Progress, Rating, SkillProgress, State};
use crate::review::{Lesson, key_decision};
use crate::skills::{Skill, Verdict};

pub const HANDS_PER_ROUND: u32 = 20;
const KEY_HANDS: usize = 3;
/// The share of the chips put in that counts, beside any mistake, towards how much a hand mattered.
const WEIGHT_OF_CHIPS: f32 = 0.1;
/// In mastery. Anything less is not worth a line.
const LEAST_MOVEMENT: f32 = 0.02;

/// What is kept of the hands since the last card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Round {
    finished: u32,
    hands: u32,
    sound: u32,
    decisions: u32,
    net: i64,
    all_ins: u32,
    luck: f64,
    good_reads: Vec<String>,
    key_hands: Vec<(f32, KeyHand)>,
    rating_before: Option<i32>,
    /// Each open skill's mastery and state as it began.
    skills_before: BTreeMap<String, (f32, State)>,
}

/// One decision, with enough to recognise it and go back to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyHand {
    pub hand: String,
    pub decision: u8,
    pub cards: HoleCards,
    /// As it stood at the decision.
    pub board: Board,
    pub verdict: Verdict,
    pub headline: String,
}

impl KeyHand {
    pub(crate) fn of(hand: &str, decision: u8, made: &GradedDecision) -> Self {
        let Lesson { verdict, headline, .. } = Lesson::of(&made.situation, made.play.action);
        let (cards, board) = (made.situation.cards, made.situation.table.board());
        Self { hand: hand.into(), decision, cards, board, verdict, headline }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Movement {
    pub skill: &'static Skill,
    pub from: f32,
    pub to: f32,
    /// If it has changed.
    pub state: Option<State>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoundCard {
    /// From 1 in each game.
    pub number: u32,
    pub hands: u32,
    /// How many decisions were no mistake, and how many there were.
    pub accuracy: (u32, u32),
    /// With how far the round moved it.
    pub rating: Option<(Rating, i32)>,
    /// The one that mattered most first.
    pub key_hands: Vec<KeyHand>,
    /// The largest first.
    pub movements: Vec<Movement>,
    /// In chips.
    pub net: i64,
    pub luck: String,
    /// The words for each play that profited from a read.
    pub good_reads: Vec<String>,
    pub work_on: &'static Skill,
}

impl Round {
    /// `progress` is as it stood before the hand.
    pub fn add(
        &mut self,
        hand: &Hand,
        decisions: &[GradedDecision],
        (net, luck): (i64, Option<f64>),
        good_reads: &[Option<String>],
        progress: &Progress,
    ) {
        if self.hands == 0 {
            let standing = |learner: &SkillProgress| {
                (learner.skill().id.into(), (learner.mastery(), learner.state()))
            };
            self.skills_before = progress.skills().map(standing).collect();
            self.rating_before = progress.track_record().rating().map(Rating::value);
        }
        self.hands += 1;
        for made in decisions.iter().filter(|made| !made.play.timed_out) {
            self.decisions += 1;
            self.sound += u32::from(!made.is_mistake());
        }
        self.net += net;
        self.all_ins += u32::from(luck.is_some());
        self.luck += luck.unwrap_or(0.0);
        self.good_reads.extend(good_reads.iter().flatten().cloned());
        let Some(key) = key_decision(decisions).filter(|&key| !decisions[key].play.timed_out)
        else {
            return;
        };
        let (made, table) = (&decisions[key], &decisions[key].situation.table);
        let paid: u64 = decisions.iter().map(GradedDecision::paid).sum();
        let weight = made.clear_cost().map_or(0.0, |cost| 1.0 + cost)
            + WEIGHT_OF_CHIPS * paid as f32 / table.big_blind() as f32;
        if weight > 0.0 {
            let place = self.key_hands.partition_point(|(other, _)| *other >= weight);
            let key_hand = KeyHand::of(&hand.context().id, key as u8, made);
            self.key_hands.insert(place, (weight, key_hand));
            self.key_hands.truncate(KEY_HANDS);
        }
    }

    pub fn is_over(&self) -> bool {
        self.hands >= HANDS_PER_ROUND
    }

    pub fn hands(&self) -> u32 {
        self.hands
    }

    pub fn next(&self) -> Self {
        Self { finished: self.finished + 1, ..Self::default() }
    }

    pub fn card(&self, progress: &Progress, unit: Denomination) -> RoundCard {
        let movement = |learner: &SkillProgress| {
            let &(from, before) = self.skills_before.get(learner.skill().id)?;
            let (to, state) =
                (learner.mastery(), Some(learner.state()).filter(|&now| now != before));
            (state.is_some() || (to - from).abs() >= LEAST_MOVEMENT).then_some(Movement {
                skill: learner.skill(),
                from,
                to,
                state,
            })
        };
        let mut movements: Vec<Movement> = progress.skills().filter_map(movement).collect();
        movements.sort_by(|a, b| (b.to - b.from).abs().total_cmp(&(a.to - a.from).abs()));
        let moved = |now: Rating| self.rating_before.map_or(0, |before| now.value() - before);
        RoundCard {
            number: self.finished + 1,
            hands: self.hands,
            accuracy: (self.sound, self.decisions),
            rating: progress.track_record().rating().map(|now| (now, moved(now))),
            key_hands: self.key_hands.iter().map(|(_, hand)| hand.clone()).collect(),
            movements,
            net: self.net,
            luck: luck_in_words(self.net, self.all_ins, self.luck, unit),
            good_reads: self.good_reads.clone(),
            work_on: progress.focus(),
        }
    }
}
