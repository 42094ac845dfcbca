//! The decision that mattered, the hand street by street, and progress.

use coach::driver::Session;
use coach::grading::GradedDecision;
use coach::review::{
    Lesson, StreetReview, by_street, is_large_pot, key_decision, review, where_the_money_went,
};
use coach::scene::HandResult;
use coach::skills::Verdict;
use coach::words::{self, capitalized, chips, roughly};
use leptos::prelude::*;
use ui_kit::{CardRow, GateProgress, Prose};

use super::caddy::{current_remark, verdict_tone};
use super::state::{Sheet, TableState};

#[component]
pub fn Review() -> impl IntoView {
    let table = TableState::get();
    let lesson = untrack(|| current_remark(table)?.introduces).map(|skill| {
        view! { <div class="panel"><h3>{skill.name}</h3><p><Prose text=skill.lesson /></p></div> }
    });
    let session = table.profile.session.read_untracked();
    let session = session.as_ref()?;
    let (hand, decisions) = (session.reviewed_hand(), session.reviewed_decisions());
    let is_this_hand = hand.context().id == session.record().context.id;
    let key = key_decision(decisions).filter(|_| hand.outcome().is_ok());
    let opening = key.map(|key| {
        let money = where_the_money_went(decisions).filter(|_| is_large_pot(&decisions[key].situation));
        view! {
            <h3>{if is_this_hand { "The decision that mattered" } else { "Last hand: the decision that mattered" }}</h3>
            {money.map(|money| view! { <p>{money}</p> })}
            {decision(table, session, key, is_this_hand)}
        }
    });
    let street = |StreetReview { street, cards, story, decisions }| {
        let cards = match hand.context().hero.and_then(|seat| hand.view(seat)) {
            Some(view) if cards.is_empty() => view.cards.cards().to_vec(),
            _ => cards,
        };
        let others = decisions.into_iter().filter(|&index| Some(index) != key);
        view! {
            <li>
                <div class="split"><h4>{capitalized(&words::when(street))}</h4> <CardRow cards /></div>
                <p class="muted">{story}</p>
                {others.map(|index| decision(table, session, index, is_this_hand)).collect_view()}
            </li>
        }
    };
    let unit = decisions.first().map_or(session.unit(), |made| made.situation.denomination());
    let result = hand
        .outcome()
        .ok()
        .map(|outcome| HandResult::new(&hand, &outcome, &|chips| unit.text(chips)).pots.join(" "));
    let remarks = session.moments().iter().flatten().cloned().chain(session.opponents_slips());
    let remarks = remarks
        .map(|text| view! { <p class="panel" data-tone="close"><span><Prose text /></span></p> });
    Some(view! {
        {lesson}
        {opening}
        <h3>{if is_this_hand { "Street by street" } else { "Last hand, street by street" }}</h3>
        <ol class="plain streets">{by_street(hand.table(), decisions).into_iter().map(street).collect_view()}</ol>
        {result.map(|result| view! { <p><strong>{result}</strong></p> })}
        {remarks.collect_view()}
        <GateProgress />
    })
}

fn cost(table: TableState, made: &GradedDecision) -> Option<String> {
    let blinds = made.clear_cost()?.max(0.1);
    Some(match table.profile.settings.read_untracked().in_big_blinds {
        true if blinds < 10.0 => format!("It cost about {blinds:.1} big blinds."),
        true => format!("It cost about {blinds:.0} big blinds."),
        false => {
            let amount = (blinds * made.situation.table.big_blind() as f32).ceil() as u64;
            format!("It cost about {} in chips.", chips(roughly(amount)))
        }
    })
}

fn decision(table: TableState, session: &Session, index: usize, is_this_hand: bool) -> AnyView {
    let decisions = session.reviewed_decisions();
    let made = &decisions[index];
    let Lesson { verdict, headline, reasons } = Lesson::of(&made.situation, made.play.action);
    let headline = if made.play.timed_out { "The clock ran out.".into() } else { headline };
    let notes = review(decisions, &table.profile.progress.read_untracked())
        .into_iter()
        .filter(|note| note.decision == index);
    let skills = notes.map(|note| view! { <p class="footnote">{format!("{}: {}", note.grade.skill.name, note.grade.judgement.name().to_lowercase())}</p> });
    let retry = (is_this_hand && made.is_mistake() && !session.is_first_hand()).then(|| {
        view! { <button class="button compact" on:click=move |_| table.retry(index as u8)>"Try it again"</button> }
    });
    let verdict = if made.play.timed_out { Verdict::Marginal } else { verdict };
    let street = words::when(made.situation.table.street());
    view! {
        <div class="panel decision" data-tone=verdict_tone(verdict)>
            <div class="panel-head">
                <h4>{street}</h4>
                <span class="badge">{verdict.name()}</span>
            </div>
            <p><strong>{headline}</strong> " " {cost(table, made)}</p>
            <p><Prose text=reasons /></p>
            {session.read_behind(&made.situation).map(|text| view! { <p><Prose text /></p> })}
            {skills.collect_view()}
            <div class="button-row">
                <button class="button compact" on:click=move |_| table.sheet.set(Some(Sheet::Ask(Some(index))))>"Ask about it"</button>
                <button class="button compact" on:click=move |_| table.sheet.set(Some(Sheet::Explain(index)))>"Explain my thinking"</button>
                {retry}
            </div>
        </div>
    }
    .into_any()
}
