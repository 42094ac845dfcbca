//! What is true of the player's cards and the board, in the ids of `words.txt`.

use holdem::holding::{Holding, Made, Pressure, Strength, Texture};
use holdem::{Board, CardSet, HoleCards, Rank, Street, Suit, evaluate};
use protocol::check::{Facts, Holder, Truth};

use super::decision::Decision;
use super::spellings::{spell_board, spell_pair};
use super::words::{card_id, rank_id, starting_ids, street_id, suit_id};

pub(super) fn state(decision: &Decision, facts: &mut Facts) {
    let situation = &decision.situation;
    let (cards, board) = (situation.cards, situation.table.board());
    for (holder, shown) in [(Holder::You, cards.set()), (Holder::Board, board.set())] {
        for card in shown.iter() {
            facts.give(holder, card_id(card));
            facts.give(holder, rank_id("rank", card.rank()));
        }
    }
    held(cards, board).into_iter().for_each(|id| facts.give(Holder::You, id));
    if let Some(postflop) = situation.postflop() {
        facts.give(Holder::You, strength(postflop.strength));
    }
    if is_nuts(cards, board) {
        facts.give(Holder::You, "hand.nuts");
    }
    on_board(board).into_iter().for_each(|id| facts.state(Holder::Board, Truth::HAS, id));
    // The kinds of hand that a range is divided into may be spoken of without anyone holding one.
    for kind in
        ["nothing", "weak", "medium", "made", "pair", "lesser-pair", "strong", "premium", "draw"]
    {
        facts.state(Holder::Them, Truth::MAY_GET, format!("hand.{kind}"));
    }
    spell_board(board, facts);
    spell_pair(cards, facts);
    prospects(cards, board, facts);
}

fn named(names: &[(&str, bool)]) -> Vec<String> {
    names.iter().filter(|(_, holds)| *holds).map(|(name, _)| format!("hand.{name}")).collect()
}

fn strength(strength: Strength) -> &'static str {
    match strength {
        Strength::Strong => "hand.strong",
        Strength::Medium => "hand.medium",
        Strength::Weak | Strength::Air => "hand.weak",
    }
}

/// Its place in a mask of ranks.
fn bit(rank: Rank) -> u32 {
    1 << rank.index()
}

fn highest(cards: CardSet) -> Rank {
    cards.iter().map(|card| card.rank()).max().unwrap_or(Rank::TEN)
}

fn count(cards: CardSet, rank: Rank) -> usize {
    cards.iter().filter(|card| card.rank() == rank).count()
}

fn suits(cards: CardSet) -> impl Iterator<Item = String> {
    Suit::ALL.into_iter().flat_map(move |suit| {
        let count = cards.in_suit(suit).count_ones();
        [suit_id(&count.to_string(), suit)]
            .into_iter()
            .chain((count > 0).then(|| suit_id("some", suit)))
    })
}

fn held(cards: HoleCards, board: Board) -> Vec<String> {
    let (start, all) = (cards.starting_hand(), cards.set() | board.set());
    let mut ids = starting_ids(start);
    ids.extend(suits(cards.set()).chain(suits(all).filter(|id| !id.contains("some"))));
    ids.extend(named(&[
        ("pocket-pair", start.is_pair()),
        ("suited", start.is_suited()),
        ("offsuit", !start.is_suited()),
        ("connected", (1..=2).contains(&start.high().index().abs_diff(start.low().index()))),
    ]));
    for rank in [start.high(), start.low()] {
        let kinds: &[&str] =
            [&["kicker"][..], &["pair", "several"], &["three", "several"], &["several"]]
                [count(all, rank).clamp(1, 4) - 1];
        ids.extend(kinds.iter().map(|kind| rank_id(kind, rank)));
    }
    let Some(holding) = Holding::of(cards, board) else {
        let share = start.percentile();
        ids.extend((!start.is_pair()).then(|| rank_id("high", start.high())));
        ids.extend(named(&[
            ("pair", start.is_pair()),
            ("nothing", start.is_trash()),
            ("strong", share <= 0.25),
            ("premium", share <= 0.08),
            ("medium", (0.1..=0.65).contains(&share)),
            ("weak", share >= 0.3),
            ("weak-kicker", !start.is_pair() && start.low() < Rank::TEN),
            ("good-kicker", !start.is_pair() && start.low() >= Rank::TEN),
        ]));
        return ids;
    };
    if holding.made == Made::Nothing {
        ids.extend([start.high(), highest(all)].map(|rank| rank_id("high", rank)));
    }
    ids.push(strength(holding.strength(Pressure::None)).into());
    [ids, made(&holding, cards, board), draws(&holding, cards, board)].concat()
}

