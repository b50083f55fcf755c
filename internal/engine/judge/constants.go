package judge

import (
	"math"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// offerConstants adds the constants of the library that a letter is usual for. One that is
// usual for nothing else, as g is, needs nothing to bear it out.
func (r *resolver) offerConstants(l *letter) {
	kinds := l.use.Kinds()
	for _, k := range kinds {
		if !k.IsConstant() || !isNew(l) || l.use.Gloss != "" || len(kinds) > 1 && r.notes.Model.Dims == nil {
			continue
		}
		m, used := r.notes.Model.constant(k)
		o := option{meaning: m, likelihood: ifLikely, needs: needsTest, remote: !used}
		if (len(kinds) == 1 || len(law.KindsOf(l.use.Spelling)) == 1) && (used || !l.use.Alone) {
			l.sure, o.likelihood, o.needs, o.remote = m, ifSure, needsNothing, false
		}
		l.options = slices.DeleteFunc(l.options, o.takesSameQuantity)
		l.options = append(l.options, o)
	}
}

// constant returns the meaning of a constant, and whether the problem uses it. It is the author's given
// or number for it, so that the author's formulas hold exactly. Failing that it is a rounded number.
func (m *Model) constant(k *law.Kind) (_ meaning, used bool) {
	for slot, q := range m.Quantities {
		if q.Role == problem.Given && isValueOf(k, m.Point[slot]) && m.Dims != nil && m.Dims[slot].Dimension == k.Unit.Dimension {
			return m.boundTo(q.Symbol), true
		}
	}
	if value := m.numberFor(k); value != 0 {
		return m.constantOf(k, expr.Number(value)), true
	}
	return m.constantOf(k, rounded(k.Value)), false
}

func (m *Model) constantOf(k *law.Kind, number expr.Expr) meaning {
	if m.Dims != nil {
		number = expr.Convert(expr.Measure, number, &k.Unit)
	}
	return meaning{role: constant, value: expr.Scalar(number), constant: k}
}

func rounded(number notation.Numeral) expr.Expr {
	value, _ := expr.Lower(&notation.Node{Op: notation.Number, Number: number}, nil) // a number always lowers
	return value.Cells[0]
}

func isValueOf(k *law.Kind, value float64) bool {
	const textbooks = 0.005 // how far their values lie apart
	return expr.Near(value, k.Value.Value, textbooks) || slices.Contains(k.Also, value)
}

// numberFor returns the number that the author's formulas have for a constant, or 0. A whole number is the last resort.
func (m *Model) numberFor(k *law.Kind) (number float64) {
	var tape expr.Tape
	for _, row := range m.Rows {
		for i := range row.Expr {
			if e := row.At(i); m.Measured && isPlainNumber(e) && !isScaffolding(row.Expr, i) && isValueOf(k, tape.Eval(e, nil)) && number == math.Trunc(number) {
				number = tape.Eval(e, nil)
			}
		}
	}
	return number
}

// restatesConstant reports whether a chain only gives a constant another of its textbook values, as "g = 10" does.
func (r *resolver) restatesConstant(chain notation.Chain) bool {
	n, name := r.notes, subjectOf(chain)
	if name == nil || len(chain.Sides) > 2 || !isPlainValue(chain.Sides[1]) || n.own.meanings[name].role == defined {
		return false
	}
	value, err := n.lower(chain.Sides[1])
	if err != nil {
		return false
	}
	stated := n.tape.Eval(value.Cells[0], nil)
	for _, k := range law.KindsOf(notation.SpellingOf(name.Text)) {
		if u := chain.Sides[1].Unit; len(k.Also) == 0 || !isValueOf(k, stated) || u != nil && u.Dimension != k.Unit.Dimension {
			continue
		}
		m, used := n.Model.constant(k)
		if m.role == bound || k == gravity() && n.own.gravity != 0 && n.own.gravity != stated {
			return false
		}
		if !used {
			m = n.Model.constantOf(k, rounded(notation.Numeral{Text: strconv.FormatFloat(stated, 'e', 2, 64), Value: stated}))
		}
		if n.own.give(name, m); k == gravity() {
			n.own.gravity = stated
		}
		r.result.defines = append(r.result.defines, name)
		return true
	}
	return false
}

func gravity() *law.Kind { return law.KindsOf(notation.Spelling{Stem: "g"})[0] }

// withOwnGravity reports whether a false claim is true with the student's value for g, where the author's
// formulas have another and the statement gives none. The first such claim settles the value.
func (n *Notebook) withOwnGravity(c *Claim, answer *unit.Unit, budget *budget.Budget) bool {
	own := n.own.gravity
	for i := range c.Expr {
		if in := &c.Expr[i]; own == 0 && in.Op == expr.Num && 9.8 <= in.Value && in.Value <= 10 && !isScaffolding(c.Expr, i) {
			own = in.Value
		}
	}
	if own == 0 || !isValueOf(gravity(), own) {
		return false
	}
	authors := n.Model.numberFor(gravity())
	if authors == 0 || authors == own || !c.Expr.Has(expr.Var) {
		return false
	}
	var rows []int
	var trusted []*Claim
	for i, row := range n.Model.Rows {
		if e := withNumber(row.Expr, authors, own); !e.Equal(row.Expr) {
			rows, trusted = append(rows, i), append(trusted, &Claim{Expr: e})
			n.Model.Examine(trusted[len(trusted)-1], &n.tape)
		}
	}
	n.Model.Examine(c, &n.tape)
	w := n.Model.Suppose(c, trusted, func(row int) bool { return slices.Contains(rows, row) }, budget)
	if w == nil || !n.Model.InSomeFrame(c, answer, func(c *Claim) bool { return n.Model.HoldsAt(c, w.Point, &n.tape) }) {
		return false
	}
	if same := (Claim{Expr: withNumber(c.Expr, own, authors), Frame: c.Frame}); n.Model.Holds(&same, &n.tape) {
		c.Expr = same.Expr
	}
	n.own.gravity = own
	return true
}

func withNumber(e expr.Expr, old, value float64) expr.Expr {
	return e.Rewrite(func(i int) expr.Expr {
		if e[i].Op != expr.Num || e[i].Value != old || isScaffolding(e, i) {
			return nil
		}
		return expr.Number(value)
	})
}
