//! Renders the app's pages.

use api::viewer::SitePolicy;
use axum::Router;
use axum::http::{HeaderValue, StatusCode, header};
use leptos::nonce::use_nonce;
use leptos::prelude::*;
use leptos::server_fn::axum::server_fn_paths;
use leptos_axum::{
    LeptosRoutes, ResponseOptions, generate_route_list_with_exclusions, render_app_to_stream,
};
use leptos_meta::MetaTags;
use ui_kit::OnNotFound;

use crate::site::SITE;
use crate::ui::App;

pub(super) fn routes(site: LeptosOptions, policy: &SitePolicy) -> Router {
    let page = {
        let (site, policy) = (site.clone(), serde_json::to_string(policy).unwrap_or_default());
        move || shell(site.clone(), policy.clone())
    };
    // Server functions are served by the gateway alone.
    let functions = server_fn_paths().map(|(path, _)| path.to_string()).collect();
    Router::new()
        .leptos_routes(
            &site,
            generate_route_list_with_exclusions(App, Some(functions)),
            page.clone(),
        )
        .fallback(render_app_to_stream(page))
        .with_state(site)
}

fn shell(site: LeptosOptions, policy: String) -> impl IntoView {
    set_headers();
    provide_context(OnNotFound(set_not_found));
    view! {
        <!DOCTYPE html>
        <html lang="en">
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <meta name="color-scheme" content="dark light" />
                <meta name="theme-color" content="#f3f1ea" media="(prefers-color-scheme: light)" />
                <meta name="theme-color" content="#0f1417" />
                <meta name="description" content="Play hold'em against bots, with a coach that teaches one skill at a time." />
                <meta id=SitePolicy::ELEMENT name="site-policy" content=policy />
                <link rel="icon" type="image/svg+xml" href=SITE.assets.url("favicon.svg") />
                <link rel="apple-touch-icon" href=SITE.assets.url("icon-192.png") />
                <link rel="manifest" href=SITE.assets.url("manifest.webmanifest") />
                <link rel="stylesheet" href=SITE.assets.url(api::STYLESHEET) />
                {["failure.js", "double-tap.js", "early-input.js", "returning.js"].map(|name| view! { <script src=SITE.assets.url(name)></script> })}
                {["release.js", "table.js"].map(|name| view! { <script type="module" src=SITE.assets.url(name)></script> })}
                <HydrationScripts options=site />
                <MetaTags />
            </head>
            <body>
                <App />
                <noscript><p class="notice">"Cardcaddy needs JavaScript, which is turned off."</p></noscript>
            </body>
        </html>
    }
}

fn set_headers() {
    let (Some(response), Some(nonce)) = (use_context::<ResponseOptions>(), use_nonce()) else {
        return;
    };
    let policy = format!(
        "default-src 'self'; script-src 'self' 'nonce-{nonce}' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; \
         connect-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    );
    if let Ok(policy) = HeaderValue::from_str(&policy) {
        response.insert_header(header::CONTENT_SECURITY_POLICY, policy);
    }
    response.insert_header(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
}

fn set_not_found() {
    if let Some(response) = use_context::<ResponseOptions>() {
        response.set_status(StatusCode::NOT_FOUND);
    }
}
