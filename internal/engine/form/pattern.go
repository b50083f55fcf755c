package form

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Pattern is a form that is given by example, such as a(x - h)² + k or ax + by = c.
// Its letters other than the variables stand for constants with no arithmetic left in them.
// A constant may have either sign, and one that is 0 takes its term away.
type Pattern struct {
	Example   *term.Term
	Variables []string
}

// Fits reports whether an expression or an equation is written in the pattern's form.
func (p Pattern) Fits(t *term.Term) bool {
	if p.Example.Op != term.Equal || t.Op != term.Equal {
		return !p.Example.IsStatement() && !t.IsStatement() && p.sumFits(p.Example, t)
	}
	left, right := p.Example.Sides()
	a, b := t.Sides()
	return p.sumFits(left, a) && p.sumFits(right, b) || p.sumFits(left, b) && p.sumFits(right, a)
}

func (p Pattern) sumFits(example, t *term.Term) bool {
	return pairOff(example.Terms(), t.Terms(), p.productFits)
}

// pairOff reports whether each part fits an example of its own.
func pairOff(examples, parts []*term.Term, fits func(example, part *term.Term) bool) bool {
	if len(parts) == 0 || len(parts) > len(examples) {
		return len(parts) == 0
	}
	for i, example := range examples {
		if fits(example, parts[0]) && pairOff(slices.Delete(slices.Clone(examples), i, i+1), parts[1:], fits) {
			return true
		}
	}
	return false
}

func (p Pattern) productFits(example, t *term.Term) bool {
	wanted, varying := p.split(example)
	constants, factors := p.split(t)
	return len(factors) == len(varying) && constantsFit(wanted, constants) && pairOff(varying, factors, p.factorFits)
}

// split returns the constant factors of a product, with its constant divisors, and the others.
func (p Pattern) split(t *term.Term) (constants, varying []*term.Term) {
	switch {
	case t.Op == term.Neg:
		return p.split(t.Args[0])
	case !t.Mentions(p.Variables...):
		return []*term.Term{t}, nil
	case t.Op == term.Div && !t.Args[1].Mentions(p.Variables...):
		constants, varying = p.split(t.Args[0])
		if len(constants) == 0 {
			return []*term.Term{term.New(term.Div, term.Int(1), t.Args[1])}, varying
		}
		return []*term.Term{term.New(term.Div, term.Product(constants...), t.Args[1])}, varying
	case t.Op != term.Mul:
		return nil, []*term.Term{t}
	}
	for _, factor := range t.Args {
		c, v := p.split(factor)
		constants, varying = append(constants, c...), append(varying, v...)
	}
	return constants, varying
}

// constantsFit reports whether some factors are worked out, and are the example's if it has numbers alone.
func constantsFit(wanted, constants []*term.Term) bool {
	example, t := term.Product(wanted...), term.Product(constants...)
	if example.IsConstant() {
		return term.Near(example.Float(nil), t.Float(nil))
	}
	return t.Op == term.Number || term.IsTidy(t)
}

func (p Pattern) factorFits(example, t *term.Term) bool {
	if example.Op == term.Add {
		return p.sumFits(example, t)
	}
	if example.Op != t.Op || example.Func != t.Func || example.Name != t.Name || len(example.Args) != len(t.Args) {
		return false
	}
	for i, arg := range example.Args {
		if !p.sumFits(arg, t.Args[i]) {
			return false
		}
	}
	return true
}
