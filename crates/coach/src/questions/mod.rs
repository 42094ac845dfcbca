//! Answers questions, and a player's explanation of their own play, with no language model.
//!
//! A question is heard as plain words, classified as being about a term or a topic, and answered from `topics.txt`, the
//! table or a decision. [`Subject`] picks the decision.

mod asked;
mod classifier;
mod explanation;
mod hearing;
mod of_decision;
mod of_table;
mod spelling;
mod subject;
mod topics;
mod what_if;

use advisor::Situation;
use holdem::{Action, Category, Rank, Seat, StartingHand, Table};
use protocol::Voice;

use asked::Asked;
use hearing::Heard;
pub use of_decision::holdings;
pub use subject::{HandSoFar, Subject};

use crate::glossary::Term;
use crate::grading::GradedDecision;
use crate::review::Lesson;
use crate::voices;
use crate::words::capitalized;

pub const MAX_QUESTION_CHARS: usize = 500;
pub const SUGGESTIONS: [&str; 3] =
    ["What should I do?", "What are my odds?", "What might they hold?"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub text: String,
    /// The strategy voice's rule of thumb, to be shown apart from `text` and withheld with it.
    pub advice: Option<String>,
    /// Whether it says what to do, or gives a figure that does, so that a decision made after it is aided.
    pub gives_answer: bool,
}

impl Answer {
    fn plain(text: String) -> Self {
        Self { text, advice: None, gives_answer: false }
    }

    fn hedged(self, asked: &Asked, is_sure: bool) -> Self {
        match asked.hedge().filter(|_| !is_sure) {
            Some(hedge) => Self { text: format!("{hedge} {}", self.text), ..self },
            None => self,
        }
    }
}

/// A decision, and the action taken if it has been made.
#[derive(Clone, Copy, Debug)]
struct Moment<'a> {
    situation: &'a Situation,
    played: Option<Action>,
}

impl<'a> From<&'a GradedDecision> for Moment<'a> {
    fn from(made: &'a GradedDecision) -> Self {
        Self { situation: &made.situation, played: Some(made.play.action) }
    }
}

/// `played` is the action taken, if the decision has been made. The text may then be an explanation of it.
pub fn answer(text: &str, situation: Option<&Situation>, played: Option<Action>) -> Answer {
    answer_in(Voice::Strict, text, situation, played)
}

/// As [`answer`], with what the voice adds to a verdict or a recommendation.
pub fn answer_in(
    voice: Voice,
    text: &str,
    situation: Option<&Situation>,
    played: Option<Action>,
) -> Answer {
    let names = situation.map(|situation| names(&situation.table, Some(situation.seat())));
    let heard = Heard::new(text, &names.unwrap_or_default());
    let (asked, is_sure) = Asked::of(&heard);
    let moment = situation.map(|situation| Moment { situation, played });
    respond(voice, &heard, &asked, moment)
        .0
        .hedged(&asked, is_sure || is_explanation(&heard, moment))
}

/// What a question is taken to be about, and whether that is sure: "term:flush", "comparison", "unclear", or the id of a
/// topic in `topics.txt`. `opponents` are the names that it may use, in lower case.
pub fn topic_of(text: &str, opponents: &[String]) -> (String, bool) {
    let (asked, is_sure) = Asked::of(&Heard::new(text, opponents));
    (asked.id(), is_sure)
}

/// What the classifier is told of a question.
pub fn features(text: &str, opponents: &[String]) -> Vec<String> {
    classifier::features(&Heard::new(text, opponents))
}

/// Whether a question can be answered only from a decision.
pub fn needs_cards(text: &str) -> bool {
    needs_decision(&Asked::of(&Heard::new(text, &[])).0)
}

/// Whether the text gives the player's reasons for a decision that has been made.
fn is_explanation(heard: &Heard, moment: Option<Moment>) -> bool {
    let is_question = heard.has_question_mark
        || heard.place_of("is|was|are|do|does|did|can|could|should|would") == Some(0)
        || heard.has("what|why|how|which");
    let gives_reason = heard.has("because|i_thought|i_felt|i_figured|i_wanted|i_was_hoping");
    let tells = heard.place_of("i|they|it|my") == Some(0)
        && heard.has("had|was|looked|seemed|felt|already")
        && heard.stems.len() > 4;
    moment.is_some_and(|moment| moment.played.is_some()) && !is_question && (gives_reason || tells)
}

fn names(table: &Table, own: Option<Seat>) -> Vec<String> {
    table
        .seats()
        .filter(|&seat| Some(seat) != own)
        .map(|seat| table.name(seat).to_lowercase())
        .collect()
}

fn needs_decision(asked: &Asked) -> bool {
    matches!(asked, Asked::Topic(topic) if topic.answer.is_empty() && topic.id != "starting-hand")
}

