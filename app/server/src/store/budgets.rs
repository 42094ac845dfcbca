//! Daily counts of calls to the language model, shared by every server.

use super::{Result, Store};

impl Store {
    /// Counts one call against every spender, or against none if one has reached its limit. That one's
    /// place in the list is returned.
    pub async fn spend(&self, day: i64, spenders: &[(String, u32)]) -> Result<Option<usize>> {
        let mut transaction = self.begin().await?;
        for (place, (spender, limit)) in spenders.iter().enumerate() {
            let calls: i64 = sqlx::query_scalar(
                "INSERT INTO model_usage (day, spender, calls) VALUES ($1, $2, 1)
                 ON CONFLICT (day, spender) DO UPDATE SET calls = model_usage.calls + 1 RETURNING calls",
            )
            .bind(day)
            .bind(spender)
            .fetch_one(&mut *transaction)
            .await?;
            if calls > i64::from(*limit) {
                return transaction.rollback().await.map(|()| Some(place));
            }
        }
        // Yesterday stays, for a server whose clock is behind.
        sqlx::query("DELETE FROM model_usage WHERE day < $1")
            .bind(day - 1)
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await.map(|()| None)
    }
}
