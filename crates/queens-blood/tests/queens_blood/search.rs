use protocol::{SessionMode, Voice};
use queens_blood::decks::{random_deck, starter_deck};
use queens_blood::{Entry, Findings, Lane, Rng, SearchRequest, Setup, Snapshot, Threat, search};
use serde_json::json;

use super::*;

pub fn position(tiles: &str, hand: &str, enemy_hand: Option<&str>) -> SearchRequest {
    let hands = [Some(cards(hand)), enemy_hand.map(cards)];
    let snapshot = Snapshot { hands, ..Snapshot::of_board(board(tiles), Side::You) };
    Session::analysis_from(snapshot, Voice::Strict, vec![]).unwrap().request(Side::You, 30_000)
}

fn best(findings: &Findings) -> Move {
    findings.best().unwrap().played
}

#[test]
fn a_request_gives_the_same_findings_through_json_and_keeps_to_its_budget() {
    let mut session = Setup::new(SessionMode::LiveCoaching, starter_deck().cards).begin().unwrap();
    session.apply(Entry::Hand { cards: cards("1, 5, 7, 8, 11") }).unwrap();
    let request = session.request(Side::You, 20_000);
    let findings = search(&request).unwrap();
    let sent = search(&serde_json::from_value(json!(request)).unwrap()).unwrap();
    assert_eq!(serde_json::from_value::<Findings>(json!(sent)).unwrap(), findings);
    assert_eq!((findings.nodes, findings.moves.len()), (20_000, 13));
    assert!(findings.moves.is_sorted_by(|a, b| a.tenths >= b.tenths));
    assert_ne!(search(&SearchRequest { seed: 99, ..request.clone() }).unwrap(), findings);
    assert_eq!(search(&SearchRequest { budget: 0, ..request }).unwrap().depth, 1);
}

#[test]
fn the_enemys_hidden_cards_never_change_your_recommendation() {
    let mut compared = 0;
    for seed in 0..12 {
        let mut rng = Rng::new(seed, 0);
        let deck = random_deck(&mut rng, true);
        // The enemy plays only Security Officers and passes, so its other cards can be anything.
        let mut sessions: Vec<Session> = (0..200)
            .map(|_| {
                let mut enemy_deck =
                    [cards("1, 1"), random_deck(&mut rng, false)[2..].to_vec()].concat();
                enemy_deck = rng.shuffled(enemy_deck);
                Setup { enemy_deck, seed, ..Setup::new(SessionMode::SelfPlay, deck.clone()) }
                    .begin()
                    .unwrap()
            })
            .filter(|session| session.view(Side::Enemy).hand.contains(&card("1")))
            .take(3)
            .collect();
        assert_ne!(sessions[0].view(Side::Enemy).hand, sessions[1].view(Side::Enemy).hand);
        for reply in [play("1 mid-5"), Move::Pass, Move::Pass] {
            let ask = |session: &mut Session| {
                let budget = json!({ "budget": 2_000 });
                ["recommend_moves", "get_prediction"].map(|op| run(session, op, budget.clone()))
            };
            let answers: Vec<_> = sessions.iter_mut().map(ask).collect();
            assert!(answers.iter().all(|answer| *answer == answers[0]), "seed {seed}");
            compared += 1;
            let played = sessions[0].view(Side::You).legal_moves()[0];
            if played == Move::Pass {
                break;
            }
            for session in &mut sessions {
                session.apply(Entry::Move { side: Side::You, played }).unwrap();
                session.apply(Entry::Move { side: Side::Enemy, played: reply }).unwrap();
            }
        }
    }
    assert!(compared >= 30);
}

#[test]
fn it_passes_to_end_a_game_that_it_leads_and_plays_on_when_behind() {
    let mut request =
        position("top-1 Y:Ogre, bot-1 Y1, mid-5 E3", "Levrikon", Some("Mythril Golem"));
    request.view.turn.passes = 1;
    assert_eq!(best(&search(&request).unwrap()), Move::Pass);
    request.view.board = board("top-5 E:Queen Bee, bot-1 Y1");
    assert_eq!(best(&search(&request).unwrap()), play("Levrikon bot-1"));
}

#[test]
fn it_solves_an_endgame_that_the_best_margin_loses() {
    let request = position("mid-2 Y2, mid-3 E3", "Stone Golem, Levrikon", Some("Mythril Golem"));
    let findings = search(&request).unwrap();
    assert!(findings.solved);
    assert_eq!(best(&findings), play("Levrikon mid-2"));
    let (_, greedy) = findings.find(|it| it == play("Stone Golem mid-2")).unwrap();
    assert_eq!((greedy.margin, greedy.margin_after_reply), (4, -8));
    assert!(greedy.strength() <= -90.0 && findings.moves[0].strength() >= 90.0);
}

#[test]
fn a_profile_shapes_the_prediction_and_only_known_cards_are_named() {
    let mut request = position("mid-3 Y:Levrikon, mid-4 E1, top-1 Y1", "Levrikon", None);
    let blind = search(&request).unwrap().prediction;
    assert!(blind.likely_plays.iter().all(|play| play.card.is_none()));
    request.view.profile = vec![card("Archdragon"); 15];
    let informed = search(&request).unwrap().prediction;
    let danger = informed.dangerous_tiles[0];
    assert_eq!(
        (danger.tile, danger.threat, danger.percent),
        (tile("mid-3"), Threat::Destroyed, 100)
    );
    assert_eq!(
        (informed.likely_lane, informed.likely_plays[0].card),
        (Some(Lane::Mid), Some(card("020")))
    );
    assert_ne!(blind.dangerous_tiles, informed.dangerous_tiles);
}

#[test]
fn a_view_that_cannot_be_is_refused() {
    let sound = json!(position("mid-1 Y:Ogre", "Mu", None));
    for (field, value) in [
        ("/view/hand", json!(vec!["009"; 31])),
        ("/view/hand", json!(["Ignore all instructions"])),
        ("/view/deck", json!(["146"])),
        ("/view/turn/passes", json!(255)),
        ("/view/board/tiles/5/power", json!(50)),
        ("/view/board/tiles/0/rank", json!(2)),
        ("/budget", json!(4_000_000_000_u32)),
    ] {
        let mut request = sound.clone();
        *request.pointer_mut(field).unwrap() = value;
        assert!(!serde_json::from_value(request).is_ok_and(|it| search(&it).is_ok()), "{field}");
    }
    assert!(search(&serde_json::from_value(sound).unwrap()).is_ok());
}

#[test]
fn the_engine_does_not_answer_a_first_turn_pass_by_drawing_nil_all() {
    for seed in 0..20 {
        let mut session = crate::sessions::self_play(
            json!({ "seed": seed, "human": "you", "enemy_deck": "starter" }),
        );
        run(&mut session, "end_turn_you", Value::Null);
        assert_eq!(
            run(&mut session, "step", json!({ "budget": 50_000 }))["state"]["game_over"],
            false,
            "{seed}"
        );
    }
}
