use coach::driver::Ending;
use coach::words::{chips, counted};
use leptos::prelude::*;

use super::state::TableState;
use crate::ui::components::{Dialog, GateProgress};

#[component]
pub fn GameResult() -> impl IntoView {
    let table = TableState::get();
    let session = table.profile.session.read_untracked();
    let session = session.as_ref()?;
    let game = session.game();
    let title = match game.ending? {
        Ending::Won => "You won the table".into(),
        Ending::Busted { place } => {
            format!("You finished {} of {}", ordinal(place), game.chairs.len())
        }
        Ending::Left => format!("You left with {} chips", chips(game.human_stack())),
    };
    let hands = counted(game.hands_dealt as usize, "hand");
    let summary = match session.score() {
        (_, 0) => format!("{hands} played."),
        (right, graded) => {
            format!("{hands} played, with {right} of {graded} graded decisions right.")
        }
    };
    Some(view! {
        <Dialog title>
            <p>{summary} " One game is mostly luck; the decisions are what you take with you."</p>
            <GateProgress />
            <div class="button-row">
                <button class="button primary" on:click=move |_| table.game.new_game()>"New game"</button>
                <button class="button" on:click=move |_| table.game.rematch()>"Same opponents"</button>
                <a class="button" href="/skills">"Your skills"</a>
            </div>
        </Dialog>
    })
}

fn ordinal(place: usize) -> String {
    format!("{place}{}", ["st", "nd", "rd"].get(place.wrapping_sub(1)).unwrap_or(&"th"))
}
