package diagnose

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// maxPremises is how many of the student's newest claims a follow-through may rest on.
const maxPremises = 64

// A history is the student's earlier claims, newest first, but for the errors that they have mended.
type history struct {
	premises []*judge.Claim
	wrong    []*judge.Claim // those that are incorrect
}

func (h *history) isWrong(c *judge.Claim) bool { return slices.Contains(h.wrong, c) }

// followThrough recognises a false link that works on rightly from the student's own error.
func (q *analysis) followThrough() (Diagnosis, bool) {
	entries := q.notes.Entries[max(len(q.notes.Entries)-maxPremises, 0):]
	if q.faults[0].Clash != nil || q.faults[0].Code == judge.Inequality || !slices.ContainsFunc(entries, func(e judge.Entry) bool { return e.Verdict == verdict.Incorrect }) {
		return Diagnosis{}, false
	}
	var h history
	for i, e := range slices.Backward(entries) {
		mends := func(later judge.Entry) bool {
			return later.Verdict > verdict.Incorrect && q.model.Replaces(later.Claim, e.Claim)
		}
		if e.Verdict == verdict.Incorrect && slices.ContainsFunc(entries[i+1:], mends) {
			continue
		}
		if h.premises = append(h.premises, e.Claim); e.Verdict == verdict.Incorrect {
			h.wrong = append(h.wrong, e.Claim)
		}
	}
	var applied []int
	follows := func(r *judge.Ruling) bool {
		rows, ok := q.carriesOn(r, &h)
		for _, row := range rows {
			// Copying a value from one name to another is no work.
			if f := q.model.Rows[row].Formula; q.model.Formulas[f].Named() && len(q.model.Rows[row].Expr) > 3 {
				applied = append(applied, f)
			}
		}
		return ok
	}
	if !q.everyFault(follows) {
		return Diagnosis{}, false
	}
	for _, r := range q.laterChains() {
		follows(r)
	}
	slices.Sort(applied)
	d := Diagnosis{Code: verdict.FollowThrough, Message: message.New("diagnose.follow-through"), Applied: slices.Compact(applied)}
	if side := q.miscalculated(); side != nil {
		d.Message, d.Span = message.New("diagnose.follow-through-arithmetic"), side.Span()
	}
	return d, true
}

// carriesOn reports whether a false claim follows from a history, and returns the author's rows that it applies.
func (q *analysis) carriesOn(r *judge.Ruling, h *history) (rows []int, ok bool) {
	if slices.ContainsFunc(h.wrong, func(c *judge.Claim) bool { return q.repeats(r.Claim, c) }) {
		return nil, false
	}
	// An earlier try at the same quantity is no premise for applying a formula afresh.
	afresh := slices.DeleteFunc(slices.Clone(h.premises), func(c *judge.Claim) bool {
		return len(c.Mentions) == 1 && r.Mentioned(c.Mentions[0])
	})
	if rows, ok = q.appliesToValues(r, afresh, h); ok {
		return rows, true
	}
	if rows, ok = q.followsFrom(r, afresh, h); ok || len(afresh) == len(h.premises) || len(r.Mentions) > 1 {
		return rows, ok
	}
	return q.followsFrom(r, h.premises, h)
}

// repeats reports whether a claim says what an earlier one did, with the same names and numbers.
func (q *analysis) repeats(c, earlier *judge.Claim) bool {
	if !slices.Equal(c.Mentions, earlier.Mentions) || !slices.Equal(numbersOf(c.Expr), numbersOf(earlier.Expr)) {
		return false
	}
	before, _, assigned := earlier.Assignment()
	if slot, _, assigns := c.Assignment(); assigns && (!assigned || slot != before) {
		return false // it has been solved for a quantity
	}
	return len(c.Mentions) == 1 || expr.Near(math.Abs(q.tape.Eval(c.Expr, q.model.RandomPoint())), math.Abs(q.tape.Eval(earlier.Expr, q.model.RandomPoint())), 1e-9)
}

func numbersOf(e expr.Expr) judge.Numbers {
	var numbers []float64
	for i := range e {
		if e[i].Op == expr.Num {
			numbers = append(numbers, e[i].Value)
		}
	}
	return judge.NewNumbers(numbers)
}

