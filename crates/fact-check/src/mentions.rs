//! Finds where a sentence speaks of a move, and which of the legal moves it could mean.

use protocol_core::Mode;

use super::figures::Said;
use super::sentence::{Sentence, Token, VERBS};
use super::{Facts, Holder, Role, Truth};

#[derive(Clone, Debug)]
pub(super) struct Mention {
    /// Its first and last tokens.
    pub at: usize,
    pub end: usize,
    /// One of [`VERBS`], or [`Role::Choice`] for a noun: "a call", "Ogre on MID-2".
    pub form: Role,
    /// How the truths name it: the verb's id, or a piece's and its place's with a space between.
    pub id: String,
    /// The legal moves that fit, the best first.
    pub moves: Vec<usize>,
    /// Whether a size was given that no ranked move has.
    pub is_unlisted_size: bool,
    pub is_theirs: bool,
    /// Whether another move is measured against it, and so remains the sentence's subject.
    pub is_compared: bool,
}

pub(super) fn find(sentence: &Sentence, facts: &Facts) -> Vec<Mention> {
    let mut found: Vec<Mention> = Vec::new();
    for (at, token) in sentence.tokens.iter().enumerate() {
        if found.last().is_none_or(|last| at > last.end) {
            found.extend(
                of_verb(sentence, at, token, facts)
                    .or_else(|| of_piece(sentence, at, token, facts))
                    .or_else(|| of_size(sentence, at, token, facts)),
            );
        }
    }
    let mut since = 0;
    for mention in found.iter_mut().filter(|mention| !mention.is_theirs) {
        let lead = sentence.tokens[since.min(mention.at)..mention.at].iter().rev();
        let mut lead = lead.take_while(|it| !it.is_any(&[Role::Break, Role::And, Role::Is]));
        mention.is_compared = lead.any(|it| it.is_any(&[Role::Than, Role::Against]));
        since = mention.end + 1;
    }
    found
}

fn fitting(names: &[&str], facts: &Facts) -> Vec<usize> {
    let fits = |index: &usize| {
        names.iter().all(|&name| facts.moves[*index].names.iter().any(|it| it == name))
    };
    (0..facts.moves.len()).filter(fits).collect()
}

