//! What each player would hold by now, if everyone played soundly. It is worked out from the public table alone.

use std::sync::{Arc, OnceLock};

use holdem::{Action, Range, Seat, Street, Table, Turn};

use crate::postflop::{Decision, Runouts};
use crate::preflop::{self, Choice, Options, StartingRanges, Strategy};

/// After this many bets and raises on a street after the flop, no action narrows a range. They say nothing new, and each costs
/// milliseconds, in a hand that may have thousands.
const RAISING_WAR: usize = 8;

#[derive(Clone, Debug)]
pub struct Tracker {
    /// A copy of the table, as far as it has been followed.
    table: Table,
    /// As the tables expect them.
    starting: StartingRanges,
    /// Read less sharply, which is what the play after the flop starts from.
    held: StartingRanges,
    /// By seat, from the flop on.
    ranges: Vec<Range>,
    strategy: OnceLock<Option<Arc<Strategy>>>,
    runouts: OnceLock<Arc<Runouts>>,
    decision: OnceLock<Option<Arc<Decision>>>,
}

impl Tracker {
    pub fn new(table: &Table) -> Self {
        let start = table.restarted();
        let mut tracker = Self::resumed(&start, Vec::new());
        tracker.follow(table);
        tracker
    }

    /// From a point after the flop at which each seat is known to hold `ranges`.
    pub fn resumed(table: &Table, ranges: Vec<Range>) -> Self {
        Self {
            table: table.clone(),
            starting: StartingRanges::new(table),
            held: StartingRanges::new(table),
            ranges: ranges.into_iter().map(|range| range.without(table.board().set())).collect(),
            strategy: OnceLock::new(),
            runouts: OnceLock::new(),
            decision: OnceLock::new(),
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn is_raising_war(&self) -> bool {
        self.table.street() > Street::Preflop && self.table.raises() >= RAISING_WAR
    }

    /// Catches up with a later state of the same hand.
    pub fn follow(&mut self, table: &Table) {
        loop {
            let followed = match (self.table.turn(), table.steps().get(self.table.steps().len())) {
                (_, Some(step)) if step.street == self.table.street() => {
                    self.observe(step.seat(), step.action)
                }
                (Turn::Deal(street), _) if street <= table.street() => self.deal(table, street),
                _ => false,
            };
            if !followed {
                return;
            }
        }
    }

    /// Plays `action`, and narrows the seat's range. False if it is illegal.
    pub fn observe(&mut self, seat: Seat, action: Action) -> bool {
        let mut after = self.table.clone();
        if after.act(seat, action).is_err() {
            return false;
        }
        // Some sites record a fold out of turn, and no fold matters to anyone's range.
        if action != Action::Fold && !self.is_raising_war() {
            if self.table.street() == Street::Preflop {
                self.observe_before_flop(action);
            } else if let Some(narrowed) =
                self.decision().map(|decision| decision.range_after(action))
            {
                self.ranges[seat.index()] = narrowed;
            }
        }
        self.table = after;
        self.strategy.take();
        self.decision.take();
        true
    }

    fn observe_before_flop(&mut self, action: Action) {
        let Some(usual) = self.strategy() else { return };
        let (options, choice) = usual.options.fitted_to(action);
        let resized = (choice == Choice::Raise && options != usual.options)
            .then(|| preflop::Model::fitted().strategy(&self.table, options, &self.starting));
        let strategy = resized.as_ref().unwrap_or(usual);
        let played = StartingRanges::as_played(&self.table, choice, strategy);
        let held = self.held.as_held(&self.table, choice, strategy);
        self.starting.narrow(options.choices.seat, &played);
        self.held.narrow(options.choices.seat, &held);
    }

    /// Absent unless a player is to act before the flop.
    pub fn strategy(&self) -> Option<&Strategy> {
        let solve = |options| {
            Arc::new(preflop::Model::fitted().strategy(&self.table, options, &self.starting))
        };
        self.strategy.get_or_init(|| Options::of(&self.table).map(solve)).as_deref()
    }

    fn deal(&mut self, table: &Table, street: Street) -> bool {
        let board = table.board();
        if self.table.deal(board.dealt_on(street)).is_err() {
            return false;
        }
        if self.ranges.is_empty() {
            self.ranges = self.table.seats().map(|seat| self.held.range(seat)).collect();
        }
        for seat in self.table.live_seats() {
            self.ranges[seat.index()].remove(board.dealt_on(street).iter().copied().collect());
        }
        self.runouts.take();
        self.decision.take();
        true
    }

    /// Excludes the board, but not any one observer's cards.
    pub fn range(&self, seat: Seat) -> Range {
        self.ranges.get(seat.index()).cloned().unwrap_or_else(|| self.held.range(seat))
    }

    /// Absent unless a player is to act after the flop.
    pub fn decision(&self) -> Option<&Decision> {
        let decide = || {
            self.table.choices().filter(|_| self.table.street() > Street::Preflop)?;
            let runouts = self.runouts.get_or_init(|| Arc::new(Runouts::new(self.table.board())));
            Decision::new(&self.table, &self.ranges, runouts.clone()).map(Arc::new)
        };
        self.decision.get_or_init(decide).as_deref()
    }
}
