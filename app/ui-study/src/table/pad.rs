//! The buttons for whoever is to act.

use leptos::prelude::*;
use study::view::Legal;
use study::{Amount, Move, Verb};
use ui_kit::table::{AmountField, MoveButton, MoveKind, SizeButton, WhileTyping, on_key};

const SIZES: usize = 5;

#[component]
pub fn MovePad(legal: Memo<Option<Legal>>, on_move: Callback<Move>) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let size =
        move |index: usize| legal.read().as_ref().and_then(|legal| legal.sizes.get(index).cloned());
    let choose = move |index: usize| {
        typed.set(
            size(index).and_then(|size| size.play.to).map(|to| to.to_string()).unwrap_or_default(),
        )
    };
    Effect::new(move || choose(1));
    let amount = move || typed.read().parse::<Amount>().ok();
    let raise = Memo::new(move |_| {
        let (legal, to) = (legal.get()?, amount()?);
        let verb = match (legal.max_to?.to_string() == to.to_string(), legal.opens_betting) {
            (true, _) => "All-in",
            (_, true) => "Bet",
            (_, false) => "Raise to",
        };
        Some((format!("{verb} {to}"), Move { action: Verb::Raise, to: Some(to) }))
    });
    let fold =
        Memo::new(move |_| legal.read().as_ref().map(|_| ("Fold".into(), Verb::Fold.into())));
    let call = Memo::new(move |_| {
        legal.get().map(|legal| (legal.check_or_call.label, legal.check_or_call.play))
    });
    let choice = move |kind: MoveKind| [fold, call, raise][kind as usize].get();
    let play =
        move |kind: MoveKind| untrack(|| choice(kind)).map(|(_, play)| on_move.run(play)).is_some();
    on_key(WhileTyping::Ignore, move |key| match MoveKind::of_key(key) {
        Some(kind) => play(kind),
        None => key
            .parse::<usize>()
            .ok()
            .filter(|number| (1..=SIZES).contains(number))
            .map(|number| choose(number - 1))
            .is_some(),
    });
    let preset = move |index: usize| {
        let is_chosen = Signal::derive(move || {
            size(index)
                .and_then(|size| size.play.to)
                .is_some_and(|to| to.to_string() == *typed.read())
        });
        let disabled = Signal::derive(move || size(index).is_none());
        view! {
            <SizeButton index is_chosen disabled on_press=Callback::new(move |()| choose(index))>
                {move || size(index).map_or("–".into(), |size| size.label)}
            </SizeButton>
        }
    };
    let move_button = move |kind: MoveKind| {
        let label =
            Signal::derive(move || choice(kind).map_or(kind.name().into(), |(label, _)| label));
        let is_available = Signal::derive(move || choice(kind).is_some());
        view! { <MoveButton kind label is_available on_press=Callback::new(move |()| _ = play(kind)) /> }
    };
    view! {
        <div class="size-row">
            {(0..SIZES).map(preset).collect_view()}
            <AmountField
                label="Bet or raise to"
                inputmode="decimal"
                typed
                is_valid=Signal::derive(move || amount().is_some())
                disabled=Signal::derive(move || size(0).is_none())
                on_enter=Callback::new(move |()| _ = play(MoveKind::Raise))
            />
        </div>
        <div class="moves">{MoveKind::ALL.map(move_button)}</div>
    }
    .into_any()
}
