//! What this browser remembers of its player: settings, progress, hands and the game in play.

use std::collections::BTreeMap;
use std::fmt::Display;

use api::items::{Document, Item};
use api::viewer::{Account, SitePolicy};
use coach::cadence::Timing;
use coach::driver::{DealInputs, Game, Logged, Plan, Purpose, Session};
use coach::progress::{Calendar, Change, Event, Level, Progress};
use holdem::{Rng, RuleError};
use leptos::prelude::*;
use leptos::task::spawn_local;
use opponents::lineup::Wanted;

use super::browser;
use super::documents::SETTING;
use super::log_clock::LogClock;
use super::outbox::{Saving, Syncing};
use super::settings::Settings;
use super::storage::{Entry, ObjectStore, Storage, StorageError};

pub(super) const GAME: &str = "game";
pub(super) const SETTINGS: &str = "settings";
/// Changes with every write, so that a tab can tell when another has played.
pub(super) const REVISION: &str = "revision";

pub const GUEST_WARNING: &str = "Your progress is only in this browser. Safari clears it after seven days away, \
    and on an iPhone or iPad the installed app starts empty. An account or an export keeps it.";
/// A guest who stays at the table is told once, when there is enough to miss, unless a round's card will say so.
const HANDS_TO_WARN: u32 = 20;

#[derive(Clone, Copy)]
pub struct Profile {
    /// False on the server, and until storage has been read. It is false again for a moment when the
    /// player changes, so whatever else is read from storage should follow it.
    pub loaded: RwSignal<bool>,
    /// Whose storage is open. Absent for a guest.
    pub account: RwSignal<Option<Account>>,
    pub saving: RwSignal<Saving>,
    pub settings: RwSignal<Settings>,
    pub progress: RwSignal<Progress>,
    pub session: RwSignal<Option<Session>>,
    /// Whether a practice hand or a retry is being prepared.
    pub is_dealing: RwSignal<bool>,
    /// Something that has gone wrong without stopping play.
    pub notice: RwSignal<Option<String>>,
    /// True while the tab is hidden, and until it has caught up with the others.
    pub(super) is_away: RwSignal<bool>,
    pub(super) policy: RwSignal<SitePolicy>,
    /// By [`key`](super::documents::key).
    pub(super) documents: RwSignal<BTreeMap<String, Document>>,
    pub(super) syncing: StoredValue<Syncing>,
    /// The revision that this tab last read or wrote.
    pub(super) revision: StoredValue<Option<String>>,
    /// How many stored events this tab knows of.
    pub(super) events_known: StoredValue<usize>,
    pub(super) log_clock: StoredValue<LogClock>,
    pub(super) has_reported_storage: StoredValue<bool>,
}

impl Profile {
    pub fn provide() -> Self {
        let profile = Self {
            loaded: RwSignal::new(false),
            account: RwSignal::new(None),
            saving: RwSignal::default(),
            settings: RwSignal::default(),
            progress: RwSignal::default(),
            session: RwSignal::new(None),
            is_dealing: RwSignal::new(false),
            notice: RwSignal::new(None),
            is_away: RwSignal::new(false),
            policy: RwSignal::default(),
            documents: RwSignal::default(),
            syncing: StoredValue::default(),
            revision: StoredValue::new(None),
            events_known: StoredValue::new(0),
            log_clock: StoredValue::default(),
            has_reported_storage: StoredValue::new(false),
        };
        provide_context(profile);
        profile
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// The storage of whoever is playing now.
    pub fn storage(self) -> Storage {
        Storage::of(self.account.read_untracked().as_ref().map(|account| account.id.as_str()))
    }

    /// Now, for comparing with the times of events.
    pub fn log_time(self) -> u64 {
        let now = browser::now();
        now + self.log_clock.get_value().lead_at(now)
    }

    /// For saying which of the log's events were today.
    pub fn calendar(self) -> Calendar {
        let minutes_east = -js_sys::Date::new_0().get_timezone_offset() as i32;
        Calendar { now: self.log_time(), minutes_east }
    }

    /// The player's choice, or off without the right to the coach.
    pub fn timing(self) -> Timing {
        if self.has_coach() { self.settings.read().timing } else { Timing::Off }
    }

    pub fn choose_level(self, level: Level) {
        let event = Event::starting_level(level, browser::now());
        self.save_game(vec![Logged { event, record: None }]);
        let current = self.session.get_untracked();
        if level == Level::Beginner
            && current.as_ref().is_none_or(|session| *session.purpose() == Purpose::Game)
        {
            let dealt = self
                .or_report(browser::deal_inputs())
                .map(|inputs| Session::first_hand(current.as_ref(), inputs));
            if let Some(session) = dealt.and_then(|dealt| self.or_report(dealt)) {
                self.switch_to(session, 0);
            }
        }
    }

    /// Starts a game at the last table that was set up.
    pub fn new_game(self) {
        let plan =
            Some(self.settings.get_untracked().plan).filter(Plan::is_valid).unwrap_or_default();
        self.start(|inputs| Session::start_fresh(plan, inputs));
    }

    /// Against bots of these names and types.
    pub fn new_game_against(self, people: &[(&str, Wanted)]) {
        let kept = self.settings.get_untracked().plan;
        self.start(|inputs| {
            Session::start(Game::against(people, kept, &mut Rng::new(browser::now())), inputs)
        });
    }

    pub fn rematch(self) {
        let game = self.session.read_untracked().as_ref().map(|session| session.game().rematch());
        if let Some(game) = game {
            self.start(|inputs| Session::start(game, inputs));
        }
    }

    /// A game in play is ended properly first, so that its hand and its calls are kept.
    fn start(self, start: impl FnOnce(DealInputs) -> Result<Session, RuleError>) {
        if let Some(session) =
            self.or_report(browser::deal_inputs()).and_then(|inputs| self.or_report(start(inputs)))
        {
            self.switch_to(session, usize::MAX);
        }
    }

    /// `dropped` counts the sessions that end here: the current one, the one that it parked, and so on.
    pub(super) fn switch_to(self, session: Session, dropped: usize) {
        let replaced = self.session.write().replace(session);
        let ended = std::iter::successors(replaced, Session::parked).take(dropped);
        let logged = ended.filter_map(|old| old.abandon(&self.progress.read_untracked()).ok());
        self.save_game(logged.flatten().collect());
    }

    pub fn or_report<T>(self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.notice.set(Some(format!("That did not work: {error}.")))).ok()
    }

