//! The file that "Export everything" gives.

use std::collections::BTreeMap;

use api::account::EXPORT_PATH;
use api::items::{EXPORT_FORMAT, Item};
use serde::Deserialize;

use super::documents::key;
use super::profile::Profile;
use super::storage::StorageError;
use super::transfer::items;

pub struct Exported {
    pub file: String,
    /// Why the server's part is missing, if it is.
    pub shortfall: Option<String>,
}

#[derive(Default, Deserialize)]
struct OnServer {
    account: Option<serde_json::Value>,
    items: Vec<Item>,
}

async fn fetch() -> Result<OnServer, String> {
    let unreachable = |_| "the server cannot be reached".to_string();
    let reply = gloo_net::http::Request::get(EXPORT_PATH).send().await.map_err(unreachable)?;
    if !reply.ok() {
        return Err(format!("the server answered with error {}", reply.status()));
    }
    let cut_off = || "the download was cut off".to_string();
    serde_json::from_str(&reply.text().await.map_err(|_| cut_off())?).map_err(|_| cut_off())
}

/// Each once. The server's grades stand, as does the later of two versions of a document.
fn merged(on_server: Vec<Item>, here: Vec<Item>) -> Vec<Item> {
    let (mut all, mut places) = (Vec::new(), BTreeMap::new());
    for item in on_server.into_iter().chain(here) {
        let name = match &item {
            Item::Logged { event, .. } => event.id.clone(),
            Item::Document(document) => key(&document.kind, &document.id),
        };
        let place = *places.entry(name).or_insert(all.len());
        match (all.get(place), &item) {
            (None, _) => all.push(item),
            (Some(Item::Document(old)), Item::Document(new)) if new.supersedes(old) => {
                all[place] = item
            }
            _ => {}
        }
    }
    all
}

impl Profile {
    /// All that this browser holds of the player, in the form of the server's export.
    pub async fn export(self) -> Result<String, StorageError> {
        self.export_with(OnServer::default()).await
    }

    /// That, and all that the server holds. Either may have what the other lacks.
    pub async fn export_everything(self) -> Result<Exported, StorageError> {
        let fetched = fetch().await;
        let shortfall = fetched.as_ref().err().cloned();
        Ok(Exported { file: self.export_with(fetched.unwrap_or_default()).await?, shortfall })
    }

    async fn export_with(self, on_server: OnServer) -> Result<String, StorageError> {
        let mut head = format!("\"format\":{EXPORT_FORMAT},\n");
        head.extend(on_server.account.map(|account| format!("\"account\":{account},\n")));
        let set_aside = Some(self.set_aside().await?).filter(|refused| !refused.is_empty());
        let set_aside = set_aside.and_then(|refused| serde_json::to_string(&refused).ok());
        head.extend(set_aside.map(|refused| format!("\"set_aside\":{refused},\n")));
        let items = merged(on_server.items, items(&self.storage()).await?);
        let lines: Vec<String> =
            items.iter().filter_map(|item| serde_json::to_string(item).ok()).collect();
        Ok(format!("{{{head}\"items\":[\n{}\n]}}\n", lines.join(",\n")))
    }
}
