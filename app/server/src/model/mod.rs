//! Relays a consultation to a language model, and checks what comes back. Whatever goes wrong, the
//! caller is told to keep the engine's words.

mod budgets;
mod options;
mod pause;
mod providers;
mod replies;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use api::voice::{Fallback, Wording};
use api::{ErrorCode, Reply};
use metrics::{counter, histogram};
use narration::{Messages, Prepared};
use protocol_core::Consultation;
use reqwest::StatusCode;
use tokio::sync::Semaphore;
use url::Url;

use super::app::off_thread;
use super::store::Store;
pub use budgets::Spender;
pub use options::{ModelError, ModelOptions};
use pause::Pause;
use replies::{Completion, Fault};

const CALLS_AT_ONCE: usize = 32;
const LARGEST_REPLY_BYTES: usize = 1_000_000;

pub struct Relay {
    options: ModelOptions,
    model: String,
    endpoint: Url,
    http: reqwest::Client,
    /// Compatible servers may ignore the newer name, so it is used only once the older has been refused.
    is_limit_renamed: AtomicBool,
    pause: Mutex<Pause>,
    calls: Semaphore,
    /// One, so that searches leave the other cores to players' hands.
    engine: Arc<Semaphore>,
}

impl Relay {
    /// Absent if no model is configured.
    pub fn new(options: &ModelOptions) -> Result<Option<Self>, ModelError> {
        let Some((model, endpoint)) = options.endpoint()? else { return Ok(None) };
        super::install_tls();
        let headers = options.llm_provider.headers(options::given(&options.llm_key));
        let mut http = reqwest::Client::builder()
            .default_headers(headers.map_err(|_| ModelError::Key)?)
            .timeout(Duration::from_secs(options.llm_timeout.get().into()))
            // A redirect would carry the key elsewhere.
            .redirect(reqwest::redirect::Policy::none());
        if matches!(endpoint.host_str(), Some("127.0.0.1" | "localhost" | "[::1]")) {
            http = http.no_proxy();
        }
        Ok(Some(Self {
            options: options.clone(),
            model,
            endpoint,
            http: http.build()?,
            is_limit_renamed: AtomicBool::new(false),
            pause: Mutex::default(),
            calls: Semaphore::new(CALLS_AT_ONCE),
            engine: Arc::new(Semaphore::new(1)),
        }))
    }

    /// An error only if the consultation is invalid. With no `budget`, calls are not counted.
    pub async fn consult(
        &self,
        consultation: Consultation,
        budget: Option<(&Store, Spender<'_>)>,
    ) -> Reply<Wording> {
        let invalid = |refusal: protocol_core::Refusal| ErrorCode::Invalid.because(refusal.message);
        consultation.check_limits().map_err(invalid)?;
        let (game, task) = (consultation.game.id(), consultation.task.id());
        let worded = match self.admit(budget).await {
            Ok(_place) => {
                let prepared =
                    off_thread(&self.engine, move || narration::prepare(&consultation)).await?;
                self.word(&prepared.map_err(invalid)?).await
            }
            Err(reason) => Err(reason),
        };
        let outcome = worded.as_ref().map_or_else(|reason| reason.id(), |_| "shown".into());
        counter!("cardcaddy_model_consultations_total", "game" => game, "task" => task, "outcome" => outcome).increment(1);
        Ok(worded.map_or_else(|reason| Wording::Engine { reason }, |text| Wording::Model { text }))
    }

    async fn admit(
        &self,
        budget: Option<(&Store, Spender<'_>)>,
    ) -> Result<tokio::sync::SemaphorePermit<'_>, Fallback> {
        if self.pause().is_on(Instant::now()) {
            return Err(Fallback::Paused);
        }
        let place = self.calls.try_acquire().map_err(|_| Fallback::Busy)?;
        if let Some((store, spender)) = budget {
            budgets::spend(store, spender, &self.options).await?;
        }
        Ok(place)
    }

    async fn word(&self, prepared: &Prepared) -> Result<String, Fallback> {
        let began = Instant::now();
        let mut reply = self.complete(prepared.messages()).await;
        if reply == Err(Fault::LimitRenamed) {
            self.is_limit_renamed.store(true, Ordering::Relaxed);
            reply = self.complete(prepared.messages()).await;
        }
        histogram!("cardcaddy_model_seconds").record(began.elapsed().as_secs_f64());
        match reply {
            Err(Fault::Outage(_, asked_for)) => self.pause().failed(asked_for, Instant::now()),
            Err(Fault::LimitRenamed) => self.pause().failed(None, Instant::now()),
            // A player's question can bring about any other fault, and must not pause the model for all.
            _ => self.pause().succeeded(),
        }
        let reply = reply.map_err(|fault| {
            tracing::warn!(reason = fault.fallback().id(), "{}", fault.explanation());
            fault.fallback()
        })?;
        prepared.check(&reply).map_err(|rejection| {
            counter!("cardcaddy_model_rejections_total", "kind" => rejection.kind()).increment(1);
            Fallback::Rejected
        })
    }

    async fn complete(&self, messages: &Messages) -> Result<String, Fault> {
        let provider = self.options.llm_provider;
        let is_limit_renamed = self.is_limit_renamed.load(Ordering::Relaxed);
        let request =
            provider.request(&self.model, messages, self.options.llm_max_tokens, is_limit_renamed);
        let mut response = self.http.post(self.endpoint.clone()).json(&request).send().await?;
        let mut body = Vec::new();
        while body.len() <= LARGEST_REPLY_BYTES
            && let Some(chunk) = response.chunk().await?
        {
            body.extend(chunk);
        }
        body.truncate(LARGEST_REPLY_BYTES);
        let (status, body) = (response.status(), serde_json::from_slice(&body).unwrap_or_default());
        if status != StatusCode::OK {
            let fault = Fault::of_refusal(status, response.headers(), &body);
            if matches!(fault, Fault::Outage(Fallback::ProviderError, _))
                || (fault == Fault::LimitRenamed && is_limit_renamed)
            {
                // The body is left out, since a provider may quote the key in it.
                tracing::warn!(
                    status = status.as_u16(),
                    "the model's provider refused; check --llm-url, --llm-key, --llm-model and --llm-max-tokens"
                );
            }
            return Err(fault);
        }
        let completion = Completion::read(provider, &body);
        counter!("cardcaddy_model_tokens_total", "kind" => "prompt")
            .increment(completion.prompt_tokens);
        counter!("cardcaddy_model_tokens_total", "kind" => "reply")
            .increment(completion.reply_tokens);
        completion.text
    }

    fn pause(&self) -> MutexGuard<'_, Pause> {
        self.pause.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
