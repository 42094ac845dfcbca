//! One search: a request in, and its findings or a refusal out.

use queens_blood::{Code, search};

pub fn run(request: &str) -> String {
    let request = serde_json::from_str(request);
    let request = request.map_err(|error| Code::InvalidView.because(error.to_string()));
    serde_json::to_string(&request.and_then(|request| search(&request))).unwrap_or_default()
}
