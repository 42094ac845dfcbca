//! Quick versions of the experiments in `docs/opponents.md`.

use std::collections::BTreeSet;

use coach::driver::{HandInPlay, Participants, Player};
use coach::measure::reads::{accuracy, attempts, calibration};
use coach::measure::results::Run;
use coach::measure::tells::timing_correlation;
use coach::measure::{against_bands, character, one_against_five, stats_among_tags};
use holdem::{Deal, Rng, Setup};
use opponents::baseline::Baseline;
use opponents::{Archetype, Bot, Level};

fn run(first: Player, others: Player, hands: u64) -> Run {
    Run::play(one_against_five(first, others), hands, 1).unwrap()
}

#[test]
fn each_medium_type_is_inside_its_bands() {
    for archetype in Archetype::all() {
        let figures = against_bands(
            &stats_among_tags(archetype, Level::Medium, 8_000, 1).unwrap(),
            &archetype.bands,
        );
        assert!(figures.iter().all(|&(_, inside)| inside), "{archetype:?}: {figures:?}");
    }
}

#[test]
fn ultra_does_better_than_novice() {
    let tags = character(Archetype::TAG, Level::Medium);
    let against_tags = |level| {
        Run::joined(Archetype::all().map(|archetype| run(character(archetype, level), tags, 3_000)))
    };
    let lead = against_tags(Level::Ultra).lead_over(&against_tags(Level::Novice));
    assert!(lead.bb_per_100() > lead.ci95().unwrap(), "{lead:?}");
}

#[test]
fn mindless_strategies_lose_to_strong_bots() {
    for baseline in
        [Baseline::AlwaysShove, Baseline::AlwaysCall, Baseline::AlwaysBet, Baseline::Random]
    {
        for others in [
            character(Archetype::TAG, Level::Hard),
            character(Archetype::MONSTER_TAG, Level::Ultra),
        ] {
            // The slower a strategy loses, the more hands it takes to show.
            let hands = match baseline {
                Baseline::Random => 2_000,
                Baseline::AlwaysBet => 800,
                _ => 300,
            };
            let rate = run(Player::Bot(Bot::Baseline(baseline)), others, hands).rate();
            assert!(
                rate.bb_per_100() < -rate.ci95().unwrap(),
                "{baseline:?} against {others}: {rate:?}"
            );
        }
    }
}

#[test]
fn counter_strategies_do_better_than_the_base_strategy() {
    let beatable =
        Archetype::all().into_iter().filter(|&archetype| archetype != Archetype::MONSTER_TAG);
    let runs = |bot: fn(Archetype) -> Bot| {
        Run::joined(beatable.clone().map(|archetype| {
            run(Player::Bot(bot(archetype)), character(archetype, Level::Medium), 3_000)
        }))
    };
    let lead = runs(Bot::Counter).lead_over(&runs(|_| Bot::Base));
    assert!(lead.bb_per_100() > lead.ci95().unwrap(), "{lead:?}");
}

#[test]
fn reads_are_mostly_right_and_know_how_sure_they_are() {
    let all: Vec<_> =
        (0..40).flat_map(|seed| attempts(Level::Medium, seed, &[50, 200]).unwrap()).collect();
    for (hands, least) in [(50, 0.6), (200, 0.8)] {
        let attempts: Vec<_> =
            all.iter().copied().filter(|attempt| attempt.hands == hands).collect();
        let (stated, right) = calibration(attempts.iter());
        assert!(
            accuracy(&attempts) >= least && (stated - right).abs() <= 0.1,
            "{hands}: {} {stated} {right}",
            accuracy(&attempts)
        );
    }
}

#[test]
fn think_time_gives_away_a_novice_and_not_an_ultra() {
    for archetype in Archetype::all() {
        let (novice, _) = timing_correlation(archetype, Level::Novice, 600, 1).unwrap();
        let (ultra, decisions) = timing_correlation(archetype, Level::Ultra, 600, 1).unwrap();
        assert!(
            novice.abs() > 0.3 && ultra.abs() < 3.0 / (decisions as f64).sqrt(),
            "{archetype:?}: {novice} {ultra}"
        );
    }
}

/// Hands between six bots of one kind.
fn rounds(
    player: Player,
    participants: Participants,
    hands: u64,
) -> impl Iterator<Item = HandInPlay> {
    (0..hands).map(move |seed| {
        let deal = Deal::shuffled(6, &mut Rng::new(seed));
        let participants =
            Participants { players: vec![player; 6], seed: !seed, ..participants.clone() };
        let mut in_play =
            HandInPlay::new(&deal.record(Setup::new(5, 10, &[1000; 6])), deal, participants)
                .unwrap();
        in_play.play_on().unwrap();
        in_play
    })
}

#[test]
fn a_novice_makes_every_mistake_in_its_library_and_an_ultra_none() {
    for archetype in Archetype::all() {
        let made = |level, hands| {
            let participants =
                Participants { tilted: vec![holdem::Seat::new(3)], ..Participants::default() };
            rounds(character(archetype, level), participants, hands)
                .flat_map(|in_play| in_play.slips().to_vec())
                .map(|slip| slip.mistake)
        };
        let library: BTreeSet<String> =
            archetype.mistakes.iter().map(|mistake| mistake.id.into()).collect();
        assert!(library.len() >= 4);
        let mut seen = BTreeSet::new();
        made(Level::Novice, 4_000).any(|mistake| seen.insert(mistake) && seen == library);
        assert_eq!((seen, made(Level::Ultra, 200).count()), (library, 0));
    }
}

#[test]
fn a_bot_that_thinks_too_long_takes_its_default() {
    let participants = Participants { time_limit_ms: Some(5_000), ..Participants::default() };
    let plays: Vec<_> = rounds(character(Archetype::OLD_MAN, Level::Novice), participants, 200)
        .flat_map(|in_play| in_play.hand().record().plays().copied().collect::<Vec<_>>())
        .collect();
    assert!(plays.iter().all(
        |play| play.think_ms <= Some(5_000) && !(play.timed_out && play.action.is_voluntary())
    ));
    assert!(plays.iter().any(|play| play.timed_out));
}
