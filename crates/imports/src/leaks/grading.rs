//! Grades the chosen hands in the order played, one a step.

use std::collections::{BTreeMap, VecDeque};

use coach::grading::GradedDecision;
use coach::report::Memory;
use coach::skills::{SKILLS, Verdict};
use holdem::money::Denomination;
use holdem::{Hand, HandRecord, Position, Seat, Street};

use super::survey::Moment;
use super::{CostlyHand, Leak, LeakReport, SkillLine};
use crate::Row;
use crate::analysis::Ledger;
use crate::row::net_of;

const COSTLIEST_SHOWN: usize = 10;
const EXAMPLES_SHOWN: usize = 3;

pub struct Grading {
    report: LeakReport,
    ledger: Ledger,
    waiting: VecDeque<(Moment, (Hand, Seat))>,
    total: usize,
    /// The first so many are old losses. They would bias the skills' counts, and are left out of them.
    old_losses: usize,
    memory: Memory,
    skills: BTreeMap<&'static str, SkillTally>,
    /// Of the hands that the report may cite, with the reads that they were graded by.
    records: BTreeMap<String, HandRecord>,
}

#[derive(Default)]
struct SkillTally {
    line: SkillLine,
    cost: f32,
    places: BTreeMap<(Position, Street), u32>,
    examples: Vec<CostlyHand>,
}

impl Grading {
    pub(super) fn new(
        report: LeakReport,
        ledger: Ledger,
        older: BTreeMap<Moment, (Hand, Seat)>,
        latest: BTreeMap<Moment, (Hand, Seat)>,
    ) -> Self {
        Self {
            report,
            ledger,
            total: older.len() + latest.len(),
            old_losses: older.len(),
            waiting: older.into_iter().chain(latest).collect(),
            memory: Memory::default(),
            skills: BTreeMap::new(),
            records: BTreeMap::new(),
        }
    }

    /// How many hands are graded, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.total - self.waiting.len(), self.total)
    }

    /// Grades one hand. False once there is none left.
    pub fn step(&mut self) -> bool {
        let is_counted = self.progress().0 >= self.old_losses;
        let Some(((_, place), (hand, seat))) = self.waiting.pop_front() else { return false };
        let (Ok((mut record, decisions)), Ok(net)) =
            (self.memory.grade(&hand, seat), net_of(&hand, seat))
        else {
            return true;
        };
        if is_counted {
            self.ledger.grade(place, &decisions);
        }
        let row = Row::from_seat(&hand, seat, net, 0);
        // An analysis may cite any mistake.
        let mut is_cited = decisions.iter().any(GradedDecision::is_mistake);
        for (index, decision) in decisions.iter().enumerate().filter(|_| is_counted) {
            for grade in &decision.grades {
                let tally = self.skills.entry(grade.skill.id).or_default();
                match grade.judgement.verdict {
                    Verdict::Correct => tally.line.correct += 1,
                    Verdict::Marginal => tally.line.marginal += 1,
                    Verdict::Incorrect => {
                        let table = &decision.situation.table;
                        tally.line.incorrect += 1;
                        tally.cost += decision.cost();
                        *tally.places.entry((table.position(seat), table.street())).or_default() +=
                            1;
                        let example = costly(&row, index, decision, Some(grade.skill.id));
                        is_cited |= rank(&mut tally.examples, EXAMPLES_SHOWN, example);
                    }
                }
            }
        }
        let clear = decisions.iter().enumerate().filter(|(_, decision)| decision.is_mistake());
        if let Some((index, worst)) = clear.max_by(|a, b| a.1.cost().total_cmp(&b.1.cost())) {
            let missed =
                worst.grades.iter().find(|grade| grade.judgement.verdict == Verdict::Incorrect);
            let hand = costly(&row, index, worst, missed.map(|grade| grade.skill.id));
            rank(&mut self.report.costliest, COSTLIEST_SHOWN, hand);
        }
        if is_cited {
            record.context.hero.get_or_insert(seat);
            self.records.insert(row.id, record);
        }
        true
    }

    /// The report on the hands graded so far, and the records of those that it may cite. Storing these in place
    /// of the plain ones lets a replayer give the same verdicts, since they hold the reads.
    pub fn finish(self) -> (LeakReport, Vec<HandRecord>) {
        let (report, _, records) = self.finish_with_ledger();
        (report, records)
    }

    /// As [`finish`](Self::finish), with what an analysis is made from.
    pub fn finish_with_ledger(mut self) -> (LeakReport, Ledger, Vec<HandRecord>) {
        self.report.graded_hands = self.progress().0.saturating_sub(self.old_losses) as u32;
        let mut report = self.report;
        for skill in SKILLS {
            let SkillTally { line, cost, places, examples } =
                self.skills.remove(skill.id).unwrap_or_default();
            if let Some((&(position, street), _)) = places.iter().max_by_key(|&(_, count)| count) {
                let (mistakes, decisions) = (line.incorrect, line.incorrect + line.correct);
                let skill = skill.id.into();
                report.leaks.push(Leak {
                    skill,
                    mistakes,
                    decisions,
                    cost,
                    position,
                    street,
                    examples,
                });
            }
            report.skills.push(SkillLine { id: skill.id.into(), ..line });
        }
        report.leaks.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        (report, self.ledger.closed(), self.records.into_values().collect())
    }
}

/// Keeps the `most` costliest, in order and each hand once. Whether `hand` is among them.
fn rank(kept: &mut Vec<CostlyHand>, most: usize, hand: CostlyHand) -> bool {
    if kept.iter().any(|other| other.hand.id == hand.hand.id && other.cost >= hand.cost) {
        return true;
    }
    kept.retain(|other| other.hand.id != hand.hand.id);
    let place = kept.partition_point(|other| other.cost >= hand.cost);
    kept.insert(place, hand);
    kept.truncate(most);
    place < most
}

fn costly(row: &Row, index: usize, decision: &GradedDecision, skill: Option<&str>) -> CostlyHand {
    let (situation, cost) = (&decision.situation, decision.cost());
    let denomination = Denomination::money(row.decimals, &row.currency);
    let doing = |action| coach::words::doing_in(action, situation.choices, denomination);
    let when = match situation.table.street() {
        Street::Preflop => "Before the flop".into(),
        street => format!("On the {}", street.name()),
    };
    let (played, best) = (doing(decision.play.action), doing(situation.advice.best().action));
    let words = if cost < 0.05 {
        format!("{when}, {played} broke the rule, though it cost little here.")
    } else {
        format!("{when}, {played} cost about {cost:.1} big blinds against {best}.")
    };
    CostlyHand {
        hand: row.clone(),
        decision: index as u8,
        cost,
        words,
        skill: skill.map(Into::into),
    }
}
