use std::collections::BTreeSet;

use coach::driver::Player;
use coach::driver::simulation::Simulation;
use coach::grading::grade_hand;
use coach::progress::Level;
use coach::report::Report;
use coach::skills::{SKILLS, Verdict};
use holdem::{Hand, HandRecord};
use imports::leaks::REPORT_FORMAT;
use imports::{LeakReport, Subject, Survey};
use opponents::{Archetype, Bot};

use crate::{GGPOKER, PHH, POKERSTARS, hands};

fn report(hands: &[Hand], subject: Subject, most_graded: usize) -> (LeakReport, Vec<HandRecord>) {
    let mut survey = Survey::new(subject, most_graded);
    hands.iter().for_each(|hand| survey.add(hand.clone()));
    let mut grading = survey.into_grading().unwrap();
    while grading.step() {}
    grading.finish()
}

/// A calling station, `seat1`, against a maniac, `seat2`, and four nits.
fn simulated(count: usize) -> Vec<Hand> {
    let bot = |kind| Player::Bot(Bot::Character(kind, opponents::Level::Medium));
    let kinds = [Archetype::STATION, Archetype::MANIAC].into_iter().chain([Archetype::NIT; 4]);
    let mut simulation = Simulation::new(kinds.map(bot).collect(), 3);
    (0..count).map(|_| simulation.play_hand().unwrap()).collect()
}

#[test]
fn a_station_is_told_its_leaks_and_who_the_maniac_is() {
    let hands = simulated(150);
    let (report, records) = report(&hands, Subject::Named("seat1".into()), usize::MAX);
    let mut graded = Report::new("seat1", Level::Beginner);
    hands.iter().for_each(|hand| graded.add(hand).unwrap());
    for (line, skill) in report.skills.iter().zip(SKILLS) {
        let counts = [Verdict::Correct, Verdict::Incorrect, Verdict::Marginal]
            .map(|verdict| graded.count(skill, verdict));
        assert_eq!((&*line.id, [line.correct, line.incorrect, line.marginal]), (skill.id, counts));
    }
    let leaks: Vec<&str> = report.leaks.iter().map(|leak| &*leak.skill).collect();
    assert!(leaks.contains(&"raise_or_fold") && leaks.contains(&"position_matters"), "{leaks:?}");
    assert!(report.leaks.is_sorted_by(|a, b| a.cost >= b.cost));
    assert!(report.costliest.len() == 10 && report.costliest.is_sorted_by(|a, b| a.cost >= b.cost));
    for leak in &report.leaks {
        let hands: BTreeSet<_> = leak.examples.iter().map(|example| &example.hand.id).collect();
        assert_eq!(hands.len(), leak.examples.len());
    }
    let maniac = report.regulars.iter().find(|regular| regular.name == "seat2").unwrap();
    assert_eq!(
        (report.regulars.len(), maniac.archetype, maniac.is_established),
        (5, Archetype::MANIAC, true)
    );

    for cited in report.cited() {
        let record = records.iter().find(|record| record.context.id == cited.hand.id).unwrap();
        let decisions = grade_hand(record, record.context.hero.unwrap()).unwrap();
        assert_eq!(decisions[usize::from(cited.decision)].cost(), cited.cost);
    }
}

#[test]
fn regulars_of_one_type_are_fitted_with_their_own_levels() {
    let seats =
        ["tag:medium", "station:novice", "station:ultra", "tag:medium", "tag:medium", "nit:medium"];
    let mut simulation = Simulation::new(seats.map(|seat| seat.parse().unwrap()).into(), 3);
    let hands: Vec<Hand> = (0..600).map(|_| simulation.play_hand().unwrap()).collect();
    let (report, _) = report(&hands, Subject::Named("seat1".into()), 1);
    let [novice, ultra] = ["seat2", "seat3"]
        .map(|name| report.regulars.iter().find(|it| it.name == name).unwrap().likeness());
    assert_eq!([novice.archetype, ultra.archetype], [Some(Archetype::STATION); 2]);
    assert!(
        novice.level < Some(opponents::Level::Medium)
            && ultra.level > Some(opponents::Level::Medium)
    );
}

#[test]
fn only_the_latest_hands_count_for_skills_but_an_old_loss_can_be_the_costliest() {
    let (hands, seat1) = (simulated(60), || Subject::Named("seat1".into()));
    let (capped, latest) = (report(&hands, seat1(), 5).0, report(&hands[55..], seat1(), 5).0);
    let graded = |report: &LeakReport| {
        let position_matters = &report.skills[1];
        position_matters.correct + position_matters.incorrect + position_matters.marginal
    };
    assert_eq!((capped.hands, capped.graded_hands, graded(&capped)), (60, 5, graded(&latest)));
    let is_old = |id: &String| hands[..55].iter().any(|hand| hand.context().id == *id);
    assert!(capped.costliest.iter().any(|costly| is_old(&costly.hand.id)));
}

#[test]
fn the_heros_results_add_up_across_sites_and_currencies() {
    let (report, _) = report(&hands(&[POKERSTARS, GGPOKER, PHH]), Subject::Hero, 10);
    // 7, -3.1, 38, 0.375 and 23.5 big blinds.
    assert_eq!(
        report.result_in_words(),
        "5 hands at +1315.6 big blinds per 100. Cash games: +€0.70 and +$40.35."
    );
    assert_eq!((report.stats.vpip.count, report.stats.pfr.count, report.regulars.len()), (5, 4, 0));
}

#[test]
fn without_a_hero_the_players_are_offered() {
    let mut survey = Survey::new(Subject::Hero, 10);
    hands(&[PHH]).into_iter().for_each(|hand| survey.add(hand));
    assert_eq!(survey.other_players()[..2], [("p1".into(), 2), ("p2".into(), 2)]);
    assert!(survey.into_grading().is_none());
}

#[test]
fn a_stored_report_of_format_one_opens_whole() {
    let stored = include_str!("../fixtures/report-1.json");
    let report: LeakReport = serde_json::from_str(stored).unwrap();
    assert_eq!(
        (report.format, serde_json::to_string(&report).unwrap().as_str()),
        (REPORT_FORMAT, stored.trim())
    );
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn every_seat_of_the_real_hands_can_be_graded() {
    let corpus =
        std::env::var_os("CARDCADDY_CORPUS").expect("CARDCADDY_CORPUS should name the corpus");
    let mut graded = 0;
    for file in [
        "pokerstars/fpdb/fpp-mtt-1r-201005.allinlotsrebuy.txt",
        "ggpoker/layorx/picked-cash-drop.txt",
    ] {
        let text = std::fs::read_to_string(std::path::Path::new(&corpus).join("hands").join(file));
        for hand in hands(&[&text.unwrap()]) {
            graded += hand
                .table()
                .seats()
                .map(|seat| grade_hand(hand.record(), seat).unwrap().len())
                .sum::<usize>();
        }
    }
    assert!(graded > 100, "{graded}");
}
