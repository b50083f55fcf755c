package calculus

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Share is an integral, or an antiderivative between limits, with the factor that it has in a line.
type Share struct{ Factor, Operator *term.Term }

// IsIntegration reports whether t is an integral, or an antiderivative between limits.
func IsIntegration(t *term.Term) bool {
	return t.Op == term.Integral || t.Op == term.Evaluated && len(t.Bounds()) == 2
}

// Shares takes a line apart into its shares and its other terms. It opens the brackets
// around shares, and looks through a limit: 2(x - 3∫f dx) is 2x, and -6 times ∫f dx.
func Shares(line *term.Term) (shares []Share, rest []*term.Term) {
	var open func(t, factor *term.Term)
	open = func(t, factor *term.Term) {
		f := t.Factors()
		i := slices.IndexFunc(f.Powers, func(p term.Factor) bool { return p.Exponent == 1 && p.Base.Contains(IsIntegration) })
		switch {
		case IsIntegration(t):
			shares = append(shares, Share{cancelled(factor), t})
		case t.Op == term.Add:
			for _, arg := range t.Args {
				open(arg, factor)
			}
		case t.Op == term.Limit && i == 0:
			open(t.Body(), factor)
		case i >= 0 && f.Powers[i].Base != t:
			inner := f.Powers[i].Base
			f.Powers = slices.Delete(f.Powers, i, i+1)
			open(inner, times(factor, f.Term()))
		case !t.Is(0):
			rest = append(rest, times(factor, t))
		}
	}
	open(line, one)
	return shares, rest
}

// Integrand returns what the share integrates, in the letter of its operator.
func (s Share) Integrand() *term.Term {
	if s.Operator.Op == term.Evaluated {
		return times(s.Factor, Derivative(s.Operator.Body(), s.Operator.Variable()))
	}
	return times(s.Factor, s.Operator.Body())
}

// Term returns the share as a book writes it, with the factor in front.
func (s Share) Term() *term.Term {
	if f := s.Factor.Factors(); f.Coefficient.Sign() < 0 {
		return term.Negated(times(term.Tidy(term.Negated(s.Factor)), s.Operator))
	}
	return times(s.Factor, s.Operator)
}

// Opened returns a line as the sum of its other terms, tidied, and its shares. A limit stays around it.
func Opened(line *term.Term) *term.Term {
	if line.Contains(func(part *term.Term) bool { return part.Op == term.Limit }) {
		return line.Rewrite(func(part *term.Term) *term.Term {
			if part.Op == term.Limit {
				return part.WithBody(Opened(part.Body()))
			}
			return nil
		})
	}
	shares, rest := Shares(line)
	terms := []*term.Term{Scaled(spread(plus(rest...)), one)}
	for _, s := range shares {
		terms = append(terms, s.Term())
	}
	return plus(terms...)
}

// spread multiplies a number into the bracket that it stands before, in each term.
func spread(t *term.Term) *term.Term {
	if t.Op == term.Add {
		return t.Map(spread)
	}
	if f := t.Factors(); len(f.Powers) == 1 && f.Powers[0].Exponent == 1 && f.Powers[0].Base.Op == term.Add {
		return Scaled(spread(f.Powers[0].Base), term.Rat(f.Coefficient))
	}
	return t
}

// Between returns an antiderivative with the limits of an integral, if that has any.
func Between(antiderivative, integral *term.Term) *term.Term {
	if !integral.Binds() || antiderivative.Is(0) {
		return antiderivative
	}
	return term.EvaluatedAt(antiderivative, integral.Variable(), integral.Bounds()...)
}
