-- +goose Up

ALTER TABLE users ADD COLUMN suspended_at BIGINT;
CREATE INDEX users_by_role ON users (role);

CREATE TABLE classes (
    id          TEXT PRIMARY KEY,
    name        TEXT NOT NULL,
    time_zone   TEXT NOT NULL,
    join_code   TEXT UNIQUE,
    created_at  BIGINT NOT NULL,
    archived_at BIGINT
);

CREATE TABLE members (
    class_id  TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    user_id   TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    role      TEXT NOT NULL,
    joined_at BIGINT NOT NULL,
    PRIMARY KEY (class_id, user_id)
);
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE invitations (
    id         TEXT PRIMARY KEY,
    token_hash BYTEA NOT NULL UNIQUE,
    purpose    TEXT NOT NULL,
    role       TEXT NOT NULL,
    name       TEXT NOT NULL,
    user_id    TEXT REFERENCES users (id) ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX invitations_by_user ON invitations (user_id);

CREATE TABLE throttles (
    subject TEXT PRIMARY KEY,
    tries   BIGINT NOT NULL,
    ends_at BIGINT NOT NULL
);
CREATE INDEX throttles_by_end ON throttles (ends_at);
