//! A player who knows nothing but the lessons: no equity, no chart and no ranges. If they do not win, and win more with
//! each gate, the lessons are wrong.
//!
//! Where no lesson has been taught yet they do as beginners do: call the flop with anything and later streets with any pair
//! or draw, bet only two pair or better, bet half the pot, and never re-raise.

use holdem::holding::{Holding, Made, Pressure, Strength};
use holdem::{
    Action, Chips, Choices, Event, Play, Position, Rank, RuleError, Seat, SeatView, StartingHand,
    Street,
};
use opponents::Observed;
use opponents::postflop::{self, Initiative};
use opponents::preflop::{self, Facing};
use opponents::sizing::pot_raise;

use super::results::Run;
use crate::driver::Player;
use crate::driver::simulation::Simulation;
use crate::reasons::Family;

/// Someone who enters more pots than this, and raises under half of them, is seen to call everything.
const LOOSE: f32 = 0.35;

/// Someone who raises more hands than this before the flop is seen to bluff a lot.
const WILD: f32 = 0.24;

/// The two habits that the lessons make exceptions for.
#[derive(Clone, Copy)]
struct Noticed {
    /// Of any opponent.
    calls_everything: bool,
    /// Of any opponent.
    someone_bluffs_a_lot: bool,
    bettor_bluffs_a_lot: bool,
}

/// Has had the lessons of every gate up to this one.
#[derive(Clone, Copy, Debug)]
pub struct RuleFollower {
    pub gate: u8,
}

impl RuleFollower {
    /// In the first chair, which `players` must leave to a person.
    pub fn play(self, players: Vec<Player>, hands: u64, seed: u64) -> Result<Run, RuleError> {
        let mut simulation = Simulation::new(players, seed);
        let play_hand = |_| {
            let mut in_play = simulation.deal()?;
            in_play.play_on()?;
            while let Some(view) = in_play.hand().view_to_act() {
                let seats = &view.table.setup().seats;
                let seen =
                    |seat: Seat| &simulation.observed()[usize::from(seats[seat.index()].chair)];
                let bettor =
                    view.table.last_raise_on(view.table.street()).map(|bet| seen(bet.seat()));
                let opponents = || view.table.opponents_of(view.seat).map(seen);
                let noticed = Noticed {
                    calls_everything: opponents().any(calls_everything),
                    someone_bluffs_a_lot: opponents().any(bluffs_a_lot),
                    bettor_bluffs_a_lot: bettor.is_some_and(bluffs_a_lot),
                };
                let play = Play::new(view.seat, self.choose(view, noticed).unwrap_or(Action::Fold));
                in_play.apply(Event::Play(play))?;
                in_play.play_on()?;
            }
            let seat =
                in_play.hand().table().setup().seat_in(0).ok_or(RuleError::PlayerCount(0))?;
            Ok(simulation.count(in_play.hand())?[seat.index()])
        };
        (0..hands).map(play_hand).collect()
    }

    fn choose(self, view: SeatView, noticed: Noticed) -> Option<Action> {
        match preflop::Spot::of(view.table) {
            Some(spot) => Some(self.before_flop(view, &spot, noticed)),
            None => {
                let (spot, holding) =
                    (postflop::Spot::of(view.table)?, Holding::of(view.cards, view.table.board())?);
                Some(match spot.price {
                    Some(price) => self.facing_bet(view, &spot, &holding, price, noticed),
                    None => self.unopened(view, &spot, &holding, noticed),
                })
            }
        }
    }

    fn before_flop(self, view: SeatView, spot: &preflop::Spot, noticed: Noticed) -> Action {
        let (hand, choices) = (view.cards.starting_hand(), spot.choices);
        let family = Family::of(hand);
        let raise =
            |blinds: f32| raise_to(choices, (blinds * view.table.big_blind() as f32) as Chips);
        let is_premium =
            family == Family::BigPair || (family == Family::BigAce && hand.low() >= Rank::QUEEN);
        match spot.facing {
            Facing::Unopened | Facing::Limps(_) if !opens(hand, spot) => choices.check_or_fold(),
            Facing::Unopened => raise(2.5),
            Facing::Limps(limpers) => raise(3.0 + limpers as f32),
            Facing::Raise { raises: 1, callers, .. } if !spot.is_for_stacks() => {
                let is_playable = hand.is_pair()
                    || family == Family::BigAce
                    || (family == Family::TwoBigCards && hand.is_suited());
                let defends = spot.position == Position::BigBlind
                    && spot.level <= 3.5
                    && (family == Family::TwoBigCards
                        || (hand.is_suited() && family != Family::Junk));
                match self.gate >= 5 {
                    true if is_premium && !noticed.bettor_bluffs_a_lot => {
                        raise(spot.level * (3.0 + callers as f32))
                    }
                    true if defends => Action::Call,
                    _ if is_playable => Action::Call,
                    _ => Action::Fold,
                }
            }
            Facing::Raise { .. } if is_premium => Action::Call,
            Facing::Raise { .. } => Action::Fold,
        }
    }

