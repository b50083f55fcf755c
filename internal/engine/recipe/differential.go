package recipe

import (
	"math"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A differential equation of the first order gives a slope to each point of the plane. A line is true
// if it agrees with that field, whatever way it was come by. With y' = 2xy:
//
//	dy/y = 2x dx            holds at every point, with the slope put in for dy and 1 for dx
//	ln|y| = x² + C          its curve through any point has the slope that is there
//	y = 3e^(x²)             so has its one curve, which must also go through the initial point
//	C = ln 3                holds of the C that puts an earlier line through that point

// An equation is a differential one, with any initial point.
type equation struct {
	x, y   string
	whole  *term.Term // the task's
	slope  *term.Term // y' in x and y
	x0, y0 *term.Term
	factor *term.Term // that integrates it, if it is linear
	solved *term.Term // the tutor's explicit solution to the initial-value problem, or nil
}

// prime is the letter for y', which no one can type.
var prime = term.Letter("′")

// differentialIn finds the function and the variable of the task's differential equation, and returns its other formulas.
func (m *maker) differentialIn() (e *equation, others []*term.Term) {
	isDerivative := func(t *term.Term) bool {
		return t.Op == term.Applied && t.Primes > 0 || t.Op == term.Derivative && t.Body().Op != term.Derivative || t.Op == term.Differential && t.Args[0].Name != m.x.Name
	}
	i := slices.IndexFunc(m.formulas, func(t *term.Term) bool { return t.Contains(isDerivative) })
	if !m.need(i >= 0, notOfKind) {
		return nil, nil
	}
	e = &equation{x: m.x.Name, whole: m.formulas[i]}
	if first := e.whole.First(isDerivative); first.Op == term.Applied {
		e.y = first.Name
	} else {
		e.y = first.Args[0].Name
	}
	return e, slices.Delete(slices.Clone(m.formulas), i, i+1)
}

// plain returns a line in the letters x, y and [prime], with its derivatives and differentials worked out.
func (e *equation) plain(t *term.Term) *term.Term {
	var write func(*term.Term) *term.Term
	change := func(of *term.Term) *term.Term {
		of = of.Rewrite(write)
		return term.Sum(calculus.Derivative(of, e.x), term.Product(calculus.Derivative(of, e.y), prime))
	}
	write = func(part *term.Term) *term.Term {
		switch isOwn := part.Op == term.Applied && part.Name == e.y; {
		case isOwn && part.Primes == 0 && len(part.Args) == 1 && e.x0 != nil && alike(part.Args[0], e.x0) && part.Args[0].IsConstant():
			return e.y0
		case isOwn && len(part.Args) == 1 && !term.Same(part.Args[0], term.Letter(e.x)), isOwn && part.Primes > 1:
			return nil
		case isOwn && part.Primes == 1:
			return prime
		case isOwn:
			return term.Letter(e.y)
		case part.Op == term.Differential:
			return term.Tidy(change(part.Args[0]))
		case part.Op == term.Derivative && part.Variable() == e.y && term.Same(part.Body(), term.Letter(e.x)):
			return over(one, prime)
		case part.Op == term.Derivative:
			return term.Tidy(change(part.Body()))
		case part.Op == term.Integral && !part.Binds() && part.Body().Op == term.Derivative:
			return term.Sum(part.Body().Body().Rewrite(write), term.IntegralOf(zero, e.x))
		case part.Op == term.Integral && !part.Binds() && part.Variable() == e.x:
			if body := part.Body().Rewrite(write); body.Mentions(prime.Name) { // ∫ y'/y dx is one in y
				return term.IntegralOf(body.Substitute(prime.Name, one), e.y)
			}
		}
		return nil
	}
	return t.Rewrite(task.AsProduct).Rewrite(write)
}

// integrated returns a line with its integrals worked out, and with a constant in the first if it has none. It is nil if one cannot be.
func (e *equation) integrated(b *budget.Budget, t *term.Term) *term.Term {
	needsConstant := len(e.constantsIn(t)) == 0
	work := func(part *term.Term) *term.Term {
		if part.Op == term.Pow && part.Args[1].Has(term.Integral) { // an integrating factor has none
			return part.Map(calculus.Worker{Budget: b, Where: term.True}.WorkOut)
		}
		if !calculus.HasOperator(part) {
			return part
		} else if !part.IsOperator() {
			return nil
		}
		other := map[string]string{e.x: e.y, e.y: e.x}[part.Variable()]
		if part.Body().Mentions(other) {
			return part
		}
		value := calculus.Worker{Budget: b, Where: term.True}.WorkOut(part)
		if calculus.IsIndefinite(part) && needsConstant {
			needsConstant, value = false, term.Sum(value, term.Letter("C_′"))
		}
		return value
	}
	if t = t.Rewrite(work); calculus.HasOperator(t) || t.Has(term.Applied) {
		return nil
	}
	return t
}

// constantsIn returns the letters of a line that are constants of integration.
func (e *equation) constantsIn(t *term.Term) []string {
	return slices.DeleteFunc(term.Letters(t), func(letter string) bool {
		return !strings.ContainsAny(letter[:1], "CcKkABDM") || len(letter) > 1 && letter[1] != '_' || e.isOwn(letter)
	})
}

func (e *equation) isOwn(letter string) bool {
	return letter == e.x || letter == e.y || letter == prime.Name || e.whole.Mentions(letter) || e.x0 != nil && term.Sum(e.x0, e.y0).Mentions(letter)
}

// start returns the initial point.
func (e *equation) start() term.Point {
	return with(pointWith(e.x, e.x0.Float(anywhere)), e.y, e.y0.Float(anywhere))
}

// points returns some of the plane, near any initial point.
func (e *equation) points() (all []term.Point) {
	x0, y0 := 0.0, 0.0
	if e.x0 != nil {
		x0, y0 = e.x0.Float(anywhere), e.y0.Float(anywhere)
	}
	for _, d := range [][2]float64{{0.13, 0.21}, {0.37, 0.43}, {0.61, 0.17}, {0.29, -0.31}, {0.83, 1.9}, {1.7, 2.3}, {0.07, -0.11}, {2.9, 5.3}} {
		all = append(all, with(pointWith(e.x, x0+d[0]), e.y, y0+d[1]*max(1, math.Abs(y0)/8)))
	}
	return all
}

// slopeOn returns the slope at a point of the curve on which an expression is constant.
func (e *equation) slopeOn(gap *term.Term) func(term.Point) float64 {
	across, up := calculus.Derivative(gap, e.x), calculus.Derivative(gap, e.y)
	return func(at term.Point) float64 { return -across.Float(at) / up.Float(at) }
}

// through returns a point with the values of a line's constants that put the line through it.
func (e *equation) through(b *budget.Budget, gap *term.Term, at term.Point) (all []term.Point) {
	constants := e.constantsIn(gap)
	for _, root := range rootsOf(b, gap, constants[0], at) {
		all = append(all, with(at, constants[0], root))
	}
	return all
}

// fieldOf returns the slopes that the task gives, or else that a false line does.
func (e *equation) fieldOf(b *budget.Budget, premise *term.Term) func(term.Point) float64 {
	if premise == nil {
		return e.slope.Float
	}
	gap := e.gapOf(b, premise)
	return func(at term.Point) float64 {
		switch {
		case gap == nil:
		case gap.Mentions(prime.Name):
			a, c := gap.Float(with(at, prime.Name, 1)), gap.Float(with(at, prime.Name, 0))
			return c / (c - a)
		case len(e.constantsIn(gap)) == 0:
			return e.slopeOn(gap)(at)
		default:
			if points := e.through(b, gap, at); points != nil {
				return e.slopeOn(gap)(points[0])
			}
		}
		return math.NaN()
	}
}

// gapOf returns the left side of an equation less its right, with no operator, or nil.
func (e *equation) gapOf(b *budget.Budget, line *term.Term) *term.Term {
	if line.Op != term.Equal {
		return nil
	}
	return e.integrated(b, e.plain(line.Gap()))
}

// holds is [Recipe.Holds].
func (e *equation) holds(b *budget.Budget, line, premise *term.Term, page []*term.Term) Finding {
	if line.Op == term.Or { // y = ±√…
		found := Finding{Truth: False}
		for _, one := range line.Args {
			if f := e.holds(b, one, premise, page); f.Truth < found.Truth {
				found = f
			}
		}
		return found
	}
	if line.Op != term.Equal {
		return Finding{}
	}
	written := e.plain(line)
	constants := e.constantsIn(written)
	if slices.ContainsFunc(term.Letters(written), func(l string) bool { return !e.isOwn(l) && !slices.Contains(constants, l) }) {
		return Finding{}
	}
	tolerance := 1e-6
	if line.Contains(func(t *term.Term) bool { return isNumeral(t) && len(t.Name) > 3 && !e.whole.Contains(t.SameAs) }) {
		tolerance = 5e-3
	}
	near := func(a, b float64) bool { return math.Abs(a-b) <= tolerance*max(math.Abs(a), math.Abs(b), 1e-3) }
	worked := e.integrated(b, written)
	switch {
	case worked == nil:
		return Finding{Truth: Unknown}
	case !worked.Mentions(e.x, e.y, prime.Name) && len(constants) > 0:
		return e.ofConstants(b, worked, premise, page, near)
	case e.factor != nil && !worked.Mentions(e.y, prime.Name) && areProportional(worked.Args[0], e.factor, e.x) && areProportional(worked.Args[1], e.factor, e.x) && !written.Args[0].Has(term.Integral):
		return Finding{Truth: True}
	case e.isIdentity(worked, written.Has(term.Integral)):
		return Finding{Truth: Beside}
	case !worked.Mentions(e.y, prime.Name):
		return Finding{}
	case worked.Mentions(prime.Name):
		return e.ofSlopes(worked, e.fieldOf(b, premise), near)
	}
	found := e.ofCurves(b, worked, e.fieldOf(b, premise), near)
	if found.Truth == False && !worked.Mentions(e.x) { // it may be algebra on the side, such as partial fractions
		return Finding{}
	}
	return found
}

// isIdentity reports whether a line holds at every point, or its sides differ by a constant where that is enough.
func (e *equation) isIdentity(line *term.Term, upToConstant bool) bool {
	var gaps []float64
	for _, at := range e.points() {
		left, right := line.Args[0].Float(at), line.Args[1].Float(at)
		if expr.Finite(left - right) {
			if gaps = append(gaps, left-right); !agree(left, right) && (!upToConstant || !agree(gaps[0], left-right)) {
				return false
			}
		}
	}
	return len(gaps) > 1
}

// ofSlopes judges a line with y' in it. One that holds only of the solutions is a check of them.
func (e *equation) ofSlopes(line *term.Term, field func(term.Point) float64, near func(a, b float64) bool) Finding {
	count := func(place func(term.Point) term.Point) (held int) {
		for _, at := range e.points() {
			at = place(at)
			if at = with(at, prime.Name, field(at)); near(line.Args[0].Float(at), line.Args[1].Float(at)) {
				held++
			}
		}
		return held
	}
	switch {
	case count(func(at term.Point) term.Point { return at }) > 1:
		return Finding{Truth: True}
	case len(e.constantsIn(line)) > 0:
		return Finding{Beside, "derive.unchecked"}
	case e.solved != nil && count(func(at term.Point) term.Point { return with(at, e.y, e.solved.Float(at)) }) > 1:
		return Finding{Truth: Beside}
	}
	return Finding{False, "recipe.other-slope"}
}

// ofCurves judges a line in x and y, with or without constants.
func (e *equation) ofCurves(b *budget.Budget, line *term.Term, field func(term.Point) float64, near func(a, b float64) bool) Finding {
	gap := line.Gap()
	slope, isFamily := e.slopeOn(gap), len(e.constantsIn(gap)) > 0
	held, tried := 0, 0
	for _, at := range e.points() {
		var on []term.Point
		if isFamily {
			on = e.through(b, gap, at)
		} else {
			for _, root := range rootsOf(b, gap, e.y, at) {
				on = append(on, with(at, e.y, root))
			}
		}
		if on = slices.DeleteFunc(on, func(at term.Point) bool { return !expr.Finite(field(at) + slope(at)) }); len(on) > 0 {
			tried++
		}
		if slices.ContainsFunc(on, func(at term.Point) bool { return near(field(at), slope(at)) }) {
			held++
		}
	}
	switch {
	case tried < 2:
		return Finding{Truth: Unknown}
	case held < 2:
		return Finding{False, "recipe.no-solution"}
	case isFamily, e.x0 != nil && near(line.Args[0].Float(e.start()), line.Args[1].Float(e.start())):
		return Finding{Truth: True}
	case !line.Mentions(e.x):
		return Finding{Truth: Beside} // an equilibrium
	case e.x0 != nil && term.Same(line.Args[0], term.Letter(e.y)):
		return Finding{False, "recipe.misses-point"}
	}
	return Finding{Beside, "recipe.lacks-constant"}
}

// ofConstants judges a line about constants alone, by the lines that have them.
func (e *equation) ofConstants(b *budget.Budget, line, premise *term.Term, page []*term.Term, near func(a, b float64) bool) Finding {
	constants := e.constantsIn(line)
	if len(constants) > 1 { // A = e^C
		return Finding{Beside, "derive.remark"}
	}
	if premise != nil {
		page = []*term.Term{premise}
	}
	found := Finding{}
	for _, earlier := range slices.Backward(page) {
		gap := e.gapOf(b, earlier.Cases()[0])
		if gap == nil || !gap.Mentions(e.y) || gap.Mentions(prime.Name) || !slices.Equal(e.constantsIn(gap), constants) {
			continue
		}
		if e.x0 == nil {
			return Finding{Beside, "derive.remark"}
		}
		points := e.through(b, gap, e.start())
		if slices.ContainsFunc(points, func(at term.Point) bool { return near(line.Args[0].Float(at), line.Args[1].Float(at)) }) {
			return Finding{Truth: True}
		}
		if found = (Finding{False, "recipe.other-constant"}); points == nil {
			found = Finding{Truth: Unknown}
		}
	}
	if found.Truth == Unsaid && e.x0 != nil && e.solved != nil && strings.EqualFold(constants[0][:1], "C") {
		return Finding{Beside, "derive.unchecked"}
	}
	return found
}
