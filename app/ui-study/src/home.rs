//! The ways to study, and what has been saved.

use client::{Persisted, Profile, files};
use coach::words::counted;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_meta::Title;
use leptos_router::hooks::use_navigate;
use study::{Analysis, Code, MAX_FILE_BYTES, REPLAYER_PATH, Voice};
use ui_kit::{Header, once_hydrated};

use super::replayer::Opened;
use super::saved::{KIND, Saved};
use crate::table::{Glyph, button, refusal_panel};

const WAYS: [(&str, Glyph, &str, &str); 7] = [
    (
        "/study/history",
        Glyph::History,
        "Your hands",
        "Search what you have played or imported, and replay it with the coach.",
    ),
    (
        "/study/import",
        Glyph::Import,
        "Import",
        "Bring in hand histories from a poker site, and find your leaks.",
    ),
    (
        "/study/log",
        Glyph::Note,
        "Log a hand",
        "Tell a hand from memory in a line or two, and have it reviewed.",
    ),
    (
        "/study/spot",
        Glyph::Build,
        "Build a spot",
        "Set up any hand, see the coach's answer, and play it out.",
    ),
    ("/study/equity", Glyph::Grid, "Equity", "Hands and ranges against each other, on any board."),
    (
        "/study/self-play",
        Glyph::Watch,
        "Self-play",
        "Watch any line-up through one seat's eyes, with its reasons.",
    ),
    (
        "/live",
        Glyph::Live,
        "Live coaching",
        "Report a home game or a stream, and get advice each turn.",
    ),
];

#[component]
pub fn Home() -> impl IntoView {
    let profile = Profile::get();
    let way = |(path, glyph, name, about): (&'static str, Glyph, &'static str, &'static str)| {
        view! { <li><a class="panel study-way" href=path>{glyph.view()}<strong>{name}</strong><span>{about}</span></a></li> }
    };
    let saved = move || {
        match profile.documents::<Saved>(KIND) {
        saved if saved.is_empty() => view! { <p class="muted">"Spots and branches that you make, and snapshots and episodes that you save, appear here."</p> }.into_any(),
        saved => view! { <ul class="plain saved-rows">{saved.into_iter().map(|(id, saved)| saved_row(profile, id, saved)).collect_view()}</ul> }.into_any(),
    }
    };
    view! {
        <Title text="Study · Cardcaddy" />
        <Header />
        <main class="page study-home">
            <h1>"Study"</h1>
            <ul class="plain study-ways">{WAYS.map(way)}</ul>
            <section class="panel roomy"><h2>"Saved"</h2>{saved}{opener()}</section>
            <ui_kit::GuestWarning />
        </main>
    }
    .into_any()
}

fn saved_row(profile: Profile, id: String, saved: Saved) -> AnyView {
    let date = js_sys::Date::new(&(saved.saved_at as f64).into())
        .to_locale_date_string("default", &js_sys::Object::new());
    let about = format!("{} · {date}", counted(saved.hands.len(), "hand"));
    let (link, is_sure) = (format!("{REPLAYER_PATH}?saved={id}"), RwSignal::new(false));
    let delete = move || {
        let id = id.clone();
        match is_sure.get() {
            true => button("compact danger", "Really delete", move || {
                profile.delete_document(KIND, &id)
            }),
            false => button("compact", "Delete", move || is_sure.set(true)),
        }
    };
    view! { <li class="split"><a href=link><strong>{saved.name}</strong><span class="footnote">{about}</span></a>{delete}</li> }.into_any()
}

/// Opens a file or a pasted link in the replayer.
fn opener() -> AnyView {
    let (persisted, pasted, navigate) =
        (Persisted::load(Opened::KEY), RwSignal::new(String::new()), use_navigate());
    let open = Callback::new(move |bytes: Vec<u8>| {
        let mut analysis = Analysis::new(Voice::Strict);
        match analysis.open(&bytes) {
            Ok(()) => {
                persisted.set(Some(Opened::new(String::new(), analysis)));
                navigate(REPLAYER_PATH, Default::default());
            }
            Err(refusal) => persisted.refusal.set(Some(refusal)),
        }
    });
    let read = move |file: web_sys::File| async move {
        let refuse =
            |message| _ = persisted.refusal.try_set(Some(Code::OverLimit.because(message)));
        if file.size() > MAX_FILE_BYTES as f64 {
            return refuse(format!(
                "A file to analyse may have up to {} MB. Import a large history instead.",
                MAX_FILE_BYTES >> 20
            ));
        }
        match files::read(&file).await {
            Ok(bytes) => _ = open.try_run(bytes),
            Err(error) => refuse(format!("Sorry: {error}.")),
        }
    };
    let is_loading = once_hydrated(move || !persisted.is_loaded.get());
    view! {
        <form class="ask number-field" on:submit=move |event| { event.prevent_default(); open.run(pasted.get_untracked().into_bytes()) }>
            <textarea aria-label="A link or a hand to open" placeholder="Paste a link or a hand" rows="1" required bind:value=pasted></textarea>
            <button class="button" disabled=is_loading>"Open"</button>
        </form>
        <label class="button file-button">
            "Open a snapshot, episode or hand file"
            <input class="unseen" type="file" disabled=is_loading on:change:target=move |event| {
                event.target().files().and_then(|files| files.get(0)).into_iter().for_each(|file| spawn_local(read(file)));
                event.target().set_value("");
            } />
        </label>
        {refusal_panel(persisted.refusal, None)}
    }
    .into_any()
}
