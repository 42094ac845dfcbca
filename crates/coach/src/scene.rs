//! What the person can see of the table. Pages draw this and nothing else, so they cannot leak a card.

use holdem::evaluator::best_five;
use holdem::holding::Holding;
use holdem::money::Denomination;
use holdem::rules::{Award, Outcome};
use holdem::{
    Board, CardSet, Chips, Event, Hand, HoleCards, Position, Seat, Street, Turn, evaluate,
};

use crate::chair::Chair;
use crate::words::{self, capitalized};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub hand_id: String,
    pub hand_number: u32,
    pub blinds: (Chips, Chips),
    /// Clockwise, starting with the person's.
    pub chairs: Vec<ChairScene>,
    pub board: Board,
    /// Includes the bets in front of the players.
    pub pot: Chips,
    /// The hand so far, a sentence for each event.
    pub log: Vec<String>,
    pub result: Option<HandResult>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChairScene {
    pub name: String,
    /// Clockwise from the person's at 0.
    pub place: u8,
    pub stack: Chips,
    /// Absent for a player who is out of the game.
    pub position: Option<Position>,
    pub bet: Chips,
    pub cards: Cards,
    pub folded: bool,
    pub is_to_act: bool,
    /// "raised", or at the showdown "two pair".
    pub status: String,
    /// How long the last action on this street took.
    pub think_ms: Option<u32>,
    pub won: Chips,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cards {
    #[default]
    None,
    FaceDown,
    FaceUp(HoleCards),
}

#[derive(Clone, Debug, PartialEq)]
pub struct HandResult {
    /// A sentence for each pot, the main one first.
    pub pots: Vec<String>,
    /// The five cards that won the main pot; empty without a showdown.
    pub winning_cards: CardSet,
    /// The person's.
    pub net: i64,
}

impl Scene {
    pub(crate) fn new(
        chairs: &[Chair],
        blinds: (Chips, Chips),
        hand_number: u32,
        hand: &Hand,
        settled: bool,
        unit: Denomination,
    ) -> Self {
        let (table, chips) = (hand.table(), |chips| unit.text(chips));
        let outcome = hand.outcome().ok().filter(|_| settled);
        let chair = |(index, chair): (usize, &Chair)| {
            let seated = table.setup().seat_in(index).map(|seat| {
                ChairScene::seated(hand, seat, hand.context().hero == Some(seat), outcome.as_ref())
            });
            let out = || ChairScene { status: "out".into(), folded: true, ..ChairScene::default() };
            ChairScene {
                name: chair.name.clone(),
                place: chair.place,
                ..seated.unwrap_or_else(out)
            }
        };
        let result = outcome.as_ref().map(|outcome| HandResult::new(hand, outcome, &chips));
        let mut log = narrate(hand, &chips);
        log.extend(result.iter().flat_map(|result| result.pots.clone()));
        Self {
            hand_id: hand.context().id.clone(),
            hand_number,
            blinds,
            chairs: chairs.iter().enumerate().map(chair).collect(),
            board: table.board(),
            pot: table.pot(),
            log,
            result,
        }
    }

    pub fn has_human_folded(&self) -> bool {
        self.chairs.first().is_some_and(|chair| chair.folded)
    }
}

impl ChairScene {
    /// Cards that were not shown are face up only if `is_seen`. The name and the place are left empty.
    pub fn seated(hand: &Hand, seat: Seat, is_seen: bool, outcome: Option<&Outcome>) -> Self {
        let (table, player) = (hand.table(), hand.table().player(seat));
        let own_cards = hand.view(seat).filter(|_| is_seen).map(|view| view.cards);
        let visible = own_cards.or(player.shown);
        let last = table
            .steps()
            .iter()
            .zip(hand.record().plays())
            .filter(|(step, _)| step.seat() == seat && step.street == table.street())
            .last();
        let holding = visible.and_then(|cards| Holding::of(cards, table.board()));
        let status = match (holding, last) {
            _ if player.folded => "folded".into(),
            (Some(holding), _) if player.shown.is_some() && table.street() == Street::River => {
                holding.value.category().name().into()
            }
            _ if player.is_all_in() => "all-in".into(),
            (Some(holding), _) => holding.in_words(),
            (_, Some((step, _))) => words::done_briefly(step).into(),
            _ => String::new(),
        };
        let shares =
            outcome.iter().flat_map(|outcome| &outcome.awards).flat_map(|award| &award.shares);
        Self {
            stack: outcome.map_or(player.stack, |outcome| outcome.finishing_stacks[seat.index()]),
            position: Some(table.position(seat)),
            bet: if outcome.is_some() { 0 } else { player.bet },
            cards: visible
                .map_or(if player.folded { Cards::None } else { Cards::FaceDown }, Cards::FaceUp),
            folded: player.folded,
            is_to_act: table.turn() == Turn::Player(seat),
            status,
            think_ms: last
                .filter(|_| visible.is_none() && !player.folded)
                .and_then(|(_, play)| play.think_ms),
            won: shares.filter(|(winner, _)| *winner == seat).map(|(_, share)| share).sum(),
            ..Self::default()
        }
    }
}

impl HandResult {
    /// `amount` words a number of chips.
    pub fn new(hand: &Hand, outcome: &Outcome, amount: &dyn Fn(Chips) -> String) -> Self {
        let table = hand.table();
        let main_winners = outcome.awards.iter().take(1).flat_map(|award| &award.shares);
        let fives = main_winners
            .filter_map(|&(seat, _)| table.player(seat).shown)
            .flat_map(|cards| best_five(cards.set() | table.board().set(), table.board().set()));
        let pots = outcome.awards.iter().filter(|award| award.board == table.board()).count();
        Self {
            pots: outcome
                .awards
                .iter()
                .map(|award| describe_award(hand, award, pots, amount))
                .collect(),
            winning_cards: fives.collect(),
            net: hand.context().hero.map_or(0, |seat| outcome.nets[seat.index()]),
        }
    }
}

fn describe_award(
    hand: &Hand,
    award: &Award,
    pots: usize,
    amount: &dyn Fn(Chips) -> String,
) -> String {
    let table = hand.table();
    let names: Vec<&str> = award.shares.iter().map(|&(seat, _)| table.name(seat)).collect();
    let verb = match award.shares[..] {
        [(seat, _)] if table.name(seat) == "You" => "win",
        [_] => "wins",
        _ => "split",
    };
    let amount = amount(award.amount());
    let pot = match (pots, award.pot) {
        (1, _) => amount,
        (_, 0) => format!("the main pot of {amount}"),
        (2, _) => format!("the side pot of {amount}"),
        (_, number) => format!("side pot {number} of {amount}"),
    };
    let shown = table.live_seats().filter_map(|seat| table.player(seat).shown);
    let values = shown.map(|cards| evaluate(cards.set() | award.board.set()));
    let with = award.value.map_or(String::new(), |best| {
        let on_kicker =
            values.clone().any(|value| value < best && value.in_words() == best.in_words());
        format!(" with {}{}", best.in_words(), if on_kicker { " and a better kicker" } else { "" })
    });
    let run = match hand.record().second_board {
        None => "",
        Some(_) if award.board == table.board() => " on the first board",
        Some(second) if second == award.board => " on the second board",
        Some(_) => " on the third board",
    };
    format!("{} {verb} {pot}{run}{with}.", words::listed(&names))
}

/// A sentence for each event. `amount` words a number of chips.
pub fn narrate(hand: &Hand, amount: &dyn Fn(Chips) -> String) -> Vec<String> {
    let done = |step| words::done_with(step, amount);
    let table = hand.table();
    let mut steps = table.steps().iter();
    let mut street = Street::Preflop;
    let sentence = |event: &Event| match event {
        Event::Play(play) if play.timed_out => {
            Some(format!("{} ran out of time and {}.", table.name(play.seat), done(steps.next()?)))
        }
        Event::Play(play) => Some(format!("{} {}.", table.name(play.seat), done(steps.next()?))),
        Event::Deal(cards) => {
            street = street.next()?;
            Some(format!(
                "{}: {}.",
                capitalized(street.name()),
                cards.iter().map(|card| card.face()).collect::<Vec<_>>().join(" ")
            ))
        }
        Event::Show { seat, cards } if street == Street::River => Some(format!(
            "{} showed {}: {}.",
            table.name(*seat),
            cards.faces(),
            evaluate(cards.set() | table.board().set()).in_words()
        )),
        Event::Show { seat, cards } => {
            Some(format!("{} showed {}.", table.name(*seat), cards.faces()))
        }
        Event::Muck { seat } => Some(format!("{} did not show.", table.name(*seat))),
    };
    hand.record().events.iter().filter_map(sentence).collect()
}
