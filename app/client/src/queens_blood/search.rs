//! Searches, run in a worker and remembered, so that an undo or a review repeats none.

use std::cell::RefCell;
use std::collections::VecDeque;

use jobs::Job;
use protocol_core::Refusal;
use queens_blood::{Findings, SearchRequest};

use crate::worker::shared;

/// A few matches' worth.
const REMEMBERED: usize = 100;

thread_local! {
    static KNOWN: RefCell<VecDeque<(SearchRequest, Findings)>> = const { RefCell::new(VecDeque::new()) };
}

pub fn remembered(request: &SearchRequest) -> Option<Findings> {
    KNOWN.with_borrow(|known| Some(known.iter().find(|(asked, _)| asked == request)?.1.clone()))
}

pub async fn findings(request: &SearchRequest) -> Result<Findings, String> {
    if let Some(findings) = remembered(request) {
        return Ok(findings);
    }
    let reply: Result<Result<Findings, Refusal>, _> = shared::call(Job::QueensBlood, request).await;
    let reply = reply.map_err(|error| format!("The search failed: {error}."));
    let findings = reply?.map_err(|refusal| refusal.message)?;
    KNOWN.with_borrow_mut(|known| {
        known.push_front((request.clone(), findings.clone()));
        known.truncate(REMEMBERED);
    });
    Ok(findings)
}

/// Lets the worker end. The next search starts another.
pub fn stop_searching() {
    shared::release(Job::QueensBlood);
}
