package library

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// A change is what a problem's next revision holds.
type change struct {
	title   message.Phrase
	version *study.Problem // nil to keep the one that it has
	note    message.Phrase // on the version
	draft   string
}

// commit stores the revision after p. A problem at revision 0 is new, and its name only a wish.
func commit(ctx context.Context, tx *store.Tx, p Problem, c change) (_ Problem, err error) {
	p.Revision, p.Draft, p.UpdatedAt = p.Revision+1, c.draft, time.Now()
	isEdition := c.version != nil && c.version.Version != p.Version
	if isEdition {
		p.Version, p.Number = c.version.Version, p.Number+1
		if err := saveVersion(ctx, tx, p.Owner, c.version); err != nil {
			return p, err
		}
	}
	save := tx.ReviseLibraryProblem
	if p.Revision == 1 {
		save, p.CreatedAt = tx.AddLibraryProblem, p.UpdatedAt
		if p.Name, err = freeName(ctx, tx, p.Owner, p.Name); err != nil {
			return p, err
		}
	}
	p.Title = store.Words{}
	for _, lang := range message.Languages() {
		p.Title[lang] = cmp.Or(c.title.In(lang), p.Name)
	}
	if err := save(ctx, p); err != nil || !isEdition {
		return p, err
	}
	return p, tx.AddEdition(ctx, store.Edition{
		Problem: p.ID, Number: p.Number, Version: p.Version, Note: store.WordsOf(c.note), CreatedAt: p.UpdatedAt,
	})
}

// saveVersion also gives the owner the version's picture, for a form to name.
func saveVersion(ctx context.Context, tx *store.Tx, owner store.UserID, version *study.Problem) error {
	if picture := version.File.Picture; picture != nil {
		if err := tx.AddPicture(ctx, store.NewPicture(owner, picture.MediaType, picture.Data)); err != nil {
			return err
		}
	}
	return version.Save(ctx, tx)
}

// freeName numbers a name if the owner has it already.
func freeName(ctx context.Context, tx *store.Tx, owner store.UserID, wish string) (string, error) {
	own, err := tx.LibraryProblems(ctx, owner)
	name := wish
	for n := 2; slices.ContainsFunc(own, func(p Problem) bool { return p.Name == name }); n++ {
		name = wish + "-" + strconv.Itoa(n)
	}
	return name, err
}

// write makes a change, and refuses it if another came first.
func (s *Service) write(ctx context.Context, c store.Change) error {
	err := s.db.Write(ctx, c)
	if errors.Is(err, store.ErrConflict) {
		return overtaken()
	}
	return err
}

func overtaken() error { return school.Conflict.Because(message.New("library.overtaken")) }

// commit stores a change in a transaction of its own. If it fails, it returns p as it was.
func (s *Service) commit(ctx context.Context, p Problem, c change) (Problem, error) {
	var next Problem
	err := s.write(ctx, func(ctx context.Context, tx *store.Tx) (err error) {
		next, err = commit(ctx, tx, p, c)
		return err
	})
	if err != nil {
		return p, err
	}
	return next, nil
}
