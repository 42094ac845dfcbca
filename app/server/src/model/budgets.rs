//! How many calls each may make in a day, which ends at midnight UTC.

use std::net::IpAddr;

use api::voice::Fallback;

use super::options::ModelOptions;
use crate::accounts::secrets::digest;
use crate::limits::subscriber;
use crate::now;
use crate::store::Store;

const DAY_MS: i64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Copy)]
pub enum Spender<'a> {
    /// Its id.
    Account(&'a str),
    Guest(IpAddr),
}

pub(super) async fn spend(
    store: &Store,
    spender: Spender<'_>,
    options: &ModelOptions,
) -> Result<(), Fallback> {
    let day = now() / DAY_MS;
    let mut spenders = match spender {
        Spender::Account(id) => vec![(id.into(), options.llm_player_budget)],
        Spender::Guest(address) => vec![
            (digest(&format!("{day} {}", subscriber(address))), options.llm_guest_budget),
            // Many addresses must not use up what accounts were promised.
            ("guests".into(), options.llm_server_budget.div_ceil(2)),
        ],
    };
    spenders.push(("server".into(), options.llm_server_budget));
    match store.spend(day, &spenders).await {
        Ok(None) => Ok(()),
        Ok(Some(0)) => Err(Fallback::OwnBudget),
        Ok(Some(_)) => Err(Fallback::ServerBudget),
        Err(error) => {
            tracing::error!(%error, "the model's budget cannot be read");
            Err(Fallback::Busy)
        }
    }
}
