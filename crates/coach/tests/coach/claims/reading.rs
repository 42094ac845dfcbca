//! What each word for a hand means, worked out from the cards alone.

use std::cmp::Ordering;
use std::sync::LazyLock;

use coach::Situation;
use holdem::{Action, Card, CardSet, Category, HoleCards, Range, Seat, evaluate};
use regex::Regex;

pub const RANKS: [&str; 13] = [
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king", "ace",
];
pub const ACE: usize = 12;

pub fn rank(word: &str) -> usize {
    let word = word.replace("sixes", "six");
    RANKS
        .iter()
        .position(|&name| name == word.trim_end_matches('s') || name == word)
        .unwrap_or_else(|| panic!("no rank: {word}"))
}

pub fn count(word: &str) -> usize {
    if word == "one" { 1 } else { rank(word) + 2 }
}

pub fn chips(text: &str) -> u64 {
    text.replace(',', "").parse().unwrap()
}

pub fn is_suit(card: Card, word: &str) -> bool {
    card.suit().name().starts_with(word)
}

/// Two cards on a board.
#[derive(Clone, Copy)]
pub struct Held<'a> {
    pub own: [Card; 2],
    pub board: &'a [Card],
}

impl Held<'_> {
    pub fn all(self) -> CardSet {
        self.own.iter().chain(self.board).copied().collect()
    }

    pub fn class(self) -> Category {
        evaluate(self.all()).category()
    }

    pub fn board_class(self) -> Category {
        evaluate(self.board.iter().copied().collect()).category()
    }

    /// The higher first.
    pub fn ranks(self) -> [usize; 2] {
        let [a, b] = self.own.map(|card| card.rank().index());
        [a.max(b), a.min(b)]
    }

    pub fn on_board(self, rank: usize) -> usize {
        self.board.iter().filter(|card| card.rank().index() == rank).count()
    }

    pub fn board_ranks(self) -> Vec<usize> {
        (0..13).rev().filter(|&rank| self.on_board(rank) > 0).collect()
    }

    pub fn is_pocket(self) -> bool {
        self.ranks()[0] == self.ranks()[1]
    }

    /// The ranks that the player's own cards pair, among the best five.
    pub fn pairs(self) -> Vec<usize> {
        let times = |rank: usize| {
            self.on_board(rank) + self.ranks().iter().filter(|&&own| own == rank).count()
        };
        let best = (0..13).rev().filter(|&rank| times(rank) == 2).take(2);
        best.filter(|rank| self.ranks().contains(rank) && self.class() <= Category::TwoPair)
            .collect()
    }

    pub fn pair(self) -> Option<usize> {
        Some(self.pairs()).filter(|pairs| pairs.len() == 1).map(|pairs| pairs[0])
    }

    pub fn adds_nothing(self) -> bool {
        let (whole, board) = (evaluate(self.all()), evaluate(self.board.iter().copied().collect()));
        whole.category() == board.category()
            && (matches!(whole.category(), Category::HighCard | Category::Flush)
                || whole.in_words() == board.in_words())
    }

    pub fn unseen(self) -> impl Iterator<Item = Card> {
        (CardSet::DECK - self.all()).iter()
    }

    pub fn makes_flush_with(self, card: Card) -> bool {
        let suited =
            |cards: &[Card]| cards.iter().filter(|other| other.suit() == card.suit()).count();
        suited(&self.own) > 0 && suited(&self.own) + suited(self.board) == 4
    }

    pub fn makes_straight_with(self, card: Card) -> bool {
        let shared = || self.board.iter().chain([&card]);
        top_of_straight(self.own.iter().chain(self.board)).is_none()
            && top_of_straight(self.own.iter().chain(shared())) > top_of_straight(shared())
    }

    pub fn has_draw(self) -> bool {
        let (mut suits, mut ranks) = (self.unseen(), self.unseen());
        let mut tried = [false; 13];
        suits.any(|card| self.makes_flush_with(card))
            || ranks.any(|card| {
                !std::mem::replace(&mut tried[card.rank().index()], true)
                    && self.makes_straight_with(card)
            })
    }

    pub fn outs(self) -> usize {
        self.unseen()
            .filter(|&card| self.makes_flush_with(card) || self.makes_straight_with(card))
            .count()
    }

    pub fn before(self) -> Self {
        Self { board: &self.board[..self.board.len() - 1], ..self }
    }

    /// Whether a player would call the hand that.
    pub fn is(self, name: &str) -> bool {
        let name = name.trim_start_matches("a ").trim_start_matches("an ");
        let (top, is_open) = (self.board_ranks()[0], self.board.len() < 5);
        let is_own = |class| self.class() == class && !self.adds_nothing();
        let words: Vec<&str> = name.split(' ').collect();
        match words[..] {
            ["top", "pair"] => self.pair() == Some(top),
            ["middle", "pair"] => {
                self.board_ranks().len() == 3
                    && self.board.len() == 3
                    && self.pair() == Some(self.board_ranks()[1])
            }
            ["bottom", "pair"] => {
                self.board_class() == Category::HighCard
                    && self.pair() == self.board_ranks().last().copied()
            }
            ["overpair" | "overpairs"] => self.is_pocket() && self.pair() > Some(top),
            ["pocket", "pairs"] => self.is_pocket() && self.pair().is_some_and(|pair| pair < top),
            ["pocket", name] => self.is_pocket() && self.pair() == Some(rank(name)),
            ["pair", "of", name] => self.pair() == Some(rank(name)),
            ["two", "pair"] => self.pairs().len() == 2,
            ["trips"] => is_own(Category::ThreeOfAKind) && !self.is_pocket(),
            ["sets"] => is_own(Category::ThreeOfAKind) && self.is_pocket(),
            ["straight" | "straights"] => is_own(Category::Straight),
            ["flush" | "flushes"] | ["low", "flush"] => self.class() == Category::Flush,
            ["full", "house" | "houses"] => is_own(Category::FullHouse),
            ["quads"] => is_own(Category::FourOfAKind),
            ["straight", "flush" | "flushes"] => is_own(Category::StraightFlush),
            [name, "high"] => self.adds_nothing() && self.ranks()[0] == rank(name),
            ["three" | "four", name] => {
                evaluate(self.all()).in_words() == words.join(" ")
                    && self.ranks().contains(&rank(name))
            }
            ["flush", "draws"] => {
                is_open
                    && self.adds_nothing()
                    && self.unseen().any(|card| self.makes_flush_with(card))
            }
            ["straight", "draws"] => {
                is_open && self.adds_nothing() && self.has_draw() && !self.is("flush draws")
            }
            ["missed", "draws"] => {
                !is_open && self.adds_nothing() && self.before().has_draw() && self.ranks()[0] < 11
            }
            ["unpaired", "hands"]
            | ["no", "pair", "of", "your", "own"]
            | ["only", "what", "is", "on", "the", "board"] => self.adds_nothing(),
            [name] => self.pair() == Some(rank(name)),
            _ => panic!("no such hand: {name}"),
        }
    }
}

