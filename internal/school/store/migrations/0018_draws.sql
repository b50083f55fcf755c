-- +goose Up

ALTER TABLE attempts ADD COLUMN draw TEXT NOT NULL DEFAULT '';
