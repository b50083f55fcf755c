package recipe

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file changes the coordinates of a point or of a curve. A line about a curve is true if it holds at points of it.

var (
	r, theta     = term.Letter("r"), term.Letter("theta")
	cosine, sine = term.Apply(notation.Cos, theta), term.Apply(notation.Sin, theta)
)

// samples are values of no special kind for a variable.
var samples = []float64{0.37, 0.83, 1.29, 2.71, -0.61, 4.3, -1.7, 5.9}

// rootsOf returns some values of a letter that make an expression 0, where the others are as at a point.
func rootsOf(b *budget.Budget, gap *term.Term, letter string, at term.Point) (roots []float64) {
	const reach, most = 150, 4
	value := func(v float64) float64 { return gap.Float(with(at, letter, v)) }
	for i := range 2 * reach {
		k := float64((i + 1) / 2 * (1 - i%2*2)) // outwards from 0
		if len(roots) == most || !b.Spend(gap.Size()/4) {
			break
		}
		if root, ok := calculus.Bisect(value, math.Sinh((k+0.31)/8), math.Sinh((k+1.31)/8)); ok {
			roots = append(roots, root)
		}
	}
	return roots
}

// along judges the lines about a curve by its points, at which some letters have values. One that
// holds on only a part of it is true, as t = √x is. It returns a test for the lines that say nothing of the curve.
func (m *maker) along(points []term.Point, known ...string) (isIdentity func(*term.Term) bool) {
	m.need(len(points) > 2, tooHard)
	m.Holds = func(_ *budget.Budget, line, premise *term.Term, _ []*term.Term) Finding {
		if premise != nil || !line.Has(term.Equal) || slices.ContainsFunc(term.Letters(line), func(l string) bool { return !slices.Contains(known, l) && !m.task.Subject.Mentions(l) }) {
			return Finding{}
		}
		held := 0
		for _, at := range points {
			if slices.ContainsFunc(line.Relations(), func(r *term.Term) bool { return agree(r.Args[0].Float(at), r.Args[1].Float(at)) }) {
				held++
			}
		}
		if held < 2 {
			return Finding{False, "recipe.not-on-curve"}
		}
		return Finding{Truth: True}
	}
	return func(line *term.Term) bool { return line.Op == term.Equal && alike(line.Sides()) }
}

func withoutParameter(m *maker) {
	f, g := m.coordinates()
	clear(m.functions)
	t := m.x.Name
	var points []term.Point
	for _, v := range samples {
		if at := pointWith(t, v); expr.Finite(f.valueAt(v)+g.valueAt(v)) && m.where.Holds(at) {
			points = append(points, with(with(at, "x", f.valueAt(v)), "y", g.valueAt(v)))
		}
	}
	isIdentity := m.along(points, "x", "y", t)
	m.Notes = []*term.Term{equal(x, f.body), equal(y, g.body)}
	first, answer := m.eliminated(f, g)
	isNew := func(line *term.Term) bool { return !isIdentity(line) && !slices.ContainsFunc(m.Notes, line.SameAs) }
	isAnswer := func(line *term.Term) bool { return isNew(line) && !line.Mentions(t) }
	working := m.test(Working, "free-parameter", func(line *term.Term) bool {
		putsIn := first != nil && line.Contains(func(part *term.Term) bool {
			return part.Size() > 1 && part != lastSide(line) && alike(part, first[0].Args[1])
		})
		return line.Mentions(t) && (isNew(line) || line.Has(term.Call)) || putsIn
	}, first...)
	m.test(Answer, "put-in-parameter", isAnswer, answer...).after(working)
}

