//! Claims about what has been played: when, in answer to what, and who is left.

use super::mentions::Mention;
use super::sentence::Sentence;
use super::{Facts, Holder, Role, Truth};

/// How the truths name a move, with its street or the bet that it answered if the words give one.
pub(super) fn deed(sentence: &Sentence, mention: &Mention, mentions: &[Mention]) -> String {
    let is_of_all = mention.form == Role::Did
        && sentence.tokens[mention.at].mood.holder == Holder::Them
        && sentence.tokens[..mention.at]
            .iter()
            .rev()
            .take(2)
            .any(|it| ["both", "all"].contains(&&*it.text));
    if is_of_all && sentence.tokens[mention.at].mood.named.is_none() {
        return Truth::shared(&mention.id);
    }
    match (street_of(sentence, mention), bet_answered(sentence, mention, mentions)) {
        (Some(street), _) => format!("{} {street}", mention.id),
        (None, Some(bet)) => Truth::answer(&mention.id, bet),
        (None, None) => mention.id.clone(),
    }
}

/// "Otto bet the flop", "On the flop, Otto bet", or "Otto's flop bet".
fn street_of<'a>(sentence: &'a Sentence, mention: &Mention) -> Option<&'a str> {
    let after = sentence.next_past(mention.end, &[Role::Onto, Role::Filler, Role::Article]);
    let opening = sentence.tokens.iter().take(3.min(mention.at)).find_map(|it| it.id(Role::Street));
    let is_only =
        sentence.tokens.iter().filter(|it| it.is_any(&[Role::Street, Role::Now])).count() == 1;
    let street = after.and_then(|(_, it)| it.id(Role::Street)).or(opening.filter(|_| is_only));
    let before = sentence
        .previous_past(mention.at, &[])
        .and_then(|(_, it)| it.id(Role::Street).or(it.ids(Role::Topic).find(|id| !id.is_empty())));
    match mention.form {
        Role::Did => street,
        _ => before
            .or(after.and_then(|(_, it)| it.id(Role::Street)))
            .filter(|_| mention.is_theirs || mention.form == Role::Choice),
    }
}

/// "Nico bet 81 and Sami called", or "Sami called Nico's bet of 81".
fn bet_answered(sentence: &Sentence, mention: &Mention, mentions: &[Mention]) -> Option<f64> {
    let tokens = &sentence.tokens;
    let only = |from: usize, to: usize, roles: &[Role]| {
        tokens.get(from + 1..to).is_some_and(|between| between.iter().all(|it| it.is_any(roles)))
    };
    let joiners = [Role::And, Role::Comma, Role::You, Role::Them];
    let owners = [Role::Them, Role::Possessive, Role::Article, Role::Open];
    let is_answer = mention.form == Role::Did && ["call", "fold"].contains(&mention.id.as_str());
    let bet = mentions.iter().filter(|it| is_answer && it.id == "raise").find(|bet| {
        bet.form == Role::Did && only(bet.end, mention.at, &joiners)
            || bet.form == Role::Choice && only(mention.end, bet.at, &owners)
    });
    let is_owned = is_answer
        && matches!(tokens.get(mention.end + 1..mention.end + 3), Some([who, of]) if who.is(Role::Them) && of.is(Role::Possessive));
    let size = bet.map(|bet| bet.end).or(is_owned.then_some(mention.end + 3))?;
    tokens.get(size)?.number.filter(|it| it.unit == "count").map(|it| it.value)
}

/// "When Ines raised" and "once Ines had raised" tell what happened, and suppose nothing.
pub(super) fn is_told(sentence: &Sentence, mention: &Mention) -> bool {
    let subject = sentence.previous_past(mention.at, &[Role::Link, Role::Filler]);
    let opener = subject
        .filter(|(_, it)| it.is_any(&[Role::You, Role::Them]))
        .and_then(|(at, _)| sentence.previous_past(at, &[]));
    mention.form == Role::Did
        && opener.is_some_and(|(_, it)| ["when", "once"].contains(&&*it.text.to_lowercase()))
}

/// "After your raise on the flop", "Sami called your bet".
pub(super) fn is_recalled_as_yours(sentence: &Sentence, mention: &Mention) -> bool {
    let owner = sentence.previous_past(mention.at, &[Role::Street, Role::Topic]);
    let lead = owner
        .filter(|(_, it)| it.text == "your")
        .and_then(|(at, _)| sentence.previous_past(at, &[Role::Open]));
    lead.is_some_and(|(_, it)| {
        it.is(Role::Did) && !it.mood.is_open
            || it.text.eq_ignore_ascii_case("after") && street_of(sentence, mention).is_some()
    })
}

/// "Checking, as you did" and "your check was" say that it is the move under review.
pub(super) fn is_wrongly_yours(sentence: &Sentence, mention: &Mention, facts: &Facts) -> bool {
    let next = sentence.next_past(mention.end, &[Role::Comma, Role::Break, Role::Now]);
    let is_owned = sentence.tokens[..mention.at].last().is_some_and(|it| {
        it.is(Role::You) && it.is(Role::Possessive) && mention.form == Role::Choice
    });
    let is_earlier = facts.holds(Holder::You, Truth::DID, &mention.id);
    facts.played.is_some_and(|played| !mention.moves.contains(&played))
        && !mention.is_theirs
        && next.is_some_and(|(_, next)| {
            next.is(Role::Played) || is_owned && next.text == "was" && !is_earlier
        })
}

/// "46% against Priya's range", when nobody has entered the pot and it is against a random hand.
pub(super) fn invents_a_range(sentence: &Sentence, facts: &Facts) -> bool {
    let is_unopened =
        facts.figures.iter().any(|it| it.measure == "count.ranges" && it.value == 0.0);
    is_unopened
        && sentence.tokens.iter().any(|it| it.number.is_some())
        && sentence.tokens.windows(4).any(|words| {
            let roles = [Role::Against, Role::Them, Role::Possessive, Role::Slight];
            words.iter().zip(roles).all(|(word, role)| word.is(role))
        })
}

/// "Against Hana and Bruno", or "Bruno is still in", when Bruno has folded.
pub(super) fn faces_a_folded_player(sentence: &Sentence, facts: &Facts) -> bool {
    let is_faced = |at: usize| {
        let before = sentence.previous_past(at, &[Role::Them, Role::And, Role::Comma]);
        let goes_on = sentence.next_past(at, &[Role::Link, Role::Filler]);
        before.is_some_and(|(_, it)| it.is(Role::Against))
            && goes_on.is_none_or(|(_, it)| !it.is_any(&[Role::Did, Role::Possessive]))
    };
    let is_left = |at: usize| match &sentence.tokens[at + 1..] {
        [verb, next, ..] if ["is", "are"].contains(&&*verb.text) => {
            ["still", "yet"].contains(&&*next.text)
        }
        [verb, ..] => ["remains", "stays"].contains(&&*verb.text),
        [] => false,
    };
    sentence.tokens.iter().enumerate().any(|(at, token)| {
        let has_folded = |name| facts.holds(Holder::Them, Truth::DID, &format!("fold {name}"));
        token.ids(Role::Them).any(has_folded) && (is_faced(at) || is_left(at))
    })
}
