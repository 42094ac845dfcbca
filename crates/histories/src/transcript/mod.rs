//! A hand as a site tells it: by name, in money, with every blind and payout spelled out. Every reader but
//! PHH's fills one in, and the engine then checks it.

mod payouts;
mod replay;
mod seating;

use holdem::record::Origin;
use holdem::rules::MAX_SEATS;
use holdem::{Card, CardSet, HoleCards, RuleError};

pub(crate) use payouts::{move_unmatched_chips, mucking, rake_left_by};

use crate::Cause;

/// Ten-thousandths of the file's unit, until the hand's own number of decimals is known.
pub(crate) type FixedPoint = u64;
pub(crate) const FIXED_POINT_DECIMALS: u8 = 4;
/// Ten million million of the file's unit. Sums of a hand's amounts saturate, and are then refused.
pub(crate) const MAX_FIXED_POINT: FixedPoint = 100_000_000_000_000_000;

/// Far more than any real hand has. Checking a move takes time for each one before it.
pub(crate) const MAX_MOVES: usize = 1000;

#[derive(Default)]
pub(crate) struct Transcript<'a> {
    pub origin: Origin,
    pub played_at: Option<u64>,
    /// As the stakes state it.
    pub big_blind: FixedPoint,
    /// The most that anyone may put in.
    pub cap: Option<FixedPoint>,
    /// A seat number.
    pub button: u8,
    pub players: Vec<Player<'a>>,
    pub hero: Option<usize>,
    pub posts: Vec<Post>,
    pub moves: Vec<Move>,
    /// The cards dealt only to the second run, and to the third.
    pub later_runs: [Vec<Card>; 2],
    pub house_money: FixedPoint,
    /// With every other deduction from the pot.
    pub rake: FixedPoint,
    pub total_pot: FixedPoint,
    /// The rake is then whatever the payouts leave of the pot, and `total_pot` may be 0 for unknown.
    pub is_rake_unstated: bool,
    /// Those of whoever saved the file, if `hero` is not known.
    pub own_cards: Option<HoleCards>,
    /// Where the result is stated.
    pub result_at: usize,
}

pub(crate) struct Player<'a> {
    pub name: &'a str,
    /// As the site numbers the seats.
    pub number: u8,
    pub stack: FixedPoint,
    pub cards: CardSet,
    /// Whether anything shows them to be in the hand. Being marked as sitting out does not tell.
    pub is_dealt_in: bool,
    pub paid: FixedPoint,
    /// For one who cashed out: what the house gave them, and what it kept.
    pub cash_out: Option<(FixedPoint, FixedPoint)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Forced {
    Ante,
    SmallBlind,
    BigBlind,
    Straddle,
    /// Live up to the big blind, and dead beyond it.
    Entry,
    Dead,
}

pub(crate) struct Post {
    pub player: usize,
    pub kind: Forced,
    pub amount: FixedPoint,
}

pub(crate) struct Move {
    /// An offset into the hand's text.
    pub at: usize,
    pub what: What,
}

pub(crate) enum What {
    Act { player: usize, stated: StatedAction, is_all_in: bool },
    Show { player: usize },
    Deal(Vec<Card>),
}

#[derive(Clone, Copy)]
pub(crate) enum StatedAction {
    Fold,
    Check,
    /// By the amount added.
    Call(FixedPoint),
    /// A bet or raise, by the amount added.
    PutIn(FixedPoint),
    /// By the total for the street.
    RaiseTo(FixedPoint),
}

impl<'a> Transcript<'a> {
    /// With room for a usual hand, so that it seldom has to grow.
    pub fn with_room() -> Self {
        let (players, posts) = (Vec::with_capacity(MAX_SEATS), Vec::with_capacity(MAX_SEATS + 2));
        Self { players, posts, moves: Vec::with_capacity(24), ..Self::default() }
    }

    pub fn seat(&mut self, number: u8, name: &'a str, stack: FixedPoint) -> Result<(), Cause> {
        if self.players.iter().any(|player| player.number == number || player.name == name) {
            return Err(Cause::SeatedTwice(name.into()));
        }
        let cards = CardSet::EMPTY;
        self.players.push(Player {
            name,
            number,
            stack,
            cards,
            is_dealt_in: false,
            paid: 0,
            cash_out: None,
        });
        Ok(())
    }

    pub fn post(&mut self, player: usize, kind: Forced, amount: FixedPoint) {
        self.players[player].is_dealt_in = true;
        self.posts.push(Post { player, kind, amount });
    }

    pub fn act(&mut self, at: usize, player: usize, stated: StatedAction, is_all_in: bool) {
        self.players[player].is_dealt_in = true;
        self.moves.push(Move { at, what: What::Act { player, stated, is_all_in } });
    }

    pub fn pay(&mut self, player: usize, amount: FixedPoint) {
        let player = &mut self.players[player];
        (player.paid, player.is_dealt_in) = (player.paid.saturating_add(amount), true);
    }

