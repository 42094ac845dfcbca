use std::num::NonZeroU32;

use url::Url;

use super::providers::Provider;

/// With the reply's own, this is just under 4,096, which some models will not be asked to exceed.
const THINKING_TOKENS: u32 = 3_700;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Language model (optional)")]
pub struct ModelOptions {
    /// The model that words the coach's advice. Without one, the engine's own words are used
    #[arg(long, env = "CARDCADDY_LLM_MODEL", value_name = "NAME")]
    pub(super) llm_model: Option<String>,
    /// The API's address, as in http://127.0.0.1:11434/v1 [default, with a key: the provider's own]
    #[arg(long, env = "CARDCADDY_LLM_URL", value_name = "URL", hide_env_values = true)]
    pub(super) llm_url: Option<String>,
    /// The protocol that it speaks. llama.cpp and Ollama speak OpenAI's
    #[arg(long, env = "CARDCADDY_LLM_PROVIDER", default_value = "openai", ignore_case = true)]
    pub(super) llm_provider: Provider,
    /// The API key, better given in the environment
    #[arg(long, env = "CARDCADDY_LLM_KEY", value_name = "KEY", hide_env_values = true)]
    pub(super) llm_key: Option<String>,
    /// How long to wait for a reply
    #[arg(long, env = "CARDCADDY_LLM_TIMEOUT", value_name = "SECONDS", default_value = "60")]
    pub(super) llm_timeout: NonZeroU32,
    /// The most tokens in a reply. Its thinking counts against them
    #[arg(long, env = "CARDCADDY_LLM_MAX_TOKENS", value_name = "N", default_value_t = THINKING_TOKENS + narration::REPLY_TOKENS)]
    pub(super) llm_max_tokens: u32,
    /// Calls a day for each account
    #[arg(long, env = "CARDCADDY_LLM_PLAYER_BUDGET", value_name = "N", default_value = "500")]
    pub(super) llm_player_budget: u32,
    /// Calls a day for each address of guests
    #[arg(long, env = "CARDCADDY_LLM_GUEST_BUDGET", value_name = "N", default_value = "100")]
    pub(super) llm_guest_budget: u32,
    /// Calls a day for everyone together, of which guests may use half
    #[arg(long, env = "CARDCADDY_LLM_SERVER_BUDGET", value_name = "N", default_value = "10000")]
    pub(super) llm_server_budget: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    #[error("--llm-url needs --llm-model, to say which model to ask")]
    NoModel,
    #[error("--llm-model needs --llm-url, or --llm-key for the provider's own address")]
    NoAddress,
    #[error("--llm-url must start with http:// or https://, as in http://127.0.0.1:11434/v1")]
    Address,
    #[error("--llm-key holds a character that cannot be sent")]
    Key,
    #[error("cannot set up calls to the model: {0}")]
    Client(#[from] reqwest::Error),
}

/// An empty variable is as good as none.
pub(super) fn given(option: &Option<String>) -> Option<&str> {
    option.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

impl ModelOptions {
    /// The model's name and the address to post to. Absent if no model is wanted.
    pub(super) fn endpoint(&self) -> Result<Option<(String, Url)>, ModelError> {
        let (model, base) = match (given(&self.llm_model), given(&self.llm_url)) {
            (None, None) => return Ok(None),
            (None, Some(_)) => return Err(ModelError::NoModel),
            (Some(_), None) if given(&self.llm_key).is_none() => return Err(ModelError::NoAddress),
            (Some(model), url) => (model, url.unwrap_or(self.llm_provider.own_address())),
        };
        let base = Url::parse(base).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
        Ok(Some((
            model.into(),
            self.llm_provider.endpoint(base.ok_or(ModelError::Address)?, model),
        )))
    }
}
