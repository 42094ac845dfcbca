//! Settings, decks and episodes. The later change to each wins.

use api::items::{Document, Receipt};

use super::Result;
use super::log::Log;

const MOST_DOCUMENTS: i64 = 20_000;
const MOST_MEGABYTES: i64 = 100;

/// Deleted documents are not counted.
#[derive(Clone, Copy, Default)]
pub(super) struct Holdings {
    count: i64,
    bytes: i64,
}

impl Holdings {
    fn of(document: &Document) -> Self {
        document
            .body
            .as_ref()
            .map(|body| Self { count: 1, bytes: body.len() as i64 })
            .unwrap_or_default()
    }
}

impl Log<'_> {
    async fn holdings(&mut self) -> Result<Holdings> {
        if let Some(holdings) = self.holdings {
            return Ok(holdings);
        }
        let (count, bytes) = sqlx::query_as(
            "SELECT COUNT(*), CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM documents
             WHERE user_id = $1 AND bytes > 0",
        )
        .bind(self.user)
        .fetch_one(&mut *self.connection)
        .await?;
        Ok(*self.holdings.insert(Holdings { count, bytes }))
    }

    pub(super) async fn put_document(&mut self, document: &Document) -> Result<Receipt> {
        let stored: Option<(i64, Option<String>)> = sqlx::query_as(
            "SELECT changed_at, body FROM documents WHERE user_id = $1 AND kind = $2 AND id = $3",
        )
        .bind(self.user)
        .bind(&document.kind)
        .bind(&document.id)
        .fetch_optional(&mut *self.connection)
        .await?;
        let stored = stored.map(|(changed_at, body)| Document {
            changed_at: changed_at.cast_unsigned(),
            body,
            ..document.clone()
        });
        if stored.as_ref().is_some_and(|stored| !document.supersedes(stored)) {
            return Ok(Receipt::Accepted);
        }
        let (before, replaced) =
            (self.holdings().await?, stored.as_ref().map(Holdings::of).unwrap_or_default());
        let own = Holdings::of(document);
        let after = Holdings {
            count: before.count + own.count - replaced.count,
            bytes: before.bytes + own.bytes - replaced.bytes,
        };
        if after.bytes > before.bytes.max(MOST_MEGABYTES * 1_000_000)
            || after.count > before.count.max(MOST_DOCUMENTS)
        {
            return Ok(Receipt::Refused(format!(
                "an account holds {MOST_DOCUMENTS} saved things and {MOST_MEGABYTES} MB of them at most"
            )));
        }
        self.holdings = Some(after);
        self.last_seq += 1;
        sqlx::query(
            "INSERT INTO documents (user_id, kind, id, seq, changed_at, bytes, body)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (user_id, kind, id) DO UPDATE SET seq = excluded.seq,
                 changed_at = excluded.changed_at, bytes = excluded.bytes, body = excluded.body",
        )
        .bind(self.user)
        .bind(&document.kind)
        .bind(&document.id)
        .bind(self.last_seq)
        .bind(document.changed_at.cast_signed())
        .bind(own.bytes)
        .bind(&document.body)
        .execute(&mut *self.connection)
        .await?;
        Ok(Receipt::Accepted)
    }
}
