use client::Profile;
use coach::cadence::Timing;
use leptos::prelude::*;

use super::form::choice;

const TIMINGS: [(Timing, &str); 4] = [
    (Timing::RealTime, "Real-time"),
    (Timing::PostHand, "Post-hand"),
    (Timing::OnRequest, "On request"),
    (Timing::Off, "Off"),
];

#[component]
pub fn TimingChoice() -> impl IntoView {
    let profile = Profile::get();
    choice(
        "When the caddy speaks",
        TIMINGS,
        move || profile.settings.read().timing,
        move |timing| profile.change_settings(|settings| settings.timing = timing),
    )
}
