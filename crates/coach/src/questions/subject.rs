//! Which decision a question is about.

use advisor::Situation;
use holdem::money::Denomination;
use holdem::{Action, Hand, Street};
use protocol::Voice;

use super::asked::Asked;
use super::hearing::Heard;
use super::topics::Topic;
use super::{Answer, Moment, SUGGESTIONS, of_table};
use crate::grading::GradedDecision;
use crate::reasons::noun;
use crate::review::key_decision;
use crate::words::{capitalized, when};

/// A hand, and the player's decisions in it.
#[derive(Clone, Copy, Debug)]
pub struct HandSoFar<'a> {
    pub hand: &'a Hand,
    pub decisions: &'a [GradedDecision],
}

/// All that a question might be about.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    pub at_hand: Option<&'a Situation>,
    pub this_hand: HandSoFar<'a>,
    pub last_hand: Option<HandSoFar<'a>>,
    /// The decision beside which the question was opened. It is of the last hand until there is one in this.
    pub beside: Option<usize>,
    pub denomination: Denomination<'static>,
}

/// A decision, and whether it was in the last hand.
type Chosen<'a> = (Moment<'a>, bool);

const STREETS: [(&str, Street); 4] = [
    ("pre_flop|before_the_flop|before_flop", Street::Preflop),
    ("the_flop|on_flop|flop_bet|flop_call|flop_raise|my_flop", Street::Flop),
    ("the_turn|on_turn|turn_bet|turn_call|turn_raise", Street::Turn),
    ("river", Street::River),
];

impl<'a> HandSoFar<'a> {
    fn is_over(&self) -> bool {
        self.hand.outcome().is_ok()
    }

    /// The one that mattered most among those that are wanted.
    fn key(&self, is_wanted: impl Fn(&GradedDecision) -> bool) -> Option<Moment<'a>> {
        let wanted: Vec<&GradedDecision> =
            self.decisions.iter().filter(|made| is_wanted(made)).collect();
        let key = key_decision(self.decisions)
            .map(|key| &self.decisions[key])
            .filter(|key| is_wanted(key));
        let mistake = wanted.iter().copied().rfind(|made| made.is_mistake());
        key.filter(|key| key.is_mistake())
            .or(mistake)
            .or(key)
            .or(wanted.last().copied())
            .map(Moment::from)
    }
}

impl<'a> Subject<'a> {
    pub fn answer(&self, voice: Voice, question: &str) -> Answer {
        let heard = Heard::new(
            question,
            &super::names(self.this_hand.hand.table(), self.this_hand.hand.context().hero),
        );
        let (mut asked, is_sure) = Asked::of(&heard);
        // Once a hand is over, "what beat me?" is about the showdown.
        let is_after_hand = self.this_hand.is_over()
            && heard.has("beat_me")
            && !heard.typed.iter().any(|word| word == "beats");
        if let Some(result) = Topic::by_id("result")
            .filter(|_| is_after_hand && asked.id() == "beats-me" && !heard.has("can|could|would"))
        {
            asked = Asked::Topic(result);
        }
        let (answer, moment) = self.unhedged(voice, &heard, &asked);
        answer.hedged(&asked, is_sure || super::is_explanation(&heard, moment))
    }

    fn unhedged(&self, voice: Voice, heard: &Heard, asked: &Asked) -> (Answer, Option<Moment<'a>>) {
        let id = asked.id();
        let is_past = heard.has("was|were|did|should_have|should_i_have|could_i_have|earlier|last_decision|last_move|because|i_thought") || matches!(&*id, "mistake" | "showed" | "result");
        let has_nothing_yet = self.this_hand.decisions.is_empty() && !self.this_hand.is_over();
        let is_last = heard.has("last_hand|previous_hand|hand_before")
            || (has_nothing_yet && self.beside.is_some())
            || (has_nothing_yet && is_past && id != "story")
            || (matches!(&*id, "showed" | "result")
                && !self.this_hand.is_over()
                && !heard.has("this_hand"));
        let last = self.last_hand.filter(|_| is_last);
        let hand = last.unwrap_or(self.this_hand);
        if let Some(text) = of_table::answer(&id, hand.hand, self.denomination)
            && !super::is_explanation(heard, hand.decisions.last().map(Moment::from))
        {
            return (
                Answer::plain(format!("{}{text}", if last.is_some() { "Last hand: " } else { "" })),
                None,
            );
        }
        let moment = match self.choose(heard, hand, last.is_some(), is_past) {
            Ok(moment) => moment,
            Err(street) if super::needs_decision(asked) => {
                return (
                    Answer::plain(format!("You had no decision {} in that hand.", when(street))),
                    None,
                );
            }
            Err(_) => None,
        };
        let (answer, is_about_it) = super::respond(voice, heard, asked, moment);
        match moment.filter(|moment| is_about_it && moment.played.is_some()) {
            Some(moment) => {
                let which = capitalized(&in_words((moment, last.is_some())));
                (Answer { text: format!("{which}: {}", answer.text), ..answer }, Some(moment))
            }
            None => (answer, moment),
        }
    }

