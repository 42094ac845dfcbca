//! Claims that an opponent makes some move often or seldom, which need a read or a figure behind them.

use super::mentions::Mention;
use super::sentence::Sentence;
use super::{Checked, Facts, Fault, Holder, Role, Truth};

/// In tokens, from the move to the word for how often.
const REACH: usize = 3;

pub(super) fn check(sentence: &Sentence, mentions: &[Mention], facts: &Facts) -> Checked {
    let mut confirmed = 0;
    for mention in mentions.iter().filter(|mention| mention.is_theirs) {
        let Some(link) = frequency(sentence, mention) else { continue };
        if !sentence.holds(mention.at, Holder::Them, link, &mention.id, facts) {
            return Err(Fault::Type.because(format!("No read shows that: \"{}\"", sentence.text)));
        }
        confirmed += 1;
    }
    Ok(confirmed)
}

fn frequency(sentence: &Sentence, mention: &Mention) -> Option<&'static str> {
    let token = &sentence.tokens[mention.at];
    let mut clause = sentence.clause(mention.at);
    // A figure is checked as a number, and "worse hands often fold" is about no opponent.
    let is_habit = token.mood.holder == Holder::Them
        && !token.mood.is_supposed
        && token.mood.resumes.is_none_or(|_| token.mood.named.is_some())
        && mention.form != Role::Choice
        && !token.is(Role::Piece)
        && !sentence.tokens[mention.end].is_any(&[Role::Piece, Role::Tile, Role::Lane])
        && !clause.clone().any(|(_, it)| {
            it.number.is_some_and(|number| number.unit == "share")
                || it.is(Role::Them) && it.is(Role::Hedge)
        });
    let (_, word) = clause.find(|(at, it)| {
        at.abs_diff(mention.at) <= REACH && it.is_any(&[Role::Often, Role::Seldom])
    })?;
    let is_often = word.is(Role::Often) && !word.mood.is_negated;
    // "He never raised" tells of this hand.
    (is_habit && (mention.form != Role::Did || !word.is(Role::Not))).then_some(if is_often {
        Truth::OFTEN
    } else {
        Truth::SELDOM
    })
}
