//! What the front page offers someone who has played before.

use client::Profile;
use coach::words::counted;
use leptos::prelude::*;
use ui_kit::{GateProgress, PractiseLink, RatingFigure, TodaysTen, WithCoach};

use super::unfinished_game;

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

#[component]
pub fn Returning() -> impl IntoView {
    let profile = Profile::get();
    let progress = profile.progress;
    let unfinished = Memo::new(move |_| unfinished_game(profile));
    let play = move |_| {
        profile.back_to_game();
        if unfinished.read_untracked().is_none() {
            profile.new_game();
        }
    };
    let rating = move || match progress.read().track_record().rating() {
        Some(rating) => {
            let moved = progress.read().track_record().rating_today(profile.calendar());
            view! { <RatingFigure rating moved span="today" /> }.into_any()
        }
        None => {
            view! { <p class="muted">"It starts with your first decision made without a tip."</p> }
                .into_any()
        }
    };
    let focus = move || {
        let skill = progress.read().focus();
        view! { <p><strong>{skill.name}</strong> ": " {skill.target}</p> <PractiseLink skill label="Drill it" /> }
    };
    view! {
        <h1>"Welcome back"</h1>
        <section class="today">
            <WithCoach quiet=true><TodaysTen /></WithCoach>
            <div class="panel roomy">
                <div class="split"><h2>"Your game"</h2> <a href="/setup">"Choose another"</a></div>
                <p>{move || unfinished.get().unwrap_or("Your last game is over.".into())}</p>
                <a class="button primary" href="/play" on:click=play>{move || if unfinished.read().is_some() { "Resume game" } else { "Play" }}</a>
            </div>
            <div class="panel roomy">{move || days(profile)}</div>
            <WithCoach quiet=true>
                <div class="panel roomy"><h2>"Rating"</h2>{rating}<a class="button" href="/skills">"Your progress"</a></div>
                <div class="panel roomy work-on"><h2>"One thing to work on"</h2>{focus}</div>
                <GateProgress />
            </WithCoach>
        </section>
    }
    .into_any()
}

/// The last week. No streak is kept, so a day off costs nothing.
fn days(profile: Profile) -> AnyView {
    let calendar = profile.calendar();
    let played = profile.progress.read().track_record().days_played(calendar);
    let day = |ago: usize| {
        let has_played = played.contains(&(ago as u64));
        let name = WEEKDAYS[(calendar.weekday() + WEEKDAYS.len() - ago) % WEEKDAYS.len()];
        view! { <li class:played=has_played><i aria-hidden="true">{has_played.then_some("✓")}</i>{name}<span class="unseen">{if has_played { ": played" } else { ": not played" }}</span></li> }
    };
    view! {
        <div class="split"><h2>"Days played"</h2> <span class="muted">{counted(played.len(), "day")} " in all"</span></div>
        <ol class="plain week">{(0..WEEKDAYS.len()).rev().map(day).collect_view()}</ol>
    }
    .into_any()
}
