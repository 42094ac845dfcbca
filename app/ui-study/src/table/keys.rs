use leptos::ev::keydown;
use leptos::prelude::*;

/// Calls `press` with each key, in lower case, that is not meant for a field or a dialog. It says
/// whether the key meant anything.
pub fn on_key(press: impl Fn(&str) -> bool + Send + Sync + 'static) {
    let press = Callback::new(move |key: String| press(&key));
    Effect::new(move || {
        let listener = window_event_listener(keydown, move |event| {
            let is_modified = event.ctrl_key() || event.meta_key() || event.alt_key();
            // A held key must not act for the next player too.
            let is_stale = event.repeat() && !event.key().starts_with("Arrow");
            let is_free = matches!(
                document().query_selector("dialog[open], :is(input, select, textarea):focus"),
                Ok(None)
            );
            if is_free
                && !is_modified
                && !is_stale
                && untrack(|| press.try_run(event.key().to_lowercase())) == Some(true)
            {
                event.prevent_default();
            }
        });
        on_cleanup(move || listener.remove());
    });
}
