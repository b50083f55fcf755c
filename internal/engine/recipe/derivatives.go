package recipe

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the methods that use a derivative.

func byDefinition(m *maker) {
	f, at := m.function(), m.x
	if len(m.numbers) == 1 {
		at = m.numbers[0]
		m.let("a", at)
	}
	quotient := m.quotient(Spare, f, at, term.Sum(at, h), h)
	heads := append([]*term.Term{f.called(1, at)}, letters("m")...)
	s := m.value(Answer, "limit-of-quotient", term.LimitOf(quotient.Task.Subject, h.Name, zero, 0), heads...).after(quotient)
	if at != m.x {
		m.instead(s, term.LimitOf(over(minus(f.body, f.at(at)), term.Difference(m.x, at)), m.x.Name, at, 0))
	}
}

// critical adds the stages that find where a curve's derivative is 0 or has no value. It returns them, the first for the zeros.
func (m *maker) critical(role Role, f curve, primes uint8, of curve) (stages []*Stage) {
	derivative, df := m.derivative(Working, of, primes)
	if len(m.numbers) == 2 {
		m.where = term.All(m.where, term.Chain(term.New(term.LessEqual, m.numbers[0], m.x), term.New(term.LessEqual, m.x, m.numbers[1])))
	}
	if !df.body.Mentions(m.x.Name) {
		m.need(m.asks("local-extrema") && df.body.IsConstant() && !df.body.Is(0), noneExists)
		return nil
	}
	if m.where.Mentions(m.x.Name) && !df.body.IsCircular() { // the roots outside are found too, and left
		where := m.where
		m.where = term.True
		m.solve(Spare, "set-derivative-to-zero", equal(df.body, zero), m.x).after(derivative)
		m.where = where
	}
	stages = []*Stage{m.solve(role, "set-derivative-to-zero", equal(df.body, zero), m.x).after(derivative)}
	if _, below := df.body.Factors().Fraction(); below.Mentions(m.x.Name) {
		s := m.solve(Spare, "no-derivative", equal(below, zero), m.x).after(derivative)
		isInside := func(one *term.Term) bool {
			at := one.Args[len(one.Args)-1].Float(nil)
			return expr.Finite(f.valueAt(at-step) + f.valueAt(at) + f.valueAt(at+step))
		}
		if slices.ContainsFunc(s.Value.Relations(), isInside) {
			s.Role, stages = role, append(stages, s)
		}
	}
	if len(stages) > 1 && term.Same(stages[0].Value, term.False) {
		stages[0].Role = Spare
	}
	m.Restate = func(t *term.Term) []*term.Term {
		switch {
		case t.Op != term.Tuple || t.Args[0].Op == term.Tuple:
			return nil
		case isPoint(t) && (agree(f.valueAt(t.Args[0].Float(nil)), t.Args[1].Float(nil)) || t.Args[1].Name != "" || role != Answer || primes > 1):
			return []*term.Term{equal(f.called(0, t.Args[0]), t.Args[1])}
		}
		return []*term.Term{term.Any(t.Map(func(root *term.Term) *term.Term { return equal(m.x, root) }).Args...)}
	}
	return stages
}

// step is how far from a point a function is looked at.
const step = 1e-3

// criticalPoints returns the roots of those stages at which the curve has a value.
func (m *maker) criticalPoints(f curve, stages []*Stage) (points []*term.Term) {
	for _, s := range stages {
		points = append(points, m.roots(s)...)
	}
	return slices.DeleteFunc(points, func(at *term.Term) bool { return !expr.Finite(f.valueAt(at.Float(nil))) })
}

func criticalNumbers(m *maker) {
	f := m.function()
	m.critical(Answer, f, 1, f)
}

// conclude adds the stage that says what a point is.
func (m *maker) conclude(word Word, f curve, at *term.Term, height *Stage) *Stage {
	return m.add(Answer, "classify-point", &Stage{Word: word, About: []*term.Term{at, height.Value}, Lines: []*term.Term{equal(f.called(0, at), height.Value)}})
}

