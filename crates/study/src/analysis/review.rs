//! A whole hand looked back on: who was ahead on each street, and the verdict on each decision.

use holdem::equity::Matchup;
use holdem::{Board, Event, Hand, HandRecord, HoleCards, Range, Rng, Seat, Street, Table};
use opponents::Beliefs;
use protocol::Voice;
use serde::{Deserialize, Serialize};

use super::Line;
use crate::HeroView;
use crate::coaching::{Rating, Verdict};
use crate::seating::chair_of;

/// Enough for two known hands before the flop.
const QUICK_SHOWDOWNS: f64 = 1.8e6;
const TRIALS: u64 = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub equity: Vec<StreetEquity>,
    /// For every seat whose cards are known, in order.
    pub decisions: Vec<Verdict>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StreetEquity {
    pub street: Street,
    /// False if it was sampled, or if any hand is a range.
    pub exact: bool,
    /// Of those who were dealt the street; before the flop, of those who played on longest.
    pub shares: Vec<Share>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    pub seat: usize,
    pub name: String,
    /// Absent if the range that their actions suggest stood in for them.
    pub cards: Option<HoleCards>,
    pub equity: f64,
}

impl Review {
    /// The costliest mistake of whoever sat in that chair.
    pub fn worst_mistake(&self, seat: usize) -> Option<&Verdict> {
        let mistakes = self
            .decisions
            .iter()
            .filter(|verdict| verdict.seat == seat && verdict.rating == Rating::Mistake);
        mistakes.max_by(|a, b| a.cost.unwrap_or(0.0).total_cmp(&b.cost.unwrap_or(0.0)))
    }
}

impl Line {
    pub fn review(&self) -> Review {
        Review {
            equity: self.equity_by_street(),
            decisions: (0..self.events()).filter_map(|at| self.verdict_at(at)).collect(),
        }
    }

    /// On the event after the first `at`, if that is a play by someone whose cards are known. An
    /// opponent's that were drawn are not.
    pub fn verdict_at(&self, at: usize) -> Option<Verdict> {
        let play = self.record().graded_play(at)?;
        self.hand
            .view(play.seat)
            .filter(|_| play.seat == self.you() || !self.drawn.contains(&play.seat))?;
        HeroView::new(self.record(), at, play.seat, Voice::Strict).ok()?.judge(play)
    }

    pub fn equity_by_street(&self) -> Vec<StreetEquity> {
        let record = self.record();
        let Ok(mut hand) = Hand::before_events(record) else { return Vec::new() };
        let mut tables = vec![hand.table().clone()];
        for event in &record.events {
            if hand.apply(event.clone()).is_err() {
                break;
            }
            match (event, hand.table()) {
                (Event::Deal(_), table) => tables.push(table.clone()),
                (_, table)
                    if table.street() == Street::Preflop && table.live_seats().count() > 1 =>
                {
                    tables[0] = table.clone()
                }
                _ => {}
            }
        }
        let mut beliefs = Beliefs::new(&record.context.reads);
        tables.iter().filter_map(|table| street_equity(record, table, &mut beliefs)).collect()
    }
}

/// With more than one board, the mean over them.
fn street_equity(
    record: &HandRecord,
    table: &Table,
    beliefs: &mut Beliefs,
) -> Option<StreetEquity> {
    let seats: Vec<Seat> = table.live_seats().collect();
    let known = |seat: Seat| record.hole_cards[seat.index()].both();
    let ranges: Vec<Range> = seats
        .iter()
        .map(|&seat| known(seat).map_or_else(|| beliefs.range(table, seat), Range::only))
        .collect();
    let later = record
        .later_boards()
        .filter_map(|board| Board::new(board.cards().get(..table.street().board_size())?).ok());
    let mut boards: Vec<Board> = [table.board()].into_iter().chain(later).collect();
    boards.dedup();
    let (mut equities, mut exact) =
        (vec![0.0; seats.len()], seats.iter().all(|&seat| known(seat).is_some()));
    for &board in &boards {
        let matchup = Matchup::new(&ranges.iter().collect::<Vec<_>>(), board).ok()?;
        let found = matchup
            .estimate(QUICK_SHOWDOWNS, TRIALS, &mut Rng::new(record.context.equity_seed.into()))
            .ok()?;
        exact &= found.is_exact();
        equities
            .iter_mut()
            .zip(found.shares)
            .for_each(|(total, share)| *total += share / boards.len() as f64);
    }
    let share = |(&seat, equity): (&Seat, f64)| Share {
        seat: chair_of(table, seat),
        name: table.name(seat).into(),
        cards: known(seat),
        equity: (equity * 1e4).round() / 1e4,
    };
    Some(StreetEquity {
        street: table.street(),
        exact,
        shares: seats.iter().zip(equities).map(share).collect(),
    })
}
