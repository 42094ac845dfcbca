//! Adds to a player's log, under their lock. An event is stored once, however often it arrives.

use std::time::{Duration, Instant};

use api::items::{Item, Receipt};
use api::progress::Mark;
use coach::audit::{Flaw, passing_hand};
use coach::cadence::Timing;
use coach::progress::{Event, Happening};
use holdem::HandRecord;
use sqlx::AnyConnection;

use super::documents::Holdings;
use super::{Page, Result, Rules, Store, name_of, to_json};

/// SQLite has one writer, so longer work is committed in slices, between which others have their turn.
const SLICE: Duration = Duration::from_millis(10);
/// Events of one time are folded in one slice. This is about a thousand hands.
const MOST_TIED_KILOBYTES: i64 = 500;

/// One player's rows, for as long as their lock is held.
pub(super) struct Log<'a> {
    pub connection: &'a mut AnyConnection,
    pub user: &'a str,
    pub last_seq: i64,
    /// Counted when first needed.
    pub holdings: Option<Holdings>,
    /// The earliest place in the fold that the derived tables do not yet cover.
    pub unfolded_from: Option<i64>,
    new_hands: u64,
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
    /// Absent if nothing was new.
    pub mark: Option<Mark>,
}

impl Store {
    /// Stores all that is accepted, and the progress that follows from it. If it fails part way, what was
    /// stored stays, and the next call finishes the fold.
    pub async fn append(
        &self,
        user: &str,
        items: &[&Item],
        rules: &Rules,
        now: i64,
    ) -> Result<Appended> {
        let (mut whole, mut is_folded) = self.append_slice(user, items, rules, now).await?;
        while whole.receipts.len() < items.len() || !is_folded {
            let slice;
            (slice, is_folded) =
                self.append_slice(user, &items[whole.receipts.len()..], rules, now).await?;
            whole.receipts.extend(slice.receipts);
            whole.new_hands += slice.new_hands;
            (whole.changes, whole.mark) = (None, slice.mark.or(whole.mark));
        }
        Ok(whole)
    }

    /// One transaction: the first of the items, or all of them and a step of the fold. Also says whether
    /// the fold is finished.
    async fn append_slice(
        &self,
        user: &str,
        items: &[&Item],
        rules: &Rules,
        now: i64,
    ) -> Result<(Appended, bool)> {
        let mut transaction = self.begin().await?;
        let (previous_seq, unfolded_from): (i64, Option<i64>) = sqlx::query_as(
            "UPDATE player_coach_profile SET updated_at = $1 WHERE user_id = $2
             RETURNING last_seq, unfolded_from",
        )
        .bind(now)
        .bind(user)
        .fetch_one(&mut *transaction)
        .await?;
        let mut log = Log {
            connection: &mut transaction,
            user,
            last_seq: previous_seq,
            holdings: None,
            unfolded_from,
            new_hands: 0,
            added_events: Vec::new(),
        };
        let (mut receipts, began) = (Vec::new(), Instant::now());
        for item in items {
            receipts.push(log.add(item).await?);
            if began.elapsed() > SLICE {
                break;
            }
        }
        if receipts.len() == items.len() {
            log.fold_on(unfolded_from.is_none(), rules).await?;
        }
        let mark = if log.last_seq > previous_seq { Some(log.add_mark().await?) } else { None };
        log.save_place().await?;
        let (new_hands, is_folded) = (log.new_hands, log.unfolded_from.is_none());
        let (items, last_seq) = (log.added_events, log.last_seq.cast_unsigned());
        transaction.commit().await?;
        let previous_seq = previous_seq.cast_unsigned();
        let is_whole = previous_seq + items.len() as u64 == last_seq;
        let changes = is_whole.then_some(Page { items, cursor: last_seq, last_seq });
        Ok((Appended { receipts, new_hands, previous_seq, changes, mark }, is_folded))
    }

    pub async fn has_event(&self, user: &str, id: &str) -> Result<bool> {
        let query = sqlx::query("SELECT id FROM events WHERE user_id = $1 AND id = $2");
        Ok(query.bind(user).bind(id).fetch_optional(&self.readers).await?.is_some())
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
    async fn add(&mut self, item: &Item) -> Result<Receipt> {
        let (event, record) = match item {
            Item::Document(document) => return self.put_document(document).await,
            Item::Logged { event, record } => (event, record),
        };
        if !self.follows_a_stored_hand(event).await? {
            return Ok(Receipt::Refused(Flaw::Gate.to_string()));
        }
        if self.is_crowded_out(event).await? {
            return Ok(Receipt::Refused(format!(
                "the account already has {MOST_TIED_KILOBYTES} KB of results from the same millisecond"
            )));
        }
        if self.add_event(event).await? {
            self.unfolded_from = self.unfolded_from.into_iter().chain(fold_at(event)).min();
            if let Some(record) = record {
                self.add_hand(event, record).await?;
                self.new_hands += 1;
            }
        }
        Ok(Receipt::Accepted)
    }

    async fn is_crowded_out(&mut self, event: &Event) -> Result<bool> {
        let Some(place) = fold_at(event) else { return Ok(false) };
        let (bytes, is_stored): (i64, i64) = sqlx::query_as(
            "SELECT CAST(COALESCE(SUM(OCTET_LENGTH(event)), 0) AS BIGINT), COUNT(CASE WHEN id = $3 THEN 1 END)
             FROM events WHERE user_id = $1 AND fold_at = $2",
        )
        .bind(self.user)
        .bind(place)
        .bind(&event.id)
        .fetch_one(&mut *self.connection)
        .await?;
        Ok(is_stored == 0 && bytes >= MOST_TIED_KILOBYTES * 1000)
    }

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
        .bind(record.context.played_at.unwrap_or(event.at).cast_signed())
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

    async fn save_place(&mut self) -> Result<()> {
        sqlx::query(
            "UPDATE player_coach_profile SET last_seq = $1, unfolded_from = $2 WHERE user_id = $3",
        )
        .bind(self.last_seq)
        .bind(self.unfolded_from)
        .bind(self.user)
        .execute(&mut *self.connection)
        .await
        .map(drop)
    }
}
