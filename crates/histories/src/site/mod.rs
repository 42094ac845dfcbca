//! The text that PokerStars writes, which its skins, GGPoker, ClubGG and converters follow with a few lines of their own.

pub(crate) mod body;
pub(crate) mod game;
pub(crate) mod header;
pub(crate) mod money;
mod sections;
pub(crate) mod summary;

pub(crate) use header::starts_with_header;
pub(crate) use sections::split;

use crate::error::Fault;
use crate::transcript::Transcript;
use crate::{Cause, Replayed, Unsupported, foreign, text};

pub const POKERSTARS: &str = "PokerStars";
pub const GGPOKER: &str = "GGPoker";
pub const CLUBGG: &str = "ClubGG";

const SUMMARY: &str = "*** SUMMARY ***";

/// The hand's number, and the hand. `text` starts at its header.
pub(crate) fn read(text: &str) -> (Option<String>, Result<Replayed, Fault>) {
    let mut transcript = Transcript::with_room();
    let mut unknown_line = None;
    let result = parse(text, &mut transcript, &mut unknown_line).and_then(|()| transcript.replay());
    let result =
        result.map_err(|fault| likeliest(fault, unknown_line, text, &transcript.origin.site));
    (Some(transcript.origin.number), result)
}

fn parse<'a>(
    text: &'a str,
    transcript: &mut Transcript<'a>,
    unknown_line: &mut Option<Fault>,
) -> Result<(), Fault> {
    let mut lines = text::lines(text);
    let mut next = || lines.next().ok_or(Cause::CutOff.at(0));
    header::read(next()?.1, transcript).map_err(|cause| cause.at(0))?;
    let (at, table) = next()?;
    header::read_table(table, transcript).map_err(|cause| cause.at(at))?;
    loop {
        let (at, line) = next()?;
        if line == SUMMARY {
            return summary::read(lines, transcript);
        }
        match body::read(at, line, transcript) {
            Err(cause @ Cause::UnknownLine(_)) => _ = unknown_line.get_or_insert(cause.at(at)),
            other => other.map_err(|cause| cause.at(at))?,
        }
    }
}

/// A hand that stops short, is translated or has a line that was passed over fails in some other way first.
fn likeliest(fault: Fault, unknown_line: Option<Fault>, text: &str, site: &str) -> Fault {
    let has = |word| text.contains(word);
    let is_english = has(" in chips") || has("Seat #") || text::lines(text).count() < 4;
    match fault.cause {
        Cause::NoStakes | Cause::NoButton | Cause::Unseated(_)
            if ![POKERSTARS, GGPOKER, CLUBGG].contains(&site) =>
        {
            Cause::OtherSite(site.into()).at(0)
        }
        Cause::Cancelled => fault,
        _ if !is_english => {
            Cause::Unsupported(Unsupported::Language(foreign::ANOTHER_LANGUAGE)).at(0)
        }
        Cause::OtherGame(_) if has("\n") && has("Seat ") => fault,
        _ if !has("Total pot") && !has("Total Pot") => Cause::CutOff.at(text.trim_end().len()),
        _ => unknown_line.filter(|unknown| unknown.offset < fault.offset).unwrap_or(fault),
    }
}
