package limit

import (
	"math/big"
	"slices"
)

// unit is the exponent 1. Every whole number up to 12 divides it, so the roots that books take are counted exactly.
const unit = 27720

// A monomial is X^p · (ln X)^q · … · exp(large), where X tends to +∞. The zero value is 1.
type monomial struct {
	powers [4]int64 // of X, ln X, ln ln X and ln ln ln X, in units
	large  []addend // falling, and each tending to infinity
}

func (m monomial) timesPower(units int64) monomial {
	m.powers[0] += units
	return m
}

// An addend is one term of a series.
type addend struct {
	coefficient number
	monomial
}

// A series is some terms, each infinitely smaller than the one before, and a bound on what is left out.
type series struct {
	terms []addend
	rest  *monomial // nil if nothing is
}

// bound returns the order of a series, or nil if it is exactly zero.
func (s series) bound() *monomial {
	if len(s.terms) > 0 {
		return &s.terms[0].monomial
	}
	return s.rest
}

func single(c number, m monomial) series {
	if c.isZero() {
		return series{}
	}
	return series{terms: []addend{{c, m}}}
}

func constant(c number) series { return single(c, monomial{}) }

// bounded is O(1).
var bounded = series{rest: &monomial{}}

func (s series) neg() series {
	s.terms = slices.Clone(s.terms)
	for i, t := range s.terms {
		s.terms[i].coefficient = t.coefficient.neg()
	}
	return s
}

// compare returns the sign of ln(m/n) far enough out.
func (e *expander) compare(m, n monomial) int {
	if m.large == nil && n.large == nil {
		return slices.Compare(m.powers[:], n.powers[:])
	}
	gap := e.merge(e.logarithmOf(m), series{terms: e.logarithmOf(n)}.neg().terms)
	if len(gap) == 0 {
		return 0
	}
	return e.knownSign(gap[0].coefficient)
}

// size returns 1 if a monomial tends to infinity, -1 if it tends to zero, and 0 if it is 1.
func (e *expander) size(m monomial) int { return e.compare(m, monomial{}) }

func (e *expander) logarithmOf(m monomial) []addend {
	var terms []addend
	for level, p := range m.powers {
		switch {
		case p == 0:
		case level == len(m.powers)-1:
			e.fail(unsupported)
		default:
			var next monomial
			next.powers[level+1] = unit
			terms = append(terms, addend{fraction(p, unit), next})
		}
	}
	return e.merge(m.large, terms)
}

// exponential returns the monomial whose logarithm some large terms are.
func (e *expander) exponential(large []addend) (m monomial) {
	for _, t := range large {
		var logarithm monomial
		level := slices.Index(t.powers[:], unit)
		if level > 0 {
			logarithm.powers[level] = unit
		}
		if units, ok := inUnits(t.coefficient, unit); ok && level > 0 && t.large == nil && t.powers == logarithm.powers {
			m.powers[level-1] = units
		} else {
			m.large = append(m.large, t)
		}
	}
	return m
}

// inUnits returns a number times a count of units, if that is a whole count of a modest size.
func inUnits(x number, units int64) (int64, bool) {
	if x.rat == nil {
		return 0, false
	}
	product := new(big.Rat).Mul(x.rat, big.NewRat(units, 1))
	return product.Num().Int64(), product.IsInt() && product.Num().BitLen() < 40
}

func (e *expander) product(m, n monomial) monomial {
	for i, p := range n.powers {
		m.powers[i] += p
	}
	m.large = e.merge(m.large, n.large)
	return m
}

func (e *expander) raised(m monomial, exponent number) monomial {
	power, plain := monomial{}, m.large == nil
	for i, p := range m.powers {
		if p != 0 && plain {
			power.powers[i], plain = inUnits(exponent, p)
		}
	}
	if plain {
		return power
	}
	return e.exponential(e.scaled(series{terms: e.logarithmOf(m)}, addend{coefficient: exponent}).terms)
}