/// Whether the player has the highest card of the suit that is not on the board.
fn has_top_of(suit: Suit, cards: HoleCards, board: Board) -> bool {
    let highest = Rank::all().rev().find(|rank| board.set().in_suit(suit) & bit(*rank) == 0);
    highest.is_some_and(|rank| cards.set().in_suit(suit) & bit(rank) != 0)
}

fn made(holding: &Holding, cards: HoleCards, board: Board) -> Vec<String> {
    let (made, start, all) = (holding.made, cards.starting_hand(), cards.set() | board.set());
    let top = highest(board.set());
    let flush = Suit::ALL.into_iter().find(|&suit| all.in_suit(suit).count_ones() >= 5);
    let is_pair = Made::LowPair <= made && made <= Made::Overpair;
    let kicker = if count(all, start.high()) > 1 { start.low() } else { start.high() };
    let is_kicked = !start.is_pair() && (is_pair || made == Made::Trips);
    let best_kicker = Rank::all().rev().find(|rank| board.set().ranks() & bit(*rank) == 0);
    let mut ids = named(&[
        ("nothing", made == Made::Nothing),
        ("made", made > Made::Nothing),
        ("pair", is_pair),
        ("low-pair", made == Made::LowPair),
        ("lesser-pair", matches!(made, Made::LowPair | Made::MiddlePair)),
        ("weak", made == Made::MiddlePair),
        ("medium", matches!(made, Made::LowPair | Made::TopPair { good_kicker: false })),
        ("premium", made >= Made::TwoPair),
        ("middle-pair", made == Made::MiddlePair),
        ("top-pair", matches!(made, Made::TopPair { .. })),
        ("overpair", made == Made::Overpair),
        ("underpair", is_pair && start.is_pair() && made != Made::Overpair),
        ("two-pair", holding.value.category() == holdem::Category::TwoPair && made > Made::Nothing),
        ("trips", matches!(made, Made::Trips | Made::Set)),
        ("set", made == Made::Set),
        ("top-set", made == Made::Set && start.high() == top),
        ("lower-set", made == Made::Set && start.high() != top),
        ("straight", matches!(made, Made::Straight | Made::StraightFlush)),
        ("flush", matches!(made, Made::Flush { .. } | Made::StraightFlush)),
        ("nut-flush", flush.is_some_and(|suit| has_top_of(suit, cards, board))),
        ("full-house", made == Made::FullHouse),
        ("quads", made == Made::Quads),
        ("straight-flush", made == Made::StraightFlush),
        (
            "royal",
            made == Made::StraightFlush && flush.is_some_and(|suit| all.in_suit(suit) >> 8 == 0x1F),
        ),
        ("overcard", start.high() > top && !start.is_pair()),
        ("overcards", start.low() > top && !start.is_pair()),
        ("top-kicker", is_kicked && Some(kicker) == best_kicker),
        ("good-kicker", is_kicked && kicker >= Rank::TEN),
        ("weak-kicker", is_kicked && kicker < Rank::TEN),
    ]);
    ids.extend(flush.map(|suit| suit_id("flush", suit)));
    let tripled = Rank::all().rev().find(|&rank| count(all, rank) == 3 && made == Made::FullHouse);
    ids.extend(tripled.map(|rank| rank_id("full", rank)));
    ids
}

