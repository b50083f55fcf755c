package diagnose

import (
	"context"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A misconception is a wrong formula in place of a right one. The problem is solved
// with it beforehand, so that one evaluation tells whether a step believes it.
type misconception struct {
	code    verdict.Code
	message message.Phrase
	formula int // that it stands in for
	rows    []expr.Expr
	worlds  []world     // one for each way to solve the problem with it
	free    [][]float64 // for each of its rows, a point at which that holds and nothing else does
}

// A world is the values that wrong equations give: for the problem's givens, for other
// givens if they can move, and for other values of the letters if there are any.
type world struct{ actual, generic, other []float64 }

// maxRows is the size of the largest problem that is solved again for each misconception.
const maxRows = 200

// A Slip is a known way to go wrong in a formula, with the values that it leads to.
type Slip struct {
	Code    verdict.Code
	Formula int
	Mistake *problem.Mistake // nil for a lapse that needs no author
	Point   []float64
}

// Slips returns the author's mistakes and the lapses, once for each way to solve the problem with one.
func (d *Diagnoser) Slips() (slips []Slip) {
	for i, m := range slices.Concat(d.mistakes(), d.lapses()) {
		if m.code == Degrees {
			continue // it is never slight, and it gives an unknown angle roots everywhere
		}
		s := Slip{Code: m.code, Formula: m.formula}
		if m.code == Mistake {
			s.Mistake = &d.model.Mistakes[i]
		}
		for _, w := range m.worlds {
			s.Point = w.actual
			slips = append(slips, s)
		}
	}
	return slips
}

// SlipPoints returns the values that the slips lead to.
func (d *Diagnoser) SlipPoints() (points [][]float64) {
	for _, s := range d.Slips() {
		points = append(points, s.Point)
	}
	return points
}

// listMistakes returns the author's misconceptions.
func (d *Diagnoser) listMistakes() []misconception {
	var all []misconception
	for _, m := range d.model.Mistakes {
		worlds := d.worldsOf(m.Rows, func(row int) bool { return d.model.Rows[row].Formula == m.Formula })
		all = append(all, misconception{Mistake, m.Message, m.Formula, m.Rows, worlds, d.pointsOn(m.Rows)})
	}
	return all
}

// listLapses returns the misconceptions that need no author: a calculator set to
// radians, each formula without one of its terms, and a sine for a tangent or the reverse.
func (d *Diagnoser) listLapses() []misconception {
	const most = 48
	var all []misconception
	var rewritten []expr.Expr
	var replaced []int
	for r, row := range d.model.Rows {
		if e := inRadianMode(row.Expr); e != nil {
			rewritten, replaced = append(rewritten, e), append(replaced, r)
		}
	}
	if rewritten != nil {
		worlds := d.worldsOf(rewritten, func(row int) bool { return slices.Contains(replaced, row) })
		all = append(all, misconception{code: Degrees, message: message.New("diagnose.calculator"), formula: d.model.Rows[replaced[0]].Formula, worlds: worlds})
	}
	for r, row := range d.model.Rows {
		for i := range termsOfSums(row.Expr) {
			if len(all) == most {
				return all
			}
			worlds := d.worldsOf([]expr.Expr{row.Replace(i, expr.Number(0))}, func(other int) bool { return other == r })
			all = append(all, misconception{code: MissingTerm, message: message.New("diagnose.missing-term"), formula: row.Formula, worlds: worlds})
		}
		for i, in := range row.Expr {
			if other, ok := lookAlikes[in.Func]; ok && in.Op == expr.Call && len(all) < most {
				worlds := d.worldsOf([]expr.Expr{row.Replace(i, expr.Apply(other, row.At(i-1)))}, func(other int) bool { return other == r })
				all = append(all, misconception{code: SwappedFunction, message: message.New("diagnose.swapped-function"), formula: row.Formula, worlds: worlds})
			}
		}
	}
	return all
}

// lookAlikes are nearly equal for a small angle.
var lookAlikes = map[notation.Func]notation.Func{notation.Sin: notation.Tan, notation.Tan: notation.Sin}

// inRadianMode returns e as a calculator set to radians works it out from degrees, or nil if that changes nothing.
func inRadianMode(e expr.Expr) expr.Expr {
	if !slices.ContainsFunc(e, func(in expr.Instr) bool { return in.Trigonometric() }) {
		return nil
	}
	return e.Rewrite(func(i int) expr.Expr {
		if i+1 == len(e) || !e[i+1].Trigonometric() {
			return nil
		}
		return expr.Binary(expr.Mul, e.At(i), expr.Number(180/math.Pi))
	})
}

// worldsOf solves the problem with wrong rows in place of those to skip. Where formulas
// are alternatives, it does so in a few ways.
func (d *Diagnoser) worldsOf(rows []expr.Expr, skip func(row int) bool) []world {
	const mostWays, mostTried = 4, 12
	if len(d.model.Rows) > maxRows {
		return nil
	}
	var tape expr.Tape
	var trusted []*judge.Claim
	for _, row := range rows {
		c := &judge.Claim{Expr: row}
		d.model.Examine(c, &tape)
		trusted = append(trusted, c)
	}
	// This work has a budget of its own, so that no verdict depends on which step came first.
	everything, budget := &judge.Claim{Mentions: d.withRole(problem.Unknown)}, budget.New(context.Background(), judge.Operations)
	first := d.model.Suppose(everything, trusted, skip, budget)
	if first == nil {
		return nil
	}
	worlds := []world{d.worldOf(first)}
	if len(d.model.Rows) <= len(first.Rows)+len(rows) {
		return worlds
	}
	for _, without := range first.Rows[:min(len(first.Rows), mostTried)] {
		w := d.model.Suppose(everything, trusted, func(row int) bool { return row == without || skip(row) }, budget)
		if w == nil || len(w.Rows) < len(first.Rows) || slices.ContainsFunc(worlds, func(other world) bool { return samePoint(other.actual, w.Point) }) {
			continue
		}
		if worlds = append(worlds, d.worldOf(w)); len(worlds) == mostWays {
			break
		}
	}
	return worlds
}

func (d *Diagnoser) worldOf(w *judge.World) world {
	from := func(start []float64) []float64 {
		if start == nil {
			return nil
		}
		return w.From(start)
	}
	return world{w.Point, from(d.model.NonzeroGivensMoved), from(d.model.LettersMoved)}
}

func samePoint(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool { return expr.Near(x, y, 1e-9) || math.IsNaN(x) && math.IsNaN(y) })
}

