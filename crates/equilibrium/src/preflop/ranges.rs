//! The starting hands that each player may hold.

use std::sync::{Arc, LazyLock, OnceLock};

use holdem::cards::COMBOS;
use holdem::{Action, HoleCards, Range, Seat, StartingHand, Table};

use super::{Against, ByHand, Choice, Matchups, Strategy, answers};

/// How much of an action's range is taken to be strays. People do what no solver does, and it is all that an
/// action has when a solver never takes it.
const STRAYS: f32 = 0.004;
/// The same, of those who go all-in over a re-raise. The tables often only call there with kings or ace-king, which would
/// leave nothing but aces, and people do not.
const SHOVING_STRAYS: f32 = 0.6;
/// Of the hands that the tables raise small from a short stack, the share that an all-in is taken to hold too.
const ALSO_SHOVED: f32 = 0.7;
/// How far a player answers a raise by habit. This much explains the cards held in online hand histories nearly as well as
/// more would, and more misreads a sound player.
const BY_HABIT: f32 = 0.05;
/// The same, of one who has limped, and so is no solver.
const LIMPER_BY_HABIT: f32 = 0.5;

#[derive(Clone, Debug)]
pub struct StartingRanges {
    /// By seat. Absent until they act.
    held: Vec<Option<Arc<Held>>>,
}

#[derive(Debug)]
struct Held {
    weights: ByHand,
    against: OnceLock<Against>,
}

static ANY: LazyLock<Held> =
    LazyLock::new(|| Held { weights: [1.0; StartingHand::COUNT], against: OnceLock::new() });

/// From a weight for each starting hand.
pub fn range(weights: &[f32]) -> Range {
    let mut range = Range::any();
    range.narrow(|combo| weights[HoleCards::all()[combo].starting_hand().index()]);
    range
}

/// The share of all combinations that the weights come to.
pub fn width(weights: &ByHand) -> f32 {
    StartingHand::all()
        .zip(weights)
        .map(|(hand, weight)| weight * hand.combo_count() as f32)
        .sum::<f32>()
        / COMBOS as f32
}

impl StartingRanges {
    pub fn new(table: &Table) -> Self {
        Self { held: vec![None; table.seat_count()] }
    }

    fn held(&self, seat: Seat) -> &Held {
        self.held[seat.index()].as_deref().unwrap_or(&ANY)
    }

    /// The likeliest hand has a weight of 1.
    pub fn of(&self, seat: Seat) -> &ByHand {
        &self.held(seat).weights
    }

    pub fn against(&self, seat: Seat) -> &Against {
        let held = self.held(seat);
        held.against.get_or_init(|| Matchups::fitted().against(&held.weights))
    }

    pub fn range(&self, seat: Seat) -> Range {
        range(self.of(seat))
    }

    /// Keeps each hand by its chance of having been played so.
    pub fn narrow(&mut self, seat: Seat, chances: &ByHand) {
        let before = self.of(seat);
        let weights: ByHand = std::array::from_fn(|hand| before[hand] * chances[hand]);
        let top = weights.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        self.held[seat.index()] = Some(Arc::new(Held {
            weights: weights.map(|weight| weight / top),
            against: OnceLock::new(),
        }));
    }

    /// The chance that each hand makes `choice`, if a sound player does so by `frequencies` and now and then
    /// someone else does so by habit.
    pub fn with_strays(table: &Table, choice: Choice, frequencies: &ByHand) -> ByHand {
        with_habits(habits(table.raises(), choice), frequencies, STRAYS)
    }

    /// As [`with_strays`](Self::with_strays), for reading a real hand.
    pub(crate) fn as_played(table: &Table, choice: Choice, strategy: &Strategy) -> ByHand {
        let [_, _, raises, shoves] = &strategy.frequencies;
        match table.raises() {
            _ if choice != Choice::AllIn => {
                Self::with_strays(table, choice, &strategy.frequencies[choice as usize])
            }
            0 if strategy.options.all_in_is_overbet() => *habits(1, choice),
            // Most who go all-in do so in place of any smaller raise.
            0 | 1 if strategy.options.is_short() => {
                let any_raise =
                    std::array::from_fn(|hand| shoves[hand] + ALSO_SHOVED * raises[hand]);
                Self::with_strays(table, choice, &any_raise)
            }
            0 | 1 => Self::with_strays(table, choice, shoves),
            raises => with_habits(habits(raises, choice), shoves, SHOVING_STRAYS),
        }
    }

    /// As [`as_played`](Self::as_played), but less sure of how a deep stack answers a raise.
    pub(crate) fn as_held(&self, table: &Table, choice: Choice, strategy: &Strategy) -> ByHand {
        let options = strategy.options;
        let is_deep_answer = table.raises() > 0
            && choice != Choice::AllIn
            && options.raise_to.is_some()
            && !options.is_short();
        if !is_deep_answer {
            return Self::as_played(table, choice, strategy);
        }
        let seat = options.choices.seat;
        let has_limped = table.steps().iter().any(|step| {
            step.seat() == seat && step.action == Action::Call && step.raises_before == 0
        });
        with_habits(
            habits(table.raises(), choice),
            &answers::chances(table, strategy, self.of(seat), choice),
            if has_limped { LIMPER_BY_HABIT } else { BY_HABIT },
        )
    }
}

fn with_habits(habits: &ByHand, frequencies: &ByHand, share: f32) -> ByHand {
    std::array::from_fn(|hand| (1.0 - share) * frequencies[hand] + share * habits[hand])
}

fn habits(raises: usize, choice: Choice) -> &'static ByHand {
    let is_limp = choice == Choice::Call && raises == 0;
    &HABITS[if is_limp { 0 } else { 1 + raises.min(2) }][usize::from(choice == Choice::Call)]
}

/// For a limp, and then against no raise, one and more: the hands with which people raise, and those with which they call.
static HABITS: LazyLock<[[ByHand; 2]; 4]> = LazyLock::new(|| {
    // Those who limp seldom do so with a hand that they could raise.
    [(0.1, 0.5, 0.94), (0.12, 0.5, 0.7), (0.06, 0.3, 0.7), (0.03, 0.12, 0.7)]
        .map(|(raised, played, raises)| by_habit(raised, played, raises))
});

/// Raising with about the best `raised` of hands, and calling with the best `played`, less the share `raises` of the first.
fn by_habit(raised: f32, played: f32, raises: f32) -> [ByHand; 2] {
    let hands: Vec<StartingHand> = StartingHand::all().collect();
    let top =
        |width: f32, hand: usize| 1.0 / (1.0 + libm::powf(hands[hand].percentile() / width, 4.0));
    [
        std::array::from_fn(|hand| top(raised, hand)),
        std::array::from_fn(|hand| top(played, hand) * (1.0 - raises * top(raised, hand))),
    ]
}
