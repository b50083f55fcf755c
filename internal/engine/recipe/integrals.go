package recipe

import (
	"math"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the methods that set up an integral, or a sum in its place.

// region finds the area between two curves, or the volume that it sweeps out.
func region(m *maker) {
	if isPolar(m.formulas[0]) {
		polarArea(m)
		return
	}
	f, g := m.curveOf(m.formulas[0], "f"), curve{"g", zero, m.x}
	if len(m.formulas) == 2 {
		g = m.curveOf(m.formulas[1], "g")
	}
	if g.body.Is(0) && m.x.Name != y.Name && !f.body.Contains(y.SameAs) {
		m.height = f.body
	}
	m.Notes = slices.Clone(m.formulas)
	for _, end := range m.numbers {
		m.Notes = append(m.Notes, equal(m.x, end))
	}
	ends := m.endsOf(f, g)
	if !m.need(len(ends) > 1, "recipe.no-region") {
		return
	}
	m.let("a", ends[0])
	m.let("b", ends[len(ends)-1])
	isDisc := m.asks("volume-x") == (m.x.Name != "y")
	var pieces []*term.Term
	for i, to := range ends[1:] {
		from, upper, lower := ends[i], f, g
		middle := between(from.Float(anywhere), to.Float(anywhere))
		if upper.valueAt(middle) < lower.valueAt(middle) {
			upper, lower = lower, upper
		}
		m.need(expr.Finite(upper.valueAt(middle)-lower.valueAt(middle)), "recipe.no-region")
		factor, height := one, term.Difference(upper.body, lower.body)
		switch {
		case m.asks("area") && upper.body.Is(0):
			height = term.Negated(lower.body)
		case m.asks("area"):
		case isDisc:
			m.need(upper.valueAt(middle)*lower.valueAt(middle) >= 0, "recipe.across-axis")
			if math.Abs(upper.valueAt(middle)) < math.Abs(lower.valueAt(middle)) {
				upper, lower = lower, upper
			}
			if factor, height = pi, squared(upper.body); !lower.body.Is(0) {
				height = minus(height, squared(lower.body))
			}
		default:
			m.need(from.Float(anywhere) >= 0, "recipe.across-axis")
			factor, height = term.Product(two, pi), term.Product(m.x, height)
		}
		pieces = append(pieces, times(factor, term.IntegralOf(height, m.x.Name, from, to)))
	}
	if m.asks("area") {
		m.value(Answer, "area-integral", term.Sum(pieces...), letters("A S")...)
	} else {
		m.otherWay(m.value(Answer, "volume-integral", term.Sum(pieces...), letters("V")...), f, g, ends, isDisc)
	}
}

// polarArea is that which one curve sweeps between two angles.
func polarArea(m *maker) {
	if m.need(m.asks("area") && len(m.formulas) == 1 && len(m.numbers) == 2, "recipe.no-region") {
		swept := term.IntegralOf(squared(m.curveOf(m.formulas[0], "r").body), m.x.Name, m.numbers...)
		m.value(Answer, "area-integral", term.Product(over(one, two), swept), letters("A S")...)
	}
}

// between returns a point inside an interval, which may have no end.
func between(from, to float64) float64 {
	switch {
	case math.IsInf(from, -1):
		return min(to, 1.37) - 1
	case math.IsInf(to, 1):
		return from + 1
	}
	return from + (to-from)*0.437
}

// endsOf returns the limits of the region between two curves, with the crossings between them.
func (m *maker) endsOf(f, g curve) []*term.Term {
	ends := slices.Clone(m.numbers)
	slices.SortFunc(ends, byValue)
	role, where := Working, m.where
	if len(ends) == 2 {
		role, m.where = Spare, term.All(where, term.Chain(term.New(term.Less, ends[0], m.x), term.New(term.Less, m.x, ends[1])))
		if ends[1].Has(term.Infinity) || !ends[1].IsConstant() || !ends[0].IsConstant() {
			m.where = where
			return ends
		}
	}
	defer func() { m.where = where }()
	if !term.Sum(f.body, g.body).Mentions(m.x.Name) {
		return ends
	}
	crossings := m.roots(m.solve(role, "crossings", equal(f.body, g.body), m.x))
	if role == Spare {
		m.where = where
		m.solve(Spare, "crossings", equal(f.body, g.body), m.x)
	}
	if len(ends) == 1 && len(crossings) > 1 { // the region is on the right of the line that bounds it, if one is there
		if right := slices.DeleteFunc(slices.Clone(crossings), func(c *term.Term) bool { return byValue(c, ends[0]) <= 0 }); len(right) > 0 {
			crossings = right[:1]
		} else {
			crossings = crossings[len(crossings)-1:]
		}
	}
	ends = append(ends, crossings...)
	slices.SortFunc(ends, byValue)
	return slices.CompactFunc(ends, alike)
}

// otherWay adds the stage that finds a volume by slices across the other axis: shells for discs, and washers for shells.
// It adds none unless each slice runs from one bound to one other.
func (m *maker) otherWay(first *Stage, f, g curve, ends []*term.Term, isDisc bool) {
	other := y
	if m.x.Name == "y" {
		other = x
	}
	bounds, levels := slices.Clone(ends), []*term.Term(nil)
	for _, c := range []curve{f, g} {
		if back := calculus.Solved(c.body, other, m.x.Name); back != nil && c.body.Mentions(m.x.Name) {
			bounds = append(bounds, back)
		}
		levels = append(levels, m.simplest(c.at(ends[0])), m.simplest(c.at(ends[len(ends)-1])))
	}
	low, high := slices.MinFunc(levels, byValue), slices.MaxFunc(levels, byValue)
	want := m.worker().Estimate(first.Task.Subject, nil).Value
	for _, far := range bounds {
		for _, near := range bounds {
			factor, slice := pi, term.Difference(squared(far), squared(near))
			if near.Is(0) {
				slice = squared(far)
			}
			if isDisc {
				factor, slice = term.Product(two, pi), term.Product(other, term.Difference(far, near))
			}
			volume := times(factor, term.IntegralOf(slice, other.Name, low, high))
			if far != near && slice.Mentions(other.Name) && math.Abs(m.worker().Estimate(volume, nil).Value/want-1) < 1e-5 {
				m.instead(first, volume)
				return
			}
		}
	}
}

// arcLength is that of a graph, or of a parametric or a polar curve. Turned about the x-axis, it gives the area of a surface.
func arcLength(m *maker) {
	slopeOf := func(c curve) *term.Term {
		_, derivative := m.derivative(Working, c, 1)
		return squared(derivative.body)
	}
	var squares, height *term.Term
	switch {
	case len(m.formulas) == 2:
		f, g := m.coordinates()
		squares, height = term.Sum(slopeOf(f), slopeOf(g)), g.body
	case isPolar(m.formulas[0]):
		radius := m.curveOf(m.formulas[0], "r")
		squares, height = term.Sum(squared(radius.body), slopeOf(radius)), term.Product(radius.body, sine.Substitute("theta", m.x))
	default:
		f := m.function()
		squares, height = term.Sum(one, slopeOf(f)), f.body
	}
	integral := func(element *term.Term) *term.Term { return term.IntegralOf(element, m.x.Name, m.numbers...) }
	if m.asks("surface-area") {
		integral = func(element *term.Term) *term.Term {
			return term.Product(two, pi, term.IntegralOf(term.Product(height, element), m.x.Name, m.numbers...))
		}
	}
	m.where = term.All(m.where, term.Chain(term.New(term.Less, m.numbers[0], m.x), term.New(term.Less, m.x, m.numbers[1])))
	root := m.value(Spare, "length-integral", rootOf(squares))
	m.where = m.task.Where
	m.value(Answer, "length-integral", integral(root.Value), letters("L s S l A")...)
}

func averageValue(m *maker) {
	f, a, b := m.function(), m.numbers[0], m.numbers[1]
	m.let("a", a)
	m.let("b", b)
	integral := term.IntegralOf(f.body, m.x.Name, a, b)
	whole := m.value(Spare, "average-integral", integral, letters("I")...)
	whole.Brief = true
	mean := m.value(Answer, "average-integral", term.Product(over(one, term.Tidy(minus(b, a))), integral), letters("f_ave f_avg f_av A")...).after(whole)
	mean.Routine = true
}

// maxStrips is the most that a sum is written out with.
const maxStrips = 12

// quadrature is a Riemann sum, the trapezoidal rule or Simpson's.
func quadrature(m *maker) {
	f, a, b := m.function(), m.numbers[0], m.numbers[1]
	n, whole := m.numbers[2].Int()
	if !m.need(whole && n > 0 && n <= maxStrips && (n%2 == 0 || !m.asks("simpson-sum")) && a.IsConstant() && b.IsConstant(), "recipe.strips") {
		return
	}
	m.let("a", a)
	m.let("b", b)
	m.let("n", m.numbers[2])
	width := m.value(Working, "strip-width", over(minus(b, a), m.numbers[2]), h).given()
	width.Slight = true
	place := func(halves int) *term.Term {
		return m.simplest(term.Sum(a, term.Product(over(term.Int(halves), two), width.Value)))
	}
	name, factor := "", width.Value
	var terms, heights []*term.Term
	for i := range n + 1 {
		at, weight, isEnd := place(2*i), 1, i == 0 || i == n
		m.let("x_"+strconv.Itoa(i), at)
		switch m.task.Property {
		case "left-sum":
			name, weight = "L", min(n-i, 1)
		case "right-sum":
			name, weight = "R", min(i, 1)
		case "midpoint-sum":
			name, at, weight = "M", place(2*i+1), min(n-i, 1)
		case "trapezoidal-sum":
			if name, factor = "T", over(width.Value, two); !isEnd {
				weight = 2
			}
		default:
			if name, factor = "S", over(width.Value, term.Int(3)); !isEnd {
				weight = 2 + 2*(i%2)
			}
		}
		if weight > 0 && m.need(expr.Finite(f.valueAt(at.Float(nil))), noneExists) {
			height := m.simplest(f.at(at))
			terms, heights = append(terms, times(term.Int(weight), height)), append(heights, height)
		}
	}
	factor = m.simplest(factor)
	s := m.value(Answer, "sum-of-strips", times(factor, term.Sum(terms...)), letters(name+"_"+strconv.Itoa(n)+" "+name+"_n "+name+" A I")...)
	s.Heads = append(s.Heads, term.IntegralOf(f.body, m.x.Name, a, b))
	// The values are too many to be written in any one way, so a line with a term for each sets the sum up.
	setsUp := func(line *term.Term) bool {
		for i, height := range heights {
			ways := []*term.Term{height, terms[i], times(factor, terms[i]), over(terms[i], two)}
			if !height.Is(0) && !line.Contains(func(part *term.Term) bool {
				return slices.ContainsFunc(ways, func(way *term.Term) bool { return IsNearly(absolute(way), absolute(part)) })
			}) {
				return false
			}
		}
		return line.Contains(func(part *term.Term) bool {
			isSum := IsNearly(s.Value, lastSide(line)) || IsNearly(term.Sum(terms...), part)
			return part.Op == term.Add && len(part.Args) >= max(len(terms)-2, 2) && isSum
		})
	}
	s.after(m.test(Spare, "sum-of-strips", setsUp))
	m.Holds = func(b *budget.Budget, line, premise *term.Term, page []*term.Term) Finding {
		switch side := lastSide(line); {
		case premise != nil || len(page) > 0 || !line.Has(term.Add) || !IsNearly(s.Value, side):
			return m.roughly(s)(b, line, premise, page)
		case setsUp(line):
			return Finding{Truth: True}
		}
		return Finding{Beside, "recipe.show-strips"}
	}
}
