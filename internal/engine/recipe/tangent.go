package recipe

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A contact is a point of a curve, with the stage that finds the slope there.
type contact struct {
	x, y  *term.Term
	slope *Stage
}

// tangent finds a tangent, its slope or a normal, however the curve is given.
func tangent(m *maker) {
	var at contact
	switch formula := m.formulas[0]; {
	case len(m.formulas) == 2 || isPolar(formula):
		at = m.onParametric()
	case formula.Op == term.Equal && formula.Mentions("y") && (formula.Args[1].Mentions("y") || !term.Same(formula.Args[0], y)):
		at = m.onImplicit()
	default:
		at = m.onGraph()
	}
	if at.slope == nil || !m.need(expr.Finite(at.y.Float(anywhere)) && expr.Finite(at.slope.Value.Float(anywhere)), noneExists) {
		return
	}
	if m.asks("tangent-slope") {
		at.slope.Role, at.slope.Task.Digits, at.slope.Task.Decimals = Answer, m.task.Digits, m.task.Decimals
		return
	}
	if m.asks("normal") && m.need(!at.slope.Value.Is(0), "recipe.vertical") {
		at.slope = m.value(Working, "related-slope", over(term.Int(-1), at.slope.Value), letters("m_n m_2 "+ofSlope)...).after(at.slope)
	}
	answer := m.lineThrough(at.x, at.y, at.slope.Value).after(at.slope)
	answer.Heads = []*term.Term{y, term.ValueOf("L", 0, m.x), term.Letter("L")}
	m.test(Spare, "point-slope", func(line *term.Term) bool { // a linearisation is left as 2 + (1/4)(x - 4)
		side := lastSide(line)
		return side != line && alike(side, lastSide(answer.Value)) && side.Op == term.Add && len(side.Args) == 2 && side.Contains(term.Difference(m.x, at.x).SameAs) &&
			slices.ContainsFunc(side.Args, at.y.SameAs) && side.Count(isNumeral) <= term.Sum(at.x, at.y, at.slope.Value).Count(isNumeral)
	}).after(at.slope, answer).InPlaceOf = answer
	m.Notes = append(m.Notes, equal(m.x, at.x), equal(y, at.y))
	m.Restate = func(t *term.Term) []*term.Term {
		if !isPoint(t) {
			return nil
		}
		return []*term.Term{equal(at.x, t.Args[0]), equal(at.y, t.Args[1])}
	}
}

// slopeAt adds the stage that puts the point into a derivative.
func (m *maker) slopeAt(value *term.Term, heads ...*term.Term) *Stage {
	return m.value(Working, "slope-at-point", value, append(heads, letters(ofSlope+" m_1 m_t")...)...)
}

func (m *maker) onGraph() contact {
	f, at := m.function(), m.numbers[0]
	m.let("a", at)
	height := m.value(Spare, "put-into-function", f.at(at), f.called(0, at), y).given()
	derivative, df := m.derivative(Needed, f, 1)
	return contact{at, height.Value, m.slopeAt(df.at(at), f.called(1, at), f.called(1, m.x)).after(derivative)}
}

var dydx = term.DerivativeOf(y, "x")

func (m *maker) onImplicit() contact {
	equation := m.formulas[0]
	if !m.need(len(m.numbers) == 2, notOfKind) {
		return contact{}
	}
	put := func(t *term.Term) *term.Term { return t.Substitute("x", m.numbers[0]).Substitute("y", m.numbers[1]) }
	m.need(alike(put(equation).Sides()), "recipe.point-off-curve")
	derivative := m.add(Working, "implicit-derivative", &Stage{Task: &task.Task{Verb: task.Differentiate, Subject: equation, Variable: "x", Where: term.True, Decimals: -1}, Value: term.True, Given: true, Brief: true})
	value := term.Tidy(over(term.Negated(calculus.Derivative(equation.Gap(), "x")), calculus.Derivative(equation.Gap(), "y")))
	slope := m.slopeAt(put(value), term.Letter("m"), dydx, calculus.Slope).after(derivative)
	slope.Role = Needed
	return contact{m.numbers[0], m.numbers[1], slope}
}

// isPolar reports whether a formula gives r by θ.
func isPolar(formula *term.Term) bool {
	return formula.Op == term.Equal && formula.Args[0].Name == "r" && !formula.Mentions("x", "y")
}

// coordinates returns those of a parametric or a polar curve.
func (m *maker) coordinates() (across, up curve) {
	if len(m.formulas) == 1 {
		radius := m.curveOf(m.formulas[0], "r").body
		m.formulas = []*term.Term{equal(x, term.Product(radius, cosine.Substitute("theta", m.x))), equal(y, term.Product(radius, sine.Substitute("theta", m.x)))}
	}
	formulas := slices.Clone(m.formulas)
	if formulas[0].Op == term.Equal && formulas[0].Args[0].Name == "y" {
		slices.Reverse(formulas)
	}
	return m.curveOf(formulas[0], "x"), m.curveOf(formulas[1], "y")
}

func (m *maker) onParametric() contact {
	f, g := m.coordinates()
	at := m.numbers[len(m.numbers)-1] // a polar point has its angle last
	m.Notes = []*term.Term{equal(m.x, at)}
	x0 := m.value(Spare, "put-into-function", f.at(at), f.called(0, at), x).given()
	y0 := m.value(Spare, "put-into-function", g.at(at), g.called(0, at), y).given()
	_, df := m.derivative(Needed, f, 1)
	derivative, dg := m.derivative(Needed, g, 1)
	m.value(Spare, "slope-at-point", over(dg.body, df.body), dydx, term.Letter("m")).given()
	slope := m.slopeAt(over(dg.at(at), df.at(at)), term.Letter("m"), dydx).after(derivative)
	m.x = x
	return contact{x0.Value, y0.Value, slope}
}
