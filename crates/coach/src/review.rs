//! The review of a hand: the decision that mattered, the hand street by street, and a note for each skill that it touched.

use advisor::Situation;
use holdem::{Action, Card, Street, Table};

use crate::grading::{Grade, GradedDecision};
use crate::progress::{Progress, SkillProgress, State};
use crate::reasons::{self, Case};
use crate::skills::Verdict;
use crate::words::{self, capitalized};

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// Which of the player's decisions in the hand, from 0.
    pub decision: usize,
    pub grade: Grade,
}

/// Mistakes first, from the costliest, and then the least mastered skill. A skill met twice is noted for its worse decision,
/// a Reliable one only for a mistake, and an Automatic one not at all.
pub fn review(decisions: &[GradedDecision], progress: &Progress) -> Vec<Note> {
    let graded = decisions.iter().enumerate().flat_map(|(decision, graded)| {
        graded.grades.iter().map(move |grade| Note { decision, grade: grade.clone() })
    });
    let is_due = |note: &Note| {
        progress.of(note.grade.skill).is_some_and(|learner| match learner.state() {
            State::Introduced | State::Practicing => true,
            State::Reliable => note.grade.judgement.verdict == Verdict::Incorrect,
            State::Automatic => false,
        })
    };
    let mut notes: Vec<Note> = graded.filter(is_due).collect();
    let order = |note: &Note| {
        let is_mistake = note.grade.judgement.verdict == Verdict::Incorrect;
        let cost = if is_mistake { 1.0 + decisions[note.decision].cost() } else { 0.0 };
        (cost, progress.of(note.grade.skill).map_or(1.0, SkillProgress::mastery))
    };
    notes.sort_by(|a, b| {
        let (a, b) = (order(a), order(b));
        b.0.total_cmp(&a.0).then(a.1.total_cmp(&b.1))
    });
    let mut noted = Vec::new();
    notes.retain(|note| {
        let is_first = !noted.contains(&note.grade.skill);
        noted.push(note.grade.skill);
        is_first
    });
    notes
}

/// Losing this many big blinds in a hand, or the last chip, always gets a word.
const BIG_LOSS: i64 = 30;

/// In big blinds, with the call in it.
const LARGE_POT: u64 = 20;
/// The share of the chips that a decision put in, or refused to, that counts beside what it cost.
const WEIGHT_OF_STAKE: f32 = 0.15;

/// Whether enough is at stake for the caddy to speak, whatever is being taught.
pub fn is_large_pot(situation: &Situation) -> bool {
    let (table, call) = (&situation.table, situation.choices.to_call);
    table.pot() + call >= LARGE_POT * table.big_blind()
        || 3 * call >= table.player(situation.seat()).stack
}

/// The one that mattered most: a costly mistake, or else where the money went in.
pub fn key_decision(decisions: &[GradedDecision]) -> Option<usize> {
    let weight = |made: &GradedDecision| {
        let stake = made.paid().max(made.situation.choices.to_call / 2);
        made.clear_cost().unwrap_or(0.0)
            + WEIGHT_OF_STAKE * stake as f32 / made.situation.table.big_blind() as f32
    };
    (0..decisions.len()).max_by(|&a, &b| weight(&decisions[a]).total_cmp(&weight(&decisions[b])))
}

/// "The money went in on the turn and river." Absent if the player put in nothing by choice.
pub fn where_the_money_went(decisions: &[GradedDecision]) -> Option<String> {
    let paid = |street: Option<Street>| -> u64 {
        let on_street = decisions
            .iter()
            .filter(|made| street.is_none_or(|street| made.situation.table.street() == street));
        on_street.map(GradedDecision::paid).sum()
    };
    let streets = std::iter::successors(Some(Street::Preflop), |street| street.next());
    let chief: Vec<Street> =
        streets.filter(|&street| 4 * paid(Some(street)) >= paid(None).max(1)).collect();
    let when = match chief[..] {
        [] => return None,
        [Street::Preflop, _, ..] => "from the start".into(),
        [Street::Preflop] => words::when(Street::Preflop),
        _ => format!(
            "on the {}",
            words::listed(&chief.iter().map(|street| street.name()).collect::<Vec<_>>())
        ),
    };
    Some(format!("The money went in {when}."))
}

/// A word on a costly hand, whether or not any open skill covers it. `net` is in chips.
pub fn after_big_loss(decisions: &[GradedDecision], net: i64, is_bust: bool) -> Option<String> {
    let key = &decisions[key_decision(decisions)?];
    let (situation, played) = (&key.situation, key.play.action);
    (is_bust || -net >= BIG_LOSS * situation.table.big_blind().cast_signed()).then(|| {
        let when = capitalized(&words::when(situation.table.street()));
        if key.is_mistake() {
            let better = situation.doing(situation.advice.best().action);
            Case::against(situation, played)
                .after(situation, &format!("{when}, {better} was better."))
        } else {
            let lead = format!("That hurt, but {} was no mistake.", situation.doing(played));
            Case::of(situation, played).after(situation, &lead)
        }
    })
}

/// One decision, at more length than there is room for beside the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub verdict: Verdict,
    /// "Calling 120 was a mistake: folding was better."
    pub headline: String,
    pub reasons: String,
}

impl Lesson {
    pub fn of(situation: &Situation, played: Action) -> Self {
        let best = situation.advice.best().action;
        let (doing, better) = (capitalized(&situation.doing(played)), situation.doing(best));
        let (verdict, headline, case) = match situation.advice.clear_cost(played) {
            Some(_) => (
                Verdict::Incorrect,
                format!("{doing} was a mistake: {better} was better."),
                Case::against(situation, played),
            ),
            None if reasons::is_same_kind(played, best) => {
                (Verdict::Correct, format!("{doing} was right."), Case::of(situation, played))
            }
            None => (
                Verdict::Marginal,
                format!("{doing} was no mistake, though {better} is better."),
                Case::against(situation, played),
            ),
        };
        Self { verdict, headline, reasons: case.in_words(situation) }
    }

    pub fn in_words(&self) -> String {
        format!("{} {}", self.headline, self.reasons)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct StreetReview {
    pub street: Street,
    /// Those that were dealt on it.
    pub cards: Vec<Card>,
    /// What everyone did, but for the folds before the flop.
    pub story: String,
    /// The player's, by their places among those of the hand.
    pub decisions: Vec<usize>,
}

/// Each street that `table` has reached.
pub fn by_street(table: &Table, decisions: &[GradedDecision]) -> Vec<StreetReview> {
    let streets = std::iter::successors(Some(Street::Preflop), |street| street.next());
    let unit = decisions.first().map(|made| made.situation.denomination()).unwrap_or_default();
    let review = |street: Street| {
        let is_own = |seat| decisions.first().is_some_and(|made| made.play.seat == seat);
        let told = table
            .steps_on(street)
            .filter(|step| {
                street > Street::Preflop || step.action != Action::Fold || is_own(step.seat())
            })
            .map(|step| {
                format!(
                    "{} {}.",
                    table.name(step.seat()),
                    words::done_with(step, &|chips| unit.text(chips))
                )
            });
        StreetReview {
            street,
            cards: table.board().dealt_on(street).to_vec(),
            story: told.collect::<Vec<_>>().join(" "),
            decisions: (0..decisions.len())
                .filter(|&at| decisions[at].situation.table.street() == street)
                .collect(),
        }
    };
    streets.take_while(|&street| street <= table.street()).map(review).collect()
}
