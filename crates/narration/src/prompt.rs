//! Puts the templates, the fact sheet and the player's words together.

use protocol::{Consultation, Game, Mode, Task, Voice};
use serde::Serialize;

use crate::prepared::Sheet;

/// Room for any reply that could pass the check.
pub const REPLY_TOKENS: u32 = 300;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Messages {
    pub system: String,
    /// They alternate, and the user speaks first and last.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Turn {
    pub speaker: Speaker,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Speaker {
    User,
    Assistant,
}

macro_rules! template {
    ($name:literal) => {
        include_str!(concat!("../templates/", $name, ".txt")).trim_end()
    };
}

pub(crate) fn instructions(consultation: &Consultation) -> String {
    let game = match consultation.game {
        Game::Table | Game::Holdem => "Texas hold'em",
        Game::QueensBlood => "Queen's Blood",
    };
    let mode = match consultation.mode {
        Mode::Learn => template!("learn"),
        Mode::Compete => template!("compete"),
        Mode::Review => template!("review"),
    };
    let voice = match consultation.voice {
        Voice::Strict => template!("strict"),
        Voice::Strategy => template!("strategy"),
        Voice::Reflective => template!("reflective"),
    };
    let answers = matches!(consultation.task, Task::Question { .. }).then(|| template!("answer"));
    let parts = [template!("coach"), mode, voice].into_iter().chain(answers);
    parts.collect::<Vec<_>>().join("\n").replace("{game}", game)
}

pub(crate) fn messages(consultation: &Consultation, sheet: &Sheet) -> Messages {
    let user = |template: &str, words: &str| Turn {
        speaker: Speaker::User,
        text: template.replace("{words}", &quoted(words)),
    };
    let mut turns = Vec::new();
    for exchange in consultation.task.earlier() {
        // The page supplies earlier answers, so one that fails the check is not put in the model's mouth.
        let answer = sheet.facts.check(&exchange.answer).unwrap_or(template!("unchecked").into());
        turns.push(user(template!("question"), &exchange.question));
        turns.push(Turn { speaker: Speaker::Assistant, text: answer });
    }
    let request = match &consultation.task {
        Task::Tip => template!("tip"),
        Task::Question { .. } => template!("question"),
        Task::Review { explanation } if explanation.trim().is_empty() => template!("bare-review"),
        Task::Review { .. } => template!("explanation"),
    };
    turns.push(user(request, consultation.task.words()));
    let system = format!("{}\n\nFACTS\n{}", sheet.facts.instructions, sheet.lines.join("\n"));
    Messages { system, turns }
}

/// On one line, with nothing that could close the quotation or pass for a chat template's own marks.
fn quoted(words: &str) -> String {
    let plain = |letter: char| match letter {
        '"' | '“' | '”' | '`' => '\'',
        '<' | '[' | '{' => '(',
        '>' | ']' | '}' => ')',
        _ if letter.is_control() || letter == '|' => ' ',
        _ => letter,
    };
    let words: String = words.chars().map(plain).collect();
    format!("\"{}\"", words.split_whitespace().collect::<Vec<_>>().join(" "))
}
