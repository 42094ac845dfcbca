//! A chart worked out from a style's dials. Bots play the solved chart, moved as far as their own formula is from the
//! base style's.

use equilibrium::preflop::PUSH_OR_FOLD_STACK;
use holdem::Position;
use libm::{expf, powf};

use super::chart::NARROWEST;
use super::{Chart, Facing, Order, Spot};
use crate::curve::lerp;
use crate::style::Style;

/// The share of hands opened with 1, 2, 3… players yet to act: small blind, button, cutoff, and so on.
const OPENING_WIDTHS: [f32; 9] = [0.41, 0.451, 0.282, 0.204, 0.166, 0.14, 0.125, 0.11, 0.10];
const HEADS_UP_OPENING_WIDTH: f32 = 0.80;
/// What a player who ignores position opens from every seat.
const FLAT_OPENING_WIDTH: f32 = 0.26;

impl Chart {
    /// `raiser_width` is the share of hands that the last raiser, if any, is thought to hold.
    pub fn new(spot: &Spot, style: &Style, raiser_width: f32) -> Self {
        let mut chart = match spot.facing {
            Facing::Unopened => Self::unraised(spot, style, 0),
            Facing::Limps(limpers) => Self::unraised(spot, style, limpers),
            Facing::Raise { callers, .. } if spot.is_for_stacks() => {
                Self::for_stacks(spot, style, raiser_width, callers)
            }
            Facing::Raise { raises: 1, callers, .. } => {
                Self::against_open(spot, style, raiser_width, callers)
            }
            Facing::Raise { raises, callers, .. } => {
                Self::against_reraise(spot, style, raiser_width, raises, callers)
            }
        };
        chart.play_width = chart.play_width.max(chart.raise_width).clamp(NARROWEST, 1.0);
        chart.raise_width = chart.raise_width.clamp(NARROWEST, 1.0);
        if chart.raise_to >= 0.35 * spot.effective_stack {
            (chart.raise_to, chart.bluff_width) = (spot.effective_stack, 0.0);
        }
        if spot.choices.raise.is_none() {
            (chart.raise_width, chart.bluff_width) = (0.0, 0.0);
        }
        chart
    }

    fn unraised(spot: &Spot, style: &Style, limpers: usize) -> Self {
        let by_seat = match spot.position {
            Position::Button if spot.players == 2 => HEADS_UP_OPENING_WIDTH,
            // Checking is free, so only a good hand gains by raising; less so against the small blind alone.
            Position::BigBlind => {
                if limpers == 1 && spot.players == 2 {
                    0.45
                } else {
                    0.20
                }
            }
            Position::SmallBlind if limpers > 0 => 0.20,
            _ => OPENING_WIDTHS[spot.yet_to_act.clamp(1, OPENING_WIDTHS.len()) - 1],
        };
        let flat = if spot.players == 2 { by_seat } else { FLAT_OPENING_WIDTH.min(2.0 * by_seat) };
        let opening = lerp(flat, by_seat, style.positional) * style.open;
        let raise_width = opening
            * if limpers > 0 {
                0.72 * style.isolate * powf(0.88, limpers as f32 - 1.0)
            } else {
                1.0
            };
        if spot.effective_stack <= PUSH_OR_FOLD_STACK {
            let width =
                raise_width * (1.0 + 0.012 * powf(PUSH_OR_FOLD_STACK - spot.effective_stack, 2.0));
            let raise_width = if spot.players == 2 { 0.7 * width } else { width };
            let play_width = raise_width + 0.5 * style.limp;
            return Self {
                order: Order::AllIn,
                ranking: None,
                raise_width,
                bluff_width: 0.0,
                play_width,
                raise_to: spot.effective_stack,
            };
        }
        let limped_behind = match spot.position {
            _ if limpers == 0 => 0.0,
            Position::SmallBlind => 0.45 * style.defend_blinds.min(1.2),
            Position::Button | Position::Cutoff => 0.9 * opening,
            _ => 0.0,
        };
        let is_half_price = spot.position == Position::SmallBlind || spot.players == 2;
        let play_width =
            limped_behind.max(raise_width + style.limp * if is_half_price { 1.4 } else { 1.0 });
        let first_in = if spot.position.is_blind() { 3.0 } else { 2.5 };
        let raise_to =
            spot.level * if limpers > 0 { first_in + 0.5 + limpers as f32 } else { first_in };
        Self {
            order: Order::Opening,
            ranking: None,
            raise_width,
            bluff_width: 0.0,
            play_width,
            raise_to,
        }
    }

