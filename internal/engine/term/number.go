package term

import (
	"math"
	"math/big"
)

// MaxBits bounds the exact numbers that are worked out. A larger power stays a power.
const MaxBits = 4096

// areShort reports whether two numbers are short enough to be added or multiplied. Longer ones stay side by side.
func areShort(a, b *big.Rat) bool {
	bits := func(r *big.Rat) int {
		if r.IsInt() {
			return r.Num().BitLen()
		}
		return max(r.Num().BitLen(), r.Denom().BitLen())
	}
	return bits(a)+bits(b) <= 2*MaxBits
}

// RatPower returns base^exponent if that is a rational number of at most [MaxBits], and otherwise nil.
// A negative number has its odd roots.
func RatPower(base, exponent *big.Rat) *big.Rat {
	if exponent.Num().BitLen() > 16 || exponent.Denom().BitLen() > 16 || base.Sign() == 0 && exponent.Sign() <= 0 {
		return nil
	}
	power, degree := exponent.Num().Int64(), exponent.Denom().Int64()
	above, below := root(base.Num(), degree), root(base.Denom(), degree)
	if above == nil || below == nil {
		return nil
	}
	if power < 0 {
		above, below, power = below, above, -power
	}
	if int64(max(above.BitLen(), below.BitLen())-1)*power > MaxBits {
		return nil
	}
	n := big.NewInt(power)
	return new(big.Rat).SetFrac(new(big.Int).Exp(above, n, nil), new(big.Int).Exp(below, n, nil))
}

// root returns the whole number whose power is n, or nil if there is none.
func root(n *big.Int, degree int64) *big.Int {
	switch {
	case degree == 1:
		return n
	case n.Sign() < 0 && degree%2 == 0, n.BitLen() > MaxBits:
		return nil
	}
	r := nearRoot(new(big.Int).Abs(n), degree)
	if new(big.Int).Exp(r, big.NewInt(degree), nil).CmpAbs(n) != 0 {
		return nil
	}
	if n.Sign() < 0 {
		r.Neg(r)
	}
	return r
}

// nearRoot returns a whole number near a root of a natural number, and the root itself if that is whole.
// A large one is found by Newton's method from above.
func nearRoot(n *big.Int, degree int64) *big.Int {
	if int64(n.BitLen()) <= degree {
		return big.NewInt(int64(n.Sign()))
	}
	if small, ok := short(n); ok {
		return big.NewInt(int64(math.Round(math.Pow(float64(small), 1/float64(degree)))))
	}
	lower := big.NewInt(degree - 1)
	r := new(big.Int).Lsh(big.NewInt(1), uint(int64(n.BitLen()-1)/degree+1))
	for {
		next := new(big.Int).Exp(r, lower, nil)
		next.Quo(n, next).Add(next, new(big.Int).Mul(r, lower)).Quo(next, big.NewInt(degree))
		if next.Cmp(r) >= 0 {
			return r
		}
		r = next
	}
}
