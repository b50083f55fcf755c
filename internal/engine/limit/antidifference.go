package limit

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Geometric is Factor·Ratioᵏ. The factor may have k in it, but not in an exponent.
type Geometric struct{ Factor, Ratio *term.Term }

func (g Geometric) at(k string) *term.Term {
	if g.Ratio.Is(1) {
		return g.Factor
	}
	return term.Product(g.Factor, term.New(term.Pow, g.Ratio, term.Letter(k)))
}

// byRatio parts a summand by the geometric progressions in it: 3k + 2^(k + 1) is 3k·1ᵏ and 2·2ᵏ.
func (f *field) byRatio(t *term.Term, k string) (groups []Geometric) {
	for _, g := range f.progressions(t, k) {
		g.Ratio = f.number(g.Ratio).term()
		if i := slices.IndexFunc(groups, func(other Geometric) bool { return term.Same(other.Ratio, g.Ratio) }); i >= 0 {
			groups[i].Factor = term.Sum(groups[i].Factor, g.Factor)
		} else {
			groups = append(groups, g)
		}
	}
	return groups
}

func (f *field) progressions(t *term.Term, k string) (all []Geometric) {
	const most = 16
	one := term.Int(1)
	if t.Calls(notation.Exp) {
		t = term.New(term.Pow, term.New(term.Euler), t.Args[0])
	}
	switch {
	case !t.Contains(func(part *term.Term) bool {
		return (part.Op == term.Pow || part.Calls(notation.Exp)) && term.LastArg(part).Mentions(k)
	}):
	case t.Op == term.Add:
		for _, arg := range t.Args {
			all = append(all, f.progressions(arg, k)...)
		}
	case t.Op == term.Pow && t.Args[1].Mentions(k):
		if slope := f.slope(t.Args[1], k); slope != nil && !t.Args[0].Mentions(k) {
			first := t.Args[1].Substitute(k, term.Int(0))
			all = []Geometric{{term.Tidy(term.New(term.Pow, t.Args[0], first)), term.Power(t.Args[0], slope)}}
		}
	case t.Op == term.Neg || t.Op == term.Mul || t.Op == term.Div || t.Op == term.Pow:
		factors := t.Factors()
		all = []Geometric{{term.Rat(factors.Coefficient), one}}
		for _, p := range factors.Powers {
			if p.Base == t {
				return []Geometric{{t, one}}
			}
			parts, times := f.progressions(p.Base, k), p.Exponent
			if n := term.Int(p.Exponent); len(parts) == 1 {
				parts, times = []Geometric{{term.Power(parts[0].Factor, n), term.Power(parts[0].Ratio, n)}}, 1
			}
			if times < 0 || float64(len(all))*math.Pow(float64(len(parts)), float64(times)) > most {
				return []Geometric{{t, one}}
			}
			for range times {
				all = products(all, parts)
			}
		}
	}
	if all == nil {
		return []Geometric{{t, one}}
	}
	return all
}

func products(some, others []Geometric) (all []Geometric) {
	for _, g := range some {
		for _, h := range others {
			all = append(all, Geometric{term.Product(g.Factor, h.Factor), term.Product(g.Ratio, h.Ratio)})
		}
	}
	return all
}

// antidifference returns F with F(k + 1) - F(k) = g, or nil.
func (f *field) antidifference(g Geometric, k string) *term.Term {
	var polynomial, others []*term.Term
	for _, t := range f.simpleTerms(g.Factor, k) {
		if IsPolynomial(t, k) {
			polynomial = append(polynomial, t)
		} else {
			others = append(others, Geometric{t, g.Ratio}.at(k))
		}
	}
	closed, left := f.ofPolynomial(term.Sum(polynomial...), g.Ratio, k), f.telescoped(others, k)
	if closed == nil || left == nil {
		return nil
	}
	return term.Sum(closed, left)
}

// IsPolynomial reports whether an expression is written as a polynomial in a letter.
func IsPolynomial(t *term.Term, k string) bool {
	return !t.Contains(func(part *term.Term) bool {
		switch part.Op {
		case term.Symbol, term.Neg, term.Add, term.Mul:
			return false
		case term.Div:
			return part.Args[1].Mentions(k)
		case term.Pow:
			if n, ok := part.Args[1].Int(); ok && n >= 0 {
				return false
			}
		}
		return part.Mentions(k)
	})
}

// ofPolynomial returns an antidifference of p·rᵏ from the differences of p: Σ Δʲp(0)·C(k, j + 1)
// if r is 1, and otherwise rᵏ/(r - 1) · Σ (r/(1 - r))ʲ·Δʲp(k).
func (f *field) ofPolynomial(p, ratio *term.Term, k string) *term.Term {
	var terms []*term.Term
	index, weight := term.Letter(k), term.Int(1)
	for j := 0; ; j++ {
		if p = f.normal(p); p.Is(0) {
			break
		} else if j > MaxDegree || f.budget.Spent() {
			return nil
		}
		if ratio.Is(1) {
			weight = term.Product(weight, term.New(term.Div, term.Difference(index, term.Int(j)), term.Int(j+1)))
			terms = append(terms, term.Product(p.Substitute(k, term.Int(0)), weight))
		} else {
			terms = append(terms, term.New(term.Div, term.Product(p, weight), term.Difference(ratio, term.Int(1))))
			weight = term.Product(weight, term.New(term.Div, ratio, term.Difference(term.Int(1), ratio)))
		}
		p = term.Difference(shifted(p, k, 1), p)
	}
	return Geometric{f.normal(term.Sum(terms...)), ratio}.at(k)
}

// telescoped returns an antidifference of terms that cancel from place to place, or nil if they do not.
// It rests on g(k + s) = g(k) + Δ(g(k) + … + g(k + s - 1)).
func (f *field) telescoped(terms []*term.Term, k string) *term.Term {
	var left []*term.Term
	for len(terms) > 0 {
		model, total := terms[0], whole(1)
		var unlike []*term.Term
		for _, t := range terms[1:] {
			multiple, shift := f.asShift(t, model, k)
			if multiple == nil {
				unlike = append(unlike, t)
				continue
			}
			total = f.add(total, f.number(multiple))
			for j := range shift {
				left = append(left, term.Product(multiple, shifted(model, k, j)))
			}
			for j := range -shift {
				left = append(left, term.Negated(term.Product(multiple, shifted(model, k, -j-1))))
			}
		}
		if terms = unlike; !total.isZero() {
			return nil
		}
	}
	return term.Sum(left...)
}

// maxShift is the most places that terms which cancel may be apart.
const maxShift = 12

// asShift writes t as a multiple of a model with k moved on. The multiple is nil if it is none.
func (f *field) asShift(t, model *term.Term, k string) (multiple *term.Term, shift int) {
	ratioAt := func(index float64, shift int) float64 {
		at := func(index float64) term.Point {
			return func(letter string) float64 {
				if letter == k {
					return index
				}
				return 1.25
			}
		}
		return t.Float(at(index)) / model.Float(at(index+float64(shift)))
	}
	for i := range 2*maxShift + 1 {
		shift = (i + 1) / 2 * (2*(i%2) - 1)
		// Floats only propose.
		if !f.budget.Spend(t.Size()) || !term.Near(ratioAt(maxShift+2, shift), ratioAt(maxShift+5, shift)) {
			continue
		}
		groups := f.byRatio(term.New(term.Div, t, shifted(model, k, shift)), k)
		if multiple = f.normal(groups[0].Factor); len(groups) == 1 && groups[0].Ratio.Is(1) && !multiple.Mentions(k) {
			return multiple, shift
		}
	}
	return nil, 0
}
