//! The table set-up page.

mod number_field;
mod ready_tables;
mod seats;

use client::Profile;
use coach::driver::{Field, HANDS_PER_LEVEL, Plan, ReadyTable};
use coach::scouting::Info;
use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::NavigateOptions;
use leptos_router::hooks::use_navigate;
use ui_kit::form::{choice, switch};
use ui_kit::{Header, OnceLoaded, TimingChoice, browser_only};

use number_field::NumberField;
use ready_tables::{ReadyTables, in_brief};

/// Whether stacks are topped up, and whether the blinds rise.
const FORMATS: [((bool, bool), &str); 3] =
    [((false, false), "One buy-in"), ((false, true), "Rising blinds"), ((true, false), "Top up")];

#[component]
pub fn Setup() -> impl IntoView {
    view! {
        <Title text="Choose a game · Cardcaddy" />
        <Header />
        <main class="page setup">
            <h1>"Choose a game"</h1>
            <OnceLoaded what="your last table">{browser_only(Form)}</OnceLoaded>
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
            "Mend what is marked below to start."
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
    // The fields keep what was typed in them, so a ready table draws them afresh.
    let redraw = Trigger::new();
    let choose = Callback::new(move |chosen| {
        plan.set(chosen);
        redraw.notify();
    });
    let numbers = move || {
        redraw.track();
        ui_kit::screen(move || {
            view! {
                <NumberField plan label="Small blind" field=Field::SmallBlind value=|plan| &mut plan.small_blind />
                <NumberField plan label="Big blind" field=Field::BigBlind value=|plan| &mut plan.big_blind />
                <NumberField plan label="Starting stack" field=Field::BuyIn value=|plan| &mut plan.buy_in />
                <NumberField plan label="Seconds to act" field=Field::Timer value=|plan| &mut plan.timer_seconds />
            }
        })
    };
    let format = move || (plan.read().top_up, plan.read().is_sit_and_go());
    let set_format = move |(top_up, rising_blinds)| {
        plan.update(|plan| *plan = Plan { top_up, rising_blinds, ..*plan })
    };
    let format_in_words = move || match format() {
        (true, _) => "Short stacks are refilled every hand, so nobody is knocked out.".into(),
        (_, true) => {
            format!("The blinds rise every {HANDS_PER_LEVEL} hands, and the winner takes all.")
        }
        _ => "The blinds stay as they are, and the winner takes all.".to_string(),
    };
    view! {
        <form on:submit=start>
            <ReadyTables plan choose />
            <div class="setup-start">
                <button class="button primary large" aria-disabled=move || (!plan.read().is_valid()).to_string()>"Start game"</button>
                <div><p>{move || plan.read().is_valid().then(|| in_brief(plan.get()))}</p> <p class="footnote" role="status">{warning}</p></div>
            </div>
            <details class="own-table" open=ReadyTable::of(plan.get_untracked()).is_none()>
                <summary>"Change the seats, stakes and help"</summary>
                <div class="setup-details">
                    <seats::SeatEditor plan />
                    <div class="setup-options">
                        <section class="panel">
                            <h2>"Chips and time"</h2>
                            <div class="number-fields">{numbers}</div>
                            {choice("Format", FORMATS, format, set_format)}
                            <p class="footnote">{format_in_words}</p>
                            {switch("Antes: everyone posts a tenth of the big blind", move || plan.read().antes, move |on| plan.write().antes = on)}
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
                    </div>
                </div>
            </details>
        </form>
    }
    .into_any()
}
