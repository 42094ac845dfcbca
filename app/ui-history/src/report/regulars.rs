//! The opponents met most, and a game against their likes.

use client::Profile;
use coach::words::{listed, percent};
use imports::leaks::Regular;
use imports::money::counted;
use leptos::prelude::*;
use ui_kit::WithCoach;

use super::part;

const SEATED: usize = 5;

pub fn regulars(regulars: &[Regular]) -> AnyView {
    let card = |regular: &Regular| {
        let [vpip, pfr] = [regular.stats.vpip, regular.stats.pfr]
            .map(|tally| tally.rate().map_or("–".into(), percent));
        let advice = regular.is_established.then(|| regular.archetype.personality().counter.advice);
        view! {
            <li class="panel">
                <div class="split">
                    <h4>{regular.name.clone()}</h4>
                    <span class="badge" data-tone=regular.is_established.then_some("close")>{regular.read_in_words()}</span>
                </div>
                <p class="footnote">{format!("{} · VPIP {vpip} · PFR {pfr}", counted(regular.hands, "hand"))}</p>
                <p>{regular.habits.join(" ")}</p>
                {advice.map(|advice| view! { <WithCoach quiet=true><p class="report-advice">{advice}</p></WithCoach> })}
            </li>
        }
        .into_any()
    };
    let note = match regulars {
        [] => "Nobody has sat with you, under a lasting name, for 20 hands yet.",
        _ => {
            "A type is the nearest of the practice opponents', and is named only when the evidence is strong."
        }
    };
    let cards = view! {
        {(!regulars.is_empty()).then(|| play_against(regulars))}
        <ul class="plain report-cards">{regulars.iter().map(card).collect_view()}</ul>
    };
    part("Regular opponents", note, cards.into_any())
}

fn play_against(regulars: &[Regular]) -> AnyView {
    let profile = Profile::get();
    // Poker Now puts an id after each name.
    let name = |regular: &Regular| regular.name.split(" @ ").next().unwrap_or_default().to_string();
    let people: Vec<_> = regulars.iter().take(SEATED).map(|it| (name(it), it.likeness())).collect();
    let names = listed(&people.iter().map(|(name, _)| name).collect::<Vec<_>>());
    let start = move |_| {
        profile.new_game_against(
            &people.iter().map(|(name, kind)| (&**name, *kind)).collect::<Vec<_>>(),
        )
    };
    view! {
        <div class="button-row"><a class="button primary" href="/play" on:click=start>"Play against my regulars"</a></div>
        <p class="footnote">{format!("Bots play {names} as the types and levels that fit them best. This ends any game that you have in play.")}</p>
    }
    .into_any()
}
