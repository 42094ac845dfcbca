use crate::cards::{Board, Suit};

/// What a board makes possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Texture {
    pub paired: bool,
    /// The most cards of one suit.
    pub most_suited: u32,
    /// Whether a single hole card can make a straight.
    pub one_card_straight: bool,
    /// How many of the ten straights have at least two of their ranks here.
    pub straights_in_reach: u32,
    /// Whether two hole cards can make a straight.
    pub straight_possible: bool,
}

impl Texture {
    pub fn of(board: Board) -> Self {
        let ranks = board.set().ranks();
        let with_low_ace = ranks << 1 | ranks >> 12;
        let in_each_straight = (0..10).map(|lowest| (with_low_ace >> lowest & 0x1F).count_ones());
        let most_connected = in_each_straight.clone().max().unwrap_or(0);
        Self {
            paired: (ranks.count_ones() as usize) < board.cards().len(),
            most_suited: Suit::ALL
                .map(|suit| board.set().in_suit(suit).count_ones())
                .into_iter()
                .max()
                .unwrap_or(0),
            one_card_straight: most_connected >= 4,
            straights_in_reach: in_each_straight.filter(|&count| count >= 2).count() as u32,
            straight_possible: most_connected >= 3,
        }
    }

    pub fn one_card_flush(self) -> bool {
        self.most_suited >= 4
    }

    /// Whether many hands have a draw here.
    pub fn is_draw_heavy(self) -> bool {
        let straights = self.straight_possible || self.straights_in_reach >= 3;
        self.most_suited >= 3
            || (self.most_suited == 2 && straights)
            || self.straights_in_reach >= 5
    }
}
