//! One JSON request a line in, one reply a line out.

mod voice;

use std::io::{self, BufRead, Read, Write};

use protocol_core::{Operated, Refusal, Request, reply};
use serde_json::Value;
use server::model::ModelOptions;
use server::{Database, Guests};

use super::{Failure, output};

const MOST_LINE_MEGABYTES: u64 = 20;

#[derive(clap::Args)]
pub struct Args {
    /// Ask the model as this account, with its permission and budget
    #[arg(long, value_name = "NAME")]
    account: Option<String>,
    #[command(flatten)]
    database: Database,
    #[command(flatten)]
    guests: Guests,
    #[command(flatten)]
    model: ModelOptions,
}

#[derive(serde::Deserialize)]
#[serde(rename_all = "snake_case")]
enum Game {
    Holdem,
    QueensBlood,
}

#[derive(serde::Deserialize)]
struct Start {
    game: Game,
}

enum Session {
    Holdem(Box<study::Session>),
    QueensBlood(Box<queens_blood::Session>),
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let mut voice = voice::ModelVoice::new(args)?;
    let (mut input, mut session, mut has_refused) = (io::stdin().lock(), None, false);
    let unread = |error| Failure::Refused(format!("cannot read standard input: {error}"));
    while let Some(line) = next_line(&mut input).map_err(unread)? {
        if line.as_deref().is_ok_and(str::is_empty) {
            continue;
        }
        let outcome = line.and_then(|line| parse(&line)).and_then(|request| {
            let result = operate(&mut session, &request)?;
            Ok(match (&mut voice, &session) {
                (Some(voice), Some(session)) => voice.reword(session, &request, result),
                _ => result,
            })
        });
        has_refused |= outcome.is_err();
        output::json_line(out, &reply(outcome))?;
        out.flush()?;
    }
    if has_refused { Err(Failure::PartlyRefused) } else { Ok(()) }
}

/// Absent at the end. A line over the limit is skipped without being held.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, Refusal>>> {
    let (mut bytes, limit) = (Vec::new(), MOST_LINE_MEGABYTES * 1_000_000);
    let length = input.by_ref().take(limit + 1).read_until(b'\n', &mut bytes)?;
    if length as u64 > limit && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        let message = format!("A line may hold {MOST_LINE_MEGABYTES} MB at most.");
        return Ok(Some(Err(Refusal::new("LimitExceeded", message))));
    }
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.map(|text| {
        text.trim_matches(|mark: char| mark.is_whitespace() || "\u{FEFF}\u{1A}".contains(mark))
            .into()
    });
    Ok((length > 0)
        .then(|| text.ok_or_else(|| Refusal::new("InvalidRequest", "The line is not UTF-8 text."))))
}

fn parse(line: &str) -> Result<Request, Refusal> {
    protocol_core::parse_json(line).map_err(|error| {
        Refusal::new(
            "InvalidRequest",
            format!("A request is one line of JSON, as in {{\"op\":\"get_state\"}}: {error}."),
        )
    })
}

fn operate(session: &mut Option<Session>, request: &Request) -> Result<Value, Refusal> {
    if request.op == "start" {
        let (started, result) = match protocol_core::payload::<Start>(&request.payload)?.game {
            Game::Holdem => Operated::start(&request.payload)
                .map(|(own, result)| (Session::Holdem(Box::new(own)), result)),
            Game::QueensBlood => Operated::start(&request.payload)
                .map(|(own, result)| (Session::QueensBlood(Box::new(own)), result)),
        }?;
        *session = Some(started);
        return Ok(result);
    }
    match session {
        Some(Session::Holdem(session)) => session.operate(request),
        Some(Session::QueensBlood(session)) => session.operate(request),
        None => Err(Refusal::new("NoSession", "Begin with the op `start`.")),
    }
}
