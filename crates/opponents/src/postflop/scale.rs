//! A quick estimate of every combination's equity at once: its share of a range that it beats now,
//! corrected for the cards to come. Dealing those cards out for 1,326 hands would be too slow.

use holdem::cards::COMBOS;
use holdem::holding::{Draw, Texture};
use holdem::{Board, Category, HandValue, HoleCards, Range, Suit, evaluate};

/// A number for each combination, by [`HoleCards::index`].
pub type ByCombo = Box<[f32; COMBOS]>;

/// Every combination that can be held on one board, weakest first.
#[derive(Clone, Debug)]
pub struct Scale {
    ranked: Vec<Ranked>,
    /// Outs to a straight or a flush.
    draw_outs: ByCombo,
    /// The chance of winning from behind.
    catch_up: ByCombo,
    /// The chance of winning from ahead.
    hold_up: ByCombo,
}

#[derive(Clone, Copy, Debug)]
struct Ranked {
    value: u32,
    index: u16,
    cards: [u8; 2],
}

impl Scale {
    pub fn new(board: Board) -> Self {
        let facts = BoardFacts::of(board);
        let zeros = || Box::new([0.0; COMBOS]);
        let mut scale = Self {
            ranked: Vec::with_capacity(COMBOS),
            draw_outs: zeros(),
            catch_up: zeros(),
            hold_up: zeros(),
        };
        let dealt = board.set();
        for (index, &cards) in
            HoleCards::all().iter().enumerate().filter(|(_, cards)| !cards.set().overlaps(dealt))
        {
            let value = evaluate(cards.set() | dealt);
            scale.ranked.push(Ranked {
                value: value.sort_key(),
                index: index as u16,
                cards: cards.cards().map(|card| card.index() as u8),
            });
            (scale.draw_outs[index], scale.catch_up[index], scale.hold_up[index]) =
                facts.prospects(cards, value);
        }
        // Ties are ordered too, so that sums of weights round the same way on every platform.
        scale
            .ranked
            .sort_unstable_by_key(|ranked| u64::from(ranked.value) << 16 | u64::from(ranked.index));
        scale
    }

    pub fn draw_outs(&self) -> &ByCombo {
        &self.draw_outs
    }

    /// For each combination, the share of `range` that it beats now. Ties count half, and hands that
    /// share a card with it not at all.
    pub fn shares_beaten(&self, range: &Range) -> ByCombo {
        let weights = range.weights();
        let mut all = Weights::default();
        self.ranked.iter().for_each(|ranked| all.add(ranked, weights));
        let mut shares = Box::new([0.0; COMBOS]);
        let mut passed = Weights::default();
        for tied in self.ranked.chunk_by(|a, b| a.value == b.value) {
            for ranked in tied {
                shares[usize::from(ranked.index)] = passed.avoiding(ranked);
            }
            tied.iter().for_each(|ranked| passed.add(ranked, weights));
            for ranked in tied {
                let (index, own) = (usize::from(ranked.index), weights[usize::from(ranked.index)]);
                let total = (all.avoiding(ranked) + own).max(1e-9);
                shares[index] =
                    (0.5 * (shares[index] + passed.avoiding(ranked) + own) / total).clamp(0.0, 1.0);
            }
        }
        shares
    }

    /// Equity against opponents who might hold anything.
    pub fn naive_equity(&self, cards: HoleCards, opponents: usize) -> f32 {
        let index = cards.index();
        let weaker =
            self.ranked.iter().position(|ranked| usize::from(ranked.index) == index).unwrap_or(0);
        let ahead = libm::powf(weaker as f32 / self.ranked.len() as f32, opponents as f32);
        ahead * self.hold_up[index] + (1.0 - ahead) * self.catch_up[index]
    }

    /// Equity against all the opponents whose [`Scale::shares_beaten`] are given.
    pub fn equities<'a>(&self, opponents: impl Iterator<Item = &'a ByCombo>) -> ByCombo {
        let (mut ahead, mut holds, mut catches) =
            (Box::new([1.0; COMBOS]), self.hold_up.clone(), self.catch_up.clone());
        for (counted, beaten) in opponents.enumerate() {
            for index in 0..COMBOS {
                ahead[index] *= beaten[index];
                if counted > 0 {
                    holds[index] *= 0.3 + 0.7 * self.hold_up[index];
                    catches[index] *= 0.88;
                }
            }
        }
        for index in 0..COMBOS {
            ahead[index] = ahead[index] * holds[index] + (1.0 - ahead[index]) * catches[index];
        }
        ahead
    }
}

/// A running total of weights, and the part of it that uses each card.
struct Weights {
    total: f32,
    by_card: [f32; 64],
}

impl Default for Weights {
    fn default() -> Self {
        Self { total: 0.0, by_card: [0.0; 64] }
    }
}

