package sets

import (
	"math"
	"math/big"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// isNumber reports whether t has no letters but those of isolated roots.
func isNumber(t *term.Term) bool {
	return !t.Contains(func(part *term.Term) bool {
		return part.Op == term.Index || part.Op == term.Symbol && !exact.IsDefined(part)
	})
}

// isClosed reports whether t can be shown to a person.
func isClosed(t *term.Term) bool { return !t.Contains(exact.IsDefined) }

func isSurd(t *term.Term) bool { return t.Calls(notation.Sqrt) && t.Args[0].Rat() != nil }

// tidy writes a value as an answer would: π/6 for asin(1/2), and (1 + 2√3)/2 for 1/2 + √12/2.
func (s *Solver) tidy(t *term.Term) *term.Term {
	if t.Rat() != nil {
		return term.Rat(t.Rat())
	}
	if t = term.Tidy(t); s.calc.Complex {
		t = term.Tidy(t.Rewrite(imaginarySurd))
	}
	f := t.Factors()
	if t = f.Term(); t.Rat() != nil || t.Has(term.Index) || len(f.Powers) == 1 && f.Powers[0].Base.Args == nil {
		return t
	}
	onlySurds := !t.Contains(func(part *term.Term) bool { return isKernel(part) && !isSurd(part) || exact.IsDefined(part) })
	if !onlySurds && isNumber(t) && !s.calc.Complex {
		if known := s.recognise(t); known != nil {
			t, onlySurds = known, true
		}
	}
	r := s.ring()
	above, below, ok := r.Fraction(t)
	if ok && onlySurds {
		above, below = withoutSurdsBelow(r, r.Reduce(above), r.Reduce(below))
	}
	if !ok || r.Failed() || below.IsZero() {
		return t
	}
	content, above := r.Primitive(above)
	if above.Len() > 1 && (!content.IsInt() || below.Const() == nil) && !t.Has(term.Pi) {
		below = r.Scale(below, new(big.Rat).SetInt(content.Denom()))
		return quotient(r.Term(r.Scale(above, new(big.Rat).SetInt(content.Num()))), r.Term(below))
	}
	if t = r.Term(r.Scale(above, content)); below.Const() == nil {
		return term.Tidy(quotient(t, r.Term(below)))
	}
	return t
}

// imaginarySurd writes √(-3) as i√3, and returns nil for any other term.
func imaginarySurd(t *term.Term) *term.Term {
	if !isSurd(t) || t.Args[0].Rat().Sign() >= 0 {
		return nil
	}
	return term.Product(term.New(term.Imaginary), term.Apply(notation.Sqrt, term.Negated(t.Args[0])))
}

// withoutSurdsBelow multiplies a fraction by conjugates of its denominator, and returns it in lowest terms.
func withoutSurdsBelow(r *poly.Ring, above, below poly.Poly) (poly.Poly, poly.Poly) {
	for _, v := range below.Vars() {
		if isSurd(r.Kernel(v)) && below.Degree(v) == 1 {
			conjugate := r.Substitute(below, v, r.Variable(v).Neg())
			above, below = r.Reduce(r.Mul(above, conjugate)), r.Reduce(r.Mul(below, conjugate))
		}
	}
	if below.IsZero() {
		return above, below
	}
	return r.Cancel(above, below)
}

// recognise returns a fraction, a fraction of π or the root of a fraction that equals a number, or nil.
func (s *Solver) recognise(t *term.Term) *term.Term {
	x := s.calc.Float(s.calc.Value(t, nil))
	guesses := []struct {
		fraction float64
		write    func(*term.Term) *term.Term
	}{
		{math.Abs(x), func(r *term.Term) *term.Term { return r }},
		{math.Abs(x) / math.Pi, func(r *term.Term) *term.Term { return term.Product(r, pi) }},
		{x * x, func(r *term.Term) *term.Term { return term.Apply(notation.Sqrt, r) }},
	}
	for _, guess := range guesses {
		if r := exact.Simplest(guess.fraction, 1e-11*guess.fraction); r != nil && r.Num().BitLen()+r.Denom().BitLen() < 30 {
			known := guess.write(term.Rat(r))
			if x < 0 {
				known = term.Negated(known)
			}
			if s.calc.Order(t, known, nil) == (exact.Order{}) {
				return term.Tidy(known)
			}
		}
	}
	return nil
}
