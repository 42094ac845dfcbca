-- One row for each commit to a player's log. A device keeps the latest that it has seen, and if that is no
-- longer here, the database has been restored from an earlier backup.
CREATE TABLE uploads (
    user_id TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    -- The number of its last change.
    seq     BIGINT NOT NULL,
    -- Random, so that a later commit with the same number is not taken for it.
    token   BIGINT NOT NULL,
    PRIMARY KEY (user_id, seq)
);

-- While a long fold is under way, the fold_at from which it goes on.
ALTER TABLE player_coach_profile ADD COLUMN unfolded_from BIGINT;

-- The health check writes the time here.
ALTER TABLE installation ADD COLUMN checked_at BIGINT;

CREATE INDEX documents_by_size ON documents (user_id, bytes);

-- Each log is folded again at its next hand, which records the states that an assessment confirmed.
DELETE FROM progress_checkpoints;
