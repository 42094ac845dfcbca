//! The one recommendation behind every tip and review: an advisor's values, ranked and worded.

use std::sync::Arc;

use holdem::money::Denomination;
use holdem::{Action, Chips, Table};

use crate::reason::Reason;
use crate::reply::Reply;
use crate::valuation::{Tag, Valuation};

/// A raise within this factor of a ranked one is that one.
const SAME_SIZE_WITHIN: f32 = 1.25;
/// The share of its margin by which the value of a size that was not weighed may be out.
const DOUBT_IN_SIZE: f32 = 0.25;

/// One legal action and what it is worth.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub action: Action,
    /// In big blinds, over folding.
    pub value: f32,
    /// How far `value` falls short of the best, in big blinds.
    pub margin: f32,
    /// Give or take, in big blinds: sampling error plus an allowance for the model.
    pub uncertainty: f32,
    pub tags: Vec<Tag>,
    /// A sentence for each of its [`Advice::reasons`]. These are only for showing.
    pub lines: Vec<String>,
}

/// The legal actions, best first. Never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    ranked: Vec<Candidate>,
    /// In the order of `ranked`.
    reasons: Vec<Vec<Reason>>,
    /// An all-in that is too large to offer, and its value.
    all_in: Option<(Action, f32)>,
    sound: Vec<Action>,
    replies: Vec<(Action, Arc<Reply>)>,
    denomination: Denomination<'static>,
}

impl Advice {
    /// Folding is the yardstick, and is ranked last when checking is free. Between equal values the
    /// earlier of `valued` wins.
    pub(crate) fn rank(mut valued: Vec<Valuation>) -> Self {
        let all_in =
            valued.iter().find(|each| !each.is_offered).map(|each| (each.action, each.value));
        let sound = valued.iter().filter(|each| each.is_sound).map(|each| each.action).collect();
        let replies =
            valued.iter_mut().filter_map(|each| Some((each.action, each.reply.take()?))).collect();
        valued.retain(|each| each.is_offered && each.action != Action::Fold);
        let free = valued.iter().any(|valuation| valuation.action == Action::Check);
        let reason = if free { Reason::NeedlessFold } else { Reason::RisksNothing };
        let fold = Valuation::new(Action::Fold, 0.0, 0.0, reason);
        valued.insert(if free { valued.len() } else { 0 }, fold);
        valued.sort_by(|a, b| b.value.total_cmp(&a.value));
        let (best, denomination) = (valued[0].value, Denomination::CHIPS);
        let candidate = |Valuation { action, value, uncertainty, tags, reasons, .. }| {
            let lines = lines(&reasons, denomination);
            (Candidate { action, value, margin: best - value, uncertainty, tags, lines }, reasons)
        };
        let (ranked, reasons) = valued.into_iter().map(candidate).unzip();
        Self { ranked, reasons, all_in, sound, replies, denomination }
    }

    /// Ranks a raise of a size that was not weighed, by the sizes on either side of it. It never comes first.
    pub(crate) fn add_size(&mut self, table: &Table, action: Action) -> Option<()> {
        let choices = table.choices()?;
        // What nobody can match is no part of a size.
        let total = |action| {
            if let Action::RaiseTo(to) = action {
                Some(to.min(table.effective_reach(choices.seat)))
            } else {
                None
            }
        };
        let played = total(action)?;
        let mut sizes: Vec<(Chips, f32)> =
            self.ranked.iter().filter_map(|each| Some((total(each.action)?, each.value))).collect();
        sizes.sort_by_key(|&(to, _)| to);
        let is_same = |&(to, _): &(Chips, f32)| {
            to.max(played) as f32 <= SAME_SIZE_WITHIN * to.min(played) as f32
        };
        if sizes.iter().any(is_same) {
            return None;
        }
        let reason = match sizes.partition_point(|&(to, _)| to < played) {
            0 => Reason::Undersized,
            below if below == sizes.len() => Reason::Oversized,
            _ => Reason::BetweenSizes,
        };
        sizes.extend(self.all_in.and_then(|(all_in, value)| Some((total(all_in)?, value))));
        // The smallest of raises does about as well as the worse of a call and a real raise.
        sizes.insert(
            0,
            (table.level(), self.nearest(choices.check_or_call())?.value.min(sizes.first()?.1)),
        );
        let above = sizes.partition_point(|&(to, _)| to < played).clamp(1, sizes.len() - 1);
        let place = |to: Chips| (to.saturating_sub(table.level()) as f32).sqrt();
        let ((low, from), (high, to)) = (sizes[above - 1], sizes[above]);
        let along = ((place(played) - place(low)) / (place(high) - place(low)).max(1.0)).min(1.0);

        let best = self.best();
        let margin = (best.value - from - along * (to - from)).max(0.01);
        let uncertainty = self.nearest(action).unwrap_or(best).uncertainty + DOUBT_IN_SIZE * margin;
        let tags = choices.is_all_in(action).then_some(Tag::AllIn).into_iter().collect();
        let candidate = Candidate {
            action,
            value: best.value - margin,
            margin,
            uncertainty,
            tags,
            lines: lines(&[reason], self.denomination),
        };
        let place = self.ranked.partition_point(|each| each.margin <= margin);
        self.ranked.insert(place, candidate);
        self.reasons.insert(place, vec![reason]);
        Some(())
    }

