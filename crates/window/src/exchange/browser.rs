//! Files in a browser: downloads and uploads.

use hanoi_game::save::{MAX_BYTES, Refusal};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, File, HtmlAnchorElement, HtmlInputElement, Url};

use super::{Make, Post, Report};
use crate::web::dom;

pub(super) fn offer(post: Post, file_name: String, make: Make) {
    let done = make().and_then(|bytes| download(&file_name, &bytes).map_err(|e| dom::describe(&e)));
    post.send(match done {
        Ok(()) => Report::Saved(file_name),
        Err(cause) => Report::Failed(format!("Cannot save {file_name}: {cause}.")),
    });
}

fn download(file_name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    // Without a type, a phone's browser takes it for text and adds .txt to its name.
    let options = web_sys::BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let parts = Array::of1(&Uint8Array::from(bytes));
    let file = Blob::new_with_u8_array_sequence_and_options(&parts, &options)?;
    let link: HtmlAnchorElement = dom::element("download");
    // Nothing says when a download is over, so each file is let go when the next is made.
    Url::revoke_object_url(&link.href())?;
    link.set_href(&Url::create_object_url_with_blob(&file)?);
    link.set_download(file_name);
    link.click();
    Ok(())
}

pub(super) fn ask(post: Post) {
    let input: HtmlInputElement = dom::element("upload");
    let chosen = Closure::once_into_js({
        let input = input.clone();
        move || {
            input
                .files()
                .and_then(|files| files.get(0))
                .into_iter()
                .for_each(|file| read(post.clone(), file))
        }
    });
    input.set_onchange(Some(chosen.unchecked_ref()));
    // So that the same file can be chosen twice running.
    input.set_value("");
    input.click();
}

pub(super) fn take_dropped(post: Post, file: egui::DroppedFileHandle) {
    if let Some(file) = file.web_file() {
        read(post, file.clone());
    }
}

fn read(post: Post, file: File) {
    spawn_local(async move {
        let bytes = if file.size() > MAX_BYTES as f64 {
            Err(Refusal::TooLarge.to_string())
        } else {
            file.array_buffer().await.map_err(|thrown| dom::describe(&thrown))
        };
        post.send(match bytes {
            Ok(bytes) => Report::Opened(file.name(), Uint8Array::new(&bytes).to_vec()),
            Err(cause) => Report::Failed(format!("Cannot open {}: {cause}.", file.name())),
        });
    });
}
