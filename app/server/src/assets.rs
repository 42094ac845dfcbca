//! Serves the site's files, from a folder named after their content.

use std::io;

use axum::Router;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use axum::routing::get;

const STYLESHEET: &str = "cardcaddy.css";

pub struct Asset {
    pub name: &'static str,
    pub plain: &'static [u8],
    /// By `Content-Encoding`, smallest first.
    pub encoded: &'static [(&'static str, &'static [u8])],
}

pub struct Assets {
    /// It changes whenever any file does, so browsers may keep them for good and never mix two releases.
    pub version: &'static str,
    pub files: &'static [Asset],
    /// Reads the stylesheet afresh for each request, in a build that does not embed it.
    pub read_styles: Option<fn() -> io::Result<String>>,
}

impl Assets {
    pub(super) fn folder(&self) -> String {
        format!("assets/{}", self.version)
    }

    pub fn url(&self, name: &str) -> String {
        format!("/{}/{name}", self.folder())
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &'static str> {
        self.files.iter().map(|asset| asset.name)
    }

    pub(super) fn routes(&'static self) -> Router {
        let send = async move |Path(name): Path<String>, request: HeaderMap| match self.read_styles
        {
            Some(read) if name == STYLESHEET => send_fresh_styles(read()),
            _ => self.send(&name, &request),
        };
        Router::new()
            .route(&self.url("{*name}"), get(send))
            .route("/favicon.ico", get(Redirect::temporary(&self.url("favicon.svg"))))
    }

    fn send(&self, name: &str, request: &HeaderMap) -> Response {
        // Leptos drops the `_bg` if `LEPTOS_OUTPUT_NAME` was set when it was compiled.
        let name = if name == "cardcaddy.wasm" { "cardcaddy_bg.wasm" } else { name };
        let Some(asset) = self.files.iter().find(|asset| asset.name == name) else {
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
}

fn send_fresh_styles(styles: io::Result<String>) -> Response {
    let headers = [(header::CONTENT_TYPE, "text/css"), (header::CACHE_CONTROL, "no-cache")];
    styles.map(|styles| (headers, styles)).map_err(api::internal).into_response()
}

fn accepts(accept_encoding: &str, encoding: &str) -> bool {
    accept_encoding.split(',').any(|offer| {
        let (name, quality) = offer.split_once(";").unwrap_or((offer, ""));
        name.trim().eq_ignore_ascii_case(encoding)
            && quality.trim().trim_start_matches("q=").parse::<f32>() != Ok(0.0)
    })
}
