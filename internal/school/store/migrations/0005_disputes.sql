-- +goose Up

CREATE TABLE disputes (
    id            TEXT PRIMARY KEY,
    attempt_id    TEXT NOT NULL REFERENCES attempts (id) ON DELETE CASCADE,
    user_id       TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    assignment_id TEXT NOT NULL,
    problem       TEXT NOT NULL,
    step          BIGINT NOT NULL,
    revision      BIGINT NOT NULL,
    place         BIGINT NOT NULL,
    text          TEXT NOT NULL,
    note          TEXT NOT NULL,
    finding       TEXT NOT NULL,
    floor_score   DOUBLE PRECISION NOT NULL,
    state         TEXT NOT NULL,
    comment       TEXT NOT NULL,
    seen          BOOLEAN NOT NULL,
    created_at    BIGINT NOT NULL,
    decided_at    BIGINT
);
CREATE INDEX disputes_by_attempt ON disputes (attempt_id);
CREATE INDEX disputes_by_user ON disputes (user_id, assignment_id);
CREATE INDEX disputes_by_assignment ON disputes (assignment_id, state);
CREATE UNIQUE INDEX disputes_by_place ON disputes (user_id, assignment_id, place) WHERE state = 'open';
