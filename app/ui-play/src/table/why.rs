//! The ranking behind the coach's words, and the ranges behind the ranking.

use advisor::{Candidate, Opponent, Preflop, Situation};
use coach::reasons::Case;
use coach::review::Lesson;
use coach::words::{self, percent, signed_blinds};
use holdem::cards::COMBOS;
use holdem::{Action, StartingHand};
use leptos::prelude::*;
use opponents::preflop::Move;
use ui_kit::{CardRow, Cell, Prose, RangeGrid};

use super::state::TableState;

#[component]
pub fn Why() -> impl IntoView {
    let table = TableState::get();
    move || {
        if table.would_spoil.get() {
            return AnswerWarning().into_any();
        }
        let session = table.profile.session.read_untracked();
        match session.as_ref().map(|session| (session.situation(), session.last_decision())) {
            Some((Some(situation), _)) => {
                Effect::new(move || untrack(|| table.game.reveal_answer()));
                explained(situation, None)
            }
            Some((None, Some(last))) => explained(&last.situation, Some(last.play.action)),
            _ => view! { <p>"Once it is your turn, this shows every action ranked, and what your opponents might hold."</p> }.into_any(),
        }
    }
}

#[component]
pub fn AnswerWarning() -> impl IntoView {
    let table = TableState::get();
    view! {
        <p>"If you see the answer first, this decision will not count towards mastering a skill. After you act, it is free."</p>
        <div class="button-row">
            <button class="button primary" on:click=move |_| table.sheet.set(None)>"I'll decide first"</button>
            <button class="button" on:click=move |_| table.game.reveal_answer()>"Show the answer"</button>
        </div>
    }
}

fn explained(situation: &Situation, played: Option<Action>) -> AnyView {
    let chosen = played
        .and_then(|action| situation.advice.nearest(action))
        .map(|candidate| candidate.action);
    let ranking = situation
        .advice
        .ranked()
        .iter()
        .map(|candidate| ranked(situation, candidate, chosen == Some(candidate.action)));
    let reasons = played.map_or_else(
        || Case::for_best(situation).in_words(situation),
        |played| Lesson::of(situation, played).in_words(),
    );
    let when = played.map_or("This decision".into(), |action| {
        format!("Your last decision: {}", words::doing(action, situation.choices))
    });
    view! {
        <p class="muted">{when}</p>
        <div class="spot-cards">
            <CardRow cards=situation.cards.cards().to_vec() />
            <CardRow cards=situation.table.board().cards().to_vec() />
        </div>
        <p><Prose text=reasons /></p>
        <ol class="plain ranking">{ranking.collect_view()}</ol>
        <p class="footnote">"Values are in big blinds, against folding. They come from a model fitted to a solver, and bend to what has been seen of your opponents."</p>
        {situation.preflop().map(|preflop| chart(situation, preflop))}
        {situation.opponents.iter().map(|opponent| range(situation, opponent)).collect_view()}
    }
    .into_any()
}

fn ranked(situation: &Situation, candidate: &Candidate, was_played: bool) -> AnyView {
    let is_best = candidate.action == situation.advice.best().action;
    let marks = [is_best.then_some("Best"), was_played.then_some("Yours")].into_iter().flatten();
    let badges = marks
        .chain(candidate.tags.iter().map(|tag| tag.name()))
        .map(|name| view! { <span class="badge">{name}</span> });
    let doubt = if candidate.uncertainty > 0.0 {
        format!(" ± {:.1}", candidate.uncertainty.max(0.1))
    } else {
        String::new()
    };
    let behind = (!is_best)
        .then(|| format!(" Gives up {:.1} big blinds to the best.", candidate.margin.max(0.1)));
    view! {
        <li class="panel" data-tone=is_best.then_some("right")>
            <div class="split">
                <span><strong>{words::action(candidate.action, situation.choices)}</strong> {badges.collect_view()}</span>
                <span class="value"><strong>{signed_blinds(candidate.value)}</strong> <span class="muted">{doubt}</span></span>
            </div>
            <p class="muted"><Prose text=candidate.lines.join(" ") />{behind}</p>
        </li>
    }
    .into_any()
}

fn chart(situation: &Situation, preflop: &Preflop) -> AnyView {
    let cell = |hand| {
        let charted = preflop.chart.move_for(hand);
        Cell {
            weight: if charted == Move::Fold { 0.0 } else { 1.0 },
            raises: charted == Move::Raise,
        }
    };
    let label = format!("The chart plays {} of hands here", percent(preflop.chart.play_width));
    view! {
        <div class="split"><h3>"Your chart"</h3> <span class="legend"><i class="raises"></i>"raise"<i></i>"call"</span></div>
        <RangeGrid cells=StartingHand::all().map(cell).collect() label marked=situation.cards.starting_hand() />
    }
    .into_any()
}

fn range(situation: &Situation, opponent: &Opponent) -> AnyView {
    let weights = opponent.range.grid(situation.cards.set() | situation.table.board().set());
    let name = situation.table.name(opponent.seat);
    let width = percent((opponent.range.total() / COMBOS as f32).max(0.01));
    view! {
        <div class="split"><h3>{format!("What {name} might hold")}</h3> <span class="muted">{format!("about {width} of hands")}</span></div>
        <RangeGrid cells=weights.map(|weight| Cell { weight, raises: false }).to_vec() label=format!("{name}'s range: about {width} of hands") />
    }
    .into_any()
}
