mod print;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use histories::phh;
use imports::analysis::{Analysis, Filter};
use imports::leaks::GRADED_HANDS;
use imports::{Found, Import, LeakReport, Subject, Survey, Tally};
use serde::Serialize;

use super::library::Library;
use super::{Failure, history_files, output};

/// How many names are offered when the files do not say whose hands they are.
const NAMES_OFFERED: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// Hand histories from a poker site or as PHH or Open Hand History, zips or folders of them, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
    /// Whose report to make [default: whoever the cards were dealt to]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// How many of the latest hands to grade: a number, or all
    #[arg(long, value_name = "HANDS", default_value_t = GRADED_HANDS, value_parser = parse_count)]
    grade: usize,
    /// Also write the imported hands to this PHH file
    #[arg(long, value_name = "FILE.phhs")]
    out: Option<PathBuf>,
    /// Print JSON instead of tables
    #[arg(long)]
    json: bool,
}

fn parse_count(text: &str) -> Result<usize, &'static str> {
    match text.trim() {
        all if all.eq_ignore_ascii_case("all") => Ok(usize::MAX),
        number => number.replace([',', '_'], "").parse().map_err(|_| "write a number, or all"),
    }
}

#[derive(Serialize)]
struct Imported<'a> {
    #[serde(flatten)]
    tally: &'a Tally,
    report: Option<&'a LeakReport>,
    analysis: Option<&'a Analysis>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let subject =
        args.player.as_ref().map_or(Subject::Hero, |name| Subject::Named(name.trim().into()));
    let mut survey = Survey::new(subject, args.grade);
    let import = read(args, &mut survey)?;
    let (tally, others) = (import.tally(), survey.other_players());
    let graded = survey.into_grading().map(|mut grading| {
        let progress = output::progress(grading.progress().1 as u64, "hands graded");
        while grading.step() {
            progress.inc(1);
        }
        progress.finish_and_clear();
        let (report, ledger, _) = grading.finish_with_ledger();
        (report, ledger.analyse(&Filter::default()))
    });
    let (report, analysis) = graded.as_ref().map(|(report, analysis)| (report, analysis)).unzip();
    if args.json {
        output::json_line(out, &Imported { tally, report, analysis })?;
    } else {
        writeln!(out, "{}", tally.in_words())?;
        graded.iter().try_for_each(|(report, analysis)| print::report(report, analysis, out))?;
    }
    if report.is_none() && !others.is_empty() {
        let names: Vec<&str> = others.iter().take(NAMES_OFFERED).map(|(name, _)| &**name).collect();
        let choice = format!("--player chooses one, such as {}", names.join(", "));
        match &args.player {
            Some(name) => {
                return Err(Failure::Refused(format!(
                    "no hand has a player named \"{name}\"; {choice}"
                )));
            }
            None => output::warn(format_args!(
                "no report, as the files name no player as you; {choice}"
            )),
        }
    }
    if tally.refused_hands + tally.refused_files > 0 { Err(Failure::PartlyRefused) } else { Ok(()) }
}

fn read(args: &Args, survey: &mut Survey) -> Result<Import, Failure> {
    let mut paths = Vec::new();
    args.paths.iter().for_each(|path| list_files(path, &mut paths));
    let mut library = args.out.as_deref().map(|out| Library::begin(out, &paths)).transpose()?;
    let mut import = Import::default();
    let progress = output::progress(paths.len() as u64, "files");
    for path in progress.wrap_iter(paths.iter()) {
        let name = path.display().to_string();
        match history_files::read(path) {
            Ok(bytes) => import.begin(&name, bytes),
            Err(cause) => output::complain(import.refuse(&name, cause)),
        }
        while let Some(found) = import.step() {
            match found {
                Found::Hand { hand, .. } => {
                    let number = import.tally().imported.into();
                    library.iter_mut().try_for_each(|library| {
                        library.write(&phh::write_numbered(&hand, number))
                    })?;
                    survey.add(*hand);
                }
                Found::Refused(problem) => progress.suspend(|| output::complain(problem)),
                Found::Repeat | Found::File => {}
            }
        }
    }
    progress.finish_and_clear();
    match (library, import.tally()) {
        (Some(library), tally) if tally.imported == 0 => library.abandon("no hand was imported"),
        // It would lack a whole file's hands, which the earlier one may have.
        (Some(library), tally) if tally.refused_files > 0 && library.replaces_hands() => {
            library.abandon("a file could not be read");
        }
        (library, _) => library.map_or(Ok(()), Library::finish)?,
    }
    Ok(import)
}

/// In order of name. Hidden files are left out, and so are links to folders, which could lead in a circle.
/// A folder that cannot be listed is kept, to be refused like a file that cannot be read.
fn list_files(path: &Path, files: &mut Vec<PathBuf>) {
    let Ok(entries) = fs::read_dir(path) else { return files.push(path.into()) };
    let mut entries: Vec<_> = entries.flatten().collect();
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let is_folder_link = entry.path().is_symlink() && entry.path().is_dir();
        if !is_folder_link && !entry.file_name().as_encoded_bytes().starts_with(b".") {
            list_files(&entry.path(), files);
        }
    }
}
