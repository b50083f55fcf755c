package recipe

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// asymptotes are those of a rational function, or of a hyperbola.
func asymptotes(m *maker) {
	if equation := m.formulas[0]; m.asks("asymptotes") && equation.Op == term.Equal && degreeOf(equation.Gap(), y) == 2 {
		conicFeatures(m)
		return
	}
	f := m.function()
	ring := poly.NewRing(m.budget)
	ring.Var(m.x)
	above, below, ok := ring.Fraction(f.body)
	if !ok || !slices.Equal(ring.Mul(above, below).Vars(), []int{0}) {
		m.levelsOf(f)
		return
	}
	if !m.asks("far-asymptote") {
		written := ring.Term(below)
		if f.body.Op == term.Div {
			written = f.body.Args[1]
		}
		var cancelled, excluded *Stage
		if degreeOf(written, m.x) > below.Degree(0) { // it has a hole
			cancelled = m.value(Spare, "cancel", f.body, f.called(0, m.x), y).given()
			cancelled.Brief = true
			excluded, written = m.solve(Spare, "denominator-zero", equal(written, zero), m.x).after(cancelled), ring.Term(below)
		}
		if !written.IsConstant() {
			if s := m.solve(Answer, "denominator-zero", equal(written, zero), m.x).after(cancelled, excluded); term.Same(s.Value, term.False) {
				s.Role = Spare
			}
		}
	}
	switch whole, _ := ring.QuoRem(above, below); {
	case m.asks("vertical-asymptotes"):
	case whole.Degree(0) == 0: // it is read off the degrees
		s := m.value(Answer, "far-asymptote", term.LimitOf(f.body, m.x.Name, infinity, 0), y).given()
		s.Routine = true
	case whole.Degree(0) == 1:
		m.value(Answer, "far-asymptote", ring.Term(whole), y).given()
	}
}

// levelsOf adds the horizontal asymptotes of a function that is not rational. It needs one, or else a slant one might be missed.
func (m *maker) levelsOf(f curve) {
	var levels []*term.Term
	for _, end := range []*term.Term{infinity, term.Negated(infinity)} {
		far := term.LimitOf(f.body, m.x.Name, end, 0)
		if level := limit.Value(m.budget, far, nil); level != nil && limit.IsFinite(level) && !slices.ContainsFunc(levels, level.SameAs) {
			levels = append(levels, level)
			m.value(Answer, "far-asymptote", far, y).given().Routine = true
		}
	}
	m.need(m.asks("far-asymptote") && len(levels) == 1, notOfKind)
}
