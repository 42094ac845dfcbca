//! The solved tables in their stored form. The spot gives each output's weights, and each hand a few numbers
//! for those to weigh, so a whole table costs little more than one hand.

use std::sync::LazyLock;

use holdem::{StartingHand, Table};

use super::{ByHand, Choice, Features, HAND_FEATURES, Options, StartingRanges};
use crate::network::{Layer, rectified, softmax};

const TRAITS: usize = 32;
/// The traits, and the hand's own features.
const TERMS: usize = TRAITS + HAND_FEATURES;
/// A logit and a value for each choice but folding.
const OUTPUTS: usize = 6;
const COEFFICIENTS: usize = 256;
/// In frequency. Where a solver is torn between raising and folding, folding is the simpler.
const LEAST_LEAD_OVER_FOLDING: f32 = 0.1;

#[derive(Debug, Default)]
pub struct Model {
    spot: [Layer; 3],
    /// By starting hand.
    traits: Vec<[f32; TRAITS]>,
    by_feature: [[f32; TRAITS]; HAND_FEATURES],
}

/// Sound play at one decision, by [`Choice`] and then by hand.
#[derive(Clone, Debug)]
pub struct Strategy {
    pub options: Options,
    /// 0 for a choice that is not open.
    pub frequencies: [ByHand; 4],
    /// In big blinds over folding. Minus infinity for a choice that is not open.
    pub values: [ByHand; 4],
    /// For each choice, the big blinds at stake, to which the error in its values is in proportion.
    pub stakes: [f32; 4],
}

impl Strategy {
    /// The one to take if only one may be. Whether to raise is decided before the size.
    pub fn top_choice(&self, hand: StartingHand) -> Choice {
        let [fold, call, raise, all_in] =
            [0, 1, 2, 3].map(|choice| self.frequencies[choice][hand.index()]);
        if raise + all_in > call.max(fold + LEAST_LEAD_OVER_FOLDING) {
            self.top_raise(hand)
        } else if call > fold {
            Choice::Call
        } else {
            Choice::Fold
        }
    }

    /// All-in, or the smaller raise.
    pub fn top_raise(&self, hand: StartingHand) -> Choice {
        let [raise, all_in] = [Choice::Raise, Choice::AllIn]
            .map(|choice| self.frequencies[choice as usize][hand.index()]);
        if self.options.raise_to.is_none() || all_in > raise {
            Choice::AllIn
        } else {
            Choice::Raise
        }
    }
}

impl Model {
    pub fn fitted() -> &'static Self {
        static FITTED: LazyLock<Model> = LazyLock::new(|| {
            Model::read(include_bytes!("../../fitted/preflop.bin")).unwrap_or_default()
        });
        &FITTED
    }

    pub fn read(file: &[u8]) -> Option<Self> {
        let [first, second, coefficients, hands, features] = Layer::read_all(file)?;
        Some(Self {
            spot: [first, second, coefficients],
            traits: (0..StartingHand::COUNT)
                .map(|hand| hands.biased(&hands.row::<TRAITS>(hand)))
                .collect(),
            by_feature: std::array::from_fn(|feature| features.row(feature)),
        })
    }

    pub fn strategy(&self, table: &Table, options: Options, ranges: &StartingRanges) -> Strategy {
        let features = Features::of(table, &options, ranges);
        let spot: [f32; 80] = rectified(self.spot[0].apply(&features.spot));
        let spot: [f32; 48] = rectified(self.spot[1].apply(&spot));
        let coefficients: [f32; COEFFICIENTS] = self.spot[2].apply(&spot);
        let (shifts, rest) = coefficients.split_at(TRAITS);
        let (constants, rest) = rest.split_at(OUTPUTS);
        // By term, so that each is added to every output at once.
        let weights: [[f32; 8]; TERMS] = std::array::from_fn(|term| {
            std::array::from_fn(
                |output| if output < OUTPUTS { rest[term * OUTPUTS + output] } else { 0.0 },
            )
        });

        let is_open = Choice::ALL.map(|choice| options.action(choice).is_some());
        let mut strategy = Strategy {
            options,
            frequencies: [[0.0; StartingHand::COUNT]; 4],
            values: [[0.0; StartingHand::COUNT]; 4],
            stakes: features.units,
        };
        for (hand, (own, traits)) in features.hands.iter().zip(&self.traits).enumerate() {
            let mut traits: [f32; TRAITS] =
                std::array::from_fn(|place| traits[place] + shifts[place]);
            for (feature, row) in own.iter().zip(&self.by_feature) {
                traits.iter_mut().zip(row).for_each(|(sum, weight)| *sum += feature * weight);
            }
            let mut sums = [0.0; 8];
            sums[..OUTPUTS].copy_from_slice(constants);
            for (terms, weights) in
                [(&rectified(traits)[..], &weights[..TRAITS]), (own, &weights[TRAITS..])]
            {
                for (term, weights) in terms.iter().zip(weights) {
                    sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += term * weight);
                }
            }
            let [call, raise, all_in, call_value, raise_value, all_in_value, ..] = sums;
            let all_in = if options.all_in_is_overbet() { f32::NEG_INFINITY } else { all_in };
            let open = |all: [f32; 4]| {
                std::array::from_fn::<_, 4, _>(|choice| {
                    if is_open[choice] { all[choice] } else { f32::NEG_INFINITY }
                })
            };
            let (mut chances, values) = (
                open([0.0, call, raise, all_in]),
                open([0.0, call_value, raise_value, all_in_value]),
            );
            softmax(&mut chances);
            for choice in 0..4 {
                strategy.frequencies[choice][hand] = chances[choice];
                strategy.values[choice][hand] = values[choice] * features.units[choice];
            }
        }
        strategy
    }
}
