//! The part of a session that is about the opponents: their cards, and the person's calls on them.

use advisor::{Situation, main_opponent};
use holdem::Seat;
use opponents::{Archetype, Bot};

use super::{Logged, Player, Session};
use crate::progress::{Event, ReadCall};
use crate::reasons;
use crate::scouting::{Info, PlayerNotes};

impl Session {
    /// By chair, starting with the person's own.
    pub fn player_notes(&self) -> Vec<PlayerNotes> {
        self.game()
            .chairs
            .iter()
            .map(|chair| PlayerNotes::of(chair, self.game().plan.info))
            .collect()
    }

    /// The chair of whoever matters most to the person now.
    pub fn chair_to_watch(&self) -> Option<usize> {
        let hand = self.saved.in_play.hand();
        let seat = main_opponent(hand.table(), hand.context().hero?)?;
        Some(hand.table().setup().seats[seat.index()].chair.into())
    }

    /// What has been seen of an opponent, if that changes the play here and the table shows such things.
    pub fn read_behind(&self, situation: &Situation) -> Option<String> {
        (self.game().plan.info > Info::None).then(|| reasons::by_read(situation))?
    }

    /// Names an opponent's type. It can be changed until the truth is known, and not after.
    pub fn call_read(&mut self, chair: usize, guess: Option<Archetype>) {
        let is_secret = self.game().plan.info < Info::FullReveal;
        if let Some(chair) =
            self.saved.game.chairs.get_mut(chair).filter(|chair| is_secret && !chair.revealed)
        {
            chair.call = guess;
        }
    }

    /// Shows an opponent's true type, and scores the call on it if there was one.
    pub fn reveal(&mut self, index: usize) -> Option<Logged> {
        let info = self.game().plan.info;
        let chair = self.saved.game.chairs.get_mut(index).filter(|chair| !chair.revealed)?;
        let Player::Bot(Bot::Character(truth, _)) = chair.player else { return None };
        chair.revealed = true;
        let call = ReadCall { guess: chair.call?, truth, hands: chair.observed.hands, info };
        let context = self.saved.in_play.hand().context();
        Some(Logged {
            event: Event::read_call(
                format!("{}-read-{index}", context.id),
                context.played_at.unwrap_or(0),
                call,
            ),
            record: None,
        })
    }

    /// Those who were not called stay unknown, for a rematch.
    pub(super) fn reveal_calls(&mut self) -> Vec<Logged> {
        let called: Vec<usize> = (0..self.game().chairs.len())
            .filter(|&chair| self.game().chairs[chair].call.is_some())
            .collect();
        called.into_iter().filter_map(|chair| self.reveal(chair)).collect()
    }

    /// The named mistakes of a finished hand, by those opponents whose cards were shown.
    pub fn opponents_slips(&self) -> Vec<String> {
        let table = self.saved.in_play.hand().table();
        let describe = |seat: Seat, id: &str| {
            let cards = table.player(seat).shown?;
            let chair =
                self.game().chairs.get(usize::from(table.setup().seats[seat.index()].chair))?;
            let Player::Bot(Bot::Character(archetype, _)) = chair.player else { return None };
            let mistake =
                archetype.personality().mistakes.iter().find(|mistake| mistake.id == id)?;
            Some(format!("With {}, {} {}.", cards.faces(), chair.name, mistake.did))
        };
        let may_tell = self.is_hand_settled() && self.game().plan.info > Info::None;
        let slips = self
            .saved
            .in_play
            .slips()
            .iter()
            .filter(|slip| may_tell && slip.seat.index() < table.seat_count());
        let mut named: Vec<String> =
            slips.filter_map(|slip| describe(slip.seat, &slip.mistake)).collect();
        named.dedup();
        named
    }
}