    fn against_open(spot: &Spot, style: &Style, opener: f32, callers: usize) -> Self {
        let usual = match spot.position {
            Position::BigBlind => (0.13 + 0.75 * opener) * style.defend_blinds,
            // A limper has a blind's discount, and has already thrown away the worst hands.
            _ if spot.has_entered => (0.10 + 0.45 * opener) * style.defend_blinds,
            Position::SmallBlind => (0.015 + 0.33 * opener) * style.defend_blinds.max(style.defend),
            Position::Button => (0.03 + 0.44 * opener) * style.defend,
            _ => (0.015 + 0.38 * opener) * style.defend,
        };
        // Those who limp like their hands, and call with a share of them wherever they sit.
        let stubborn = 0.55 * style.limp * (style.defend - 1.0).clamp(0.0, 1.0);
        let price = powf(2.5 / spot.level.max(2.0), 0.8 / style.defend.max(1.0));
        let shallow = (spot.effective_stack / 40.0).clamp(0.7, 1.0);
        let play_width = (usual + stubborn) * price * shallow;
        let eager = if spot.position == Position::SmallBlind { 1.15 } else { 1.0 };
        let raise_width =
            ((0.008 + 0.16 * opener) * eager * style.reraise * price.min(1.0) / shallow).min(0.6);
        let times = if spot.has_position_on_raiser() { 3.0 } else { 3.8 } + callers as f32;
        Self {
            order: Order::Defending,
            ranking: None,
            raise_width,
            bluff_width: 0.25 * raise_width * powf(style.reraise.min(1.0), 2.0),
            play_width,
            raise_to: spot.level * times.min(5.0),
        }
    }

    fn against_reraise(
        spot: &Spot,
        style: &Style,
        raiser: f32,
        raises: usize,
        callers: usize,
    ) -> Self {
        let share_of_raiser = match (spot.has_entered, raises) {
            (false, _) => 0.4,
            (true, 2) => {
                if spot.has_position_on_raiser() {
                    1.55
                } else {
                    1.3
                }
            }
            (true, _) => 1.0,
        };
        let price = powf(3.2 * spot.previous_level / spot.level, 0.8).min(1.5);
        let raise_width =
            (0.008 + 0.2 * raiser) * style.reraise * if spot.has_entered { 1.0 } else { 0.8 };
        Self {
            order: Order::Defending,
            ranking: None,
            raise_width,
            bluff_width: if spot.has_entered && raises == 2 {
                0.2 * raise_width * powf(style.reraise.min(1.0), 2.0)
            } else {
                0.0
            },
            play_width: (share_of_raiser * raiser * price).min(0.5) * style.defend_reraise,
            raise_to: spot.level * (2.5 + 0.5 * callers as f32),
        }
    }

    /// Goes on with the hands whose equity meets the price. A hand at 45% of the raiser's width is
    /// about even with that range, and each further 14 points of equity is a factor of e in rank.
    fn for_stacks(spot: &Spot, style: &Style, raiser: f32, callers: usize) -> Self {
        let chips_behind = 1.0 - (spot.level / spot.effective_stack).min(1.0);
        let price = spot.needed_equity.unwrap_or(0.0);
        let needed = lerp(price, price.max(0.44), chips_behind)
            + 0.07 * callers as f32
            + 0.012 * spot.yet_to_act as f32;
        // No two cards have under about a quarter of the pot against any sane range.
        let width = if needed < 0.24 {
            1.0
        } else {
            0.45 * raiser * expf((0.5 - needed) / 0.14) * style.defend_reraise
        };
        Self {
            order: Order::AllIn,
            ranking: None,
            raise_width: width.min(0.45 * raiser) * style.reraise.min(1.0),
            bluff_width: 0.0,
            play_width: width,
            raise_to: spot.effective_stack.max(2.5 * spot.level),
        }
    }
}
