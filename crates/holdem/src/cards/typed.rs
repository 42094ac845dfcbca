//! Reads cards as people say them at a table: `ace of hearts and king of diamonds`, `♥A`, `10 h`.
//!
//! Files go through the stricter [`parse_cards`](super::parse_cards). Here a card that is only half
//! named is reported with what it might be, so that the person can be asked.

use super::{Card, Rank, Suit};

/// Far more than seven cards take when spelt out.
const MAX_CHARS: usize = 400;
const FILLERS: [&str; 7] = ["of", "and", "the", "an", "with", "plus", "pocket"];
const SEPARATORS: &str = ",;:.[](){}-–—/|&+'\"‘’“”";
const NICKNAMES: [(&str, char); 4] = [("deuce", '2'), ("trey", '3'), ("knave", 'J'), ("10", 'T')];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypedCardError {
    #[error("\"{0}\" is not a card: write a rank and a suit, as in Ah, 10♦ or ace of hearts")]
    NotACard(String),
    #[error("which {} is it? Give its suit", rank.name())]
    NoSuit { rank: Rank, candidates: Vec<Card> },
    #[error("which of the {} is it? Give its rank", .0.name())]
    NoRank(Suit),
    #[error("the {} is there twice", .0.name())]
    Duplicate(Card),
    #[error("that is over {MAX_CHARS} characters, too long to be cards")]
    TooLong,
}

#[derive(Clone, Copy)]
enum Token {
    Rank(Rank),
    Suit(Suit),
    /// "red" or "black".
    Colour([Suit; 2]),
}

/// Distinct cards, in the order written.
pub fn read_typed_cards(text: &str) -> Result<Vec<Card>, TypedCardError> {
    let mut cards = Vec::new();
    for card in each_card(text)? {
        let card = card?;
        if cards.contains(&card) {
            return Err(TypedCardError::Duplicate(card));
        }
        cards.push(card);
    }
    Ok(cards)
}

/// `text` with `answer` for its first half-named card. Absent if it has none, or is not cards.
pub fn clarified(text: &str, answer: Card) -> Option<String> {
    let mut cards = each_card(text).ok()?;
    *cards.iter_mut().find(|card| card.is_err())? = Ok(answer);
    let written = |card: Result<Card, TypedCardError>| match card {
        Ok(card) => Some(card.to_string()),
        Err(TypedCardError::NoSuit { rank, .. }) => Some(rank.name().into()),
        Err(_) => None,
    };
    Some(cards.into_iter().map(written).collect::<Option<Vec<_>>>()?.join(" "))
}

/// The outer error is for text that is not cards at all.
fn each_card(text: &str) -> Result<Vec<Result<Card, TypedCardError>>, TypedCardError> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(TypedCardError::TooLong);
    }
    let mut tokens = Vec::new();
    let text: String = text.chars().filter(|&c| !is_invisible(c)).map(narrowed).collect();
    for word in text.split(|c: char| c.is_whitespace() || SEPARATORS.contains(c)) {
        tokens.extend(read_word(word).ok_or_else(|| TypedCardError::NotACard(word.into()))?);
    }
    // "♥A ♦K", as some countries write it.
    let suit_leads = matches!(tokens[..], [Token::Suit(_), .., Token::Rank(_)]);
    let mut cards = Vec::new();
    let mut rest = &tokens[..];
    while !rest.is_empty() {
        let (card, used) = first_card(rest, suit_leads);
        cards.push(card);
        rest = &rest[used..];
    }
    Ok(cards)
}

/// The card, and how many tokens it took.
fn first_card(tokens: &[Token], suit_leads: bool) -> (Result<Card, TypedCardError>, usize) {
    let no_suit = |rank, suits: &[Suit]| TypedCardError::NoSuit {
        rank,
        candidates: suits.iter().map(|&suit| Card::new(rank, suit)).collect(),
    };
    match *tokens {
        [Token::Suit(suit), Token::Rank(rank), ..] if suit_leads => (Ok(Card::new(rank, suit)), 2),
        [Token::Rank(rank), Token::Suit(suit), ..] if !suit_leads => (Ok(Card::new(rank, suit)), 2),
        [Token::Colour(suits), Token::Rank(rank), Token::Suit(suit), ..]
            if suits.contains(&suit) =>
        {
            (Ok(Card::new(rank, suit)), 3)
        }
        [Token::Colour(suits), Token::Rank(rank), ..] => (Err(no_suit(rank, &suits)), 2),
        [Token::Rank(rank), Token::Colour(suits)] => (Err(no_suit(rank, &suits)), 2),
        [Token::Rank(rank), ..] => (Err(no_suit(rank, &Suit::ALL)), 1),
        [Token::Suit(suit), ..] => (Err(TypedCardError::NoRank(suit)), 1),
        _ => (Err(TypedCardError::NotACard("a colour alone".into())), 1),
    }
}

/// Marks that phones and word processors add: emoji selectors, joiners, direction marks, a byte order mark.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}')
}