func (d *Diagnoser) withRole(role problem.Role) []int32 {
	var slots []int32
	for slot, q := range d.model.Quantities {
		if q.Role == role {
			slots = append(slots, int32(slot))
		}
	}
	return slots
}

// pointsOn returns, for each row, a point that has nothing to do with the problem but for that row.
func (d *Diagnoser) pointsOn(rows []expr.Expr) [][]float64 {
	var newton linear.Newton
	var points [][]float64
	for _, row := range rows {
		for _, slot := range row.Slots() {
			if x := slices.Clone(d.model.RandomPoint()); newton.Solve([]linear.Equation{{Expr: row}}, []int32{slot}, x, d.model.Size) {
				points = append(points, x)
				break
			}
		}
	}
	return points
}

// mistake recognises one of the author's mistakes.
func (q *analysis) mistake() (Diagnosis, bool) {
	first := q.faults[0]
	m := q.believed(q.diagnoser.mistakes())
	if m == nil {
		return Diagnosis{}, false
	}
	d := Diagnosis{Code: Mistake, Message: m.message, Span: resultSpan(first.Expr)}
	r := q.slip(q.confirmNarrow)
	if r == nil {
		return d, true
	}
	if d.Span = r.span; r.narrow && !q.restates(first.Claim, m) && !m.computes(first.Claim) {
		// A slip in quite another formula may lead to the same wrong value.
		if shown := q.trace(&r.claim).Formulas; len(shown) > 0 && !slices.Contains(shown, m.formula) {
			return r.diagnosis()
		}
	}
	return d, true
}

// computes reports whether a claim works out the very quantity that the wrong formula is written for.
func (m *misconception) computes(c *judge.Claim) bool {
	return len(c.Mentions) == 1 && slices.ContainsFunc(m.rows, func(row expr.Expr) bool { return leftOf(row).Equal(leftOf(c.Expr)) })
}

// believed returns a misconception that makes the false link true, or nil. Several may
// lead to one wrong value, and then the one that the link spells out is taken.
func (q *analysis) believed(misconceptions []misconception) (first *misconception) {
	c := q.faults[0].Claim
	for i := range misconceptions {
		switch m := &misconceptions[i]; {
		case q.restates(c, m), m.computes(c) && slices.ContainsFunc(m.worlds, q.explains):
			return m
		case first == nil && slices.ContainsFunc(m.worlds, q.explains):
			first = m
		}
	}
	return first
}

// restates reports whether a claim is a misconception's own formula: rearranged, or with
// the givens put in. That holds even if the problem cannot be solved with it.
func (q *analysis) restates(c *judge.Claim, m *misconception) bool {
	holds := func(x []float64) bool { return q.tape.Residual(c.Expr, x).Zero() }
	isMultiple := func(row expr.Expr) bool {
		x := q.diagnoser.problemParts().loose
		ratio := q.tape.Eval(c.Expr, x[0]) / q.tape.Eval(row, x[0])
		return ratio != 0 && expr.Near(ratio, q.tape.Eval(c.Expr, x[1])/q.tape.Eval(row, x[1]), 1e-9)
	}
	hasUnknown := slices.ContainsFunc(c.Mentions, func(slot int32) bool { return q.model.Quantities[slot].Role == problem.Unknown })
	return len(c.Mentions) > 1 && slices.ContainsFunc(m.free, holds) || hasUnknown && len(m.rows) > 0 && q.hasOwnNumbers(c.Expr) && slices.ContainsFunc(m.rows, isMultiple)
}

// explains reports whether the false link is true in a world, and by no accident.
func (q *analysis) explains(w world) bool {
	return q.everyFault(func(r *judge.Ruling) bool {
		return q.inSomeWriting(r, func(c *judge.Claim) bool {
			// A claim with only its dimensions wrong is true in every world that leaves it alone.
			if !q.model.HoldsAt(c, w.actual, &q.tape) || w.other != nil && !q.model.HoldsAt(c, w.other, &q.tape) || r.Clash != nil && q.model.Holds(c, &q.tape) {
				return false
			}
			// A number may stand for a given, and then nothing can be moved to test the claim.
			return w.generic == nil || len(r.Mentions) < 2 || q.hasOwnNumbers(c.Expr) || q.tape.Residual(c.Expr, w.generic).Zero()
		})
	})
}
