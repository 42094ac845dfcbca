use protocol::Refusal;

protocol::codes! {
    UnknownCard, AmbiguousCard, DeckSize, TokenInDeck, UnknownProfile,
    TileOutOfRange, TileNotOwnedByYou, TileNotOwnedByEnemy, TileOccupied, RankTooLow,
    NothingToReplace, CardNotPlayable, CardNotInHand, HandNotSynced, NoDrawDue,
    NotYourTurn, NotEnemyTurn, GameOver, MulliganOver, MulliganMismatch,
    InvalidBoard, InvalidView, InvalidEpisode, InvalidPayload,
    WrongSessionMode, HiddenInformation, VoiceLocked,
    NothingToUndo, UnknownBranch, LimitExceeded, UnknownOp,
}

impl Code {
    pub(crate) fn unless(self, holds: bool, message: &str) -> Result<(), Refusal> {
        if holds { Ok(()) } else { Err(self.because(message)) }
    }
}
