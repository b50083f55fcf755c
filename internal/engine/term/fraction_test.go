package term

import (
	"math"
	"math/big"
	"testing"
)

func TestShortArithmeticAgreesWithPackageBig(t *testing.T) {
	t.Parallel()
	wholes := []int64{1, 2, 6, 255, 256, 1<<31 - 2, 1<<31 - 1, 1 << 31, math.MaxInt64}
	numbers := []*big.Rat{new(big.Rat)}
	for _, p := range wholes {
		for _, q := range wholes {
			numbers = append(numbers, big.NewRat(p, q), big.NewRat(-p, q))
		}
	}
	check := func(x *big.Rat, sign string, y, got, want *big.Rat) {
		if got.Num().Cmp(want.Num()) != 0 || got.Denom().Cmp(want.Denom()) != 0 {
			t.Errorf("%v %s %v = %v, want %v", x, sign, y, got, want)
		}
	}
	for _, x := range numbers {
		for _, y := range numbers {
			check(x, "+", y, ratSum(x, y), new(big.Rat).Add(x, y))
			check(x, "×", y, ratProduct(x, y), new(big.Rat).Mul(x, y))
			if y.Sign() != 0 {
				check(x, "÷", y, ratQuotient(x, y), new(big.Rat).Quo(x, y))
			}
		}
	}
}
