// Package limit works out limits, sums and Taylor polynomials exactly, or says that it cannot.
//
// Every limit is first made one at +∞: x → 2⁺ becomes x = 2 + 1/X. The expression is then expanded
// from the inside out in monomials, which are products of powers of X, ln X, ln ln X and exponentials.
// An expansion keeps its few largest terms and a bound on the rest, so nothing is ever guessed:
//
//	(1 + 3/X)^(2X) = exp(2X·ln(1 + 3/X))
//	               = exp(6 - 9/X + O(1/X²))
//	               = e⁶ - 9e⁶/X + O(1/X²)       the limit is e⁶
//
// If the known terms all cancel, the work is done again with more. A sine of something large is only
// bounded. Where that is not enough, it is held at several phases, and a limit that depends on the
// phase does not exist.
//
// A Taylor polynomial is the same expansion, read in powers of 1/X. A sum is the change in an
// antidifference, and an infinite one is the limit of that.
package limit

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// The values that are no numbers.
var (
	Infinity = term.New(term.Infinity)
	None     = term.New(term.Undefined)
)

// Value works out a limit, a sum or a Taylor polynomial that holds no other, under some conditions, which
// may be nil. The value is an expression, ∞, -∞ or [None]. It is nil if it cannot be found.
func Value(b *budget.Budget, t, where *term.Term) *term.Term {
	f := newField(b, where)
	var value *term.Term
	switch t.Op {
	case term.Limit:
		value = f.limit(t)
	case term.Series:
		value = f.sum(t)
	case term.Taylor:
		value = f.taylor(t)
	}
	if b.Spent() {
		return nil
	}
	return value
}

// InfiniteSign returns 1 for ∞, -1 for -∞, and otherwise 0.
func InfiniteSign(t *term.Term) int {
	switch t.Op {
	case term.Infinity:
		return 1
	case term.Neg:
		return -InfiniteSign(t.Args[0])
	}
	return 0
}

// IsFinite reports whether a value is known, and is an expression.
func IsFinite(value *term.Term) bool {
	return value != nil && value.Op != term.Undefined && InfiniteSign(value) == 0
}

// isOfSequence reports whether the variable of a limit runs through the whole numbers.
func isOfSequence(t *term.Term) bool {
	return InfiniteSign(t.Args[2]) > 0 && (slices.Contains([]string{"n", "k", "m", "N"}, t.Variable()) || t.Body().Contains(alternates))
}

// Sides returns those that a limit is taken from: -1 for the left, and 1 for the right.
func Sides(t *term.Term) []int8 {
	switch sign := InfiniteSign(t.Args[2]); {
	case sign != 0:
		return []int8{int8(-sign)}
	case t.Side != 0:
		return []int8{t.Side}
	}
	return []int8{1, -1}
}

// limit takes a limit from each of its sides. A side that lies outside the domain does not count.
func (f *field) limit(t *term.Term) *term.Term {
	if sum := t.Body(); sum.Op == term.Series && InfiniteSign(t.Args[2]) > 0 && term.Same(sum.Args[3], t.Args[1]) {
		if endless := sum.WithArgs(sum.Body(), sum.Args[1], sum.Args[2], Infinity); !endless.Mentions(t.Variable()) {
			return f.sum(endless)
		}
	}
	var values []*term.Term
	f.sided = false
	for _, side := range Sides(t) {
		value, outside := f.overPeriod(approach{t.Variable(), t.Args[2], side, isOfSequence(t)}, t.Body())
		if !outside {
			values = append(values, value)
		}
		if !f.sided && IsFinite(value) { // a series in whole powers is the same on the other side
			break
		}
	}
	return f.common(values)
}

// common returns the limit of a whole from those of its parts.
func (f *field) common(values []*term.Term) *term.Term {
	known := slices.DeleteFunc(slices.Clone(values), func(value *term.Term) bool { return value == nil })
	for _, value := range known {
		if !term.Same(value, known[0]) && (!IsFinite(value) || !IsFinite(known[0]) || !f.number(term.Difference(value, known[0])).isZero()) {
			return None
		}
	}
	if len(known) == 0 || len(known) < len(values) {
		return nil
	}
	return known[0]
}