impl Weights {
    #[inline]
    fn add(&mut self, ranked: &Ranked, weights: &[f32; COMBOS]) {
        let weight = weights[usize::from(ranked.index)];
        self.total += weight;
        self.by_card[usize::from(ranked.cards[0] % 64)] += weight;
        self.by_card[usize::from(ranked.cards[1] % 64)] += weight;
    }

    /// Takes the combination's own weight off twice, if it has been added.
    #[inline]
    fn avoiding(&self, ranked: &Ranked) -> f32 {
        self.total
            - self.by_card[usize::from(ranked.cards[0] % 64)]
            - self.by_card[usize::from(ranked.cards[1] % 64)]
    }
}

struct BoardFacts {
    cards_to_come: f32,
    ranks: u32,
    suit_counts: [u32; 4],
    category: Category,
    /// Multiplies the chance of being outdrawn.
    danger: f32,
    /// Outs to a straight, by the ranks of the higher and lower hole card.
    straight_outs: [[f32; 13]; 13],
}

impl BoardFacts {
    fn of(board: Board) -> Self {
        let ranks = board.set().ranks();
        let mut straight_outs = [[0.0; 13]; 13];
        for (high, row) in
            straight_outs.iter_mut().enumerate().filter(|_| board.cards_to_come() > 0)
        {
            for (low, outs) in row.iter_mut().enumerate().take(high + 1) {
                *outs = 4.0 * Draw::straight_ranks(1 << high | 1 << low, ranks).count_ones() as f32;
            }
        }
        let texture = Texture::of(board);
        Self {
            cards_to_come: board.cards_to_come() as f32,
            ranks,
            suit_counts: Suit::ALL.map(|suit| board.set().in_suit(suit).count_ones()),
            category: evaluate(board.set()).category(),
            danger: if texture.is_draw_heavy() {
                1.25
            } else if texture.paired {
                0.8
            } else {
                1.0
            },
            straight_outs,
        }
    }

    /// A combination's outs to a draw, and its chances of winning from behind and from ahead.
    fn prospects(&self, cards: HoleCards, value: HandValue) -> (f32, f32, f32) {
        if self.cards_to_come == 0.0 {
            return (0.0, 0.0, 1.0);
        }
        let [high, low] = cards.cards();
        let (high_rank, low_rank) = (high.rank().index(), low.rank().index());
        let category = value.category();
        let suited = u32::from(high.suit() == low.suit());
        let flush_outs =
            |card: holdem::Card| match self.suit_counts[card.suit() as usize] + 1 + suited {
                // With one card of the suit, a low flush often loses to a higher one.
                4 if suited == 0 => 3.0 + 0.5 * card.rank().index() as f32,
                4 => 9.0,
                3 if self.cards_to_come > 1.0 => 0.5 + 0.5 * suited as f32,
                _ => 0.0,
            };
        let flush =
            if category < Category::Flush { flush_outs(high).max(flush_outs(low)) } else { 0.0 };
        let straight = if category < Category::Straight {
            self.straight_outs[high_rank][low_rank]
        } else {
            0.0
        };
        let draw_outs = flush + straight * (1.0 - flush / 36.0);

        let above = |rank: usize| (self.ranks >> (rank + 1)).count_ones() as f32;
        let pairing_outs = |rank: usize| 2.4 / (1.0 + 0.8 * above(rank));
        let pair_rank = if self.ranks >> high_rank & 1 == 1 || high_rank == low_rank {
            high_rank
        } else {
            low_rank
        };
        let one_pair =
            (if high_rank == low_rank { 2.0 } else { 4.2 }, 0.07 + 0.025 * above(pair_rank));
        let (other_outs, outdrawn_per_card) = match category {
            _ if category == self.category => {
                (pairing_outs(high_rank) + pairing_outs(low_rank), 0.135)
            }
            Category::HighCard | Category::Pair => one_pair,
            Category::TwoPair if self.category == Category::Pair => (2.2, one_pair.1),
            Category::TwoPair => (4.0, 0.05),
            Category::ThreeOfAKind => (6.5, 0.03),
            Category::Straight => (0.5, 0.04),
            Category::Flush => (0.3, 0.04),
            _ => (0.5, 0.005),
        };
        let hits = |outs: f32| {
            let each = outs / 46.5;
            if self.cards_to_come > 1.0 { each * (2.0 - each) } else { each }
        };
        let catch_up = 0.92 * hits(draw_outs + other_outs * (1.0 - draw_outs / 40.0));
        let outdrawn =
            outdrawn_per_card * self.danger * self.cards_to_come * (1.0 - 1.3 * hits(draw_outs));
        (draw_outs, catch_up, 1.0 - outdrawn)
    }
}
