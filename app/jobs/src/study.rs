//! The slow parts of study: reviews, solves, equity, long runs of self-play, and annotating an episode.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use study::analysis::{DeepReview, Solution};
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
    /// Sets up a deep review of the decision at the snapshot's point, and gives [`Solving`].
    Solve(Box<Snapshot>),
    /// Takes it a few iterations further.
    SolveOn,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Solving {
    /// 1 when it is done.
    pub progress: f32,
    pub solutions: Vec<Solution>,
}

thread_local! {
    static CALCULATION: RefCell<Option<Calculation>> = const { RefCell::new(None) };
    static DEEP_REVIEW: RefCell<Option<DeepReview>> = const { RefCell::new(None) };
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
        Ok(Task::Solve(snapshot)) => reply(start_solving(*snapshot)),
        Ok(Task::SolveOn) => reply(DEEP_REVIEW.with_borrow_mut(solve_on)),
        Err(error) => reply::<()>(Err(Code::InvalidPayload.because(error.to_string()))),
    }
}

fn start_solving(snapshot: Snapshot) -> Result<Solving, Refusal> {
    // One that was cancelled makes room first.
    DEEP_REVIEW.set(None);
    let (at, mut analysis) = (snapshot.at, Analysis::new(Voice::Strict));
    analysis.load(&[snapshot])?;
    DEEP_REVIEW.set(Some(DeepReview::start(analysis.line()?, at)?));
    Ok(Solving::default())
}

fn solve_on(review: &mut Option<DeepReview>) -> Result<Solving, Refusal> {
    let review =
        review.as_mut().ok_or_else(|| Code::NothingLoaded.because("The solve was interrupted."))?;
    review.advance();
    Ok(Solving { progress: review.progress(), solutions: review.solutions().into() })
}

fn refined(calculation: &mut Option<Calculation>) -> Option<Estimate> {
    let calculation = calculation.as_mut()?;
    calculation.refine().then(|| calculation.estimate().clone())
}

fn reply<T: Serialize>(result: Result<T, Refusal>) -> String {
    serde_json::to_string(&result).unwrap_or_default()
}
