//! Finds the game in a header. A tournament's name comes before it, and may name any game itself.

use crate::Cause;

/// In lower case and without apostrophes, the commonest first.
const NO_LIMIT_HOLDEM: [&str; 11] = [
    "holdem no limit",
    "nlh no limit",
    "no limit texas holdem",
    "no limit holdem",
    "holdem no-limit",
    "no-limit holdem",
    "nl texas holdem",
    "nl holdem",
    "holdem nl",
    "nlhe",
    "nlh",
];

/// Games with other rules that end in the same words.
const VARIANTS: [&str; 9] =
    ["6+", "Deck", "ShortDeck", "Showtime", "Split", "Swap", "Unfold", "Tempest", "Water"];

const OTHER_WORDS: [&str; 23] = [
    "Hold'em",
    "Omaha",
    "No",
    "Pot",
    "Limit",
    "Hi/Lo",
    "5",
    "6",
    "7",
    "Card",
    "Stud",
    "Razz",
    "Single",
    "Triple",
    "Draw",
    "2-7",
    "Lowball",
    "Badugi",
    "Courchevel",
    "Fusion",
    "Short",
    "Deep",
    "PLO",
];

/// `described` ends with the game, which a mixed game puts in brackets.
pub(crate) fn check(described: &str) -> Result<(), Cause> {
    let described = described.trim();
    let mixed = described.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let is_limit = |(_, inside): &(&str, &str)| {
        inside.ends_with("Limit") && inside.len() <= "Fixed Limit".len()
    };
    let joined = mixed.filter(is_limit).map(|(game, limit)| format!("{} {limit}", game.trim_end()));
    let game = joined.as_deref().unwrap_or(mixed.map_or(described, |(_, game)| game));
    let before = NO_LIMIT_HOLDEM.iter().find_map(|name| without_ending(game, name));
    let last_word = before.map(|before| before.split_whitespace().next_back().unwrap_or_default());
    if last_word.is_some_and(|word| !VARIANTS.contains(&word)) {
        return Ok(());
    }
    let words: Vec<&str> = game.split_whitespace().collect();
    let is_of_game = |word: &&&str| OTHER_WORDS.contains(word) || VARIANTS.contains(word);
    let length = match words.iter().rev().take_while(is_of_game).count() {
        0 => words.len().min(4),
        length => length,
    };
    Err(Cause::OtherGame(words[words.len() - length..].join(" ")))
}

/// Whatever the case, and whichever apostrophe `text` has.
fn without_ending<'a>(text: &'a str, ending: &str) -> Option<&'a str> {
    let mut letters = text.char_indices().rev().filter(|(_, letter)| !"'’`´".contains(*letter));
    let mut start = text.len();
    for wanted in ending.chars().rev() {
        (start, _) = letters.next().filter(|(_, letter)| letter.eq_ignore_ascii_case(&wanted))?;
    }
    Some(&text[..start])
}
