package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// betweenFractions goes from a/b to c/d through ad/(bd) and cb/(bd), which differ only above the line.
func (q *search) betweenFractions(from, to *term.Term) ([]Step, bool) {
	a, b := from.Factors().Fraction()
	c, d := to.Factors().Fraction()
	if !isFraction(from) || !isFraction(to) || term.Same(b, d) || slices.ContainsFunc([]*term.Term{a, b, c, d}, func(side *term.Term) bool { return side.Contains(isFraction) }) {
		return nil, false
	}
	below := term.Product(b, d)
	scaledUp := quotientOf(term.Tidy(term.Product(a, d)), below)
	steps, ok := q.betweenParts(scaledUp, quotientOf(term.Tidy(term.Product(c, b)), below))
	if !ok {
		return nil, false
	}
	return slices.Concat([]Step{{Rule: scaleFractionRule, Line: scaledUp}}, steps, []Step{{Rule: cancelRule, Line: to}}), true
}

// betweenParts finds the way between two lines that differ in one place, by leaving the rest alone.
func (q *search) betweenParts(from, to *term.Term) ([]Step, bool) {
	if from.Op != to.Op || from.Func != to.Func || len(from.Args) == 0 {
		return nil, false
	}
	var before, after *term.Term
	var around func(part *term.Term) *term.Term
	if from.Op == term.Add || from.Op == term.Mul {
		kept, old, fresh := sharedArgs(from, to)
		if len(kept) == 0 {
			return nil, false
		}
		before, after = regrouped(from.Op, old), regrouped(from.Op, fresh)
		around = func(part *term.Term) *term.Term { return regrouped(from.Op, append([]*term.Term{part}, kept...)) }
	} else {
		differs := func(i int) bool { return !term.Same(from.Args[i], to.Args[i]) }
		if len(from.Args) != len(to.Args) || len(from.Args) > 2 || len(from.Args) == 2 && differs(0) && differs(1) {
			return nil, false
		}
		i := len(from.Args) - 1
		if differs(0) {
			i = 0
		}
		before, after = from.Args[i], to.Args[i]
		around = func(part *term.Term) *term.Term {
			return from.WithArgs(slices.Replace(slices.Clone(from.Args), i, i+1, part)...)
		}
	}
	steps, ok := q.between(before, after)
	for i := range steps {
		steps[i].Line = around(steps[i].Line)
	}
	if ok && len(steps) > 0 {
		steps[len(steps)-1].Line = to
	}
	return steps, ok
}

// sharedArgs parts the terms or factors of two lines into those of both, and those of each alone.
func sharedArgs(a, b *term.Term) (both, ofA, ofB []*term.Term) {
	ofB = slices.Clone(b.Args)
	for _, arg := range a.Args {
		if i := slices.IndexFunc(ofB, arg.SameAs); i >= 0 {
			both, ofB = append(both, arg), slices.Delete(ofB, i, i+1)
		} else {
			ofA = append(ofA, arg)
		}
	}
	return both, ofA, ofB
}

func regrouped(op term.Op, args []*term.Term) *term.Term {
	if op == term.Add {
		return term.Sum(args...)
	}
	return term.Product(args...)
}
