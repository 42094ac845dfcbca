//! A live match that was misreported, and is put right.

use protocol::SessionMode;
use queens_blood::decks::random_deck;
use queens_blood::{Entry, Game, Origin, Phase, Rng, Setup, Tiles};
use serde_json::json;

use super::sessions::{at, live};
use super::*;

fn resync(session: &mut Session, board: &Board, to_move: Option<Side>) -> Vec<String> {
    let tiles = Box::new(text_board::read(&text_board::write(board)).unwrap());
    session.apply(Entry::Resync { tiles, to_move }).unwrap()
}

fn sorted(mut cards: Vec<Card>) -> Vec<Card> {
    cards.sort();
    cards
}

#[test]
fn your_own_misreported_card_goes_back_to_the_hand_and_gets_no_verdict() {
    let mut session = live();
    let truth = you(*session.game().board(), "Archdragon mid-1").after;
    run(&mut session, "apply_you_move", at("Levrikon", "mid-1"));
    assert_eq!(session.decisions(Side::You, 0).len(), 1);
    resync(&mut session, &truth, None);
    assert_eq!(
        sorted(session.view(Side::You).hand),
        sorted(cards("Mandragora, Levrikon, Mu, Ogre"))
    );
    assert_eq!(session.decisions(Side::You, 0), []);
}

#[test]
fn a_mistaken_pass_is_not_counted_after_a_resync() {
    let mut session = live();
    run(&mut session, "apply_you_move", at("Levrikon", "mid-1"));
    let truth = enemy(*session.game().board(), "Flan mid-5").after;
    run(&mut session, "end_turn_enemy", Value::Null);
    resync(&mut session, &truth, None);
    assert_eq!(run(&mut session, "end_turn_you", Value::Null)["state"]["game_over"], false);
}

fn owing_a_draw() -> Session {
    let mut session = live();
    run(&mut session, "apply_you_move", at("Levrikon", "mid-1"));
    run(&mut session, "register_enemy_play", at("Flan", "mid-5"));
    assert_eq!(session.game().phase(Side::You), Phase::Draw);
    session
}

#[test]
fn a_player_can_say_that_they_drew_nothing() {
    let mut session = owing_a_draw();
    run(&mut session, "register_you_draw", json!({ "card": null }));
    assert_eq!(
        (session.game().phase(Side::You), session.view(Side::You).hand.len()),
        (Phase::YourMove, 4)
    );
    assert_eq!(refused(&mut session, "register_you_draw", json!({ "card": null })), "NoDrawDue");
}

#[test]
fn a_live_snapshot_keeps_an_owed_draw_and_invents_none() {
    let mut session = owing_a_draw();
    let mut study = start(json!({ "session_mode": "analysis" }));
    run(&mut study, "load_snapshot", run(&mut session, "export_snapshot", Value::Null));
    assert_eq!(study.view(Side::You), session.view(Side::You));
    run(&mut study, "end_turn_you", Value::Null);
    run(&mut study, "register_enemy_play", at("Crawler", "top-5"));
    let view = study.view(Side::You);
    assert_eq!((view.hand.len(), view.unreported_draws), (4, 2));
}

/// One report in four is dropped or garbled. The player then gives the board, whose turn it is and their hand.
#[test]
fn a_resync_ends_in_the_true_visible_state() {
    let mut slips = 0;
    for seed in 0..300 {
        let mut rng = Rng::new(seed, 3);
        let decks = [true; 2].map(|playable| random_deck(&mut rng, playable));
        let mut reported = Setup::new(SessionMode::LiveCoaching, decks[0].clone()).begin().unwrap();
        let origin = Origin::Dealt { rules: Rules::default(), first: Side::You, seed, decks };
        let mut real = Game::new(&origin).unwrap();
        reported.apply(Entry::Hand { cards: real.view(Side::You, &[]).hand }).unwrap();
        loop {
            let side = real.turn().side();
            let legal = real.view(side, &[]).legal_moves();
            let played = legal[rng.below((legal.len() - 1).max(1))];
            real = real.after(&Entry::Move { side, played }).unwrap().0;
            // A card that dies as it lands is on no board, so no resync can show that it was played.
            let vanished = matches!(played, Move::Play { card, tile } if real.board().card(tile) != Some(card));
            let report = match rng.below(8) {
                0 => None,
                1 if !vanished => Some(legal[rng.below(legal.len())]),
                _ => Some(played),
            };
            if let Some(played) = report {
                reported.apply(Entry::Move { side, played }).unwrap();
            }
            let truth = real.view(Side::You, &[]);
            if real.turn().is_over() {
                break;
            }
            if report != Some(played) {
                slips += 1;
                let seen = reported.game().turn();
                let to_move =
                    Some(truth.turn.side()).filter(|&side| side != seen.side() || seen.is_over());
                resync(&mut reported, real.board(), to_move);
            }
            reported.apply(Entry::Hand { cards: truth.hand.clone() }).unwrap();
            let (view, why) =
                (reported.view(Side::You), format!("seed {seed}: {report:?} for {played}"));
            assert!(
                Tiles::ALL
                    .into_iter()
                    .all(|tile| view.board.spot(tile).looks_like(truth.board.spot(tile))),
                "{why}"
            );
            assert_eq!((view.turn.taken, view.hand), (truth.turn.taken, truth.hand), "{why}");
            // A pass leaves nothing on the board, so one that was never reported is not assumed.
            assert!(view.turn.passes <= truth.turn.passes, "{why}");
        }
    }
    assert!(slips > 500, "{slips}");
}
