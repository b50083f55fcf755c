package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// fixesLetter defines the one new letter of a chain that only fixes it from known values, as
// "cos θ = 0.7/7.5" does, and reports whether it did.
func (r *resolver) fixesLetter(chain notation.Chain, letters []*letter) bool {
	n := r.notes
	var unknown *letter
	before := n.own
	n.own = before.clone()
	for _, l := range letters {
		o, ok := l.fallback()
		switch {
		case unknown == nil && isNew(l) && !l.use.Alone && l.sure.role == unmet && (!ok || o.role != constant):
			unknown = l
		case ok && !o.defines && !o.isOpen():
			n.own.give(l.name, o.meaning)
		default:
			n.own = before
			return false
		}
	}
	if unknown != nil && chain.Sides[0] != nil && chain.Relations[0] <= notation.Approx && n.hasAllIn(chain) && !n.Model.isSought(chain.Sides[0]) && !followsUnit(chain, unknown.name) {
		if value := n.solveFor(unknown.name, chain.Sides[0], chain.Sides[1]); value != nil && n.own.size+len(value) <= maxDefinitions {
			n.own.size += len(value)
			n.own.give(unknown.name, meaning{role: defined, value: expr.Scalar(value)})
			r.result.defines = append(r.result.defines, unknown.name)
			return true
		}
	}
	n.own = before
	return false
}

// solveFor returns the value that an equation gives a name, the positive one if it has a choice, or nil.
func (n *Notebook) solveFor(name *notation.Name, left, right *notation.Node) expr.Expr {
	spare := int32(len(n.Model.Point))
	difference, err := expr.Lower(&notation.Node{Op: notation.Sub, Args: []*notation.Node{left, right}}, func(other *notation.Name) expr.Value {
		if other == name {
			return expr.Scalar(expr.Variable(spare))
		}
		return n.Meaning(other)
	})
	if err != nil || !difference.IsScalar() || hasOpen(difference.Cells[0]) {
		return nil
	}
	equation := difference.Cells[0]
	with := func(value expr.Expr) expr.Expr { return equation.Substitute(map[int32]expr.Expr{spare: value}) }
	var roots []expr.Expr
	for _, branch := range expr.Isolate(equation, spare) {
		roots = append(roots, branch.Expr)
	}
	if equation.Count(spare) > 1 { // this is its root if it is linear
		atZero := with(expr.Number(0))
		roots = append(roots, expr.Binary(expr.Div, atZero, expr.Binary(expr.Sub, atZero, with(expr.Number(1)))))
	}
	roots = slices.DeleteFunc(roots, func(root expr.Expr) bool {
		return len(root) > expr.MaxSize/equation.Count(spare)/2 || !n.tape.Residual(with(root), n.Model.Point).Zero()
	})
	if len(roots) == 0 {
		return nil
	}
	return roots[max(slices.IndexFunc(roots, func(root expr.Expr) bool { return n.tape.Eval(root, n.Model.Point) > 0 }), 0)]
}

// isSought reports whether a side is a name that the problem asks for. A line that gives it in a new letter is no definition of that.
func (m *Model) isSought(side *notation.Node) bool {
	return side.Op == notation.Symbol && side.Name.ID >= 0 && slices.Contains(m.Sought, m.SlotsOf(side.Name.Text)[0])
}

// followsUnit reports whether a name only ends a side after a number with its unit. That is a label, and no factor to solve for.
func followsUnit(chain notation.Chain, name *notation.Name) bool {
	return slices.ContainsFunc(chain.Sides, func(side *notation.Node) bool {
		for side.Op == notation.Add || side.Op == notation.Sub {
			side = side.Args[1]
		}
		return side.Op == notation.Mul && side.Args[0].Op == notation.Measure && side.Args[1].Name == name
	})
}
