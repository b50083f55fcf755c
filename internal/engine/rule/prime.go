package rule

import (
	"math"

	"github.com/steptrace/steptrace/internal/engine/term"
)

var primeFactorsRule = define(Rule{ID: "prime-factors", task: "factor 360", gives: "18*20"})

// intoPrimes is the strategy for "factor 360".
var intoPrimes = strategy{{rule: primeFactorsRule, whole: true, laws: []law{{rewrite: (*rewriter).splitComposites}}}}

// splitComposites writes each composite factor as two that are as near as can be, as a factor tree does.
func (w *rewriter) splitComposites(t *term.Term) *term.Term {
	switch t.Op {
	case term.Mul:
		return term.Product(t.Map(w.splitComposites).Args...)
	case term.Neg:
		return t.Map(w.splitComposites)
	case term.Pow:
		if base := w.splitComposites(t.Args[0]); base.Op == term.Mul {
			return base.Map(func(factor *term.Term) *term.Term { return term.Power(factor, t.Args[1]) })
		}
	}
	n, _ := t.Int()
	for d := int(math.Sqrt(float64(n))); d > 1 && w.budget.Spend(1); d-- {
		if n%d == 0 {
			return term.Product(term.Int(d), term.Int(n/d))
		}
	}
	return t
}
