-- Written once for SQLite and PostgreSQL, so it uses only BIGINT and TEXT. Times are milliseconds since
-- 1970, UTC, and flags are 0 or 1.

CREATE TABLE users (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    -- The name with its case folded.
    name_key      TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    recovery_hash TEXT NOT NULL,
    created_at    BIGINT NOT NULL
);

CREATE TABLE sign_ins (
    token_hash TEXT PRIMARY KEY,
    user_id    TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sign_ins_by_user ON sign_ins (user_id);

CREATE TABLE user_groups (name TEXT PRIMARY KEY);
CREATE TABLE permissions (name TEXT PRIMARY KEY);

CREATE TABLE group_permissions (
    group_name TEXT NOT NULL REFERENCES user_groups (name) ON DELETE CASCADE,
    permission TEXT NOT NULL REFERENCES permissions (name) ON DELETE CASCADE,
    PRIMARY KEY (group_name, permission)
);

CREATE TABLE group_members (
    user_id    TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    group_name TEXT NOT NULL REFERENCES user_groups (name) ON DELETE CASCADE,
    PRIMARY KEY (user_id, group_name)
);

INSERT INTO user_groups (name) VALUES ('user'), ('admin');
INSERT INTO permissions (name) VALUES ('can_access_coach'), ('can_administer');
INSERT INTO group_permissions (group_name, permission) VALUES
    ('user', 'can_access_coach'),
    ('admin', 'can_access_coach'),
    ('admin', 'can_administer');

-- A random id for each browser in which a guest has finished a hand. It is tied to no account.
CREATE TABLE guests (
    id           TEXT PRIMARY KEY,
    first_seen   BIGINT NOT NULL,
    converted_at BIGINT
);

-- Updating this row is the player's lock.
CREATE TABLE player_coach_profile (
    user_id             TEXT PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    self_reported_level TEXT,
    effective_level     TEXT,
    hands               BIGINT NOT NULL,
    -- Events and documents are numbered as they arrive, so a device can ask for what it has not seen.
    last_seq            BIGINT NOT NULL,
    created_at          BIGINT NOT NULL,
    updated_at          BIGINT NOT NULL
);

CREATE TABLE events (
    user_id TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    id      TEXT NOT NULL,
    seq     BIGINT NOT NULL,
    -- Its place in the fold: the time of play, 0 for a starting level, and null if it moves no skill.
    fold_at BIGINT,
    event   TEXT NOT NULL,
    PRIMARY KEY (user_id, id)
);
CREATE UNIQUE INDEX events_by_arrival ON events (user_id, seq);
CREATE INDEX events_by_play ON events (user_id, fold_at);

CREATE TABLE hands (
    user_id   TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    id        TEXT NOT NULL,
    played_at BIGINT NOT NULL,
    grader    BIGINT NOT NULL,
    -- Null for practice deals.
    game      TEXT,
    coached   BIGINT NOT NULL,
    muted     BIGINT NOT NULL,
    tips      BIGINT NOT NULL,
    dismissed BIGINT NOT NULL,
    record    TEXT NOT NULL,
    PRIMARY KEY (user_id, id)
);

CREATE TABLE graded_decisions (
    user_id  TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    hand_id  TEXT NOT NULL,
    decision BIGINT NOT NULL,
    skill_id TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    aided    BIGINT NOT NULL,
    -- Hundredths of a big blind.
    cost     BIGINT NOT NULL,
    PRIMARY KEY (user_id, hand_id, decision, skill_id)
);

-- Settings, decks, episodes and the like. A deleted one keeps its row, with a null body.
CREATE TABLE documents (
    user_id    TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    id         TEXT NOT NULL,
    seq        BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    bytes      BIGINT NOT NULL,
    body       TEXT,
    PRIMARY KEY (user_id, kind, id)
);
CREATE UNIQUE INDEX documents_by_arrival ON documents (user_id, seq);

-- The tables below are derived from the events.

CREATE TABLE progress_checkpoints (
    user_id  TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    -- It covers every event whose fold_at is this or less.
    fold_at  BIGINT NOT NULL,
    -- How many events it is past the last checkpoint that is kept for good; 0 if it is one itself.
    distance BIGINT NOT NULL,
    rules    TEXT NOT NULL,
    snapshot TEXT NOT NULL,
    PRIMARY KEY (user_id, fold_at)
);

CREATE TABLE player_skill_progress (
    user_id              TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    skill_id             TEXT NOT NULL,
    state                TEXT NOT NULL,
    assessing            BIGINT NOT NULL,
    total_opportunities  BIGINT NOT NULL,
    total_correct        BIGINT NOT NULL,
    window_opportunities BIGINT NOT NULL,
    window_correct       BIGINT NOT NULL,
    window_size          BIGINT NOT NULL,
    window_type          TEXT NOT NULL,
    introduced_at        BIGINT,
    last_evaluated_at    BIGINT,
    last_state_change_at BIGINT,
    PRIMARY KEY (user_id, skill_id)
);

-- A gate has a row once it has been open. One opened only by the self-reported level can close again.
CREATE TABLE player_gate_progress (
    user_id     TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    gate        BIGINT NOT NULL,
    unlocked    BIGINT NOT NULL,
    unlocked_at BIGINT NOT NULL,
    passed      BIGINT NOT NULL,
    PRIMARY KEY (user_id, gate)
);

CREATE TABLE skill_changes (
    user_id       TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    fold_at       BIGINT NOT NULL,
    skill_id      TEXT NOT NULL,
    state         TEXT NOT NULL,
    advanced      BIGINT NOT NULL,
    -- The player's counted decisions in the skill until then.
    opportunities BIGINT NOT NULL
);
CREATE INDEX skill_changes_by_play ON skill_changes (user_id, fold_at);

UPDATE installation SET format = 2;
