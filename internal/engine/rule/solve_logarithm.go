package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

func (r relation) logarithms() []*term.Term { return r.find(isLogarithm) }

// dropLogarithms turns log f = log g into f = g, and log_b(f) = c into f = b^c.
// An inequality also says that its lesser side is positive.
func (r relation) dropLogarithms() route {
	if !isLogarithm(r.left) {
		r = r.turn()
	}
	f, base, _ := asLogarithm(r.left)
	if f == nil || !r.varies(r.left) {
		return nil
	}
	g, other, _ := asLogarithm(r.right)
	switch {
	case g != nil && term.Same(base, other):
	case r.right.Contains(func(t *term.Term) bool {
		return isLogarithm(t) && (r.varies(t) || term.Same(t.Args[len(t.Args)-1], base))
	}):
		return nil
	case r.varies(r.right) || r.varies(base):
		g = term.Power(base, r.right)
	case isPlain(r.right):
		g = r.work.value(raisedTo(base, r.right.Rat()))
	default:
		g = r.work.value(term.Power(base, r.right))
	}
	if r.isEquation() {
		return by(dropLogarithmsRule, r.equal(f, g))
	}
	dropped := func(growth int) *term.Term {
		line := r.with(r.opTimes(growth), f, g)
		for i, side := range []*term.Term{f, g} {
			if lesser := r.opTimes(growth).Allows(2*i - 1); lesser && r.varies(side) {
				line = allOf(r.positive(side), line)
			}
		}
		return line
	}
	if one := term.Int(1); r.varies(base) && r.isOrder() {
		return by(dropLogarithmsRule, anyOf(
			allOf(term.New(term.Greater, base, one), dropped(1)),
			allOf(term.Chain(term.New(term.Less, term.Int(0), base), term.New(term.Less, base, one)), dropped(-1))))
	}
	if r.varies(base) || r.growth(base) == 0 {
		return nil
	}
	return by(dropLogarithmsRule, dropped(r.growth(base)))
}

// positive returns the condition t > 0, unless it is known. Beside a number it is left unsolved, so that the two make a chain.
func (r relation) positive(t *term.Term) *term.Term {
	zero := term.Int(0)
	if known := r.work.known; len(known) > 0 {
		if against := r.work.solutions(term.All(term.All(known...), term.New(term.LessEqual, t, zero))); against != nil && term.Same(against, term.False) {
			return term.True
		}
	}
	if r.isIsolated() {
		return term.New(term.Greater, t, zero)
	}
	return r.compared(term.Greater, t)
}

// combineLogarithms makes each side one logarithm, or a number, where all the logarithms have one base.
// An inequality keeps its domain beside it.
func (r relation) combineLogarithms() route {
	logs := r.logarithms()
	if len(logs) == 0 {
		return nil
	}
	_, base, _ := asLogarithm(logs[0])
	count := 0
	combined := func(side *term.Term) *term.Term {
		if !side.Contains(isLogarithm) {
			return side
		}
		var factors []*term.Term
		for _, t := range side.Terms() {
			c, kernel := apart(t, isLogarithm)
			f, b, _ := asLogarithm(kernel)
			switch {
			case f != nil && term.Same(b, base) && c.Rat() != nil:
				count++
				factor := raisedTo(f, new(big.Rat).Abs(c.Rat()))
				if c.Rat().Sign() < 0 {
					factor = divided(term.Int(1), factor)
				}
				factors = append(factors, factor)
			case r.varies(t):
				return nil
			default:
				factors = append(factors, r.work.value(term.Power(base, t)))
			}
		}
		return logarithm(term.Product(factors...), base)
	}
	left, right := combined(r.left), combined(r.right)
	if left == nil || right == nil || count < 2 || r.varies(base) && len(logs) < 2 {
		return nil
	}
	line := changed(r.written, r.with(r.op, left, right))
	if line != nil && !r.isEquation() {
		var domain []*term.Term
		for _, log := range logs {
			domain = append(domain, r.compared(term.Greater, log.Args[0]))
		}
		line = r.work.withKnownBoundsMet(allOf(append(domain, line)...))
	}
	return by(logSumRule, line)
}

// logarithmSubstitution writes the logarithms of the relation in terms of the simplest of them.
func (r relation) logarithmSubstitution() (substitution, bool) {
	var simplest *term.Term
	logs := r.logarithms()
	for _, log := range logs {
		if _, base, _ := asLogarithm(log); !r.varies(base) && (simplest == nil || simplerLogarithm(log, simplest)) {
			simplest = log
		}
	}
	if simplest == nil {
		return substitution{}, false
	}
	f, base, _ := asLogarithm(simplest)
	if c, kernel := r.apart(f); r.work.sign(c) > 0 && slices.ContainsFunc(logs, func(log *term.Term) bool { return !term.Same(log.Args[0], f) }) {
		f = kernel
	}
	// inTermsOf returns the logarithm of g = k·f^n to the base.
	inTermsOf := func(g, t *term.Term) *term.Term {
		k, kernel := r.apart(g)
		n := exponentOf(kernel, f)
		if term.Same(g, f) {
			return t
		}
		if n == nil || r.varies(n) || r.work.sign(k) <= 0 {
			return nil
		}
		return term.Tidy(term.Sum(term.Product(n, t), r.work.value(logarithm(k, base))))
	}
	return substitution{value: logarithm(f, base), law: sameLogarithmRule, write: func(part, t *term.Term) *term.Term {
		g, b, _ := asLogarithm(part)
		if g == nil {
			return nil
		}
		above, below := inTermsOf(g, t), inTermsOf(b, t)
		if above == nil || below == nil {
			return nil
		}
		return divided(above, below)
	}}, true
}

// simplerLogarithm prefers the shorter argument, and then the smaller base above 1.
func simplerLogarithm(a, b *term.Term) bool {
	f, base, _ := asLogarithm(a)
	g, other, _ := asLogarithm(b)
	if f.Size() != g.Size() {
		return f.Size() < g.Size()
	}
	return base.Rat() != nil && base.Float(nil) > 1 && (other.Float(nil) < 1 || other.Rat() == nil || base.Float(nil) < other.Float(nil))
}

// oneBase changes the bases of logarithms to the one that they are all powers of.
func (r relation) oneBase() route {
	logs := r.logarithms()
	if len(logs) < 2 {
		return nil
	}
	_, common, _ := asLogarithm(logs[0])
	common = simplestBase(common)
	rebased := r.written.Rewrite(func(part *term.Term) *term.Term {
		if f, base, ok := asLogarithm(part); ok && !r.varies(base) {
			if e := rationalLog(base, common); e != nil && e.Sign() != 0 {
				return scaled(logarithm(f, common), ratOver(ratOne, e))
			}
		}
		return nil
	})
	return by(changeOfBaseRule, changed(r.written, rebased))
}

// isolateLogarithm leaves the only logarithm alone on its side, where the unknown also stands outside it.
func (r relation) isolateLogarithm() route {
	if len(r.logarithms()) != 1 {
		return nil
	}
	return first(r.isolations(func(t *term.Term) bool {
		bare, _ := unsigned(t)
		return isLogarithm(bare) && r.varies(bare)
	}))
}