pub fn top_of_straight<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Option<usize> {
    let mut has = [false; 13];
    cards.into_iter().for_each(|card| has[card.rank().index()] = true);
    (3..13).rev().find(|&top| (0..5).all(|down| has[(top + 13 - down) % 13]))
}

/// A decision, and the move that the words are about.
pub struct Spot<'a> {
    pub situation: &'a Situation,
    pub board: Vec<Card>,
    pub moves: [Action; 2],
}

impl Spot<'_> {
    pub fn own(&self) -> Held<'_> {
        self.held(self.situation.cards)
    }

    pub fn held(&self, cards: HoleCards) -> Held<'_> {
        Held { own: cards.cards(), board: &self.board }
    }

    pub fn standing(&self, cards: HoleCards) -> Ordering {
        let board = self.situation.table.board().set();
        evaluate(cards.set() | board).cmp(&evaluate(self.situation.cards.set() | board))
    }

    pub fn others(&self) -> impl Iterator<Item = HoleCards> {
        let seen = self.own().all();
        HoleCards::all().iter().copied().filter(move |cards| !cards.set().overlaps(seen))
    }

    pub fn seat(&self, name: &str) -> Seat {
        self.situation.table.seats().find(|&seat| self.situation.table.name(seat) == name).unwrap()
    }

    pub fn range(&self, name: &str) -> &Range {
        &self.situation.opponents.iter().find(|each| each.seat == self.seat(name)).unwrap().range
    }

    pub fn weight(&self, range: &Range, is_wanted: impl Fn(HoleCards) -> bool) -> f32 {
        self.others()
            .filter(|&cards| range.weight(cards) > 0.0 && is_wanted(cards))
            .map(|cards| range.weight(cards))
            .sum()
    }

    pub fn share(&self, range: &Range, is_wanted: impl Fn(HoleCards) -> bool) -> f32 {
        self.weight(range, is_wanted) / self.weight(range, |_| true)
    }

    /// Each of the hands in a list such as "top pair with a weaker kicker and flush draws", among those that stand so.
    /// `holds` is given its weight in each of `ranges`.
    pub fn each(
        &self,
        list: &str,
        standing: Ordering,
        ranges: &[&Range],
        holds: impl Fn(&[f32]) -> bool,
    ) -> bool {
        static QUALIFIER: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"( with a )?(better|bigger|higher|weaker|smaller|lower) (kicker)?").unwrap()
        });
        list.split(" and ").flat_map(|part| part.split(" or ")).all(|name| {
            let said = QUALIFIER
                .captures(name)
                .map(|found| ["better", "bigger", "higher"].contains(&&found[2]));
            let name = QUALIFIER.replace(name, "");
            // "Ace high" is not said of a draw, and "unpaired hands" are those that have no name of their own.
            let is_plain = |held: Held| match &*name {
                "unpaired hands" => {
                    held.ranks()[0] < 11
                        && !(if held.board.len() < 5 { held } else { held.before() }).has_draw()
                }
                name => !name.ends_with(" high") || held.board.len() == 5 || !held.has_draw(),
            };
            let is_named = |cards| {
                self.standing(cards) == standing
                    && self.held(cards).is(&name)
                    && is_plain(self.held(cards))
            };
            let is_weighed =
                |&cards: &HoleCards| ranges.iter().any(|range| range.weight(cards) > 0.0);
            let named: Vec<HoleCards> =
                self.others().filter(|cards| is_weighed(cards) && is_named(*cards)).collect();
            let weights: Vec<f32> = ranges
                .iter()
                .map(|range| named.iter().map(|&cards| range.weight(cards)).sum())
                .collect();
            said.is_none_or(|is_better| is_better == standing.is_gt()) && holds(&weights)
        })
    }

    pub fn are_held(&self, name: &str, list: &str, standing: Ordering) -> bool {
        self.each(list, standing, &[self.range(name)], |weights| {
            weights[0] >= 0.03 * self.range(name).total()
        })
    }

    /// The bets that the words could be about.
    pub fn bets(&self) -> Vec<Action> {
        let best = self
            .situation
            .advice
            .ranked()
            .iter()
            .map(|each| each.action)
            .find(|action| action.is_aggressive());
        self.moves.into_iter().filter(|action| action.is_aggressive()).chain(best).collect()
    }

    /// Whether most of each does so, and they are a real part of those that do.
    pub fn answer(&self, list: &str, standing: Ordering, do_fold: bool) -> bool {
        self.bets().into_iter().filter_map(|bet| self.situation.advice.reply(bet)).any(|reply| {
            let [those, rest] = if do_fold {
                [&reply.folds, &reply.goes_on]
            } else {
                [&reply.goes_on, &reply.folds]
            };
            self.each(list, standing, &[those, rest], |weights| {
                weights[0] >= 0.03 * those.total() && weights[0] > weights[1]
            })
        })
    }

    pub fn behind(&self) -> u64 {
        self.situation
            .table
            .effective_reach(self.situation.seat())
            .saturating_sub(self.situation.table.level())
    }

    pub fn is_price(&self, call: &str, to_win: &str) -> bool {
        let odds = self.situation.table.pot_odds(self.situation.seat()).unwrap();
        (chips(call), chips(to_win)) == (odds.call, odds.to_win)
    }

    pub fn last_card(&self) -> Card {
        *self.board.last().unwrap()
    }

    pub fn is_next(&self, street: &str) -> bool {
        self.situation.table.street().next().is_some_and(|next| next.name() == street)
    }

    pub fn has_checked(&self, name: &str) -> bool {
        let table = &self.situation.table;
        table
            .steps_on(table.street())
            .any(|step| step.seat() == self.seat(name) && step.action == Action::Check)
    }

    /// "any heart gives you a flush, any ten or five a straight": these cards do, and no others.
    pub fn draws(&self, suit: Option<&str>, ranks: Option<&str>) -> bool {
        let ranks: Vec<usize> = ranks
            .into_iter()
            .flat_map(|ranks| ranks.split(" or ").flat_map(|some| some.split(", ")))
            .map(rank)
            .collect();
        self.own().unseen().all(|card| {
            self.own().makes_flush_with(card) == suit.is_some_and(|suit| is_suit(card, suit))
                && self.own().makes_straight_with(card) == ranks.contains(&card.rank().index())
        })
    }

    pub fn is_possible(&self, class: Category) -> bool {
        HoleCards::all()
            .iter()
            .filter(|cards| !self.board.iter().any(|&card| cards.set().contains(card)))
            .any(|&cards| {
                let held = self.held(cards);
                held.class() == class
                    || (class == Category::Straight
                        && top_of_straight(&held.all().iter().collect::<Vec<_>>()).is_some())
            })
    }

    pub fn has_suited(&self, suit: &str) -> usize {
        self.board.iter().filter(|&&card| is_suit(card, suit)).count()
    }
}

impl<'a> Spot<'a> {
    pub fn new(situation: &'a Situation, played: Action) -> Self {
        Self {
            situation,
            board: situation.table.board().cards().to_vec(),
            moves: [played, situation.advice.best().action],
        }
    }
}
