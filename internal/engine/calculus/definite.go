package calculus

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/sets"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// maxCuts is the most pieces that an integral is cut into.
const maxCuts = 12

// Cuts returns the limits of a definite integral and, in order between them, the points that it can
// find at which the integrand has a pole or changes its formula.
func (w Worker) Cuts(integral *term.Term) []*term.Term {
	x, bounds := integral.Variable(), integral.Bounds()
	from, to := bounds[0].Float(nil), bounds[1].Float(nil)
	if math.IsNaN(from) || math.IsNaN(to) {
		return bounds
	}
	var inner []*term.Term
	for _, edge := range edgesOf(integral.Body(), x) {
		for _, root := range w.zeros(edge, x, bounds) {
			at := root.Float(nil)
			isAt := func(other *term.Term) bool { return term.Near(other.Float(nil), at) }
			if min(from, to) < at && at < max(from, to) && !slices.ContainsFunc(bounds, isAt) && !slices.ContainsFunc(inner, isAt) && len(inner) < maxCuts {
				inner = append(inner, root)
			}
		}
	}
	slices.SortFunc(inner, func(a, b *term.Term) int { return cmp.Compare(a.Float(nil), b.Float(nil)) * cmp.Compare(to, from) })
	return slices.Concat(bounds[:1], inner, bounds[1:])
}

// edgesOf returns expressions in x alone that are 0 wherever f has a pole or changes its formula.
func edgesOf(f *term.Term, x string) []*term.Term {
	var edges []*term.Term
	for part := range f.Parts() {
		own := sets.Edges(part)
		if part.IsRelation() {
			own = []*term.Term{part.Gap()}
		}
		for _, edge := range own {
			for _, p := range productOf(edge, x).powers {
				isSafe := !p.base.Mentions(x) || p.base.Op == term.Add && isPositive(p.base) && slices.ContainsFunc(p.base.Args, (*term.Term).IsConstant)
				if !isSafe && len(term.Letters(p.base)) == 1 && !slices.ContainsFunc(edges, p.base.SameAs) {
					edges = append(edges, p.base)
				}
			}
		}
	}
	return edges
}

// zeros returns those of an expression that have a closed form, at least between two bounds.
func (w Worker) zeros(t *term.Term, x string, bounds []*term.Term) []*term.Term {
	if slopeOf(t, x) != nil {
		return []*term.Term{cancelled(over(term.Negated(t.Substitute(x, zero)), slopeOf(t, x)))}
	}
	letter := term.Letter(x)
	if bounds[0].Float(nil) > bounds[1].Float(nil) {
		bounds = []*term.Term{bounds[1], bounds[0]}
	}
	conditions := []*term.Term{term.New(term.Equal, t, zero)}
	for i, op := range []term.Op{term.Greater, term.Less} {
		if !bounds[i].Has(term.Infinity) {
			conditions = append(conditions, term.New(op, letter, bounds[i]))
		}
	}
	solver := sets.NewSolver(exact.New(w.Budget))
	explicit, ok := solver.Explicit(solver.Solve(term.All(conditions...), x, nil))
	if !ok {
		return nil
	}
	var roots []*term.Term
	for _, one := range explicit.Cases() {
		if one.Op == term.Equal && term.Same(one.Args[0], letter) && one.Args[1].IsConstant() {
			roots = append(roots, one.Args[1])
		}
	}
	return roots
}

// Pieces returns a definite integral as a sum of some with no cut inside, and no bars or cases.
func (w Worker) Pieces(integral *term.Term) []*term.Term {
	cuts, x := w.Cuts(integral), integral.Variable()
	pieces := make([]*term.Term, len(cuts)-1)
	for i := range pieces {
		inside, _ := node(0.123, min(cuts[i].Float(nil), cuts[i+1].Float(nil)), max(cuts[i].Float(nil), cuts[i+1].Float(nil)))
		pieces[i] = term.IntegralOf(branchAt(integral.Body(), moved(nil, x, &inside)), x, cuts[i], cuts[i+1])
	}
	return pieces
}

// branchAt returns the formula that an expression with bars or cases has at a point.
func branchAt(t *term.Term, at term.Point) *term.Term {
	t = t.Map(func(arg *term.Term) *term.Term { return branchAt(arg, at) })
	switch {
	case t.Op == term.Abs && t.Args[0].Float(at) > 0:
		return t.Args[0]
	case t.Op == term.Abs && t.Args[0].Float(at) < 0:
		return Scaled(t.Args[0], term.Int(-1))
	case t.Op == term.Piecewise:
		for value, condition := range t.Pieces() {
			if slices.ContainsFunc(condition.Relations(), func(r *term.Term) bool { return math.IsNaN(r.Gap().Float(at)) }) {
				break
			} else if condition.Holds(at) {
				return value
			}
		}
	}
	return t
}

