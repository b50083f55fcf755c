package poly

import (
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Root is a real algebraic number: the only root of an irreducible polynomial from Low to High.
type Root struct {
	Poly      Poly
	Power     int      // how many times it is a root of the polynomial that was asked about
	Low, High *big.Rat // equal if the root is rational; never changed in place
}

// RealRoots returns the distinct real roots of a polynomial in one variable, in rising order and with
// a gap between each interval and the next. It reports false for 0, for more variables, and past the limits.
func (r *Ring) RealRoots(p Poly) (roots []Root, ok bool) {
	if p.IsZero() || len(p.Vars()) > 1 {
		return nil, false
	}
	_, factors, ok := r.Factor(p)
	for _, f := range factors {
		for _, span := range r.isolate(f.Poly.dense(f.Poly.Vars()[0])) {
			roots = append(roots, Root{f.Poly, f.Power, span[0], span[1]})
		}
	}
	for i := range roots {
		for j := range i {
			roots[i], roots[j] = r.separate(roots[i], roots[j])
		}
	}
	if !ok || r.Failed() {
		return nil, false
	}
	slices.SortFunc(roots, func(a, b Root) int { return a.Low.Cmp(b.Low) })
	return roots, true
}

// isolate returns an interval for each real root of an irreducible polynomial. It halves intervals until Descartes's
// rule of signs allows at most one root in each. No root can fall on an end, since the ends are rational.
func (r *Ring) isolate(c []integer) (spans [][2]*big.Rat) {
	degree := len(c) - 1
	if degree == 1 {
		x := c[0].neg().over(c[1])
		return [][2]*big.Rat{{x, x}}
	}
	size := 0 // every root is within 2^size of zero, by Fujiwara's bound
	for n, a := range c[:degree] {
		size = max(size, 2+(a.bitLen()-c[degree].bitLen())/(degree-n))
	}
	// search is given the polynomial with the interval (start, start + 1)·width moved to (0, 1).
	var search func(c []integer, start integer, depth int, width integer)
	search = func(c []integer, start integer, depth int, width integer) {
		if !r.spend(len(c) * len(c) * cost(1, max(c[0].words(), c[degree].words()))) {
			return
		}
		reversed := slices.Clone(c)
		slices.Reverse(reversed)
		switch signChanges(shift(reversed)) {
		case 0:
		case 1:
			a, b := start.mul(width).over(powerOfTwo(depth)), start.add(one).mul(width).over(powerOfTwo(depth))
			if width.sign() < 0 {
				a, b = b, a
			}
			spans = append(spans, [2]*big.Rat{a, b})
		default:
			half := make([]integer, len(c))
			for n, a := range c {
				half[n] = powerOfTwo(degree - n).mul(a)
			}
			search(half, start.add(start), depth+1, width)
			search(shift(half), start.add(start).add(one), depth+1, width)
		}
	}
	for _, width := range []integer{powerOfTwo(size).neg(), powerOfTwo(size)} {
		scaled, scale := make([]integer, len(c)), one
		for n, a := range c {
			scaled[n], scale = scale.mul(a), scale.mul(width)
		}
		search(scaled, integer{}, 0, width)
	}
	return spans
}

// shift puts x + 1 for x, in place.
func shift(c []integer) []integer {
	for from := range len(c) - 1 {
		for n := len(c) - 2; n >= from; n-- {
			c[n] = c[n].add(c[n+1])
		}
	}
	return c
}

func signChanges(c []integer) (changes int) {
	last := 0
	for _, a := range c {
		if sign := a.sign(); sign != 0 {
			if sign == -last {
				changes++
			}
			last = sign
		}
	}
	return changes
}

// signAt returns the sign of a polynomial at a fraction.
func signAt(c []integer, x *big.Rat) int {
	above, below := fromBig(x.Num()), fromBig(x.Denom())
	sum, scale := integer{}, one
	for _, a := range slices.Backward(c) {
		sum, scale = sum.mul(above).add(scale.mul(a)), scale.mul(below)
	}
	return sum.sign()
}

func (x Root) coefficients() []integer { return x.Poly.dense(x.Poly.Vars()[0]) }

func (x Root) width() *big.Rat { return new(big.Rat).Sub(x.High, x.Low) }

// Rat returns the root if it is rational, and otherwise nil.
func (x Root) Rat() *big.Rat {
	if x.Poly.TotalDegree() > 1 {
		return nil
	}
	return x.Low
}

// Float returns the root, right to the last bit but one.
func (x Root) Float() float64 {
	low, _ := x.Low.Float64()
	if x.Rat() != nil {
		return low
	}
	high, _ := x.High.Float64()
	c := x.coefficients()
	rounded := make([]float64, len(c))
	for n, a := range c {
		rounded[n], _ = a.big().Float64()
	}
	for signAtLow := signAt(c, x.Low); ; {
		middle := max(low, -math.MaxFloat64)/2 + min(high, math.MaxFloat64)/2
		if middle <= low || middle >= high {
			return middle
		}
		var value, size float64
		for _, a := range slices.Backward(rounded) {
			value, size = value*middle+a, size*math.Abs(middle)+math.Abs(a)
		}
		sign := int(math.Copysign(1, value))
		if sure := math.Abs(value) > size*float64(len(c))*0x1p-51; !sure {
			sign = signAt(c, new(big.Rat).SetFloat64(middle))
		}
		if sign == signAtLow {
			low = middle
		} else {
			high = middle
		}
	}
}

// halve narrows the interval of a root so many times.
func (r *Ring) halve(x Root, times int) Root {
	if x.Rat() != nil {
		return x
	}
	c, half := x.coefficients(), big.NewRat(1, 2)
	signAtLow := signAt(c, x.Low)
	for range times {
		middle := new(big.Rat).Add(x.Low, x.High)
		words := fromBig(middle.Mul(middle, half).Denom()).words()
		if !r.spend(16 + 3*len(c)*cost(words, len(c)*words+c[0].words())) {
			break
		}
		if signAt(c, middle) == signAtLow {
			x.Low = middle
		} else {
			x.High = middle
		}
	}
	return x
}

// Refine returns the root with an interval no wider than 2^-bits.
func (r *Ring) Refine(x Root, bits int) Root {
	width := x.width()
	halvings := bits + width.Num().BitLen() - width.Denom().BitLen() + 1
	if x.Rat() == nil && halvings > 32 {
		if narrow, ok := r.newton(x, bits); ok {
			return narrow
		}
	}
	return r.halve(x, halvings)
}

// newton is a quicker way to refine a root, which fails if the root is too near to another.
func (r *Ring) newton(x Root, bits int) (Root, bool) {
	c, near := x.coefficients(), x.Float()
	precision := uint(bits + 64 + max(0, math.Ilogb(near)))
	y := new(big.Float).SetPrec(precision).SetFloat64(near)
	for right := uint(24); right < precision; right *= 2 {
		value, slope := new(big.Float).SetPrec(precision), new(big.Float).SetPrec(precision)
		for _, a := range slices.Backward(c) {
			slope.Add(slope.Mul(slope, y), value)
			value.Add(value.Mul(value, y), new(big.Float).SetInt(a.big()))
		}
		if slope.Sign() == 0 || !r.spend(4*len(c)*cost(bits/64, bits/64)) {
			return x, false
		}
		y.Sub(y, value.Quo(value, slope))
	}
	middle, _ := y.Rat(nil)
	radius := one.over(powerOfTwo(bits + 1))
	low, high := new(big.Rat).Sub(middle, radius), new(big.Rat).Add(middle, radius)
	ok := x.Low.Cmp(low) <= 0 && high.Cmp(x.High) <= 0 && signAt(c, low) != signAt(c, high)
	x.Low, x.High = low, high
	return x, ok
}

func overlap(a, b Root) bool { return a.Low.Cmp(b.High) <= 0 && b.Low.Cmp(a.High) <= 0 }

// separate narrows two different roots until there is a gap between them.
func (r *Ring) separate(a, b Root) (Root, Root) {
	for overlap(a, b) && r.spend(1) {
		a, b = r.halve(a, 1), r.halve(b, 1)
	}
	return a, b
}

// SignAt returns the sign of p at a root. It must have no variable but the root's.
func (r *Ring) SignAt(p Poly, x Root) int {
	v := x.Poly.Vars()[0]
	if slices.ContainsFunc(p.Vars(), func(w int) bool { return w != v }) {
		r.fail()
		return 0
	}
	if _, p = r.QuoRem(p, x.Poly); p.isConst() {
		return p.lead().sign()
	}
	// Now p is not 0 at the root. Narrow the interval until p is too far from 0 to reach it there.
	reach := new(big.Rat).Add(new(big.Rat).Abs(x.Low), x.width())
	p = Poly{terms: p.terms}
	slope := r.Substitute(r.Derivative(p, v).mapped(integer.abs), v, Constant(reach)).Lead()
	for ; !r.Failed(); x = r.halve(x, 4) {
		value := r.Substitute(p, v, Constant(x.Low)).Lead()
		if new(big.Rat).Abs(value).Cmp(new(big.Rat).Mul(slope, x.width())) > 0 {
			return value.Sign()
		}
	}
	return 0
}

// RootTerm writes a root that is rational, or that of a quadratic or of axⁿ + b. For any other it returns nil.
func (r *Ring) RootTerm(x Root) *term.Term {
	if c := x.Rat(); c != nil {
		return term.Rat(c)
	}
	c, v := x.coefficients(), x.Poly.Vars()[0]
	degree := len(c) - 1
	// The root is centre ± radicand^(1/degree).
	centre, radicand := new(big.Rat), c[0].neg().over(c[degree])
	if degree == 2 {
		centre = c[1].neg().over(c[2].add(c[2]))
		radicand.Add(radicand, new(big.Rat).Mul(centre, centre))
	} else if x.Poly.Len() > 2 {
		return nil
	}
	// A ring of its own keeps the roots of primes out of this one.
	surds := NewRing(r.budget)
	offset, _ := surds.Poly(rootOf(term.Rat(radicand.Abs(radicand)), degree))
	if offset = surds.Reduce(offset); r.SignAt(r.Sub(r.Variable(v), Constant(centre)), x) < 0 {
		offset = offset.Neg()
	}
	sum := surds.Add(Constant(centre), offset)
	if surds.Failed() {
		return nil
	}
	if sum.Len() == 1 || sum.below.isZero() {
		return surds.Term(sum)
	}
	return term.New(term.Div, surds.Term(Poly{terms: sum.terms}), term.Rat(sum.below.over(one)))
}
