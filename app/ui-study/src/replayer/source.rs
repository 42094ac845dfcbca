//! Which hand the address asks for: `#code`, `?id=` with an optional `decision` and `seat`, or `?saved=`.

use client::storage::ObjectStore;
use client::{Persisted, Profile};
use holdem::{HandRecord, Seat};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::hooks::use_location;
use leptos_router::params::ParamsMap;
use serde::{Deserialize, Serialize};
use study::view::Sight;
use study::{Analysis, Snapshot, Voice};

use crate::saved::{KIND, Saved, new_id, save_as};

/// What the replayer has open. With the same address it comes back after a reload, branches and all.
#[derive(Clone, Serialize, Deserialize)]
pub struct Opened {
    source: String,
    pub analysis: Analysis,
    /// Whether the engine answers each move. It does not while a spot is being entered.
    pub answers: bool,
    #[serde(default)]
    pub hides_cards: bool,
    /// The id under which the player's own work is saved as they go, since the next hand opened replaces this.
    #[serde(default)]
    draft: Option<String>,
}

/// What the ids of drafts begin with.
const DRAFT: &str = "draft-";

impl Opened {
    pub const KEY: &str = "analysis";

    pub fn new(source: String, analysis: Analysis) -> Self {
        let draft = source.starts_with(DRAFT).then(|| source.clone());
        let answers = analysis.line().is_ok_and(|line| !line.can_play_on());
        Self { source, answers, hides_cards: false, draft, analysis }
    }

    /// Saves every line under Study.
    pub fn keep_draft(&mut self, profile: Profile) {
        let id = self.draft.take().or_else(|| Some(format!("{DRAFT}{}", new_id(profile)?)));
        let Some((id, first)) = id.zip(self.analysis.lines().next()) else { return };
        let cards = first.view(Sight::Own).ok().and_then(|table| table.your_cards);
        let what = if self.analysis.lines().len() > 1 { "Branches of a hand" } else { "A spot" };
        let name = cards.map_or(what.into(), |cards| format!("{what} with {}", cards.faces()));
        let hands: Vec<Snapshot> = self
            .analysis
            .lines()
            .map(|line| Snapshot { at: line.events(), ..line.snapshot() })
            .collect();
        save_as(profile, &id, &name, self.analysis.voice(), &hands);
        self.draft = Some(id);
    }

    pub(super) fn has_own_work(&self) -> bool {
        self.draft.is_some() || self.analysis.can_undo()
    }
}

/// Opens whatever the address names, and gives the reason if it cannot.
pub(super) fn follow_address(persisted: Persisted<Opened>) -> RwSignal<Option<String>> {
    let (profile, location, failure) = (Profile::get(), use_location(), RwSignal::new(None));
    Effect::new(move || {
        let (query, hash) = (location.query.get(), location.hash.get());
        let code = hash.trim_start_matches('#').to_string();
        let source = ["id", "decision", "seat", "saved"]
            .map(|name| query.get(name).unwrap_or_default())
            .concat()
            + &code;
        failure.set(None);
        if !persisted.is_loaded.get()
            || source.is_empty()
            || persisted.peek(|opened| Some(opened.source == source)) == Some(true)
        {
            return;
        }
        spawn_local(async move {
            match open(profile, &query, &code).await {
                Ok(analysis) if !failure.is_disposed() => {
                    persisted.set(Some(Opened::new(source, analysis)))
                }
                other => _ = failure.try_set(other.err()),
            }
        });
    });
    failure
}

async fn open(profile: Profile, query: &ParamsMap, code: &str) -> Result<Analysis, String> {
    let (voice, snapshots) = match (query.get("id"), query.get("saved")) {
        (Some(id), _) => {
            let mut record = stored(profile, &id).await?;
            let seats = &record.setup.seats;
            if let Some(seat) =
                query.get("seat").and_then(|name| seats.iter().position(|seat| seat.name == name))
            {
                record = record.claimed_by(Seat::new(seat));
            }
            (Voice::Reflective, Ok(vec![Snapshot { at: 0, ..Snapshot::of(&record) }]))
        }
        (_, Some(id)) => {
            let saved: Saved = untrack(|| profile.document(KIND, &id))
                .ok_or("That is not among what you have saved.")?;
            (saved.voice, saved.snapshots())
        }
        _ => (Voice::Reflective, Snapshot::from_code(code).map(|snapshot| vec![snapshot])),
    };
    let mut analysis = Analysis::new(voice);
    let loaded = snapshots.and_then(|snapshots| analysis.load(&snapshots)).and_then(|()| {
        let seats = analysis.line()?.view(Sight::Own)?.seats;
        let named = query.get("seat").and_then(|name| seats.iter().find(|seat| seat.name == name));
        analysis.look(None, None, named.map(|seat| seat.seat))?;
        // Just after the decision, where its verdict shows.
        let decision = query
            .get("decision")
            .and_then(|number| analysis.line().ok()?.before_decision(number.parse().ok()?));
        analysis.look(None, decision.map(|before| before + 1), None)
    });
    loaded.map(|()| analysis).map_err(|refusal| refusal.message)
}

async fn stored(profile: Profile, id: &str) -> Result<HandRecord, String> {
    for store in [ObjectStore::Hands, ObjectStore::Imported] {
        if let Some(json) = profile
            .storage()
            .get(store, id)
            .await
            .map_err(|error| format!("The hand could not be read: {error}."))?
        {
            return serde_json::from_str(&json)
                .map_err(|error| format!("The stored hand is damaged: {error}."));
        }
    }
    Err("That hand is not in this browser. To send a hand to someone, use its Share button.".into())
}
