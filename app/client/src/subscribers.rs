//! Leptos keeps a signal's subscribers even after they are gone. Over a long game they would take memory
//! without end, and slow every change.

use leptos::prelude::*;
use leptos::reactive::graph::Source;

use super::Profile;

/// Those who still exist run again, and so subscribe again. This cannot be done for a memo, so nothing that
/// comes and goes with each hand should read one that outlasts it.
pub fn prune<T: Send + Sync + 'static>(signal: RwSignal<T>) {
    signal.notify();
    signal.clear_subscribers();
}

impl Profile {
    pub(super) fn prune_subscribers(self) {
        prune(self.account);
        prune(self.policy);
        prune(self.progress);
        prune(self.saving);
        prune(self.session);
        prune(self.settings);
    }
}
