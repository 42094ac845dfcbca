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

/// UTF-8, or UTF-16 as Windows editors save it.
pub async fn read_text(file: &File) -> Result<String, Declined> {
    let bytes = read(file).await?;
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>(),
        )
    };
    Ok(match &bytes[..] {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    })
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
