//! A game in brief: what went well, what cost most, what to work on, and how much was luck.

use std::collections::BTreeMap;

use holdem::Hand;
use holdem::money::Denomination;
use serde::{Deserialize, Serialize};

use crate::all_in::luck_in_words;
use crate::grading::GradedDecision;
use crate::progress::Progress;
use crate::skills::{Skill, Verdict};

#[doc(hidden)]
pub use self::GameTotals as Ledger;

const COSTLIEST_KEPT: usize = 3;

/// What is kept of a game's hands for its summary.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameTotals {
    /// By skill: how many counted decisions were right, and how many there were.
    scores: BTreeMap<String, (u32, u32)>,
    costliest: Vec<CostlyDecision>,
    all_ins: u32,
    /// Chips won beyond what the equity was worth when the money went in.
    luck: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CostlyDecision {
    pub hand: String,
    pub decision: u8,
    pub text: String,
    /// In big blinds.
    cost: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// Counted decisions: how many were right, and how many there were.
    pub score: (u32, u32),
    pub went_well: Option<String>,
    pub costliest: Vec<CostlyDecision>,
    pub work_on: Option<&'static Skill>,
    pub luck: String,
}

impl GameTotals {
    /// `luck` is the hand's [`luck`](crate::all_in::luck).
    pub(crate) fn add(
        &mut self,
        hand: &Hand,
        decisions: &[GradedDecision],
        luck: Option<f64>,
        progress: &Progress,
    ) {
        for (index, decision) in decisions.iter().enumerate() {
            let counted = decision.grades.iter().filter(|grade| {
                grade.judgement.verdict != Verdict::Marginal && progress.is_open(grade.skill)
            });
            for grade in counted {
                let (right, all) = self.scores.entry(grade.skill.id.into()).or_default();
                *right += u32::from(grade.judgement.verdict == Verdict::Correct);
                *all += 1;
            }
            let costly = decision.clear_cost().map(|cost| CostlyDecision {
                hand: hand.context().id.clone(),
                decision: index as u8,
                text: decision.cost_in_words(),
                cost,
            });
            self.costliest.extend(costly);
        }
        self.costliest.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        self.costliest.truncate(COSTLIEST_KEPT);
        if let Some(luck) = luck {
            self.all_ins += 1;
            self.luck += luck;
        }
    }

    /// `net` is the game's result in chips.
    pub fn summary(&self, net: i64, progress: &Progress) -> Summary {
        let scores = || {
            self.scores
                .iter()
                .filter_map(|(id, &(right, all))| Some((Skill::by_id(id)?, right, all)))
        };
        let best = scores()
            .filter(|&(_, right, all)| 4 * right >= 3 * all)
            .max_by_key(|&(_, right, all)| 2 * right - all);
        Summary {
            score: scores().fold((0, 0), |(sum_right, sum_all), (_, right, all)| {
                (sum_right + right, sum_all + all)
            }),
            went_well: best
                .map(|(skill, right, all)| format!("{}: {right} of {all} right.", skill.name)),
            costliest: self.costliest.clone(),
            work_on: Some(progress.focus()),
            luck: luck_in_words(net, self.all_ins, self.luck, Denomination::CHIPS),
        }
    }
}
