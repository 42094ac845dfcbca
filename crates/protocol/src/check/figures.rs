//! Every number must be one of the facts' figures, of the measure and the subject that the words give it.

use super::facts::family;
use super::mentions::Mention;
use super::number::Number;
use super::sentence::{Sentence, Token};
use super::{Checked, Facts, Fault, Figure, Holder, Role};

/// How far "over 60%" may fall short of the figure, as a share of it.
const LOOSEST_BOUND: f64 = 0.25;

pub(super) fn check(sentence: &Sentence, mentions: &[Mention], facts: &Facts) -> Checked {
    let mut confirmed = 0;
    for (at, token) in sentence.tokens.iter().enumerate() {
        let Some(number) = token.number else { continue };
        let (after, before) = (cue_after(sentence, at, number), cue_before(sentence, at, number));
        let is_counting = after.is_some()
            || before.is_some_and(|(cue, _)| cue + 2 >= at && ends_phrase(sentence, at));
        let is_wording = token.mood.is_definition || !facts.asked.is_empty() && after.is_none();
        if number.is_spelt && (!is_counting || is_wording) {
            continue;
        }
        let overruling =
            before.filter(|&(cue, is_own)| is_own && sentence.tokens[cue].is(Role::Overrule));
        let cue = overruling.map(|(cue, _)| cue).or(after).or(before.map(|(cue, _)| cue));
        // A number with a form of its own may stand without a word for it: "Ogre on MID-2 (+20.5)".
        let is_telling = number.unit != "count" || number.is_signed || number.precision < 0.5;
        let is_free = is_telling && after.is_none() && before.is_none_or(|(_, is_own)| !is_own);
        let is_of_term =
            token.mood.is_definition || token.mood.holder != Holder::You || token.mood.is_supposed;
        let fits = |figure: &Figure| {
            let is_named = cue.is_some_and(|cue| {
                sentence.tokens[cue].ids(Role::Measure).any(|id| id == figure.measure)
            });
            let unit = if figure.measure == Figure::OF_A_TERM && is_of_term {
                number.unit
            } else {
                family(figure.measure)
            };
            (is_named || is_free || figure.measure == Figure::OF_A_TERM)
                && is_figure(sentence, at, number, unit, figure)
                && figure.about.iter().all(|id| is_subject(sentence, at, id, mentions))
        };
        if !facts.figures.iter().any(fits) {
            let (said, text) = (&token.text, &sentence.text);
            return Err(Fault::Number.because(format!("No figure supports {said} in \"{text}\"")));
        }
        confirmed += 1;
    }
    Ok(confirmed)
}

fn measures(token: &Token, number: Number) -> bool {
    token.ids(Role::Measure).any(|id| family(id) == number.unit)
}

fn ends_phrase(sentence: &Sentence, at: usize) -> bool {
    sentence.next_past(at, &[]).is_none_or(|(_, next)| {
        next.is_any(&[Role::Comma, Role::Break, Role::And, Role::Unit, Role::Onto])
    })
}

/// "9 clean outs", "the 25% you need".
fn cue_after(sentence: &Sentence, at: usize, number: Number) -> Option<usize> {
    let skipped = [Role::Filler, Role::Article, Role::You, Role::Unit, Role::Open];
    let mut following = sentence.clause(at).filter(|&(place, _)| place > at).take(4);
    let (cue, token) = following
        .find(|(_, it)| !it.is_any(&skipped) || it.is(Role::Measure) && !it.is(Role::Unit))?;
    // In "60 into 150" the word belongs to the next number.
    let leads_on = sentence
        .next_past(cue, &[Role::Filler, Role::Roughly, Role::Article])
        .is_some_and(|(_, next)| next.number.is_some());
    (measures(token, number)
        && !leads_on
        && !token.is_any(&[Role::With, Role::Onto])
        && !token.is(Role::Leading))
    .then_some(cue)
}

/// The nearest word for a measure, or one that overrules it, and whether no other number is nearer to it.
fn cue_before(sentence: &Sentence, at: usize, number: Number) -> Option<(usize, bool)> {
    let earlier = || sentence.tokens.iter().enumerate().take(at).rev();
    let own = || {
        earlier().take_while(|(_, it)| {
            it.number.is_none_or(|other| other.is_spelt) && !it.is(Role::Break)
        })
    };
    let overruling = own()
        .take_while(|(_, it)| !it.is(Role::And))
        .find(|(_, it)| it.is(Role::Overrule) && measures(it, number));
    let nearest = overruling.or_else(|| own().find(|(_, it)| measures(it, number)));
    let shared = || earlier().find(|(_, it)| measures(it, number));
    nearest.map(|(cue, _)| (cue, true)).or_else(|| Some((shared()?.0, false)))
}

