package trace

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
)

// A reader finds what the numbers of a claim stand for. It works from the leaves up,
// keeping for each instruction the values that it could have at a generic point. A
// reading is right if the two sides still agree there.
type reader struct {
	actual   []float64 // the value of each instruction as written
	meanings []meaning
	ofNumber []stretch // by instruction: its meanings
	options  []option
	ofInstr  []stretch // by instruction: its options
	pruned   bool
	tape     expr.Tape
}

// A stretch is the indices [from, to).
type stretch struct{ from, to int32 }

// An option is one reading of a subexpression: a meaning, or the instruction as
// written, applied to an option of each operand.
type option struct {
	value       float64
	score, rank int32
	meaning     int32 // or none
	left, right int32 // or none
}

const none = -1

// readBack returns the derivation of the fullest reading that leaves no number unexplained, or nil.
// With operands, a number may also be one mental operation on a term.
func (w *worker) readBack(c *judge.Claim, operands []term) *derivation {
	if len(w.tracer.generic) == 0 || !w.findMeanings(c, operands) {
		return nil
	}
	// A narrow search nearly always does, since students' arithmetic follows the formulas.
	for _, width := range []int{12, 100} {
		var best *derivation
		var top int32
		w.reader.pruned = false
		for at := range w.tracer.generic {
			if d, score := w.readAt(c, at, width); d != nil && (best == nil || cmp.Or(int(score-top), len(best.rows)-len(d.rows)) > 0) {
				best, top = d, score
			}
		}
		if best != nil || !w.reader.pruned {
			return best
		}
	}
	return nil
}

// findMeanings lists the meanings of every constant in a claim, and reports whether there are any.
func (w *worker) findMeanings(c *judge.Claim, operands []term) bool {
	r := &w.reader
	r.actual, r.meanings, r.ofNumber = r.actual[:0], r.meanings[:0], r.ofNumber[:0]
	if !c.Expr.Has(expr.Num) || !w.budget.Spend(len(c.Expr)) {
		return false
	}
	w.tape.Eval(c.Expr, w.model.Point)
	sides, lastName := sidesOf(c), none
	for i := range len(c.Expr) - 1 {
		r.actual = append(r.actual, w.tape.Value(i))
	}
	for i := range r.actual {
		from := len(r.meanings)
		if c.Expr[i].Op == expr.Var {
			lastName = i
		}
		if in := sides[0]; i-len(c.Expr.At(i)) >= lastName {
			if i > in.root {
				in = sides[1]
			}
			r.meanings = w.appendMeanings(r.meanings, c, i, r.actual[i], in)
			if operands != nil && !in.isValue && isWrittenNumber(c.Expr, i) && w.budget.Spend(4*len(operands)) {
				r.meanings = w.appendMental(r.meanings, c, c.Expr.At(i), r.actual[i], operands)
			}
			if operands != nil && isArgument(c.Expr, i) {
				r.meanings = w.appendArguments(r.meanings, c, r.actual[i], operands)
			}
		}
		r.ofNumber = append(r.ofNumber, stretch{int32(from), int32(len(r.meanings))})
	}
	return len(r.meanings) > 0
}

// isWrittenNumber reports whether instruction i is a number that the student wrote, other than an exponent.
func isWrittenNumber(e expr.Expr, i int) bool {
	return e[i].Op == expr.Num && e[i].Source != nil && !isExponent(e, i)
}

// readAt tries the readings that hold at one generic point, fullest first.
func (w *worker) readAt(c *judge.Claim, at, width int) (best *derivation, score int32) {
	const mostTried, mostTies = 12, 3
	r := &w.reader
	r.options, r.ofInstr = r.options[:0], r.ofInstr[:0]
	for i := range len(c.Expr) - 1 {
		if !w.addOptions(c.Expr, i, at, width) {
			return nil, 0
		}
	}
	sides := sidesOf(c)
	left, right := r.ofInstr[sides[0].root], r.ofInstr[sides[1].root]
	var agreeing []option
	for a := left.from; a < left.to; a++ {
		for b := right.from; b < right.to; b++ {
			x, y := &r.options[a], &r.options[b]
			if math.Abs(x.value-y.value) <= expr.Same*c.Residual.Size {
				agreeing = append(agreeing, option{score: x.score + y.score, left: a, right: b})
			}
		}
	}
	slices.SortStableFunc(agreeing, func(a, b option) int { return cmp.Compare(b.score, a.score) })
	ties := 0
	for _, o := range agreeing[:min(len(agreeing), mostTried)] {
		if best != nil && (o.score < score || ties == mostTies) {
			break
		}
		if d := w.tryReading(c, sides, [2]int32{o.left, o.right}, at); d != nil {
			if ties++; best == nil || len(d.rows) < len(best.rows) {
				best, score = d, o.score
			}
		}
	}
	return best, score
}

