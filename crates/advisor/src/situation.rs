//! Everything that is worked out about one decision, from one seat's view.

use holdem::money::Denomination;
use holdem::record::Context;
use holdem::{Action, Choices, HoleCards, Position, Range, Rng, Seat, SeatView, Step, Table};
use opponents::{Beliefs, RangeBasis, Read, Style, preflop};

use crate::advice::Advice;
use crate::equity::Equity;
use crate::solved::Solved;
use crate::stage::{Postflop, Preflop, Stage};
use crate::valuation::{Advisor, Query};
use crate::words;

/// Under this many big blinds the rules of thumb stop applying.
const SHALLOW_STACK: f32 = 20.0;
/// How much of a counter-strategy the charts take up.
const ADAPTATION: f32 = 0.7;

#[derive(Clone, Debug, PartialEq)]
pub struct Situation {
    /// As it stands before the decision.
    pub table: Table,
    pub cards: HoleCards,
    pub choices: Choices,
    pub stage: Stage,
    /// Those whom `equity` is measured against. Before the flop that is only those who have entered
    /// the pot, and one random hand if there are none.
    pub opponents: Vec<Opponent>,
    /// Whom the decision is mostly about.
    pub main_opponent: Option<Seat>,
    /// What has been observed of them; never their true type.
    pub read: Option<Read>,
    pub equity: Equity,
    pub advice: Advice,
    /// Whether the hand is a practice deal.
    pub is_practice: bool,
}

/// An opponent, and the hands that they might hold given everything the coached seat can see.
#[derive(Clone, Debug, PartialEq)]
pub struct Opponent {
    pub seat: Seat,
    pub range: Range,
}

impl Situation {
    /// Absent unless it is this seat's turn. The same view and context always give the same answer.
    pub fn assess(view: SeatView, context: &Context) -> Option<Self> {
        Self::assess_with(view, context, &mut Beliefs::new(&context.reads))
    }

    /// For a driver that keeps the hand's `beliefs`, so that they are not worked out again.
    pub fn assess_with(view: SeatView, context: &Context, beliefs: &mut Beliefs) -> Option<Self> {
        Self::assess_by(&Solved, view, context, beliefs)
    }

    /// With the advice of `advisor` in place of the usual one's.
    pub fn assess_by(
        advisor: &dyn Advisor,
        view: SeatView,
        context: &Context,
        beliefs: &mut Beliefs,
    ) -> Option<Self> {
        let (table, cards) = (view.table, view.cards);
        let choices = table.choices().filter(|choices| choices.seat == view.seat)?;
        let rng = Rng::stream(context.equity_seed.into(), table.steps().len() as u64);
        let preflop = preflop::Spot::of(table);
        let unsoundness = beliefs.unsoundness(table, view.seat);
        let charts = preflop.map(|spot| {
            let style = beliefs.exploiting(Style::BASE, table, view.seat, ADAPTATION);
            let ranges = beliefs.ranges(table);
            let plain_chart = ranges.chart(&spot, &Style::BASE, RangeBasis::Plain);
            let chart = match unsoundness.is_likely() {
                true => ranges.chart(&spot, &style, RangeBasis::Read),
                false => plain_chart,
            };
            Preflop { spot, chart, plain_chart }
        });
        let main_opponent = main_opponent(table, view.seat);
        let read = main_opponent.and_then(|seat| beliefs.read(seat)).copied();
        let has_entered = |seat: Seat| table.player(seat).is_all_in() || table.has_entered(seat);
        let opponents: Vec<Opponent> = table
            .opponents_of(view.seat)
            .filter(|&seat| preflop.is_none() || has_entered(seat))
            .map(|seat| Opponent { seat, range: beliefs.range(table, seat).without(cards.set()) })
            .collect();
        let against: Vec<&Range> = opponents.iter().map(|opponent| &opponent.range).collect();
        let equity = Equity::against(view, &against, &rng)
            .or_else(|| Equity::against(view, &[&Range::any()], &rng))?;
        let stage = match charts {
            Some(preflop) => Stage::Preflop(preflop),
            None => Stage::Postflop(Postflop::of(view, &against)?),
        };
        let has_read = beliefs.has_read(table, view.seat);
        let (tracker, ranges) = beliefs.both(table);
        let advice = Advice::rank(advisor.value(Query {
            view,
            stage: &stage,
            tracker,
            ranges,
            has_read,
            unsoundness,
            equity,
        }));
        Some(Self {
            table: table.clone(),
            cards,
            choices,
            stage,
            opponents,
            main_opponent,
            read,
            equity,
            advice,
            is_practice: context.practice.is_some(),
        })
    }

    /// For a game that is not played in whole chips. Whatever is said of the situation, from the advice's
    /// lines to a skill's note, then gives its amounts in `denomination`.
    pub fn worded_in(mut self, denomination: Denomination<'static>) -> Self {
        self.advice.word_in(denomination);
        self
    }

    /// With `action` among the ranked, if it is a raise of a size unlike any of theirs.
    pub fn weighing(mut self, action: Action) -> Self {
        self.advice.add_size(&self.table, action);
        self
    }

    /// Whole chips, unless it has been [`worded_in`](Self::worded_in) another.
    pub fn denomination(&self) -> Denomination<'static> {
        self.advice.denomination()
    }

    pub fn seat(&self) -> Seat {
        self.choices.seat
    }

    pub fn preflop(&self) -> Option<&Preflop> {
        if let Stage::Preflop(preflop) = &self.stage { Some(preflop) } else { None }
    }

    pub fn postflop(&self) -> Option<&Postflop> {
        if let Stage::Postflop(postflop) = &self.stage { Some(postflop) } else { None }
    }

    /// Facing an all-in, or a bet for all one's chips, leaves no skill to show.
    pub fn is_forced(&self) -> bool {
        let faces_all_in =
            self.table.last_raise_on(self.table.street()).is_some_and(|step| step.is_all_in());
        self.choices.to_call > 0 && (self.choices.raise.is_none() || faces_all_in)
    }

    /// Judged by the stacks at the start of the hand.
    pub fn is_shallow(&self) -> bool {
        let stack = |seat: Seat| self.table.setup().seats[seat.index()].stack;
        let deepest_opponent = self.table.opponents_of(self.seat()).map(stack).max().unwrap_or(0);
        (stack(self.seat()).min(deepest_opponent) as f32)
            < SHALLOW_STACK * self.table.big_blind() as f32
    }

    /// The best action as an instruction: "Raise to 25".
    pub fn instruction(&self) -> String {
        words::action_in(self.advice.best().action, self.choices, self.denomination())
    }

    /// "raising to 25"
    pub fn doing(&self, action: Action) -> String {
        words::doing_in(action, self.choices, self.denomination())
    }
}

/// The last to bet or raise; failing that the last to have called, or else the big blind.
pub fn main_opponent(table: &Table, seat: Seat) -> Option<Seat> {
    let others = table
        .steps()
        .iter()
        .rev()
        .filter(|step| step.seat() != seat && !table.player(step.seat()).folded);
    let last_who =
        |did: fn(Action) -> bool| others.clone().find(|step| did(step.action)).map(Step::seat);
    let big_blind =
        || table.opponents_of(seat).find(|&other| table.position(other) == Position::BigBlind);
    last_who(Action::is_aggressive)
        .or_else(|| last_who(Action::is_voluntary))
        .or_else(big_blind)
        .or_else(|| table.opponents_of(seat).next())
}