// eliminated returns the tutor's first line and its answer, which are nil if it knows no way.
func (m *maker) eliminated(f, g curve) (first, answer []*term.Term) {
	t := m.x.Name
	waveOf := func(c curve) *term.Term {
		return c.body.First(func(part *term.Term) bool {
			return part.Calls(notation.Sin) || part.Calls(notation.Cos) || part.Calls(notation.Sinh) || part.Calls(notation.Cosh)
		})
	}
	if a, b := waveOf(f), waveOf(g); a != nil && b != nil && a.Func != b.Func && term.Same(a.Args[0], b.Args[0]) {
		u, v := calculus.Solved(f.body.Replace(a, m.x), x, t), calculus.Solved(g.body.Replace(b, m.x), y, t)
		if u != nil && v != nil {
			sum := term.Sum(squared(u), squared(v))
			if a.Calls(notation.Cosh) {
				sum = minus(squared(u), squared(v))
			} else if b.Calls(notation.Cosh) {
				sum = minus(squared(v), squared(u))
			}
			return []*term.Term{equal(a, u)}, []*term.Term{equal(sum, one)}
		}
	}
	if back := calculus.Solved(f.body, x, t); back != nil && (degreeOf(f.body, m.x) == 1 || degreeOf(g.body, m.x) != 1) {
		return []*term.Term{equal(m.x, back)}, []*term.Term{equal(y, m.simplest(g.at(back)))}
	} else if back := calculus.Solved(g.body, y, t); back != nil {
		return []*term.Term{equal(m.x, back)}, []*term.Term{equal(x, m.simplest(f.at(back)))}
	}
	return nil, nil
}

// inPolar returns a term with r cos θ and r sin θ for x and y.
func inPolar(t *term.Term) *term.Term {
	return t.Substitute("x", term.Product(r, cosine)).Substitute("y", term.Product(r, sine))
}

// alongPolar is [maker.along] for a curve in either system.
func (m *maker) alongPolar(equation *term.Term) (isIdentity func(*term.Term) bool) {
	gap := inPolar(equation.Gap())
	var points []term.Point
	for _, pair := range [][2]string{{"theta", "r"}, {"r", "theta"}} {
		for _, v := range samples {
			for _, root := range rootsOf(m.budget, gap, pair[1], pointWith(pair[0], v)) {
				if at := with(pointWith(pair[0], v), pair[1], root); math.Abs(at("r")) > 1e-6 && (len(points) < len(samples) || pair[1] == "r") {
					points = append(points, with(with(at, "x", inPolar(x).Float(at)), "y", inPolar(y).Float(at)))
				}
			}
		}
	}
	m.along(points, "x", "y", "r", "theta")
	m.Notes = []*term.Term{equation}
	return func(line *term.Term) bool { return line.Op == term.Equal && alike(inPolar(line).Sides()) }
}

func rectangular(m *maker) {
	if len(m.formulas) == 0 {
		m.let("r", m.numbers[0])
		m.let("theta", m.numbers[1])
		coordinate := func(wave, name *term.Term) *Stage {
			return m.value(Answer, "polar-formulas", term.Product(m.numbers[0], wave.Substitute("theta", m.numbers[1])), name)
		}
		m.inOrder(coordinate(cosine, x), coordinate(sine, y))
		return
	}
	equation := m.formulas[0]
	m.need(equation.Mentions("r", "theta") && !equation.Mentions("x", "y"), notOfKind)
	isIdentity := m.alongPolar(equation)
	working := m.test(Working, "polar-formulas", func(line *term.Term) bool { return line.Mentions("r", "theta") && !term.Same(line, equation) }, equal(x, inPolar(x)))
	m.test(Answer, "change-coordinates", func(line *term.Term) bool {
		return !line.Mentions("r", "theta") && !isIdentity(line) && !line.IsConstant()
	}, m.inPlane(equation)...).after(working)
}

// inPlane returns a polar equation as a polynomial one in x and y, or nil.
func (m *maker) inPlane(equation *term.Term) []*term.Term {
	gap := equation.Gap().Rewrite(func(part *term.Term) *term.Term {
		if !part.IsTrig() || !term.Same(part.Args[0], theta) {
			return nil
		}
		return map[notation.Func]*term.Term{
			notation.Cos: over(x, r), notation.Sin: over(y, r), notation.Tan: over(y, x), notation.Sec: over(r, x), notation.Csc: over(r, y), notation.Cot: over(x, y),
		}[part.Func]
	})
	ring := poly.NewRing(m.budget)
	v := ring.Var(r)
	above, below, ok := ring.Fraction(gap)
	if !ok || gap.Mentions("theta") {
		return nil
	}
	above, _ = ring.Cancel(above, below)
	square, _ := ring.Poly(term.Sum(squared(x), squared(y)))
	var parts [2]poly.Poly // it is parts[0] + r·parts[1]
	for i, c := range slices.DeleteFunc(above.Coefficients(v), leadingZeros()) {
		parts[i%2] = ring.Add(parts[i%2], ring.Mul(c, ring.Pow(square, i/2)))
	}
	if !parts[1].IsZero() {
		parts[0] = ring.Sub(ring.Mul(square, ring.Pow(parts[1], 2)), ring.Pow(parts[0], 2))
	}
	return []*term.Term{equal(ring.Term(parts[0]), zero)}
}

