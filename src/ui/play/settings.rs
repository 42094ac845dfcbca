use coach::cadence::Timing;
use leptos::prelude::*;

use super::keys::SHORTCUTS;
use super::state::TableState;
use crate::client::{Settings, Speed};

const SPEEDS: &[(Speed, &str)] = &[
    (Speed::Relaxed, "Relaxed"),
    (Speed::Normal, "Normal"),
    (Speed::Fast, "Fast"),
    (Speed::Instant, "Instant"),
];
const TIMINGS: &[(Timing, &str)] = &[
    (Timing::RealTime, "Real-time"),
    (Timing::PostHand, "Post-hand"),
    (Timing::OnRequest, "On request"),
    (Timing::Off, "Off"),
];

#[component]
pub fn SettingsForm() -> impl IntoView {
    let table = TableState::get();
    let shortcuts = SHORTCUTS
        .map(|(keys, does)| view! { <li class="split"><span>{does}</span> <kbd>{keys}</kbd></li> });
    let is_sure = RwSignal::new(false);
    let leave = move |_| {
        if is_sure.get_untracked() {
            table.sheet.set(None);
            table.game.leave();
        } else {
            is_sure.set(true);
        }
    };
    view! {
        {choice("Speed", SPEEDS, |settings| &mut settings.speed)}
        {choice("When the caddy speaks", TIMINGS, |settings| &mut settings.timing)}
        {switch("Finish the hand at once after I fold", |settings| &mut settings.skip_after_fold)}
        {switch("Deal the next hand by itself, unless I made a mistake", |settings| &mut settings.auto_deal)}
        <button class="button" on:click=leave>{move || if is_sure.get() { "Yes, end this game" } else { "End this game" }}</button>
        <div class="shortcuts">
            <h3>"Keys"</h3>
            <ul class="plain">{shortcuts}</ul>
        </div>
    }
}

type Field<T> = fn(&mut Settings) -> &mut T;

fn choice<T: Copy + PartialEq + Send + Sync>(
    legend: &'static str,
    options: &'static [(T, &'static str)],
    field: Field<T>,
) -> AnyView {
    let profile = TableState::get().profile;
    let option = |&(value, name): &(T, &'static str)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=legend
                    prop:checked=move || *field(&mut profile.settings.get()) == value
                    on:change=move |_| profile.change_settings(|settings| *field(settings) = value)
                />
                <span>{name}</span>
            </label>
        }
    };
    view! { <fieldset><legend>{legend}</legend><div class="segments">{options.iter().map(option).collect_view()}</div></fieldset> }.into_any()
}

fn switch(label: &'static str, field: Field<bool>) -> AnyView {
    let profile = TableState::get().profile;
    view! {
        <label class="switch">
            <input
                type="checkbox"
                prop:checked=move || *field(&mut profile.settings.get())
                on:change:target=move |event| profile.change_settings(|settings| *field(settings) = event.target().checked())
            />
            {label}
        </label>
    }
    .into_any()
}
