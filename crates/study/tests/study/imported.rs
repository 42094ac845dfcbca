//! Hands with all that sites add: cents, rake, several boards, unknown cards.

use holdem::cards::Dealt;
use holdem::rules::Rulebook;
use holdem::{Action, Event, HandRecord, Play, Seat};
use study::analysis::Branch;
use study::view::Sight;
use study::{Analysis, Snapshot, Until, Voice};

fn loaded(record: &HandRecord) -> Analysis {
    let mut analysis = Analysis::new(Voice::Strategy);
    analysis.load(&[Snapshot::of(record)]).unwrap();
    analysis
}

/// Shows every point, judges it, shares it, and plays it out from one point.
fn study_whole(record: &HandRecord) {
    let mut analysis = loaded(record);
    let line = analysis.line().unwrap().clone();
    assert!(!line.view(Sight::Everything).unwrap().result.is_empty());
    let shared = loaded(&Snapshot::from_code(&line.snapshot().to_code()).unwrap().record);
    assert_eq!(shared.line().unwrap().view(Sight::Everything), line.view(Sight::Everything));
    let review = line.review();
    let known_plays = record
        .plays()
        .filter(|play| line.record().hole_cards[play.seat.index()].both().is_some())
        .count();
    assert!(review.decisions.len() == known_plays || record.setup.rulebook == Rulebook::Recorded);
    for street in review.equity {
        assert!((street.shares.iter().map(|share| share.equity).sum::<f64>() - 1.0).abs() < 0.001);
    }
    for at in 0..record.events.len() {
        analysis.look(None, Some(at), None).unwrap();
        assert_eq!(analysis.line().unwrap().view(Sight::Everything).unwrap().log.len(), at);
    }
    if analysis
        .branch(&Branch { at: Some(record.plays().count() / 2), ..Branch::default() })
        .is_ok()
    {
        analysis.step(Until::Hand).unwrap();
        assert!(!analysis.line().unwrap().view(Sight::Own).unwrap().result.is_empty());
    }
}

fn run_twice() -> HandRecord {
    let mut record =
        holdem::notation::hand("25/50 | 5000:AhKh 5000:QsQd 5000 | f r150 c Qh7h2c a c 9s 3h")
            .unwrap()
            .into_record();
    (record.second_board, record.rake, record.context.decimals) =
        (Some("Qh7h2c4d4s".parse().unwrap()), 200, 2);
    record
}

#[test]
fn a_raked_hand_run_twice_shows_both_boards() {
    study_whole(&run_twice());
    let analysis = loaded(&run_twice());
    let line = analysis.line().unwrap();
    let result = line.view(Sight::Everything).unwrap().result;
    assert_eq!(result[0], "p1 wins 49.00 on the first board with a flush, ace high.");
    assert!(
        result[1].starts_with("p2 wins 49.00 on the second board")
            && result[2] == "The rake was 2.00."
    );
    assert_eq!(line.equity_by_street()[3].shares[0].equity, 0.5);
}

#[test]
fn ten_seats_with_one_card_known_and_a_fold_out_of_turn() {
    let mut record = holdem::notation::hand(
        "5/10 | 900 900:AhKh 900 900 900 900 900 900 900 900 | f f f f f f r30",
    )
    .unwrap()
    .into_record();
    (record.setup.rulebook, record.hole_cards[8]) =
        (Rulebook::Recorded, Dealt::One("Qs".parse().unwrap()));
    record.events.push(Event::Play(Play::new(Seat::new(0), Action::Fold)));
    let mut hand = holdem::Hand::replay(&record).unwrap();
    holdem::notation::play(&mut hand, "f c Kd7h2c x b40 r120 f").unwrap();
    study_whole(hand.record());
    assert_eq!(loaded(hand.record()).line().unwrap().review().decisions.len(), 3);
}

/// Every amount here is 100 chips or more, and nothing else that the coach counts reaches that.
#[test]
fn no_sentence_about_a_hand_in_cents_counts_in_chips() {
    let seats = ["coach", "maniac:novice", "station:novice"].map(String::from).to_vec();
    let blinds = Some(["25.50".parse().unwrap(), "51.00".parse().unwrap()]);
    let mut game = study::SelfPlay::new(
        &study::self_play::Lineup { seats, blinds, ..Default::default() },
        Voice::Strategy,
    )
    .unwrap();
    game.step(Until::Hand, 8).unwrap();
    let mut sentences = Vec::new();
    for decision in game.episode().annotated().hands.into_iter().flat_map(|hand| hand.decisions) {
        let (advice, verdict) = (decision.recommendation, decision.verdict.unwrap());
        sentences.extend(
            advice
                .top_moves
                .into_iter()
                .flat_map(|top| top.reasoning.into_iter().chain([top.label])),
        );
        sentences
            .extend(advice.notes.into_iter().chain(advice.plan.next_turns).chain([verdict.text]));
        sentences.extend(verdict.skills.into_iter().map(|skill| skill.note));
    }
    let amounts = sentences.iter().flat_map(|sentence| {
        sentence.split(' ').map(move |word| (word.trim_end_matches(['.', ',', ':', ';']), sentence))
    });
    let amounts: Vec<_> = amounts
        .filter(|(word, _)| {
            word.replace(',', "").parse::<f64>().is_ok_and(|amount| amount >= 100.0)
        })
        .collect();
    assert!(amounts.len() > 20);
    assert!(
        amounts.iter().all(|(word, _)| word.contains('.')),
        "{:?}",
        amounts.iter().find(|(word, _)| !word.contains('.'))
    );
}

#[test]
#[ignore = "needs CARDCADDY_CORPUS"]
fn a_sample_of_the_corpus_can_be_studied() {
    let corpus =
        std::env::var_os("CARDCADDY_CORPUS").expect("CARDCADDY_CORPUS should name the corpus");
    let mut paths = vec![std::path::Path::new(&corpus).join("hands")];
    while let Some(folder) = paths.iter().position(|path| path.is_dir()) {
        let entries = std::fs::read_dir(paths.swap_remove(folder)).unwrap();
        paths.extend(entries.map(|entry| entry.unwrap().path()));
    }
    paths.sort();
    let files = paths
        .iter()
        .step_by(4)
        .filter_map(|path| histories::HistoryFile::open(&std::fs::read(path).unwrap()).ok());
    let hands: Vec<_> =
        files.filter_map(|file| file.hands().find_map(|entry| entry.result.ok())).collect();
    hands.iter().for_each(|replayed| study_whole(replayed.hand.record()));
    assert!(hands.len() > 15, "{}", hands.len());
}
