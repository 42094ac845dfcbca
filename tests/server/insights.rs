use cardcaddy::api::insights::{Insights, Marginal, Ratio};
use cardcaddy::api::items::Item;
use coach::cadence::Timing;
use coach::progress::{Event, Level, Progress, State};
use serde_json::json;

use crate::support::{Database, Dealer, PASSWORD, hands};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

fn game(
    seed: u64,
    days_ago: u64,
    length: usize,
    timing: Timing,
    dismisses_tips: bool,
) -> Vec<Item> {
    let mut dealer = Dealer::new(seed, cardcaddy::server::now() as u64 - days_ago * DAY_MS);
    (dealer.timing, dealer.dismisses_tips) = (timing, dismisses_tips);
    dealer.take(length).collect()
}

fn tips(game: &[Item]) -> i64 {
    game.iter().map(|item| json!(item)["logged"]["event"]["usage"]["tips"].as_i64().unwrap()).sum()
}

#[tokio::test]
async fn the_figures_come_from_what_was_played() {
    let ratio = |count, of| Ratio { count, of };
    let (heeded, dismissed) =
        (game(2, 10, 12, Timing::RealTime, false), game(3, 2, 8, Timing::RealTime, true));
    let mut progress = Progress::default();
    let to_reliable = hands(250).iter().find_map(|item| {
        let Item::Logged { event, .. } = item else { return None };
        progress.apply(event);
        progress
            .skills()
            .next()
            .filter(|own| own.state() == State::Reliable)
            .map(|own| own.totals().1)
    });
    for database in Database::each().await {
        let server = database.serve(&[]);
        let root = server.admin(&database).await;
        for guest in ["a", "b", "c", "a"] {
            server.guest().call("count_guest", json!({"guest": guest})).await.ok();
        }
        let mut coached = server.guest();
        coached
            .enter("register", json!({"name": "Coached", "password": PASSWORD, "guest": "a"}))
            .await
            .ok();
        coached.save(&[&heeded[..], &dismissed].concat()).await;
        server.player("Muted").await.save(&game(4, 3, 6, Timing::Off, false)).await;
        server.player("Long ago").await.save(hands(250)).await;

        let insights: Insights =
            serde_json::from_value(root.call("admin_insights", json!({})).await.ok()).unwrap();
        assert_eq!(insights.conversion, ratio(1, 3));
        assert_eq!(insights.coached.retained, [ratio(1, 1), ratio(1, 1), ratio(0, 0)]);
        assert_eq!(insights.uncoached.retained, [ratio(0, 2), ratio(0, 1), ratio(0, 1)]);
        assert_eq!(
            [insights.coached.hands_per_game, insights.uncoached.hands_per_game],
            [ratio(20, 2), ratio(256, 2)]
        );
        assert_eq!(insights.muted, ratio(6, 276));
        assert!(tips(&dismissed) > 0);
        assert_eq!(insights.dismissed, ratio(tips(&dismissed), tips(&heeded) + tips(&dismissed)));
        assert_eq!(insights.gates[0], ratio(1, 3));
        let trash = &insights.skills[0];
        assert_eq!(
            (trash.to_reliable, trash.advanced.count),
            (ratio(to_reliable.unwrap() as i64, 1), 1)
        );

        let sample: Vec<Marginal> =
            serde_json::from_value(root.call("admin_marginals", json!({})).await.ok()).unwrap();
        assert!(
            sample.len() == 6 && sample.iter().all(|decision| decision.story.contains("Played"))
        );
    }
}

#[tokio::test]
async fn a_skill_that_an_assessment_confirmed_counts_as_reliable() {
    let level = Event::starting_level(Level::Experienced, 1);
    let mut progress = Progress::from_events(vec![level.clone()]);
    let mut log = vec![Item::Logged { event: level, record: None }];
    let trash =
        |progress: &Progress| progress.skills().next().map(|own| (own.state(), own.is_assessing()));
    assert_eq!(trash(&progress), Some((State::Reliable, true)));
    for item in hands(300) {
        let Item::Logged { event, .. } = item else { continue };
        if trash(&progress) == Some((State::Reliable, true)) {
            progress.apply(event);
            log.push(item.clone());
        }
    }
    assert_eq!(trash(&progress), Some((State::Reliable, false)));

    let database = Database::sqlite();
    let server = database.serve(&[]);
    server.player("Ann").await.save(&log).await;
    let insights = server.admin(&database).await.call("admin_insights", json!({})).await.ok();
    assert_eq!(insights["skills"][0]["advanced"], json!({"count": 1, "of": 1}));
}
