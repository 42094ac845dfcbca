use coach::progress::{
    Change, Event, Level, Mode, Outcome, Progress, SkillProgress, State, Thresholds,
};
use coach::skills::{GATES, SKILLS, Skill, Verdict};

const TRASH: &str = "fold_trash_hands";

/// A player's log, built a hand at a time.
pub struct Log(pub Vec<Event>);

impl Log {
    pub fn new(level: Level) -> Self {
        Self(vec![Event::starting_level(level, 0)])
    }

    /// One hand for each letter: `c`orrect, `i`ncorrect, `m`arginal, correct but `a`ided, or correct in `p`ractice.
    pub fn then(self, skill: &str, verdicts: &str) -> Self {
        self.then_tagged(skill, verdicts, &["playable", "played", "raised", "called"])
    }

    fn then_tagged(mut self, skill: &str, verdicts: &str, tags: &[&str]) -> Self {
        for letter in verdicts.chars() {
            let verdict = match letter {
                'i' => Verdict::Incorrect,
                'm' => Verdict::Marginal,
                _ => Verdict::Correct,
            };
            let outcome = Outcome {
                skill: skill.into(),
                verdict,
                aided: letter == 'a',
                practice: letter == 'p',
                at: None,
                tags: tags.iter().map(|&tag| tag.into()).collect(),
            };
            self.0.push(Event::hand(
                format!("hand-{}", self.0.len()),
                self.0.len() as u64,
                vec![outcome],
            ));
        }
        self
    }

    pub fn progress(&self) -> Progress {
        Progress::from_events(self.0.clone())
    }

    pub fn skill(&self, id: &str) -> SkillProgress {
        self.progress().of(Skill::by_id(id).unwrap()).unwrap().clone()
    }
}

/// `3a 12c` is three aided decisions and then twelve correct ones.
pub fn runs(text: &str) -> String {
    text.split_whitespace()
        .map(|run| run[run.len() - 1..].repeat(run[..run.len() - 1].parse().unwrap()))
        .collect()
}

#[test]
fn a_skill_moves_through_its_states_on_the_stated_evidence() {
    for (history, state, mode) in [
        ("2a", State::Introduced, Mode::Learn),
        ("9m", State::Introduced, Mode::Learn),
        ("3a", State::Practicing, Mode::Learn),
        ("3i", State::Practicing, Mode::Learn),
        ("40a", State::Practicing, Mode::Learn),
        ("3a 6c", State::Practicing, Mode::Compete),
        ("60p", State::Reliable, Mode::Compete),
        ("3a 11c", State::Practicing, Mode::Compete),
        ("3a 4i 8c", State::Practicing, Mode::Compete),
        ("3a 3i 9c", State::Reliable, Mode::Compete),
        ("3a 12c 12c", State::Reliable, Mode::Review),
        ("3a 12c 4i 20c", State::Reliable, Mode::Review),
        ("3a 12c 3i 21c", State::Automatic, Mode::Silent),
        ("3a 12c 8c 4i", State::Reliable, Mode::Compete),
        ("3a 12c 7c 5i", State::Practicing, Mode::Learn),
        ("3a 36c 11i", State::Automatic, Mode::Silent),
        ("3a 36c 12i", State::Reliable, Mode::Compete),
    ] {
        let skill = Log::new(Level::Beginner).then(TRASH, &runs(history)).skill(TRASH);
        assert_eq!((skill.state(), skill.mode()), (state, mode), "{history}");
        assert!(!skill.needs().is_empty());
    }
}

#[test]
fn one_limp_in_fifteen_advances_and_three_regress() {
    let state = |history| {
        Log::new(Level::Beginner)
            .then("raise_or_fold", &runs(history))
            .skill("raise_or_fold")
            .state()
    };
    assert_eq!([state("3a 1i 14c"), state("3a 2i 13c")], [State::Reliable, State::Practicing]);
    assert_eq!(
        [state("3a 15c 2i 13c"), state("3a 15c 3i 12c")],
        [State::Reliable, State::Practicing]
    );
}

#[test]
fn a_window_of_hands_reaches_back_until_it_holds_twice_the_count() {
    let mut log = Log::new(Level::Beginner).then(TRASH, "aaa");
    for _ in 0..10 {
        log = log.then(TRASH, "icc").then(TRASH, &runs("30m"));
    }
    assert_eq!((log.skill(TRASH).recent(), log.skill(TRASH).totals()), ((16, 24), (23, 33)));
}

