//! One heads-up decision on the turn or the river, solved from the start of its street.

use holdem::{Action, Chips, Event, Hand, HoleCards, Range, Seat, Street, Table};
use opponents::{Beliefs, RangeBasis, Ranges};
use protocol::Refusal;
use solver::{Betting, Game, GameError, Sizes, Solver, Tree};

use super::Line;
use super::solution::Solution;
use crate::refusal::bad_hand;
use crate::{Code, Unit};

/// Hands with less than this share of the top weight are left out, which halves the work.
const LEAST_WEIGHT: f32 = 0.02;
/// A read never rules an action out.
const LEAST_FREQUENCY: f32 = 0.005;
/// A size within this factor of one that was played gives way to it.
const ALIKE: f64 = 1.25;
/// The targets are usually met in a tenth of this.
const MOST_ITERATIONS: u32 = 1_000;

/// It goes a few iterations at a time, so that it can show progress and be abandoned.
pub struct DeepReview {
    spot: Spot,
    /// Against a sound opponent, and then against this one if there is a read of them.
    waiting: Vec<(RangeBasis, Solver)>,
    solutions: Vec<Solution>,
    /// Of the solve in hand, from 0 to 1.
    progress: f32,
}

pub(super) struct Spot {
    /// At the decision.
    pub table: Table,
    pub seat: Seat,
    pub opponent: Seat,
    pub cards: Option<HoleCards>,
    pub unit: Unit,
    /// The street's actions before the decision, and the one then taken, as the tree has them.
    pub line: Vec<Action>,
    pub played: Option<Action>,
}

/// The first to act comes first.
fn heads_up(table: &Table) -> Option<[Seat; 2]> {
    let seats: [Seat; 2] = table.live_seats().collect::<Vec<_>>().try_into().ok()?;
    let first = table.choices().filter(|_| table.street() >= Street::Turn)?.seat;
    Some(if seats[0] == first { seats } else { [first, seats[0]] })
}

impl Line {
    fn hand_at(&self, at: usize) -> Result<Hand, Refusal> {
        Hand::replay(&self.record().cut_short(at)).map_err(bad_hand)
    }

    /// The table as the street of the decision after `at` events began, and at that decision.
    fn street_of(&self, at: usize) -> Option<(Table, Table)> {
        let dealt = self
            .record()
            .events
            .get(..at)?
            .iter()
            .rposition(|event| matches!(event, Event::Deal(_)))?;
        let [start, now] =
            [dealt + 1, at].map(|at| self.hand_at(at).ok().map(|hand| hand.table().clone()));
        start.zip(now).filter(|(start, now)| heads_up(start).is_some() && now.choices().is_some())
    }

    /// How many events come before the decision in view, if it can be solved. That is the play that you have
    /// just made, or else the one to come, or else your last, or else anyone's.
    pub fn solvable(&self) -> Option<usize> {
        let last = self.at().checked_sub(1);
        let is_yours = |&at: &usize| matches!(self.record().events[at], Event::Play(play) if play.seat == self.you());
        [last.filter(is_yours), Some(self.at()), (0..self.at()).rfind(is_yours), last]
            .into_iter()
            .flatten()
            .find(|&at| self.street_of(at).is_some())
    }
}

impl DeepReview {
    /// Of the decision after the first `at` events. It uses no cards but those of the player who makes it.
    pub fn start(line: &Line, at: usize) -> Result<Self, Refusal> {
        let unsolvable = || {
            Code::OutOfRange
                .because("Only a decision on a turn or river that began heads-up can be solved.")
        };
        let (start, table) = line.street_of(at).ok_or_else(unsolvable)?;
        let (seats, seat) = heads_up(&start)
            .zip(table.choices())
            .map(|(seats, choices)| (seats, choices.seat))
            .ok_or_else(unsolvable)?;
        let stack = seats.map(|seat| start.player(seat).stack).into_iter().min().unwrap_or(0);
        let capped = |action| {
            if let Action::RaiseTo(to) = action { Action::RaiseTo(stack.min(to)) } else { action }
        };
        let spot = Spot {
            seat,
            opponent: seats[usize::from(seats[0] == seat)],
            cards: line.record().hole_cards[seat.index()].both(),
            unit: Unit::of(line.record()),
            line: table.steps_on(table.street()).map(|step| capped(step.action)).collect(),
            played: line.record().events.get(at).and_then(|event| {
                if let Event::Play(play) = event { Some(capped(play.action)) } else { None }
            }),
            table,
        };
        let mut beliefs = Beliefs::new(&line.record().context.reads);
        let read = beliefs.read(spot.opponent).map(|_| RangeBasis::Read);
        let tree = spot.tree(&start, stack).map_err(|error| Code::InvalidHand.citing(error))?;
        let solver = |basis| Ok((basis, spot.solver(&tree, seats, &start, &mut beliefs, basis)?));
        let waiting = [RangeBasis::Plain]
            .into_iter()
            .chain(read)
            .map(solver)
            .collect::<Result<_, GameError>>();
        let waiting = waiting.map_err(|error| Code::InvalidHand.citing(error))?;
        Ok(Self { spot, waiting, solutions: Vec::new(), progress: 0.0 })
    }

