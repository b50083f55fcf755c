package recipe

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A powerSeries has the powers of a base that is linear in x. The lines about one are judged at two values of x,
// where their limits are numbers.
type powerSeries struct {
	series
	base   *term.Term
	radius *term.Term
}

var radiusLetter = term.Letter("R")

// radius finds the radius of convergence by the ratio of the terms.
func radius(m *maker) {
	p := powerSeries{series: m.series()}
	f := p.size.Factors()
	i := slices.IndexFunc(f.Powers, func(p term.Factor) bool { return p.Base.Mentions("x") })
	if !m.need(i >= 0 && f.Powers[i].Base.Op == term.Pow && f.Powers[i].Exponent == 1 && degreeOf(f.Powers[i].Base.Args[0], x) == 1, notOfKind) {
		return
	}
	base, exponent := f.Powers[i].Base.Sides()
	f.Powers = slices.Delete(f.Powers, i, i+1)
	coefficients := series{n: p.n, size: f.Term()}
	bare := limit.Value(m.budget, p.limitOf(coefficients.ratio()), nil)
	if !m.need(bare != nil && bare.IsConstant() && !coefficients.size.Mentions("x"), tooHard) {
		return
	}
	m.value(Spare, "ratio-test", p.limitOf(coefficients.ratio())) // which a bare "lim" repeats
	degree := term.Tidy(minus(exponent.Substitute(p.n.Name, one), exponent.Substitute(p.n.Name, zero)))
	size, ratio := term.Power(absolute(base), degree), p.limitOf(absolute(p.ratio()))
	var result *term.Term
	switch p.base = base; {
	case !limit.IsFinite(bare):
		p.radius, result = zero, infinity
	case bare.Is(0):
		p.radius, result = infinity, zero
	default:
		slope := term.Tidy(absolute(term.Tidy(calculus.Derivative(base, "x"))))
		p.radius, result = m.simplest(over(term.Power(over(one, bare), term.Tidy(over(one, degree))), slope)), term.Tidy(times(bare, size))
	}
	m.let("L rho", ratio)
	tested := m.test(Working, "ratio-test", func(line *term.Term) bool {
		// The ratio is worked on, and is not only named.
		side := lastSide(line)
		return side.Contains(p.n.SameAs) && !term.Same(side, ratio) && !term.Same(side, ratio.Body()) || line.Op == term.Equal && line.Args[0].Op == term.Limit && !term.Same(line.Args[0], ratio)
	}, equal(ratio, p.limitOf(times(size, coefficients.ratio()))))
	m.test(Working, "ratio-test", func(line *term.Term) bool { return alike(lastSide(line), result) }, equal(ratio, result)).after(tested)
	answer := m.test(Answer, "radius", func(line *term.Term) bool {
		return line.Op == term.Equal && term.Same(line.Args[0], radiusLetter) && !line.Args[1].Has(term.Limit)
	}, equal(radiusLetter, p.radius)).after(tested)
	answer.Heads, m.Holds = []*term.Term{radiusLetter}, p.holds
}

func (p powerSeries) holds(b *budget.Budget, line, premise *term.Term, _ []*term.Term) Finding {
	switch {
	case premise != nil:
		return Finding{}
	case line.Op != term.Equal && line.Op != term.RowEquivalent:
		return Finding{Beside, "derive.unchecked"}
	case term.Same(line.Args[0], x): // an end of the interval
		return Finding{Beside, "derive.remark"}
	}
	line = line.Substitute(radiusLetter.Name, p.radius)
	for _, size := range []*term.Term{over(term.Int(3), term.Int(7)), over(term.Int(-5), term.Int(3))} {
		at := calculus.Solved(p.base, size, "x")
		if at == nil {
			return Finding{Truth: Unknown}
		}
		left, right := line.Substitute("x", at).Sides()
		if left.Mentions(p.n.Name) != right.Mentions(p.n.Name) { // "lim" is left out of one
			left, right = p.limitOf(left), p.limitOf(right)
		}
		l, r := p.valueOf(b, left), p.valueOf(b, right)
		if math.IsNaN(l) || math.IsNaN(r) {
			return Finding{Truth: Unknown}
		} else if !agree(l, r) && !IsNearly(left, right) {
			return Finding{Truth: False}
		}
	}
	return Finding{Truth: True}
}

// valueOf returns the value of a side at one index, with its limits worked out.
func (p powerSeries) valueOf(b *budget.Budget, side *term.Term) float64 {
	var sizes func(*term.Term) *term.Term
	sizes = func(t *term.Term) *term.Term {
		if t.Op != term.Abs || !t.Mentions(p.n.Name) {
			return nil
		}
		inner := t.Args[0].Rewrite(withoutSigns).Rewrite(sizes)
		if inner.Float(pointWith(p.n.Name, 7)) < 0 {
			return term.Negated(inner)
		}
		return inner
	}
	return calculus.Worker{Budget: b, Where: term.True}.WorkOut(side.Rewrite(sizes)).Float(pointWith(p.n.Name, 7))
}
