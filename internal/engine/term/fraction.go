package term

import "math/big"

// School numbers are nearly all short, and package big spends several allocations and a
// long division on each. So these functions work in machine words where they can. Like
// every number of a term, their results may be shared, and must not be changed.

const maxShared = 255

var sharedWholes = func() (all [2*maxShared + 1]big.Rat) {
	for i := range all {
		all[i].SetInt64(int64(i - maxShared))
	}
	return all
}()

// fraction returns p/q, for a positive q.
func fraction(p, q int64) *big.Rat {
	common := q
	for rest := max(p, -p) % q; rest != 0; {
		common, rest = rest, common%rest
	}
	if p, q = p/common, q/common; q == 1 && -maxShared <= p && p <= maxShared {
		return &sharedWholes[p+maxShared]
	}
	r := new(big.Rat).SetInt64(p)
	r.Denom().SetInt64(q) // it is r's own, and in lowest terms
	return r
}

// short returns a number that fits 32 bits with its sign, so that sums of two products fit 64.
func short(n *big.Int) (int64, bool) {
	if words := n.Bits(); len(words) > 1 || len(words) == 1 && words[0] >= 1<<31 {
		return 0, false
	}
	return n.Int64(), true
}

// denominator is [big.Rat.Denom], which allocates for a whole number that has none stored.
func denominator(r *big.Rat) *big.Int {
	if r.IsInt() {
		return sharedWholes[maxShared+1].Num()
	}
	return r.Denom()
}

// shortFraction returns x as a/b, if both are short.
func shortFraction(x *big.Rat) (a, b int64, ok bool) {
	a, okA := short(x.Num())
	b, okB := short(denominator(x))
	return a, b, okA && okB
}

// shortParts returns x as a/b and y as c/d, if all four are short.
func shortParts(x, y *big.Rat) (a, b, c, d int64, ok bool) {
	a, b, okX := shortFraction(x)
	c, d, okY := shortFraction(y)
	return a, b, c, d, okX && okY
}

func ratSum(x, y *big.Rat) *big.Rat {
	if a, b, c, d, ok := shortParts(x, y); ok {
		return fraction(a*d+c*b, b*d)
	}
	return new(big.Rat).Add(x, y)
}

func ratProduct(x, y *big.Rat) *big.Rat {
	if a, b, c, d, ok := shortParts(x, y); ok {
		return fraction(a*c, b*d)
	}
	return new(big.Rat).Mul(x, y)
}

// ratQuotient divides by a number that is not 0.
func ratQuotient(x, y *big.Rat) *big.Rat {
	if a, b, c, d, ok := shortParts(x, y); ok {
		return fraction(a*d*int64(y.Sign()), b*max(c, -c))
	}
	return new(big.Rat).Quo(x, y)
}
