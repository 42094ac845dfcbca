//! The games that can be started as they are.

use coach::driver::{Plan, ReadyTable};
use coach::words::chips;
use leptos::prelude::*;

/// `choose` is given the chosen table's plan.
#[component]
pub fn ReadyTables(plan: RwSignal<Plan>, choose: Callback<Plan>) -> impl IntoView {
    let chosen = Memo::new(move |_| ReadyTable::of(plan.get()));
    let option = move |table: ReadyTable| {
        view! {
            <button
                type="button"
                class="button option"
                aria-pressed=move || (chosen.get() == Some(table)).to_string()
                on:click=move |_| choose.run(table.plan(plan.get_untracked()))
            >
                <strong>{table.name()}</strong>
                " "
                <span>{table.description()}</span>
                " "
                <span class="footnote">{in_brief(table.plan(Plan::default()))}</span>
            </button>
        }
    };
    view! { <section class="presets" aria-label="Games">{ReadyTable::ALL.map(option)}</section> }
        .into_any()
}

/// "6 seats · 5/10 · winner takes all"
pub fn in_brief(plan: Plan) -> String {
    let seats = 1 + plan.seats().iter().flatten().count();
    let (small, big) = (chips(plan.small_blind), chips(plan.big_blind));
    let antes = if plan.antes { " with antes" } else { "" };
    let ending = match plan {
        _ if plan.top_up => "play as long as you like",
        _ if plan.rising_blinds => "over in 20 minutes or so",
        _ => "winner takes all",
    };
    format!("{seats} seats · {small}/{big}{antes} · {ending}")
}
