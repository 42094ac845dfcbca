//! Snapshots of the fact sheets, and of the facts that the check is given, which no other crate can see.
//! After a change that is meant, run with `INSTA_UPDATE=always` and read the diff.

use coach::driver::simulation::Simulation;
use coach::driver::{HandPosition, Watched};
use coach::scouting::Info;
use holdem::notation;
use protocol::check::Truth;
use protocol::{Consultation, Game, Mode, Task, Voice};

use crate::prepared::Sheet;

const SPOTS: [&str; 12] = [
    "50/100 | 10000 10000 10000:7s2d | ",
    "50/100 | 10000 10000:9s8s 10000 | r250 f",
    "50/100 | 10000 10000:Js6d 10000 | c c",
    "50/100 | 10000:KsJd 10000 10000 10000 10000 10000 | r250 f f f",
    "50/100 | 10000 10000 10000 10000 10000 10000:As5s | r250 f f",
    "50/100 | 10000 10000:KsKd 10000 | a f",
    "50/100 | 10000 10000:8h7h 10000 | r250 f c Kd9h4h x b150",
    "50/100 | 10000 10000 10000:9s9d | r250 c c 2c9c6c x x",
    "50/100 | 100000 100000:Ts9s 100000 | r2500 f c Kh9d2c x b3000 c 4h x b9000",
    "50/100 | 1500 1500 1500:AhQh | r250 f c Kh9h2c x b300 c 4s x",
    "50/100 | 10000 10000:Ac3d 10000 | r250 f c KdQs9s x x 4h x x 2d",
    "50/100 | 900 10000:AcJd 10000 | r250 c c Jh7s3d a",
];
const NAMES: [&str; 6] = ["Otto", "Big Al", "Flush", "Ruth", "x_y", "Zoe"];

/// Truths run to hundreds, most of them about cards to come, so only habits are listed. The digest
/// covers every truth and figure.
fn describe(Sheet { lines, facts }: &Sheet, lists_figures: bool) -> String {
    let mut text = lines.clone();
    for figure in facts.figures.iter().filter(|_| lists_figures) {
        let about = figure.about.join(" ");
        text.push(format!("  {} {:.2} {about}", figure.measure, figure.value).trim_end().into());
    }
    let is_habit = |truth: &&Truth| {
        [Truth::OFTEN, Truth::SELDOM].contains(&truth.link) || truth.thing.starts_with("habit.")
    };
    let habits = facts.truths.iter().filter(is_habit).filter(|truth| truth.thing.contains("name."));
    text.extend(habits.map(|truth| format!("  {} {}", truth.link, truth.thing)));
    let all = format!("{:?}", (&facts.truths, &facts.figures, &facts.moves, facts.played));
    let digest = all.bytes().fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    });
    let (truths, figures) = (facts.truths.len(), facts.figures.len());
    text.push(format!("  {truths} truths and {figures} figures: {digest:016x}\n"));
    text.join("\n")
}

fn compare(name: &str, sheets: &[String]) {
    insta::with_settings!({ snapshot_path => "../tests/snapshots", prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(name, sheets.join("\n"));
    });
}

#[test]
fn holdem_sheets_in_each_unit_mode_and_voice() {
    let seats = "station,maniac,nit,fish,lag,old-man".split(',');
    let mut simulation = Simulation::new(seats.map(|seat| seat.parse().unwrap()).collect(), 2);
    (0..300).for_each(|_| drop(simulation.play_hand().unwrap()));
    let mut sheets = Vec::new();
    for (index, spot) in SPOTS.into_iter().enumerate() {
        let hand = notation::hand(spot).unwrap();
        let choices = hand.table().choices().unwrap();
        let mut record = hand.into_record();
        record.setup.seats.iter_mut().zip(NAMES).for_each(|(seat, name)| seat.name = name.into());
        for (mode, decimals) in [(Mode::Learn, 0), (Mode::Review, 2), (Mode::Compete, 2)] {
            record.context.decimals = decimals;
            let played = (mode == Mode::Review).then(|| choices.check_or_call());
            let observed = Some(simulation.observed()[index % 6].clone());
            let position = HandPosition {
                info: [Info::Stats, Info::Hints, Info::None][(index / 6 + mode as usize) % 3],
                watched: Some(Watched { observed, revealed: None }),
                ..HandPosition::new(&record, usize::MAX, choices.seat, played)
            };
            let (position, voice) = (protocol::result(position).unwrap(), Voice::ALL[index % 3]);
            let asked = Consultation { game: Game::Holdem, position, voice, mode, task: Task::Tip };
            let sheet = describe(&crate::hand::sheet(&asked).unwrap(), mode == Mode::Learn);
            sheets.push(format!("# {}, {mode:?}\n{sheet}", spot.trim()));
        }
    }
    compare("holdem_sheets", &sheets);
}

#[test]
fn corpus_sheets_of_both_games() {
    let positions = include_str!("../tests/corpus/development-13.jsonl").lines();
    let searches = include_str!("../tests/corpus/development-13.searches").lines();
    let sheet = |(position, findings): (&str, &str)| {
        let asked: Consultation = serde_json::from_str(position).unwrap();
        let sheet = match asked.game {
            Game::QueensBlood => {
                crate::queens_blood::sheet(&asked, |_| Ok(serde_json::from_str(findings).unwrap()))
            }
            Game::Table | Game::Holdem => crate::hand::sheet(&asked),
        };
        describe(&sheet.unwrap(), false)
    };
    compare("corpus_sheets", &positions.zip(searches).map(sheet).collect::<Vec<_>>());
}
