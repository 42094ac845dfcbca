//! The leak report as text.

use std::io::{self, Write};

use coach::skills::Skill;
use coach::words::{percent, signed_blinds};
use imports::LeakReport;
use imports::analysis::{Analysis, StatLine};
use imports::leaks::{CostlyHand, Regular, SeatResult, SkillLine};
use imports::money::counted;
use opponents::observation::Tally;

use crate::output::{self, printable};

pub fn report(report: &LeakReport, analysis: &Analysis, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n{}: {}", printable(&report.player), printable(analysis.results.in_words()))?;
    writeln!(
        out,
        "\nWhat costs you most{}",
        if analysis.findings.is_empty() { ": nothing found." } else { "" }
    )?;
    for (place, finding) in (1..).zip(&analysis.findings) {
        let habit = finding.habit;
        writeln!(
            out,
            "  {place}. {}: about {:.1} big blinds in 100 hands.",
            habit.name(),
            finding.cost
        )?;
        finding.evidence.iter().try_for_each(|sentence| writeln!(out, "     {sentence}"))?;
        writeln!(out, "     {}", habit.advice())?;
    }
    table(
        out,
        2,
        &["Stat", "Standing", "Value", "Sound", "Chances"],
        analysis.stats.iter().map(stat),
    )?;
    table(
        out,
        1,
        &["Position", "Hands", "Played", "Big blinds"],
        report.positions.iter().map(position),
    )?;
    table(
        out,
        1,
        &["Skill", "Right", "Mistakes", "Close", "Share right"],
        report.skills.iter().map(skill),
    )?;
    writeln!(
        out,
        "Skills and leaks are from the latest {} with your cards known.",
        counted(report.graded_hands, "hand")
    )?;
    writeln!(out, "\nLeaks{}", if report.leaks.is_empty() { ": none found." } else { "" })?;
    for (leak, skill) in
        report.leaks.iter().filter_map(|leak| Some((leak, Skill::by_id(&leak.skill)?)))
    {
        writeln!(out, "  {}: {}\n    Practise: {}", skill.name, leak.in_words(), skill.target)?;
    }
    writeln!(
        out,
        "\nCostliest hands{}",
        if report.costliest.is_empty() { ": none found." } else { "" }
    )?;
    report.costliest.iter().try_for_each(|costly| hand(costly, out))?;
    if !report.regulars.is_empty() {
        table(
            out,
            2,
            &["Regular", "Read", "Hands", "VPIP", "PFR"],
            report.regulars.iter().map(regular),
        )?;
    }
    Ok(())
}

fn table(
    out: &mut impl Write,
    text_columns: usize,
    header: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> io::Result<()> {
    writeln!(out)?;
    let header = header.iter().map(ToString::to_string).collect();
    output::table(out, text_columns, &[header].into_iter().chain(rows).collect::<Vec<_>>())
}

fn share(rate: Option<f32>) -> String {
    rate.map_or("-".into(), percent)
}

fn stat(line: &StatLine) -> Vec<String> {
    let (standing, band) =
        (line.standing().unwrap_or_default(), line.band_in_words().unwrap_or_default());
    vec![
        line.stat.name().into(),
        standing.into(),
        percent(line.rate()),
        band,
        line.tally.chances.to_string(),
    ]
}

fn position(result: &SeatResult) -> Vec<String> {
    let played = Tally { count: result.entered, chances: result.hands };
    let won = signed_blinds(result.big_blinds_won as f32);
    vec![result.position.abbreviation().into(), result.hands.to_string(), share(played.rate()), won]
}

fn skill(line: &SkillLine) -> Vec<String> {
    let name = Skill::by_id(&line.id).map_or(&*line.id, |skill| skill.name);
    let counts = [line.correct, line.incorrect, line.marginal].map(|count| count.to_string());
    [name.into()].into_iter().chain(counts).chain([share(line.accuracy())]).collect()
}

fn hand(CostlyHand { hand, words, .. }: &CostlyHand, out: &mut impl Write) -> io::Result<()> {
    let (position, net) = (hand.position_label(), hand.net_in_words());
    writeln!(
        out,
        "  {}",
        printable(format_args!("{}: {} {position}, {net}", hand.id, hand.cards))
    )?;
    writeln!(out, "    {}", printable(words))
}

fn regular(regular: &Regular) -> Vec<String> {
    let [vpip, pfr] = [regular.stats.vpip, regular.stats.pfr].map(|tally| share(tally.rate()));
    vec![regular.name.clone(), regular.read_in_words(), regular.hands.to_string(), vpip, pfr]
}
