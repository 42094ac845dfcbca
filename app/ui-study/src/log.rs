//! Logging a hand from memory.

use client::{Persisted, Profile};
use holdem::Hand;
use imports::{Row, Told};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_meta::Title;
use leptos_router::hooks::use_navigate;
use study::live::Recollection;
use study::{REPLAYER_PATH, Refusal};
use ui_kit::{CardRow, Header, browser_only, form};

use crate::table::{keyed, loading};

const PLAYERS: [&str; 9] = ["2", "3", "4", "5", "6", "7", "8", "9", "10"];
const EXAMPLE: &str =
    "CO raises to 6, I call\nflop Qh 7h 2c, he bets 8, I call\nturn 9d, he bets 25, I fold";

#[component]
pub fn LogHand() -> impl IntoView {
    let kept = Persisted::<Recollection>::load("recollection");
    let body = move |is_loaded| match is_loaded {
        false => loading(),
        true => browser_only(|| form(kept)),
    };
    view! { <Title text="Log a hand · Cardcaddy" /><Header />{keyed(move || kept.is_loaded.get(), body)} }.into_any()
}

fn form(kept: Persisted<Recollection>) -> AnyView {
    let (profile, navigate) = (Profile::get(), use_navigate());
    let draft = RwSignal::new(kept.value.get_untracked().unwrap_or_default());
    let is_sent = RwSignal::new(false);
    let change = move |edit: &dyn Fn(&mut Recollection)| {
        draft.update(edit);
        is_sent.set(false);
        kept.set(Some(draft.get_untracked()));
    };
    let record = Memo::new(move |_| draft.read().record());
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        is_sent.set(true);
        let (Ok(record), navigate) = (record.get_untracked(), navigate.clone()) else { return };
        let next =
            Recollection { cards: String::new(), action: String::new(), ..draft.get_untracked() };
        spawn_local(async move {
            if let Some(id) = profile
                .add_to_history(Told::FromMemory, record)
                .await
                .filter(|_| !draft.is_disposed())
            {
                kept.set(Some(next));
                navigate(&format!("{REPLAYER_PATH}?id={id}"), Default::default());
            }
        });
    };
    let field = move |label: &'static str,
                      placeholder: &'static str,
                      part: fn(&mut Recollection) -> &mut String| {
        view! {
            <label class="field number-field">
                <span>{label}</span>
                <input placeholder=placeholder autocomplete="off" autocapitalize="off" spellcheck="false"
                    prop:value=part(&mut draft.get_untracked()).clone()
                    on:input:target=move |event| change(&|draft| *part(draft) = event.target().value()) />
            </label>
        }
        .into_any()
    };
    let seat_players = move |option: usize| {
        change(&|draft| {
            draft.players = option + 2;
            if !Recollection::seats(draft.players).contains(&&*draft.seat) {
                draft.seat = "BTN".into();
            }
        })
    };
    let seats = move |players| {
        let seats = Recollection::seats(players);
        let names = StoredValue::new(seats.clone());
        let chosen = move || {
            names.read_value().iter().position(|&seat| seat == draft.read().seat).unwrap_or(0)
        };
        let choose =
            move |place: usize| change(&|draft| draft.seat = names.read_value()[place].into());
        form::choice("Your seat", seats.into_iter().enumerate(), chosen, choose)
    };
    view! {
        <main class="page narrow log-hand">
            <h1>"Log a hand"</h1>
            <form class="panel roomy" on:submit=submit>
                <div class="log-table">
                    <div class="field">
                        <span aria-hidden="true">"Players"</span>
                        <form::Select label="Players" names=PLAYERS.into() chosen=Signal::derive(move || draft.read().players.saturating_sub(2)) choose=seat_players />
                    </div>
                    {field("Blinds", "1/2", |draft| &mut draft.blinds)}
                    {field("Stacks", "100 BB", |draft| &mut draft.stack)}
                </div>
                {keyed(move || draft.read().players, seats)}
                {field("Your cards", "Ah Kd", |draft| &mut draft.cards)}
                <label class="field number-field">
                    <span>"What happened"</span>
                    <textarea rows="4" placeholder=EXAMPLE autocapitalize="off" spellcheck="false" aria-describedby="log-help"
                        prop:value=draft.get_untracked().action
                        on:input:target=move |event| change(&|draft| draft.action = event.target().value())></textarea>
                </label>
                <div class="log-standing" role="status">{move || standing(record.get(), is_sent.get())}</div>
                <button class="button primary">"Save and review"</button>
                <p id="log-help" class="footnote">"Name players by their seats, and give bets as totals. Leave out the folds and checks. Shorthand works too: r6 c, x b8 c."</p>
            </form>
        </main>
    }
    .into_any()
}

/// What has been understood, or what is still needed. That is a fault only once the player has tried to save.
fn standing(record: Result<holdem::HandRecord, Refusal>, is_sent: bool) -> AnyView {
    match record.map(|record| Row::imported(&Hand::replay(&record).ok()?, 0).ok()) {
        Err(refusal) => {
            view! { <p class=if is_sent { "problem" } else { "muted" }>{refusal.message}</p> }
                .into_any()
        }
        Ok(None) => ().into_any(),
        Ok(Some(row)) => view! {
            <CardRow cards=row.cards.known().iter().collect() />
            <CardRow cards=row.board.cards().to_vec() />
            <strong>{format!("Your result: {}", row.net_in_words())}</strong>
        }
        .into_any(),
    }
}
