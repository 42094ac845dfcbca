use std::collections::HashMap;
use std::io::{self, Write};

use coach::words::percent;
use opponents::observation::{PublicHand, Tally};
use opponents::{Observed, Read};
use serde::Serialize;

use super::history_files::HistoryFiles;
use super::{Failure, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: HistoryFiles,
    /// Print a line of JSON for each player instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    name: &'a str,
    hands: u32,
    vpip: Tally,
    pfr: Tally,
    limp: Tally,
    three_bet: Tally,
    cbet: Tally,
    fold_to_cbet: Tally,
    wtsd: Tally,
    af: Option<f64>,
    aggressive_actions: u32,
    calls: u32,
    bet_size: Average,
    think_ms: Average,
    read: Option<TopRead>,
}

#[derive(Serialize)]
struct Average {
    mean: Option<f64>,
    samples: u32,
}

#[derive(Serialize)]
struct TopRead {
    archetype: &'static str,
    confidence: f32,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let mut by_name: HashMap<String, Observed> = HashMap::new();
    let reading = args.files.for_each_distinct_hand(|hand| {
        let (table, public_hand) = (hand.table(), PublicHand::of(&hand));
        for seat in table.seats() {
            by_name.entry(table.name(seat).into()).or_default().watch(&public_hand, seat);
        }
    });
    let mut players: Vec<(String, Observed)> = by_name.into_iter().collect();
    players.sort_by(|a, b| a.0.cmp(&b.0));
    if args.json {
        players
            .iter()
            .try_for_each(|(name, observed)| output::json_line(out, &line(name, observed)))?;
    } else if !players.is_empty() {
        print_table(&players, out)?;
    }
    reading
}

fn line<'a>(name: &'a str, observed: &Observed) -> Line<'a> {
    let (stats, manner) = (observed.stats, observed.tells.overall);
    Line {
        name,
        hands: observed.hands,
        vpip: stats.vpip,
        pfr: stats.pfr,
        limp: stats.limp,
        three_bet: stats.three_bet,
        cbet: stats.cbet,
        fold_to_cbet: stats.fold_to_cbet,
        wtsd: stats.wtsd,
        af: stats.af(),
        aggressive_actions: stats.aggressive_actions,
        calls: stats.calls,
        bet_size: Average { mean: manner.bet_size.value(), samples: manner.bet_size.samples },
        think_ms: Average { mean: manner.think_ms.value(), samples: manner.think_ms.samples },
        read: Read::of(observed)
            .map(|read| read.top())
            .map(|(archetype, confidence)| TopRead { archetype: archetype.id, confidence }),
    }
}

fn print_table(players: &[(String, Observed)], out: &mut impl Write) -> io::Result<()> {
    let row = |(name, observed): &(String, Observed)| {
        let read = Read::of(observed)
            .map(|read| read.top())
            .map(|(archetype, chance)| format!("{} {}", archetype.name, percent(chance)));
        let stats = observed.stats;
        let rate = |tally: Tally| {
            tally
                .rate()
                .map_or("-".into(), |rate| format!("{} of {}", percent(rate), tally.chances))
        };
        let af = stats.af().map_or("-".into(), |af| format!("{af:.1} of {}", stats.calls));
        let rates = [
            stats.vpip,
            stats.pfr,
            stats.limp,
            stats.three_bet,
            stats.cbet,
            stats.fold_to_cbet,
            stats.wtsd,
        ]
        .map(rate);
        [
            name.clone(),
            read.unwrap_or_else(|| "too early to say".into()),
            observed.hands.to_string(),
        ]
        .into_iter()
        .chain(rates)
        .chain([af])
        .collect()
    };
    let header = [
        "Player",
        "Read",
        "Hands",
        "VPIP",
        "PFR",
        "Limp",
        "3-bet",
        "C-bet",
        "Fold to c-bet",
        "WTSD",
        "AF",
    ]
    .map(String::from)
    .to_vec();
    output::table(out, 2, &[header].into_iter().chain(players.iter().map(row)).collect::<Vec<_>>())
}
