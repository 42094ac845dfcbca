//! The report's filters.

use coach::words::capitalized;
use holdem::Position;
use imports::analysis::{Choices, Filter, PotType};
use js_sys::Date;
use leptos::prelude::*;
use ui_kit::form;

use super::lens::Lens;

const POSITIONS: [Position; 6] = [
    Position::UnderTheGun,
    Position::Hijack,
    Position::Cutoff,
    Position::Button,
    Position::SmallBlind,
    Position::BigBlind,
];

pub fn filters(choices: Choices, lens: Lens) -> AnyView {
    let summary =
        move || if *lens.filter.read() == Filter::default() { "Filters" } else { "Filters are on" };
    let named = |names: Vec<String>| names.into_iter().map(|name| (name.clone(), name)).collect();
    let positions = POSITIONS.map(|position| (capitalized(position.name()), position)).into();
    let pots = PotType::ALL.map(|pot| (pot.name().into(), pot)).into();
    let play_money = choices.has_both_kinds_of_money.then(|| {
        form::switch(
            "Play money instead",
            move || lens.filter.read().play_money,
            move |is_on| lens.change(|it| it.play_money = is_on),
        )
    });
    view! {
        <details class="report-more">
            <summary>{summary}</summary>
            <form class="report-filters" on:submit=|event| event.prevent_default() on:reset=move |_| lens.change(|filter| *filter = Filter::default())>
                {day("From", "00:00:00.000", lens, |filter| &mut filter.from)}
                {day("To", "23:59:59.999", lens, |filter| &mut filter.before)}
                {select("Site", named(choices.sites), lens, |filter| &mut filter.site)}
                {select("Stake", named(choices.stakes), lens, |filter| &mut filter.stake)}
                {select("Position", positions, lens, |filter| &mut filter.position)}
                {select("Pot", pots, lens, |filter| &mut filter.pot)}
                {form::switch("Mistakes only", move || lens.filter.read().mistakes_only, move |is_on| lens.change(|it| it.mistakes_only = is_on))}
                {play_money}
                <button class="button" type="reset">"Clear"</button>
            </form>
        </details>
    }
    .into_any()
}

/// At that time of the chosen day, on the player's clock.
fn day(
    label: &'static str,
    time: &'static str,
    lens: Lens,
    part: fn(&mut Filter) -> &mut Option<u64>,
) -> AnyView {
    let choose = move |day: String| {
        let at = Some(Date::parse(&format!("{day}T{time}")))
            .filter(|at| at.is_finite() && !day.is_empty());
        lens.change(|filter| *part(filter) = at.map(|at| at as u64));
    };
    view! { <label class="field number-field"><span>{label}</span><input type="date" on:change:target=move |event| choose(event.target().value()) /></label> }.into_any()
}

fn select<T: Clone + 'static>(
    label: &'static str,
    options: Vec<(String, T)>,
    lens: Lens,
    part: fn(&mut Filter) -> &mut Option<T>,
) -> AnyView {
    let (names, values): (Vec<String>, Vec<T>) = options.into_iter().unzip();
    let choose = move |place: String| {
        let value = place.parse().ok().and_then(|place: usize| values.get(place).cloned());
        lens.change(|filter| *part(filter) = value);
    };
    let option =
        |(place, name): (usize, String)| view! { <option value=place.to_string()>{name}</option> };
    view! {
        <div class="field">
            <span aria-hidden="true">{label}</span>
            <select aria-label=label on:change:target=move |event| choose(event.target().value())>
                <option value="">"Any"</option>
                {names.into_iter().enumerate().map(option).collect_view()}
            </select>
        </div>
    }
    .into_any()
}
