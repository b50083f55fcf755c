package term

import "math/big"

// MaxBits bounds the exact numbers that are worked out. A larger power stays a power.
const MaxBits = 4096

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
	r, power := new(big.Int), new(big.Int)
	for bit := (n.BitLen() - 1) / int(degree); bit >= 0; bit-- {
		if power.Exp(r.SetBit(r, bit, 1), big.NewInt(degree), nil).CmpAbs(n) > 0 {
			r.SetBit(r, bit, 0)
		}
	}
	if power.Exp(r, big.NewInt(degree), nil).CmpAbs(n) != 0 {
		return nil
	}
	if n.Sign() < 0 {
		r.Neg(r)
	}
	return r
}
