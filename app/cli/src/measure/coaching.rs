use std::io::Write;

use coach::driver::Player;
use coach::driver::simulation::Simulation;
use coach::measure::character;
use coach::measure::learning::{Student, walk, walk_with_practice, wins_default_game};
use coach::measure::results::Run;
use coach::measure::rules_of_thumb::RuleFollower;
use coach::progress::Level;
use coach::skills::GATES;
use holdem::Rng;
use opponents::baseline::Baseline;
use opponents::lineup::{OPPONENT_SEATS, Preset};
use opponents::{Archetype, Bot};

use super::bots::with_interval;
use super::{Args, Failure, each, markdown, row};

const TABLES: u64 = 50;
const HANDS_PER_TABLE: u64 = 2_000;

pub fn advice(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let mut rows = Vec::new();
    for preset in Preset::ALL {
        let play = |first: Player| {
            let seeds = args.seeds(TABLES);
            each(seeds, |seed| {
                Run::play(
                    Simulation::filled(vec![first], preset, &mut Rng::new(seed)),
                    HANDS_PER_TABLE,
                    seed,
                )
            })
            .map(Run::joined)
        };
        let (coach, tag) =
            (play(Player::Coach)?, play(character(Archetype::TAG, opponents::Level::Medium))?);
        rows.push(row(
            preset.name(),
            [coach.rate(), tag.rate(), coach.lead_over(&tag)].map(with_interval),
        ));
    }
    Ok(markdown(out, &["Table", "Coach", "Medium TAG", "Coach over TAG"], rows)?)
}

pub fn soundness(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let solver = Player::Bot(Bot::SOLVER);
    let play = |first: Player| {
        let seeds = args.seeds(TABLES / 2);
        let players = [vec![first], vec![solver; OPPONENT_SEATS]].concat();
        each(seeds, |seed| Run::play(players.clone(), HANDS_PER_TABLE, seed)).map(Run::joined)
    };
    let (coach, sixth) = (play(Player::Coach)?, play(solver)?);
    let rates = [coach.rate(), sixth.rate(), coach.lead_over(&sixth)].map(with_interval);
    Ok(markdown(out, &["Coach", "A sixth solver", "Coach over it"], [rates.to_vec()])?)
}

pub fn lessons(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let mut rows: Vec<Vec<String>> =
        GATES.iter().map(|gate| vec![gate.number.to_string()]).collect();
    for preset in [Preset::TrainingMix, Preset::FishTable] {
        let mut before: Option<Run> = None;
        for (gate, row) in GATES.iter().zip(&mut rows) {
            let seeds = args.seeds(4 * TABLES);
            let run = Run::joined(each(seeds, |seed| {
                let players = Simulation::filled(vec![Player::Human], preset, &mut Rng::new(seed));
                RuleFollower { gate: gate.number }.play(players, HANDS_PER_TABLE / 4, seed)
            })?);
            let gain = before.map_or(String::new(), |before| with_interval(run.lead_over(&before)));
            row.extend([with_interval(run.rate()), gain]);
            before = Some(run);
        }
    }
    Ok(markdown(out, &["Gate", "Training Mix", "Gain", "Fish Table", "Gain"], rows)?)
}

pub fn games(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let games = args.scaled(100);
    let won = each(0..games, |game| wins_default_game(u64::from(args.seed) << 32 | game))?
        .into_iter()
        .filter(|&won| won)
        .count();
    Ok(markdown(
        out,
        &["Games", "Won", "One in six would be"],
        [vec![games.to_string(), won.to_string(), format!("{:.0}", games as f64 / 6.0)]],
    )?)
}

/// The median over students of the hands to Gates 2, 3 and 4, and to graduation.
fn milestones(students: &[Student]) -> [String; 4] {
    [1, 2, 3, 4].map(|index| {
        let reached = |student: &Student| {
            if index < 4 {
                student.gate_opened_at.get(index).copied()
            } else {
                student.graduated_at
            }
        };
        let mut hands: Vec<u32> =
            students.iter().map(|student| reached(student).unwrap_or(u32::MAX)).collect();
        hands.sort_unstable();
        let (lower, upper) = (hands[(hands.len() - 1) / 2], hands[hands.len() / 2]);
        if upper == u32::MAX { "–".into() } else { lower.midpoint(upper).to_string() }
    })
}

pub fn path(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let seeds = |count| args.seeds(count);
    let mut rows = vec![
        row(
            "coach",
            milestones(&each(seeds(10), |seed| {
                walk(Player::Coach, Level::Beginner, 15_000, seed)
            })?),
        ),
        row(
            "coach, with practice deals",
            milestones(&each(seeds(10), |seed| walk_with_practice(2_000, seed))?),
        ),
    ];
    let mindless = [
        Baseline::FitOrFold,
        Baseline::AlwaysFold,
        Baseline::AlwaysCall,
        Baseline::AlwaysShove,
        Baseline::Random,
    ];
    rows.extend(each(mindless, |baseline| {
        let hands = args.scaled(if baseline == Baseline::FitOrFold { 30_000 } else { 5_000 });
        let student =
            walk(Player::Bot(Bot::Baseline(baseline)), Level::Beginner, hands, args.seed.into())?;
        Ok(row(format!("{}, {hands} hands", baseline.id()), milestones(&[student])))
    })?);
    Ok(markdown(out, &["Player", "Gate 2", "Gate 3", "Gate 4", "All Automatic"], rows)?)
}
