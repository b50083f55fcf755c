package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Aᵏx is seldom found by way of Aᵏ. The vector is multiplied again and again, or is written by eigenvectors:
//
//	Ax = [5; 7]                            which leaves A²[5; 7]
//	A³x = 2·3³[1; 1] + (-1)³[1; -1]

// notePowers puts on the page what the sides of a chain do towards such a product.
func (j *judging) notePowers(c chain) (r ruling) {
	main, k := &j.main[0], matrix.NewField(j.budget)
	for _, side := range c.sides {
		line := main.current.Meaning
		if line.Op != term.Mul || len(line.Args) != 2 || line.Args[0].Op != term.Pow || side.IsStatement() {
			break
		}
		base, exponent := line.Args[0].Sides()
		n, _ := exponent.Int()
		a, x, meaning := j.valueOrZero(base), j.valueOrZero(line.Args[1]), j.meaningOf(side)
		value := j.valueOrZero(meaning)
		if n < 2 || !a.IsSquare() || x.Width() != 1 || x.Height() != a.Width() || value.Width() != 1 || value.Height() != x.Height() {
			continue
		}
		isEigenvector := func(t *term.Term) bool {
			v := j.valueOrZero(t)
			return v.Width() == 1 && v.Height() == a.Width() && areParallel(k, v, k.Product(a, v))
		}
		switch {
		case matrix.IsLiteral(meaning) && k.Same(value, k.Product(a, x)):
			r = j.notePartOfPower(term.Product(term.Power(base, term.Int(n-1)), meaning), "multiply-matrices")
		case meaning.Has(term.Pow) && !meaning.Contains(base.SameAs) && main.hasValue(j.budget, meaning) && !slices.ContainsFunc(meaning.Terms(), func(t *term.Term) bool { return !isEigenvector(t) }):
			r = j.notePartOfPower(meaning, "eigenvector")
		}
	}
	return r
}

func (j *judging) notePartOfPower(line *term.Term, id string) ruling {
	main := &j.main[0]
	return main.record(j.budget, j.claimOf(line), move.Path{From: main.current, Taught: true, Rules: []*rule.Rule{rule.ByID(id)}}, true)
}
