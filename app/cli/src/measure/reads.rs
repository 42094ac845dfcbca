use std::io::Write;

use coach::measure::reads::{self, Attempt};
use coach::words::percent;
use opponents::{Archetype, Level};

use super::{Args, Failure, each, markdown, row};

const CHECKPOINTS: [u64; 3] = [20, 50, 200];

pub fn fit(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let seen = each(0..args.scaled(1_200), reads::fitting_table)?.concat();
    Ok(write!(out, "{}", reads::signatures(&seen))?)
}

pub fn accuracy(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let mut by_level = Vec::new();
    for level in Level::ALL {
        let tables = args.scaled(if level == Level::Medium { 300 } else { 100 }) as u32;
        let seeds = (0..tables).map(|table| args.seed.wrapping_mul(100_000).wrapping_add(table));
        by_level.push(each(seeds, |seed| reads::attempts(level, seed, &CHECKPOINTS))?.concat());
    }
    let after = |attempts: &[Attempt], hands| {
        attempts.iter().copied().filter(|attempt| attempt.hands == hands).collect::<Vec<_>>()
    };

    let cell = |attempts: Vec<Attempt>| {
        format!(
            "{} (says {})",
            percent(reads::accuracy(&attempts)),
            percent(reads::calibration(attempts.iter()).0)
        )
    };
    let rows = Level::ALL.iter().zip(&by_level).map(|(level, attempts)| {
        row(level.name(), CHECKPOINTS.map(|hands| cell(after(attempts, hands))))
    });
    markdown(out, &["Level", "20 hands", "50 hands", "200 hands"], rows)?;

    let medium = &by_level[Level::Medium as usize];
    let band = |(low, high): (f32, f32)| {
        let within = medium
            .iter()
            .filter(move |attempt| attempt.confidence > low && attempt.confidence <= high);
        let (stated, right) = reads::calibration(within.clone());
        row(
            format!("{} to {}", percent(low), percent(high)),
            [within.count().to_string(), percent(stated), percent(right)],
        )
    };
    markdown(
        out,
        &["Confidence", "Reads", "Says", "Right"],
        [(0.0, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 1.0)].map(band),
    )?;

    let (early, late) = (after(medium, 50), after(medium, 200));
    let rows = Archetype::all().map(|truth| {
        let share = |attempts, guess| (100.0 * reads::confusion(attempts, truth, guess)).round();
        row(
            truth.name,
            Archetype::all()
                .map(|guess| format!("{} / {}", share(&early, guess), share(&late, guess))),
        )
    });
    Ok(markdown(
        out,
        &[&["Truth"], &Archetype::all().map(|archetype| archetype.id)[..]].concat(),
        rows,
    )?)
}
