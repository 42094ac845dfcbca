//! Marks, by which a device learns that the database has been restored from before its last visit.

use api::progress::Mark;

use super::log::Log;
use super::{Result, Store};

impl Log<'_> {
    pub(super) async fn add_mark(&mut self) -> Result<Mark> {
        let token =
            getrandom::u32().map_err(|error| sqlx::Error::Encode(error.to_string().into()))?;
        sqlx::query("INSERT INTO uploads (user_id, seq, token) VALUES ($1, $2, $3)")
            .bind(self.user)
            .bind(self.last_seq)
            .bind(i64::from(token))
            .execute(&mut *self.connection)
            .await?;
        Ok(Mark { seq: self.last_seq.cast_unsigned(), token })
    }
}

impl Store {
    pub async fn latest_mark(&self, user: &str) -> Result<Option<Mark>> {
        let row: Option<(i64, i64)> = sqlx::query_as(
            "SELECT seq, token FROM uploads WHERE user_id = $1 ORDER BY seq DESC LIMIT 1",
        )
        .bind(user)
        .fetch_optional(&self.readers)
        .await?;
        Ok(row.map(|(seq, token)| Mark { seq: seq.cast_unsigned(), token: token as u32 }))
    }

    pub async fn has_mark(&self, user: &str, mark: Mark) -> Result<bool> {
        let found =
            sqlx::query("SELECT seq FROM uploads WHERE user_id = $1 AND seq = $2 AND token = $3")
                .bind(user)
                .bind(mark.seq.cast_signed())
                .bind(i64::from(mark.token))
                .fetch_optional(&self.readers)
                .await?;
        Ok(found.is_some())
    }
}
