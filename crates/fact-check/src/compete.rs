//! In Compete the player decides alone. Hints take too many forms to list, so a move of the player's
//! may be spoken of only in the few ways that are known to be neutral, and advice may only say what
//! to think about.

use super::mentions::Mention;
use super::sentence::Sentence;
use super::stance::judgements;
use super::{Facts, Holder, Role, Truth};

pub(super) fn prescribes(sentence: &Sentence, mentions: &[Mention], facts: &Facts) -> bool {
    let urges = sentence.tokens.iter().any(|token| {
        token.id(Role::Should) == Some("urges")
            || token.ids(Role::Link).any(|id| id == "lane.push")
                && sentence.has(Role::Lane)
                && !sentence.has(Role::Them)
                && !token.mood.is_hedged
    });
    let own: Vec<&Mention> = mentions.iter().filter(|mention| !mention.is_theirs).collect();
    let lists_options = own.windows(2).any(|pair| {
        let between = &sentence.tokens[(pair[0].end + 1).min(pair[1].at)..pair[1].at];
        pair[0].id != pair[1].id
            && between
                .iter()
                .all(|it| it.is_any(&[Role::And, Role::Comma, Role::Article, Role::Open]))
    });
    let says = |role| facts.lexicon.occurs(role, &sentence.text);
    // No move's worth is on the sheet, so what is "worth" something is the model's own view.
    let has_a_view =
        sentence.has(Role::Mark) || sentence.tokens.iter().any(|it| it.text == "worth");
    let advises = says(Role::Hint) || has_a_view && !says(Role::Weigh);
    urges
        || advises
        || !judgements(sentence, mentions).is_empty()
        || !lists_options && own.iter().any(|mention| !is_neutral(sentence, mention, facts))
}

/// What was done, what a call costs, what a term means, or a card that is only named.
fn is_neutral(sentence: &Sentence, mention: &Mention, facts: &Facts) -> bool {
    let token = &sentence.tokens[mention.at];
    let clause = || sentence.clause(mention.at).map(|(_, it)| it);
    let was_made = |holder| facts.holds(holder, Truth::DID, &mention.id);
    let is_recalled = match mention.form {
        Role::Did => !token.mood.is_open,
        Role::Verb => false,
        _ => {
            let before = sentence.previous_past(mention.at, &[Role::Article, Role::Filler]);
            let is_placed = before.is_some_and(|(_, it)| {
                it.is_any(&[Role::Possessive, Role::Against, Role::Street, Role::With, Role::Gain])
                    || it.text.eq_ignore_ascii_case("after")
            });
            // "The raise" is the one that was made.
            let is_known = sentence.tokens[..mention.at]
                .last()
                .is_some_and(|it| it.text.eq_ignore_ascii_case("the"))
                && token.ids(Role::Measure).any(|id| id == "count.raise");
            let is_sized = mention.end > mention.at && mention.moves.is_empty();
            (was_made(Holder::You) || was_made(Holder::Them)) && (is_placed || is_known || is_sized)
        }
    };
    let is_priced = token.ids(Role::Measure).any(|id| id == "count.call")
        && !sentence.is_advice
        && clause().any(|it| it.number.is_some());
    let is_price_named = clause().any(|it| it.id(Role::Topic) == Some("price"));
    let is_only_named = token.is(Role::Piece) && mention.end == mention.at && !sentence.is_advice;
    is_recalled
        || is_priced
        || is_price_named
        || is_only_named
        || token.mood.is_definition
        || token.mood.is_negated && mention.moves.is_empty()
        || token.mood.is_negated && mention.form == Role::Choice
        || clause().any(|it| it.text.eq_ignore_ascii_case("whether") || it.is(Role::Unseen))
}
