//! Serves the site's files, from a folder named after their content.

use std::borrow::Cow;
use std::io::{self, Read};

use axum::Router;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use axum::routing::get;
use flate2::read::GzDecoder;

pub struct Asset {
    pub name: &'static str,
    pub content: Content,
}

pub enum Content {
    Plain(&'static [u8]),
    /// Every browser takes one of these, so a plain copy would only make the binary larger.
    Compressed {
        brotli: &'static [u8],
        gzip: &'static [u8],
    },
}

impl Content {
    /// Its `Content-Encoding`, if any, and its bytes.
    fn for_client(&self, accepted: &str) -> io::Result<(Option<&'static str>, Cow<'static, [u8]>)> {
        Ok(match *self {
            Self::Plain(bytes) => (None, bytes.into()),
            Self::Compressed { brotli, .. } if accepts(accepted, "br") => {
                (Some("br"), brotli.into())
            }
            Self::Compressed { gzip, .. } if accepts(accepted, "gzip") => {
                (Some("gzip"), gzip.into())
            }
            Self::Compressed { gzip, .. } => {
                let mut plain = Vec::new();
                GzDecoder::new(gzip).read_to_end(&mut plain)?;
                (None, plain.into())
            }
        })
    }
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
            Some(read) if name == api::STYLESHEET => send_fresh_styles(read()),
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
        let (encoding, bytes) = match asset.content.for_client(accepted) {
            Ok(chosen) => chosen,
            Err(error) => return api::internal(error).into_response(),
        };
        let headers = [
            (
                header::CONTENT_TYPE,
                mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream"),
            ),
            (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
            (header::VARY, "Accept-Encoding"),
        ];
        let encoding = AppendHeaders(encoding.map(|name| (header::CONTENT_ENCODING, name)));
        (headers, encoding, bytes).into_response()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_gets_the_smallest_form_that_it_accepts() {
        let mut gzip = Vec::new();
        flate2::read::GzEncoder::new(&b"plain"[..], Default::default())
            .read_to_end(&mut gzip)
            .unwrap();
        let gzip: &[u8] = gzip.leak();
        let content = Content::Compressed { brotli: b"brotli", gzip };
        let sent = |accepted| content.for_client(accepted).unwrap();
        assert_eq!(sent("gzip, br"), (Some("br"), b"brotli"[..].into()));
        assert_eq!(sent("gzip, br;q=0"), (Some("gzip"), gzip.into()));
        assert_eq!(sent(""), (None, b"plain"[..].into()));
    }
}
