package judge

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// Students work out numbers that the problem has no name for, and use them later:
//
//	v_avg = (11 + 23)/2 = 17
//	t = 340/17
//
// The second line shows nothing as it stands. So it is traced again with the working in place of the 17.

// A working is an expression that the student has defined or worked out, with its value.
type working struct {
	expr  expr.Expr
	value float64
}

// Only the latest workings are kept, or a student could define a hundred guesses and let the answer pick one.
const (
	maxWorkings    = 8
	maxWorkingSize = 120
)

// noteWorking keeps an expression, with the earlier workings that it rests on written out.
func (n *Notebook) noteWorking(e expr.Expr) {
	if _, isName := e.Lone(); isName || isPlainNumber(e) {
		return
	}
	e = n.Model.ForEachRoot(e)[0]
	value := n.tape.Eval(e, n.Model.Point)
	if whole := n.withWorkings(e); whole != nil {
		e = whole
	}
	if len(e) <= maxWorkingSize {
		n.workings = append(slices.Clip(n.workings[max(len(n.workings)+1-maxWorkings, 0):]), working{e, value})
	}
}

// noteResult keeps the left side of a correct claim that works it out to a number, in that number's unit.
func (n *Notebook) noteResult(c *Claim, f Finding) {
	left, right := c.Expr.Operands()
	if f.Verdict != verdict.Correct || len(f.Computed) > 0 || !isPlainNumber(right) {
		return
	}
	if u := right.Root(); u.Op == expr.Measure && u.Unit().Scale != 1 && u.Unit().Offset == 0 {
		left = expr.Convert(expr.InUnit, left, u.Unit())
	}
	n.noteWorking(left)
}

// isPlainNumber reports whether e is one number, perhaps with a sign, a power of ten and a unit.
func isPlainNumber(e expr.Expr) bool {
	switch a, b := e.Operands(); e.Root().Op {
	case expr.Num:
		return true
	case expr.Neg, expr.Measure, expr.InUnit:
		return isPlainNumber(a)
	case expr.Mul:
		return isPlainNumber(a) && b.Root().Op == expr.Pow && b[0].Value == 10 && !b.Has(expr.Var)
	}
	return false
}

// workingOf returns the latest working whose result a number is, or nil.
func (n *Notebook) workingOf(number expr.Expr) expr.Expr {
	digits, decimal := number[0].Written()
	if digits == 0 {
		return nil
	}
	tolerance := expr.Same
	if !decimal && n.Model.Measured && len(number.Bare()) == 1 { // the last zero of 2690 may be a rounding
		for rest := number[0].Value; digits > 3 && math.Mod(rest, 10) == 0; rest /= 10 {
			digits--
		}
	}
	if _, above := expr.Rounding(number[0].Value, digits); digits > 1 && (decimal || n.Model.Measured) {
		tolerance = 1.1 * above / number[0].Value
	}
	value := n.tape.Eval(number, nil)
	for _, w := range slices.Backward(n.workings) {
		if expr.Near(w.value, value, tolerance) && !n.lacksSome(w.expr) {
			return w.expr
		}
	}
	for _, w := range slices.Backward(n.workings) { // joules may be carried on as kilojoules
		for _, scale := range [...]float64{1e3, 1e-3} {
			if n.Model.Measured && digits > 2 && expr.Near(w.value*scale, value, tolerance) && !n.lacksSome(w.expr) {
				return expr.Binary(expr.Mul, w.expr, expr.Number(scale))
			}
		}
	}
	return nil
}

// hasWorkedOut reports whether a value is the result of earlier working.
func (n *Notebook) hasWorkedOut(e expr.Expr) bool {
	if !isPlainNumber(e) {
		return false
	}
	value := n.tape.Eval(e, nil)
	return n.workingOf(e) != nil || n.workingOf(e.Bare()) != nil || slices.ContainsFunc(n.Found(), func(slot int32) bool {
		return n.known[slot].Reached && slices.ContainsFunc(n.Model.Values(slot, n.known[slot].Value), func(own float64) bool { return expr.Near(own, value, n.Model.File.Tolerance) })
	})
}

// withWorkings returns e with the workings in place of their results, or nil if it has none of those.
// A number of the statement is left as it is, unless it is a whole side.
func (n *Notebook) withWorkings(e expr.Expr) expr.Expr {
	if len(n.workings) == 0 {
		return nil
	}
	changed := false
	whole := e.Rewrite(func(i int) expr.Expr {
		number := e.At(i)
		if !isPlainNumber(number) || isScaffolding(e, i) || n.Model.InStatement(number[0].Value) && len(e) > len(number)+2 {
			return nil
		}
		working := n.workingOf(number)
		changed = changed || working != nil
		return working
	})
	if !changed {
		return nil
	}
	return whole
}

// trace says what work a true claim shows, by itself or with the student's earlier workings written out.
func (n *Notebook) trace(c *Claim, l *link, budget *budget.Budget) Finding {
	if l.unrounded != nil {
		return n.traceUnrounded(c, l, budget)
	}
	f := n.method.Trace(c, n, budget)
	if len(f.Formulas) == 0 && len(n.workings) > 0 && !f.Copy {
		if fuller, ok := n.traceWorkings(c, budget); ok && (f.Verdict < verdict.Correct || slices.ContainsFunc(fuller.Formulas, n.isUnshown)) {
			f = fuller
		}
	}
	if n.Model.Subjects != (problem.Subjects{}) {
		f = n.unlessMolarMass(n.unlessLookedUp(unlessComplement(f, l), c), c)
	}
	return n.byRoute(n.withOnesWritten(f, c, budget), c, l, budget)
}

func (n *Notebook) isUnshown(formula int) bool { return !n.HasShown(formula) }

func (n *Notebook) traceWorkings(c *Claim, budget *budget.Budget) (Finding, bool) {
	left, right := c.Expr.Operands()
	fuller := Claim{Frame: c.Frame, Approximate: c.Approximate}
	switch rounded := n.roundedWorking(c); {
	case rounded != nil:
		fuller.Expr = expr.Binary(expr.Sub, left, rounded)
	case c.Expr.Has(expr.Var):
		fuller.Expr = n.withWorkings(c.Expr)
	case n.withWorkings(left) != nil: // the right side is its result
		fuller.Expr = expr.Binary(expr.Sub, n.withWorkings(left), right)
	}
	if fuller.Expr == nil || !n.Model.Holds(&fuller, &n.tape) {
		return Finding{}, false
	}
	n.Model.Examine(&fuller, &n.tape)
	f := n.method.Trace(&fuller, n, budget)
	return f, f.Verdict == verdict.Correct && len(f.Formulas) > 0
}
