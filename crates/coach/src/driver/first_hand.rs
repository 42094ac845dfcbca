//! A beginner's teaching hand. Its cards are fixed and its opponents only call, so it always reaches a showdown.
//! It is neither counted nor stored.

use holdem::cards::{Dealt, parse_cards};
use holdem::{Board, Deal, HoleCards, Rng, RuleError};
use opponents::Bot;
use opponents::baseline::Baseline;

use super::{DealInputs, Game, HandInPlay, Plan, Player, Purpose, SavedSession, Session};
use crate::settings::Info;

/// Stored with the session, in the place of a skill's id.
const ID: &str = "first_hand";
/// From the small blind to the button. The button's kicker beats the small blind's.
const HOLE_CARDS: &str = "KdJc Qd9d 8c3h Jh5s 6d2h AsKs";
const BOARD: &str = "Kh9c4d2s7c";

impl Session {
    /// `current` is taken up again afterwards.
    pub fn first_hand(current: Option<&Self>, inputs: DealInputs) -> Result<Self, RuleError> {
        let plan = Plan { top_up: true, info: Info::None, ..Plan::default() };
        let mut game =
            Game::new(plan, &mut Rng::from_entropy(inputs.chance)).with_button_coming_to_person();
        for (place, chair) in game.chairs.iter_mut().enumerate().skip(1) {
            let baseline = if place <= 2 { Baseline::AlwaysCall } else { Baseline::AlwaysFold };
            chair.player = Player::Bot(Bot::Baseline(baseline));
        }
        let shuffled = game.deal(inputs)?;
        let cards = parse_cards(HOLE_CARDS)?;
        let hole_cards = cards
            .chunks(2)
            .map(|two| HoleCards::new(two[0], two[1]))
            .collect::<Result<Vec<_>, _>>()?;
        let mut record = shuffled.hand().record().clone();
        record.hole_cards = hole_cards.iter().copied().map(Dealt::Both).collect();
        let deal = Deal { hole_cards, board: Board::new(&parse_cards(BOARD)?)? };
        let in_play = HandInPlay::new(&record, deal, shuffled.participants().clone())?;
        let saved = SavedSession::new(game, in_play, Purpose::Practice(ID.into()));
        Self::resume(SavedSession { parked: current.map(Self::to_park), ..saved })
    }

    pub fn is_first_hand(&self) -> bool {
        matches!(self.purpose(), Purpose::Practice(id) if id == ID)
    }
}
