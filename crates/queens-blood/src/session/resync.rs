//! What a resync shows about the reports that came before it.

use protocol::Refusal;

use super::{Entry, Session};
use crate::cards::without;
use crate::prose::listed;
use crate::{Board, Card, Cost, Move, Side, Tiles};

/// How one side's cards differ between the engine's board and the one that was seen.
pub(super) struct Correction {
    /// Reported as played, where the tile shows another card of that side's. One that is simply gone may have
    /// been destroyed, and one under a replacement was replaced.
    pub never_played: Vec<Card>,
    pub unreported: Vec<Card>,
}

impl Correction {
    pub fn of(side: Side, before: &Board, after: &Board) -> Self {
        let cards = |board: &Board, tiles: Tiles| -> Vec<Card> {
            (board.cards_of(side) & tiles).into_iter().filter_map(|tile| board.card(tile)).collect()
        };
        let (old, new) = (cards(before, Tiles::ALL), cards(after, Tiles::ALL));
        let replaces =
            |board: &Board, tile| board.card(tile).is_some_and(|card| card.cost() == Cost::Replace);
        let rewritten = after
            .cards_of(side)
            .into_iter()
            .filter(|&tile| replaces(before, tile) || !replaces(after, tile));
        let overwritten = cards(before, rewritten.collect());
        let mut never_played = without(&old, &new);
        never_played.retain(|card| overwritten.contains(card));
        Self { never_played, unreported: without(&new, &old) }
    }

    /// Whether the side has made a play that was not reported at all. A replacement adds no card to the board.
    pub fn adds_a_play(&self) -> bool {
        self.unreported.len() > self.never_played.len()
            || self.unreported.iter().any(|card| card.cost() == Cost::Replace)
    }

    /// For a side whose hand is known.
    pub fn in_words(&self) -> Option<String> {
        (!self.never_played.is_empty()).then(|| {
            format!(
                "Back in the hand: {}. Played instead: {}. If the hand differs, resync it too.",
                listed(self.never_played.clone(), "and"),
                listed(self.unreported.clone(), "and")
            )
        })
    }
}

impl Session {
    /// Whether `entry` gives the turn back to the side that has just moved, with the cards as they were before.
    /// That move was then never made, and the turns must not be counted on past it.
    pub(super) fn unmakes_last_move(&self, entry: &Entry) -> bool {
        let (Entry::Resync { tiles, to_move }, Some(Entry::Move { side, .. })) =
            (entry, self.entries().last())
        else {
            return false;
        };
        let before = self.game_at(self.entries().len() - 1).board();
        *to_move == Some(*side)
            && Tiles::ALL.into_iter().all(|tile| before.card(tile) == tiles[tile.index()].card)
    }

    /// Whether a later resync showed that the move at `step` was not made as reported.
    pub(super) fn was_corrected(&self, step: usize) -> bool {
        let Some(&Entry::Move { side, played }) = self.entries().get(step) else { return false };
        for (later, entry) in self.entries().iter().enumerate().skip(step + 1) {
            let (before, after) = (self.game_at(later).board(), self.game_at(later + 1).board());
            let is_resync = matches!(entry, Entry::Resync { .. });
            match played {
                Move::Play { card, tile } if before.card(tile) != Some(card) => return false,
                Move::Play { card, tile } if after.card(tile) != Some(card) => return is_resync,
                Move::Pass if entry.side() == Some(side) => return false,
                Move::Pass if is_resync && Correction::of(side, before, after).adds_a_play() => {
                    return true;
                }
                _ => {}
            }
        }
        false
    }

    /// The game shows no draw where the engine expected one.
    pub fn report_no_draw(&mut self) -> Result<(), Refusal> {
        let view = self.view(Side::You);
        crate::Code::NoDrawDue
            .unless(view.unreported_draws > 0, "No draw is waiting to be reported.")?;
        self.apply(Entry::Hand { cards: view.hand }).map(drop)
    }
}
