-- +goose Up

CREATE TABLE assignments (
    id           TEXT PRIMARY KEY,
    class_id     TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    title        TEXT NOT NULL,
    instructions TEXT NOT NULL,
    opens_at     BIGINT NOT NULL,
    due_at       BIGINT,
    ends_at      BIGINT,
    exam         BOOLEAN NOT NULL,
    released_at  BIGINT,
    hints        BOOLEAN NOT NULL,
    scoring      TEXT NOT NULL,
    revision     BIGINT NOT NULL,
    created_at   BIGINT NOT NULL
);
CREATE INDEX assignments_by_class ON assignments (class_id);
CREATE INDEX assignments_by_end ON assignments (ends_at);

CREATE TABLE tasks (
    assignment_id TEXT NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    problem       TEXT NOT NULL,
    position      BIGINT NOT NULL,
    version_id    TEXT NOT NULL REFERENCES versions (id),
    library_id    TEXT REFERENCES library_problems (id) ON DELETE SET NULL,
    points        DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (assignment_id, problem)
);
CREATE INDEX tasks_by_library ON tasks (library_id);

CREATE TABLE extensions (
    assignment_id TEXT NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    user_id       TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    due_at        BIGINT NOT NULL,
    PRIMARY KEY (assignment_id, user_id)
);
CREATE INDEX extensions_by_user ON extensions (user_id);

CREATE TABLE marks (
    assignment_id TEXT NOT NULL,
    user_id       TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    problem       TEXT NOT NULL,
    manual        BOOLEAN NOT NULL,
    manual_score  DOUBLE PRECISION NOT NULL,
    comment       TEXT NOT NULL,
    floor_score   DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (assignment_id, user_id, problem),
    FOREIGN KEY (assignment_id, problem) REFERENCES tasks (assignment_id, problem) ON DELETE CASCADE
);
CREATE INDEX marks_by_user ON marks (user_id);

CREATE TABLE audit (
    id            TEXT PRIMARY KEY,
    assignment_id TEXT NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    problem       TEXT NOT NULL,
    user_id       TEXT REFERENCES users (id) ON DELETE CASCADE,
    actor_id      TEXT REFERENCES users (id) ON DELETE SET NULL,
    kind          TEXT NOT NULL,
    old_value     TEXT NOT NULL,
    new_value     TEXT NOT NULL,
    comment       TEXT NOT NULL,
    created_at    BIGINT NOT NULL
);
CREATE INDEX audit_by_assignment ON audit (assignment_id, id);
CREATE INDEX audit_by_user ON audit (user_id);
CREATE INDEX audit_by_actor ON audit (actor_id);

ALTER TABLE attempts ADD COLUMN givens TEXT NOT NULL DEFAULT 'null';
