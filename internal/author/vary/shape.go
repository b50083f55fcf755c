package vary

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A shape is what a variant must have in common with its task.
type shape struct {
	build   []int    // see [buildOf]
	moves   []string // in the order of their names, as that of row operations is an accident
	lines   int
	answer  *term.Term
	form    term.Key // of the answer: whole numbers where it has whole ones, and roots where it has roots
	largest float64  // of the numbers in the working
	size    int      // of the working
}

// shapeOf solves a task, and reports false if the tutor cannot.
func shapeOf(ctx context.Context, t *task.Task) (shape, bool) {
	lines, ok := derive.Solution(ctx, t)
	if !ok || len(lines) == 0 {
		return shape{}, false
	}
	s := shape{build: buildOf(t), lines: len(lines), answer: lines[len(lines)-1].Line, size: t.Operands().Size()}
	if t.Verb == task.Find {
		s.answer = derive.Findings(ctx, t)
	}
	for _, line := range lines {
		s.moves, s.size = append(s.moves, line.Rule.ID), s.size+line.Line.Size()
		s.largest = max(s.largest, largestIn(line.Line))
	}
	slices.Sort(s.moves)
	s.moves, s.form = slices.Compact(s.moves), formOf(s.answer, t.Verb == task.Factor).Key()
	return s, true
}

// fits reports whether another task is the same exercise.
func (s shape) fits(other shape) bool {
	return slices.Equal(s.moves, other.moves) && max(s.lines-other.lines, other.lines-s.lines) <= s.lines/4 && s.form == other.form &&
		other.largest <= 4*s.largest+30 && largestIn(other.answer) <= 3*largestIn(s.answer)+10
}

func largestIn(t *term.Term) (largest float64) {
	for part := range t.Parts() {
		if part.Op == term.Number {
			largest = max(largest, part.Float(nil))
		}
	}
	return largest
}

// buildOf describes how a task is written, whatever its numbers: its operations, which of its
// parts are alike, which sums have a common factor, and which way its bounds run.
func buildOf(t *task.Task) (build []int) {
	var seen []term.Key
	for part := range t.Operands().Parts() {
		build = append(build, int(part.Op))
		if part.Op == term.Integral && part.Binds() {
			build = append(build, cmp.Compare(part.Bounds()[0].Float(nil), part.Bounds()[1].Float(nil)))
		}
		if part.Op == term.Add && !part.IsConstant() {
			build = append(build, min(commonFactor(part), 2))
		}
		if part.Op == term.Div || part.Rat() == nil {
			seen = append(seen, part.Key())
			build = append(build, slices.Index(seen, part.Key()))
		}
	}
	return build
}

// commonFactor returns the largest whole number that can be taken out of a sum.
func commonFactor(sum *term.Term) int {
	common := new(big.Int)
	for _, one := range sum.Args {
		if one.Op == term.Neg {
			one = one.Args[0]
		}
		if one.Op == term.Mul {
			one = one.Args[0]
		}
		n, isWhole := one.Int()
		if !isWhole {
			return 1
		}
		common.GCD(nil, nil, common, big.NewInt(int64(n)))
	}
	return int(common.Int64())
}

var whole = term.Letter("#")

// formOf returns an answer without its signs, and with a mark for each number. Unless
// the answer is about its factors, 3x is of a form with x, and 6 of a form with 1.
func formOf(t *term.Term, keepsFactors bool) *term.Term {
	switch {
	case t.Op == term.Neg:
		return formOf(t.Args[0], keepsFactors)
	case t.Is(0):
		return t
	case t.Op == term.Number:
		_, decimals, _ := strings.Cut(t.Name, ".")
		return term.Letter(whole.Name + strings.Repeat("#", len(decimals)))
	case t.Op == term.Pow && t.Args[1].IsConstant() && !t.IsConstant():
		return term.Power(formOf(t.Args[0], keepsFactors), t.Args[1])
	case t.Op == term.Matrix: // it is tidy or not as a whole
		return term.New(term.Tuple, term.Int(len(t.Args)), term.Int(min(t.Count(isUntidy), 1)))
	}
	t = t.Map(func(arg *term.Term) *term.Term { return formOf(arg, keepsFactors) })
	if t.Op != term.Mul || keepsFactors && !t.IsConstant() && slices.ContainsFunc(t.Args, func(arg *term.Term) bool { return arg.Has(term.Add) }) {
		return t
	}
	if factors := slices.DeleteFunc(slices.Clone(t.Args), whole.SameAs); len(factors) > 0 {
		return term.Product(factors...)
	}
	return whole
}

func isUntidy(t *term.Term) bool { return t.Op == term.Div || t.Op == term.Call }
