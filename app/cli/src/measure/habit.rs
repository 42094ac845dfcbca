//! The experiments behind `docs/practice.md`.

use std::io::Write;

use coach::driver::simulation::Simulation;
use coach::driver::{Plan, Player, ReadyTable};
use coach::measure::course::{Habits, Learner};
use coach::measure::games::{hands_to_a_winner, time_spent};
use coach::measure::rating::{rank_correlation, rating_after};
use coach::measure::results::Run;
use coach::measure::{character, one_against_five};
use holdem::Rng;
use opponents::baseline::Baseline;
use opponents::lineup::{Preset, Wanted};
use opponents::{Archetype, Bot, Level};

use super::bots::with_interval;
use super::{Args, Failure, each, markdown, row};

const RATED_DECISIONS: usize = 300;
const HANDS_PER_TABLE: u64 = 500;
const DAYS_PER_HOUR: usize = 6;

/// The table at which a player sits, for a seed.
type Field = fn(Player, u64) -> Vec<Player>;

/// A player's win rate, and their rating in each run.
struct Rated {
    win_rate: f64,
    ratings: Vec<f64>,
}

impl Rated {
    fn of(player: Player, field: Field, args: &Args) -> Result<Self, Failure> {
        let run = Run::joined(each(args.seeds(40), |seed| {
            Run::play(field(player, seed), HANDS_PER_TABLE, seed)
        })?);
        // Other tables and cards than those of the win rate.
        let ratings = each(args.seeds(10), |seed| {
            rating_after(field(player, !seed), RATED_DECISIONS, !seed)
        })?;
        let ratings = ratings.into_iter().map(|rating| rating.value().into()).collect();
        Ok(Self { win_rate: run.rate().bb_per_100(), ratings })
    }

    fn cell(&self) -> String {
        format!("{:.0} ({:+.0})", mean(&self.ratings), self.win_rate)
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn least(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::INFINITY, f64::min)
}

/// The mean over the runs, and the least.
fn correlation(players: &[&Rated]) -> String {
    let in_run = |run: usize| {
        let pairs: Vec<[f64; 2]> =
            players.iter().map(|it| [it.ratings[run], it.win_rate]).collect();
        rank_correlation(&pairs)
    };
    let runs: Vec<f64> = (0..players[0].ratings.len()).map(in_run).collect();
    format!("{:.2}, least {:.2}", mean(&runs), least(&runs))
}

pub fn rating(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let tags: Field =
        |player, _| one_against_five(player, character(Archetype::TAG, Level::Medium));
    let mix: Field =
        |player, seed| Simulation::filled(vec![player], Preset::TrainingMix, &mut Rng::new(seed));
    rating_in("Against Medium TAGs", tags, args, out)?;
    rating_in("At Training Mix", mix, args, out)
}

fn rating_in(title: &str, field: Field, args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let [folder, fitter] = [Baseline::AlwaysFold, Baseline::FitOrFold].map(Bot::Baseline);
    let [folder, fitter, coach] = [Player::Bot(folder), Player::Bot(fitter), Player::Coach]
        .map(|player| Rated::of(player, field, args));
    let others = [folder?, fitter?, coach?];
    let (mut rows, mut everyone, mut lead) = (Vec::new(), Vec::new(), 0.0);
    for archetype in Archetype::all() {
        let levels = Level::ALL.map(|level| Rated::of(character(archetype, level), field, args));
        let levels: Vec<Rated> = levels.into_iter().collect::<Result<_, _>>()?;
        let eight: Vec<&Rated> = levels.iter().chain(&others).collect();
        rows.push(row(archetype.name, levels.iter().map(Rated::cell).chain([correlation(&eight)])));
        if archetype == Archetype::TAG {
            let best_folder = others[0].ratings.iter().copied().fold(0.0, f64::max);
            lead = least(&levels[Level::Medium as usize].ratings) - best_folder;
        }
        everyone.extend(levels);
    }
    let header = [&[title][..], &Level::ALL.map(Level::name), &["Rank correlation"]].concat();
    markdown(out, &header, rows)?;
    let everyone: Vec<&Rated> = everyone.iter().chain(&others).collect();
    let cells =
        others.iter().map(Rated::cell).chain([correlation(&everyone), format!("{lead:+.0}")]);
    let header = [
        "always-fold",
        "fit-or-fold",
        "coach",
        "Rank correlation of all 43",
        "Worst Medium TAG over best always-fold",
    ];
    Ok(markdown(out, &header, [cells.collect()])?)
}

pub fn course(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    const HOURS: [usize; 4] = [0, 2, 5, 10];
    let mut rows = Vec::new();
    for chance in [0.05, 0.2] {
        let learners = each(args.seeds(8), |seed| {
            let (mut learner, mut habits) = (Learner::new(chance, seed)?, Vec::new());
            for (before, hours) in [0].into_iter().chain(HOURS).zip(HOURS) {
                (0..(hours - before) * DAYS_PER_HOUR).try_for_each(|_| learner.spend_day())?;
                habits.push(learner.habits.clone());
            }
            Ok(habits)
        })?;
        let rate = |stage: usize| {
            let habits = learners.iter().map(|stages| &stages[stage]).cycle();
            let tables: Vec<(&Habits, u64)> = habits.zip(args.seeds(64)).collect();
            let runs = each(tables, |(habits, seed)| habits.play(HANDS_PER_TABLE, !seed))?;
            Ok(with_interval(Run::joined(runs).rate()))
        };
        let rates: Result<Vec<String>, Failure> = (0..HOURS.len()).map(rate).collect();
        rows.push(row(format!("{:.0}%", 100.0 * chance), rates?));
    }
    Ok(markdown(out, &["Chance", "At first", "2 hours", "5 hours", "10 hours"], rows)?)
}

pub fn pace(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let players = [
        Player::Coach,
        character(Archetype::TAG, Level::Medium),
        character(Archetype::FISH, Level::Novice),
    ];
    let share = |player| {
        let games = each(args.seeds(50), |seed| time_spent(player, Plan::default(), 60, seed))?;
        let [deciding, all] = [
            games.iter().map(|it| it.deciding).sum::<u64>(),
            games.iter().map(|it| it.total()).sum(),
        ];
        Ok(format!("{:.0}%", 100.0 * deciding as f64 / all as f64))
    };
    let shares: Result<Vec<String>, Failure> = players.into_iter().map(share).collect();
    Ok(markdown(out, &["Coach", "Medium TAG", "Novice fish"], [shares?])?)
}

pub fn sit_and_go(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let six = ReadyTable::SitAndGo.plan(Plan::default());
    let more = Wanted { archetype: None, level: Some(Level::Medium) };
    let mut rows = Vec::new();
    for (seats, plan) in [(6, six), (9, Plan { more_seats: [Some(more); 3], ..six })] {
        let mut hands = each(args.seeds(200), |seed| hands_to_a_winner(Player::Coach, plan, seed))?;
        hands.sort_unstable();
        rows.push(row(
            seats,
            [10, 50, 90].map(|share| hands[hands.len() * share / 100].to_string()),
        ));
    }
    Ok(markdown(out, &["Seats", "A tenth end within", "Half", "Nine tenths"], rows)?)
}
