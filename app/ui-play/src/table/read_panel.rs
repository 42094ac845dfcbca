use coach::driver::Session;
use coach::words::counted;
use leptos::prelude::*;

use super::opponent::observations;
use super::state::{Sheet, TableState};

/// The gist of the card of whoever matters most in this hand.
#[component]
pub fn ReadPanel() -> impl IntoView {
    let table = TableState::get();
    let watched = Memo::new(move |_| {
        let chair = table.profile.session.read().as_ref().and_then(Session::chair_to_watch)?;
        Some((chair, table.player_notes.read().get(chair)?.clone()))
    });
    let content = move || {
        let (chair, notes) = watched.get()?;
        Some(view! {
            <div class="panel-head">
                <h2>{format!("{} · {}", notes.name, counted(notes.hands as usize, "hand"))}</h2>
                <button class="link" on:click=move |_| table.sheet.set(Some(Sheet::Player(chair)))>"Open card"</button>
            </div>
            {observations(&notes, if notes.inference.is_some() { 1 } else { 2 })}
        })
    };
    view! { <div class="panel read">{content}</div> }.into_any()
}
