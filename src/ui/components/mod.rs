//! Pieces that several pages use.

mod account_link;
mod avatar;
mod card;
mod conversation;
mod detour_links;
mod dialog;
pub mod form;
mod gate;
mod header;
mod hydrated;
mod icon;
mod meter;
mod notice;
mod range_grid;
mod rows;
mod spoken;
mod term;
mod timing;
mod with_coach;

pub use avatar::Avatar;
pub use card::{CardBack, CardFace, CardRow};
pub use conversation::Conversation;
pub use detour_links::{PractiseLink, RetryLink};
pub use dialog::Dialog;
pub use gate::GateProgress;
pub use header::Header;
pub use hydrated::once_hydrated;
pub use icon::Icon;
pub use meter::Meter;
pub use notice::Notice;
pub use range_grid::{Cell, RangeGrid};
pub use rows::rows;
pub use spoken::{Advice, ModelAside, Spoken};
pub use term::{Prose, TermButton, TermDialog, is_term_open, provide_open_term};
pub use timing::TimingChoice;
pub use with_coach::{NoCoach, WithCoach};
