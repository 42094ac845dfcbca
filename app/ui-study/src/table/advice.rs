//! The coach at a decision: the top moves, the plan, and what the others might hold.

use client::model_wording;
use coach::words::{percent, signed_blinds};
use leptos::prelude::*;
use study::coaching::{Forecast, Rating, TopMove, Verdict};
use study::{HeroView, Move};
use ui_kit::{Cell, ModelAside, Prose, RangeGrid};

use super::ask::Ask;
use super::{folding, nothing};

const MOVES_SHOWN: usize = 3;

/// With `on_move`, a tap on a move plays it.
#[component]
pub fn AdvicePanel(
    hero_view: HeroView,
    #[prop(optional)] on_move: Option<Callback<Move>>,
) -> impl IntoView {
    let advice = match hero_view.recommend(MOVES_SHOWN) {
        Ok(advice) => advice,
        Err(refusal) => return view! { <p class="muted">{refusal.message}</p> }.into_any(),
    };
    let ranked = |(place, top): (usize, &TopMove)| {
        let (play, label) = (top.play, top.label.clone());
        let margin = if place == 0 {
            "Best".into()
        } else {
            format!("{} BB", signed_blinds(-top.margin.max(0.1) as f32))
        };
        view! {
            <li>
                <button class="top-move" title=top.reasoning.join(" ") aria-disabled=on_move.is_none().to_string() on:click=move |_| _ = on_move.map(|on_move| on_move.run(play))>
                    <strong>{label}</strong>" "<span>{margin}</span>
                </button>
            </li>
        }
    };
    // The reasons for a fold lie in what the next best move loses.
    let why = advice
        .top_moves
        .iter()
        .find(|top| top.play.action != study::Verb::Fold)
        .map(|top| top.reasoning.join(" "));
    let hero_view = StoredValue::new(hero_view);
    let speaker = model_wording(move || {
        narration::hand::of_hero_view(&*hero_view.try_read_value()?, protocol_core::Task::Tip).ok()
    });
    view! {
        <section class="panel advice-panel" data-tone="tip" aria-label="Advice">
            <ol class="plain top-moves" aria-label="Top moves">{advice.top_moves.iter().enumerate().map(ranked).collect_view()}</ol>
            {sentences(why.into_iter().chain(advice.notes))}
            <h2>"Plan"</h2>
            {sentences(advice.plan.next_turns)}
        </section>
        <ModelAside speaker />
        <Ranges hero_view=hero_view.get_value() />
    }
    .into_any()
}

fn sentences(texts: impl IntoIterator<Item = String>) -> AnyView {
    texts.into_iter().map(|text| view! { <p><Prose text /></p> }).collect_view().into_any()
}

/// What each opponent might hold and do, and a place to ask.
#[component]
pub fn Ranges(hero_view: HeroView) -> impl IntoView {
    let prediction = hero_view.predict();
    let after = hero_view.supposition().map(|words| view! { <span>{words}</span> });
    let hero_view = StoredValue::new(hero_view);
    view! {
        <section class="panel forecasts" aria-label="Ranges and responses">
            <div class="panel-head"><h2>"Likely ranges"</h2>{after}</div>
            {prediction.opponents.into_iter().map(forecast).collect_view()}
            <p class="footnote">"A model's estimate, not a solver's."</p>
        </section>
        {folding("Ask the coach", RwSignal::new(false), move || view! { <Ask hero_view /> }.into_any())}
    }
    .into_any()
}

fn forecast(forecast: Forecast) -> AnyView {
    let Forecast { name, read, range_share, holdings, response, grid, text, .. } = forecast;
    let holds = match holdings {
        Some(holdings) => holdings.in_words(),
        // Your own two cards rule out the rest.
        None if range_share >= 0.9 => "any hand".into(),
        None => format!("about {} of hands", percent(range_share as f32)),
    };
    let share = |((name, share), kind): ((&'static str, f64), &'static str)| {
        (share > 0.0).then(|| view! { <span data-kind=kind style:flex-grow=share.to_string()>{format!("{name} {}", percent(share as f32))}</span> })
    };
    let bar = response.map(|response| view! { <span class="responses">{response.named().into_iter().zip(["fold", "call", "raise"]).map(share).collect_view()}</span> });
    let is_open = RwSignal::new(false);
    let grid = move || {
        match is_open.get() {
        true => view! { <RangeGrid cells=grid.iter().map(|&weight| Cell { weight, raises: false }).collect() label=text.clone() /> }.into_any(),
        false => nothing(),
    }
    };
    view! {
        <button class="forecast" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.update(|is_open| *is_open = !*is_open)>
            <span><strong>{name}</strong>" "{read.map(|read| view! { <span class="badge">{read}</span> })}" "<span class="muted">{holds}</span></span>
            {bar}
        </button>
        {grid}
    }
    .into_any()
}

pub fn tone(rating: Rating) -> &'static str {
    ["right", "close", "mistake"][rating as usize]
}

pub fn verdict_panel(title: String, verdict: &Verdict) -> AnyView {
    view! {
        <section class="panel verdict" data-tone=tone(verdict.rating) aria-label="Verdict">
            <div class="panel-head"><h2>{title}</h2><span class="badge">{verdict.rating.name()}</span></div>
            {sentences([format!("{} {}", verdict.text, verdict.why)])}
        </section>
    }
    .into_any()
}
