//! Files and the clipboard.

use client::{Profile, files};
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::Serialize;

const LARGEST_FILE: f64 = 5e6;

#[component]
pub fn FileText(text: RwSignal<String>, problem: RwSignal<Option<String>>) -> impl IntoView {
    let read = move |file: web_sys::File| {
        if file.size() > LARGEST_FILE {
            return problem.set(Some("That file is over 5 MB, so it is not an episode.".into()));
        }
        spawn_local(async move {
            match files::read_text(&file).await {
                Ok(read) if read.trim().is_empty() => {
                    _ = problem.try_set(Some("That file is empty.".into()))
                }
                Ok(read) => _ = (text.try_set(read), problem.try_set(None)),
                Err(error) => _ = problem.try_set(Some(format!("That did not work: {error}."))),
            }
        });
    };
    view! {
        <input type="file" aria-label="Episode or snapshot file"
            on:change:target=move |event| event.target().files().and_then(|files| files.get(0)).into_iter().for_each(read) />
    }
    .into_any()
}

#[component]
pub fn CopyButton(text: String, label: &'static str) -> impl IntoView {
    let (profile, is_copied) = (Profile::get(), RwSignal::new(false));
    let copy = move |_| {
        let text = text.clone();
        spawn_local(async move {
            _ = is_copied.try_set(profile.or_report(files::copy(&text).await).is_some())
        });
    };
    view! { <button class="button" on:click=copy>{move || if is_copied.get() { "Copied" } else { label }}</button> }.into_any()
}

pub fn download(label: &'static str, name: &'static str, value: &impl Serialize) -> AnyView {
    let (profile, json) = (Profile::get(), serde_json::to_string(value).unwrap_or_default());
    view! { <button class="button" on:click=move |_| _ = profile.or_report(files::download(name, &json))>{label}</button> }.into_any()
}
