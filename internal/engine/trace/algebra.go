package trace

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// Once the stated equations fix an unknown, every true claim about it follows from them.
// This file tells the claims that algebra leads to from those that are built on the answer.

// transforms reports whether a claim in one unknown could come from a stated equation that is not linear.
func (w *worker) transforms(c *judge.Claim, equation expr.Expr) bool {
	slot := c.Mentions[0]
	if w.statesValue(c) {
		return isolatesPart(c, equation)
	}
	if root, quadratic := w.otherRoot(c); quadratic {
		return w.isRootOnSomeBranch(equation, slot, root)
	}
	return w.isCurved(c) || c.Expr.Count(slot) > 1 || sharesPart(c.Expr, equation)
}

// isolatesPart reports whether a claim gives the value of the one part of an equation that its unknown is in, as 2^x = 8 does.
func isolatesPart(c *judge.Claim, equation expr.Expr) bool {
	part, _ := c.Expr.Operands()
	return len(part) > 1 && equation.Contains(part) && equation.Count(c.Mentions[0]) == part.Count(c.Mentions[0])
}

func sharesPart(e, other expr.Expr) bool {
	for i := range len(e) - 1 {
		if part := e.At(i); len(part) > 1 && part.Has(expr.Var) && other.Contains(part) {
			return true
		}
	}
	return false
}

// wrapsStated reports whether a claim has a whole side of a stated equation in it, untouched.
func (w *worker) wrapsStated(c *judge.Claim) bool {
	return slices.ContainsFunc(w.stated, func(row statedRow) bool {
		left, right := row.Expr.Operands()
		return !right.Has(expr.Var) && len(left) > 3 && len(c.Expr) > len(row.Expr) && slices.Equal(c.Mentions, row.Mentions) && c.Expr.Contains(left)
	})
}

// otherRoot returns the second root of a claim that is quadratic in its one unknown.
func (w *worker) otherRoot(c *judge.Claim) (root float64, quadratic bool) {
	slot := c.Mentions[0]
	defer w.goBack(c.Mentions)
	// The claim is (x - solution) times this, which is linear if the claim is quadratic.
	var quotients [3]float64
	step := w.Size[slot] / 2
	for i := range quotients {
		w.x[slot] = w.Point[slot] + float64(i+1)*step
		quotients[i] = (w.tape.Eval(c.Expr, w.x) - c.Residual.Value) / (float64(i+1) * step)
	}
	rise := quotients[1] - quotients[0]
	if expr.Near(quotients[0], quotients[1], expr.Same) || !expr.Near(quotients[2]-quotients[1], rise, 1e-6) {
		return 0, false
	}
	return w.Point[slot] + step*(1-quotients[0]/rise), true
}

// isRootOnSomeBranch reports whether algebra on an equation could bring in a root:
// squaring forgets the sign of a square root, dropping logarithms that of their
// arguments, and clearing a denominator adds its zeros.
func (w *worker) isRootOnSomeBranch(equation expr.Expr, slot int32, root float64) bool {
	const mostSigns = 4
	defer w.goBack([]int32{slot})
	w.x[slot] = root
	for signs := range 1 << mostSigns {
		branch := onBranch(equation, signs)
		if r := w.tape.Residual(branch, w.x); r.Within(1e-6+w.roundingOf(root)) || math.IsInf(r.Value, 0) || w.tape.DividesByZero(branch, w.x) {
			return true
		}
	}
	return false
}

// roundingOf returns the relative error of a root that may come from rounded coefficients.
func (w *worker) roundingOf(root float64) float64 {
	if w.Measured || !expr.Near(12*root, math.Round(12*root), 1e-6) {
		return w.File.Tolerance
	}
	return 0
}

// onBranch returns e with the size of each logarithm's argument, and with the square roots
// and absolute values negated whose bits are set.
func onBranch(e expr.Expr, signs int) expr.Expr {
	var rewrite func(e expr.Expr) expr.Expr
	rewrite = func(e expr.Expr) expr.Expr {
		in := e.Root()
		a, b := e.Operands()
		if a != nil {
			a = rewrite(a)
		}
		if b != nil {
			b = rewrite(b)
		}
		if in.Op == expr.Call && in.Func == notation.Ln {
			a = expr.Unary(expr.Abs, a)
		}
		e = in.Over(a, b)
		if (in.Op == expr.Abs || in.Op == expr.Call && in.Func == notation.Sqrt) && e.Has(expr.Var) {
			if signs&1 == 1 {
				e = expr.Negate(e)
			}
			signs >>= 1
		}
		return e
	}
	return rewrite(e)
}

// solvesStated reports whether "name = arithmetic" is the solution of the stated
// equations in their own numbers: it stays true when each number is changed everywhere.
func (w *worker) solvesStated(c *judge.Claim) bool {
	var numbers []float64
	var unknowns []int32
	for _, row := range w.stated {
		numbers = appendCoefficients(numbers, row.Expr)
		for _, slot := range row.Mentions {
			if w.isUnknown(slot) {
				unknowns = appendNew(unknowns, slot)
			}
		}
	}
	if len(unknowns) != len(w.stated) || !w.budget.Spend(len(unknowns)*len(unknowns)) {
		return false
	}
	nudged := func(e expr.Expr) expr.Expr {
		return e.Rewrite(func(i int) expr.Expr {
			if at := slices.Index(numbers, e[i].Value); e[i].Op == expr.Num && at >= 0 && e[i].Value != 1 && !isExponent(e, i) {
				return expr.Number(e[i].Value * (1 + 1e-3*direction(int32(at), 0)))
			}
			return nil
		})
	}
	var equations []linear.Equation
	for _, row := range w.stated {
		equations = append(equations, linear.Equation{Expr: nudged(row.Expr)})
	}
	defer w.goBack(unknowns)
	solved := w.newton.Solve(equations, unknowns, w.x, w.Size)
	moved, _ := w.distances(c.Mentions)
	return solved && moved > 1e-7 && w.tape.Residual(nudged(c.Expr), w.x).Within(expr.Same)
}
