use leptos::ev::keydown;
use leptos::prelude::*;

/// What becomes of a key that is pressed in a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhileTyping {
    /// It is the field's alone.
    Ignore,
    /// It is still a shortcut, as on a page whose only field takes digits.
    Hear,
}

/// Calls `press` with each key, in lower case, that is not meant for a dialog or the browser. It says
/// whether the key meant anything.
pub fn on_key(while_typing: WhileTyping, press: impl Fn(&str) -> bool + Send + Sync + 'static) {
    let press = Callback::new(move |key: String| press(&key));
    let takers = match while_typing {
        WhileTyping::Ignore => "dialog[open], :is(input, select, textarea):focus",
        WhileTyping::Hear => "dialog[open]",
    };
    Effect::new(move || {
        let listener = window_event_listener(keydown, move |event| {
            let key = event.key().to_lowercase();
            let is_modified = event.ctrl_key() || event.meta_key() || event.alt_key();
            // A held key may step through a hand or a size, but must not act on the next turn too.
            let is_step = key.starts_with("arrow") || matches!(key.as_str(), "+" | "=" | "-");
            if !is_modified
                && (is_step || !event.repeat())
                && matches!(document().query_selector(takers), Ok(None))
                && untrack(|| press.try_run(key)) == Some(true)
            {
                event.prevent_default();
            }
        });
        on_cleanup(move || listener.remove());
    });
}
