//! Another try at one decision of an earlier hand.

use holdem::cards::Dealt;
use holdem::{
    Board, Card, CardSet, Deal, Event, Hand, HandRecord, HoleCards, Rng, RuleError, Seat, Suit,
};
use opponents::{Beliefs, Bot};

use super::{DealInputs, Game, HandInPlay, Participants, Player, Purpose, SavedSession, Session};

impl Session {
    /// Goes back to just before one of the person's decisions in `record`, and plays on from there
    /// against the base strategy. With `new_suits` the spot is the same but the cards look different.
    pub fn retry(
        record: &HandRecord,
        decision: u8,
        new_suits: bool,
        current: Option<&Self>,
        inputs: DealInputs,
    ) -> Result<Self, RuleError> {
        let hero = record.context.hero.ok_or(RuleError::NoSuchSeat(Seat::new(0)))?;
        let plays =
            (0..record.events.len()).filter(|&at| matches!(record.events[at], Event::Play(_)));
        let mut own = plays
            .skip(record.context.practice_from as usize)
            .filter(|&at| record.graded_play(at).is_some_and(|play| play.seat == hero));
        let at = own.nth(decision.into()).ok_or(RuleError::NoSuchSeat(hero))?;

        let mut rng = Rng::from_entropy(inputs.shuffle);
        let turn = if new_suits { 1 + rng.below(3) } else { 0 };
        let recolour =
            |card: Card| Card::new(card.rank(), Suit::ALL[(card.suit() as usize + turn) % 4]);
        let mut again = record.cut_short(at);
        let mut board = Vec::new();
        for event in &mut again.events {
            if let Event::Deal(cards) = event {
                cards.iter_mut().for_each(|card| *card = recolour(*card));
                board.extend_from_slice(cards);
            }
        }
        let recoloured = |(seat, dealt): (usize, &Dealt)| {
            let [first, second] = dealt
                .both()
                .ok_or(RuleError::UnknownAtShowdown(Seat::new(seat)))?
                .cards()
                .map(recolour);
            Ok(HoleCards::new(first, second)?)
        };
        let mut hole_cards = record
            .hole_cards
            .iter()
            .enumerate()
            .map(recoloured)
            .collect::<Result<Vec<_>, RuleError>>()?;
        again.hole_cards = hole_cards.iter().copied().map(Dealt::Both).collect();
        // The person goes back to a hand that is still in play, and must not have seen its cards.
        if Hand::replay(record)?.outcome().is_err() {
            redraw_opponents(&again, hero, &mut hole_cards, &mut rng)?;
            again.hole_cards = hole_cards.iter().copied().map(Dealt::Both).collect();
        }
        let used = hole_cards
            .iter()
            .fold(board.iter().copied().collect::<CardSet>(), |used, cards| used | cards.set());
        let mut rest: Vec<Card> = (CardSet::DECK - used).iter().collect();
        rng.shuffle(&mut rest);
        board.extend(rest.into_iter().take(5usize.saturating_sub(board.len())));

        again.context.practice_from = again.plays().count() as u32;
        again.context.played_at = Some(inputs.now);
        again.context.id = format!("retry-{:016x}", rng.next_u64());
        let player =
            |seat| if seat == hero.index() { Player::Human } else { Player::Bot(Bot::Base) };
        let participants = Participants {
            players: (0..hole_cards.len()).map(player).collect(),
            seed: Rng::from_entropy(inputs.chance).next_u64(),
            ..Participants::default()
        };
        let in_play =
            HandInPlay::new(&again, Deal { hole_cards, board: Board::new(&board)? }, participants)?;
        let purpose = Purpose::Retry { hand: record.context.id.clone(), decision };
        let saved = SavedSession::new(Game::around(&again.setup), in_play, purpose);
        Self::resume(SavedSession { parked: current.map(Self::to_park), ..saved })
    }
}

/// Gives each opponent cards that their actions so far suggest, owing nothing to those that they hold.
pub(super) fn redraw_opponents(
    record: &HandRecord,
    hero: Seat,
    hole_cards: &mut [HoleCards],
    rng: &mut Rng,
) -> Result<(), RuleError> {
    let (hand, mut beliefs) = (Hand::replay(record)?, Beliefs::new(&record.context.reads));
    let table = hand.table();
    let mut used = table.board().set() | hole_cards[hero.index()].set();
    for seat in table.seats().filter(|&seat| seat != hero) {
        let drawn = beliefs.range(table, seat).draw(CardSet::EMPTY, used, rng);
        hole_cards[seat.index()] = drawn.ok_or(RuleError::UnknownAtShowdown(seat))?;
        used |= hole_cards[seat.index()].set();
    }
    Ok(())
}