// addOptions lists the options of instruction i, from those of its operands.
func (w *worker) addOptions(e expr.Expr, i, at, width int) bool {
	r, in := &w.reader, &e[i]
	from := len(r.options)
	switch in.Op.Arity() {
	case 0:
		o := option{value: in.Value, meaning: none, left: none, right: none}
		if in.Op == expr.Var {
			o.value = w.tracer.generic[at].point[in.Slot]
		}
		r.options = append(r.options, o)
	case 1:
		for a := r.ofInstr[i-1].from; a < r.ofInstr[i-1].to; a++ {
			x := r.options[a]
			r.options = append(r.options, option{in.Compute(x.value, 0), x.score, x.rank, none, a, none})
		}
	default:
		left, right := r.ofInstr[i-1-len(e.At(i-1))], r.ofInstr[i-1]
		if !w.budget.Spend(int((left.to - left.from) * (right.to - right.from) / 4)) {
			return false
		}
		for a := left.from; a < left.to; a++ {
			for b := right.from; b < right.to; b++ {
				x, y := &r.options[a], &r.options[b]
				r.options = append(r.options, option{in.Compute(x.value, y.value), x.score + y.score, x.rank + y.rank, none, a, b})
			}
		}
	}
	for j := r.ofNumber[i].from; j < r.ofNumber[i].to; j++ {
		m := r.meanings[j]
		o := option{m.generic[at], m.score, m.score, j, none, none}
		if m.negated {
			o.value = -o.value
		}
		r.options = append(r.options, o)
	}
	if len(r.options)-from > width {
		r.options = r.options[:from+w.prune(r.options[from:], r.actual[i], len(e.At(i)), at, width)]
	}
	r.ofInstr = append(r.ofInstr, stretch{int32(from), int32(len(r.options))})
	return true
}

// prune moves the most promising options to the front and returns how many they are.
// Those are the ones that make a part of some formula, a constant as it is written, and then the fullest.
func (w *worker) prune(options []option, actual float64, size, at, width int) int {
	w.reader.pruned = true
	var room [32]float64
	parts := room[:0]
	for _, t := range w.tracer.termsNear(actual, 2*w.model.File.Tolerance) {
		parts = append(parts, t.generic[at])
	}
	anchors := judge.NewNumbers(parts)
	for i := range options {
		if o := &options[i]; o.score == 0 && o.value == actual || anchors.Has(o.value, expr.Same) {
			o.rank += anchored * int32(size)
		}
	}
	slices.SortFunc(options, func(a, b option) int {
		return cmp.Or(int(b.rank-a.rank), int(a.left-b.left), int(a.right-b.right), int(a.meaning-b.meaning))
	})
	kept := 0
	for _, o := range options {
		if kept == width {
			break
		}
		if !math.IsNaN(o.value) && !slices.ContainsFunc(options[:kept], func(k option) bool { return k.value == o.value }) {
			options[kept], kept = o, kept+1
		}
	}
	return kept
}

// unfold notes, by instruction, the meanings that an option of instruction i chose.
func (r *reader) unfold(e expr.Expr, i int, chosen int32, meant []*meaning) {
	switch o := r.options[chosen]; {
	case o.meaning != none:
		meant[i] = &r.meanings[o.meaning]
	case o.right != none:
		r.unfold(e, i-1-len(e.At(i-1)), o.left, meant)
		r.unfold(e, i-1, o.right, meant)
	case o.left != none:
		r.unfold(e, i-1, o.left, meant)
	}
}
