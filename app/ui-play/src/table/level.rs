use coach::progress::Level;
use leptos::prelude::*;
use ui_kit::Dialog;

use super::state::TableState;

const LEVELS: [(Level, &str, &str); 3] = [
    (Level::Beginner, "Beginner", "New to poker, or nearly. Walk me through a hand."),
    (Level::Intermediate, "Intermediate", "I know the rules and have played a fair bit."),
    (
        Level::Experienced,
        "Experienced",
        "I know position and starting hands. Keep the basics quiet.",
    ),
];

#[component]
pub fn LevelQuestion() -> impl IntoView {
    let profile = TableState::get().profile;
    let option = move |(level, name, description): (Level, &'static str, &'static str)| {
        view! {
            <button class="button option" on:click=move |_| profile.choose_level(level)>
                <strong>{name}</strong>
                " "
                <span class="muted">{description}</span>
            </button>
        }
    };
    view! {
        <Dialog title="How much poker have you played?">
            {LEVELS.map(option)}
            <p class="footnote">
                "Your caddy adjusts as you play. Its first tips give the answer; only decisions you make without one count towards mastering a skill."
            </p>
        </Dialog>
    }
}
