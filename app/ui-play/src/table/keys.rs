//! The keyboard.

use leptos::prelude::*;
use ui_kit::table::{MoveKind, WhileTyping, on_key};

use super::state::{Sheet, TableState};

pub const SHORTCUTS: [(&str, &str); 10] = [
    ("F", "Fold, even before your turn"),
    ("C", "Check or call"),
    ("R", "Bet or raise"),
    ("1 to 5", "⅓, ½ or ⅔ of the pot, the pot, all-in"),
    ("+ −", "One big blind more or less"),
    ("N", "Skip ahead, or next hand"),
    ("W A V", "Why?, ask a question, review the hand"),
    ("O", "The card of your main opponent"),
    ("D", "Dismiss the tip"),
    ("H S M", "Hand rankings, settings, mute"),
];

pub fn listen(table: TableState) {
    on_key(WhileTyping::Hear, move |key| press(table, key).is_some());
}

/// Absent if the key means nothing now.
fn press(table: TableState, key: &str) -> Option<()> {
    let is_typing =
        document().active_element().is_some_and(|element| element.class_list().contains("amount"));
    let big_blind = table.scene.read().as_ref()?.blinds.1;
    match key {
        digit @ ("1" | "2" | "3" | "4" | "5") if !is_typing => {
            table.set_amount(table.offered_sizes.get()?[digit.parse::<usize>().ok()? - 1].1)
        }
        "+" | "=" => table.set_amount(table.typed_amount()?.saturating_add(big_blind)),
        "-" => table.set_amount(table.typed_amount()?.saturating_sub(big_blind)),
        "n" => table.go_on_label().map(|_| table.game.go_on())?,
        "m" => table.profile.change_settings(|settings| settings.sound = !settings.sound),
        "d" => table.game.dismiss_tip(),
        "w" => table.sheet.set(Some(Sheet::Why)),
        "o" => table
            .sheet
            .set(Some(Sheet::Player(table.profile.session.read().as_ref()?.chair_to_watch()?))),
        "a" => table.ask(),
        "v" => table.sheet.set(Some(Sheet::More)),
        "h" => table.sheet.set(Some(Sheet::Rankings)),
        "s" => table.sheet.set(Some(Sheet::Settings)),
        _ => table.game.act(table.action(MoveKind::of_key(key)?)?),
    }
    Some(())
}
