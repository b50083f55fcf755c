package recipe

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// valueRange finds the values that a function takes. Between its turns and the ends of its domain it only rises
// or falls, so it takes there all that lie between its limits. A student reads them off, so they need no working.
func valueRange(m *maker) {
	if m.asks("domain-and-range") {
		domain(m)
	}
	f := m.function()
	isContinuous := !f.body.Has(term.Piecewise) && !f.body.Contains(func(t *term.Term) bool { return t.Calls(notation.Floor) || t.Calls(notation.Ceil) })
	if !m.need(isContinuous && slices.Equal(term.Letters(f.body), []string{m.x.Name}) && m.x.Name != "y", notOfKind) {
		return
	}
	where := m.where
	m.where = term.True
	takes := func(x float64) bool { return expr.Finite(f.valueAt(x)) && where.Holds(pointWith(m.x.Name, x)) }
	ends := slices.Concat([]*term.Term{term.Negated(infinity)}, m.turnsOf(f, where), []*term.Term{infinity})
	var values []*term.Term
	for i, from := range ends[:len(ends)-1] {
		if i > 0 && takes(from.Float(nil)) {
			values = append(values, equal(y, m.simplest(f.at(from))))
		}
		if to := ends[i+1]; takes(between(from.Float(nil), to.Float(nil))) {
			values = append(values, m.valuesBetween(f, from, to))
		}
	}
	all, ok := equiv.NewComparer(equiv.Assumptions{Unknowns: []string{"y"}}).Solutions(m.budget, term.Any(values...))
	if m.need(ok && m.misfit == "", tooHard) {
		m.axisOf(Spare, f)
		m.solve(Answer, "read-range", all, y).given()
		m.Unknown = cmp.Or(m.Unknown, "y")
	}
}

// turnsOf returns, from the least, the points at which a function may turn, break or end.
func (m *maker) turnsOf(f curve, where *term.Term) (points []*term.Term) {
	var zeros []*term.Term
	for part := range f.body.Parts() {
		if part.Op == term.Abs {
			zeros = append(zeros, part.Args[0])
		}
	}
	for _, r := range term.All(equiv.Domain(f.body), where).Relations() {
		zeros = append(zeros, r.Gap())
	}
	for _, t := range append(zeros, term.Tidy(calculus.Derivative(f.body, m.x.Name))) {
		if !t.Mentions(m.x.Name) {
			continue
		}
		roots, ok := equiv.NewComparer(equiv.Assumptions{Unknowns: []string{m.x.Name}}).Solutions(m.budget, equal(t, zero))
		if m.need(ok, tooHard) {
			points = append(points, m.roots(&Stage{Value: roots})...)
		}
	}
	slices.SortFunc(points, byValue)
	return slices.CompactFunc(points, alike)
}

// valuesBetween returns those of a function that does not turn between two points.
func (m *maker) valuesBetween(f curve, from, to *term.Term) *term.Term {
	var limits []*term.Term
	for i, end := range []*term.Term{from, to} {
		at := term.LimitOf(f.body, m.x.Name, end, 0)
		if limit.IsFinite(end) {
			at = term.LimitOf(f.body, m.x.Name, end, [...]int8{1, -1}[i])
		}
		value := limit.Value(m.budget, at, nil)
		if !m.need(value != nil && !math.IsNaN(value.Float(nil)), tooHard) {
			return term.False
		}
		limits = append(limits, value)
	}
	if slices.SortFunc(limits, byValue); alike(limits[0], limits[1]) {
		return equal(y, limits[0])
	}
	var bounds []*term.Term
	for i, op := range []term.Op{term.Greater, term.Less} {
		if limit.IsFinite(limits[i]) {
			bounds = append(bounds, term.New(op, y, limits[i]))
		}
	}
	return term.All(bounds...)
}
