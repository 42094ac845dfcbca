use client::{Profile, files};
use leptos::prelude::*;
use ui_kit::Dialog;

/// It cannot be dismissed by accident, since it is never shown again.
#[component]
pub fn RecoveryCode(code: String, #[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let profile = Profile::get();
    let text = format!("Cardcaddy recovery code: {code}\n");
    let save =
        move |_| _ = profile.or_report(files::download("cardcaddy-recovery-code.txt", &text));
    view! {
        <Dialog title="Your recovery code">
            <p>"If you lose your password, this code gets you back in. It works once, and is not shown again. While you are signed in, you can make a new one on the account page."</p>
            <p class="recovery-code">{code}</p>
            <div class="button-row">
                <button class="button" on:click=save>"Save as a file"</button>
                <button class="button primary" on:click=move |_| on_done.run(())>"I have kept it"</button>
            </div>
        </Dialog>
    }
    .into_any()
}
