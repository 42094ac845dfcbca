use holdem::Suit;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Suit(Suit),
    Cards,
    Close,
    Menu,
    Person,
    Settings,
}

impl Icon {
    /// Decoration: whatever holds it supplies the label.
    pub fn view(self) -> AnyView {
        let path = match self {
            Self::Suit(Suit::Spades) => {
                "M12 1.5C9 6 2.5 9.5 2.5 14.2c0 4.3 5.2 6 8.2 2.7-.2 2.4-1 4.2-2.7 5.6h8c-1.7-1.4-2.5-3.2-2.7-5.6 3 3.3 8.2 1.6 8.2-2.7C21.5 9.5 15 6 12 1.5z"
            }
            Self::Suit(Suit::Hearts) => {
                "M12 22C9 17.5 2 13.5 2 7.9 2 2.2 9.7.8 12 6.5 14.3.8 22 2.2 22 7.9 22 13.5 15 17.5 12 22z"
            }
            Self::Suit(Suit::Diamonds) => {
                "M12 1q3.6 6 8.5 11Q15.6 17 12 23q-3.6-6-8.5-11Q8.4 7 12 1z"
            }
            Self::Suit(Suit::Clubs) => {
                "M12 1.5a4.8 4.8 0 0 0-3.9 7.6 4.9 4.9 0 1 0 2.7 7.2c-.2 2.7-1 4.7-2.8 6.2h8c-1.8-1.5-2.6-3.5-2.8-6.2a4.9 4.9 0 1 0 2.7-7.2A4.8 4.8 0 0 0 12 1.5z"
            }
            Self::Cards => {
                "M10 4h9a1 1 0 0 1 1 1v14a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM6 6 3 7l3 11M14.5 9.5l2 2.5-2 2.5-2-2.5z"
            }
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Menu => "M4 7h16M4 12h16M4 17h16",
            Self::Person => {
                "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20c.8-3.3 3.7-5 7.5-5s6.7 1.7 7.5 5"
            }
            Self::Settings => "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
        };
        let class = if matches!(self, Self::Suit(_)) { "suit" } else { "icon" };
        view! {
            <svg class=class viewBox="0 0 24 24" aria-hidden="true">
                <path d=path />
            </svg>
        }
        .into_any()
    }
}

/// A loudspeaker, with waves or with a cross.
pub fn sound_icon(is_on: bool) -> AnyView {
    let mark = if is_on {
        "M15.5 9a4.2 4.2 0 0 1 0 6M18.3 6a8.4 8.4 0 0 1 0 12"
    } else {
        "M16 9.5l5 5M21 9.5l-5 5"
    };
    view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M3.5 9.5v5H7l5 4v-13l-5 4z" /><path d=mark /></svg> }.into_any()
}
