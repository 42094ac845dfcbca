use coach::cadence::Timing;
use coach::numbers::Numbers;
use coach::words::{capitalized, percent};
use leptos::prelude::*;
use ui_kit::{Meter, TermButton};

use super::state::{Sheet, TableState};

#[component]
pub fn StatsBar() -> impl IntoView {
    let table = TableState::get();
    let numbers = Memo::new(move |_| {
        let (session, progress) = (table.profile.session.read(), table.profile.progress.read());
        let waits = table.profile.settings.read().equity_after_acting;
        session.as_ref().filter(|_| table.timing() != Timing::Off)?.numbers(&progress, waits)
    });
    let figure = move |name: &'static str, read: fn(&Numbers) -> Option<String>| {
        // A phone has room only for what comes before a comma.
        let parts = Memo::new(move |_| {
            let mut text = numbers.read().as_ref().and_then(read).unwrap_or_else(|| "–".into());
            let detail = text.split_off(text.find(", ").unwrap_or(text.len()));
            (text, detail)
        });
        view! {
            <div data-stat=name>
                <dt><TermButton text=name /></dt>
                <dd>{move || parts.read().0.clone()}<span class="detail">{move || parts.read().1.clone()}</span></dd>
            </div>
        }
    };
    let against = move || match numbers.read().as_ref() {
        None => "Shown on your turn".into(),
        Some(Numbers { equity: None, .. }) => "Equity and outs come after you act".into(),
        Some(Numbers { against, .. }) if table.situation.read().is_none() => {
            format!("At your last decision, against {against}")
        }
        Some(Numbers { against, .. }) => format!("Equity against {against}"),
    };
    view! {
        <div class="panel numbers">
            <div class="panel-head">
                <h2>"The numbers"</h2>
                <button class="button compact why" aria-keyshortcuts="W" on:click=move |_| table.sheet.set(Some(Sheet::Why))>"Why?"</button>
            </div>
            <dl>
                {figure("Hand", |numbers| Some(capitalized(&numbers.hand)))}
                {figure("Equity", |numbers| Some(numbers.equity.map_or("Later".into(), percent)))}
                {figure("Needed", |numbers| numbers.needed_equity.map(percent))}
                {figure("Pot odds", |numbers| numbers.pot_odds.map(|ratio| format!("{ratio:.1}:1")))}
                {figure("Outs", |numbers| numbers.outs.map(|outs| outs.to_string()))}
            </dl>
            <Meter
                share=Signal::derive(move || numbers.read().as_ref().and_then(|numbers| numbers.equity).unwrap_or(0.0))
                mark=Signal::derive(move || numbers.read().as_ref()?.needed_equity)
            />
            <p class="footnote">{against}</p>
        </div>
    }
    .into_any()
}
