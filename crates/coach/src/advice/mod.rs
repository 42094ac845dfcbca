//! The one recommendation behind every tip and review: a model's estimate, not a solver's.

mod postflop;
mod preflop;

use holdem::equity::Matchup;
use holdem::{Action, Range, Rng, Seat, SeatView};

pub use postflop::FOLDS_BELIEVED;
pub(crate) use postflop::advise_postflop;
pub(crate) use preflop::advise_preflop;

const TRIALS: u64 = 2_000;
/// About a millisecond: enough for one opponent from the turn on.
const QUICK_SHOWDOWNS: f64 = 55_000.0;

/// Why an action might be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Chart,
    Limp,
    Value,
    Bluff,
    SemiBluff,
    Draw,
    AllIn,
}

impl Tag {
    pub fn name(self) -> &'static str {
        ["chart", "limp", "value", "bluff", "semi-bluff", "draw", "all-in"][self as usize]
    }
}

/// One legal action and what it is worth.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub action: Action,
    /// In big blinds, over folding.
    pub value: f32,
    /// How far `value` falls short of the best, in big blinds.
    pub margin: f32,
    /// Give or take, in big blinds: sampling error plus an allowance for the model.
    pub uncertainty: f32,
    pub tags: Vec<Tag>,
    pub lines: Vec<String>,
}

impl Candidate {
    fn new(action: Action, value: f32, uncertainty: f32, line: String) -> Self {
        Self { action, value, margin: 0.0, uncertainty, tags: Vec::new(), lines: vec![line] }
    }

    fn tagged(mut self, tag: Tag, applies: bool) -> Self {
        self.tags.extend(applies.then_some(tag));
        self
    }
}

/// The legal actions, best first. Never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice(Vec<Candidate>);

impl Advice {
    /// Folding is the yardstick, and is ranked last when checking is free. Between equal values the
    /// earlier of `others` wins.
    fn rank(others: Vec<Candidate>) -> Self {
        let free = others.iter().any(|candidate| candidate.action == Action::Check);
        let line =
            if free { "Gives up a hand that could go on for free." } else { "Risks nothing more." };
        let fold = Candidate::new(Action::Fold, 0.0, 0.0, line.into());
        let mut ranked = others;
        ranked.insert(if free { ranked.len() } else { 0 }, fold);
        ranked.sort_by(|a, b| b.value.total_cmp(&a.value));
        let best = ranked[0].value;
        ranked.iter_mut().for_each(|candidate| candidate.margin = best - candidate.value);
        Self(ranked)
    }

    pub fn ranked(&self) -> &[Candidate] {
        &self.0
    }

    pub fn best(&self) -> &Candidate {
        &self.0[0]
    }

    /// The candidate that stands for `action`: for a raise, the one nearest in size.
    pub fn nearest(&self, action: Action) -> Option<&Candidate> {
        let distance = |candidate: &Candidate| match (candidate.action, action) {
            (Action::RaiseTo(listed), Action::RaiseTo(played)) => Some(listed.abs_diff(played)),
            (listed, played) => (listed == played).then_some(0),
        };
        self.0
            .iter()
            .filter(|candidate| distance(candidate).is_some())
            .min_by_key(|candidate| distance(candidate))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Equity {
    pub share: f32,
    /// 0 when exact.
    pub standard_error: f32,
}

impl Equity {
    /// Absent if the ranges leave no hands once the seat's own cards are taken out.
    pub(crate) fn against(view: SeatView, opponents: &[&Range], rng: &Rng) -> Option<Self> {
        let own = Range::only(view.cards);
        let ranges: Vec<&Range> = [&own].into_iter().chain(opponents.iter().copied()).collect();
        // Every estimate of one decision starts from the same generator, so their errors partly cancel.
        let equities = Matchup::new(&ranges, view.table.board())
            .ok()?
            .estimate(QUICK_SHOWDOWNS, TRIALS, &mut rng.clone())
            .ok()?;
        Some(Self {
            share: equities.shares[0] as f32,
            standard_error: equities.standard_error(0) as f32,
        })
    }
}

/// An opponent, and the hands that they might hold given everything the coached seat can see.
#[derive(Clone, Debug, PartialEq)]
pub struct Opponent {
    pub seat: Seat,
    pub range: Range,
}
