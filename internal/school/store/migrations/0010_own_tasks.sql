-- +goose Up

ALTER TABLE attempts ADD COLUMN task TEXT NOT NULL DEFAULT '';
