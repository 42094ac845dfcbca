//! The buttons under the table.

use coach::words::action_in;
use leptos::prelude::*;
use ui_kit::table::{MoveButton, MoveKind};

use super::sizing::Sizing;
use super::state::TableState;

#[component]
pub fn Actions() -> impl IntoView {
    let table = TableState::get();
    let go_on = Memo::new(move |_| table.go_on_label());
    view! {
        <section class="actions" aria-label="Your move">
            <Sizing is_hidden=Signal::derive(move || go_on.get().is_some()) />
            <button class="button primary go-on" hidden=move || go_on.get().is_none() aria-keyshortcuts="N" on:click=move |_| table.game.go_on()>
                {move || go_on.get()}
                <kbd aria-hidden="true">"N"</kbd>
            </button>
            <div class="moves">{MoveKind::ALL.map(|kind| move_button(table, kind))}</div>
        </section>
    }
    .into_any()
}

fn move_button(table: TableState, kind: MoveKind) -> AnyView {
    let chips = move |chips| table.unit.get().text(chips);
    let label = Signal::derive(move || match table.action(kind).zip(table.choices()) {
        Some((action, choices)) => action_in(action, choices, table.unit.get()),
        None if kind == MoveKind::Fold && table.can_fold_ahead.get() => "Fold now".into(),
        None => match (kind == MoveKind::Raise).then(|| table.sizes.get()).flatten() {
            Some(sizes) if sizes.min() == sizes.max() => format!("Only {}", chips(sizes.max())),
            Some(sizes) => format!("{} to {}", chips(sizes.min()), chips(sizes.max())),
            None => kind.name().into(),
        },
    });
    let is_available = Signal::derive(move || table.action(kind).is_some());
    let on_press = Callback::new(move |()| table.play(kind));
    view! { <MoveButton kind label is_available on_press shows_key=true /> }.into_any()
}
