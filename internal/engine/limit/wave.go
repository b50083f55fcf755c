package limit

import (
	"math/big"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// maxPeriod is the longest period of a sequence that is gone through.
const maxPeriod = 24

// alternates reports whether t is a power like (-1)ⁿ.
func alternates(t *term.Term) bool {
	return t.Op == term.Pow && !t.Args[1].IsConstant() && t.Args[0].Float(nil) < 0
}

// overPeriod takes a limit from one side. A sequence with (-1)ⁿ or cos(πn/2) in it is taken at each place of its period.
func (f *field) overPeriod(a approach, body *term.Term) (value *term.Term, outside bool) {
	period := int64(1)
	for part := range body.Parts() {
		if turns := f.turnsOf(a, part); turns != nil {
			if period *= new(big.Rat).Mul(turns, big.NewRat(period, 1)).Denom().Int64(); period > maxPeriod {
				return nil, false
			}
		}
	}
	var values []*term.Term
	for place := range int(period) {
		fix := func(part *term.Term) *term.Term {
			switch {
			case f.turnsOf(a, part) == nil:
				return nil
			case part.Op == term.Pow:
				sign := term.New(term.Pow, term.Int(-1), part.Args[1].Substitute(a.letter, term.Int(place)))
				return term.Product(sign, term.New(term.Pow, term.Negated(part.Args[0]), part.Args[1]))
			}
			return part.Substitute(a.letter, term.Int(place))
		}
		if value, outside = f.overPhases(a, body.Rewrite(fix)); outside {
			return nil, period == 1
		}
		values = append(values, value)
	}
	return f.common(values), false
}

// turnsOf returns the share of a full turn that a periodic part of a sequence makes in one step, or nil for any other part.
func (f *field) turnsOf(a approach, part *term.Term) *big.Rat {
	var turns *term.Term
	switch {
	case !a.whole || !part.Mentions(a.letter):
		return nil
	case alternates(part):
		turns = term.New(term.Div, part.Args[1], term.Int(2))
	case part.IsTrig():
		turns = term.New(term.Div, part.Args[0], term.Product(term.Int(2), term.New(term.Pi)))
	default:
		return nil
	}
	if slope := f.slope(turns, a.letter); slope != nil && slope.Rat() != nil && slope.Rat().Denom().BitLen() < 16 {
		return slope.Rat()
	}
	return nil
}

// slope returns the change in a linear function of a letter in one step, or nil for any other function.
func (f *field) slope(t *term.Term, letter string) *term.Term {
	if step := f.normal(term.Difference(shifted(t, letter, 1), t)); !step.Mentions(letter) {
		return step
	}
	return nil
}

// shifted returns t with a letter moved on by so many steps.
func shifted(t *term.Term, letter string, steps int) *term.Term {
	if steps == 0 {
		return t
	}
	return t.Substitute(letter, term.Sum(term.Letter(letter), term.Int(steps)))
}

// overPhases takes a limit from one side, and finds that there is none if it depends on where its one wave is held.
func (f *field) overPhases(a approach, body *term.Term) (value *term.Term, outside bool) {
	value, waves, outside := f.tendsTo(a, body)
	if value != nil || len(waves) != 1 {
		return value, outside
	}
	// A sequence comes near every phase only if its steps are even, and out of step with π.
	if slope := f.slope(waves[0], a.letter); a.whole && (slope == nil || slope.Rat() == nil) {
		return nil, false
	}
	var values []*term.Term
	for _, phase := range []int{1, 3, 5} {
		held := body.Rewrite(func(part *term.Term) *term.Term {
			if part.IsTrig() && term.Same(part.Args[0], waves[0]) {
				return part.WithArgs(term.Int(phase))
			}
			return nil
		})
		at, _, _ := f.tendsTo(a, held)
		values = append(values, at)
	}
	if f.common(values) == None {
		return None, false
	}
	return nil, false
}
