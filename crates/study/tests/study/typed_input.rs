use study::Amount;

#[test]
fn an_amount_reads_the_same_however_it_is_typed() {
    for (shown, ways) in [
        (
            "1,200",
            &["1200", " 1,200 ", "1 200", "1'200", "$1,200", "1.2k", "1,2 K", "1\u{A0}200"][..],
        ),
        ("2.50", &["2.50", "2,50", "2,50 €", "£2.50"]),
        ("1,234.56", &["1,234.56", "1.234,56", "1 234,56"]),
        ("0.125", &["0.125", "0,125", ".125"]),
    ] {
        for typed in ways {
            assert_eq!(
                typed.parse::<Amount>().map(|amount| amount.to_string()).as_deref(),
                Ok(shown),
                "{typed}"
            );
        }
    }
}

#[test]
fn an_unclear_amount_is_refused() {
    for typed in [
        "",
        "k",
        ".",
        "-5",
        "+5",
        "ten",
        "1.200",
        "1,2,3",
        "12 34",
        "1e9",
        "2.5.1",
        "99999999999999999999",
        "0.123456789",
        "1.é",
        "1,éék",
    ] {
        assert_eq!(
            typed.parse::<Amount>().map_err(|refusal| refusal.code),
            Err("InvalidAmount".into()),
            "{typed}"
        );
    }
}