    fn unopened(
        self,
        view: SeatView,
        spot: &postflop::Spot,
        holding: &Holding,
        noticed: Noticed,
    ) -> Action {
        let bet = |share| pot_raise(view.table, spot.choices, share);
        let is_strong = holding.made >= Made::TwoPair
            || (self.gate >= 2 && holding.strength(Pressure::None) == Strength::Strong);
        let has_real_draw = holding.draw.exists() && !holding.draw.is_bare_gutshot();
        let takes_initiative = self.gate >= 5 && !noticed.someone_bluffs_a_lot;
        let may_bluff = takes_initiative
            && spot.opponents == 1
            && !noticed.calls_everything
            && spot.initiative != Initiative::Behind;
        let continues =
            takes_initiative && spot.initiative == Initiative::Mine && spot.opponents <= 2;
        match spot.street {
            _ if spot.choices.raise.is_none() => Action::Check,
            _ if is_strong && self.gate < 4 => bet(0.5),
            _ if is_strong => bet(if spot.texture.is_draw_heavy() && spot.street < Street::River {
                1.0
            } else {
                0.75
            }),
            Street::Flop if continues && (holding.made > Made::Nothing || has_real_draw) => {
                bet(0.5)
            }
            Street::Flop if continues && may_bluff => bet(1.0 / 3.0),
            Street::Turn if may_bluff && has_real_draw => bet(0.5),
            _ => Action::Check,
        }
    }

    fn facing_bet(
        self,
        view: SeatView,
        spot: &postflop::Spot,
        holding: &Holding,
        price: postflop::Price,
        noticed: Noticed,
    ) -> Action {
        let table = view.table;
        let is_late = spot.street > Street::Flop;
        let is_big = is_late && price.pot_fraction >= advisor::BIG_BET;
        let is_second_barrel = spot.street == Street::Turn
            && table.last_raise_on(Street::Turn).map(|bet| bet.seat())
                == table.previous_aggressor();
        let outs = holding.draw.outs(view.cards.set() | table.board().set()).len() as f32;
        // "A little less is fine when deep stacks will pay you off."
        let allowance = if spot.stack_to_pot > 1.0 { 0.08 } else { 0.0 };
        let draws = holding.draw.exists()
            && (self.gate < 3 || 0.02 * outs + allowance >= price.needed_equity);
        let pressure = match (price.is_raise, is_late) {
            (true, true) => Pressure::Extreme,
            _ if is_big => Pressure::Heavy,
            _ => Pressure::Bet,
        };
        let goes_on = match holding.strength(pressure) {
            Strength::Strong
                if self.gate >= 2
                    && holding.made >= Made::TwoPair
                    && !price.is_raise
                    && spot.choices.raise.is_some() =>
            {
                return pot_raise(table, spot.choices, if self.gate >= 4 { 0.75 } else { 0.5 });
            }
            Strength::Strong => true,
            Strength::Air => self.gate < 2 && !is_late,
            _ if noticed.bettor_bluffs_a_lot
                || (holding.made > Made::MiddlePair && !price.is_raise) =>
            {
                true
            }
            Strength::Weak | Strength::Medium => {
                !(self.gate >= 3 && is_big || self.gate >= 4 && is_second_barrel)
            }
        };
        if goes_on || draws { Action::Call } else { Action::Fold }
    }
}

/// The lesson of Position matters.
fn opens(hand: StartingHand, spot: &preflop::Spot) -> bool {
    let is_late = matches!(spot.position, Position::Cutoff | Position::Button)
        || (spot.position == Position::SmallBlind && spot.facing == Facing::Unopened);
    match Family::of(hand) {
        Family::BigPair
        | Family::SmallerPair
        | Family::BigAce
        | Family::TwoBigCards
        | Family::SuitedAce => true,
        Family::WeakAce | Family::SuitedPicture | Family::SuitedConnector => is_late,
        Family::WeakPicture | Family::Junk => false,
    }
}

fn raise_to(choices: Choices, to: Chips) -> Action {
    if choices.raise.is_some() { choices.raise_near(to) } else { choices.check_or_call() }
}

fn calls_everything(observed: &Observed) -> bool {
    let [enters, raises] =
        [observed.stats.vpip, observed.stats.pfr].map(|tally| tally.rate().unwrap_or(0.0));
    enters > LOOSE && raises < enters / 2.0
}

fn bluffs_a_lot(observed: &Observed) -> bool {
    observed.stats.pfr.rate().is_some_and(|raises| raises > WILD)
}