    pub fn cash_out(&mut self, player: usize, given: FixedPoint, kept: FixedPoint) {
        let (all_given, all_kept) = self.players[player].cash_out.get_or_insert_default();
        (*all_given, *all_kept) = (all_given.saturating_add(given), all_kept.saturating_add(kept));
    }

    /// For a site whose total is only the sum of these.
    pub fn total_up_payouts(&mut self) {
        let paid = self.players.iter().map(|player| player.paid);
        self.total_pot = paid.fold(self.rake, FixedPoint::saturating_add);
    }

    pub fn has_folded(&self, player: usize) -> bool {
        let is_fold = |step: &Move| matches!(step.what, What::Act { player: own, stated: StatedAction::Fold, .. } if own == player);
        self.moves.iter().any(is_fold)
    }

    pub fn player(&self, name: &str) -> Result<usize, Cause> {
        let found = self.players.iter().position(|player| player.name == name);
        found.ok_or_else(|| Cause::Unseated(name.into()))
    }

    /// For a hand whose button is on an empty seat that the site does not name.
    pub fn put_button_before_blinds(&mut self) {
        let blind = self.first_to_post(Forced::SmallBlind).or(self.first_to_post(Forced::BigBlind));
        self.button = blind.map_or(0, |player| self.players[player].number.saturating_sub(1));
    }

    /// The most that any one player put in, by the hand's own lines.
    pub fn most_put_in(&self) -> FixedPoint {
        let mut put_in: Vec<[FixedPoint; 2]> = vec![[0; 2]; self.players.len()];
        for post in &self.posts {
            let sum = &mut put_in[post.player]
                [usize::from(!matches!(post.kind, Forced::Ante | Forced::Dead))];
            *sum = sum.saturating_add(post.amount);
        }
        for step in &self.moves {
            match step.what {
                What::Deal(_) => {
                    put_in.iter_mut().for_each(|sums| *sums = [sums[0].saturating_add(sums[1]), 0])
                }
                What::Act { player, stated: StatedAction::RaiseTo(to), .. } => {
                    put_in[player][1] = to
                }
                What::Act {
                    player,
                    stated: StatedAction::Call(added) | StatedAction::PutIn(added),
                    ..
                } => {
                    put_in[player][1] = put_in[player][1].saturating_add(added);
                }
                _ => {}
            }
        }
        put_in
            .into_iter()
            .map(|[earlier, street]| earlier.saturating_add(street))
            .max()
            .unwrap_or(0)
    }

    /// Notes cards that a player held, whether or not the table saw them.
    pub fn know(&mut self, player: usize, cards: &[Card]) -> Result<(), Cause> {
        let player = &mut self.players[player];
        player.cards |= cards.iter().copied().collect();
        player.is_dealt_in = true;
        if player.cards.len() > 2 { Err(Cause::TooManyCards(player.name.into())) } else { Ok(()) }
    }

    pub fn show(&mut self, at: usize, player: usize, cards: &[Card]) -> Result<(), Cause> {
        self.moves.push(Move { at, what: What::Show { player } });
        self.know(player, cards)
    }

    /// `run` counts from 0.
    pub fn deal(&mut self, at: usize, run: usize, cards: Vec<Card>) -> Result<(), Cause> {
        self.check_length()?;
        match run.checked_sub(1) {
            None => self.moves.push(Move { at, what: What::Deal(cards) }),
            Some(later) => {
                self.later_runs.get_mut(later).ok_or(RuleError::BadSecondBoard)?.extend(cards);
            }
        }
        Ok(())
    }

    pub fn check_length(&self) -> Result<(), Cause> {
        if self.moves.len() > MAX_MOVES { Err(Cause::TooLong) } else { Ok(()) }
    }

    /// The cards of the first run so far.
    pub fn board(&self) -> impl Iterator<Item = Card> + '_ {
        let cards = self.moves.iter().flat_map(|step| match &step.what {
            What::Deal(cards) => &cards[..],
            _ => &[],
        });
        cards.copied()
    }

    /// The fewest that make every amount whole. Money always has its cents.
    fn decimals(&self) -> u8 {
        let bets = self.moves.iter().map(|step| match step.what {
            What::Act {
                stated:
                    StatedAction::Call(bet) | StatedAction::PutIn(bet) | StatedAction::RaiseTo(bet),
                ..
            } => bet,
            _ => 0,
        });
        let amounts = bets
            .chain(self.players.iter().flat_map(|player| [player.stack, player.paid]))
            .chain(self.posts.iter().map(|post| post.amount))
            .chain([self.big_blind, self.cap.unwrap_or(0), self.house_money, self.rake]);
        let needs = |amount: FixedPoint| match amount {
            _ if amount.is_multiple_of(10_000) => 0,
            _ if amount.is_multiple_of(100) => 2,
            _ => FIXED_POINT_DECIMALS,
        };
        amounts.map(needs).fold(if self.origin.currency.is_empty() { 0 } else { 2 }, u8::max)
    }
}
