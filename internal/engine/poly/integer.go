package poly

import (
	"cmp"
	"math/big"
	"math/bits"
)

// An integer is a whole number that allocates only when it is large. It never changes.
type integer struct {
	small int64
	large *big.Int // nil unless the number needs more than smallBits
}

// smallBits leaves room to add two small numbers.
const smallBits = 62

var one = integer{small: 1}

func fromInt64(n int64) integer {
	if -1<<smallBits < n && n < 1<<smallBits {
		return integer{small: n}
	}
	return integer{large: big.NewInt(n)}
}

// fromBig keeps n, which must not change afterwards.
func fromBig(n *big.Int) integer {
	if n.BitLen() <= smallBits {
		return integer{small: n.Int64()}
	}
	return integer{large: n}
}

// copyOf is fromBig for a number that may change.
func copyOf(n *big.Int) integer {
	if n.BitLen() > smallBits {
		n = new(big.Int).Set(n)
	}
	return fromBig(n)
}

func powerOfTwo(n int) integer {
	if n < smallBits {
		return integer{small: 1 << n}
	}
	return integer{large: new(big.Int).SetBit(new(big.Int), n, 1)}
}

func (a integer) big() *big.Int {
	if a.large != nil {
		return a.large
	}
	return big.NewInt(a.small)
}

// over returns the fraction a/b.
func (a integer) over(b integer) *big.Rat {
	if b == one {
		r := new(big.Rat) // which has the denominator 1 without storing it
		r.Num().Set(a.big())
		return r
	}
	return new(big.Rat).SetFrac(a.big(), b.big())
}

func (a integer) isZero() bool { return a == integer{} }

func (a integer) sign() int {
	if a.large != nil {
		return a.large.Sign()
	}
	return cmp.Compare(a.small, 0)
}

func (a integer) bitLen() int {
	if a.large != nil {
		return a.large.BitLen()
	}
	return bits.Len64(uint64(max(a.small, -a.small)))
}

// words is about how many machine words a takes, for the budget.
func (a integer) words() int { return 1 + a.bitLen()/64 }

func (a integer) cmp(b integer) int {
	if a.large == nil && b.large == nil {
		return cmp.Compare(a.small, b.small)
	}
	return a.big().Cmp(b.big())
}

func (a integer) neg() integer {
	if a.large != nil {
		return integer{large: new(big.Int).Neg(a.large)}
	}
	return integer{small: -a.small}
}

func (a integer) abs() integer {
	if a.sign() < 0 {
		return a.neg()
	}
	return a
}

func (a integer) add(b integer) integer {
	if a.large == nil && b.large == nil {
		return fromInt64(a.small + b.small)
	}
	return fromBig(new(big.Int).Add(a.big(), b.big()))
}

func (a integer) mul(b integer) integer {
	switch {
	case a == one:
		return b
	case a.bitLen()+b.bitLen() <= smallBits:
		return integer{small: a.small * b.small}
	}
	return fromBig(new(big.Int).Mul(a.big(), b.big()))
}

// quoRem divides as Go does, towards zero.
func (a integer) quoRem(b integer) (quo, rem integer) {
	if a.large == nil && b.large == nil {
		return integer{small: a.small / b.small}, integer{small: a.small % b.small}
	}
	q, r := new(big.Int).QuoRem(a.big(), b.big(), new(big.Int))
	return fromBig(q), fromBig(r)
}

func (a integer) quo(b integer) integer {
	quo, _ := a.quoRem(b)
	return quo
}

func (a integer) divides(b integer) bool {
	_, rem := b.quoRem(a)
	return rem.isZero()
}

// balanced returns the residue of a that is nearest to zero.
func (a integer) balanced(modulus integer) integer {
	_, rem := a.quoRem(modulus)
	switch {
	case rem.add(rem).abs().cmp(modulus) <= 0:
		return rem
	case rem.sign() > 0:
		return rem.add(modulus.neg())
	}
	return rem.add(modulus)
}

func (a integer) gcd(b integer) integer {
	if a.large != nil || b.large != nil {
		return fromBig(new(big.Int).GCD(nil, nil, a.big(), b.big()))
	}
	x, y := a.abs().small, b.abs().small
	for y != 0 {
		x, y = y, x%y
	}
	return integer{small: x}
}
