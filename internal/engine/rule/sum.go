package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var (
	writeOutRule         = define(Rule{ID: "write-out-sum", task: "evaluate sum(k^2, k, 1, 3)", gives: "1^2 + 2^2 + 3^2"})
	splitSumRule         = define(Rule{ID: "split-sum", task: "evaluate sum(3k + 2, k, 1, n)", gives: "3sum(k, k, 1, n) + sum(2, k, 1, n)"})
	powerSumRule         = define(Rule{ID: "sum-of-powers", task: "evaluate sum(k, k, 1, 40)", gives: "40*41/2"})
	arithmeticSeriesRule = define(Rule{ID: "arithmetic-series", task: "evaluate sum(3k + 2, k, 1, 40)", gives: "40(5 + 122)/2"})
	geometricRule        = define(Rule{ID: "geometric-series", task: "evaluate sum(5*2^k, k, 0, 7)", gives: "5(2^8 - 1)/(2 - 1)"})
	differencesRule      = define(Rule{ID: "to-differences", task: "evaluate sum(1/(k*(k + 1)), k, 1, n)", gives: "sum(1/k - 1/(k + 1), k, 1, n)"})
	telescopeRule        = define(Rule{ID: "telescope", task: "evaluate sum(1/k - 1/(k + 1), k, 1, n)", gives: "1 - 1/(n + 1)"})
	partialSumsRule      = define(Rule{ID: "partial-sums", task: "evaluate sum(1/2^k, k, 1, inf)", gives: "limit(sum(1/2^k, k, 1, n), n, inf)"})
	divergenceRule       = define(Rule{ID: "divergence", task: "evaluate sum(k/(k + 1), k, 1, inf)", gives: "inf"})
	knownSumRule         = define(Rule{ID: "known-sum", task: "evaluate sum(2^k/k!, k, 0, inf)", gives: "e^2"})
)

func isSumFormula(r *Rule) bool {
	return r == powerSumRule || r == geometricRule || r == writeOutRule || r == knownSumRule
}

func (a *analyst) value() *term.Term { return limit.Value(a.budget, a.node, a.solver.task.Where) }

func (a *analyst) isEndless() bool { return !limit.IsFinite(a.node.Args[3]) }

// count returns the number of terms.
func (a *analyst) count() *term.Term {
	return a.multiplied(term.Sum(a.node.Args[3], term.Negated(a.node.Args[2]), term.Int(1)))
}

// termAt returns the summand at a value of the index.
func (a *analyst) termAt(index *term.Term) *term.Term {
	return a.simplest(a.body.Substitute(a.x, index))
}

// diverging looks at the terms of a series, and concludes.
func (a *analyst) diverging() []Step {
	if !a.isEndless() {
		return nil
	}
	value := a.value()
	if value == nil || limit.IsFinite(value) {
		return nil
	}
	general := term.LimitOf(a.body, a.x, limit.Infinity, 0)
	if far := limit.Value(a.budget, general, a.solver.task.Where); far != nil && !far.Is(0) {
		return []Step{{Rule: divergenceRule, Asides: []*term.Term{term.New(term.Equal, general, a.simplest(far))}, Line: value}}
	}
	if a.telescoping() != nil {
		return nil
	}
	return oneStep(divergenceRule, value)
}

func (a *analyst) writtenOutIfShort() []Step {
	const short = 6
	if n, ok := limit.Count(a.node); !ok || n > short {
		return nil
	}
	return a.writtenOut()
}

func (a *analyst) writtenOut() []Step {
	const longest = 24
	n, ok := limit.Count(a.node)
	if !ok || n > longest {
		return nil
	}
	terms := make([]*term.Term, n)
	for place := range terms {
		terms[place] = limit.Term(a.node, place)
	}
	if n < 2 {
		return oneStep(writeOutRule, term.Sum(terms...))
	}
	return oneStep(writeOutRule, term.New(term.Add, terms...))
}

func (a *analyst) geometric() []Step {
	parts := limit.Parts(a.budget, a.body, a.x)
	ratio, one := parts[0].Ratio, term.Int(1)
	if len(parts) > 1 || ratio.Is(1) || a.varies(parts[0].Factor) || a.isEndless() && !limit.IsFinite(a.value()) {
		return nil
	}
	first, gap := a.termAt(a.node.Args[2]), term.New(term.Add, one, term.New(term.Neg, ratio))
	if a.isEndless() {
		return oneStep(geometricRule, term.New(term.Div, first, gap))
	}
	power := term.New(term.Pow, ratio, a.count())
	change := term.Difference(one, power)
	if ratio.Float(nil) > 1 {
		change, gap = term.Difference(power, one), term.Difference(ratio, one)
	}
	return oneStep(geometricRule, term.New(term.Div, withCoefficient(first, change), gap))
}

// withCoefficient returns c·t, or ±t if c is ±1.
func withCoefficient(c, t *term.Term) *term.Term {
	size, minus := unsigned(c)
	if size.Is(1) {
		return negatedIf(minus, t)
	}
	return negatedIf(minus, term.Product(size, t))
}

// constantFactor parts a product into what does not vary and what does.
func (a *analyst) constantFactor(t *term.Term) (constant, rest *term.Term) {
	f := t.Factors()
	own := term.Factors{Coefficient: ratOne, Powers: slices.DeleteFunc(slices.Clone(f.Powers), func(p term.Factor) bool { return !a.varies(p.Base) })}
	f.Powers = slices.DeleteFunc(f.Powers, func(p term.Factor) bool { return a.varies(p.Base) })
	return f.Term(), own.Term()
}