fn is_figure(sentence: &Sentence, at: usize, number: Number, unit: &str, figure: &Figure) -> bool {
    if number.unit != "pair" {
        return is_near(sentence, at, unit, figure.value);
    }
    let is_same = |first: f64, second: f64| {
        (number.value - first).abs() <= number.precision + 1e-6 && number.second == second
    };
    // A score is told from either side, and odds only one way round.
    let is_score = figure.measure != "pair.odds";
    unit == "pair"
        && (is_same(figure.value, figure.second)
            || is_score && is_same(figure.second, figure.value))
}

/// Whether the number at `at` is `value`, allowing for the rounding that its words admit to.
pub(super) fn is_near(sentence: &Sentence, at: usize, unit: &str, value: f64) -> bool {
    let Some(number) = sentence.tokens.get(at).and_then(|token| token.number) else { return false };
    let before = sentence.previous_past(at, &[]).map(|(_, before)| before);
    let says = |role| before.is_some_and(|before| before.is(role));
    let said = number.value;
    let is_round = said % 5.0 == 0.0;
    let slack = match (unit, says(Role::Roughly)) {
        ("share", true) if is_round => number.precision.max(3.0),
        ("share", _) => number.precision.max(1.0),
        ("count", true) if is_round && said >= 20.0 => 0.06 * said,
        // Whole things are counted exactly.
        ("count", _) if value.fract() == 0.0 => 0.0,
        _ => number.precision,
    };
    let beyond = if says(Role::Over) {
        value - said
    } else if says(Role::Under) {
        said - value
    } else {
        -1.0
    };
    let is_bound = beyond >= 0.0 && beyond <= LOOSEST_BOUND * said.abs().max(value.abs());
    number.unit == unit && ((said - value).abs() <= slack + 1e-6 || is_bound)
}

/// A figure about something fits unless the words nearest to the number are about another of its kind.
fn is_subject(sentence: &Sentence, at: usize, id: &str, mentions: &[Mention]) -> bool {
    let mood = sentence.tokens[at].mood;
    if family(id) == "holder" {
        let next = sentence.next_past(at, &[Role::Filler, Role::Article]).map(|(_, next)| next);
        let is_given = |role| next.is_some_and(|next| next.is(role) && !next.is(Role::Against));
        return match mood.holder {
            _ if is_given(Role::You) => id == Figure::YOURS,
            _ if is_given(Role::Them) => id != Figure::ONLY_THEIRS || mood.holder != Holder::You,
            Holder::You => id == Figure::YOURS,
            Holder::Them if mood.resumes.is_none() => id != Figure::YOURS,
            _ => id != Figure::ONLY_THEIRS,
        };
    }
    let named: Vec<(usize, Vec<String>)> = if family(id) == "move" {
        let own = mentions.iter().filter(|mention| !mention.is_theirs && !mention.moves.is_empty());
        own.map(|mention| {
            (mention.at, mention.moves.iter().map(|&index| Figure::of_move(index)).collect())
        })
        .collect()
    } else {
        let ids = |token: &Token| {
            token
                .senses
                .iter()
                .map(|sense| sense.id.clone())
                .filter(|other| family(other) == family(id))
                .collect::<Vec<_>>()
        };
        let things = sentence
            .tokens
            .iter()
            .enumerate()
            .filter(|(_, it)| !it.is_any(&[Role::Link, Role::Measure]));
        things
            .map(|(place, token)| (place, ids(token)))
            .filter(|(_, ids)| !ids.is_empty())
            .collect()
    };
    let before = named.iter().rfind(|&&(place, _)| place < at);
    let after = named
        .iter()
        .find(|&&(place, _)| place > at && sentence.tokens[place].mood.clause == mood.clause);
    let mut nearest = before.into_iter().chain(after).peekable();
    nearest.peek().is_none() || nearest.any(|(_, ids)| ids.iter().any(|other| other == id))
}
