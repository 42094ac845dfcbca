//! The table set-up page.

mod number_field;
mod seats;

use client::Profile;
use coach::driver::{Field, Plan};
use coach::scouting::Info;
use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::NavigateOptions;
use leptos_router::hooks::use_navigate;
use ui_kit::form::{choice, switch};
use ui_kit::{Header, TimingChoice, browser_only};

use number_field::NumberField;

#[component]
pub fn Setup() -> impl IntoView {
    let profile = Profile::get();
    view! {
        <Title text="Set up a table · Cardcaddy" />
        <Header />
        <main class="page setup">
            <h1>"Set up a table"</h1>
            <Show when=move || profile.loaded.get() fallback=|| view! { <p class="lead">"Loading your last table…"</p> }>
                {browser_only(Form)}
            </Show>
        </main>
    }
    .into_any()
}

#[component]
fn Form() -> impl IntoView {
    let profile = Profile::get();
    let plan: RwSignal<Plan> = RwSignal::new(profile.settings.get_untracked().plan);
    let navigate = use_navigate();
    let start = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if plan.read_untracked().is_valid() {
            profile.change_settings(|settings| settings.plan = plan.get_untracked());
            profile.new_game();
            navigate("/play", NavigateOptions::default());
        }
    };
    let warning = move || {
        if !plan.read().is_valid() {
            "Mend what is marked above to start."
        } else if profile
            .session
            .read()
            .as_ref()
            .is_some_and(|session| session.game().ending.is_none())
        {
            "This ends your game in play. Your progress is kept."
        } else {
            ""
        }
    };
    let voices = protocol_core::Voice::ALL.map(|voice| (voice, voice.name()));
    let infos = Info::ALL.map(|info| (info, info.name()));
    view! {
        <form on:submit=start>
            <seats::SeatEditor plan />
            <div class="setup-options">
                <section class="panel">
                    <h2>"Chips and time"</h2>
                    <div class="number-fields">
                        <NumberField plan label="Small blind" field=Field::SmallBlind value=|plan| &mut plan.small_blind />
                        <NumberField plan label="Big blind" field=Field::BigBlind value=|plan| &mut plan.big_blind />
                        <NumberField plan label="Starting stack" field=Field::BuyIn value=|plan| &mut plan.buy_in />
                        <NumberField plan label="Seconds to act" field=Field::Timer value=|plan| &mut plan.timer_seconds />
                    </div>
                    {switch("Top up every hand, so nobody is knocked out", move || plan.read().top_up, move |on| plan.write().top_up = on)}
                    {switch("Time me as well as the bots", move || plan.read().human_timer, move |on| plan.write().human_timer = on)}
                </section>
                <section class="panel">
                    <h2>"Help"</h2>
                    {choice("What you see of opponents", infos, move || plan.read().info, move |info| plan.write().info = info)}
                    <p class="footnote">{move || plan.read().info.description()}</p>
                    <TimingChoice />
                    {choice("The caddy's voice, fixed for the game", voices, move || plan.read().voice, move |voice| plan.write().voice = voice)}
                    <p class="footnote">{move || plan.read().voice.description()}</p>
                </section>
                <div class="setup-start">
                    <button class="button primary large" aria-disabled=move || (!plan.read().is_valid()).to_string()>"Start game"</button>
                    <p class="footnote" role="status">{warning}</p>
                </div>
            </div>
        </form>
    }
    .into_any()
}
