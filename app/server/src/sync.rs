//! Takes a device's uploads, and tells it what it has missed.

use std::collections::HashSet;

use api::internal;
use api::items::{DOCUMENT_FORMAT, Document, Item, MOST_ITEM_BYTES, MOST_ITEMS, Receipt};
use api::progress::Synced;
use api::viewer::Account;
use api::{ErrorCode, Reply};
use coach::audit::{Flaw, audit, is_id};
use coach::driver::Logged;
use coach::progress::EVENT_FORMAT;
use holdem::record::RECORD_FORMAT;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::{App, now};

impl App {
    pub async fn sync(&self, account: &Account, sent: Vec<String>, after: u64) -> Reply<Synced> {
        if sent.len() > MOST_ITEMS {
            return Err(ErrorCode::TooLarge
                .because(format!("Send {MOST_ITEMS} items at most in one request.")));
        }
        // One at a time, so that a long batch does not keep other players' hands waiting.
        let mut checked = Vec::new();
        for text in sent {
            checked.push(self.compute(move || check(&text)).await?);
        }
        let sound: Vec<&Item> = checked.iter().flatten().collect();
        let (mut stored, mut previous_seq, mut page) = (Vec::new(), None, None);
        if !sound.is_empty() {
            let appended = self.store.append(&account.id, &sound, &self.rules, now()).await?;
            metrics::counter!("cardcaddy_hands_saved_total").increment(appended.new_hands);
            (stored, previous_seq) = (appended.receipts, Some(appended.previous_seq));
            // A device that was up to date has missed only what its own upload added.
            page = appended.changes.filter(|_| after == appended.previous_seq);
        }
        let mut stored = stored.into_iter();
        let receipts: Vec<Receipt> = checked
            .iter()
            .filter_map(|item| item.as_ref().err().cloned().or_else(|| stored.next()))
            .collect();
        for receipt in &receipts {
            if let Receipt::Refused(reason) = receipt {
                tracing::warn!(user = account.id, reason = ?reason.chars().take(200).collect::<String>(), "item refused");
                metrics::counter!("cardcaddy_items_refused_total").increment(1);
            }
        }

        let page = match page {
            Some(page) => page,
            None => self.store.changes_after(&account.id, after).await?,
        };
        let rewound = after > previous_seq.unwrap_or(page.last_seq);
        let cursor = if rewound { 0 } else { page.cursor };
        let changes = without_records_of(&sound, page.items)?;
        Ok(Synced { receipts, changes, cursor, more: cursor < page.last_seq, rewound })
    }
}

fn without_records_of(sent: &[&Item], changes: Vec<Item>) -> Reply<Vec<String>> {
    let ids: HashSet<&str> = sent
        .iter()
        .filter_map(|item| {
            if let Item::Logged { event, .. } = item { Some(event.id.as_str()) } else { None }
        })
        .collect();
    let encode = |mut item: Item| {
        if let Item::Logged { event, record } = &mut item {
            record.take_if(|_| ids.contains(event.id.as_str()));
        }
        serde_json::to_string(&item).map_err(internal)
    };
    changes.into_iter().map(encode).collect()
}

fn refused(reason: impl ToString) -> Receipt {
    Receipt::Refused(reason.to_string())
}

fn check(text: &str) -> Result<Item, Receipt> {
    if text.len() > MOST_ITEM_BYTES {
        return Err(refused(format!("it is over {} KB", MOST_ITEM_BYTES / 1000)));
    }
    let unread = |error| refused(format!("it cannot be read: {error}"));
    let value: Value = serde_json::from_str(text).map_err(unread)?;
    let formats = [
        ("/logged/event/format", EVENT_FORMAT),
        ("/logged/record/format", RECORD_FORMAT),
        ("/document/format", DOCUMENT_FORMAT),
    ];
    if formats
        .iter()
        .any(|&(at, known)| value.pointer(at).and_then(Value::as_u64) > Some(known.into()))
    {
        return Err(Receipt::Later);
    }
    match serde_json::from_value(value).map_err(unread)? {
        Item::Logged { event, record } => {
            let logged =
                audit(Logged { event, record: record.map(|record| *record) }).map_err(refused)?;
            Ok(Item::Logged { event: logged.event, record: logged.record.map(Box::new) })
        }
        Item::Document(document) => check_document(&document).map(|()| Item::Document(document)),
    }
}

fn check_document(Document { kind, id, changed_at, body, .. }: &Document) -> Result<(), Receipt> {
    if !is_id(kind) || !is_id(id) {
        return Err(refused(Flaw::Id));
    }
    i64::try_from(*changed_at).map_err(|_| refused(Flaw::Time))?;
    let parsed = body.as_deref().map(serde_json::from_str::<IgnoredAny>).transpose();
    parsed.map(drop).map_err(|error| refused(format!("its body is not JSON: {error}")))
}
