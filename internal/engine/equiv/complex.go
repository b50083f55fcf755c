package equiv

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// NeedsParts reports whether a statement takes a conjugate, a modulus or a part of something with one of some letters.
// It is then no algebra in them, and is solved for their real and imaginary parts.
func NeedsParts(t *term.Term, letters []string) bool {
	return t.Contains(func(part *term.Term) bool {
		return (part.IsPartOfComplex() || part.Op == term.Abs) && part.Mentions(letters...)
	})
}

// byParts compares statements in complex unknowns as real systems in twice as many. Other letters are taken as real.
func (c *Comparer) byParts(from, to *term.Term, p problem) Comparison {
	statements := []*term.Term{from, to, c.where}
	var parts []string
	for _, z := range p.unknowns {
		parts = append(parts, z+"_re", z+"_im")
		value := term.Rectangular(term.Letter(z+"_re"), term.Letter(z+"_im"))
		for i, t := range statements {
			statements[i] = t.Substitute(z, value)
		}
	}
	for i, t := range statements {
		statements[i] = t.InRealParts()
	}
	if slices.Contains(statements, nil) {
		return Comparison{}
	}
	got := NewComparer(Assumptions{Where: statements[2], Unknowns: parts}).Compare(c.calc.Budget, statements[0], statements[1])
	for _, z := range p.unknowns {
		re, im := got.Witness[z+"_re"], got.Witness[z+"_im"]
		if delete(got.Witness, z+"_re"); re != nil && im != nil {
			got.Witness[z] = term.Rectangular(re, im)
		}
		delete(got.Witness, z+"_im")
	}
	return got
}
