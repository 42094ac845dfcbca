//! The command line, with one file for each subcommand.
//!
//! ```
//! use server::{Assets, Site};
//!
//! // Only `serve` shows the site.
//! static BLANK: Site = Site {
//!     assets: Assets { version: "0", files: &[], read_styles: None },
//!     paths: &[],
//!     pages: |_, _| Default::default(),
//! };
//! let mut printed = Vec::new();
//! let command = "cardcaddy equity AsAh KsKh --board 2c3d7h8sJc";
//! cli::run_with(&BLANK, command.split(' '), &mut printed);
//! assert!(String::from_utf8_lossy(&printed).contains("100.0"));
//! ```

mod admin;
mod bridge;
mod equity;
mod grade;
mod history_files;
mod import;
mod library;
mod measure;
mod output;
mod replay;
mod serve;
mod simulate;
mod solve;
mod spool;
mod stats;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use server::{Config, Site};

/// A hold'em trainer with a coach that teaches one skill at a time.
#[derive(Parser)]
#[command(name = "cardcaddy", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    server: Config,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the web app (the default)
    Serve(Config),
    /// Manage accounts and groups, and back up the database
    Admin(admin::Args),
    /// Drive a session of either game with lines of JSON
    Bridge(bridge::Args),
    /// Each hand's or range's share of the pot
    Equity(equity::Args),
    /// Find the equilibrium of a heads-up flop, turn or river
    Solve(solve::Args),
    /// Replay hand histories, and print what each player won or lost
    Replay(replay::Args),
    /// Read hand histories, and print your leak report
    Import(import::Args),
    /// Play hands between computer players, and print their win rates
    Simulate(simulate::Args),
    /// Each player's stats in hand histories, and the type that they suggest
    Stats(stats::Args),
    /// Grade one player's decisions in hand histories, skill by skill
    Grade(grade::Args),
    /// Run one of the experiments behind the documentation's figures
    Measure(measure::Args),
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    /// The command was understood, but its input cannot be used.
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    Usage(String),
    /// Some input was refused, and each cause has already been printed.
    #[error("some input was refused")]
    PartlyRefused,
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    fn refused(cause: impl ToString) -> Self {
        Self::Refused(cause.to_string())
    }
}

fn runtime() -> Result<tokio::runtime::Runtime, Failure> {
    tokio::runtime::Runtime::new()
        .map_err(|error| Failure::Refused(format!("cannot start: {error}")))
}

/// Exits with 0 when done, 1 when some input was refused, and 2 for wrong usage.
pub fn run(site: &'static Site) -> ExitCode {
    run_with(site, std::env::args_os(), &mut io::stdout())
}

/// As [`run`], on these arguments, of which the first is the program's name.
pub fn run_with(
    site: &'static Site,
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
    out: &mut dyn Write,
) -> ExitCode {
    execute(site, Cli::parse_from(arguments.into_iter().map(Into::into)), out)
}

fn execute(site: &'static Site, cli: Cli, out: &mut dyn Write) -> ExitCode {
    let mut out = io::BufWriter::new(out);
    let result = match cli.command {
        Some(Command::Admin(args)) => admin::run(&args, &mut out),
        Some(Command::Bridge(args)) => bridge::run(&args, &mut out),
        Some(Command::Equity(args)) => equity::run(&args, &mut out),
        Some(Command::Solve(args)) => solve::run(&args, &mut out),
        Some(Command::Replay(args)) => replay::run(&args, &mut out),
        Some(Command::Import(args)) => import::run(&args, &mut out),
        Some(Command::Simulate(args)) => simulate::run(&args, &mut out),
        Some(Command::Stats(args)) => stats::run(&args, &mut out),
        Some(Command::Grade(args)) => grade::run(&args, &mut out),
        Some(Command::Measure(args)) => measure::run(&args, &mut out),
        Some(Command::Serve(config)) => serve::run(site, &config, &mut out),
        None => serve::run(site, &cli.server, &mut out),
    };
    let flushed = out.flush().map_err(Failure::Output);
    match result.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(Failure::PartlyRefused) => ExitCode::FAILURE,
        Err(failure) => {
            output::complain(&failure);
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}
