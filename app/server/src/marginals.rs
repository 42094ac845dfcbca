//! A sample of decisions that were too close to count, for an admin to judge the grader by.

use api::Reply;
use api::insights::Marginal;
use coach::grading::{GradedDecision, grade_hand};
use coach::words;
use holdem::HandRecord;

use super::App;

const SAMPLE: i64 = 6;

impl App {
    pub async fn marginals(&self) -> Reply<Vec<Marginal>> {
        let sample = self.store.sample_marginals(SAMPLE).await?;
        self.compute(move || {
            sample
                .iter()
                .filter_map(|(record, decision, skill)| describe(record, *decision, skill))
                .collect()
        })
        .await
    }
}

/// In the present grader's words.
fn describe(record: &HandRecord, decision: usize, skill: &str) -> Option<Marginal> {
    let decisions = grade_hand(record, record.context.hero?).ok()?;
    let GradedDecision { situation, play, grades } = decisions.get(decision)?;
    let (table, grade) = (&situation.table, grades.iter().find(|grade| grade.skill.id == skill)?);
    let ranking = situation.advice.ranked().iter().take(3).map(|option| {
        format!(
            "{} {}",
            words::action(option.action, situation.choices),
            words::signed_blinds(option.value)
        )
    });
    Some(Marginal {
        skill: grade.skill.name.into(),
        cards: situation.cards,
        board: table.board().cards().to_vec(),
        story: format!(
            "{}, with {} in the pot and {} to call. Played: {}.",
            words::capitalized(&words::seated(table.position(play.seat))),
            words::chips(table.pot()),
            words::chips(situation.choices.to_call),
            words::action(play.action, situation.choices),
        ),
        note: grade.judgement.note.clone(),
        ranking: ranking.collect::<Vec<_>>().join(" · "),
    })
}