fn of_verb(sentence: &Sentence, at: usize, token: &Token, facts: &Facts) -> Option<Mention> {
    let mood = token.mood;
    // "Give up 3 big blinds" folds nothing.
    let closers = [Role::Comma, Role::Break, Role::And, Role::Now, Role::Onto, Role::If];
    if token.is(Role::Worse)
        && sentence.next_past(at, &[]).is_some_and(|(_, it)| !it.is_any(&closers))
    {
        return None;
    }
    let before = sentence
        .previous_past(at, &[Role::Good, Role::Bad, Role::Best, Role::Filler])
        .map(|(_, it)| it);
    let is_noun = sentence
        .clause(at)
        .filter(|&(place, _)| place < at)
        .rev()
        .take(4)
        .take_while(|(_, it)| {
            !it.is_any(&[Role::Open, Role::Is, Role::Should, Role::Can, Role::Choice])
                && !it.is_any(&VERBS)
                && (it.is(Role::Possessive) || !it.is_any(&[Role::You, Role::Them]))
        })
        .any(|(_, it)| it.is_any(&[Role::Article, Role::Possessive]));
    let is_apposed = mood.named.is_some() && before.is_some_and(|it| it.is(Role::Comma));
    // "The more you bet" tells of nothing that happened.
    let is_dated = sentence.clause(at).any(|(_, it)| it.number.is_some() || it.is(Role::Street));
    let has_subject =
        is_apposed || before.is_some_and(|it| it.is(Role::Them) || it.is(Role::You) && is_dated);
    let is_of_many = sentence.clause(at).any(|(_, it)| it.text.ends_with('%'));
    let form = match VERBS
        .into_iter()
        .find(|&form| token.id(form).is_some_and(|id| !id.is_empty()))?
    {
        // "Asking to be raised"
        Role::Did if at > 0 && sentence.tokens[at - 1].text == "be" && !mood.is_hedged => {
            Role::Doing
        }
        Role::Did if at > 0 && sentence.tokens[at - 1].text == "best" => Role::Doing,
        // "Only good hands get raised"
        Role::Did if before.is_some_and(|it| it.is_any(&[Role::Gain, Role::Is])) => return None,
        Role::Does if before.is_some_and(|it| it.is(Role::Engine)) && !is_of_many => Role::Verb,
        Role::Verb | Role::Does if is_noun => Role::Choice,
        // "Bet" is its own past.
        Role::Verb if token.is(Role::Did) && has_subject && !mood.is_supposed => Role::Did,
        form => form,
    };
    let id = VERBS.into_iter().find_map(|form| token.id(form))?;
    let fits = fitting(&[id], facts);
    let size = sentence.next_past(at, &[Role::Filler, Role::Open, Role::Roughly]);
    let size = size.filter(|&(place, it)| {
        let is_gap = sentence
            .tokens
            .get(place + 1)
            .is_some_and(|it| it.is_any(&[Role::Worse, Role::Better]))
            && it.number.is_some_and(|number| number.unit == "blinds");
        it.number.is_some_and(|number| !number.is_spelt)
            && !it.text.starts_with(['+', '-'])
            && !is_gap
            && !sentence.is_elliptical(place)
    });
    let has_size = |index: &usize| {
        size.and_then(|(at, it)| Some(Said { sentence, at, number: it.number? })).is_none_or(
            |said| {
                let sizes = &facts.moves[*index].sizes;
                sizes.is_empty() || sizes.iter().any(|&(unit, value)| said.is_near(unit, value))
            },
        )
    };
    let moves: Vec<usize> = fits.iter().copied().filter(has_size).collect();
    let follows_verb = sentence
        .clause(at)
        .any(|(place, it)| place < at && it.is_any(&VERBS) && it.mood.holder != Holder::Them)
        && !sentence
            .clause(at)
            .any(|(place, it)| place < at && it.is_any(&[Role::Than, Role::Better, Role::Worse]));
    let is_from_them = matches!(sentence.tokens.get(size.map_or(at, |(end, _)| end) + 1..), Some([from, who, ..]) if ["from", "by"].contains(&from.text.as_str()) && who.is(Role::Them));
    // "Both fold 42% of the time": only a bet has a share for its size.
    let is_frequency = mood.holder != Holder::You
        && size.is_some_and(|(_, it)| it.number.is_some_and(|number| number.unit == "share"))
        && !token.ids(Role::Measure).any(|id| id == "share.raise");
    let is_theirs = match form {
        Role::Verb if is_frequency => true,
        // "Call the bet", "fold to a raise".
        Role::Choice => {
            (mood.holder == Holder::Them || follows_verb || is_from_them)
                && !sentence
                    .clause(at)
                    .any(|(place, it)| place < at && it.is_any(&[Role::Worse, Role::Second]))
        }
        Role::Doing | Role::Verb => {
            // "Against players who can fold"
            let is_relative =
                sentence.clause(at).any(|(place, it)| place < at && it.text.ends_with("who"));
            mood.holder == Holder::Them && (mood.resumes.is_none() || is_relative)
        }
        _ => mood.holder == Holder::Them || mood.holder != Holder::You && !mood.is_open,
    };
    Some(Mention {
        at,
        end: size.map_or(at, |(end, _)| end),
        form,
        id: id.into(),
        is_unlisted_size: moves.is_empty() && !fits.is_empty(),
        moves,
        is_theirs,
        is_compared: false,
    })
}

/// "Your 156" and "the 67" name a bet by its size.
fn of_size(sentence: &Sentence, at: usize, token: &Token, facts: &Facts) -> Option<Mention> {
    let size = token.number.filter(|it| it.unit == "count" && !it.is_spelt && !it.is_marked)?;
    let lead = &sentence.tokens[at.saturating_sub(3)..at];
    let follows =
        |words: &[&str]| lead.last().is_some_and(|it| words.contains(&&*it.text.to_lowercase()));
    let is_amount = |it: &Token| it.ids(Role::Measure).any(|id| id.starts_with("count."));
    // "Going to 35", "0.5 big blinds at 35", but not "the pot is at 35".
    let is_led = follows(&["your", "the", "sized", "bigger", "smaller", "larger"])
        || follows(&["at", "for", "to"])
            && lead.iter().rev().nth(1).is_some_and(|it| {
                it.number.is_some_and(|it| it.unit != "count" || it.is_marked)
                    || it.is_any(&[Role::Worse, Role::Better])
                    || it.text.eq_ignore_ascii_case("going")
            });
    let is_counted = sentence.tokens.get(at + 1).is_some_and(|next| {
        next.is_any(&[Role::Unit, Role::Onto, Role::Them, Role::You]) || is_amount(next)
    });
    let is_sized = |index: &usize| facts.moves[*index].sizes.contains(&(size.unit, size.value));
    let moves: Vec<usize> = fitting(&["raise"], facts).into_iter().filter(is_sized).collect();
    (is_led && !is_counted && !moves.is_empty() && facts.mode != Mode::Compete).then(|| Mention {
        at,
        end: at,
        form: Role::Choice,
        id: "raise".into(),
        moves,
        is_unlisted_size: false,
        is_theirs: false,
        is_compared: false,
    })
}

