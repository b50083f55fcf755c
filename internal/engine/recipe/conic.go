package recipe

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A conic is one whose axes are level and upright. Its working is a chain of forms of its equation, and then what is read off the last.
type conic struct {
	equation, standard *term.Term
	centre             [2]*term.Term // or the vertex of a parabola
	// along is the axis that has the foci: 0 for x, and 1 for y.
	along int
	// a, b and c are as books have them, and c is the p of a parabola, which has no a.
	a, b, c     *term.Term
	isHyperbola bool
}

var axes = [2]*term.Term{x, y}

// conicOf reads the task's equation, and completes its squares.
func (m *maker) conicOf() (k conic, ok bool) {
	k.equation = m.formulas[0]
	if !m.need(k.equation.Op == term.Equal, notOfKind) {
		return k, false
	}
	ring := poly.NewRing(m.budget)
	ring.Var(x)
	ring.Var(y)
	p, ok := ring.Poly(k.equation.Gap())
	isMixed := func(one poly.Poly) bool { return len(one.Vars()) > 1 }
	if !m.need(ok && slices.Equal(slices.Sorted(slices.Values(p.Vars())), []int{0, 1}) && p.TotalDegree() == 2 && !slices.ContainsFunc(p.Terms(), isMixed), notOfKind) {
		return k, false
	}
	var square, linear [2]*term.Term
	for v := range axes {
		c := append(p.Coefficients(v), poly.Poly{})
		square[v], linear[v] = ring.Term(c[2]), ring.Term(c[1])
		if k.centre[v] = zero; !square[v].Is(0) {
			k.centre[v] = term.Tidy(over(term.Negated(linear[v]), term.Product(two, square[v])))
		}
	}
	rest := term.Tidy(term.Negated(ring.Term(p).Substitute("x", k.centre[0]).Substitute("y", k.centre[1])))
	shifted := func(v int) *term.Term { return term.Difference(axes[v], k.centre[v]) }
	if v := slices.IndexFunc(square[:], func(t *term.Term) bool { return t.Is(0) }); v >= 0 {
		k.along, k.centre[v] = v, term.Tidy(over(rest, linear[v]))
		width := term.Tidy(over(term.Negated(linear[v]), square[1-v]))
		k.c, k.standard = term.Tidy(over(width, term.Int(4))), equal(squared(shifted(1-v)), times(width, shifted(v)))
		return k, true
	}
	below := [2]*term.Term{term.Tidy(over(rest, square[0])), term.Tidy(over(rest, square[1]))}
	if below[1].Float(nil) > below[0].Float(nil) {
		k.along = 1
	}
	major, minor := below[k.along], term.Tidy(absolute(below[1-k.along]))
	part := func(v int, size *term.Term) *term.Term {
		if size.Is(1) {
			return squared(shifted(v))
		}
		return over(squared(shifted(v)), size)
	}
	k.isHyperbola = below[1-k.along].Float(nil) < 0
	k.a, k.b, k.c = m.simplest(rootOf(major)), m.simplest(rootOf(minor)), m.simplest(rootOf(term.Tidy(minus(major, below[1-k.along]))))
	switch {
	case k.isHyperbola:
		k.standard = equal(minus(part(k.along, major), part(1-k.along, minor)), one)
	case k.c.Is(0):
		k.standard = equal(term.Sum(part(0, one), part(1, one)), major)
	default:
		k.standard = equal(term.Sum(part(0, below[0]), part(1, below[1])), one)
	}
	return k, m.need(major.Float(nil) > 0, noneExists)
}

// isStandard reports whether a form of the equation has each letter once, and its numbers where the standard form has them.
func (k conic) isStandard(line *term.Term) bool {
	if line.Op != term.Equal || line.Count(x.SameAs) != 1 || line.Count(y.SameAs) != 1 || !term.IsTidy(line.Args[1]) && line.Args[1].Op != term.Pow {
		return false
	}
	isCircle := k.a != nil && k.c.Is(0)
	return k.a == nil && line.Args[0].Op != term.Add || len(line.Args[0].Terms()) == 2 && (alike(line.Args[1], k.standard.Args[1]) || isCircle && line.Args[1].Is(1))
}

// pointsAt returns the points at a distance from the centre along an axis: both, or for a parabola the one.
func (m *maker) pointsAt(k conic, along int, distance *term.Term) (points []*term.Term) {
	for _, step := range []*term.Term{distance, term.Negated(distance)} {
		point := k.centre
		point[along] = term.Tidy(term.Sum(point[along], step))
		if points = append(points, term.New(term.Tuple, point[:]...)); k.a == nil || distance.Is(0) {
			break
		}
	}
	return points
}

