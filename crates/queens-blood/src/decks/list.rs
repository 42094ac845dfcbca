//! Lists of cards as people type and paste them.

use protocol::Refusal;

use super::tally;
use crate::cards::{plain_text, resolve, words};
use crate::prose::quoted;
use crate::{Card, Code};

const LONGEST_TEXT: usize = 20_000;
const MOST_ENTRIES: usize = 200;
const MOST_COPIES: usize = 15;
/// The most that the game allows of any card.
const LEGAL_COPIES: usize = 2;
const SEPARATORS: [char; 5] = [',', ';', '\t', '|', '、'];
const NAME_TITLES: [&str; 5] = ["card", "cards", "name", "card name", "deck"];
const COUNT_TITLES: [&str; 5] = ["count", "copies", "qty", "quantity", "amount"];

/// The cards that were understood, and every entry that was not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListReading {
    pub cards: Vec<Card>,
    pub problems: Vec<ListProblem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListProblem {
    /// From 1.
    pub line: usize,
    pub copies: usize,
    pub refusal: Refusal,
}

impl ListReading {
    /// All the cards, or all the problems.
    pub fn complete(self) -> Result<Vec<Card>, Refusal> {
        let Some(first) = self.problems.first() else { return Ok(self.cards) };
        let told = |problem: &ListProblem| format!("Line {}: {}", problem.line, problem.refusal);
        Err(Refusal {
            code: first.refusal.code.clone(),
            message: self.problems.iter().map(told).collect::<Vec<_>>().join(" "),
            candidates: self.problems.iter().flat_map(|it| it.refusal.candidates.clone()).collect(),
        })
    }
}

pub fn write_list(cards: &[Card]) -> String {
    tally(cards).into_iter().map(|(card, copies)| format!("{copies} {card}\n")).collect()
}

pub fn read_list(text: &str) -> Result<ListReading, Refusal> {
    Code::LimitExceeded.unless(text.len() <= LONGEST_TEXT, "A list of cards is at most 20 KB.")?;
    let text = plain_text(text);
    let text = titled_columns(&text).unwrap_or(text);
    let lines = text.lines().zip(1..).map(|(line, number)| (number, fields(line)));
    let rows: Vec<_> = lines.filter(|(_, fields)| !fields.is_empty()).collect();
    let entries: usize = rows.iter().map(|(_, fields)| fields.len()).sum();
    Code::LimitExceeded.unless(entries <= MOST_ENTRIES, "A list has at most 200 entries.")?;
    let mut reading = ListReading::default();
    for (line, fields) in &rows {
        let entries = row_entries(fields, rows.len() > 1).unwrap_or_else(|refusal| {
            reading.problems.push(ListProblem { line: *line, copies: 0, refusal });
            Vec::new()
        });
        for (name, copies) in entries {
            match resolve(name).and_then(|card| check_copies(name, copies).map(|()| card)) {
                Ok(card) => reading.cards.extend(std::iter::repeat_n(card, copies)),
                Err(refusal) => {
                    let copies = copies.min(MOST_COPIES);
                    reading.problems.push(ListProblem { line: *line, copies, refusal });
                }
            }
        }
    }
    Ok(reading)
}

/// Each name on a line, with its copies. A small number beside a name counts it, but among ids it may be one.
fn row_entries<'a>(
    fields: &[&'a str],
    has_other_rows: bool,
) -> Result<Vec<(&'a str, usize)>, Refusal> {
    let is_id = |field: &str| is_number(field.trim_start_matches('#'));
    let as_copies = |field: &str| count(field).filter(|&copies| copies <= MOST_COPIES);
    match name_and_count(fields) {
        Some((id, copies))
            if is_id(id)
                && copies > LEGAL_COPIES
                && fields.iter().all(|field| is_number(field)) => {}
        Some((id, copies))
            if is_id(id) && !has_other_rows && fields.iter().all(|field| is_number(field)) =>
        {
            let either = format!(
                "{} may be two cards or a count: write #{copies} or x{copies}.",
                quoted(&fields.join(","))
            );
            return Err(Code::AmbiguousCard.because(either));
        }
        Some(row) if has_other_rows || row.1 <= MOST_COPIES => return Ok(vec![row]),
        _ => {}
    }
    let mut entries: Vec<(&str, usize)> = Vec::new();
    for (place, field) in fields.iter().enumerate() {
        match (entries.last_mut(), as_copies(field)) {
            (Some((name, own @ 1)), Some(copies)) if *name == fields[place - 1] && !is_id(name) => {
                *own = copies
            }
            _ => entries.push(entry(field)),
        }
    }
    Ok(entries)
}

