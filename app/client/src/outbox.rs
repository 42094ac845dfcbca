//! Sends what has been played to the server, and takes in what other devices have sent.
//!
//! An item leaves the outbox only when the server has accepted it, or refused it as invalid.

use std::pin::pin;

use api::items::{Item, MOST_BODY_BYTES, MOST_ITEM_BYTES, MOST_ITEMS, Receipt};
use api::progress::{Mark, MarkedSync, sync_from};
use api::{ApiError, ErrorCode, Reply};
use futures_util::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};

use super::documents::{SETTING, key};
use super::profile::Profile;
use super::storage::{Entry, ObjectStore, Storage};
use super::{browser, release};

/// The number of the last change that this browser has taken from the server.
pub(super) const CURSOR: &str = "cursor";
/// The latest state of the server's log that this browser has heard of.
pub(super) const MARK: &str = "mark";
const SET_ASIDE_FORMAT: u32 = 1;
const REPLY_WAIT_MS: u32 = 45_000;
const RETRY_MS: (u32, u32) = (2_000, 60_000);

/// For a signed-in player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saving {
    #[default]
    Saving,
    Saved,
    /// The server cannot be reached, or cannot take more just now.
    Offline,
    /// The sign-in has ended.
    SignedOut,
    /// The account has no right to the coach.
    Forbidden,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetAside {
    pub format: u32,
    pub reason: String,
    /// As it was sent.
    pub item: String,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Syncing {
    /// Each tab keeps its own, so that each hears of every change.
    pub cursor: u64,
    pub mark: Option<Mark>,
    pub has_skipped: bool,
    is_running: bool,
    is_wanted: bool,
    failures: u32,
    /// A retry that finds this changed has been overtaken.
    runs: u32,
}

/// Where an item lives once it is part of the player's own log.
pub(super) fn entries_of(item: &Item) -> Vec<Entry> {
    match item {
        Item::Logged { event, record } => {
            let record =
                record.iter().map(|record| Entry::new(ObjectStore::Hands, &event.id, record));
            record.chain([Entry::new(ObjectStore::Events, &event.id, event)]).collect()
        }
        Item::Document(document) => {
            vec![Entry::new(ObjectStore::Documents, &key(&document.kind, &document.id), document)]
        }
    }
}

pub(super) fn queued(item: &Item) -> Entry {
    let key = match item {
        Item::Logged { event, .. } => format!("{:016}-{}", event.at, event.id),
        Item::Document(document) => {
            format!("{:016}-{}", document.changed_at, key(&document.kind, &document.id))
        }
    };
    Entry::new(ObjectStore::Outbox, &key, item)
}

impl Profile {
    /// Stores new items in one write with `entries`, and sends them if there is an account.
    pub(super) fn keep(self, items: &[Item], mut entries: Vec<Entry>) {
        let sent = if self.account.read_untracked().is_some() { items } else { &[] };
        entries.extend(items.iter().flat_map(entries_of).chain(sent.iter().map(queued)));
        self.store(entries);
        let is_made = |item: &Item| match item {
            Item::Logged { record, .. } => record.is_some(),
            Item::Document(document) => document.kind != SETTING,
        };
        if items.iter().any(is_made) {
            release::announce_something_to_keep();
        }
        if !sent.is_empty() {
            spawn_local(self.sync());
        }
    }

    /// Returns at once if it is already running, and then goes round again.
    pub(super) async fn sync(self) {
        self.syncing.write_value().is_wanted = true;
        if std::mem::replace(&mut self.syncing.write_value().is_running, true) {
            return;
        }
        while std::mem::take(&mut self.syncing.write_value().is_wanted) {
            let Some(account) = self.account.get_untracked() else { break };
            let storage = self.storage();
            self.syncing.write_value().runs += 1;
            if self.saving.get_untracked() == Saving::Saved {
                self.saving.set(Saving::Saving);
            }
            let synced = self.exchange_all(&account.id, &storage).await;
            if storage.is(&self.storage()) {
                self.conclude(synced);
            }
        }
        self.syncing.write_value().is_running = false;
    }

    fn conclude(self, synced: Reply<()>) {
        let synced = synced.map_err(|error| error.code);
        match synced {
            Ok(()) => self.learn_access(true),
            Err(ErrorCode::Forbidden) => self.learn_access(false),
            Err(_) => {}
        }
        let is_revoked =
            self.account.read_untracked().as_ref().is_some_and(|account| !account.can_access_coach);
        let saving = match synced {
            Ok(()) if self.syncing.get_value().is_wanted => Saving::Saving,
            Ok(()) => Saving::Saved,
            Err(ErrorCode::SignedOut | ErrorCode::OtherAccount) => Saving::SignedOut,
            // Losing the network changes nothing that the server has said.
            Err(_) if is_revoked => Saving::Forbidden,
            Err(_) if self.saving.get_untracked() == Saving::SignedOut => Saving::SignedOut,
            Err(_) => Saving::Offline,
        };
        if self.saving.get_untracked() != saving {
            self.saving.set(saving);
        }
        let Syncing { failures, runs, .. } = self.syncing.get_value();
        self.syncing.write_value().failures =
            if saving == Saving::Offline { failures + 1 } else { 0 };
        if saving == Saving::Offline {
            browser::after((RETRY_MS.0 << failures.min(5)).min(RETRY_MS.1), move || {
                if self.syncing.get_value().runs == runs {
                    spawn_local(self.sync());
                }
            });
        }
    }

    async fn exchange_all(self, account: &str, storage: &Storage) -> Reply<()> {
        let (mut last_sent, mut has_news, mut is_held) = (String::new(), false, false);
        let exchanged = async {
            loop {
                let waiting =
                    storage.page(ObjectStore::Outbox, &last_sent, MOST_ITEMS as u32 + 1).await;
                // With its outbox unreadable, the browser must not say that all is saved.
                let waiting = waiting
                    .inspect_err(|error| self.report_storage(error))
                    .map_err(|_| unreachable())?;
                let batch = &waiting[..batch_size(&waiting)];
                let marked = send(account, batch, self.syncing.get_value()).await?;
                let synced = &marked.synced;
                if !storage.is(&self.storage()) {
                    return Ok(());
                }
                // Before the new mark is stored, so that a tab closed in between hears of the rewind again.
                if synced.rewound {
                    let queued = self.queue_everything(storage).await;
                    queued.unwrap_or_else(|error| self.report_storage(&error));
                }
                is_held |= synced.receipts.contains(&Receipt::Later);
                has_news |= self.take_in(storage, batch, &marked).await;
                last_sent = batch.last().map_or(last_sent.clone(), |(key, _)| key.clone());
                if synced.rewound {
                    last_sent.clear();
                } else if batch.len() == waiting.len() && !synced.more {
                    return if is_held { Err(unreachable()) } else { Ok(()) };
                }
            }
        };
        let exchanged = exchanged.await;
        if has_news {
            self.read_progress(storage).await.unwrap_or_else(|error| self.report_storage(&error));
        }
        exchanged
    }

    /// Says whether the player's events are now other than this tab has folded.
    async fn take_in(
        self,
        storage: &Storage,
        sent: &[(String, String)],
        marked: &MarkedSync,
    ) -> bool {
        let MarkedSync { synced, mark } = marked;
        let (mut entries, mut has_news) = (Vec::new(), false);
        for ((key, item), receipt) in sent.iter().zip(&synced.receipts) {
            if let Receipt::Refused(reason) = receipt {
                self.notice.set(Some(format!(
                    "The server refused one saved item, so it was set aside: {reason}."
                )));
                let aside = SetAside {
                    format: SET_ASIDE_FORMAT,
                    reason: reason.clone(),
                    item: item.clone(),
                };
                entries.push(Entry::new(ObjectStore::SetAside, key, &aside));
                if let Ok(Item::Logged { event, .. }) = serde_json::from_str(item) {
                    entries.extend(
                        [ObjectStore::Events, ObjectStore::Hands]
                            .map(|store| Entry::removal(store, &event.id)),
                    );
                    has_news = true;
                }
            }
            entries.extend(
                (*receipt != Receipt::Later).then(|| Entry::removal(ObjectStore::Outbox, key)),
            );
        }
        let changes: Vec<Item> =
            synced.changes.iter().filter_map(|json| serde_json::from_str(json).ok()).collect();
        for item in &changes {
            match item {
                Item::Logged { event, .. } if !has_news => {
                    let stored = storage.get(ObjectStore::Events, &event.id).await.ok().flatten();
                    has_news = stored != serde_json::to_string(event).ok()
                        || !self.progress.read_untracked().has_applied(&event.id);
                }
                _ => {}
            }
        }
        if !storage.is(&self.storage()) {
            return false;
        }
        // What a later release wrote is asked for again after the next reload, which brings that release.
        self.syncing.write_value().cursor = synced.cursor;
        self.syncing.write_value().mark = *mark;
        entries.push(Entry::new(ObjectStore::State, MARK, mark));
        self.syncing.write_value().has_skipped |= changes.len() < synced.changes.len();
        if !self.syncing.get_value().has_skipped {
            entries.push(Entry::new(ObjectStore::State, CURSOR, &synced.cursor));
        }
        for item in changes {
            if !matches!(&item, Item::Document(document) if !self.is_later(document)) {
                entries.extend(entries_of(&item));
                if let Item::Document(document) = item {
                    self.take_up(document);
                }
            }
        }
        storage.put(entries).await.unwrap_or_else(|error| self.report_storage(&error));
        has_news
    }
}

fn unreachable() -> ApiError {
    ErrorCode::Unavailable.because("The server cannot be reached.")
}

/// Quoting an item can double it.
fn batch_size(waiting: &[(String, String)]) -> usize {
    let mut bytes = 0;
    let fits = |(_, item): &&(String, String)| {
        bytes += item.len().min(MOST_ITEM_BYTES + 1);
        2 * bytes < MOST_BODY_BYTES - MOST_ITEM_BYTES
    };
    waiting.iter().take(MOST_ITEMS).take_while(fits).count()
}

async fn send(account: &str, batch: &[(String, String)], place: Syncing) -> Reply<MarkedSync> {
    if !window().navigator().on_line() {
        return Err(unreachable());
    }
    // An item over the limit is cut just past it: enough to be refused, and not to block the rest.
    let items = batch
        .iter()
        .map(|(_, item)| item[..item.ceil_char_boundary(MOST_ITEM_BYTES + 1)].to_string());
    match select(
        pin!(sync_from(account.into(), items.collect(), place.cursor, place.mark)),
        TimeoutFuture::new(REPLY_WAIT_MS),
    )
    .await
    {
        Either::Left((synced, _)) => synced,
        Either::Right(_) => Err(unreachable()),
    }
}
