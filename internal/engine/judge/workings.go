package judge

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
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
	if _, above := expr.Rounding(number[0].Value, digits); digits > 1 && (decimal || n.Model.Measured) {
		tolerance = 1.1 * above / number[0].Value
	}
	value := n.tape.Eval(number, nil)
	for _, w := range slices.Backward(n.workings) {
		if expr.Near(w.value, value, tolerance) && !n.lacksSome(w.expr) {
			return w.expr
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
	return n.byRoute(f, c, l, budget)
}

func (n *Notebook) isUnshown(formula int) bool { return !slices.Contains(n.Shown, formula) }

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

// A wholeNumber is a quantity that a formula rounds up or down.
type wholeNumber struct {
	slot      int32
	round     notation.Func
	unrounded expr.Expr
	formula   int
}

// wholeNumbers finds the rows of the form n = ceil(x) or n = floor(x).
func (m *Model) wholeNumbers() (all []wholeNumber) {
	for _, row := range m.Rows {
		slot, other, ok := (&Claim{Expr: row.Expr}).Assignment()
		if ok && other.Root().Op == expr.Call && (other.Root().Func == notation.Ceil || other.Root().Func == notation.Floor) {
			all = append(all, wholeNumber{slot, other.Root().Func, other[:len(other)-1], row.Formula})
		}
	}
	return all
}

// beforeRounding reports whether a false claim is true of a whole number before it is rounded, as "n = 201/48" is.
// If so, it becomes a claim about that value.
func (n *Notebook) beforeRounding(c *Claim, l *link) bool {
	_, right := c.Expr.Operands()
	if value := n.tape.Eval(right, n.Model.Point); isPlainNumber(right) && value == math.Trunc(value) {
		return false
	}
	for i, whole := range n.Model.whole {
		exact := Claim{Expr: c.Expr.Substitute(map[int32]expr.Expr{whole.slot: whole.unrounded}), Approximate: c.Approximate}
		if c.Expr.Count(whole.slot) > 0 && n.Model.InSomeFrame(&exact, l.answer, func(c *Claim) bool { return n.Model.Holds(c, &n.tape) }) {
			*c, l.unrounded = exact, &n.Model.whole[i]
			return true
		}
	}
	return false
}

// traceUnrounded traces such a claim. It shows what it would with the rounding written, but for the rounding itself.
func (n *Notebook) traceUnrounded(c *Claim, l *link, budget *budget.Budget) Finding {
	_, right := c.Expr.Operands()
	if isPlainNumber(right) {
		if c.EndsChain || n.workingOf(right) != nil {
			return Finding{Verdict: verdict.Correct, Code: OwnWork}
		}
		return Finding{Verdict: verdict.Unsupported, Code: BareValue}
	}
	whole := l.unrounded
	rounded := &Claim{Expr: expr.Binary(expr.Sub, expr.Variable(whole.slot), expr.Apply(whole.round, right)), Frame: c.Frame}
	if l.left.Op != notation.Symbol || !n.Model.Holds(rounded, &n.tape) {
		return n.method.Trace(c, n, budget)
	}
	n.Model.Examine(rounded, &n.tape)
	f := n.trace(rounded, &link{left: l.left, right: l.right}, budget)
	if f.Formulas = slices.DeleteFunc(slices.Clone(f.Formulas), func(formula int) bool { return formula == whole.formula }); f.Verdict == verdict.Correct {
		n.noteWorking(right)
	}
	f.Computed = slices.DeleteFunc(slices.Clone(f.Computed), func(slot int32) bool { return slot == whole.slot })
	return f
}

// roundedWorking returns the working that a claim rounds to a whole number, with the rounding written, or nil.
func (n *Notebook) roundedWorking(c *Claim) expr.Expr {
	slot, value, assigns := c.Assignment()
	i := slices.IndexFunc(n.Model.whole, func(whole wholeNumber) bool { return whole.slot == slot })
	if !assigns || i < 0 || !isPlainNumber(value) {
		return nil
	}
	exact := n.tape.Eval(n.Model.whole[i].unrounded, n.Model.Point)
	for _, w := range slices.Backward(n.workings) {
		if expr.Near(w.value, exact, n.Model.File.Tolerance) && !n.lacksSome(w.expr) {
			return expr.Apply(n.Model.whole[i].round, w.expr)
		}
	}
	return nil
}

// roundsOwnName takes "x = 5" for the rounding of a name that the student defined as 4.19, if the problem rounds that way.
func (r *resolver) roundsOwnName(chain notation.Chain) bool {
	n, name := r.notes, subjectOf(chain)
	m := n.own.meanings[name]
	if m.role != defined || !m.value.IsScalar() || chain.Sides[1].Op != notation.Number {
		return false
	}
	for _, row := range n.Model.Rows {
		for i, in := range row.Expr {
			if in.Op != expr.Call || in.Func != notation.Ceil && in.Func != notation.Floor {
				continue
			}
			own, whole := n.Model.ForEachRoot(m.value.Cells[0])[0], n.tape.Eval(row.At(i), n.Model.Point)
			if whole == chain.Sides[1].Number.Value && expr.Near(n.tape.Eval(own, n.Model.Point), n.tape.Eval(row.At(i-1), n.Model.Point), n.Model.File.Tolerance) {
				m.value = expr.Scalar(expr.Apply(in.Func, own))
				n.own.give(name, m)
				r.result.defines = append(r.result.defines, name)
				return true
			}
		}
	}
	return false
}

// roundsArithmetic reports whether a chain in numbers alone ends by rounding one of the problem's whole numbers.
func (r *resolver) roundsArithmetic(chain notation.Chain) bool {
	n, last := r.notes, len(chain.Sides)-1
	if len(n.Model.whole) == 0 || last < 2 || chain.Sides[0] == nil || chain.Sides[last].Op != notation.Number || len(lineOf(chain).Names()) > 0 {
		return false
	}
	before, whole := chain.Sides[last-1].Number.Value, chain.Sides[last].Number.Value
	return whole == math.Trunc(whole) && math.Abs(whole-before) < 1 && slices.ContainsFunc(n.Model.whole, func(w wholeNumber) bool {
		return expr.Near(n.tape.Eval(w.unrounded, n.Model.Point), before, n.Model.File.Tolerance)
	})
}
