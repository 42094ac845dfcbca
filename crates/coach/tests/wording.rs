//! Snapshots of what the coach says. After a change that is meant, run with `INSTA_UPDATE=always` and
//! read the diff.
#![cfg(test)]

use coach::cadence::Timing;
use coach::driver::simulation::{Simulation, Stakes};
use coach::driver::{DealInputs, Plan, Session};
use coach::grading::{GradedDecision, grade_hand};
use coach::numbers::Numbers;
use coach::progress::{Level, Progress};
use coach::review::review;
use coach::scouting::Info;
use coach::skills::SKILLS;
use coach::{Situation, guide, questions, voices, words};
use holdem::{Play, Rng, Street, notation};
use protocol::Voice;

const SEEDED_PER_STREET: usize = 2;
const HANDS_PER_GAME: u32 = 5;

const SPOTS: [&str; 22] = [
    "5/10 | 1000 1000 1000:AsKd 1000 1000 1000 | ",
    "5/10 | 1000 1000 1000:7s2d 1000 1000 1000 | ",
    "5/10 | 1000 1000 1000 1000 1000 1000:Qs4c | c c f",
    "5/10 | 1000 1000:9s8s 1000 1000 1000 1000 | f f f r25 f",
    "5/10 | 1000 1000:Js6d 1000 1000 1000 1000 | f f f c f",
    "5/10 | 1000:KsJd 1000 1000 1000 1000 1000 | r25 f f f",
    "5/10 | 1000 1000 1000 1000 1000 1000:As5s | r25 f f",
    "5/10 | 1000 1000:KsKd 1000 1000 1000 1000 | a f f f f",
    "5/10 | 150 150 150:Ad9c | ",
    "5/10 | 90 90 90 90:KsJd 90 90 | r30",
    "5/10 | 1000 1000:Js8s 1000 1000 1000 1000 | f f f r25 f",
    "5/10 | 1000 1000:6d4d 1000 | r25 f c Kh9h2c x b55",
    "5/10 | 1000 1000:8h7h 1000 | r25 f c Kd9h4h x b15",
    "5/10 | 1000 1000:8h7h 1000 | r25 f c Kd9h4h x x 2c x b40",
    "5/10 | 1000 1000:Ad3c 1000 | r25 f c Kd9h4h x b15",
    "5/10 | 1000 1000 1000:9s9d | r25 c c 2c9c6c x x",
    "5/10 | 1000 1000:Ts9s 1000 | r25 f c Kh9d2c x b30 c 4h x b90",
    "5/10 | 1000 1000 1000:AhQh | r25 f c Kh9h2c x b30 c 4s x",
    "5/10 | 1000 1000 1000:6c5c | r25 f c KdQs9s x b25 c 4h x x 2d x b50 r200",
    "5/10 | 1000 1000 1000 1000:7h4c 1000 1000 | c",
    "5/10 | 2000 2000 2000 2000:7s5s | r50 c c c 9hJdTh b10 c c",
    "500/1000 | 9000 100000:AcJd 100000 | r2500 c c Jh7s3d a",
];

/// A few words of each reason that the advice can give.
const REASONS: [&str; 16] = [
    "Risks nothing more",
    "could go on for free",
    "Sees the flop for free",
    "A limp cannot win the blinds",
    "The chart raises or folds here",
    "the chart plays the top",
    "the chart raises the top",
    "This hand is in the top",
    "This hand is in the bottom",
    "One of the weaker hands",
    "Calling needs",
    "You keep about",
    "More bets may follow",
    "What it wins later",
    "They fold about",
    "Everyone folds about",
];

