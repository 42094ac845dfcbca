//! One page to print and take to a home game.

use coach::charts::{CHOICES, ChartSpot, Choice, Faced, HandChart, shorthand};
use coach::skills::SKILLS;
use coach::words::percent;
use holdem::Seat;
use leptos::prelude::*;
use leptos_meta::Title;
use ui_kit::{Header, OnceLoaded, browser_only};

use super::{chosen_spot, picker};

/// As shares of the pot.
const BETS: [(&str, f32); 4] =
    [("⅓ pot", 1.0 / 3.0), ("½ pot", 0.5), ("⅔ pot", 2.0 / 3.0), ("the pot", 1.0)];

#[component]
pub fn Crib() -> impl IntoView {
    view! {
        <Title text="Crib · Cardcaddy" />
        <Header />
        <main class="page crib">
            <h1>"A crib for your home game"</h1>
            <OnceLoaded what="the charts">{browser_only(crib)}</OnceLoaded>
        </main>
    }
    .into_any()
}

fn crib() -> AnyView {
    let spot = chosen_spot();
    let about = move || {
        let ChartSpot { players, stack, antes, .. } = spot.get();
        let antes = if antes { ", with antes" } else { "" };
        format!(
            "{players} players, {stack} big blinds{antes}. Fold whatever is not listed, or check it if that is free. \
            s is suited and o offsuit; ATs+ is ATs and every better suited ace."
        )
    };
    let rules = SKILLS
        .iter()
        .filter(|skill| (2..=4).contains(&skill.gate))
        .map(|skill| view! { <li>{skill.target}</li> });
    let prices =
        BETS.map(|(name, bet)| format!("{name}, {}", percent(bet / (1.0 + 2.0 * bet)))).join("; ");
    view! {
        <section class="panel chart-picker" aria-label="Which table">
            {picker::table_choices(spot)}
            <button class="button primary" on:click=|_| _ = window().print()>"Print"</button>
        </section>
        <p>{about}</p>
        <section class="crib-seats" aria-label="Before the flop">
            {move || spot.get().seats().into_iter().map(|seat| of_seat(ChartSpot { seat, ..spot.get() })).collect_view()}
        </section>
        <section class="stack">
            <h2>"After the flop"</h2>
            <ul class="crib-rules">{rules.collect_view()}</ul>
            <p><strong>"How often a call must win. "</strong> "Against " {prices} ". Each out is about 2% for one card."</p>
        </section>
    }
    .into_any()
}

/// A raise is the one from two seats before, or failing that the nearest: neither the tightest nor the loosest.
fn of_seat(spot: ChartSpot) -> AnyView {
    let open = spot.possibilities();
    let typical = |name: &str| {
        let alike: Vec<Faced> = open.iter().copied().filter(|faced| faced.name() == name).collect();
        alike.get(alike.len().saturating_sub(2)).copied()
    };
    let any = Seat::new(0);
    let raise = typical(Faced::Raise(any).name()).or(typical(Faced::AllIn(any).name()));
    let line = |faced: Faced| {
        let chart = HandChart::of(ChartSpot { faced, ..spot })?;
        let is_listed = |&choice: &Choice| {
            !matches!(chart.verb(choice), "Fold" | "Check") && chart.share(choice) > 0.0
        };
        let part = |choice| view! { <p><strong>{chart.instruction(choice)}</strong> " " {shorthand(&chart.hands(choice))}</p> };
        let title = match faced.opponent() {
            Some(other) => format!("{} from {}", faced.name(), spot.label(other)),
            None => faced.name().into(),
        };
        Some(
            view! { <div><h3>{title}</h3>{CHOICES.into_iter().filter(is_listed).map(part).collect_view()}</div> },
        )
    };
    let columns = [typical(Faced::Nothing.name()), typical(Faced::Limp(any).name()), raise];
    let columns = columns.map(|faced| {
        faced.and_then(line).map_or_else(|| view! { <div></div> }.into_any(), IntoAny::into_any)
    });
    view! { <div class="crib-seat"><h2>{spot.label(spot.seat)}</h2>{columns}</div> }.into_any()
}
