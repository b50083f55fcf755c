package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A substitution is an expression that a new letter t may stand for.
type substitution struct {
	value *term.Term
	// write returns a part of the relation in terms of t, if it is a function of the value's own kind: 9^x is t².
	write func(part, t *term.Term) *term.Term
	law   *Rule // what write does, if that is a move of its own
	// Sums may be polynomials in inner, which is t^degree: under t = √(x + 1), x is t² - 1.
	inner  *term.Term
	degree int
}

// substitutions lists what a new letter might stand for, the likeliest first.
func (r relation) substitutions() (all []substitution) {
	for _, kind := range []func() (substitution, bool){r.exponentialSubstitution, r.logarithmSubstitution, r.rootSubstitution} {
		if s, ok := kind(); ok {
			all = append(all, s)
		}
	}
	for _, call := range r.find(func(t *term.Term) bool { return t.Op == term.Abs || t.Op == term.Call && !isLogarithm(t) && !isRoot(t) }) {
		s := substitution{value: call}
		if call.Op == term.Abs {
			s.inner, s.degree = term.Power(call.Args[0], term.Int(2)), 2
		}
		all = append(all, s)
	}
	for _, inner := range r.repeatedParts() {
		all = append(all, substitution{value: inner, inner: inner, degree: 1})
	}
	return all
}

// repeatedParts lists the polynomials and fractions that the relation might be a quadratic in.
func (r relation) repeatedParts() (parts []*term.Term) {
	terms := r.terms()
	for _, t := range terms {
		factors := r.varyingFactors(t)
		for _, p := range factors {
			if p.Exponent > 2 && p.Exponent%2 == 0 {
				parts = appendNew(parts, term.Power(p.Base, term.Int(p.Exponent/2)))
			}
			if p.Base.Op == term.Add || p.Base.Op == term.Div {
				parts = appendNew(parts, p.Base)
			}
		}
		if _, kernel := r.apart(t); len(factors) == 2 && factors[0].Exponent*factors[1].Exponent == -1 {
			parts = appendNew(parts, kernel)
		}
	}
	x := term.Letter(r.x)
	if countFactors(terms[0], isBracket) > 1 && len(r.varyingFactors(terms[0])) > 2 { // (x + 1)(x + 2)(x + 3)(x + 4) is a quadratic in x² + 5x.
		if c := r.coefficients(r.gap()); len(c) == 5 {
			parts = appendNew(parts, term.Tidy(term.Sum(term.Power(x, term.Int(2)), divided(term.Product(c[3], x), term.Product(term.Int(2), c[4])))))
		}
	}
	if r.dividesBy(x.SameAs) {
		parts = appendNew(parts, divided(term.Int(1), x))
	}
	return parts
}

// exponentialSubstitution finds the greatest power that all the others are whole powers of, but for a factor.
func (r relation) exponentialSubstitution() (substitution, bool) {
	powers := r.exponentials()
	if len(powers) == 0 {
		return substitution{}, false
	}
	base, _ := r.asExponential(powers[0])
	base = simplestBase(base)
	// exponent reads a power as base^(rate·unit + shift).
	exponent := func(power *term.Term) (rate *big.Rat, unit poly.Poly, shift *term.Term) {
		e := exponentOf(power, base)
		if e == nil {
			return nil, unit, nil
		}
		varying, fixed := separate(r.expanded(e), r.varies)
		p, ok := r.ring.Poly(term.Sum(varying...))
		if !ok || p.IsZero() {
			return nil, unit, nil
		}
		rate, unit = r.ring.Primitive(p)
		return rate, unit, term.Sum(fixed...)
	}
	step, unit, _ := exponent(powers[0])
	for _, power := range powers[1:] {
		rate, other, _ := exponent(power)
		if step == nil || rate == nil || !other.Equal(unit) {
			return substitution{}, false
		}
		falling := step.Sign() < 0 && rate.Sign() < 0
		step = new(big.Rat).Quo(step, new(big.Rat).SetInt(new(big.Rat).Quo(rate, step).Denom()))
		if step.Abs(step); falling {
			step.Neg(step)
		}
	}
	if step == nil {
		return substitution{}, false
	}
	value := term.Power(base, r.ring.Term(r.ring.Scale(unit, step)))
	if b := term.Tidy(term.Power(base, term.Rat(step))); b.Rat() != nil {
		value = term.Power(b, r.ring.Term(unit))
	}
	return substitution{value: value, law: samePowerRule, write: func(part, t *term.Term) *term.Term {
		if b, _ := r.asExponential(part); b == nil {
			return nil
		}
		rate, _, shift := exponent(part)
		if rate == nil {
			return nil
		}
		return term.Product(r.work.value(term.Power(base, shift)), term.Power(t, term.Rat(new(big.Rat).Quo(rate, step))))
	}}, true
}

