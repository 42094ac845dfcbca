//! Checking what the game showed after a play against what the engine worked out.

use leptos::prelude::*;
use queens_blood::Observed;
use ui_kit::Dialog;

use super::state::Match;
use crate::card::lines;

const FIELDS: [(&str, &str); 4] = [
    ("Destroyed", "Cards or tiles, or none"),
    ("Spawned", "Cards or tiles, or none"),
    ("Added to a hand", "Cards, or none"),
    ("Powers", "MID-3 4, TOP-1 2"),
];

#[component]
pub fn Effects(
    #[prop(into)] close: Callback<()>,
    #[prop(into)] resync: Callback<()>,
) -> impl IntoView {
    let table = Match::get();
    let last = table.game.read_untracked().last_move().cloned()?;
    let said = format!("{}. {}", last.played, last.lines(table.player).join(" "));
    let typed = FIELDS.map(|_| RwSignal::new(String::new()));
    let found = RwSignal::new(None::<Result<Vec<String>, String>>);
    let check = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let texts = typed.map(|field| field.get_untracked());
        found.set(Some(match Observed::read(texts.each_ref().map(String::as_str)) {
            Ok(observed) if observed == Observed::default() => {
                Err("Type at least one thing that you saw.".into())
            }
            Ok(observed) => Ok(observed.disagreements(&last)),
            Err(refusal) => Err(refusal.message),
        }));
    };
    let field = |((label, placeholder), value): (
        (&'static str, &'static str),
        RwSignal<String>,
    )| {
        view! { <label class="qb-field number-field">{label}<input placeholder=placeholder maxlength="1000" autocomplete="off" autocapitalize="off" bind:value=value /></label> }
    };
    let outcome = move || {
        Some(match found.get()? {
            Err(problem) => view! { <p class="problem">{problem}</p> }.into_any(),
            Ok(differences) if differences.is_empty() => view! { <p class="done">"That agrees with the engine."</p> }.into_any(),
            Ok(differences) => view! {
                {lines(differences)}
                <button type="button" class="button" on:click=move |_| resync.run(())>"Resync the board"</button>
            }
            .into_any(),
        })
    };
    Some(view! {
        <Dialog title="What did the game show?" class="qb qb-dialog" on_close=close>
            <p class="muted">"The engine has: "{said}</p>
            <form class="stack" on:submit=check>
                <div class="qb-pair">{FIELDS.into_iter().zip(typed).map(field).collect_view()}</div>
                <button class="button primary">"Check"</button>
            </form>
            <div class="stack" role="status">{outcome}</div>
        </Dialog>
    })
}
