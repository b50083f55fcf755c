-- +goose Up

CREATE TABLE devices (
    user_id      TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    token_hash   BYTEA NOT NULL,
    signed_in_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, token_hash)
);
