-- +goose Up
ALTER TABLE assignments ADD COLUMN selection TEXT NOT NULL DEFAULT '';
UPDATE assignments SET selection = (SELECT l.selection FROM lti_links l WHERE l.assignment_id = assignments.id)
WHERE id IN (SELECT assignment_id FROM lti_links);

CREATE TABLE lti_passes (
    assignment_id TEXT NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    user_id       TEXT NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    expires_at    BIGINT NOT NULL,
    PRIMARY KEY (assignment_id, user_id)
);
CREATE INDEX lti_passes_by_user ON lti_passes (user_id);

-- Whoever is at work during the upgrade goes on for as long as their session lasts.
INSERT INTO lti_passes (assignment_id, user_id, expires_at)
SELECT a.assignment_id, a.user_id, MAX(s.expires_at)
FROM attempts a
    JOIN lti_links l ON l.assignment_id = a.assignment_id
    JOIN sessions s ON s.user_id = a.user_id AND s.expires_at IS NOT NULL
GROUP BY a.assignment_id, a.user_id;

ALTER TABLE lti_users ADD COLUMN stands_for TEXT NOT NULL DEFAULT '';
ALTER TABLE lti_links ADD COLUMN pass_mark DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE lti_grades ADD COLUMN repeated BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE lti_grades ADD COLUMN submitted_at BIGINT;
