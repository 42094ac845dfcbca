//! Runs the experiments behind the documentation's figures, and prints them as its tables.

mod bots;
mod coaching;
mod habit;
mod reads;

use std::io::{self, Write};

use holdem::RuleError;
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;

use super::{Failure, output};

#[derive(clap::Args)]
pub struct Args {
    experiment: Experiment,
    /// Scales the number of hands: 0.1 is a quick look
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0, value_parser = parse_scale)]
    scale: f64,
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u32,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Experiment {
    /// Each Medium type's stats against its bands
    Bands,
    /// Each type's win rate at each level
    Levels,
    /// Mindless strategies against strong bots
    Baselines,
    /// Each counter-strategy against the base strategy
    Counters,
    /// How often a read is right, and how sure it says it is
    Reads,
    /// Whether think time gives a hand away
    Tells,
    /// Hands a second on one core
    Speed,
    /// The top recommendation's win rate at each preset
    Advice,
    /// Its win rate against five solver seats
    Soundness,
    /// How often it wins the default game
    Games,
    /// Hands to each gate, for it and for mindless strategies
    Path,
    /// The win rate, gate by gate, of a player who follows only the lessons
    Lessons,
    /// Whether the rating orders players as their win rates do
    Rating,
    /// A simulated learner's win rate, by hours on the daily course
    Course,
    /// The share of the time that is the player's turn
    Pace,
    /// How many hands a sit-and-go lasts
    SitAndGo,
    /// New contents for crates/opponents/src/signatures.txt
    Fit,
}

fn parse_scale(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|scale| (0.01..=100.0).contains(scale))
        .ok_or("write a number from 0.01 to 100")
}

impl Args {
    fn scaled(&self, count: u64) -> u64 {
        (count as f64 * self.scale).ceil() as u64
    }

    /// One for each of `count` runs, scaled.
    fn seeds(&self, count: u64) -> impl Iterator<Item = u64> + Clone {
        (0..self.scaled(count)).map(|run| u64::from(self.seed) << 32 | run)
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    match args.experiment {
        Experiment::Bands => bots::bands(args, out),
        Experiment::Levels => bots::levels(args, out),
        Experiment::Baselines => bots::baselines(args, out),
        Experiment::Counters => bots::counters(args, out),
        Experiment::Tells => bots::tells(args, out),
        Experiment::Speed => bots::speed(args, out),
        Experiment::Reads => reads::accuracy(args, out),
        Experiment::Advice => coaching::advice(args, out),
        Experiment::Soundness => coaching::soundness(args, out),
        Experiment::Games => coaching::games(args, out),
        Experiment::Path => coaching::path(args, out),
        Experiment::Lessons => coaching::lessons(args, out),
        Experiment::Rating => habit::rating(args, out),
        Experiment::Course => habit::course(args, out),
        Experiment::Pace => habit::pace(args, out),
        Experiment::SitAndGo => habit::sit_and_go(args, out),
        Experiment::Fit => reads::fit(args, out),
    }
}

/// Runs on every core, and keeps the order.
fn each<J: Send, T: Send>(
    jobs: impl IntoIterator<Item = J>,
    run: impl Fn(J) -> Result<T, RuleError> + Send + Sync,
) -> Result<Vec<T>, Failure> {
    let jobs: Vec<J> = jobs.into_iter().collect();
    let progress = output::progress(jobs.len() as u64, "runs");
    jobs.into_par_iter()
        .with_max_len(1)
        .progress_with(progress)
        .map(run)
        .collect::<Result<_, _>>()
        .map_err(Failure::refused)
}

fn markdown(
    out: &mut impl Write,
    header: &[&str],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    writeln!(out, "| {} |\n|{}", header.join(" | "), " --- |".repeat(header.len()))?;
    rows.into_iter().try_for_each(|row| writeln!(out, "| {} |", row.join(" | ")))?;
    writeln!(out)
}

fn row(name: impl ToString, cells: impl IntoIterator<Item = String>) -> Vec<String> {
    [name.to_string()].into_iter().chain(cells).collect()
}
