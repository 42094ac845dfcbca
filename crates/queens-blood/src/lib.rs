//! Queen's Blood: cards, rules, search, coaching and sessions.
//!
//! A [`Session`] is a match. It gives each side a [`View`], [`search`] turns a view into
//! [`Findings`], and a [`Briefing`] words those.
//!
//! ```
//! use protocol::SessionMode;
//! use queens_blood::{Entry, Setup, Side, decks, search};
//!
//! let deck = decks::starter_deck().cards;
//! let setup = Setup { enemy_deck: deck.clone(), ..Setup::new(SessionMode::SelfPlay, deck) };
//! let mut session = setup.begin()?;
//! session.take_engine_mulligans()?;
//!
//! let findings = search(&session.request(Side::You, 1_000))?;
//! session.apply(Entry::Move { side: Side::You, played: findings.moves[0].played })?;
//! assert!(session.view(Side::Enemy).is_to_move());
//! # Ok::<(), protocol::Refusal>(())
//! ```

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
