//! Keeps the report's ledger open in a worker, and has it analysed as the filter changes.

use std::cell::RefCell;

use client::Profile;
use client::archive::{Archive, ArchiveError, LEAK_LEDGER};
use client::storage::ObjectStore;
use imports::Subject;
use imports::analysis::{Analysis, Filter};
use imports::worker::Request;
use js_sys::Uint8Array;
use leptos::prelude::*;
use leptos::task::spawn_local;

thread_local! {
    /// Not in the state, which the server makes too and may drop on another thread.
    static ARCHIVE: RefCell<Option<Archive>> = const { RefCell::new(None) };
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
        ARCHIVE.replace(archive).iter().for_each(|old| old.worker.stop());
        on_cleanup(|| ARCHIVE.take().iter().for_each(|old| old.worker.stop()));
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
        if let Some(archive) = ARCHIVE.with_borrow(Clone::clone) {
            spawn_local(async move {
                if let Some(error) =
                    work(&archive).await.err().filter(|error| !error.is_cancellation())
                {
                    self.profile
                        .notice
                        .set(Some(format!("The report could not be opened: {error}.")));
                }
            });
        }
    }
}
