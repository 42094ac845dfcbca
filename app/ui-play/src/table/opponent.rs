//! A player's card: the evidence, the read, and the person's own call.

use coach::progress::reading_trend;
use coach::scouting::{Figure, Inference, Info, PlayerNotes, Truth};
use coach::words::{counted, percent};
use leptos::prelude::*;
use opponents::Archetype;
use opponents::reads::LEAST_HANDS;
use ui_kit::{Meter, Prose, TermButton};

use super::state::TableState;

#[component]
pub fn OpponentCard(chair: usize) -> impl IntoView {
    let table = TableState::get();
    let notes = Memo::new(move |_| table.player_notes.read().get(chair).cloned());
    // Calling a read must not redraw the card, or the list of types would lose the keyboard's focus.
    let shown = Memo::new(move |_| {
        notes.get().map(|notes| PlayerNotes {
            call: notes.call.filter(|_| notes.truth.is_some()),
            ..notes
        })
    });
    move || {
        let notes = shown.get()?;
        let verdict = match &notes.truth {
            Some(truth) => Some(revealed(table, &notes, truth)),
            None => (!notes.is_you).then(|| call_form(table, chair)),
        };
        Some(view! {
            <p class="muted">{format!("{} seen at this table.", counted(notes.hands as usize, "hand"))}</p>
            <div class="panel">{observations(&notes, usize::MAX)}</div>
            {verdict}
            {(!notes.figures.is_empty()).then(|| figures(&notes.figures))}
        })
    }
}

/// What the info level allows, in at most `lines` sentences.
pub fn observations(notes: &PlayerNotes, lines: usize) -> AnyView {
    let sentences: Vec<String> = match (&notes.inference, notes.info) {
        (_, Info::None) => {
            vec!["Hints and stats are off at this table: the reading is all yours.".into()]
        }
        _ if notes.hands < LEAST_HANDS => {
            vec![format!("Too early to say. It takes at least {LEAST_HANDS} hands.")]
        }
        (Some(Inference { evidence, .. }), _) => {
            evidence.iter().chain(&notes.hints).cloned().collect()
        }
        (None, _) if notes.hints.is_empty() => vec!["Nothing stands out yet.".into()],
        (None, _) => notes.hints.clone(),
    };
    let likely = notes.inference.iter().flat_map(|inference| &inference.likely).take(lines).map(|&(archetype, chance)| {
        view! {
            <div class="likely">
                <div class="split"><span>{archetype.name}</span> <strong>{percent(chance.min(0.99))}</strong></div>
                <Meter share=chance />
            </div>
        }
    });
    view! { {likely.collect_view()} {list(sentences.into_iter().take(lines))} }.into_any()
}

fn list(sentences: impl IntoIterator<Item = String>) -> AnyView {
    view! { <ul class="plain sentences">{sentences.into_iter().map(|text| view! { <li><Prose text /></li> }).collect_view()}</ul> }.into_any()
}

fn call_form(table: TableState, chair: usize) -> AnyView {
    let call =
        Memo::new(move |_| table.player_notes.read().get(chair).and_then(|notes| notes.call));
    let option = |archetype: Archetype| {
        let is_called = move || call.get() == Some(archetype);
        view! {
            <button
                class="button"
                title=archetype.marks
                aria-pressed=move || is_called().to_string()
                on:click=move |_| table.game.call_read(chair, (!is_called()).then_some(archetype))
            >
                {archetype.name}
            </button>
        }
    };
    let about = move || {
        call.get().map_or(
            "Name their type. You can change your mind until you ask, or the game ends.",
            |archetype| archetype.marks,
        )
    };
    view! {
        <div class="panel">
            <h3>"Call your read"</h3>
            <div class="types">{Archetype::all().map(option)}</div>
            <p class="footnote about-type">{about}</p>
            <button class="button primary" on:click=move |_| table.game.reveal(chair)>
                {move || if call.get().is_some() { "Was I right?" } else { "Just tell me" }}
            </button>
        </div>
    }
    .into_any()
}

/// "Right: Otto is Calling Station, Medium" and the like.
pub fn truth_line(notes: &PlayerNotes, truth: &Truth) -> (Option<&'static str>, String) {
    let is = format!("{}, {}", truth.archetype.name, truth.level.name());
    match notes.call {
        None => (None, is),
        Some(call) if call == truth.archetype => (Some("right"), format!("{is}. You were right.")),
        Some(call) => (Some("mistake"), format!("{is}. You said {}.", call.name)),
    }
}

fn revealed(table: TableState, notes: &PlayerNotes, truth: &Truth) -> AnyView {
    let (tone, line) = truth_line(notes, truth);
    let section = |title: &'static str, sentences: &[String]| {
        (!sentences.is_empty()).then(|| view! { <h3>{title}</h3> {list(sentences.to_vec())} })
    };
    let trend = notes.call.map(|_| view! { <p class="footnote">{move || reading_trend(table.profile.progress.read().read_calls())}</p> });
    view! {
        <div class="panel truth" data-tone=tone>
            <h3>{line}</h3>
            <p><Prose text=truth.archetype.marks /></p>
            {trend}
            {section("How to beat it", &[truth.archetype.counter.advice.into()])}
            {section("The evidence that was there", &truth.evidence)}
            {section("Mistakes in this game", &truth.mistakes)}
        </div>
    }
    .into_any()
}

fn figures(figures: &[Figure]) -> AnyView {
    let row = |figure: &Figure| {
        view! { <tr><th scope="row"><TermButton text=figure.name /></th><td>{figure.value.clone()}</td><td class="muted">{figure.sample.clone()}</td></tr> }
    };
    view! { <table class="figures"><tbody>{figures.iter().map(row).collect_view()}</tbody></table> }
        .into_any()
}
