//! All that the server holds of one player, streamed as one JSON file.

use api::Reply;
use api::internal;
use api::items::EXPORT_FORMAT;
use axum::Extension;
use axum::body::Body;
use axum::http::header;
use axum::response::IntoResponse;
use futures_util::{StreamExt, stream};

use super::{Caller, now};

/// It needs no permission: a player without the coach still owns their data.
pub(super) async fn download(Extension(caller): Extension<Caller>) -> Reply<impl IntoResponse> {
    let (account, store) = (caller.signed_in()?.clone(), caller.app.store.clone());
    let about = serde_json::json!({
        "name": account.name,
        "groups": store.groups_of(&account.id).await?,
        "exported_at": now(),
        "progress": store.saved_progress(&account.id).await?,
    });
    let head = format!("{{\"format\":{EXPORT_FORMAT},\n\"account\":{about},\n\"items\":[");
    let rest = stream::try_unfold(Some((0, "\n")), move |place| {
        let (store, user, share) = (store.clone(), account.id.clone(), caller.share());
        async move {
            let Some((after, mut separator)) = place else { return Reply::Ok(None) };
            let mut turn = share.turn().await;
            let page = store.changes_after(&user, after).await?;
            let mut text = String::new();
            for item in &page.items {
                text += std::mem::replace(&mut separator, ",\n");
                text += &serde_json::to_string(item).map_err(internal)?;
            }
            turn.sends(text.len());
            let next = (page.cursor < page.last_seq).then_some((page.cursor, separator));
            Ok(Some((if next.is_some() { text } else { text + "\n]}\n" }, next)))
        }
    });
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"cardcaddy-export.json\""),
    ];
    Ok((headers, Body::from_stream(stream::once(async { Ok(head) }).chain(rest))))
}
