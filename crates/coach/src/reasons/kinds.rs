//! A range after the flop, as the kinds of hand that a player would name.

use std::cmp::Ordering;

use advisor::{Reply, Situation};
use holdem::holding::{Draw, Holding, Made};
use holdem::{Board, HoleCards, Range, Rank, Street};

use super::main_range;

/// A kind is named only if it is this much of the hands in question.
const LEAST_SHARE: f32 = 0.06;
/// A kind is said to fold, or to go on, only if this much of it does.
const MOSTLY: f32 = 0.6;

/// From the weakest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    NoPair,
    /// An ace or a king, and no pair.
    High(Rank),
    /// On the river.
    MissedDraw,
    StraightDraw,
    FlushDraw,
    /// Under the board's top card.
    PocketPair,
    /// With a card of the board that is not its top one.
    Paired(Rank),
    TopPair,
    Overpair,
    TwoPair,
    Trips,
    Set,
    Straight,
    Flush,
    FullHouse,
    Quads,
    StraightFlush,
}

impl Kind {
    pub fn of(cards: HoleCards, holding: &Holding, board: Board) -> Self {
        let hand = cards.starting_hand();
        let has_missed = || {
            let turn = board.cards().iter().take(Street::Turn.board_size()).copied().collect();
            board.cards_to_come() == 0 && Draw::of(cards.set(), turn).exists()
        };
        match (holding.made, holding.pair()) {
            (Made::Nothing, _) if holding.draw.flush.is_some() => Self::FlushDraw,
            (Made::Nothing, _) if holding.draw.exists() => Self::StraightDraw,
            (Made::Nothing, _) if hand.high() >= Rank::KING && !hand.is_pair() => {
                Self::High(hand.high())
            }
            (Made::Nothing, _) if has_missed() => Self::MissedDraw,
            (Made::LowPair | Made::MiddlePair, _) if hand.is_pair() => Self::PocketPair,
            (Made::LowPair | Made::MiddlePair, Some(rank)) => Self::Paired(rank),
            (Made::Nothing | Made::LowPair | Made::MiddlePair, _) => Self::NoPair,
            (Made::TopPair { .. }, _) => Self::TopPair,
            (Made::Overpair, _) => Self::Overpair,
            (Made::TwoPair, _) => Self::TwoPair,
            (Made::Trips, _) => Self::Trips,
            (Made::Set, _) => Self::Set,
            (Made::Straight, _) => Self::Straight,
            (Made::Flush { .. }, _) => Self::Flush,
            (Made::FullHouse, _) => Self::FullHouse,
            (Made::Quads, _) => Self::Quads,
            (Made::StraightFlush, _) => Self::StraightFlush,
        }
    }

    pub fn is_unpaired(self) -> bool {
        self.is_draw() || matches!(self, Self::NoPair | Self::High(_) | Self::MissedDraw)
    }

    pub fn is_draw(self) -> bool {
        matches!(self, Self::StraightDraw | Self::FlushDraw)
    }
}

/// The hands of one kind that stand alike against the player's, with the cards as they are now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub kind: Kind,
    pub standing: Ordering,
    /// Whether others of the kind stand otherwise, so that its name alone would mislead.
    pub is_part: bool,
}

impl Group {
    /// A draw that is ahead for now is ahead by its high card, which is not what its name says.
    fn is_named(self, standing: Ordering) -> bool {
        self.standing == standing
            && (standing.is_lt() || !(self.kind.is_draw() || self.kind == Kind::MissedDraw))
    }
}

/// A range's weight in each group, and how much of that weight folds.
#[derive(Clone, Debug, Default)]
pub struct Makeup(Vec<(Group, f32, f32)>);

impl Makeup {
    /// Of whoever the decision is mostly about. Empty before the flop.
    pub fn of_opponent(situation: &Situation) -> Self {
        main_range(situation).map_or_else(Self::default, |range| Self::of(situation, range))
    }

