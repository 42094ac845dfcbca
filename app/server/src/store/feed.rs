//! A player's events and documents, in the order that they arrived.

use api::items::{DOCUMENT_FORMAT, Document, Item};

use super::{Result, Store, filled_at, from_json};

const PAGE_ITEMS: i64 = 200;
/// A page ends with the item that takes it past this.
const PAGE_BYTES: i64 = 500_000;

pub struct Page {
    pub items: Vec<Item>,
    /// The number of the last change that the page covers.
    pub cursor: u64,
    /// The number of the player's latest change.
    pub last_seq: u64,
}

impl Store {
    pub async fn changes_after(&self, user: &str, after: u64) -> Result<Page> {
        // Read first: whatever is numbered this or lower was committed with it.
        let last_seq: i64 =
            sqlx::query_scalar("SELECT last_seq FROM player_coach_profile WHERE user_id = $1")
                .bind(user)
                .fetch_one(&self.readers)
                .await?;
        let after = i64::try_from(after).unwrap_or(i64::MAX).min(last_seq);
        if after == last_seq {
            let cursor = last_seq.cast_unsigned();
            return Ok(Page { items: Vec::new(), cursor, last_seq: cursor });
        }
        let cursor = self.page_end(user, after, last_seq.min(after + PAGE_ITEMS)).await?;
        let documents: Vec<(String, String, i64, Option<String>)> = sqlx::query_as(
            "SELECT kind, id, changed_at, body FROM documents
             WHERE user_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq",
        )
        .bind(user)
        .bind(after)
        .bind(cursor)
        .fetch_all(&self.readers)
        .await?;
        let events: Vec<(String, Option<String>)> = sqlx::query_as(
            "SELECT event, (SELECT record FROM hands WHERE user_id = $1 AND hands.id = events.id)
             FROM events WHERE user_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq",
        )
        .bind(user)
        .bind(after)
        .bind(cursor)
        .fetch_all(&self.readers)
        .await?;
        let mut items = Vec::new();
        for (event, record) in events {
            let record = record.as_deref().map(from_json).transpose()?;
            items.push(Item::Logged { event: from_json(&event)?, record });
        }
        items.extend(documents.into_iter().map(|(kind, id, changed_at, body)| {
            let changed_at = changed_at.cast_unsigned();
            Item::Document(Document { format: DOCUMENT_FORMAT, kind, id, changed_at, body })
        }));
        Ok(Page { items, cursor: cursor.cast_unsigned(), last_seq: last_seq.cast_unsigned() })
    }

    /// Goes by sizes alone, so that nothing is read which will not be sent.
    async fn page_end(&self, user: &str, after: i64, furthest: i64) -> Result<i64> {
        let sizes: Vec<(i64, i64)> = sqlx::query_as(
            "SELECT seq, bytes FROM documents WHERE user_id = $1 AND seq > $2 AND seq <= $3
             UNION ALL
             SELECT seq, CAST(OCTET_LENGTH(event) + COALESCE(
                 (SELECT OCTET_LENGTH(record) FROM hands WHERE user_id = $1 AND hands.id = events.id), 0
             ) AS BIGINT) FROM events WHERE user_id = $1 AND seq > $2 AND seq <= $3
             ORDER BY seq",
        )
        .bind(user)
        .bind(after)
        .bind(furthest)
        .fetch_all(&self.readers)
        .await?;
        Ok(filled_at(&sizes, PAGE_BYTES).unwrap_or(furthest))
    }
}
