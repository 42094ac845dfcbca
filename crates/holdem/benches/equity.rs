//! Equity beside `pokers`, on one thread, taking turns. Setting up each calculation is timed with it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

use holdem::equity::{Equities, Matchup};
use holdem::{Range, Rng};
use pokers::{HandRange, approx_equity, exact_equity, get_card_mask};

/// The standard error is measured from the spread of this many runs, to about 5%.
const ROUNDS: u64 = 200;
const TARGET_ERROR: f64 = 0.001;
/// Between calls of its callback.
const PEER_BATCH: u64 = 4096;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

const TRIALS: u64 = 1 << 20;

/// AhQh against opponents who each hold the top 20% of hands.
struct Case {
    name: &'static str,
    opponents: usize,
    board: &'static str,
    is_exact: bool,
}

const CASES: [Case; 4] = [
    Case { name: "Before the flop", opponents: 1, board: "", is_exact: false },
    Case { name: "Three-way", opponents: 2, board: "Kd9h4h", is_exact: false },
    Case { name: "Six-way", opponents: 5, board: "Kd9h4h", is_exact: false },
    Case { name: "Exact", opponents: 1, board: "Kd9h4h", is_exact: true },
];

impl Case {
    fn ranges(&self) -> Fallible<Vec<Range>> {
        let mut ranges = vec!["20%".parse()?; self.opponents];
        ranges.insert(0, "AhQh".parse()?);
        Ok(ranges)
    }

    fn run(&self, ranges: &[Range], seed: u64) -> Fallible<Equities> {
        let matchup = Matchup::new(&ranges.iter().collect::<Vec<_>>(), self.board.parse()?)?;
        Ok(match self.is_exact {
            true => matchup.exact()?,
            false => matchup.sampled(TRIALS, &mut Rng::new(seed))?,
        })
    }
}

#[derive(Default)]
struct Runs {
    seconds: Vec<f64>,
    equities: Vec<f64>,
}

impl Runs {
    fn time(&mut self, run: impl FnOnce() -> Fallible<f64>) -> Fallible<()> {
        let began = Instant::now();
        self.equities.push(run()?);
        self.seconds.push(began.elapsed().as_secs_f64());
        Ok(())
    }

    fn summary(mut self, case: &Case) -> String {
        self.seconds.sort_by(f64::total_cmp);
        let (median, rounds) = (self.seconds[self.seconds.len() / 2], ROUNDS as f64);
        let mean = self.equities.iter().sum::<f64>() / rounds;
        let variance =
            self.equities.iter().map(|one| (one - mean).powi(2)).sum::<f64>() / (rounds - 1.0);
        if case.is_exact {
            return format!("{:.2} ms; equity {:.4}%", median * 1e3, mean * 100.0);
        }
        format!(
            "{:.1} million trials a second; {:.1} ms to an error of 0.1 points; equity {:.3}% ± {:.3}",
            TRIALS as f64 / median / 1e6,
            median * variance / TARGET_ERROR.powi(2) * 1e3,
            mean * 100.0,
            (variance / rounds).sqrt() * 100.0,
        )
    }
}

/// The same combinations, written out one by one.
fn peer_range(range: &Range) -> HandRange {
    let combos: Vec<String> = range.combos().map(|(cards, _)| cards.to_string()).collect();
    HandRange::from_string(combos.join(","))
}

fn run_peer(case: &Case, ranges: &[HandRange]) -> Fallible<f64> {
    let (board, stop) = (get_card_mask(case.board), Arc::new(AtomicBool::new(false)));
    let batches = AtomicU64::new(0);
    let stop_at_trials = |_| {
        if (batches.fetch_add(1, Ordering::Relaxed) + 1) * PEER_BATCH >= TRIALS {
            stop.store(true, Ordering::SeqCst);
        }
    };
    let results = match case.is_exact {
        true => exact_equity(ranges, board, 0, 1, stop.clone(), |_| ()),
        // Any reachable target would end it after one batch.
        false => approx_equity(ranges, board, 0, 1, 1e-9, stop.clone(), stop_at_trials),
    };
    let results = results.map_err(|error| format!("{error:?}"))?;
    if !case.is_exact && results.eval_count != TRIALS {
        return Err(format!("pokers ran {} trials, not {TRIALS}", results.eval_count).into());
    }
    Ok(results.equities[0])
}

fn main() -> Fallible<()> {
    for case in &CASES {
        let ranges = case.ranges()?;
        let peer_ranges: Vec<HandRange> = ranges.iter().map(peer_range).collect();
        let (mut ours, mut theirs) = (Runs::default(), Runs::default());
        for seed in 0..ROUNDS {
            ours.time(|| Ok(case.run(&ranges, seed)?.shares[0]))?;
            theirs.time(|| run_peer(case, &peer_ranges))?;
        }
        println!(
            "{}\n  Cardcaddy: {}\n  pokers:    {}",
            case.name,
            ours.summary(case),
            theirs.summary(case)
        );
    }
    Ok(())
}
