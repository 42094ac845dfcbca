use coach::driver::{Field, Plan};
use leptos::prelude::*;
use ui_kit::form::whole_number;

/// It keeps what was typed, and explains beneath it whatever is wrong.
#[component]
pub fn NumberField(
    plan: RwSignal<Plan>,
    label: &'static str,
    field: Field,
    value: fn(&mut Plan) -> &mut u64,
) -> impl IntoView {
    let text = RwSignal::new(value(&mut plan.get_untracked()).to_string());
    let problem = Memo::new(move |_| match whole_number(&text.read()) {
        None => Some("Write a whole number.".into()),
        Some(_) => plan.read().problem(field),
    });
    let (id, problem_id) = (format!("{field:?}"), format!("{field:?}-problem"));
    view! {
        <div class="number-field">
            <label for=id.clone()>{label}</label>
            <input
                id=id
                inputmode="numeric"
                autocomplete="off"
                value=text.get_untracked()
                aria-invalid=move || problem.read().is_some().to_string()
                aria-describedby=problem_id.clone()
                on:input:target=move |event| {
                    text.set(event.target().value());
                    // No field allows 0, so text that is no number makes the plan invalid too.
                    *value(&mut plan.write()) = whole_number(&event.target().value()).unwrap_or(0);
                }
            />
            <p id=problem_id class="problem" aria-live="polite">{problem}</p>
        </div>
    }
    .into_any()
}
