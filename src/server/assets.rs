//! Serves the files that `build.rs` embedded, from a folder named after their content.

use axum::Router;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use axum::routing::get;
use leptos::config::LeptosOptions;
use tower_http::services::ServeDir;

struct Asset {
    name: &'static str,
    plain: &'static [u8],
    /// By `Content-Encoding`, smallest first.
    encoded: &'static [(&'static str, &'static [u8])],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// It changes whenever any asset does, so browsers may keep them for good and never mix two releases.
pub(super) fn folder() -> String {
    format!("assets/{VERSION}")
}

pub(super) fn url(name: &str) -> String {
    format!("/{}/{name}", folder())
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    ASSETS.iter().map(|asset| asset.name)
}

pub(super) fn routes(site: &LeptosOptions) -> Router {
    let embedded = Router::new()
        .route(&url("{*name}"), get(send))
        .route("/favicon.ico", get(Redirect::temporary(&url("favicon.svg"))));
    if cfg!(feature = "bundle") {
        return embedded;
    }
    // Under `cargo leptos watch`, the browser app is on disk.
    let on_disk = ServeDir::new(format!("{}/{}", site.site_root, site.site_pkg_dir));
    embedded.nest_service(&format!("/{}", site.site_pkg_dir), on_disk)
}

async fn send(Path(name): Path<String>, request: HeaderMap) -> Response {
    // Leptos drops the `_bg` if `LEPTOS_OUTPUT_NAME` was set when it was compiled.
    let name = if name == "cardcaddy.wasm" { "cardcaddy_bg.wasm" } else { &name };
    let Some(asset) = ASSETS.iter().find(|asset| asset.name == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let accepted = request
        .get(header::ACCEPT_ENCODING)
        .and_then(|value| value.to_str().ok())
        .unwrap_or_default();
    let encoded = asset.encoded.iter().find(|(encoding, _)| accepts(accepted, encoding));
    let headers = [
        (
            header::CONTENT_TYPE,
            mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream"),
        ),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "Accept-Encoding"),
    ];
    let encoding =
        AppendHeaders(encoded.map(|&(encoding, _)| (header::CONTENT_ENCODING, encoding)));
    (headers, encoding, encoded.map_or(asset.plain, |&(_, bytes)| bytes)).into_response()
}

fn accepts(accept_encoding: &str, encoding: &str) -> bool {
    accept_encoding.split(',').any(|offer| {
        let (name, quality) = offer.split_once(";").unwrap_or((offer, ""));
        name.trim().eq_ignore_ascii_case(encoding)
            && quality.trim().trim_start_matches("q=").parse::<f32>() != Ok(0.0)
    })
}
