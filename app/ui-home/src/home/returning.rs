//! What the front page offers someone who has played before.

use client::Profile;
use coach::skills::GATES;
use coach::words::counted;
use leptos::prelude::*;
use ui_kit::{GateProgress, PractiseLink, RetryLink};

#[component]
pub fn Returning() -> impl IntoView {
    let profile = Profile::get();
    let progress = profile.progress;
    let retries = move || {
        let progress = progress.read();
        let due = progress.history().retries_due(profile.log_time());
        let offer = due.first().map(|&first| {
            view! {
                <p>{format!("{} from earlier days can be tried again.", counted(due.len(), "mistake"))}</p>
                <RetryLink hand=first.hand.clone() decision=first.at.decision label="Try it again" />
            }
            .into_any()
        });
        offer.unwrap_or_else(|| view! { <p>"None is due. A mistake comes back on a later day, with the suits changed."</p> }.into_any())
    };
    let practice = move || match progress.read().weakest() {
        Some(skill) => view! {
            <p>{format!("{}: {}", skill.name, skill.target)}</p>
            <PractiseLink skill label="Practise this skill" />
        }
        .into_any(),
        None => {
            view! { <p>"Every open skill is Reliable. Only real play makes one Automatic."</p> }
                .into_any()
        }
    };
    let distance = move || {
        let (progress, gate) = (progress.read(), progress.read().current_gate());
        let left = counted(
            gate.required_reliable.saturating_sub(progress.reliable_in(gate)),
            "more Reliable skill",
        );
        match GATES.get(usize::from(gate.number)) {
            _ if progress.has_graduated() => "You have graduated.".into(),
            _ if progress.has_passed(gate) => "Every gate is passed.".into(),
            Some(next) => format!("{left} to earn Gate {}.", next.number),
            None => format!("{left} to pass the last gate."),
        }
    };
    view! {
        <ul class="plain promises">
            <li class="panel"><h2>"Retries"</h2>{retries}</li>
            <li class="panel"><h2>"Your weakest skill"</h2>{practice}</li>
            <li class="panel"><h2>"The next gate"</h2><p>{distance}</p><a class="button" href="/skills">"Your skills"</a></li>
        </ul>
        <GateProgress />
    }
    .into_any()
}
