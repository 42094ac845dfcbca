//! Tables, JSON lines, messages and progress.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

pub fn json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// The first `text_columns` are aligned left, and the rest, which hold numbers, right.
pub fn table(out: &mut impl Write, text_columns: usize, rows: &[Vec<String>]) -> io::Result<()> {
    let rows: Vec<Vec<String>> =
        rows.iter().map(|row| row.iter().map(printable).collect()).collect();
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    for row in &rows {
        let pad = |(column, (cell, &width)): (usize, (&String, &usize))| {
            let padding = " ".repeat(width - cell.chars().count());
            if column < text_columns {
                format!("{cell}{padding}")
            } else {
                format!("{padding}{cell}")
            }
        };
        writeln!(
            out,
            "{}",
            row.iter().zip(&widths).enumerate().map(pad).collect::<Vec<_>>().join("  ").trim_end()
        )?;
    }
    Ok(())
}

/// Text from a file must not steer the terminal.
pub fn printable(text: impl Display) -> String {
    text.to_string().replace(char::is_control, "\u{FFFD}")
}

pub fn complain(error: impl Display) {
    _ = writeln!(io::stderr(), "error: {}", printable(error));
}

pub fn warn(warning: impl Display) {
    _ = writeln!(io::stderr(), "warning: {}", printable(warning));
}

/// Draws on standard error, and only if that is a terminal.
pub fn progress(count: u64, unit: &'static str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {msg}, {eta} left");
    ProgressBar::new(count)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(unit)
}
