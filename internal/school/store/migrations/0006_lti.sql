-- +goose Up

CREATE TABLE lti_keys (
    number      BIGINT PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    private_key BYTEA NOT NULL,
    public_key  BYTEA NOT NULL,
    signs_from  BIGINT NOT NULL
);

CREATE TABLE lti_platforms (
    id          TEXT PRIMARY KEY,
    name        TEXT NOT NULL,
    issuer      TEXT NOT NULL,
    client_id   TEXT NOT NULL,
    auth_url    TEXT NOT NULL,
    token_url   TEXT NOT NULL,
    keys_url    TEXT NOT NULL,
    audience    TEXT NOT NULL,
    deployments TEXT NOT NULL,
    created_at  BIGINT NOT NULL,
    UNIQUE (issuer, client_id)
);

CREATE TABLE lti_tickets (
    token_hash BYTEA PRIMARY KEY,
    content    TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX lti_tickets_by_end ON lti_tickets (expires_at);

CREATE TABLE lti_users (
    user_id     TEXT PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
    platform_id TEXT NOT NULL REFERENCES lti_platforms (id) ON DELETE CASCADE,
    subject     TEXT NOT NULL,
    UNIQUE (platform_id, subject)
);

CREATE TABLE lti_courses (
    class_id    TEXT PRIMARY KEY REFERENCES classes (id) ON DELETE CASCADE,
    platform_id TEXT NOT NULL REFERENCES lti_platforms (id) ON DELETE CASCADE,
    context_id  TEXT NOT NULL,
    deployment  TEXT NOT NULL,
    UNIQUE (platform_id, context_id)
);

CREATE TABLE lti_selections (
    id          TEXT PRIMARY KEY,
    platform_id TEXT NOT NULL REFERENCES lti_platforms (id) ON DELETE CASCADE,
    user_id     TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    title       TEXT NOT NULL,
    hints       BOOLEAN NOT NULL,
    problems    TEXT NOT NULL
);
CREATE INDEX lti_selections_by_platform ON lti_selections (platform_id);
CREATE INDEX lti_selections_by_user ON lti_selections (user_id);

CREATE TABLE lti_links (
    assignment_id TEXT PRIMARY KEY REFERENCES assignments (id) ON DELETE CASCADE,
    class_id      TEXT NOT NULL REFERENCES lti_courses (class_id) ON DELETE CASCADE,
    link_id       TEXT NOT NULL,
    selection     TEXT NOT NULL,
    graded        BOOLEAN NOT NULL,
    scopes        TEXT NOT NULL,
    line_items    TEXT NOT NULL,
    line_item     TEXT NOT NULL,
    found_item    TEXT NOT NULL,
    UNIQUE (class_id, link_id)
);

CREATE TABLE lti_grades (
    assignment_id TEXT NOT NULL REFERENCES lti_links (assignment_id) ON DELETE CASCADE,
    user_id       TEXT NOT NULL REFERENCES lti_users (user_id) ON DELETE CASCADE,
    revision      BIGINT NOT NULL DEFAULT 1,
    due_at        BIGINT,
    stamped_at    BIGINT,
    leased_until  BIGINT,
    delivered_at  BIGINT,
    failures      BIGINT NOT NULL DEFAULT 0,
    fault         TEXT NOT NULL DEFAULT 'null',
    PRIMARY KEY (assignment_id, user_id)
);
CREATE INDEX lti_grades_by_user ON lti_grades (user_id);
CREATE INDEX lti_grades_by_due ON lti_grades (due_at) WHERE due_at IS NOT NULL;
