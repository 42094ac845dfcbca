//! Plain observations. Each waits until its whole 90% interval is on the telling side of a bar.

use opponents::Observed;
use opponents::observation::{Clue, Tally};
use opponents::reads::LEAST_HANDS;

use super::{Habit, Info};

/// A habit, and what has been seen that supports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub habit: Habit,
    pub sample: Sample,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sample {
    Rate(Tally),
    /// For a tell: the decisions whose cards were later shown.
    Shown(u32),
}

impl Hint {
    /// "Often limps in: 9 of 30."
    pub fn in_words(self) -> String {
        let habit = self.habit.heading();
        match self.sample {
            Sample::Rate(tally) => format!("{habit}: {} of {}.", tally.count, tally.chances),
            Sample::Shown(decisions) => format!("{habit}: {decisions} decisions with cards shown."),
        }
    }
}

enum Bar {
    Above(f32),
    Below(f32),
}

/// Those that `info` allows, the most useful first. None of them names a type.
pub fn hints(observed: &Observed, info: Info) -> Vec<Hint> {
    if info < Info::Hints || observed.hands < LEAST_HANDS {
        return Vec::new();
    }
    let (stats, clues) = (&observed.stats, &observed.clues);
    // Short tables make everyone look loose.
    let at_full_table =
        |tally| if 3 * observed.short_handed > observed.hands { Tally::default() } else { tally };
    let aggression =
        Tally { count: stats.aggressive_actions, chances: stats.aggressive_actions + stats.calls };
    let (flop, later) = (clues.get(Clue::FoldsOnFlop), clues.get(Clue::FoldsLater));
    let folds = Tally { count: flop.count + later.count, chances: flop.chances + later.chances };
    let candidates = [
        (Habit::PlaysManyHands, at_full_table(stats.vpip), Bar::Above(0.3)),
        (Habit::PlaysFewHands, at_full_table(stats.vpip), Bar::Below(0.21)),
        (Habit::RaisesOften, at_full_table(stats.pfr), Bar::Above(0.26)),
        (Habit::RaisesSeldom, stats.pfr, Bar::Below(0.12)),
        (Habit::Limps, at_full_table(stats.limp), Bar::Above(0.1)),
        (Habit::ReRaises, at_full_table(stats.three_bet), Bar::Above(0.09)),
        (Habit::FoldsSeldom, folds, Bar::Below(0.38)),
        (Habit::FoldsOften, folds, Bar::Above(0.5)),
        (Habit::PrefersBetting, aggression, Bar::Above(0.7)),
        (Habit::PrefersCalling, aggression, Bar::Below(0.5)),
        (Habit::ShowsDown, stats.wtsd, Bar::Above(0.35)),
        (Habit::GivesUpBigBlind, clues.get(Clue::DefendsBigBlind), Bar::Below(0.22)),
        (Habit::BetsBig, clues.get(Clue::BetsBig), Bar::Above(0.2)),
        (Habit::BetsTiny, clues.get(Clue::BetsTiny), Bar::Above(0.15)),
    ];
    let is_supported = |(_, tally, bar): &(Habit, Tally, Bar)| {
        tally.chances >= 5
            && match *bar {
                Bar::Above(rate) => tally.bounds().0 > rate,
                Bar::Below(rate) => tally.bounds().1 < rate,
            }
    };
    let habits = candidates
        .into_iter()
        .filter(is_supported)
        .map(|(habit, tally, _)| Hint { habit, sample: Sample::Rate(tally) });

    let (strong, weak) = (observed.tells.when_strong, observed.tells.when_weak);
    let tells = [
        (Habit::SlowWhenStrong, strong.think_ms, weak.think_ms),
        (Habit::FastWhenStrong, weak.think_ms, strong.think_ms),
        (Habit::BiggerWhenStrong, strong.bet_size, weak.bet_size),
        (Habit::BiggerWhenBluffing, weak.bet_size, strong.bet_size),
    ];
    let tells = tells.into_iter().filter(|(_, more, less)| more.clearly_exceeds(*less));
    let tells = tells.map(|(habit, more, less)| Hint {
        habit,
        sample: Sample::Shown(more.samples + less.samples),
    });
    habits.chain(tells).collect()
}
