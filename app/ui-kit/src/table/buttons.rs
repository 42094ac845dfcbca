//! The controls of whoever is to act. They keep their places between turns, so nothing moves under a finger.

use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Fold,
    /// Or check.
    Call,
    /// Or bet.
    Raise,
}

impl MoveKind {
    pub const ALL: [Self; 3] = [Self::Fold, Self::Call, Self::Raise];

    pub fn name(self) -> &'static str {
        ["Fold", "Call", "Raise"][self as usize]
    }

    fn key(self) -> &'static str {
        &self.name()[..1]
    }

    /// The move that a key plays, in either case.
    pub fn of_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.key().eq_ignore_ascii_case(key))
    }
}

#[component]
pub fn MoveButton(
    kind: MoveKind,
    label: Signal<String>,
    is_available: Signal<bool>,
    on_press: Callback<()>,
    #[prop(optional)] shows_key: bool,
) -> impl IntoView {
    // `aria-disabled` keeps the keyboard's focus on the button between turns, where `disabled` would drop it.
    view! {
        <button
            class=format!("button move {}", kind.name().to_ascii_lowercase())
            aria-keyshortcuts=kind.key()
            aria-disabled=move || (!is_available.get()).to_string()
            on:click=move |_| on_press.run(())
        >
            {label}
            {shows_key.then(|| view! { <kbd aria-hidden="true">{kind.key()}</kbd> })}
        </button>
    }
    .into_any()
}

/// One of the usual bet sizes. The digit keys choose them, from 1 for the first `index`.
#[component]
pub fn SizeButton(
    index: usize,
    is_chosen: Signal<bool>,
    disabled: Signal<bool>,
    on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <button class="button preset" class:chosen=is_chosen disabled=disabled aria-keyshortcuts=(index + 1).to_string() on:click=move |_| on_press.run(())>
            {children()}
        </button>
    }
    .into_any()
}

/// The size of a bet or raise, as typed.
#[component]
pub fn AmountField(
    label: &'static str,
    inputmode: &'static str,
    typed: RwSignal<String>,
    is_valid: Signal<bool>,
    disabled: Signal<bool>,
    on_enter: Callback<()>,
) -> impl IntoView {
    let shown = Memo::new(move |_| if disabled.get() { String::new() } else { typed.get() });
    view! {
        <input
            class="amount"
            inputmode=inputmode
            autocomplete="off"
            aria-label=label
            aria-invalid=move || (!disabled.get() && !is_valid.get()).to_string()
            disabled=disabled
            bind:value=(shown, typed.write_only())
            on:focus:target=move |event| event.target().select()
            on:keydown=move |event| _ = (event.key() == "Enter").then(|| on_enter.run(()))
        />
    }
    .into_any()
}