    pub fn advance(&mut self) {
        // In percent of the pot.
        let target = if self.spot.table.street() == Street::River { 0.1 } else { 0.5 };
        let Some((basis, solver)) = self.waiting.first_mut() else { return };
        let assessment = solver.solve(target, |_| false);
        if assessment.exploitability <= target || assessment.iterations >= MOST_ITERATIONS {
            self.solutions.extend(Solution::new(
                &self.spot,
                solver,
                *basis,
                assessment.exploitability,
            ));
            self.waiting.remove(0);
            self.progress = 0.0;
        } else {
            // The exploitability falls about as the square of the iterations.
            self.progress = self.progress.max((target / assessment.exploitability).sqrt() as f32);
        }
    }

    /// From 0 to 1, which it reaches only when it is done.
    pub fn progress(&self) -> f32 {
        match self.waiting.len() {
            0 => 1.0,
            waiting => {
                (self.solutions.len() as f32 + self.progress.min(0.99))
                    / (self.solutions.len() + waiting) as f32
            }
        }
    }

    /// Those that are finished.
    pub fn solutions(&self) -> &[Solution] {
        &self.solutions
    }
}

impl Spot {
    fn tree(&self, start: &Table, stack: Chips) -> Result<Tree, GameError> {
        let sizes = |street| match (start.street(), street) {
            (Street::River, _) => Sizes { all_in: 300, ..Sizes::of(&[33, 67, 100, 150], &[67]) },
            (_, Street::Turn) => Sizes { most_raises: 1, ..Sizes::of(&[50, 100], &[67]) },
            _ => Sizes { most_raises: 1, ..Sizes::of(&[75], &[67]) },
        };
        // What was played is added where it was played. The tree is built depth first, so those come in order.
        let (mut played, mut line) = (self.line.iter().copied().chain(self.played), String::new());
        Tree::new(start.street(), start.pot(), stack, &mut |betting: &Betting| {
            let sizes = Sizes { least: start.big_blind(), ..sizes(betting.street) };
            let mut actions = sizes.actions(betting);
            if let Some(action) = (betting.line() == line).then(|| played.next()).flatten() {
                line = betting.line_after(action);
                if let Action::RaiseTo(real) = action {
                    let is_alike = |to: Chips| {
                        to < betting.all_in() && (to.max(real) as f64) < ALIKE * to.min(real) as f64
                    };
                    actions.retain(|&other| !matches!(other, Action::RaiseTo(to) if is_alike(to)));
                    actions.push(action);
                    actions.sort_by_key(
                        |&action| if let Action::RaiseTo(to) = action { to } else { 0 },
                    );
                }
            }
            actions.dedup();
            Ok(actions)
        })
    }

    fn solver(
        &self,
        tree: &Tree,
        seats: [Seat; 2],
        start: &Table,
        beliefs: &mut Beliefs,
        basis: RangeBasis,
    ) -> Result<Solver, GameError> {
        let range = |seat: Seat| {
            let is_read = seat != self.seat && basis == RangeBasis::Read;
            let mut range = if is_read {
                beliefs.range(start, seat)
            } else {
                beliefs.tracker(start).range(seat)
            };
            let least = LEAST_WEIGHT * range.weights().iter().copied().fold(0.0, f32::max);
            let weights = *range.weights();
            range.narrow(|combo| f32::from(weights[combo] >= least));
            // The hand that was really held needs values, however unlikely it was.
            if let Some(cards) = self.cards.filter(|_| seat == self.seat) {
                range.set(cards, range.weight(cards).max(least));
            }
            range
        };
        let mut solver = Solver::new(&Game {
            board: self.table.board(),
            ranges: seats.map(range),
            tree: tree.clone(),
        })?;
        if basis == RangeBasis::Read {
            self.lock_opponent(&mut solver, tree, beliefs.ranges(start), &[]);
        }
        Ok(solver)
    }

    /// On this street they fold, call and raise as their read says, and use each size alike.
    fn lock_opponent(&self, solver: &mut Solver, tree: &Tree, ranges: &Ranges, line: &[Action]) {
        let (Some(actions), Some(choices)) = (tree.actions_after(line), ranges.table().choices())
        else {
            return;
        };
        if let Some(response) = ranges.response().filter(|_| choices.seat == self.opponent) {
            let sizes = actions.iter().filter(|action| action.is_aggressive()).count() as f32;
            solver.lock(line, &|cards, action| {
                let [folds, calls, raises] = [&response.folds, &response.calls, &response.raises]
                    .map(|part: &Range| part.weight(cards));
                let weight = match action {
                    Action::Fold => folds,
                    Action::RaiseTo(_) => raises / sizes,
                    Action::Check => folds + calls,
                    Action::Call => calls + if sizes == 0.0 { raises } else { 0.0 },
                };
                (weight / (folds + calls + raises).max(f32::MIN_POSITIVE)).max(LEAST_FREQUENCY)
            });
        }
        for &action in actions {
            let (mut after, line) = (ranges.clone(), [line, &[action]].concat());
            let real =
                if let Action::RaiseTo(to) = action { choices.raise_near(to) } else { action };
            if tree.actions_after(&line).is_some() && after.observe(real) {
                self.lock_opponent(solver, tree, &after, &line);
            }
        }
    }
}
