use coach::bet_sizes::BetSizes;
use holdem::Chips;
use leptos::prelude::*;
use ui_kit::table::{AmountField, MoveKind, SizeButton};

use super::state::TableState;

const SLIDER_STEPS: f64 = 100.0;

#[component]
pub fn Sizing(is_hidden: Signal<bool>) -> impl IntoView {
    let table = TableState::get();
    let offered = table.next_frame.memo(move || table.offered_sizes.get());
    let is_off = Signal::from(Memo::new(move |_| offered.read().is_none()));
    let chosen = table.next_frame.memo(move || table.sizes.get().zip(table.typed_amount()));
    let is_valid = table.next_frame.memo(move || table.raise().is_some());
    let preset = |(index, usual): (usize, &'static str)| {
        let amount = move || offered.get().map(|sizes| sizes[index].1);
        let name = Memo::new(move |_| offered.get().map_or(usual, |sizes| sizes[index].0));
        let of_pot = move || matches!(name.get(), "⅓" | "½" | "⅔").then_some(" pot");
        let is_chosen =
            Signal::derive(move || chosen.get().is_some_and(|(_, typed)| amount() == Some(typed)));
        let on_press = Callback::new(move |()| {
            if let Some(sizes) = table.offered_sizes.get_untracked() {
                table.set_amount(sizes[index].1);
            }
        });
        view! { <SizeButton index is_chosen disabled=is_off on_press>{name}<span class="of-pot">{of_pot}</span></SizeButton> }
    };
    let slide = move |step: String| {
        if let Some((sizes, step)) = table.sizes.get_untracked().zip(step.parse::<u8>().ok()) {
            table.set_amount(amount_at(sizes, step));
        }
    };
    let step = move || chosen.get().map_or(0, |(sizes, amount)| step_of(sizes, amount));
    view! {
        <div class="sizing" class:resting=is_hidden>
            {["Min", "½", "⅔", "Pot", "All-in"].into_iter().enumerate().map(preset).collect_view()}
            <input
                type="range"
                min="0"
                max="100"
                value="0"
                aria-label="Raise size"
                aria-valuetext=move || chosen.get().map(|(_, chips)| table.unit.get().text(chips))
                disabled=is_off
                prop:value=step
                on:input:target=move |event| slide(event.target().value())
            />
            <AmountField
                label="Raise to"
                inputmode="decimal"
                typed=table.amount
                is_valid=is_valid.into()
                disabled=is_off
                on_enter=Callback::new(move |()| table.play(MoveKind::Raise))
            />
        </div>
    }
    .into_any()
}

/// The slider is quadratic, which gives most of its length to the small sizes that are used most.
fn amount_at(sizes: BetSizes, step: u8) -> Chips {
    let share = f64::from(step) / SLIDER_STEPS;
    sizes.min() + ((sizes.max() - sizes.min()) as f64 * share * share).ceil() as Chips
}

fn step_of(sizes: BetSizes, amount: Chips) -> u8 {
    (0..=SLIDER_STEPS as u8).rfind(|&step| amount_at(sizes, step) <= amount).unwrap_or(0)
}
