-- +goose Up

-- What was set before wrong lines had a cost keeps the scoring rule that it had.
ALTER TABLE assignments ADD COLUMN lenient BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE assignments SET lenient = TRUE;