/// A spreadsheet whose name and count columns have titles, cut down to those two, line for line.
fn titled_columns(text: &str) -> Option<String> {
    let (header, name, copies) = text.lines().enumerate().find_map(|(place, line)| {
        let column = |titles: &[&str]| {
            line.split(SEPARATORS).position(|cell| titles.contains(&&*words(cell)))
        };
        Some((place, column(&NAME_TITLES)?, column(&COUNT_TITLES)?))
    })?;
    let row = |(place, line): (usize, &str)| {
        let cell = |column| line.split(SEPARATORS).nth(column).unwrap_or_default();
        match &*words(cell(name)) {
            _ if place <= header => "\n".into(),
            "total" => "\n".into(),
            "" if words(cell(copies)).is_empty() || line.starts_with("```") => "\n".into(),
            "" => format!("no name,{}\n", cell(copies)),
            _ => format!("{},{}\n", cell(name), cell(copies)),
        }
    };
    Some(text.lines().enumerate().map(row).collect())
}

fn check_copies(name: &str, copies: usize) -> Result<(), Refusal> {
    if copies <= MOST_COPIES {
        return Ok(());
    }
    Err(Code::DeckSize.because(format!("{copies} copies of {} cannot fit a deck.", quoted(name))))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|letter| letter.is_ascii_digit())
}

/// A line's entries, without comments, titles, bullets and quotes.
fn fields(line: &str) -> Vec<&str> {
    let line = line.split("//").next().unwrap_or_default().trim();
    let is_comment = line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric));
    let line = match line.split_once(':') {
        Some((title, rest)) if resolve(entry(title).0).is_err() && count(rest).is_none() => rest,
        _ => line,
    };
    let fields = line.split(SEPARATORS).map(|field| {
        let field =
            field.trim_matches(|letter: char| !letter.is_alphanumeric() && !"#()".contains(letter));
        let numbered = field.split_once(['.', ')']);
        let numbered = numbered
            .filter(|(place, rest)| is_number(place) && !rest.starts_with(char::is_numeric));
        numbered.map_or(field, |(_, rest)| rest.trim())
    });
    let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).collect();
    if is_comment
        || line.starts_with("```")
        || fields.iter().all(|field| NAME_TITLES.contains(&&*words(field)))
    {
        return Vec::new();
    }
    let only_ids = fields.iter().all(|field| field.split_whitespace().all(is_number));
    if only_ids {
        fields.iter().flat_map(|field| field.split_whitespace()).collect()
    } else {
        fields
    }
}

/// "2", "2x", "x2", "(2)" or a spreadsheet's "2.0". A leading zero or # makes a number an id.
fn count(text: &str) -> Option<usize> {
    let digits = text.trim_matches([' ', 'x', 'X', '(', ')', '*']);
    let digits = digits.strip_suffix(".0").unwrap_or(digits);
    let is_id = digits.len() > 2 || (digits.len() == 2 && digits.starts_with('0'));
    digits.parse().ok().filter(|_| is_number(digits) && !is_id)
}

/// A spreadsheet's row: a name and its number of copies, in either order.
fn name_and_count<'a>(fields: &[&'a str]) -> Option<(&'a str, usize)> {
    let &[first, second] = fields else { return None };
    match (count(first), count(second)) {
        (None, Some(copies)) => Some((without_id(first), copies)),
        (Some(copies), None) => Some((without_id(second), copies)),
        _ => same_card(first, second).then_some((second, 1)),
    }
}

fn same_card(id: &str, name: &str) -> bool {
    let is_id = is_number(id.trim_start_matches('#')) && !is_number(name);
    is_id && resolve(id).is_ok_and(|card| resolve(name) == Ok(card))
}

/// "020 Archdragon" is one card, as long as the id and the name agree.
fn without_id(field: &str) -> &str {
    field.split_once(' ').filter(|(id, name)| same_card(id, name)).map_or(field, |(_, name)| name)
}

fn entry(field: &str) -> (&str, usize) {
    // A name can start with a digit too.
    if resolve(field).is_ok() {
        return (field, 1);
    }
    let leading = field.split_once(' ').and_then(|(copies, name)| {
        Some((name.trim_start().strip_prefix("x ").unwrap_or(name), count(copies)?))
    });
    let trailing = || {
        let (name, copies) = field.rsplit_once([' ', '(', '*', ':'])?;
        Some((name.trim_end().strip_suffix(" x").unwrap_or(name), count(copies)?))
    };
    let (name, copies) = leading.or_else(trailing).unwrap_or((field, 1));
    (without_id(name.trim()), copies)
}
