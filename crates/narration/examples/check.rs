//! Checks replies. Each line of standard input is `{"consultation": ..., "reply": "..."}`, and each line
//! of output is `shown` or the kind of rejection, a tab, and the text or the reason.

use std::io::{BufRead, Write};

#[derive(serde::Deserialize)]
struct Answered {
    consultation: protocol::Consultation,
    reply: String,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut out = std::io::stdout().lock();
    for line in std::io::stdin().lock().lines() {
        let Answered { consultation, reply } = serde_json::from_str(&line?)?;
        match narration::prepare(&consultation)?.check(&reply) {
            Ok(text) => writeln!(out, "shown\t{text}")?,
            Err(rejection) => writeln!(out, "{}\t{rejection}", rejection.kind())?,
        }
    }
    Ok(())
}
