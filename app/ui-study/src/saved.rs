//! Snapshots and episodes that the player has saved, and the files that they download.

use client::{Profile, StudyWorker, files, now};
use jobs::study::Task;
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};
use study::{Episode, REPLAYER_PATH, Refusal, Snapshot, Voice};

use crate::table::button;

pub const KIND: &str = "holdem-study";

/// Its hands are link codes, which keeps the longest episode well under a document's limit.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    format: u32,
    pub name: String,
    pub saved_at: u64,
    pub voice: Voice,
    pub hands: Vec<String>,
}

impl Saved {
    pub fn snapshots(&self) -> Result<Vec<Snapshot>, Refusal> {
        self.hands.iter().map(|code| Snapshot::from_code(code)).collect()
    }
}

pub fn new_id(profile: Profile) -> Option<String> {
    profile.or_report(getrandom::u64()).map(|id| format!("{id:016x}"))
}

/// Says whether it was saved.
pub fn save(profile: Profile, name: &str, voice: Voice, hands: &[Snapshot]) -> bool {
    new_id(profile).is_some_and(|id| save_as(profile, &id, name, voice, hands))
}

/// Replaces whatever has that id, unless it holds the same hands.
pub fn save_as(profile: Profile, id: &str, name: &str, voice: Voice, hands: &[Snapshot]) -> bool {
    let saved = Saved {
        format: study::FORMAT,
        name: name.trim().into(),
        saved_at: now(),
        voice,
        hands: hands.iter().map(Snapshot::to_code).collect(),
    };
    untrack(|| profile.document::<Saved>(KIND, id)).is_some_and(|old| old.hands == saved.hands)
        || profile.or_report(profile.save_document(KIND, id, &saved)).is_some()
}

pub fn hands_of(episode: &Episode) -> Vec<Snapshot> {
    episode
        .hands
        .iter()
        .filter(|hand| !hand.record.events.is_empty())
        .map(|hand| Snapshot::of(&hand.record))
        .collect()
}

pub fn replayer_link(snapshot: &Snapshot) -> String {
    format!("{REPLAYER_PATH}#{}", snapshot.to_code())
}

/// Saves an episode under Study, or downloads it with the coach's advice at every decision.
#[component]
pub fn EpisodeButtons(
    name: String,
    episode: Callback<(), Option<Episode>>,
    /// Of the download.
    #[prop(optional, into)]
    is_anonymous: Signal<bool>,
) -> impl IntoView {
    let (profile, worker, status) =
        (Profile::get(), StudyWorker::for_page(), RwSignal::new(String::new()));
    let keep = move || {
        let Some(episode) = episode.run(()) else { return };
        match &hands_of(&episode)[..] {
            [] => status.set("Nothing has been played yet.".into()),
            hands => {
                _ = save(profile, &name, episode.coaching_mode, hands)
                    .then(|| status.set("Saved under Study.".into()))
            }
        }
    };
    let download = move || {
        let Some(mut episode) = episode.run(()) else { return };
        for hand in episode.hands.iter_mut().filter(|_| is_anonymous.get_untracked()) {
            let Some(shared) = profile.or_report(Snapshot::of(&hand.record).anonymous()) else {
                return;
            };
            hand.record = shared.record;
        }
        status.set("Working out the advice at each decision…".into());
        let has_coach = untrack(|| profile.has_coach());
        spawn_local(async move {
            let file = if has_coach {
                worker.run(Task::Annotate(episode)).await
            } else {
                serde_json::to_string(&episode).ok().map(Ok)
            };
            let saved = file.map(|file| {
                file.and_then(|json: String| {
                    files::download("cardcaddy-episode.json", &json)
                        .map_err(|error| error.to_string())
                })
            });
            status.try_set(saved.and_then(Result::err).unwrap_or("Downloaded.".into()));
        });
    };
    view! {
        <div class="button-row">{button("", "Save episode", keep)}{button("", "Download episode", download)}</div>
        <p class="footnote" role="status">{status}</p>
    }
    .into_any()
}