// leadingZeros returns a test for the zeros that a list starts with.
func leadingZeros() func(poly.Poly) bool {
	leading := true
	return func(p poly.Poly) bool {
		leading = leading && p.IsZero()
		return leading
	}
}

func polar(m *maker) {
	if len(m.formulas) == 0 {
		polarPoint(m)
		return
	}
	equation := m.formulas[0]
	m.need(equation.Mentions("x", "y") && !equation.Mentions("r", "theta"), notOfKind)
	isIdentity := m.alongPolar(equation)
	isSolved := func(line *term.Term) bool {
		return !line.Mentions("x", "y") && !isIdentity(line) && !slices.ContainsFunc(line.Relations(), func(relation *term.Term) bool {
			left, right := relation.Sides()
			return relation.Mentions("r") && (!term.Same(left, r) && !term.Same(left, squared(r)) || right.Mentions("r"))
		})
	}
	working := m.test(Working, "polar-formulas", func(line *term.Term) bool { return line.Mentions("r", "theta") && !isSolved(line) }, inPolar(equation))
	m.test(Answer, "change-coordinates", isSolved, m.forRadius(equation)...).after(working)
}

// forRadius returns an equation in x and y solved for r or r², or nil.
func (m *maker) forRadius(equation *term.Term) []*term.Term {
	ring := poly.NewRing(m.budget)
	v := ring.Var(r)
	above, _, ok := ring.Fraction(inPolar(equation.Gap()))
	if !ok {
		return nil
	}
	switch c := slices.DeleteFunc(above.Coefficients(v), leadingZeros()); {
	case len(c) == 1:
		return []*term.Term{equal(ring.Term(c[0]), zero)}
	case len(c) == 2 || len(c) == 3 && c[1].IsZero():
		return []*term.Term{equal(term.Power(r, term.Int(len(c)-1)), m.simplest(over(ring.Term(c[0].Neg()), m.simplest(ring.Term(c[len(c)-1])))))}
	}
	return nil
}

// polarPoint takes any angle that points the right way.
func polarPoint(m *maker) {
	a, b := m.numbers[0], m.numbers[1]
	m.letters["x"], m.letters["y"] = a, b
	sum := term.Sum(squared(a), squared(b))
	square := m.value(Spare, "polar-formulas", sum, squared(r))
	size := m.value(Answer, "polar-formulas", rootOf(sum), r).after(square)
	want := math.Atan2(b.Float(nil), a.Float(nil))
	if !m.need(size.Value.Float(nil) > 0, noneExists) {
		return
	}
	angle := m.simplest(term.Apply(notation.Acos, m.simplest(over(a, size.Value))))
	if want < 0 {
		angle = m.simplest(minus(term.Product(two, pi), angle))
	}
	off := func(line *term.Term, period float64) bool {
		side := line.Args[1]
		return math.Abs(math.Remainder(side.Float(nil)-want, period)) > 1e-9+roundingIn(side)
	}
	givesAngle := func(line *term.Term) bool {
		return line.Op == term.Equal && term.Same(line.Args[0], theta) && line.Args[1].IsConstant()
	}
	direction := m.test(Answer, "polar-angle", givesAngle, equal(theta, angle)).after(size)
	direction.Heads = []*term.Term{theta}
	m.Holds = func(_ *budget.Budget, line, premise *term.Term, _ []*term.Term) Finding {
		switch {
		case premise != nil || line.Op != term.Equal || !line.Mentions("theta"):
			return Finding{}
		case !givesAngle(line) && IsNearly(line.Substitute("theta", angle).Sides()), givesAngle(line) && line.Args[1].Has(term.Call) && !off(line, math.Pi):
			return Finding{Truth: Beside}
		case givesAngle(line) && !off(line, 2*math.Pi):
			return Finding{Truth: True}
		case givesAngle(line) && !off(line, math.Pi):
			return Finding{False, "recipe.quadrant"}
		}
		return Finding{Truth: False}
	}
	m.inOrder(size, direction)
}