#[test]
fn folding_everything_does_not_master_position() {
    let folded = Log::new(Level::Beginner).then_tagged("position_matters", &runs("30c"), &[]);
    assert_eq!(
        folded.skill("position_matters").needs(),
        "Play more of the hands that are worth playing."
    );
    assert_eq!(
        folded.then("position_matters", "c").skill("position_matters").state(),
        State::Reliable
    );
}

#[test]
fn playing_looser_early_than_late_does_not_master_position() {
    let log = Log::new(Level::Beginner)
        .then_tagged("position_matters", "iii", &["early", "played"])
        .then_tagged("position_matters", &runs("12c"), &["late"])
        .then_tagged("position_matters", &runs("8c"), &["late", "playable", "played"]);
    assert_eq!(
        log.skill("position_matters").needs(),
        "Play fewer hands from early seats than from late ones."
    );
}

#[test]
fn a_gate_is_passed_by_three_reliable_skills_and_stays_passed() {
    let two =
        Log::new(Level::Beginner).then(TRASH, &runs("12c")).then("raise_or_fold", &runs("15c"));
    assert!(!two.progress().has_passed(&GATES[0]));
    let slipped = two.then("position_matters", &runs("20c")).then(TRASH, &runs("12i"));
    assert_eq!(slipped.skill(TRASH).state(), State::Practicing);
    assert!(slipped.progress().has_passed(&GATES[0]));
}

#[test]
fn a_self_reported_state_is_assessed_and_corrected_in_silence() {
    assert_eq!(Log::new(Level::Intermediate).skill(TRASH).state(), State::Practicing);
    let claimed = Log::new(Level::Experienced).then(TRASH, &runs("12i"));
    let (last, before) = claimed.0.split_last().unwrap();
    let mut progress = Progress::from_events(before.to_vec());
    assert_eq!(
        (progress.of(SKILLS[0]).unwrap().state(), progress.of(SKILLS[0]).unwrap().label()),
        (State::Reliable, "Assessing")
    );
    assert!(!progress.has_passed(&GATES[0]));
    assert_eq!(progress.apply(last), Vec::<Change>::new());
    assert_eq!(progress.of(SKILLS[0]).unwrap().label(), "Practicing");
}

#[test]
fn events_count_once_whatever_order_they_arrive_in() {
    let log = Log::new(Level::Intermediate).then(TRASH, &runs("12c 9i 5c"));
    let doubled_and_reversed = log.0.iter().chain(&log.0).rev().cloned().collect();
    assert_eq!(Progress::from_events(doubled_and_reversed), log.progress());
    assert_eq!(log.progress().hands(), 26);
}

#[test]
fn stored_events_of_format_one_open_whole() {
    let stored = r#"[{"format":1,"id":"level-1","at":1,"happening":{"starting_level":"intermediate"}},
        {"format":1,"id":"ab","at":2,"happening":{"hand":{"grader":1,"outcomes":[
            {"skill":"fold_trash_hands","verdict":"correct","aided":false},
            {"skill":"position_matters","verdict":"incorrect","aided":true,"tags":["played"]}]}}}]"#;
    let progress = Progress::from_events(serde_json::from_str(stored).unwrap());
    assert_eq!((progress.level(), progress.hands()), (Some(Level::Intermediate), 1));
    assert_eq!(
        (progress.of(SKILLS[0]).unwrap().recent(), progress.of(SKILLS[1]).unwrap().totals()),
        ((1, 1), (0, 1))
    );
}

fn past_gate_one() -> Log {
    Log::new(Level::Beginner)
        .then(TRASH, &runs("12c"))
        .then("raise_or_fold", &runs("15c"))
        .then("position_matters", &runs("20c"))
}

#[test]
fn a_locked_skill_counts_nothing_until_its_gate_opens() {
    let early = Log::new(Level::Beginner).then("flop_connection", &runs("20c"));
    assert_eq!(early.progress().skills().count(), 3);
    let opened = early
        .then(TRASH, &runs("12c"))
        .then("raise_or_fold", &runs("15c"))
        .then("position_matters", &runs("20c"));
    assert_eq!(
        (opened.progress().open_gate().number, opened.skill("flop_connection").totals()),
        (2, (0, 0))
    );
}

#[test]
fn a_window_of_opportunities_holds_twenty_however_long_they_take() {
    let log = past_gate_one()
        .then("flop_connection", &runs("8c"))
        .then("flop_connection", &"ccci".repeat(8))
        .then(TRASH, &runs("500m"));
    assert_eq!(log.skill("flop_connection").recent().1, 20);
}