    pub fn of(situation: &Situation, range: &Range) -> Self {
        Self::weighed(situation, |cards| (range.weight(cards), 0.0))
    }

    pub fn of_reply(situation: &Situation, Reply { folds, goes_on }: &Reply) -> Self {
        Self::weighed(situation, |cards| {
            (folds.weight(cards) + goes_on.weight(cards), folds.weight(cards))
        })
    }

    fn weighed(situation: &Situation, weights: impl Fn(HoleCards) -> (f32, f32)) -> Self {
        let (board, mut groups) = (situation.table.board(), Vec::<(Group, f32, f32)>::new());
        let Some(own) = situation.postflop().map(|postflop| postflop.holding) else {
            return Self(groups);
        };
        let seen = situation.cards.set() | board.set();
        for &cards in HoleCards::all().iter().filter(|cards| !cards.set().overlaps(seen)) {
            let (weight, folded) = weights(cards);
            let Some(holding) = (weight > 0.0).then(|| Holding::of(cards, board)).flatten() else {
                continue;
            };
            let group = Group {
                kind: Kind::of(cards, &holding, board),
                standing: holding.value.cmp(&own.value),
                is_part: false,
            };
            match groups.iter_mut().find(|(listed, ..)| *listed == group) {
                Some((_, all, folds)) => (*all, *folds) = (*all + weight, *folds + folded),
                None => groups.push((group, weight, folded)),
            }
        }
        let own_kind = Kind::of(situation.cards, &own, board);
        let kinds: Vec<Kind> =
            groups.iter().map(|(group, ..)| group.kind).chain([own_kind]).collect();
        for (group, ..) in &mut groups {
            group.is_part = kinds.iter().filter(|&&kind| kind == group.kind).count() > 1;
        }
        Self(groups)
    }

    /// Of the whole range.
    pub fn share(&self, is_wanted: impl Fn(Group) -> bool) -> f32 {
        let weight = |is_wanted: &dyn Fn(Group) -> bool| -> f32 {
            self.0.iter().filter(|(group, ..)| is_wanted(*group)).map(|(_, weight, _)| weight).sum()
        };
        weight(&is_wanted) / weight(&|_| true).max(f32::MIN_POSITIVE)
    }

    /// Every group that stands so, from the weakest up.
    pub fn all(&self, standing: Ordering) -> Vec<Group> {
        let mut groups: Vec<Group> = self
            .0
            .iter()
            .map(|&(group, ..)| group)
            .filter(|group| group.is_named(standing))
            .collect();
        groups.sort_by_key(|group| group.kind);
        groups
    }

    /// The chief groups that stand so, the largest first.
    pub fn held(&self, standing: Ordering, most: usize) -> Vec<Group> {
        self.chief(standing, most, |weight, _| weight, 0.0)
    }

    /// The same among the hands that fold.
    pub fn folding(&self, standing: Ordering, most: usize) -> Vec<Group> {
        self.chief(standing, most, |_, folded| folded, MOSTLY)
    }

    /// The same among those that call or raise.
    pub fn going_on(&self, standing: Ordering, most: usize) -> Vec<Group> {
        self.chief(standing, most, |weight, folded| weight - folded, MOSTLY)
    }

    fn chief(
        &self,
        standing: Ordering,
        most: usize,
        part: fn(f32, f32) -> f32,
        least_of_kind: f32,
    ) -> Vec<Group> {
        let total: f32 = self.0.iter().map(|&(_, weight, folded)| part(weight, folded)).sum();
        let mut chief: Vec<(Group, f32)> = (self.0.iter())
            .map(|&(group, weight, folded)| (group, part(weight, folded), weight))
            .filter(|&(_, part, weight)| {
                part > LEAST_SHARE * total && part >= least_of_kind * weight
            })
            .filter(|(group, ..)| group.is_named(standing))
            .map(|(group, part, _)| (group, part))
            .collect();
        chief.sort_by(|a, b| b.1.total_cmp(&a.1));
        chief.into_iter().take(most).map(|(group, _)| group).collect()
    }
}
