use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use holdem::{Action, Board, Chips, Range, StartingHand};
use serde::{Deserialize, Serialize};
use solver::{
    Decision, Game, GameError, ListedGame, MOST_ITERATIONS, MeanStrategy, Sizes, Solver, Tree,
};

use super::{Failure, history_files, output};

#[derive(clap::Args)]
pub struct Args {
    /// Games written out in full, one JSON object a line, or - for standard input
    #[arg(value_name = "FILE", required_unless_present = "board", conflicts_with = "Described")]
    file: Option<PathBuf>,
    #[command(flatten)]
    described: Option<Described>,
    /// Stop when neither player could gain more than this on average, in percent of the pot
    #[arg(long, value_name = "PERCENT", default_value_t = 0.5, value_parser = positive)]
    exploitability: f64,
    /// The result is the same for any number [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "One game, instead of a file")]
struct Described {
    /// 3, 4 or 5 shared cards, such as Qh7h2c9s
    #[arg(long, value_name = "CARDS", required = false, requires_all = ["first", "second"])]
    board: String,
    /// The range of the player who acts first, such as "TT-22,AJs-A6s,KQo:0.5"
    #[arg(long, value_name = "RANGE", required = false)]
    first: String,
    /// The range of the player in position
    #[arg(long, value_name = "RANGE", required = false)]
    second: String,
    #[arg(long, value_name = "CHIPS", default_value_t = 100)]
    pot: Chips,
    /// What each player has behind
    #[arg(long, value_name = "CHIPS", default_value_t = 400)]
    stack: Chips,
    /// In percent of the pot, on every street [default: 50,100, or on a flop 67]
    #[arg(long, value_name = "PERCENT,...", value_parser = percents)]
    bets: Option<Percents>,
    /// In percent of the pot after the call, once a street; or none
    #[arg(long, value_name = "PERCENT,...", value_parser = percents, default_value = "67")]
    raises: Percents,
    /// Print the strategy after these actions, such as "check, bet 50"
    #[arg(long, value_name = "ACTIONS", default_value = "", hide_default_value = true)]
    after: String,
}

#[derive(Clone)]
struct Percents(Vec<u32>);

fn percents(text: &str) -> Result<Percents, String> {
    let words = text.split([',', ' ', '%']).filter(|word| !word.is_empty() && *word != "none");
    let percent = |word: &str| {
        word.parse()
            .ok()
            .filter(|&percent| percent > 0)
            .ok_or(format!("{word} is not a whole percentage, such as 75"))
    };
    words.map(percent).collect::<Result<_, _>>().map(Percents)
}

fn positive(text: &str) -> Result<f64, &'static str> {
    text.trim_end_matches('%')
        .parse()
        .ok()
        .filter(|&number| number > 0.0)
        .ok_or("write a number above 0")
}

#[derive(Serialize)]
struct Report {
    id: String,
    ev: [f64; 2],
    exploitability: f64,
    iterations: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    strategy: Option<Strategy>,
}

#[derive(Serialize)]
struct Strategy {
    actions: Vec<String>,
    hands: Vec<HandRow>,
}

#[derive(Serialize)]
struct HandRow {
    cards: String,
    weight: f32,
    frequencies: Vec<f32>,
    values: Vec<f32>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    match (&args.file, &args.described) {
        (Some(path), _) => solve_file(args, path, out),
        (_, Some(described)) => solve_described(args, described, out),
        _ => Err(Failure::Usage("give a file, or --board with --first and --second".into())),
    }
}

fn solve(args: &Args, id: &str, game: &Game) -> Result<(Solver, Report), GameError> {
    let threads =
        args.threads.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    let mut solver = Solver::new(game)?.on_threads(threads);
    let progress = output::progress(100, "percent");
    let assessment = solver.solve(args.exploitability, |so_far| {
        progress
            .set_position((100.0 * (args.exploitability / so_far.exploitability).sqrt()) as u64);
        true
    });
    progress.finish_and_clear();
    if assessment.exploitability > args.exploitability {
        output::warn(format_args!("{id}: stopped at the limit of {MOST_ITERATIONS} iterations"));
    }
    let rounded = |figure: f64| (figure * 1e4).round() / 1e4;
    let (ev, exploitability) = (assessment.values.map(rounded), rounded(assessment.exploitability));
    Ok((
        solver,
        Report {
            id: id.into(),
            ev,
            exploitability,
            iterations: assessment.iterations,
            strategy: None,
        },
    ))
}

