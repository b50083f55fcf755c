package derive

import (
	"errors"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/slip"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// This file reads the lines of a task with matrices, or of a system that a student works with them.
// Names are written out first. What is row reduction goes to rows.go, and the rest to the common judge.

// matrices is the subject of linear algebra.
func matrices() subject {
	return subject{
		takes: func(t *task.Task) bool { return t.Subject.Has(term.Matrix) || len(t.Unknowns) > 1 },
		read:  (*judging).readMatrices,
		plan:  (*judging).rowPlan,
	}
}

func (j *judging) readMatrices(t *term.Term) (*term.Term, ruling) {
	if j.callsFree(t) {
		return nil, correct(Aside, "matrix.free")
	}
	if j.notesRow(t) {
		return nil, correct(verdict.Remark, "derive.remark")
	}
	if !j.task.Subject.Has(term.Matrix) && !t.Has(term.Matrix) && !t.Has(term.RowEquivalent) && !j.namesMatrix(t) {
		return t, ruling{}
	}
	var r ruling
	var rest []*term.Term
	for _, c := range chainsIn(t) {
		left, ruled := j.matrixChain(c)
		if ruled.code != "" {
			r = r.and(ruled)
		}
		if left != nil {
			rest = append(rest, left)
		}
	}
	if rest == nil || r.code != "" && r.verdict == verdict.Invalid {
		return nil, r
	}
	return term.All(rest...), r
}

// A chain is sides joined by = and ~. Any other statement, or an expression, is a chain of one side.
type chain struct {
	sides   []*term.Term
	reduces bool // some link is ~
}

func chainsIn(t *term.Term) (all []chain) {
	if len(t.Conditions()) == 0 {
		return []chain{{sides: []*term.Term{t}}}
	}
	isReduction := func(link *term.Term) bool { return link.Op == term.RowEquivalent }
	for _, links := range groupLinks(t.Conditions(), term.Equal, term.RowEquivalent) {
		if first := links[0]; first.Op == term.Equal || isReduction(first) {
			all = append(all, chain{sidesAlong(links), slices.ContainsFunc(links, isReduction)})
		} else {
			all = append(all, chain{sides: []*term.Term{first}})
		}
	}
	return all
}

func (c chain) last() *term.Term { return c.sides[len(c.sides)-1] }

// mapped returns a chain with each side changed.
func (c chain) mapped(change func(*term.Term) *term.Term) chain {
	sides := make([]*term.Term, len(c.sides))
	for i, side := range c.sides {
		sides[i] = change(side)
	}
	return chain{sides, c.reduces}
}

func (c chain) continues() bool { return term.Same(c.sides[0], term.Ditto) }

func (c chain) hasMatrix() bool { return slices.ContainsFunc(c.sides, matrix.Occurs) }

// term joins the sides with "=".
func (c chain) term() *term.Term {
	var links []*term.Term
	for i, side := range c.sides[1:] {
		links = append(links, term.New(term.Equal, c.sides[i], side).At(c.sides[i].Span.Join(side.Span)))
	}
	if links == nil {
		return c.sides[0]
	}
	return term.Chain(links...)
}

// matrixChain returns what is left of a chain for the common judge, and the ruling on the rest.
func (j *judging) matrixChain(c chain) (*term.Term, ruling) {
	if j.task.Subject.Has(term.Matrix) && j.quotesMatrices(c) {
		return nil, correct(Aside, "derive.remark")
	}
	c, letter := j.withMatricesNamed(c)
	var r ruling
	if letter != "" {
		if r = j.giveName(letter, j.valueOrZero(c.sides[0]), !matrix.IsLiteral(c.sides[0])); r.verdict == verdict.Invalid {
			return nil, r
		}
	}
	if refused, ok := j.misfit(c); ok {
		return nil, refused
	}
	if j.isReduction(c, letter) {
		return nil, r.and(j.reduction(c))
	}
	if c.hasMatrix() {
		j.rows.named = nil
	}
	switch {
	case j.task.Subject.Has(term.Matrix) && j.task.Verb != task.Reduce:
		j.noteCofactors(c)
		if noted := j.notePowers(c); noted.code != "" {
			r = r.and(noted)
		}
		if letter != "" && len(c.sides) == 1 && !j.isMeantAsAnswer(j.claimOf(c.sides[0])) {
			return nil, r
		}
		return c.term(), r
	case j.task.Verb == task.Solve:
		rest, ruled := j.besideSystem(c, letter != "")
		if ruled.code != "" {
			r = r.and(ruled)
		}
		return rest, r
	}
	return nil, r.and(j.equalities(c))
}

// isMeantAsAnswer reports whether a matrix that is given a name is the task's value, or that with a slip.
// On the way to an inverse, the minors and the cofactors are no slips.
func (j *judging) isMeantAsAnswer(c claim) bool {
	main, k := &j.main[0], matrix.NewField(j.budget)
	if main.hasValue(j.budget, c.Meaning) {
		return true
	}
	value := j.valueOrZero(c.Meaning)
	if !isStated(c.Meaning) || j.task.Subject.Contains(func(part *term.Term) bool { return matrix.Occurs(part) && k.Same(j.valueOrZero(part), value) }) {
		return false
	}
	d, found := slip.Find(j.budget, []*term.Term{j.task.Subject}, c.Meaning, j.task.Where)
	_, inverts := j.square(k)
	return found && (!inverts || d.Rule.ID == "matrix-entry")
}

// misfit refuses a chain with an operation that the shapes of its matrices do not allow.
func (j *judging) misfit(c chain) (ruling, bool) {
	for _, side := range c.sides {
		if side.IsStatement() || !matrix.Occurs(side) || slices.ContainsFunc(term.Letters(side), j.isFree) {
			continue
		}
		if j.sizeOf(side) > maxSize {
			return tooLarge(), true
		}
		_, err := matrix.NewField(j.budget).Value(j.claimOf(side).Meaning)
		if bad, ok := errors.AsType[*notation.Error](err); ok {
			return invalid(verdict.Shape, bad.Span, bad.Message), true
		}
	}
	return ruling{}, false
}

// unknownLetter refuses a chain with a letter that means nothing.
func (j *judging) unknownLetter(c chain) (ruling, bool) {
	for _, side := range c.sides {
		for part := range side.Parts() {
			if part.Op == term.Symbol && j.isFree(part.Name) && (part.Name != lambda || j.equationAtHand() < 0) {
				return invalid(Letter, part.Span, message.New("derive.unknown-letter").With("letter", part.Name)), true
			}
		}
	}
	return ruling{}, false
}

// equalities judges a chain that says nothing of any unknown: each side should have the value of the first.
// A new letter before it is given the value that it ends with.
func (j *judging) equalities(c chain) ruling {
	head := c.sides[0]
	names := len(c.sides) > 1 && j.mayName(head)
	if names {
		c.sides = c.sides[1:]
	} else if c.continues() && j.end.last != nil {
		c.sides = append([]*term.Term{j.end.last}, c.sides[1:]...)
	}
	if refused, ok := j.unknownLetter(c); ok {
		return refused
	}
	if c.continues() {
		return invalid(verdict.Shape, c.last().Span, message.New("derive.not-a-statement"))
	}
	if statement := j.claimOf(c.sides[0]).Meaning; statement.IsStatement() {
		return j.factOf(statement)
	}
	r := j.links(c)
	if value := j.valueOrZero(c.last()); names && value.Height() > 0 {
		r = r.and(j.giveName(head.Name, value, r.verdict == verdict.Correct))
	}
	j.end = ending{c.sides[0], c.last(), true}
	return r
}

// links judges each side of a chain against the one before.
func (j *judging) links(c chain) ruling {
	r := correct(Aside, "derive.aside")
	for i, side := range c.sides[1:] {
		r = r.and(j.equality(j.claimOf(c.sides[i]).Meaning, j.claimOf(side).Meaning))
	}
	return r
}

// factOf judges a statement in numbers, such as det A ≠ 0.
func (j *judging) factOf(statement *term.Term) ruling {
	switch holds, known := j.main[0].holds(j.budget, statement); {
	case holds:
		return correct(Aside, "derive.aside")
	case known && statement.IsConstant():
		return j.falseAside(statement)
	}
	return unsure("derive.assumed")
}

// equality judges one link between expressions that may have matrices.
func (j *judging) equality(before, side *term.Term) ruling {
	k := matrix.NewField(j.budget)
	a, okA := k.Of(before)
	b, okB := k.Of(side)
	switch {
	case !okA || !okB:
		return undecided()
	case k.Same(a, b), b.IsScalar() && b.Entries().IsZero() && a.Entries().IsZero(), isRounded(side, a, b):
		return correct(Aside, "derive.aside")
	}
	r := j.falseAside(term.New(term.Equal, before, side))
	if i := firstUnequal(k, a, b); r.code == verdict.False && i >= 0 {
		r.span = slip.Written{Matrix: b, Term: side}.SpanOf(i/b.Width(), i%b.Width())
	}
	return r
}

// firstUnequal returns the place of the first entry in which two matrices differ, or -1 if their sizes do.
func firstUnequal(k *matrix.Field, a, b matrix.Matrix) int {
	x, y := a.Entries(), b.Entries()
	for i := 0; len(x) == len(y) && i < len(x); i++ {
		if !k.Equal(x[i], y[i]) {
			return i
		}
	}
	return -1
}

// workedOut takes a line for written, as work on the side has as good as written it. It finishes nothing.
func (j *judging) workedOut(t *track, line *term.Term) {
	worked := j.claimOf(line).Line
	worked.Advanced = true
	t.remember(worked, true)
	t.advance(j.budget, worked)
}