fn draws(holding: &Holding, cards: HoleCards, board: Board) -> Vec<String> {
    let (draw, all) = (holding.draw, cards.set() | board.set());
    let ends = holdem::holding::Draw::straight_ranks(cards.set().ranks(), board.set().ranks())
        .count_ones();
    let ends = if draw.exists() { ends } else { 0 };
    let is_flop = board.street() == Street::Flop;
    let backdoor_flush = is_flop
        && Suit::ALL
            .into_iter()
            .any(|suit| all.in_suit(suit).count_ones() == 3 && cards.set().in_suit(suit) != 0);
    let opens = |rank: Rank| {
        holdem::holding::Draw::straight_ranks(cards.set().ranks(), board.set().ranks() | bit(rank))
            != 0
    };
    let backdoor_straight = is_flop && ends == 0 && Rank::all().any(opens);
    let mut ids = named(&[
        ("draw", draw.exists()),
        ("flush-draw", draw.flush.is_some()),
        ("nut-flush-draw", draw.flush.is_some_and(|suit| has_top_of(suit, cards, board))),
        ("straight-draw", ends > 0),
        ("gutshot", ends == 1),
        ("open-ended", ends > 1),
        ("combo-draw", ends > 0 && draw.flush.is_some()),
        ("backdoor", backdoor_flush || backdoor_straight),
        ("backdoor-flush", backdoor_flush),
        ("backdoor-straight", backdoor_straight),
    ]);
    ids.extend(draw.flush.map(|suit| suit_id("draw", suit)));
    ids
}

fn is_nuts(cards: HoleCards, board: Board) -> bool {
    let (seen, value) =
        (cards.set() | board.set(), |cards: HoleCards| evaluate(cards.set() | board.set()));
    let mut others = HoleCards::all().iter().filter(|other| !other.set().overlaps(seen));
    match board.street() {
        Street::Preflop => cards.cards().iter().all(|card| Some(card.rank()) == Rank::all().last()),
        _ => others.all(|&other| value(other) <= value(cards)),
    }
}

fn on_board(board: Board) -> Vec<String> {
    if board.street() == Street::Preflop {
        return Vec::new();
    }
    let texture = Texture::of(board);
    let is_open = board.cards_to_come() > 0;
    let mut ids = named(&[
        ("pair", texture.paired),
        ("flush", texture.most_suited >= 3),
        ("straight", texture.straight_possible),
        ("flush-draw", texture.most_suited >= 2 && is_open),
        ("straight-draw", texture.straights_in_reach > 0 && is_open),
        ("draw", is_open),
        ("connected", texture.straights_in_reach >= 2),
        ("overcard", true),
        ("overcards", true),
    ]);
    let paired = Rank::all().filter(|&rank| count(board.set(), rank) > 1);
    ids.extend(paired.flat_map(|rank| [rank_id("pair", rank), rank_id("several", rank)]));
    ids.extend(suits(board.set()).chain([rank_id("high", highest(board.set()))]));
    ids
}

fn prospects(cards: HoleCards, board: Board, facts: &mut Facts) {
    let unseen = CardSet::DECK - cards.set() - board.set();
    let mut ids = std::collections::BTreeSet::new();
    for card in unseen.iter().filter(|_| board.cards_to_come() > 0) {
        ids.extend([card_id(card), rank_id("rank", card.rank()), suit_id("some", card.suit())]);
        ids.extend(board.extended(&[card]).map(|board| held(cards, board)).unwrap_or_default());
    }
    if board.street() == Street::Preflop {
        let all = "pair top-pair overpair two-pair trips set straight flush nut-flush full-house nuts strong draw flush-draw straight-draw";
        ids.extend(all.split(' ').map(|name| format!("hand.{name}")));
    }
    ids.extend((board.cards_to_come() > 0).then(|| "hand.nuts".into()));
    ids.into_iter().for_each(|id| facts.state(Holder::You, Truth::MAY_GET, id));
    for street in std::iter::successors(board.street().next(), |street| street.next()) {
        facts.state(Holder::Board, Truth::MAY_GET, street_id(street));
    }
    for street in std::iter::successors(Some(board.street()), |street| street.previous()) {
        for &card in board.cards().iter().take(street.board_size()) {
            facts.state(
                Holder::Board,
                Truth::HAS,
                format!("{} {}", card_id(card), street_id(street)),
            );
        }
    }
}