    /// What `action` gives up, if that makes it a mistake: it is unsound and beyond the doubt in its value and in the best's, or it is
    /// a fold when checking is free. Every page's verdict is this one.
    pub fn clear_cost(&self, action: Action) -> Option<f32> {
        let played = self.nearest(action).filter(|played| !self.sound.contains(&played.action))?;
        let is_needless = self.reasons(action) == [Reason::NeedlessFold];
        (is_needless || self.is_clearly_behind(played)).then_some(played.margin)
    }

    /// What `action` gives up, if it is sound play and only a read puts it clearly behind.
    pub fn cost_by_read(&self, action: Action) -> Option<f32> {
        let played = self.nearest(action).filter(|played| self.sound.contains(&played.action))?;
        self.is_clearly_behind(played).then_some(played.margin)
    }

    fn is_clearly_behind(&self, candidate: &Candidate) -> bool {
        candidate.margin > candidate.uncertainty.max(self.best().uncertainty)
    }

    pub(crate) fn word_in(&mut self, denomination: Denomination<'static>) {
        self.denomination = denomination;
        for (candidate, reasons) in self.ranked.iter_mut().zip(&self.reasons) {
            candidate.lines = lines(reasons, denomination);
        }
    }

    pub(crate) fn denomination(&self) -> Denomination<'static> {
        self.denomination
    }

    /// Why a ranked action is worth what it is, the chief reason first. Empty for any other action.
    pub fn reasons(&self, action: Action) -> &[Reason] {
        let place = self.ranked.iter().position(|candidate| candidate.action == action);
        place.map_or(&[], |place| &self.reasons[place])
    }

    /// How a bet or a raise after the flop is answered. Absent for a size that is unlike any that was weighed.
    pub fn reply(&self, action: Action) -> Option<&Reply> {
        let ranked = self.nearest(action)?.action;
        self.replies.iter().find(|(answered, _)| *answered == ranked).map(|(_, reply)| &**reply)
    }

    /// After the flop, the best of the moves that would be sound against strangers.
    pub fn best_sound(&self) -> Option<&Candidate> {
        self.ranked.iter().find(|candidate| self.sound.contains(&candidate.action))
    }

    pub fn ranked(&self) -> &[Candidate] {
        &self.ranked
    }

    pub fn best(&self) -> &Candidate {
        &self.ranked[0]
    }

    /// The candidate that stands for `action`: for a raise, the one nearest in size.
    pub fn nearest(&self, action: Action) -> Option<&Candidate> {
        let distance = |candidate: &Candidate| match (candidate.action, action) {
            (Action::RaiseTo(listed), Action::RaiseTo(played)) => Some(listed.abs_diff(played)),
            (listed, played) => (listed == played).then_some(0),
        };
        self.ranked
            .iter()
            .filter(|candidate| distance(candidate).is_some())
            .min_by_key(|candidate| distance(candidate))
    }
}

fn lines(reasons: &[Reason], denomination: Denomination) -> Vec<String> {
    reasons.iter().map(|reason| reason.in_words(denomination)).collect()
}
