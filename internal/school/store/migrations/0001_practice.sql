-- +goose Up

CREATE TABLE users (
    id            TEXT PRIMARY KEY,
    role          TEXT NOT NULL,
    name          TEXT NOT NULL,
    login         TEXT UNIQUE,
    password_hash TEXT,
    created_at    BIGINT NOT NULL
);

CREATE TABLE sessions (
    id         TEXT PRIMARY KEY,
    token_hash BYTEA NOT NULL UNIQUE,
    user_id    TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    label      TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT,
    revoked_at BIGINT
);
CREATE INDEX sessions_by_user ON sessions (user_id);

CREATE TABLE versions (
    id           TEXT PRIMARY KEY,
    source       BYTEA NOT NULL,
    picture_file TEXT NOT NULL,
    picture      BYTEA,
    created_at   BIGINT NOT NULL
);

CREATE TABLE attempts (
    id            TEXT PRIMARY KEY,
    user_id       TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    assignment_id TEXT NOT NULL,
    problem       TEXT NOT NULL,
    number        BIGINT NOT NULL,
    version_id    TEXT NOT NULL REFERENCES versions (id),
    seed          BIGINT NOT NULL,
    revision      BIGINT NOT NULL,
    progress      DOUBLE PRECISION NOT NULL,
    score         DOUBLE PRECISION NOT NULL,
    solved        BOOLEAN NOT NULL,
    summary       TEXT NOT NULL,
    draft         TEXT NOT NULL,
    created_at    BIGINT NOT NULL,
    updated_at    BIGINT NOT NULL,
    UNIQUE (user_id, assignment_id, problem, number)
);
CREATE INDEX attempts_by_assignment ON attempts (assignment_id);

CREATE TABLE events (
    attempt_id  TEXT NOT NULL REFERENCES attempts (id) ON DELETE CASCADE,
    revision    BIGINT NOT NULL,
    kind        TEXT NOT NULL,
    request_key TEXT,
    step        BIGINT NOT NULL,
    text        TEXT NOT NULL,
    created_at  BIGINT NOT NULL,
    PRIMARY KEY (attempt_id, revision)
);

CREATE TABLE verdicts (
    attempt_id TEXT NOT NULL,
    revision   BIGINT NOT NULL,
    step       BIGINT NOT NULL,
    verdict    TEXT NOT NULL,
    code       TEXT NOT NULL,
    formulas   TEXT NOT NULL,
    message    TEXT NOT NULL,
    latex      TEXT NOT NULL,
    span_start BIGINT NOT NULL,
    span_end   BIGINT NOT NULL,
    PRIMARY KEY (attempt_id, revision, step),
    FOREIGN KEY (attempt_id, revision) REFERENCES events (attempt_id, revision) ON DELETE CASCADE
);

CREATE TABLE hints (
    attempt_id TEXT NOT NULL,
    revision   BIGINT NOT NULL,
    plan       BOOLEAN NOT NULL,
    formula    TEXT NOT NULL,
    level      BIGINT NOT NULL,
    text       TEXT NOT NULL,
    reveal     TEXT NOT NULL,
    receipt    TEXT NOT NULL,
    PRIMARY KEY (attempt_id, revision),
    FOREIGN KEY (attempt_id, revision) REFERENCES events (attempt_id, revision) ON DELETE CASCADE
);
