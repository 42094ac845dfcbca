use queens_blood::decks::{
    Deck, check_partial, copy_warnings, known_decks, read_list, starter_deck, write_list,
};
use queens_blood::matching;

use super::*;

#[test]
fn a_name_resolves_by_id_any_case_or_unique_prefix() {
    for typed in ["020", "20", "#020", "Archdragon", " ARCHDRAGON\u{a0}", "archd", "Ａｒｃｈ"] {
        assert_eq!(card(typed).name(), "Archdragon", "{typed}");
    }
    assert_eq!(card("chocobo and moogle").name(), "Chocobo & Moogle");
    for each in Card::all() {
        assert_eq!((card(&each.name().to_uppercase()), card(&each.id())), (each, each));
        assert_eq!(matching(each.name())[0], each);
    }
}

#[test]
fn a_misspelt_name_gets_candidates_and_is_never_picked() {
    for (typed, meant) in [
        ("Levikron", "Levrikon"),
        ("Gramhorn", "Grandhorn"),
        ("Jabberwork", "Jabberwock"),
        ("Gastropod", "Grasptropod"),
        ("Mind Flayer", "Mindflayer"),
        ("Grassland Wolf", "Grasslands Wolf"),
        ("Cappawire", "Capparwire"),
        ("Quezalcoatl", "Quetzalcoatl"),
        ("wolf", "Grasslands Wolf"),
    ] {
        let refusal = resolve(typed).unwrap_err();
        assert_eq!((&*refusal.code, &*refusal.candidates[0]), ("UnknownCard", meant));
    }
    let refusal = resolve("gran").unwrap_err();
    assert_eq!((&*refusal.code, refusal.candidates.len()), ("AmbiguousCard", 3));
    for typed in ["", "0", "167", "-20", "zzzzzz", "漢字"] {
        assert_eq!(resolve(typed).unwrap_err().candidates, [""; 0], "{typed}");
    }
}

#[test]
fn a_list_reads_the_same_however_it_is_typed() {
    for text in [
        "Mu, Mu, Levrikon, 2-C SOLDIER Operator",
        "\u{feff}2 Mu\r\n1 Levrikon\r\n1 2-C SOLDIER Operator\r\n\r\n",
        "My deck:\n- Mu ×2\n• levrikon // opener\n* 079",
        "# notes\n2x mu; Levrikon x 1; 2-c soldier operator (1)",
        "Card,Count\n\"Mu\",2\nLevrikon,1\n2-C SOLDIER Operator,1\n,",
        "qty\tname\r2\tMu\r1\tLevrikon\r1\t2-C SOLDIER Operator",
        "1. Mu\n2. Mu\n3) Levrikon\n4. 2-C SOLDIER Operator",
        "Spring deck\nNote;Name;Copies\n;Mu;2\nopener;Levrikon;1\n;079;1\n;Total;4",
        "```text\n2 Mu\nLevrikon\n079\n```",
        "9 9 7 79",
        "[\"009\", \"009\", 7, \"079\"]",
        "009 Mu x2\n007,Levrikon\n#79",
        "Mu: 2\nLevrikon: 1\n2-C SOLDIER Operator",
    ] {
        assert_eq!(read_list(text).unwrap().complete(), Ok(cards("9, 9, 7, 79")), "{text}");
    }
}

#[test]
fn a_list_keeps_what_it_understood_and_names_each_bad_line() {
    let reading = read_list("2 Mu\n2 Levikron\n99 Ogre").unwrap();
    assert_eq!(reading.cards, cards("Mu, Mu"));
    let problems: Vec<_> = reading.problems.iter().map(|it| (it.line, &*it.refusal.code)).collect();
    assert_eq!(problems, [(2, "UnknownCard"), (3, "DeckSize")]);
    assert_eq!(read_list(&"Mu\n".repeat(201)).unwrap_err().code, "LimitExceeded");
}

#[test]
fn known_decks_are_legal_and_survive_being_written_out() {
    assert!(starter_deck().is_whole());
    for Deck { cards, .. } in known_decks() {
        assert_eq!((check_partial(&cards), copy_warnings(&cards)), (Ok(()), vec![]));
        assert_eq!(read_list(&write_list(&cards)).unwrap().cards, cards);
    }
}

#[test]
fn a_text_board_takes_the_protocols_other_spellings() {
    let text = "[SESSION] live\n 1 2 3 4 5\nTop [Y1] [ ] [] [n0] [O1]\nMid [Y1★] [Y3:SecOff4] [E2:AD(3)] [N0] [e:mu]\nBot [Y1] [N0] [N0] [N0] [E2:Specimen H1024]";
    let board =
        Board::opening(Rules::default()).corrected(&text_board::read(text).unwrap()).unwrap();
    shows(
        &board,
        "top-2 N0, top-5 E1, mid-2 Y:Security Officer(4), mid-3 E:Archdragon(3), bot-5 E:Specimen H1024(7)",
    );
}

#[test]
fn no_two_cards_share_an_abbreviation() {
    for each in Card::all() {
        assert_eq!(
            board(&format!("top-1 Y1:{}", each.abbreviation())).card(tile("top-1")),
            Some(each)
        );
    }
}

#[test]
fn a_number_after_a_comma_is_a_count_or_a_card_and_never_a_silent_guess() {
    for (text, meant) in
        [("Security Officer, 2", "1, 1"), ("11,111", "11, 111"), ("Mu, 2, Ogre", "Mu, Mu, Ogre")]
    {
        assert_eq!(read_list(text).unwrap().complete(), Ok(cards(meant)), "{text}");
    }
    assert_eq!(read_list("Mu\n11,111").unwrap().complete(), Ok(cards("Mu, 11, 111")));
    assert_eq!(read_list("111,2").unwrap().complete().unwrap_err().code, "AmbiguousCard");
}
