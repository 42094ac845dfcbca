//! What anyone at the table may believe during one hand: the reads formed before it, and the ranges
//! that its actions suggest. All of it comes from public information.

use holdem::record::ReadInForce;
use holdem::{Seat, Street, Table};

use crate::archetypes::Personality;
use crate::ranges::Ranges;
use crate::reads::Read;
use crate::style::Style;

/// After this many hands, half of a read is trusted.
const HALF_TRUSTED_AT: f32 = 12.0;

#[derive(Clone, Debug, Default)]
pub struct Beliefs {
    reads: Vec<(Seat, Read)>,
    /// Worked out only if somebody asks.
    ranges: Option<Ranges>,
}

impl Beliefs {
    pub fn new(reads: &[ReadInForce]) -> Self {
        Self {
            reads: reads
                .iter()
                .filter_map(|read| Some((read.seat, Read::from_record(read)?)))
                .collect(),
            ranges: None,
        }
    }

    pub fn read(&self, seat: Seat) -> Option<&Read> {
        self.reads.iter().find(|(read_seat, _)| *read_seat == seat).map(|(_, read)| read)
    }

    /// Up to date with `table`.
    pub fn ranges(&mut self, table: &Table) -> &Ranges {
        let believed = |seat| {
            let (_, read) = self.reads.iter().find(|(read_seat, _)| *read_seat == seat)?;
            Some(blend(Style::BASE, read, 1.0, |personality| personality.style))
        };
        let ranges = self.ranges.get_or_insert_with(|| Ranges::new(table, believed));
        ranges.follow(table);
        ranges
    }

    /// `own`, moved by `share` towards the counter-strategies of the opponents who matter now. Only its
    /// betting moves: how it calls already follows from the ranges that the reads give.
    pub fn exploiting(&self, own: Style, table: &Table, seat: Seat, share: f32) -> Style {
        let targets = targets(table, seat);
        let reads = targets.iter().filter_map(|&target| self.read(target));
        reads.fold(own, |style, read| {
            blend(style, read, share / targets.len() as f32, |personality| {
                personality.counter.style.betting_only()
            })
        })
    }
}

/// The opponents whose habits bear on a decision: those in the pot, or all still to act if nobody is.
pub fn targets(table: &Table, seat: Seat) -> Vec<Seat> {
    let opponents = table.opponents_of(seat);
    let entered: Vec<Seat> = opponents
        .clone()
        .filter(|&other| table.street() > Street::Preflop || table.has_entered(other))
        .collect();
    if entered.is_empty() { opponents.collect() } else { entered }
}

fn blend(start: Style, read: &Read, share: f32, style_of: impl Fn(&Personality) -> Style) -> Style {
    let trust = share * read.hands as f32 / (read.hands as f32 + HALF_TRUSTED_AT);
    let likely = read.ranked().into_iter().filter(|&(_, chance)| chance > 0.0);
    likely.fold(start, |style, (archetype, chance)| {
        style.shifted(&style_of(&archetype), trust * chance)
    })
}
