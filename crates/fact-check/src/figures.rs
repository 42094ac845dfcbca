//! Every number must be one of the facts' figures, of the measure and the subject that the words give it.

use super::cues::Cues;
use super::facts::family;
use super::mentions::Mention;
use super::number::Number;
use super::sentence::Sentence;
use super::subject::Subjects;
use super::{Checked, Facts, Fault, Figure, Holder, Role};

/// How far "over 60%" may fall short of the figure, as a share of it.
const LOOSEST_BOUND: f64 = 0.25;

const SCORES: [&str; 3] = ["pair.score", "pair.lead", "pair.trail"];
/// No sign is put before these, so "+3" is not one of them.
const UNSIGNED: [&str; 10] = [
    "count.turn",
    "count.power",
    "count.deficit",
    "count.lane",
    "count.score",
    "count.cost",
    "count.pawns",
    "count.cards",
    "count.place",
    "count.tiles",
];
/// In tokens, from a number to the word that says which side leads by it.
const SIGN_REACH: usize = 3;

pub(super) fn check(
    sentence: &Sentence,
    mentions: &[Mention],
    focus: &[usize],
    facts: &Facts,
) -> Checked {
    let subjects = Subjects { sentence, mentions, focus, facts };
    let (mut confirmed, mut last_unit) = (0, "count");
    for (at, token) in sentence.tokens.iter().enumerate() {
        let Some(number) = token.number else { continue };
        let said = Said { sentence, at, number };
        if number.is_spelt && !said.counts_something(facts) || said.is_part_of_a_share() {
            continue;
        }
        // The size of a move that is on offer has been matched to it already.
        if mentions.iter().any(|it| {
            it.end == at
                && !it.is_theirs
                && it.form != Role::Did
                && it.moves.iter().any(|&index| !facts.moves[index].sizes.is_empty())
        }) {
            confirmed += 1;
            continue;
        }
        // "Putting in 10 or 25"
        let is_listed = at > 0 && sentence.tokens[at - 1].text == "or";
        if is_listed && facts.moves.iter().any(|it| it.sizes.contains(&(number.unit, number.value)))
        {
            continue;
        }
        // The unit may go unsaid: "worth 2 big blinds, 1 more than calling", "worth +8.8".
        let is_in_blinds =
            number.unit == "count" && (last_unit == "blinds" || number.precision < 0.5);
        let in_blinds =
            is_in_blinds.then_some(Said { number: Number { unit: "blinds", ..number }, ..said });
        if ![said].into_iter().chain(in_blinds).any(|said| said.is_supported(&subjects, facts)) {
            let (said, text) = (&token.text, &sentence.text);
            return Err(Fault::Number.because(format!("No figure supports {said} in \"{text}\"")));
        }
        (confirmed, last_unit) = (confirmed + 1, number.unit);
    }
    Ok(confirmed)
}

/// A model that does not say what it measures is quoting the sheet, or else giving a score or a
/// difference, which are too particular to be hit by chance.
fn may_go_unnamed(figure: &Figure, facts: &Facts) -> bool {
    facts.wording.shows(figure.value)
        || family(figure.measure) == "pair"
        || figure.measure.ends_with(".gap")
        || figure.measure == Figure::NAME
}

/// A number in its sentence.
#[derive(Clone, Copy)]
pub(super) struct Said<'a> {
    pub sentence: &'a Sentence,
    pub at: usize,
    pub number: Number,
}

