//! Folds a player's events into skills and gates, in order of play.
//!
//! The fold resumes from the last checkpoint before the earliest new event. For a hand just played that
//! is the latest one, so the cost does not grow with the log; a late upload repeats what was played since,
//! a stride in each transaction.

use coach::progress::{Change, Event, Progress, Snapshot, State, Thresholds};
use sha2::{Digest, Sha256};

use super::log::{Log, fold_at};
use super::{Result, filled_at, from_json, to_json};

/// Events between the checkpoints that are kept.
const STRIDE: usize = 250;
/// A stride of very long hands ends sooner.
const STRIDE_BYTES: i64 = 500_000;

pub struct Rules {
    thresholds: Thresholds,
    /// Checkpoints made under other rules are thrown away.
    fingerprint: String,
}

impl Rules {
    pub fn new(thresholds: Thresholds) -> Self {
        let digest = Sha256::digest(Snapshot::rules(&thresholds));
        Self { fingerprint: hex::encode(&digest[..8]), thresholds }
    }
}

struct Checkpoint {
    fold_at: i64,
    distance: usize,
    progress: Progress,
}

impl Log<'_> {
    /// Folds the next stride of events, if any are waiting. `was_folded` says that none were before this
    /// transaction, and so that the standing tables agree with the latest checkpoint.
    pub(super) async fn fold_on(&mut self, was_folded: bool, rules: &Rules) -> Result<()> {
        let Some(earliest) = self.unfolded_from else { return Ok(()) };
        let (mut head, is_latest) = self.resume_before(earliest, rules).await?;
        let standing = (was_folded && is_latest).then(|| head.progress.clone());
        let replaces = Some(head.fold_at).filter(|_| head.distance > 0);
        let (events, is_last) = self.events_after(head.fold_at).await?;
        for event in &events {
            self.apply(&mut head.progress, event).await?;
            head.fold_at = fold_at(event).unwrap_or(head.fold_at);
        }
        head.distance += events.len();
        if head.distance >= STRIDE {
            head.distance = 0;
        }
        if !events.is_empty() {
            self.save(&head, replaces, rules).await?;
        }
        self.unfolded_from = (!is_last).then_some(head.fold_at + 1);
        if is_last {
            self.save_standing(standing.as_ref(), &head.progress, head.fold_at).await?;
        }
        Ok(())
    }

    /// Forgets all that was derived after the checkpoint, and says whether there was nothing to forget.
    async fn resume_before(&mut self, earliest: i64, rules: &Rules) -> Result<(Checkpoint, bool)> {
        let latest: Option<(i64, i64, String, String, i64)> = sqlx::query_as(
            "SELECT fold_at, distance, rules, snapshot,
                 (SELECT MAX(fold_at) FROM progress_checkpoints WHERE user_id = $1)
             FROM progress_checkpoints WHERE user_id = $1 AND fold_at < $2 ORDER BY fold_at DESC LIMIT 1",
        )
        .bind(self.user)
        .bind(earliest)
        .fetch_optional(&mut *self.connection)
        .await?;
        let has_none_after = latest.as_ref().is_some_and(|latest| latest.0 == latest.4);
        let usable = latest.filter(|latest| latest.2 == rules.fingerprint).and_then(
            |(fold_at, distance, _, snapshot, _)| {
                let progress =
                    Progress::from_snapshot(from_json(&snapshot).ok()?, &rules.thresholds);
                Some(Checkpoint { fold_at, distance: distance as usize, progress })
            },
        );
        let is_latest = usable.is_some() && has_none_after;
        let checkpoint = usable.unwrap_or_else(|| Checkpoint {
            fold_at: -1,
            distance: 0,
            progress: Progress::new(&rules.thresholds),
        });
        if !is_latest {
            for statement in [
                "DELETE FROM progress_checkpoints WHERE user_id = $1 AND fold_at > $2",
                "DELETE FROM skill_changes WHERE user_id = $1 AND fold_at > $2",
            ] {
                let query = sqlx::query(statement).bind(self.user).bind(checkpoint.fold_at);
                query.execute(&mut *self.connection).await?;
            }
        }
        Ok((checkpoint, is_latest))
    }

    /// About a stride of events, never parting two of the same time, and whether they are the last.
    async fn events_after(&mut self, after: i64) -> Result<(Vec<Event>, bool)> {
        let sizes: Vec<(i64, i64)> = sqlx::query_as(
            "SELECT fold_at, CAST(OCTET_LENGTH(event) AS BIGINT) FROM events
             WHERE user_id = $1 AND fold_at > $2 ORDER BY fold_at LIMIT $3",
        )
        .bind(self.user)
        .bind(after)
        .bind(STRIDE as i64)
        .fetch_all(&mut *self.connection)
        .await?;
        let cut_at = filled_at(&sizes, STRIDE_BYTES).or(sizes.get(STRIDE - 1).map(|row| row.0));
        let rows: Vec<String> = sqlx::query_scalar(
            "SELECT event FROM events WHERE user_id = $1 AND fold_at > $2 AND fold_at <= $3",
        )
        .bind(self.user)
        .bind(after)
        .bind(cut_at.unwrap_or(i64::MAX))
        .fetch_all(&mut *self.connection)
        .await?;
        let mut events = rows.iter().map(|row| from_json(row)).collect::<Result<Vec<Event>>>()?;
        events.sort_by(|a, b| a.order().cmp(&b.order()));
        Ok((events, cut_at.is_none()))
    }

    async fn apply(&mut self, progress: &mut Progress, event: &Event) -> Result<()> {
        let before: Vec<_> = progress
            .skills()
            .map(|learner| (learner.skill(), learner.state(), learner.is_assessing()))
            .collect();
        let open_before = progress.open_gate().number;
        for change in progress.apply(event) {
            if let Change::GatePassed(gate) = change {
                // Logged, so that neither a late upload nor a new threshold can close the gate.
                self.add_event(&Event::gate_passed(gate, event)).await?;
            }
        }
        for gate in open_before + 1..=progress.open_gate().number {
            self.save_gate(gate, progress, event.at.cast_signed()).await?;
        }
        // A starting level sets states, but only play changes them.
        for (skill, state, was_assessing) in
            before.into_iter().filter(|_| fold_at(event) != Some(0))
        {
            let Some(learner) = progress.of(skill) else { continue };
            let is_confirmed = was_assessing && !learner.is_assessing() && state >= State::Reliable;
            if learner.state() != state || is_confirmed {
                self.save_change(learner, learner.state() >= state, event.at.cast_signed()).await?;
            }
        }
        Ok(())
    }

    async fn save(
        &mut self,
        checkpoint: &Checkpoint,
        replaces: Option<i64>,
        rules: &Rules,
    ) -> Result<()> {
        let query = sqlx::query(if replaces.is_some() {
            "UPDATE progress_checkpoints SET fold_at = $2, distance = $3, rules = $4, snapshot = $5
             WHERE user_id = $1 AND fold_at = $6"
        } else {
            "INSERT INTO progress_checkpoints (user_id, fold_at, distance, rules, snapshot)
             VALUES ($1, $2, $3, $4, $5)"
        })
        .bind(self.user)
        .bind(checkpoint.fold_at)
        .bind(checkpoint.distance as i64)
        .bind(&rules.fingerprint)
        .bind(to_json(&checkpoint.progress.snapshot())?);
        let query = replaces.into_iter().fold(query, |query, replaced| query.bind(replaced));
        query.execute(&mut *self.connection).await.map(drop)
    }
}
