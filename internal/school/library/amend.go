package library

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// amendedSeeds is how many variants an addition is checked on.
const amendedSeeds = 50

// A Formula is a base formula to add. Only the equation is required.
type Formula struct {
	ID, Equation, About string
	// Vouched lets in a law that rests on the givens which no variant changes, as one about a
	// triangle's sides and a fixed angle does. No check can tell that from an accident of the numbers.
	Vouched bool
}

// A Mistake is a known mistake to add: an equation that students use in place of the formula with an ID.
type Mistake struct{ InsteadOf, Equation, Message string }

// An Author adds to a problem of the Owner's library. They are the owner, or someone whom the caller has found to speak for them.
type Author struct{ User, Owner store.User }

// sign names in a note an author who is not the owner.
func (a Author) sign(note message.Phrase) message.Phrase {
	if a.User.ID == a.Owner.ID {
		return note
	}
	return message.New("library.note-by").WithPhrase("note", note).With("name", a.User.Name)
}

// AddFormula makes a version with one more base formula, if that is true in every variant tried.
// Like [Service.AddMistake], it keeps the author's comments, brings the saved tests up to date,
// and adds the same to any draft.
func (s *Service) AddFormula(ctx context.Context, by Author, id ID, added Formula) (Problem, error) {
	note := message.New("library.note-formula").With("formula", added.Equation)
	return s.amend(ctx, by.Owner, id, by.sign(note), added.Vouched, func(f *form.Form) {
		row := form.Formula{ID: strings.TrimSpace(added.ID), Formula: added.Equation, About: form.Text{EN: added.About}}
		if row.ID == "" || slices.ContainsFunc(f.Formulas, func(other form.Formula) bool { return other.ID == row.ID }) {
			row.ID = f.FreeID()
		}
		f.Formulas = append(f.Formulas, row)
	})
}

// AddMistake makes a version with one more known mistake, if that is not true after all.
func (s *Service) AddMistake(ctx context.Context, by Author, id ID, added Mistake) (Problem, error) {
	note := message.New("library.note-mistake").With("formula", added.Equation)
	return s.amend(ctx, by.Owner, id, by.sign(note), false, func(f *form.Form) {
		f.Mistakes = append(f.Mistakes, form.Mistake{InsteadOf: added.InsteadOf, Formula: added.Equation, Message: form.Text{EN: added.Message}})
	})
}

func (s *Service) amend(ctx context.Context, user store.User, id ID, note message.Phrase, vouched bool, add func(*form.Form)) (Problem, error) {
	p, err := s.Get(ctx, user, id)
	if err != nil {
		return p, err
	}
	f, err := s.newest(ctx, p)
	if err != nil {
		return p, err
	}
	if f.Kind == form.Task { // whose formulas only compute its numbers
		return p, school.Invalid.Because(message.New("dispute.of-task"))
	}
	picture, err := s.pictureOf(ctx, p.Owner, f)
	if err != nil {
		return p, err
	}
	if err := s.bounded(ctx, func(ctx context.Context) error { return extend(ctx, f, picture, vouched, add) }); err != nil {
		return p, err
	}
	c := change{title: p.Title, note: note}
	if c.version, err = s.compile(ctx, p.Owner, f); err != nil {
		return p, refusalOf(err)
	}
	if p.Draft != "" {
		draft, err := draftOf(p)
		if err != nil {
			return p, err
		}
		add(draft)
		draft.SortLanguages()
		c.draft = encodeDraft(draft)
	}
	return s.commit(ctx, p, c)
}

// extend adds to a form, and refuses the addition if it brings a fault.
func extend(ctx context.Context, f *form.Form, picture []byte, vouched bool, add func(*form.Form)) error {
	before, err := f.Check(ctx, picture, amendedSeeds)
	if err != nil {
		return err
	}
	source := string(f.Source())
	add(f)
	if string(f.Source()) == source {
		return school.Invalid.Because(message.New("library.nothing-to-add"))
	}
	compiled, err := tutor.Compile("", f.Source(), f.Folder(picture))
	if err == nil && before.Problem != nil {
		if err := checkAddedRows(ctx, before.Problem, compiled, vouched); err != nil {
			return err
		}
		if err := f.Retest(ctx, compiled); err != nil {
			return err
		}
	}
	after, err := f.Check(ctx, picture, amendedSeeds)
	if err != nil {
		return err
	}
	for _, found := range after.Findings {
		isOld := func(old form.Finding) bool { return old.Field == found.Field && old.Check == found.Check }
		if found.Severity == review.Fault && !slices.ContainsFunc(before.Findings, isOld) {
			return school.Invalid.Because(found.Message)
		}
	}
	return nil
}

// checkAddedRows refuses a formula that is there already, or is false in some variant of the problem
// as it was. Lint alone would miss that, since it draws again until the new formula fits; and so
// students whose work is regraded would find their numbers changed.
func checkAddedRows(ctx context.Context, before, after *problem.Problem, vouched bool) error {
	count := len(before.File.Formulas)
	if len(after.File.Formulas) == count {
		return nil
	}
	rows := after.Formulas[count].Rows
	isKnown := func(row int) bool {
		return slices.ContainsFunc(before.Rows, func(old problem.Row) bool { return old.Equal(after.Rows[row].Expr) })
	}
	if !slices.ContainsFunc(rows, func(row int) bool { return !isKnown(row) }) {
		return school.Invalid.Because(message.New("library.has-formula"))
	}
	// A quantity that was in no formula has had no value to test: the addition gives it one.
	isLoose := func(slot int32) bool {
		q := before.Quantities[slot]
		return q.Role == problem.Unknown && q.Rows == nil && !slices.ContainsFunc(before.Stated, func(e expr.Expr) bool { return e.Count(slot) > 0 })
	}
	rows = slices.DeleteFunc(slices.Clone(rows), func(row int) bool { return slices.ContainsFunc(after.Rows[row].Slots, isLoose) })
	var tape expr.Tape
	failsAt := func(pointFor func(expr.Expr) []float64) bool {
		return slices.ContainsFunc(rows, func(row int) bool {
			point := pointFor(after.Rows[row].Expr)
			return point != nil && !tape.Residual(after.Rows[row].Expr, point).Zero()
		})
	}
	for seed := uint64(0); seed < amendedSeeds && (seed == 0 || before.Varies()); seed++ {
		switch v, err := before.Variant(ctx, seed); {
		case err != nil: // that is an old fault, or the context's
		case failsAt(func(expr.Expr) []float64 { return v.Point }):
			return school.Invalid.Because(message.New("library.false-formula").With("seed", strconv.FormatUint(seed, 10)))
		case !vouched && failsAt(v.GenericFor):
			return school.Invalid.Because(message.New("library.lucky-formula"))
		}
	}
	return ctx.Err()
}
