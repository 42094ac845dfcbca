//! What a player's hands and drills add up to over time: the rating, results, accuracy and the days played.

use holdem::Street;

use super::{Event, Rating, Takings};

pub const DAY_MS: u64 = 24 * 60 * 60 * 1000;
/// Accuracy on each street is over this many of its latest decisions.
pub const RECENT_DECISIONS: u32 = 100;
/// A graph needs no more.
const MOST_POINTS: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Entry {
    at: u64,
    /// The value and its doubt afterwards, if the entry moved it.
    rating: Option<(i16, i16)>,
    result: Option<Takings>,
    daily: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TrackRecord {
    rating: Rating,
    /// In order of play.
    entries: Vec<Entry>,
    /// By street: how many decisions there have been, and a bit for each of the latest that was a mistake.
    by_street: [(u32, u128); 4],
}

/// Which day a time falls on where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calendar {
    /// Milliseconds since 1970, UTC.
    pub now: u64,
    pub minutes_east: i32,
}

impl Calendar {
    /// 0 for today.
    pub fn days_ago(self, at: u64) -> u64 {
        self.day(self.now).saturating_sub(self.day(at))
    }

    /// 0 for a Monday.
    pub fn weekday(self) -> usize {
        ((self.day(self.now) + 3) % 7) as usize
    }

    fn day(self, at: u64) -> u64 {
        at.saturating_add_signed(i64::from(self.minutes_east) * 60_000) / DAY_MS
    }
}

impl TrackRecord {
    pub(super) fn add(&mut self, event: &Event) {
        let tally = event.tally.clone().unwrap_or_default();
        for &decision in &tally.unaided {
            self.rating.add(decision);
            let (count, mistakes) = &mut self.by_street[decision.street as usize];
            *count += 1;
            *mistakes = *mistakes << 1 | u128::from(decision.is_mistake);
        }
        let rating = (!tally.unaided.is_empty())
            .then(|| (self.rating.value() as i16, self.rating.doubt() as i16));
        self.entries.push(Entry { at: event.at, rating, result: tally.result, daily: tally.daily });
    }

    /// Absent until a decision has been made without the answer.
    pub fn rating(&self) -> Option<Rating> {
        Some(self.rating).filter(|rating| rating.decisions() > 0)
    }

    /// How far it has moved since the day began, or on its first day 0.
    pub fn rating_today(&self, calendar: Calendar) -> i32 {
        let earlier = self.entries.iter().rev().filter(|entry| calendar.days_ago(entry.at) > 0);
        let before = earlier.filter_map(|entry| entry.rating).next();
        before.map_or(0, |(value, _)| self.rating.value() - i32::from(value))
    }

    /// The rating and its doubt at even steps, from the first to the latest.
    pub fn ratings(&self) -> Vec<[f32; 2]> {
        let rated = self.entries.iter().filter_map(|entry| entry.rating);
        thinned(rated.map(|(value, doubt)| [value.into(), doubt.into()]).collect())
    }

    /// The running result in big blinds, as it was and with average luck in all-ins, at even steps from 0.
    pub fn results(&self) -> Vec<[f32; 2]> {
        let running = self.takings().scan((0_i64, 0_i64), |(net, luck), takings| {
            (*net, *luck) = (*net + i64::from(takings.net), *luck + i64::from(takings.luck));
            Some([*net, *net - *luck].map(|hundredths| hundredths as f32 / 100.0))
        });
        thinned([[0.0; 2]].into_iter().chain(running).collect())
    }

    /// How many hands [`TrackRecord::results`] covers.
    pub fn hands_with_results(&self) -> usize {
        self.takings().count()
    }

    fn takings(&self) -> impl Iterator<Item = Takings> {
        self.entries.iter().filter_map(|entry| entry.result)
    }

    /// Of the latest unaided decisions there: how many were no mistake, and how many there were.
    pub fn accuracy(&self, street: Street) -> (u32, u32) {
        let (count, mistakes) = self.by_street[street as usize];
        let recent = count.min(RECENT_DECISIONS);
        (recent - (mistakes & ((1 << RECENT_DECISIONS) - 1)).count_ones(), recent)
    }

    /// How long ago each was, the latest first.
    pub fn days_played(&self, calendar: Calendar) -> Vec<u64> {
        let mut days: Vec<u64> =
            self.entries.iter().rev().map(|entry| calendar.days_ago(entry.at)).collect();
        days.dedup();
        days.sort_unstable();
        days.dedup();
        days
    }

    /// Whether each spot of today's ten that has been played was solved, in order.
    pub fn daily_answers(&self, calendar: Calendar) -> Vec<bool> {
        let today = self.entries.iter().filter(|entry| calendar.days_ago(entry.at) == 0);
        today.filter_map(|entry| entry.daily).collect()
    }
}

fn thinned(points: Vec<[f32; 2]>) -> Vec<[f32; 2]> {
    let kept = points.len().min(MOST_POINTS);
    (0..kept).map(|step| points[step * (points.len() - 1) / (kept - 1).max(1)]).collect()
}
