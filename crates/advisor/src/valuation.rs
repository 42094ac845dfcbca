//! What an advisor is asked, and what it answers.

use holdem::{Action, Rng, SeatView};
use opponents::Ranges;

use crate::equity::Equity;
use crate::reason::Reason;
use crate::stage::Stage;

/// A way of valuing actions. It neither ranks nor words them, so one can replace another without a
/// change to the skills, the pages or the fact check.
pub trait Advisor {
    /// The check or the call, and each bet or raise worth weighing, once each. Folding is left out: it is
    /// worth 0. Grades are stored and checked again, so a query must get the same answer on every platform.
    fn value(&self, query: Query) -> Vec<Valuation>;
}

/// One decision, with nothing that its seat cannot know.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    pub view: SeatView<'a>,
    pub stage: &'a Stage,
    /// Every seat's, as far as the hand has gone.
    pub ranges: &'a Ranges,
    pub equity: Equity,
    /// Seeded by the hand and the decision. Clone it for each estimate.
    pub rng: &'a Rng,
}

/// An advisor's answer for one action.
#[derive(Clone, Debug, PartialEq)]
pub struct Valuation {
    pub action: Action,
    /// In big blinds, over folding.
    pub value: f32,
    /// Give or take, in big blinds.
    pub uncertainty: f32,
    pub tags: Vec<Tag>,
    /// At least one, the chief one first.
    pub reasons: Vec<Reason>,
}

impl Valuation {
    pub fn new(action: Action, value: f32, uncertainty: f32, reason: Reason) -> Self {
        Self { action, value, uncertainty, tags: Vec::new(), reasons: vec![reason] }
    }

    pub fn tagged(mut self, tag: Tag, applies: bool) -> Self {
        self.tags.extend(applies.then_some(tag));
        self
    }
}

/// The kind of move that an action is.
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
