//! The equity calculator.

mod picker;

use client::StudyWorker;
use holdem::rules::MAX_SEATS;
use holdem::{Board, CardSet};
use jobs::study::Task;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_meta::Title;
use study::calculator::{Estimate, Question, describe, read_range};
use study::{CardInput, Refusal};
use ui_kit::{CardRow, Dialog, Header, Icon, Meter, browser_only};

use crate::table::{CardEntry, Keypad, button, keyed, nothing, text_field};

/// A wait after each change, so that typing and painting do not queue up work.
const SETTLE_MS: u32 = 150;

#[derive(Clone, Copy)]
struct Calculator {
    players: RwSignal<Vec<String>>,
    board: RwSignal<String>,
    /// The player whose range the picker shows.
    chosen: RwSignal<usize>,
    answer: RwSignal<Option<Result<Estimate, String>>>,
}

impl Calculator {
    fn range(self, player: usize) -> String {
        self.players.read().get(player).cloned().unwrap_or_default()
    }

    fn set_range(self, player: usize, text: String) {
        self.players.write().get_mut(player).into_iter().for_each(|range| *range = text.clone());
    }

    fn board_cards(self) -> Vec<holdem::Card> {
        CardInput::Text(self.board.get()).cards().unwrap_or_default()
    }

    fn keep_answered(self) {
        let worker = StudyWorker::for_page();
        let question = Memo::new(move |_| Question {
            players: self.players.get(),
            board: Some(CardInput::Text(self.board.get())),
        });
        Effect::new(move || {
            let asked = question.get();
            self.answer.set(None);
            spawn_local(async move {
                let is_current = || question.try_with_untracked(|now| *now == asked) == Some(true);
                gloo_timers::future::TimeoutFuture::new(SETTLE_MS).await;
                let mut task = Task::Equity(asked.clone());
                while is_current()
                    && let Some(answer) = worker
                        .run::<Option<Estimate>>(task)
                        .await
                        .and_then(Result::transpose)
                        .filter(|_| is_current())
                {
                    let is_final = answer.is_err();
                    self.answer.set(Some(answer));
                    if is_final {
                        return;
                    }
                    task = Task::Refine;
                }
            });
        });
    }
}

#[component]
pub fn Equity() -> impl IntoView {
    let calculator = Calculator {
        players: RwSignal::new(vec!["AhKh".into(), "QQ+, AKs".into()]),
        board: RwSignal::default(),
        chosen: RwSignal::new(1),
        answer: RwSignal::new(None),
    };
    calculator.keep_answered();
    let Calculator { players, chosen, answer, .. } = calculator;
    let count = move || players.read().len();
    let add = move |_| {
        if untrack(count) < MAX_SEATS {
            chosen.set(untrack(count));
            players.write().push(String::new());
        }
    };
    let status = move || match answer.get() {
        None => "Working it out…".into(),
        Some(Err(problem)) => problem,
        Some(Ok(estimate)) if estimate.exact => "Exact: every deal was counted.".into(),
        Some(Ok(estimate)) => format!(
            "From {} sampled deals, give or take {:.1} points.",
            coach::words::chips(estimate.trials),
            (100.0 * estimate.margin()).max(0.1)
        ),
    };
    let (is_picking_hand, is_picking_board) = (RwSignal::new(false), RwSignal::new(false));
    view! {
        <Title text="Equity · Cardcaddy" />
        <Header />
        <main class="page equity-page">
            <h1>"Equity"</h1>
            <section class="panel roomy" aria-label="Players">
                <ol class="plain equity-rows">{keyed(count, move |count| (0..count).map(|player| row(calculator, player, count > 2)).collect_view().into_any())}</ol>
                <div class="ask save-as">
                    {text_field("Board", "text", "None yet, or Qh 7h 2c", calculator.board)}
                    {button("", "Pick", move || is_picking_board.set(true))}
                </div>
                <div class="split">
                    <p class="footnote equity-status" class:problem=move || matches!(*answer.read(), Some(Err(_)))>{status}</p>
                    <button class="button compact" aria-disabled=move || (count() >= MAX_SEATS).to_string() on:click=add>"Add a player"</button>
                </div>
            </section>
            <section class="panel roomy" aria-label="Range picker">
                <div class="split">
                    <h2>{move || format!("Player {}'s range", chosen.get() + 1)}</h2>
                    {button("compact", "Exact cards", move || is_picking_hand.set(true))}
                </div>
                {picker::picker(Signal::derive(move || calculator.range(chosen.get())), Callback::new(move |text| calculator.set_range(chosen.get_untracked(), text)))}
            </section>
        </main>
        {keyed(move || is_picking_hand.get(), move |is_open| if is_open { browser_only(|| hand_dialog(calculator, is_picking_hand)) } else { nothing() })}
        {keyed(move || is_picking_board.get(), move |is_open| if is_open { browser_only(|| board_dialog(calculator, is_picking_board)) } else { nothing() })}
    }
    .into_any()
}

