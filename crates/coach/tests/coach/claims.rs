//! Checks what the coach says against the cards and the ranges. It reads the sentences, and has its own idea of what
//! each word means: nothing here comes from `coach::reasons` or `holdem::holding`.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use coach::driver::simulation::{Simulation, Stakes};
use coach::grading::{GradedDecision, grade_hand};
use coach::review::Lesson;
use coach::{Situation, reasons};
use holdem::{Action, Card, CardSet, Category, HoleCards, Range, Seat, Street, evaluate};
use regex::{Captures, Regex};

const RANKS: [&str; 13] = [
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king", "ace",
];
const ACE: usize = 12;

fn rank(word: &str) -> usize {
    let word = word.replace("sixes", "six");
    RANKS
        .iter()
        .position(|&name| name == word.trim_end_matches('s') || name == word)
        .unwrap_or_else(|| panic!("no rank: {word}"))
}

fn count(word: &str) -> usize {
    if word == "one" { 1 } else { rank(word) + 2 }
}

fn chips(text: &str) -> u64 {
    text.replace(',', "").parse().unwrap()
}

fn is_suit(card: Card, word: &str) -> bool {
    card.suit().name().starts_with(word)
}

/// Two cards on a board.
#[derive(Clone, Copy)]
struct Held<'a> {
    own: [Card; 2],
    board: &'a [Card],
}

impl Held<'_> {
    fn all(self) -> CardSet {
        self.own.iter().chain(self.board).copied().collect()
    }

    fn class(self) -> Category {
        evaluate(self.all()).category()
    }

    fn board_class(self) -> Category {
        evaluate(self.board.iter().copied().collect()).category()
    }

    /// The higher first.
    fn ranks(self) -> [usize; 2] {
        let [a, b] = self.own.map(|card| card.rank().index());
        [a.max(b), a.min(b)]
    }

    fn on_board(self, rank: usize) -> usize {
        self.board.iter().filter(|card| card.rank().index() == rank).count()
    }

    fn board_ranks(self) -> Vec<usize> {
        (0..13).rev().filter(|&rank| self.on_board(rank) > 0).collect()
    }

    fn is_pocket(self) -> bool {
        self.ranks()[0] == self.ranks()[1]
    }

    /// The ranks that the player's own cards pair, among the best five.
    fn pairs(self) -> Vec<usize> {
        let times = |rank: usize| {
            self.on_board(rank) + self.ranks().iter().filter(|&&own| own == rank).count()
        };
        let best = (0..13).rev().filter(|&rank| times(rank) == 2).take(2);
        best.filter(|rank| self.ranks().contains(rank) && self.class() <= Category::TwoPair)
            .collect()
    }

    fn pair(self) -> Option<usize> {
        Some(self.pairs()).filter(|pairs| pairs.len() == 1).map(|pairs| pairs[0])
    }

    fn adds_nothing(self) -> bool {
        let (whole, board) = (evaluate(self.all()), evaluate(self.board.iter().copied().collect()));
        whole.category() == board.category()
            && (matches!(whole.category(), Category::HighCard | Category::Flush)
                || whole.in_words() == board.in_words())
    }

    fn unseen(self) -> impl Iterator<Item = Card> {
        (CardSet::DECK - self.all()).iter()
    }

    fn makes_flush_with(self, card: Card) -> bool {
        let suited =
            |cards: &[Card]| cards.iter().filter(|other| other.suit() == card.suit()).count();
        suited(&self.own) > 0 && suited(&self.own) + suited(self.board) == 4
    }

    fn makes_straight_with(self, card: Card) -> bool {
        let shared = || self.board.iter().chain([&card]);
        top_of_straight(self.own.iter().chain(self.board)).is_none()
            && top_of_straight(self.own.iter().chain(shared())) > top_of_straight(shared())
    }

    fn has_draw(self) -> bool {
        let (mut suits, mut ranks) = (self.unseen(), self.unseen());
        let mut tried = [false; 13];
        suits.any(|card| self.makes_flush_with(card))
            || ranks.any(|card| {
                !std::mem::replace(&mut tried[card.rank().index()], true)
                    && self.makes_straight_with(card)
            })
    }

    fn outs(self) -> usize {
        self.unseen()
            .filter(|&card| self.makes_flush_with(card) || self.makes_straight_with(card))
            .count()
    }

    fn before(self) -> Self {
        Self { board: &self.board[..self.board.len() - 1], ..self }
    }

    /// Whether a player would call the hand that.
    fn is(self, name: &str) -> bool {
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

fn top_of_straight<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Option<usize> {
    let mut has = [false; 13];
    cards.into_iter().for_each(|card| has[card.rank().index()] = true);
    (3..13).rev().find(|&top| (0..5).all(|down| has[(top + 13 - down) % 13]))
}

/// A decision, and the move that the words are about.
struct Spot<'a> {
    situation: &'a Situation,
    board: Vec<Card>,
    moves: [Action; 2],
}

