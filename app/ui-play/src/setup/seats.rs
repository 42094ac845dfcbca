//! A small table on which to choose each opponent.

use coach::driver::{Field, MOST_OPPONENTS, Plan};
use leptos::prelude::*;
use opponents::lineup::Wanted;
use opponents::{Archetype, Level};
use ui_kit::form::{Select, switch};

/// The list of types starts with these two.
const EMPTY: usize = 0;
const RANDOM: usize = 1;

#[component]
pub fn SeatEditor(plan: RwSignal<Plan>) -> impl IntoView {
    view! {
        <section class="seat-editor" aria-label="Opponents">
            <div class="seat-map">
                {(0..MOST_OPPONENTS).map(|index| seat(plan, index)).collect_view()}
                <p class="panel you">"You"</p>
            </div>
            <p class="problem" aria-live="polite">{move || plan.read().problem(Field::Seats)}</p>
            {switch("Shuffle the seats, so I have to work out who is who", move || plan.read().lineup.shuffled, move |on| plan.write().lineup.shuffled = on)}
        </section>
    }
    .into_any()
}

fn seat(plan: RwSignal<Plan>, index: usize) -> AnyView {
    let wanted = Memo::new(move |_| plan.read().seats()[index]);
    let set = move |wanted| *plan.write().seat_mut(index) = wanted;
    let choose_type = move |option: usize| {
        let archetype =
            option.checked_sub(RANDOM + 1).and_then(|index| Archetype::all().get(index).copied());
        set((option != EMPTY).then(|| Wanted {
            archetype,
            level: wanted.get_untracked().map_or(Some(Level::Medium), |wanted| wanted.level),
        }));
    };
    let choose_level = move |option: usize| {
        let level = option.checked_sub(1).and_then(|index| Level::ALL.get(index).copied());
        set(wanted.get_untracked().map(|wanted| Wanted { level, ..wanted }));
    };
    let chosen_type = move || {
        wanted.get().map_or(EMPTY, |wanted| {
            wanted.archetype.map_or(RANDOM, |archetype| RANDOM + 1 + archetype.index())
        })
    };
    let chosen_level =
        move || wanted.get().and_then(|wanted| wanted.level).map_or(0, |level| 1 + level as usize);
    let marks = move || match wanted.get() {
        None => "Nobody sits here.",
        Some(Wanted { archetype: None, .. }) => "A type that nobody else at the table has.",
        Some(Wanted { archetype: Some(archetype), .. }) => archetype.marks,
    };
    view! {
        <div class="panel" class:empty=move || wanted.get().is_none()>
            <Select
                label=format!("Seat {} type", index + 1)
                names=["Empty", "Random type"].into_iter().chain(Archetype::all().map(|archetype| archetype.name)).collect()
                chosen=Signal::derive(chosen_type)
                choose=choose_type
            />
            <Select
                label=format!("Seat {} level", index + 1)
                names=["Random level"].into_iter().chain(Level::ALL.map(Level::name)).collect()
                chosen=Signal::derive(chosen_level)
                choose=choose_level
                disabled=Signal::derive(move || wanted.get().is_none())
            />
            <p class="footnote">{marks}</p>
        </div>
    }
    .into_any()
}
