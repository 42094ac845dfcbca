use leptos::html;
use leptos::prelude::*;

use super::Icon;

/// A modal that is open for as long as it is rendered. Without `on_close` it cannot be dismissed.
#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    #[prop(optional, into)] on_close: Option<Callback<()>>,
    /// `side` keeps the table in sight on a wide screen.
    #[prop(optional)]
    class: &'static str,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let open = move || _ = dialog.try_get().flatten().map(|dialog| dialog.show_modal());
    Effect::new(open);
    // Closing the element first, instead of just removing it, gives the focus back to where it was.
    let dismiss = move || {
        _ = dialog.get_untracked().filter(|_| on_close.is_some()).map(|dialog| dialog.close())
    };
    let close_button = on_close.map(|_| {
        view! { <button class="icon-button" aria-label="Close" on:click=move |_| dismiss()>{Icon::Close.view()}</button> }
    });
    view! {
        <dialog
            node_ref=dialog
            class=class
            aria-label=title.clone()
            on:close=move |_| match on_close {
                Some(on_close) => on_close.run(()),
                None => untrack(open),
            }
            on:click=move |event| {
                if event.target() == event.current_target() {
                    dismiss();
                }
            }
        >
            <div class="dialog-body" tabindex="-1" autofocus>
                <div class="dialog-head">
                    <h2>{title.clone()}</h2>
                    {close_button}
                </div>
                {children()}
            </div>
        </dialog>
    }
    .into_any()
}