// merge adds two falling lists of terms.
func (e *expander) merge(a, b []addend) (sum []addend) {
	for len(a) > 0 && len(b) > 0 && e.spend() {
		switch order := e.compare(a[0].monomial, b[0].monomial); {
		case order > 0:
			sum, a = append(sum, a[0]), a[1:]
		case order < 0:
			sum, b = append(sum, b[0]), b[1:]
		default:
			if c := e.add(a[0].coefficient, b[0].coefficient); !c.isZero() {
				sum = append(sum, addend{c, a[0].monomial})
			}
			a, b = a[1:], b[1:]
		}
	}
	return append(append(sum, a...), b...)
}

// plus adds two series, and keeps only the terms that are certain and within the precision.
func (e *expander) plus(a, b series) series {
	sum := series{e.merge(a.terms, b.terms), a.rest}
	if a.rest == nil || b.rest != nil && e.compare(*b.rest, *a.rest) > 0 {
		sum.rest = b.rest
	}
	for i, t := range sum.terms {
		if sum.rest != nil && e.compare(t.monomial, *sum.rest) <= 0 {
			return series{sum.terms[:i], sum.rest}
		} else if i == e.precision {
			return series{sum.terms[:i], &t.monomial}
		}
	}
	return sum
}

func (e *expander) scaled(s series, by addend) (product series) {
	if by.coefficient.isZero() {
		return product
	}
	for _, t := range s.terms {
		product.terms = append(product.terms, addend{e.mul(t.coefficient, by.coefficient), e.product(t.monomial, by.monomial)})
	}
	if s.rest != nil {
		product.rest = new(e.product(*s.rest, by.monomial))
	}
	return product
}

func (e *expander) times(a, b series) (product series) {
	if a.bound() == nil || b.bound() == nil {
		return product
	}
	if a.rest != nil {
		product.rest = new(e.product(*a.rest, *b.bound()))
	}
	for _, t := range a.terms {
		// Terms that the bound would swallow are not worked out.
		row := b
		for i, u := range b.terms {
			if product.rest != nil && e.compare(e.product(t.monomial, u.monomial), *product.rest) <= 0 {
				row = series{terms: b.terms[:i]}
				break
			}
		}
		product = e.plus(product, e.scaled(row, t))
	}
	return product
}

// composed returns the power series of something small. It asks for the coefficients in order.
func (e *expander) composed(small series, coefficient func(k int64) number) series {
	sum, power := constant(coefficient(0)), small
	if small.bound() == nil {
		return sum
	}
	sum.rest = new(e.raised(*small.bound(), whole(int64(e.precision)+1)))
	for k := int64(1); e.spend() && e.compare(*power.bound(), *sum.rest) > 0; k++ {
		sum = e.plus(sum, e.scaled(power, addend{coefficient: coefficient(k)}))
		power = e.times(e.plus(power, series{rest: sum.rest}), small)
	}
	return sum
}

// split parts a series into what tends to infinity, a constant, and what tends to zero.
// It reports false if the rest may not tend to zero.
func (e *expander) split(s series) (large []addend, c number, small series, ok bool) {
	c, small = whole(0), s
	for len(small.terms) > 0 && e.size(small.terms[0].monomial) > 0 {
		large, small.terms = append(large, small.terms[0]), small.terms[1:]
	}
	if len(small.terms) > 0 && e.size(small.terms[0].monomial) == 0 {
		c, small.terms = small.terms[0].coefficient, small.terms[1:]
	}
	return large, c, small, s.rest == nil || e.size(*s.rest) < 0
}

// factored writes a series as its first term times 1 + small.
func (e *expander) factored(s series) (first addend, small series) {
	if len(s.terms) == 0 {
		if s.rest == nil {
			e.fail(outsideDomain)
		}
		e.fail(tooFewTerms)
		return addend{coefficient: whole(1)}, series{}
	}
	first = s.terms[0]
	if len(s.terms) == 1 && s.rest == nil {
		return first, series{}
	}
	return first, e.scaled(series{s.terms[1:], s.rest}, addend{e.inverse(first.coefficient), e.raised(first.monomial, whole(-1))})
}
