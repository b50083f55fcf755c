// Package sets finds the exact solutions of statements.
//
// In one letter it draws a sign chart. A statement can change its truth only where the two sides
// of a relation meet, or at an edge of a domain. Algebra lists every such boundary, and may list
// too many, so it is free to square and to drop logarithms. Package exact then decides the
// statement on each boundary, and at one point in each stretch between two.
//
// For √(x + 11) < x - 1, squaring gives the boundaries -2 and 5, and the root gives -11.
// The statement is false at -12, -11, -3, -2, 0 and 5 and true at 6, so the set is x > 5.
//
// Boundaries are terms: closed forms, letters that stand for isolated roots of polynomials, and
// families such as π/6 + 2πk. Between two single boundaries, one period of the families stands
// for all. A union or an intersection is the set of an "or" or an "and".
//
// A system is solved by substitution, one letter at a time, with the same algebra.
package sets

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Solver remembers what it has solved. It spends its calculator's budget, and serves one goroutine.
type Solver struct {
	calc  *exact.Calculator
	zeros map[question]zeros
	sets  map[question]*Set
}

// A question is a term and the letter to solve it for, with the values of the other letters.
type question struct {
	term, at term.Key
	letter   string
}

// NewSolver returns a solver.
func NewSolver(c *exact.Calculator) *Solver {
	return &Solver{calc: c, zeros: map[question]zeros{}, sets: map[question]*Set{}}
}

func (s *Solver) ring() *poly.Ring { return poly.NewRing(s.calc.Budget) }

// A Set is the real values of one letter that satisfy a statement.
type Set struct {
	// Complete says that every boundary is known. Otherwise a chart of the set may miss some of it.
	Complete bool

	statement *term.Term
	letter    string
	at        exact.Point // the other letters
	points    []*exact.Value
	families  []family
	outline   []*term.Term // the conditions that have no family
	truths    map[term.Key]exact.Truth
}

// A family is the points offset + k·period.
type family struct {
	offset, period *term.Term
	start, step    float64 // their values; the step is positive
}

// Solve returns the set of a statement in a letter. The point gives the other letters, as terms.
func (s *Solver) Solve(statement *term.Term, letter string, at exact.Point) *Set {
	q := question{statement.Key(), at.Key(), letter}
	if set := s.sets[q]; set != nil {
		return set
	}
	set := &Set{Complete: true, statement: statement, letter: letter, at: at, truths: map[term.Key]exact.Truth{}}
	for _, condition := range statement.Conditions() {
		known := len(set.families)
		if s.addBoundaries(set, condition); len(set.families) == known {
			set.outline = append(set.outline, condition)
		}
	}
	if s.calc.Budget.Spent() {
		set.Complete = false
	} else {
		s.sets[q] = set
	}
	return set
}

func (s *Solver) addBoundaries(set *Set, t *term.Term) {
	switch {
	case !t.Mentions(set.letter):
		set.Complete = set.Complete && !t.Has(term.Index) // as in x = πk and k > 0
		return
	case t.IsRelation():
		s.addZeros(set, t.Gap())
	case t.Op == term.Whole:
		s.addZeros(set, term.Apply(notation.Sin, term.Product(pi, t.Args[0])))
	case Jumps(t):
		set.Complete = false
	default:
		for _, edge := range Edges(t) {
			s.addZeros(set, edge)
		}
	}
	for _, arg := range t.Args {
		if arg.IsStatement() || arg.Mentions(set.letter) {
			s.addBoundaries(set, arg)
		}
	}
}

func (s *Solver) addZeros(set *Set, t *term.Term) {
	found := s.zerosOf(t, set.letter)
	if !found.complete && len(set.at) > 0 {
		found = s.zerosOf(set.at.Into(t), set.letter)
	}
	set.Complete = set.Complete && found.complete
	for _, zero := range found.terms {
		if zero.Has(term.Index) {
			s.addFamily(set, zero)
		} else {
			s.addPoint(set, zero)
		}
	}
}

func (s *Solver) addPoint(set *Set, t *term.Term) {
	switch s.calc.Flaw(t, set.at) {
	case exact.Sound:
		set.points = append(set.points, s.calc.Value(t, set.at))
	case exact.Vague, exact.Overflow:
		set.Complete = false
	}
}

