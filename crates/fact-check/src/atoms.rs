//! Cuts text into words, numbers and signs, so that spellings of the same thing come out alike.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Atom {
    pub text: String,
    /// Whether a hyphen, a colon or a slash ties it to the one before, as in "5-3".
    pub tie: Option<char>,
}

const CONTRACTIONS: [(&str, &str); 8] = [
    ("an't", "an not"),
    ("annot", "an not"),
    ("on't ", "o not "),
    ("n't", " not"),
    ("'re", " are"),
    ("'ve", " have"),
    ("'ll", " will"),
    ("'d", " would"),
];
/// These change no claim, and would break up a phrase: "you were already ahead".
const IDLE: [&str; 9] = [
    "actually",
    "already",
    "certainly",
    "clearly",
    "definitely",
    "indeed",
    "quite",
    "really",
    "slightly",
];
/// After these, "'s" is "is".
const PRONOUNS: [&str; 9] = ["it", "that", "he", "she", "there", "here", "what", "who", "let"];

pub(super) fn atoms(text: &str) -> Vec<Atom> {
    let text = text.replace('’', "'").replace("won't", "will not").replace("I'm", "I am");
    let text = CONTRACTIONS.iter().fold(text, |text, (short, long)| text.replace(short, long));
    let letters: Vec<char> = text.chars().map(plainest).collect();
    let at = |index: usize| letters.get(index).copied().unwrap_or(' ');
    let mut found: Vec<Atom> = Vec::new();
    let (mut next, mut tie) = (0, None);
    while next < letters.len() {
        let (start, letter) = (next, at(next));
        let follows_word = start > 0 && at(start - 1).is_alphanumeric();
        let is_sign = "+-".contains(letter) && at(start + 1).is_ascii_digit() && !follows_word;
        next += 1;
        let text: String = if letter.is_alphanumeric() || is_sign {
            let joins_digits = |index: usize| {
                let group = (1..=3).all(|ahead| at(index + ahead).is_ascii_digit());
                at(index - 1).is_ascii_digit()
                    && (at(index) == '.' && at(index + 1).is_ascii_digit()
                        || at(index) == ',' && group)
            };
            while at(next).is_alphanumeric() || joins_digits(next) {
                next += 1;
            }
            letters[start..next].iter().collect()
        } else if letter == '\'' && at(next) == 's' && !at(next + 1).is_alphabetic() {
            next += 1;
            let is =
                found.last().is_some_and(|last| PRONOUNS.contains(&&*last.text.to_lowercase()));
            if is { "is" } else { "'s" }.into()
        } else if "-–:/".contains(letter) && follows_word && at(next).is_alphanumeric() {
            tie = Some(letter);
            continue;
        } else if "-–—".contains(letter) {
            ";".into()
        } else if letter == '=' {
            "is".into()
        } else if ",;:%+&♠♥♦♣→~".contains(letter) {
            letter.into()
        } else {
            continue;
        };
        if !IDLE.contains(&text.as_str()) {
            found.push(Atom { text, tie: tie.take() });
        }
    }
    found
}

fn plainest(letter: char) -> char {
    match letter {
        '♤' => '♠',
        '♡' | '❤' => '♥',
        '♢' => '♦',
        '♧' => '♣',
        '≈' => '~',
        '−' | '‑' | '‐' => '-',
        other => other,
    }
}

/// A full stop ends a sentence unless a figure or a small letter follows at once, or it ends "vs.".
pub(super) fn sentences(text: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let mut start = 0;
    for (at, stop) in text.match_indices(['.', '!', '?']) {
        let (before, after) = (&text[start..at], &text[at + stop.len()..]);
        let is_short_form =
            [" vs", "e.g", "i.e", " Mk", "approx"].iter().any(|end| before.ends_with(end));
        let goes_on = after.starts_with(|next: char| next.is_numeric() || next.is_lowercase());
        if !is_short_form && !goes_on {
            found.push(&text[start..=at]);
            start = at + 1;
        }
    }
    found.push(&text[start..]);
    found.retain(|sentence| sentence.contains(char::is_alphanumeric));
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_come_apart_alike() {
        let cut = |text| atoms(text).into_iter().map(|it| it.text).collect::<Vec<_>>().join("|");
        assert_eq!(cut("Don't call 1,250.5, it's A♠K♡"), "Do|not|call|1,250.5|,|it|is|A|♠|K|♥");
        assert_eq!(cut("Otto's MID-2 (−1.5) - 62%"), "Otto|'s|MID|2|-1.5|;|62|%");
        assert_eq!(
            sentences("Call 1.5 vs. Otto. Why? So!"),
            ["Call 1.5 vs. Otto.", " Why?", " So!"]
        );
    }
}
