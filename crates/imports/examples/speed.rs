//! Times each stage on 10,000 and 100,000 hands, made by renumbering those of the files named.
//!
//!     cargo run --release -p imports --example speed -- FILE...
//!
//! With `--write PATH COUNT` first, it writes so many hands to a file instead.

use std::error::Error;
use std::fmt::Write;
use std::hint::black_box;
use std::time::Instant;

use histories::HistoryFile;
use imports::leaks::GRADED_HANDS;
use imports::{Found, Import, Row, Search, Subject, Survey};

type Failure = Box<dyn Error>;

fn main() -> Result<(), Failure> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, path, count, files @ ..] = &args[..]
        && flag == "--write"
    {
        return Ok(std::fs::write(path, renumbered(files, count.parse()?)?)?);
    }
    for count in [10_000, 100_000] {
        let text = renumbered(&args, count)?;
        println!("{count} hands, {} MB", text.len() >> 20);
        let replay =
            || HistoryFile::open(text.as_bytes()).map(|file| file.hands().map(black_box).count());
        timed("replay", replay)?;
        let (rows, survey) = timed("import, with rows and stats", || import(&text));
        let search = Search { text: "AQ+ hero".into(), ..Search::default() };
        timed("search", || search.run(&rows).len());
        let mut grading = survey.into_grading().ok_or("no hand names a hero")?;
        timed(&format!("grade {} hands", grading.progress().1), || while grading.step() {});
    }
    Ok(())
}

fn import(text: &str) -> (Vec<Row>, Survey) {
    let (mut import, mut survey) = (Import::default(), Survey::new(Subject::Hero, GRADED_HANDS));
    let mut rows = Vec::new();
    import.begin("hands.txt", text.into());
    while let Some(found) = import.step() {
        if let Found::Hand { hand, .. } = found {
            rows.extend(Row::imported(&hand, 0));
            survey.add(*hand);
        }
    }
    (rows, survey)
}

fn timed<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = black_box(work());
    println!("  {name}: {:.3} s", start.elapsed().as_secs_f64());
    result
}

/// The files' sound hands, over and over, each with a new number.
fn renumbered(paths: &[String], count: usize) -> Result<String, Failure> {
    let mut hands = Vec::new();
    for path in paths {
        let text = String::from_utf8_lossy(&std::fs::read(path)?).replace('\u{FEFF}', "");
        let rests = text.split("PokerStars ").filter_map(|hand| hand.split_once(':'));
        let is_sound = |rest: &String| {
            let file = HistoryFile::open(format!("PokerStars Hand #1:{rest}").as_bytes());
            file.is_ok_and(|file| file.hands().all(|entry| entry.result.is_ok()))
        };
        hands.extend(rests.map(|(_, rest)| rest.to_string()).filter(is_sound));
    }
    let mut text = String::new();
    for (number, rest) in hands.iter().cycle().take(count).enumerate() {
        writeln!(text, "PokerStars Hand #{}:{rest}", 200_000_000_000 + number as u64)?;
    }
    Ok(text)
}
