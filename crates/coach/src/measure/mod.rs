//! Seeded experiments that check what the documentation claims. Each function is one independent run,
//! so that a caller with threads can share them out.

pub mod course;
pub mod games;
pub mod learning;
pub mod rating;
pub mod reads;
pub mod results;
pub mod rules_of_thumb;
pub mod tells;

use holdem::RuleError;
use opponents::archetypes::Bands;
use opponents::observation::{Stats, Tally};
use opponents::{Archetype, Bot, Level};

use crate::driver::Player;
use crate::driver::simulation::Simulation;

pub fn character(archetype: Archetype, level: Level) -> Player {
    Player::Bot(Bot::Character(archetype, level))
}

/// `first` in the first chair, and five of `others`.
pub fn one_against_five(first: Player, others: Player) -> Vec<Player> {
    [first, others, others, others, others, others].into()
}

/// A bot's stats among five Medium TAGs.
pub fn stats_among_tags(
    archetype: Archetype,
    level: Level,
    hands: u64,
    seed: u64,
) -> Result<Stats, RuleError> {
    let players =
        one_against_five(character(archetype, level), character(Archetype::TAG, Level::Medium));
    let mut simulation = Simulation::new(players, seed);
    (0..hands).try_for_each(|_| simulation.play_hand().map(drop))?;
    Ok(simulation.observed()[0].stats)
}

/// VPIP, PFR, fold to c-bet, AF, WTSD and 3-bet, each with whether it is inside its band.
pub fn against_bands(stats: &Stats, bands: &Bands) -> [(f32, bool); 6] {
    let percent = |tally: Tally| 100.0 * tally.rate().unwrap_or(f32::NAN);
    [
        (percent(stats.vpip), Some(&bands.vpip)),
        (percent(stats.pfr), Some(&bands.pfr)),
        (percent(stats.fold_to_cbet), Some(&bands.fold_to_cbet)),
        (stats.af().map_or(f32::INFINITY, |af| af as f32), Some(&bands.af)),
        (percent(stats.wtsd), Some(&bands.wtsd)),
        (percent(stats.three_bet), bands.three_bet.as_ref()),
    ]
    .map(|(value, band)| (value, band.is_none_or(|band| band.contains(&value))))
}
