//! The rating, accuracy and results, drawn.

use coach::progress::{Calendar, RECENT_DECISIONS, TrackRecord};
use coach::words::{capitalized, counted, percent, signed_chips};
use holdem::Street;
use leptos::prelude::*;
use ui_kit::{Graph, Line, Meter, RatingFigure};

pub fn graphs(record: &TrackRecord, calendar: Calendar) -> AnyView {
    view! {
        <section class="graphs" aria-label="Rating and results">
            <div class="panel roomy rating-panel"><h2>"Rating"</h2>{rating(record, calendar)}</div>
            <div class="panel roomy"><h2>"Accuracy by street"</h2>{accuracy(record)}</div>
            <div class="panel roomy"><h2>"Results, in big blinds"</h2>{results(record)}</div>
        </section>
    }
    .into_any()
}

fn side(points: &[[f32; 2]], side: usize) -> Vec<f32> {
    points.iter().map(|point| point[side]).collect()
}

fn rating(record: &TrackRecord, calendar: Calendar) -> AnyView {
    let Some(rating) = record.rating() else {
        return view! { <p class="muted">"It starts with your first decision made without a tip, in a game or a drill."</p> }.into_any();
    };
    let points = record.ratings();
    let graph = (points.len() > 1).then(|| {
        let label = format!("Rating: from {} to {}", points[0][0] as i32, rating.value());
        let ends = ["First decision".into(), counted(rating.decisions() as usize, "decision")];
        view! { <Graph lines=vec![Line { name: "Rating", points: side(&points, 0) }] doubts=side(&points, 1) label ends /> }
    });
    view! {
        <RatingFigure rating moved=record.rating_today(calendar) span="today" />
        {graph}
        <p class="footnote">"It comes from what your unaided decisions cost, so luck cannot move it. Guessing earns about 750, and flawless play over 2,000. The band is how far it may be out."</p>
    }
    .into_any()
}

fn accuracy(record: &TrackRecord) -> AnyView {
    let row = |street: Street| {
        let (sound, all) = record.accuracy(street);
        let share = sound as f32 / all.max(1) as f32;
        let figure =
            if all == 0 { "None yet".into() } else { format!("{} of {all}", percent(share)) };
        view! { <li><div class="split"><span>{capitalized(street.name())}</span> <span class="muted">{figure}</span></div><Meter share /></li> }
    };
    let streets = std::iter::successors(Some(Street::Preflop), |street| street.next());
    view! {
        <ul class="plain stack accuracy">{streets.map(row).collect_view()}</ul>
        <p class="footnote">{format!("The share that were no mistake, of up to {RECENT_DECISIONS} of your latest unaided decisions on each street.")}</p>
    }
    .into_any()
}

fn results(record: &TrackRecord) -> AnyView {
    let points = record.results();
    let [_, .., last] = points[..] else {
        return view! { <p class="muted">"Play a hand of a game, and its result appears here."</p> }.into_any();
    };
    let [net, adjusted] = last.map(|blinds| signed_chips(blinds.round() as i64));
    let hands = counted(record.hands_with_results(), "hand");
    let words = format!("{net} over {hands}, or {adjusted} with average luck in all-ins.");
    let lines = vec![
        Line { name: "As it was", points: side(&points, 0) },
        Line { name: "Without all-in luck", points: side(&points, 1) },
    ];
    view! { <p>{words.clone()}</p> <Graph lines label=words ends=["First hand".into(), hands] signed=true /> }.into_any()
}
