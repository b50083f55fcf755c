package rule

import (
	"math/big"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// A unit is a power that is taken for a letter while factoring, as a student says "let t = √x".
// Its value is base^(step·shape): √x has the step 1/2 and the shape 1, and e^(2x) has the step 2 and the shape x.
type unit struct {
	base, shape *term.Term
	step        *big.Rat
}

type units []unit

func asUnit(t *term.Term) unit {
	base, exponent := t.AsPower()
	f := exponent.Factors()
	step := f.Coefficient
	f.Coefficient = ratOne
	return unit{base, f.Term(), step}
}

func (all units) index(u unit) int {
	return slices.IndexFunc(all, func(v unit) bool { return term.Same(u.base, v.base) && term.Same(u.shape, v.shape) })
}

// with returns the units, made fine enough for a power to be a whole power of one of them.
func (all units) with(power *term.Term) units {
	u := asUnit(power)
	if u.step.Sign() == 0 {
		return all
	}
	if i := all.index(u); i >= 0 {
		all[i].step = ratGCD(all[i].step, u.step)
		return all
	}
	return append(all, u)
}

// unitsOfRoots returns the units in which the roots of letters and the exponentials of a line are whole powers.
func unitsOfRoots(line *term.Term) units {
	var all units
	for part := range line.Parts() {
		if !isBrokenPower(part) {
			continue
		}
		switch base, exponent := part.AsPower(); {
		case !exponent.IsConstant():
			all = all.with(part)
		case base.Op == term.Symbol && isPlain(exponent):
			all = all.with(base).with(part)
		}
	}
	return all
}

// unitsOfTerms returns the largest units that the terms of a sum allow: x² for x⁴ - 5x² + 4, and any bracket.
func unitsOfTerms(sum *term.Term) units {
	var all units
	for _, f := range factorsOfTerms(sum) {
		for _, p := range f.Powers {
			all = all.with(term.Power(p.Base, term.Int(p.Exponent)))
		}
	}
	return all
}

// letter returns a unit's stand-in, which no one can type. It sorts as its base does.
func (all units) letter(i int) *term.Term {
	return term.Letter(all[i].base.Name + "#" + strconv.Itoa(i) + "/" + strconv.Itoa(len(all)))
}

// hide writes t in the units' letters.
func (all units) hide(t *term.Term) *term.Term {
	if len(all) == 0 {
		return t
	}
	return t.Rewrite(func(part *term.Term) *term.Term {
		u := asUnit(part)
		if i := all.index(u); i >= 0 {
			return term.Power(all.letter(i), term.Rat(ratOver(u.step, all[i].step)))
		}
		return nil
	})
}

// shown undoes [units.hide].
func (w *rewriter) shown(all units, t *term.Term) *term.Term {
	if len(all) == 0 {
		return t
	}
	return t.Rewrite(func(part *term.Term) *term.Term {
		base, n := wholePower(part)
		for i, u := range all {
			if base.Op == term.Symbol && term.Same(base, all.letter(i)) {
				return w.power(u.base, scaled(u.shape, ratTimes(u.step, ratOf(n))))
			}
		}
		return nil
	})
}
