package rule

import (
	"math/big"

	"github.com/steptrace/steptrace/internal/engine/term"
)

var (
	ratOne  = big.NewRat(1, 1)
	ratHalf = big.NewRat(1, 2)
	bigOne  = big.NewInt(1)
)

func ratTimes(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) }
func ratOver(a, b *big.Rat) *big.Rat  { return new(big.Rat).Quo(a, b) }
func ratOf(n int) *big.Rat            { return big.NewRat(int64(n), 1) }

// isUnit reports whether r is 1 or -1.
func isUnit(r *big.Rat) bool { return r.IsInt() && r.Num().BitLen() == 1 }

func isEven(n *big.Int) bool { return n.Bit(0) == 0 }

func intGCD(a, b *big.Int) *big.Int { return new(big.Int).GCD(nil, nil, a, b) }

func intLCM(a, b *big.Int) *big.Int {
	lcm := new(big.Int).Mul(a, b)
	return lcm.Quo(lcm, intGCD(a, b))
}

func coprime(a, b *big.Int) bool { return intGCD(a, b).BitLen() == 1 }

// ratGCD returns the greatest number of which both are whole multiples.
func ratGCD(a, b *big.Rat) *big.Rat {
	return new(big.Rat).SetFrac(intGCD(a.Num(), b.Num()), intLCM(a.Denom(), b.Denom()))
}

func wholeTerm(n *big.Int) *term.Term { return term.Rat(new(big.Rat).SetInt(n)) }
