//! Plays the search against a simpler player, with equal decks and sides swapped.
//!
//!     strength greedy|reply starter|random [GAMES] [BUDGET] [FIRST_SEED]
//!     strength keeper starter|random ...    the search against itself, without the mulligan

use std::error::Error;
use std::time::Instant;

use protocol::SessionMode;
use queens_blood::decks::{random_deck, starter_deck};
use queens_blood::{DEFAULT_BUDGET, Entry, Game, Move, MulliganAdvice, Rng, Setup, Side, search};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// The side's margin after the move, or after the move and the reply that lowers it most. The
/// reply is chosen from the opponent's real hand, which the search never sees.
fn margin(game: &Game, side: Side, played: Move, with_reply: bool) -> Fallible<i32> {
    let (after, _) = game.after(&Entry::Move { side, played })?;
    let mut least = after.board().margin(side);
    if after.turn().is_over() {
        // Ending the game is taken when it wins, and avoided when it does not.
        return Ok(if least > 0 { 1_000 } else { -1_000 });
    }
    for reply in after.view(side.other(), &[]).legal_moves().into_iter().filter(|_| with_reply) {
        least = least.min(after.board().outcome(side.other(), reply)?.after.margin(side));
    }
    Ok(least)
}

fn baseline_move(game: &Game, side: Side, with_reply: bool, rng: &mut Rng) -> Fallible<Move> {
    let mut best = ((i32::MIN, false), Move::Pass);
    for played in rng.shuffled(game.view(side, &[]).legal_moves()) {
        let worth = (margin(game, side, played, with_reply)?, played != Move::Pass);
        if worth > best.0 {
            best = (worth, played);
        }
    }
    Ok(best.1)
}

#[derive(Default)]
struct Tally {
    /// Losses, draws and wins.
    results: [u32; 3],
    searches: u32,
    solved: u32,
    depths: Vec<u8>,
    milliseconds: Vec<u128>,
}

fn play(
    opponent: &str,
    setup: Setup,
    searcher: Side,
    budget: u32,
    tally: &mut Tally,
) -> Fallible<()> {
    let mut rng = Rng::new(setup.seed, 3);
    let mut session = setup.begin()?;
    if opponent == "keeper" {
        let returned = MulliganAdvice::of(&session.view(searcher)).returned();
        session.apply(Entry::Mulligan { side: searcher, returned, drawn: Vec::new() })?;
    } else {
        session.take_engine_mulligans()?;
    }
    while !session.game().turn().is_over() {
        let side = session.game().turn().side();
        let played = if side == searcher || opponent == "keeper" {
            let began = Instant::now();
            let findings = search(&session.request(side, budget))?;
            if findings.moves.len() > 1 {
                tally.searches += 1;
                tally.solved += u32::from(findings.solved);
                tally.depths.extend((!findings.solved).then_some(findings.depth));
                tally.milliseconds.push(began.elapsed().as_millis());
            }
            findings.best().ok_or("no move")?.played
        } else {
            baseline_move(session.game(), side, opponent == "reply", &mut rng)?
        };
        session.apply(Entry::Move { side, played })?;
    }
    tally.results[(session.game().board().margin(searcher).signum() + 1) as usize] += 1;
    Ok(())
}

fn median<T: Ord + Copy + Default>(values: &mut [T]) -> T {
    values.sort();
    values.get(values.len() / 2).copied().unwrap_or_default()
}

fn main() -> Fallible<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let [opponent @ ("greedy" | "reply" | "keeper"), decks @ ("starter" | "random"), ..] =
        words[..]
    else {
        return Err(
            "usage: strength greedy|reply|keeper starter|random [GAMES] [BUDGET] [FIRST_SEED]"
                .into(),
        );
    };
    let number =
        |place: usize, default: u32| words.get(place).map_or(Ok(default), |word| word.parse());
    let (games, budget, first_seed) = (number(2, 400)?, number(3, DEFAULT_BUDGET)?, number(4, 1)?);
    let mut tally = Tally::default();
    for seed in (u64::from(first_seed)..).take(games as usize / 2) {
        let deck = match decks {
            "starter" => starter_deck().cards,
            _ => random_deck(&mut Rng::new(seed, 2), true),
        };
        let setup =
            Setup { enemy_deck: deck.clone(), seed, ..Setup::new(SessionMode::SelfPlay, deck) };
        for searcher in Side::BOTH {
            play(opponent, setup.clone(), searcher, budget, &mut tally)?;
        }
    }
    let [losses, draws, wins] = tally.results.map(f64::from);
    let games = losses + draws + wins;
    let score = (wins + draws / 2.0) / games;
    let spread = 1.96 * (((wins + draws / 4.0) / games - score * score) / games).sqrt();
    println!(
        "{opponent}, {decks} decks: {wins} won, {draws} drawn, {losses} lost: {:.1}% ± {:.1}",
        100.0 * score,
        100.0 * spread
    );
    let (depth, time) = (median(&mut tally.depths), median(&mut tally.milliseconds));
    println!(
        "{} choices, {} solved; median depth of the rest {depth}; median {time} ms",
        tally.searches, tally.solved
    );
    Ok(())
}
