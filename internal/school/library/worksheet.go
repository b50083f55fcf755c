package library

import (
	"context"
	"errors"
	"strings"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/author/vary"
	"github.com/steptrace/steptrace/internal/author/worksheet"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// CheckTask reports on a task of a worksheet, with its variants if they are wanted, and stores nothing.
// They are the same each time, so what a teacher has previewed is what they set.
func (s *Service) CheckTask(ctx context.Context, user store.User, line string, varied bool) (report worksheet.Report, err error) {
	if err := mayAuthor(user); err != nil {
		return report, err
	}
	variants := 0
	if varied {
		variants = vary.Usual
	}
	err = s.bounded(ctx, func(ctx context.Context) (err error) {
		report, err = worksheet.Check(ctx, line, variants, 0)
		return err
	})
	if errors.Is(err, errSlow) {
		return worksheet.Report{Fault: message.New("library.too-slow")}, nil
	}
	return report, err
}

// Vary gives a form's task variants, in place of any that it has.
func (s *Service) Vary(ctx context.Context, user store.User, f *form.Form) (count int, err error) {
	if len(f.Givens) > 0 {
		return 0, school.Invalid.Because(message.New("variants.has-givens"))
	}
	report, err := s.CheckTask(ctx, user, strings.TrimSpace(f.Task), true)
	switch {
	case err != nil:
		return 0, err
	case report.Fault != nil:
		return 0, school.Invalid.Because(report.Fault)
	case report.Fixed != nil:
		return 0, school.Invalid.Because(message.New("variants.fixed").WithPhrase("why", report.Fixed))
	}
	f.Variants = strings.Join(report.Variants, "\n")
	return len(report.Variants), nil
}

// NewExercise compiles an exercise of the worksheet with a title, for [Service.Add].
func NewExercise(ctx context.Context, title string, e worksheet.Exercise, variants []string) (*study.Problem, error) {
	const longest = 36 // leaves room for the label
	stem := []rune(form.FileName(title, "worksheet"))
	name := form.FileName(string(stem[:min(len(stem), longest)])+" "+e.Label, "worksheet")
	p, err := study.NewProblem(ctx, name+".yaml", e.File(title, variants), nil)
	return p, refusalOf(err)
}

// Add puts some problems into the user's library: all of them, or none.
func (s *Service) Add(ctx context.Context, user store.User, problems []*study.Problem) ([]Problem, error) {
	added := make([]Problem, len(problems))
	return added, s.write(ctx, func(ctx context.Context, tx *store.Tx) (err error) {
		for i, p := range problems {
			if added[i], err = s.AddIn(ctx, tx, user, p); err != nil {
				return err
			}
		}
		return nil
	})
}

// AddIn adds one within a transaction, unless the user has the very same, as after setting a worksheet for another class.
func (s *Service) AddIn(ctx context.Context, tx *store.Tx, user store.User, version *study.Problem) (Problem, error) {
	if err := mayAuthor(user); err != nil {
		return Problem{}, err
	}
	own, err := tx.LibraryProblems(ctx, user.ID)
	if err != nil {
		return Problem{}, err
	}
	for _, p := range own {
		if p.Version == version.Version && p.Draft == "" && !p.Archived {
			return p, nil
		}
	}
	p := Problem{ID: store.NewID[ID](), Owner: user.ID, Name: version.Name}
	return commit(ctx, tx, p, change{title: version.Title(), version: version, note: message.New("worksheet.note")})
}
