//! One worker for each job, which every page shares. It is started when it is first needed.

use std::cell::RefCell;

use jobs::Job;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Worker, WorkerError};

thread_local! {
    static BY_JOB: RefCell<[Option<Worker>; Job::ALL.len()]> = RefCell::default();
}

/// A worker that fails is replaced at the next call.
pub async fn call<Reply: DeserializeOwned>(
    job: Job,
    request: &impl Serialize,
) -> Result<Reply, WorkerError> {
    let worker = BY_JOB.with_borrow_mut(|workers| match &mut workers[job as usize] {
        Some(worker) => Ok(worker.clone()),
        none => Worker::start(job).map(|worker| none.insert(worker).clone()),
    })?;
    worker.call(request).await.inspect_err(|_| release(job))
}

/// Lets the worker end, once the calls that it has are answered.
pub fn release(job: Job) {
    BY_JOB.with_borrow_mut(|workers| workers[job as usize] = None);
}
