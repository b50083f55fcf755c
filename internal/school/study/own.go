package study

import (
	"context"
	"errors"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// An own task is an exercise that a user has typed for themselves. It is practice, and its text is
// in its attempt's row and nowhere else, so it is exported and erased with them.

// The limits of own tasks.
const (
	MaxOwnTask  = 500 // characters
	MaxOwnTasks = 50  // attempts that a user has; one more drops the one that was left longest ago
)

// ownName is the problem of every attempt at an own task. No file has it.
const ownName = "own/task"

// noFile is the version of those attempts, since every attempt must have one.
var noFile = store.NewVersion([]byte{}, "", nil)

// IsOwn reports whether the problem is a task that a user typed.
func (p *Problem) IsOwn() bool { return p.Name == ownName }

// OffersOwn reports whether the server takes own tasks.
func (s *Service) OffersOwn() bool { return !s.noOwnTasks }

// AllowOwn says why a user, who may be nobody, cannot work on own tasks now, if they cannot.
func (s *Service) AllowOwn(ctx context.Context, user store.UserID) error {
	if s.noOwnTasks {
		return school.Forbidden.Because(message.New("own.off"))
	}
	sitting, err := s.sitsExam(ctx, user)
	if sitting {
		return school.Forbidden.Because(message.New("own.exam"))
	}
	return err
}

// A TaskFault is why a task cannot be read. It is the reason of a [school.Refusal].
type TaskFault struct {
	message.Phrase
	Span notation.Span // of the text as it was typed; may be empty
}

// ReadOwn reads a task for a user who may work on it, and solves nothing.
func (s *Service) ReadOwn(ctx context.Context, user store.UserID, text string) (*task.Task, error) {
	if err := s.AllowOwn(ctx, user); err != nil {
		return nil, err
	}
	if utf8.RuneCountInString(text) > MaxOwnTask {
		return nil, school.TooLarge.Because(TaskFault{Phrase: message.New("own.too-long").With("limit", strconv.Itoa(MaxOwnTask))})
	}
	t, err := task.Parse(store.Text(text))
	if bad, ok := errors.AsType[*notation.Error](err); ok {
		return nil, school.Invalid.Because(TaskFault{bad.Message, bad.Span})
	}
	return t, err
}

// ownProblem compiles a task that has been read.
func (s *Service) ownProblem(ctx context.Context, text string) (*Problem, error) {
	id := store.NewVersion([]byte(ownName+" "+text), "", nil).ID // for the caches alone
	compiled, ok := s.versions.get(id)
	if !ok {
		var err error
		compiled, err = tutor.CompileTask(ctx, text)
		if why, refused := errors.AsType[message.Message](err); refused {
			err = school.Invalid.Because(TaskFault{Phrase: why})
		}
		if err != nil {
			return nil, err
		}
		s.versions.put(id, compiled, 4<<10+100*len(text))
	}
	return &Problem{Name: ownName, Version: id, Problem: compiled}, nil
}

// StartOwn resumes the user's latest attempt at a task with this very text, or begins one.
func (s *Service) StartOwn(ctx context.Context, user store.UserID, text string) (*Attempt, error) {
	if _, err := s.ReadOwn(ctx, user, text); err != nil {
		return nil, err
	}
	return s.startOwnAfter(ctx, user, school.Tidy(text), 0)
}

// startOwnAfter is [Service.startAfter] for an own task.
func (s *Service) startOwnAfter(ctx context.Context, user store.UserID, text string, number int) (*Attempt, error) {
	rows, err := s.OwnAttempts(ctx, user)
	if err != nil {
		return nil, err
	}
	now := time.Now()
	row := store.Attempt{
		ID: store.NewID[AttemptID](), User: user, Problem: ownName, Task: text, Number: 1, Version: noFile.ID, CreatedAt: now, UpdatedAt: now,
	}
	var latest store.Attempt
	for _, old := range rows {
		if row.Number = max(row.Number, old.Number+1); old.Task == text && old.Number > latest.Number {
			latest = old
		}
	}
	if latest.Number > number {
		return s.show(ctx, latest)
	}
	attempt, err := s.show(ctx, row) // what cannot be shown is not stored
	if err != nil {
		return nil, err
	}
	err = s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		for _, old := range rows[min(len(rows), MaxOwnTasks-1):] {
			if err := tx.DeleteAttempt(ctx, old.ID); err != nil {
				return err
			}
		}
		if err := tx.AddVersion(ctx, noFile); err != nil {
			return err
		}
		return tx.AddAttempt(ctx, row)
	})
	if errors.Is(err, store.ErrConflict) { // another request came first
		return s.startOwnAfter(ctx, user, text, number)
	}
	return attempt, err
}

// OwnAttempts returns the user's attempts at own tasks, the last worked on first.
func (s *Service) OwnAttempts(ctx context.Context, user store.UserID) ([]store.Attempt, error) {
	if err := s.AllowOwn(ctx, user); err != nil {
		return nil, err
	}
	return s.db.RecentPractice(ctx, user, ownName)
}
