package store

import (
	"context"
	"time"
)

// A Delivery is the state of one student's grade on its way to a platform. It holds no
// score: that is read when it is sent, and so is always the newest.
type Delivery struct {
	Assignment  AssignmentID `db:"g.assignment_id"`
	User        UserID       `db:"g.user_id"`
	Revision    int          `db:"g.revision"`   // grows with every change of the mark
	DueAt       time.Time    `db:"g.due_at"`     // of the next try; zero if there is to be none
	StampedAt   time.Time    `db:"g.stamped_at"` // the timestamp of the last try, which also names its lease
	DeliveredAt time.Time    `db:"g.delivered_at"`
	SubmittedAt time.Time    `db:"g.submitted_at"` // the time of the work that the platform last recorded as a submission
	Repeated    bool         `db:"g.repeated"`     // the platform has had this very grade, and may have lost it
	Failures    int          `db:"g.failures"`     // in a row
	Fault       Words        `db:"g.fault,json"`   // of the last try; nil if it succeeded

	Platform PlatformID `db:"p.platform_id"`
	Subject  string     `db:"COALESCE(NULLIF(p.stands_for, ''), p.subject)"`
	StandIn  bool       `db:"p.stands_for <> ''"` // the student is a teacher's student view
	Student  string     `db:"u.name"`
	Title    string     `db:"a.title"` // of the assignment
}

var deliveries = tableOf[Delivery](`lti_grades g
	JOIN lti_users p ON p.user_id = g.user_id JOIN users u ON u.id = g.user_id JOIN assignments a ON a.id = g.assignment_id`)

// DueDeliveries returns those that are due and that nobody has leased, the longest waiting first.
func (r Reader) DueDeliveries(ctx context.Context, now time.Time, limit int) ([]Delivery, error) {
	return deliveries.all(ctx, r, `WHERE g.due_at <= $1 AND COALESCE(g.leased_until, 0) <= $1 ORDER BY g.due_at LIMIT $2`, now, limit)
}

// Deliveries returns those of a class, by assignment.
func (r Reader) Deliveries(ctx context.Context, class ClassID) ([]Delivery, error) {
	return deliveries.all(ctx, r, `WHERE a.class_id = $1 ORDER BY a.created_at, a.id, u.name, g.user_id`, class)
}

// QueueDelivery notes that a student's mark has changed. It does nothing unless a platform
// takes grades for the assignment and knows the student. A failing delivery keeps its wait.
func (tx *Tx) QueueDelivery(ctx context.Context, id AssignmentID, student UserID, now time.Time) error {
	return tx.post(ctx, nil, `
		INSERT INTO lti_grades (assignment_id, user_id, due_at)
		SELECT l.assignment_id, p.user_id, CAST($3 AS BIGINT)
		FROM lti_links l
			JOIN lti_courses c ON c.class_id = l.class_id
			JOIN members m ON m.class_id = l.class_id AND m.role = 'student'
			JOIN lti_users p ON p.user_id = m.user_id AND p.platform_id = c.platform_id
		WHERE l.assignment_id = $1 AND l.graded AND m.user_id = $2
		ON CONFLICT (assignment_id, user_id) DO UPDATE
		SET revision = lti_grades.revision + 1, repeated = FALSE,
			due_at = CASE WHEN lti_grades.due_at < excluded.due_at OR lti_grades.due_at IS NOT NULL AND lti_grades.failures > 0
				THEN lti_grades.due_at ELSE excluded.due_at END`, id, student, now)
}

// RetryDelivery makes a delivery due now.
func (tx *Tx) RetryDelivery(ctx context.Context, d Delivery, now time.Time) error {
	return tx.exec(ctx, `UPDATE lti_grades SET due_at = $3, revision = revision + 1, repeated = FALSE, failures = 0, fault = 'null' WHERE assignment_id = $1 AND user_id = $2`,
		d.Assignment, d.User, now)
}

// RepeatDelivery makes due again a student's grade that was delivered.
func (tx *Tx) RepeatDelivery(ctx context.Context, id AssignmentID, student UserID, now time.Time) error {
	return tx.exec(ctx, `
		UPDATE lti_grades SET due_at = $3, revision = revision + 1, repeated = TRUE
		WHERE assignment_id = $1 AND user_id = $2 AND due_at IS NULL AND failures = 0 AND delivered_at IS NOT NULL`, id, student, now)
}

// RetryRefusedDeliveries makes due now those of a student in a class that had been given up.
func (tx *Tx) RetryRefusedDeliveries(ctx context.Context, class ClassID, student UserID, now time.Time) error {
	return tx.exec(ctx, `UPDATE lti_grades SET due_at = $3, revision = revision + 1 WHERE `+ofClass+`AND user_id = $2 AND due_at IS NULL AND failures > 0`,
		class, student, now)
}

// wakeDeliveries makes due now those of an assignment that may be waiting for its results.
func (tx *Tx) wakeDeliveries(ctx context.Context, id AssignmentID, now time.Time) error {
	return tx.exec(ctx, `UPDATE lti_grades SET due_at = $2, revision = revision + 1 WHERE assignment_id = $1 AND due_at IS NOT NULL AND failures = 0`, id, now)
}

// LeaseDelivery takes a delivery for one try with a later stamp. If anyone has
// tried it since it was read, it gives [ErrConflict].
func (tx *Tx) LeaseDelivery(ctx context.Context, d Delivery, stamp, until time.Time) error {
	return tx.change(ctx, ErrConflict, `
		UPDATE lti_grades SET stamped_at = $4, leased_until = $5
		WHERE assignment_id = $1 AND user_id = $2 AND stamped_at IS NOT DISTINCT FROM $3`,
		d.Assignment, d.User, d.StampedAt, stamp, until)
}

// SettleDelivery stores what came of a delivery and ends its lease, unless someone else has
// tried it since. If the mark has changed meanwhile, it stays due, though a failure still waits.
func (tx *Tx) SettleDelivery(ctx context.Context, d Delivery) error {
	return tx.exec(ctx, `
		UPDATE lti_grades
		SET leased_until = NULL, delivered_at = $6, failures = $7, fault = $8, submitted_at = $10,
			due_at = CASE WHEN revision = $4 THEN $5 WHEN $9 THEN COALESCE($5, due_at) ELSE due_at END
		WHERE assignment_id = $1 AND user_id = $2 AND stamped_at IS NOT DISTINCT FROM $3`,
		d.Assignment, d.User, d.StampedAt, d.Revision, d.DueAt, d.DeliveredAt, d.Failures, asJSON{d.Fault}, d.Failures > 0, d.SubmittedAt)
}
