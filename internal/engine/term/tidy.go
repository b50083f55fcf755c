package term

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// Tidy does what a student may do at no cost: arithmetic on rational numbers, collecting like
// terms, and writing x·x as x². It opens no bracket and cancels nothing across a fraction's line.
// Terms keep their order, and a negative exponent goes below the line.
func Tidy(t *Term) *Term {
	if t.tidy.Load() {
		return t
	}
	tidy := tidyRoot(t.Map(Tidy))
	if tidy == t {
		t.tidy.Store(true) // lines share most of their parts, so this is soon asked again
	}
	return tidy
}

// tidyRoot is Tidy for a term whose arguments are tidy.
func tidyRoot(t *Term) *Term {
	var tidy *Term
	switch t.Op {
	case Add:
		tidy = collect(t.Args)
	case Neg, Mul, Div, Pow:
		tidy = multiply(t)
	case Abs, Call:
		tidy = workOut(t)
	case Number:
		if !t.value.IsInt() {
			tidy = Rat(t.value)
		}
	}
	if tidy == nil || Same(tidy, t) {
		return t
	}
	return tidy
}

// collect adds up the like terms among tidy ones.
func collect(terms []*Term) *Term {
	type like struct {
		Factors
		kind Key
		term *Term // until another joins it
	}
	groups := make([]like, 0, 8)
	for _, t := range terms {
		f := t.Factors()
		kind := f.Kind()
		if i := slices.IndexFunc(groups, func(g like) bool { return g.kind == kind && areShort(g.Coefficient, f.Coefficient) }); i >= 0 {
			groups[i].Coefficient, groups[i].term = ratSum(groups[i].Coefficient, f.Coefficient), nil
		} else {
			groups = append(groups, like{f, kind, t})
		}
	}
	kept, reopened := make([]*Term, 0, 8), false
	for _, g := range groups {
		if g.Coefficient.Sign() == 0 && !g.dividesByZero() {
			continue
		}
		if g.term == nil {
			g.term = g.Term()
			reopened = reopened || g.term.Op == Add // as in 2(x + 1) - (x + 1) + x
		}
		kept = append(kept, g.term)
	}
	if sum := Sum(kept...); !reopened || sum.Op != Add {
		return sum
	}
	return collect(Sum(kept...).Args)
}

func (f Factors) dividesByZero() bool {
	return slices.ContainsFunc(f.Powers, func(p Factor) bool { return p.Exponent <= 0 && p.Base.Is(0) })
}

// multiply works out the numbers of a product with tidy parts, and merges its repeated factors.
func multiply(t *Term) *Term {
	if t.Op == Pow && t.Args[0].value != nil && t.Args[1].value != nil {
		if r := RatPower(t.Args[0].value, t.Args[1].value); r != nil {
			return Rat(r)
		}
		return t
	}
	if isLeftAlone(t) {
		return t
	}
	f := t.Factors()
	merged := Factors{f.Coefficient, f.Powers[:0]}
	for _, p := range f.Powers {
		i := slices.IndexFunc(merged.Powers, func(q Factor) bool { return Same(p.Base, q.Base) && p.Exponent*q.Exponent > 0 })
		switch {
		case i >= 0:
			merged.Powers[i].Exponent += p.Exponent
		case p.Exponent != 0 || p.Base.Is(0):
			merged.Powers = append(merged.Powers, p)
		}
	}
	if merged.Coefficient.Sign() == 0 && !merged.dividesByZero() {
		return Int(0)
	}
	slices.SortStableFunc(merged.Powers, func(p, q Factor) int { return cmp.Compare(rank(p.Base), rank(q.Base)) })
	return merged.Term()
}

// isLeftAlone reports whether multiply would only build a term again, as it would x², 2^x and -xy.
func isLeftAlone(t *Term) bool {
	switch t.Op {
	case Pow:
		n, isWhole := t.Args[1].Int()
		return !isWhole || n > 1
	case Neg:
		a := t.Args[0]
		return a.value == nil && a.Op != Neg && a.Op != Pow && a.tidy.Load()
	}
	return false
}

// rank orders the factors of a product as books print them: 2πx(x + 1) sin x.
func rank(base *Term) int {
	switch base.Op {
	case Pi:
		return 0
	case Symbol, Index, Imaginary:
		return 1
	case Add:
		return 2
	}
	return 3
}

// workOut returns the value of a function of plain numbers, if that is mere arithmetic.
func workOut(t *Term) *Term {
	if slices.ContainsFunc(t.Args, func(arg *Term) bool { return arg.value == nil }) {
		return nil
	}
	var r *big.Rat
	switch x := t.Args[0].value; {
	case t.Op == Abs:
		r = new(big.Rat).Abs(x)
	case t.Func == notation.Sqrt:
		r = RatPower(x, big.NewRat(1, 2))
	case t.Func == notation.Root && t.Args[1].value.Sign() != 0:
		r = RatPower(x, new(big.Rat).Inv(t.Args[1].value))
	}
	if r == nil {
		return nil
	}
	return Rat(r)
}

// IsTidy reports whether t has no arithmetic left and no like terms. Unlike
// [Tidy] it has no preference between 0.5x, x/2 and (1/2)x, or between x⁻¹ and 1/x.
func IsTidy(t *Term) bool {
	switch t.Op {
	case Add:
		kinds := make([]Key, len(t.Args))
		for i, arg := range t.Args {
			if kinds[i] = Tidy(arg).Factors().Kind(); arg.Is(0) || !IsTidy(arg) || slices.Contains(kinds[:i], kinds[i]) {
				return false
			}
		}
		return true
	case Neg, Mul, Div:
		return isTidyProduct(t)
	case Pow:
		if t.Args[1].Is(0) || t.Args[1].Is(1) || Tidy(t).value != nil {
			return false
		}
	case Abs, Call:
		if workOut(t) != nil {
			return false
		}
	}
	return !slices.ContainsFunc(t.Args, func(arg *Term) bool { return !IsTidy(arg) })
}

// A census counts what is written in a product.
type census struct {
	numbers [2][]*big.Rat // above and below the line
	others  [2][]*Term
	minuses int
	nested  bool // a fraction stands below a line
}

func (c *census) count(t *Term, side int) {
	switch t.Op {
	case Number:
		c.numbers[side] = append(c.numbers[side], t.value)
	case Neg:
		c.minuses++
		c.count(t.Args[0], side)
	case Mul:
		for _, arg := range t.Args {
			c.count(arg, side)
		}
	case Div:
		c.nested = c.nested || side == 1
		c.count(t.Args[0], side)
		c.count(t.Args[1], 1-side)
	default:
		c.others[side] = append(c.others[side], t)
	}
}

func isTidyProduct(t *Term) bool {
	var c census
	c.count(t, 0)
	above, below := c.numbers[0], c.numbers[1]
	if c.minuses > 1 || c.nested || len(above) > 1 || len(below) > 1 {
		return false
	}
	for _, others := range c.others {
		if slices.ContainsFunc(others, func(other *Term) bool { return !IsTidy(other) }) ||
			len(Tidy(Product(others...)).Factors().Powers) < len(others) {
			return false
		}
	}
	switch {
	case len(above) == 1 && above[0].Sign() == 0:
		return false
	case len(below) == 0:
		return len(above) == 0 || len(c.others[0]) == 0 || above[0].Cmp(one) != 0 || len(c.others[1]) > 0
	case !below[0].IsInt() || below[0].Cmp(one) <= 0:
		return false
	}
	return len(above) == 0 || above[0].IsInt() && new(big.Int).GCD(nil, nil, above[0].Num(), below[0].Num()).BitLen() == 1
}
