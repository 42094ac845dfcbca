//! The keyboard.

use leptos::ev::{KeyboardEvent, keydown};
use leptos::prelude::*;

use super::state::{Sheet, TableState};

pub const SHORTCUTS: [(&str, &str); 10] = [
    ("F", "Fold"),
    ("C", "Check or call"),
    ("R", "Bet or raise"),
    ("1 2 3 4", "Min, ½ pot, pot, all-in"),
    ("+ −", "One big blind more or less"),
    ("N", "Skip ahead, or next hand"),
    ("W A", "Why?, ask a question"),
    ("O", "The card of your main opponent"),
    ("D", "Dismiss the tip"),
    ("H S", "Hand rankings, settings"),
];

pub fn listen(table: TableState) {
    Effect::new(move || {
        let listener = window_event_listener(keydown, move |event| {
            if is_for_table(&event) && untrack(|| press(table, &event)).is_some() {
                event.prevent_default();
            }
        });
        on_cleanup(move || listener.remove());
    });
}

/// A held key must not act on the next turn too.
fn is_for_table(event: &KeyboardEvent) -> bool {
    let is_modified = event.ctrl_key() || event.meta_key() || event.alt_key();
    let is_stale = event.repeat() && !matches!(event.key().as_str(), "+" | "=" | "-");
    !is_modified && !is_stale && matches!(document().query_selector("dialog[open]"), Ok(None))
}

/// Absent if the key means nothing now.
fn press(table: TableState, event: &KeyboardEvent) -> Option<()> {
    let is_typing =
        document().active_element().is_some_and(|element| element.class_list().contains("amount"));
    let big_blind = table.scene.read().as_ref()?.blinds.1;
    match event.key().to_lowercase().as_str() {
        "f" => table.game.act(table.fold()?),
        "c" => table.game.act(table.check_or_call()?),
        "r" => table.game.act(table.raise()?),
        digit @ ("1" | "2" | "3" | "4") if !is_typing => {
            table.set_amount(table.sizes.get()?.presets[digit.parse::<usize>().ok()? - 1])
        }
        "+" | "=" => table.set_amount(table.typed_amount()?.saturating_add(big_blind)),
        "-" => table.set_amount(table.typed_amount()?.saturating_sub(big_blind)),
        "n" => table.go_on_label().map(|_| table.game.go_on())?,
        "d" => table.game.dismiss_tip(),
        "w" => table.sheet.set(Some(Sheet::Why)),
        "o" => table
            .sheet
            .set(Some(Sheet::Player(table.profile.session.read().as_ref()?.chair_to_watch()?))),
        "a" => table.sheet.set(Some(Sheet::Ask(None))),
        "h" => table.sheet.set(Some(Sheet::Rankings)),
        "s" => table.sheet.set(Some(Sheet::Settings)),
        _ => return None,
    }
    Some(())
}
