//! How every combination ranks on the ways that a board may end, and so its equity against any range.

use holdem::cards::COMBOS;
use holdem::{Board, Card, CardSet, HoleCards, Range, Suit, evaluate};
use wide::f32x4;

/// More than the different values that hands can have on one board.
const CLASSES: usize = 256;
/// The shares of a range, from its strongest hand down, against which equity is taken.
pub(super) const SLICES: [f32; 4] = [1.0, 0.5, 0.2, 0.06];
/// Each pairs every turn card with one river card. As the flop's 49 are in order of rank and then of suit, these
/// multipliers spread the pairs evenly over both.
const PAIRINGS: [(usize, usize); 2] = [(30, 11), (19, 5)];

/// A board's combinations: those that share no card with it. Whatever is "by place" is in the order of `combos`.
#[derive(Debug)]
pub struct Runouts {
    pub(super) board: Board,
    /// The strongest first, by equity against a random hand.
    pub(super) combos: Vec<HoleCards>,
    /// By place, that equity.
    pub(super) strength: Vec<f32>,
    /// By [`HoleCards::index`].
    places: Vec<u16>,
    /// On the board as it is.
    pub(super) now: Ranking,
    /// Every river after a turn, and a twelfth of the endings after a flop. None after a river.
    endings: Vec<Ranking>,
}

#[derive(Debug)]
pub(super) struct Ranking {
    /// By place, the hand's value counted from 1 for the weakest. It is 0 if the hand holds a card of the board.
    pub classes: Vec<u8>,
    /// One past the strongest.
    pub count: usize,
}

/// One hand against the opponents' ranges, averaged over the endings.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospects {
    /// Against each of the [`SLICES`].
    pub equities: [f32; 4],
    /// The standard deviation of its final equity.
    pub spread: f32,
    /// About how often it ends near the nuts, as nothing, and ahead of the top fifth.
    pub extremes: [f32; 3],
}

impl Ranking {
    fn new(board: CardSet, combos: &[(CardSet, [Card; 2])]) -> Self {
        // Hands differ only by their ranks, and by which cards are of a suit that can make a flush.
        let suit = Suit::ALL.into_iter().find(|&suit| board.in_suit(suit).count_ones() >= 3);
        let needed = suit.map_or(3, |suit| 5 - board.in_suit(suit).count_ones() as usize);
        let mut seen = [u8::MAX; 1024];
        let mut values: Vec<(u32, u8)> = Vec::with_capacity(CLASSES);
        let mut classes: Vec<u8> = Vec::with_capacity(combos.len());
        for &(cards, [high, low]) in combos {
            if cards.overlaps(board) {
                classes.push(u8::MAX);
                continue;
            }
            let suited = [high, low].map(|card| usize::from(Some(card.suit()) == suit));
            let key = match suited {
                _ if suited[0] + suited[1] < needed => {
                    high.rank().index() * 16 + low.rank().index()
                }
                // No hand with a flush has a full house, so its other card counts for nothing.
                [first, second] => {
                    256 + (high.rank().index() + 1) * first * 16 + (low.rank().index() + 1) * second
                }
            };
            if seen[key] == u8::MAX {
                let value = evaluate(cards | board).sort_key();
                seen[key] = values.len() as u8;
                values.push((value, seen[key]));
            }
            classes.push(seen[key]);
        }
        values.sort_unstable();
        let (mut class_of, mut count) = ([0; CLASSES], 1);
        for tied in values.chunk_by(|a, b| a.0 == b.0) {
            tied.iter().for_each(|&(_, kind)| class_of[usize::from(kind)] = count as u8);
            count += 1;
        }
        classes.iter_mut().for_each(|class| *class = class_of[usize::from(*class)]);
        Self { classes, count }
    }

    fn reordered(self, order: &[usize]) -> Self {
        Self { classes: order.iter().map(|&place| self.classes[place]).collect(), ..self }
    }

