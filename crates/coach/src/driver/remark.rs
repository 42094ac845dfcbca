//! The one thing that the coach is saying at any moment.

use advisor::Situation;
use opponents::preflop::Facing;
use protocol::Voice;

use super::{Purpose, Session};
use crate::cadence::{self, Guidance, Timing};
use crate::grading::{Grade, GradedDecision};
use crate::guide;
use crate::progress::{Mode, Progress};
use crate::reasons;
use crate::review::{after_big_loss, is_large_pot, key_decision, review};
use crate::skills::{Skill, Verdict};
use crate::voices;
use crate::words::capitalized;

const QUIET_TITLE: &str = "Your caddy";
const LARGE_POT_TITLE: &str = "A big pot";

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub kind: RemarkKind,
    pub title: String,
    pub badge: &'static str,
    pub text: String,
    /// The strategy voice's rule of thumb, to be shown apart from `text` and withheld with it.
    pub advice: Option<String>,
    /// Which of [`Session::reviewed_decisions`] this grades.
    pub reviews: Option<usize>,
    /// The skill whose lesson goes with this remark, the first time that it comes up.
    pub introduces: Option<&'static Skill>,
    /// The decision of this hand that can be tried again, after a mistake.
    pub retry: Option<u8>,
    /// Whether `text` should wait until the player has tried again or asked for it.
    pub is_withheld: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    /// Before acting, with the answer.
    Nudge,
    /// Before acting, without it.
    StatLine,
    Grade(Verdict),
    /// About an opponent.
    Read,
    Quiet,
}

impl Remark {
    pub(super) fn quiet(text: &str) -> Self {
        Self {
            kind: RemarkKind::Quiet,
            title: QUIET_TITLE.into(),
            badge: "",
            text: text.into(),
            advice: None,
            reviews: None,
            introduces: None,
            retry: None,
            is_withheld: false,
        }
    }

    fn about_opponent(title: &str, text: &str) -> Self {
        Self { kind: RemarkKind::Read, title: title.into(), ..Self::quiet(text) }
    }

    /// About a decision of this hand in a large pot, whatever skills it touched.
    fn of_large_pot(made: &GradedDecision, index: usize, text: &str) -> Self {
        let title =
            format!("{} · {LARGE_POT_TITLE}", capitalized(made.situation.table.street().name()));
        let remark = Self { reviews: Some(index), ..Self::about_opponent(&title, text) };
        match made.is_mistake() {
            true => Self {
                kind: RemarkKind::Grade(Verdict::Incorrect),
                badge: Verdict::Incorrect.name(),
                retry: Some(index as u8),
                ..remark
            },
            false => remark,
        }
    }

    /// Past Learn mode, a mistake is offered again before its answer is shown.
    fn of_grade(grade: &Grade, index: usize, is_this_hand: bool, progress: &Progress) -> Self {
        let (verdict, decision) = (grade.judgement.verdict, is_this_hand.then_some(index));
        let retry =
            decision.filter(|_| verdict == Verdict::Incorrect).map(|decision| decision as u8);
        Self {
            kind: RemarkKind::Grade(verdict),
            title: format!(
                "{}{}",
                if decision.is_some() { "" } else { "Last hand · " },
                grade.skill.name
            ),
            badge: grade.judgement.name(),
            reviews: Some(index),
            retry,
            is_withheld: retry.is_some()
                && progress.of(grade.skill).is_some_and(|learner| learner.mode() != Mode::Learn),
            ..Self::quiet(&grade.judgement.note)
        }
    }
}

impl Session {
    /// With nothing to say, the title shows what the player is working on.
    pub fn remark(&self, progress: &Progress, timing: Timing) -> Remark {
        if self.is_first_hand() {
            let text = guide::first_hand_words(&self.scene(), self.situation());
            return Remark {
                title: "Teaching hand".into(),
                kind: RemarkKind::StatLine,
                ..Remark::quiet(&text)
            };
        }
        if let Some(set) = self.drill() {
            return self.on_spot(set, progress);
        }
        let remark = self.in_voice(self.choose_remark(progress, timing));
        match self
            .practised()
            .or_else(|| progress.weakest())
            .filter(|_| remark.title == QUIET_TITLE)
        {
            Some(skill) => Remark { title: format!("Working on · {}", skill.name), ..remark },
            None => remark,
        }
    }

