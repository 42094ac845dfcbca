//! Reads cards as people type them: `AhKd`, `ah kd`, `A♥ K♦`, `10h`, `[Qh, 7h, 2c]`.

use std::str::FromStr;

use super::{Card, CardSet, Rank, Suit};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CardError {
    #[error(
        "\"{0}\" is not a card: write a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), as in Ah"
    )]
    NotACard(String),
    #[error("{0} appears twice")]
    Duplicate(Card),
    #[error("expected {expected}, but found {found}")]
    WrongCount { expected: &'static str, found: usize },
}

/// Distinct cards, in the order written.
pub fn parse_cards(text: &str) -> Result<Vec<Card>, CardError> {
    // U+FE0E and U+FE0F follow a suit symbol that was typed on a phone.
    let is_filler = |c: char| c.is_whitespace() || ",;[]-\u{FE0E}\u{FE0F}".contains(c);
    let mut letters = text.chars().filter(|&c| !is_filler(c)).peekable();
    let mut cards = Vec::new();
    let mut seen = CardSet::EMPTY;
    while let Some(first) = letters.next() {
        let is_ten = first == '1' && letters.next_if_eq(&'0').is_some();
        let rank = if is_ten { Some(Rank::TEN) } else { Rank::from_letter(first) };
        let second = letters.next();
        let (Some(rank), Some(suit)) = (rank, second.and_then(Suit::from_letter)) else {
            let written = [Some(first), is_ten.then_some('0'), second];
            return Err(CardError::NotACard(written.into_iter().flatten().collect()));
        };
        let card = Card::new(rank, suit);
        if seen.contains(card) {
            return Err(CardError::Duplicate(card));
        }
        seen = seen.with(card);
        cards.push(card);
    }
    Ok(cards)
}

impl FromStr for Card {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        match parse_cards(text)?[..] {
            [card] => Ok(card),
            ref cards => Err(CardError::WrongCount { expected: "one card", found: cards.len() }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_read_the_same_however_they_are_typed() {
        let plain = parse_cards("AhTd").unwrap();
        for typed in ["ah td", "AH,TD", "A♥ 10♦", "[Ah 10d]", " A♥\u{FE0F}\tT♦\u{FE0F} "] {
            assert_eq!(parse_cards(typed).unwrap(), plain, "{typed}");
        }
    }

    #[test]
    fn a_bad_card_is_named() {
        assert_eq!(parse_cards("AhKx"), Err(CardError::NotACard("Kx".into())));
        assert_eq!(parse_cards("Ah1"), Err(CardError::NotACard("1".into())));
        assert_eq!(parse_cards("10é"), Err(CardError::NotACard("10é".into())));
        assert_eq!(parse_cards("AhAh").unwrap_err().to_string(), "Ah appears twice");
    }

    #[test]
    fn every_card_reads_back_from_its_text_and_its_set() {
        for card in Card::all() {
            assert_eq!(card.to_string().parse(), Ok(card));
            assert_eq!(CardSet::of(card).iter().collect::<Vec<_>>(), [card]);
        }
    }
}
