//! The replayer's dialogs: a seat, the next cards, a branch, and sharing.

use client::{Profile, files};
use coach::words::capitalized;
use holdem::{CardSet, Street};
use leptos::prelude::*;
use leptos::task::spawn_local;
use opponents::Archetype;
use study::analysis::{Branch, Line};
use study::view::Sight;
use study::{CardInput, Snapshot, TableView};
use ui_kit::Dialog;
use ui_kit::form::{Select, switch};

use super::state::{Replay, Sheet};
use crate::saved::{EpisodeButtons, replayer_link, save};
use crate::table::{CardEntry, button, nothing, text_field};

pub fn sheet(replay: Replay, sheet: Option<Sheet>) -> AnyView {
    let line = replay.line.get();
    let (Some(sheet), Some(line), Some(table)) =
        (sheet, &line, line.as_ref().and_then(|line| line.view(Sight::Everything).ok()))
    else {
        return nothing();
    };
    let next = table.street.next().unwrap_or(Street::River);
    let (title, body) = match sheet {
        Sheet::Seat(seat) => (
            table.seat(seat).map(|seat| seat.name.clone()).unwrap_or_default(),
            seat_body(replay, &table, seat),
        ),
        Sheet::Board => {
            let on_cards = Callback::new(move |cards: CardInput| {
                replay.close_if(replay.change_and_answer(|analysis| analysis.deal(&cards)))
            });
            let wanted = next.board_size() - table.street.board_size();
            (
                capitalized(next.name()),
                view! { <CardEntry wanted taken=taken(replay, None) on_cards /> }.into_any(),
            )
        }
        Sheet::Branch => ("Branch here".into(), branch_body(replay)),
        Sheet::Share => ("Share or save".into(), share_body(replay, line)),
        Sheet::DeepReview => ("Deep review".into(), super::deep_review::body(replay, line)),
    };
    let class = if sheet == Sheet::DeepReview { "deep-review" } else { "" };
    view! { <Dialog title class on_close=move || replay.sheet.set(None)>{body}</Dialog> }.into_any()
}

/// The cards on view, but for those of `owner`.
fn taken(replay: Replay, owner: Option<usize>) -> CardSet {
    let table = replay.table.get();
    let own = table
        .as_ref()
        .and_then(|table| table.seat(owner?)?.cards)
        .map_or(CardSet::EMPTY, |cards| cards.set());
    table.map_or(CardSet::EMPTY, |table| table.cards_in_view() - own)
}

fn seat_body(replay: Replay, table: &TableView, seat: usize) -> AnyView {
    let set = move |cards: Option<CardInput>| {
        replay.close_if(replay.change(|analysis| analysis.set_cards(Some(seat), cards.as_ref())))
    };
    let sit = move || {
        _ = replay.close_if(replay.change(|analysis| analysis.look(None, None, Some(seat))))
    };
    view! {
        {(table.you != Some(seat)).then(|| button("primary", "Take this seat", sit))}
        <h3>"What if this seat held…"</h3>
        <CardEntry wanted=2 taken=taken(replay, Some(seat)) on_cards=Callback::new(move |cards| set(Some(cards))) />
        {table.seat(seat).and_then(|seat| seat.cards).map(|_| button("", "Make the cards unknown", move || _ = set(None)))}
    }
    .into_any()
}

