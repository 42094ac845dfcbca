//! Searches, run in a worker and remembered, so that an undo or a review repeats none.

use std::cell::RefCell;
use std::collections::VecDeque;

use protocol::Refusal;
use queens_blood::{Findings, SearchRequest};

use crate::client::{Worker, WorkerError};
use crate::jobs::Job;

/// A few matches' worth.
const REMEMBERED: usize = 100;

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
    static KNOWN: RefCell<VecDeque<(SearchRequest, Findings)>> = const { RefCell::new(VecDeque::new()) };
}

pub fn remembered(request: &SearchRequest) -> Option<Findings> {
    KNOWN.with_borrow(|known| Some(known.iter().find(|(asked, _)| asked == request)?.1.clone()))
}

async fn ask_worker(request: &SearchRequest) -> Result<Result<Findings, Refusal>, WorkerError> {
    let worker = WORKER.take().map_or_else(|| Worker::start(Job::QueensBlood), Ok)?;
    WORKER.set(Some(worker.clone()));
    worker.call(request).await
}

pub async fn findings(request: &SearchRequest) -> Result<Findings, String> {
    if let Some(findings) = remembered(request) {
        return Ok(findings);
    }
    let reply = ask_worker(request).await.map_err(|error| {
        rest();
        format!("The search failed: {error}.")
    });
    let findings = reply?.map_err(|refusal| refusal.message)?;
    KNOWN.with_borrow_mut(|known| {
        known.push_front((request.clone(), findings.clone()));
        known.truncate(REMEMBERED);
    });
    Ok(findings)
}

/// Lets the worker end. The next search starts another.
pub fn rest() {
    WORKER.take();
}
