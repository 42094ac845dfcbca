use std::io::Write;
use std::time::Instant;

use coach::driver::Player;
use coach::driver::simulation::{Simulation, WinRate};
use coach::measure::results::Run;
use coach::measure::tells::timing_correlation;
use coach::measure::{against_bands, character, one_against_five, stats_among_tags};
use holdem::{Rng, RuleError};
use opponents::baseline::Baseline;
use opponents::lineup::Preset;
use opponents::{Archetype, Bot, Level};

use super::{Args, Failure, each, markdown, row};

const COMPARISON_HANDS: u64 = 100_000;

pub(super) fn with_interval(rate: WinRate) -> String {
    format!("{:+.0} ± {:.0}", rate.bb_per_100(), rate.ci95().unwrap_or(f64::NAN))
}

fn compare(
    args: &Args,
    tables: impl IntoIterator<Item = (Player, Player)>,
) -> Result<Vec<Run>, Failure> {
    each(tables, |(first, others)| {
        Run::play(one_against_five(first, others), args.scaled(COMPARISON_HANDS), args.seed.into())
    })
}

pub fn bands(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let rows = each(Archetype::all(), |archetype| {
        let stats =
            stats_among_tags(archetype, Level::Medium, args.scaled(20_000), args.seed.into())?;
        let cell = |(value, inside): (f32, bool)| {
            format!("{value:.1}{}", if inside { "" } else { " (outside)" })
        };
        Ok(row(archetype.name, against_bands(&stats, &archetype.bands).map(cell)))
    })?;
    Ok(markdown(out, &["Type", "VPIP", "PFR", "Fold to c-bet", "AF", "WTSD", "3-bet"], rows)?)
}

pub fn levels(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let tags = character(Archetype::TAG, Level::Medium);
    let runs = compare(
        args,
        Archetype::all()
            .into_iter()
            .flat_map(|archetype| Level::ALL.map(|level| (character(archetype, level), tags))),
    )?;
    let rows =
        Archetype::all().into_iter().zip(runs.chunks(Level::ALL.len())).map(|(archetype, runs)| {
            let rates = runs.iter().map(|run| format!("{:+.0}", run.rate().bb_per_100()));
            let least_step = runs
                .windows(2)
                .map(|pair| pair[1].lead_over(&pair[0]).bb_per_100())
                .fold(f64::INFINITY, f64::min);
            row(
                archetype.name,
                rates.chain([
                    with_interval(runs[4].lead_over(&runs[0])),
                    format!("{least_step:+.1}"),
                ]),
            )
        });
    Ok(markdown(
        out,
        &[&["Type"], &Level::ALL.map(Level::name)[..], &["Ultra over Novice", "Least step up"]]
            .concat(),
        rows,
    )?)
}

pub fn baselines(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let baselines =
        [Baseline::AlwaysShove, Baseline::AlwaysCall, Baseline::AlwaysBet, Baseline::Random];
    let strong =
        [character(Archetype::TAG, Level::Hard), character(Archetype::MONSTER_TAG, Level::Ultra)];
    let runs = compare(
        args,
        baselines.into_iter().flat_map(|baseline| {
            strong.map(|others| (Player::Bot(Bot::Baseline(baseline)), others))
        }),
    )?;
    let rows = baselines.iter().zip(runs.chunks(2)).map(|(baseline, runs)| {
        row(baseline.id(), runs.iter().map(|run| with_interval(run.rate())))
    });
    Ok(markdown(out, &["Strategy", "Against Hard TAGs", "Against Ultra Monster TAGs"], rows)?)
}

pub fn counters(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let beatable =
        Archetype::all().into_iter().filter(|&archetype| archetype != Archetype::MONSTER_TAG);
    let pair = |archetype| {
        [Bot::Base, Bot::Counter(archetype)]
            .map(|bot| (Player::Bot(bot), character(archetype, Level::Medium)))
    };
    let runs = compare(args, beatable.clone().flat_map(pair))?;
    let rows = beatable.zip(runs.chunks(2)).map(|(archetype, runs)| {
        row(
            archetype.name,
            [runs[0].rate(), runs[1].rate(), runs[1].lead_over(&runs[0])].map(with_interval),
        )
    });
    Ok(markdown(out, &["Against five", "Base", "Counter", "Counter over base"], rows)?)
}

pub fn tells(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let rows = each(Archetype::all(), |archetype| {
        let cell = |level| -> Result<String, RuleError> {
            let (correlation, decisions) =
                timing_correlation(archetype, level, args.scaled(3_000), args.seed.into())?;
            Ok(format!("{correlation:+.2} ± {:.2}", 1.96 / (decisions as f64).sqrt()))
        };
        Ok(row(archetype.name, [cell(Level::Novice)?, cell(Level::Medium)?, cell(Level::Ultra)?]))
    })?;
    Ok(markdown(out, &["Type", "Novice", "Medium", "Ultra"], rows)?)
}

pub fn speed(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let hands = args.scaled(5_000);
    let mut cells = Vec::new();
    for preset in Preset::ALL {
        let players = Simulation::filled(Vec::new(), preset, &mut Rng::new(args.seed.into()));
        let mut simulation = Simulation::new(players, args.seed.into());
        let start = Instant::now();
        (0..hands).try_for_each(|_| simulation.play_hand().map(drop)).map_err(Failure::refused)?;
        cells.push(format!("{:.0}", hands as f64 / start.elapsed().as_secs_f64()));
    }
    Ok(markdown(out, &Preset::ALL.map(Preset::name), [cells])?)
}
