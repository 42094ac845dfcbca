//! What each player's actions say about their cards. It is built from the public table alone, so
//! one copy can serve every seat.
//!
//! Each player has a range on each [`RangeBasis`]. On both, players are assumed to take each other
//! for the base strategy: most never adjust, and supposing that they do makes a reader far too timid.

use std::sync::{Arc, OnceLock};

use equilibrium::Tracker;
use holdem::cards::COMBOS;
use holdem::{Action, HoleCards, Range, Seat, Step, Street, Table, Turn};

use crate::postflop::{self, ByCombo, Mix, Policy, Scale};
use crate::preflop::{self, Chart, Facing};
use crate::style::Style;

#[doc(hidden)]
pub use self::RangeBasis as Lens;

/// No action after the flop rules a hand out: people do unexpected things.
const LEAST_LIKELIHOOD: f32 = 0.015;
/// Lower for a raise by someone who has been read. Raises are so rare that the usual floor would fill a
/// fifth of a tight player's raising range with nothing.
const LEAST_FOR_READ_RAISE: f32 = 0.003;

/// How players are assumed to play, when a range is read from their actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RangeBasis {
    /// Everyone plays the base strategy.
    Plain,
    /// Everyone plays as they have been seen to.
    Read,
}

#[derive(Clone, Debug)]
pub struct Ranges {
    /// A copy of the table, as far as it has been followed.
    table: Table,
    /// The plain view, and then the read one if there is any read.
    views: Vec<View>,
    scale: OnceLock<Arc<Scale>>,
    /// It stops at the flop, after which it costs far more than the views do.
    sound: Arc<Tracker>,
    /// Of the seat to act.
    solved_chart: OnceLock<Option<Chart>>,
}

#[derive(Clone, Debug)]
struct View {
    /// By seat.
    players: Vec<Modelled>,
    /// Of the seat to act.
    equities: OnceLock<ByCombo>,
}

#[derive(Clone, Debug)]
struct Modelled {
    /// How the player is believed to play.
    style: Style,
    range: Range,
    /// The share of all hands with which they would have made their last action before the flop.
    width: f32,
    beaten: OnceLock<ByCombo>,
}

/// A range split by what its player would do with it. Each part keeps its hands' weights.
#[derive(Clone, Debug)]
pub struct Response {
    pub folds: Range,
    pub calls: Range,
    pub raises: Range,
}

impl Ranges {
    /// `believed` gives the style of each player who has been read.
    pub fn new(table: &Table, believed: impl Fn(Seat) -> Option<Style>) -> Self {
        let view = |style_of: &dyn Fn(Seat) -> Option<Style>| {
            let unknown = |seat| Modelled {
                style: style_of(seat).unwrap_or(Style::BASE),
                range: Range::any(),
                width: 1.0,
                beaten: OnceLock::new(),
            };
            View { players: table.seats().map(unknown).collect(), equities: OnceLock::new() }
        };
        let mut views = vec![view(&|_| None)];
        views.extend(table.seats().any(|seat| believed(seat).is_some()).then(|| view(&believed)));
        let start = table.restarted();
        let sound = Arc::new(Tracker::new(&start));
        let mut ranges = Self {
            table: start,
            views,
            scale: OnceLock::new(),
            sound,
            solved_chart: OnceLock::new(),
        };
        ranges.follow(table);
        ranges
    }

