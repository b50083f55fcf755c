package library

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/course"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// CopyFromBank returns the user's copy of a problem of the bank. It makes one, unless they
// have one that is still the same as the bank's.
func (s *Service) CopyFromBank(ctx context.Context, user store.User, name string) (p Problem, err error) {
	err = s.write(ctx, func(ctx context.Context, tx *store.Tx) error {
		p, err = s.CopyFromBankIn(ctx, tx, user, name)
		return err
	})
	return p, err
}

// CopyFromBankIn is [Service.CopyFromBank] within a transaction.
func (s *Service) CopyFromBankIn(ctx context.Context, tx *store.Tx, user store.User, name string) (Problem, error) {
	if err := mayAuthor(user); err != nil {
		return Problem{}, err
	}
	original := s.inBank(name)
	if original == nil {
		return Problem{}, school.NotFound.Because(message.New("library.no-problem"))
	}
	own, err := tx.LibraryProblems(ctx, user.ID)
	if err != nil {
		return Problem{}, err
	}
	for _, p := range own {
		if p.Origin == name && p.Version == original.Version && p.Draft == "" && !p.Archived {
			return p, nil
		}
	}
	p := Problem{ID: store.NewID[ID](), Owner: user.ID, Name: name, Origin: name}
	return commit(ctx, tx, p, change{title: original.Title(), version: original, note: message.New("library.note-copied")})
}

// Bank returns the problems that can be copied, in teaching order.
func (s *Service) Bank() []*study.Problem {
	return course.InOrder(slices.DeleteFunc(slices.Clone(s.bank), func(p *study.Problem) bool { return s.inBank(p.Name) != p }))
}

func (s *Service) inBank(name string) *study.Problem {
	for _, p := range slices.Backward(s.bank) {
		if p.Name == name {
			return p
		}
	}
	return nil
}
