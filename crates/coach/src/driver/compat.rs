//! Earlier names, which other programs may still use. Nothing in this crate does.

pub use super::{DealInputs as Occasion, HandInPlay as Round, Participants as Cast};
use super::{HandInPlay, Participants, Session};
pub use crate::scene;
use crate::scouting::PlayerNotes;

#[doc(hidden)]
impl HandInPlay {
    pub fn cast(&self) -> &Participants {
        self.participants()
    }
}

#[doc(hidden)]
impl Session {
    pub fn dossiers(&self) -> Vec<PlayerNotes> {
        self.player_notes()
    }
}
