//! Queen's Blood: cards, rules, search, coaching and sessions.
//!
//! A [`Session`] is a match. It gives each side a [`View`], [`search`] turns a view into
//! [`Findings`], and a [`Briefing`] words those.

mod bridge;
mod cards;
mod coaching;
mod code;
pub mod decks;
mod prose;
mod rng;
mod rules;
mod search;
mod session;
pub mod text_board;
mod view;

pub use bridge::op_names;
pub use cards::{
    Ability, Card, Cell, Cost, Moment, Pattern, Rarity, Status, Whose, matching, resolve, without,
};
pub use coaching::*;
pub use code::Code;
pub use rng::Rng;
pub use rules::{
    Board, DestroyedTile, Event, Lane, LaneScore, Move, Outcome, Rules, Side, Spot, Tile,
    TileChange, Tiles,
};
pub use search::*;
pub use session::*;
pub use view::{Shown, Turn, View};