// rootSubstitution finds the root that all the others are whole powers of.
func (r relation) rootSubstitution() (substitution, bool) {
	roots := r.find(func(t *term.Term) bool { return r.rootDegree(t) > 1 })
	if len(roots) == 0 {
		return substitution{}, false
	}
	under := slices.MinFunc(roots, func(a, b *term.Term) int { return a.Args[0].Size() - b.Args[0].Size() }).Args[0]
	degree := int64(1)
	for _, root := range roots {
		if e := exponentOf(root, under); e != nil && e.Rat() != nil && degree < term.MaxExponent && e.Rat().Denom().BitLen() < 8 {
			degree *= new(big.Rat).Mul(e.Rat(), big.NewRat(degree, 1)).Denom().Int64()
		}
	}
	n := term.Int(int(degree))
	return substitution{value: raisedTo(under, big.NewRat(1, degree)), inner: under, degree: int(degree), write: func(part, t *term.Term) *term.Term {
		if r.rootDegree(part) == 1 {
			return nil
		}
		if e := exponentOf(part, under); e != nil && e.Rat() != nil {
			return term.Power(t, timesEach(e, n))
		}
		if term.Same(term.Tidy(divided(term.Int(1), part.Args[0])), term.Tidy(under)) && r.rootDegree(part) == int(degree) && isRoot(part) {
			return divided(term.Int(1), t)
		}
		return nil
	}}, degree > 1
}

// inTermsOf writes an expression in terms of the new letter t, or returns nil if the unknown would be left in it.
func (r relation) inTermsOf(s substitution, part, t *term.Term) *term.Term {
	switch {
	case !r.varies(part):
		return part
	case term.Same(part, s.value):
		return t
	case s.write != nil:
		if written := s.write(part, t); written != nil {
			return written
		}
	}
	var done, rest []*term.Term
	for _, arg := range part.Args {
		if written := r.inTermsOf(s, arg, t); written != nil {
			done = append(done, written)
		} else {
			rest = append(rest, arg)
		}
	}
	switch {
	case len(rest) == 0 && len(done) > 0:
		return part.WithArgs(done...)
	case s.inner == nil:
		return nil
	case part.Op != term.Add:
		done, rest = nil, []*term.Term{part}
	}
	power := term.Power(t, term.Int(s.degree))
	if p := r.polynomialIn(s.inner, term.Sum(rest...), power); p != nil {
		return term.Sum(append(done, p)...)
	}
	if p := r.polynomialIn(s.inner, divided(term.Int(1), part), power); p != nil && part.Op == term.Div {
		return divided(term.Int(1), p)
	}
	return nil
}

// polynomialIn writes an expression as a polynomial in another, with t in place of that, or returns nil.
// With inner = A/B, it takes multiples of A^n, A^(n-1)·B... away from the expression times B^n.
func (r relation) polynomialIn(inner, whole, t *term.Term) *term.Term {
	const maxDegree, maxSize = 6, 40 // Past these nobody would see it, and looking is dear.
	if inner.Size() > maxSize || whole.Size() > maxSize {
		return nil
	}
	a, b, ok := r.ring.Fraction(inner)
	rest, below, alsoOK := r.ring.Fraction(whole)
	if !ok || !alsoOK || rest.IsZero() {
		return nil
	}
	n := max(rest.TotalDegree(), below.TotalDegree()) / max(a.TotalDegree(), b.TotalDegree(), 1)
	if n > maxDegree {
		return nil
	}
	spare, exact := r.ring.Quo(r.ring.Pow(b, n), below)
	if !exact {
		return nil
	}
	rest = r.ring.Mul(rest, spare)
	var terms []*term.Term
	for k := n; k >= 0 && !rest.IsZero(); k-- {
		piece := r.ring.Mul(r.ring.Pow(a, k), r.ring.Pow(b, n-k))
		if c, left := r.ring.QuoRem(rest, piece); len(r.kernelsOf(c)) == 0 {
			rest, terms = left, append(terms, term.Product(r.ring.Term(c), term.Power(t, term.Int(k))))
		}
	}
	if !rest.IsZero() {
		return nil
	}
	return term.Tidy(term.Sum(terms...))
}

