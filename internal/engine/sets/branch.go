package sets

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A branch is one case of a system, on the way to being solved.
type branch struct {
	equations []*term.Term // expressions that are zero
	free      []string
	solved    []*term.Term // letter = its value in the free letters
	split     bool         // it follows one formula of an absolute value, which holds only in a part of the space
}

// with returns the branch in which a letter has a value.
func (s *Solver) with(b branch, letter string, value *term.Term) branch {
	next := branch{split: b.split, free: slices.DeleteFunc(slices.Clone(b.free), func(other string) bool { return other == letter })}
	for _, e := range b.equations {
		next.equations = append(next.equations, e.Substitute(letter, value))
	}
	for _, known := range b.solved {
		if known.Mentions(letter) {
			known = known.WithArgs(known.Args[0], s.tidy(known.Args[1].Substitute(letter, value)))
		}
		next.solved = append(next.solved, known)
	}
	next.solved = append(next.solved, term.New(term.Equal, term.Letter(letter), value))
	return next
}

func (b branch) replacing(old, by *term.Term) branch {
	b.equations, b.solved = slices.Clone(b.equations), slices.Clone(b.solved)
	for _, terms := range [][]*term.Term{b.equations, b.solved} {
		for i, t := range terms {
			terms[i] = t.Replace(old, by)
		}
	}
	return b
}

// conclude adds the points of a branch that has no equations left.
func (e *elimination) conclude(b branch) {
	slices.SortFunc(b.solved, func(s, t *term.Term) int { return strings.Compare(s.Args[0].Name, t.Args[0].Name) })
	var conditions []*term.Term
	for _, condition := range e.conditions {
		for _, known := range b.solved {
			condition = condition.Replace(known.Sides())
		}
		if condition.Mentions(b.free...) {
			conditions = append(conditions, condition)
		}
	}
	found := false
	for _, at := range e.samples(b, conditions) {
		point := at
		for _, known := range b.solved {
			point = point.With(known.Args[0].Name, e.calc.Value(known.Args[1], at))
		}
		switch e.truth(b, at, point) {
		case exact.True:
			found, e.system.Points = true, append(e.system.Points, point)
		case exact.Unsure:
			e.limit(Partly)
		}
	}
	explicit := term.All(slices.Concat(b.solved, conditions)...)
	if found && !slices.ContainsFunc(e.system.cases, explicit.SameAs) {
		e.system.cases = append(e.system.cases, explicit)
	}
	if !found && len(b.free) > 1 || b.split && len(b.free) > 0 {
		e.limit(Partly)
	}
}

// truth tells whether a point of a branch is a solution. All its coordinates must be defined, used or not.
func (e *elimination) truth(b branch, at, point exact.Point) exact.Truth {
	if slices.ContainsFunc(b.solved, func(known *term.Term) bool { return e.calc.Flaw(known.Args[1], at) == exact.Undefined }) {
		return exact.Senseless
	}
	return e.calc.Truth(e.statement, point)
}

// samples returns values for the free letters of a branch, tidy ones first.
func (e *elimination) samples(b branch, conditions []*term.Term) []exact.Point {
	if len(b.free) == 0 {
		return []exact.Point{e.at}
	}
	e.limit(Sampled)
	origin := e.at
	for _, letter := range b.free {
		origin = origin.With(letter, e.whole(1))
	}
	points := []exact.Point{origin}
	limits := term.All(append(conditions, Domain(term.New(term.Tuple, b.solved...)))...)
	for n := range min(2<<len(b.free), 16) {
		points = append(points, e.generic(b.free, n))
	}
	if len(b.free) == 1 && limits.Mentions(b.free...) && !e.calc.Complex {
		boundaries, between, sure := e.Members(e.Solve(limits, b.free[0], e.at))
		for _, v := range slices.Concat(boundaries, between) {
			points = append(points, e.at.With(b.free[0], v))
		}
		if !sure {
			e.limit(Partly)
		}
	}
	return points
}

func (e *elimination) generic(letters []string, n int) exact.Point {
	at := e.at
	for i, letter := range letters {
		at = at.With(letter, e.calc.Value(Generic(len(at), n, n>>(i%4)&1 == 1), nil))
	}
	return at
}

// Generic returns the nth number of no special kind for the ith letter. It lies between 1/4 and 4 in size.
func Generic(i, n int, negative bool) *term.Term {
	_, share := math.Modf(math.Sqrt(float64(7+30*i)) + float64(n+1)*math.Log(float64(i+2)))
	above := int64(math.Exp2(4*share-2)*(1<<16)) | 1
	if negative {
		above = -above
	}
	return term.Rat(big.NewRat(above, 1<<16))
}
