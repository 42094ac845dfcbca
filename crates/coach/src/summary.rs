//! A game in brief: what went well, what cost most, what to work on, and how much was luck.

use std::collections::BTreeMap;

use holdem::equity::Matchup;
use holdem::{Board, Hand, Range, Rng, Seat};
use serde::{Deserialize, Serialize};

use crate::grading::GradedDecision;
use crate::progress::Progress;
use crate::skills::{Skill, Verdict};
use crate::words::{self, signed_chips};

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
    pub(crate) fn add(&mut self, hand: &Hand, decisions: &[GradedDecision], progress: &Progress) {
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
        if let Some(luck) = hand.context().hero.and_then(|hero| all_in_luck(hand, hero)) {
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
        let worst = scores()
            .filter(|&(_, right, all)| right < all)
            .max_by_key(|&(_, right, all)| all - right);
        let luck = self.luck.round() as i64;
        Summary {
            score: scores().fold((0, 0), |(sum_right, sum_all), (_, right, all)| {
                (sum_right + right, sum_all + all)
            }),
            went_well: best
                .map(|(skill, right, all)| format!("{}: {right} of {all} right.", skill.name)),
            costliest: self.costliest.clone(),
            work_on: worst.map(|(skill, ..)| skill).or_else(|| progress.weakest()),
            luck: match self.all_ins {
                0 => format!(
                    "Your result was {}, with no all-in before the river.",
                    signed_chips(net)
                ),
                all_ins => {
                    let all_ins = words::counted(all_ins as usize, "all-in");
                    format!(
                        "Your result was {}. With average luck in {all_ins} it would have been {}.",
                        signed_chips(net),
                        signed_chips(net - luck)
                    )
                }
            },
        }
    }
}

/// Absent unless `hero` was in a hand whose betting ended with cards still to come.
fn all_in_luck(hand: &Hand, hero: Seat) -> Option<f64> {
    let table = hand.table();
    let street = table.steps().last().map_or(holdem::Street::Preflop, |step| step.street);
    let board = Board::new(&table.board().cards()[..street.board_size()])
        .ok()
        .filter(|board| board.cards_to_come() > 0)?;
    table.player(hero).shown?;
    let mut rng = Rng::new(hand.context().equity_seed.into());
    let mut expected = 0.0;
    for pot in table.pots() {
        let Some(own) = pot.eligible.iter().position(|&seat| seat == hero) else { continue };
        let hands: Vec<Range> = pot
            .eligible
            .iter()
            .map(|&seat| table.player(seat).shown.map(Range::only))
            .collect::<Option<_>>()?;
        let matchup = Matchup::new(&hands.iter().collect::<Vec<_>>(), board);
        expected += pot.amount as f64
            * matchup
                .and_then(|matchup| matchup.estimate(2_000.0, 20_000, &mut rng))
                .map_or(1.0, |equities| equities.shares[own]);
    }
    let won = hand.outcome().ok()?.finishing_stacks[hero.index()] - table.player(hero).stack;
    Some(won as f64 - expected)
}
