-- +goose Up
CREATE TABLE receipts (
    id         BYTEA PRIMARY KEY,
    answer     BYTEA,
    expires_at BIGINT NOT NULL
);
CREATE INDEX receipts_by_end ON receipts (expires_at);
