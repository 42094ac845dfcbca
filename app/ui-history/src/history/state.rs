//! What the history page shows, and its errands.

use std::cell::RefCell;

use client::archive::{Archive, ArchiveError};
use client::{Profile, files};
use imports::Search;
use imports::money::counted;
use imports::worker::{Page, Request};
use leptos::prelude::*;

use crate::hand_link::minutes_ahead;
use crate::held_archive::HeldArchive;

pub const ROWS_SHOWN: usize = 30;

thread_local! {
    /// So that coming back from a hand finds the list as it was left.
    static LAST_PLACE: RefCell<Place> = RefCell::default();
    static ARCHIVE: HeldArchive = HeldArchive::default();
}

#[derive(Clone, Default, PartialEq)]
pub struct Place {
    pub search: Search,
    pub skip: usize,
}

#[derive(Clone, Copy)]
pub struct State {
    profile: Profile,
    pub place: RwSignal<Place>,
    /// Absent until the hands have been listed.
    pub page: RwSignal<Option<Page>>,
    /// The share done, while an export is being made.
    pub exported: RwSignal<Option<f32>>,
    pub problem: RwSignal<Option<String>>,
    is_searching: StoredValue<bool>,
}

impl State {
    pub fn new() -> Self {
        let state = Self {
            profile: Profile::get(),
            place: RwSignal::default(),
            page: RwSignal::default(),
            exported: RwSignal::default(),
            problem: RwSignal::default(),
            is_searching: StoredValue::new(false),
        };
        let bundled = state.profile.bundles_arrived();
        Effect::new(move || {
            if state.profile.loaded.get() {
                state.place.set(LAST_PLACE.with_borrow(Clone::clone));
                // Another device's hands may come at any time.
                bundled.track();
                untrack(|| state.load());
                on_cleanup(|| ARCHIVE.with(|held| held.replace(None)));
            }
        });
        state
    }

    fn load(self) {
        self.page.set(None);
        let archive = match Archive::open(self.profile) {
            Ok(archive) => archive,
            Err(error) => return self.fail(&error),
        };
        ARCHIVE.with(|held| held.replace(Some(archive)));
        self.errand(async move |archive| {
            archive.align(self.profile).await?;
            let unread = archive.list().await?;
            let warning = "Some stored hands could not be read. They are kept, but not listed.";
            self.problem.try_set((unread > 0).then(|| warning.into()));
            self.show_place(archive).await
        });
    }

    pub fn go(self, place: Place) {
        LAST_PLACE.set(place.clone());
        self.place.set(place);
        // A search under way goes on to the latest place by itself, so fast typing builds no queue.
        if self.page.read_untracked().is_some() && !self.is_searching.get_value() {
            self.is_searching.set_value(true);
            self.errand(async move |archive| {
                let shown = self.show_place(archive).await;
                self.is_searching.try_set_value(false);
                shown
            });
        }
    }

    async fn show_place(self, archive: &Archive) -> Result<(), ArchiveError> {
        while let Some(place) = self.place.try_get_untracked() {
            let search = Search { minutes_ahead: minutes_ahead(), ..place.search.clone() };
            let request = Request::Search { search, skip: place.skip, take: ROWS_SHOWN };
            let page: Page = archive.worker.call(&request).await?;
            if page.rows.is_empty() && place.skip > 0 {
                self.place.try_update(|place| place.skip = 0);
            } else if self.place.try_get_untracked() == Some(place) {
                self.page.try_set(Some(page));
                break;
            }
        }
        Ok(())
    }

    pub fn export(self) {
        if self.exported.get_untracked().is_some() {
            return;
        }
        self.exported.set(Some(0.0));
        let search = Search { minutes_ahead: minutes_ahead(), ..self.place.get_untracked().search };
        self.errand(async move |archive| {
            let exported =
                archive.export(search, &|share| _ = self.exported.try_set(Some(share))).await;
            self.exported.try_set(None);
            let (text, unread) = exported?;
            self.profile.or_report(files::download("cardcaddy-hands.phhs", &text));
            if unread > 0 {
                let hands = counted(unread as u32, "hand");
                self.problem
                    .try_set(Some(format!("The export lacks {hands} that could not be read.")));
            }
            Ok(())
        });
    }

    pub fn forget_imported(self) {
        self.errand(async move |archive| {
            archive.forget_imported().await?;
            if untrack(|| self.profile.imports_follow()) {
                self.profile.let_imports_follow(false);
            }
            if !self.page.is_disposed() {
                self.load();
            }
            Ok(())
        });
    }

    fn errand(self, work: impl AsyncFnOnce(&Archive) -> Result<(), ArchiveError> + 'static) {
        ARCHIVE.with(|held| held.errand(work, move |error| self.fail(&error)));
    }

    fn fail(self, error: &ArchiveError) {
        self.problem.try_set(Some(format!("That did not work: {error}.")));
    }
}
