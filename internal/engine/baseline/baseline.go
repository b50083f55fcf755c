// Package baseline holds the three ways to trace a step that Smirnova (2014) describes:
// [Naive] from section 2, [Andes] from section 3, and [Paper] from sections 4 and 5.
//
// Each is a [judge.Method] for one variant, which goroutines may share. It is given a
// true claim and calls it correct or suspicious, with no regard to earlier steps.
// They are here to be compared with, so each keeps the weaknesses of its definition.
package baseline

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

func suspicious() judge.Finding {
	return judge.Finding{Verdict: verdict.Suspicious, Code: judge.Accident}
}

// correct credits the formulas of some rows, which it sorts.
func correct(m *judge.Model, rows []int) judge.Finding {
	if len(rows) == 0 {
		return judge.Finding{Verdict: verdict.Correct, Code: judge.Trivial}
	}
	slices.Sort(rows)
	formulas := make([]int, len(rows))
	for i, row := range rows {
		formulas[i] = m.Rows[row].Formula
	}
	return judge.Finding{Verdict: verdict.Correct, Code: judge.Derived, Rows: rows, Formulas: slices.Compact(formulas)}
}

// restatesGiven reports whether a true claim is "given = number", which the paper
// counts among the base formulas: (8) to (11).
func restatesGiven(m *judge.Model, c *judge.Claim) bool {
	return len(c.Mentions) == 1 && m.Quantities[c.Mentions[0]].Role == problem.Given
}

// An identity tests a claim at points far from the solution point. That stands in for
// the paper's computer algebra: what holds at random points simplifies to zero.
type identity struct {
	model *judge.Model
	claim judge.Claim // with the quantities numbered as in slots
	slots []int32
	tape  expr.Tape
}

func newIdentity(m *judge.Model, c *judge.Claim) *identity {
	id := &identity{model: m, claim: *c, slots: c.Expr.Slots()}
	id.claim.Expr = c.Expr.Rename(func(slot int32) int32 { return int32(slices.Index(id.slots, slot)) })
	return id
}

// holds reports whether the claim is true at the model's free points, once one of its
// quantities is given the value that it has there by some equation, or NaN if it has none.
func (id *identity) holds(slot int32, value func(free int) float64) bool {
	const enough = 2
	x, passed := make([]float64, len(id.slots)), 0
	for i, free := range id.model.RandomPoints {
		for j, s := range id.slots {
			if x[j] = free[s]; s == slot {
				x[j] = value(i)
			}
		}
		if !id.tape.Residual(id.claim.Expr, x).Defined() {
			continue
		}
		if !id.model.HoldsAt(&id.claim, x, &id.tape) {
			return false
		}
		if passed++; passed == enough {
			break
		}
	}
	return passed > 0
}