func localExtrema(m *maker) {
	f := m.function()
	stages := m.critical(Needed, f, 1, f)
	if axis := m.axisOf(Spare, f); axis != nil && stages != nil {
		axis.InPlaceOf = stages[0]
	}
	found, passesAll, points := false, true, m.criticalPoints(f, stages)
	for _, at := range points {
		x := at.Float(nil)
		height := m.value(Spare, "put-into-function", f.at(at), f.called(0, at), y, term.Letter("k")).after(stages...)
		left, right := f.valueAt(x-10*step)-f.valueAt(x), f.valueAt(x+10*step)-f.valueAt(x)
		if left*right > 0 {
			m.conclude(map[bool]Word{true: Minimum, false: Maximum}[left > 0], f, at, height).after(stages...)
			found = true
		}
		isClose := func(other *term.Term) bool { return other != at && math.Abs(other.Float(nil)-x) <= 10*step }
		passesAll = passesAll && left*right < 0 && !slices.ContainsFunc(points, isClose)
	}
	if found || !m.need(passesAll && len(term.Letters(f.body)) == 1 && !f.body.Contains(m.mayHaveCorner), noneExists) {
		return
	}
	if len(points) == 0 { // the derivative shows it, and that it is never 0 may be said in words
		for _, s := range stages {
			s.Role = Spare
		}
		stages = m.Stages[:1]
		stages[0].Role = Needed
	}
	m.add(Answer, "classify-point", &Stage{Word: NoExtrema}).after(stages...)
}

// mayHaveCorner reports whether a part of a function could give it an extremum at which its derivative is not 0.
func (m *maker) mayHaveCorner(t *term.Term) bool {
	switch {
	case !t.Mentions(m.x.Name):
		return false
	case t.Op == term.Pow:
		power := t.Args[1].Rat()
		return t.Args[0].Mentions(m.x.Name) && (power == nil || !power.IsInt())
	case t.Op == term.Call:
		return !t.IsTrig() && !t.Calls(notation.Exp) && !t.Calls(notation.Ln)
	}
	return t.Op == term.Abs || t.Op == term.Piecewise
}

// absoluteExtrema compares the values at the critical points and at the ends.
func absoluteExtrema(m *maker) {
	f := m.function()
	stages := m.critical(Working, f, 1, f)
	if stages == nil {
		return
	}
	m.Stages[0].Role = Needed
	points := slices.Concat(m.criticalPoints(f, stages), m.numbers)
	slices.SortFunc(points, byValue)
	points = slices.CompactFunc(points, alike)
	var heights []*Stage
	for _, at := range points {
		m.need(expr.Finite(f.valueAt(at.Float(nil))), noneExists)
		heights = append(heights, m.value(Spare, "put-into-function", f.at(at), f.called(0, at)).after(m.Stages[0]))
		m.Notes = append(m.Notes, equal(m.x, at))
	}
	byHeight := func(a, b *Stage) int { return byValue(a.Value, b.Value) }
	for _, word := range []Word{Maximum, Minimum} {
		best := slices.MaxFunc(heights, byHeight)
		if word == Minimum {
			best = slices.MinFunc(heights, byHeight)
		}
		best.Role = Working
		s := m.conclude(word, f, points[slices.Index(heights, best)], best).after(heights...)
		for i, other := range heights {
			if other != best && alike(other.Value, best.Value) {
				s.About = append(s.About, points[i])
			}
		}
	}
	low, high := m.numbers[0].Float(nil), m.numbers[1].Float(nil)
	for i := range 64 { // a pole has values beyond them all
		v := f.valueAt(low + (high-low)*(float64(i)+0.5)/64)
		m.need(v <= slices.MaxFunc(heights, byHeight).Value.Float(nil)+1e-9 && v >= slices.MinFunc(heights, byHeight).Value.Float(nil)-1e-9, noneExists)
	}
}

func inflection(m *maker) {
	f := m.function()
	_, df := m.derivative(Working, f, 1)
	stages := m.critical(Answer, f, 2, df)
	bend := curve{body: calculus.Derivative(df.body, m.x.Name), x: m.x}
	for _, at := range m.criticalPoints(f, stages) {
		m.need(math.Signbit(bend.valueAt(at.Float(nil)-step)) != math.Signbit(bend.valueAt(at.Float(nil)+step)), tooHard)
	}
}

// meanValue finds the c at which the slope is that of the chord. The working may call it x.
func meanValue(m *maker) {
	f, a, b, c := m.function(), m.numbers[0], m.numbers[1], term.Letter("c")
	m.let("a", a)
	m.let("b", b)
	chord := m.quotient(Working, f, a, b, minus(b, a))
	chord.Heads = []*term.Term{term.Letter("m"), f.called(1, c)}
	_, df := m.derivative(Working, f, 1)
	if !m.need(df.body.Mentions(m.x.Name), noneExists) {
		return
	}
	all := m.solve(Spare, "mean-value", equal(df.at(c), chord.Value), c)
	inX := m.solve(Spare, "mean-value", equal(df.body, chord.Value), m.x)
	m.where = term.Chain(term.New(term.Less, a, c), term.New(term.Less, c, b))
	m.solve(Answer, "mean-value", equal(df.at(c), chord.Value), c).after(all, inX)
}
