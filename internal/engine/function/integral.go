package function

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// The most bars and piecewise parts in an integrand, and the most points at which they change its formula.
const (
	maxForks = 3
	maxCuts  = 4
)

// definite returns the value of a definite integral, or the integral itself if it cannot.
func definite(w calculus.Worker, t *term.Term) *term.Term {
	if !t.IsConstant() && firstFork(t.Body(), t.Variable()) != nil {
		return cmp.Or(byStretches(w, t), t)
	}
	value := w.WorkOut(t)
	if !value.IsOperator() || !t.IsConstant() {
		return value
	}
	if e := w.Estimate(t, nil); e.IsSharp() && expr.Finite(e.Value) {
		return term.Rat(new(big.Rat).SetFloat64(e.Value))
	}
	return t
}

// byStretches integrates an expression with bars or pieces, though it cannot know where the limits lie.
// It cuts the whole axis where the formula changes, and holds the limits to each stretch in turn:
//
//	∫₀ᵗ |2u - 4| du = [4u - u²] from min(0, 2) to min(t, 2)  +  [u² - 4u] from max(0, 2) to max(t, 2)
func byStretches(w calculus.Worker, t *term.Term) *term.Term {
	x := t.Variable()
	cuts, ok := cutsOf(t.Body(), x)
	if !ok {
		return nil
	}
	var stretches []*term.Term
	for i := range len(cuts) + 1 {
		bounds := slices.Clone(t.Bounds())
		for j := range bounds {
			if i > 0 {
				bounds[j] = term.Apply(notation.Max, bounds[j], cuts[i-1])
			}
			if i < len(cuts) {
				bounds[j] = term.Apply(notation.Min, bounds[j], cuts[i])
			}
		}
		change := integrate(w, t.Body(), x, inside(cuts, i), bounds)
		if change == nil {
			return nil
		}
		// A stretch that the limits miss adds nothing, even if the integrand has no value on it.
		stretches = append(stretches, term.New(term.Piecewise, term.Int(0), term.New(term.Equal, bounds...), change, term.True))
	}
	return term.Sum(stretches...)
}

// inside returns a point of the stretch that ends at cut i.
func inside(cuts []*term.Term, i int) *term.Term {
	switch i {
	case 0:
		return term.Difference(cuts[0], term.Int(1))
	case len(cuts):
		return term.Sum(cuts[i-1], term.Int(1))
	}
	return term.New(term.Div, term.Sum(cuts[i-1], cuts[i]), term.Int(2))
}

// integrate returns the integral of the formula that f has at a point, or nil.
func integrate(w calculus.Worker, f *term.Term, x string, at *term.Term, bounds []*term.Term) *term.Term {
	fork := firstFork(f, x)
	if fork == nil {
		antiderivative := calculus.Antiderivative(w.Budget, f, x)
		if antiderivative == nil {
			return nil
		}
		return term.Difference(antiderivative.Substitute(x, bounds[1]), antiderivative.Substitute(x, bounds[0]))
	}
	var pieces []*term.Term
	for value, condition := range asPieces(fork).Pieces() {
		change := integrate(w, f.Replace(fork, value), x, at, bounds)
		if change == nil {
			return nil
		}
		pieces = append(pieces, change, condition.Substitute(x, at))
	}
	return Branch(term.New(term.Piecewise, pieces...), nil)
}

func isFork(t *term.Term, x string) bool {
	return (t.Op == term.Abs || t.Op == term.Piecewise) && t.Mentions(x)
}

func firstFork(f *term.Term, x string) *term.Term {
	return f.First(func(part *term.Term) bool { return isFork(part, x) })
}

func asPieces(fork *term.Term) *term.Term {
	if fork.Op == term.Piecewise {
		return fork
	}
	u := fork.Args[0]
	return term.New(term.Piecewise, u, term.New(term.GreaterEqual, u, term.Int(0)), term.Negated(u), term.True)
}

// Edges returns expressions that are 0 wherever bars or pieces change the formula of f.
func Edges(f *term.Term, x string) []*term.Term {
	var edges []*term.Term
	for part := range f.Parts() {
		if !isFork(part, x) {
			continue
		}
		for _, condition := range asPieces(part).Pieces() {
			for _, relation := range condition.Relations() {
				edges = append(edges, relation.Gap())
			}
		}
	}
	return edges
}

// cutsOf returns the points at which f may change its formula, in order, if its edges are linear or quadratic.
func cutsOf(f *term.Term, x string) (cuts []*term.Term, ok bool) {
	forks := f.Count(func(part *term.Term) bool { return isFork(part, x) })
	for _, edge := range Edges(f, x) {
		zeros, ok := zerosOf(edge, x)
		if !ok {
			return nil, false
		}
		for _, zero := range zeros {
			if !slices.ContainsFunc(cuts, zero.SameAs) {
				cuts = append(cuts, zero)
			}
		}
	}
	if forks > maxForks || len(cuts) == 0 || len(cuts) > maxCuts {
		return nil, false
	}
	for i := range cuts { // a sorting network, since letters decide the order
		for j := i + 1; j < len(cuts); j++ {
			cuts[i], cuts[j] = ordered(cuts[i], cuts[j])
		}
	}
	return cuts, true
}

func ordered(a, b *term.Term) (lower, higher *term.Term) {
	switch x, y := a.Float(nil), b.Float(nil); {
	case x <= y:
		return a, b
	case x > y:
		return b, a
	}
	return term.Apply(notation.Min, a, b), term.Apply(notation.Max, a, b)
}

// zerosOf solves an edge of degree two at most. One with no zeros gets a spare cut, which does no harm.
func zerosOf(edge *term.Term, x string) (zeros []*term.Term, ok bool) {
	slope := term.Tidy(calculus.Derivative(edge, x))
	twiceA := term.Tidy(calculus.Derivative(slope, x))
	minusB, c := term.Negated(slope.Substitute(x, term.Int(0))), edge.Substitute(x, term.Int(0))
	over := func(above, below *term.Term) *term.Term { return term.Tidy(term.New(term.Div, above, below)) }
	switch {
	case twiceA.Mentions(x) || firstFork(edge, x) != nil:
		return nil, false
	case slope.Is(0):
		return nil, true
	case twiceA.Is(0):
		return []*term.Term{over(c, minusB)}, true
	}
	discriminant := term.Difference(term.Power(minusB, term.Int(2)), term.Product(term.Int(2), twiceA, c))
	root := term.Apply(notation.Sqrt, term.Apply(notation.Max, term.Tidy(discriminant), term.Int(0)))
	return []*term.Term{over(term.Difference(minusB, root), twiceA), over(term.Sum(minusB, root), twiceA)}, true
}
