use std::io::{self, Write};

use histories::{Replayed, amount};
use serde::Serialize;

use super::history_files::{HistoryFiles, Item};
use super::{Failure, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: HistoryFiles,
    /// Print a line of JSON for each hand instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Line<'a> {
    Replayed { id: &'a str, players: Vec<PlayerNet<'a>> },
    Refused { id: &'a str, error: &'a str },
}

#[derive(Serialize)]
struct PlayerNet<'a> {
    name: &'a str,
    net: Option<serde_json::Number>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    args.files.for_each_hand(|item| {
        if item.result.as_ref().is_ok_and(|replayed| replayed.contradicts_file) {
            output::warn(format_args!(
                "{}: hand {}: its finishing_stacks are not what its actions give",
                item.path.display(),
                item.id
            ));
        }
        if args.json { print_json(&item, out) } else { print_table(&item, out) }
    })
}

/// Each player's name, and their net in the file's unit.
fn nets(replayed: &Replayed) -> impl Iterator<Item = (&str, String)> {
    let record = replayed.hand.record();
    let players = record.setup.seats.iter().zip(&replayed.outcome.nets);
    players.map(|(seat, &net)| (seat.name.as_str(), amount::format(net, record.context.decimals)))
}

fn print_json(Item { id, result, .. }: &Item, out: &mut impl Write) -> io::Result<()> {
    let line = match result {
        Ok(replayed) => Line::Replayed {
            id,
            players: nets(replayed)
                .map(|(name, net)| PlayerNet { name, net: net.parse().ok() })
                .collect(),
        },
        Err(error) => Line::Refused { id, error },
    };
    output::json_line(out, &line)
}

fn print_table(Item { id, result, .. }: &Item, out: &mut impl Write) -> io::Result<()> {
    match result {
        Ok(replayed) => {
            writeln!(out, "Hand {}", output::printable(id))?;
            output::table(
                out,
                1,
                &nets(replayed)
                    .map(|(name, net)| vec![format!("  {name}"), net])
                    .collect::<Vec<_>>(),
            )
        }
        Err(error) => out.flush().map(|()| output::complain(error)),
    }
}
