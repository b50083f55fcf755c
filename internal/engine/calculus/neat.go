package calculus

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Restored returns t with a letter written out, and with what then undoes itself taken out: e^(ln x) is x.
func Restored(t *term.Term, letter string, value *term.Term) *term.Term {
	if _, arc := triangles()[value.Func]; arc {
		t = inSingleAngles(t, letter)
	}
	return Neat(t.Substitute(letter, value))
}

// Neat returns t as a book would print it: tidy, with its factors in order, and with nothing that undoes itself.
func Neat(t *term.Term) *term.Term {
	if t.IsStatement() {
		return t.Map(Neat)
	}
	return Scaled(undone(t), one)
}

func undone(t *term.Term) *term.Term {
	t = t.Map(undone)
	base, exponent := t.AsPower()
	switch inner, k := base.AsPower(); {
	case t.Op == term.Abs && isPositive(t.Args[0]):
		return t.Args[0]
	case t.Op == term.Add:
		return Scaled(t, one)
	case t.IsOperator():
		return t.WithBody(Scaled(t.Body(), one))
	case base.Op == term.Euler && base != t:
		if f := exponent.Factors(); len(f.Powers) == 1 && f.Powers[0].Exponent == 1 && f.Powers[0].Base.Calls(notation.Ln) {
			return term.Power(f.Powers[0].Base.Args[0], term.Rat(f.Coefficient))
		}
	case base != t && inner != base && (!isEven(k) || !isEvenRoot(exponent)):
		return power{inner, tidyTimes(k, exponent)}.term()
	case t.Calls(notation.Ln):
		if b, e := t.Args[0].AsPower(); b.Op == term.Euler {
			return e
		}
	case t.Op == term.Call && t.Args[0].Op == term.Call:
		return ofArc(t)
	}
	return t
}

// cancelled returns a tidy product, in which no base is both above and below the line.
func cancelled(t *term.Term) *term.Term {
	if t.Rat() != nil {
		return term.Rat(t.Rat())
	}
	tidy := term.Tidy(t)
	f := tidy.Factors()
	net := term.Factors{Coefficient: f.Coefficient}
	for _, p := range f.Powers {
		if i := slices.IndexFunc(net.Powers, func(q term.Factor) bool { return term.Same(p.Base, q.Base) }); i >= 0 {
			net.Powers[i].Exponent += p.Exponent
		} else {
			net.Powers = append(net.Powers, p)
		}
	}
	for i, p := range net.Powers {
		if p.Base.Calls(notation.Sqrt) && p.Exponent%2 == 0 {
			net.Powers[i] = term.Factor{Base: p.Base.Args[0], Exponent: p.Exponent / 2}
		}
	}
	if len(net.Powers) < 2 && len(f.Powers) < 2 && !t.Has(term.Call) {
		return tidy
	}
	slices.SortStableFunc(net.Powers, func(p, q term.Factor) int { return cmp.Compare(rank(p.Base), rank(q.Base)) })
	return term.Tidy(net.Term())
}

// rank orders factors as books on calculus print them: 2x(x + 1)√x eˣ sin x.
func rank(base *term.Term) int {
	switch {
	case base.IsConstant() && base.Op != term.Call && !base.IsOperator():
		return 0
	case base.Op == term.Symbol, base.Op == term.Applied && base.Primes == 0:
		return 1
	case base.Op == term.Add:
		return 2
	case base.Op == term.Pow || base.Calls(notation.Sqrt):
		return 3
	case !base.IsOperator() && base.Op != term.Applied && base.Op != term.Differential:
		return 4
	}
	return 5
}
