//! The worker that the study pages share, started when it is first needed.

use std::cell::RefCell;

use leptos::prelude::*;
use serde::de::DeserializeOwned;
use study::Refusal;

use crate::client::Worker;
use crate::jobs::Job;
use crate::jobs::study::Task;

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

/// Lives as long as the page that made it.
#[derive(Clone, Copy)]
pub struct Background(StoredValue<()>);

impl Background {
    pub fn new() -> Self {
        Self(StoredValue::new(()))
    }

    /// Absent if the page has closed meanwhile. An error is a sentence for the player.
    pub async fn run<Reply: DeserializeOwned>(self, task: Task) -> Option<Result<Reply, String>> {
        let worker = WORKER.take().map_or_else(|| Worker::start(Job::Study), Ok);
        WORKER.set(worker.clone().ok());
        let reply = match async { worker?.call::<Result<Reply, Refusal>>(&task).await }.await {
            Ok(reply) => reply.map_err(|refusal| refusal.message),
            Err(error) => {
                // It is replaced at the next call.
                WORKER.set(None);
                Err(format!("That could not be worked out: {error}."))
            }
        };
        self.0.try_get_value().map(|()| reply)
    }
}
