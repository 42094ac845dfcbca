//! Beside the table: what just happened, the verdict, equity by street, the whole hand, and its branches.

use coach::words::{capitalized, percent, when};
use leptos::prelude::*;
use study::analysis::{Line, StreetEquity};
use study::coaching::Verdict;
use study::view::{Sight, Waiting};
use study::{Told, Until};
use ui_kit::{WithCoach, form};

use super::state::{Replay, Sheet};
use crate::table::{
    AdvicePanel, button, folding, keyed, nothing, refusal_panel, tone, verdict_panel,
};

pub fn side(replay: Replay) -> AnyView {
    let told = Memo::new(move |_| replay.of_line(|line| line.told(replay.sight.get())));
    let verdict = move || {
        let verdict = verdict_at(replay, replay.of_line(Line::at).checked_sub(1)?)?;
        let name = replay.table.read().as_ref()?.seat(verdict.seat)?.name.clone();
        Some(verdict_panel(format!("{name}: {}", verdict.label), &verdict))
    };
    let worst = move || {
        let (review, you) = (replay.review.read(), replay.table.read().as_ref()?.you?);
        let worst = review.as_ref()?.as_ref().ok()?.worst_mistake(you)?;
        let after = Some(worst.at + 1).filter(|&after| after != replay.of_line(Line::at))?;
        let label = format!(
            "Go to the decision that mattered: {} {}",
            worst.label.to_lowercase(),
            when(worst.street)
        );
        Some(button("compact", label, move || replay.seek(after)))
    };
    let is_deciding = move || {
        replay.table.read().as_ref().is_some_and(|table| {
            table.to_act.and_then(|seat| table.seat(seat)).is_some_and(|seat| seat.cards.is_some())
        })
    };
    let is_advised = RwSignal::new(false);
    let advice = move || {
        let hero_view = move || replay.persisted.with(|opened| opened.analysis.hero_view().ok());
        keyed(hero_view, move |hero_view| {
            hero_view.map_or_else(nothing, |hero_view| view! { <AdvicePanel hero_view on_move=Callback::new(move |play| replay.play(play)) /> }.into_any())
        })
    };
    let deep_review = move |is_solvable| match is_solvable {
        true => button("compact", "Deep review: solve this decision", move || {
            replay.sheet.set(Some(Sheet::DeepReview))
        }),
        false => nothing(),
    };
    let answers = move || replay.persisted.with(|opened| Some(opened.answers)) == Some(true);
    let set_answers = move |is_on| {
        _ = replay.persisted.change(|opened| Ok(std::mem::replace(&mut opened.answers, is_on)))
    };
    view! {
        <section class="study-side" aria-label="Analysis" tabindex="0">
            {refusal_panel(replay.persisted.refusal, None)}
            {lines(replay)}
            {now(replay, told)}
            <WithCoach>
                {verdict}
                {worst}
                {keyed(move || replay.of_line(Line::solvable).is_some(), deep_review)}
                {keyed(is_deciding, move |is_deciding| if is_deciding { folding("What would the coach do?", is_advised, advice) } else { nothing() })}
            </WithCoach>
            {equity(replay)}
            {events(replay, told)}
            <div class="panel">
                {form::switch("Show every known card", move || replay.sight.get() == Sight::Everything, move |all| replay.hide_cards(!all))}
                {form::switch("The engine answers each move", answers, set_answers)}
            </div>
        </section>
    }
    .into_any()
}

/// Another seat's verdict would give away its cards, so it shows only when they do.
fn verdict_at(replay: Replay, at: usize) -> Option<Verdict> {
    let verdict = replay
        .review
        .read()
        .as_ref()?
        .as_ref()
        .ok()?
        .decisions
        .iter()
        .find(|verdict| verdict.at == at)?
        .clone();
    replay.table.read().as_ref()?.seat(verdict.seat)?.cards.map(|_| verdict)
}

fn now(replay: Replay, told: Memo<Vec<Told>>) -> AnyView {
    let last = move || told.read().get(replay.of_line(Line::at).checked_sub(1)?).cloned();
    let headline = move || match replay.table.read().as_ref().map(|table| table.result.join(" ")) {
        Some(result) if !result.is_empty() => result,
        _ => last().map_or("The blinds are posted.".into(), |told| told.text),
    };
    let next = move || {
        let table = replay.table.get()?;
        let seat = table.seat(table.to_act?)?;
        let who =
            if seat.name == "You" { "Your turn".into() } else { format!("{} to act", seat.name) };
        Some(if replay.of_line(Line::is_open) {
            format!("{who}.")
        } else {
            format!("{who}. Play a move to branch.")
        })
    };
    let drawn = move || {
        let table = replay.table.get()?;
        let names: Vec<String> = replay
            .of_line(Line::drawn)
            .into_iter()
            .filter_map(|seat| Some(table.seat(seat)?.name.clone()))
            .collect();
        (!names.is_empty()).then(|| view! { <p class="footnote">{format!("The real cards of {} are unknown. These were drawn from a likely range.", coach::words::listed(&names))}</p> })
    };
    let stage = move || {
        let is_over =
            replay.table.read().as_ref().is_none_or(|table| {
                matches!(table.waiting_for, Waiting::Showdown | Waiting::NextHand)
            });
        (is_over, replay.of_line(Line::is_open))
    };
    let buttons = move |stage| match stage {
        (true, _) => nothing(),
        (_, true) => button("compact", "Play it out", move || {
            _ = replay.change(|analysis| analysis.step(Until::Hand))
        }),
        (_, false) => {
            button("compact", "Branch here", move || replay.sheet.set(Some(Sheet::Branch)))
        }
    };
    view! {
        <div class="panel decision-panel">
            <div role="status">
                <p><strong>{headline}</strong></p>
                <p class="muted">{move || last().and_then(|told| told.reason)}" "{next}</p>
                {drawn}
            </div>
            {keyed(stage, buttons)}
        </div>
    }
    .into_any()
}