// substituted returns the relation in terms of a new letter, its degree in that, and its number of terms once expanded.
func (r relation) substituted(s substitution, t *term.Term) (line *term.Term, degree, terms int) {
	left, right := r.inTermsOf(s, r.left, t), r.inTermsOf(s, r.right, t)
	if left == nil || right == nil {
		if left, right = r.inTermsOf(s, r.gap(), t), term.Int(0); left == nil {
			return nil, 0, 0
		}
	}
	if right.Is(0) && left.Op == term.Add && !isNested(left) && !slices.ContainsFunc(left.Args, isFraction) {
		left = r.expanded(left) // by falling powers
	}
	above, _, ok := r.ring.Fraction(term.Difference(left, right))
	if !ok {
		return nil, 0, 0
	}
	for i, c := range above.Coefficients(r.ring.Var(t)) {
		if !c.IsZero() {
			degree, terms = i, terms+1
		}
	}
	return r.with(r.op, left, right), degree, terms
}

// substitutes makes each of some substitutions whose result passes a test of its degree and its number of terms.
func (r relation) substitutes(candidates []substitution, worthwhile func(s substitution, degree, terms int) bool) (all []route) {
	const maxSize = 120 // A longer relation is the debris of a route that failed.
	if len(candidates) == 0 || r.written.Size() > maxSize {
		return nil
	}
	letter := r.work.freshLetters(1, "t", "u", "v", "w", "s", "p", "q")
	if letter == nil {
		return nil
	}
	for _, s := range candidates {
		if line, degree, terms := r.substituted(s, term.Letter(letter[0])); line != nil && worthwhile(s, degree, terms) {
			all = append(all, letting(line, Let{letter[0], s.value}))
		}
	}
	return all
}

// letting returns the move that gives new letters their meanings, and writes a line in them.
func letting(line *term.Term, lets ...Let) route {
	step := Step{Rule: substituteRule, Line: line, Lets: lets}
	for _, let := range lets {
		step.Asides = append(step.Asides, term.New(term.Equal, term.Letter(let.Letter), let.Value))
	}
	return route{step}
}

// substituteForTrinomial brings in a new letter where that is the usual way: for three terms or more,
// or for a sum that no bracket shows.
func (r relation) substituteForTrinomial() route {
	return first(r.substitutes(slices.DeleteFunc(r.substitutions(), r.gainsNothing), func(s substitution, degree, terms int) bool {
		hidden := s.value.Op == term.Add && !r.shows(s.value)
		return degree > 1 && (terms > 2 || hidden)
	}))
}

// gainsNothing reports whether a substitution is for a linear bracket, for a fraction that clearing
// leaves quadratic, or for a square root that squaring would remove.
func (r relation) gainsNothing(s substitution) bool {
	if s.inner == nil || s.degree > 2 || s.value.Op == term.Abs || s.inner.Op == term.Symbol {
		return false
	}
	above, below, _ := r.ring.Fraction(s.inner)
	if max(above.TotalDegree(), below.TotalDegree()) > 1 || below.TotalDegree() > 0 && (s.degree > 1 || r.shows(squared(s.value))) {
		return false
	}
	return every(r.kernelsOf(above), func(v int) bool { return r.ring.Kernel(v).Op == term.Symbol })
}

// shows reports whether a term is written somewhere in the relation.
func (r relation) shows(t *term.Term) bool {
	return r.written.Contains(t.SameAs)
}

func (r relation) substitute() route {
	return first(r.substitutes(slices.DeleteFunc(r.substitutions(), r.gainsNothing), func(_ substitution, degree, _ int) bool { return degree > 1 }))
}

func first(routes []route) route {
	if len(routes) == 0 {
		return nil
	}
	return routes[0]
}
