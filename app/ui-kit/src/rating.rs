use coach::progress::Rating;
use coach::words::signed_chips;
use leptos::prelude::*;

/// The rating with its doubt, and how far it has `moved` over `span`, such as "today".
#[component]
pub fn RatingFigure(rating: Rating, moved: i32, span: &'static str) -> impl IntoView {
    let tone = if moved > 0 { "right" } else { "mistake" };
    let change = (moved != 0).then(|| view! { <span class="change" data-tone=tone>{format!("{} {span}", signed_chips(moved.into()))}</span> });
    view! {
        <p class="rating">
            <strong class="figure">{rating.value()}</strong>
            <span class="muted">{format!(" ± {} ", rating.doubt())}</span>
            {change}
        </p>
    }
    .into_any()
}