fn lines(replay: Replay) -> AnyView {
    let names = move || {
        let name = |(number, line): (usize, &Line)| {
            let cards = line
                .view(Sight::Own)
                .ok()
                .and_then(|table| table.your_cards)
                .map_or(String::new(), |cards| format!(" · {}", cards.faces()));
            match line.origin() {
                None => format!("Hand {}{cards}", number + 1),
                Some(origin) => format!(
                    "Branch {} · {}",
                    number + 1,
                    line.told(Sight::Own)
                        .get(origin.at)
                        .map_or("no move yet", |told| told.text.trim_end_matches('.'))
                ),
            }
        };
        replay
            .persisted
            .with(|opened| Some(opened.analysis.lines().enumerate().map(name).collect::<Vec<_>>()))
            .unwrap_or_default()
    };
    keyed(names, move |names| {
        if names.len() < 2 {
            return nothing();
        }
        let is_current = move |number| {
            replay.persisted.with(|opened| Some(opened.analysis.current())) == Some(number)
        };
        let option = |(number, name): (usize, String)| view! { <option value=number.to_string() prop:selected=move || is_current(number)>{name}</option> };
        view! {
            <select aria-label="Hand or branch" on:change:target=move |event| _ = replay.change(|analysis| analysis.look(event.target().value().parse().ok(), None, None))>
                {names.into_iter().enumerate().map(option).collect_view()}
            </select>
        }
        .into_any()
    })
}

fn equity(replay: Replay) -> AnyView {
    let street = move |street: StreetEquity| {
        let bar = |share: study::analysis::Share| {
            let is_you = replay
                .table
                .read_untracked()
                .as_ref()
                .is_some_and(|table| table.you == Some(share.seat));
            let holds = share.cards.map_or("a range".into(), |cards| cards.faces());
            let figure =
                format!("{}{}", if street.exact { "" } else { "≈ " }, percent(share.equity as f32));
            view! { <li class:you=is_you style=format!("--share:{:.1}%", 100.0 * share.equity)><span>{share.name}" "<small>{holds}</small></span><strong>{figure}</strong></li> }
        };
        let is_now =
            move || replay.table.read().as_ref().is_some_and(|table| table.street == street.street);
        view! {
            <div class="street-equity" class:now=is_now role="group" aria-label=capitalized(street.street.name())>
                <h3>{capitalized(street.street.name())}</h3>
                <ul class="plain">{street.shares.iter().cloned().map(bar).collect_view()}</ul>
            </div>
        }
    };
    let body = move || match (replay.sight.get(), replay.review.get()) {
        (Sight::Own, _) => view! { <p class="muted">"Hidden with their cards."</p> }.into_any(),
        (_, None) => view! { <p class="muted">"Working it out…"</p> }.into_any(),
        (_, Some(Err(problem))) => view! { <p class="problem">{problem}</p> }.into_any(),
        (_, Some(Ok(review))) => review.equity.into_iter().map(street).collect_view().into_any(),
    };
    view! { <section class="panel" aria-label="Equity by street"><div class="panel-head"><h2>"Equity by street"</h2></div>{body}</section> }.into_any()
}

fn events(replay: Replay, told: Memo<Vec<Told>>) -> AnyView {
    let row = move |(at, told): (usize, Told)| {
        let rating = move || {
            verdict_at(replay, at).map(|verdict| view! { <span class="badge" data-tone=tone(verdict.rating)>{verdict.rating.name()}</span> })
        };
        view! {
            <li>
                <button class="event" class:dealt=told.seat.is_none() aria-current=move || (replay.of_line(Line::at) == at + 1).then_some("step") on:click=move |_| replay.seek(at + 1)>
                    <span>{told.text}</span>" "<WithCoach quiet=true>{rating}</WithCoach>
                </button>
            </li>
        }
    };
    view! {
        <section class="panel" aria-label="The hand">
            <div class="panel-head"><h2>"The hand"</h2></div>
            <ol class="plain">{keyed(move || told.get(), move |told| told.into_iter().enumerate().map(row).collect_view().into_any())}</ol>
        </section>
    }
    .into_any()
}
