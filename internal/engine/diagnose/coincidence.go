package diagnose

import (
	"context"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// coincidence explains a claim that is true, but that no formula accounts for.
func (q *analysis) coincidence(r *judge.Ruling) Diagnosis {
	d := Diagnosis{Code: q.out.Code, Message: message.New("diagnose.accident")}
	if d.Code == verdict.Undecided {
		d.Message = message.New("diagnose.undecided")
		return d
	}
	if d.Code == judge.Assumed {
		slot, _, _ := r.Assignment()
		d.Message = message.New("diagnose.assumed").WithPhrase("name", q.model.NameFormula(slot))
		return d
	}
	if r == nil || q.model.GivensMoved == nil || len(r.Expr) > maxLength {
		return d
	}
	if len(r.Mentions) < 2 {
		d.Message, d.Span = message.New("diagnose.accident-numbers"), resultSpan(r.Expr)
		return d
	}
	if q.holdsGenerally(r.Expr) {
		d.Message = message.New("diagnose.untraced")
		return d
	}
	name := func(slot int32) message.Formula { return q.model.NameFormula(q.notes.NameOf(slot)) }
	if slot, twin, ok := q.twins(r.Claim); ok {
		d.Message, d.Span = message.New("diagnose.accident-value").WithPhrase("name", name(slot)), placeOf(r.Expr, slot)
		// To call two quantities equal is to tell the one that the student lacks.
		if q.notes.Has(slot) && q.notes.Has(twin) {
			d.Message = message.New("diagnose.accident-equal").WithPhrase("name", name(slot)).WithPhrase("other", name(twin))
		}
	} else if slot, ok := q.luckyValue(r.Claim); ok {
		d.Message, d.Span = message.New("diagnose.accident-value").WithPhrase("name", name(slot)), placeOf(r.Expr, slot)
		if q.notes.Has(slot) && q.model.Point[slot] == 0 {
			d.Message = message.New("diagnose.accident-zero").WithPhrase("name", name(slot))
		}
	}
	return d
}

// twins finds a name in a claim that has the size of the one which belongs in its place.
func (q *analysis) twins(c *judge.Claim) (slot, twin int32, ok bool) {
	for i := range slices.Backward(c.Expr) {
		if slot = c.Expr[i].Slot; c.Expr[i].Op != expr.Var {
			continue
		}
		for _, p := range q.diagnoser.problemParts().quantities.near(exactly(q.model.Point[slot])) {
			with := p.Expr
			if p.value*q.model.Point[slot] < 0 {
				with = expr.Negate(with)
			}
			if twin = p.Root().Slot; twin == slot || !q.budget.Spend(1+len(c.Expr)/4) {
				continue
			}
			if e := c.Expr.Replace(i, with); q.holdsGenerally(e) && !q.tape.Residual(e, q.model.RandomPoint()).Zero() {
				return slot, twin, true
			}
		}
	}
	return 0, 0, false
}

// luckyValue finds a quantity of a claim whose value makes it true: the only given that
// cannot move without spoiling it, or else one that is 0 or 1 and so hides what is done to it.
func (q *analysis) luckyValue(c *judge.Claim) (slot int32, ok bool) {
	var spoilers []int32
	for _, n := range q.diagnoser.perturbations() {
		if r := q.tape.Residual(c.Expr, n.point); !(expr.Residual{Value: r.Value - c.Residual.Value, Size: r.Size}).Within(1e-9 + c.Slack/100) {
			spoilers = append(spoilers, n.given)
		}
	}
	if len(spoilers) == 1 && c.Mentioned(spoilers[0]) {
		return spoilers[0], true
	}
	for _, slot := range c.Mentions {
		if value := q.model.Point[slot]; (value == 0 || math.Abs(value) == 1) && q.model.GivensMoved[slot] != value {
			return slot, true
		}
	}
	return 0, false
}

// A perturbation is the solution of the problem when one given has moved.
type perturbation struct {
	given int32
	point []float64
}

func (d *Diagnoser) perturbGivens() []perturbation {
	const most = 24
	givens := d.withRole(problem.Given)
	if len(givens) > most || len(d.model.Rows) > maxRows || len(d.model.Order) == 0 {
		return nil
	}
	// To trust one of the author's own rows is to suppose the problem as it is.
	first := d.model.Order[0]
	trusted := []*judge.Claim{{Expr: d.model.Rows[first].Expr, Slope: d.model.Slopes[first]}}
	w := d.model.Suppose(&judge.Claim{Mentions: d.withRole(problem.Unknown)}, trusted, func(int) bool { return false }, budget.New(context.Background(), judge.Operations))
	if w == nil {
		return nil
	}
	var perturbations []perturbation
	for _, slot := range givens {
		x := slices.Clone(d.model.Point)
		x[slot] = d.model.GivensMoved[slot]
		perturbations = append(perturbations, perturbation{slot, w.From(x)})
	}
	return perturbations
}
