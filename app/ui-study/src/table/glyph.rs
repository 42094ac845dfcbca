use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Glyph {
    Undo,
    Resync,
    First,
    Back,
    Forward,
    Last,
    Share,
    More,
    History,
    Import,
    Note,
    Watch,
    Build,
    Grid,
    Live,
}

impl Glyph {
    /// Decoration: whatever holds it supplies the label.
    pub fn view(self) -> AnyView {
        let path = match self {
            Self::Undo => "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
            Self::Resync => {
                "M20 10a8 8 0 0 0-14.5-3M4 14a8 8 0 0 0 14.5 3M5 3v4.5h4.5M19 21v-4.5h-4.5"
            }
            Self::First => "M6 5v14M18 6l-7 6 7 6",
            Self::Back => "M15 6l-7 6 7 6",
            Self::Forward => "M9 6l7 6-7 6",
            Self::Last => "M18 5v14M6 6l7 6-7 6",
            Self::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
            Self::More => {
                "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0"
            }
            Self::History => {
                "M4 6h16M4 12h7M4 18h6M13 16a3 3 0 1 0 6 0 3 3 0 1 0-6 0M18.5 18.5 21 21"
            }
            Self::Note => "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
            Self::Import => "M12 3v12M8 11l4 4 4-4M5 16v4h14v-4",
            Self::Watch => "M7 4v16l13-8z",
            Self::Build => "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
            Self::Grid => "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
            Self::Live => {
                "M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M8 8a6 6 0 0 0 0 8M16 8a6 6 0 0 1 0 8M5 5a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14"
            }
        };
        view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
            .into_any()
    }
}

/// `aria-disabled` keeps the keyboard's focus on it, where `disabled` would drop it.
pub fn tool(
    label: &'static str,
    glyph: Glyph,
    is_on: impl Fn() -> bool + Send + Sync + 'static,
    act: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    let (is_on, act) = (Signal::derive(is_on), Callback::new(move |()| act()));
    view! {
        <button type="button" class="icon-button tool-button" aria-label=label title=label aria-disabled=move || (!is_on.get()).to_string() on:click=move |_| _ = is_on.get_untracked().then(|| act.run(()))>
            {glyph.view()}
        </button>
    }
    .into_any()
}
