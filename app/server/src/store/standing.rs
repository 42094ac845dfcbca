//! The tables that say where a player stands, for queries and for people.

use api::progress::{SavedGate, SavedProgress, SavedSkill};
use coach::progress::{Progress, SkillProgress};
use coach::skills::{GATES, SKILLS, Window};

use super::log::Log;
use super::{Result, Store, name_of};

impl Log<'_> {
    /// `saved` is what the tables hold now, if that is known; then only the difference is written.
    pub(super) async fn save_standing(
        &mut self,
        saved: Option<&Progress>,
        progress: &Progress,
        at: i64,
    ) -> Result<()> {
        let open =
            |progress: &Progress| progress.skills().map(SkillProgress::skill).collect::<Vec<_>>();
        let saved = saved.filter(|saved| open(saved) == open(progress));
        if saved.is_none() {
            sqlx::query("DELETE FROM player_skill_progress WHERE user_id = $1")
                .bind(self.user)
                .execute(&mut *self.connection)
                .await?;
        }
        for learner in progress.skills() {
            if saved.and_then(|saved| saved.of(learner.skill())) != Some(learner) {
                self.save_skill(learner).await?;
            }
        }
        for gate in GATES {
            let state = |progress: &Progress| {
                (progress.open_gate().number >= gate.number, progress.has_passed(gate))
            };
            if saved.map(state) != Some(state(progress)) {
                self.save_gate(gate.number, progress, at).await?;
            }
        }
        sqlx::query(
            "UPDATE player_coach_profile
             SET self_reported_level = $1, effective_level = $2, hands = $3 WHERE user_id = $4",
        )
        .bind(progress.level().map(name_of).transpose()?)
        .bind(name_of(progress.effective_level())?)
        .bind(i64::from(progress.hands()))
        .bind(self.user)
        .execute(&mut *self.connection)
        .await
        .map(drop)
    }

    async fn save_skill(&mut self, learner: &SkillProgress) -> Result<()> {
        let ((total_correct, total), (window_correct, in_window)) =
            (learner.totals(), learner.recent());
        let (window, dates) = (learner.bar().window, learner.dates());
        let mut query = sqlx::query(
            "INSERT INTO player_skill_progress (user_id, skill_id, state, window_type, assessing,
                 total_opportunities, total_correct, window_opportunities, window_correct, window_size,
                 introduced_at, last_evaluated_at, last_state_change_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
             ON CONFLICT (user_id, skill_id) DO UPDATE SET state = $3, window_type = $4, assessing = $5,
                 total_opportunities = $6, total_correct = $7, window_opportunities = $8,
                 window_correct = $9, window_size = $10, introduced_at = $11, last_evaluated_at = $12,
                 last_state_change_at = $13",
        )
        .bind(self.user)
        .bind(learner.skill().id)
        .bind(name_of(learner.state())?)
        .bind(if matches!(window, Window::Hands(_)) { "hands" } else { "opportunities" })
        .bind(i64::from(learner.is_assessing()));
        for count in [total, total_correct, in_window, window_correct, window.size()] {
            query = query.bind(count as i64);
        }
        for date in [dates.introduced_at, dates.last_evaluated_at, dates.last_state_change_at] {
            query = query.bind(date.map(u64::cast_signed));
        }
        query.execute(&mut *self.connection).await.map(drop)
    }

    /// A gate keeps the time at which it first opened.
    pub(super) async fn save_gate(
        &mut self,
        number: u8,
        progress: &Progress,
        at: i64,
    ) -> Result<()> {
        let is_passed = GATES.iter().any(|gate| gate.number == number && progress.has_passed(gate));
        let query = if number > progress.open_gate().number {
            sqlx::query(
                "UPDATE player_gate_progress SET unlocked = 0 WHERE user_id = $1 AND gate = $2",
            )
            .bind(self.user)
            .bind(i64::from(number))
        } else {
            sqlx::query(
                "INSERT INTO player_gate_progress (user_id, gate, unlocked, passed, unlocked_at)
                 VALUES ($1, $2, 1, $3, $4)
                 ON CONFLICT (user_id, gate) DO UPDATE SET unlocked = 1, passed = $3",
            )
            .bind(self.user)
            .bind(i64::from(number))
            .bind(i64::from(is_passed))
            .bind(at)
        };
        query.execute(&mut *self.connection).await.map(drop)
    }

    pub(super) async fn save_change(
        &mut self,
        learner: &SkillProgress,
        is_up: bool,
        at: i64,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO skill_changes (user_id, fold_at, skill_id, state, advanced, opportunities)
             VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(self.user)
        .bind(at)
        .bind(learner.skill().id)
        .bind(name_of(learner.state())?)
        .bind(i64::from(is_up))
        .bind(learner.totals().1 as i64)
        .execute(&mut *self.connection)
        .await
        .map(drop)
    }
}

impl Store {
    pub async fn saved_progress(&self, user: &str) -> Result<SavedProgress> {
        let (self_reported_level, effective_level, hands) = sqlx::query_as(
            "SELECT self_reported_level, effective_level, hands FROM player_coach_profile WHERE user_id = $1",
        )
        .bind(user)
        .fetch_one(&self.readers)
        .await?;
        let rows: Vec<(String, String, i64, i64, i64, i64)> = sqlx::query_as(
            "SELECT skill_id, state, total_opportunities, total_correct, window_opportunities, window_correct
             FROM player_skill_progress WHERE user_id = $1",
        )
        .bind(user)
        .fetch_all(&self.readers)
        .await?;
        let mut skills: Vec<SavedSkill> = rows
            .into_iter()
            .map(|row| SavedSkill {
                id: row.0,
                state: row.1,
                total_opportunities: row.2,
                total_correct: row.3,
                window_opportunities: row.4,
                window_correct: row.5,
            })
            .collect();
        skills.sort_by_key(|saved| SKILLS.iter().position(|skill| skill.id == saved.id));
        let rows: Vec<(i64, i64, i64, i64)> = sqlx::query_as(
            "SELECT gate, unlocked, unlocked_at, passed FROM player_gate_progress WHERE user_id = $1 ORDER BY gate",
        )
        .bind(user)
        .fetch_all(&self.readers)
        .await?;
        let gate = |(gate, unlocked, unlocked_at, passed)| SavedGate {
            gate,
            unlocked: unlocked == 1,
            unlocked_at,
            passed: passed == 1,
        };
        let gates = rows.into_iter().map(gate).collect();
        Ok(SavedProgress { self_reported_level, effective_level, hands, skills, gates })
    }
}
