package sets

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// The limits of a system.
const (
	MaxUnknowns = 12
	MaxCases    = 64 // that "and" and "or" multiply out to, and that substitution splits into
)

// A Coverage says how much of a solution set some points stand for.
type Coverage uint8

// The coverages.
const (
	Partly  Coverage = iota // some solutions may have been missed altogether
	Sampled                 // each endless part has a few points
	Wholly                  // the points are all the solutions
)

// A System is the solutions of a statement in several unknowns.
type System struct {
	Points   []exact.Point // each satisfies the statement
	Coverage Coverage
	cases    []*term.Term // explicit
}

// Explicit writes the solutions as cases, in each of which some unknowns are given in terms of the others.
// Where there are free unknowns it may say too much, or too little. It reports false if there is no closed form.
func (s *System) Explicit() (*term.Term, bool) {
	t := term.Any(s.cases...)
	return t, s.Coverage != Partly && isClosed(t)
}

// A branch is one case of a system, on the way to being solved.
type branch struct {
	equations []*term.Term // expressions that are zero
	free      []string
	solved    []*term.Term // letter = its value in the free letters
}

// with returns the branch in which a letter has a value.
func (s *Solver) with(b branch, letter string, value *term.Term) branch {
	next := branch{free: slices.DeleteFunc(slices.Clone(b.free), func(other string) bool { return other == letter })}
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

// An elimination solves the cases of one statement.
type elimination struct {
	*Solver
	system     *System
	statement  *term.Term
	at         exact.Point
	conditions []*term.Term // of the case at hand, but for its equations
	branches   int
}

// SolveSystem solves a statement in some unknowns. The point gives the other letters.
func (s *Solver) SolveSystem(statement *term.Term, unknowns []string, at exact.Point) *System {
	cases := Cases(statement)
	if cases == nil && statement.Op != term.Or || len(unknowns) > MaxUnknowns {
		return &System{}
	}
	e := elimination{Solver: s, system: &System{Coverage: Wholly}, statement: statement, at: at}
	for _, conditions := range cases {
		b := branch{free: unknowns}
		e.conditions = nil
		for _, condition := range conditions {
			if condition.Op == term.Equal {
				b.equations = append(b.equations, condition.Gap())
			} else {
				e.conditions = append(e.conditions, condition)
			}
		}
		e.solve(b)
	}
	if s.calc.Budget.Spent() || statement.Contains(Jumps) {
		e.limit(Partly)
	}
	return e.system
}

// Cases multiplies "and" out over "or". It returns nil for [term.False], and past [MaxCases].
func Cases(t *term.Term) [][]*term.Term {
	cases, ok := multiplyOut(t)
	if !ok {
		return nil
	}
	return cases
}

func multiplyOut(t *term.Term) (cases [][]*term.Term, ok bool) {
	switch t.Op {
	case term.And:
		cases = [][]*term.Term{nil}
	case term.Or:
	default:
		return [][]*term.Term{{t}}, true
	}
	for _, arg := range t.Args {
		more, ok := multiplyOut(arg)
		if t.Op == term.Or {
			cases = append(cases, more...)
		} else {
			var product [][]*term.Term
			for _, a := range cases {
				for _, b := range more {
					product = append(product, slices.Concat(a, b))
				}
			}
			cases = product
		}
		if !ok || len(cases) > MaxCases {
			return nil, false
		}
	}
	return cases, true
}

func (e *elimination) limit(c Coverage) { e.system.Coverage = min(e.system.Coverage, c) }

func (e *elimination) solve(b branch) {
	if e.branches++; e.branches > MaxCases*(1+len(b.solved)) || e.calc.Budget.Spent() {
		e.limit(Partly)
		return
	}
	if index := firstIndex(term.New(term.Tuple, slices.Concat(b.equations, b.solved)...)); index != nil {
		e.limit(Partly) // a few members stand for a family
		for k := -1; k <= 1; k++ {
			member := func(t *term.Term) *term.Term { return t.Replace(index, term.Int(k)) }
			e.solve(branch{mapped(b.equations, member), b.free, mapped(b.solved, member)})
		}
		return
	}
	at, kept := e.generic(b.free, 0), []*term.Term(nil)
	for _, equation := range b.equations {
		switch order := e.calc.Order(equation, term.Int(0), at); {
		case !equation.Mentions(b.free...) && (order.Sign != 0 || order.Flaw == exact.Undefined):
			return
		case equation.Mentions(b.free...) && (order != exact.Order{NotReal: order.NotReal} || equation.Contains(isPiecewise)):
			kept = append(kept, equation)
		}
	}
	if b.equations = kept; kept == nil {
		e.conclude(b)
	} else {
		e.eliminate(b)
	}
}

func mapped(terms []*term.Term, change func(*term.Term) *term.Term) []*term.Term {
	changed := make([]*term.Term, len(terms))
	for i, t := range terms {
		changed[i] = change(t)
	}
	return changed
}

// A pivot is an equation and the letter to solve it for.
type pivot struct {
	equation int
	letter   string
	poly     poly.Poly // the equation's numerator
	cost     int
}

// inKernel is the cost of a letter that stands in a function or a root.
const inKernel = 2 * poly.MaxDegree

// pivot prefers a linear equation with a plain coefficient, then one in a single letter, then a low degree.
func (e *elimination) pivot(r *poly.Ring, b branch) pivot {
	best := pivot{cost: math.MaxInt}
	for i, equation := range b.equations {
		p, _, ok := r.Fraction(equation)
		letters := slices.DeleteFunc(slices.Clone(b.free), func(letter string) bool { return !equation.Mentions(letter) })
		for _, letter := range letters {
			v := r.Var(term.Letter(letter))
			cost := 2 * p.Degree(v)
			switch {
			case !ok || slices.ContainsFunc(p.Vars(), func(w int) bool { return w != v && r.Kernel(w).Mentions(letter) }):
				cost = inKernel
			case cost <= 0:
				continue
			case len(letters) == 1:
				cost = min(cost-2, 3)
			case p.Coefficients(v)[cost/2].Const() == nil:
				cost += 2
			}
			if cost < best.cost {
				best = pivot{i, letter, p, cost}
			}
		}
		if best.cost <= 2 {
			break
		}
	}
	return best
}

func (e *elimination) eliminate(b branch) {
	r := e.ring()
	p := e.pivot(r, b)
	if p.letter == "" {
		if r.Failed() {
			e.limit(Partly)
		}
		return // the numerators are numbers, and not zero
	}
	equation, rest := b.equations[p.equation], b
	rest.equations = slices.Delete(slices.Clone(b.equations), p.equation, p.equation+1)
	found := e.zerosOf(equation, p.letter)
	if !found.complete || p.cost == inKernel && (equation.Contains(isPiecewise) || len(rest.equations) == 0 && len(b.free) > 1) {
		e.limit(Partly)
	}
	for _, value := range found.terms {
		e.solve(e.with(rest, p.letter, value))
	}
	if p.cost == inKernel {
		e.limit(Sampled)
		return
	}
	// The formula for the letter fails where its leading coefficient is zero.
	v := r.Var(term.Letter(p.letter))
	coefficients := p.poly.Coefficients(v)
	lead := coefficients[len(coefficients)-1]
	if lead.Const() == nil && r.Term(lead).Mentions(b.free...) {
		lower := r.Sub(p.poly, r.Mul(lead, r.Pow(r.Variable(v), len(coefficients)-1)))
		rest.equations = append([]*term.Term{r.Term(lead), r.Term(lower)}, rest.equations...)
		e.solve(rest)
	}
}

// conclude adds the points of a branch that has no equations left.
func (e *elimination) conclude(b branch) {
	slices.SortFunc(b.solved, func(s, t *term.Term) int { return compareNames(s.Args[0], t.Args[0]) })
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
	if found && !slices.ContainsFunc(e.system.cases, func(t *term.Term) bool { return term.Same(t, explicit) }) {
		e.system.cases = append(e.system.cases, explicit)
	}
	if !found && len(b.free) > 1 {
		e.limit(Partly)
	}
}

func compareNames(a, b *term.Term) int { return strings.Compare(a.Name, b.Name) }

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
