package rule

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

func isModulus(t *term.Term) bool { return t.Op == term.Abs }

// splitModulus removes a modulus that stands alone: |f| = g gives f = ±g, and |f| < g gives -g < f < g.
func (r relation) splitModulus() route {
	if r.isSize(r.left) && r.isSize(r.right) && r.varies(r.right) {
		if !r.isEquation() {
			return r.raiseAsItStands()
		}
		opened := func(side *term.Term) *term.Term {
			c, kernel := r.apart(side)
			return timesEach(kernel.Args[0], c)
		}
		return by(splitCasesRule, r.bySize(opened(r.left), opened(r.right)))
	}
	if !isModulus(r.left) {
		r = r.turn()
	}
	if !isModulus(r.left) || !r.varies(r.left) || r.varies(r.right) && (r.right.Has(term.Abs) || r.op == term.NotEqual) {
		return nil
	}
	return by(splitCasesRule, r.bySize(r.left.Args[0], r.right))
}

// isolateModulus takes a step towards |f| = g, where there is one modulus, or towards |f| = |g|.
func (r relation) isolateModulus() route {
	isMultiple := func(t *term.Term) bool {
		_, kernel := r.apart(t)
		return isModulus(kernel)
	}
	moduli, rest := separate(r.gap(), isMultiple)
	if len(moduli) == 0 || len(moduli) > 2 || len(moduli) == 2 && (len(rest) > 0 || leadsWithMinus(moduli[0]) == leadsWithMinus(moduli[1])) ||
		slices.ContainsFunc(rest, func(t *term.Term) bool { return t.Has(term.Abs) }) {
		return nil
	}
	for _, side := range []relation{r, r.turn()} {
		if c, _ := r.apart(side.left); isMultiple(side.left) && c.Rat() != nil && !c.Is(1) && len(moduli) == 1 {
			return side.times(term.Tidy(divided(term.Int(1), c)))
		}
	}
	return first(r.isolations(isMultiple))
}

// splitByStretches opens the innermost moduli on each stretch between the zeros of their insides.
// If one of those is not linear, it is opened alone, by its sign.
func (r relation) splitByStretches() route {
	moduli := r.find(func(t *term.Term) bool { return isModulus(t) && !t.Args[0].Has(term.Abs) })
	if len(moduli) == 0 {
		return nil
	}
	var zeros []*term.Term
	for _, m := range moduli {
		c := r.coefficients(m.Args[0])
		if len(c) != 2 || !c[0].IsConstant() || !c[1].IsConstant() {
			inside := m.Args[0]
			return by(splitCasesRule, anyOf(
				allOf(r.compared(term.GreaterEqual, inside), r.written.Replace(m, inside)),
				allOf(r.compared(term.Less, inside), r.written.Replace(m, opposite(inside)))))
		}
		zeros = appendNew(zeros, r.work.quotient(opposite(c[0]), c[1]))
	}
	slices.SortFunc(zeros, func(a, b *term.Term) int { return cmp.Compare(a.Float(nil), b.Float(nil)) })
	x := term.Letter(r.x)
	var cases []*term.Term
	for i := range len(zeros) + 1 {
		var conditions []*term.Term
		from, to := zeros[0].Float(nil)-1, zeros[len(zeros)-1].Float(nil)+1
		if i > 0 {
			from, conditions = zeros[i-1].Float(nil), append(conditions, term.New(term.GreaterEqual, x, zeros[i-1]))
		}
		if i < len(zeros) {
			to, conditions = zeros[i].Float(nil), append(conditions, term.New(term.Less, x, zeros[i]))
		}
		opened := r.written
		for _, m := range moduli {
			inside := m.Args[0]
			if inside.Float(func(string) float64 { return (from + to) / 2 }) < 0 {
				inside = opposite(inside)
			}
			opened = opened.Replace(term.Negated(m), opposite(inside)).Replace(m, inside)
		}
		cases = append(cases, allOf(append(conditions, opened)...))
	}
	return by(splitCasesRule, anyOf(cases...))
}
