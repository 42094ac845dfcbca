use std::io::Write;

use coach::progress::Level;
use coach::report::Report;
use coach::skills::{SKILLS, Skill, Verdict};
use holdem::Hand;
use serde::Serialize;

use super::history_files::HistoryFiles;
use super::spool::Spool;
use super::{Failure, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: HistoryFiles,
    /// Whose decisions to grade, as the files name them
    #[arg(long, value_name = "NAME")]
    player: String,
    /// The starting level: beginner, intermediate or experienced
    #[arg(long, value_name = "LEVEL", default_value = "beginner", value_parser = parse_level)]
    level: Level,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

fn parse_level(text: &str) -> Result<Level, &'static str> {
    serde_json::from_value(text.trim().to_lowercase().into())
        .map_err(|_| "choose from beginner, intermediate, experienced")
}

#[derive(Serialize)]
struct Graded<'a> {
    skills: Vec<SkillLine>,
    gate: u8,
    gate_opened_at_hand: &'a [u32],
    hands: u32,
    effective_level: Level,
    graduated_at_hand: Option<u32>,
}

#[derive(Serialize)]
struct SkillLine {
    id: &'static str,
    correct: u32,
    incorrect: u32,
    marginal: u32,
    state: Option<String>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let player = args.player.trim();
    let unspooled = |error| Failure::Refused(format!("cannot use a temporary file: {error}"));
    let (mut spool, mut written) = (Spool::new().map_err(unspooled)?, Ok(()));
    let reading = args.files.for_each_distinct_hand(|hand| {
        if written.is_ok() && hand.table().seats().any(|seat| hand.table().name(seat) == player) {
            written = spool.push(hand.record());
        }
    });
    let hands = written.and_then(|()| spool.into_hands()).map_err(unspooled)?;
    let mut report = Report::new(player, args.level);
    let bar = output::progress(hands.len() as u64, "hands graded");
    for record in bar.wrap_iter(hands) {
        let hand = Hand::replay(&record.map_err(unspooled)?);
        hand.and_then(|hand| report.add(&hand)).map_err(Failure::refused)?;
    }
    bar.finish_and_clear();
    let (student, progress) = (&report.student, &report.student.progress);
    if progress.hands() == 0 {
        return reading.and(Err(Failure::Refused(format!(
            "no hand has a player named \"{}\"; `stats` lists the names",
            args.player
        ))));
    }
    let line = |&skill: &&'static Skill| SkillLine {
        id: skill.id,
        correct: report.count(skill, Verdict::Correct),
        incorrect: report.count(skill, Verdict::Incorrect),
        marginal: report.count(skill, Verdict::Marginal),
        state: progress.of(skill).map(|learner| learner.state().name().to_lowercase()),
    };
    let graded = Graded {
        skills: SKILLS.iter().map(line).collect(),
        gate: progress.open_gate().number,
        gate_opened_at_hand: &student.gate_opened_at,
        hands: progress.hands(),
        effective_level: progress.effective_level(),
        graduated_at_hand: student.graduated_at,
    };
    if args.json {
        output::json_line(out, &graded)?;
    } else {
        let row = |(skill, line): (&&Skill, &SkillLine)| {
            let counts =
                [line.correct, line.incorrect, line.marginal].map(|count| count.to_string());
            [skill.name.into(), line.state.clone().unwrap_or_else(|| "locked".into())]
                .into_iter()
                .chain(counts)
                .collect()
        };
        let header = ["Skill", "State", "Right", "Mistakes", "Close"].map(String::from).to_vec();
        output::table(
            out,
            2,
            &[header]
                .into_iter()
                .chain(SKILLS.iter().zip(&graded.skills).map(row))
                .collect::<Vec<_>>(),
        )?;
        writeln!(out, "Gate {} is open after {} hands.", graded.gate, graded.hands)?;
    }
    reading
}
