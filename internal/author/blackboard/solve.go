package blackboard

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/solve"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// A state is what the givens and the formulas so far come to.
type state struct {
	*solve.Solution // nil if they have none
	roots           []root
}

// A root is the one that was picked of a quantity's several, in SI.
type root struct {
	of        *quantity
	value     float64
	low, high float64 // the next ones, or infinite
	// guessed is set if neither the teacher's value nor its sign picked it.
	guessed bool
}

// solve brings the state up to date. Quantities that nothing fixes get arbitrary values.
func (b *board) solve(ctx context.Context) {
	b.state = state{}
	if len(b.formulas) == 0 {
		return
	}
	system := solve.System{Slots: len(b.quantities)}
	for _, f := range b.formulas {
		system.Equations = append(system.Equations, f.row)
	}
	for _, q := range b.having(func(q *quantity) bool { return q.isGiven() && q.entries == nil }) {
		system.Givens = append(system.Givens, solve.Given{Slot: q.slot(), Value: b.valueOf(q)})
	}
	// Unless it is told what matters, the solver may leave that open, and make a factor that cancels 0.
	for _, q := range b.having(func(q *quantity) bool {
		return !q.isGiven() && b.isInFormula(q) && (b.isDefined(q) || b.hasValueClaim(q))
	}) {
		system.Sought = append(system.Sought, q.slot())
	}
	for range 2*len(b.quantities) + 1 {
		solution, err := solve.Solve(ctx, system)
		if open, ok := errors.AsType[*solve.Undetermined](err); ok {
			system.Sought = slices.DeleteFunc(system.Sought, func(slot int32) bool { return slot == open.Slot })
			continue
		}
		several, ok := errors.AsType[*solve.Ambiguous](err)
		if !ok {
			b.state.Solution = solution
			return
		}
		r := b.pick(b.quantities[several.Slot], several.Values)
		b.state.roots = append(b.state.roots, r)
		system.Conditions = append(system.Conditions, solve.Condition{Slots: []int32{several.Slot}, Holds: func(x []float64) bool {
			return (r.low+r.value)/2 < x[several.Slot] && x[several.Slot] < (r.value+r.high)/2
		}})
	}
}

// valueOf returns a given's value as the formulas take it. A change of temperature has no offset.
func (b *board) valueOf(q *quantity) float64 {
	a := q.values[0]
	adds273 := func(f *formula) bool {
		return f.row.Count(q.slot()) > 0 && slices.ContainsFunc(f.row.AppendNumbers(nil), func(x float64) bool { return math.Floor(x) == 273 })
	}
	if a.unit != nil && a.unit.Offset != 0 && (isChange(q) || slices.ContainsFunc(b.formulas, adds273)) {
		return a.number * a.unit.Scale
	}
	return a.si()
}

func isChange(q *quantity) bool { return []rune(notation.SpellingOf(q.Text).Stem)[0] == 'Δ' }

// pick returns the root that is nearest to the teacher's last value, or else the greatest.
func (b *board) pick(q *quantity, values []float64) root {
	i := len(values) - 1
	guessed := values[i-1] > 0 || values[i] <= 0
	if stated, ok := b.lastValue(q); ok {
		nearest := slices.MinFunc(values, func(x, y float64) int { return cmp.Compare(math.Abs(x-stated.si()), math.Abs(y-stated.si())) })
		i, guessed = slices.Index(values, nearest), false
	}
	all := slices.Concat([]float64{math.Inf(-1)}, values, []float64{math.Inf(1)})
	return root{q, values[i], all[i], all[i+2], guessed}
}

// lastValue returns the one that the working ends with for a quantity. A list of roots is none.
func (b *board) lastValue(q *quantity) (amount, bool) {
	for _, c := range slices.Backward(b.claims) {
		if a, ok := amountOf(c.Sides[len(c.Sides)-1]); ok && c.subject() == q.Name && c.equates() && !c.either && !c.asks && !c.rejected {
			return a, true
		}
	}
	return amount{}, false
}

// isFixed reports whether the givens and the formulas so far leave a quantity no freedom.
func (b *board) isFixed(q *quantity) bool {
	s := b.state
	return q.isGiven() || s.Solution != nil && b.isInFormula(q) && !slices.Contains(s.Open, q.slot()) && !slices.Contains(s.Floating, q.slot())
}

// follows reports whether an equation can say nothing new. If it is false, the tutor will say so.
func (b *board) follows(f *formula) bool {
	names := b.quantitiesIn(f.left, f.right)
	if !slices.ContainsFunc(names, func(q *quantity) bool { return !b.isFixed(q) }) {
		return true
	}
	if b.state.Solution == nil || slices.ContainsFunc(names, func(q *quantity) bool { return !q.isGiven() && !b.isInFormula(q) }) {
		return false
	}
	const rounded = 1e-3 // its numbers may be, but then it holds wherever the open quantities are
	var tape expr.Tape
	moved, ok := b.state.Nearby(nil, 0.3, 1)
	return tape.Residual(f.row, b.state.Point).Within(rounded) && (!ok || tape.Residual(f.row, moved).Within(rounded))
}

// keepRoots writes the conditions that pick the same roots.
func (b *board) keepRoots() {
	for _, r := range b.state.roots {
		q := r.of
		if len(q.where) > 0 {
			continue
		}
		if !math.IsInf(r.low, 0) {
			q.where = append(q.where, q.Text+" > "+b.between(q, r.low, r.value).text())
		}
		if !math.IsInf(r.high, 0) {
			q.where = append(q.where, q.Text+" < "+b.between(q, r.value, r.high).text())
		}
		if r.guessed {
			b.warn(q.line, q.say("blackboard.guessed-root"))
		}
	}
	// The solver takes an angle's principal value, and only a condition says that this was meant.
	for _, q := range b.quantities {
		if a, ok := b.lastValue(q); b.state.Sensitive && !q.isGiven() && len(q.where) == 0 && ok && a.unit != nil && a.unit.Angle {
			relation := " < "
			if a.si() > math.Pi/2 {
				relation = " > "
			}
			q.where = append(q.where, q.Text+relation+measure(90, unit.Degree()).text())
		}
	}
}

// between returns the roundest value that parts two of a quantity's roots.
func (b *board) between(q *quantity, low, high float64) amount {
	if low <= 0 && 0 < high || low < 0 && high == 0 {
		return measure(0, nil)
	}
	u := unit.Unit{Scale: 1}
	stated, _ := b.lastValue(q)
	if stated.unit != nil {
		u = *stated.unit
	}
	low, high = (low-u.Offset)/u.Scale, (high-u.Offset)/u.Scale
	step := math.Pow10(int(math.Floor(math.Log10((high - low) / 2))))
	return measure(math.Round((low+high)/2/step)*step, stated.unit)
}
