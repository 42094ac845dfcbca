//! A game that began in whole amounts, such as 1/2, goes over to cents at the first that is not whole.

use holdem::rules::MAX_CHIPS;
use holdem::{Action, Chips, Event, Hand, Play};
use protocol::Refusal;

use super::{Before, Game, Live, Reported};
use crate::Code;

const DECIMALS: u8 = 2;

/// Absent if any would be over the limit.
fn scale<'a>(amounts: impl IntoIterator<Item = &'a mut Chips>) -> Option<()> {
    amounts.into_iter().try_for_each(|chips| {
        *chips = chips.checked_mul(100).filter(|&cents| cents <= MAX_CHIPS)?;
        Some(())
    })
}

impl Live {
    pub(super) fn in_cents_if_need_be<R>(
        &mut self,
        report: impl Fn(&mut Self) -> Result<R, Refusal>,
    ) -> Result<R, Refusal> {
        report(self).or_else(|refusal| {
            let is_too_fine = refusal.code == Code::InvalidAmount.name();
            let mut finer = is_too_fine.then(|| self.in_cents()).flatten().ok_or(refusal)?;
            report(&mut finer).inspect(|_| *self = finer)
        })
    }

    fn in_cents(&self) -> Option<Self> {
        if self.has_fixed_unit || self.game.layout.decimals > 0 {
            return None;
        }
        let mut finer = self.clone();
        finer.game.make_cents()?;
        finer.current.make_cents()?;
        for before in &mut finer.undo {
            match before {
                Before::LastEvent => {}
                Before::Hand(hand) => hand.make_cents()?,
                Before::Game { game, hand, .. } => game.make_cents().and(hand.make_cents())?,
            }
        }
        Some(finer)
    }
}

impl Game {
    fn make_cents(&mut self) -> Option<()> {
        let layout = &mut self.layout;
        layout.decimals = DECIMALS;
        scale(
            layout
                .blinds
                .iter_mut()
                .chain(&mut layout.stacks)
                .chain([&mut layout.ante, &mut layout.straddle]),
        )
    }
}

impl Reported {
    fn make_cents(&mut self) -> Option<()> {
        let mut record = self.hand.record().clone();
        record.context.decimals = DECIMALS;
        scale(self.stacks_seen.values_mut().chain([&mut record.setup.big_blind]))?;
        for seat in &mut record.setup.seats {
            scale([
                &mut seat.stack,
                &mut seat.ante,
                &mut seat.blind,
                &mut seat.post,
                &mut seat.dead_blind,
            ])?;
        }
        for event in &mut record.events {
            if let Event::Play(Play { action: Action::RaiseTo(to), .. }) = event {
                scale([to])?;
            }
        }
        self.hand = Hand::replay(&record).ok()?;
        Some(())
    }
}
