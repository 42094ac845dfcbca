use client::Profile;
use leptos::prelude::*;
use leptos_meta::provide_meta_context;
use leptos_router::components::{Route, Router, Routes};
use leptos_router::location::RequestUrl;
use leptos_router::path;

use super::provide_open_term;

/// The HTML that the server would send for `page` at `url`, for examples and tests. It needs Leptos's
/// `ssr` feature.
pub fn render<V: IntoView + 'static>(
    url: &str,
    page: impl Fn() -> V + Clone + Send + 'static,
) -> String {
    Owner::new().with(|| {
        provide_context(RequestUrl::new(url));
        provide_meta_context();
        Profile::provide();
        provide_open_term();
        let app = view! {
            <Router>
                <Routes fallback=|| ()>
                    <Route path=path!("/*any") view=page />
                </Routes>
            </Router>
        };
        app.to_html()
    })
}
