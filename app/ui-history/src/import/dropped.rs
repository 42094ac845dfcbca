//! The files that were chosen or dropped, those inside folders included.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File, FileList};

/// Hidden files are a system's own, and no history.
pub fn listed(files: Option<FileList>) -> Vec<File> {
    let all =
        files.iter().flat_map(|files| (0..files.length()).filter_map(|index| files.get(index)));
    all.filter(|file| !file.name().starts_with('.')).collect()
}

/// A drop can be looked into only during its event, so this does that before it returns.
pub fn dropped(transfer: &DataTransfer) -> impl Future<Output = Vec<File>> + use<> {
    let plain = listed(transfer.files());
    let items =
        Array::from(&Reflect::get(transfer, &"items".into()).unwrap_or(Array::new().into()));
    let entry =
        |item| method(&item, "webkitGetAsEntry")?.call0(&item).ok().filter(JsValue::is_object);
    let mut entries: Vec<JsValue> = items.iter().filter_map(entry).collect();
    async move {
        if entries.iter().all(|entry| method(entry, "createReader").is_none()) {
            return plain;
        }
        let mut files = Vec::new();
        while let Some(entry) = entries.pop() {
            match method(&entry, "createReader").and_then(|create| create.call0(&entry).ok()) {
                // A folder gives its entries a hundred at a time.
                Some(reader) => {
                    while let Some(more) =
                        answer(&reader, "readEntries").await.map(|more| Array::from(&more))
                        && more.length() > 0
                    {
                        entries.extend(more);
                    }
                }
                None => {
                    files.extend(answer(&entry, "file").await.map(JsCast::unchecked_into::<File>))
                }
            }
        }
        files.retain(|file| !file.name().starts_with('.'));
        files.sort_by_key(File::name);
        files
    }
}

fn method(object: &JsValue, name: &str) -> Option<Function> {
    Reflect::get(object, &name.into()).ok()?.dyn_into().ok()
}

/// Calls a method that answers through a pair of callbacks.
async fn answer(object: &JsValue, name: &str) -> Option<JsValue> {
    let method = method(object, name)?;
    let promise = Promise::new(&mut |resolve, reject| {
        if method.call2(object, &resolve, &reject).is_err() {
            _ = reject.call0(&JsValue::NULL);
        }
    });
    JsFuture::from(promise).await.ok()
}
