//! What this browser remembers of its player: settings, progress, hands and the game in play.

use std::fmt::Display;

use coach::driver::{Logged, Occasion, Plan, Purpose, SavedSession, Session};
use coach::progress::{Change, EVENT_FORMAT, Event, Level, Progress};
use holdem::RuleError;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::browser;
use super::settings::Settings;
use super::storage::{self, Entry, Shelf, StorageError};

const GAME: &str = "game";
const SETTINGS: &str = "settings";
/// Changes with every write, so that a tab can tell when another has played.
const REVISION: &str = "revision";

#[derive(Clone, Copy)]
pub struct Profile {
    /// False on the server, and until storage has been read.
    pub loaded: RwSignal<bool>,
    pub settings: RwSignal<Settings>,
    pub progress: RwSignal<Progress>,
    pub session: RwSignal<Option<Session>>,
    /// Whether a practice hand or a retry is being prepared.
    pub is_dealing: RwSignal<bool>,
    /// Something that has gone wrong without stopping play.
    pub notice: RwSignal<Option<String>>,
    /// The revision that this tab last read or wrote.
    revision: StoredValue<Option<String>>,
    /// Whatever failed to be written, to go with the next write.
    unsaved: StoredValue<Vec<Logged>>,
    has_reported_storage: StoredValue<bool>,
}

impl Profile {
    pub fn provide() -> Self {
        let profile = Self {
            loaded: RwSignal::new(false),
            settings: RwSignal::default(),
            progress: RwSignal::default(),
            session: RwSignal::new(None),
            is_dealing: RwSignal::new(false),
            notice: RwSignal::new(None),
            revision: StoredValue::new(None),
            unsaved: StoredValue::default(),
            has_reported_storage: StoredValue::new(false),
        };
        provide_context(profile);
        Effect::new(move || {
            spawn_local(async move {
                let read = async { storage::open().await.and(profile.read().await) };
                read.await.unwrap_or_else(|error| profile.report_storage(&error));
                profile.loaded.set(true);
            });
        });
        profile
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Takes up whatever another tab has stored since this one last looked.
    pub(super) async fn catch_up(self) {
        if storage::get(Shelf::State, REVISION)
            .await
            .is_ok_and(|stored| stored != self.revision.get_value())
        {
            self.read().await.unwrap_or_else(|error| self.report_storage(&error));
        }
    }

    async fn read(self) -> Result<(), StorageError> {
        self.revision.set_value(storage::get(Shelf::State, REVISION).await?);
        let settings = storage::get(Shelf::State, SETTINGS).await?;
        self.settings
            .set(settings.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default());

        let stored = storage::all(Shelf::Events).await?;
        let parse = |json: &String| {
            serde_json::from_str(json).ok().filter(|event: &Event| event.format <= EVENT_FORMAT)
        };
        let events: Vec<Event> = stored.iter().filter_map(parse).collect();
        if events.len() < stored.len() {
            let unread = stored.len() - events.len();
            self.notice.set(Some(format!(
                "{unread} of your saved results could not be read. They are kept, but not counted."
            )));
        }
        self.progress.set(Progress::from_events(events));

        if let Some(json) = storage::get(Shelf::State, GAME).await? {
            let session = serde_json::from_str::<SavedSession>(&json)
                .ok()
                .and_then(|saved| Session::resume(saved).ok());
            if session.is_none() {
                self.notice.set(Some("Your game in play could not be read, so it was set aside. Your progress is safe.".into()));
                self.store(vec![Entry::new(
                    Shelf::State,
                    &format!("unread-game-{}", json.len()),
                    &json,
                )]);
            }
            self.session.set(session);
        }
        Ok(())
    }

    pub fn choose_level(self, level: Level) {
        let event = Event::starting_level(level, browser::now());
        self.change_settings(|settings| settings.guided = level == Level::Beginner);
        self.progress.write().apply(&event);
        self.store(vec![Entry::new(Shelf::Events, &event.id, &event)]);
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        self.settings.update(change);
        self.store(vec![Entry::new(Shelf::State, SETTINGS, &self.settings.get_untracked())]);
    }

    /// Starts a game at the last table that was set up.
    pub fn new_game(self) {
        let plan =
            Some(self.settings.get_untracked().plan).filter(Plan::is_valid).unwrap_or_default();
        self.start(|occasion| Session::start_fresh(plan, occasion));
    }

    pub fn rematch(self) {
        let game = self.session.read_untracked().as_ref().map(|session| session.game().rematch());
        if let Some(game) = game {
            self.start(|occasion| Session::start(game, occasion));
        }
    }

    /// A game in play is ended properly first, so that its hand and its calls are kept.
    fn start(self, start: impl FnOnce(Occasion) -> Result<Session, RuleError>) {
        if let Some(session) =
            self.or_report(browser::occasion()).and_then(|occasion| self.or_report(start(occasion)))
        {
            let replaced =
                std::iter::successors(self.session.write().replace(session), Session::parked);
            let mut games = replaced.filter(|old| *old.purpose() == Purpose::Game);
            let ended =
                games.next().and_then(|mut old| old.leave(&self.progress.read_untracked()).ok());
            self.save_game(ended.unwrap_or_default());
        }
    }

    pub(super) fn or_report<T>(self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.notice.set(Some(format!("That did not work: {error}.")))).ok()
    }

    /// Stores the game together with whatever it has just logged, so that neither can be counted
    /// without the other, and says what that changed.
    pub(super) fn save_game(self, logged: Vec<Logged>) -> Vec<Change> {
        let mut unsaved = std::mem::take(&mut *self.unsaved.write_value());
        let mut changes = Vec::new();
        for logged in logged {
            for change in self.progress.write().apply(&logged.event) {
                if let Change::GatePassed(gate) = change {
                    unsaved.push(Logged {
                        event: Event::gate_passed(gate, &logged.event),
                        record: None,
                    });
                }
                changes.push(change);
            }
            unsaved.push(logged);
        }
        let game = self
            .session
            .read_untracked()
            .as_ref()
            .map(|session| Entry::new(Shelf::State, GAME, session.saved()));
        let mut entries = Vec::from_iter(game);
        for Logged { event, record } in &unsaved {
            entries.push(Entry::new(Shelf::Events, &event.id, event));
            entries.extend(record.iter().map(|record| Entry::new(Shelf::Hands, &event.id, record)));
        }
        self.store_or(entries, move || self.unsaved.write_value().extend(unsaved));
        changes
    }

    fn store(self, entries: Vec<Entry>) {
        self.store_or(entries, || {});
    }

    fn store_or(self, mut entries: Vec<Entry>, on_failure: impl FnOnce() + 'static) {
        let revision = format!("{}-{}", browser::now(), js_sys::Math::random());
        entries.push(Entry::new(Shelf::State, REVISION, &revision));
        let written = storage::put(entries);
        spawn_local(async move {
            match written.await {
                Ok(()) => self.revision.set_value(serde_json::to_string(&revision).ok()),
                Err(error) => {
                    on_failure();
                    self.report_storage(&error);
                }
            }
        });
    }

    /// Once is enough.
    fn report_storage(self, error: &StorageError) {
        if !std::mem::replace(&mut *self.has_reported_storage.write_value(), true) {
            self.notice.set(Some(format!(
                "Storage is not working: {error}. You can play on, but a reload may lose this game."
            )));
        }
    }
}
