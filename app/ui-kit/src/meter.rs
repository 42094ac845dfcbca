use leptos::prelude::*;

/// A bar filled to `share`, with an optional mark. The figures always stand beside it in text.
#[component]
pub fn Meter(
    #[prop(into)] share: Signal<f32>,
    #[prop(optional, into)] mark: Signal<Option<f32>>,
) -> impl IntoView {
    let percent = |share: f32| format!("{}%", (share.clamp(0.0, 1.0) * 100.0).round() as u32);
    view! {
        <div class="meter" aria-hidden="true">
            <div class="meter-fill" style:--share=move || percent(share.get())></div>
            {move || mark.get().map(|mark| view! { <div class="meter-mark" style:left=percent(mark)></div> })}
        </div>
    }
    .into_any()
}
