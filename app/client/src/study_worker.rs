//! The study pages' way to their worker.

use jobs::Job;
use jobs::study::Task;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use study::Refusal;

use crate::worker::shared;

/// Lives as long as the page that made it.
#[derive(Clone, Copy)]
pub struct StudyWorker(StoredValue<()>);

impl StudyWorker {
    pub fn for_page() -> Self {
        Self(StoredValue::new(()))
    }

    /// Absent if the page has closed meanwhile. An error is a sentence for the player.
    pub async fn run<Reply: DeserializeOwned>(self, task: Task) -> Option<Result<Reply, String>> {
        let reply = match shared::call::<Result<Reply, Refusal>>(Job::Study, &task).await {
            Ok(reply) => reply.map_err(|refusal| refusal.message),
            Err(error) => Err(format!("That could not be worked out: {error}.")),
        };
        self.0.try_get_value().map(|()| reply)
    }
}