// addFamily adds the values of a term with an index. They must be evenly spaced, for the even indexes and for the odd.
func (s *Solver) addFamily(set *Set, t *term.Term) {
	index := firstIndex(t)
	member := func(k int) *term.Term { return t.Replace(index, term.Int(k)) }
	if firstIndex(member(0)) != nil {
		set.Complete = false
		return
	}
	var x [6]float64
	for k := range x {
		x[k] = s.calc.Float(s.calc.Value(t, set.at.With(index.Name, s.whole(k))))
	}
	even := func(a, b, c float64) bool { return math.Abs(a+c-2*b) <= 1e-9*math.Abs(c-a) }
	stride := 2
	switch {
	case !slices.ContainsFunc(x[:], func(x float64) bool { return !math.IsNaN(x) }) && undefinedAtAll(s.calc, t, set.at):
		return
	case !even(x[0], x[2], x[4]) || !even(x[1], x[3], x[5]):
		set.Complete = false
		return
	case even(x[0], x[1], x[2]):
		stride = 1
	}
	for k := range stride {
		f := family{offset: s.tidy(member(k)), start: x[k], step: x[k+stride] - x[k]}
		if f.step == 0 {
			s.addPoint(set, f.offset)
			continue
		}
		if f.period = s.tidy(term.Difference(member(k+stride), member(k))); f.step < 0 {
			f.period, f.step = term.Negated(f.period), -f.step
		}
		set.families = append(set.families, f)
	}
}

// undefinedAtAll reports whether a part of t that has no index is undefined.
func undefinedAtAll(c *exact.Calculator, t *term.Term, at exact.Point) bool {
	return t.Contains(func(part *term.Term) bool { return !part.Has(term.Index) && c.Flaw(part, at) == exact.Undefined })
}

func firstIndex(t *term.Term) *term.Term {
	for part := range t.Parts() {
		if part.Op == term.Index {
			return part
		}
	}
	return nil
}

func (s *Solver) whole(n int) *exact.Value { return s.calc.Value(term.Int(n), nil) }

// has tells whether a value is in a set.
func (s *Solver) has(set *Set, v *exact.Value) exact.Truth {
	truth, known := set.truths[v.Term().Key()]
	if !known {
		if truth = s.calc.Truth(set.statement, set.at.With(set.letter, v)); truth != exact.Unsure {
			set.truths[v.Term().Key()] = truth
		}
	}
	return truth
}

// Difference returns the tidiest value that is only in a, and the tidiest that is only in b. The sets
// must have the same letter and point. A nil proves that a set is a subset of the other if sure is true.
func (s *Solver) Difference(a, b *Set) (onlyA, onlyB *exact.Value, sure bool) {
	cells, sure := s.chart(false, a, b)
	slices.SortStableFunc(cells, func(c, d cell) int { return c.untidiness() - d.untidiness() })
	for _, c := range cells {
		switch inA, inB := s.has(a, c.value), s.has(b, c.value); {
		case inA == exact.Unsure || inB == exact.Unsure:
			sure = false
		case inA == exact.True && inB != exact.True && onlyA == nil:
			onlyA = c.value
		case inB == exact.True && inA != exact.True && onlyB == nil:
			onlyB = c.value
		}
	}
	return onlyA, onlyB, sure
}

// Members returns a value from each part of a set's chart that is in the set: its boundaries, and
// numbers of no special kind between them. It reports whether the chart was complete.
func (s *Solver) Members(set *Set) (boundaries, between []*exact.Value, sure bool) {
	cells, sure := s.chart(false, set)
	for i, c := range cells {
		if !c.boundary {
			c.value = s.genericIn(cells, i, set.letter)
		}
		switch truth := s.has(set, c.value); {
		case truth == exact.True && c.boundary:
			boundaries = append(boundaries, c.value)
		case truth == exact.True:
			between = append(between, c.value)
		case truth == exact.Unsure:
			sure = false
		}
	}
	return boundaries, between, sure
}

// Stretches returns a number of no special kind from each stretch that the zeros and the domains
// of some expressions cut a condition's set into. It reports whether those are all the stretches.
func (s *Solver) Stretches(condition *term.Term, cuts []*term.Term, letter string) ([]*exact.Value, bool) {
	always := []*term.Term{term.True}
	for _, cut := range cuts {
		always = append(always, term.New(term.Equal, cut, term.Int(0)))
	}
	_, between, sure := s.Members(s.Solve(term.All(condition, term.New(term.Or, always...)), letter, nil))
	return between, sure
}