    /// A stat line is the same in every voice: anything added to it would hint at the answer.
    fn in_voice(&self, remark: Remark) -> Remark {
        let made = remark.reviews.and_then(|index| self.reviewed_decisions().get(index));
        let answered = self.situation().filter(|_| remark.kind == RemarkKind::Nudge);
        let compared =
            |made: &GradedDecision| voices::comparison(&made.situation, made.play.action);
        let (text, advice) = match (self.voice(), answered, made) {
            (Voice::Strict, Some(situation), _) => (voices::ranking(situation), None),
            (Voice::Strategy, Some(situation), _) => (remark.text, Some(voices::maxim(situation))),
            // After every good play as well, it would be the same few sentences all game long.
            (Voice::Strategy, _, Some(made))
                if remark.kind == RemarkKind::Grade(Verdict::Incorrect) =>
            {
                (remark.text, Some(voices::maxim(&made.situation)))
            }
            (Voice::Reflective, Some(_), _) => match self.decisions().last() {
                Some(last) => (format!("{} Looking back: {}", remark.text, compared(last)), None),
                None => (remark.text, None),
            },
            (Voice::Reflective, _, Some(made)) => {
                (format!("{} {}", remark.text, compared(made)), None)
            }
            _ => (remark.text, None),
        };
        Remark { text, advice, ..remark }
    }

    fn choose_remark(&self, progress: &Progress, timing: Timing) -> Remark {
        let reviewed = |decisions: &[GradedDecision], is_this_hand: bool| {
            let note = review(decisions, progress).into_iter().next()?;
            let mut remark = Remark::of_grade(&note.grade, note.decision, is_this_hand, progress);
            let street = |made: &GradedDecision| made.situation.table.street();
            let graded_on = street(decisions.get(note.decision)?);
            if is_this_hand && graded_on != street(decisions.last()?) {
                remark.title = format!("{} · {}", capitalized(graded_on.name()), remark.title);
            }
            Some(remark)
        };
        let good_read = |moment: &String| Remark::about_opponent("Good read", moment);
        let spoken = match (timing, self.situation()) {
            _ if matches!(self.purpose(), Purpose::Retry { .. }) => return self.on_retry(),
            (Timing::Off, _) => return Remark::quiet("Off. Your progress is still tracked."),
            (_, Some(situation)) => return self.before_acting(situation, timing),
            (Timing::OnRequest, None) => None,
            _ if self.is_hand_settled() => {
                if let Some(remark) = self.on_key_decision(progress) {
                    return remark;
                }
                let noticed = self
                    .opponents_slips()
                    .first()
                    .map(|slip| Remark::about_opponent("Worth noticing", slip));
                let about_opponents =
                    self.moments().iter().flatten().next().map(good_read).or(noticed);
                unless_mistake(
                    reviewed(self.decisions(), true),
                    about_opponents.filter(|_| !progress.has_graduated()),
                )
            }
            _ if self.decisions().is_empty() => reviewed(self.previous_decisions(), false),
            (Timing::PostHand, None) => None,
            (Timing::RealTime, None) => {
                let graded =
                    self.decisions().last().and_then(|last| cadence::feedback(last, progress));
                let graded = graded.map(|grade| {
                    Remark::of_grade(grade, self.decisions().len() - 1, true, progress)
                });
                let moment = self
                    .moments()
                    .last()
                    .and_then(Option::as_ref)
                    .filter(|_| !progress.has_graduated());
                let graded =
                    graded.or_else(|| self.on_large_mistake(self.decisions().len() - 1, progress));
                unless_mistake(graded, moment.map(good_read))
            }
        };
        spoken.unwrap_or_else(|| {
            let is_waiting = self.decisions().is_empty() && !self.is_hand_settled();
            Remark::quiet(if is_waiting {
                "Watch who enters the pot, and how, before your turn comes."
            } else {
                ""
            })
        })
    }

