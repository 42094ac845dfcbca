//! Whether a sentence keeps to the game and to its voice.

use protocol_core::Voice;

use super::sentence::{Sentence, THINGS, Token, VERBS};
use super::{Checked, Facts, Fault, Holder, Role};

/// A sentence of more tokens than this must have a word of the game in it, or of twice as many if it
/// speaks of the players.
const LONGEST_ASIDE: usize = 10;

pub(super) fn check(sentence: &Sentence, facts: &Facts) -> Checked {
    let tokens = &sentence.tokens;
    if let Some(stray) = tokens.iter().find(|token| token.is(Role::Stray)) {
        return Err(Fault::OffTopic.because(format!("A coach does not say \"{}\".", stray.text)));
    }
    let tells_own_story = |pair: &[Token]| pair[0].text == "I" && pair[1].text.ends_with("ed");
    if tokens.windows(2).any(tells_own_story) {
        return Err(Fault::OffTopic.because("A coach does not play the hand."));
    }
    let is_of_the_game = |token: &Token| {
        token.is_any(&THINGS)
            || token.is_any(&VERBS)
            || token.is_any(&[Role::Topic, Role::Board, Role::Choice, Role::Unseen, Role::Mark])
            || token.number.is_some_and(|number| !number.is_spelt)
    };
    let is_personal = sentence.has(Role::You) || sentence.has(Role::Them);
    if tokens.len() > LONGEST_ASIDE * (1 + usize::from(is_personal))
        && !tokens.iter().any(is_of_the_game)
    {
        return Err(
            Fault::OffTopic.because(format!("\"{}\" is not about the game.", sentence.text))
        );
    }
    if let Some(name) = invented_name(sentence, facts) {
        return Err(Fault::Card.because(format!("Nothing here is called {name}.")));
    }
    let is_definition = tokens.first().is_some_and(|token| token.mood.is_definition);
    if is_definition && facts.wording.subtracts_wrongly(sentence) {
        return Err(Fault::OffTopic.because(format!("\"{}\" is not what it means.", sentence.text)));
    }
    let explains = is_definition && facts.wording.is_like_the_meaning(&sentence.text);
    // "You almost always win" lays down no rule, and "always raise" does.
    let is_rule = |(at, token): (usize, &Token)| {
        let orders =
            sentence.has(Role::Should) || tokens.get(at + 1).is_some_and(|it| it.is(Role::Verb));
        token.is(Role::General)
            && token.mood.holder != Holder::Them
            && (orders || !token.is(Role::Often))
    };
    let generalises =
        !is_definition && facts.asked.is_empty() && tokens.iter().enumerate().any(is_rule);
    let complaint = match facts.voice {
        Voice::Strict if sentence.is_advice || generalises => {
            "The strict voice gives no advice of its own"
        }
        Voice::Strategy if generalises && !sentence.is_advice => "Advice must be marked as such",
        _ => return Ok(usize::from(explains || sentence.has(Role::Unseen))),
    };
    Err(Fault::Voice.because(format!("{complaint}: \"{}\"", sentence.text)))
}

/// A word with a capital that no lexicon knows, where a sentence does not call for one.
fn invented_name<'a>(sentence: &'a Sentence, facts: &Facts) -> Option<&'a str> {
    let is_name = |&(at, token): &(usize, &Token)| {
        let opens = sentence
            .previous_past(at, &[])
            .is_none_or(|(_, before)| before.is(Role::Colon) || before.text == ";");
        let is_placed = sentence
            .next_past(at, &[Role::Onto])
            .is_some_and(|(next, it)| next == at + 2 && it.is(Role::Tile));
        let is_owner =
            sentence.next_past(at, &[]).is_some_and(|(_, it)| it.text == "'s" || it.is(Role::Did));
        token.senses.is_empty()
            && token.number.is_none()
            && token.text.starts_with(char::is_uppercase)
            && !facts.wording.shows_one_of(&token.text)
            && (!opens || is_placed || is_owner)
    };
    sentence.tokens.iter().enumerate().find(is_name).map(|(_, token)| token.text.as_str())
}
