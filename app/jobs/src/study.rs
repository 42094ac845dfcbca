//! The slow parts of study: reviews, equity, long runs of self-play, and annotating an episode.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use study::calculator::{Calculation, Estimate, Question};
use study::{Analysis, Code, Episode, Refusal, SelfPlay, Snapshot, Until, Voice};

/// Each is answered with a `Result` whose error is a [`Refusal`].
#[derive(Serialize, Deserialize)]
pub enum Task {
    /// Gives a `Review`.
    Review(Box<Snapshot>),
    /// Gives a first [`Estimate`].
    Equity(Question),
    /// Gives a better estimate for the last question, or none once it is as good as it gets.
    Refine,
    /// Gives the game, so many hands later.
    Play(Box<SelfPlay>, u32),
    /// Gives the episode's file.
    Annotate(Episode),
}

thread_local! {
    static CALCULATION: RefCell<Option<Calculation>> = const { RefCell::new(None) };
}

pub fn run(request: &str) -> String {
    match serde_json::from_str(request) {
        Ok(Task::Review(snapshot)) => {
            let mut analysis = Analysis::new(Voice::Strict);
            reply(analysis.load(&[*snapshot]).and_then(|()| Ok(analysis.line()?.review())))
        }
        Ok(Task::Equity(question)) => reply(Calculation::start(&question).map(|calculation| {
            let first = calculation.estimate().clone();
            CALCULATION.set(Some(calculation));
            first
        })),
        Ok(Task::Refine) => reply(Ok(CALCULATION.with_borrow_mut(refined))),
        Ok(Task::Play(mut game, hands)) => reply(game.step(Until::Hand, hands).map(|()| game)),
        Ok(Task::Annotate(episode)) => {
            reply(Ok(serde_json::to_string(&episode.annotated()).unwrap_or_default()))
        }
        Err(error) => reply::<()>(Err(Code::InvalidPayload.because(error.to_string()))),
    }
}

fn refined(calculation: &mut Option<Calculation>) -> Option<Estimate> {
    let calculation = calculation.as_mut()?;
    calculation.refine().then(|| calculation.estimate().clone())
}

fn reply<T: Serialize>(result: Result<T, Refusal>) -> String {
    serde_json::to_string(&result).unwrap_or_default()
}
