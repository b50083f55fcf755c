package sets

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// Cases multiplies "and" out over "or". It returns nil for [term.False], and past maxCases.
func Cases(t *term.Term) [][]*term.Term {
	cases, ok := multiplyOut(t)
	if !ok {
		return nil
	}
	return cases
}

func multiplyOut(t *term.Term) (cases [][]*term.Term, ok bool) {
	switch t.Op {
	case term.And:
		cases = [][]*term.Term{nil}
	case term.Or:
	default:
		return [][]*term.Term{{t}}, true
	}
	for _, arg := range t.Args {
		more, ok := multiplyOut(arg)
		if t.Op == term.Or {
			cases = append(cases, more...)
		} else {
			var product [][]*term.Term
			for _, a := range cases {
				for _, b := range more {
					product = append(product, slices.Concat(a, b))
				}
			}
			cases = product
		}
		if !ok || len(cases) > maxCases {
			return nil, false
		}
	}
	return cases, true
}
