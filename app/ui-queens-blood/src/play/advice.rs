//! Keeping the engine's findings in step with the position.

use std::sync::Arc;

use client::Profile;
use client::queens_blood::{findings, remembered};
use leptos::prelude::*;
use leptos::task::spawn_local;
use queens_blood::{DEFAULT_BUDGET, Findings, Phase, SearchRequest, Verdict};

use super::state::Match;

/// A position that is left sooner, as in dragging the timeline, is not searched.
const SETTLE_MS: u32 = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub request: SearchRequest,
    pub findings: Findings,
    pub last: Option<Verdict>,
}

pub fn keep_current(table: Match) {
    let profile = Profile::get();
    let wanted = Memo::new(move |_| {
        let is_open = !matches!(table.phase(), Phase::OpeningHand | Phase::Mulligan | Phase::Draw);
        (is_open && table.shows_advice.get() && profile.has_coach())
            .then(|| table.request(table.viewer()))
    });
    Effect::new(move || {
        table.advice.set(None);
        let Some(request) = wanted.get() else { return };
        let step = untrack(|| table.step());
        let decisions = table.session.read_untracked().decisions(request.view.side, DEFAULT_BUDGET);
        let latest = decisions.into_iter().rfind(|decision| decision.step < step);
        spawn_local(async move {
            let is_wanted = || {
                wanted.try_with_untracked(|wanted| wanted.as_ref() == Some(&request)) == Some(true)
            };
            if remembered(&request).is_none() {
                gloo_timers::future::TimeoutFuture::new(SETTLE_MS).await;
            }
            if !is_wanted() {
                return;
            }
            let found = match findings(&request).await {
                Ok(found) => found,
                Err(problem) => return drop(table.notices.try_set(vec![problem])),
            };
            let publish = |last| {
                if is_wanted() {
                    table.advice.set(Some(Arc::new(Advice {
                        request: request.clone(),
                        findings: found.clone(),
                        last,
                    })));
                }
            };
            if latest.as_ref().is_none_or(|latest| remembered(&latest.request).is_none()) {
                publish(None);
            }
            if let Some(latest) = latest.filter(|_| is_wanted()) {
                publish(
                    findings(&latest.request).await.ok().and_then(|found| latest.verdict(&found)),
                );
            }
        });
    });
}
