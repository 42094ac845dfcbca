//! The one recommendation behind every tip and review: an advisor's values, ranked and worded.

use holdem::Action;
use holdem::money::Denomination;

use crate::reason::Reason;
use crate::valuation::{Tag, Valuation};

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
    denomination: Denomination<'static>,
}

impl Advice {
    /// Folding is the yardstick, and is ranked last when checking is free. Between equal values the
    /// earlier of `valued` wins.
    pub(crate) fn rank(mut valued: Vec<Valuation>) -> Self {
        let free = valued.iter().any(|valuation| valuation.action == Action::Check);
        let reason = if free { Reason::NeedlessFold } else { Reason::RisksNothing };
        let fold = Valuation::new(Action::Fold, 0.0, 0.0, reason);
        valued.insert(if free { valued.len() } else { 0 }, fold);
        valued.sort_by(|a, b| b.value.total_cmp(&a.value));
        let (best, denomination) = (valued[0].value, Denomination::CHIPS);
        let candidate = |Valuation { action, value, uncertainty, tags, reasons }| {
            let lines = lines(&reasons, denomination);
            (Candidate { action, value, margin: best - value, uncertainty, tags, lines }, reasons)
        };
        let (ranked, reasons) = valued.into_iter().map(candidate).unzip();
        Self { ranked, reasons, denomination }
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
