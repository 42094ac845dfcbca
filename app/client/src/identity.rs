//! Who is playing in this browser, and what they may do.
//!
//! The account is remembered in `localStorage`, so that its storage opens at once and with no network.
//! That is only a convenience: the server goes by its cookie.

use api::viewer::{Account, SitePolicy, count_guest, viewer};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::outbox::{CURSOR, MARK, Saving};
use super::profile::Profile;
use super::release;
use super::storage::{Entry, ObjectStore, Storage};

const ACCOUNT: &str = "cardcaddy-account-1";
/// In the guest's storage: the id that this browser is counted under.
pub(super) const GUEST: &str = "guest";

fn remembered() -> Option<Account> {
    serde_json::from_str(&window().local_storage().ok()??.get_item(ACCOUNT).ok()??).ok()
}

fn remember(account: Option<&Account>) {
    if let Ok(Some(storage)) = window().local_storage() {
        _ = match account.and_then(|account| serde_json::to_string(account).ok()) {
            Some(json) => storage.set_item(ACCOUNT, &json),
            None => storage.remove_item(ACCOUNT),
        };
    }
}

fn site_policy() -> Option<SitePolicy> {
    serde_json::from_str(
        &document().get_element_by_id(SitePolicy::ELEMENT)?.get_attribute("content")?,
    )
    .ok()
}

impl Profile {
    /// Opens the player's storage, and keeps it in step with other tabs and the server. Call it once
    /// the page is hydrated.
    pub fn wake(self) {
        self.policy.set(site_policy().unwrap_or_default());
        spawn_local(async move {
            self.open(remembered(), None).await;
            release::announce_ready();
            self.ask_server().await;
        });
        window_event_listener(leptos::ev::storage, move |event| {
            if event.key().is_none_or(|key| key == ACCOUNT) {
                spawn_local(self.adopt(remembered()));
            }
        });
        window_event_listener_untyped("online", move |_| spawn_local(self.ask_server()));
        for name in ["focus", "visibilitychange"] {
            window_event_listener_untyped(name, move |_| spawn_local(self.follow_visibility()));
        }
        self.is_away.set(document().hidden());
    }

    async fn follow_visibility(self) {
        if document().hidden() {
            return self.is_away.set(true);
        }
        self.catch_up().await;
        if self.is_away.get_untracked() {
            self.is_away.set(document().hidden());
        }
        self.sync().await;
    }

    pub fn has_coach(self) -> bool {
        match (&*self.account.read(), self.saving.get()) {
            (None, _) | (_, Saving::SignedOut) => !self.policy.read().coach_needs_account,
            (Some(account), _) => account.can_access_coach,
        }
    }

    /// Every save is an answer on whether the account may use the coach.
    pub(super) fn learn_access(self, can_access_coach: bool) {
        let account = self
            .account
            .get_untracked()
            .filter(|account| account.can_access_coach != can_access_coach);
        if let Some(account) = account.map(|account| Account { can_access_coach, ..account }) {
            remember(Some(&account));
            self.account.set(Some(account));
        }
    }

    pub fn has_model(self) -> bool {
        self.policy.read().has_model && self.has_coach()
    }

    /// Finds out who the server takes this browser for, and syncs.
    pub async fn ask_server(self) {
        let asked_as = self.storage();
        let answer = if window().navigator().on_line() { viewer().await.ok() } else { None };
        match answer {
            _ if !asked_as.is(&self.storage()) => {}
            Some(Some(account)) => self.enter(Some(account)).await,
            Some(None) => self.saving.set(Saving::SignedOut),
            None => self.sync().await,
        }
    }

    /// Plays as `account` from now on, in every tab.
    pub async fn enter(self, account: Option<Account>) {
        remember(account.as_ref());
        self.adopt(account).await;
    }

    /// For a new account, which takes over all that the guest has.
    pub async fn enter_with_guest(self, account: Account) {
        remember(Some(&account));
        self.open(Some(account), Some(Storage::of(None))).await;
    }

    /// For a new account, which gets a copy of all that this browser holds of the one that was open.
    pub async fn enter_with_copy(self, account: Account) {
        remember(Some(&account));
        self.open(Some(account), Some(self.storage())).await;
    }

    async fn adopt(self, account: Option<Account>) {
        if self.storage().is(&Storage::of(account.as_ref().map(|account| account.id.as_str()))) {
            self.account.set(account);
            if matches!(self.saving.get_untracked(), Saving::SignedOut | Saving::Forbidden) {
                self.saving.set(Saving::Saving);
            }
        } else {
            self.open(account, None).await;
        }
        if self.account.read_untracked().as_ref().is_some_and(|account| !account.can_access_coach) {
            self.saving.set(Saving::Forbidden);
        } else {
            self.sync().await;
        }
    }

    async fn open(self, account: Option<Account>, inherited: Option<Storage>) {
        let id = account.as_ref().map(|account| account.id.clone());
        let may_sync = account.as_ref().is_some_and(|account| account.can_access_coach);
        self.loaded.set(false);
        self.session.set(None);
        self.account.set(account);
        self.saving.set(Saving::Saving);
        self.syncing.update_value(|syncing| (syncing.cursor, syncing.mark) = (0, None));
        let (storage, opened) = Storage::open(id.as_deref()).await;
        let stored = async |key| storage.get(ObjectStore::State, key).await.ok().flatten();
        let cursor = stored(CURSOR).await.and_then(|text| text.parse().ok());
        let mark = stored(MARK).await.and_then(|json| serde_json::from_str(&json).ok());
        opened.and(self.read(&storage).await).unwrap_or_else(|error| self.report_storage(&error));
        if !storage.is(&self.storage()) {
            return;
        }
        self.syncing
            .update_value(|syncing| (syncing.cursor, syncing.mark) = (cursor.unwrap_or(0), mark));
        if let Some(inherited) = inherited {
            self.take_over(&inherited).await.unwrap_or_else(|error| self.report_storage(&error));
        }
        // A new device must not ask for a starting level that the account already has.
        if may_sync && cursor.is_none() {
            self.sync().await;
        }
        if storage.is(&self.storage()) {
            self.loaded.set(true);
        }
    }

    /// Tells the server, once, that a guest has played here. `hand` is a random id, and serves as theirs.
    pub(super) fn count_guest(self, hand: &str) {
        if self.account.read_untracked().is_some() || !window().navigator().on_line() {
            return;
        }
        let (storage, id) = (self.storage(), hand.to_string());
        spawn_local(async move {
            if matches!(storage.get(ObjectStore::State, GUEST).await, Ok(None)) {
                _ = storage.put(vec![Entry::new(ObjectStore::State, GUEST, &id)]).await;
                if count_guest(id).await.is_err() {
                    _ = storage.put(vec![Entry::removal(ObjectStore::State, GUEST)]).await;
                }
            }
        });
    }

    /// The id that this browser was counted under.
    pub async fn guest_id(self) -> Option<String> {
        serde_json::from_str(&Storage::of(None).get(ObjectStore::State, GUEST).await.ok()??).ok()
    }
}
