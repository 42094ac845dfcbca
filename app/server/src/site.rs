use api::viewer::SitePolicy;
use axum::Router;
use leptos::config::LeptosOptions;

use super::Assets;

/// What the server shows to a browser.
pub struct Site {
    pub assets: Assets,
    /// Every address that has a page. They are what is kept for use offline.
    pub paths: &'static [&'static str],
    /// Renders those pages, and answers for any other address.
    pub pages: fn(LeptosOptions, &SitePolicy) -> Router,
}
