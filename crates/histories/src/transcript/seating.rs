//! Turns seat numbers and posted blinds into a hand's set-up.

use holdem::cards::Dealt;
use holdem::rules::{Rulebook, SeatSetup};
use holdem::{Board, Card, Chips, HandRecord, HoleCards, RuleError, Seat, Setup};

use super::{FixedPoint, Forced, MAX_FIXED_POINT, Transcript};
use crate::Cause;

/// Who has which seat in the hand, and what a chip is.
pub(super) struct Seating {
    /// The transcript's players who were dealt in, from the button's left.
    pub order: Vec<usize>,
    pub decimals: u8,
}

impl Seating {
    pub fn of(transcript: &Transcript) -> Self {
        let players = &transcript.players;
        let mut order: Vec<usize> =
            (0..players.len()).filter(|&player| players[player].is_dealt_in).collect();
        order.sort_by_key(|&player| {
            (players[player].number <= transcript.button, players[player].number)
        });
        // Heads-up the blinds say who has the button: a site can leave it on an empty seat.
        if order.len() == 2 && transcript.first_to_post(Forced::BigBlind) == Some(order[1]) {
            order.reverse();
        }
        Self { order, decimals: transcript.decimals() }
    }

    /// A seat that no table has, for a player who was not dealt in.
    pub fn seat(&self, player: usize) -> Seat {
        Seat::new(self.order.iter().position(|&seated| seated == player).unwrap_or(usize::MAX))
    }

    pub fn chips(&self, amount: FixedPoint) -> Chips {
        // Dividing by a constant is many times quicker than by a variable.
        match self.decimals {
            0 => amount / 10_000,
            2 => amount / 100,
            _ => amount,
        }
    }
}

impl Transcript<'_> {
    pub(super) fn first_to_post(&self, kind: Forced) -> Option<usize> {
        self.posts.iter().find(|post| post.kind == kind).map(|post| post.player)
    }

    /// The hand before any event.
    pub(super) fn record(
        &self,
        seating: &Seating,
        rulebook: Rulebook,
    ) -> Result<HandRecord, Cause> {
        let dealt = |&player: &usize| {
            let mut cards = self.players[player].cards.iter();
            Ok(match (cards.next(), cards.next()) {
                (Some(first), Some(second)) => Dealt::Both(HoleCards::new(first, second)?),
                (Some(card), None) => Dealt::One(card),
                _ => Dealt::Unknown,
            })
        };
        let hole_cards = seating.order.iter().map(dealt).collect::<Result<_, Cause>>()?;
        let mut record = HandRecord::new(self.setup(seating, rulebook)?, hole_cards);
        record.events.reserve(self.moves.len());
        record.second_board = self.later_board(&self.later_runs[0])?;
        record.third_board = self.later_board(&self.later_runs[1])?;
        record.rake = seating.chips(self.rake);
        let context = &mut record.context;
        context.id = crate::id_at(&self.origin);
        context.unclaimed_cards = self.own_cards;
        for (seat, &player) in seating.order.iter().enumerate() {
            if let Some((given, kept)) = self.players[player].cash_out {
                let [given, kept] = [given, kept]
                    .map(|amount| seating.chips(amount.min(MAX_FIXED_POINT)).cast_signed());
                context.cash_outs.push((Seat::new(seat), given - kept));
            }
        }
        (context.played_at, context.decimals) = (self.played_at, seating.decimals);
        context.hero =
            self.hero.filter(|&hero| self.players[hero].is_dealt_in).map(|hero| seating.seat(hero));
        context.origin = Some(self.origin.clone());
        Ok(record)
    }

    /// A later run shares the first one's cards up to where its own begin.
    fn later_board(&self, own: &[Card]) -> Result<Option<Board>, Cause> {
        if own.is_empty() {
            return Ok(None);
        }
        let shared = self.board().take(5usize.saturating_sub(own.len()));
        Ok(Some(Board::new(&shared.chain(own.iter().copied()).collect::<Vec<_>>())?))
    }

    fn setup(&self, seating: &Seating, rulebook: Rulebook) -> Result<Setup, Cause> {
        let seat = |&player: &usize| {
            let player = &self.players[player];
            SeatSetup {
                name: player.name.into(),
                chair: player.number.saturating_sub(1),
                // Nothing behind the cap can be won or lost.
                stack: seating.chips(player.stack.min(self.cap.unwrap_or(FixedPoint::MAX))),
                ..SeatSetup::default()
            }
        };
        let mut seats: Vec<SeatSetup> = seating.order.iter().map(seat).collect();
        if seats.len() < 2 {
            return Err(RuleError::PlayerCount(seats.len()).into());
        }
        for post in self.posts.iter().filter(|post| post.kind == Forced::Ante) {
            let seat = &mut seats[seating.seat(post.player).index()];
            seat.ante = seat.ante.saturating_add(seating.chips(post.amount));
        }
        let big_blind = self.post_blinds(&mut seats, seating)?;
        let mut with_ante = seats.iter_mut().filter(|seat| seat.ante > 0);
        let dead_antes = match (with_ante.next(), with_ante.next()) {
            // The engine would post a short stack's blind before such an ante, whatever the site did.
            (Some(only), None) if only.stack < only.ante.saturating_add(only.blind) => {
                only.dead_blind = only.dead_blind.saturating_add(std::mem::take(&mut only.ante));
                false
            }
            (only, other) => only.is_some() && other.is_none(),
        };
        let house_money = seating.chips(self.house_money);
        Ok(Setup { seats, big_blind, dead_antes, rulebook, house_money })
    }

    /// Returns the size of a full big blind.
    fn post_blinds(&self, seats: &mut [SeatSetup], seating: &Seating) -> Result<Chips, Cause> {
        let count = seats.len();
        let index = |player| seating.seat(player).index();
        let small = self.first_to_post(Forced::SmallBlind).map(index);
        let (big, posted) = match self.posts.iter().find(|post| post.kind == Forced::BigBlind) {
            Some(post) => (index(post.player), seating.chips(post.amount)),
            // A big blind whose ante took everything posts nothing.
            None => {
                let place = small.map_or(usize::from(count > 2), |small| (small + 1) % count);
                let is_all_in = seats[place].ante >= seats[place].stack;
                (Some(place).filter(|_| is_all_in).ok_or(Cause::NoBigBlind)?, 0)
            }
        };
        let is_short = posted.saturating_add(seats[big].ante) >= seats[big].stack;
        let big_blind = if is_short { posted.max(seating.chips(self.big_blind)) } else { posted };
        seats[big].blind = big_blind;
        let mut is_first_blind = true;
        for post in &self.posts {
            let (at, amount) = (index(post.player), seating.chips(post.amount));
            // Any other small blind is one that was missed.
            let is_in_place = is_first_blind || (at + 1) % count == big;
            is_first_blind &= post.kind == Forced::Ante;
            let seat = &mut seats[at];
            let live = match post.kind {
                Forced::Ante => continue,
                Forced::BigBlind if at == big => continue,
                Forced::SmallBlind if is_in_place && seat.blind == 0 => {
                    seat.blind = amount;
                    continue;
                }
                Forced::Straddle => {
                    (seat.blind, seat.post) = (amount.max(seat.blind), 0);
                    continue;
                }
                Forced::SmallBlind | Forced::Dead => 0,
                Forced::BigBlind | Forced::Entry => amount.min(big_blind),
            };
            let total = if seat.blind > 0 { &mut seat.blind } else { &mut seat.post };
            *total = total.saturating_add(live);
            seat.dead_blind = seat.dead_blind.saturating_add(amount - live);
        }
        Ok(big_blind)
    }
}
