-- Calls to the language model. Past days are deleted.
CREATE TABLE model_usage (
    -- Days since 1970, UTC.
    day     BIGINT NOT NULL,
    -- An account's id, a hash for a guest's address, 'guests' for them all, or 'server'.
    spender TEXT NOT NULL,
    calls   BIGINT NOT NULL,
    PRIMARY KEY (day, spender)
);
