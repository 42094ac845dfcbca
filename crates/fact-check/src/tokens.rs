//! Groups atoms into the lexicon's phrases and into numbers, the longest first.

use super::atoms::Atom;
use super::lexicon::Sense;
use super::sentence::Token;
use super::{Facts, Lexicon, Role, number};

pub(super) fn tokens(atoms: &[Atom], facts: &Facts) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut atoms = atoms.to_vec();
    // "A king would help" does not open with ace-king.
    if let [first, next, ..] = &mut atoms[..]
        && first.text == "A"
        && next.tie.is_none()
        && next.text.starts_with(|it: char| it.is_lowercase() || it.is_numeric())
    {
        first.text = "a".into();
    }
    let mut rest = &atoms[..];
    while let Some(first) = rest.first() {
        if let Some((used, denial)) = denied_standing(rest, facts) {
            tokens.extend(denial);
            rest = rest.get(used..).unwrap_or_default();
            continue;
        }
        let (number, phrase) = (number::read(rest), longest_phrase(rest, tokens.is_empty(), facts));
        // The article in "an 8♣" belongs to no phrase of its own, such as "an 8", nor does that in
        // "a five-point lead".
        let is_article = || {
            facts
                .lexicon
                .senses(&first.text)
                .is_some_and(|senses| senses.iter().any(|it| it.role == Role::Article))
        };
        let is_outrun = |used: usize| {
            let splits_compound = rest.get(used).is_some_and(|next| next.tie.is_some());
            let is_longer = |(more, _)| more >= used;
            used > 1
                && is_article()
                && (splits_compound
                    || longest_phrase(&rest[1..], false, facts).is_some_and(is_longer))
        };
        let phrase = if phrase.as_ref().is_some_and(|&(used, _)| is_outrun(used)) {
            longest_phrase(&rest[..1], false, facts)
        } else {
            phrase
        };
        let (used, senses, number) = match (phrase, number) {
            (Some((used, senses)), _) if number.is_none_or(|(_, other)| other <= used) => {
                (used, senses, None)
            }
            (_, Some((number, used))) => (used, Vec::new(), Some(number)),
            _ => (1, Vec::new(), None),
        };
        let words: Vec<&str> = rest.iter().take(used).map(|atom| atom.text.as_str()).collect();
        match run_of_cards(&first.text, facts.lexicon).filter(|_| senses.is_empty()) {
            Some(cards) => tokens.extend(cards),
            None => {
                tokens.push(Token { text: words.join(" "), senses, number, ..Token::default() })
            }
        }
        rest = rest.get(used..).unwrap_or_default();
    }
    for at in 0..tokens.len() {
        if tokens[at].is(Role::Common) && !is_held(&tokens, at) {
            tokens[at].senses.clear();
        }
    }
    tokens
}

/// "Were not ahead" is the phrase "were ahead", denied.
fn denied_standing(atoms: &[Atom], facts: &Facts) -> Option<(usize, [Token; 2])> {
    let [verb, not, rest @ ..] = atoms else { return None };
    let denial = facts.lexicon.senses(&not.text).filter(|_| not.text == "not")?.clone();
    let rest = rest.iter().take(Lexicon::LONGEST_PHRASE);
    let joined: Vec<Atom> = [verb].into_iter().chain(rest).cloned().collect();
    let (used, senses) = longest_phrase(&joined, false, facts)?;
    let words: Vec<&str> = joined[..used].iter().map(|atom| atom.text.as_str()).collect();
    let standing = Token { text: words.join(" "), senses, ..Token::default() };
    let not = Token { text: not.text.clone(), senses: denial, ..Token::default() };
    (used > 1 && standing.is(Role::Standing)).then_some((used + 1, [not, standing]))
}

/// "A lovely set" and "has nothing", but not "set the scene" or "gains you nothing".
fn is_held(tokens: &[Token], at: usize) -> bool {
    let mut earlier = tokens[..at].iter().rev().filter(|it| !it.is(Role::Filler));
    let leads = [Role::Article, Role::Possessive, Role::Link, Role::With, Role::Not, Role::And];
    let is_led = earlier.next().is_some_and(|it| {
        it.is_any(&leads) || it.is_any(&[Role::Comma, Role::Colon]) || it.number.is_some()
    });
    is_led
        || earlier.next().is_some_and(|it| it.is(Role::Possessive) || it.text == "a")
        || tokens[..at].last().is_some_and(|it| it.text.ends_with("ed") && it.is(Role::Gain))
}

fn longest_phrase(atoms: &[Atom], opens: bool, facts: &Facts) -> Option<(usize, Vec<Sense>)> {
    let lookup = |phrase: &str| facts.local.senses(phrase).or(facts.lexicon.senses(phrase));
    let is_name =
        |word| facts.local.senses(word).is_some_and(|it| it.iter().any(|it| it.role == Role::Them));
    (1..=atoms.len().min(Lexicon::LONGEST_PHRASE)).rev().find_map(|length| {
        let words: Vec<&str> = atoms[..length].iter().map(|atom| atom.text.as_str()).collect();
        let phrase = words.join(" ");
        // "If Jonas calls" is listed as "if he calls".
        let unnamed = match words[..] {
            [first, name, _, ..] if is_name(name) => format!("{first} he {}", words[2..].join(" ")),
            _ => phrase.clone(),
        };
        let (exact, any_case) = (lookup(&phrase), lookup(&unnamed.to_lowercase()));
        // A sentence's first word has a capital whatever it means: "As played", but "holding As".
        let senses = if opens && length == 1 { any_case.or(exact) } else { exact.or(any_case) }?;
        // "Top 3 to 0" is a lane and a score, and "a 9% chance" names no card, but "TOP-3 to" is a tile.
        let last = &atoms[length - 1..];
        let splits_number =
            last[0].tie.is_none() && number::read(last).is_some_and(|(_, used)| used > 1);
        // "Picks up TOP-3" has no "up top", nor "facing a 3-bet" a three.
        let splits_compound = last.get(1).is_some_and(|next| {
            let name = format!("{} {}", last[0].text, next.text).to_lowercase();
            next.tie.is_some() && last[0].tie.is_none() && lookup(&name).is_some()
        });
        (!splits_number && !splits_compound || length == 1).then(|| (length, senses.clone()))
    })
}

/// "Kh9h2c"
fn run_of_cards(word: &str, lexicon: &Lexicon) -> Option<Vec<Token>> {
    // "Acts" is a word.
    if word.chars().filter(|letter| !letter.is_lowercase()).count() < 2
        && !word.contains(char::is_numeric)
    {
        return None;
    }
    let word = word.replace("10", "T").to_lowercase();
    let card = |pair: &[u8]| {
        let [rank, suit] = *pair else { return None };
        let text = format!("{}{}", char::from(rank).to_ascii_uppercase(), char::from(suit));
        let senses = lexicon.senses(&text)?.clone();
        Some(Token { text, senses, ..Token::default() }).filter(|token| token.is(Role::Card))
    };
    word.as_bytes().chunks(2).map(card).collect::<Option<Vec<_>>>().filter(|cards| cards.len() > 1)
}
