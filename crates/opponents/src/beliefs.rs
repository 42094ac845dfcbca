//! What anyone at the table may believe during one hand: the reads formed before it, and the ranges
//! that its actions suggest. All of it comes from public information.

use equilibrium::Tracker;
use holdem::record::ReadInForce;
use holdem::{Range, Seat, Street, Table};

use crate::archetypes::{Archetype, Personality};
use crate::ranges::{RangeBasis, Ranges};
use crate::reads::Read;
use crate::style::Style;

/// After this many hands, half of a read is trusted.
const HALF_TRUSTED_AT: f32 = 12.0;
/// How near to sound a TAG or a LAG is, with a Monster TAG at 1 and every other type at 0.
const SOUNDNESS_OF_REGULARS: f32 = 0.5;

/// How much there is to exploit, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unsoundness {
    /// The chance that they are not Monster TAGs, which is how a solver is read. A read of one is no reason to leave sound play.
    pub any: f32,
    /// How far from sound they are known to be.
    pub gross: f32,
}

impl Unsoundness {
    /// If so, they are expected to answer as their read says, and not as a solver does.
    pub fn is_likely(self) -> bool {
        self.any > 0.5
    }
}

#[derive(Clone, Debug, Default)]
pub struct Beliefs {
    reads: Vec<(Seat, Read)>,
    /// Worked out only if somebody asks.
    ranges: Option<Ranges>,
    /// Likewise, from the flop on.
    tracker: Option<Tracker>,
}

impl Beliefs {
    pub fn new(reads: &[ReadInForce]) -> Self {
        Self {
            reads: reads
                .iter()
                .filter_map(|read| Some((read.seat, Read::from_record(read)?)))
                .collect(),
            ranges: None,
            tracker: None,
        }
    }

    pub fn read(&self, seat: Seat) -> Option<&Read> {
        self.reads.iter().find(|(read_seat, _)| *read_seat == seat).map(|(_, read)| read)
    }

    /// On any opponent of `seat`.
    pub fn has_read(&self, table: &Table, seat: Seat) -> bool {
        table.opponents_of(seat).any(|other| self.read(other).is_some())
    }

    /// Up to date with `table`.
    pub fn ranges(&mut self, table: &Table) -> &Ranges {
        followed(&mut self.ranges, &self.reads, table)
    }

    /// What sound players would hold, and would do now. It is up to date with `table`.
    pub fn tracker(&mut self, table: &Table) -> &Tracker {
        self.both(table).0
    }

    pub fn both(&mut self, table: &Table) -> (&Tracker, &Ranges) {
        let ranges = followed(&mut self.ranges, &self.reads, table);
        if table.street() == Street::Preflop {
            return (ranges.sound_before_flop(), ranges);
        }
        let tracker = self.tracker.get_or_insert_with(|| ranges.sound_before_flop().clone());
        tracker.follow(table);
        (tracker, ranges)
    }

    /// The best guess at a player's cards: a sound player's range, giving way to that of their type as far as their read is
    /// trusted. It excludes the board, but not any one observer's cards.
    pub fn range(&mut self, table: &Table, seat: Seat) -> Range {
        let sound = self.tracker(table).range(seat);
        let Some(read) = self.read(seat) else { return sound };
        let trust = trust(read) * (1.0 - chance_of(read, &[Archetype::MONSTER_TAG]));
        let read = self.ranges(table).of(seat, RangeBasis::Read);
        let parts = [
            (1.0 - trust) / sound.total().max(f32::MIN_POSITIVE),
            trust / read.total().max(f32::MIN_POSITIVE),
        ];
        let mut blend = Range::any();
        blend.narrow(|combo| parts[0] * sound.weights()[combo] + parts[1] * read.weights()[combo]);
        blend.normalize();
        blend
    }

    /// Of the opponents who matter now.
    pub fn unsoundness(&self, table: &Table, seat: Seat) -> Unsoundness {
        let targets = targets(table, seat);
        let mean = |of: &dyn Fn(&Read) -> f32| {
            let reads = targets.iter().filter_map(|&target| self.read(target));
            reads.map(of).sum::<f32>() / targets.len().max(1) as f32
        };
        Unsoundness {
            any: 1.0 - mean(&|read| chance_of(read, &[Archetype::MONSTER_TAG])),
            gross: mean(&|read| trust(read) * (1.0 - soundness(read))),
        }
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

fn followed<'a>(
    ranges: &'a mut Option<Ranges>,
    reads: &[(Seat, Read)],
    table: &Table,
) -> &'a Ranges {
    let believed = |seat| {
        let (_, read) = reads.iter().find(|(read_seat, _)| *read_seat == seat)?;
        Some(blend(Style::BASE, read, 1.0, |personality| personality.style))
    };
    let ranges = ranges.get_or_insert_with(|| Ranges::new(table, believed));
    ranges.follow(table);
    ranges
}

fn trust(read: &Read) -> f32 {
    read.hands as f32 / (read.hands as f32 + HALF_TRUSTED_AT)
}

fn soundness(read: &Read) -> f32 {
    chance_of(read, &[Archetype::MONSTER_TAG])
        + SOUNDNESS_OF_REGULARS * chance_of(read, &[Archetype::TAG, Archetype::LAG])
}

fn chance_of(read: &Read, kinds: &[Archetype]) -> f32 {
    read.ranked().iter().filter(|(kind, _)| kinds.contains(kind)).map(|(_, chance)| chance).sum()
}

fn blend(start: Style, read: &Read, share: f32, style_of: impl Fn(&Personality) -> Style) -> Style {
    let trust = share * trust(read);
    let likely = read.ranked().into_iter().filter(|&(_, chance)| chance > 0.0);
    likely.fold(start, |style, (archetype, chance)| {
        style.shifted(&style_of(&archetype), trust * chance)
    })
}
