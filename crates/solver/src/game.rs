//! What is to be solved.

use std::collections::{BTreeMap, BTreeSet};

use holdem::{Action, Board, Chips, HoleCards, Range};
use serde::Deserialize;

use crate::{Betting, GameError, Tree};

/// Two hands that share no card are dealt in proportion to the product of their weights.
#[derive(Clone, Debug)]
pub struct Game {
    pub board: Board,
    pub ranges: [Range; 2],
    pub tree: Tree,
}

/// A game as a file gives it, with every hand and line written out.
#[derive(Clone, Debug, Deserialize)]
pub struct ListedGame {
    pub board: String,
    pub pot: Chips,
    /// Behind each player.
    pub stack: Chips,
    pub ranges: [BTreeMap<String, f32>; 2],
    /// The actions at each decision, by the [line](Betting::line) that leads to it.
    pub tree: BTreeMap<String, Vec<String>>,
}

fn unreadable(field: &'static str, cause: impl ToString) -> GameError {
    GameError::Unreadable { field, cause: cause.to_string() }
}

impl ListedGame {
    pub fn read(&self) -> Result<Game, GameError> {
        let board: Board = self.board.parse().map_err(|error| unreadable("board", error))?;
        let mut unreached: BTreeSet<&str> = self.tree.keys().map(String::as_str).collect();
        let tree = Tree::new(board.street(), self.pot, self.stack, &mut |betting: &Betting| {
            unreached.remove(betting.line());
            self.tree.get(betting.line()).into_iter().flatten().map(|word| action(word)).collect()
        })?;
        match unreached.first() {
            Some(&line) => Err(GameError::StrayLine(line.into())),
            None => {
                Ok(Game { board, ranges: [range(&self.ranges[0])?, range(&self.ranges[1])?], tree })
            }
        }
    }
}

fn action(word: &str) -> Result<Action, GameError> {
    let action = match word.split_whitespace().collect::<Vec<_>>()[..] {
        ["fold"] => Some(Action::Fold),
        ["check"] => Some(Action::Check),
        ["call"] => Some(Action::Call),
        ["bet" | "raise", to] => to.parse().ok().map(Action::RaiseTo),
        _ => None,
    };
    action.ok_or_else(|| {
        unreadable("tree", format!("\"{word}\" is not fold, check, call, bet N or raise N"))
    })
}

fn range(weights: &BTreeMap<String, f32>) -> Result<Range, GameError> {
    let mut range = Range::empty();
    for (cards, &weight) in weights {
        if !(weight >= 0.0 && weight.is_finite()) {
            return Err(unreadable("ranges", format!("the weight of {cards} is {weight}")));
        }
        range.set(cards.parse::<HoleCards>().map_err(|error| unreadable("ranges", error))?, weight);
    }
    Ok(range)
}
