package store

import (
	"context"
)

// UserData is the rows that are about one user.
type UserData struct {
	Sessions  []Session
	Devices   []Device
	Classes   []Membership
	AppliedTo []Class
	Passes    []Pass
	Seats     []Seat // in the assignments that the other rows refer to, each with the user's paper
	Attempts  []Attempt
	Logs      map[AttemptID]Log
	Overrides []Override
	Audit     []AuditEntry
	Disputes  []Dispute
	Subjects  []string // by which learning platforms know the user
}

type subjectRow struct {
	Subject string `db:"subject"`
}

var subjects = tableOf[subjectRow]("lti_users")

// UserData reads it.
func (r Reader) UserData(ctx context.Context, user UserID) (d UserData, err error) {
	if d.Sessions, err = sessions.all(ctx, r, `WHERE user_id = $1 ORDER BY created_at`, user); err != nil {
		return d, err
	}
	if d.Devices, err = devices.all(ctx, r, `WHERE user_id = $1 ORDER BY signed_in_at`, user); err != nil {
		return d, err
	}
	if d.Classes, err = r.Memberships(ctx, user); err != nil {
		return d, err
	}
	if d.AppliedTo, err = r.AppliedTo(ctx, user); err != nil {
		return d, err
	}
	if d.Passes, err = passes.all(ctx, r, `WHERE user_id = $1 ORDER BY expires_at`, user); err != nil {
		return d, err
	}
	if d.Attempts, err = attempts.all(ctx, r, `WHERE user_id = $1 ORDER BY created_at, number`, user); err != nil {
		return d, err
	}
	d.Logs = map[AttemptID]Log{}
	for _, a := range d.Attempts {
		if d.Logs[a.ID], err = r.Log(ctx, a); err != nil {
			return d, err
		}
	}
	if d.Overrides, err = r.OverridesOf(ctx, user); err != nil {
		return d, err
	}
	if d.Audit, err = r.AuditOf(ctx, user); err != nil {
		return d, err
	}
	if d.Disputes, err = disputes.all(ctx, r, `WHERE user_id = $1 ORDER BY created_at`, user); err != nil {
		return d, err
	}
	known, err := subjects.all(ctx, r, `WHERE user_id = $1`, user)
	if err != nil {
		return d, err
	}
	for _, row := range known {
		d.Subjects = append(d.Subjects, row.Subject)
	}
	d.Seats, err = seats.all(ctx, r, `
		WHERE id IN (
			SELECT assignment_id FROM attempts WHERE user_id = $1 UNION SELECT assignment_id FROM extensions WHERE user_id = $1 UNION
			SELECT assignment_id FROM marks WHERE user_id = $1 UNION SELECT assignment_id FROM audit WHERE user_id = $1 UNION
			SELECT assignment_id FROM papers WHERE user_id = $1)
		ORDER BY opens_at, id`, user, user)
	return d, err
}
