//! Fits the signatures that reads are formed from, and measures how often a read is right.

use holdem::{Rng, RuleError};
use opponents::observation::{Clue, Tally};
use opponents::{Archetype, Level, Observed, Read};

use super::character;
use crate::driver::simulation::Simulation;

/// Fitting uses table seeds from here up, and measuring only those below.
const FITTING_SEEDS: u64 = 1 << 40;
const HANDS_PER_FITTING_TABLE: u64 = 250;

type Seated = (Archetype, Level);

/// Plays a table of types drawn at random, and shows what has been seen after each hand.
fn watch_table(
    seats: usize,
    level: Option<Level>,
    seed: u64,
    hands: u64,
    mut visit: impl FnMut(u64, Seated, &Observed),
) -> Result<(), RuleError> {
    let mut rng = Rng::new(seed);
    let mut draw = |_| {
        (
            Archetype::all()[rng.below(Archetype::COUNT)],
            level.unwrap_or_else(|| Level::ALL[rng.below(Level::ALL.len())]),
        )
    };
    let seated: Vec<Seated> = (0..seats).map(&mut draw).collect();
    let mut simulation = Simulation::new(
        seated.iter().map(|&(archetype, level)| character(archetype, level)).collect(),
        seed,
    );
    for played in 1..=hands {
        simulation.play_hand()?;
        seated
            .iter()
            .zip(simulation.observed())
            .for_each(|(&seated, observed)| visit(played, seated, observed));
    }
    Ok(())
}

/// What each player showed at one mixed table. One table in four is heads-up, for those clues alone.
pub fn fitting_table(number: u64) -> Result<Vec<(Seated, Clue, Tally)>, RuleError> {
    let is_heads_up = number % 4 == 3;
    let mut seen = Vec::new();
    watch_table(
        if is_heads_up { 2 } else { 6 },
        None,
        FITTING_SEEDS + number,
        HANDS_PER_FITTING_TABLE,
        |played, seated, observed| {
            if played == HANDS_PER_FITTING_TABLE {
                let clues =
                    observed.clues.iter().filter(|(clue, _)| clue.is_heads_up() == is_heads_up);
                seen.extend(clues.map(|(clue, tally)| (seated, clue, tally)));
            }
        },
    )?;
    Ok(seen)
}

/// The text of `signatures.txt`.
pub fn signatures(seen: &[(Seated, Clue, Tally)]) -> String {
    let mut text =
        String::from("# Written by `cardcaddy measure fit`: each clue's rate in thousandths.\n");
    for archetype in Archetype::all() {
        for level in Level::ALL {
            let rate = |wanted: Clue| {
                let tallies = seen
                    .iter()
                    .filter(|&&(seated, clue, _)| (seated, clue) == ((archetype, level), wanted));
                let (count, chances) = tallies.fold((0.5, 1.0), |(count, chances), (.., tally)| {
                    (count + f64::from(tally.count), chances + f64::from(tally.chances))
                });
                format!(" {:3.0}", 1000.0 * count / chances)
            };
            text +=
                &format!("{:11} {:8}{}\n", archetype.id, level.id(), Clue::ALL.map(rate).concat());
        }
    }
    text
}

/// One read, beside the truth.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub hands: u64,
    pub truth: Archetype,
    pub guess: Archetype,
    pub confidence: f32,
}

/// The reads on six bots of one level after each of `checkpoints`, which must be in rising order.
pub fn attempts(level: Level, seed: u32, checkpoints: &[u64]) -> Result<Vec<Attempt>, RuleError> {
    let mut attempts = Vec::new();
    watch_table(
        6,
        Some(level),
        seed.into(),
        checkpoints.last().copied().unwrap_or(0),
        |hands, (truth, _), observed| {
            if checkpoints.contains(&hands) {
                attempts.extend(
                    Read::of(observed).map(|read| read.top()).map(|(guess, confidence)| Attempt {
                        hands,
                        truth,
                        guess,
                        confidence,
                    }),
                );
            }
        },
    )?;
    Ok(attempts)
}

/// The share of `truth`'s attempts that guessed `guess`.
pub fn confusion(attempts: &[Attempt], truth: Archetype, guess: Archetype) -> f32 {
    let of_truth = attempts.iter().filter(|attempt| attempt.truth == truth);
    of_truth.clone().filter(|attempt| attempt.guess == guess).count() as f32
        / of_truth.count() as f32
}

/// Averaged over the types, so that each counts equally.
pub fn accuracy(attempts: &[Attempt]) -> f32 {
    Archetype::all().map(|truth| confusion(attempts, truth, truth)).iter().sum::<f32>()
        / Archetype::COUNT as f32
}

/// The mean stated confidence, and the share that were right.
pub fn calibration<'a>(attempts: impl Iterator<Item = &'a Attempt> + Clone) -> (f32, f32) {
    let count = attempts.clone().count() as f32;
    let right = attempts.clone().filter(|attempt| attempt.guess == attempt.truth).count() as f32;
    (attempts.map(|attempt| attempt.confidence).sum::<f32>() / count, right / count)
}
