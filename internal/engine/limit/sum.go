package limit

import (
	"sync"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// MaxAdded is the most terms that are added one by one, where a sum has no closed form.
const MaxAdded = 200

// Count returns the number of terms of a sum, if its bounds are whole numbers.
func Count(sum *term.Term) (n int, ok bool) {
	from, fromOK := term.Tidy(sum.Args[2]).Int()
	to, toOK := term.Tidy(sum.Args[3]).Int()
	return max(to-from+1, 0), fromOK && toOK
}

// Term returns the term of a sum that stands so many places after its first, with nothing worked out but the index.
func Term(sum *term.Term, place int) *term.Term {
	return sum.Body().Substitute(sum.Variable(), term.Tidy(term.Sum(sum.Args[2], term.Int(place))))
}

func (f *field) sum(t *term.Term) *term.Term {
	const few = 8
	n, counted := Count(t)
	k, from, to := t.Variable(), t.Args[2], t.Args[3]
	if !IsFinite(from) || InfiniteSign(to) < 0 || !f.hasEveryTerm(t) || !counted && from.IsConstant() && to.IsConstant() && IsFinite(to) {
		return nil
	}
	if counted && n <= few {
		return f.added(t, n)
	}
	var closed []*term.Term
	for _, group := range f.byRatio(t.Body(), k) {
		if value := f.sumOfGroup(group, k, from, to); value != nil {
			closed = append(closed, value)
			continue
		}
		switch {
		case counted && n <= MaxAdded:
			return f.added(t, n)
		case IsFinite(to):
			return nil
		}
		return f.divergence(t)
	}
	if !allFinite(closed) {
		return f.divergence(t)
	}
	return f.normal(term.Sum(closed...))
}

// hasEveryTerm reports whether the first terms of a sum are defined. A formula would step over one that is not.
func (f *field) hasEveryTerm(sum *term.Term) bool {
	const looked = 24
	n, counted := Count(sum)
	if !counted || n > looked {
		n = looked
	}
	for place := range n {
		if t := Term(sum, place); t.IsConstant() && f.calc.Flaw(t, nil) == exact.Undefined {
			return false
		}
	}
	return true
}

func (f *field) added(sum *term.Term, n int) *term.Term {
	terms := make([]*term.Term, n)
	for place := range terms {
		if terms[place] = Term(sum, place); !f.budget.Spend(8 * terms[place].Size()) {
			return nil
		}
	}
	return term.Tidy(term.Sum(terms...))
}

func (f *field) sumOfGroup(g Geometric, k string, from, to *term.Term) *term.Term {
	anti := f.antidifference(g, k)
	switch {
	case anti == nil && IsFinite(to):
		return nil
	case anti == nil:
		return f.standardSum(g, k, from)
	case IsFinite(to):
		return term.Difference(anti.Substitute(k, term.Sum(to, term.Int(1))), anti.Substitute(k, from))
	}
	far, _ := f.overPeriod(approach{k, Infinity, -1, true}, anti)
	if far == nil && !g.Ratio.IsConstant() { // a power series is meant where it converges
		far = term.Int(0)
	}
	if !IsFinite(far) {
		return far
	}
	return term.Difference(far, anti.Substitute(k, from))
}

// divergence returns ∞, -∞ or [None] for a series that its terms show to diverge, and otherwise nil.
func (f *field) divergence(sum *term.Term) *term.Term {
	a := approach{sum.Variable(), Infinity, -1, true}
	if !sum.Body().Contains(func(part *term.Term) bool { return f.turnsOf(a, part) != nil }) {
		// Σ 1/(k ln k ln ln k) is the smallest series of the scale that diverges.
		edge := monomial{powers: [4]int64{-unit, -unit, -unit, 0}}
		for _, precision := range precisions {
			e := newExpander(f, a, precision)
			if s := e.expand(sum.Body()); len(s.terms) > 0 && e.compare(*s.bound(), edge) >= 0 && e.trouble == noTrouble {
				return e.valueOf(single(s.terms[0].coefficient, monomial{}.timesPower(unit)))
			}
		}
	}
	if far, _ := f.overPeriod(a, sum.Body()); far != nil && !far.Is(0) {
		return None
	}
	return nil
}

// A standard series is Σ factor·rᵏ from some first k, with its sum in r.
type standard struct {
	factor, sum *term.Term
	first       int
	where       *term.Term // on r
}

var standards = sync.OnceValue(func() (all []standard) {
	for _, s := range []struct {
		factor     string
		first      int
		sum, where string
	}{
		{"1/k!", 0, "e^r", "true"},
		{"k/k!", 0, "r*e^r", "true"},
		{"1/k", 1, "-ln(1 - r)", "-1 <= r < 1"},
		{"1/k^2", 1, "pi^2/6", "r = 1"},
		{"1/k^2", 1, "-pi^2/12", "r = -1"},
		{"1/k^4", 1, "pi^4/90", "r = 1"},
		{"1/(2k + 1)^2", 0, "pi^2/8", "r = 1"},
		{"1/(2k)!", 0, "cos(sqrt(-r))", "r < 0"},
		{"1/(2k)!", 0, "cosh(sqrt(r))", "r > 0"},
		{"1/(2k + 1)!", 0, "sin(sqrt(-r))/sqrt(-r)", "r < 0"},
		{"1/(2k + 1)!", 0, "sinh(sqrt(r))/sqrt(r)", "r > 0"},
		{"1/(2k + 1)", 0, "atan(sqrt(-r))/sqrt(-r)", "-1 <= r < 0"},
		{"1/(2k + 1)", 0, "ln((1 + sqrt(r))/(1 - sqrt(r)))/(2sqrt(r))", "0 < r < 1"},
	} {
		all = append(all, standard{term.MustParse(s.factor), term.MustParse(s.sum), s.first, term.MustParse(s.where)})
	}
	return all
})

// standardSum returns the sum of a multiple of a standard series, with its index moved or its first terms left out, or nil.
func (f *field) standardSum(g Geometric, k string, from *term.Term) *term.Term {
	const maxLeftOut = 8
	first, ok := from.Int()
	if !ok {
		return nil
	}
	r := g.Ratio.Float(func(string) float64 { return 0.1 }) // a power series is meant where it converges
	for _, s := range standards() {
		if !s.where.Holds(func(string) float64 { return r }) {
			continue
		}
		model := s.factor.Substitute("k", term.Letter(k))
		multiple, shift := f.asShift(g.Factor, model, k)
		if multiple == nil || first+shift < s.first || first+shift > maxLeftOut {
			continue
		}
		terms := []*term.Term{s.sum.Substitute("r", g.Ratio)}
		for i := s.first; i < first+shift; i++ {
			terms = append(terms, term.Negated(Geometric{model, g.Ratio}.at(k).Substitute(k, term.Int(i))))
		}
		return term.Product(multiple, term.New(term.Pow, g.Ratio, term.Int(-shift)), term.Sum(terms...))
	}
	return nil
}

// Parts returns the terms of a summand as multiples of geometric progressions, each ratio once.
func Parts(b *budget.Budget, summand *term.Term, k string) []Geometric {
	return newField(b, nil).byRatio(summand, k)
}

// Telescope returns a summand as simple terms that cancel from place to place, and what is left of them: F with
// F(k + 1) - F(k) equal to the summand. Both are nil if the sum does not telescope.
func Telescope(b *budget.Budget, sum *term.Term) (terms []*term.Term, left *term.Term) {
	f := newField(b, nil)
	terms = f.simpleTerms(sum.Body(), sum.Variable())
	if left = f.telescoped(terms, sum.Variable()); left == nil {
		return nil, nil
	}
	return terms, left
}
