//! The admin page. The server checks every call, so this only explains a refusal.

mod bars;
mod groups;
mod insights;
mod marginals;

use api::Reply;
use client::Profile;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_meta::Title;
use ui_kit::{Header, browser_only};

#[component]
pub fn Admin() -> impl IntoView {
    let profile = Profile::get();
    let is_admin = Memo::new(move |_| {
        profile
            .loaded
            .get()
            .then(|| profile.account.read().as_ref().is_some_and(|account| account.can_administer))
    });
    let content = move || {
        match is_admin.get() {
        None => view! { <p class="lead">"Loading…"</p> }.into_any(),
        Some(false) => view! {
            <p class="lead">"This page is for admins. Whoever runs the server makes one with " <code>"cardcaddy admin create-user NAME --admin"</code> "."</p>
            <a class="button primary" href="/account">"Your account"</a>
        }
        .into_any(),
        Some(true) => browser_only(|| view! { <insights::Charts /> <marginals::Marginals /> <groups::Groups /> }),
    }
    };
    view! {
        <Title text="Admin · Cardcaddy" />
        <Header />
        <main class="page admin"><h1>"Admin"</h1>{content}</main>
    }
    .into_any()
}

/// Asks again whenever a signal that `ask` reads changes, and shows the latest answer.
fn fetched<T: Clone + Send + Sync + 'static, Asking: Future<Output = Reply<T>> + 'static>(
    ask: impl Fn() -> Asking + 'static,
    show: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let (answer, asked) = (RwSignal::new(None), StoredValue::new(0));
    Effect::new(move || {
        *asked.write_value() += 1;
        let (asking, own) = (ask(), asked.get_value());
        spawn_local(async move {
            let answered = asking.await;
            if asked.try_get_value() == Some(own) {
                answer.set(Some(answered));
            }
        });
    });
    (move || match answer.get() {
        None => view! { <p class="muted">"Loading…"</p> }.into_any(),
        Some(Ok(value)) => untrack(|| show(value)),
        Some(Err(error)) => {
            view! { <p class="problem" role="alert">{error.message}</p> }.into_any()
        }
    })
    .into_any()
}
