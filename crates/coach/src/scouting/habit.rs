//! The habits that a hint can name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    PlaysManyHands,
    PlaysFewHands,
    RaisesOften,
    RaisesSeldom,
    Limps,
    ReRaises,
    FoldsSeldom,
    FoldsOften,
    PrefersBetting,
    PrefersCalling,
    ShowsDown,
    GivesUpBigBlind,
    BetsBig,
    BetsTiny,
    SlowWhenStrong,
    FastWhenStrong,
    BiggerWhenStrong,
    BiggerWhenBluffing,
}

impl Habit {
    /// To follow a player's name: "often limps in".
    pub fn in_words(self) -> &'static str {
        match self {
            Self::PlaysManyHands => "plays a lot of hands",
            Self::PlaysFewHands => "plays very few hands",
            Self::RaisesOften => "raises a lot before the flop",
            Self::RaisesSeldom => "hardly ever raises before the flop",
            Self::Limps => "often limps in",
            Self::ReRaises => "re-raises often",
            Self::FoldsSeldom => "seldom folds to a bet",
            Self::FoldsOften => "usually folds to a bet",
            Self::PrefersBetting => "bets and raises far more than calls",
            Self::PrefersCalling => "bets seldom and prefers to call",
            Self::ShowsDown => "goes to showdown a lot",
            Self::GivesUpBigBlind => "rarely defends the big blind",
            Self::BetsBig => "often bets the pot or more",
            Self::BetsTiny => "often makes tiny bets",
            Self::SlowWhenStrong => "takes longer with strong hands",
            Self::FastWhenStrong => "acts faster with strong hands",
            Self::BiggerWhenStrong => "bets bigger with strong hands",
            Self::BiggerWhenBluffing => "bets bigger when bluffing",
        }
    }

    /// To stand alone: "Often limps in".
    pub fn heading(self) -> String {
        match self {
            Self::PrefersCalling => "Bets seldom, and prefers to call".into(),
            _ => crate::words::capitalized(self.in_words()),
        }
    }
}
