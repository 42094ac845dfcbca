//! The lie of a hand after the flop: the one thing to notice about it and the board.

use holdem::holding::{Draw, Holding, Made, Texture};
use holdem::{Board, Card, CardSet, Category, HoleCards, Rank, Suit, evaluate};

#[derive(Clone, Debug, PartialEq)]
pub enum Lie {
    Nuts,
    Threatened(Threat),
    /// By the last card.
    Improved(Card),
    /// On the river.
    Missed(Draw),
    /// The last card is over what was top pair or an overpair.
    Overcard(Card),
    /// The suit that makes a flush, and the ranks that make a straight.
    Drawing(Option<Suit>, Vec<Rank>),
    /// Top pair of this rank.
    WeakKicker(Rank),
    BestKicker,
    /// The last card is under the top one, pairs nothing, and completes no kind of draw.
    Blank(Card),
    /// Someone may have a flush draw in this suit.
    FlushDrawAbout(Suit),
    /// No flush or straight is possible.
    Safe,
    /// A pair, and the ranks of the board that are over it.
    Under(Vec<Rank>),
    /// No pair, and these of the player's ranks are over the board.
    Overcards(Vec<Rank>),
    MissedFlop,
    /// No pair of one's own on a paired board.
    SharedPair(Rank),
    NoHelp(Card),
    Plain,
}

/// How a better class of hand is made on this board.
#[derive(Clone, Debug, PartialEq)]
pub enum Threat {
    OneCardFlush(Suit),
    OneCardStraight(Vec<Rank>),
    Flush(Suit),
    Straight,
    FullHouse,
    Trips(Rank),
}

fn ranks_in(mask: u32) -> Vec<Rank> {
    Rank::all().rev().filter(|rank| mask >> rank.index() & 1 == 1).collect()
}

pub(super) fn suit_with(cards: CardSet, count: u32) -> Option<Suit> {
    Suit::ALL.into_iter().find(|&suit| cards.in_suit(suit).count_ones() == count)
}

/// If the board has one pair and no more.
fn paired_rank(board: Board) -> Option<Rank> {
    let is_twice =
        |&rank: &Rank| board.cards().iter().filter(|card| card.rank() == rank).count() == 2;
    Rank::all().find(is_twice).filter(|_| evaluate(board.set()).category() == Category::Pair)
}

impl Threat {
    pub fn to(holding: &Holding, board: Board) -> Option<Self> {
        let (texture, category) = (Texture::of(board), holding.value.category());
        let completing = ranks_in(Draw::straight_ranks(board.set().ranks(), 0));
        let flush = |count| suit_with(board.set(), count).filter(|_| category < Category::Flush);
        let is_under_straight = category < Category::Straight;
        let is_straight_or_flush = matches!(category, Category::Straight | Category::Flush);
        (flush(4).map(Self::OneCardFlush))
            .or((is_under_straight && !completing.is_empty())
                .then_some(Self::OneCardStraight(completing)))
            .or(flush(3).map(Self::Flush))
            .or((is_straight_or_flush && texture.paired).then_some(Self::FullHouse))
            .or(paired_rank(board).filter(|_| category < Category::ThreeOfAKind).map(Self::Trips))
            .or((is_under_straight && texture.straight_possible).then_some(Self::Straight))
    }

    fn takes_one_card(&self) -> bool {
        matches!(self, Self::OneCardFlush(_) | Self::OneCardStraight(_))
    }
}

impl Lie {
    pub fn of(cards: HoleCards, holding: &Holding, board: Board) -> Self {
        let last = match board.cards() {
            [before @ .., last] => Board::new(before)
                .ok()
                .and_then(|before| Some((*last, before, Holding::of(cards, before)?))),
            [] => None,
        };
        let changed =
            last.and_then(|(card, _, before)| Self::changed(holding, card, &before, board));
        let threat = Threat::to(holding, board).filter(|threat| {
            holding.made > Made::MiddlePair
                || (holding.made > Made::Nothing && threat.takes_one_card())
        });
        match (changed, threat) {
            _ if holding.made > Made::Overpair && is_nuts(cards, board) => Self::Nuts,
            (_, Some(threat)) if threat.takes_one_card() => Self::Threatened(threat),
            _ if holding.draw.flush.is_some() && holding.made <= Made::Overpair => {
                Self::drawing(cards, holding, board)
            }
            _ if holding.draw.exists() && holding.made <= Made::MiddlePair => {
                Self::drawing(cards, holding, board)
            }
            (Some(changed), _) => changed,
            (_, Some(threat)) => Self::Threatened(threat),
            _ if holding.made == Made::Nothing => {
                Self::unpaired(cards, holding, board, last.map(|(card, ..)| card))
            }
            _ => Self::made(cards, holding, board, last.map(|(card, before, _)| (card, before))),
        }
    }

