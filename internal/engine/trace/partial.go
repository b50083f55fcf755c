package trace

import (
	"cmp"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/readback"
)

// readSomeNumbers is the fallback for a claim with a number that is no part of any one
// formula, as the 1.5 in "I_1 = 3 - 1.5*1.0625" is not. It reads some numbers back as
// quantities and leaves the rest to stand for held ones. Each try is a search, so it makes few.
func (w *worker) readSomeNumbers(c *judge.Claim) *derivation {
	const mostTried, mostRows = 8, 4
	if _, isValue := w.model.Value(c); isValue || !w.findMeanings(c, sidesOf(c), nil) {
		return nil
	}
	readings := w.partialReadings(c)
	for _, meant := range readings[:min(len(readings), mostTried)] {
		var used []int32
		reading := &judge.Claim{Frame: c.Frame, Approximate: c.Approximate, Expr: c.Expr.Rewrite(func(i int) expr.Expr {
			if c.Expr[i].Op != expr.Num {
				return nil
			}
			at := slices.IndexFunc(meant, func(m numberMeaning) bool { return m.number == c.Expr[i].Value })
			if at < 0 || isExponent(c.Expr, i) {
				return nil
			}
			used = append(used, meant[at].Slots...)
			return meant[at].Written()
		})}
		if w.model.Examine(reading, &w.tape); len(reading.Mentions) <= len(c.Mentions) {
			continue
		}
		if d := w.derive(reading, mostRows); d != nil && !d.fitted {
			d.partial = reading
			return asSubstituted(d, c, reading, used, nil)
		}
	}
	return nil
}

// A numberMeaning reads a number the same way wherever it is written.
type numberMeaning struct {
	number float64
	readback.Meaning
}

// partialReadings returns the ways to read some of a claim's numbers as quantities, fullest first.
func (w *worker) partialReadings(c *judge.Claim) [][]numberMeaning {
	const most = 64
	readings := [][]numberMeaning{nil}
	var done []float64
	for i := range len(c.Expr) - 1 {
		in := &c.Expr[i]
		if in.Op != expr.Num || in.Value == 0 || isExponent(c.Expr, i) || slices.Contains(done, in.Value) {
			continue
		}
		done = append(done, in.Value)
		before := readings
		for _, m := range w.reader.MeaningsOf(i) {
			if !m.Quantity || !w.suitsClosely(c, i, m) {
				continue
			}
			for _, reading := range before {
				readings = append(readings, append(slices.Clip(reading), numberMeaning{in.Value, m}))
			}
		}
		slices.SortStableFunc(readings, func(a, b []numberMeaning) int { return cmp.Compare(fullness(b), fullness(a)) })
		readings = readings[:min(len(readings), most)]
	}
	return slices.DeleteFunc(readings, func(r []numberMeaning) bool { return len(r) == 0 })
}

func fullness(reading []numberMeaning) (score int32) {
	for _, m := range reading {
		score += m.Score
	}
	return score
}

// suitsClosely reports whether the number at i is a quantity to all its digits, in the
// claim's own units. With numbers left unexplained, nothing else would catch a loose match.
func (w *worker) suitsClosely(c *judge.Claim, i int, m readback.Meaning) bool {
	in, value := &c.Expr[i], math.Abs(m.Value)
	if !m.Framed && w.model.InFrame(m.Expr, c.Frame) != nil || w.isAnswer(c, m.Term) {
		return false
	}
	if k, had := w.notes.Knows(m.Slots[0]); had && expr.Near(math.Abs(k.Value), in.Value, expr.Same) {
		return true
	}
	digits, _ := in.Written()
	_, above := expr.Rounding(in.Value, max(digits, 3))
	return math.Abs(in.Value-value) <= 2*above
}

func isExponent(e expr.Expr, i int) bool { return e[i+1].Op == expr.Pow }
