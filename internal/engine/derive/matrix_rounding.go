package derive

import (
	"math"

	"github.com/steptrace/steptrace/internal/engine/exact"
	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// isRoundable reports whether t is a decimal with places enough to have been rounded.
func isRoundable(t *term.Term) bool {
	if t.Op != term.Number || t.Name == "" {
		return false
	}
	_, places := precisionOf(t)
	return places >= 2
}

// unroundedEntries returns a matrix as it is written and, if that differs, with 2/3 for each 0.67.
func unroundedEntries(t *term.Term) []*term.Term {
	simple := t.Rewrite(func(part *term.Term) *term.Term {
		if !isRoundable(part) {
			return nil
		}
		if r := exact.Simplest(part.Float(nil), roundingOf(part)); r != nil && r.Cmp(part.Rat()) != 0 {
			return term.Rat(r).At(part.Span)
		}
		return nil
	})
	if simple == t {
		return []*term.Term{t}
	}
	return []*term.Term{t, simple.At(t.Span)}
}

// isRounded reports whether a value, which is written with decimals, is an exact one as nearly as they allow.
func isRounded(written *term.Term, exact, value matrix.Matrix) bool {
	tolerance := 0.0
	for part := range written.Parts() {
		if isRoundable(part) {
			tolerance = max(tolerance, roundingOf(part))
		}
	}
	x, y := exact.Entries(), value.Entries()
	for i := 0; len(x) == len(y) && tolerance > 0 && i < len(x); i++ {
		if near := math.Abs(x[i].Term().Float(nil)-y[i].Term().Float(nil)) <= tolerance; !near {
			return false
		}
	}
	return len(x) == len(y) && tolerance > 0
}
