//! Exporting everything, and restoring it.

use api::account::EXPORT_PATH;
use client::{Exported, Profile, files};
use coach::words::counted;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, HtmlInputElement};

use super::form::{Outcome, said};

const MOST_MEGABYTES: f64 = 500.0;

#[component]
pub fn Data(is_signed_in: bool) -> impl IntoView {
    let profile = Profile::get();
    let outcome = RwSignal::new(None);
    let is_exporting = StoredValue::new(false);
    let export = move |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        if !std::mem::replace(&mut *is_exporting.write_value(), true) {
            outcome.set(Some(Ok("Gathering everything…".into())));
            spawn_local(async move {
                outcome.try_set(Some(export(profile, is_signed_in).await));
                is_exporting.try_set_value(false);
            });
        }
    };
    let choose = move |input: HtmlInputElement| {
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        input.set_value("");
        spawn_local(async move { _ = outcome.try_set(Some(restore(profile, &file).await)) });
    };
    let export = if is_signed_in {
        view! { <a class="button" href=EXPORT_PATH download="" on:click=export>"Export everything"</a> }.into_any()
    } else {
        view! { <button class="button" on:click=export>"Export everything"</button> }.into_any()
    };
    view! {
        <section class="panel roomy">
            <h2>"Your data"</h2>
            <p class="muted">"One file holds the hands that you have played, their grades, your settings and all that you have saved. Restoring adds to what is here, and counts nothing twice."</p>
            <div class="button-row">
                {export}
                <label class="button file-button">
                    "Restore from a file"
                    <input class="unseen" type="file" accept=".json,application/json" on:change:target=move |event| choose(event.target()) />
                </label>
            </div>
            {said(outcome)}
        </section>
    }
    .into_any()
}

async fn export(profile: Profile, is_signed_in: bool) -> Outcome {
    let failed = |cause: String| format!("Nothing was exported: {cause}.");
    let exported = match is_signed_in {
        true => profile.export_everything().await,
        false => profile.export().await.map(|file| Exported { file, shortfall: None }),
    };
    let Exported { file, shortfall } = exported.map_err(|error| failed(error.to_string()))?;
    files::download("cardcaddy-export.json", &file).map_err(|error| failed(error.to_string()))?;
    match shortfall {
        None => Ok("Exported.".into()),
        Some(why) => Err(format!(
            "The file holds only what is in this browser, because {why}. Export again later for the rest."
        )),
    }
}

async fn restore(profile: Profile, file: &File) -> Outcome {
    let failed = |cause: String| format!("{} was not restored: {cause}.", file.name());
    if file.size() > MOST_MEGABYTES * 1e6 {
        return Err(failed(format!("the limit is {MOST_MEGABYTES} MB")));
    }
    let text = files::read_text(file).await.map_err(|error| failed(error.to_string()))?;
    let hands = profile.restore(&text).await.map_err(|error| failed(error.to_string()))?;
    Ok(format!("Restored, with {}.", counted(hands, "new hand")))
}