/// A piece with a place, or either one after a word for playing or beside a judgement.
fn of_piece(sentence: &Sentence, at: usize, token: &Token, facts: &Facts) -> Option<Mention> {
    let skipped = [Role::Article, Role::Filler, Role::Possessive, Role::Onto];
    let verb = sentence.previous_past(at, &skipped).and_then(|(start, before)| {
        Some((start, VERBS.into_iter().find(|&form| before.id(form) == Some(""))?))
    });
    let first =
        [Role::Piece, Role::Tile, Role::Lane].into_iter().find_map(|role| token.id(role))?;
    let place = sentence
        .next_past(place_from(sentence, at), &[Role::Onto, Role::Article, Role::Filler])
        .filter(|_| token.is(Role::Piece));
    let place = place.and_then(|(end, it)| Some((end, it.id(Role::Tile).or(it.id(Role::Lane))?)));
    let names: Vec<&str> = [first].into_iter().chain(place.map(|(_, id)| id)).collect();
    let (id, moves) = (names.join(" "), fitting(&names, facts));
    let is_judged = sentence.clause(at).any(|(place, it)| {
        let is_bound = it.is_any(&[Role::Over, Role::Under])
            && sentence.tokens.get(place + 1).is_some_and(|next| next.number.is_some());
        !is_bound
            && it.is_any(&[
                Role::Should,
                Role::Best,
                Role::Better,
                Role::Worse,
                Role::Second,
                Role::Than,
                Role::Bad,
                Role::Good,
            ])
    });
    let is_standing =
        [Holder::You, Holder::Them].iter().any(|&holder| facts.holds(holder, Truth::DID, &id));
    let is_subject =
        sentence.tokens.get(at + 1).is_some_and(|it| it.is(Role::Link) && it.text.ends_with('s'));
    let is_effect = !is_subject
        && token.mood.link.is_some_and(|(link, _)| {
            sentence.tokens[link].ids(Role::Link).any(|id| id != Truth::HAS)
        });
    let is_move = match (verb, place) {
        // "Puts Moogle in your hand"
        (Some(_), None) if moves.is_empty() => facts.about("piece.add", &id).next().is_none(),
        (Some(_), _) => true,
        (None, Some(_)) => {
            !(is_standing && (moves.is_empty() || is_effect))
                && !facts.holds(Holder::Nobody, Truth::MAY_GET, &id)
        }
        (None, None) => {
            !is_effect
                && !token.is(Role::Lane)
                && (is_judged && !is_standing || token.is(Role::Piece) && !moves.is_empty())
        }
    };
    let (start, form) = verb.unwrap_or((at, Role::Choice));
    is_move.then(|| Mention {
        at: start,
        end: place.map_or(at, |(end, _)| end),
        form,
        id,
        moves,
        is_unlisted_size: false,
        is_theirs: token.mood.holder == Holder::Them && token.mood.resumes.is_none(),
        is_compared: false,
    })
}

/// A word or two may come between a piece and its place: "Ogre belongs on MID-2".
fn place_from(sentence: &Sentence, at: usize) -> usize {
    let is_idle = |token: &Token| {
        token.number.is_none()
            && (token.senses.is_empty() || token.is_any(&[Role::Is, Role::Should, Role::Can]))
    };
    // "Ogre, MID-2."
    if matches!(sentence.tokens.get(at + 1..at + 3), Some([comma, tile]) if comma.is(Role::Comma) && tile.is(Role::Tile))
    {
        return at + 1;
    }
    let idle =
        sentence.tokens.iter().skip(at + 1).take(2).take_while(|token| is_idle(token)).count();
    let is_joined = sentence.tokens.get(at + idle + 1).is_some_and(|next| next.is(Role::Onto));
    if is_joined { at + idle } else { at }
}

/// "That bet" is the size last spoken of, and not any bet.
pub(super) fn narrow_to_focus(sentence: &Sentence, mentions: &mut [Mention], focus: &[usize]) {
    for mention in mentions {
        let before = sentence.tokens[..mention.at].last();
        let points_back = before.is_some_and(|it| it.is(Role::Anaphor) && it.is(Role::Article));
        if points_back
            && mention.form == Role::Choice
            && mention.moves.iter().any(|it| focus.contains(it))
        {
            mention.moves.retain(|it| focus.contains(it));
        }
    }
}
