use coach::bet_sizes::{BetSizes, PRESET_NAMES};
use coach::words::chips;
use holdem::Chips;
use leptos::prelude::*;

use super::state::TableState;

const SLIDER_STEPS: f64 = 100.0;

/// It is hidden between hands and not removed, since it is slow to build.
#[component]
pub fn Sizing(is_hidden: Signal<bool>) -> impl IntoView {
    let table = TableState::get();
    let is_off = move || table.sizes.get().is_none();
    let preset = |(index, name): (usize, &'static str)| {
        let amount = move || table.sizes.get().map(|sizes| sizes.presets[index]);
        view! {
            <button
                class="button preset"
                class:chosen=move || amount().is_some() && amount() == table.typed_amount()
                disabled=is_off
                aria-keyshortcuts=(index + 1).to_string()
                on:click=move |_| amount().into_iter().for_each(|amount| table.set_amount(amount))
            >
                {name}
            </button>
        }
    };
    let slide = move |step: String| {
        if let Some((sizes, step)) = table.sizes.get_untracked().zip(step.parse::<u8>().ok()) {
            table.set_amount(amount_at(sizes, step));
        }
    };
    let step = move || {
        table
            .sizes
            .get()
            .zip(table.typed_amount())
            .map_or(0, |(sizes, amount)| step_of(sizes, amount))
    };
    view! {
        <div class="sizing" hidden=is_hidden>
            {PRESET_NAMES.into_iter().enumerate().map(preset).collect_view()}
            <input
                type="range"
                min="0"
                max="100"
                value="0"
                aria-label="Raise size"
                aria-valuetext=move || table.typed_amount().map(chips)
                disabled=is_off
                prop:value=step
                on:input:target=move |event| slide(event.target().value())
            />
            <input
                class="amount"
                inputmode="numeric"
                autocomplete="off"
                aria-label="Raise to"
                aria-invalid=move || (!is_off() && table.raise().is_none()).to_string()
                disabled=is_off
                bind:value=table.amount
                on:focus:target=move |event| event.target().select()
                on:keydown=move |event| {
                    if let Some(raise) = table.raise().filter(|_| event.key() == "Enter") {
                        table.game.act(raise);
                    }
                }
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
