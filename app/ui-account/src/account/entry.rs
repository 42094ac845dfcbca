//! Signing up, signing in, and getting back in with a recovery code.

use api::Reply;
use api::account::{PASSWORD_CHARS, recover, register, sign_in};
use client::{GUEST_WARNING, Profile};
use coach::words::counted;
use leptos::prelude::*;
use leptos::task::spawn_local;
use ui_kit::form::{choice, switch};

use super::form::{field, form};

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Register,
    SignIn,
    Recover,
}

const WAYS: [(Way, &str); 3] =
    [(Way::Register, "I'm new"), (Way::SignIn, "I have one"), (Way::Recover, "Lost password")];

#[component]
pub fn Entry(recovery_code: RwSignal<Option<String>>) -> impl IntoView {
    let profile = Profile::get();
    let lapsed = profile.account.get_untracked();
    let way = RwSignal::new(if lapsed.is_some() { Way::SignIn } else { Way::Register });
    let name = RwSignal::new(lapsed.map(|account| account.name).unwrap_or_default());
    let (password, code) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let brings_hands = RwSignal::new(true);
    let fields = move || {
        let way = way.get();
        let name_field = field("Name", "text", "username", name);
        let hint = format!(
            "At least {} characters. No email is needed: you get a recovery code instead.",
            PASSWORD_CHARS.start()
        );
        let hint = view! { <p class="footnote">{hint}</p> }.into_any();
        let bring = profile.account.read_untracked().is_some().then(|| {
            switch(
                "Bring along all that this browser holds of the old account",
                move || brings_hands.get(),
                move |is_on| brings_hands.set(is_on),
            )
        });
        let (fields, label) = match way {
            Way::Register => (
                vec![
                    name_field,
                    field("Password", "password", "new-password", password),
                    hint,
                    bring.into_any(),
                ],
                "Create account",
            ),
            Way::SignIn => (
                vec![name_field, field("Password", "password", "current-password", password)],
                "Sign in",
            ),
            Way::Recover => (
                vec![
                    name_field,
                    field("Recovery code", "text", "off", code),
                    field("New password", "password", "new-password", password),
                ],
                "Set new password",
            ),
        };
        form(fields, (label, "primary"), move || {
            let entered = enter(
                profile,
                way,
                [name.get(), code.get(), password.get()],
                brings_hands.get(),
                recovery_code,
            );
            Box::pin(
                async move { entered.await.map(|()| String::new()).map_err(|error| error.message) },
            )
        })
    };
    let lead = move || match (profile.account.read().is_some(), profile.progress.read().hands()) {
        (true, _) => {
            "Your sign-in has ended. Whatever you have played since is waiting in this browser."
                .into()
        }
        (false, 0) => "With an account, your skills and hands follow you to any device.".into(),
        (false, hands) => format!(
            "With an account, your skills and hands follow you to any device, starting with the {} that you have played here.",
            counted(hands as usize, "hand")
        ),
    };
    view! {
        <h1>"Keep your progress"</h1>
        <p class="lead">{lead}</p>
        <Show when=move || profile.is_guest_with_progress()><p class="footnote">{GUEST_WARNING}</p></Show>
        <section class="panel roomy">
            {choice("Account", WAYS, move || way.get(), move |chosen| way.set(chosen))}
            {fields}
            <Show when=move || profile.account.read().is_some()>
                <button class="button" on:click=move |_| spawn_local(profile.enter(None))>"Play as a guest instead"</button>
            </Show>
        </section>
    }
    .into_any()
}

async fn enter(
    profile: Profile,
    way: Way,
    [name, code, password]: [String; 3],
    brings_hands: bool,
    recovery_code: RwSignal<Option<String>>,
) -> Reply<()> {
    let was_guest = profile.account.read_untracked().is_none();
    let welcome = match way {
        Way::SignIn => {
            profile.enter(Some(sign_in(name, password).await?)).await;
            return Ok(());
        }
        Way::Register => {
            register(name, password, profile.guest_id().await.filter(|_| was_guest)).await?
        }
        Way::Recover => recover(name, code, password).await?,
    };
    recovery_code.try_set(Some(welcome.recovery_code));
    if way == Way::Register && was_guest {
        profile.enter_with_guest(welcome.account).await;
    } else if way == Way::Register && brings_hands {
        profile.enter_with_copy(welcome.account).await;
    } else {
        profile.enter(Some(welcome.account)).await;
    }
    Ok(())
}
