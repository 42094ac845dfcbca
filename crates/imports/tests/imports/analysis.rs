use coach::driver::Player;
use coach::driver::simulation::Simulation;
use holdem::{Hand, Position, notation};
use imports::analysis::{Analysis, Filter, Habit, Ledger, PotType, Side, Stat};
use imports::{Subject, Survey};
use opponents::{Archetype, Bot, Level};

use crate::{GGPOKER, POKERSTARS, hands};

const EIGHT_88: &str = include_str!("../../../histories/tests/samples/888poker.txt");

fn ledger(hands: Vec<Hand>, subject: Subject, most_graded: usize) -> Ledger {
    let mut survey = Survey::new(subject, most_graded);
    hands.into_iter().for_each(|hand| survey.add(hand));
    let mut grading = survey.into_grading().unwrap();
    while grading.step() {}
    grading.finish_with_ledger().1
}

fn simulated(bot: Bot, count: usize, most_graded: usize) -> Ledger {
    let others = [Archetype::TAG, Archetype::LAG, Archetype::NIT, Archetype::FISH, Archetype::TAG];
    let bots = [bot].into_iter().chain(others.map(|kind| Bot::Character(kind, Level::Medium)));
    let mut simulation = Simulation::new(bots.map(Player::Bot).collect(), 3);
    let hands = (0..count).map(|_| simulation.play_hand().unwrap()).collect();
    ledger(hands, Subject::Named("seat1".into()), most_graded)
}

fn flags(analysis: &Analysis) -> Vec<(Stat, Side)> {
    analysis.stats.iter().filter_map(|line| Some((line.stat, line.flag?.0))).collect()
}

#[test]
fn a_station_is_told_first_to_call_less_and_filters_narrow_its_report() {
    let ledger = simulated(Bot::Character(Archetype::STATION, Level::Novice), 400, 200);
    let all = ledger.analyse(&Filter::default());
    let calls = all.findings.iter().find(|finding| finding.habit == Habit::CallsTooMuch).unwrap();
    assert!(
        calls.evidence[0].contains("Sound play is")
            && calls.examples.iter().all(|it| it.decision.is_some())
    );
    assert!(
        flags(&all).contains(&(Stat::Vpip, Side::High))
            && flags(&all).contains(&(Stat::Wtsd, Side::High))
    );
    assert_eq!((all.results.all.hands, all.graded_hands, all.findings.len()), (400, 200, 3));

    let curves = &all.results.curves;
    let [result, showdown, rest] =
        [&curves.result, &curves.showdown, &curves.non_showdown].map(|it| it[it.len() - 1]);
    assert!(
        (result - showdown - rest).abs() < 0.1
            && (f64::from(result) - all.results.all.big_blinds).abs() < 0.1
    );

    let count = |filter: Filter| ledger.analyse(&filter).results.all.hands;
    let by_pot = PotType::ALL.map(|pot| count(Filter { pot: Some(pot), ..Filter::default() }));
    assert!(by_pot.iter().sum::<u32>() == 400 && by_pot[1] < 400);
    assert!((1..200).contains(&count(Filter { mistakes_only: true, ..Filter::default() })));
    let button = ledger.analyse(&Filter { position: Some(Position::Button), ..Filter::default() });
    assert_eq!((button.results.positions.len(), flags(&button)), (1, vec![]));

    assert_eq!(Ledger::unpacked(ledger.packed().as_bytes()), Some(ledger));
    assert_eq!(Ledger::unpacked(b"AQ=="), None);
}

#[test]
fn a_fish_is_told_what_its_loose_hands_lead_to() {
    let fish = Bot::Character(Archetype::FISH, Level::Novice);
    let findings = simulated(fish, 600, 600).analyse(&Filter::default()).findings;
    let loose = findings.iter().find(|finding| finding.habit == Habit::TooLoose).unwrap();
    assert!(loose.evidence.last().unwrap().contains("and led to others"), "{loose:?}");
}

#[test]
fn a_stat_is_flagged_only_when_the_sample_shows_it() {
    let flagged = |bot, hands| flags(&simulated(bot, hands, 0).analyse(&Filter::default()));
    let nit = Bot::Character(Archetype::NIT, Level::Novice);
    assert_eq!(flagged(nit, 25), []);
    assert!(flagged(nit, 400).contains(&(Stat::Vpip, Side::Low)));
    assert_eq!(flagged(Bot::SOLVER, 400), []);
}

#[test]
fn hands_are_filtered_by_site_stake_and_date() {
    let ledger = ledger(hands(&[POKERSTARS, GGPOKER, EIGHT_88]), Subject::Hero, 0);
    let words = |filter: Filter| ledger.analyse(&filter).results.in_words();
    let only_888 = "1 hand at +1600.0 big blinds per 100. Cash games: +$16.00.";
    assert_eq!(words(Filter { site: Some("888poker".into()), ..Filter::default() }), only_888);
    let [first, last] = ledger.analyse(&Filter::default()).results.span.unwrap();
    let count = |filter: Filter| ledger.analyse(&filter).results.all.hands;
    assert_eq!(count(Filter { stake: Some("Tournaments".into()), ..Filter::default() }), 2);
    assert_eq!(count(Filter { from: Some(first), before: Some(last), ..Filter::default() }), 5);
}

#[test]
fn play_money_is_never_added_to_real_results() {
    let for_play = EIGHT_88.replace("Real Money", "Practice Play").replace("5101", "5102");
    let ledger = ledger(hands(&[EIGHT_88, &for_play]), Subject::Hero, 0);
    let words =
        |play_money| ledger.analyse(&Filter { play_money, ..Filter::default() }).results.in_words();
    assert_eq!(words(false), "1 hand at +1600.0 big blinds per 100. Cash games: +$16.00.");
    assert_eq!(words(true), "1 play-money hand at +1600.0 big blinds per 100.");
}

#[test]
fn an_all_in_counts_at_its_equity_and_a_cash_out_at_its_money() {
    let mut record =
        notation::hand("5/10 | 1000:AsAd 1000:KsKd | r1000 c Kh7c2d 9h 3c").unwrap().into_record();
    let aces = holdem::Seat::new(0);
    let shows = (0..2).map(|seat| holdem::Event::Show {
        seat: holdem::Seat::new(seat),
        cards: record.hole_cards[seat].both().unwrap(),
    });
    record.events.extend(shows.collect::<Vec<_>>());
    let origin = holdem::record::Origin { currency: "USD".into(), ..Default::default() };
    (record.context.hero, record.context.origin, record.context.cash_outs) =
        (Some(aces), Some(origin), vec![(aces, 1600)]);
    let results = ledger(vec![Hand::replay(&record).unwrap()], Subject::Hero, 0)
        .analyse(&Filter::default())
        .results;
    // Aces hold 82.6% against kings of their suits.
    assert!((results.curves.all_in_adjusted[1] - 65.3).abs() < 2.0, "{:?}", results.curves);
    assert!(
        results.in_words().ends_with("−$1,000.00 (+$600.00 with cash-outs)."),
        "{}",
        results.in_words()
    );
}
