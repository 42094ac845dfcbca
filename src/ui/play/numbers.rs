use coach::cadence::Timing;
use coach::numbers::Numbers;
use coach::words::{capitalized, percent};
use leptos::prelude::*;

use super::state::{Sheet, TableState};
use crate::ui::components::{Meter, TermButton};

#[component]
pub fn StatsBar() -> impl IntoView {
    let table = TableState::get();
    let numbers = Memo::new(move |_| {
        table.situation.read().as_ref().filter(|_| table.timing() != Timing::Off).map(Numbers::of)
    });
    let figure = move |name: &'static str, read: fn(&Numbers) -> Option<String>| {
        view! {
            <div data-stat=name>
                <dt><TermButton text=name /></dt>
                <dd>{move || numbers.read().as_ref().and_then(read).unwrap_or_else(|| "–".into())}</dd>
            </div>
        }
    };
    let against = move || {
        numbers.read().as_ref().map_or("Shown on your turn".into(), |numbers| {
            format!("Equity against {}", numbers.against)
        })
    };
    view! {
        <div class="panel numbers">
            <div class="panel-head">
                <h2>"The numbers"</h2>
                <button class="button compact why" aria-keyshortcuts="W" on:click=move |_| table.sheet.set(Some(Sheet::Why))>"Why?"</button>
            </div>
            <dl>
                {figure("Hand", |numbers| Some(capitalized(&numbers.hand)))}
                {figure("Equity", |numbers| Some(percent(numbers.equity)))}
                {figure("Needed", |numbers| numbers.needed_equity.map(percent))}
                {figure("Pot odds", |numbers| numbers.pot_odds.map(|ratio| format!("{ratio:.1}:1")))}
                {figure("Outs", |numbers| numbers.outs.map(|outs| outs.to_string()))}
            </dl>
            <Meter
                share=Signal::derive(move || numbers.read().as_ref().map_or(0.0, |numbers| numbers.equity))
                mark=Signal::derive(move || numbers.read().as_ref()?.needed_equity)
            />
            <p class="footnote">{against}</p>
        </div>
    }
    .into_any()
}