    /// Catches up with a later state of the same hand.
    pub fn follow(&mut self, table: &Table) {
        loop {
            let followed = match (self.table.turn(), table.steps().get(self.table.steps().len())) {
                (Turn::Player(seat), Some(step)) if step.seat() == seat => {
                    self.observe(step.action)
                }
                // Some sites record a fold out of turn.
                (_, Some(step)) if step.street == self.table.street() => {
                    self.views.iter_mut().for_each(|view| _ = view.equities.take());
                    self.follow_soundly(step.seat(), step.action);
                    self.table.act(step.seat(), step.action).is_ok()
                }
                (Turn::Deal(street), _) if street <= table.street() => self.deal(table, street),
                _ => false,
            };
            if !followed {
                return;
            }
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    fn follow_soundly(&mut self, seat: Seat, action: Action) {
        if self.table.street() == Street::Preflop {
            Arc::make_mut(&mut self.sound).observe(seat, action);
            self.solved_chart.take();
        }
    }

    pub(crate) fn sound_before_flop(&self) -> &Tracker {
        &self.sound
    }

    /// As they would be if nobody had been read.
    pub fn without_reads(&self) -> Self {
        let mut plain = self.clone();
        plain.views.truncate(1);
        plain
    }

    fn view(&self, basis: RangeBasis) -> &View {
        &self.views[(basis as usize).min(self.views.len() - 1)]
    }

    /// Excludes the board, but not any one observer's cards.
    pub fn of(&self, seat: Seat, basis: RangeBasis) -> &Range {
        &self.view(basis).players[seat.index()].range
    }

    /// The chart that `style` would play in this spot.
    pub fn chart(&self, spot: &preflop::Spot, style: &Style, basis: RangeBasis) -> Chart {
        let raiser_width = |basis| match spot.facing {
            Facing::Raise { by, .. } => self.view(basis).players[by.index()].width,
            _ => 1.0,
        };
        let styled = Chart::new(spot, style, raiser_width(basis));
        let solve = || {
            Some(Chart::solved(
                &preflop::Spot::of(&self.table)?,
                self.sound.strategy()?,
                self.table.big_blind(),
            ))
        };
        match self
            .solved_chart
            .get_or_init(solve)
            .filter(|_| self.table.choices() == Some(spot.choices))
        {
            Some(solved) => solved
                .bent(&Chart::new(spot, &Style::BASE, raiser_width(RangeBasis::Plain)), &styled),
            None => styled,
        }
    }

    /// The policy that `style` would play in this spot with a bet of `size` in mind.
    pub fn policy(
        &self,
        spot: &postflop::Spot,
        style: &Style,
        size: f32,
        basis: RangeBasis,
    ) -> Policy {
        Policy::new(
            spot,
            style,
            size,
            (
                self.of(spot.choices.seat, basis),
                self.equities(spot, basis),
                self.scale().draw_outs(),
            ),
        )
    }

    /// The quick equity estimate, if the seat to act held `cards`.
    pub fn equity(&self, spot: &postflop::Spot, cards: HoleCards, basis: RangeBasis) -> f32 {
        self.equities(spot, basis)[cards.index()]
    }

    /// What a player who takes no notice of the betting would make of `cards`.
    pub fn naive_equity(&self, spot: &postflop::Spot, cards: HoleCards) -> f32 {
        self.scale().naive_equity(cards, spot.opponents)
    }

    /// Outs to a straight or a flush, with a little for draws that need two cards.
    pub fn draw_outs(&self, cards: HoleCards) -> f32 {
        self.scale().draw_outs()[cards.index()]
    }

    /// How the seat to act is expected to answer, after the flop, given what has been read of them.
    pub fn response(&self) -> Option<Response> {
        let spot = postflop::Spot::of(&self.table)?;
        let player = &self.view(RangeBasis::Read).players[spot.choices.seat.index()];
        let policy = self.policy(&spot, &player.style, spot.usual_size(), RangeBasis::Plain);
        let part = |chance: fn(Mix) -> f32| self.narrowed(&player.range, &spot, &policy, chance);
        Some(Response {
            folds: part(|mix| mix.fold),
            calls: part(|mix| mix.call),
            raises: part(|mix| mix.raise),
        })
    }

    /// Like [`Ranges::response`], before the flop. A check counts as a call.
    pub fn preflop_response(&self) -> Option<Response> {
        let spot = preflop::Spot::of(&self.table)?;
        let player = &self.view(RangeBasis::Read).players[spot.choices.seat.index()];
        let chart = self.chart(&spot, &player.style, RangeBasis::Plain);
        let part = |is_wanted: fn(Action) -> bool| {
            let mut range = player.range.clone();
            range.narrow(|combo| {
                let charted = chart.move_for(HoleCards::all()[combo].starting_hand());
                f32::from(is_wanted(chart.action(&self.table, &spot, charted)))
            });
            range
        };
        Some(Response {
            folds: part(|action| action == Action::Fold),
            calls: part(|action| matches!(action, Action::Check | Action::Call)),
            raises: part(Action::is_aggressive),
        })
    }

    /// Plays `action` for the seat to act, and narrows that seat's ranges. False if it is illegal.
    pub fn observe(&mut self, action: Action) -> bool {
        let Turn::Player(seat) = self.table.turn() else { return false };
        let mut after = self.table.clone();
        let Some(step) = after.act(seat, action).ok().and(after.steps().last()) else {
            return false;
        };
        // The plain view goes last, since the other is worked out from what it held before this action.
        for view in (0..self.views.len()).rev() {
            if action != Action::Fold {
                self.views[view].players[seat.index()] =
                    self.having_played(&self.views[view].players[seat.index()], step);
            }
            self.views[view].equities.take();
        }
        self.follow_soundly(seat, action);
        self.table = after;
        true
    }

    fn having_played(&self, player: &Modelled, step: &Step) -> Modelled {
        let mut range = if let Some(spot) = postflop::Spot::of(&self.table) {
            let raised = step.action.is_aggressive();
            // Only the part of a bet that can be called says anything.
            let size = if raised {
                step.pot_fraction().min(spot.stack_to_pot) / player.style.size
            } else {
                spot.usual_size()
            };
            let policy = self.policy(&spot, &player.style, size, RangeBasis::Plain);
            let is_read_raise = raised && spot.price.is_some() && player.style != Style::BASE;
            let least = if is_read_raise { LEAST_FOR_READ_RAISE } else { LEAST_LIKELIHOOD };
            self.narrowed(&player.range, &spot, &policy, |mix| {
                if raised { mix.raise } else { mix.call }.max(least)
            })
        } else {
            let mut range = player.range.clone();
            if let Some(spot) = preflop::Spot::of(&self.table) {
                let chart = self.chart(&spot, &player.style, RangeBasis::Plain);
                let likelihoods =
                    chart.likelihoods(&spot, step.action, self.table.big_blind() as f32);
                range.narrow(|combo| likelihoods[HoleCards::all()[combo].starting_hand().index()]);
            }
            range
        };
        range.normalize();
        let width = if step.street == Street::Preflop {
            range.total() / COMBOS as f32
        } else {
            player.width
        };
        Modelled { style: player.style, range, width, beaten: OnceLock::new() }
    }

    fn narrowed(
        &self,
        range: &Range,
        spot: &postflop::Spot,
        policy: &Policy,
        chance: impl Fn(Mix) -> f32,
    ) -> Range {
        let (equities, outs) = (self.equities(spot, RangeBasis::Plain), self.scale().draw_outs());
        let mut range = range.clone();
        range.narrow(|combo| chance(policy.mix(equities[combo], outs[combo])));
        range
    }

    fn deal(&mut self, table: &Table, street: Street) -> bool {
        let board = table.board();
        if self.table.deal(board.dealt_on(street)).is_err() {
            return false;
        }
        for view in &mut self.views {
            for seat in self.table.live_seats() {
                let player = &mut view.players[seat.index()];
                player.range.remove(board.dealt_on(street).iter().copied().collect());
                player.beaten.take();
            }
            view.equities.take();
        }
        self.scale.take();
        true
    }

    fn scale(&self) -> &Scale {
        self.scale.get_or_init(|| Arc::new(Scale::new(self.table.board())))
    }

    fn equities(&self, spot: &postflop::Spot, basis: RangeBasis) -> &ByCombo {
        let view = self.view(basis);
        view.equities.get_or_init(|| {
            let opponents =
                self.table.opponents_of(spot.choices.seat).map(|seat| &view.players[seat.index()]);
            self.scale().equities(opponents.map(|player| {
                player.beaten.get_or_init(|| self.scale().shares_beaten(&player.range))
            }))
        })
    }
}
