//! Changing the password or the recovery code, and deleting the account.

use api::account::{change_password, delete_account, new_recovery_code};
use client::Profile;
use leptos::prelude::*;

use super::form::{field, form};

#[component]
pub fn Security(name: String, recovery_code: RwSignal<Option<String>>) -> impl IntoView {
    let profile = Profile::get();
    let [current, new, for_code, confirming] =
        std::array::from_fn(|_| RwSignal::new(String::new()));
    // A password manager needs the name to know which entry has changed.
    let name = view! { <input hidden autocomplete="username" value=name /> }.into_any();
    let fields = vec![
        name,
        field("Current password", "password", "current-password", current),
        field("New password", "password", "new-password", new),
    ];
    let change = form(fields, ("Change password", ""), move || {
        let changed = change_password(current.get(), new.get());
        Box::pin(async move {
            changed.await.map_err(|error| error.message)?;
            for typed in [current, new] {
                typed.try_set(String::new());
            }
            Ok("Your password is changed, and your other devices are signed out.".into())
        })
    });
    let fields = vec![field("Confirm with the password", "password", "current-password", for_code)];
    let renew = form(fields, ("Make a new code", ""), move || {
        let made = new_recovery_code(for_code.get());
        Box::pin(async move {
            recovery_code.try_set(Some(made.await.map_err(|error| error.message)?));
            for_code.try_set(String::new());
            Ok("The old code no longer works.".into())
        })
    });
    let fields = vec![field("Your password", "password", "off", confirming)];
    let delete = form(fields, ("Delete everything for good", "danger"), move || {
        let deleted = delete_account(confirming.get());
        Box::pin(async move {
            deleted.await.map_err(|error| error.message)?;
            profile.or_report(profile.forget_account().await);
            Ok(String::new())
        })
    });
    view! {
        <section class="panel roomy"><h2>"Password"</h2>{change}</section>
        <section class="panel roomy">
            <details>
                <summary>"Lost your recovery code?"</summary>
                <p class="muted">"A new one takes its place."</p>
                {renew}
            </details>
        </section>
        <section class="panel roomy">
            <details>
                <summary>"Delete my account"</summary>
                <p class="muted">"This erases the account, its hands and its progress, from the server and from this browser. It cannot be undone, so export first if you may want them. Imported hands are erased too, and have an export of their own under Study, Your hands."</p>
                {delete}
            </details>
        </section>
    }
    .into_any()
}
