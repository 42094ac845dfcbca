//! Made-up play before the flop that leaves two players, from tight to very loose.

use equilibrium::preflop::ByHand;
use holdem::{Action, Chips, Range, Rng, Seat, Setup, StartingHand, Table, Turn};
use serde::{Deserialize, Serialize};

use crate::Outcome;
use crate::chance::{noise, place, spread};

const BIG_BLIND: Chips = 100;
const SB: usize = 0;
const BB: usize = 1;
const CO: usize = 2;
const BTN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Raised,
    Reraised,
    Limped,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opening {
    pub kind: Kind,
    pub stack: Chips,
    actions: Vec<Action>,
    /// For the player who acts first after the flop, and then the other.
    pub seats: [Seat; 2],
    pub held: [Vec<f32>; 2],
    /// What an onlooker takes them to hold, which is never quite right.
    pub believed: [Vec<f32>; 2],
}

/// The best hands up to a share of all, less most of those up to a smaller share, which would have been raised.
#[derive(Clone, Copy)]
struct Band {
    raised: f32,
    played: f32,
}

/// One player's order of the starting hands.
#[derive(Clone)]
struct Taste {
    /// The logarithm of each hand's percentile.
    scores: ByHand,
    /// How often a hand that is good enough to raise is only called.
    traps: f32,
}

impl Taste {
    fn usual() -> Self {
        let hands: Vec<_> = StartingHand::all().collect();
        Self { scores: std::array::from_fn(|hand| hands[hand].percentile().ln()), traps: 0.0 }
    }

    fn varied(&self, rng: &mut Rng, by: f32) -> Self {
        let (suits, pairs, runs, aces) = (noise(rng), noise(rng), noise(rng), noise(rng));
        let mut scores = self.scores;
        for (score, hand) in scores.iter_mut().zip(StartingHand::all()) {
            let gap = hand.high().index() - hand.low().index();
            let likes = [
                (hand.is_suited(), suits),
                (gap == 0, pairs),
                (hand.is_suited() && gap < 3, runs),
                (hand.high().index() == 12, aces),
            ];
            *score += by
                * (noise(rng)
                    + likes
                        .iter()
                        .filter(|(is_so, _)| *is_so)
                        .map(|(_, liking)| liking)
                        .sum::<f32>());
        }
        Self { scores, traps: if rng.chance(0.3) { 0.0 } else { spread(rng, 0.03, 0.4) } }
    }

    fn weights(&self, band: Band) -> Vec<f32> {
        let mut order: Vec<_> = StartingHand::all().collect();
        order.sort_by(|a, b| self.scores[a.index()].total_cmp(&self.scores[b.index()]));
        let within = |percentile: f32, width: f32, sharpness: i32| {
            if width >= 1.0 { 1.0 } else { 1.0 / (1.0 + (percentile / width).powi(sharpness)) }
        };
        let weight = |percentile: f32| {
            within(percentile, band.played, 14)
                * (1.0 - (1.0 - self.traps) * within(percentile, band.raised, 5))
        };
        StartingHand::percentiles(&order)
            .map(weight)
            .map(|weight| if weight < 0.04 { 0.0 } else { weight })
            .to_vec()
    }
}

