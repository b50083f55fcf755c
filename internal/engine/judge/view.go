package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A view is a liberty that students take with the names of functions. They write the variable for
// the point that they mean, as in v = 0 and then t = 2, and they write y for the one curve in a problem.
type view struct {
	at    *term.Term // the point that the variable stands for, or nil
	curve bool       // y is the curve, though the problem may have another use for it
}

const curveName = "y"

// curve returns the function that y may stand for, or "".
func (m *Model) curve() (name string) {
	if _, taken := m.Calculus.Functions[curveName]; taken || m.Calculus.Variable != "x" {
		return ""
	}
	for other := range m.Calculus.Functions {
		if m.Calculus.IsGiven(other) {
			if name != "" {
				return ""
			}
			name = other
		}
	}
	return name
}

// withUsualNames returns the vocabulary in which y' is the slope of the curve, and x_0 the one point at which it is taken.
func (m *Model) withUsualNames(v *notation.Vocabulary) *notation.Vocabulary {
	if m.curve() == "" {
		return v
	}
	if points := m.Calculus.Points; len(points) == 1 && points[0].Op == term.Symbol {
		v = v.WithSpelling(m.Named(points[0].Name).Name, "x_0")
	}
	if v.Lookup(curveName) == nil {
		return v.WithSpelling(m.Named(m.curve()).Name, curveName)
	}
	return v.WithFunctions(curveName)
}

// withCurve takes y', dy/dx and y(2) for the curve's.
func (n *Notebook) withCurve(t *term.Term) *term.Term {
	curve := n.Model.curve()
	if curve == "" {
		return t
	}
	return t.Rewrite(func(part *term.Term) *term.Term {
		switch {
		case part.Op == term.Applied && part.Name == curveName && (part.Primes > 0 || !part.Mentions(n.Model.Calculus.Variable)):
			return term.ValueOf(curve, part.Primes, part.Args...)
		case part.IsOperator():
			return part.WithBody(part.Body().Replace(term.Letter(curveName), term.Letter(curve)))
		}
		return nil
	})
}

// changes reports whether a view gives a node another meaning.
func (v view) changes(n *Notebook, part *notation.Node) bool {
	return part.Op == notation.Symbol && (v.at != nil && part.Name.Text == n.Model.Calculus.Variable || v.curve && part.Name.Text == curveName)
}

func (v view) apply(n *Notebook, t *term.Term) *term.Term {
	if v.curve && t.Name == curveName {
		t = n.Functions().Applied(term.ValueOf(n.Model.curve(), t.Primes, t.Args...))
	}
	if v.at != nil {
		t = t.Substitute(n.Model.Calculus.Variable, v.at)
	}
	return t
}

// equateValues returns the rows of a link that may have functions in it, in the first view that makes it true.
func (n *Notebook) equateValues(left, right *notation.Node) ([]expr.Expr, error) {
	if n.Model.Calculus.Variable == "" && !n.hasCalculus(left) && !n.hasCalculus(right) {
		return n.equateTurns(left, right)
	}
	views, likeliest := n.views(left, right)
	if value, at := n.atPoint(right); at != nil {
		right, views, likeliest = value, []view{{at: at}, {at: at, curve: n.Model.curve() != ""}}, 0
	}
	var held, fallback []expr.Expr
	var refusal error
	for i, v := range views {
		rows, holds, err := n.equateIn(v, left, right)
		if i == likeliest {
			fallback, refusal = rows, err
		}
		// An equation in the variable may fix several points, as f(x) = g(x) does both limits of an area.
		if holds && (held == nil || n.isUnknownPoint(v.at) && left.Op != notation.Symbol && !v.curve) {
			if held = append(held, rows...); !n.isUnknownPoint(v.at) {
				break
			}
		}
	}
	if held != nil {
		return held, nil
	}
	return fallback, refusal
}

func (n *Notebook) equateIn(v view, left, right *notation.Node) (rows []expr.Expr, holds bool, err error) {
	a, guessedLeft, err := n.writeOut(left, v)
	if err != nil {
		return nil, false, err
	}
	b, guessedRight, err := n.writeOut(right, v)
	if err != nil {
		return nil, false, err
	}
	if rows, err = n.equateTurns(a, b); err != nil {
		return nil, false, err
	}
	l := link{left: a, right: b}
	if b.Op == notation.Measure {
		l.answer = b.Unit
	}
	for _, row := range rows {
		l.tests = n.testRoots(l.tests, &l, row)
	}
	switch holds = l.holds(); {
	case !holds && guessedLeft: // the guess may be what is wrong
		return nil, false, cannotWorkOut(left)
	case !holds && guessedRight:
		return nil, false, cannotWorkOut(right)
	}
	return rows, holds, nil
}

// atPoint takes apart a side such as "4 when x = 2". The point is nil for any other.
func (n *Notebook) atPoint(side *notation.Node) (value *notation.Node, at *term.Term) {
	if side.Op != notation.Piecewise || len(side.Args) != 2 {
		return nil, nil
	}
	condition, err := n.TermOf(side.Args[1], nil)
	if err != nil || condition.Op != term.Equal || !term.Same(condition.Args[0], term.Letter(n.Model.Calculus.Variable)) {
		return nil, nil
	}
	return side.Args[0], condition.Args[1]
}

// views returns those that a link may be meant in, the plain one first, and the likeliest if none makes it true.
func (n *Notebook) views(left, right *notation.Node) (views []view, likeliest int) {
	m := n.Model
	views = []view{{}}
	mentions := func(side *notation.Node, name string) bool {
		return side.Contains(func(part *notation.Node) bool { return part.Name != nil && part.Name.Text == name })
	}
	hasCurve := m.curve() != "" && (mentions(left, curveName) || mentions(right, curveName))
	if hasCurve {
		views = append(views, view{curve: true})
	}
	variable := m.Named(m.Calculus.Variable)
	if variable == nil || m.RoleOf(variable) != problem.Letter || n.relatesToVariable(left, right) || n.relatesToVariable(right, left) || n.relatesToVariable(left, left) {
		return views, 0
	}
	isCondition := mentions(left, variable.Text) && left.Op != notation.Applied || right.Op == notation.Number && right.Number.Value == 0
	for _, unknown := range []bool{true, false} {
		for _, point := range m.Calculus.Points {
			if n.isUnknownPoint(point) != unknown {
				continue
			}
			if unknown && likeliest == 0 && isCondition && !hasCurve {
				likeliest = len(views)
			}
			views = append(views, view{point, hasCurve})
		}
	}
	return views, likeliest
}

// relatesToVariable reports whether one side has a function, or the y of a line, and the other writes the variable out.
// Such a link says how the one depends on the other, and so is about every point.
func (n *Notebook) relatesToVariable(side, other *notation.Node) bool {
	m := n.Model
	varies := func(part *notation.Node) bool {
		return m.Calculus.IsCalculus(part) || part.Op == notation.Symbol && part.Name.Text == curveName && m.Calculus.Variable != curveName
	}
	bare := other.Rewrite(func(part *notation.Node) *notation.Node {
		if part.IsCalculus() {
			return &notation.Node{}
		}
		return nil
	})
	return side.Contains(varies) && bare.Contains(func(part *notation.Node) bool {
		return part.Op == notation.Symbol && part.Name.Text == m.Calculus.Variable
	})
}

func (n *Notebook) isUnknownPoint(point *term.Term) bool {
	return point != nil && slices.ContainsFunc(term.Letters(point), func(letter string) bool {
		s := n.Model.Named(letter)
		return s != nil && n.Model.RoleOf(s) == problem.Unknown
	})
}
