//! A server's own bars for the skills, in place of those in their definitions.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::skills::{SKILLS, Skill, Window};

const MOST_DECISIONS: usize = 1_000;

/// By skill id. Whatever is left out stays as defined.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Thresholds(BTreeMap<String, Override>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Override {
    count: Option<usize>,
    advance_rate: Option<f32>,
    regress_rate: Option<f32>,
    /// In the skill's own unit: hands or opportunities.
    window: Option<u32>,
}

/// The figures of a skill's [`Evidence`](crate::skills::Evidence) that are in force.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    pub count: usize,
    pub advance_rate: f32,
    pub regress_rate: f32,
    pub window: Window,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ThresholdError {
    #[error("there is no skill `{0}`; the skills are {ids}", ids = skill_ids())]
    UnknownSkill(String),
    #[error("in `{0}`, count and window must be from 1 to {MOST_DECISIONS}")]
    Count(String),
    #[error("in `{0}`, the rates must be from 0 to 1, as in 0.75")]
    Rate(String),
    #[error("in `{0}`, regress_rate ({1}) must not be above advance_rate ({2})")]
    Order(String, f32, f32),
}

fn skill_ids() -> String {
    SKILLS.iter().map(|skill| skill.id).collect::<Vec<_>>().join(", ")
}

impl Thresholds {
    pub fn bar(&self, skill: &Skill) -> Bar {
        let (own, defined) = (self.0.get(skill.id).copied().unwrap_or_default(), &skill.evidence);
        Bar {
            count: own.count.unwrap_or(defined.count),
            advance_rate: own.advance_rate.unwrap_or(defined.advance_rate),
            regress_rate: own.regress_rate.unwrap_or(defined.regress_rate),
            window: match (defined.window, own.window) {
                (window, None) => window,
                (Window::Hands(_), Some(size)) => Window::Hands(size),
                (Window::Opportunities(_), Some(size)) => Window::Opportunities(size as usize),
            },
        }
    }

    pub fn check(&self) -> Result<(), ThresholdError> {
        self.0.keys().try_for_each(|id| {
            let skill = Skill::by_id(id).ok_or_else(|| ThresholdError::UnknownSkill(id.clone()))?;
            let Bar { count, advance_rate, regress_rate, window } = self.bar(skill);
            if ![count, window.size()].iter().all(|size| (1..=MOST_DECISIONS).contains(size)) {
                Err(ThresholdError::Count(id.clone()))
            } else if ![advance_rate, regress_rate].iter().all(|rate| (0.0..=1.0).contains(rate)) {
                Err(ThresholdError::Rate(id.clone()))
            } else if regress_rate > advance_rate {
                Err(ThresholdError::Order(id.clone(), regress_rate, advance_rate))
            } else {
                Ok(())
            }
        })
    }
}