fn describe(situation: &Situation) -> Vec<String> {
    let mut lines = vec![format!("{:?}", Numbers::of(situation))];
    lines.push(format!("Strict: {}", voices::ranking(situation)));
    lines.push(format!("Strategy: {}", voices::rule_of_thumb(situation)));
    for question in &questions::SUGGESTIONS[1..] {
        lines.push(format!(
            "{question} {}",
            questions::answer(question, Some(situation), None).text
        ));
    }
    let skills: Vec<_> = SKILLS.iter().filter(|skill| (skill.triggers)(situation)).collect();
    lines
        .extend(skills.first().map(|skill| format!("Stat line: {}", (skill.stat_line)(situation))));
    lines.extend(
        skills.iter().map(|skill| format!("Tip, {}: {}", skill.id, (skill.nudge)(situation))),
    );
    for candidate in situation.advice.ranked() {
        let tags: Vec<_> = candidate.tags.iter().map(|tag| tag.name()).collect();
        lines.push(format!(
            "- {} ({:+.3} ± {:.3}) {tags:?}: {}",
            words::action(candidate.action, situation.choices),
            candidate.value,
            candidate.uncertainty,
            candidate.lines.join(" ")
        ));
        lines.push(format!("    Reflective: {}", voices::comparison(situation, candidate.action)));
        let play = Play::new(situation.seat(), candidate.action);
        for grade in GradedDecision::new(situation.clone(), play).grades {
            let (verdict, note) = (grade.judgement.name(), grade.judgement.note);
            lines.push(format!("    {verdict}, {}: {note}", grade.skill.id));
        }
    }
    lines
}

#[test]
fn advice_tips_and_grades_in_set_spots() {
    let mut lines = Vec::new();
    for spot in SPOTS {
        let hand = notation::hand(spot).unwrap();
        let situation = Situation::assess(hand.view_to_act().unwrap(), hand.context()).unwrap();
        lines.push(format!("\n# {}", spot.trim()));
        lines.extend(describe(&situation));
        let (worst, why) = (situation.advice.ranked().last().unwrap(), "because I had the odds");
        lines.push(questions::answer(why, Some(&situation), Some(worst.action)).text);
    }
    let text = lines.join("\n");
    let missing: Vec<_> = REASONS.iter().filter(|reason| !text.contains(**reason)).collect();
    assert!(missing.is_empty(), "no spot gives {missing:?}");
    insta::assert_snapshot!(text);
}

