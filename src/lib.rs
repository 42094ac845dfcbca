//! Cardcaddy's web app and command line. The games and the coach are in `crates/`.

// Leptos views are deeply nested types.
#![recursion_limit = "256"]

pub mod api;
#[cfg(feature = "ssr")]
pub mod cli;
pub mod client;
pub mod jobs;
#[cfg(feature = "ssr")]
pub mod server;
pub mod ui;

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    console_error_panic_hook::set_once();
    leptos::mount::hydrate_lazy(ui::App);
}

/// Called by `public/worker.js`.
#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub async fn work(job: usize, request: String, bytes: Vec<u8>) -> Option<String> {
    console_error_panic_hook::set_once();
    Some(jobs::Job::ALL.get(job)?.run(request, bytes).await)
}
