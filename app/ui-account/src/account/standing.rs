//! What is saved, what is waiting, and what a guest has left in this browser.

use api::account::sign_out;
use api::progress::saved_progress;
use client::storage::ObjectStore;
use client::{Profile, Saving, SetAside};
use coach::words::{counted, listed};
use leptos::prelude::*;
use leptos::task::spawn_local;
use ui_kit::NoCoach;

use super::form::form;

#[component]
pub fn Standing() -> impl IntoView {
    let profile = Profile::get();
    let (on_server, waiting) = (RwSignal::new(None), RwSignal::new(0));
    let set_aside: RwSignal<Vec<SetAside>> = RwSignal::default();
    Effect::new(move || {
        let saved = profile.account.get().filter(|_| profile.saving.get() == Saving::Saved);
        spawn_local(async move {
            waiting.try_set(profile.storage().count(ObjectStore::Outbox).await.unwrap_or(0));
            set_aside.try_set(profile.set_aside().await.unwrap_or_default());
            if let Some(account) = saved {
                on_server
                    .try_set(saved_progress(account.id).await.ok().map(|progress| progress.hands));
            }
        });
    });
    let status = move || match (profile.saving.get(), on_server.get()) {
        (Saving::Saved, Some(hands)) => {
            format!("Everything is saved. Your account holds {}.", counted(hands as usize, "hand"))
        }
        (Saving::Saved, None) => "Everything is saved.".into(),
        (Saving::Saving, _) => "Saving…".into(),
        (Saving::Offline, _) => format!(
            "The server cannot be reached. Waiting in this browser, to be saved when it can: {}.",
            counted(waiting.get(), "item")
        ),
        _ => format!("Waiting in this browser: {}.", counted(waiting.get(), "item")),
    };
    let refusals = move || {
        let items = set_aside.get();
        let summary = format!("{} set aside", counted(items.len(), "item"));
        let reasons = items
            .iter()
            .map(|item| view! { <li>{format!("Refused because {}.", item.reason)}</li> });
        (!items.is_empty()).then(|| view! { <details><summary>{summary}</summary><ul>{reasons.collect_view()}</ul></details> })
    };
    let leave = form(Vec::new(), ("Sign out", ""), move || {
        Box::pin(async move {
            sign_out().await.map_err(|error| error.message)?;
            profile.enter(None).await;
            Ok(String::new())
        })
    });
    let is_admin =
        move || profile.account.read().as_ref().is_some_and(|account| account.can_administer);
    view! {
        <section class="panel roomy">
            <p class="saving" role="status">{status}</p>
            {move || (!profile.has_coach()).then(NoCoach)}
            {refusals}
            <div class="button-row">
                <a class="button primary" href="/play">"Go to the table"</a>
                <Show when=is_admin><a class="button" href="/admin">"Admin"</a></Show>
                {leave}
            </div>
        </section>
        <GuestOffer />
    }
    .into_any()
}

/// A guest in this browser may have been someone else, so their play is added only on request.
#[component]
fn GuestOffer() -> impl IntoView {
    let profile = Profile::get();
    let holdings = RwSignal::new((0, 0));
    let look = move || async move {
        _ = holdings.try_set(profile.guest_holdings().await.unwrap_or_default())
    };
    Effect::new(
        move || if profile.loaded.get() { spawn_local(look()) } else { holdings.set((0, 0)) },
    );
    move || {
        let (hands, things) = Some(holdings.get()).filter(|&held| held != (0, 0))?;
        let held =
            [(hands, "hand"), (things, "saved item")].into_iter().filter(|&(count, _)| count > 0);
        let held: Vec<String> = held.map(|(count, noun)| counted(count, noun)).collect();
        let add = form(Vec::new(), ("Add them to my account", "primary"), move || {
            Box::pin(async move {
                profile
                    .join_guest()
                    .await
                    .map_err(|error| format!("They could not be moved: {error}."))?;
                look().await;
                Ok(String::new())
            })
        });
        let text = format!("A guest left {} in this browser. Was that you?", listed(&held));
        Some(
            view! { <section class="panel roomy" data-tone="tip"><p>{text}</p>{add}</section> }
                .into_any(),
        )
    }
}
