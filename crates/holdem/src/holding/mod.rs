//! What hole cards amount to after the flop. A class needs the player's own cards: a paired board is
//! not "a pair", and four hearts on the board are not "a draw".

mod draw;
mod made;
mod outs;
mod texture;

use crate::cards::{Board, HoleCards, Rank, StartingHand, Street};
use crate::evaluator::{Category, HandValue, evaluate};

pub use draw::Draw;
pub use made::Made;
pub use outs::Outs;
pub use texture::Texture;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// No pair of one's own.
    Air,
    Weak,
    Medium,
    /// Top pair or better, unless the kicker, the board or the action says otherwise.
    Strong,
}

/// The action that a hand faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pressure {
    None,
    Bet,
    /// A big bet on the turn or river, or a raise on the flop.
    Heavy,
    /// A raise on the turn or river.
    Extreme,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holding {
    pub made: Made,
    pub draw: Draw,
    pub value: HandValue,
    texture: Texture,
    cards: StartingHand,
    board_ranks: u32,
}

impl Holding {
    /// Absent before the flop.
    pub fn of(cards: HoleCards, board: Board) -> Option<Self> {
        (board.street() != Street::Preflop).then(|| {
            let value = evaluate(cards.set() | board.set());
            let draw = if board.street() == Street::River {
                Draw::NONE
            } else {
                Draw::of(cards.set(), board.set())
            };
            Self {
                made: Made::of(cards, board, value),
                draw,
                value,
                texture: Texture::of(board),
                cards: cards.starting_hand(),
                board_ranks: board.set().ranks(),
            }
        })
    }

    pub fn strength(&self, pressure: Pressure) -> Strength {
        let one_card_beats_it = (self.texture.one_card_flush()
            && self.value.category() < Category::Flush)
            || (self.texture.one_card_straight && self.value.category() < Category::Straight);
        let strong_until = match self.made {
            Made::Nothing => return Strength::Air,
            Made::LowPair => return Strength::Weak,
            Made::MiddlePair if one_card_beats_it => return Strength::Weak,
            Made::MiddlePair => return Strength::Medium,
            _ if one_card_beats_it => return Strength::Medium,
            Made::TopPair { good_kicker: false } | Made::Flush { high: false } => Pressure::Heavy,
            Made::TopPair { good_kicker: true } | Made::Overpair => Pressure::Extreme,
            _ => return Strength::Strong,
        };
        if pressure < strong_until { Strength::Strong } else { Strength::Medium }
    }

    /// "top pair with a weak kicker and a flush draw", for use in a sentence.
    pub fn in_prose(&self) -> String {
        let with_article = |name: &str| match name {
            "overpair" => "an overpair".into(),
            "playing the board" => "only what is on the board".into(),
            _ if name.starts_with("pair")
                || ["draw", "gutshot", "set", "straight", "flush", "house"]
                    .iter()
                    .any(|end| name.ends_with(end)) =>
            {
                format!("a {name}")
            }
            _ => name.replace(", weak", " with a weak"),
        };
        self.in_words().split(" + ").map(with_article).collect::<Vec<String>>().join(" and ")
    }

    /// The rank of the player's own pair, if one pair is what they have.
    pub fn pair(&self) -> Option<Rank> {
        let Self { cards, board_ranks, .. } = *self;
        let is_paired = |rank: &Rank| cards.is_pair() || board_ranks & rank.bit() != 0;
        let pair = [cards.high(), cards.low()].into_iter().find(is_paired);
        pair.filter(|_| (Made::LowPair..=Made::Overpair).contains(&self.made))
    }

    /// The same hand with its draw left out.
    pub fn without_draw(self) -> Self {
        Self { draw: Draw::NONE, ..self }
    }

    /// Players call a pair middle or bottom only when the board leaves no doubt which card that is.
    fn lesser_pair(&self, pair: Rank) -> String {
        let below = (self.board_ranks & (pair.bit() - 1)).count_ones();
        match (below, self.board_ranks.count_ones()) {
            _ if self.cards.is_pair() => format!("pocket {}", pair.plural()),
            (0, _) if !self.texture.paired => "bottom pair".into(),
            (1, 3) if !self.texture.paired => "middle pair".into(),
            _ => format!("pair of {}", pair.plural()),
        }
    }

    /// "top pair, weak kicker + flush draw"
    pub fn in_words(&self) -> String {
        let made = match self.made {
            Made::Nothing if self.value.category() == Category::HighCard => {
                format!("{} high", self.cards.high().name())
            }
            Made::Nothing if self.value.category() >= Category::Straight => {
                "playing the board".into()
            }
            Made::LowPair | Made::MiddlePair => {
                self.pair().map(|pair| self.lesser_pair(pair)).unwrap_or_default()
            }
            made => made.name().into(),
        };
        match (self.made, self.draw.name()) {
            (_, None) => made,
            (Made::Nothing, Some(draw)) => draw.into(),
            (_, Some(draw)) => format!("{made} + {draw}"),
        }
    }
}
