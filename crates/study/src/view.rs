//! What a session shows of its table. Pages draw this, and the bridge's `get_state` prints it.

use coach::scene::{Cards, ChairScene, HandResult, narrate};
use holdem::rules::{MAX_CHIPS, Outcome};
use holdem::{Card, CardSet, Chips, Choices, Hand, HoleCards, Seat, Street, Table, Turn};
use opponents::sizing;
use serde::Serialize;

use crate::seating::chair_of;
use crate::{Amount, Move, Unit};

/// Whose unshown cards are face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// Only the coached seat's.
    Own,
    Everything,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Waiting {
    You,
    Opponent,
    Flop,
    Turn,
    River,
    /// The betting is over, and cards must be shown or mucked.
    Showdown,
    NextHand,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TableView {
    pub street: Street,
    pub board: Vec<Card>,
    /// Empty unless the hand was run more than once and is over.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub later_boards: Vec<Vec<Card>>,
    /// Includes the bets in front of the players.
    pub pot: Amount,
    pub big_blind: Amount,
    pub button: usize,
    pub you: Option<usize>,
    pub your_cards: Option<HoleCards>,
    pub waiting_for: Waiting,
    pub to_act: Option<usize>,
    /// For the seat to act.
    pub legal: Option<Legal>,
    /// Those dealt in, by seat number.
    pub seats: Vec<SeatState>,
    /// A sentence for each event.
    pub log: Vec<String>,
    /// A sentence for each pot, once the hand is settled.
    pub result: Vec<String>,
    #[serde(skip)]
    pub winning_cards: CardSet,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeatState {
    pub seat: usize,
    pub name: String,
    pub position: &'static str,
    /// Absent if the history did not record it.
    pub stack: Option<Amount>,
    pub bet: Amount,
    pub folded: bool,
    pub all_in: bool,
    pub mucked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<HoleCards>,
    /// "raised", or "two pair".
    pub status: String,
    /// Once the hand is settled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub net: Option<Amount>,
    #[serde(skip)]
    pub has_won: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Legal {
    pub to_call: Amount,
    /// The least and the most that a bet or raise may be to. Absent if there can be none.
    pub min_to: Option<Amount>,
    pub max_to: Option<Amount>,
    #[serde(skip)]
    pub check_or_call: Labelled,
    /// The usual sizes, ending with all-in.
    #[serde(skip)]
    pub sizes: Vec<Labelled>,
    #[serde(skip)]
    pub opens_betting: bool,
}

/// A move for a button.
#[derive(Clone, Debug, PartialEq)]
pub struct Labelled {
    pub label: String,
    pub play: Move,
}

impl TableView {
    pub fn of(hand: &Hand, sight: Sight) -> Self {
        Self::showing(hand, sight, hand.outcome().ok())
    }

    /// Without an `outcome`, the pot stays in the middle.
    pub(crate) fn showing(hand: &Hand, sight: Sight, outcome: Option<Outcome>) -> Self {
        let (table, unit, hero) = (hand.table(), Unit::of(hand.record()), hand.context().hero);
        let amount = |chips| unit.text(chips);
        let state = |seat| {
            SeatState::of(
                hand,
                seat,
                sight == Sight::Everything || hero == Some(seat),
                outcome.as_ref(),
            )
        };
        let mut seats: Vec<SeatState> = table.seats().map(state).collect();
        seats.sort_by_key(|seat| seat.seat);
        let settled = outcome.as_ref().map(|outcome| HandResult::new(hand, outcome, &amount));
        let rake = (hand.record().rake > 0)
            .then(|| format!("The rake was {}.", amount(hand.record().rake)));
        let later_boards: Vec<Vec<Card>> = hand
            .record()
            .later_boards()
            .filter(|_| outcome.is_some())
            .map(|board| board.cards().to_vec())
            .collect();
        Self {
            street: table.street(),
            board: table.board().cards().to_vec(),
            pot: unit.amount(table.pot()),
            big_blind: unit.amount(table.big_blind()),
            button: chair_of(table, Seat::new(table.seat_count() - 1)),
            you: hero.map(|seat| chair_of(table, seat)),
            your_cards: hero.and_then(|seat| hand.view(seat)).map(|view| view.cards),
            waiting_for: match table.turn() {
                Turn::Player(seat) if hero == Some(seat) => Waiting::You,
                Turn::Player(_) => Waiting::Opponent,
                Turn::Deal(Street::Preflop | Street::Flop) => Waiting::Flop,
                Turn::Deal(Street::Turn) => Waiting::Turn,
                Turn::Deal(Street::River) => Waiting::River,
                Turn::Over if outcome.is_some() => Waiting::NextHand,
                Turn::Over => Waiting::Showdown,
            },
            to_act: table.choices().map(|choices| chair_of(table, choices.seat)),
            legal: table.choices().map(|choices| Legal::of(table, choices, unit)),
            seats,
            log: narrate(hand, &amount),
            winning_cards: settled
                .as_ref()
                .filter(|_| later_boards.is_empty())
                .map_or(CardSet::EMPTY, |settled| settled.winning_cards),
            later_boards,
            result: settled
                .map(|settled| settled.pots.into_iter().chain(rake).collect())
                .unwrap_or_default(),
        }
    }

    pub fn seat(&self, number: usize) -> Option<&SeatState> {
        self.seats.iter().find(|seat| seat.seat == number)
    }

    /// Every card that is face up.
    pub fn cards_in_view(&self) -> CardSet {
        let held = self.seats.iter().filter_map(|seat| seat.cards).flat_map(HoleCards::cards);
        held.chain(self.board.iter().copied()).collect()
    }
}

impl SeatState {
    fn of(hand: &Hand, seat: Seat, is_seen: bool, outcome: Option<&Outcome>) -> Self {
        let (table, unit) = (hand.table(), Unit::of(hand.record()));
        let scene = ChairScene::seated(hand, seat, is_seen, outcome);
        let mucked = table.mucked().contains(&seat);
        Self {
            seat: chair_of(table, seat),
            name: table.name(seat).into(),
            position: table.position_label(seat),
            // A history that gives no stack is replayed with the largest there is.
            stack: (table.setup().seats[seat.index()].stack < MAX_CHIPS)
                .then(|| unit.amount(scene.stack)),
            bet: unit.amount(scene.bet),
            folded: scene.folded,
            all_in: table.player(seat).is_all_in(),
            mucked,
            cards: if let Cards::FaceUp(cards) = scene.cards { Some(cards) } else { None },
            status: if mucked { "mucked".into() } else { scene.status },
            net: outcome.map(|outcome| unit.net(outcome.nets[seat.index()])),
            has_won: scene.won > 0,
        }
    }
}

impl Legal {
    fn of(table: &Table, choices: Choices, unit: Unit) -> Self {
        let of_pot = |fraction| sizing::pot_fraction_total(table, choices, fraction);
        let times = |factor: f32| factor * table.level() as f32;
        let totals = if choices.opens_betting {
            [
                ("⅓ pot", of_pot(1.0 / 3.0)),
                ("½ pot", of_pot(0.5)),
                ("¾ pot", of_pot(0.75)),
                ("Pot", of_pot(1.0)),
            ]
        } else {
            [("2×", times(2.0)), ("2.5×", times(2.5)), ("3×", times(3.0)), ("4×", times(4.0))]
        };
        let raises = totals
            .into_iter()
            .map(|(name, total)| (name, sizing::rounded_raise(table, choices, total)));
        let labelled = |label: String, action| Labelled {
            label,
            play: Move::of(action, table, choices, unit),
        };
        let sizes = raises
            .chain([("All-in", choices.raise_near(Chips::MAX))])
            .filter(|_| choices.raise.is_some());
        Self {
            to_call: unit.amount(choices.to_call),
            min_to: choices.raise.map(|limits| unit.amount(limits.min)),
            max_to: choices.raise.map(|limits| unit.amount(limits.max)),
            check_or_call: labelled(
                unit.label(choices.check_or_call(), choices),
                choices.check_or_call(),
            ),
            sizes: sizes.map(|(name, action)| labelled(name.into(), action)).collect(),
            opens_betting: choices.opens_betting,
        }
    }
}
