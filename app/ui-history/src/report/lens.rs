//! Keeps the report's ledger open in a worker, and has it analysed as the filter changes.

use client::Profile;
use client::archive::{Archive, ArchiveError, LEAK_LEDGER};
use client::storage::ObjectStore;
use imports::Subject;
use imports::analysis::{Analysis, Filter};
use imports::worker::Request;
use js_sys::Uint8Array;
use leptos::prelude::*;

use crate::held_archive::HeldArchive;

thread_local! {
    static ARCHIVE: HeldArchive = HeldArchive::default();
}

pub enum Seen {
    Loading,
    Analysis(Box<Analysis>),
    /// The report is an earlier release's, or there was no room for its ledger.
    NoLedger,
}

#[derive(Clone, Copy)]
pub struct Lens {
    pub profile: Profile,
    pub subject: StoredValue<Subject>,
    pub filter: RwSignal<Filter>,
    pub seen: RwSignal<Seen>,
}

impl Lens {
    pub fn open(subject: Subject) -> Self {
        let lens = Self {
            profile: Profile::get(),
            subject: StoredValue::new(subject),
            filter: RwSignal::default(),
            seen: RwSignal::new(Seen::Loading),
        };
        let archive = lens.profile.or_report(Archive::open(lens.profile));
        ARCHIVE.with(|held| held.replace(archive));
        on_cleanup(|| ARCHIVE.with(|held| held.replace(None)));
        lens.errand(async move |archive| {
            let stored =
                archive.storage.get(ObjectStore::State, LEAK_LEDGER).await?.unwrap_or_default();
            let packed = Uint8Array::from(stored.trim_matches('"').as_bytes());
            if archive.worker.call_with(&Request::OpenLedger, packed).await? {
                return lens.analyse(archive).await;
            }
            lens.seen.try_set(Seen::NoLedger);
            Ok(())
        });
        lens
    }

    pub fn change(self, change: impl FnOnce(&mut Filter)) {
        self.filter.update(change);
        self.errand(async move |archive| self.analyse(archive).await);
    }

    async fn analyse(self, archive: &Archive) -> Result<(), ArchiveError> {
        let Some(filter) = self.filter.try_get_untracked() else { return Ok(()) };
        let analysis = archive.worker.call(&Request::Analyse(filter.clone())).await?;
        if self.filter.try_get_untracked() == Some(filter) {
            self.seen.set(Seen::Analysis(analysis));
        }
        Ok(())
    }

    fn errand(self, work: impl AsyncFnOnce(&Archive) -> Result<(), ArchiveError> + 'static) {
        let fail = move |error| {
            self.profile.notice.set(Some(format!("The report could not be opened: {error}.")))
        };
        ARCHIVE.with(|held| held.errand(work, fail));
    }
}
