package store

import (
	"context"
	"strings"
)

// A teacher who views an assignment as a student works under an ID that no assignment has.
// So nothing that reads a class's work can come upon theirs.
const previewSuffix = "-preview"

// Preview returns the ID under which teachers try an assignment.
func (id AssignmentID) Preview() AssignmentID { return id.Real() + previewSuffix }

// IsPreview reports whether an ID is such a one.
func (id AssignmentID) IsPreview() bool { return id != id.Real() }

// Real returns the ID of the assignment itself, given that or its preview's.
func (id AssignmentID) Real() AssignmentID {
	return AssignmentID(strings.TrimSuffix(string(id), previewSuffix))
}

// ClearPreview removes all that a teacher has done in an assignment as a student.
func (tx *Tx) ClearPreview(ctx context.Context, id AssignmentID, teacher UserID) error {
	if err := tx.ResetClock(ctx, id, teacher); err != nil {
		return err
	}
	return tx.exec(ctx, `DELETE FROM attempts WHERE user_id = $1 AND assignment_id = $2`, teacher, id.Preview())
}
