/// Each term, and the rule behind it in a sentence or two.
pub const GLOSSARY: [(&str, &str); 12] = [
    (
        "Rank",
        "A tile's rank is its number of pawns, 1 to 3. A card needs an empty tile of its own side with a rank of at least its cost.",
    ),
    (
        "Pawn",
        "A played card gives a pawn to each empty tile of its pattern, which claims a neutral tile or ranks up your own.",
    ),
    (
        "Capture",
        "A pawn that lands on the opponent's empty tile captures it, with its rank unchanged.",
    ),
    ("Replace", "A replace card goes on one of your own cards, which is destroyed."),
    (
        "Aura",
        "An aura changes the power of cards on its ability tiles for as long as its card stays on the board.",
    ),
    ("Enhanced", "A card is enhanced while its power is above its base."),
    ("Enfeebled", "A card is enfeebled while its power is below its base. At 0 it is destroyed."),
    (
        "Token",
        "A token is a card that only an ability creates, in a hand or straight on the board.",
    ),
    (
        "Scoring",
        "The side with more power in a lane scores that power, and the other scores nothing there. Two passes in a row end the game, and the higher sum wins.",
    ),
    ("Mulligan", "Once, before the first turn, you may swap any of your five cards for new ones."),
    ("Margin", "The margin is your score less the enemy's, if the game ended now."),
    (
        "Strength",
        "Strength is how good the engine finds a move after looking ahead, from -100 (a heavy loss) to +100 (a large win).",
    ),
];
