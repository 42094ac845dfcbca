use leptos::server_fn::codec::JsonEncoding;
use leptos::server_fn::error::{FromServerFnError, ServerFnErrorErr};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct ApiError {
    pub code: ErrorCode,
    /// A whole sentence, for the player.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    Invalid,
    SignedOut,
    WrongCredentials,
    Forbidden,
    CrossSite,
    NotFound,
    /// The browser is signed in to another account than the one that the request is for.
    OtherAccount,
    NameTaken,
    TooLarge,
    TooFast,
    Internal,
    /// Also any code from a later release.
    #[serde(other)]
    Unavailable,
}

impl ErrorCode {
    pub fn because(self, message: impl Into<String>) -> ApiError {
        ApiError { code: self, message: message.into() }
    }
}

impl FromServerFnError for ApiError {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        match error {
            ServerFnErrorErr::Args(cause) | ServerFnErrorErr::MissingArg(cause) => {
                ErrorCode::Invalid.because(format!("The request cannot be read: {cause}."))
            }
            ServerFnErrorErr::Deserialization(cause) if cfg!(feature = "ssr") => {
                ErrorCode::Invalid.because(format!("The request cannot be read: {cause}."))
            }
            _ => ErrorCode::Unavailable
                .because("The server cannot be reached. Check your connection and try again."),
        }
    }
}
