//! A drill in play. Each spot is a session that ends at its first decision, and hands the set on to the next.

use holdem::RuleError;

use super::{Purpose, Remark, RemarkKind, SavedSession, Session};
use crate::cadence::Timing;
use crate::drills::{DrillSet, SPOTS_PER_SET};
use crate::progress::{Progress, State};
use crate::reasons;
use crate::review::Lesson;
use crate::skills::Verdict;

impl Session {
    pub fn drill(&self) -> Option<&DrillSet> {
        self.saved.drill.as_ref()
    }

    /// Works out the advice for a spot that has been dealt, so that showing it takes no time.
    pub fn into_ready_spot(mut self, progress: &Progress) -> Self {
        self.begin_turn(progress, Timing::Off);
        self
    }

    /// Makes a ready spot the next of `set`, at the time `now`. The game itself stays parked, and all else is dropped.
    pub fn into_drill(
        mut self,
        set: DrillSet,
        current: Option<&Self>,
        now: u64,
    ) -> Result<Self, RuleError> {
        let mut sessions =
            std::iter::successors(current.map(Self::saved), |saved| saved.parked.as_deref());
        let game = sessions.find(|saved| saved.purpose == Purpose::Game);
        self.saved = SavedSession {
            in_play: self
                .saved
                .in_play
                .relabelled(|record| record.context.played_at = Some(now))?,
            parked: game.cloned().map(Box::new),
            drill: Some(set),
            ..self.saved
        };
        Ok(self)
    }

    /// Whether this is a spot whose decision has been made.
    pub(super) fn is_spot_answered(&self) -> bool {
        self.saved.drill.is_some() && !self.decisions().is_empty()
    }

    pub(super) fn on_spot(&self, set: &DrillSet, progress: &Progress) -> Remark {
        let number = set.marks().len() + usize::from(!self.is_hand_settled());
        let title = format!("Spot {number} of {SPOTS_PER_SET}");
        let Some(made) = self.decisions().first() else {
            let is_new =
                |skill: &_| progress.of(skill).is_some_and(|it| it.state() == State::Introduced);
            return Remark {
                title,
                badge: if matches!(self.purpose(), Purpose::Retry { .. }) { "Retry" } else { "" },
                introduces: self.practised().filter(|skill| is_new(skill)),
                kind: RemarkKind::StatLine,
                ..Remark::quiet(&self.story())
            };
        };
        let (situation, played) = (&made.situation, made.play.action);
        let Lesson { verdict, headline, .. } = Lesson::of(situation, played);
        let why = match verdict {
            Verdict::Correct => reasons::Case::of(situation, played),
            _ => reasons::Case::against(situation, played),
        };
        Remark {
            title,
            kind: RemarkKind::Grade(verdict),
            badge: if made.play.answer_shown { "Answer seen" } else { verdict.name() },
            reviews: Some(0),
            ..Remark::quiet(&why.after(situation, &headline))
        }
    }
}
