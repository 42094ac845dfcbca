use client::Profile;
use leptos::prelude::*;

use super::Icon;

#[component]
pub fn Notice() -> impl IntoView {
    let profile = Profile::get();
    let notice = profile.notice;
    // This comes after the page, which may be waiting for its code and must hydrate as it was rendered.
    let mark = NodeRef::<leptos::html::Template>::new();
    mark.on_load(move |_| profile.wake());
    let shown = move || {
        notice.get().map(|text| {
            view! {
                <div class="notice" role="alert">
                    <p>{text}</p>
                    <button class="icon-button" aria-label="Dismiss notice" on:click=move |_| notice.set(None)>
                        {Icon::Close.view()}
                    </button>
                </div>
            }
            .into_any() })
    };
    view! { <template node_ref=mark></template> {shown} }
}
