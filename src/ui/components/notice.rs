use leptos::prelude::*;

use super::Icon;
use crate::client::Profile;

#[component]
pub fn Notice() -> impl IntoView {
    let notice = Profile::get().notice;
    move || {
        notice.get().map(|text| {
            view! {
                <div class="notice" role="alert">
                    <p>{text}</p>
                    <button class="icon-button" aria-label="Dismiss notice" on:click=move |_| notice.set(None)>
                        {Icon::Close.view()}
                    </button>
                </div>
            }
            .into_any()
        })
    }
}
