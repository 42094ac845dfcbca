#![cfg(test)]

use std::num::NonZeroUsize;

use holdem::equity::Matchup;
use holdem::{Action, Board};
use serde_json::{Value, json};
use solver::{Game, GameError, ListedGame, Sizes, Solver, Tree};

const WIDE: [&str; 2] = ["22+,A2s+,KTs+,T9s:0.5,76s,AJo+", "TT-55,A5s:0.3,AQs-A9s,KJs+,98s,KQo"];

fn game(board: &str, ranges: [&str; 2], stack: u64, sizes: &Sizes) -> Game {
    let board: Board = board.parse().unwrap();
    let tree = Tree::sized(board.street(), 100, stack, sizes).unwrap();
    Game { board, ranges: ranges.map(|range| range.parse().unwrap()), tree }
}

fn solved(game: &Game, target: f64) -> Solver {
    let mut solver = Solver::new(game).unwrap();
    assert!(solver.solve(target, |_| true).exploitability <= target);
    solver
}

#[track_caller]
fn assert_near(found: impl Into<f64>, expected: f64, within: f64) {
    let found = found.into();
    assert!((found - expected).abs() <= within, "{found} is not {expected}");
}

#[test]
fn the_nuts_or_nothing_bluffs_and_is_called_as_the_pot_odds_say() {
    for bet in [50.0, 100.0, 200.0] {
        let game = game("2c3d7h8sJc", ["AA,QQ", "KK"], bet as u64, &Sizes::of(&[bet as u32], &[]));
        let mut solver = solved(&game, 0.005);
        let bluffs = bet / (100.0 + bet);
        assert_near(solver.values()[0], 50.0 * (1.0 + bluffs), 0.02);
        let reply = solver.decision(&[Action::RaiseTo(bet as u64)]).unwrap();
        assert_near(reply.frequencies()[1], 1.0 - bluffs, 0.01);
        // The kings are indifferent.
        reply.hands[0].values.iter().for_each(|&value| assert_near(value, 0.0, 0.5));
    }
}

#[test]
fn with_no_chips_behind_each_player_gets_their_equity() {
    for board in ["Ks7h2h", "Ks7h2hTd", "Ks7h2hTdAh", "AsKsQsJsTs"] {
        let game = game(board, WIDE, 0, &Sizes::of(&[], &[]));
        let equity = Matchup::new(&game.ranges.each_ref(), game.board).unwrap().exact().unwrap();
        assert_near(Solver::new(&game).unwrap().values()[0], 100.0 * equity.shares[0], 0.002);
    }
}

#[test]
fn no_hand_often_takes_an_action_that_is_worth_less() {
    let mut solver = solved(&game("Ks7h2hTd", WIDE, 300, &Sizes::of(&[60], &[100])), 0.1);
    for line in [&[][..], &[Action::Check], &[Action::Check, Action::RaiseTo(60)]] {
        let decision = solver.decision(line).unwrap();
        let loss = decision.hands.iter().map(|hand| {
            let played: f32 =
                hand.frequencies.iter().zip(&hand.values).map(|(share, value)| share * value).sum();
            hand.weight * (hand.values.iter().copied().fold(f32::MIN, f32::max) - played)
        });
        assert_near(loss.sum::<f32>(), 0.0, 0.2);
    }
    let first = solver.decision(&[]).unwrap().hands;
    let value = first.iter().flat_map(|hand| {
        hand.frequencies.iter().zip(&hand.values).map(|(share, value)| hand.weight * share * value)
    });
    assert_near(value.sum::<f32>(), solver.values()[0], 0.01);
    assert!(solver.decision(&[Action::Check, Action::Check]).is_none());
}

#[test]
fn a_locked_player_is_exploited() {
    for (calls, bluffs, value) in [(0.8, 0.0, 90.0), (0.2, 1.0, 90.0)] {
        let mut solver =
            Solver::new(&game("2c3d7h8sJc", ["AA,QQ", "KK"], 100, &Sizes::of(&[100], &[])))
                .unwrap();
        let frequency = |_, action| if action == Action::Call { calls } else { 1.0 - calls };
        assert!(solver.lock(&[Action::RaiseTo(100)], &frequency));
        assert!(solver.solve(0.01, |_| true).exploitability <= 0.01);
        assert_near(solver.values()[0], value, 0.1);
        assert_near(solver.decision(&[]).unwrap().frequencies()[1], (1.0 + bluffs) / 2.0, 0.01);
    }
}

#[test]
fn threads_change_nothing() {
    let game = game("Ks7h2hTd", WIDE, 300, &Sizes::of(&[60], &[]));
    let after = |threads| {
        Solver::new(&game)
            .unwrap()
            .on_threads(NonZeroUsize::new(threads).unwrap())
            .solve(0.0, |_| false)
    };
    assert_eq!([after(2), after(7), after(100)], [after(1); 3]);
}

#[test]
fn a_game_that_cannot_be_played_is_refused_with_its_cause() {
    for (field, value, cause) in [
        ("/board", json!("Ks7h"), "board: "),
        ("/board", json!(""), "needs 3, 4 or 5 cards"),
        ("/pot", json!(0), "the pot must be"),
        ("/ranges/0", json!({"AhAd": -1}), "the weight of AhAd"),
        ("/ranges/0", json!({"QhKs": 1, "QhQd": 1}), "no pair of hands"),
        ("/tree/", json!(["check", "bet 51"]), "\"bet 51\" must be to between 1 and 50"),
        ("/tree/", json!(["check", "limp"]), "\"limp\" is not"),
        ("/tree/", json!(["check", "bet 20"]), "no actions after \"bet 20\""),
        ("/tree/", json!(["check"]), "after \"bet 50\", which it never reaches"),
        ("/tree/bet 50", json!(["check"]), "faces a bet"),
        ("/tree/check", json!(["check", "check"]), "listed twice"),
    ] {
        let mut listed = json!({
            "board": "Ks7h2hTd3c", "pot": 100, "stack": 50, "ranges": [{"AhAd": 1}, {"QhQs": 1}],
            "tree": {"": ["check", "bet 50"], "check": ["check"], "bet 50": ["fold", "call"]},
        });
        *listed.pointer_mut(field).unwrap() = value;
        let game = serde_json::from_value::<ListedGame>(listed).unwrap().read();
        let error = game.and_then(|game| Solver::new(&game)).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let vast = game("Ks7h2h", ["any"; 2], 2_000, &Sizes::of(&[30, 60, 120], &[80]));
    assert!(matches!(Solver::new(&vast), Err(GameError::TooLarge { .. })));
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn another_solvers_games_have_the_same_values() {
    let path = std::path::Path::new(&std::env::var_os("CARDCADDY_CORPUS").unwrap())
        .join("solved/games.jsonl");
    let games = std::fs::read_to_string(path).unwrap();
    assert_eq!(games.lines().count(), 12);
    for line in games.lines() {
        let (listed, reference): (ListedGame, Value) =
            (serde_json::from_str(line).unwrap(), serde_json::from_str(line).unwrap());
        let value = solved(&listed.read().unwrap(), 0.5).assess().values[0];
        assert_near(value, reference["ev"][0].as_f64().unwrap(), 0.003 * listed.pot as f64);
    }
}
