//! Files and the clipboard.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlAnchorElement, Url};

use super::browser;

/// Long enough for the browser to have begun saving.
const LINK_LIFE_MS: u32 = 60_000;

#[derive(Debug, thiserror::Error)]
#[error("the browser would not {0}")]
pub struct Declined(&'static str);

/// Saves `text` to the player's downloads.
pub fn download(name: &str, text: &str) -> Result<(), Declined> {
    let offer = || {
        let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(
            &js_sys::Array::of1(&text.into()),
        )?)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        browser::after(LINK_LIFE_MS, move || _ = Url::revoke_object_url(&url));
        Ok::<(), JsValue>(())
    };
    offer().map_err(|_| Declined("save the file"))
}

pub async fn read(file: &File) -> Result<Vec<u8>, Declined> {
    let buffer =
        JsFuture::from(file.array_buffer()).await.map_err(|_| Declined("read the file"))?;
    Ok(js_sys::Uint8Array::new(&buffer).to_vec())
}

pub async fn read_text(file: &File) -> Result<String, Declined> {
    Ok(histories::to_text(&read(file).await?).into_owned())
}

pub async fn copy(text: &str) -> Result<(), Declined> {
    let declined = Declined("copy it; select the text and copy it yourself");
    // Without HTTPS there is no clipboard.
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        return Err(declined);
    }
    JsFuture::from(clipboard.write_text(text)).await.map(drop).map_err(|_| declined)
}