#[test]
fn advice_tips_and_grades_against_players_who_have_been_read() {
    let mut lines = Vec::new();
    for (seats, stack) in [("station,maniac,nit,fish,lag,tag", 1000), ("fish,maniac,station", 180)]
    {
        let players = seats.split(',').map(|seat| seat.parse().unwrap()).collect();
        let stakes =
            Stakes { small_blind: 5, big_blind: 10, stacks: vec![stack; 6], button_offset: 0 };
        let mut simulation = Simulation::for_stakes(players, 14, stakes);
        simulation.always_keep_reads();
        (0..40).for_each(|_| drop(simulation.play_hand().unwrap()));
        let mut wanted = [SEEDED_PER_STREET; 4];
        while wanted != [0; 4] {
            let hand = simulation.play_hand().unwrap();
            let seat = hand.table().setup().seat_in(0).unwrap();
            for GradedDecision { situation, .. } in grade_hand(hand.record(), seat).unwrap() {
                let street: Street = situation.table.street();
                if wanted[street as usize] > 0 {
                    wanted[street as usize] -= 1;
                    let (id, cards) = (&hand.context().id, situation.cards.faces());
                    lines.push(format!("\n# {seats}, hand {id}, {}: {cards}", street.name()));
                    lines.extend(describe(&situation));
                }
            }
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}

/// Plays a mix of good and bad moves, and notes everything that is said.
fn play(plan: Plan, level: Level, seed: u64, lines: &mut Vec<String>) -> Session {
    let (mut rng, mut progress) = (Rng::new(seed), Progress::starting_at(level));
    let mut session = Session::start_fresh(plan, DealInputs::seeded(&mut rng, 0)).unwrap();
    lines.extend(guide::opening_steps(&session.scene()).into_iter().take(2).map(|step| step.text));
    let remark = |session: &Session, progress: &Progress| {
        let it = session.remark(progress, Timing::RealTime);
        format!("[{}|{}] {} {}", it.title, it.badge, it.text, it.advice.unwrap_or_default())
            .trim_end()
            .to_string()
    };
    loop {
        session.play_on().unwrap();
        session.begin_turn(&progress, Timing::RealTime);
        if let Some(situation) = session.situation() {
            let ranked = situation.advice.ranked();
            let action = match rng.below(3) {
                0 => ranked[rng.below(ranked.len())].action,
                1 => situation.choices.check_or_call(),
                _ => ranked[0].action,
            };
            lines.push(format!("{} on [{}]", situation.cards, situation.table.board()));
            lines.push(remark(&session, &progress));
            lines.push(format!("> {}", words::action(action, situation.choices)));
            session.act(action, None).unwrap();
            lines.push(remark(&session, &progress));
            continue;
        }
        let logged = session.settle(&progress).unwrap();
        lines.push(format!("Log: {}", session.scene().log.join(" ")));
        lines.push(remark(&session, &progress));
        for note in review(session.decisions(), &progress) {
            lines.push(format!("Review of {}: {}", note.decision, note.grade.judgement.note));
        }
        lines.push(format!("{}\n", serde_json::to_string(&logged[0].event).unwrap()));
        progress.apply(&logged[0].event);
        if session.game().hands_dealt == HANDS_PER_GAME {
            let summary = session.summary(&progress);
            lines.extend(summary.costliest.into_iter().map(|it| it.text).chain([summary.luck]));
            return session;
        }
        session.next_hand(DealInputs::seeded(&mut rng, 0)).unwrap();
    }
}

#[test]
fn remarks_and_reviews_at_the_table_in_each_voice() {
    let mut lines = Vec::new();
    for (seed, (voice, level)) in (1..).zip(Voice::ALL.into_iter().zip(Level::ALL)) {
        lines.push(format!("\n# {voice:?}, {level:?}"));
        play(Plan { voice, top_up: true, ..Plan::default() }, level, seed, &mut lines);
    }
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn a_stored_session_with_a_game_parked_inside_it() {
    let plan = Plan { top_up: true, ..Plan::default() };
    let game = play(plan, Level::Beginner, 1, &mut Vec::new());
    let inputs = DealInputs::seeded(&mut Rng::new(1), 0);
    let retry = Session::retry(game.record(), 0, true, Some(&game), inputs).unwrap();
    insta::assert_snapshot!(serde_json::to_string(retry.saved()).unwrap());
}

#[test]
fn what_is_shown_of_opponents_after_many_hands() {
    let seats = "station,maniac,nit,fish,lag,old-man";
    let mut simulation =
        Simulation::new(seats.split(',').map(|it| it.parse().unwrap()).collect(), 2);
    (0..300).for_each(|_| drop(simulation.play_hand().unwrap()));
    let plan = Plan { info: Info::Stats, ..Plan::default() };
    let mut game = coach::driver::Game::new(plan, &mut Rng::new(1));
    for (chair, observed) in game.chairs.iter_mut().zip(simulation.observed()) {
        chair.observed = observed.clone();
    }
    let session = Session::start(game, DealInputs::seeded(&mut Rng::new(1), 0)).unwrap();
    let mut lines = Vec::new();
    for shown in session.player_notes() {
        lines.push(format!("\n# {}: {}", shown.name, shown.summary.unwrap()));
        lines.extend(shown.hints.into_iter().chain(shown.inference.unwrap().evidence));
        lines.extend(
            shown.figures.iter().map(|it| format!("{} {} ({})", it.name, it.value, it.sample)),
        );
    }
    insta::assert_snapshot!(lines.join("\n"));
}

/// A beginner who calls too much hears these, a decision at a time.
#[test]
fn thirty_hands_as_a_beginner() {
    let mut lines = Vec::new();
    for seed in 11..17 {
        play(Plan { top_up: true, ..Plan::default() }, Level::Beginner, seed, &mut lines);
    }
    lines.retain(|line| {
        !line.starts_with('{') && !line.starts_with("Review") && !line.ends_with("|]")
    });
    insta::assert_snapshot!(lines.join("\n"));
}
