package derive

import (
	"math/big"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// divisors reads LCM(6, 8) and HCF(6, 8), which any task may need beside its fractions.
func divisors() subject {
	return subject{takes: func(*task.Task) bool { return true }, read: (*judging).readDivisors}
}

func (j *judging) readDivisors(t *term.Term) (*term.Term, ruling) {
	if !t.Has(term.Applied) {
		return t, ruling{}
	}
	switch numbers := t.Rewrite(commonValue); {
	case numbers == t || !numbers.IsConstant():
		return numbers, ruling{}
	case numbers.IsStatement():
		return nil, j.factOf(numbers)
	}
	return nil, correct(Aside, "derive.remark")
}

// commonValue returns the value of a least common multiple or a greatest common divisor, and nil for any other term.
func commonValue(t *term.Term) *term.Term {
	common := notation.CommonOf(t.Name)
	if t.Op != term.Applied || common == 0 {
		return nil
	}
	var value *big.Int
	for _, arg := range t.Args {
		n := arg.Rat()
		if n == nil || !n.IsInt() || n.Sign() <= 0 {
			return nil
		} else if value == nil {
			value = n.Num()
			continue
		}
		next := new(big.Int).GCD(nil, nil, value, n.Num())
		if common == notation.LeastMultiple {
			next.Mul(next.Quo(value, next), n.Num())
		}
		value = next
	}
	return term.Rat(new(big.Rat).SetInt(value)).At(t.Span)
}