    /// By class, the share of each slice that it beats, ties counting half.
    fn shares(&self, range: &Sliced) -> [f32x4; CLASSES] {
        let mut weights = [f32x4::ZERO; CLASSES];
        for &(place, weight) in &range.0 {
            weights[usize::from(self.classes[usize::from(place)])] += weight;
        }
        let mut passed = f32x4::splat(1e-6);
        for weight in &mut weights[1..self.count] {
            (*weight, passed) = (passed + *weight * f32x4::HALF, passed + *weight);
        }
        let scale = f32x4::ONE / (passed + f32x4::splat(1e-6));
        weights[1..self.count].iter_mut().for_each(|share| *share *= scale);
        weights[0] = f32x4::ZERO;
        weights
    }
}

/// A range's places, each with its weight in each of the [`SLICES`].
pub(super) struct Sliced(pub Vec<(u16, f32x4)>);

impl Runouts {
    pub fn new(board: Board) -> Self {
        let dealt = board.set();
        let combos: Vec<HoleCards> =
            HoleCards::all().iter().copied().filter(|cards| !cards.set().overlaps(dealt)).collect();
        let deck: Vec<Card> = (CardSet::DECK - dealt).iter().collect();
        let endings: Vec<CardSet> = match board.cards_to_come() {
            0 => Vec::new(),
            1 => deck.iter().map(|&river| dealt.with(river)).collect(),
            _ => {
                let pairs = PAIRINGS.iter().flat_map(|&(times, plus)| {
                    (0..deck.len()).map(move |turn| (turn, times * turn + plus))
                });
                let boards = pairs
                    .map(|(turn, river)| dealt.with(deck[turn]).with(deck[river % deck.len()]));
                boards.filter(|board| board.len() == 5).collect()
            }
        };
        let listed: Vec<_> = combos.iter().map(|cards| (cards.set(), cards.cards())).collect();
        let unsorted = Self {
            board,
            now: Ranking::new(dealt, &listed),
            endings: endings.into_iter().map(|ending| Ranking::new(ending, &listed)).collect(),
            strength: Vec::new(),
            places: Vec::new(),
            combos,
        };
        let anything =
            Sliced((0..unsorted.combos.len() as u16).map(|place| (place, f32x4::ONE)).collect());
        let prospects = unsorted.prospects(&[anything]);
        let mut order: Vec<usize> = (0..prospects.len()).collect();
        order.sort_unstable_by_key(|&place| (!prospects[place].equities[0].to_bits(), place));
        let combos: Vec<HoleCards> = order.iter().map(|&place| unsorted.combos[place]).collect();
        let mut places = vec![0; COMBOS];
        (0..).zip(&combos).for_each(|(place, cards)| places[cards.index()] = place);
        Self {
            board,
            combos,
            strength: order.iter().map(|&place| prospects[place].equities[0]).collect(),
            places,
            now: unsorted.now.reordered(&order),
            endings: unsorted.endings.into_iter().map(|ending| ending.reordered(&order)).collect(),
        }
    }

    pub(super) fn endings(&self) -> &[Ranking] {
        if self.endings.is_empty() { std::slice::from_ref(&self.now) } else { &self.endings }
    }

    pub(super) fn place(&self, cards: HoleCards) -> usize {
        usize::from(self.places[cards.index()])
    }

