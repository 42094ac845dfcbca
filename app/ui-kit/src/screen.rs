use leptos::prelude::*;

/// A whole screen, which takes the place of the last one and inherits none of its elements.
///
/// Leptos updates a view in place if the next has the same type, and erased views mostly do. One page would
/// then pass its focus and its position on to another. A closure's view is always replaced.
pub fn screen<V: IntoView + 'static>(draw: impl Fn() -> V + Send + 'static) -> AnyView {
    (move || untrack(|| draw().into_any())).into_any()
}
