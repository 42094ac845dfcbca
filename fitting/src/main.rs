//! The Rust half of `scripts/fit` and `scripts/fit-questions`: it solves games and hears questions, and
//! writes them out as rows for `train/` to fit.

mod chance;
mod folder;
mod postflop;
mod preflop;
mod questions;

use std::fs;
use std::path::PathBuf;

use clap::Parser;

use folder::Folder;

type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
enum Stage {
    /// Deal boards, for each starting hand's equity against each other
    Matchups { out: PathBuf },
    /// Solve flops, each with some turns and rivers that follow from it
    Flops { out: PathBuf, count: u64 },
    /// Solve flops alone, with a sample of each range
    Sketches { out: PathBuf, count: u64 },
    /// Write the solved flops as rows, with the ranges that the solver had
    ExactRows { flops: PathBuf, out: PathBuf, count: u64 },
    /// The same, with the ranges that the fitted model tracks
    TrackedRows { flops: PathBuf, out: PathBuf, count: u64 },
    /// Measure what the fitted model makes of each starting hand after the flop
    Realisation { out: PathBuf, count: u64 },
    /// Solve tables before the flop, and write them as rows
    Tables { realisation: PathBuf, out: PathBuf, count: u64 },
    /// Solve fresh flops, and print the fitted model's loss on them
    Check { out: PathBuf, count: u64 },
    /// Write each example question's label and features
    Questions { examples: PathBuf, out: PathBuf },
}

fn main() -> Outcome<()> {
    let rows = |flops: PathBuf, out: PathBuf, count, ranges| {
        Folder(out).fill(count, |seed| postflop::rows(&Folder(flops.clone()).read(seed)?, ranges))
    };
    let flops = |out: PathBuf, count, detail| {
        Folder(out).fill(count, |seed| Ok(postcard::to_allocvec(&postflop::solve(seed, detail)?)?))
    };
    match Stage::parse() {
        Stage::Matchups { out } => Ok(fs::write(out, preflop::matchups())?),
        Stage::Flops { out, count } => flops(out, count, postflop::Detail::Full),
        Stage::Sketches { out, count } => flops(out, count, postflop::Detail::Sketch),
        Stage::ExactRows { flops, out, count } => rows(flops, out, count, postflop::Ranges::Exact),
        Stage::TrackedRows { flops, out, count } => {
            rows(flops, out, count, postflop::Ranges::Tracked)
        }
        Stage::Realisation { out, count } => Folder(out).fill(count, postflop::realised),
        Stage::Tables { realisation, out, count } => {
            let realisation = serde_json::from_slice(&fs::read(realisation)?)?;
            Folder(out).fill(count, |seed| preflop::rows(seed, &realisation))
        }
        Stage::Questions { examples, out } => {
            Ok(fs::write(out, questions::rows(&fs::read_to_string(examples)?))?)
        }
        Stage::Check { out, count } => postflop::check(&Folder(out), count),
    }
}
