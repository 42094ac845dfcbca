//! Awards the pots.

use super::{Chips, Pot, RuleError, Rulebook, Seat, Table, Turn};
use crate::cards::{Board, Dealt};
use crate::evaluator::{HandValue, evaluate};
use crate::record::HandRecord;

/// One pot, or its part on one board when the hand was run more than once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    /// 0 for the main pot.
    pub pot: usize,
    pub board: Board,
    pub shares: Vec<(Seat, Chips)>,
    /// Absent when nobody had to be beaten.
    pub value: Option<HandValue>,
}

impl Award {
    pub fn amount(&self) -> Chips {
        self.shares.iter().map(|&(_, share)| share).sum()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub awards: Vec<Award>,
    /// By seat.
    pub finishing_stacks: Vec<Chips>,
    /// By seat, after rake.
    pub nets: Vec<i64>,
}

impl Table {
    /// The rake comes out of the main pot first, unless the record says what each seat was paid.
    pub(crate) fn settle(&self, record: &HandRecord) -> Result<Outcome, RuleError> {
        let (hole_cards, rake) = (&record.hole_cards, record.rake);
        if self.turn() != Turn::Over {
            return Err(RuleError::Unfinished(self.turn()));
        }
        if rake > self.pot() {
            return Err(RuleError::RakeOverPot(rake));
        }
        let boards: Vec<Board> = [self.board()].into_iter().chain(record.later_boards()).collect();
        let mut rake_left = if record.payouts.is_empty() { rake } else { 0 };
        let mut contests: Vec<Contest> = Vec::new();
        for (index, pot) in self.pots().iter().enumerate() {
            let raked = rake_left.min(pot.amount);
            rake_left -= raked;
            for (&board, amount) in
                boards.iter().zip(split_evenly(pot.amount - raked, boards.len()))
            {
                let (winners, value) = self.winners(pot, board, hole_cards)?;
                match contests.last_mut() {
                    Some(last)
                        if self.merges_pots() && last.winners == winners && last.board == board =>
                    {
                        last.amount += amount;
                    }
                    _ => contests.push(Contest { pot: index, board, amount, winners, value }),
                }
            }
        }
        let mut awards: Vec<Award> =
            contests.into_iter().map(|contest| contest.award(self.setup().rulebook)).collect();
        if !record.payouts.is_empty() {
            self.pay_as_recorded(&mut awards, &record.payouts, rake)?;
        }
        let mut finishing_stacks: Vec<Chips> =
            self.seats().map(|seat| self.player(seat).stack).collect();
        for &(seat, share) in awards.iter().flat_map(|award| &award.shares) {
            finishing_stacks[seat.index()] += share;
        }
        let net = |(&end, start): (&Chips, &super::SeatSetup)| {
            end.cast_signed() - start.stack.cast_signed()
        };
        let nets = finishing_stacks.iter().zip(&self.setup().seats).map(net).collect();
        Ok(Outcome { awards, finishing_stacks, nets })
    }

    fn merges_pots(&self) -> bool {
        self.setup().rulebook == Rulebook::PokerKit
    }

    fn winners(
        &self,
        pot: &Pot,
        board: Board,
        hole_cards: &[Dealt],
    ) -> Result<(Vec<Seat>, Option<HandValue>), RuleError> {
        let claiming: Vec<Seat> =
            pot.eligible.iter().copied().filter(|seat| !self.mucked().contains(seat)).collect();
        match claiming.len() {
            0 => Ok((
                self.mucked()
                    .iter()
                    .copied()
                    .rfind(|seat| pot.eligible.contains(seat))
                    .into_iter()
                    .collect(),
                None,
            )),
            1 => Ok((claiming, None)),
            _ => {
                let value = |&seat: &Seat| {
                    let cards = hole_cards[seat.index()]
                        .both()
                        .ok_or(RuleError::UnknownAtShowdown(seat))?;
                    Ok((seat, evaluate(cards.set() | board.set())))
                };
                let values = claiming.iter().map(value).collect::<Result<Vec<_>, RuleError>>()?;
                let best = values.iter().map(|&(_, value)| value).max();
                Ok((
                    values
                        .iter()
                        .filter(|(_, value)| Some(*value) == best)
                        .map(|&(seat, _)| seat)
                        .collect(),
                    best,
                ))
            }
        }
    }
}

struct Contest {
    pot: usize,
    board: Board,
    amount: Chips,
    winners: Vec<Seat>,
    value: Option<HandValue>,
}

impl Contest {
    fn award(self, rulebook: Rulebook) -> Award {
        let mut shares: Vec<(Seat, Chips)> = self
            .winners
            .iter()
            .copied()
            .zip(split_evenly(self.amount, self.winners.len()))
            .collect();
        if let (Rulebook::PokerKit, [(_, first), rest @ ..]) = (rulebook, &mut shares[..]) {
            let each = self.amount / self.winners.len() as Chips;
            rest.iter_mut().for_each(|(_, share)| *share = each);
            *first = self.amount - each * rest.len() as Chips;
        }
        Award { pot: self.pot, board: self.board, shares, value: self.value }
    }
}

/// Odd chips go one each to the first parts.
fn split_evenly(amount: Chips, parts: usize) -> impl Iterator<Item = Chips> {
    let parts = parts as Chips;
    (0..parts).map(move |part| amount / parts + Chips::from(part < amount % parts))
}
