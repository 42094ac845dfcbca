//! The 13 by 13 grid. A tap turns a hand on or off, and a drag paints.

use holdem::cards::COMBOS;
use holdem::{CardSet, Range, StartingHand};
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use study::calculator::{notation, read_range, top_share, with_hand};
use wasm_bindgen::JsCast;

use crate::table::button;

const SIDE: isize = 13;
const PRESETS: [(&str, &str); 5] = [
    ("Clear", ""),
    ("Pairs", "22+"),
    ("Broadway", "TT+, AT+, KT+, QT+, JT"),
    ("Suited aces", "A2s+"),
    ("Any", "any"),
];

#[derive(Clone, Copy)]
struct Stroke {
    from: StartingHand,
    turns_on: bool,
    has_moved: bool,
}

pub fn picker(text: Signal<String>, set: Callback<String>) -> AnyView {
    // An empty field plays as any two cards, but is a blank grid to paint on.
    let range = Memo::new(move |_| {
        Some(text.get())
            .filter(|text| !text.trim().is_empty())
            .and_then(|text| read_range(&text).ok())
            .unwrap_or_else(Range::empty)
    });
    let weights = Memo::new(move |_| range.read().grid(CardSet::EMPTY));
    let (stroke, focused) = (StoredValue::new(None::<Stroke>), RwSignal::new(0));
    let is_off = move |hand: StartingHand| weights.read_untracked()[hand.index()] < 1.0;
    let paint = move |hands: &[StartingHand], is_on| {
        set.run(notation(
            &hands.iter().fold(range.get_untracked(), |range, &hand| with_hand(range, hand, is_on)),
        ))
    };
    let cell = move |hand: StartingHand| {
        let weight = Memo::new(move |_| weights.read()[hand.index()]);
        let press = move |event: PointerEvent| {
            // A finger stays captured by the cell that it first touched, unless it is let go.
            _ = event_target::<web_sys::Element>(&event)
                .release_pointer_capture(event.pointer_id());
            stroke.set_value(Some(Stroke { from: hand, turns_on: is_off(hand), has_moved: false }));
        };
        let enter = move |event: PointerEvent| {
            if let Some(begun) =
                stroke.get_value().filter(|begun| event.buttons() != 0 && begun.from != hand)
            {
                stroke.set_value(Some(Stroke { has_moved: true, ..begun }));
                paint(&[begun.from, hand], begun.turns_on);
            }
        };
        let click = move |event: leptos::ev::MouseEvent| {
            let was_dragged = stroke.write_value().take().is_some_and(|stroke| stroke.has_moved);
            focused.set(hand.index());
            // A key's click has no detail.
            if !was_dragged || event.detail() == 0 {
                paint(&[hand], is_off(hand));
            }
        };
        view! {
            <button
                class:pair=hand.is_pair()
                style=move || format!("--weight:{:.0}%", 100.0 * weight.get())
                aria-pressed=move || match weight.get() { 0.0 => "false", 1.0 => "true", _ => "mixed" }
                tabindex=move || if focused.get() == hand.index() { "0" } else { "-1" }
                on:pointerdown=press
                on:pointerenter=enter
                on:click=click
            >
                {hand.to_string()}
            </button>
        }
    };
    let steer = move |event: KeyboardEvent| {
        let by = [("ArrowLeft", -1), ("ArrowRight", 1), ("ArrowUp", -SIDE), ("ArrowDown", SIDE)]
            .into_iter()
            .find(|(key, _)| *key == event.key())?
            .1;
        let next = focused.get_untracked().checked_add_signed(by)?;
        let cell = document()
            .query_selector(&format!(".range-picker > :nth-child({})", next + 1))
            .ok()??;
        event.prevent_default();
        focused.set(next);
        cell.unchecked_into::<web_sys::HtmlElement>().focus().ok()
    };
    let share = move || (100.0 * range.read().total() / COMBOS as f32).round().to_string();
    view! {
        <div class="range-picker" role="group" aria-label="Starting hands" on:keydown=move |event| _ = steer(event)>{StartingHand::all().map(cell).collect_view()}</div>
        <label class="control-row">
            <span class="top-share">{move || format!("{}% of hands", share())}</span>
            <input type="range" min="0" max="100" prop:value=share on:input:target=move |event| set.run(notation(&top_share(event.target().value().parse().unwrap_or(0.0) / 100.0))) />
        </label>
        <div class="button-row">{PRESETS.map(|(name, range)| button("compact", name, move || set.run(range.into())))}</div>
    }
    .into_any()
}
