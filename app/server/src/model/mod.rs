//! Relays a consultation to a language model, and checks what comes back. Whatever goes wrong, the
//! caller is told to keep the engine's words.

mod budgets;
mod options;
mod pause;
mod providers;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use api::voice::{Fallback, Wording};
use api::{ErrorCode, Reply};
use metrics::{counter, histogram};
use narration::{Messages, Prepared};
use protocol_core::Consultation;
use reqwest::header::RETRY_AFTER;
use reqwest::{Response, StatusCode};
use tokio::sync::Semaphore;
use url::Url;

use super::app::off_thread;
use super::origin::text;
use super::store::Store;
pub use budgets::Spender;
pub use options::{ModelError, ModelOptions};
use pause::Pause;

const CALLS_AT_ONCE: usize = 32;
const LARGEST_REPLY_BYTES: usize = 1_000_000;
/// After a 429 that does not say how long to wait.
const USUAL_WAIT: Duration = Duration::from_secs(10);

pub struct Relay {
    options: ModelOptions,
    model: String,
    endpoint: Url,
    http: reqwest::Client,
    pause: Mutex<Pause>,
    calls: Semaphore,
    /// One, so that searches leave the other cores to players' hands.
    engine: Arc<Semaphore>,
}

/// What went wrong with the provider, and how long it asked to be left alone.
struct Fault(Fallback, Option<Duration>);

impl From<reqwest::Error> for Fault {
    fn from(error: reqwest::Error) -> Self {
        Self(if error.is_timeout() { Fallback::Timeout } else { Fallback::Unreachable }, None)
    }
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
        let reply = self.complete(prepared.messages()).await;
        histogram!("cardcaddy_model_seconds").record(began.elapsed().as_secs_f64());
        let reply = reply.map_err(|Fault(reason, asked_for)| {
            tracing::warn!(reason = reason.id(), "the model gave no usable reply");
            self.pause().failed(asked_for, Instant::now());
            reason
        })?;
        self.pause().succeeded();
        prepared.check(&reply).map_err(|rejection| {
            counter!("cardcaddy_model_rejections_total", "kind" => rejection.kind()).increment(1);
            Fallback::Rejected
        })
    }

    async fn complete(&self, messages: &Messages) -> Result<String, Fault> {
        let provider = self.options.llm_provider;
        let request =
            provider.request(&self.endpoint, &self.model, messages, self.options.llm_max_tokens);
        let mut response = self.http.post(self.endpoint.clone()).json(&request).send().await?;
        match response.status() {
            StatusCode::OK => {}
            StatusCode::TOO_MANY_REQUESTS => {
                return Err(Fault(
                    Fallback::RateLimited,
                    Some(retry_after(&response).unwrap_or(USUAL_WAIT)),
                ));
            }
            status => {
                // The body is left out, since a provider may quote the key in it.
                tracing::warn!(
                    status = status.as_u16(),
                    "the model's provider refused; check the address, key and model"
                );
                return Err(Fault(Fallback::ProviderError, retry_after(&response)));
            }
        }
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            body.extend(chunk);
            if body.len() > LARGEST_REPLY_BYTES {
                return Err(Fault(Fallback::Malformed, None));
            }
        }
        let completion = provider.read(&serde_json::from_slice(&body).unwrap_or_default());
        counter!("cardcaddy_model_tokens_total", "kind" => "prompt")
            .increment(completion.prompt_tokens);
        counter!("cardcaddy_model_tokens_total", "kind" => "reply")
            .increment(completion.reply_tokens);
        completion.text.map_err(|reason| Fault(reason, None))
    }

    fn pause(&self) -> MutexGuard<'_, Pause> {
        self.pause.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// It is either seconds or a date.
fn retry_after(response: &Response) -> Option<Duration> {
    let value = text(response.headers(), RETRY_AFTER)?.trim();
    let seconds = value.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .or_else(|| httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).ok())
}
