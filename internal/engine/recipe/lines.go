package recipe

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the methods for points and straight lines.

// twoPoints returns the task's, and gives their coordinates the usual letters.
func (m *maker) twoPoints() (x1, y1, x2, y2 *term.Term) {
	for i, name := range []string{"x_1", "y_1", "x_2", "y_2"} {
		m.let(name, m.numbers[i])
	}
	return m.numbers[0], m.numbers[1], m.numbers[2], m.numbers[3]
}

const ofSlope = "m k"

func (m *maker) slopeThrough(role Role) *Stage {
	x1, y1, x2, y2 := m.twoPoints()
	m.need(!alike(x1, x2), "recipe.vertical")
	rise := m.value(Spare, "slope-formula", minus(y2, y1), letters("u")...).given()
	run := m.value(Spare, "slope-formula", minus(x2, x1), letters("v")...).given()
	return m.value(role, "slope-formula", over(rise.Task.Subject, run.Task.Subject), letters(ofSlope)...).after(rise, run)
}

// slopeOf adds the stages that read the slope off a line's equation, once that is solved for y.
func (m *maker) slopeOf(role Role, equation *term.Term, names string) *Stage {
	c := m.curveOf(equation, "f")
	value := m.simplest(term.Tidy(calculus.Derivative(c.body, m.x.Name)))
	m.need(value.IsConstant(), notOfKind)
	m.Notes = append(m.Notes, equation)
	if equation.Op != term.Equal || term.Same(c.body, equation.Args[1]) {
		return m.value(role, "read-slope", value, letters(names)...).given()
	}
	solved := m.solve(min(role, Working), "read-slope", equation, y).given()
	return m.value(role, "read-slope", value, letters(names)...).after(solved)
}

func slope(m *maker) {
	if len(m.formulas) == 0 {
		m.slopeThrough(Answer)
	} else {
		m.slopeOf(Answer, m.formulas[0], ofSlope)
	}
}

func line(m *maker) {
	switch n := m.numbers; {
	case len(n) == 3:
		m.let(ofSlope, n[2])
		m.lineThrough(n[0], n[1], n[2])
	case alike(n[0], n[2]) && !alike(n[1], n[3]):
		m.solve(Answer, "point-slope", equal(x, n[0]), x).given()
	case alike(n[1], n[3]):
		m.slopeThrough(Spare)
		m.solve(Answer, "point-slope", equal(y, n[1]), y).given()
	default:
		slope := m.slopeThrough(Working).Value
		first := m.lineThrough(n[0], n[1], slope)
		second := m.lineThrough(n[2], n[3], slope)
		second.Role, second.InPlaceOf = Spare, first
		first.after(second.After...).after(m.slopeAndIntercept("m", "b"), m.slopeAndIntercept("m", "c"), m.slopeAndIntercept("k", "b"))
		m.twoPoints()
	}
}

// slopeAndIntercept adds the stage that puts both points into y = mx + b, with those letters, and solves for them.
func (m *maker) slopeAndIntercept(slope, intercept string) *Stage {
	var equations []*term.Term
	for point := range slices.Chunk(m.numbers, 2) {
		equations = append(equations, equal(point[1], term.Sum(term.Product(point[0], term.Letter(slope)), term.Letter(intercept))))
	}
	return m.pose(Spare, "point-slope", &task.Task{Verb: task.Solve, Subject: term.All(equations...), Unknowns: []string{slope, intercept}})
}

// lineBeside is the line through a point that is parallel or perpendicular to another.
func lineBeside(m *maker) {
	known := m.slopeOf(Spare, m.formulas[0], ofSlope+" m_1 k_1")
	own := known.Value
	if m.asks("perpendicular") && m.need(!own.Is(0), "recipe.vertical") {
		own = over(term.Int(-1), own)
	}
	m.lineThrough(m.numbers[0], m.numbers[1], m.value(Working, "related-slope", own, letters("m_2 k_2 m_p "+ofSlope)...).given().Value)
}

// lineThrough adds the stages that find a line from a point and a slope, by that form or by y = mx + b.
func (m *maker) lineThrough(x0, y0, slope *term.Term) *Stage {
	m.let("x_0 x_1", x0)
	m.let("y_0 y_1", y0)
	var constants []*Stage
	for _, b := range letters("b c") {
		constants = append(constants, m.solve(Spare, "point-slope", equal(y0, term.Sum(term.Product(slope, x0), b)), b))
	}
	return m.solve(Answer, "point-slope", equal(term.Difference(y, y0), term.Product(slope, term.Difference(m.x, x0))), y).after(constants...)
}

func distance(m *maker) {
	x1, y1, x2, y2 := m.twoPoints()
	sum := term.Sum(squared(minus(x2, x1)), squared(minus(y2, y1)))
	square := m.value(Spare, "distance-formula", sum, squared(term.Letter("d")), squared(term.Letter("c")))
	m.value(Answer, "distance-formula", rootOf(sum), append(letters("d D c"), term.MustParse("AB"), term.MustParse("|AB|"), term.MustParse("PQ"))...).after(square)
}

func midpoint(m *maker) {
	x1, y1, x2, y2 := m.twoPoints()
	m.inOrder(
		m.value(Answer, "midpoint-formula", over(term.Sum(x1, x2), two), letters("x x_m x_M")...),
		m.value(Answer, "midpoint-formula", over(term.Sum(y1, y2), two), letters("y y_m y_M")...),
	)
}
