use client::Speed;
use leptos::prelude::*;
use ui_kit::TimingChoice;
use ui_kit::form::{choice, switch};

use super::keys::SHORTCUTS;
use super::state::TableState;

const SPEEDS: [(Speed, &str); 4] = [
    (Speed::Relaxed, "Relaxed"),
    (Speed::Normal, "Normal"),
    (Speed::Fast, "Fast"),
    (Speed::Instant, "Instant"),
];

#[component]
pub fn SettingsForm() -> impl IntoView {
    let table = TableState::get();
    let (profile, settings) = (table.profile, table.profile.settings);
    let shortcuts = SHORTCUTS
        .map(|(keys, does)| view! { <li class="split"><span>{does}</span> <kbd>{keys}</kbd></li> });
    let is_sure = RwSignal::new(false);
    let leave = move |_| {
        if is_sure.get_untracked() {
            table.sheet.set(None);
            profile.back_to_game();
            table.game.leave();
        } else {
            is_sure.set(true);
        }
    };
    let speed = choice(
        "Speed",
        SPEEDS,
        move || settings.read().speed,
        move |speed| profile.change_settings(|settings| settings.speed = speed),
    );
    let skip = switch(
        "Finish the hand at once after I fold",
        move || settings.read().skip_after_fold,
        move |on| profile.change_settings(|settings| settings.skip_after_fold = on),
    );
    let deal = switch(
        "Deal the next hand by itself, unless I made a mistake",
        move || settings.read().auto_deal,
        move |on| profile.change_settings(|settings| settings.auto_deal = on),
    );
    let equity = switch(
        "Never show equity before I act, even when no skill is at stake",
        move || settings.read().equity_after_acting,
        move |on| profile.change_settings(|settings| settings.equity_after_acting = on),
    );
    let unit = switch(
        "Count in big blinds, not chips",
        move || settings.read().in_big_blinds,
        move |on| profile.change_settings(|settings| settings.in_big_blinds = on),
    );
    let rounds = switch(
        "Pause for a summary every 20 hands",
        move || settings.read().rounds,
        move |on| profile.change_settings(|settings| settings.rounds = on),
    );
    let sound = switch(
        "Sound",
        move || settings.read().sound,
        move |on| profile.change_settings(|settings| settings.sound = on),
    );
    let model = move || {
        profile.has_model().then(|| {
            switch(
                "Let a language model word the advice. It is sent the hand and my questions.",
                move || settings.read().model_words,
                move |on| profile.change_settings(|settings| settings.model_words = on),
            )
        })
    };
    view! {
        {speed}
        <TimingChoice />
        {sound}
        {unit}
        {skip}
        {deal}
        {rounds}
        {equity}
        {model}
        <div class="button-row">
            <a class="button" href="/setup">"Change table"</a>
            <button class="button" on:click=leave>{move || if is_sure.get() { "Yes, end this game" } else { "End this game" }}</button>
        </div>
        <div class="shortcuts">
            <h3>"Keys"</h3>
            <ul class="plain">{shortcuts}</ul>
        </div>
    }
}
