//! One side's cards, as far as the session knows them.

use protocol::Refusal;

use crate::cards::{take, without};
use crate::decks::{DECK_SIZE, OPENING_HAND, check_whole};
use crate::prose::{counted, listed};
use crate::view::{LARGEST_HAND, check_hand};
use crate::{Card, Code, Cost, Rng, Shown};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Seat {
    pub shown: Shown,
    /// `None` when it is not known, as a live enemy's never is.
    pub hand: Option<Vec<Card>>,
    pub draws: Draws,
    pub may_mulligan: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Draws {
    #[default]
    Unknown,
    Reported {
        list: Vec<Card>,
        due: u8,
    },
    /// The next draw first.
    Dealt(Vec<Card>),
}

impl Seat {
    pub fn reported(list: &[Card]) -> Result<Self, Refusal> {
        check_whole(list)?;
        let draws = Draws::Reported { list: list.to_vec(), due: 0 };
        Ok(Self { draws, may_mulligan: true, ..Self::default() })
    }

    pub fn dealt(list: &[Card], mut rng: Rng) -> Result<Self, Refusal> {
        check_whole(list)?;
        let mut hand = rng.shuffled(list.to_vec());
        let draws = Draws::Dealt(hand.split_off(OPENING_HAND));
        Ok(Self { hand: Some(hand), draws, may_mulligan: true, ..Self::default() })
    }

    pub fn held(&self) -> &[Card] {
        self.hand.as_deref().unwrap_or_default()
    }

    pub fn undrawn(&self) -> Vec<Card> {
        match &self.draws {
            Draws::Unknown => Vec::new(),
            Draws::Reported { list, .. } => {
                without(&without(list, &self.shown.played), self.held())
            }
            Draws::Dealt(deck) => deck.clone(),
        }
    }

    pub fn draws_due(&self) -> u8 {
        if let Draws::Reported { due, .. } = self.draws { due } else { 0 }
    }

    pub fn awaits_its_hand(&self) -> bool {
        self.hand.is_none() && self.draws != Draws::Unknown
    }

    pub fn receive(&mut self, card: Card) {
        if let Some(hand) = self.hand.as_mut().filter(|hand| hand.len() < LARGEST_HAND) {
            hand.push(card);
        }
        if card.is_token() && self.shown.tokens.len() < LARGEST_HAND {
            self.shown.tokens.push(card);
        }
    }

    pub fn draw(&mut self) {
        let undrawn = self.undrawn();
        match (&mut self.draws, undrawn.first()) {
            (Draws::Reported { due, .. }, _) if usize::from(*due) < undrawn.len() => *due += 1,
            (Draws::Dealt(deck), Some(&card)) => {
                deck.remove(0);
                self.receive(card);
            }
            _ => {}
        }
    }

    /// Notes a card as played, whether or not it was known to be in hand.
    pub fn spend(&mut self, card: Card) {
        if let Some(hand) = &mut self.hand {
            take(hand, card);
        }
        if card.is_token() {
            take(&mut self.shown.tokens, card);
        } else if self.shown.played.len() < DECK_SIZE {
            self.shown.played.push(card);
        }
    }

    /// The reverse of [`Seat::spend`].
    pub fn take_back(&mut self, card: Card) {
        take(&mut self.shown.played, card);
        if card.cost() != Cost::Spawned {
            self.receive(card);
        }
    }

    pub fn report_draw(&mut self, card: Card) -> Result<Vec<String>, Refusal> {
        Code::NoDrawDue.unless(self.draws_due() > 0, "No draw is waiting to be reported.")?;
        crate::decks::check_partial(&[card])?;
        let warnings = strangers(&[card], &self.undrawn()).into_iter().collect();
        self.receive(card);
        if let Draws::Reported { due, .. } = &mut self.draws {
            *due -= 1;
        }
        Ok(warnings)
    }

    /// The player can see their hand and the engine cannot, so a surprise is a warning, not a refusal.
    pub fn report_hand(&mut self, cards: &[Card]) -> Result<Vec<String>, Refusal> {
        check_hand(cards)?;
        let (tokens, own): (Vec<Card>, Vec<Card>) = cards.iter().partition(|card| card.is_token());
        let available = [self.held(), &self.undrawn()].concat();
        let mut warnings = Vec::new();
        if let Draws::Reported { due, .. } = &mut self.draws {
            let expected = self.hand.as_ref().map_or(OPENING_HAND, Vec::len) + usize::from(*due);
            *due = 0;
            if cards.len() != expected {
                let expected = counted(expected, "card");
                warnings
                    .push(format!("The engine expected {expected} in hand, not {}.", cards.len()));
            }
            warnings.extend(strangers(&own, &available));
            let missing = without(&self.shown.tokens, &tokens);
            if !missing.is_empty() {
                warnings.push(format!("An ability added {}, now missing.", listed(missing, "and")));
            }
        } else {
            let returned = without(&[&self.undrawn(), self.held()].concat(), &own).into_iter();
            self.draws =
                Draws::Dealt(returned.filter(|card| !card.is_token()).take(DECK_SIZE).collect());
        }
        (self.hand, self.shown.tokens) = (Some(cards.to_vec()), tokens);
        Ok(warnings)
    }

    pub fn mulligan(&mut self, returned: &[Card], drawn: &[Card]) -> Result<Vec<String>, Refusal> {
        Code::MulliganOver
            .unless(self.may_mulligan, "There is one mulligan, before the first turn.")?;
        let mut hand = self.held().to_vec();
        if let Some(card) = returned.iter().find(|&&card| !take(&mut hand, card)) {
            return Err(Code::CardNotInHand.because(format!("There is no {card} left to return.")));
        }
        crate::decks::check_partial(returned)?;
        crate::decks::check_partial(drawn)?;
        let warnings = strangers(drawn, &self.undrawn()).into_iter().collect();
        if let Draws::Dealt(deck) = &mut self.draws {
            Code::MulliganMismatch
                .unless(drawn.is_empty(), "Here the engine deals the new cards.")?;
            deck.extend(returned);
            hand.extend(deck.drain(..returned.len()));
        } else if drawn.len() == returned.len() {
            hand.extend(drawn);
        } else {
            let (returned, drawn) = (counted(returned.len(), "card"), drawn.len());
            let message = format!("You returned {returned}, so report as many drawn, not {drawn}.");
            return Err(Code::MulliganMismatch.because(message));
        }
        (self.hand, self.may_mulligan) = (Some(hand), false);
        Ok(warnings)
    }
}

fn strangers(cards: &[Card], available: &[Card]) -> Option<String> {
    let strangers = without(cards, available);
    (!strangers.is_empty())
        .then(|| format!("Your deck list has no {} left to draw.", listed(strangers, "or")))
}
