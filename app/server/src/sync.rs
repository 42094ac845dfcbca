//! Takes a device's uploads, and tells it what it has missed.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use api::internal;
use api::items::{DOCUMENT_FORMAT, Document, Item, MOST_ITEM_BYTES, MOST_ITEMS, Receipt};
use api::progress::{Mark, MarkedSync, Synced};
use api::viewer::Account;
use api::{ErrorCode, Reply};
use coach::audit::{Flaw, audit, audit_quickly, is_id};
use coach::driver::Logged;
use coach::progress::EVENT_FORMAT;
use holdem::record::RECORD_FORMAT;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{App, now};

/// Well within the time that a browser waits. What is left when this is up is sent again.
const GRADING_TIME: Duration = Duration::from_secs(10);

impl App {
    pub async fn sync(&self, account: &Account, sent: Vec<String>, after: u64) -> Reply<Synced> {
        Ok(self.sync_from(account, sent, after, None).await?.synced)
    }

    pub async fn sync_from(
        &self,
        account: &Account,
        sent: Vec<String>,
        after: u64,
        seen: Option<Mark>,
    ) -> Reply<MarkedSync> {
        if sent.len() > MOST_ITEMS {
            return Err(ErrorCode::TooLarge
                .because(format!("Send {MOST_ITEMS} items at most in one request.")));
        }
        let (user, began) = (account.id.as_str(), Instant::now());
        let (mut checked, mut held) = (Vec::new(), HashSet::new());
        for text in sent {
            let item = match began.elapsed() < GRADING_TIME {
                true => self.compute(move || read(&text)).await?,
                false => Err(Receipt::Later),
            };
            if let Ok(Item::Logged { event, .. }) = &item {
                held.insert(event.id.clone());
            }
            checked.push(match item {
                Ok(item) => self.check(user, item).await?,
                unread => unread,
            });
        }
        let sound: Vec<&Item> = checked.iter().flatten().collect();
        let (mut stored, mut previous_seq, mut latest) = (Vec::new(), None, None);
        // A device whose reply was lost sends the same hands again, and that finishes any fold.
        if !sound.is_empty() || checked.contains(&Err(Receipt::Accepted)) {
            let appended = self.store.append(user, &sound, &self.rules, now()).await?;
            metrics::counter!("cardcaddy_hands_saved_total").increment(appended.new_hands);
            (stored, previous_seq) = (appended.receipts, Some(appended.previous_seq));
            // A device that was up to date has missed only what its own upload added.
            latest = appended.changes.zip(appended.mark).filter(|_| after == appended.previous_seq);
        }
        let mut stored = stored.into_iter();
        let receipts: Vec<Receipt> = checked
            .iter()
            .filter_map(|item| item.as_ref().err().cloned().or_else(|| stored.next()))
            .collect();
        log_refusals(user, &receipts);

        let (page, mark) = match latest {
            Some((page, mark)) => (page, Some(mark)),
            // In this order, so that the mark covers the page.
            None => {
                (self.store.changes_after(user, after).await?, self.store.latest_mark(user).await?)
            }
        };
        let rewound = match seen {
            Some(seen) if !self.store.has_mark(user, seen).await? => true,
            _ => after > previous_seq.unwrap_or(page.last_seq),
        };
        let cursor = if rewound { 0 } else { page.cursor };
        let changes = without_records_of(&held, page.items)?;
        let synced = Synced { receipts, changes, cursor, more: cursor < page.last_seq, rewound };
        Ok(MarkedSync { synced, mark })
    }

    /// Gives the item to store, or else its receipt.
    async fn check(&self, user: &str, item: Item) -> Reply<Result<Item, Receipt>> {
        let (event, record) = match item {
            Item::Logged { event, record } => (event, record.map(|record| *record)),
            Item::Document(document) => {
                return Ok(check_document(&document).map(|()| Item::Document(document)));
            }
        };
        if record.is_some() && is_id(&event.id) && self.store.has_event(user, &event.id).await? {
            return Ok(Err(Receipt::Accepted));
        }
        let audit = if self.is_busy() { audit_quickly } else { audit };
        let audited = self.compute(move || audit(Logged { event, record })).await?;
        Ok(audited
            .map(|Logged { event, record }| Item::Logged { event, record: record.map(Box::new) })
            .map_err(refused))
    }
}

fn log_refusals(user: &str, receipts: &[Receipt]) {
    for receipt in receipts {
        if let Receipt::Refused(reason) = receipt {
            tracing::warn!(user, reason = ?reason.chars().take(200).collect::<String>(), "item refused");
            metrics::counter!("cardcaddy_items_refused_total").increment(1);
        }
    }
}

fn without_records_of(held: &HashSet<String>, changes: Vec<Item>) -> Reply<Vec<String>> {
    let encode = |mut item: Item| {
        if let Item::Logged { event, record } = &mut item {
            record.take_if(|_| held.contains(&event.id));
        }
        serde_json::to_string(&item).map_err(internal)
    };
    changes.into_iter().map(encode).collect()
}

fn refused(reason: impl ToString) -> Receipt {
    Receipt::Refused(reason.to_string())
}

/// All that can be relied on in an item of any release.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Formats {
    Logged { event: Option<Format>, record: Option<Format> },
    Document(Format),
}

#[derive(Deserialize)]
struct Format {
    #[serde(default)]
    format: u64,
}

impl Formats {
    fn are_later(self) -> bool {
        let is_later =
            |own: Option<Format>, known: u32| own.is_some_and(|own| own.format > known.into());
        match self {
            Self::Logged { event, record } => {
                is_later(event, EVENT_FORMAT) || is_later(record, RECORD_FORMAT)
            }
            Self::Document(document) => is_later(Some(document), DOCUMENT_FORMAT),
        }
    }
}

fn read(text: &str) -> Result<Item, Receipt> {
    if text.len() > MOST_ITEM_BYTES {
        return Err(refused(format!("it is over {} KB", MOST_ITEM_BYTES / 1000)));
    }
    if serde_json::from_str(text).is_ok_and(Formats::are_later) {
        return Err(Receipt::Later);
    }
    serde_json::from_str(text).map_err(|error| refused(format!("it cannot be read: {error}")))
}

fn check_document(Document { kind, id, changed_at, body, .. }: &Document) -> Result<(), Receipt> {
    if !is_id(kind) || !is_id(id) {
        return Err(refused(Flaw::Id));
    }
    i64::try_from(*changed_at).map_err(|_| refused(Flaw::Time))?;
    let parsed = body.as_deref().map(serde_json::from_str::<IgnoredAny>).transpose();
    parsed.map(drop).map_err(|error| refused(format!("its body is not JSON: {error}")))
}
