//! The hands behind a finding or a stat, which are read from storage when they are asked for.

use client::storage::ObjectStore;
use holdem::Hand;
use imports::Row;
use imports::analysis::Example;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::lens::Lens;
use crate::hand_link::link_from_seat;

pub fn examples(examples: &[Example], lens: Lens) -> AnyView {
    let (wanted, rows) =
        (StoredValue::new(examples.to_vec()), RwSignal::new(None::<Vec<(Row, Option<u8>)>>));
    let load = move |_| {
        let (wanted, subject) = (wanted.get_value(), lens.subject.get_value());
        spawn_local(async move {
            let mut found = Vec::new();
            for Example { id, decision } in wanted {
                let json =
                    lens.profile.storage().get(ObjectStore::Imported, &id).await.ok().flatten();
                let hand =
                    json.and_then(|json| Hand::replay(&serde_json::from_str(&json).ok()?).ok());
                found.extend(
                    hand.and_then(|hand| Row::seen_by(&subject, hand)).map(|row| (row, decision)),
                );
            }
            rows.try_set(Some(found));
        });
    };
    let list = move || match rows.read().as_deref()? {
        [] => Some(
            view! { <p class="muted">"They are not among this browser's imported hands."</p> }
                .into_any(),
        ),
        rows => {
            let item = |(row, decision): &(Row, Option<u8>)| view! { <li>{link_from_seat(row, *decision)}</li> };
            Some(
                view! { <ol class="plain hand-links">{rows.iter().map(item).collect_view()}</ol> }
                    .into_any(),
            )
        }
    };
    view! { <details hidden=examples.is_empty() on:toggle=load><summary>"Your hands"</summary>{list}</details> }.into_any()
}