/// Full-width letters and digits become plain ones, and the emoji heart the suit.
fn narrowed(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        '❤' => '♥',
        _ => c,
    }
}

fn read_word(word: &str) -> Option<Vec<Token>> {
    let word = word.to_lowercase();
    if FILLERS.contains(&word.as_str()) {
        return Some(Vec::new());
    }
    // "AK suited", "AKs" and "AKo" name no suit, so their ranks stay half named.
    if ["suited", "offsuit", "off", "o"].contains(&word.as_str()) {
        return Some(Vec::new());
    }
    if let Some(rank) = Rank::all().find(|rank| rank.plural() == word) {
        return Some(vec![Token::Rank(rank); 2]);
    }
    let mut tokens = Vec::new();
    let mut rest = word.as_str();
    while !rest.is_empty() {
        if ["o", "s"].contains(&rest) && matches!(tokens[..], [Token::Rank(_), Token::Rank(_)]) {
            break;
        }
        let (token, length) = spelt_out(rest).or_else(|| by_letter(rest))?;
        tokens.push(token);
        rest = &rest[length..];
    }
    Some(tokens)
}

/// A name at the start of `text`, and its length in bytes.
fn spelt_out(text: &str) -> Option<(Token, usize)> {
    let ranks = Rank::all().map(|rank| (rank.name(), Token::Rank(rank)));
    let nicknames = NICKNAMES
        .into_iter()
        .filter_map(|(name, letter)| Some((name, Token::Rank(Rank::from_letter(letter)?))));
    let suits = Suit::ALL.into_iter().flat_map(|suit| {
        [suit.name(), suit.name().trim_end_matches('s')].map(|name| (name, Token::Suit(suit)))
    });
    let colours = [
        ("red", Token::Colour([Suit::Diamonds, Suit::Hearts])),
        ("black", Token::Colour([Suit::Clubs, Suit::Spades])),
    ];
    let mut names = ranks.chain(nicknames).chain(suits).chain(colours);
    names.find(|(name, _)| text.starts_with(name)).map(|(name, token)| (token, name.len()))
}

fn by_letter(text: &str) -> Option<(Token, usize)> {
    let letter = text.chars().next()?;
    let token =
        Rank::from_letter(letter).map(Token::Rank).or(Suit::from_letter(letter).map(Token::Suit))?;
    Some((token, letter.len_utf8()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::parse_cards;

    #[test]
    fn cards_read_the_same_however_they_are_said() {
        for typed in [
            "AhTd",
            "ah 10d",
            "A♥ 10♦",
            "A❤\u{FE0F}T♦\u{FE0F}",
            "♥A ♦10",
            "a h, t d",
            "Ace of Hearts and the ten of diamonds.",
            "ace hearts 10 diamond",
            "red ace of hearts / 10-d",
            "\u{FEFF}Ａｈ\u{A0}“Td”\r\n",
        ] {
            assert_eq!(read_typed_cards(typed), Ok(parse_cards("AhTd").unwrap()), "{typed}");
        }
    }

    #[test]
    fn every_card_reads_back_from_its_name_its_face_and_its_letters() {
        for card in Card::all() {
            for text in [card.name(), card.face(), card.to_string().to_uppercase()] {
                assert_eq!(read_typed_cards(&text), Ok(vec![card]), "{text}");
            }
        }
    }

    #[test]
    fn a_half_named_card_is_asked_about() {
        let candidates = |text| match read_typed_cards(text) {
            Err(TypedCardError::NoSuit { candidates, .. }) => format!("{candidates:?}"),
            other => panic!("{text}: {other:?}"),
        };
        for text in ["AK", "AKs", "AKo", "ace king of hearts", "pocket aces", "Kd ace", "AK suited"]
        {
            assert_eq!(candidates(text), "[Ac, Ad, Ah, As]", "{text}");
        }
        assert_eq!(candidates("black ten"), "[Tc, Ts]");
        assert_eq!(read_typed_cards("Ah spades"), Err(TypedCardError::NoRank(Suit::Spades)));
    }

    #[test]
    fn an_answer_settles_one_card_and_guesses_no_other() {
        let answered = |text, card: &str| clarified(text, card.parse().unwrap());
        assert_eq!(answered("AKs", "Ah").unwrap(), "Ah king");
        assert_eq!(answered("Ah king", "Kh").unwrap(), "Ah Kh");
        assert_eq!((answered("AhKh", "2c"), answered("raise", "2c")), (None, None));
    }

    #[test]
    fn a_mistake_is_named() {
        let error = |text: &str| read_typed_cards(text).unwrap_err();
        assert_eq!(error("ace of herts"), TypedCardError::NotACard("herts".into()));
        assert_eq!(error("1h"), TypedCardError::NotACard("1h".into()));
        assert_eq!(error("Ah ace of hearts").to_string(), "the ace of hearts is there twice");
        assert_eq!(error(&"Ah ".repeat(200)), TypedCardError::TooLong);
    }
}
