//! The app's side of `public/early-input.js` and `public/release.js`.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::profile::Profile;
use super::storage::ObjectStore;

/// Says that the page can now act on taps.
pub(super) fn announce_ready() {
    announce("cardcaddy-ready");
}

/// The page then asks the browser not to clear its storage.
pub(super) fn announce_something_to_keep() {
    announce("cardcaddy-something-to-keep");
}

fn announce(name: &str) {
    _ = web_sys::Event::new(name).and_then(|event| window().dispatch_event(&event));
}

impl Profile {
    /// Whether the server has a newer release, and a reload would reach it and lose nothing.
    pub fn is_outdated(self) -> bool {
        let is_marked = |page: web_sys::Element| page.has_attribute("data-outdated");
        document().document_element().is_some_and(is_marked)
            && window().navigator().on_line()
            && !self.has_reported_storage.get_value()
    }

    /// Loads the address afresh, once all that is being written has been.
    pub fn reload(self, path: &str, query: &str, fragment: &str) {
        let mark = if query.is_empty() { "" } else { "?" };
        let (path, address) = (path.to_string(), format!("{path}{mark}{query}{fragment}"));
        spawn_local(async move {
            // Every write holds this object store, so a read of it waits for them.
            _ = self.storage().count(ObjectStore::State).await;
            let location = window().location();
            _ = if location.pathname() == Ok(path) {
                location.reload()
            } else {
                location.assign(&address)
            };
        });
    }
}
