//! Long work, off the main thread.

pub(crate) mod shared;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use jobs::Job;
use js_sys::{Array, Function, Object, Promise, Reflect, Uint8Array};
use leptos::prelude::document;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlLinkElement, MessageEvent, WorkerOptions, WorkerType};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WorkerError {
    #[error("the browser could not run it in the background; reload the page and try again")]
    Failed,
    #[error("it was stopped")]
    Stopped,
    #[error("its answer could not be read: {0}")]
    Unread(String),
}

struct Running {
    job: usize,
    worker: web_sys::Worker,
    /// Each resolves one call, with its reply, or with whether the worker failed.
    waiting: Rc<RefCell<VecDeque<Function>>>,
    /// Set once it takes no more calls.
    ended: Rc<RefCell<Option<WorkerError>>>,
    _listeners: [Closure<dyn Fn(MessageEvent)>; 2],
}

/// A thread for one job, which may keep state between calls. It ends when the last clone is dropped.
#[derive(Clone)]
pub struct Worker(Rc<Running>);

fn link(selector: &str) -> Result<String, JsValue> {
    let found = document().query_selector(selector)?.ok_or(JsValue::NULL)?;
    Ok(found.unchecked_into::<HtmlLinkElement>().href())
}

impl Worker {
    pub fn start(job: Job) -> Result<Self, WorkerError> {
        Self::start_numbered(job as usize)
    }

    pub(crate) fn start_numbered(job: usize) -> Result<Self, WorkerError> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let script =
            link("link[rel=stylesheet]").map(|styles| styles.replace(api::STYLESHEET, "worker.js"));
        let worker = script.and_then(|script| web_sys::Worker::new_with_options(&script, &options));
        let worker = worker.map_err(|_| WorkerError::Failed)?;
        let (waiting, ended) =
            (Rc::<RefCell<VecDeque<Function>>>::default(), Rc::<RefCell<_>>::default());
        let on_reply = Closure::<dyn Fn(MessageEvent)>::new({
            let waiting = waiting.clone();
            move |event: MessageEvent| {
                let resolve = waiting.borrow_mut().pop_front();
                _ = resolve.map(|resolve| resolve.call1(&JsValue::NULL, &event.data()));
            }
        });
        let on_error = Closure::<dyn Fn(MessageEvent)>::new({
            let (waiting, ended) = (waiting.clone(), ended.clone());
            move |_| end(&waiting, &ended, WorkerError::Failed)
        });
        worker.set_onmessage(Some(on_reply.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Ok(Self(Rc::new(Running { job, worker, waiting, ended, _listeners: [on_reply, on_error] })))
    }

    /// Calls are answered in order.
    pub async fn call<Reply: DeserializeOwned>(
        &self,
        request: &impl Serialize,
    ) -> Result<Reply, WorkerError> {
        self.call_with(request, Uint8Array::new_with_length(0)).await
    }

    /// `bytes` are handed over, not copied, and are empty here afterwards.
    pub async fn call_with<Reply: DeserializeOwned>(
        &self,
        request: &impl Serialize,
        bytes: Uint8Array,
    ) -> Result<Reply, WorkerError> {
        let unread = |error: serde_json::Error| WorkerError::Unread(error.to_string());
        let reply = self.exchange(serde_json::to_string(request).map_err(unread)?, bytes).await?;
        serde_json::from_str(&reply).map_err(unread)
    }

    async fn exchange(&self, request: String, bytes: Uint8Array) -> Result<String, WorkerError> {
        let Running { job, worker, waiting, ended, .. } = &*self.0;
        let ending = || ended.borrow().clone();
        ending().map_or(Ok(()), Err)?;
        let post = || {
            let call = Object::new();
            for (name, value) in [
                ("script", link("link[rel=modulepreload]")?.into()),
                ("wasm", link("link[type='application/wasm']")?.into()),
                ("job", JsValue::from(*job as u8)),
                ("request", request.into()),
                ("bytes", bytes.clone().into()),
            ] {
                Reflect::set(&call, &name.into(), &value)?;
            }
            worker.post_message_with_transfer(&call, &Array::of1(&bytes.buffer()))
        };
        post().map_err(|_| WorkerError::Failed)?;
        let reply =
            JsFuture::from(Promise::new(&mut |resolve, _| waiting.borrow_mut().push_back(resolve)))
                .await;
        reply
            .ok()
            .and_then(|reply| reply.as_string())
            .ok_or_else(|| ending().unwrap_or(WorkerError::Failed))
    }

    /// At once, even in the middle of a call. Calls that are waiting end as [`WorkerError::Stopped`].
    pub fn stop(&self) {
        self.0.worker.terminate();
        end(&self.0.waiting, &self.0.ended, WorkerError::Stopped);
    }
}

fn end(
    waiting: &RefCell<VecDeque<Function>>,
    ended: &RefCell<Option<WorkerError>>,
    why: WorkerError,
) {
    ended.borrow_mut().get_or_insert(why);
    waiting.take().into_iter().for_each(|resolve| _ = resolve.call0(&JsValue::NULL));
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
