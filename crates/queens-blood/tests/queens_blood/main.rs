#![cfg(test)]

mod abilities;
mod bad_input;
mod coaching;
mod corpus;
mod names;
mod random_games;
mod resync;
mod rules;
mod search;
mod sessions;
mod transcripts;

use protocol::{Operated, Refusal, Request};
use queens_blood::{Board, Card, Move, Outcome, Rules, Session, Side, Tile, resolve, text_board};
use serde_json::Value;

fn card(name: &str) -> Card {
    resolve(name).unwrap()
}

fn cards(list: &str) -> Vec<Card> {
    list.split(", ").filter(|name| !name.is_empty()).map(card).collect()
}

fn tile(name: &str) -> Tile {
    name.parse().unwrap()
}

/// "mid-1 Y2, mid-2 E:Mu(3)": those tiles, on a board that is otherwise neutral.
fn board_under(rules: Rules, tiles: &str) -> Board {
    let mut cells = ["N0"; 15];
    for (name, cell) in tiles.split(", ").filter_map(|entry| entry.split_once(' ')) {
        cells[tile(name).index()] = cell;
    }
    let text = cells.map(|cell| format!("[{cell}]")).concat();
    Board::opening(rules).corrected(&text_board::read(&text).unwrap()).unwrap()
}

fn board(tiles: &str) -> Board {
    board_under(Rules::default(), tiles)
}

/// "Archdragon mid-1".
fn play(text: &str) -> Move {
    let (name, place) = text.rsplit_once(' ').unwrap();
    Move::Play { card: card(name), tile: tile(place) }
}

fn you(board: Board, text: &str) -> Outcome {
    board.outcome(Side::You, play(text)).unwrap()
}

fn enemy(board: Board, text: &str) -> Outcome {
    board.outcome(Side::Enemy, play(text)).unwrap()
}

/// Checks the listed tiles, in the notation of `board`.
#[track_caller]
fn shows(actual: &Board, tiles: &str) {
    for (name, expected) in tiles.split(", ").map(|entry| entry.split_once(' ').unwrap()) {
        let spot = actual.spot(tile(name));
        let owner = spot.owner.map_or('N', |side| ['Y', 'E'][side as usize]);
        let seen = match spot.card {
            Some(card) => format!("{owner}:{card}({})", spot.power.unwrap()),
            None => format!("{owner}{}", spot.rank),
        };
        assert_eq!(seen, expected, "{name} on\n{}", text_board::write(actual));
    }
}

fn start(payload: Value) -> Session {
    Session::start(&payload).unwrap().0
}

fn attempt(session: &mut Session, op: &str, payload: Value) -> Result<Value, Refusal> {
    let before = session.clone();
    let outcome = session.operate(&Request { op: op.into(), payload });
    assert!(outcome.is_ok() || *session == before, "a refused {op} changed the session");
    outcome
}

#[track_caller]
fn run(session: &mut Session, op: &str, payload: Value) -> Value {
    attempt(session, op, payload).unwrap()
}

#[track_caller]
fn refused(session: &mut Session, op: &str, payload: Value) -> String {
    attempt(session, op, payload).unwrap_err().code
}
