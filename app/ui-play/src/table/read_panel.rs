use coach::driver::Session;
use coach::words::counted;
use leptos::prelude::*;
use ui_kit::browser_only;

use super::opponent::observations;
use super::state::{Sheet, TableState};

/// The gist of the card of whoever matters most in this hand.
#[component]
pub fn ReadPanel() -> impl IntoView {
    let table = TableState::get();
    let watched = table.next_frame.memo(move || {
        let chair = table.profile.session.read().as_ref().and_then(Session::chair_to_watch)?;
        Some((chair, table.player_notes.read().get(chair)?.clone()))
    });
    let is_watching = Memo::new(move |_| watched.read().is_some());
    let title = move || {
        let watched = watched.read();
        let (_, notes) = watched.as_ref()?;
        Some(format!("{} · {}", notes.name, counted(notes.hands as usize, "hand")))
    };
    let open_card =
        move |_| table.sheet.set(watched.read().as_ref().map(|&(chair, _)| Sheet::Player(chair)));
    let gist = move || {
        let watched = watched.read();
        let (_, notes) = watched.as_ref()?;
        Some(observations(notes, if notes.inference.is_some() { 1 } else { 2 }))
    };
    view! {
        <div class="panel read">
            <Show when=move || is_watching.get()>
                <div class="panel-head">
                    <h2>{title}</h2>
                    <button class="link" on:click=open_card>"Open card"</button>
                </div>
                {browser_only(|| gist)}
            </Show>
        </div>
    }
    .into_any()
}