    /// After a hand in which much was lost, or a large pot was misplayed.
    fn on_key_decision(&self, progress: &Progress) -> Option<Remark> {
        let key = key_decision(self.decisions())?;
        let made = &self.decisions()[key];
        let is_open = |grade: &&Grade| {
            grade.judgement.verdict == Verdict::Incorrect && progress.of(grade.skill).is_some()
        };
        let big_loss = self.big_loss().map(|text| Remark::of_large_pot(made, key, &text));
        let remark = big_loss.or_else(|| self.on_large_mistake(key, progress))?;
        let graded = made
            .grades
            .iter()
            .find(is_open)
            .map(|grade| Remark::of_grade(grade, key, true, progress));
        Some(Remark { is_withheld: graded.is_some_and(|graded| graded.is_withheld), ..remark })
    }

    /// Unless an open skill has graded it, and so speaks or keeps quiet by its own rules.
    fn on_large_mistake(&self, index: usize, progress: &Progress) -> Option<Remark> {
        let made = self
            .decisions()
            .get(index)
            .filter(|made| made.is_mistake() && is_large_pot(&made.situation))?;
        let is_taught = progress.has_graduated()
            || made.grades.iter().any(|grade| progress.of(grade.skill).is_some());
        (!is_taught).then(|| {
            Remark::of_large_pot(made, index, &reasons::blame(&made.situation, made.play.action))
        })
    }

    /// A word on a finished hand that cost a great deal.
    pub fn big_loss(&self) -> Option<String> {
        after_big_loss(self.decisions(), self.scene().result?.net, self.game().human_stack() == 0)
    }

    fn on_retry(&self) -> Remark {
        let (Some(first), Some(solved)) = (self.decisions().first(), self.is_retry_solved()) else {
            return Remark {
                title: "Try it again".into(),
                kind: RemarkKind::StatLine,
                ..Remark::quiet(
                    "You have been here before. What is the better play? This moves no skill.",
                )
            };
        };
        let worst = first
            .grades
            .iter()
            .min_by_key(|grade| grade.judgement.verdict)
            .map(|grade| grade.judgement.note.clone());
        let text = worst.unwrap_or_else(|| reasons::verdict(&first.situation, first.play.action));
        let (verdict, badge) =
            if solved { (Verdict::Correct, "Solved") } else { (Verdict::Incorrect, "Not yet") };
        Remark {
            kind: RemarkKind::Grade(verdict),
            title: "Try it again".into(),
            badge,
            ..Remark::quiet(&text)
        }
    }

    fn before_acting(&self, situation: &Situation, timing: Timing) -> Remark {
        let Some((tip, skill)) = self
            .tip()
            .filter(|_| timing == Timing::RealTime)
            .and_then(|tip| Some((tip, Skill::by_id(&tip.skill)?)))
        else {
            let guidance = self.saved.prompt.as_ref().and_then(|prompt| prompt.guidance.as_ref());
            return match guidance.filter(|_| timing == Timing::RealTime) {
                Some(Guidance { text, gives_answer: true }) => Remark {
                    kind: RemarkKind::Nudge,
                    title: LARGE_POT_TITLE.into(),
                    ..Remark::quiet(text)
                },
                Some(Guidance { text, .. }) => {
                    Remark { title: "Your hand".into(), ..Remark::quiet(text) }
                }
                None => Remark::quiet(question_for(situation)),
            };
        };
        let (kind, title) = if tip.answer.is_some() {
            (RemarkKind::Nudge, skill.name)
        } else {
            (RemarkKind::StatLine, "The spot")
        };
        Remark {
            kind,
            title: title.into(),
            badge: if tip.answer.is_some() { tip.mode } else { Mode::Compete }.in_plain_words(),
            introduces: tip.introduces.then_some(skill),
            ..Remark::quiet(&tip.text)
        }
    }
}

/// With nothing to teach, what a good player would be asking.
fn question_for(situation: &Situation) -> &'static str {
    match situation.preflop().map(|preflop| preflop.spot.facing) {
        Some(Facing::Raise { .. }) => "Who raised, and from where?",
        Some(_) => "Who is still to act?",
        None => "",
    }
}

/// The player's own mistake comes first, and anything rarer than a routine grade next.
fn unless_mistake(graded: Option<Remark>, other: Option<Remark>) -> Option<Remark> {
    match graded {
        Some(Remark { kind: RemarkKind::Grade(Verdict::Incorrect), .. }) => graded,
        _ => other.or(graded),
    }
}
