//! The book of opponents. Each is a document of its own, so two devices can add to different ones.

use client::Profile;
use coach::scouting::Figure;
use coach::words::{counted, percent};
use leptos::prelude::*;
use opponents::reads::LEAST_HANDS;
use study::live::{Book, Page};
use ui_kit::{Meter, Prose, TermButton};

const KIND: &str = "holdem-opponent";

/// FNV-1a of the name, which may hold any character, where an id may not.
fn id(name: &str) -> String {
    let hash = name.to_lowercase().bytes().fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    });
    format!("{hash:016x}")
}

pub fn stored(profile: Profile) -> Book {
    let mut book = Book::default();
    profile
        .documents::<Book>(KIND)
        .iter()
        .filter(|(_, one)| one.format <= study::FORMAT)
        .for_each(|(_, one)| book.take_in(one));
    book
}

/// Stores each page that has seen more hands than the stored one.
pub fn keep(profile: Profile, book: &Book) {
    let known = untrack(|| stored(profile));
    for page in book.pages().filter(|page| {
        page.observed.hands > known.page(&page.name).map_or(0, |known| known.observed.hands)
    }) {
        let mut one = Book::default();
        one.write(page.clone());
        profile.or_report(profile.save_document(KIND, &id(&page.name), &one));
    }
}

pub fn forget(profile: Profile, name: &str) {
    profile.delete_document(KIND, &id(name));
}

/// "Calling Station, 47 hands"
pub fn summary(page: &Page) -> String {
    let hands = counted(page.observed.hands as usize, "hand");
    opponents::Read::of(&page.observed)
        .map_or(hands.clone(), |read| format!("{}, {hands}", read.top().0.name))
}

pub fn card(page: &Page) -> AnyView {
    let notes = page.notes();
    let likely = notes.inference.iter().flat_map(|inference| &inference.likely).map(|&(archetype, chance)| {
        view! { <div><div class="split"><span>{archetype.name}</span><strong>{percent(chance.min(0.99))}</strong></div><Meter share=chance /></div> }
    });
    let advice = match notes.inference.as_ref().and_then(|inference| inference.likely.first()) {
        Some((archetype, _)) => archetype.counter.advice.into(),
        None => format!("A read takes at least {LEAST_HANDS} hands."),
    };
    let row = |figure: &Figure| view! { <tr><th scope="row"><TermButton text=figure.name /></th><td>{figure.value.clone()}</td><td class="muted">{figure.sample.clone()}</td></tr> };
    view! {
        <p class="muted">{format!("{} seen.", counted(notes.hands as usize, "hand"))}</p>
        {likely.collect_view()}
        <p><Prose text=advice /></p>
        <table class="data-table"><tbody>{notes.figures.iter().filter(|figure| figure.is_known()).map(row).collect_view()}</tbody></table>
    }
    .into_any()
}
