//! Holds a hand's result against the `winnings` and `finishing_stacks` that its file states.

use holdem::rules::Outcome;
use holdem::{Chips, Event, Hand, HandRecord, Seat, Turn};

use super::actions::Line;
use super::reader::Written;
use crate::Cause;
use crate::transcript::{move_unmatched_chips, mucking, rake_left_by};

impl Written {
    /// Absent unless the file has winnings, and the cards and the pot bear them out. What they leave of the pot is rake.
    pub fn as_paid(&self, hand: &Hand) -> Option<(Hand, Outcome)> {
        let mut payouts = Some(self.winnings.clone()).filter(|winnings| !winnings.is_empty())?;
        let paid = payouts.iter().copied().fold(0, Chips::saturating_add);
        let rake = rake_left_by(hand.table(), paid, true)?;
        let mut hand = Hand::replay(&HandRecord { rake, ..hand.record().clone() }).ok()?;
        let is_unseen = |&seat: &Seat| {
            hand.view(seat).is_none()
                || hand
                    .table()
                    .live_seats()
                    .any(|other| payouts[other.index()] > 0 && hand.view(other).is_none())
        };
        let losers: Vec<Seat> = mucking(&hand, &payouts)
            .into_iter()
            .filter(is_unseen)
            .filter(|seat| !hand.table().mucked().contains(seat))
            .collect();
        move_unmatched_chips(hand.table(), &mut payouts, paid + rake).then_some(())?;
        losers.into_iter().try_for_each(|seat| hand.apply(Event::Muck { seat })).ok()?;
        let outcome = hand.settle_as_paid(&payouts).ok()?;
        Some((hand, outcome))
    }

    /// Whoever was asked to show and never did has lost, unless the finishing stacks say that it was the others.
    pub fn muck_the_unseen(&self, hand: &mut Hand) -> Result<(), Cause> {
        let table = hand.table();
        let claiming: Vec<Seat> =
            table.live_seats().filter(|seat| !table.mucked().contains(seat)).collect();
        let is_unseen = |seat: Seat| hand.view(seat).is_none();
        let was_asked = |seat: Seat| {
            self.actions.iter().any(|(_, line)| matches!(line, Line::Show(own, _) | Line::ShowDealt(own) if *own == seat))
        };
        let chips_per_unit = 10u64.pow(self.record.context.decimals.into()) as f64;
        let has_won = |seat: Seat| {
            let stated = self.finishing_stacks.as_ref().and_then(|stacks| stacks.get(seat.index()));
            stated.is_some_and(|end| {
                end.is_finite() && end * chips_per_unit > table.player(seat).stack as f64 + 0.9
            })
        };
        let has_unseen_winner = claiming.iter().any(|&seat| is_unseen(seat) && has_won(seat));
        let is_loser = |&seat: &Seat| {
            if has_unseen_winner { !has_won(seat) } else { is_unseen(seat) && was_asked(seat) }
        };
        let losers: Vec<Seat> = claiming.iter().copied().filter(is_loser).collect();
        if losers.len() < claiming.len() && table.turn() == Turn::Over {
            losers.into_iter().try_for_each(|seat| hand.apply(Event::Muck { seat }))?;
        }
        Ok(())
    }

    /// Under one chip is no contradiction: some files split an odd pot exactly.
    pub fn is_contradicted_by(&self, outcome: &Outcome) -> bool {
        let chips_per_unit = 10u64.pow(self.record.context.decimals.into()) as f64;
        let differs = |(stated, &computed): (&f64, &u64)| {
            stated.is_finite() && (stated * chips_per_unit - computed as f64).abs() > 0.9
        };
        self.finishing_stacks.iter().flatten().zip(&outcome.finishing_stacks).any(differs)
    }
}
