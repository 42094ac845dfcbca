//! The figures of the admin page. PostgreSQL sums to a decimal, hence the casts.

use std::collections::HashMap;

use api::insights::{Cohort, Insights, RETENTION_DAYS, Ratio, SkillInsight};
use coach::skills::{GATES, SKILLS};
use holdem::HandRecord;

use super::{Result, Store, from_json};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// Hands, games, first and last times of play, coached and muted hands, tips shown and dismissed.
type PlayerRow = (i64, i64, i64, i64, i64, i64, i64, i64);

/// One player's games.
#[derive(Clone, Copy)]
struct Activity {
    hands: i64,
    games: i64,
    first: i64,
    last: i64,
}

impl Activity {
    fn add_to(self, cohort: &mut Cohort, now: i64) {
        cohort.players += 1;
        cohort.hands_per_game.count += self.hands;
        cohort.hands_per_game.of += self.games;
        for (retained, days) in cohort.retained.iter_mut().zip(RETENTION_DAYS) {
            let due = self.first + days * DAY_MS;
            retained.of += i64::from(due <= now);
            retained.count += i64::from(due <= now && due <= self.last);
        }
    }
}

impl Store {
    pub async fn insights(&self, now: i64) -> Result<Insights> {
        let players: Vec<PlayerRow> = sqlx::query_as(
            "SELECT COUNT(*), COUNT(DISTINCT game), MIN(played_at), MAX(played_at),
                 CAST(SUM(coached) AS BIGINT), CAST(SUM(muted) AS BIGINT),
                 CAST(SUM(tips) AS BIGINT), CAST(SUM(dismissed) AS BIGINT)
             FROM hands WHERE game IS NOT NULL GROUP BY user_id",
        )
        .fetch_all(&self.readers)
        .await?;
        let (count, of) = sqlx::query_as("SELECT COUNT(converted_at), COUNT(*) FROM guests")
            .fetch_one(&self.readers)
            .await?;
        let gates = self
            .ratios(
                "SELECT CAST(gate AS TEXT), CAST(SUM(passed) AS BIGINT), COUNT(*)
                 FROM player_gate_progress GROUP BY gate",
            )
            .await?;
        let mut insights = Insights {
            coached: Cohort::default(),
            uncoached: Cohort::default(),
            conversion: Ratio { count, of },
            gates: GATES.iter().map(|gate| gates(&gate.number.to_string())).collect(),
            skills: self.skill_insights().await?,
            dismissed: Ratio::default(),
            muted: Ratio::default(),
        };
        for (hands, games, first, last, coached, muted, tips, dismissed) in players {
            let cohort =
                if 2 * coached >= hands { &mut insights.coached } else { &mut insights.uncoached };
            Activity { hands, games, first, last }.add_to(cohort, now);
            insights.muted.count += muted;
            insights.muted.of += hands;
            insights.dismissed.count += dismissed;
            insights.dismissed.of += tips;
        }
        Ok(insights)
    }

    async fn skill_insights(&self) -> Result<Vec<SkillInsight>> {
        let met = self
            .ratios(
                "SELECT skill_id, COUNT(*), COUNT(*) FROM (
                     SELECT user_id, skill_id FROM player_skill_progress WHERE total_opportunities > 0
                     UNION SELECT user_id, skill_id FROM skill_changes
                 ) AS learners GROUP BY skill_id",
            )
            .await?;
        let regressed = self
            .ratios(
                "SELECT skill_id, CAST(SUM(1 - advanced) AS BIGINT), COUNT(*)
                 FROM skill_changes GROUP BY skill_id",
            )
            .await?;
        let reached = self
            .ratios(
                "SELECT skill_id || ' ' || state, CAST(SUM(fewest) AS BIGINT), COUNT(*) FROM (
                     SELECT skill_id, state, MIN(opportunities) AS fewest FROM skill_changes
                     WHERE advanced = 1 GROUP BY user_id, skill_id, state
                 ) AS firsts GROUP BY skill_id, state",
            )
            .await?;
        let insight = |id: &str| {
            let to_reliable = reached(&format!("{id} reliable"));
            SkillInsight {
                id: id.into(),
                advanced: Ratio { count: to_reliable.of, of: met(id).of },
                regressed: regressed(id),
                to_reliable,
                to_automatic: reached(&format!("{id} automatic")),
            }
        };
        Ok(SKILLS.iter().map(|skill| insight(skill.id)).collect())
    }

    /// `query` gives a key and two counts. A key that has no row is 0 of 0.
    async fn ratios(&self, query: &'static str) -> Result<impl Fn(&str) -> Ratio + use<>> {
        let rows: Vec<(String, i64, i64)> = sqlx::query_as(query).fetch_all(&self.readers).await?;
        let ratios: HashMap<_, _> =
            rows.into_iter().map(|(key, count, of)| (key, Ratio { count, of })).collect();
        Ok(move |key: &str| ratios.get(key).copied().unwrap_or_default())
    }

    /// Each with the number of the decision and the skill that found it marginal.
    pub async fn sample_marginals(&self, count: i64) -> Result<Vec<(HandRecord, usize, String)>> {
        let rows: Vec<(String, i64, String)> = sqlx::query_as(
            "SELECT record, decision, skill_id FROM (
                 SELECT user_id, hand_id, decision, skill_id FROM graded_decisions
                 WHERE verdict = 'marginal' ORDER BY RANDOM() LIMIT $1
             ) AS sampled JOIN hands ON hands.user_id = sampled.user_id AND hands.id = sampled.hand_id",
        )
        .bind(count)
        .fetch_all(&self.readers)
        .await?;
        rows.into_iter()
            .map(|(record, decision, skill)| Ok((from_json(&record)?, decision as usize, skill)))
            .collect()
    }
}
