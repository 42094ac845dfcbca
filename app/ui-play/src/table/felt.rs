use coach::cues::{BIG_RESULT, Cue};
use coach::driver::{HANDS_PER_LEVEL, Purpose, Session};
use coach::scene::Scene;
use coach::words::counted;
use leptos::prelude::*;
use opponents::lineup::OPPONENT_SEATS;
use ui_kit::browser_only;
use ui_kit::table::{Board, chip_piles};

use super::seat::Chair;
use super::state::TableState;

#[component]
pub fn Felt() -> impl IntoView {
    let table = TableState::get();
    let TableState { scene, winning_cards, unit, profile, .. } = table;
    Effect::watch(
        move || scene.get(),
        move |now: &Option<Scene>, before, _| {
            if let Some((Some(before), now)) = before.zip(now.as_ref()) {
                // A drill's spot is a hand under way, so its cards are not seen dealt.
                let is_new_spot = before.hand_id != now.hand_id && untrack(|| table.is_drill());
                let cues = if is_new_spot { vec![Cue::Board] } else { Cue::between(before, now) };
                profile.perform(&cues);
            }
        },
        false,
    );
    let seating = Memo::new(move |_| {
        let scene = scene.read();
        let chairs = scene.as_ref().map_or(&[][..], |scene| &scene.chairs);
        (chairs.len(), chairs.iter().any(|chair| usize::from(chair.place) > OPPONENT_SEATS))
    });
    let is_empty = move || seating.get().0 == 0;
    let card_at =
        Callback::new(move |place: usize| scene.read().as_ref()?.board.cards().get(place).copied());
    let result = Memo::new(move |_| scene.read().as_ref().and_then(|scene| scene.result.clone()));
    let pot = move || match scene.read().as_ref() {
        None => "Shuffling…".into(),
        Some(Scene { result: Some(result), .. }) if result.net != 0 => {
            format!("You {}", unit.get().signed(result.net))
        }
        Some(scene) => format!("Pot {}", unit.get().text(scene.pot)),
    };
    let piled = Memo::new(move |_| {
        let scene = scene.read();
        let scene = scene.as_ref().filter(|scene| scene.result.is_none())?;
        let in_middle = scene.pot.saturating_sub(scene.chairs.iter().map(|chair| chair.bet).sum());
        Some(in_middle as f32 / scene.blinds.1 as f32).filter(|&blinds| blinds > 0.0)
    });
    let outcome = Memo::new(move |_| {
        let big = BIG_RESULT * scene.read().as_ref()?.blinds.1.cast_signed();
        match result.read().as_ref()?.net {
            net if net >= big => Some("big-win"),
            net if net <= -big => Some("big-loss"),
            net => (net > 0).then_some("win"),
        }
    });
    let winners = move || {
        let sentences = result.get()?.pots.into_iter().map(|sentence| view! { <p>{sentence}</p> });
        Some(view! { <div class="winners" tabindex="0">{sentences.collect_view()}</div> })
    };
    let notes = Memo::new(move |_| profile.session.read().as_ref().map(notes).unwrap_or_default());
    let chairs = move || {
        let (count, is_full_ring) = seating.get();
        let chair = move |index| browser_only(|| view! { <Chair index is_full_ring /> });
        ui_kit::screen(move || (0..count).map(chair).collect_view())
    };
    view! {
        <section class="felt-area" aria-label="Table">
            <div class=move || if seating.get().1 { "grid full-ring" } else { "ring" }>
                <div class="felt"></div>
                <div class="middle">
                    <p class="pot" class:shuffling=is_empty data-outcome=outcome>{move || piled.get().map(chip_piles)} {pot}</p>
                    <Board card_at winning=winning_cards />
                    <div class="felt-notes">{move || notes.get().into_iter().map(|note| view! { <p>{note}</p> }).collect_view()}</div>
                    {winners}
                </div>
                {chairs}
            </div>
        </section>
    }
    .into_any()
}

/// What is written where the board will lie.
fn notes(session: &Session) -> Vec<String> {
    if !session.hand().table().board().cards().is_empty() || session.is_hand_settled() {
        return Vec::new();
    }
    let (game, unit) = (session.game(), session.unit());
    let ante = session.record().setup.seats.first().map(|seat| seat.ante).filter(|&ante| ante > 0);
    let left = HANDS_PER_LEVEL - game.hands_dealt.saturating_sub(1) % HANDS_PER_LEVEL;
    let rises = game.plan.is_sit_and_go() && *session.purpose() == Purpose::Game;
    let stakes = [
        ante.map(|ante| format!("Ante {}", unit.text(ante))),
        rises.then(|| format!("Blinds up in {}", counted(left as usize, "hand"))),
    ];
    let stakes: Vec<String> = stakes.into_iter().flatten().collect();
    let last = session.last_hand().map(|line| format!("Last hand: {line}"));
    last.into_iter().chain((!stakes.is_empty()).then(|| stakes.join(" · "))).collect()
}
