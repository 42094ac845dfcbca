//! Live coaching: report a real game, and get advice on each turn.

mod book;
mod controls;
mod dialogs;
mod resync;
mod setup;
mod side;
mod state;

use leptos::prelude::*;
use leptos_meta::Title;
use ui_kit::{Header, browser_only};

use crate::table::{Felt, Glyph, keyed, loading, tool};
use state::{Game, Sheet};

#[component]
pub fn Live() -> impl IntoView {
    let game = Game::new();
    let body = move |stage| match stage {
        (false, _) => view! { <Header />{loading()} }.into_any(),
        (_, false) => view! { <Header />{browser_only(|| setup::setup(game))} }.into_any(),
        (_, true) => browser_only(|| table(game)),
    };
    view! { <Title text="Live coaching · Cardcaddy" />{keyed(move || (game.persisted.is_loaded.get(), game.table.read().is_some()), body)} }.into_any()
}

fn table(game: Game) -> AnyView {
    view! {
        <div class="study-table">
            <Header>
                <span class="stakes">{move || game.persisted.with(|live| Some(format!("Hand {} · {}", live.hand_number(), live.voice().name())))}</span>
                {tool("More", Glyph::More, || true, move || game.open(Sheet::Menu))}
            </Header>
            <main>
                <h1 class="unseen">"Live coaching"</h1>
                <Felt table=game.table on_seat=Callback::new(move |seat| game.open(Sheet::Seat(seat))) />
                {side::side(game)}
                {controls::controls(game)}
            </main>
        </div>
        {keyed(move || game.sheet.get(), move |sheet| dialogs::sheet(game, sheet))}
    }
    .into_any()
}
