package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the laws for powers whose bases are numbers.

// leastBase writes a positive number as a whole power of the least number above 1 that it can: 1/8 is 2⁻³.
func leastBase(r *big.Rat) (base *big.Rat, exponent int) {
	base, exponent = r, 1
	if r.Cmp(ratOne) < 0 {
		base, exponent = new(big.Rat).Inv(r), -1
	}
	for degree := 2; degree < base.Num().BitLen() && base.Num().BitLen() <= 128; {
		if root := term.RatPower(base, big.NewRat(1, int64(degree))); root != nil {
			base, exponent = root, exponent*degree
		} else {
			degree++
		}
	}
	return base, exponent
}

// numberBase returns the base of a power such as 4^x or 8^(1/2), and otherwise nil.
func numberBase(t *term.Term) *big.Rat {
	if t.Op == term.Pow && isBrokenPower(t) && isPlain(t.Args[0]) && t.Args[0].Rat().Sign() > 0 {
		return t.Args[0].Rat()
	}
	return nil
}

// inLeastBase writes 9^x as 3^(2x), if the line has a power of a related base.
func (w *rewriter) inLeastBase(t *term.Term) *term.Term {
	own := numberBase(t)
	if own == nil {
		return nil
	}
	least, n := leastBase(own)
	if n == 1 || !w.line.Contains(func(part *term.Term) bool {
		other := numberBase(part)
		if other == nil || other.Cmp(own) == 0 {
			return false
		}
		base, _ := leastBase(other)
		return base.Cmp(least) == 0
	}) {
		return nil
	}
	return term.Power(term.Rat(least), w.multiplied(term.Product(term.Int(n), t.Args[1])))
}

// inPrimeBases writes 12^n as 4^n·3^n in a product that has a power of 2 or of 3.
func (*rewriter) inPrimeBases(t *term.Term) *term.Term {
	if countFactors(t, func(factor *term.Term) bool { return numberBase(factor) != nil }) < 2 {
		return nil
	}
	f := t.Factors()
	for i, p := range f.Powers {
		for _, q := range f.Powers {
			a, b := numberBase(p.Base), numberBase(q.Base)
			if a == nil || b == nil || p.Base.IsConstant() || !a.IsInt() || !b.IsInt() || coprime(a.Num(), b.Num()) {
				continue
			}
			foreign := new(big.Int).Set(a.Num())
			for !coprime(foreign, b.Num()) {
				foreign.Quo(foreign, intGCD(foreign, b.Num()))
			}
			if foreign.BitLen() > 1 {
				f.Powers[i].Base = p.Base.WithArgs(wholeTerm(new(big.Int).Quo(a.Num(), foreign)), p.Base.Args[1])
				f.Powers = append(f.Powers, term.Factor{Base: p.Base.WithArgs(wholeTerm(foreign), p.Base.Args[1]), Exponent: p.Exponent})
				return f.Term()
			}
		}
	}
	return nil
}

// exponentSplit writes 2^(n + 2) as 4·2^n in a sum that has another such power, so that they can be collected.
func (w *rewriter) exponentSplit(t *term.Term) *term.Term {
	if t.Op != term.Add || !t.Contains(func(part *term.Term) bool { return numberBase(part) != nil }) {
		return nil
	}
	split := func(part *term.Term) (shift, power *term.Term) {
		if numberBase(part) == nil {
			return nil, nil
		}
		terms := slices.Clone(part.Args[1].Terms())
		shift = term.Int(0)
		if i := slices.IndexFunc(terms, func(addend *term.Term) bool { _, whole := addend.Int(); return whole }); i >= 0 {
			shift = terms[i]
			terms = slices.Delete(terms, i, i+1)
		}
		return shift, term.Power(part.Args[0], term.Sum(terms...))
	}
	return t.Rewrite(func(part *term.Term) *term.Term {
		shift, power := split(part)
		if power == nil || shift.Is(0) || !t.Contains(func(other *term.Term) bool {
			_, like := split(other)
			return like != nil && term.Same(like, power) && !term.Same(other, part)
		}) {
			return nil
		}
		return term.Product(w.power(part.Args[0], shift), power)
	})
}
