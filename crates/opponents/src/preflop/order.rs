use std::sync::LazyLock;

use holdem::StartingHand;
use holdem::cards::COMBOS;

use super::Move;

/// Which hands are best depends on what they are asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Entering an unraised pot.
    Opening,
    /// Against a raise, where offsuit high cards are often dominated and pairs gain.
    Defending,
    /// With no betting to come, where only showdown strength counts.
    AllIn,
}

/// For one spot of the solved tables. The hands that sound play goes on with come first,
/// and in a second order those that it raises with. Otherwise each is as one of the fixed orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranking {
    /// By starting hand, in halves of a combination.
    playing: [u16; StartingHand::COUNT],
    raising: [u16; StartingHand::COUNT],
}

impl Ranking {
    pub(super) fn new(fixed: Order, moves: &[Move; StartingHand::COUNT]) -> Self {
        let places = |groups: &[&[Move]]| {
            let (mut places, mut passed) = ([0; StartingHand::COUNT], 0);
            for group in groups {
                for hand in fixed.hands().iter().filter(|hand| group.contains(&moves[hand.index()]))
                {
                    places[hand.index()] = passed + hand.combo_count() as u16;
                    passed += 2 * hand.combo_count() as u16;
                }
            }
            places
        };
        Self {
            playing: places(&[&[Move::Raise, Move::Call], &[Move::Fold]]),
            raising: places(&[&[Move::Raise], &[Move::Call], &[Move::Fold]]),
        }
    }

    pub(super) fn playing(&self, hand: StartingHand) -> f32 {
        share(self.playing[hand.index()])
    }

    pub(super) fn raising(&self, hand: StartingHand) -> f32 {
        share(self.raising[hand.index()])
    }
}

fn share(halves: u16) -> f32 {
    f32::from(halves) / (2 * COMBOS) as f32
}

const BEST_ALL_IN: &str = "\
    AA KK QQ JJ AKs TT AKo AQs 99 AQo AJs 88 ATs AJo 77 KQs ATo A9s 66 KJs KQo A8s 55 KTs A9o A7s KJo \
    QJs A5s A6s 44 A8o A4s QTs KTo A3s K9s A7o 33 A2s JTs QJo A5o A6o K8s Q9s 22 A4o QTo K9o A3o K7s \
    J9s A2o JTo K6s T9s Q8s K5s K8o Q9o K4s J8s K7o K3s T8s 98s K2s J9o K6o Q7s Q6s T9o K5o Q8o K4o \
    Q5s K3o Q4s K2o";

/// Re-raised as bluffs, best first: they block strong hands or make straights and flushes when called.
const RERAISE_BLUFFS: &str =
    "A5s A4s A3s 76s 65s K9s 87s A2s 54s Q9s J9s T8s K8s 97s 86s K6s 75s K5s";

type Percentiles = [f32; StartingHand::COUNT];

fn named(names: &str) -> Vec<StartingHand> {
    names.split(' ').filter_map(StartingHand::from_name).collect()
}

static DEFENDING: LazyLock<Percentiles> = LazyLock::new(|| {
    let adjusted = |hand: &StartingHand| {
        let is_premium = hand.percentile() < 0.05;
        hand.percentile()
            * match (hand.is_pair(), hand.is_suited()) {
                _ if is_premium => 0.7,
                (true, _) => 0.7,
                (_, true) => 0.85,
                _ => 1.35,
            }
    };
    let mut order = StartingHand::ranked().to_vec();
    order.sort_by(|a, b| adjusted(a).total_cmp(&adjusted(b)));
    StartingHand::percentiles(&order)
});

static ALL_IN: LazyLock<Percentiles> = LazyLock::new(|| {
    let best = named(BEST_ALL_IN);
    let rest = StartingHand::ranked().iter().filter(|hand| !best.contains(hand));
    StartingHand::percentiles(&best.iter().chain(rest).copied().collect::<Vec<_>>())
});

static BLUFFS: LazyLock<Percentiles> =
    LazyLock::new(|| StartingHand::percentiles(&named(RERAISE_BLUFFS)));

impl Order {
    /// The share of all combinations that rank above the middle of this hand.
    #[inline]
    pub fn percentile(self, hand: StartingHand) -> f32 {
        match self {
            Self::Opening => hand.percentile(),
            Self::Defending => DEFENDING[hand.index()],
            Self::AllIn => ALL_IN[hand.index()],
        }
    }

    /// The best first.
    fn hands(self) -> &'static [StartingHand] {
        static SORTED: LazyLock<[Vec<StartingHand>; 3]> = LazyLock::new(|| {
            [Order::Opening, Order::Defending, Order::AllIn].map(|order| {
                let mut hands: Vec<StartingHand> = StartingHand::all().collect();
                hands.sort_by(|&a, &b| order.percentile(a).total_cmp(&order.percentile(b)));
                hands
            })
        });
        &SORTED[usize::from(self == Self::Defending) + 2 * usize::from(self == Self::AllIn)]
    }
}

/// A hand's place among the re-raise bluffs, as a share of all combinations; 1 if it is none.
pub(super) fn bluff_percentile(hand: StartingHand) -> f32 {
    BLUFFS[hand.index()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_name_is_a_different_hand() {
        for names in [BEST_ALL_IN, RERAISE_BLUFFS] {
            let distinct: std::collections::BTreeSet<_> = named(names).into_iter().collect();
            assert_eq!(distinct.len(), names.split(' ').count());
        }
    }
}
