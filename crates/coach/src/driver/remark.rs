//! The one thing that the coach is saying at any moment.

use holdem::Street;

use super::Session;
use crate::cadence::{self, Timing};
use crate::grading::{Grade, GradedDecision};
use crate::progress::Progress;
use crate::review::review;
use crate::situation::Situation;
use crate::skills::{Skill, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub kind: RemarkKind,
    pub title: String,
    pub badge: &'static str,
    pub text: String,
    /// The skill whose lesson goes with this remark, the first time that it comes up.
    pub introduces: Option<&'static Skill>,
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
    fn quiet(text: &str) -> Self {
        Self {
            kind: RemarkKind::Quiet,
            title: "Your caddy".into(),
            badge: "",
            text: text.into(),
            introduces: None,
        }
    }

    fn about_opponent(title: &str, text: &str) -> Self {
        Self { kind: RemarkKind::Read, title: title.into(), ..Self::quiet(text) }
    }

    fn of_grade(grade: &Grade, prefix: &str) -> Self {
        let verdict = grade.judgement.verdict;
        let title = format!("{prefix}{}", grade.skill.name);
        Self {
            kind: RemarkKind::Grade(verdict),
            title,
            badge: verdict.name(),
            text: grade.judgement.note.clone(),
            introduces: None,
        }
    }
}

impl Session {
    pub fn remark(&self, progress: &Progress, timing: Timing) -> Remark {
        let reviewed = |decisions: &[GradedDecision], prefix| {
            Some(Remark::of_grade(&review(decisions, progress).first()?.grade, prefix))
        };
        let good_read = |moment: &String| Remark::about_opponent("Good read", moment);
        let spoken = match (timing, self.situation()) {
            (Timing::Off, _) => return Remark::quiet("Off. Your progress is still tracked."),
            (_, Some(situation)) => return self.before_acting(situation, timing),
            (Timing::OnRequest, None) => None,
            _ if self.is_hand_settled() => {
                let noticed = self
                    .opponents_slips()
                    .first()
                    .map(|slip| Remark::about_opponent("Worth noticing", slip));
                unless_mistake(
                    reviewed(self.decisions(), ""),
                    self.moments().iter().flatten().next().map(good_read).or(noticed),
                )
            }
            _ if self.decisions().is_empty() => reviewed(self.previous_decisions(), "Last hand · "),
            (Timing::PostHand, None) => None,
            (Timing::RealTime, None) => {
                let graded =
                    self.decisions().last().and_then(|last| cadence::feedback(last, progress));
                unless_mistake(
                    graded.map(|grade| Remark::of_grade(grade, "")),
                    self.moments().last().and_then(Option::as_ref).map(good_read),
                )
            }
        };
        spoken.unwrap_or_else(|| match self.last_decision() {
            Some(_) => Remark::quiet("Nothing to add. “Why?” shows how your last decision ranked."),
            None => Remark::quiet("Watch who enters the pot, and how, before your turn comes."),
        })
    }

    fn before_acting(&self, situation: &Situation, timing: Timing) -> Remark {
        let Some((tip, skill)) = self
            .tip()
            .filter(|_| timing == Timing::RealTime)
            .and_then(|tip| Some((tip, Skill::by_id(&tip.skill)?)))
        else {
            return Remark::quiet(match situation.table.street() {
                Street::Preflop => "Your decision. Ask “Why?” if you want the ranking.",
                _ => "Your decision. Weigh the numbers, or ask “Why?” for the ranking.",
            });
        };
        let (kind, title) = if tip.answer.is_some() {
            (RemarkKind::Nudge, skill.name)
        } else {
            (RemarkKind::StatLine, "The spot")
        };
        Remark {
            kind,
            title: title.into(),
            badge: tip.mode.name(),
            text: tip.text.clone(),
            introduces: tip.introduces.then_some(skill),
        }
    }
}

/// The player's own mistake comes first, and anything rarer than a routine grade next.
fn unless_mistake(graded: Option<Remark>, other: Option<Remark>) -> Option<Remark> {
    match graded {
        Some(Remark { kind: RemarkKind::Grade(Verdict::Incorrect), .. }) => graded,
        _ => other.or(graded),
    }
}
