use coach::summary::{CostlyDecision, Summary};
use leptos::prelude::*;
use ui_kit::{PractiseLink, RetryLink};

pub fn game_summary(summary: Summary) -> AnyView {
    let costly = |decision: CostlyDecision| {
        view! { <div class="split"><p>{decision.text}</p> <RetryLink hand=decision.hand decision=decision.decision label="Retry" /></div> }
    };
    let costliest = (!summary.costliest.is_empty()).then(|| view! { <h3>"What cost most"</h3> {summary.costliest.into_iter().map(costly).collect_view()} });
    let work_on = summary.work_on.map(|skill| {
        view! { <h3>"One thing to work on"</h3> <div class="split"><p>{skill.target}</p> <PractiseLink skill label="Practise" /></div> }
    });
    view! {
        <div class="panel summary">
            {summary.went_well.map(|text| view! { <h3>"What went well"</h3> <p>{text}</p> })}
            {costliest}
            {work_on}
            <h3>"Luck"</h3>
            <p>{summary.luck}</p>
        </div>
    }
    .into_any()
}
