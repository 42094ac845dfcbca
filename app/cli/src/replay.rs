use std::io::{self, Write};

use histories::amount;
use holdem::Hand;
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
    /// The money result of one who cashed out.
    #[serde(skip_serializing_if = "Option::is_none")]
    cashed_out: Option<serde_json::Number>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    args.files.for_each_hand(|item| {
        if item.result.as_ref().is_ok_and(|replayed| replayed.contradicts_file) {
            output::warn(format_args!(
                "{}: hand {}: its finishing_stacks are not what its actions give",
                item.file, item.id
            ));
        }
        if args.json { print_json(&item, out) } else { print_table(&item, out) }
    })
}

/// In the file's unit. Chips and a power of ten are both exact as floats, so this prints as the decimal does.
fn number(net: i64, decimals: u8) -> Option<serde_json::Number> {
    match decimals {
        0 => Some(net.into()),
        _ => serde_json::Number::from_f64(net as f64 / 10f64.powi(decimals.into())),
    }
}

fn cashed_out(hand: &Hand, name: &str, net: i64) -> Option<i64> {
    let &(seat, _) =
        hand.context().cash_outs.iter().find(|&&(seat, _)| hand.table().name(seat) == name)?;
    hand.context().cashed_out(seat, net)
}

fn print_json(Item { id, result, .. }: &Item, out: &mut impl Write) -> io::Result<()> {
    let line = match result {
        Ok(replayed) => Line::Replayed {
            id,
            players: replayed
                .nets()
                .map(|(name, net)| PlayerNet {
                    name,
                    net: number(net, replayed.hand.context().decimals),
                    cashed_out: cashed_out(&replayed.hand, name, net)
                        .and_then(|net| number(net, replayed.hand.context().decimals)),
                })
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
            let decimals = replayed.hand.context().decimals;
            let nets: Vec<_> =
                replayed.nets().map(|(name, net)| (name, amount::format(net, decimals))).collect();
            // Written directly, as `output::table` would take longer than replaying the hand.
            let widest = |(name, net): &(&str, String)| (name.chars().count(), net.len());
            let (left, right) =
                nets.iter().map(widest).fold((0, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)));
            nets.iter().try_for_each(|(name, net)| {
                let padding = left + right + 2 - name.chars().count() - net.len();
                let mut line = String::with_capacity(64);
                line.push_str("  ");
                line.extend(name.chars().map(|c| if c.is_control() { '\u{FFFD}' } else { c }));
                line.extend(std::iter::repeat_n(' ', padding));
                line.extend([net, "\n"]);
                out.write_all(line.as_bytes())
            })?;
            replayed.nets().try_for_each(|(name, net)| {
                match cashed_out(&replayed.hand, name, net) {
                    Some(net) => writeln!(
                        out,
                        "  {} cashed out, for {}",
                        output::printable(name),
                        amount::format(net, decimals)
                    ),
                    None => Ok(()),
                }
            })
        }
        Err(error) => out.flush().map(|()| output::complain(error)),
    }
}
