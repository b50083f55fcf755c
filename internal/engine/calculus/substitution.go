package calculus

import (
	"cmp"
	"iter"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// fresh stands for the new letter until the old one is gone. Nobody can type it.
var fresh = term.Letter("″u")

// directSubstitutions returns those for which the derivative of what is substituted is a factor. To shift or scale the letter is not one.
func (in *Integrator) directSubstitutions(p product) []Step {
	return in.substitutions(p, func(_, g, inner, _ *term.Term) *term.Term {
		if slopeOf(inner, p.x) != nil {
			return nil
		}
		return g
	})
}

// otherSubstitutions returns the rest, in which what is left of x is written by the new letter.
func (in *Integrator) otherSubstitutions(p product) []Step {
	return in.substitutions(p, func(f, g, inner, slope *term.Term) *term.Term {
		if !g.Mentions(p.x) && slopeOf(inner, p.x) == nil {
			return nil
		}
		// What is substituted may also be in its own derivative, as eˣ is.
		if g = inNewLetter(g.Replace(inner, fresh), p.x, inner); g.Mentions(p.x) && inner.Op == term.Pow {
			g = inNewLetter(cancelledIn(over(f, slope), p.x), p.x, inner)
		}
		if g.Mentions(p.x) {
			return nil
		}
		return in.inLowestTerms(productOf(g, fresh.Name).term())
	})
}

// substitutions tries each candidate, and returns those that leave no x, the plainest first. The given function
// finishes the new integrand g, which is f over the slope with the new letter put in; or it returns nil.
func (in *Integrator) substitutions(p product, finish func(f, g, inner, slope *term.Term) *term.Term) []Step {
	f, x := p.term(), p.x
	var steps []Step
	for _, inner := range candidates(f, x) {
		slope := term.Tidy(Derivative(inner, x))
		if slope.Is(0) || !in.budget.Spend(effort*(f.Size()+slope.Size())) {
			continue
		}
		g := finish(f, cancelledIn(over(f.Replace(inner, fresh), slope), x), inner, slope)
		if g == nil || g.Mentions(x) {
			continue
		}
		if k := Ratio(times(g.Replace(fresh, inner), slope), f, x); k != nil && k.Is(1) { // or a root was taken with the wrong sign
			steps = append(steps, Step{Technique: Substitution, Done: zero, Inner: inner, Left: []Piece{PieceOf(g.Replace(fresh, term.Letter(x)), x)}})
		}
	}
	size := func(step Step) int { return step.Left[0].Integrand.Size() + step.Inner.Size() }
	slices.SortStableFunc(steps, func(a, b Step) int { return cmp.Compare(size(a), size(b)) })
	return steps
}

// candidates returns what a new letter might stand for.
func candidates(f *term.Term, x string) []*term.Term {
	const most = 12
	var all []*term.Term
	add := func(inners ...*term.Term) {
		for _, inner := range inners {
			if inner.Op != term.Symbol && inner.Mentions(x) && len(all) < most && !slices.ContainsFunc(all, inner.SameAs) {
				all = append(all, inner)
			}
		}
	}
	degree := big.NewInt(1) // of a root of x that all the others are powers of
	for part := range f.Parts() {
		base, exponent := part.AsPower()
		_, circular := asWaves[part.Func]
		r := exponent.Rat()
		switch {
		case !part.Mentions(x):
		case circular || isWave(part):
			add(part.Args[0], sin(part.Args[0]), cos(part.Args[0]), term.Apply(notation.Tan, part.Args[0]))
		case part.Op == term.Call && base == part:
			add(part, part.Args[0])
		case part.Op == term.Div:
			add(productOf(part.Args[1], x).varying().term())
		case base == part:
		case r == nil:
			add(exponent, part, base)
		case r.IsInt():
			add(base)
		case base.Op == term.Symbol:
			degree.Mul(degree, new(big.Int).Quo(r.Denom(), new(big.Int).GCD(nil, nil, degree, r.Denom())))
		default:
			add(base, product{x, one, []power{{base, term.Rat(new(big.Rat).SetFrac(big.NewInt(1), r.Denom()))}}}.term())
		}
	}
	add(product{x, one, []power{{term.Letter(x), term.Rat(new(big.Rat).SetFrac(big.NewInt(1), degree))}}}.term())
	for _, f := range productOf(f, x).powers {
		if n, whole := f.exponent.Int(); whole && n > 0 && f.base.Op == term.Symbol {
			add(term.Power(f.base, term.Int(n+1)))
		}
	}
	return all
}

// cancelledIn returns a product with what cancels cancelled, among the factors that have x.
func cancelledIn(t *term.Term, x string) *term.Term {
	p := productOf(t, x)
	if len(p.powers) < 2 || !slices.ContainsFunc(p.powers, func(f power) bool { return f.base.Op == term.Add }) {
		return p.term()
	}
	if k := Ratio(p.varying().term(), one, x); k != nil {
		return tidyTimes(k, p.constant)
	}
	return p.term()
}

// inNewLetter writes what is left of x by the new letter, as far as it can.
func inNewLetter(t *term.Term, x string, inner *term.Term) *term.Term {
	if isWave(inner) || inner.Calls(notation.Tan) {
		return byWave(t, x, inner)
	}
	// Going inwards, each part of the inner expression is known in the new letter: x² + 1, x², and x.
	for part, value := range unwrap(inner, fresh, x) {
		t = productOf(asPowersOf(t, part, value, x), x).term()
		if !t.Mentions(x) || part.Op == term.Pow && isEven(part.Args[1]) || isPeriodicKind(part) {
			break
		}
	}
	return t
}

// isPeriodicKind reports whether t is a circular or a hyperbolic function, whose inverse would only make an integrand worse.
func isPeriodicKind(t *term.Term) bool {
	return t.IsTrig() || notation.Sinh <= t.Func && t.Func <= notation.Csch
}

// asPowersOf writes each whole power of a part in t by its value: x⁶ by that of x², and e^(-2x) by that of eˣ.
func asPowersOf(t, part, value *term.Term, x string) *term.Term {
	base, exponent := part.AsPower()
	return t.Rewrite(func(other *term.Term) *term.Term {
		b, e := other.AsPower()
		if !term.Same(b, base) || !other.Mentions(x) {
			return nil
		}
		if k := cancelled(over(e, exponent)); k.Rat() != nil && k.Rat().IsInt() {
			return term.Power(value, k)
		}
		return nil
	})
}

// inverses pairs the functions that undo each other.
var inverses = func() map[notation.Func]notation.Func {
	all := map[notation.Func]notation.Func{}
	for f := notation.Sin; f <= notation.Csc; f++ {
		h := f - notation.Sin + notation.Sinh
		arc, area := f-notation.Sin+notation.Asin, f-notation.Sin+notation.Asinh
		all[f], all[arc], all[h], all[area] = arc, f, area, h
	}
	return all
}()

// Solved returns the value of a letter that is written once in t = value, on the principal branch, or nil.
func Solved(t, value *term.Term, letter string) *term.Term {
	for part, value := range unwrap(t, value, letter) {
		if part.Op == term.Symbol {
			return value
		}
	}
	return nil
}

// unwrap solves t = value for a letter by undoing one operation after another, on its principal branch. It yields
// each part of t on the way with its value, t itself first, and stops early at a part that has the letter twice.
func unwrap(t, value *term.Term, letter string) iter.Seq2[*term.Term, *term.Term] {
	return func(yield func(part, value *term.Term) bool) {
		for t != nil && yield(t, term.Tidy(value)) {
			t, value = unwrapped(t, value, letter)
		}
	}
}

func unwrapped(t, value *term.Term, letter string) (part, itsValue *term.Term) {
	has := func(arg *term.Term) bool { return arg.Mentions(letter) }
	i := slices.IndexFunc(t.Args, has)
	if i < 0 || slices.ContainsFunc(t.Args[i+1:], has) {
		return nil, nil
	}
	part, rest := t.Args[i], slices.Concat(t.Args[:i], t.Args[i+1:])
	base, exponent := t.AsPower()
	inverse, invertible := inverses[t.Func]
	switch {
	case t.Op == term.Neg:
		return part, term.Negated(value)
	case t.Op == term.Add:
		return part, plus(value, Scaled(plus(rest...), term.Int(-1)))
	case t.Op == term.Mul:
		return part, over(value, times(rest...))
	case t.Op == term.Div && i == 0:
		return part, times(value, rest[0])
	case t.Op == term.Div:
		return part, over(rest[0], value)
	case base != t && part == base:
		return part, power{value, term.Tidy(over(one, exponent))}.term()
	case base != t && part == exponent:
		return part, over(logarithm(value), logarithm(base))
	case t.Calls(notation.Ln):
		return part, term.Power(term.New(term.Euler), value)
	case invertible:
		return part, term.Apply(inverse, value)
	}
	return nil, nil
}

func (f power) term() *term.Term {
	return term.Factors{Coefficient: big.NewRat(1, 1), Powers: []term.Factor{f.written()}}.Term()
}
