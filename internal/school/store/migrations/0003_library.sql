-- +goose Up

CREATE TABLE library_problems (
    id         TEXT PRIMARY KEY,
    owner_id   TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    name       TEXT NOT NULL,
    title      TEXT NOT NULL,
    origin     TEXT NOT NULL,
    version_id TEXT REFERENCES versions (id),
    number     BIGINT NOT NULL,
    draft      TEXT NOT NULL,
    revision   BIGINT NOT NULL,
    archived   BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    UNIQUE (owner_id, name)
);

CREATE TABLE library_editions (
    problem_id TEXT NOT NULL REFERENCES library_problems (id) ON DELETE CASCADE,
    number     BIGINT NOT NULL,
    version_id TEXT NOT NULL REFERENCES versions (id),
    note       TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (problem_id, number)
);

CREATE TABLE library_pictures (
    owner_id   TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    id         TEXT NOT NULL,
    media_type TEXT NOT NULL,
    data       BYTEA NOT NULL,
    PRIMARY KEY (owner_id, id)
);
