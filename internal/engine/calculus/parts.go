package calculus

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A kind ranks the factors of an integrand: the earliest is the one to differentiate.
type kind uint8

const (
	inverse kind = iota // a logarithm or an inverse function, which differentiating gets rid of
	polynomial
	wave
	exponential
	other
)

func (p product) kindOf(f power) kind {
	n, _ := f.exponent.Int()
	switch fn := f.base.Func; {
	case !f.base.Mentions(p.x):
		return exponential
	case n < 1:
		return other
	case f.base.Op != term.Call && limit.IsPolynomial(f.base, p.x):
		return polynomial
	case f.base.Op != term.Call:
		return other
	case fn == notation.Ln || fn == notation.Log || notation.Asin <= fn && fn <= notation.Acsc || notation.Asinh <= fn && fn <= notation.Acsch:
		return inverse
	case n == 1 && isWave(f.base):
		return wave
	}
	return other
}

// parts integrates by parts, with the usual choice of u.
func (in *Integrator) parts(p product) []Step {
	least := other
	for _, f := range p.powers {
		least = min(least, p.kindOf(f))
	}
	u, dv := p.with(), p.with()
	for _, f := range p.powers {
		if p.kindOf(f) == least {
			u.powers = append(u.powers, f)
		} else {
			dv.powers = append(dv.powers, f)
		}
	}
	isAlgebraic := !dv.term().Contains(func(part *term.Term) bool {
		base, exponent := part.AsPower()
		return part.Op == term.Call && base == part || exponent.Mentions(p.x)
	})
	if least > wave || least == polynomial && isAlgebraic || least == wave && (len(p.powers) != 2 || len(dv.powers) != 1 || p.kindOf(dv.powers[0]) != exponential) {
		return nil
	}
	step, ok := in.byParts(p.constant, u, dv)
	switch {
	case !ok:
		return nil
	case least == wave:
		return in.recurrence(p, step)
	}
	return []Step{step}
}

// byParts returns the step uv - ∫ v du, if v is at most one step from the table.
func (in *Integrator) byParts(constant *term.Term, u, dv product) (Step, bool) {
	v := FromTable(dv.term(), u.x)
	if v == nil {
		for _, step := range slices.Concat(in.directSubstitutions(dv), multiplyToTable(dv), identities(dv)) {
			if left := step.Left[0]; v == nil && step.Done.Is(0) {
				if v = FromTable(times(left.Constant, left.Integrand), u.x); v != nil && step.Inner != nil {
					v = Restored(v, u.x, step.Inner)
				}
			}
		}
	}
	if v == nil {
		return Step{}, false
	}
	du := in.inLowestTerms(term.Tidy(Derivative(u.term(), u.x)))
	return Step{
		Technique: Parts,
		U:         u.term(),
		Done:      productOf(times(constant, u.term(), v), u.x).term(),
		Left:      []Piece{PieceOf(term.Negated(times(constant, v, du)), u.x)},
	}, true
}

// recurrence goes on by parts from a first step, and solves for the integral if it comes back.
func (in *Integrator) recurrence(p product, first Step) []Step {
	left := first.Left[0]
	for _, second := range in.everyParts(productOf(times(left.Constant, left.Integrand), p.x)) {
		back := productOf(over(times(second.Left[0].Constant, second.Left[0].Integrand), p.term()), p.x)
		if rest := term.Tidy(minus(one, back.constant)); len(back.powers) == 0 && !rest.Is(0) {
			return []Step{{Technique: Recurrence, Done: Scaled(plus(first.Done, second.Done), over(one, rest))}}
		}
	}
	return nil
}

// everyParts returns the steps by parts for each choice of u.
func (in *Integrator) everyParts(p product) []Step {
	const most = 4
	var steps []Step
	for chosen := 1; chosen < 1<<len(p.powers) && len(p.powers) <= most; chosen++ {
		u, dv := p.with(), p.with()
		for i, f := range p.powers {
			if chosen&(1<<i) != 0 {
				u.powers = append(u.powers, f)
			} else {
				dv.powers = append(dv.powers, f)
			}
		}
		if step, ok := in.byParts(p.constant, u, dv); ok {
			steps = append(steps, step)
		}
	}
	return steps
}
