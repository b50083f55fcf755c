-- +goose Up

ALTER TABLE assignments ADD COLUMN late_until BIGINT;
ALTER TABLE assignments ADD COLUMN late_penalty DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN time_limit BIGINT NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN draw BIGINT NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN secret TEXT NOT NULL DEFAULT '';
UPDATE assignments SET secret = CAST(random() AS TEXT) || CAST(random() AS TEXT);

ALTER TABLE tasks ADD COLUMN for_all BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE attempts ADD COLUMN late TEXT NOT NULL DEFAULT 'null';

CREATE TABLE papers (
    assignment_id TEXT NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    user_id       TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    begun_at      BIGINT,
    extra_time    BIGINT NOT NULL DEFAULT 0,
    drawn         TEXT NOT NULL DEFAULT 'null',
    PRIMARY KEY (assignment_id, user_id)
);
CREATE INDEX papers_by_user ON papers (user_id);