// followsFrom reports whether a claim is true in the student's world for a reason: it
// is their own work, or it joins their equations to the author's in symbols.
func (q *analysis) followsFrom(r *judge.Ruling, premises []*judge.Claim, h *history) (rows []int, ok bool) {
	// An error and the formula that it stands for could both hold, if what cancels were zero.
	isReplaced := func(row int) bool {
		own := &judge.Claim{Expr: q.model.Rows[row].Expr, Mentions: q.model.Rows[row].Slots}
		return len(q.model.Open) > 0 && slices.ContainsFunc(h.wrong, func(c *judge.Claim) bool { return len(c.Mentions) > 1 && q.model.Replaces(c, own) })
	}
	w := q.model.Suppose(r.Claim, premises, isReplaced, q.budget)
	if w == nil || !slices.ContainsFunc(w.Trusted, h.isWrong) {
		return nil, false
	}
	ok = q.inSomeWriting(r, func(c *judge.Claim) bool {
		// Where every term vanishes, as when an error can hold only for no mass, anything is true.
		vanishes := len(r.Mentions) > 1 && q.tape.Residual(c.Expr, w.Point).Size <= expr.Same*r.Residual.Size
		if vanishes || !q.model.HoldsAt(c, w.Point, &q.tape) {
			return false
		}
		moves := func(slot int32) bool { return q.model.Quantities[slot].Role != problem.Given || r.Mentioned(slot) }
		if _, own := q.combines(c, w, nil, w.Point, moves); own {
			return true
		}
		if len(r.Mentions) < 2 || q.model.NonzeroGivensMoved == nil {
			return false
		}
		// Each name must move with the givens, or it is only decoration on a value.
		x := w.From(q.model.NonzeroGivensMoved)
		isStill := func(slot int32) bool {
			return expr.Near(x[slot], w.Point[slot], 1e-9) && !slices.Contains(q.model.Open, slot)
		}
		if slices.ContainsFunc(r.Mentions, isStill) || !q.tape.Residual(c.Expr, x).Zero() {
			return false
		}
		rows, ok = q.combines(c, w, w.Rows, x, func(slot int32) bool { return x[slot] != 0 })
		return ok
	})
	return rows, ok
}

// combines reports whether a claim's gradient at x is made of those of a world's trusted
// equations and some rows, and returns the rows that it takes.
func (q *analysis) combines(c *judge.Claim, w *judge.World, rows []int, x []float64, moves func(int32) bool) (taken []int, ok bool) {
	const rounded = 0.02
	gradient := func(e expr.Expr) linear.Vector {
		slack := 0.0
		if !q.tape.Residual(e, x).Zero() {
			slack = rounded
		}
		return linear.FromGradient(nil, q.tape.Gradient(nil, e), slack)
	}
	var span linear.Span
	for i, premise := range w.Trusted {
		span.Add(len(rows)+i, gradient(premise.Expr), moves, q.model.Size)
	}
	for i, row := range rows {
		span.Add(i, gradient(q.model.Rows[row].Expr), moves, q.model.Size)
	}
	shares, whole := span.Express(gradient(c.Expr), moves)
	if !whole {
		return nil, false
	}
	for _, share := range shares {
		if share.Member < len(rows) {
			taken = append(taken, rows[share.Member])
		}
	}
	return taken, true
}

// laterChains returns the first links of the line's other equations, such as the second
// half of a ±, that are false and were not judged because an earlier one was.
func (q *analysis) laterChains() []*judge.Ruling {
	const most = 4
	var rulings []*judge.Ruling
	chains := q.out.Line.Chains
	for _, chain := range chains[1:min(len(chains), most)] {
		if chain.Sides[0] == nil || len(chain.Sides) < 2 || chain.Relations[0] > notation.Approx {
			continue
		}
		rows, err := expr.LowerEquation(chain.Sides[0], chain.Sides[1], q.notes.Meaning)
		if err != nil || len(rows) != 1 {
			continue
		}
		c := &judge.Claim{Expr: q.model.ForEachRoot(rows[0])[0], Approximate: chain.Relations[0] == notation.Approx}
		if q.model.Examine(c, &q.tape); !q.model.Holds(c, &q.tape) && (q.model.Dims == nil || expr.Dimensions{Of: q.model.Dims}.Check(c.Expr) == nil) {
			rulings = append(rulings, &judge.Ruling{Claim: c})
		}
	}
	return rulings
}

// miscalculated returns the first side after the false link, in numbers, that does not equal the one before it.
func (q *analysis) miscalculated() expr.Expr {
	if len(q.faults) > 1 {
		return nil
	}
	span := rightOf(q.faults[0].Expr).Span()
	for _, chain := range q.out.Line.Chains {
		for i := 1; i+1 < len(chain.Sides); i++ {
			if chain.Sides[i].Span.Start < span.Start || chain.Sides[1].Span.Start > span.Start || chain.Relations[i] > notation.Approx {
				continue
			}
			rows, err := expr.LowerEquation(chain.Sides[i], chain.Sides[i+1], q.notes.Meaning)
			if err != nil || len(rows) != 1 || rows[0].Has(expr.Var) {
				continue
			}
			if !q.model.InSomeFrame(&judge.Claim{Expr: rows[0], Approximate: true}, q.faults[0].Answer, func(c *judge.Claim) bool { return q.model.Holds(c, &q.tape) }) {
				return rightOf(rows[0])
			}
		}
	}
	return nil
}