/// With whether it is about the decision.
fn respond(voice: Voice, heard: &Heard, asked: &Asked, moment: Option<Moment>) -> (Answer, bool) {
    let general = |text: String| (Answer::plain(text), false);
    let advice =
        moment.filter(|_| voice == Voice::Strategy).map(|moment| voices::maxim(moment.situation));
    if let Some(Moment { situation, played: Some(played) }) =
        moment.filter(|_| is_explanation(heard, moment))
    {
        return (
            Answer { advice, ..Answer::plain(explanation::reply(heard, situation, played)) },
            true,
        );
    }
    let topic = match asked {
        Asked::Meaning(terms) => {
            return general(terms.iter().map(|term| defined(term)).collect::<Vec<_>>().join(" "));
        }
        &Asked::Comparison(first, second) => return general(comparison(first, second)),
        Asked::Unclear(term) => return general(not_understood(*term)),
        Asked::Topic(topic) => topic,
    };
    if let Some(hand) = named_hand(heard).filter(|_| topic.id == "starting-hand") {
        return general(of_decision::starting_hand(hand));
    }
    let worked_out =
        moment.and_then(|moment| Some((moment, work_out(voice, topic.id, heard, moment)?)));
    let Some((Moment { played, .. }, (text, help))) = worked_out else {
        return general(match topic.answer {
            "" if topic.id == "starting-hand" => "Name the two cards, as in \"ace king suited\", and I will say how to play them.".into(),
            "" if moment.is_some() => not_understood(None),
            "" => "There is no decision to look at yet. Until there is, ask me about a word, a rule or how to play.".into(),
            answer => answer.into(),
        });
    };
    let answer = Answer {
        text: [topic.answer, &text].join(" ").trim_start().into(),
        advice: advice.filter(|_| help == Help::Move),
        gives_answer: played.is_none() && help > Help::None,
    };
    (answer, true)
}

/// How much of the decision an answer does for the player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Help {
    None,
    Figure,
    Move,
}

/// Absent if the decision adds nothing to the topic.
fn work_out(
    voice: Voice,
    topic: &str,
    heard: &Heard,
    Moment { situation, played }: Moment,
) -> Option<(String, Help)> {
    let verdict = || match played {
        Some(played) if voice == Voice::Reflective => {
            format!(
                "{} {}",
                voices::comparison(situation, played),
                Lesson::of(situation, played).reasons
            )
        }
        Some(played) => Lesson::of(situation, played).in_words(),
        None => of_decision::advice(situation),
    };
    Some(match topic {
        "advice"
            if !heard
                .has("should_i_fold|should_i_check|should_i_call|should_i_bet|should_i_raise") =>
        {
            (verdict(), Help::Move)
        }
        "mistake" => (verdict(), Help::Move),
        "advice" | "what-if" => {
            (what_if::answer(heard, situation).unwrap_or_else(verdict), Help::Move)
        }
        "size" => (of_decision::size(situation), Help::Move),
        "odds" => (of_decision::odds(situation), Help::Figure),
        "outs" => (of_decision::outs(situation), Help::Figure),
        "price" => (of_decision::price(situation), Help::None),
        "their-hands" => (of_decision::their_hands(situation), Help::None),
        "bluffing-now" => (of_decision::bluffing(situation), Help::None),
        "beats-me" => (of_decision::beats_me(situation), Help::None),
        "what-calls" => (of_decision::what_calls(situation), Help::Figure),
        "my-hand" => (
            of_decision::my_hand(situation),
            if situation.preflop().is_some() { Help::Figure } else { Help::None },
        ),
        "board" => (of_decision::board(situation), Help::None),
        "opponent" => (of_decision::opponent(situation), Help::None),
        _ => return None,
    })
}

fn defined(term: &Term) -> String {
    format!("{}: {}", capitalized(term.name), term.meaning)
}

fn not_understood(term: Option<&Term>) -> String {
    let offer = "Ask about this hand, a word, a rule or how to play, or tap one of the questions.";
    format!(
        "I did not understand that. {}",
        term.map_or(offer.into(), |term| format!("In case it helps: {}", defined(term)))
    )
}

fn comparison(first: Category, second: Category) -> String {
    let name = |class: Category| match class {
        Category::TwoPair | Category::ThreeOfAKind | Category::FourOfAKind | Category::HighCard => {
            class.name().to_string()
        }
        _ => format!("a {}", class.name().trim_start_matches("one ")),
    };
    format!(
        "{} beats {}, because it is the rarer hand.",
        capitalized(&name(first.max(second))),
        name(first.min(second))
    )
}

/// "AKs", "pocket jacks", "ace king suited"
fn named_hand(heard: &Heard) -> Option<StartingHand> {
    let is_suited = heard.has("suited");
    let rank = |word: &String| {
        let is_named = |rank: &Rank| {
            *word == rank.name()
                || *word == rank.plural()
                || word.trim_end_matches('s') == rank.face()
        };
        Rank::all().find(is_named)
    };
    let written = heard.typed.iter().find_map(|word| hearing::short_hand(word));
    let ranks: Vec<Rank> = written.map_or_else(
        || heard.typed.iter().filter_map(rank).collect(),
        |hand| vec![hand.high(), hand.low()],
    );
    match ranks[..] {
        [first, second, ..] => Some(StartingHand::new(
            first,
            second,
            first != second && (is_suited || written.is_some_and(StartingHand::is_suited)),
        )),
        [only] => Some(StartingHand::new(only, only, false)),
        [] => None,
    }
}
