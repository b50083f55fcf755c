package move

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Denominators returns the factors with letters that stand below a line in t.
func Denominators(t *term.Term) []*term.Term {
	var bases []*term.Term
	for part := range t.Parts() {
		if part.Op == term.Div {
			for _, f := range part.Args[1].Factors().Powers {
				bases = appendNew(bases, f.Base)
			}
		}
	}
	return bases
}

// Moduli returns what stands inside the absolute values in t that have letters.
func Moduli(t *term.Term) []*term.Term {
	var insides []*term.Term
	for part := range t.Parts() {
		if part.Op == term.Abs {
			insides = appendNew(insides, part.Args[0])
		}
	}
	return insides
}

func appendNew(list []*term.Term, t *term.Term) []*term.Term {
	if t.IsConstant() || slices.ContainsFunc(list, t.SameAs) {
		return list
	}
	return append(list, t)
}

// Openings returns the relations that come of giving each absolute value in one a sign.
func Openings(relation *term.Term) []*term.Term {
	const maxModuli = 4
	moduli := Moduli(relation)
	if len(moduli) == 0 || len(moduli) > maxModuli {
		return nil
	}
	all := []*term.Term{relation}
	for _, inside := range moduli { // outermost first, so each is still written as it was
		for _, partly := range all {
			if bars := term.New(term.Abs, inside); partly.Replace(bars, inside) != partly {
				all = append(all, partly.Replace(bars, inside), partly.Replace(bars, term.Negated(inside)))
			}
		}
	}
	return all[1:]
}

// ZeroFactors returns the factors with letters of a side that stands against 0.
func ZeroFactors(relation *term.Term) []*term.Term {
	var bases []*term.Term
	for i, side := range relation.Args {
		if relation.Args[1-i].Is(0) {
			for _, f := range side.Factors().Powers {
				if f.Exponent > 0 {
					bases = appendNew(bases, f.Base)
				}
			}
		}
	}
	return bases
}

// commonFactors returns those that every term of a relation has, each to its least power.
func commonFactors(relation *term.Term) []term.Factor {
	terms := slices.DeleteFunc(gathered(relation).Terms(), func(t *term.Term) bool { return t.Is(0) })
	if len(terms) < 2 {
		return nil
	}
	var common []term.Factor
	for _, f := range terms[0].Factors().Powers {
		for _, t := range terms[1:] {
			powers := t.Factors().Powers
			if i := slices.IndexFunc(powers, func(g term.Factor) bool { return term.Same(f.Base, g.Base) }); i >= 0 {
				f.Exponent = min(f.Exponent, powers[i].Exponent)
			} else {
				f.Exponent = 0
			}
		}
		if f.Exponent > 0 {
			common = append(common, f)
		}
	}
	return common
}

// bothSides are the functions that a student may apply to both sides, whether or not it is the taught way on.
var bothSides = []struct {
	rule  string
	apply func(side *term.Term) *term.Term
}{
	{"square-both-sides", func(t *term.Term) *term.Term { return term.Power(t, term.Int(2)) }},
	{"square-both-sides", func(t *term.Term) *term.Term { return term.Power(t, term.Int(3)) }},
	{"take-roots", func(t *term.Term) *term.Term { return term.Apply(notation.Sqrt, t) }},
	{"take-roots", func(t *term.Term) *term.Term { return term.Apply(notation.Root, t, term.Int(3)) }},
	{"take-logarithms", func(t *term.Term) *term.Term { return term.Apply(notation.Ln, t) }},
	{"drop-logarithms", func(t *term.Term) *term.Term { return term.Power(term.New(term.Euler), t) }},
	{"drop-logarithms", func(t *term.Term) *term.Term { return term.Power(term.Int(10), t) }},
	{"drop-logarithms", func(t *term.Term) *term.Term { return term.Power(term.Int(2), t) }},
	{"scale-both-sides", func(t *term.Term) *term.Term { return term.New(term.Div, term.Int(1), t) }},
}

// variations returns the states that come of a state's relations by moves that need no solver.
func variations(from state) []state {
	states := casesOf(from)
	for _, relation := range from.line.Meaning.Relations() {
		for _, f := range bothSides {
			states = append(states, state{NewLine(relation.Map(f.apply), nil), from.path.then(by(f.rule, 1))})
		}
	}
	return states
}

// casesOf returns the cases that a state's absolute values and zero products open.
func casesOf(from state) []state {
	var states []state
	add := func(id string, relation *term.Term) {
		states = append(states, state{NewLine(relation, nil), from.path.then(taught(id))})
	}
	for _, relation := range from.line.Meaning.Relations() {
		for _, opened := range Openings(relation) {
			add("split-cases", opened)
		}
		factors := ZeroFactors(relation)
		for _, common := range commonFactors(relation) {
			factors = append(factors, common.Base)
		}
		for _, factor := range factors {
			if zero := term.New(term.Equal, factor, term.Int(0)); relation.Op == term.Equal && !term.Same(zero, relation) {
				add("zero-product", zero)
			}
		}
	}
	return states
}
