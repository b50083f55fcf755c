package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func isSineOrCosine(t *term.Term) bool { return t.Calls(notation.Sin) || t.Calls(notation.Cos) }

// piTimes returns the angle of above/below times π.
func piTimes(above, below int64) *term.Term {
	return term.Tidy(term.Product(term.Rat(big.NewRat(above, below)), piSign))
}

// period returns n·πk, with an index that is not in use.
func (r relation) period(n int64) *term.Term {
	names := slices.DeleteFunc([]string{"k", "n", "m", "l"}, func(name string) bool {
		index := func(t *term.Term) bool { return t.Op == term.Index && t.Name == name }
		return r.work.freshLetters(1, name) == nil || r.written.Contains(index) || len(r.work.waiting) > 0 && r.work.around.Contains(index)
	})
	return term.Product(piTimes(n, 1), term.AnyWhole(append(names, "j")[0]))
}

// inverseTrig reads the angles off a circular function that is compared with a number, or undoes an inverse one.
func (r relation) inverseTrig() route {
	if r.left.Op != term.Call || !r.isIsolated() {
		return nil
	}
	f, c := r.left.Args[0], r.right
	switch fn := r.left.Func; {
	case r.op == term.NotEqual:
	case notation.Sin <= fn && fn <= notation.Cot && r.isOrder():
		return by(inverseTrigRule, r.arcs(fn, f, c))
	case notation.Sin <= fn && fn <= notation.Cot:
		return by(inverseTrigRule, r.angles(fn, f, c))
	case !r.isEquation():
	case (fn == notation.Sec || fn == notation.Csc) && c.Is(0):
		return freely(concludeRule, term.False)
	case fn == notation.Sec:
		return by(tangentRule, r.equal(term.Apply(notation.Cos, f), r.work.quotient(term.Int(1), c)))
	case fn == notation.Csc:
		return by(tangentRule, r.equal(term.Apply(notation.Sin, f), r.work.quotient(term.Int(1), c)))
	case notation.Asin <= fn && fn <= notation.Acot:
		return by(inverseTrigRule, r.equal(f, r.work.value(term.Apply(fn-notation.Asin+notation.Sin, c))))
	}
	return nil
}

// principal returns the principal angle at which a circular function takes a value.
func (r relation) principal(fn notation.Func, c *term.Term) *term.Term {
	return r.work.value(term.Apply(fn-notation.Sin+notation.Asin, c))
}

// angles solves fn(f) = c for f.
func (r relation) angles(fn notation.Func, f, c *term.Term) *term.Term {
	a := r.principal(fn, c)
	family := func(start *term.Term, n int64) *term.Term { return r.equal(f, term.Sum(start, r.period(n))) }
	switch {
	case fn == notation.Tan || fn == notation.Cot || c.Is(0):
		return family(a, 1)
	case c.Is(1) || c.Is(-1):
		return family(a, 2)
	case fn == notation.Sin:
		return anyOf(family(a, 2), family(term.Sum(piTimes(1, 1), opposite(a)), 2))
	}
	return anyOf(family(a, 2), family(opposite(a), 2))
}

// arcs solves an inequality between fn(f) and c for f.
func (r relation) arcs(fn notation.Func, f, c *term.Term) *term.Term {
	if !c.IsConstant() {
		return nil
	}
	a, above := r.principal(fn, c), r.op.Allows(1)
	lower := rising(r.written).Op
	upper, n := lower, int64(2)
	var from, to *term.Term
	switch pi := piTimes(1, 1); {
	case fn == notation.Sin && above:
		from, to = a, term.Sum(pi, opposite(a))
	case fn == notation.Sin:
		from, to = term.Sum(pi, opposite(a)), term.Sum(piTimes(2, 1), a)
	case fn == notation.Cos && above:
		from, to = opposite(a), a
	case fn == notation.Cos:
		from, to = a, term.Sum(piTimes(2, 1), opposite(a))
	case fn == notation.Tan && above:
		from, to, upper, n = a, piTimes(1, 2), term.Less, 1
	case fn == notation.Tan:
		from, to, lower, n = piTimes(-1, 2), a, term.Less, 1
	case above:
		from, to, lower, n = term.Int(0), a, term.Less, 1
	default:
		from, to, upper, n = a, pi, term.Less, 1
	}
	return allOf(r.with(lower.Mirrored(), f, term.Sum(from, r.period(n))), r.with(upper, f, term.Sum(to, r.period(n))))
}

// equalAngles compares the angles of sin f = sin g and its kin, also with a minus or with a cosine for one sine.
func (r relation) equalAngles() route {
	terms := r.gap().Terms()
	if !r.isEquation() || len(terms) != 2 {
		return nil
	}
	a, p := r.apart(terms[0])
	b, q := r.apart(terms[1])
	ratio := term.Tidy(divided(opposite(b), a))
	if !p.IsTrig() || !q.IsTrig() || !ratio.Is(1) && !ratio.Is(-1) {
		return nil
	}
	f, g := p.Args[0], q.Args[0]
	switch {
	case p.Func == q.Func:
	case isSineOrCosine(p) && isSineOrCosine(q):
		g = term.Sum(piTimes(1, 2), opposite(g))
	default:
		return nil
	}
	if ratio.Is(-1) {
		if g = opposite(g); p.Func == notation.Cos || p.Func == notation.Sec {
			g = term.Sum(piTimes(1, 1), g)
		}
	}
	family := func(start *term.Term, n int64) *term.Term { return r.equal(f, term.Sum(start, r.period(n))) }
	switch p.Func {
	case notation.Sin:
		return by(equalAnglesRule, anyOf(family(g, 2), family(term.Sum(piTimes(1, 1), opposite(g)), 2)))
	case notation.Cos:
		return by(equalAnglesRule, anyOf(family(g, 2), family(opposite(g), 2)))
	case notation.Tan, notation.Cot:
		return by(equalAnglesRule, family(g, 1))
	}
	return nil
}
