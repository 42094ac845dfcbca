//! Whether think time gives a hand away.

use holdem::holding::{Holding, Pressure};
use holdem::{Board, RuleError};
use opponents::{Archetype, Level};

use super::character;
use crate::driver::simulation::Simulation;

/// The correlation between the logarithm of think time and the class of hand held (air, weak, medium or
/// strong), over the decisions that six such bots made after the flop; and how many there were.
pub fn timing_correlation(
    archetype: Archetype,
    level: Level,
    hands: u64,
    seed: u64,
) -> Result<(f64, usize), RuleError> {
    let mut simulation = Simulation::new(vec![character(archetype, level); 6], seed);
    let mut points: Vec<(f64, f64)> = Vec::new();
    for _ in 0..hands {
        let hand = simulation.play_hand()?;
        let point = |(step, play): (&holdem::Step, &holdem::Play)| {
            let board =
                Board::new(&hand.table().board().cards()[..step.street.board_size()]).ok()?;
            let strength =
                Holding::of(hand.view(play.seat)?.cards, board)?.strength(Pressure::None);
            Some((libm::log(play.think_ms?.into()), f64::from(strength as u8)))
        };
        points.extend(hand.table().steps().iter().zip(hand.record().plays()).filter_map(point));
    }
    let mean = |value: &dyn Fn(&(f64, f64)) -> f64| {
        points.iter().map(value).sum::<f64>() / points.len() as f64
    };
    let (time, strength) = (mean(&|point| point.0), mean(&|point| point.1));
    let covariance = mean(&|point| (point.0 - time) * (point.1 - strength));
    let variances = mean(&|point| (point.0 - time) * (point.0 - time))
        * mean(&|point| (point.1 - strength) * (point.1 - strength));
    Ok((covariance / variances.sqrt(), points.len()))
}