    pub fn drawing(cards: HoleCards, holding: &Holding, board: Board) -> Self {
        let straight = Draw::straight_ranks(cards.set().ranks(), board.set().ranks());
        Self::Drawing(holding.draw.flush, ranks_in(straight))
    }

    fn changed(now: &Holding, card: Card, before: &Holding, board: Board) -> Option<Self> {
        let is_own_gain = now.value.category() > before.value.category()
            && now.made > before.made
            && (now.made > Made::Overpair || before.made == Made::Nothing);
        let was_on_top = matches!(before.made, Made::TopPair { .. } | Made::Overpair);
        match now.made {
            _ if is_own_gain => Some(Self::Improved(card)),
            Made::Nothing
                if before.draw.exists()
                    && board.cards_to_come() == 0
                    && now.value.category() < Category::Straight =>
            {
                Some(Self::Missed(before.draw))
            }
            Made::LowPair | Made::MiddlePair if was_on_top => Some(Self::Overcard(card)),
            _ => None,
        }
    }

    fn unpaired(cards: HoleCards, holding: &Holding, board: Board, last: Option<Card>) -> Self {
        let top = board.set().ranks().ilog2();
        let over = ranks_in(cards.set().ranks() >> (top + 1) << (top + 1));
        match (paired_rank(board), last) {
            (Some(rank), _) if holding.value.category() == Category::Pair => Self::SharedPair(rank),
            _ if holding.value.category() > Category::HighCard => Self::Plain,
            _ if !over.is_empty() && board.cards_to_come() > 0 => Self::Overcards(over),
            (_, Some(card)) => Self::NoHelp(card),
            (_, None) => Self::MissedFlop,
        }
    }

    fn made(
        cards: HoleCards,
        holding: &Holding,
        board: Board,
        last: Option<(Card, Board)>,
    ) -> Self {
        let (texture, ranks, hand) =
            (Texture::of(board), board.set().ranks(), cards.starting_hand());
        let is_blank = |&(card, before): &(Card, Board)| {
            before.set().ranks() >> card.rank().index() > 1
                && before.set().ranks() != ranks
                && board.set().in_suit(card.suit()).count_ones() < 3
                && !texture.straight_possible
        };
        let kicker = if holding.pair() == Some(hand.high()) { hand.low() } else { hand.high() };
        let flush_draw = suit_with(board.set(), 2).filter(|_| board.cards_to_come() > 0);
        match (holding.made, holding.pair(), last.filter(is_blank), flush_draw) {
            (Made::LowPair | Made::MiddlePair, Some(pair), ..) => {
                Self::Under(ranks_in(ranks >> (pair.index() + 1) << (pair.index() + 1)))
            }
            (_, _, Some((card, _)), _) => Self::Blank(card),
            (Made::TopPair { good_kicker: false }, Some(pair), ..) => Self::WeakKicker(pair),
            (Made::TopPair { .. }, ..) if ranks_in(!ranks).first() == Some(&kicker) => {
                Self::BestKicker
            }
            (.., Some(suit)) if holding.value.category() < Category::Flush => {
                Self::FlushDrawAbout(suit)
            }
            _ if texture.most_suited < 3 && !texture.straight_possible => Self::Safe,
            _ => Self::Plain,
        }
    }
}

pub(super) fn is_nuts(cards: HoleCards, board: Board) -> bool {
    let seen = cards.set() | board.set();
    let (own, mut others) = (evaluate(seen), HoleCards::all().iter().map(|other| other.set()));
    others.all(|other| other.overlaps(seen) || evaluate(other | board.set()) <= own)
}
