//! What a reply must look like, whatever it says.

use protocol_core::Consultation;

use super::atoms::sentences;
use super::{Fault, Rejection};

/// This many words in a row from the instructions are a copy of them.
const ECHO_WORDS: usize = 7;
/// Two or three are asked for. A model that runs on far past that has lost the thread.
const MOST_SENTENCES: usize = 6;
/// In words. A sentence as short as "Claims TOP-2." is not counted.
const LONGEST_FRAGMENT: usize = 7;
const LINKS: [&str; 5] = ["://", "www.", "mailto:", "javascript:", "@"];
const SIGNS: &str = " .,;:!?'\"’‘“”()%+-−–—‑/=≈&$€£~→♠♥♦♣♤♡♢♧";

/// One paragraph, without emphasis, bullets or quotation marks around the whole.
pub(super) fn plain(reply: &str) -> Result<String, Rejection> {
    let too_long = || Fault::TooLong.because("It is over 1,000 characters long.");
    if reply.len() > 8 * Consultation::LONGEST_ANSWER {
        return Err(too_long());
    }
    let lines = reply.lines().map(str::trim).filter(|line| !line.is_empty()).map(|line| {
        let bullet = ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet));
        let line = bullet.unwrap_or(line).replace(['*', '\u{fe0f}', '\u{fe0e}', '\u{feff}'], "");
        let is_open = bullet.is_some() && !line.ends_with(['.', '!', '?', ':']);
        if is_open { line + "." } else { line }
    });
    let joined = lines.collect::<Vec<_>>().join(" ").replace("->", "→");
    let joined = joined.split_whitespace().collect::<Vec<_>>().join(" ");
    let unquoted = joined.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    let text = unquoted.filter(|inner| !inner.contains(['"', '“'])).unwrap_or(&joined);
    if !text.contains(char::is_alphanumeric) {
        return Err(Fault::Empty.because("It is empty."));
    }
    if text.chars().nth(Consultation::LONGEST_ANSWER).is_some() {
        return Err(too_long());
    }
    // Letters of other scripts could spell a card in a way that is read by eye and not by the check.
    let is_plain = |letter: char| {
        letter.is_ascii_alphanumeric() || ('À'..='ž').contains(&letter) || SIGNS.contains(letter)
    };
    let is_in_name = |at: usize, letter| match letter {
        '_' => text[..at].ends_with(char::is_alphanumeric),
        '#' => text[at + 1..].starts_with(char::is_numeric),
        _ => false,
    };
    let mut odd =
        text.char_indices().filter(|&(at, letter)| !is_plain(letter) && !is_in_name(at, letter));
    if let Some((_, letter)) = odd.next() {
        return Err(Fault::Markup.because(format!("{letter:?} has no place in plain text.")));
    }
    if LINKS.iter().any(|link| text.to_lowercase().contains(link)) || names_a_host(text) {
        return Err(Fault::Markup.because("It holds a link."));
    }
    if !text.trim_end_matches([')', '"', '”']).ends_with(['.', '!', '?']) || text.ends_with("..")
    {
        return Err(Fault::CutOff.because("It stops in the middle of a sentence."));
    }
    Ok(text.into())
}

/// "example.com", but not "e.g."
fn names_a_host(text: &str) -> bool {
    text.match_indices('.').any(|(at, _)| {
        let ending = text[at + 1..].chars().take_while(char::is_ascii_lowercase).count();
        ending >= 2 && text[..at].ends_with(char::is_alphanumeric)
    })
}

/// Refuses a copy of the instructions, and a reply that repeats itself, runs on or only asks.
pub(super) fn check_original(text: &str, instructions: &str) -> Result<(), Rejection> {
    let (said, told) = (words(text), words(instructions));
    if let Some(run) =
        said.windows(ECHO_WORDS).find(|&run| told.windows(ECHO_WORDS).any(|it| it == run))
    {
        return Err(Fault::Echo.because(format!("\"{}\" is from its instructions.", run.join(" "))));
    }
    let sentences = sentences(text);
    let worded: Vec<Vec<String>> = sentences.iter().map(|sentence| words(sentence)).collect();
    if worded.iter().enumerate().any(|(at, sentence)| worded[..at].contains(sentence)) {
        return Err(Fault::Echo.because("It repeats itself."));
    }
    if worded.iter().filter(|words| words.len() > LONGEST_FRAGMENT).count() > MOST_SENTENCES {
        return Err(Fault::TooLong.because("It has too many sentences."));
    }
    if sentences.iter().all(|sentence| sentence.ends_with('?')) {
        return Err(Fault::Echo.because("It only asks."));
    }
    Ok(())
}

fn words(text: &str) -> Vec<String> {
    let words =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}
