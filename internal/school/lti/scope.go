package lti

import (
	"context"
	"errors"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Target is what a request is about. Any of its names may be empty.
type Target struct {
	Coursework bool // it is work on problems, and not the running of accounts, rosters or the server

	Class      store.ClassID
	Assignment store.AssignmentID
	Attempt    store.AttemptID
	Dispute    store.DisputeID
}

// Confine refuses a session that a launch opened anything but coursework, and a teacher's
// anything in another class: a platform vouches for one course at a time, and does not
// say when someone has left another. It has no objection to other sessions.
// It returns the class that it holds a teacher to, if any.
func (s *Service) Confine(ctx context.Context, who account.Identity, t Target) (store.ClassID, error) {
	user := who.User
	if user.ID == "" || user.Login != "" || user.Role == store.Guest || user.Role == store.Student && t.Coursework {
		return "", nil
	}
	launched, err := s.db.LaunchedClass(ctx, who.Session)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return "", nil
	case err != nil:
		return "", err
	case !t.Coursework:
		return "", school.Forbidden.Because(message.New("lti.platform-manages"))
	}
	if class, err := s.classOfTarget(ctx, t); err != nil || class == "" || class == launched {
		return launched, err
	}
	return "", school.NotFound.Because(message.New("lti.other-course"))
}

// classOfTarget returns "" for what belongs to no class.
func (s *Service) classOfTarget(ctx context.Context, t Target) (store.ClassID, error) {
	if t.Dispute != "" {
		dispute, err := s.db.Dispute(ctx, t.Dispute)
		if err != nil {
			return "", err
		}
		t.Assignment = dispute.Assignment
	}
	if t.Attempt != "" {
		attempt, err := s.db.Attempt(ctx, t.Attempt)
		if err != nil {
			return "", err
		}
		t.Assignment = attempt.Assignment
	}
	if t.Class != "" || t.Assignment == store.Practice {
		return t.Class, nil
	}
	a, err := s.db.Assignment(ctx, t.Assignment.Real())
	return a.Class, err
}
