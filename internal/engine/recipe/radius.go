package recipe

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A powerSeries has the powers of a base that is linear in x. The lines about one are judged at two values of x,
// where their limits are numbers.
type powerSeries struct {
	series
	base   *term.Term
	radius *term.Term
	// interval is the values of x at which it converges, if those are asked for.
	interval *term.Term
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
	if answer.Heads = []*term.Term{radiusLetter}; m.asks("interval") {
		answer.Role, m.Unknown, p.interval = Spare, "x", m.intervalOf(p)
		m.add(Answer, "test-ends", &Stage{Lines: []*term.Term{p.interval}, Test: p.isInterval}).after(tested)
	}
	m.Holds = p.holds
}

// intervalOf returns the interval of convergence, with each end tested.
func (m *maker) intervalOf(p powerSeries) *term.Term {
	centre := m.simplest(calculus.Solved(p.base, zero, "x"))
	switch {
	case p.radius == infinity:
		return term.True
	case p.radius.Is(0):
		return equal(x, centre)
	}
	link := func(end *term.Term) term.Op {
		// The sizes of the terms are the same at both ends, and only their signs may differ.
		terms := p.whole.Substitute("x", end)
		at := series{n: p.n, size: term.Tidy(p.size.Replace(p.base, m.simplest(absolute(p.base.Substitute("x", end)))))}
		alternates := term.Product(terms, terms.Substitute(p.n.Name, term.Sum(p.n, one))).Float(pointWith(p.n.Name, 8)) < 0
		last, word := at.tends(m.budget, at.size), at.verdict(m.budget)
		m.need(!math.IsNaN(last) && (last != 0 || alternates || word != ""), tooHard)
		if last == 0 && (alternates || word == Converges) {
			return term.LessEqual
		}
		return term.Less
	}
	low, high := m.simplest(minus(centre, p.radius)), m.simplest(term.Sum(centre, p.radius))
	return term.Chain(term.New(link(low), low, x), term.New(link(high), x, high))
}

// isInterval reports whether a line is the interval of convergence, with x alone.
func (p powerSeries) isInterval(b *budget.Budget, line *term.Term) bool {
	return isRangeOfX(line) && haveSameX(b, p.interval, line)
}

func haveSameX(b *budget.Budget, one, other *term.Term) bool {
	return equiv.NewComparer(equiv.Assumptions{Unknowns: []string{"x"}}).Compare(b, one, other).Relation == equiv.Same
}

func isRangeOfX(line *term.Term) bool {
	return line.IsStatement() && !slices.ContainsFunc(line.Relations(), func(r *term.Term) bool {
		return !slices.ContainsFunc(r.Args, x.SameAs) || !slices.ContainsFunc(r.Args, (*term.Term).IsConstant)
	})
}

func (p powerSeries) holds(b *budget.Budget, line, premise *term.Term, _ []*term.Term) Finding {
	switch {
	case premise != nil:
		return Finding{}
	case p.interval != nil && p.isInterval(b, line):
		return Finding{Truth: True}
	case p.interval != nil && isRangeOfX(line) && line.Op == term.And && !line.Has(term.Equal):
		if haveSameX(b, p.interval.Rewrite(withoutEnds), line) {
			return Finding{Beside, "recipe.test-ends"}
		}
		return Finding{False, "recipe.other-interval"}
	case line.Has(term.Series):
		return Finding{Beside, "derive.unchecked"}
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

// withoutEnds is a replacement that makes inequalities strict.
func withoutEnds(t *term.Term) *term.Term {
	if t.Op == term.LessEqual {
		return term.New(term.Less, t.Args...)
	}
	return nil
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
