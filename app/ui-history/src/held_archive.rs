//! The archive that a page keeps open, with its worker.

use std::cell::RefCell;

use client::archive::{Archive, ArchiveError};
use leptos::task::spawn_local;

/// It belongs in a `thread_local!`, and not in a page's state, which the server makes too and may drop on another thread.
#[derive(Default)]
pub struct HeldArchive(RefCell<Option<Archive>>);

impl HeldArchive {
    /// Stops whatever the last was doing.
    pub fn replace(&self, archive: Option<Archive>) {
        self.0.replace(archive).iter().for_each(|old| old.worker.stop());
    }

    /// Starts `work`, if an archive is held. Being stopped is no failure.
    pub fn errand(
        &self,
        work: impl AsyncFnOnce(&Archive) -> Result<(), ArchiveError> + 'static,
        on_failure: impl FnOnce(ArchiveError) + 'static,
    ) {
        if let Some(archive) = self.0.borrow().clone() {
            spawn_local(async move {
                match work(&archive).await {
                    Err(error) if !error.is_cancellation() => on_failure(error),
                    _ => {}
                }
            });
        }
    }
}
