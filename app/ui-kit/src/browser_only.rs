use leptos::prelude::*;

/// Leaves a view's code out of the server, which renders no player's data and opens no dialog.
///
/// Most of a page's code is for what appears only once storage has been read, and compiling that for both
/// sides would cost minutes and megabytes. Call this only where the server's render never arrives, or the
/// page will not hydrate.
pub fn browser_only<V: IntoView + 'static>(draw: impl FnOnce() -> V) -> AnyView {
    if cfg!(target_family = "wasm") { draw().into_any() } else { ().into_any() }
}
