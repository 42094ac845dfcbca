//! What each player's actions say about their cards. It is built from the public table alone, so
//! one copy can serve every seat.

use std::sync::{Arc, OnceLock};

use holdem::cards::COMBOS;
use holdem::{Action, HoleCards, Range, Seat, Step, Street, Table, Turn};

use crate::postflop::{self, ByCombo, Mix, Policy, Scale};
use crate::preflop::{self, Chart, Facing};
use crate::style::Style;

/// No action after the flop rules a hand out: people do unexpected things.
const LEAST_LIKELIHOOD: f32 = 0.015;

#[derive(Clone, Debug)]
pub struct Ranges {
    /// A copy of the table, as far as it has been followed.
    table: Table,
    players: Vec<Modelled>,
    scale: OnceLock<Arc<Scale>>,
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
    /// Takes every player for the base strategy.
    pub fn assuming_base(table: &Table) -> Self {
        Self::new(table, |_| Style::BASE)
    }

    pub fn new(table: &Table, believed: impl Fn(Seat) -> Style) -> Self {
        let unknown = |seat| Modelled {
            style: believed(seat),
            range: Range::any(),
            width: 1.0,
            beaten: OnceLock::new(),
        };
        let players = table.seats().map(unknown).collect();
        let mut ranges = Self {
            table: table.restarted(),
            players,
            scale: OnceLock::new(),
            equities: OnceLock::new(),
        };
        ranges.follow(table);
        ranges
    }

    /// Catches up with a later state of the same hand.
    pub fn follow(&mut self, table: &Table) {
        loop {
            let followed = match (self.table.turn(), table.steps().get(self.table.steps().len())) {
                (Turn::Player(_), Some(step)) => self.observe(step.action),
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

    /// Excludes the board, but not any one observer's cards.
    pub fn of(&self, seat: Seat) -> &Range {
        &self.players[seat.index()].range
    }

    pub fn believed_style(&self, seat: Seat) -> &Style {
        &self.players[seat.index()].style
    }

    /// The chart that `style` would play in this spot.
    pub fn chart(&self, spot: &preflop::Spot, style: &Style) -> Chart {
        let raiser_width = match spot.facing {
            Facing::Raise { by, .. } => self.players[by.index()].width,
            _ => 1.0,
        };
        Chart::new(spot, style, raiser_width)
    }

    /// The policy that `style` would play in this spot with a bet of `size` in mind.
    pub fn policy(&self, spot: &postflop::Spot, style: &Style, size: f32) -> Policy {
        Policy::new(
            spot,
            style,
            size,
            (self.of(spot.choices.seat), self.equities(spot), self.scale().draw_outs()),
        )
    }

    /// The quick equity estimate and the outs to a draw, if the seat to act held `cards`.
    pub fn prospects(&self, spot: &postflop::Spot, cards: HoleCards) -> (f32, f32) {
        (self.equities(spot)[cards.index()], self.scale().draw_outs()[cards.index()])
    }

    /// How the seat to act is expected to answer, after the flop.
    pub fn response(&self) -> Option<Response> {
        let spot = postflop::Spot::of(&self.table)?;
        let part = |chance: fn(Mix) -> f32| self.narrowed(&spot, spot.usual_size(), chance);
        Some(Response {
            folds: part(|mix| mix.fold),
            calls: part(|mix| mix.call),
            raises: part(|mix| mix.raise),
        })
    }

    /// Plays `action` for the seat to act, and narrows that seat's range. False if it is illegal.
    pub fn observe(&mut self, action: Action) -> bool {
        let Turn::Player(seat) = self.table.turn() else { return false };
        let mut after = self.table.clone();
        let Some(step) = after.act(seat, action).ok().and(after.steps().last()) else {
            return false;
        };
        if action != Action::Fold {
            self.narrow(step);
        }
        self.table = after;
        self.equities.take();
        true
    }

    fn narrow(&mut self, step: &Step) {
        let index = step.seat().index();
        if let Some(spot) = preflop::Spot::of(&self.table) {
            let chart = self.chart(&spot, &self.players[index].style);
            let likelihoods = chart.likelihoods(&spot, step.action, self.table.big_blind() as f32);
            let player = &mut self.players[index];
            player
                .range
                .narrow(|combo| likelihoods[HoleCards::all()[combo].starting_hand().index()]);
            player.range.normalize();
            player.width = player.range.total() / COMBOS as f32;
        } else if let Some(spot) = postflop::Spot::of(&self.table) {
            // Only the part of a bet that can be called says anything.
            let size = step.pot_fraction().min(spot.stack_to_pot);
            let mut range = match step.action {
                Action::RaiseTo(_) => {
                    self.narrowed(&spot, size, |mix| mix.raise.max(LEAST_LIKELIHOOD))
                }
                _ => self.narrowed(&spot, spot.usual_size(), |mix| mix.call.max(LEAST_LIKELIHOOD)),
            };
            range.normalize();
            self.players[index].range = range;
        }
        self.players[index].beaten.take();
    }

    fn narrowed(&self, spot: &postflop::Spot, size: f32, chance: impl Fn(Mix) -> f32) -> Range {
        let seat = spot.choices.seat;
        let policy = self.policy(spot, self.believed_style(seat), size);
        let (equities, outs) = (self.equities(spot), self.scale().draw_outs());
        let mut range = self.of(seat).clone();
        range.narrow(|combo| chance(policy.mix(equities[combo], outs[combo])));
        range
    }

    fn deal(&mut self, table: &Table, street: Street) -> bool {
        let board = table.board();
        if self.table.deal(board.dealt_on(street)).is_err() {
            return false;
        }
        for seat in self.table.live_seats() {
            let player = &mut self.players[seat.index()];
            player.range.remove(board.dealt_on(street).iter().copied().collect());
            player.beaten.take();
        }
        self.scale.take();
        self.equities.take();
        true
    }

    fn scale(&self) -> &Scale {
        self.scale.get_or_init(|| Arc::new(Scale::new(self.table.board())))
    }

    fn equities(&self, spot: &postflop::Spot) -> &ByCombo {
        self.equities.get_or_init(|| {
            let opponents =
                self.table.opponents_of(spot.choices.seat).map(|seat| &self.players[seat.index()]);
            self.scale().equities(opponents.map(|player| {
                player.beaten.get_or_init(|| self.scale().shares_beaten(&player.range))
            }))
        })
    }
}
