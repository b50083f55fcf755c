-- +goose Up

ALTER TABLE marks ADD COLUMN holds TEXT NOT NULL DEFAULT 'null';
ALTER TABLE disputes DROP COLUMN floor_score;