// integral returns the value of one, or nil. A formula may hold on only a part of the interval, or jump
// inside it, so the value is kept only if quadrature has nothing against it.
func (w Worker) integral(t *term.Term) *term.Term {
	if IsIndefinite(t) {
		return Antiderivative(w.Budget, t.Body(), t.Variable())
	}
	var values []*term.Term
	for _, piece := range w.Pieces(t) {
		antiderivative := Antiderivative(w.Budget, piece.Body(), piece.Variable())
		if antiderivative == nil {
			return nil
		}
		value := w.evaluated(term.EvaluatedAt(antiderivative, piece.Variable(), piece.Bounds()...))
		if value == nil || !w.agrees(piece, value) {
			return nil
		}
		values = append(values, value)
	}
	return sumOfEnds(values...)
}

// Improper returns the improper integrals that a limit of proper ones stands for, or nil if its letter is not only in their bounds.
func Improper(t *term.Term) *term.Term {
	if t.Op != term.Limit || !t.Body().Has(term.Integral) {
		return nil
	}
	rest := t.Body().Rewrite(func(part *term.Term) *term.Term {
		if part.Op == term.Integral && part.Binds() {
			return part.Body()
		}
		return nil
	})
	if rest.Mentions(t.Variable()) || HasOperator(rest) {
		return nil
	}
	return t.Body().Substitute(t.Variable(), t.Bounds()[0])
}

// agrees reports whether a value may be that of an integral with no cut inside.
func (w Worker) agrees(integral, value *term.Term) bool {
	const negative = 3 // the table takes letters to be positive, which they may not be
	return w.agreesAt(integral, value, w.Sample(integral, 0)) && (integral.IsConstant() || w.agreesAt(integral, value, w.Sample(integral, negative)))
}

func (w Worker) agreesAt(integral, value *term.Term, at term.Point) bool {
	if at == nil {
		return true
	}
	e := w.quadrature(integral, at)
	switch x := value.Float(at); {
	case !limit.IsFinite(value):
		return !e.IsSharp()
	case !integral.IsConstant() && !e.IsSharp(): // the value is meant where the integral has one
		return true
	case math.IsNaN(e.Value) || math.IsNaN(x):
		return !integral.IsConstant() // at some other point the integrand may be defined
	default:
		// A slow tail or a strong pole leaves quadrature in doubt, but never a proper integral.
		return math.Abs(x-e.Value) <= 1e-6*math.Abs(x)+100*e.Error
	}
}

// Sample returns the nth of some points that meet the conditions on the letters of t, or nil if it finds none.
func (w Worker) Sample(t *term.Term, n int) term.Point {
	where := term.All(slices.DeleteFunc(slices.Clone(w.Where.Conditions()), func(c *term.Term) bool { return !c.Mentions(term.Letters(t)...) })...)
	for i := n; i < n+64; i++ {
		scale, at := [...]float64{1, 0.4, 3, -1, -0.4, 10, 0.05, -3}[i%8], generic(i)
		if point := func(letter string) float64 { return scale * at(letter) }; where.Holds(point) {
			return point
		}
	}
	return nil
}

// sumOfEnds adds values of which some may be infinite. If they pull both ways, the sum has none.
func sumOfEnds(values ...*term.Term) *term.Term {
	var infinite *term.Term
	for _, v := range values {
		switch {
		case limit.IsFinite(v):
		case infinite == nil:
			infinite = v
		case !term.Same(infinite, v):
			return limit.None
		}
	}
	return cmp.Or(infinite, plus(values...))
}

// evaluated returns the value of [F] between two bounds or at one, or nil.
func (w Worker) evaluated(t *term.Term) *term.Term {
	if t.Body().Contains(func(part *term.Term) bool { return part.IsOperator() && !part.Binds() }) {
		return nil
	}
	if len(t.Bounds()) == 1 && !t.Has(term.Infinity) {
		return t.Body().Substitute(t.Variable(), t.Bounds()[0])
	}
	ends := make([]*term.Term, len(t.Bounds()))
	for i := range ends {
		if ends[i] = w.WorkOut(End(t, i)); ends[i].Op == term.Limit {
			return nil
		}
	}
	switch {
	case len(ends) == 1:
		return ends[0]
	case term.Same(ends[0], limit.None):
		return limit.None
	}
	return sumOfEnds(ends[1], term.Negated(ends[0]))
}

// End returns the body of [F] or of a definite integral at its ith bound: the bound put in, or a limit where that gives no value.
func End(t *term.Term, i int) *term.Term {
	bounds := t.Bounds()
	value := t.Body().Substitute(t.Variable(), bounds[i])
	if bounds[i].Has(term.Infinity) {
		return term.LimitOf(t.Body(), t.Variable(), bounds[i], 0)
	}
	if !bounds[i].IsConstant() || !isSingular(value) {
		return value
	}
	side := int8(1 - 2*i)
	if bounds[0].Float(nil) > bounds[1].Float(nil) {
		side = -side
	}
	return term.LimitOf(t.Body(), t.Variable(), bounds[i], side)
}

// isSingular reports whether a constant inside t has no value. Floats would take tan(π/2) for a number.
func isSingular(t *term.Term) bool {
	return t.Contains(func(part *term.Term) bool {
		if len(part.Args) == 0 || part.IsStatement() || !part.IsConstant() || HasOperator(part) {
			return false
		}
		return !expr.Finite(part.Float(nil))
	})
}
