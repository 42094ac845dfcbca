//! What a browser needs to keep a copy of the site, and to learn of a new release.

use api::viewer::SitePolicy;
use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::routing::get;
use sha2::{Digest, Sha256};
use tower_http::compression::CompressionLayer;

use super::Site;

const SERVICE_WORKER: &str = "service-worker.js";

pub(super) fn routes(site: &Site, policy: &SitePolicy) -> Router {
    let folder = site.assets.url("");
    // The pages carry the policy, so a change to it must renew the copy too.
    let policy = Sha256::digest(serde_json::to_string(policy).unwrap_or_default());
    let release = serde_json::json!({
        "name": format!("{folder}{}", hex::encode(&policy[..4])),
        "folder": folder,
        "files": site.assets.names().filter(|&name| name != SERVICE_WORKER).collect::<Vec<_>>(),
        "pages": site.paths,
    });
    let script =
        format!("self.release = {release};\nimportScripts(\"{folder}{SERVICE_WORKER}\");\n");
    let headers = |kind| [(CONTENT_TYPE, kind), (CACHE_CONTROL, "no-cache")];
    Router::new()
        .route("/release", get((headers("text/plain"), folder)))
        .route(&format!("/{SERVICE_WORKER}"), get((headers("text/javascript"), script)))
        .layer(CompressionLayer::new())
}