fn solve_file(args: &Args, path: &Path, out: &mut impl Write) -> Result<(), Failure> {
    #[derive(Deserialize)]
    struct Named {
        id: serde_json::Value,
    }
    let bytes = history_files::read(path)
        .map_err(|cause| Failure::Refused(format!("{}: {cause}", path.display())))?;
    let (text, mut is_refused, mut games) = (histories::to_text(&bytes), false, 0);
    let lines = text
        .lines()
        .flat_map(|line| line.split('\r'))
        .map(|line| line.trim_start_matches('\u{FEFF}'));
    for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty()) {
        games += 1;
        let id = protocol_core::parse_json::<Named>(line)
            .map_or(number.to_string(), |Named { id }| {
                id.as_str().map_or(id.to_string(), Into::into)
            });
        let listed =
            protocol_core::parse_json::<ListedGame>(line).map_err(|error| error.to_string());
        match listed.and_then(|listed| {
            listed
                .read()
                .and_then(|game| solve(args, &id, &game))
                .map_err(|error| error.to_string())
        }) {
            Ok((_, report)) if args.json => output::json_line(out, &report)?,
            Ok((_, report)) => writeln!(out, "{}: {}", output::printable(&id), summary(&report))?,
            Err(cause) => {
                is_refused = true;
                let error = format!("{}: line {number}: {cause}", path.display());
                if args.json {
                    output::json_line(out, &serde_json::json!({"id": id, "error": error}))?;
                } else {
                    output::complain(error);
                }
            }
        }
        out.flush()?;
    }
    match (games, is_refused) {
        (0, _) => Err(Failure::Refused(format!("{}: the file is empty", path.display()))),
        (_, true) => Err(Failure::PartlyRefused),
        _ => Ok(()),
    }
}

fn summary(Report { ev: [first, second], exploitability, iterations, .. }: &Report) -> String {
    format!(
        "worth {first:.2} to the first player and {second:.2} to the second, within {exploitability:.2}% of the pot after {iterations} iterations."
    )
}

impl Described {
    fn game(&self) -> Result<Game, Failure> {
        let refused = |option: &str, error: &dyn ToString| {
            Failure::Refused(format!("--{option}: {}", error.to_string()))
        };
        let board: Board = self.board.parse().map_err(|error| refused("board", &error))?;
        let range =
            |option, text: &str| text.parse::<Range>().map_err(|error| refused(option, &error));
        let usual: &[u32] = if board.cards_to_come() > 1 { &[67] } else { &[50, 100] };
        let sizes = Sizes {
            most_raises: 1,
            ..Sizes::of(self.bets.as_ref().map_or(usual, |bets| &bets.0), &self.raises.0)
        };
        let tree =
            Tree::sized(board.street(), self.pot, self.stack, &sizes).map_err(Failure::refused)?;
        Ok(Game {
            board,
            ranges: [range("first", &self.first)?, range("second", &self.second)?],
            tree,
        })
    }

    fn line(&self, tree: &Tree) -> Result<Vec<Action>, Failure> {
        let mut line = Vec::new();
        for word in self.after.split(',').map(str::trim).filter(|word| !word.is_empty()) {
            let offered = tree.words_after(&line);
            let found = offered.iter().position(|own| own.eq_ignore_ascii_case(word));
            let action = found.and_then(|place| tree.actions_after(&line)?.get(place).copied());
            line.push(action.ok_or_else(|| {
                Failure::Refused(format!(
                    "--after: \"{word}\" is not one of: {}",
                    offered.join(", ")
                ))
            })?);
            if tree.actions_after(&line).is_none() {
                return Err(Failure::Refused(format!(
                    "--after: \"{word}\" ends the street's betting"
                )));
            }
        }
        Ok(line)
    }
}

fn solve_described(
    args: &Args,
    described: &Described,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let game = described.game()?;
    let line = described.line(&game.tree)?;
    let (mut solver, mut report) =
        solve(args, &game.board.to_string(), &game).map_err(Failure::refused)?;
    let (decision, actions) = (solver.decision(&line), game.tree.words_after(&line));
    if args.json {
        let row = |hand: solver::HandStrategy| HandRow {
            cards: hand.cards.to_string(),
            weight: hand.weight,
            frequencies: hand.frequencies,
            values: hand.values,
        };
        report.strategy = decision.map(|decision| Strategy {
            actions,
            hands: decision.hands.into_iter().map(row).collect(),
        });
        return Ok(output::json_line(out, &report)?);
    }
    writeln!(out, "The game is {}", summary(&report))?;
    decision.map_or(Ok(()), |decision| print_strategy(&decision, &actions, out))
}

/// A row for each starting hand.
fn print_strategy(
    decision: &Decision,
    actions: &[String],
    out: &mut impl Write,
) -> Result<(), Failure> {
    let row = |cell: Option<StartingHand>| {
        let MeanStrategy { weight, frequencies, values } = decision
            .mean(|cards| cell.is_none_or(|cell| cards.starting_hand() == cell))
            .filter(|mean| mean.weight >= 0.0005)?;
        let figures = frequencies.iter().zip(values).map(|(frequency, value)| {
            format!("{:.0}% {:7.1}", 100.0 * frequency, (10.0 * value).round() / 10.0 + 0.0)
        });
        Some(
            [cell.map_or("All".into(), |cell| cell.to_string()), format!("{:.1}%", 100.0 * weight)]
                .into_iter()
                .chain(figures)
                .collect(),
        )
    };
    let player = ["first", "second"][decision.betting.player];
    writeln!(
        out,
        "\nHow often the {player} player takes each action, and its value in chips over folding:\n"
    )?;
    let header =
        ["Hand".into(), "Share".into()].into_iter().chain(actions.iter().cloned()).collect();
    let cells = [None].into_iter().chain(StartingHand::ranked().iter().copied().map(Some));
    Ok(output::table(
        out,
        1,
        &[header].into_iter().chain(cells.filter_map(row)).collect::<Vec<_>>(),
    )?)
}
