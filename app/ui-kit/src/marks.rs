use coach::drills::SPOTS_PER_SET;
use leptos::prelude::*;

/// A pip for each spot of a drill: a disc if it was solved, a diamond if not, and a ring if it is still to come.
#[component]
pub fn Marks(marks: Vec<bool>) -> impl IntoView {
    let solved = marks.iter().filter(|&&solved| solved).count();
    let label = format!(
        "{solved} right of {}, with {} to come",
        marks.len(),
        SPOTS_PER_SET.saturating_sub(marks.len())
    );
    let pip = |spot: usize| {
        let mark = marks.get(spot).map(|&solved| if solved { "right" } else { "mistake" });
        view! { <i data-tone=mark></i> }
    };
    view! { <span class="marks" role="img" aria-label=label>{(0..SPOTS_PER_SET).map(pip).collect_view()}</span> }.into_any()
}