    /// Stores the game together with whatever it has just logged, so that neither can be counted
    /// without the other, and says what that changed.
    pub(super) fn save_game(self, logged: Vec<Logged>) -> Vec<Change> {
        let (mut items, mut changes) = (Vec::new(), Vec::new());
        for Logged { mut event, record } in logged {
            // Another tab may have finished the same hand.
            if self.progress.read_untracked().has_applied(&event.id) {
                continue;
            }
            event.at = self.log_clock.write_value().date(event.at, browser::now());
            let own = self.progress.write().apply(&event);
            let gates: Vec<Item> = own
                .iter()
                .filter_map(
                    |change| if let Change::GatePassed(gate) = change { Some(gate) } else { None },
                )
                .map(|gate| Item::Logged { event: Event::gate_passed(gate, &event), record: None })
                .collect();
            if record.is_some() {
                self.count_guest(&event.id);
                self.warn_guest();
            }
            items.push(Item::Logged { event, record: record.map(Box::new) });
            items.extend(gates);
            changes.extend(own);
        }
        *self.events_known.write_value() += items.len();
        let game = self
            .session
            .read_untracked()
            .as_ref()
            .map(|session| Entry::new(ObjectStore::State, GAME, session.saved()));
        let clock = (!items.is_empty())
            .then(|| Entry::new(ObjectStore::State, LogClock::KEY, &self.log_clock.get_value()));
        self.keep(&items, game.into_iter().chain(clock).collect());
        changes
    }

    /// Whether there is anything that this browser alone holds, and could clear.
    pub fn is_guest_with_progress(self) -> bool {
        let has_saved = || {
            self.documents
                .read()
                .values()
                .any(|document| document.kind != SETTING && document.body.is_some())
        };
        self.account.read().is_none() && (self.progress.read().hands() > 0 || has_saved())
    }

    fn warn_guest(self) {
        if self.account.read_untracked().is_none()
            && !(self.settings.read_untracked().rounds && untrack(|| self.has_coach()))
            && self.progress.read_untracked().hands() == HANDS_TO_WARN
        {
            self.notice.set(Some(GUEST_WARNING.into()));
        }
    }

    /// Writes at once, and tells the player if that fails.
    pub fn store(self, mut entries: Vec<Entry>) {
        let revision = format!("\"{}-{}\"", browser::now(), js_sys::Math::random());
        entries.push(Entry::text(ObjectStore::State, REVISION, revision.clone()));
        self.revision.set_value(Some(revision));
        let written = self.storage().put(entries);
        spawn_local(
            async move { written.await.unwrap_or_else(|error| self.report_storage(&error)) },
        );
    }

    /// Once is enough.
    pub fn report_storage(self, error: &StorageError) {
        if !std::mem::replace(&mut *self.has_reported_storage.write_value(), true) {
            self.notice.set(Some(format!(
                "Storage is not working: {error}. You can play on, but a reload may lose this game."
            )));
        }
    }
}
