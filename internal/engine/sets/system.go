package sets

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// The limits of a system.
const (
	maxUnknowns = 12
	maxCases    = 64 // that "and" and "or" multiply out to
	maxBranches = 16 * maxCases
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
	if cases == nil && statement.Op != term.Or || len(unknowns) > maxUnknowns {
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

func (e *elimination) limit(c Coverage) { e.system.Coverage = min(e.system.Coverage, c) }

func (e *elimination) solve(b branch) {
	if e.branches++; e.branches > maxBranches || e.calc.Budget.Spent() {
		e.limit(Partly)
		return
	}
	if index := firstIndex(term.New(term.Tuple, slices.Concat(b.equations, b.solved)...)); index != nil {
		e.limit(Partly) // a few members stand for a family
		for k := -1; k <= 1; k++ {
			e.solve(b.replacing(index, term.Int(k)))
		}
		return
	}
	for part := range term.New(term.Tuple, b.equations...).Parts() {
		if isPiecewise(part) && part.Mentions(b.free...) && !e.calc.Complex {
			b.split = true
			for _, formula := range formulasOf(part) {
				e.solve(b.replacing(part, formula))
			}
			return
		}
	}
	at, kept := e.generic(b.free, 0), []*term.Term(nil)
	for _, equation := range b.equations {
		switch order := e.calc.Order(equation, term.Int(0), at); {
		case !equation.Mentions(b.free...) && (order.Sign != 0 || order.Flaw == exact.Undefined):
			return
		case equation.Mentions(b.free...) && (order.Sign != 0 || order.Flaw != exact.Sound):
			kept = append(kept, equation)
		}
	}
	if b.equations = kept; kept == nil {
		e.conclude(b)
	} else {
		e.eliminate(b)
	}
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
	if !found.complete || p.cost == inKernel && len(rest.equations) == 0 && len(b.free) > 1 {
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
