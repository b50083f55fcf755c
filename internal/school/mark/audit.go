package mark

import (
	"context"
	"fmt"
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
)

// The changes to one student's mark or time.
const (
	SetByHand       store.AuditKind = "manual"
	HandedBack      store.AuditKind = "automatic" // the manual mark was taken away
	Commented       store.AuditKind = "comment"
	Regraded        store.AuditKind = "regraded"
	Held            store.AuditKind = "held" // regraded lower, and the mark was kept
	DisputeRaised   store.AuditKind = "dispute-raised"
	DisputeAccepted store.AuditKind = "dispute-accepted"
	DisputeRejected store.AuditKind = "dispute-rejected"
	Extended        store.AuditKind = "extension"
	ExtraTimeGiven  store.AuditKind = "extra-time"
	ClockReset      store.AuditKind = "clock-reset"
	Redrawn         store.AuditKind = "redrawn" // a change to the pool gave the student other problems
)

// The changes to an assignment.
const (
	Created         store.AuditKind = "created"
	Retitled        store.AuditKind = "title"
	Instructed      store.AuditKind = "instructions"
	OpeningMoved    store.AuditKind = "opens"
	DueMoved        store.AuditKind = "due"
	LateEndMoved    store.AuditKind = "late-until"
	PenaltyChanged  store.AuditKind = "late-penalty"
	LimitChanged    store.AuditKind = "time-limit"
	DrawChanged     store.AuditKind = "draw"
	ExamSwitched    store.AuditKind = "exam"
	HoldSwitched    store.AuditKind = "hold-results"
	HintsSwitched   store.AuditKind = "hints"
	ScoringChanged  store.AuditKind = "scoring"
	ResultsReleased store.AuditKind = "released"
	TaskAdded       store.AuditKind = "task-added"
	TaskRemoved     store.AuditKind = "task-removed"
	TaskMoved       store.AuditKind = "position"
	PointsChanged   store.AuditKind = "points"
	ForAllSwitched  store.AuditKind = "for-all"
	VersionChanged  store.AuditKind = "version"
	FormulaAdded    store.AuditKind = "formula-added" // to a task's problem, from a dispute
	MistakeAdded    store.AuditKind = "mistake-added"
)

// Audit records a change, and gives the entry its ID and time.
func Audit(ctx context.Context, tx *store.Tx, e store.AuditEntry) error {
	e.CreatedAt = time.Now()
	e.ID = fmt.Sprintf("%019d%.8s", e.CreatedAt.UnixNano(), store.NewID[string]())
	return tx.AddAuditEntry(ctx, e)
}

// Score is a mark, as a share, for an audit entry.
func Score(share float64) store.Fact { return store.Fact{Score: &share} }

// AuditReview records what judging an attempt again did to its student's mark.
// The entry need only say who did it and why: its Actor, Kind and Comment.
func AuditReview(ctx context.Context, tx *store.Tx, e store.AuditEntry, before, after store.Attempt) error {
	terms, err := TermsOf(ctx, tx.Reader, after)
	if err != nil {
		return err
	}
	e.Assignment, e.Problem, e.Student = after.Assignment, after.Problem, after.User
	e.Before, e.After = Score(terms.Of(before)), Score(terms.Of(after))
	return Audit(ctx, tx, e)
}