impl Said<'_> {
    /// "Nine outs" and "you lead by two" do, and "one more thing" does not.
    fn counts_something(self, facts: &Facts) -> bool {
        let closers = [Role::Comma, Role::Break, Role::And, Role::Unit, Role::Onto];
        // "Two more clubs" goes on to say what it counts.
        let is_more = self.sentence.tokens.get(self.at + 1).is_some_and(|it| it.text == "more");
        let next = self.sentence.next_past(self.at + usize::from(is_more), &[]);
        let ends_phrase = next.is_none_or(|(_, next)| next.is_any(&closers));
        let is_exact = |cue: &usize| !self.sentence.tokens[*cue].is(Role::Vague);
        let follows_cue = self.cues_before().first().is_some_and(|cue| cue + 2 >= self.at);
        let is_wording =
            self.sentence.tokens[self.at].mood.is_definition || self.sentence.is_general(self.at);
        let is_faced = self.sentence.previous_past(self.at, &[Role::Possessive, Role::Article]);
        let counts_opponents = is_faced.is_some_and(|(_, it)| it.is(Role::Against))
            && next.is_some_and(|(_, it)| it.text == "opponents");
        !is_wording
            && (counts_opponents
                || self.cues_after().iter().any(is_exact)
                || follows_cue && ends_phrase && facts.asked.is_empty())
    }

    /// "Half of the 29% that you need" compares two figures, and is neither.
    fn is_part_of_a_share(self) -> bool {
        let whole =
            self.sentence.next_past(self.at, &[Role::Filler, Role::Article, Role::Possessive]);
        self.number.is_fraction()
            && whole.is_some_and(|(_, it)| it.number.is_some_and(|it| it.unit == "share"))
    }

    /// -1 where the words make a margin negative: "down five", "you trail by 1, and by 5 after that".
    fn sign(self) -> f64 {
        let tokens = &self.sentence.tokens;
        let follows_by = tokens[..self.at].last().is_some_and(|it| it.text == "by");
        let leads = tokens.iter().enumerate().filter_map(|(at, token)| {
            let is = |measure| token.ids(Role::Measure).any(|id| id == measure);
            let is_near = at.abs_diff(self.at) <= SIGN_REACH
                && token.mood.clause == tokens[self.at].mood.clause;
            let is_behind = is("count.deficit") != (token.mood.holder == Holder::Them);
            (is("count.deficit") != is("count.lead") && (is_near || follows_by && at < self.at))
                .then_some((at.abs_diff(self.at), is_behind))
        });
        let is_behind = leads.min().is_some_and(|(_, is_behind)| is_behind);
        if is_behind && !self.number.is_marked { -1.0 } else { 1.0 }
    }

    fn is_supported(self, subjects: &Subjects, facts: &Facts) -> bool {
        let (tokens, number) = (&self.sentence.tokens, self.number);
        let (cues, is_loose) = match self.cues() {
            Cues::Binding(cues) => (cues, false),
            Cues::Loose(cues) => (cues, true),
        };
        let mood = tokens[self.at].mood;
        let is_example = !self.sentence.has(Role::Now)
            && tokens[..self.at].iter().any(|it| it.number.is_some_and(|it| it.unit == "pair"));
        let is_added =
            tokens.get(self.at + 1).is_some_and(|it| ["more", "extra"].contains(&&*it.text));
        let is_of_term = mood.is_definition
            || mood.is_supposed
            || mood.holder != Holder::You
            || number.is_fraction()
            || is_example;
        facts.figures.iter().any(|figure| {
            let is_named = cues
                .iter()
                .any(|&cue| tokens[cue].ids(Role::Measure).any(|id| id == figure.measure));
            let unit = match figure.measure {
                "count.lane" | "count.score" if is_added => return false,
                measure if tokens[self.at].text.starts_with('+') && UNSIGNED.contains(&measure) => {
                    return false;
                }
                Figure::OF_A_TERM if is_of_term => number.unit,
                measure if is_named => family(measure),
                "count.place" if is_loose && number.is_marked && number.precision >= 0.5 => "count",
                measure if is_loose && may_go_unnamed(figure, facts) => family(measure),
                _ => return false,
            };
            self.is_figure(unit, figure) && subjects.fit(self.at, figure)
        })
    }

    fn is_figure(self, unit: &str, figure: &Figure) -> bool {
        let number = self.number;
        if number.unit != "pair" {
            let sign = if figure.measure == "count.reply" { self.sign() } else { 1.0 };
            return self.is_near(unit, sign * figure.value);
        }
        let is_same = |first: f64, second: f64| {
            (number.value - first).abs() <= number.precision + 1e-6 && number.second == second
        };
        // A score is told from either side, and anything else only one way round.
        let is_reversed = SCORES.contains(&figure.measure) && is_same(figure.second, figure.value);
        unit == "pair" && (is_same(figure.value, figure.second) || is_reversed)
    }

    /// Whether the number is `value`, allowing for the rounding that its words admit to.
    pub fn is_near(self, unit: &str, value: f64) -> bool {
        let Number { value: said, precision, .. } = self.number;
        let before = self.sentence.previous_past(self.at, &[]);
        let says = |role| before.is_some_and(|(_, before)| before.is(role));
        let is_round = said % 5.0 == 0.0 && says(Role::Roughly);
        let slack = match unit {
            "share" if self.number.is_fraction() && says(Role::Roughly) => precision + 1.0,
            "share" if is_round => precision.max(3.0),
            "share" if said % 5.0 == 0.0 => precision.max(1.0),
            "count" if is_round && said >= 20.0 => 0.06 * said,
            // Whole things are counted exactly.
            "count" if value.fract() == 0.0 => 0.0,
            _ => precision,
        };
        let beyond = if says(Role::Over) {
            value - said
        } else if says(Role::Under) {
            said - value
        } else {
            -1.0
        };
        let is_bound = beyond >= 0.0 && beyond <= LOOSEST_BOUND * said.abs().max(value.abs());
        self.number.unit == unit && ((said - value).abs() <= slack + 1e-6 || is_bound)
    }
}
