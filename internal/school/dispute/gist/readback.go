package gist

import (
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/readback"
	"github.com/steptrace/steptrace/internal/engine/tutor"
)

// The bounds of the search for what a line's numbers stand for.
const (
	maxSize  = 500 // instructions in the faulty part of a line; a longer one is known by its spelling
	maxTried = 256 // readings of a line
	maxKept  = 12
)

// readBack returns the formulas that an equation may be a use of: at least one, the likeliest
// first. If some of them hold whatever the numbers are, it returns only those.
func (l *Lens) readBack(e *tutor.Exercise, equation expr.Expr) []expr.Expr {
	var general, always, others []expr.Expr
	for _, formula := range readback.NewIndex(e.Model).NewReader().Formulas(equation, maxTried) {
		if l.isIdentity(e, formula) {
			continue
		}
		switch t := l.try([]expr.Expr{formula}); {
		case t.General:
			general = append(general, formula)
		case t.Held == t.Tried && t.Tried > 1:
			always = append(always, formula)
		default:
			others = append(others, formula)
		}
	}
	for _, found := range [][]expr.Expr{general, always, others} {
		if found != nil {
			return found[:min(len(found), maxKept)]
		}
	}
	return []expr.Expr{equation}
}

func (l *Lens) isIdentity(e *tutor.Exercise, equation expr.Expr) bool {
	for _, x := range e.Model.RandomPoints {
		if r := l.tape.Residual(equation, x); r.Defined() {
			return r.Zero()
		}
	}
	return false
}
