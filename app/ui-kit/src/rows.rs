//! A keyed list that leaves nothing behind. Leptos's `<For>` keeps a little memory for every row that it has
//! ever had, which adds up over a long game.

use std::hash::Hash;

use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;

/// Each item is its own key. A row may make signals only if every run of `each` replaces it, since they
/// last no longer than that.
pub fn rows<T, Items>(
    each: impl Fn() -> Items + Send + 'static,
    row: impl Fn(T) -> AnyView + Copy + Send + 'static,
) -> impl IntoView
where
    T: Clone + Eq + Hash + Send + 'static,
    Items: IntoIterator<Item = T> + Send + 'static,
{
    move || keyed(each(), T::clone, move |_, item| (drop, row(item)))
}
