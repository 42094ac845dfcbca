//! What an advisor is asked, and what it answers.

use std::sync::Arc;

use equilibrium::Tracker;
use holdem::{Action, SeatView};
use opponents::Ranges;

use crate::equity::Equity;
use crate::reason::Reason;
use crate::reply::Reply;
use crate::stage::Stage;

/// A way of valuing actions. It neither ranks nor words them, so one can replace another without a
/// change to the skills, the pages or the fact check.
pub trait Advisor {
    /// The check or the call, and each bet or raise worth weighing, once each. Folding is worth 0, and
    /// may be left out. Grades are stored and checked again, so a query must get the same answer on every platform.
    fn value(&self, query: Query) -> Vec<Valuation>;
}

/// One decision, with nothing that its seat cannot know.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    pub view: SeatView<'a>,
    pub stage: &'a Stage,
    /// Sound play, as far as the hand has gone.
    pub tracker: &'a Tracker,
    /// Every seat's, as the bots' strategy and the reads give them.
    pub ranges: &'a Ranges,
    /// Whether any opponent who is still in has been read.
    pub has_read: bool,
    pub unsoundness: opponents::Unsoundness,
    pub equity: Equity,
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
    /// False for a size that is valued only so that the sizes up to it have a cost.
    pub is_offered: bool,
    /// Whether it is sound play. A read may prefer another move, but does not make this one a mistake.
    pub is_sound: bool,
    /// For a bet or a raise after the flop.
    pub reply: Option<Arc<Reply>>,
}

impl Valuation {
    pub fn new(action: Action, value: f32, uncertainty: f32, reason: Reason) -> Self {
        Self {
            action,
            value,
            uncertainty,
            tags: Vec::new(),
            reasons: vec![reason],
            is_offered: true,
            is_sound: false,
            reply: None,
        }
    }

    pub fn sound_fold() -> Self {
        Self { is_sound: true, ..Self::new(Action::Fold, 0.0, 0.0, Reason::RisksNothing) }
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
