//! The state that a match's entries add up to.

use protocol::Refusal;
use serde::Serialize;

use super::record::{Entry, FORMAT_VERSION, Origin, Snapshot};
use super::resync::Correction;
use super::seat::{Draws, Seat};
use crate::decks::check_partial;
use crate::view::check_hand;
use crate::{
    Board, Card, Code, Event, Move, OpenCards, Outcome, Rng, Side, Spot, Tile, Turn, View,
};

pub(crate) const MISSING_DRAW: &str =
    "I'm missing information about your draw. What card did you draw this turn?";

/// What one side should do or report next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    OpeningHand,
    Mulligan,
    Draw,
    YourMove,
    OpponentMove,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    turn: Turn,
    seats: [Seat; 2],
    last: Option<Outcome>,
}

impl Game {
    pub fn new(origin: &Origin) -> Result<Self, Refusal> {
        let (rules, first, seats) = match origin {
            Origin::Snapshot(snapshot) => return Self::restored(snapshot),
            Origin::Reported { rules, first, deck } => {
                (rules, *first, [Seat::reported(deck)?, Seat::default()])
            }
            Origin::Dealt { rules, first, seed, decks } => {
                let seat = |side: usize| match &decks[side][..] {
                    [] => Ok(Seat::default()),
                    deck => Seat::dealt(deck, Rng::new(*seed, side as u64)),
                };
                (rules, *first, [seat(0)?, seat(1)?])
            }
        };
        let turn = Turn { first, ..Turn::default() };
        Ok(Self { board: Board::opening(*rules), turn, seats, last: None })
    }

    fn restored(snapshot: &Snapshot) -> Result<Self, Refusal> {
        let Snapshot { version, board, turn, shown, hands, decks, unreported_draws } = snapshot;
        super::check_version(*version)?;
        let plausible = turn.passes <= 2 && turn.taken <= 1_000;
        Code::InvalidEpisode.unless(plausible, "The snapshot counts too many turns or passes.")?;
        let seat = |side: usize| {
            let (shown, hand) = (shown[side].clone(), hands[side].clone());
            check_hand(hand.as_deref().unwrap_or_default())?;
            check_hand(&shown.tokens)?;
            check_partial(&shown.played)?;
            check_partial(&decks[side])?;
            let draws = match (unreported_draws.filter(|_| side == Side::You as usize), &hand) {
                (Some(due), _) => {
                    let list =
                        [&shown.played[..], hand.as_deref().unwrap_or_default(), &decks[side]]
                            .concat();
                    let list = list.into_iter().filter(|card| !card.is_token()).collect();
                    Draws::Reported { list, due: due.min(decks[side].len() as u8) }
                }
                (None, Some(_)) => Draws::Dealt(decks[side].clone()),
                (None, None) => Draws::Unknown,
            };
            Ok::<_, Refusal>(Seat { shown, hand, draws, may_mulligan: false })
        };
        Ok(Self { board: *board, turn: *turn, seats: [seat(0)?, seat(1)?], last: None })
    }

    /// Holds every card that the game knows, hidden or not.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            version: FORMAT_VERSION,
            board: self.board,
            turn: self.turn,
            shown: self.seats.clone().map(|seat| seat.shown),
            hands: self.seats.clone().map(|seat| seat.hand),
            decks: self.seats.each_ref().map(Seat::undrawn),
            unreported_draws: matches!(self.seats[0].draws, Draws::Reported { .. })
                .then(|| self.seats[0].draws_due()),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn turn(&self) -> Turn {
        self.turn
    }

    pub fn last_move(&self) -> Option<&Outcome> {
        self.last.as_ref()
    }

    pub fn knows_hand(&self, side: Side) -> bool {
        self.seats[side as usize].hand.is_some()
    }

    pub fn may_mulligan(&self, side: Side) -> bool {
        self.knows_hand(side) && self.seats[side as usize].may_mulligan
    }

    pub fn phase(&self, side: Side) -> Phase {
        let seat = &self.seats[side as usize];
        match () {
            () if self.turn.is_over() => Phase::Over,
            () if seat.awaits_its_hand() => Phase::OpeningHand,
            () if seat.may_mulligan => Phase::Mulligan,
            () if self.turn.side() != side => Phase::OpponentMove,
            () if seat.draws_due() > 0 => Phase::Draw,
            () => Phase::YourMove,
        }
    }

    pub fn view(&self, side: Side, profile: &[Card]) -> View {
        let seat = &self.seats[side as usize];
        let mut deck = seat.undrawn();
        deck.sort();
        View {
            side,
            board: self.board,
            turn: self.turn,
            hand: seat.held().to_vec(),
            deck,
            unreported_draws: seat.draws_due(),
            opponent: self.seats[side.other() as usize].shown.clone(),
            profile: profile.to_vec(),
        }
    }

    /// What the side's view leaves out, if the game knows it.
    pub(super) fn open_cards(&self, side: Side) -> Option<OpenCards> {
        let (own, theirs) = (&self.seats[side as usize], &self.seats[side.other() as usize]);
        let opponent_hand = theirs.hand.clone()?;
        Some(OpenCards { deck: own.undrawn(), opponent_hand, opponent_deck: theirs.undrawn() })
    }

