-- +goose Up
ALTER TABLE assignments ADD COLUMN hold_results BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE classes ADD COLUMN approves BOOLEAN NOT NULL DEFAULT FALSE;

CREATE TABLE applications (
    class_id   TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    user_id    TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (class_id, user_id)
);
CREATE INDEX applications_by_user ON applications (user_id);
