// Package equiv says how one formula stands to another: the same, with more or fewer solutions, or different.
//
// Expressions are compared wherever both are defined, and statements by their solution sets. Algebra
// comes first: package poly proves identities, and package sets solves. Where they cannot say, package
// sampling searches. Whoever proposes a witness, package exact confirms it, so true statements are never
// said to differ. The same input always gets the same answer. Compared with x² = 4:
//
//	|x| = 2   same: both solution sets are {-2, 2}
//	x³ = 4x   gains, with the witness x = 0
//	x = 2     loses, with the witness x = -2
//
// Operators and matrices are worked out first, by [WorkOut]. Antiderivatives are compared by their derivatives.
package equiv

import (
	"cmp"
	"math"
	"math/big"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/sampling"
	"github.com/steptrace/steptrace/internal/engine/sets"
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

// A Comparer compares formulas under one set of assumptions. It remembers
// what it has solved, and serves one goroutine.
type Comparer struct {
	where    *term.Term
	unknowns []string
	// thorough has the search look over whatever was not proved, for lone points such as ((-1)²)^½ ≠ (-1)¹.
	thorough bool

	calc    *exact.Calculator
	solver  *sets.Solver
	seeds   map[string][]exact.Point // by their letters
	systems map[systemKey]*sets.System
	worked  map[term.Key]*term.Term
}

// NewComparer returns a Comparer. It is cheap.
func NewComparer(a Assumptions) *Comparer {
	calc := exact.New(nil)
	calc.Complex = a.Complex
	return &Comparer{
		where: cmp.Or(a.Where, term.True), unknowns: a.Unknowns, calc: calc, solver: sets.NewSolver(calc),
		seeds: map[string][]exact.Point{}, systems: map[systemKey]*sets.System{}, worked: map[term.Key]*term.Term{},
	}
}

// Compare says how the second formula stands to the first. Lists and matrices are compared entry by entry.
func (c *Comparer) Compare(b *budget.Budget, from, to *term.Term) Comparison {
	if c.calc.Budget = b; NeedsWork(from) || NeedsWork(to) {
		return c.operators(from, to)
	}
	return c.algebra(from, to)
}

func (c *Comparer) algebra(from, to *term.Term) Comparison {
	switch {
	case from.IsStatement() && to.IsStatement():
		return c.statements(from, to)
	case from.IsStatement() || to.IsStatement():
		return Comparison{Relation: Differs, Proved: true}
	case isArray(from) || isArray(to):
		return c.arrays(from, to)
	}
	return c.expressions(from, to)
}

func isArray(t *term.Term) bool { return t.Op == term.Tuple || t.Op == term.Matrix }

// arrays takes a tuple for a row as much as for a column.
func (c *Comparer) arrays(from, to *term.Term) Comparison {
	isLine := func(t *term.Term) bool { return t.Op == term.Tuple || t.Columns == 1 || t.Columns == len(t.Args) }
	switch {
	case !isArray(from) && from.Contains(isArray), !isArray(to) && to.Contains(isArray):
		return Comparison{} // arithmetic on matrices is left to do
	case !isArray(from) || !isArray(to) || len(from.Args) != len(to.Args),
		from.Op == to.Op && from.Columns != to.Columns, from.Op != to.Op && (!isLine(from) || !isLine(to)):
		return Comparison{Relation: Differs, Proved: true}
	}
	all := Comparison{Relation: Same, Proved: true}
	for i := 0; i < len(from.Args) && all.Relation != Differs; i++ {
		all = all.and(c.Compare(c.calc.Budget, from.Args[i], to.Args[i]))
	}
	return all
}

// and returns the comparison of two lists, from those of their parts.
func (c Comparison) and(d Comparison) Comparison {
	switch {
	case d.Relation == Differs || c.Relation == Same && d.Relation != Same:
		return d
	case c.Relation == Same:
		return Comparison{Relation: Same, Narrower: c.Narrower || d.Narrower, Proved: c.Proved && d.Proved}
	}
	return c
}

// Domain returns the conditions under which an expression or a statement is defined,
// inner ones first, and [term.True] if there are none.
func Domain(t *term.Term) *term.Term { return sets.Domain(t) }

// search runs a search by sampling on a bounded share of the budget.
func (c *Comparer) search(run func(*exact.Calculator) sampling.Finding) (found sampling.Finding) {
	if !c.calc.Complex {
		c.calc.Budget.Within(MaxWork, func(b *budget.Budget) { found = run(exact.New(b)) })
	}
	return found
}

// witness writes a point for a person. A number with no closed form is rounded.
func (c *Comparer) witness(at exact.Point) map[string]*term.Term {
	const places = 6
	witness := make(map[string]*term.Term, len(at))
	for _, coordinate := range at {
		t := at.Into(term.Letter(coordinate.Letter))
		if t.Has(term.Symbol) || t.Rat() != nil && t.Rat().Denom().BitLen() > 32 {
			if x := c.calc.Float(coordinate.Value); math.Abs(x) > 1e-3 && expr.Finite(x) {
				t = term.Decimal(new(big.Rat).SetFloat64(x), places)
			} else if t.Has(term.Symbol) && expr.Finite(x) {
				t, _ = term.FromNode(expr.Numeral(x, places, nil)) // a numeral is always a term
			}
		} else {
			t = term.Tidy(t)
		}
		witness[coordinate.Letter] = t
	}
	return witness
}
