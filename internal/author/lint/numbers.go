package lint

import (
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// checkMistakes finds the misconceptions that a student could hold and still be right.
func (l *linter) checkMistakes(variants []*problem.Variant) {
	inLetters := slices.ContainsFunc(l.Quantities, func(q problem.Quantity) bool { return q.Role == problem.Letter })
	for _, m := range l.Mistakes {
		if v := variants[0]; v.Generic != nil && holds(m.Rows, v.Point, 0) && holds(m.Rows, v.Generic, 0) {
			l.report(Fault, TrueMistake, m.Equation.Pos, message.New("lint.true-mistake"))
			continue
		}
		for _, v := range variants {
			switch {
			case holds(m.Rows, v.Point, 0):
				l.report(Warning, TrueMistake, m.Equation.Pos, message.New("lint.lucky-mistake"), l.inSeed(v.Seed))
			case l.Measured && !inLetters && holds(m.Rows, v.Point, l.File.Tolerance):
				l.report(Warning, TrueMistake, m.Equation.Pos, message.New("lint.slight-mistake"), l.inSeed(v.Seed))
			}
		}
	}
}

// holds reports whether the two sides of every row agree at a point, to a relative error.
func holds(rows []expr.Expr, x []float64, tolerance float64) bool {
	var tape expr.Tape
	return !slices.ContainsFunc(rows, func(row expr.Expr) bool {
		left, right := row.Operands()
		return !tape.Residual(row, x).Zero() && !expr.Near(tape.Eval(left, x), tape.Eval(right, x), tolerance)
	})
}

// checkCoincidences finds the accidents that drawing again does not get rid of.
func (l *linter) checkCoincidences(variants []*problem.Variant) {
	seen := map[problem.Coincidence]int{}
	for _, v := range variants {
		for _, c := range v.Coincidences() {
			if seen[c]++; seen[c] != len(variants)/2+1 {
				continue
			}
			if slot, why := l.accident(v, c); why != nil {
				l.report(Warning, Coincidence, l.placeOf(slot), why, message.New("lint.on-purpose"))
			}
		}
	}
}

// accident says how a coincidence could hide an error, and which quantity to blame.
// It returns nil for one that is harmless, or that small whole numbers can hardly avoid.
func (l *linter) accident(v *problem.Variant, c problem.Coincidence) (int32, message.Phrase) {
	lone := func(slot int32) bool { return l.Quantities[slot].Symbol.Of == nil && len(l.Quantities[slot].Rows) > 0 }
	given := func(slot int32) bool { return l.Quantities[slot].Role == problem.Given }
	if c.B == problem.NoSlot {
		switch {
		case !lone(c.A):
		case v.Point[c.A] == 0:
			return c.A, message.New("lint.zero").With("name", l.Name(c.A))
		case given(c.A) && v.Point[c.A] == 1:
			return c.A, message.New("lint.one").With("name", l.Name(c.A))
		}
		return 0, nil
	}
	a, b := c.A, c.B
	if !given(b) {
		a, b = b, a
	}
	switch {
	case !lone(a) || !lone(b) || !given(b):
	case given(a):
		return b, message.New("lint.equal-givens").With("name", l.Name(b)).With("other", l.Name(a))
	case slices.Contains(l.Sought, a):
		return b, message.New("lint.answer-is-given").With("name", l.Name(b)).With("answer", l.Name(a))
	}
	return 0, nil
}

// placeOf returns where a quantity is given, or else where it is declared.
func (l *linter) placeOf(slot int32) spec.Position {
	for _, g := range l.File.Givens {
		if slices.Contains(l.SlotsOf(g.Name.Text), slot) {
			return g.Name.Pos
		}
	}
	return l.Quantities[slot].Symbol.Pos
}

// checkAngles finds an angle whose supplement would satisfy the formulas too.
func (l *linter) checkAngles(variants []*problem.Variant) {
	i := slices.IndexFunc(variants, func(v *problem.Variant) bool { return v.TwoAngles })
	slot := slices.IndexFunc(l.Quantities, func(q problem.Quantity) bool { return q.Angle && q.Role == problem.Unknown })
	if i >= 0 && slot >= 0 {
		s := l.Quantities[slot].Symbol
		l.report(Warning, TwoAngles, s.Pos, message.New("lint.two-angles").With("name", s.Text), l.inSeed(variants[i].Seed))
	}
}

// checkVariety finds givens that are meant to vary and come out the same for everyone.
func (l *linter) checkVariety(variants []*problem.Variant) {
	const enough = 12 // for two equally likely variants to both turn up
	differs := func(v *problem.Variant) bool { return !slices.Equal(v.Point, variants[0].Point) }
	if len(variants) >= enough && !slices.ContainsFunc(variants, differs) {
		l.report(Warning, OneVariant, l.File.Givens[0].Name.Pos, message.New("lint.one-variant").With("count", strconv.Itoa(len(variants))))
	}
}
