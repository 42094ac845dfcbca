//! Imported hands that follow the account. They travel as documents, and are unpacked where they are wanted.

use std::cell::Cell;

use futures_util::future::try_join_all;
use imports::Rows;
use imports::bundle::{ACCOUNT_QUOTA, Bundle, HANDS_PER_BUNDLE};
use imports::worker::{Batch, Request};
use leptos::prelude::*;

use crate::archive::{Archive, ArchiveError};
use crate::storage::{Entry, ObjectStore};
use crate::{Profile, browser};

const BUNDLE: &str = "imported-hands";
const CHOICE: (&str, &str) = ("import-choice", "follow");

thread_local! {
    /// Two pages that made bundles at once would pack the same hands.
    static IS_BUNDLING: Cell<bool> = const { Cell::new(false) };
    static HANDS_PACKED_HERE: Cell<usize> = const { Cell::new(0) };
}

/// Its rows are stored under this once a bundle is unpacked, so that it is unpacked once.
fn rows_key(bundle_id: &str) -> String {
    format!("{BUNDLE}-{bundle_id}")
}

fn hands_in(bundles: &[(String, Bundle)]) -> usize {
    bundles.iter().map(|(_, bundle)| bundle.hands).fold(0, usize::saturating_add)
}

impl Profile {
    pub fn imports_follow(self) -> bool {
        self.document(CHOICE.0, CHOICE.1).unwrap_or(false)
    }

    /// Turning it off takes the hands out of the account. Each browser keeps those that it has.
    pub fn let_imports_follow(self, follows: bool) {
        _ = self.save_document(CHOICE.0, CHOICE.1, &follows);
        if !follows {
            untrack(|| self.documents::<Bundle>(BUNDLE))
                .iter()
                .for_each(|(id, _)| self.delete_document(BUNDLE, id));
        }
    }

    /// Changes when bundles come from elsewhere, and not as this page makes them.
    pub fn bundles_arrived(self) -> Memo<usize> {
        Memo::new(move |_| self.bundled_hands().wrapping_sub(HANDS_PACKED_HERE.get()))
    }

    /// How many imported hands the account holds.
    pub fn bundled_hands(self) -> usize {
        hands_in(&self.documents(BUNDLE))
    }
}

impl Archive {
    /// Takes in the account's hands, and then adds this browser's to them if the player has chosen that.
    pub async fn align(&self, profile: Profile) -> Result<(), ArchiveError> {
        let (bundles, mut fresh) = (untrack(|| profile.documents::<Bundle>(BUNDLE)), Vec::new());
        for (id, bundle) in &bundles {
            if self.storage.get(ObjectStore::Summaries, &rows_key(id)).await?.is_none() {
                fresh.push((id, bundle.clone()));
            }
        }
        let bundled = hands_in(&bundles);
        let room = if untrack(|| profile.imports_follow()) {
            ACCOUNT_QUOTA.saturating_sub(bundled)
        } else {
            0
        };
        let stored = self.storage.count(ObjectStore::Imported).await?;
        if fresh.is_empty() && (room == 0 || stored <= bundled) {
            return Ok(());
        }
        self.list().await?;
        for (id, bundle) in fresh {
            let batch: Option<Batch> =
                self.worker.call(&Request::Unpack { bundle, now: browser::now() }).await?;
            if let Some(Batch { records, rows: Some(rows), .. }) = batch {
                let records = records
                    .into_iter()
                    .map(|it| Entry::text(ObjectStore::Imported, &it.key, it.json));
                let rows = Entry::text(ObjectStore::Summaries, &rows_key(id), rows.json);
                self.keep(&records.chain([rows]).collect::<Vec<_>>()).await?;
            }
        }
        if room > 0 && !IS_BUNDLING.replace(true) {
            let bundled = async {
                let lines: Vec<String> =
                    bundles.iter().flat_map(|(_, bundle)| serde_json::to_string(bundle)).collect();
                let ids: Vec<String> = self.send(&Request::Unbundled, &lines).await?;
                for ids in ids[..room.min(ids.len())].chunks(HANDS_PER_BUNDLE) {
                    self.bundle(profile, ids).await?;
                }
                Ok(())
            };
            let bundled = bundled.await;
            IS_BUNDLING.set(false);
            return bundled;
        }
        Ok(())
    }

    async fn bundle(&self, profile: Profile, ids: &[String]) -> Result<(), ArchiveError> {
        let records =
            try_join_all(ids.iter().map(|id| self.storage.get(ObjectStore::Imported, id))).await?;
        let records: Vec<String> = records.into_iter().flatten().collect();
        let bundle: Option<Bundle> = self.send(&Request::Pack, &records).await?;
        // The player may have changed their mind, or signed out, meanwhile.
        let is_wanted = self.storage.is(&profile.storage()) && untrack(|| profile.imports_follow());
        if let Some(bundle) = bundle.filter(|bundle| is_wanted && bundle.hands > 0) {
            let id = format!("{}-{}", browser::now(), ids[0]);
            if profile.or_report(profile.save_document(BUNDLE, &id, &bundle)).is_some() {
                HANDS_PACKED_HERE.set(HANDS_PACKED_HERE.get() + bundle.hands);
                self.keep(&[Entry::new(
                    ObjectStore::Summaries,
                    &rows_key(&id),
                    &Rows::new(Vec::new()),
                )])
                .await?;
            }
        }
        Ok(())
    }
}