    /// The error is a street that was named, and on which the player did nothing.
    fn choose(
        &self,
        heard: &Heard,
        hand: HandSoFar<'a>,
        is_last: bool,
        is_past: bool,
    ) -> Result<Option<Moment<'a>>, Street> {
        let now =
            self.at_hand.filter(|_| !is_last).map(|situation| Moment { situation, played: None });
        let is_beside_this = is_last == self.this_hand.decisions.is_empty();
        let beside = self
            .beside
            .filter(|_| is_beside_this)
            .and_then(|at| hand.decisions.get(at))
            .map(Moment::from);
        // "My odds of hitting by the river" is about now.
        let named =
            STREETS.iter().find(|(phrases, _)| heard.has(phrases)).map(|&(_, street)| street);
        if let Some(street) = named.filter(|&street| street <= hand.hand.table().street()) {
            let is_on = |moment: &Moment| moment.situation.table.street() == street;
            let made =
                beside.filter(is_on).or(hand.key(|made| made.situation.table.street() == street));
            let now = now.filter(is_on);
            return if is_past { made.or(now) } else { now.or(made) }.map(Some).ok_or(street);
        }
        let is_named = |made: &GradedDecision| match made.play.action {
            Action::Fold => heard.has("my_fold|i_folded|that_fold|the_fold"),
            Action::Check => heard.has("my_check|i_checked|that_check|the_check"),
            Action::Call => {
                heard.has("my_call|i_called|that_call|the_call")
                    || (heard.has("limp") && made.situation.preflop().is_some())
            }
            Action::RaiseTo(_) => {
                heard.has("my_bet|my_raise|i_raised|that_bet|that_raise|my_bluff")
            }
        };
        let looked_back = is_past.then(|| hand.key(is_named).or(hand.key(|_| true))).flatten();
        let latest = hand.decisions.last().map(Moment::from);
        Ok(beside.or(looked_back).or(now).or(latest))
    }

    fn usual(&self) -> Option<Chosen<'a>> {
        let is_last = self.beside.is_some() && self.this_hand.decisions.is_empty();
        let hand = self.last_hand.filter(|_| is_last).unwrap_or(self.this_hand);
        Some((self.choose(&Heard::new("", &[]), hand, is_last, false).ok()??, is_last))
    }

    /// What a question is about unless it says otherwise.
    pub fn in_words(&self) -> Option<String> {
        self.usual().map(in_words)
    }

    pub fn likely_questions(&self) -> [&'static str; 3] {
        let Some((Moment { situation, played }, _)) = self.usual() else {
            return ["What beats what?", "Which hands should I play?", "When should I bluff?"];
        };
        let is_drawing =
            situation.postflop().is_some_and(|postflop| postflop.holding.draw.exists());
        let first = match played {
            Some(played) if situation.advice.clear_cost(played).is_some() => {
                "Why was that a mistake?"
            }
            Some(_) => "Was that a good play?",
            None => SUGGESTIONS[0],
        };
        let [second, third] = match situation.postflop() {
            None => ["What is my position?", "Which hands should I play?"],
            Some(_) if is_drawing => ["How do I count my outs?", SUGGESTIONS[1]],
            Some(_) if situation.choices.to_call > 0 => ["What beats me?", SUGGESTIONS[1]],
            Some(_) => ["What calls if I bet?", SUGGESTIONS[2]],
        };
        [first, second, third]
    }
}

/// "your call on the turn, last hand"
fn in_words((Moment { situation, played }, is_last): Chosen) -> String {
    let when = when(situation.table.street());
    match played {
        Some(played) => format!(
            "your {} {when}{}",
            noun(situation, played),
            if is_last { ", last hand" } else { "" }
        ),
        None => format!("your decision now, {when}"),
    }
}
