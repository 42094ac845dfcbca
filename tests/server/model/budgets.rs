use futures_util::future::join_all;

use super::provider::{Provider, Script};
use super::{consult, engine, tip};
use crate::support::{Client, Database};

#[tokio::test]
async fn daily_budgets_are_shared_by_every_server_and_lower_for_guests() {
    let (consultation, reply, _) = tip();
    for database in Database::each().await {
        let provider = Provider::start(Script::says(&reply)).await;
        let options = provider.options(&[
            "--llm-guest-budget",
            "1",
            "--llm-player-budget",
            "3",
            "--llm-server-budget",
            "6",
        ]);
        let servers = [database.serve(&options), database.serve(&options)];
        let rush = async |client: &Client| {
            let calls = (0..6)
                .map(async |call| consult(&client.at(&servers[call % 2].url), &consultation).await);
            let (shown, mut refused): (Vec<_>, Vec<_>) =
                join_all(calls).await.into_iter().partition(|answer| answer["source"] == "model");
            refused.dedup();
            (shown.len(), refused)
        };
        let (ann, bob) = (servers[0].player("Ann").await, servers[0].player("Bob").await);
        assert_eq!(rush(&servers[0].guest()).await, (1, vec![engine("own_budget")]));
        assert_eq!(rush(&ann).await, (3, vec![engine("own_budget")]));
        assert_eq!(rush(&bob).await, (2, vec![engine("server_budget")]));
        assert_eq!(provider.heard().len(), 6);

        database.run("UPDATE model_usage SET day = day - 2").await;
        assert_eq!(rush(&ann).await.0, 3);
        assert_eq!(database.count("model_usage").await, 2);
    }
}
