use protocol::Refusal;

macro_rules! codes {
    ($($code:ident),* $(,)?) => {
        /// Why something was refused. The names are the bridge's error codes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code { $($code),* }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$code),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$code => stringify!($code)),* }
            }
        }
    };
}

codes! {
    UnknownCard, AmbiguousCard, DeckSize, TokenInDeck, UnknownProfile,
    TileOutOfRange, TileNotOwnedByYou, TileNotOwnedByEnemy, TileOccupied, RankTooLow,
    NothingToReplace, CardNotPlayable, CardNotInHand, HandNotSynced, NoDrawDue,
    NotYourTurn, NotEnemyTurn, GameOver, MulliganOver, MulliganMismatch,
    InvalidBoard, InvalidView, InvalidEpisode, InvalidPayload,
    WrongSessionMode, HiddenInformation, VoiceLocked,
    NothingToUndo, UnknownBranch, LimitExceeded, UnknownOp,
}

impl Code {
    pub fn because(self, message: impl Into<String>) -> Refusal {
        Refusal::new(self.name(), message)
    }

    pub(crate) fn unless(self, holds: bool, message: &str) -> Result<(), Refusal> {
        if holds { Ok(()) } else { Err(self.because(message)) }
    }
}