fn row(calculator: Calculator, player: usize, can_leave: bool) -> AnyView {
    let share = Memo::new(move |_| {
        calculator.answer.read().as_ref()?.as_ref().ok()?.equities.get(player).copied()
    });
    let about =
        Memo::new(move |_| read_range(&calculator.range(player)).map(|range| describe(&range)));
    let leave = move |_| {
        calculator.chosen.set(0);
        calculator.players.write().remove(player);
    };
    let name = format!("Player {}", player + 1);
    view! {
        <li class="number-field" class:chosen=move || calculator.chosen.get() == player on:click=move |_| _ = calculator.players.with_untracked(|players| player < players.len()).then(|| calculator.chosen.set(player))>
            <input aria-label=format!("{name}: hand or range") placeholder="Any two cards" autocomplete="off" autocapitalize="off" spellcheck="false"
                aria-invalid=move || about.read().is_err().to_string()
                prop:value=move || calculator.range(player)
                on:focus=move |_| calculator.chosen.set(player)
                on:input:target=move |event| calculator.set_range(player, event.target().value()) />
            <output aria-label=format!("{name}: equity") aria-live="off">{move || share.get().map_or("–".into(), |share| format!("{:.1}%", 100.0 * share))}</output>
            {can_leave.then(|| view! { <button class="icon-button" aria-label=format!("Remove {name}") on:click=leave>{Icon::Close.view()}</button> })}
            <Meter share=Signal::derive(move || share.get().unwrap_or(0.0) as f32) />
            <p class="footnote">{name.clone()}{move || about.get().ok().map(|about| format!(" · {about}"))}</p>
        </li>
    }
    .into_any()
}

/// The cards of every player with one exact hand, but for `except`.
fn held(calculator: Calculator, except: Option<usize>) -> CardSet {
    let others = calculator
        .players
        .get()
        .into_iter()
        .enumerate()
        .filter(|&(player, _)| Some(player) != except);
    others
        .filter_map(|(_, text)| CardInput::Text(text).hole_cards().ok())
        .flat_map(|cards| cards.cards())
        .collect()
}

fn hand_dialog(calculator: Calculator, is_open: RwSignal<bool>) -> AnyView {
    let player = calculator.chosen.get();
    let taken = held(calculator, Some(player)) | calculator.board_cards().into_iter().collect();
    let on_cards = Callback::new(move |cards: CardInput| -> Option<Refusal> {
        let set = cards.hole_cards().map(|cards| calculator.set_range(player, cards.to_string()));
        set.map(|()| is_open.set(false)).err()
    });
    view! { <Dialog title=format!("Player {}'s cards", player + 1) on_close=move || is_open.set(false)><CardEntry wanted=2 taken on_cards /></Dialog> }.into_any()
}

fn board_dialog(calculator: Calculator, is_open: RwSignal<bool>) -> AnyView {
    let taken = Signal::derive(move || match calculator.board_cards() {
        cards if cards.len() >= Board::EMPTY.cards_to_come() => CardSet::DECK,
        cards => held(calculator, None) | cards.into_iter().collect(),
    });
    let on_cards = Callback::new(move |card: CardInput| {
        let cards = untrack(|| calculator.board_cards())
            .into_iter()
            .chain(card.cards().unwrap_or_default());
        calculator.board.set(cards.map(|card| card.to_string()).collect::<Vec<_>>().join(" "));
    });
    view! {
        <Dialog title="The board" on_close=move || is_open.set(false)>
            <div class="picked-board">{move || view! { <CardRow cards=calculator.board_cards() /> }}</div>
            <Keypad wanted=1 taken on_cards />
            <div class="button-row">{button("", "Clear", move || calculator.board.set(String::new()))}{button("primary", "Done", move || is_open.set(false))}</div>
        </Dialog>
    }
    .into_any()
}
