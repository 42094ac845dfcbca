//! The choice of whether imported hands follow the account.

use client::Profile;
use coach::words::chips;
use imports::bundle::ACCOUNT_QUOTA;
use leptos::prelude::*;
use ui_kit::form;

/// `stored` is how many this browser holds. `align` is run once the player has said yes.
pub fn following(stored: Signal<u32>, align: Callback<()>) -> AnyView {
    let profile = Profile::get();
    let choose = move |follows| {
        profile.let_imports_follow(follows);
        if follows {
            align.run(());
        }
    };
    let standing = move || {
        let (bundled, quota) = (profile.bundled_hands(), chips(ACCOUNT_QUOTA as u64));
        match (profile.imports_follow(), profile.account.read().is_some()) {
            (false, _) => format!(
                "Imported hands stay in this browser. An account can keep {quota}, for your other devices and its export."
            ),
            (_, false) => format!(
                "{} are in your export, and will join your account when you sign in.",
                chips(bundled as u64)
            ),
            _ if bundled >= ACCOUNT_QUOTA && stored.get() as usize > bundled => {
                format!(
                    "Your account is full, at {quota}. The rest stay in this browser. Turn this off and on to keep the newest."
                )
            }
            _ => format!(
                "Your account has {} of the {quota} that it can keep.",
                chips(bundled as u64)
            ),
        }
    };
    view! {
        <div>
            {form::switch("Keep imported hands with my account", move || profile.imports_follow(), choose)}
            <p class="footnote">{standing}</p>
        </div>
    }
    .into_any()
}