    /// By place, scaled to sum to 1. A range with nothing left in it could be anything.
    pub(super) fn weights(&self, range: &Range) -> Vec<f32> {
        let mut weights: Vec<f32> = self.combos.iter().map(|&cards| range.weight(cards)).collect();
        if weights.iter().all(|&weight| weight < 1e-20) {
            weights.fill(1.0);
        }
        let total: f32 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= total);
        weights
    }

    pub(super) fn sliced(weights: &[f32]) -> Sliced {
        let mut passed = 0.0;
        let slice = |(place, &weight): (u16, &f32)| {
            let within = SLICES.map(|slice| (slice - passed).clamp(0.0, weight));
            passed += weight;
            (weight > 1e-7).then_some((place, f32x4::from_array(within)))
        };
        Sliced((0..).zip(weights).filter_map(slice).collect())
    }

    /// By place. To win, a hand must beat every opponent. Cards that two hands share are not allowed for.
    pub(super) fn prospects(&self, opponents: &[Sliced]) -> Vec<Prospects> {
        // The equities, and then four measures of their spread.
        let mut sums = vec![[f32x4::ZERO; 2]; self.combos.len()];
        let mut counts = vec![0u8; self.combos.len()];
        let mut table = [[f32x4::ZERO; 2]; CLASSES];
        for ending in self.endings() {
            let mut shares = ending.shares(&opponents[0]);
            for other in &opponents[1..] {
                // Only the first opponent is sliced.
                let beaten = ending.shares(other);
                shares
                    .iter_mut()
                    .zip(beaten)
                    .take(ending.count)
                    .for_each(|(share, beaten)| *share *= f32x4::splat(beaten.to_array()[0]));
            }
            for (row, shares) in table.iter_mut().zip(shares).take(ending.count).skip(1) {
                let [whole, _, top, _] = shares.to_array();
                let (square, lost) = (whole * whole, (1.0 - whole) * (1.0 - whole));
                *row = [
                    shares,
                    f32x4::from_array([
                        square,
                        square * square * square * square,
                        lost * lost,
                        top * top,
                    ]),
                ];
            }
            for (sums, &class) in sums.iter_mut().zip(&ending.classes) {
                let row = &table[usize::from(class)];
                *sums = [sums[0] + row[0], sums[1] + row[1]];
            }
            counts
                .iter_mut()
                .zip(&ending.classes)
                .for_each(|(count, &class)| *count += u8::from(class > 0));
        }
        let mean = |([equities, powers], count): ([f32x4; 2], u8)| {
            let scale = f32x4::splat(1.0 / f32::from(count));
            let (equities, [square, extremes @ ..]) =
                ((equities * scale).to_array(), (powers * scale).to_array());
            Prospects {
                equities,
                spread: (square - equities[0] * equities[0]).max(0.0).sqrt(),
                extremes,
            }
        };
        sums.into_iter().zip(counts).map(mean).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classes_order_hands_as_the_evaluator_does() {
        for board in
            ["Kh7d2c", "9h8h2h", "AhKh9h4h", "Th9h8h7h2h", "5s5d5hJhQh", "2c3c4c5cKd", "JsJd4s4d9s"]
        {
            let runouts = Runouts::new(board.parse().unwrap());
            let value = |cards: &HoleCards| evaluate(cards.set() | runouts.board.set());
            let mut ranked: Vec<_> =
                runouts.combos.iter().map(value).zip(&runouts.now.classes).collect();
            ranked.sort();
            assert!(
                ranked.windows(2).all(|pair| pair[0].0.cmp(&pair[1].0) == pair[0].1.cmp(pair[1].1)),
                "{board}"
            );
        }
    }

    #[test]
    fn a_twelfth_of_the_endings_gives_equity_within_three_points() {
        let board: Board = "Jh9h4c".parse().unwrap();
        let (runouts, theirs) =
            (Runouts::new(board), "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+".parse::<Range>().unwrap());
        let prospects = runouts.prospects(&[Runouts::sliced(&runouts.weights(&theirs))]);
        for cards in ["6h5h", "Tc8d", "4s4d", "7s7d", "3c2c"] {
            let cards: HoleCards = cards.parse().unwrap();
            let matchup =
                holdem::equity::Matchup::new(&[&Range::only(cards), &theirs], board).unwrap();
            let exact =
                matchup.estimate(f64::MAX, 1, &mut holdem::Rng::new(1)).unwrap().shares[0] as f32;
            assert!((prospects[runouts.place(cards)].equities[0] - exact).abs() < 0.03, "{cards}");
        }
    }
}
