use leptos::prelude::*;
use leptos::task::spawn_local;

/// For a part whose code comes when it is first shown. `download` is a `#[lazy]` function's, and gives what `draw` needs.
pub fn once_downloaded<T: Copy + Send + Sync + 'static>(
    download: impl Future<Output = T> + 'static,
    meanwhile: &'static str,
    draw: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let downloaded = RwSignal::new(None);
    spawn_local(async move { _ = downloaded.try_set(Some(download.await)) });
    (move || match downloaded.get() {
        Some(part) => untrack(|| draw(part)),
        None if meanwhile.is_empty() => ().into_any(),
        None => view! { <p class="muted" role="status">{meanwhile}</p> }.into_any(),
    })
    .into_any()
}
