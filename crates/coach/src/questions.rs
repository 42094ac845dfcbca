//! Answers questions, and a player's explanation of their own play, from the numbers alone.

use advisor::{Opponent, Situation};
use holdem::Action;
use protocol::Voice;

use crate::glossary::annotate;
use crate::numbers::Numbers;
use crate::range_summary::{HandKind, RangeSummary};
use crate::voices;
use crate::words::{self, capitalized, counted, percent};

pub const MAX_QUESTION_CHARS: usize = 500;
pub const SUGGESTIONS: [&str; 3] =
    ["What should I do?", "What are my odds?", "What might they hold?"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub text: String,
    /// The strategy voice's rule of thumb, to be shown apart from `text` and withheld with it.
    pub advice: Option<String>,
    /// Whether it says what to do, so that a decision made after it is aided.
    pub gives_answer: bool,
}

/// Lower-case words, with a space at each end, so that a phrase matches only whole.
struct Said(String);

impl Said {
    fn new(text: &str) -> Self {
        let text: String = text
            .chars()
            .take(MAX_QUESTION_CHARS)
            .collect::<String>()
            .to_lowercase()
            .replace(['\'', '’'], "");
        Self(format!(
            " {} ",
            text.split(|c: char| !c.is_alphanumeric())
                .filter(|word| !word.is_empty())
                .collect::<Vec<_>>()
                .join(" ")
        ))
    }

    /// `phrases` are separated by commas. Each matches from the start of a word.
    fn has(&self, phrases: &str) -> bool {
        phrases.split(',').any(|phrase| self.0.contains(&format!(" {phrase}")))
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
    let said = Said::new(text);
    let plain = |text: String| Answer { text, advice: None, gives_answer: false };
    let term = annotate(text).into_iter().find_map(|(_, term)| term);
    let is_about_this_hand = said.has("my ,i ,im ,they ,their ,he ,she ,his ,her ,here ");
    let asks_meaning = said.has("mean,define,explain")
        || (!is_about_this_hand
            && (said.has("what is,whats,what are") || said.0.split(' ').count() <= 5));
    if let Some(term) = term.filter(|_| asks_meaning && !said.has("because,i thought")) {
        return plain(format!("{}: {}", capitalized(term.name), term.meaning));
    }
    let Some(situation) = situation else {
        return plain("There is no decision to look at yet. Until there is, ask me what any poker word means.".into());
    };
    let is_question = text.contains('?') || said.has("what,why,how ,should,which");
    let is_explanation = said.has("because,i thought,i felt,i figured")
        || (!is_question && said.0.split(' ').count() > 4);
    let names_opponent = situation.opponents.iter().any(|opponent| {
        said.has(&format!("{} ", situation.table.name(opponent.seat).to_lowercase()))
    });
    let advice = (voice == Voice::Strategy).then(|| voices::rule_of_thumb(situation));
    match played {
        Some(action) if is_explanation => Answer { advice, ..plain(reply_to_explanation(&said, situation, action)) },
        _ if said.has("should,why,best,advice,advise,recommend,do i ,to do,play this") => {
            let ranking = voices::ranking(situation);
            let text = match played.filter(|_| voice == Voice::Reflective) {
                Some(action) => format!("{} {ranking}", voices::comparison(situation, action)),
                None => ranking,
            };
            Answer { text, advice, gives_answer: played.is_none() }
        }
        _ if said.has("odds,equity,chance,outs,price,win,ahead,behind") => plain(odds(situation)),
        _ if names_opponent || said.has("hold,range,they,their,opponent,bluff,he ,she ") => plain(holdings(situation)),
        _ => plain("I can tell you what to do and why, your odds, what they might hold, or what a word means. After you act, tell me your reasoning and I will check it.".into()),
    }
}

fn odds(situation: &Situation) -> String {
    let numbers = Numbers::of(situation);
    let price = numbers.needed_equity.map(|needed| {
        format!(
            " Calling {} needs {}.",
            situation.denomination().text(situation.choices.to_call),
            percent(needed)
        )
    });
    let outs = numbers.outs.map(|outs| format!(" You have {}.", counted(outs, "clean out")));
    format!(
        "You have about {} against {}.{}{}",
        percent(situation.equity.share),
        numbers.against,
        price.unwrap_or_default(),
        outs.unwrap_or_default()
    )
}

/// What each opponent's range is made of.
pub fn holdings(situation: &Situation) -> String {
    let describe = |opponent: &Opponent| {
        let name = situation.table.name(opponent.seat);
        match RangeSummary::of(&opponent.range, situation.table.board()) {
            RangeSummary::Width(width) => {
                format!("{name} plays about {} of hands this way.", percent(width))
            }
            RangeSummary::Kinds(kinds) => {
                let share = |&(kind, share): &(HandKind, f32)| {
                    format!("{} ({})", kind.name(), percent(share))
                };
                format!(
                    "{name} might hold {}.",
                    words::listed(&kinds.iter().map(share).collect::<Vec<_>>())
                )
            }
        }
    };
    match &situation.opponents[..] {
        [] => "Nobody has entered the pot yet, so they could hold anything.".into(),
        opponents => opponents.iter().map(describe).collect::<Vec<_>>().join(" "),
    }
}

/// Checks each reason that it recognises, and then the decision itself.
fn reply_to_explanation(said: &Said, situation: &Situation, played: Action) -> String {
    let mut sentences = Vec::new();
    if said.has("bluff,weak,nothing,strong,had it,beat,scared,afraid,tight,loose,aggressive,they had,he had,she had") {
        sentences.push(holdings(situation));
    }
    if said.has("committed,already,invested") {
        sentences.push(
            "Chips already in the pot are no longer yours; only the price from here counts.".into(),
        );
    }
    if said.has("suited") && situation.preflop().is_some() {
        sentences.push(format!(
            "Suited cards add only a few points: this hand is in {}.",
            words::standing(situation.cards.starting_hand().percentile())
        ));
    }
    if sentences.is_empty()
        || said.has("odds,price,cheap,draw,outs,flush,straight,ahead,best hand,pair,equity")
    {
        sentences.push(odds(situation));
    }
    let (doing, best) = (situation.doing(played), situation.advice.best());
    sentences.push(match situation.advice.nearest(played) {
        Some(chosen) if chosen.margin == 0.0 => format!("So the numbers agree with {doing}."),
        Some(chosen) if situation.advice.clear_cost(played).is_some() => {
            format!(
                "So {} was better than {doing}, by about {:.1} big blinds.",
                situation.doing(best.action),
                chosen.margin
            )
        }
        Some(_) if situation.advice.cost_by_read(played).is_some() => {
            crate::voices::comparison(situation, played)
        }
        _ => format!("So {doing} was close to the best play, {}.", situation.doing(best.action)),
    });
    sentences.join(" ")
}
