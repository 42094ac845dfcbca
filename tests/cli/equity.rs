use serde_json::json;

use crate::run;

#[test]
fn a_small_problem_is_solved_exactly() {
    let report = run(&["equity", "8h7h", "as ad", "--board", "K♥ 3♥ 2♣ Q♦", "--json"]).json();
    assert_eq!(report["exact"], json!(true));
    assert!((report["equities"][0].as_f64().unwrap() - 9.0 / 44.0).abs() < 1e-12);
    assert_eq!(
        run(&["equity", "AhKh", "QsQd"]).stdout,
        "Hand  Equity\nAhKh  46.21%\nQsQd  53.79%\nExact.\n"
    );
}

#[test]
fn a_sample_repeats_from_its_seed() {
    let sample = |seed| {
        run(&["equity", "AhKh", "20%", "any", "--trials", "5000", "--seed", seed, "--json"]).json()
    };
    assert_eq!(sample("1")["exact"], json!(false));
    assert_eq!(sample("1"), sample("1"));
    assert_ne!(sample("1"), sample("2"));
}

#[test]
fn bad_input_is_named() {
    run(&["equity", "AhKx", "QQ"]).assert_refused(1, "player 1: \"Kx\" is not a card");
    run(&["equity", "AhKh", "QQ+,ZZ"]).assert_refused(1, "player 2: \"ZZ\" is not a hand or range");
    run(&["equity", "AhKh", "QQ", "--board", "Ah7h2c"]).assert_refused(1, "Ah appears twice");
    run(&["equity", "AhKh", "QQ", "--board", "7h2c"])
        .assert_refused(1, "--board: expected a board of 3, 4 or 5 cards");
    run(&["equity", "AA", "AA", "AA"]).assert_refused(1, "cannot be dealt together");
    run(&["equity", "any", "any", "any", "--exact"]).assert_refused(1, "over the limit");
    run(&["equity", "AhKh"]).assert_refused(2, "2 values required");
    run(&["equity", "AA", "KK", "--trials", "0"]).assert_refused(2, "--trials");
    run(&["equity", "AA", "KK", "--trials", "9", "--exact"])
        .assert_refused(2, "cannot be used with");
}

#[test]
fn ranges_may_be_written_as_other_tools_write_them() {
    for (range, expected) in
        [("QQ,[50.0]JJ,AQs[/50.0],T8s", 0.42787), ("QQ@50,JTs", 0.59711), ("AXs", 0.72293)]
    {
        let reply = run(&["equity", "--json", "AhKh", range, "--board", "Qh7h2c9d"]).json();
        assert!(
            (reply["equities"][0].as_f64().unwrap() - expected).abs() < 1e-5,
            "{range}: {reply}"
        );
    }
}
