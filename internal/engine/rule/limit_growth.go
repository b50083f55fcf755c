package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the moves that compare how fast the parts of a limit grow.

// byHighestPower takes the fastest term out of each factor, as the variable grows.
func (a *analyst) byHighestPower() []Step {
	if limit.IsFinite(a.node.Args[2]) {
		return nil
	}
	f := a.body.Factors()
	f.Powers = slices.Clone(f.Powers)
	degree, ratio := new(big.Rat), term.Int(1)
	for i, p := range f.Powers {
		if !a.varies(p.Base) || !a.Grows(p.Base) {
			continue
		}
		var rest *term.Term
		if parts := limit.Parts(a.budget, p.Base, a.x); slices.ContainsFunc(parts, func(g limit.Geometric) bool { return !g.Ratio.Is(1) && !g.Ratio.Is(-1) }) {
			var own *term.Term
			rest, own = a.overFastest(parts)
			ratio = a.simplest(term.Product(ratio, term.Power(own, term.Int(p.Exponent))))
		} else if own := a.degreeOf(p.Base); own != nil {
			rest = a.overPower(p.Base, own)
			degree.Add(degree, ratTimes(own, ratOf(p.Exponent)))
		}
		if f.Powers[i].Base = rest; rest == nil {
			return nil
		}
	}
	body := term.Tidy(term.Product(a.powerOfX(degree), a.progression(ratio), f.Term()))
	if !a.canReadOff(body) && (a.body.Op != term.Add || body.Op == term.Add || a.IsIndeterminate(body)) {
		return nil
	}
	return a.onBody(highestPowerRule, body)
}

// degreeOf returns the power of the variable that an expression grows like, or nil.
func (a *analyst) degreeOf(t *term.Term) *big.Rat {
	logarithm := func(of *term.Term) *term.Term { return term.Apply(notation.Ln, term.New(term.Abs, of)) }
	if degree := a.Tends(term.New(term.Div, logarithm(t), logarithm(term.Letter(a.x)))); degree != nil {
		return degree.Rat()
	}
	return nil
}

func (a *analyst) powerOfX(degree *big.Rat) *term.Term {
	switch {
	case degree.Sign() == 0:
		return term.Int(1)
	case degree.Sign() < 0:
		return term.New(term.Div, term.Int(1), a.powerOfX(new(big.Rat).Neg(degree)))
	case degree.Cmp(ratHalf) == 0:
		return rootOf(term.Letter(a.x), 2)
	}
	return term.Power(term.Letter(a.x), term.Rat(degree))
}

// overPower divides each term of an expression by a power of the variable, which it takes under any root.
func (a *analyst) overPower(t *term.Term, degree *big.Rat) *term.Term {
	if t.Op == term.Add {
		return t.Map(func(addend *term.Term) *term.Term { return a.overPower(addend, degree) })
	}
	f, left := t.Factors(), new(big.Rat).Neg(degree)
	factors := []*term.Term{term.Rat(f.Coefficient)}
	for _, p := range f.Powers {
		base := p.Base
		if own := a.degreeOf(base); own != nil && own.Sign() > 0 {
			radicand, n, isRoot := asRoot(base)
			switch {
			case base.Op == term.Add:
				base = a.overPower(base, own)
			case isRoot && radicand.Op != term.Symbol:
				base = rootOf(a.overPower(radicand, ratTimes(own, ratOf(n))), n)
				if n%2 == 0 && limit.InfiniteSign(a.node.Args[2]) < 0 && own.IsInt() && !isEven(own.Num()) { // √(x²) is -x
					base = term.Negated(base)
				}
			case isRoot || base.Op == term.Symbol || base.Op == term.Pow && base.Args[0].Op == term.Symbol:
				base = term.Int(1)
			default:
				own = new(big.Rat)
			}
			left.Add(left, ratTimes(own, ratOf(p.Exponent)))
		}
		factors = append(factors, term.Power(base, term.Int(p.Exponent)))
	}
	return term.Tidy(term.Product(append(factors, a.powerOfX(left))...))
}

func (a *analyst) progression(ratio *term.Term) *term.Term {
	if ratio.Is(1) {
		return ratio
	}
	if f := ratio.Factors(); len(f.Powers) == 1 && f.Powers[0].Base.Op == term.Euler && f.Coefficient.Cmp(ratOne) == 0 {
		return term.New(term.Pow, euler, withCoefficient(term.Int(f.Powers[0].Exponent), term.Letter(a.x)))
	}
	return term.New(term.Pow, ratio, term.Letter(a.x))
}

// overFastest divides some progressions by the one that grows fastest, and returns its ratio too.
func (a *analyst) overFastest(parts []limit.Geometric) (rest, ratio *term.Term) {
	direction := float64(limit.InfiniteSign(a.node.Args[2]))
	ratio = parts[0].Ratio
	for _, g := range parts {
		if x, y := g.Ratio.Float(nil), ratio.Float(nil); direction*(x*x-y*y) > 0 {
			ratio = g.Ratio
		}
	}
	var terms []*term.Term
	for _, g := range parts {
		terms = append(terms, term.Product(g.Factor, a.progression(a.simplest(term.New(term.Div, g.Ratio, ratio)))))
	}
	return term.Tidy(term.Sum(terms...)), ratio
}

// withOneFactorial writes (n + 2)! as (n + 2)(n + 1)·n! beside n!.
func (a *analyst) withOneFactorial() []Step {
	const most = 4
	return a.onBody(factorialsRule, a.body.Rewrite(func(part *term.Term) *term.Term {
		if !part.Calls(notation.Factorial) {
			return nil
		}
		var product *term.Term
		var factors []*term.Term
		for n := part.Args[0]; len(factors) < most; {
			factors, n = append(factors, n), a.multiplied(term.Difference(n, term.Int(1)))
			if lower := part.WithArgs(n); a.body.Contains(func(other *term.Term) bool {
				return other.Calls(notation.Factorial) && term.Same(a.multiplied(other.Args[0]), n)
			}) {
				product = term.Product(append(slices.Clip(factors), lower)...)
			}
		}
		return product
	}))
}