// ofPowers sums a constant, or a multiple of k, k² or k³.
func (a *analyst) ofPowers() []Step {
	if a.isEndless() {
		return nil
	}
	if !a.varies(a.body) {
		return oneStep(powerSumRule, withCoefficient(a.body, a.count()))
	}
	constant, rest := a.constantFactor(a.body)
	base, degree := wholePower(rest)
	if base.Op != term.Symbol || degree < 1 || degree > 3 {
		return nil
	}
	upTo := func(n *term.Term) *term.Term {
		next := term.Tidy(term.Sum(n, term.Int(1)))
		half := term.New(term.Div, term.Product(n, next), term.Int(2))
		odd := a.multiplied(term.Sum(term.Product(term.Int(2), n), term.Int(1)))
		return []*term.Term{half, term.New(term.Div, term.Product(n, next, odd), term.Int(6)), term.Power(half, term.Int(2))}[degree-1]
	}
	sum := upTo(a.node.Args[3])
	if from := a.node.Args[2]; !from.Is(0) && !from.Is(1) {
		sum = term.Difference(sum, upTo(term.Tidy(term.Difference(from, term.Int(1)))))
	}
	return oneStep(powerSumRule, withCoefficient(constant, sum))
}

func (a *analyst) arithmeticSeries() []Step {
	if a.isEndless() || !limit.IsPolynomial(a.body, a.x) || a.varies(a.multiplied(term.Difference(a.body.Substitute(a.x, term.Sum(a.node.Args[1], term.Int(1))), a.body))) {
		return nil
	}
	ends := term.New(term.Add, a.termAt(a.node.Args[2]), a.termAt(a.node.Args[3]))
	return oneStep(arithmeticSeriesRule, term.New(term.Div, term.Product(a.count(), ends), term.Int(2)))
}

func (a *analyst) telescoping() []Step {
	terms, left := limit.Telescope(a.budget, a.node)
	if left == nil || limit.IsPolynomial(a.body, a.x) {
		return nil
	}
	if _, rest := a.constantFactor(a.body); len(rest.Terms()) != len(terms) {
		return a.onBody(differencesRule, term.Sum(terms...))
	}
	from, to := a.node.Args[2], a.node.Args[3]
	if a.isEndless() {
		to = a.freshLetter()
	}
	var survivors []*term.Term
	for _, end := range []struct {
		index *term.Term
		minus bool
	}{{from, true}, {term.Sum(to, term.Int(1)), false}} {
		for _, addend := range left.Terms() {
			survivors = append(survivors, term.Tidy(negatedIf(end.minus, a.openedInside(addend.Substitute(a.x, end.index)))))
		}
	}
	line := term.Sum(survivors...)
	if a.isEndless() {
		line = term.LimitOf(line, to.Name, limit.Infinity, 0)
	}
	return oneStep(telescopeRule, line)
}

// openedInside multiplies out the brackets that putting a sum for the index has left: 1/(2(n + 1) - 1) is 1/(2n + 1).
func (a *analyst) openedInside(t *term.Term) *term.Term {
	return t.Rewrite(func(part *term.Term) *term.Term {
		if part.Op == term.Add {
			return a.multiplied(part)
		}
		return nil
	})
}

// freshLetter returns one for the number of terms in a partial sum.
func (a *analyst) freshLetter() *term.Term {
	if a.body.Mentions("n") {
		return term.Letter("N")
	}
	return term.Letter("n")
}

func (a *analyst) byPartialSums() []Step {
	if !a.isEndless() || !a.node.IsConstant() {
		return nil
	}
	n := a.freshLetter()
	return oneStep(partialSumsRule, term.LimitOf(term.SeriesOf(a.body, a.x, a.node.Args[2], n), n.Name, limit.Infinity, 0))
}

// splitting sums each term by itself, with its constant in front.
func (a *analyst) splitting() []Step {
	terms := a.body.Terms()
	if len(terms) == 1 {
		if parts := limit.Parts(a.budget, a.body, a.x); len(parts) > 1 {
			terms = nil
			for _, g := range parts {
				terms = append(terms, term.Tidy(term.Product(g.Factor, a.progression(g.Ratio))))
			}
		} else if limit.IsPolynomial(a.body, a.x) {
			if opened := a.multiplied(a.body); opened.Op == term.Add {
				return a.onBody(expandRule, opened)
			}
			return atNoCost(a.onBody(collectRule, a.multiplied(a.body)))
		} else {
			return nil
		}
	}
	sums := make([]*term.Term, len(terms))
	for i, addend := range terms {
		constant, rest := a.constantFactor(addend)
		if !a.varies(addend) {
			rest, _ = unsigned(addend)
			constant = negatedIf(rest != addend, term.Int(1))
		}
		if sums[i] = withCoefficient(constant, a.node.WithBody(rest)); !limit.IsFinite(limit.Value(a.budget, a.node.WithBody(rest), a.solver.task.Where)) {
			return nil
		}
	}
	return oneStep(splitSumRule, term.Sum(sums...))
}

func (a *analyst) byKnownSum() []Step {
	if value := a.value(); a.node.Op == term.Series && limit.IsFinite(value) {
		return oneStep(knownSumRule, a.simplest(value))
	}
	return nil
}
