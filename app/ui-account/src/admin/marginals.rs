use api::insights::{Marginal, admin_marginals};
use leptos::prelude::*;
use ui_kit::CardRow;

#[component]
pub fn Marginals() -> impl IntoView {
    let draws = Trigger::new();
    let ask = move || {
        draws.track();
        admin_marginals()
    };
    let show = |sample: Vec<Marginal>| {
        if sample.is_empty() {
            return view! { <p class="muted">"No decision has been marginal yet."</p> }.into_any();
        }
        view! { <ul class="plain skill-cards">{sample.into_iter().map(marginal).collect_view()}</ul> }.into_any()
    };
    view! {
        <section class="stack" aria-label="Marginal decisions">
            <div class="split">
                <h2>"Marginal decisions"</h2>
                <button class="button" on:click=move |_| draws.notify()>"Another sample"</button>
            </div>
            <p class="muted">"Drawn at random from those too close to count. If many look plainly right or wrong, the grader is too timid."</p>
            {super::fetched(ask, show)}
        </section>
    }
    .into_any()
}

fn marginal(decision: Marginal) -> AnyView {
    view! {
        <li class="panel skill-card">
            <h3>{decision.skill}</h3>
            <div class="spot-cards"><CardRow cards=decision.cards.cards().to_vec() /> <CardRow cards=decision.board /></div>
            <p>{decision.story}</p>
            <p class="muted">{decision.note}</p>
            <p class="footnote">{decision.ranking}</p>
        </li>
    }
    .into_any()
}