/// The seats that stay, with their bands, and the actions that they take in turn. A number is a raise, as a
/// multiple of the bet before.
fn script(rng: &mut Rng) -> (Kind, [(usize, Band); 2], Vec<Option<f32>>) {
    let kind = place(rng, &[34.0, 9.0, 13.0, 14.0, 12.0, 4.0, 5.0, 4.0, 5.0]);
    let blind = if rng.chance(0.5) { SB } else { BB };
    let looseness = if rng.chance(0.2) { spread(rng, 1.3, 2.5) } else { 1.0 };
    let (open, small, large) =
        (Some(spread(rng, 2.0, 3.2)), Some(spread(rng, 2.8, 3.5)), Some(spread(rng, 3.5, 4.8)));
    // A raiser is seldom as much looser than usual as a caller is.
    let (width, along) = (rng.unit(), rng.unit());
    let mut band = |raised: [f32; 2], played: [f32; 2], along: f32| {
        let mut near = |[low, high]: [f32; 2]| {
            if high > 0.0 {
                low * (high / low).powf(along) * (0.15 * noise(rng)).exp()
            } else {
                1e-6
            }
        };
        Band {
            raised: near(raised),
            played: near(played) * if raised[1] > 0.0 { looseness } else { looseness.sqrt() },
        }
    };
    let none = [0.0; 2];
    match kind {
        0 => (
            Kind::Raised,
            [(BB, band([0.045, 0.13], [0.27, 0.62], width)), (BTN, band(none, [0.14, 0.5], width))],
            vec![open, None],
        ),
        1 => (
            Kind::Raised,
            [(SB, band(none, [0.35, 0.6], width)), (BB, band([0.1, 0.18], [0.5, 0.75], width))],
            vec![Some(3.0), None],
        ),
        2 => (
            Kind::Raised,
            [(CO, band(none, [0.14, 0.32], width)), (BTN, band([0.04, 0.1], [0.11, 0.22], width))],
            vec![open, None],
        ),
        3 => (
            Kind::Reraised,
            [
                (blind, band(none, [0.05, 0.16], width)),
                (BTN, band([0.02, 0.04], [0.08, 0.22], width)),
            ],
            vec![open, large, None],
        ),
        4 => (
            Kind::Reraised,
            [(CO, band([0.02, 0.04], [0.07, 0.15], width)), (BTN, band(none, [0.05, 0.13], width))],
            vec![open, small, None],
        ),
        5 if along < 0.5 => (
            Kind::Reraised,
            [
                (CO, band(none, [0.03, 0.06], width)),
                (BTN, band([0.012, 0.025], [0.04, 0.08], width)),
            ],
            vec![open, small, Some(2.5), None],
        ),
        5 => (
            Kind::Reraised,
            [
                (blind, band([0.012, 0.03], [0.04, 0.08], width)),
                (BTN, band(none, [0.03, 0.06], width)),
            ],
            vec![open, large, Some(2.2), None],
        ),
        6 => (
            Kind::Limped,
            [
                (BB, band([0.08, 0.25], [2.0, 2.0], along)),
                (BTN, band([0.03, 0.15], [0.35, 0.7], width)),
            ],
            vec![None, None],
        ),
        7 => (
            Kind::Limped,
            [
                (SB, band([0.05, 0.2], [0.5, 0.9], width)),
                (BB, band([0.1, 0.35], [2.0, 2.0], along)),
            ],
            vec![None, None],
        ),
        _ => (
            Kind::Limped,
            [(CO, band([0.02, 0.1], [0.25, 0.6], width)), (BTN, band(none, [0.1, 0.28], along))],
            vec![None, large, None],
        ),
    }
}

impl Opening {
    pub fn draw(rng: &mut Rng) -> Self {
        loop {
            let blinds = if rng.chance(0.5) { 100.0 } else { spread(rng, 15.0, 250.0) };
            if let Ok(opening) = Self::with_stack(rng, (blinds * BIG_BLIND as f32) as Chips) {
                return opening;
            }
        }
    }

    /// With stacks of `blinds`, and of one kind if it is given.
    pub fn draw_at(rng: &mut Rng, blinds: Chips, kind: Option<Kind>) -> Self {
        loop {
            match Self::with_stack(rng, blinds * BIG_BLIND) {
                Ok(opening) if kind.is_none_or(|kind| kind == opening.kind) => return opening,
                _ => {}
            }
        }
    }

    /// Refused if the stacks are too short to leave a game.
    fn with_stack(rng: &mut Rng, stack: Chips) -> Outcome<Self> {
        let (kind, players, moves) = script(rng);
        let (seats, mut moves) = (players.map(|(seat, _)| Seat::new(seat)), moves.into_iter());
        let (mut table, mut actions) = (Self::start(stack)?, Vec::new());
        while let Some(choices) = table.choices() {
            let action = match seats.contains(&choices.seat).then(|| moves.next().flatten()) {
                None => Action::Fold,
                Some(None) => choices.check_or_call(),
                Some(Some(times)) => Action::RaiseTo((times * table.level() as f32) as Chips),
            };
            table.act(choices.seat, action)?;
            actions.push(action);
        }
        if !matches!(table.turn(), Turn::Deal(_)) || table.player(seats[0]).stack < table.pot() / 2
        {
            return Err("the stacks are too short".into());
        }
        let tastes = players.map(|(_, band)| (Taste::usual().varied(rng, 0.2), band));
        let believed = tastes.each_ref().map(|(taste, band)| {
            let [raised, played] =
                [band.raised, band.played].map(|width| width * (0.12 * noise(rng)).exp());
            taste.varied(rng, 0.12).weights(Band { raised, played })
        });
        Ok(Self {
            kind,
            stack,
            actions,
            seats,
            held: tastes.map(|(taste, band)| taste.weights(band)),
            believed,
        })
    }

    fn start(stack: Chips) -> Outcome<Table> {
        Ok(Table::new(Setup::new(BIG_BLIND / 2, BIG_BLIND, &[stack; 4]))?)
    }

    /// With the flop to be dealt.
    pub fn table(&self) -> Outcome<Table> {
        played(&Self::start(self.stack)?, &self.actions)
    }

    pub fn by_seat(&self, ranges: [Range; 2]) -> Vec<Range> {
        let mut all = vec![Range::empty(); 4];
        self.seats.iter().zip(ranges).for_each(|(seat, range)| all[seat.index()] = range);
        all
    }
}

pub fn played(table: &Table, actions: &[Action]) -> Outcome<Table> {
    let mut table = table.clone();
    for &action in actions {
        table.act(table.choices().ok_or("nobody is to act")?.seat, action)?;
    }
    Ok(table)
}
