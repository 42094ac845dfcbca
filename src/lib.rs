//! Cardcaddy, put together: the routes, the embedded files, and the entry points of the browser app.
//!
//! The games and the coach are in `crates/`, and the pages, the server and the commands are in `app/`.
//!
//! ```
//! let page = ui_kit::render("/nowhere", ui_kit::NotFound);
//! assert!(page.contains("There is no such page"));
//! // Every page that the header links to is in the list that is kept for use offline.
//! let links = page.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next());
//! assert!(links.into_iter().all(|link| cardcaddy::ui::PAGES.contains(&link)));
//! ```

// Leptos views are deeply nested types.
#![recursion_limit = "256"]

#[cfg(feature = "ssr")]
mod pages;
#[cfg(feature = "ssr")]
mod site;
#[cfg(feature = "ssr")]
mod stylesheet;
pub mod ui;

pub use {api, client, jobs};

/// The command line, serving this site.
#[cfg(feature = "ssr")]
pub mod cli {
    /// Exits with 0 when done, 1 when some input was refused, and 2 for wrong usage.
    pub fn run() -> std::process::ExitCode {
        cli::run(&crate::site::SITE)
    }
}

/// The server, serving this site.
#[cfg(feature = "ssr")]
pub mod server {
    use std::net::SocketAddr;

    pub use server::*;

    /// Serves until interrupted. `ready` is told the address once requests can be taken.
    pub async fn serve(config: &Config, ready: impl FnOnce(SocketAddr)) -> Result<(), ServerError> {
        server::serve(&crate::site::SITE, config, ready).await
    }
}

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
    jobs::run(job, request, bytes).await
}
