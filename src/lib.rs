//! Cardcaddy's web app and command line. The games and the coach are in `crates/`.

// Leptos views are deeply nested types.
#![recursion_limit = "256"]

pub mod api;
#[cfg(feature = "ssr")]
pub mod cli;
pub mod client;
#[cfg(feature = "ssr")]
pub mod server;
pub mod ui;

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    console_error_panic_hook::set_once();
    leptos::mount::hydrate_lazy(ui::App);
}