#[test]
fn a_steady_good_player_keeps_reliable_nine_times_in_ten() {
    let mut rng = holdem::Rng::new(1);
    for skill in SKILLS.iter().filter(|skill| skill.evidence.regress_rate < 0.85) {
        let earned = SKILLS
            .iter()
            .take_while(|earlier| earlier.id != skill.id)
            .fold(Log::new(Level::Beginner), |log, earlier| log.then(earlier.id, &runs("20c")));
        let reliable = earned.then(skill.id, &"c".repeat(skill.evidence.count));
        let start = reliable.progress();
        let keeps = |rng: &mut holdem::Rng| {
            let played: String =
                (0..100).map(|_| if rng.chance(0.85) { 'c' } else { 'i' }).collect();
            let mut progress = start.clone();
            Log(reliable.0.clone()).then(skill.id, &played).0[reliable.0.len()..].iter().all(
                |event| {
                    progress.apply(event);
                    progress.of(skill).unwrap().state() >= State::Reliable
                },
            )
        };
        let kept = (0..100).filter(|_| keeps(&mut rng)).count();
        assert!(kept >= 90, "{}: {kept}", skill.id);
    }
}

#[test]
fn a_gate_that_only_a_claim_opened_goes_quiet_when_play_contradicts_it() {
    let open_gate = |history| {
        Log::new(Level::Experienced).then(TRASH, &runs(history)).progress().open_gate().number
    };
    assert_eq!(["12c", "12i", "24i"].map(open_gate), [3, 2, 1]);
}

#[test]
fn a_gate_passed_under_other_definitions_stays_passed_and_its_new_skills_start_at_practicing() {
    let passed = r#"{"format":1,"id":"a-gate-1","at":1,"happening":{"gate_passed":{"gate":1,"skills":["fold_trash_hands","position_matters"]}}}"#;
    let log =
        Log(vec![Event::starting_level(Level::Beginner, 0), serde_json::from_str(passed).unwrap()]);
    assert!(log.progress().has_passed(&GATES[0]));
    assert_eq!(
        [TRASH, "raise_or_fold"].map(|skill| log.skill(skill).state()),
        [State::Introduced, State::Practicing]
    );
}

#[test]
fn sizing_needs_half_of_its_evidence_from_after_the_flop() {
    let at_gate_four = SKILLS[..10]
        .iter()
        .fold(Log::new(Level::Beginner), |log, skill| log.then(skill.id, &runs("20c")));
    let opens_only = at_gate_four.then_tagged("size_bets_with_purpose", &runs("40c"), &["preflop"]);
    assert_eq!(opens_only.skill("size_bets_with_purpose").state(), State::Practicing);
    let mixed = (0..6).fold(opens_only, |log, _| {
        log.then("size_bets_with_purpose", "c").then_tagged(
            "size_bets_with_purpose",
            "c",
            &["preflop"],
        )
    });
    assert_eq!(mixed.skill("size_bets_with_purpose").state(), State::Reliable);
}

#[test]
fn a_fold_carries_on_from_a_snapshot_as_if_it_had_never_stopped() {
    let log = Log::new(Level::Intermediate)
        .then(TRASH, &runs("3a 9c 2i 4p 20c 12i 5c"))
        .then("position_matters", &runs("30c 2i"));
    for stop in 0..log.0.len() {
        let taken = Progress::from_events(log.0[..stop].to_vec()).snapshot();
        let stored = serde_json::from_str(&serde_json::to_string(&taken).unwrap()).unwrap();
        let mut resumed = Progress::from_snapshot(stored, &Thresholds::default());
        log.0[stop..].iter().for_each(|event| _ = resumed.apply(event));
        assert!(resumed.skills().eq(log.progress().skills()), "stopped at {stop}");
        assert_eq!(resumed.snapshot(), log.progress().snapshot());
    }
}

#[test]
fn a_changed_threshold_re_evaluates_the_same_outcomes() {
    let thresholds = |json: &str| serde_json::from_str::<Thresholds>(json).unwrap();
    let log = Log::new(Level::Beginner).then(TRASH, &runs("3a 4c"));
    let lowered =
        Progress::under(&thresholds(r#"{"fold_trash_hands":{"count":4}}"#), log.0.clone());
    assert_eq!(log.skill(TRASH).state(), State::Practicing);
    assert_eq!(lowered.skills().next().unwrap().state(), State::Reliable);

    for (json, cause) in [
        (r#"{"fold_trash":{}}"#, "no skill `fold_trash`"),
        (r#"{"fold_trash_hands":{"count":0}}"#, "from 1 to"),
        (r#"{"fold_trash_hands":{"advance_rate":75}}"#, "from 0 to 1"),
        (r#"{"fold_trash_hands":{"advance_rate":0.1}}"#, "must not be above"),
    ] {
        assert!(thresholds(json).check().unwrap_err().to_string().contains(cause), "{json}");
    }
}