// conicFeatures finds the standard form of a conic, or what is read off that.
func conicFeatures(m *maker) {
	k, ok := m.conicOf()
	if !ok {
		return
	}
	m.let("h", k.centre[0])
	m.let("k", k.centre[1])
	m.let("c p", k.c)
	centre := m.pointsAt(k, 0, zero)
	foci, features := m.pointsAt(k, k.along, k.c), centre
	vertices := centre
	var lines []*term.Term // its asymptotes, or its directrix
	if k.a == nil {
		lines = []*term.Term{equal(axes[k.along], term.Tidy(minus(k.centre[k.along], k.c))), equal(axes[1-k.along], k.centre[1-k.along])}
	} else {
		m.let("a r", k.a)
		m.let("b", k.b)
		if k.c.Is(0) { // many books call a circle's centre (a, b)
			m.Notes = append(m.Notes, term.MustParse("(x - a)^2 + (y - b)^2 = r^2"), term.MustParse("(x - a)^2 + (y - b)^2 = R^2"))
		}
		vertices, features = m.pointsAt(k, k.along, k.a), slices.Concat(centre, m.pointsAt(k, 1-k.along, k.b))
	}
	if k.isHyperbola {
		slope := m.simplest([]*term.Term{over(k.b, k.a), over(k.a, k.b)}[k.along])
		for _, own := range []*term.Term{slope, term.Negated(slope)} {
			lines = append(lines, equal(y, term.Tidy(term.Sum(times(own, term.Difference(x, k.centre[0])), k.centre[1]))))
		}
	}
	features = slices.Concat(features, foci, vertices, lines)
	m.Holds = func(_ *budget.Budget, line, premise *term.Term, _ []*term.Term) Finding {
		switch side := lastSide(line); {
		case premise != nil:
			return Finding{}
		case side.Op == term.Tuple || line.Op == term.Or || line.Op == term.Equal && line.Mentions("x", "y"):
			if isFormOf(k.equation, line) || !slices.ContainsFunc(listedIn(line), func(one *term.Term) bool { return !slices.ContainsFunc(features, isSameAs(one)) }) {
				return Finding{Truth: True}
			} else if line.Op != term.Equal || side.Op == term.Tuple || !alike(line.Sides()) {
				return Finding{False, "recipe.not-of-conic"}
			}
		}
		return Finding{}
	}
	var before *Stage
	if !k.isStandard(k.equation) {
		isWorked := func(line *term.Term) bool { return isFormOf(k.equation, line) && !term.Same(line, k.equation) }
		before = m.test(Working, "complete-squares", isWorked, k.standard)
		if m.asks("standard-form") {
			before.Test = func(_ *budget.Budget, line *term.Term) bool { return isWorked(line) && !k.isStandard(line) }
			before.Lines = []*term.Term{k.standard.Map(func(side *term.Term) *term.Term { return term.Product(term.Int(k.scale()), side) })}
			m.test(Answer, "standard-form", func(line *term.Term) bool { return isWorked(line) && k.isStandard(line) }, k.standard).after(before)
		}
	} else if m.need(!m.asks("standard-form"), noneExists) && !m.asks("centre") {
		size, names := k.c, "c p"
		if k.a != nil && !m.asks("foci") {
			size, names = k.a, "a"
		}
		before = m.value(Working, "read-off-conic", size, letters(names)...).given()
	}
	wanted := map[string][]*term.Term{"foci": foci, "vertices": vertices, "centre": centre, "asymptotes": lines}[string(m.task.Property)]
	m.need(wanted != nil && (k.isHyperbola || !m.asks("asymptotes")) || m.asks("standard-form"), noneExists)
	for _, one := range wanted {
		m.test(Answer, "read-off-conic", func(line *term.Term) bool { return slices.ContainsFunc(listedIn(line), isSameAs(one)) }, one).after(before)
	}
	if m.asks("centre") && k.a != nil && k.c.Is(0) {
		m.value(Answer, "read-off-conic", k.a, letters("r R")...).after(before)
	}
}

// scale returns a number that clears the standard form of its first denominator, or else 2.
func (k conic) scale() int {
	if first := k.standard.Args[0].Terms()[0]; first.Op == term.Div {
		if n, whole := first.Args[1].Int(); whole {
			return n
		}
	}
	return 2
}

// isFormOf reports whether an equation in x and y is a multiple of another.
func isFormOf(equation, line *term.Term) bool {
	if line.Op != term.Equal || line.Has(term.Tuple) {
		return false
	}
	ratio := func(i float64) float64 {
		return over(line.Gap(), equation.Gap()).Float(with(pointWith("x", 0.37+i), "y", 1.29-i*i*0.61))
	}
	return math.Abs(ratio(0)) > 1e-9 && agree(ratio(0), ratio(1)) && agree(ratio(0), ratio(2)) && agree(ratio(0), ratio(3))
}

// listedIn returns the points or the equations that a line gives.
func listedIn(line *term.Term) []*term.Term {
	switch side := lastSide(line); {
	case side.Op == term.Tuple && side.Args[0].Op == term.Tuple:
		return side.Args
	case side.Op == term.Tuple:
		return []*term.Term{side}
	}
	return line.Cases()
}

// isSameAs returns a test for the same point, or for the same straight line.
func isSameAs(a *term.Term) func(*term.Term) bool {
	return func(b *term.Term) bool {
		return a.Op == b.Op && (a.Op == term.Tuple && slices.EqualFunc(a.Args, b.Args, IsNearly) || isFormOf(a, b))
	}
}