impl Spot<'_> {
    fn own(&self) -> Held<'_> {
        self.held(self.situation.cards)
    }

    fn held(&self, cards: HoleCards) -> Held<'_> {
        Held { own: cards.cards(), board: &self.board }
    }

    fn standing(&self, cards: HoleCards) -> Ordering {
        let board = self.situation.table.board().set();
        evaluate(cards.set() | board).cmp(&evaluate(self.situation.cards.set() | board))
    }

    fn others(&self) -> impl Iterator<Item = HoleCards> {
        let seen = self.own().all();
        HoleCards::all().iter().copied().filter(move |cards| !cards.set().overlaps(seen))
    }

    fn seat(&self, name: &str) -> Seat {
        self.situation.table.seats().find(|&seat| self.situation.table.name(seat) == name).unwrap()
    }

    fn range(&self, name: &str) -> &Range {
        &self.situation.opponents.iter().find(|each| each.seat == self.seat(name)).unwrap().range
    }

    fn weight(&self, range: &Range, is_wanted: impl Fn(HoleCards) -> bool) -> f32 {
        self.others()
            .filter(|&cards| range.weight(cards) > 0.0 && is_wanted(cards))
            .map(|cards| range.weight(cards))
            .sum()
    }

    fn share(&self, range: &Range, is_wanted: impl Fn(HoleCards) -> bool) -> f32 {
        self.weight(range, is_wanted) / self.weight(range, |_| true)
    }

    /// Each of the hands in a list such as "top pair with a weaker kicker and flush draws", among those that stand so.
    /// `holds` is given its weight in each of `ranges`.
    fn each(
        &self,
        list: &str,
        standing: Ordering,
        ranges: &[&Range],
        holds: impl Fn(&[f32]) -> bool,
    ) -> bool {
        static QUALIFIER: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"( with a )?(better|bigger|higher|weaker|smaller|lower) (kicker)?").unwrap()
        });
        list.split(" and ").all(|name| {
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

    fn are_held(&self, name: &str, list: &str, standing: Ordering) -> bool {
        self.each(list, standing, &[self.range(name)], |weights| {
            weights[0] >= 0.03 * self.range(name).total()
        })
    }

    /// The bets that the words could be about.
    fn bets(&self) -> Vec<Action> {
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
    fn answer(&self, list: &str, standing: Ordering, do_fold: bool) -> bool {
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

    fn behind(&self) -> u64 {
        self.situation
            .table
            .effective_reach(self.situation.seat())
            .saturating_sub(self.situation.table.level())
    }

    fn is_price(&self, call: &str, to_win: &str) -> bool {
        let odds = self.situation.table.pot_odds(self.situation.seat()).unwrap();
        (chips(call), chips(to_win)) == (odds.call, odds.to_win)
    }

    fn last_card(&self) -> Card {
        *self.board.last().unwrap()
    }

    fn is_next(&self, street: &str) -> bool {
        self.situation.table.street().next().is_some_and(|next| next.name() == street)
    }

    fn has_checked(&self, name: &str) -> bool {
        let table = &self.situation.table;
        table
            .steps_on(table.street())
            .any(|step| step.seat() == self.seat(name) && step.action == Action::Check)
    }

    /// "any heart gives you a flush, any ten or five a straight": these cards do, and no others.
    fn draws(&self, suit: Option<&str>, ranks: Option<&str>) -> bool {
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

    fn is_possible(&self, class: Category) -> bool {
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

    fn has_suited(&self, suit: &str) -> usize {
        self.board.iter().filter(|&&card| is_suit(card, suit)).count()
    }
}

/// "2 times in 3" is within this of the truth.
fn is_about(wins: &str, times: &str, truth: f32) -> bool {
    (chips(wins) as f32 / chips(times) as f32 - truth).abs()
        <= if truth > 0.9 { 0.1 } else { 0.055 }
}

fn is_percent(said: &str, truth: f32) -> bool {
    (chips(said) as f32 - 100.0 * truth).abs() <= 0.51
}

type Check = fn(&Spot, &Captures) -> bool;

use Ordering::{Greater as Better, Less as Worse};

/// Every sentence that the coach may say of a decision, in lower case, with what must then be true.
#[rustfmt::skip]
const CLAIMS: &[(&str, Check)] = &[
    // Before the flop.
    (r"pocket (\w+): .*", |at, said| at.own().ranks() == [rank(&said[1]); 2]),
    (r"an ace with an? (\w+): .*", |at, said| at.own().ranks() == [ACE, rank(&said[1])]),
    (r"two (big|close|low|middling) cards( of one suit)?: .*", |at, said| {
        let ([high, low], is_suited) = (at.own().ranks(), at.own().own[0].suit() == at.own().own[1].suit());
        high != low && is_suited == said.get(2).is_some() && match &said[1] { "big" => low >= 8, "close" => high - low <= 2, _ => high <= 8 }
    }),
    (r"an? (\w+) with a \w+ card of (its|another) suit: (?:even when you pair it, a better (\w+) beats you|.*)", |at, said| {
        let ([high, low], is_suited) = (at.own().ranks(), at.own().own[0].suit() == at.own().own[1].suit());
        high == rank(&said[1]) && low < 8 && is_suited == (&said[2] == "its") && said.get(3).is_none_or(|better| rank(better.as_str()) == high)
    }),
    (r"(?:only )?(\w+) players? (?:is|are) (?:still to act|left to get past)", |at, said| {
        let table = &at.situation.table;
        table.opponents_of(at.situation.seat()).filter(|&seat| table.steps().iter().all(|step| step.seat() != seat)).count() == count(&said[1])
    }),
    (r"a raise can win the blinds at once; a limp cannot", |at, _| at.situation.table.steps().iter().all(|step| step.action == Action::Fold)),
    (r"a raise makes a limper pay to see the flop", |at, _| at.situation.table.raises() == 0 && at.situation.table.steps().iter().any(|step| step.action == Action::Call)),
    (r"but the flop is free|a check was free", |at, _| at.situation.choices.to_call == 0),
    (r"your blind is in, so it costs only ([\d,]+) more", |at, said| at.situation.table.player(at.situation.seat()).bet > 0 && chips(&said[1]) == at.situation.choices.to_call),
    (r"you (?:will|would) act (after|before) (\w+) on every later street", |at, said| (at.situation.seat() > at.seat(&said[2])) == (&said[1] == "after")),
    (r"(\w+) plays (?:pocket (\w+)|(\w+)-(\w+)) this way", |at, said| {
        let named = [3, 4].map(|place| rank(said.get(2).or(said.get(place)).unwrap().as_str()));
        let [high, low] = at.own().ranks();
        let dominates = if high == low { named[0] == named[1] && named[0] > high } else { named.contains(&high) && named[0] + named[1] > high + low };
        let mut weights = at.others().map(|cards| (at.held(cards).ranks() == named, at.range(&said[1]).weight(cards)));
        let top = at.others().map(|cards| at.range(&said[1]).weight(cards)).fold(0.0, f32::max);
        dominates && weights.any(|(is_named, weight)| is_named && weight >= 0.4 * top)
    }),
    (r"you are ahead of what \w+ plays this way", |at, _| at.situation.equity.share > 0.5),
    (r"your (\w+) makes pocket (\w+) less likely", |at, said| at.own().ranks().contains(&rank(&said[1])) && rank(&said[1]) == rank(&said[2])),
    (r"a re-raise can win the pot at once", |at, _| {
        let table = &at.situation.table;
        table.raises() > 0 && table.opponents_of(at.situation.seat()).all(|seat| !table.player(seat).is_all_in())
    }),
    (r"with (\d+) big blinds in play, .*", |at, said| {
        let table = &at.situation.table;
        let own = table.player(at.situation.seat()).reach();
        table.opponents_of(at.situation.seat()).any(|seat| table.player(seat).reach().min(own).abs_diff(chips(&said[1]) * table.big_blind()) <= table.big_blind() / 2)
    }),
    // The hand and the board.
    (r"(.+), and nothing beats it(?: yet)?", |at, said| at.own().is(&said[1]) && at.others().all(|cards| at.standing(cards).is_le())),
    (r"(.+), but any (\w+) makes a flush", |at, said| at.own().is(&said[1]) && at.has_suited(&said[2]) == 4 && at.own().class() < Category::Flush),
    (r"(.+), but any (.+) makes a straight", |at, said| {
        let makes = |name| top_of_straight(&[&at.board[..], &[Card::all().find(|card| card.rank().index() == rank(name)).unwrap()]].concat()).is_some();
        at.own().is(&said[1]) && said[2].split(" or ").all(makes) && at.own().class() < Category::Straight
    }),
    (r"(.+), but three (\w+) make a flush possible", |at, said| at.own().is(&said[1]) && at.has_suited(&said[2]) == 3 && at.own().class() < Category::Flush),
    (r"(.+), but a straight is possible", |at, said| at.own().is(&said[1]) && at.is_possible(Category::Straight)),
    (r"(.+), but the paired board allows a full house", |at, said| at.own().is(&said[1]) && at.is_possible(Category::FullHouse)),
    (r"(.+), but any (\w+) makes trips", |at, said| at.own().is(&said[1]) && at.own().on_board(rank(&said[2])) == 2),
    (r"the (\S+) gave you (.+)", |at, said| at.last_card().face().to_lowercase() == said[1] && at.own().is(&said[2]) && at.own().before().class() < at.own().class()),
    (r"your (flush|straight) draw missed", |at, said| {
        let drew = |card| if &said[1] == "flush" { at.own().before().makes_flush_with(card) } else { at.own().before().makes_straight_with(card) };
        at.board.len() == 5 && at.own().before().unseen().any(drew) && !drew(at.last_card())
    }),
    (r"the (\S+) is higher than your pair", |at, said| at.last_card().face().to_lowercase() == said[1] && at.own().pair().is_some_and(|pair| pair < at.last_card().rank().index())),
    (r"(?:(.+), and )?any (\w+) gives you a flush(?:, any (.+) a straight)?", |at, said| {
        said.get(1).is_none_or(|hand| at.own().is(hand.as_str())) && at.draws(Some(&said[2]), said.get(3).map(|ranks| ranks.as_str()))
    }),
    (r"(?:(.+), and )?any (.+) gives you a straight", |at, said| said.get(1).is_none_or(|hand| at.own().is(hand.as_str())) && at.draws(None, Some(&said[2]))),
    (r"top pair, but an? (\w+) with a big kicker beats you", |at, said| {
        at.own().is("top pair") && at.own().pair() == Some(rank(&said[1])) && at.others().any(|cards| at.held(cards).is("top pair") && at.standing(cards).is_gt())
    }),
    (r"top pair, with the best kicker", |at, _| at.own().is("top pair") && !at.others().any(|cards| at.held(cards).is("top pair") && at.standing(cards).is_gt())),
    (r"the (\S+) changes little: you still have (.+)", |at, said| {
        at.last_card().face().to_lowercase() == said[1] && at.own().is(&said[2]) && at.own().before().class() == at.own().class()
            && at.own().on_board(at.last_card().rank().index()) == 1 && !at.is_possible(Category::Straight)
    }),
    (r"(.+), with two (\w+) about for a flush draw", |at, said| at.own().is(&said[1]) && at.has_suited(&said[2]) == 2 && at.board.len() < 5),
    (r"(.+), and no flush or straight is possible(?: yet)?", |at, said| at.own().is(&said[1]) && !at.is_possible(Category::Flush) && !at.is_possible(Category::Straight)),
    (r"(.+), behind anyone with an? (\w+)", |at, said| {
        at.own().is(&said[1]) && at.others().filter(|&cards| at.held(cards).ranks().contains(&rank(&said[2]))).all(|cards| at.standing(cards).is_gt())
    }),
    (r"(.+), under (\w+) higher cards", |at, said| {
        at.own().is(&said[1]) && at.board.iter().filter(|card| Some(card.rank().index()) > at.own().pair()).count() == count(&said[2])
    }),
    (r"no pair yet, but any (.+) would give you top pair", |at, said| {
        at.own().class() == Category::HighCard && said[1].split(" or ").map(rank).all(|rank| at.own().ranks().contains(&rank) && rank > at.own().board_ranks()[0])
    }),
    (r"(\S+ \S+) missed this flop", |at, said| at.situation.cards.faces().to_lowercase() == said[1] && at.board.len() == 3 && at.own().adds_nothing() && !at.own().has_draw()),
    (r"everyone shares the (\w+), so you have no pair of your own", |at, said| at.own().on_board(rank(&said[1])) == 2 && at.own().adds_nothing()),
    (r"the (\S+) is no help: you have (.+)", |at, said| at.last_card().face().to_lowercase() == said[1] && at.own().is(&said[2])),
    (r"you have (.+)", |at, said| at.own().is(&said[1])),
    // What the opponent has done.
    (r"(\w+) has bet (\w+) streets running", |at, said| {
        let table = &at.situation.table;
        let streets = std::iter::successors(Some(table.street()), |street| street.previous()).take(count(&said[2]));
        streets.into_iter().all(|street| street > Street::Preflop && table.steps_on(street).any(|step| step.seat() == at.seat(&said[1]) && step.action.is_aggressive()))
    }),
    (r"(\w+) checked and then raised", |at, said| at.has_checked(&said[1]) && at.situation.table.raises() > 1),
    (r"(\w+) (?:raised before the flop|bet the (?:flop|turn)), but has now checked", |at, said| at.has_checked(&said[1]) && at.situation.table.previous_aggressor() == Some(at.seat(&said[1]))),
    (r"(\w+) bet last and is still to act, .*", |at, said| !at.has_checked(&said[1]) && at.situation.table.previous_aggressor() == Some(at.seat(&said[1]))),
    (r"of (\w+) opponents, one usually has a pair or better", |at, said| {
        let unpaired = at.situation.opponents.iter().map(|each| at.share(&each.range, |cards| at.held(cards).adds_nothing()));
        unpaired.len() == count(&said[1]) && unpaired.product::<f32>() < 0.5
    }),
    (r"(\w+) has no pair about (\d+) times? in (\d+)", |at, said| is_about(&said[2], &said[3], at.share(at.range(&said[1]), |cards| at.held(cards).adds_nothing()))),
    // What calls and what folds.
    (r"(?:a raise is still paid by|worse hands call:|this is your last chance to be paid by) (.+)", |at, said| at.answer(&said[1], Worse, false)),
    (r"charge (.+) to see the (\w+)", |at, said| at.answer(&said[1], Worse, false) && at.is_next(&said[2])),
    (r"better hands fold to a (?:bet|raise): (.+)", |at, said| at.answer(&said[1], Better, true)),
    (r"a semi-bluff: it (?:can win now, or by hitting|folds out (.+), and can still hit)", |at, said| {
        at.own().has_draw() && said.get(1).is_none_or(|list| at.answer(list.as_str(), Better, true))
    }),
    (r"a (?:bet|raise) denies (.+) a cheap (\w+)", |at, said| at.answer(&said[1], Worse, true) && at.is_next(&said[2])),
    (r"(?:a bluff will not move|a (?:bet|raise) runs into better hands:) (.+)", |at, said| at.answer(&said[1], Better, false)),
    (r"a (?:bet|raise) chases away what you beat: (.+)", |at, said| at.answer(&said[1], Worse, true)),
    (r"it wins the pot at once about (\d+) times? in (\d+)", |at, said| {
        let advice = &at.situation.advice;
        let folds = |bet| match advice.reasons(advice.nearest(bet)?.action) { [advisor::Reason::FoldEquity { folds, .. }] => Some(*folds), _ => None };
        let is_open = at.situation.opponents.iter().all(|each| !at.situation.table.player(each.seat).is_all_in());
        is_open && at.bets().into_iter().filter_map(folds).any(|folds| is_about(&said[1], &said[2], folds))
    }),
    (r"your (\S+) blocks the best flush", |at, said| {
        let card = at.own().own.into_iter().find(|card| card.face().to_lowercase() == said[1]).unwrap();
        let suited = || at.board.iter().filter(|other| other.suit() == card.suit());
        suited().count() >= 3 && (card.rank().index() + 1..13).all(|higher| suited().any(|other| other.rank().index() == higher))
    }),
    (r"only getting paid matters now", |at, _| at.situation.equity.share > 0.9),
    (r"no more than a pot is left to bet, .*", |at, _| at.behind() <= at.situation.table.pot() + at.situation.choices.to_call),
    (r"this size lets the rest go in on the (\w+)", |at, said| {
        let added = |bet| if let Action::RaiseTo(to) = bet { to - at.situation.table.level() } else { 0 };
        at.is_next(&said[1]) && at.bets().into_iter().any(|bet| at.behind() <= at.situation.table.pot() + at.situation.choices.to_call + 3 * added(bet))
    }),
    (r"a check shows you the (\w+) for free", |at, said| {
        let mut after = at.situation.table.clone();
        after.act(at.situation.seat(), Action::Check).unwrap();
        at.is_next(&said[1]) && after.choices().is_none()
    }),
    (r"(\w+) also bets (.+), which you beat", |at, said| at.are_held(&said[1], &said[2], Worse)),
    (r"as it stands you beat (.+)", |at, said| at.situation.opponents.iter().any(|each| at.are_held(at.situation.table.name(each.seat), &said[1], Worse))),
    (r"(\w+) plays (.+) this way, and you are behind", |at, said| at.are_held(&said[1], &said[2], Better)),
    (r"you beat little but a bluff", |at, _| {
        let bettor = at.situation.table.name(at.situation.table.last_raise_on(at.situation.table.street()).unwrap().seat());
        at.share(at.range(bettor), |cards| at.standing(cards).is_lt() && !at.held(cards).adds_nothing()) < 0.06
    }),
    // The price.
    (r"paying ([\d,]+) to win ([\d,]+), you need to win about (\d+) times? in (\d+)", |at, said| {
        at.is_price(&said[1], &said[2]) && is_about(&said[3], &said[4], chips(&said[1]) as f32 / (chips(&said[1]) + chips(&said[2])) as f32)
    }),
    (r"(\d+) outs hit (\d+)% of the time; ([\d,]+) to win ([\d,]+) needs (\d+)%", |at, said| {
        let (outs, unseen) = (at.own().outs() as f32, at.own().unseen().count() as f32);
        let second = if at.behind() == 0 && at.board.len() == 3 { (1.0 - outs / unseen) * outs / (unseen - 1.0) } else { 0.0 };
        chips(&said[1]) as f32 == outs && is_percent(&said[2], outs / unseen + second) && at.is_price(&said[3], &said[4])
            && is_percent(&said[5], chips(&said[3]) as f32 / (chips(&said[3]) + chips(&said[4])) as f32)
    }),
    (r"but ([\d,]+) more can be won if you hit", |at, said| chips(&said[1]) == at.behind()),
    (r"more bets may follow", |at, _| at.behind() > 0 && at.board.len() < 5),
    (r"but you may hit and still lose", |at, _| at.own().has_draw()),
    // Verdicts and instructions, which name no hand.
    (r"(?:good (?:fold|check|call|bet|raise)|close, but a \w+ is a little better|fold|check|(?:call|bet|raise to|all-in) [\d,]+(?: all-in)?)", |_, _| true),
    (r"(?:folding|checking|going all-in|(?:calling|betting|raising to) [\d,]+) was better|so (?:large|small) a size .*", |_, _| true),
];

/// At loose tables, deep and short, so that the spots are of every kind.
fn decisions(wanted: usize, seed: u64) -> Vec<GradedDecision> {
    let tables = [
        ("fish:novice,station,maniac,lag,tag,nit", 1000),
        ("maniac,lag,fish,tag,station,base", 150),
        ("lag,station,base", 2000),
    ];
    let mut all = Vec::new();
    for (place, (seats, stack)) in tables.into_iter().enumerate() {
        let players = seats.split(',').map(|seat| seat.parse().unwrap()).collect();
        let stakes =
            Stakes { small_blind: 5, big_blind: 10, stacks: vec![stack; 6], button_offset: 0 };
        let mut simulation = Simulation::for_stakes(players, seed, stakes);
        simulation.always_keep_reads();
        while all.len() < wanted * [6, 7, 10][place] / 10 {
            let hand = simulation.play_hand().unwrap();
            let seat = hand.table().setup().seat_in(simulation.hands_dealt() as usize % 2).unwrap();
            all.extend(grade_hand(hand.record(), seat).unwrap());
        }
    }
    all
}

/// The place of the claim that the sentence makes, and whether it holds. Absent if it makes none that is known.
fn read(spot: &Spot, sentence: &str) -> Option<(usize, bool)> {
    static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        CLAIMS.iter().map(|(pattern, _)| Regex::new(&format!("^(?:{pattern})$")).unwrap()).collect()
    });
    let (place, said) = PATTERNS
        .iter()
        .enumerate()
        .find_map(|(place, pattern)| Some((place, pattern.captures(sentence)?)))?;
    Some((place, CLAIMS[place].1(spot, &said)))
}

impl<'a> Spot<'a> {
    fn new(situation: &'a Situation, played: Action) -> Self {
        Self {
            situation,
            board: situation.table.board().cards().to_vec(),
            moves: [played, situation.advice.best().action],
        }
    }
}

#[test]
fn nothing_that_is_said_of_ten_thousand_decisions_is_false() {
    let check = |seed| {
        let (mut used, mut faults) = (Vec::new(), Vec::new());
        for GradedDecision { situation, play, .. } in decisions(5_000, seed) {
            let (tip, verdict) =
                (reasons::tip(&situation), reasons::verdict(&situation, play.action));
            assert!(
                tip.chars().count().max(verdict.chars().count()) <= reasons::MOST_CHARS + 10,
                "{tip} {verdict}"
            );
            let in_full = [
                Lesson::of(&situation, play.action).reasons,
                reasons::Case::for_best(&situation).in_words(&situation),
            ];
            let said = format!("{tip} {verdict} {} ", in_full.join(" ")).to_lowercase();
            for sentence in said.split_terminator(". ").collect::<BTreeSet<_>>() {
                match read(&Spot::new(&situation, play.action), sentence) {
                    Some((place, true)) => used.push(place),
                    other => faults.push(format!(
                        "{} on {}: {sentence} ({other:?})",
                        situation.cards,
                        situation.table.board()
                    )),
                }
            }
        }
        (used, faults)
    };
    let [first, second] = std::thread::scope(|scope| {
        [1, 2].map(|seed| scope.spawn(move || check(seed))).map(|half| half.join().unwrap())
    });
    let (used, faults) = ([first.0, second.0].concat(), [first.1, second.1].concat());
    assert!(
        faults.is_empty(),
        "{} are false or unread:\n{}",
        faults.len(),
        faults[..faults.len().min(60)].join("\n")
    );
    println!("{} sentences", used.len());
    // A draw that has the price is hardly ever a fold, so one claim may go unsaid.
    assert!(used.into_iter().collect::<BTreeSet<_>>().len() + 1 >= CLAIMS.len());
}

#[test]
fn the_check_refuses_what_is_false() {
    let situation = crate::situation(&crate::six_max(5, "KsJd", "f f f r25 f c Kh9h2c x"));
    let holds =
        |sentence| read(&Spot::new(&situation, Action::Check), sentence).map(|(_, holds)| holds);
    assert_eq!(holds("worse hands call: a pair of nines and flush draws"), Some(true));
    assert_eq!(holds("they are surely bluffing"), None);
    for sentence in [
        "worse hands call: sets",
        "worse hands call: unpaired hands",
        "better hands fold to a bet: two pair",
        "top pair, with the best kicker",
        "top pair, but three hearts make a flush possible",
        "any heart gives you a flush",
        "you have two pair",
        "your k♠ blocks the best flush",
    ] {
        assert_eq!(holds(sentence), Some(false), "{sentence}");
    }
}

#[test]
fn the_check_refuses_the_names_that_players_would_not_use() {
    for (cards, board, wrong, right) in [
        ("Jd5d", "AsTs3c", "ace high", "jack high"),
        ("7h3h", "4d4sJh3s", "middle pair", "pair of threes"),
    ] {
        let (cards, board): (HoleCards, holdem::Board) =
            (cards.parse().unwrap(), board.parse().unwrap());
        let held = Held { own: cards.cards(), board: board.cards() };
        assert!(!held.is(wrong) && held.is(right));
        assert_eq!(holdem::holding::Holding::of(cards, board).unwrap().in_words(), right);
    }
}