    /// The game after the entry, and any warnings about it.
    pub fn after(&self, entry: &Entry) -> Result<(Self, Vec<String>), Refusal> {
        let mut next = self.clone();
        let warnings = match entry {
            Entry::Hand { cards } => next.seats[0].report_hand(cards)?,
            Entry::Draw { card } => {
                self.check_hand_known(Side::You)?;
                next.seats[0].report_draw(*card)?
            }
            Entry::Mulligan { side, returned, drawn } => {
                self.check_hand_known(*side)?;
                next.seats[*side as usize].mulligan(returned, drawn)?
            }
            Entry::Move { side, played } => next.play(*side, *played)?,
            Entry::Resync { tiles, to_move } => next.resync(tiles, *to_move)?,
        };
        Ok((next, warnings))
    }

    /// A stored draw stands even if none is due: an earlier release could reckon a card more in the deck.
    pub(super) fn after_stored(&self, entry: &Entry) -> Result<(Self, Vec<String>), Refusal> {
        let (Entry::Draw { .. }, Draws::Reported { due: 0, .. }) = (entry, &self.seats[0].draws)
        else {
            return self.after(entry);
        };
        let mut game = self.clone();
        if let Draws::Reported { due, .. } = &mut game.seats[0].draws {
            *due = 1;
        }
        game.after(entry)
    }

    pub(crate) fn check_hand_known(&self, side: Side) -> Result<(), Refusal> {
        Code::HandNotSynced
            .unless(self.knows_hand(side), "That hand is not known. Report it first.")
    }

    pub(crate) fn check_turn(&self, side: Side) -> Result<(), Refusal> {
        Code::GameOver
            .unless(!self.turn.is_over(), "Both sides have passed, so the game is over.")?;
        let (code, message) = match side {
            Side::You => {
                (Code::NotYourTurn, "It is the enemy's turn: its play or pass comes first.")
            }
            Side::Enemy => (Code::NotEnemyTurn, "It is your turn: your play or pass comes first."),
        };
        code.unless(self.turn.side() == side, message)
    }

    fn play(&mut self, side: Side, played: Move) -> Result<Vec<String>, Refusal> {
        self.check_turn(side)?;
        let mut warnings = Vec::new();
        if let Some(card) = played.card() {
            if self.seats[side as usize].awaits_its_hand() {
                self.check_hand_known(side)?;
            }
            let seat = &mut self.seats[side as usize];
            if seat.hand.as_ref().is_some_and(|hand| !hand.contains(&card)) {
                let hint = if seat.draws_due() > 0 { MISSING_DRAW } else { "" };
                let message = format!("{card} is not in the hand. {hint}");
                return Err(Code::CardNotInHand.because(message.trim_end()));
            }
            if card.is_token() && seat.hand.is_none() && !seat.shown.tokens.contains(&card) {
                warnings.push(format!("{card} is a token, and no reported play created it."));
            }
            seat.spend(card);
        }
        let outcome = self.board.outcome(side, played)?;
        for event in &outcome.events {
            if let Event::AddedToHand { side, card } = *event {
                self.seats[side as usize].receive(card);
            }
        }
        (self.board, self.last) = (outcome.after, Some(outcome));
        self.begin(self.turn.after(played));
        Ok(warnings)
    }

    fn begin(&mut self, turn: Turn) {
        self.turn = turn;
        self.seats.iter_mut().for_each(|seat| seat.may_mulligan = false);
        if turn.opens_with_a_draw(&self.board) {
            self.seats[turn.side() as usize].draw();
        }
    }

    fn resync(
        &mut self,
        tiles: &[Spot; Tile::COUNT],
        to_move: Option<Side>,
    ) -> Result<Vec<String>, Refusal> {
        let (before, after) = (self.board, self.board.corrected(tiles)?);
        let corrections = Side::BOTH.map(|side| Correction::of(side, &before, &after));
        let mut warnings = Vec::new();
        for (correction, seat) in corrections.iter().zip(&mut self.seats) {
            correction.never_played.iter().for_each(|&card| seat.take_back(card));
            correction.unreported.iter().for_each(|&card| seat.spend(card));
            warnings.extend(correction.in_words().filter(|_| seat.hand.is_some()));
        }
        self.board = after;
        // A side that turns out to have played did not pass. The last to pass is the one not to move.
        let passers =
            [self.turn.side().other(), self.turn.side()].into_iter().take(self.turn.passes.into());
        let passes =
            passers.take_while(|&side| !corrections[side as usize].adds_a_play()).count() as u8;
        if self.turn.is_over() && passes < 2 && to_move.is_none() {
            self.begin(Turn { passes, ..self.turn });
        } else if !self.turn.is_over() {
            self.turn.passes = passes;
        }
        if let Some(side) = to_move {
            if side != self.turn.side() {
                self.begin(Turn { taken: self.turn.taken + 1, passes: 0, ..self.turn });
            } else if self.turn.is_over() {
                self.begin(Turn { passes: 0, ..self.turn });
            }
        }
        Ok(warnings)
    }
}
