use std::io::Write;
use std::path::PathBuf;

use coach::driver::Player;
use coach::driver::simulation::Simulation;
use histories::phh;
use holdem::Rng;
use holdem::rules::MAX_SEATS;
use opponents::bot::UnknownBot;
use opponents::lineup::Preset;
use serde::Serialize;

use super::library::Library;
use super::{Failure, output};

const MAX_HANDS: u64 = 100_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// Up to 10 of: TYPE:LEVEL (as in tag:hard), counter:TYPE, coach, base, solver, fit-or-fold, always-fold,
    /// always-call, always-shove, always-bet, random
    #[arg(long, value_name = "SEAT,SEAT,...", value_parser = parse_seats, required_unless_present = "preset")]
    seats: Option<Seats>,
    /// Fills the table up to six: training-mix, fish-table, regular-grind or high-stakes
    #[arg(long, value_name = "NAME")]
    preset: Option<Preset>,
    /// How many hands to play; stacks reset to 100 big blinds and the button moves for each
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=MAX_HANDS))]
    hands: u64,
    /// The same seed gives the same deals, whoever is seated
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Also write every hand to this file
    #[arg(long, value_name = "FILE.phhs")]
    out: Option<PathBuf>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Clone)]
struct Seats(Vec<Player>);

fn parse_seats(text: &str) -> Result<Seats, UnknownBot> {
    text.split([',', ' '])
        .filter(|name| !name.is_empty())
        .map(str::parse)
        .collect::<Result<_, _>>()
        .map(Seats)
}

impl Args {
    fn players(&self) -> Result<Vec<Player>, Failure> {
        let listed = self.seats.clone().map(|seats| seats.0).unwrap_or_default();
        let players = match self.preset {
            Some(preset) => Simulation::filled(listed, preset, &mut Rng::new(self.seed)),
            None => listed,
        };
        match players.len() {
            2..=MAX_SEATS => Ok(players),
            count => Err(Failure::Usage(format!(
                "--seats: a table seats 2 to {MAX_SEATS} players, not {count}"
            ))),
        }
    }
}

#[derive(Serialize)]
struct Report {
    seats: Vec<SeatResult>,
    hands: u64,
}

#[derive(Serialize)]
struct SeatResult {
    name: String,
    plays: String,
    bb_per_100: f64,
    ci95: Option<f64>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let players = args.players()?;
    let simulation = play(args, players.clone())?;
    let mut seats = Vec::new();
    for (chair, (player, rate)) in players.iter().zip(simulation.results()).enumerate() {
        seats.push(SeatResult {
            name: Simulation::name(chair),
            plays: player.to_string(),
            bb_per_100: rate.bb_per_100(),
            ci95: rate.ci95(),
        });
    }
    if args.json {
        return Ok(output::json_line(out, &Report { seats, hands: args.hands })?);
    }
    let row = |seat: &SeatResult| {
        let interval = seat.ci95.map(|ci95| format!("± {ci95:.1}")).unwrap_or_default();
        vec![seat.name.clone(), seat.plays.clone(), format!("{:+.1}", seat.bb_per_100), interval]
    };
    let header = ["Seat", "Plays", "bb/100", "95%"].map(String::from).to_vec();
    Ok(output::table(
        out,
        2,
        &[header].into_iter().chain(seats.iter().map(row)).collect::<Vec<_>>(),
    )?)
}

fn play(args: &Args, players: Vec<Player>) -> Result<Simulation, Failure> {
    let mut library = args.out.as_deref().map(|out| Library::begin(out, &[])).transpose()?;
    let mut simulation = Simulation::new(players, args.seed);
    let progress = output::progress(args.hands, "hands");
    for number in progress.wrap_iter(1..=args.hands) {
        let hand = simulation.play_hand().map_err(Failure::refused)?;
        if let Some(library) = &mut library {
            library.write(&phh::write_numbered(&hand, number))?;
        }
    }
    progress.finish_and_clear();
    library.map(Library::finish).transpose()?;
    Ok(simulation)
}
