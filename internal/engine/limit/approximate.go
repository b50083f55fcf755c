package limit

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file finds what a student may put for an expression near a point: its limit, its largest terms, or the start of its series.

// Standard returns the first terms of the standard series of a function of something small, up to a degree
// in that, as a book prints them: 1, 2x and (2x)²/2! for e^(2x). It returns nil for any other expression.
func (n *Near) Standard(t *term.Term, degree int) (terms []*term.Term) {
	u := term.Letter("·")
	small, model := n.smallPart(t, u)
	if small == nil {
		return nil
	}
	for k, c := range n.field.coefficients(approach{letter: u.Name, point: term.Int(0), side: 1}, model, degree) {
		power := term.Power(small, term.Int(k))
		switch {
		case c.isZero():
		case k == 0:
			terms = append(terms, c.term())
		case k > 1 && c.rat != nil && new(big.Rat).Abs(c.rat).Cmp(overFactorial(1, int64(k)).rat) == 0 && !t.Calls(notation.Ln):
			terms = append(terms, signed(c.rat.Sign(), term.New(term.Div, power, term.Apply(notation.Factorial, term.Int(k)))))
		default:
			terms = append(terms, c.term().Factors().Times(term.Factors{Coefficient: big.NewRat(1, 1), Powers: []term.Factor{{Base: small, Exponent: k}}}).Term())
		}
	}
	return terms
}

func signed(sign int, t *term.Term) *term.Term {
	if sign < 0 {
		return term.Negated(t)
	}
	return t
}

// smallPart returns what tends to zero in a function that has a standard series, and that function with a letter in its place.
func (n *Near) smallPart(t, u *term.Term) (small, model *term.Term) {
	x := n.limit.Variable()
	at := slices.IndexFunc(t.Args, func(arg *term.Term) bool { return arg.Mentions(x) })
	if at < 0 || slices.ContainsFunc(t.Args[at+1:], func(arg *term.Term) bool { return arg.Mentions(x) }) {
		return nil, nil
	}
	with := func(arg *term.Term) *term.Term {
		return t.WithArgs(slices.Replace(slices.Clone(t.Args), at, at+1, arg)...)
	}
	exponent, isWhole := term.LastArg(t).Int()
	switch {
	case t.Op == term.Pow && at == 0 && (!isWhole || exponent < 0), t.Op == term.Div && at == 1,
		t.Calls(notation.Sqrt), t.Calls(notation.Root), t.Calls(notation.Ln), t.Calls(notation.Log):
		if n.TendsTo(t.Args[at], 1) {
			return term.Tidy(term.Difference(t.Args[at], term.Int(1))), with(term.Sum(term.Int(1), u))
		}
	case t.Op == term.Pow && at == 1, t.Op == term.Call && t.Func < notation.Factorial:
		if n.TendsTo(t.Args[at], 0) {
			return t.Args[at], with(u)
		}
	}
	return nil, nil
}

// maxApproximations bounds those of one expression.
const maxApproximations = 600

// Approximations returns an expression, and what a student makes of it by putting for some of its parts
// their limits, their largest terms, or the first terms of their series. Not all have the same limit.
func (n *Near) Approximations(t *term.Term) []*term.Term {
	if len(t.Args) == 0 && !t.Mentions(n.limit.Variable()) || t.IsConstant() {
		return []*term.Term{t}
	}
	all := []*term.Term{t}
	for i, arg := range t.Args {
		others := n.Approximations(arg)[1:]
		for _, so := range all[:len(all):len(all)] {
			for _, other := range others {
				if len(all) < maxApproximations && n.field.budget.Spend(t.Size()) {
					all = append(all, withArg(so, i, other))
				}
			}
		}
	}
	var seen []Sample
	for _, own := range n.ownApproximations(t) {
		if sample := n.Sample(own); !slices.ContainsFunc(seen, sample.Equals) {
			all, seen = slices.Insert(all, 1+len(seen), own), append(seen, sample)
		}
	}
	return all
}

// withArg returns t with another argument in one place. A sum stays in its brackets, so that the places do not move.
func withArg(t *term.Term, i int, arg *term.Term) *term.Term {
	args := slices.Replace(slices.Clone(t.Args), i, i+1, arg)
	if t.Op == term.Add || t.Op == term.Mul {
		return term.New(t.Op, args...)
	}
	return t.WithArgs(args...)
}

func (n *Near) ownApproximations(t *term.Term) (all []*term.Term) {
	const degree = 7
	x, point := n.limit.Variable(), n.limit.Args[2]
	if value := n.Tends(t); IsFinite(value) && !value.Is(0) {
		all = append(all, value)
	}
	beginnings := func(terms []*term.Term) {
		for i := range min(len(terms), 5) {
			all = append(all, term.Sum(terms[:i+1]...))
		}
	}
	switch {
	case t.Op == term.Add:
		largest := slices.DeleteFunc(slices.Clone(t.Args), func(small *term.Term) bool {
			return slices.ContainsFunc(t.Args, func(large *term.Term) bool { return large != small && n.TendsTo(term.New(term.Div, small, large), 0) })
		})
		if len(largest) > 0 && len(largest) < len(t.Args) {
			all = append(all, term.Sum(largest...))
		}
		if kept := slices.DeleteFunc(slices.Clone(t.Args), func(small *term.Term) bool { return n.TendsTo(small, 0) }); len(kept) > 0 && len(kept) < len(t.Args) {
			all = append(all, term.Sum(kept...))
		}
	case t.Op == term.Call || t.Op == term.Pow && !IsPolynomial(t, x):
		beginnings(n.Standard(t, degree))
		if IsFinite(point) {
			if polynomial := n.field.taylor(term.New(term.Taylor, t, term.Letter(x), point, term.Int(degree-2))); polynomial != nil {
				beginnings(polynomial.Terms())
			}
		}
	}
	return all
}