// An approach is the way that a variable tends to a point.
type approach struct {
	letter string
	point  *term.Term
	side   int8
	whole  bool
}

// precisions are the numbers of terms that are kept, in one attempt after another.
var precisions = []int{2, 4, 8, 14}

// tendsTo returns a limit from one side, or else the arguments of the waves that may be the reason for none.
func (f *field) tendsTo(a approach, body *term.Term) (value *term.Term, waves []*term.Term, outside bool) {
	for _, precision := range precisions {
		e := newExpander(f, a, precision)
		s := e.expand(body)
		if e.trouble == noTrouble {
			value = e.valueOf(s)
		}
		if waves = e.waves; value != nil || e.trouble > tooFewTerms || len(waves) > 0 && precision > 2 {
			return value, waves, e.trouble == outsideDomain
		}
	}
	return nil, waves, false
}

// valueOf returns the limit of an expansion, or nil if too little of it is known.
func (e *expander) valueOf(s series) *term.Term {
	size := -1
	if m := s.bound(); m != nil {
		size = e.size(*m)
	}
	switch {
	case e.trouble != noTrouble:
	case size < 0:
		return term.Int(0)
	case len(s.terms) == 0:
	case size == 0:
		return s.terms[0].coefficient.term()
	case e.knownSign(s.terms[0].coefficient) > 0:
		return Infinity
	case e.trouble == noTrouble:
		return term.Negated(Infinity)
	}
	return nil
}

// MaxDegree is the highest degree of a Taylor polynomial.
const MaxDegree = 20

func (f *field) taylor(t *term.Term) *term.Term {
	degree, ok := t.Args[3].Int()
	if !ok || degree < 0 || degree > MaxDegree || !IsFinite(t.Args[2]) {
		return nil
	}
	x, centre := t.Args[1], t.Args[2]
	coefficients := f.powerSeries(t.Args[0], x.Name, centre, degree)
	if coefficients == nil {
		return nil
	}
	var terms []*term.Term
	for k, c := range coefficients {
		if !c.isZero() {
			terms = append(terms, term.Product(c.term(), term.Power(term.Difference(x, centre), term.Int(k))))
		}
	}
	return term.Tidy(term.Sum(terms...))
}

// powerSeries returns the coefficients that a function has on both sides of a point, or nil.
func (f *field) powerSeries(body *term.Term, x string, point *term.Term, degree int) []number {
	right := f.coefficients(approach{letter: x, point: point, side: 1}, body, degree)
	if right != nil && body.Contains(mayHaveCorner) {
		left := f.coefficients(approach{letter: x, point: point, side: -1}, body, degree)
		if !slices.EqualFunc(left, right, func(a, b number) bool { return f.add(a, b.neg()).isZero() }) {
			return nil
		}
	}
	return right
}

// coefficients returns those of the powers of x - a up to a degree, or nil if the expansion has other terms before that.
func (f *field) coefficients(a approach, body *term.Term, degree int) []number {
	last := monomial{}.timesPower(-int64(degree) * unit)
	for _, spare := range []int{1, 4, 10} {
		e := newExpander(f, a, degree+spare)
		s := e.expand(body)
		if e.trouble > tooFewTerms {
			break
		} else if e.trouble == tooFewTerms || s.rest != nil && e.compare(*s.rest, last) >= 0 {
			continue
		}
		all := slices.Repeat([]number{whole(0)}, degree+1)
		for _, t := range s.terms {
			k := -t.powers[0] / unit
			switch {
			case e.compare(t.monomial, last) < 0:
			case k < 0 || e.compare(t.monomial, monomial{}.timesPower(-k*unit)) != 0:
				return nil
			case a.side < 0 && k%2 == 1:
				all[k] = t.coefficient.neg()
			default:
				all[k] = t.coefficient
			}
		}
		return all
	}
	return nil
}
