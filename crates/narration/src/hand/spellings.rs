//! Words that mean something only beside this board and these cards.

use holdem::holding::Texture;
use holdem::{Board, HoleCards, Rank, Street};
use protocol::check::{Facts, Figure, Holder, Role};

use super::words::rank_id;

/// "K-9-2" for the board as it is. Any other run of ranks is left to be read as cards, and refused.
pub(super) fn spell_board(board: Board, facts: &mut Facts) {
    let texture = Texture::of(board);
    let is_dealt = board.street() != Street::Preflop;
    let textures = [
        ("texture.paired", texture.paired),
        ("texture.rainbow", texture.most_suited == 1),
        ("texture.two-tone", texture.most_suited == 2),
        ("texture.monotone", texture.most_suited >= 3),
        ("texture.board", true),
    ];
    for (id, _) in textures.into_iter().filter(|&(_, holds)| holds && is_dealt) {
        [Holder::Board, Holder::You, Holder::Them]
            .into_iter()
            .for_each(|holder| facts.give(holder, id));
    }
    for size in 3..=board.cards().len() {
        let dealt: Vec<Rank> = board.cards()[..size].iter().map(|card| card.rank()).collect();
        let mut sorted = dealt.clone();
        sorted.sort_by(|a, b| b.cmp(a));
        let spellings: [fn(Rank) -> String; 3] =
            [|rank| rank.letter().into(), Rank::face, |rank| rank.name().into()];
        for (ranks, spelt) in
            [&dealt, &sorted].into_iter().flat_map(|ranks| spellings.map(|spelt| (ranks, spelt)))
        {
            let ranks: Vec<String> = ranks.iter().copied().map(spelt).collect();
            facts.local.add(&ranks.join(" "), Role::Standing, "texture.board");
            facts.local.add(&ranks.concat(), Role::Standing, "texture.board");
        }
    }
}

/// "99" is a hand only where it is the player's; anywhere else it is a number.
pub(super) fn spell_pair(cards: HoleCards, facts: &mut Facts) {
    let start = cards.starting_hand();
    let digits = format!("{}{}", start.high().letter(), start.low().letter());
    if let Ok(name) = digits.parse::<u8>() {
        facts.measure(Figure::NAME, name, &[Figure::YOURS]);
    }
    if start.is_pair() {
        let name = start.high().letter().to_string().repeat(2);
        for before in ["with", "hold", "holding", "have", "pocket"] {
            facts.local.add(
                &format!("{before} {name}"),
                Role::Hand,
                &rank_id("pocket", start.high()),
            );
        }
    }
}
