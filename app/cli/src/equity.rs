use std::io::Write;

use holdem::equity::{Equities, Matchup};
use holdem::{Board, Range, Rng};
use serde::Serialize;

use super::{Failure, output};

/// With neither `--exact` nor `--trials`, up to this many showdowns, about a second's worth, are enumerated.
const QUICK_SHOWDOWNS: f64 = 6e7;
const DEFAULT_TRIALS: u64 = 1_000_000;
const MAX_TRIALS: u64 = 1_000_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// 2 to 10 hands or ranges, such as AhKh, "QQ+,AKs", "A5s-A2s,KQ:0.5", 20% or any
    #[arg(value_name = "HAND_OR_RANGE", required = true, num_args = 2..=10)]
    players: Vec<String>,
    /// 3, 4 or 5 shared cards, such as Qh7h2c
    #[arg(long, value_name = "CARDS")]
    board: Option<String>,
    /// Count every deal [default when that takes about a second]
    #[arg(long, conflicts_with = "trials")]
    exact: bool,
    /// Sample this many deals
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_TRIALS))]
    trials: Option<u64>,
    /// The same seed gives the same sample
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    equities: &'a [f64],
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    trials: Option<u64>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let equities = compute(args)?;
    if args.json {
        let report = Report {
            equities: &equities.shares,
            exact: equities.is_exact(),
            trials: equities.trials,
        };
        return Ok(output::json_line(out, &report)?);
    }
    let row = |(player, hands): (usize, &String)| {
        let error = if equities.is_exact() {
            String::new()
        } else {
            format!("± {:.2}", 196.0 * equities.standard_error(player))
        };
        vec![hands.clone(), format!("{:.2}%", 100.0 * equities.shares[player]), error]
    };
    let header = vec!["Hand".into(), "Equity".into(), String::new()];
    output::table(
        out,
        1,
        &[header].into_iter().chain(args.players.iter().enumerate().map(row)).collect::<Vec<_>>(),
    )?;
    match equities.trials {
        None => writeln!(out, "Exact.")?,
        Some(trials) => writeln!(out, "Sampled from {trials} deals; ± is the 95% interval.")?,
    }
    Ok(())
}

fn compute(args: &Args) -> Result<Equities, Failure> {
    let range = |(player, text): (usize, &String)| {
        text.parse().map_err(|error| Failure::Refused(format!("player {}: {error}", player + 1)))
    };
    let ranges = args.players.iter().enumerate().map(range).collect::<Result<Vec<Range>, _>>()?;
    let board = args.board.as_deref().unwrap_or_default().parse::<Board>();
    let board = board.map_err(|error| Failure::Refused(format!("--board: {error}")))?;
    let matchup =
        Matchup::new(&ranges.iter().collect::<Vec<_>>(), board).map_err(Failure::refused)?;
    let mut rng = Rng::new(args.seed);
    match args.trials {
        Some(trials) => matchup.sampled(trials, &mut rng),
        None if args.exact => matchup.exact(),
        None => matchup.estimate(QUICK_SHOWDOWNS, DEFAULT_TRIALS, &mut rng),
    }
    .map_err(Failure::refused)
}
