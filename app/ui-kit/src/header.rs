use holdem::Suit;
use leptos::prelude::*;
use leptos_router::components::A;

use super::Icon;
use super::account_link::AccountLink;

const PAGES: [(&str, &str); 8] = [
    ("/play", "Play"),
    ("/drills", "Drills"),
    ("/charts", "Charts"),
    ("/skills", "Progress"),
    ("/setup", "Table"),
    ("/study", "Study"),
    ("/live", "Live"),
    ("/queens-blood", "Queen's Blood"),
];

/// On a narrow screen the pages fold into a menu, which works before the app has loaded.
#[component]
pub fn Header(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <header class="site-header">
            <button class="icon-button menu-button" aria-label="Menu" popovertarget="pages">{Icon::Menu.view()}</button>
            <a class="brand" href="/">{Icon::Suit(Suit::Spades).view()} <span>"Cardcaddy"</span></a>
            <nav id="pages" aria-label="Pages" popover="auto">
                {PAGES.map(|(path, name)| view! { <A href=path>{name}</A> })}
            </nav>
            <div class="header-tools">{children.map(|children| children())} <AccountLink /></div>
        </header>
    }
    .into_any()
}
