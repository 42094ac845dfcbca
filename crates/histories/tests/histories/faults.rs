//! Forms that sites, converters and trackers really write.

use std::collections::BTreeMap;

use histories::{HistoryFile, Replayed, amount};

use crate::assert_survives_export;

fn first_hand(name: &str) -> Result<Replayed, String> {
    let bytes = std::fs::read(format!("tests/samples/faults/{name}")).unwrap();
    let file = HistoryFile::open(&bytes).map_err(|error| error.to_string())?;
    file.hand(0).unwrap().result.map_err(|error| error.to_string())
}

#[test]
fn each_gives_its_nets() {
    for (name, expected) in [
        ("clubgg.txt", "a1f09c22 -5, Hero 5, 77be01d3 -0.5"),
        ("betfair-skin.txt", "Wren 50, Otter9 -10, Bramble -40"),
        ("total-pot-colon.txt", "Ada 3.5, Ben -0.5, Cy -3"),
        ("texas-holdem-header.txt", "Fay 3.5, Gus -0.5, Hal -3"),
        ("an-ante-of.txt", "kit 350, lou -125, max -225"),
        ("rupees.txt", "Quill 5, Moss_77 -5, Tansy 0"),
        ("gg-tax.txt", "3e1a77c0 -1, b40c9d12 -0.02, Hero 0.85"),
        ("gg-bet-and-muck.txt", "3e1a77c0 -0.3, b40c9d12 -0.05, Hero 0.32"),
        ("hidden-card-xx.txt", "Quill 0.05, Moss_77 -0.05, Tansy 0"),
        ("walk-whole-blind.txt", "Dealer 0, Small Blind -1, Hero 1"),
        ("tournament-no-level.txt", "Wren 50, Otter9 -10, Bramble -40"),
        ("en-dash.txt", "Hero -190, 0c4411ab -340, e90d7f10 530"),
        ("river-three-brackets.txt", "Player#1001 0.45, Hero -0.5"),
        ("ohh-payout.ohh", "Hero 38, Bo -40"),
        ("ohh-call-total.ohh", "Hero -3, Em 3"),
        ("unknown-show.phh", "p1 -100, p2 100"),
        ("raked.phh", "p1 -100, p2 95"),
        ("float-noise.phh", "p1 -0.1, p2 -0.2, p3 0.3"),
        ("unknown-show-wrong-winner.phh", "p1 -1, p2 -13, p3 14"),
    ] {
        let replayed = first_hand(name).unwrap_or_else(|error| panic!("{name}: {error}"));
        let number =
            |net| amount::format(net, replayed.hand.context().decimals).parse::<f64>().unwrap();
        let nets: BTreeMap<&str, f64> =
            replayed.nets().map(|(player, net)| (player, number(net))).collect();
        let expected = expected.split(", ").map(|net| net.rsplit_once(' ').unwrap());
        assert_eq!(
            nets,
            expected.map(|(player, net)| (player, net.parse().unwrap())).collect(),
            "{name}"
        );
        assert_survives_export(&replayed);
    }
}

#[test]
fn what_is_refused_is_named() {
    for (name, cause) in [
        ("cancelled.txt", "cancelled"),
        ("unnamed-pokernow-json.json", "Poker Now"),
        ("unnamed-betclic.txt", "Betclic"),
        ("party-nul.txt", "partypoker"),
    ] {
        let error = first_hand(name).err().unwrap();
        assert!(error.contains(cause), "{name}: {error}");
    }
}

#[test]
fn no_site_is_filed_under_anothers_name() {
    for (name, own) in [("other-site-as-gg.txt", "BetRivers"), ("unnamed-bodog.txt", "Bodog")] {
        let site = first_hand(name).map(|it| it.hand.context().origin.clone().unwrap().site);
        assert!(site.unwrap_or_else(|error| error).contains(own), "{name}");
    }
}
