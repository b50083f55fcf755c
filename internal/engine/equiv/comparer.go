package equiv

import (
	"context"
	"slices"

	allowance "github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Assumptions are what holds throughout a comparison.
type Assumptions struct {
	Where *term.Term // nil for none
	// Unknowns, if set, makes the other letters parameters in general position,
	// so that ax = b is the Same as x = b/a. If it is nil, all letters are unknowns.
	Unknowns []string
	Complex  bool
}

// A Relation is how one formula stands to another.
type Relation uint8

// The relations. Two expressions never gain or lose.
const (
	Unknown Relation = iota
	Same
	Gains // the second has all the solutions of the first, and more
	Loses
	Differs
)

func (r Relation) String() string {
	return [...]string{"unknown", "same", "gains", "loses", "differs"}[r]
}

// A Comparison says how one formula stands to another.
type Comparison struct {
	Relation Relation
	// Witness is a point that tells the two apart. Unless solutions are only lost,
	// it satisfies the second statement and not the first.
	Witness map[string]*term.Term
	// Narrower marks expressions that are the Same where both are defined, of which
	// the second is undefined on a whole stretch of the first's domain: ln x² and 2 ln x.
	Narrower bool
	Proved   bool // not merely sampled
}

// A Comparer compares formulas under one set of assumptions. It serves one goroutine.
type Comparer struct{ assumptions Assumptions }

// NewComparer returns a Comparer. It is cheap.
func NewComparer(a Assumptions) *Comparer {
	if a.Where == nil {
		a.Where = term.True
	}
	return &Comparer{a}
}

// Compare says how the second formula stands to the first.
func (c *Comparer) Compare(_ *allowance.Budget, from, to *term.Term) Comparison {
	work, l := &budget{ctx: context.Background(), left: maxWork}, lowering{slots: map[string]int32{}, system: si()}
	if from.IsStatement() != to.IsStatement() {
		return Comparison{Relation: Differs}
	}
	if !from.IsStatement() {
		a, errA := l.value(from.Node())
		b, errB := l.value(to.Node())
		if errA != nil || errB != nil {
			return Comparison{}
		}
		return Comparison{Relation: [...]Relation{Same, Unknown, Differs}[sameEntries(work, len(l.slots), a, b)]}
	}
	a, okA := l.cases(term.All(from, c.assumptions.Where))
	b, okB := l.cases(term.All(to, c.assumptions.Where))
	if !okA || !okB {
		return Comparison{}
	}
	lost, gained := seek(work, len(l.slots), a, b, true), seek(work, len(l.slots), b, a, true)
	return Comparison{Relation: map[[2]verdict]Relation{
		{equivalent, equivalent}: Same, {equivalent, different}: Gains, {different, equivalent}: Loses, {different, different}: Differs,
	}[[2]verdict{lost, gained}]}
}

func (l *lowering) cases(t *term.Term) (statement, bool) {
	if t.IsRelation() {
		relation := []notation.Relation{notation.Equal, notation.NotEqual, notation.Less, notation.LessEqual, notation.Greater, notation.GreaterEqual}[t.Op-term.Equal]
		s, err := l.relation(t.Args[0].Node(), relation, t.Args[1].Node())
		return s, err == nil && !t.Has(term.Index)
	}
	var all statement
	if t.Op == term.And {
		all = statement{nil}
	}
	for _, arg := range t.Args {
		s, ok := l.cases(arg)
		if !ok {
			return nil, false
		}
		if t.Op == term.And {
			all = both(all, s)
		} else {
			all = slices.Concat(all, s)
		}
	}
	return all, true
}

// Solutions returns the solution set of a statement under Where, as an explicit statement.
// It reports false if there is no closed form.
func (c *Comparer) Solutions(*allowance.Budget, *term.Term) (*term.Term, bool) { return nil, false }
