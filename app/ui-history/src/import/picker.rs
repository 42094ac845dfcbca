//! The three ways in: drop, choose and paste.

use histories::{MAX_FILE_BYTES, MAX_UNZIPPED_BYTES};
use leptos::ev::{DragEvent, Targeted};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::{ev, html};
use ui_kit::once_hydrated;
use web_sys::{Event, File, HtmlInputElement};

use super::dropped::{dropped, listed};
use super::run::Run;

pub fn picker(run: Run) -> AnyView {
    let is_over = RwSignal::new(false);
    take_drops(run, is_over);
    let chosen = move |event: Targeted<Event, HtmlInputElement>| {
        run.import(listed(event.target().files()));
        // Or choosing the same file again would do nothing.
        event.target().set_value("");
    };
    let is_off = once_hydrated(move || !run.is_ready());
    let limits = format!(
        "Up to {} MB a file, about 180,000 hands, and {} GB in a zip.",
        MAX_FILE_BYTES >> 20,
        MAX_UNZIPPED_BYTES >> 30
    );
    let folder = NodeRef::<html::Input>::new();
    folder.on_load(|input| _ = input.set_attribute("webkitdirectory", ""));
    view! {
        <section class="panel roomy import-picker" class:over=is_over aria-label="Add hands">
            <p class="import-drop-hint">"Drop files, a folder or a zip anywhere on this page"</p>
            <div class="button-row">
                <label class="button primary">
                    "Choose files"
                    <input class="unseen" type="file" multiple disabled=is_off on:change:target=chosen />
                </label>
                <label class="button import-folder">
                    "Choose a folder"
                    <input class="unseen" type="file" node_ref=folder disabled=is_off on:change:target=chosen />
                </label>
            </div>
            <p class="footnote">{limits}</p>
            {paste(run)}
            <details>
                <summary>"Where are my hands?"</summary>
                <p>"On Poker Now, open the log during the game and download the full log, which is a CSV file. On GGPoker, download them from PokerCraft; the zip can be imported as it is."</p>
                <p>"Most other sites save them in a folder once you turn on hand histories, in English, in their settings. Ignition and Bovada offer them under your account a day later."</p>
                <p>"No file? "<a href="/study/log">"Log a hand from memory"</a>"."</p>
            </details>
        </section>
    }
    .into_any()
}

/// On the whole window, since a file dropped beside a target would replace the page.
fn take_drops(run: Run, is_over: RwSignal<bool>) {
    let has_files = |event: &DragEvent| {
        event.data_transfer().is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0))
    };
    Effect::new(move || {
        let listeners = [
            window_event_listener(ev::dragover, move |event| {
                if has_files(&event) {
                    event.prevent_default();
                    is_over.set(true);
                }
            }),
            window_event_listener(ev::dragleave, move |_| is_over.set(false)),
            window_event_listener(ev::drop, move |event| {
                is_over.set(false);
                if let Some(transfer) = event.data_transfer().filter(|_| has_files(&event)) {
                    event.prevent_default();
                    let files = dropped(&transfer);
                    spawn_local(async move { run.import(files.await) });
                }
            }),
        ];
        on_cleanup(|| listeners.into_iter().for_each(WindowListenerHandle::remove));
    });
}

/// The text stays in its box, so that it can be mended if it is refused.
fn paste(run: Run) -> AnyView {
    let area = NodeRef::<html::Textarea>::new();
    let import = move |_| {
        let text = area.get_untracked().map(|area| area.value()).unwrap_or_default();
        let file = File::new_with_str_sequence(&js_sys::Array::of1(&text.into()), "Pasted text");
        run.import(file.into_iter().collect());
    };
    view! {
        <details>
            <summary>"Paste hands instead"</summary>
            <div class="stack">
                <textarea node_ref=area aria-label="Hands to import" rows="8" spellcheck="false" placeholder="PokerStars Hand #…"></textarea>
                <button class="button" disabled=once_hydrated(move || !run.is_ready()) on:click=import>"Import the pasted text"</button>
            </div>
        </details>
    }
    .into_any()
}
