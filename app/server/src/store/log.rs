//! Adds to a player's log, under their lock. An event is stored once, however often it arrives.

use api::items::{Item, Receipt};
use coach::audit::{Flaw, passing_hand};
use coach::cadence::Timing;
use coach::progress::{Event, Happening};
use holdem::HandRecord;
use sqlx::AnyConnection;

use super::{Page, Result, Rules, Store, name_of, to_json};

/// One player's rows, for as long as their lock is held.
pub(super) struct Log<'a> {
    pub connection: &'a mut AnyConnection,
    pub user: &'a str,
    pub last_seq: i64,
    /// Without their records.
    added_events: Vec<Item>,
}

pub struct Appended {
    /// One for each item.
    pub receipts: Vec<Receipt>,
    pub new_hands: u64,
    /// The number of the player's latest change before these.
    pub previous_seq: u64,
    /// All that has changed since then, unless that has to be read.
    pub changes: Option<Page>,
}

impl Store {
    /// Stores all that is accepted, and the progress that follows from it, or nothing at all.
    pub async fn append(
        &self,
        user: &str,
        items: &[&Item],
        rules: &Rules,
        now: i64,
    ) -> Result<Appended> {
        let mut transaction = self.begin().await?;
        let previous_seq: i64 = sqlx::query_scalar(
            "UPDATE player_coach_profile SET updated_at = $1 WHERE user_id = $2 RETURNING last_seq",
        )
        .bind(now)
        .bind(user)
        .fetch_one(&mut *transaction)
        .await?;
        let mut log = Log {
            connection: &mut transaction,
            user,
            last_seq: previous_seq,
            added_events: Vec::new(),
        };
        let (mut receipts, mut new_hands, mut new_places) = (Vec::new(), 0, Vec::new());
        for item in items {
            receipts.push(match item {
                Item::Document(document) => log.put_document(document).await?,
                Item::Logged { event, .. } if !log.follows_a_stored_hand(event).await? => {
                    Receipt::Refused(Flaw::Gate.to_string())
                }
                Item::Logged { event, record } => {
                    if log.add_event(event).await? {
                        new_places.extend(fold_at(event));
                        if let Some(record) = record {
                            log.add_hand(event, record).await?;
                            new_hands += 1;
                        }
                    }
                    Receipt::Accepted
                }
            });
        }
        match new_places.into_iter().min() {
            Some(earliest) => log.fold_from(earliest, rules).await?,
            None => log.save_last_seq().await?,
        }
        let (items, last_seq) = (log.added_events, log.last_seq.cast_unsigned());
        transaction.commit().await?;
        let previous_seq = previous_seq.cast_unsigned();
        let is_whole = previous_seq + items.len() as u64 == last_seq;
        let changes = is_whole.then_some(Page { items, cursor: last_seq, last_seq });
        Ok(Appended { receipts, new_hands, previous_seq, changes })
    }
}

/// Absent for an event that moves no skill.
pub(super) fn fold_at(event: &Event) -> Option<i64> {
    match event.happening {
        Happening::StartingLevel(_) => Some(0),
        Happening::Hand { .. } | Happening::GatePassed { .. } => Some(event.at.cast_signed()),
        Happening::ReadCall(_) | Happening::Retry { .. } => None,
    }
}

impl Log<'_> {
    /// False if it was there already.
    pub(super) async fn add_event(&mut self, event: &Event) -> Result<bool> {
        let added = sqlx::query(
            "INSERT INTO events (user_id, id, seq, fold_at, event) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (user_id, id) DO NOTHING",
        )
        .bind(self.user)
        .bind(&event.id)
        .bind(self.last_seq + 1)
        .bind(fold_at(event))
        .bind(to_json(event)?)
        .execute(&mut *self.connection)
        .await?;
        let is_new = added.rows_affected() > 0;
        if is_new {
            self.last_seq += 1;
            self.added_events.push(Item::Logged { event: event.clone(), record: None });
        }
        Ok(is_new)
    }

    async fn add_hand(&mut self, event: &Event, record: &HandRecord) -> Result<()> {
        let Happening::Hand { grader, outcomes } = &event.happening else { return Ok(()) };
        let usage = event.usage.clone().unwrap_or_default();
        sqlx::query(
            "INSERT INTO hands (user_id, id, played_at, grader, game, coached, muted, tips, dismissed, record)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        )
        .bind(self.user)
        .bind(&event.id)
        .bind(event.at.cast_signed())
        .bind(i64::from(*grader))
        .bind(event.usage.is_some().then_some(usage.game))
        .bind(i64::from(usage.timing.reviews()))
        .bind(i64::from(usage.timing == Timing::Off))
        .bind(i64::from(usage.tips))
        .bind(i64::from(usage.dismissed.min(usage.tips)))
        .bind(to_json(record)?)
        .execute(&mut *self.connection)
        .await?;
        for (outcome, at) in outcomes.iter().filter_map(|outcome| Some((outcome, outcome.at?))) {
            sqlx::query(
                "INSERT INTO graded_decisions (user_id, hand_id, decision, skill_id, verdict, aided, cost)
                 VALUES ($1, $2, $3, $4, $5, $6, $7)",
            )
            .bind(self.user)
            .bind(&event.id)
            .bind(i64::from(at.decision))
            .bind(&outcome.skill)
            .bind(name_of(outcome.verdict)?)
            .bind(i64::from(outcome.aided))
            .bind(i64::from(at.cost))
            .execute(&mut *self.connection)
            .await?;
        }
        Ok(())
    }

    /// True of any event but a gate's.
    async fn follows_a_stored_hand(&mut self, event: &Event) -> Result<bool> {
        let Some(hand) = passing_hand(event) else { return Ok(true) };
        let found = sqlx::query("SELECT id FROM hands WHERE user_id = $1 AND id = $2")
            .bind(self.user)
            .bind(hand)
            .fetch_optional(&mut *self.connection)
            .await?;
        Ok(found.is_some())
    }

    async fn save_last_seq(&mut self) -> Result<()> {
        sqlx::query("UPDATE player_coach_profile SET last_seq = $1 WHERE user_id = $2")
            .bind(self.last_seq)
            .bind(self.user)
            .execute(&mut *self.connection)
            .await
            .map(drop)
    }
}
