use std::fmt;
use std::sync::LazyLock;

use super::{COMBOS, Card, HoleCards, Rank, Suit};

/// One of the 169 kinds of hole cards, such as `AKs`: a cell of the usual 13 by 13 grid, with aces
/// first, pairs on the diagonal and suited hands above it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StartingHand(u8);

/// Best first, by how early in a deep-stacked game a hand is worth opening. That puts suited and
/// connected cards above the ragged high ones that would beat them all-in.
const BY_PLAYABILITY: &str = "\
    AA KK QQ AKs JJ AKo AQs TT AQo KQs AJs 99 ATs KJs 88 QJs KTs AJo KQo 77 QTs JTs A5s A9s A4s 66 \
    ATo A8s KJo T9s A3s A7s K9s 55 A6s Q9s J9s A2s \
    QJo K8s 98s 44 KTo T8s 87s K7s \
    A9o QTo JTo 33 76s Q8s K6s J8s 65s 22 97s K5s A8o 54s A5o \
    K4s 86s Q7s T7s K9o A7o K3s J7s Q6s T9o K2s 75s Q5s A4o Q9o J9o A6o 96s Q4s 64s A3o T6s J6s Q3s \
    J5s 98o K8o 53s T8o 85s Q2s J4s A2o \
    J8o Q8o K7o 74s 43s J3s 87o T5s 95s J2s K6o T4s 63s 97o 84s K5o T3s 76o Q7o 52s T2s T7o J7o K4o \
    42s 65o Q6o 94s 86o 93s 73s K3o Q5o 32s 92s 54o K2o Q4o 75o 62s \
    83s 82s 72s 96o T6o J6o Q3o 64o Q2o J5o 85o 53o J4o J3o 74o 95o T5o 43o J2o T4o 63o 84o T3o T2o \
    52o 94o 42o 93o 73o 32o 92o 62o 83o 82o 72o";

/// Hands past this share of all combinations are trash: the bottom 30%.
const TRASH_FROM: f32 = 0.70;

static RANKED: LazyLock<Vec<StartingHand>> =
    LazyLock::new(|| BY_PLAYABILITY.split(' ').filter_map(StartingHand::from_name).collect());

static PERCENTILES: LazyLock<[f32; StartingHand::COUNT]> =
    LazyLock::new(|| StartingHand::percentiles(&RANKED));

impl StartingHand {
    pub const COUNT: usize = 169;

    /// The ranks may come in either order. A pair is never suited.
    pub fn new(first: Rank, second: Rank, suited: bool) -> Self {
        let (high, low) = (12 - first.max(second).index(), 12 - first.min(second).index());
        Self(if suited { high * 13 + low } else { low * 13 + high } as u8)
    }

    /// Reads exactly `AA`, `AKs` or `AKo`.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut letters = name.chars();
        let first = Rank::from_letter(letters.next()?)?;
        let second = Rank::from_letter(letters.next()?)?;
        match (first == second, letters.as_str()) {
            (true, "") | (false, "o") => Some(Self::new(first, second, false)),
            (false, "s") => Some(Self::new(first, second, true)),
            _ => None,
        }
    }

    /// The grid, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Every hand, the most playable first.
    pub fn ranked() -> &'static [Self] {
        &RANKED
    }

    /// For each hand by index, the share of all combinations up to its middle in `order`.
    pub fn percentiles(order: &[Self]) -> [f32; Self::COUNT] {
        let mut percentiles = [1.0; Self::COUNT];
        let mut better = 0;
        for hand in order {
            percentiles[hand.index()] = (better + hand.combo_count() / 2) as f32 / COMBOS as f32;
            better += hand.combo_count();
        }
        percentiles
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn high(self) -> Rank {
        Rank::highest(Rank::ACE.bit() >> (self.0 / 13).min(self.0 % 13))
    }

    pub fn low(self) -> Rank {
        Rank::highest(Rank::ACE.bit() >> (self.0 / 13).max(self.0 % 13))
    }

    pub fn is_pair(self) -> bool {
        self.0 / 13 == self.0 % 13
    }

    pub fn is_suited(self) -> bool {
        self.0 / 13 < self.0 % 13
    }

    pub fn combo_count(self) -> usize {
        match (self.is_pair(), self.is_suited()) {
            (true, _) => 6,
            (_, true) => 4,
            _ => 12,
        }
    }

    pub fn combos(self) -> impl Iterator<Item = HoleCards> {
        let suit_pairs = Suit::ALL.into_iter().flat_map(|high| Suit::ALL.map(|low| (high, low)));
        suit_pairs
            .filter(
                move |(high, low)| {
                    if self.is_pair() { high > low } else { (high == low) == self.is_suited() }
                },
            )
            .filter_map(move |(high, low)| {
                HoleCards::new(Card::new(self.high(), high), Card::new(self.low(), low)).ok()
            })
    }

    /// Near 0 for aces and near 1 for 72o, counted in combinations and not in names.
    pub fn percentile(self) -> f32 {
        PERCENTILES[self.index()]
    }

    pub fn is_trash(self) -> bool {
        self.percentile() > TRASH_FROM
    }

    /// "pocket nines", "ace-king suited"
    pub fn in_words(self) -> String {
        if self.is_pair() {
            return format!("pocket {}", self.high().plural());
        }
        let suits = if self.is_suited() { "suited" } else { "offsuit" };
        format!("{}-{} {suits}", self.high().name(), self.low().name())
    }
}

impl fmt::Display for StartingHand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suits = match (self.is_pair(), self.is_suited()) {
            (true, _) => "",
            (_, true) => "s",
            _ => "o",
        };
        write!(f, "{}{}{suits}", self.high().letter(), self.low().letter())
    }
}

impl fmt::Debug for StartingHand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ranking_names_every_hand_once() {
        let mut ranked = StartingHand::ranked().to_vec();
        ranked.sort();
        assert_eq!(ranked, StartingHand::all().collect::<Vec<_>>());
    }

    #[test]
    fn a_hand_owns_exactly_its_combinations() {
        for hand in StartingHand::all() {
            assert_eq!(hand.combos().count(), hand.combo_count());
            assert!(hand.combos().all(|cards| cards.starting_hand() == hand));
            assert_eq!(StartingHand::from_name(&hand.to_string()), Some(hand));
        }
    }

    #[test]
    fn trash_is_the_bottom_thirty_percent_of_combinations() {
        let trash =
            HoleCards::all().iter().filter(|cards| cards.starting_hand().is_trash()).count();
        assert_eq!((100.0 * trash as f32 / COMBOS as f32).round(), 30.0);
        assert!(!StartingHand::from_name("ATo").unwrap().is_trash());
        assert!(StartingHand::from_name("72o").unwrap().is_trash());
    }
}