fn branch_body(replay: Replay) -> AnyView {
    let (is_shuffled, opponents, is_blind) = (
        RwSignal::new(false),
        RwSignal::new(0_usize),
        RwSignal::new(replay.sight.get() == Sight::Own),
    );
    let names: Vec<&str> = ["Opponents play as they are read"]
        .into_iter()
        .chain(Archetype::all().map(|archetype| archetype.personality().name))
        .collect();
    let start = move || {
        let branch = Branch {
            seed: is_shuffled
                .get_untracked()
                .then(|| getrandom::u32().map_or_else(|_| client::now(), u64::from)),
            opponents: opponents
                .get_untracked()
                .checked_sub(1)
                .and_then(|index| Some(Archetype::all().get(index)?.id.into())),
            ..Branch::default()
        };
        replay.hide_cards(is_blind.get_untracked());
        replay.change_and_answer(|analysis| analysis.branch(&branch));
        replay.sheet.set(None);
    };
    view! {
        <p>"Play on from this point. The hand itself stays as it was."</p>
        <Select label="How the opponents play" names chosen=opponents choose=move |index| opponents.set(index) />
        {switch("Shuffle the cards to come", move || is_shuffled.get(), move |is_on| is_shuffled.set(is_on))}
        {switch("Hide their cards", move || is_blind.get(), move |is_on| is_blind.set(is_on))}
        {button("primary", "Start the branch", start)}
    }
    .into_any()
}

fn share_body(replay: Replay, line: &Line) -> AnyView {
    let (profile, status) = (Profile::get(), RwSignal::new(String::new()));
    let (is_anonymous, is_puzzle, snapshot) =
        (RwSignal::new(true), RwSignal::new(false), StoredValue::new(line.snapshot()));
    let shared = move || {
        let whole = snapshot.get_value();
        let shared = if is_puzzle.get() { whole.as_puzzle() } else { whole };
        if is_anonymous.get() { shared.anonymous().ok() } else { Some(shared) }
    };
    let link =
        Memo::new(move |_| Some(window().location().origin().ok()? + &replayer_link(&shared()?)));
    let copy = move || {
        let link = link.get_untracked().unwrap_or_default();
        spawn_local(async move {
            _ = status.try_set(
                files::copy(&link)
                    .await
                    .map_or_else(|error| capitalized(&format!("{error}.")), |()| "Copied.".into()),
            )
        });
    };
    let download = move |name: &'static str, text: fn(&Snapshot) -> Option<String>| {
        move || {
            _ = untrack(shared)
                .as_ref()
                .and_then(text)
                .map(|text| profile.or_report(files::download(name, &text)))
        }
    };
    let cards = line.view(Sight::Own).ok().and_then(|table| table.your_cards);
    let name = RwSignal::new(
        cards.map_or("A hand".into(), |cards| format!("A hand with {}", cards.faces())),
    );
    let voice = replay.persisted.peek(|opened| Some(opened.analysis.voice())).unwrap_or_default();
    let keep = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let name = Some(name.get_untracked())
            .filter(|name| !name.trim().is_empty())
            .unwrap_or("A hand".into());
        _ = save(profile, &name, voice, &[snapshot.get_value()])
            .then(|| status.set("Saved under Study.".into()));
    };
    let lines = replay
        .persisted
        .peek(|opened| Some(opened.analysis.lines().len()))
        .filter(|&lines| lines > 1);
    let episode =
        Callback::new(move |()| replay.persisted.peek(|opened| Some(opened.analysis.episode())));
    view! {
        <div class="ask number-field">
            <input aria-label="Link to this hand" readonly prop:value=move || link.get().unwrap_or_default() on:focus:target=move |event| event.target().select() />
            {button("primary", "Copy", copy)}
        </div>
        {switch("Leave out the names", move || is_anonymous.get(), move |is_on| is_anonymous.set(is_on))}
        {switch("Stop here, with only my cards", move || is_puzzle.get(), move |is_on| is_puzzle.set(is_on))}
        <form class="ask save-as" on:submit=keep>{text_field("Save a snapshot as", "text", "", name)}<button class="button">"Save"</button></form>
        <p class="footnote" role="status">{status}</p>
        <div class="button-row">
            {button("", "Export PHH", download("cardcaddy-hand.phh", |snapshot| snapshot.phh().ok()))}
            {button("", "Download snapshot", download("cardcaddy-snapshot.json", |snapshot| serde_json::to_string(snapshot).ok()))}
        </div>
        {lines.map(|lines| view! { <h3>{format!("All {lines} hands and branches")}</h3><EpisodeButtons name="Analysis".into() episode is_anonymous /> })}
    }
    .into_any()
}
