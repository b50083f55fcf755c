package move

import (
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// smallMultiplier is the greatest number that a student multiplies by without writing it out.
const smallMultiplier = 12

// A change is a relation and one that may have come from it by operations on both sides.
type change struct {
	from, to *term.Term
	// fresh is set if from is on the page. Only then may an operation bring in a number
	// from nowhere: otherwise the answer, padded, would be three moves from anything short.
	fresh bool
	// exact forbids a side to change its form, which is costly to recognise.
	exact bool
}

// operate returns the moves that make a change: the new left side minus the right must be the
// old one times something on the page, and what was added to both sides must be on the page too.
func (s *search) operate(c change) (best Path, ok bool) {
	before, after := s.probe.of(c.from), s.probe.of(c.to)
	factor := after.over(before)
	if before.isZero() && after.isZero() {
		factor = uniform(1)
	}
	scaling, ok := s.scaling(c, factor)
	if !ok {
		return Path{}, false
	}
	swapped := c
	swapped.to = term.New(c.to.Op.Mirrored(), c.to.Args[1], c.to.Args[0])
	best, ok = s.rearrange(c, factor)
	if p, found := s.rearrange(swapped, factor.scaled(-1)); found && (!ok || p.Moves < best.Moves) {
		if best, ok = p, true; p.Moves == 0 {
			best = by("swap-sides", 0).then(p)
		}
	}
	return scaling.then(best), ok
}

// scaling returns the move that multiplies both sides by a factor, if a student would think of that factor.
func (s *search) scaling(c change, factor values) (Path, bool) {
	k, constant := factor.constant()
	switch {
	case !constant:
		return s.scalingByExpression(c, factor)
	case k == 0:
		return Path{}, false
	case term.Near(math.Abs(k), 1):
		return Path{}, true
	}
	above, below, rational := fraction(k)
	pg := s.probe.page(c.from, term.Tidy(c.from.Gap()))
	switch {
	case c.fresh && s.isWrittenOut(c.to, k):
	case rational && below == 1 && clears(above, c.from):
		return taught("clear-denominators"), true
	case pg.hasNumber(1 / k), c.fresh && pg.hasNumber(k):
	case !rational && s.changesBase(c, k):
		return Path{}, true
	case rational && below == 1 && c.fresh && (above <= smallMultiplier || pg.hasNumber(k/4)): // 4a completes a square
	case rational && below > 1 && clears(above, c.from) && pg.hasMultipleOf(float64(below)/float64(above)):
	default:
		return Path{}, false
	}
	return by("scale-both-sides", 1), true
}

// changesBase reports whether a factor only turns the logarithms of a change into those to another base.
func (s *search) changesBase(c change, k float64) bool {
	logarithms := []float64{1, math.Ln10}
	for part := range term.All(c.from, c.to).Parts() {
		if part.Calls(notation.Ln) || part.Calls(notation.Log) || part.Op == term.Pow {
			for _, arg := range part.Args {
				logarithms = append(logarithms, math.Log(arg.Float(nil)))
			}
		}
	}
	return slices.ContainsFunc(logarithms, func(a float64) bool {
		return slices.ContainsFunc(logarithms, func(b float64) bool { return term.Near(math.Abs(k), math.Abs(a/b)) })
	})
}

// isWrittenOut reports whether a number, or one over it, stands on each side of a relation that is not 0.
func (s *search) isWrittenOut(relation *term.Term, k float64) bool {
	return !slices.ContainsFunc(relation.Args, func(side *term.Term) bool {
		pg := s.probe.page(side)
		return !side.Is(0) && (side.Op == term.Number || !pg.hasNumber(k) && !pg.hasNumber(1/k))
	})
}

// scalingByExpression recognises multiplying by denominators, and dividing by factors.
func (s *search) scalingByExpression(c change, factor values) (Path, bool) {
	const maxBases = 6
	var bases []values
	add := func(t *term.Term) {
		v := s.probe.of(t)
		known := func(w values) bool { _, ok := v.over(w).constant(); return ok }
		if len(bases) < maxBases && !known(uniform(1)) && !slices.ContainsFunc(bases, known) {
			bases = append(bases, v)
		}
	}
	for _, side := range c.from.Args {
		for _, t := range side.Terms() {
			for _, f := range t.Factors().Powers {
				add(f.Base)
			}
		}
	}
	for _, common := range commonFactors(c.from) {
		add(term.Power(common.Base, term.Int(common.Exponent)))
	}
	if left, right := c.to.Args[0].Factors(), c.to.Args[1].Factors(); c.fresh {
		for _, f := range left.Powers {
			if slices.Contains(kindsOf(right.Powers), f.Base.Key()) {
				add(f.Base)
			}
		}
	}
	isPlain := func(k float64) bool {
		above, below, ok := fraction(k)
		return ok && clears(above, c.from) && (below == 1 || s.probe.page(c.from).hasMultipleOf(float64(below)))
	}
	if !s.budget.Spend(1<<len(bases)) || !isProductOf(factor, bases, isPlain) {
		return Path{}, false
	}
	if len(Denominators(c.to)) < len(Denominators(c.from)) {
		return taught("clear-denominators"), true
	}
	return by("scale-both-sides", 1), true
}

func kindsOf(factors []term.Factor) []term.Key {
	keys := make([]term.Key, len(factors))
	for i, f := range factors {
		keys[i] = f.Base.Key()
	}
	return keys
}

// isProductOf reports whether v is small powers of the bases times a number that passes a test.
func isProductOf(v values, bases []values, test func(float64) bool) bool {
	if len(bases) == 0 {
		k, ok := v.constant()
		return ok && test(k)
	}
	base := bases[0]
	return slices.ContainsFunc([]values{v, v.over(base), v.times(base), v.over(base).over(base)}, func(rest values) bool {
		return isProductOf(rest, bases[1:], test)
	})
}

// rearrange returns the moves that remain once both sides have been multiplied by a factor.
func (s *search) rearrange(c change, factor values) (Path, bool) {
	var path Path
	pairs := []pair{{c.from.Args[0], c.to.Args[0]}, {c.from.Args[1], c.to.Args[1]}}
	if added := s.probe.of(c.to.Args[0]).minus(s.probe.of(c.from.Args[0]).times(factor)); !added.isZero() {
		switch {
		case c.fresh && s.standsOnBothSides(c.to, added):
			path = by("add-both-sides", 1)
		case s.isGathered(c.to) || s.isSumOfTerms(added.over(factor), c):
			path = by("gather", 1)
			if unknowns := s.task.Unknowns; len(unknowns) > 1 && isolated(c.from, unknowns) < 0 && isolated(c.to, unknowns) >= 0 {
				path = taught("express")
			}
		default:
			return Path{}, false
		}
		path.Taught = path.Taught || termsIn(c.to) < termsIn(c.from)
		pairs = []pair{{gathered(c.from), gathered(c.to)}}
	}
	k, constant := factor.constant()
	above, below, rational := fraction(k)
	if !constant || !rational {
		return path, true
	}
	exact := big.NewRat(above, below)
	if k < 0 {
		if exact.Neg(exact); above == below && path.Moves == 0 {
			path = by("scale-both-sides", 0)
		}
	}
	var rewriting Path
	for _, p := range pairs {
		if from := scaled(p.from, exact); !s.Alike(term.Product(term.Rat(exact), p.from), p.to) || above == below {
			if c.exact && !s.Alike(from, p.to) {
				return Path{}, false
			}
			rewriting = rewriting.beside(s.rewrite(from, p.to))
		}
	}
	return path.then(rewriting), true
}

// termsIn counts the terms of a relation once like ones are collected.
func termsIn(relation *term.Term) int {
	return len(slices.DeleteFunc(gathered(term.Tidy(relation)).Terms(), func(t *term.Term) bool { return t.Is(0) }))
}

// gathered returns all the terms of a relation on one side.
func gathered(relation *term.Term) *term.Term {
	terms := relation.Args[0].Terms()
	for _, t := range relation.Args[1].Terms() {
		terms = append(terms, term.Negated(t))
	}
	return term.Sum(terms...)
}

func (s *search) standsOnBothSides(relation *term.Term, added values) bool {
	return !slices.ContainsFunc(relation.Args, func(side *term.Term) bool {
		group, _ := s.group(added, side.Terms(), len(side.Args), sums)
		return group == nil
	})
}

// isGathered reports whether no two terms of a relation are alike, so that nothing was added to both sides for show.
func (s *search) isGathered(relation *term.Term) bool {
	terms := slices.DeleteFunc(gathered(relation).Terms(), func(t *term.Term) bool { return t.Is(0) })
	for i, t := range terms {
		if slices.ContainsFunc(terms[:i], func(other *term.Term) bool { return s.probe.Proportional(t, other) }) {
			return relation.Args[0].Is(0) || relation.Args[1].Is(0)
		}
	}
	return true
}

// isSumOfTerms reports whether what was added takes away some of the terms of a relation.
// On the page, a student may also add one of them again.
func (s *search) isSumOfTerms(added values, c change) bool {
	terms := slices.Concat(c.from.Args[0].Terms(), c.from.Args[1].Terms())
	group, _ := s.group(added.scaled(-1), terms, len(terms), sums)
	if group == nil && c.fresh {
		group, _ = s.group(added, terms, 1, sums)
	}
	return group != nil
}
