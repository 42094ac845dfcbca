//! The buttons. All three keep their places whoever is to act, so nothing moves under a finger.

use coach::words::{self, chips};
use holdem::Action;
use leptos::prelude::*;

use super::sizing::Sizing;
use super::state::TableState;

#[component]
pub fn Actions() -> impl IntoView {
    let table = TableState::get();
    let go_on = Memo::new(move |_| table.go_on_label());
    let raise_unavailable = move || match table.sizes.get() {
        Some(sizes) if sizes.min() == sizes.max() => format!("Only {}", chips(sizes.max())),
        Some(sizes) => format!("{} to {}", chips(sizes.min()), chips(sizes.max())),
        None => "Raise".into(),
    };
    view! {
        <section class="actions" aria-label="Your move">
            <Sizing is_hidden=Signal::derive(move || go_on.get().is_some()) />
            <button class="button go-on" hidden=move || go_on.get().is_none() aria-keyshortcuts="N" on:click=move |_| table.game.go_on()>
                {move || go_on.get()}
                <kbd aria-hidden="true">"N"</kbd>
            </button>
            <div class="moves">
                <Move class="fold" key="F" action=Signal::derive(move || table.fold()) otherwise="Fold".to_string() />
                <Move class="call" key="C" action=Signal::derive(move || table.check_or_call()) otherwise="Call".to_string() />
                <Move class="raise" key="R" action=Signal::derive(move || table.raise()) otherwise=Signal::derive(raise_unavailable) />
            </div>
        </section>
    }
    .into_any()
}

#[component]
fn Move(
    class: &'static str,
    key: &'static str,
    action: Signal<Option<Action>>,
    /// The label while the action is not available.
    #[prop(into)]
    otherwise: Signal<String>,
) -> impl IntoView {
    let table = TableState::get();
    let label = move || {
        action
            .get()
            .zip(table.choices())
            .map_or_else(|| otherwise.get(), |(action, choices)| words::action(action, choices))
    };
    // `aria-disabled` keeps the keyboard's focus on the button between turns, where `disabled` would drop it.
    view! {
        <button
            class=format!("button move {class}")
            aria-keyshortcuts=key
            aria-disabled=move || action.get().is_none().to_string()
            on:click=move |_| action.get_untracked().into_iter().for_each(|action| table.game.act(action))
        >
            {label}
            <kbd aria-hidden="true">{key}</kbd>
        </button>
    }
    .into_any()
}
