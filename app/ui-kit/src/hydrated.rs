use leptos::prelude::*;

/// For `disabled`. It is false until the page is hydrated, so that an early tap is held and not lost.
pub fn once_hydrated(condition: impl Fn() -> bool + Send + Sync + 'static) -> Signal<bool> {
    let is_hydrated = RwSignal::new(false);
    Effect::new(move || is_hydrated.set(true));
    Signal::derive(move || is_hydrated.get() && condition())
}
