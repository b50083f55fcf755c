// Package diagnose says what went wrong in a step, without giving the answer away.
//
// In goes a line that was judged incorrect or suspicious, with the student's notebook. Out come a stable
// code, a message and the span at fault. A false line may follow from an earlier false one, match a
// mistake that the author lists, or have a repair: a change to one of its parts that makes it true.
// With the formulas c = a - b and s = c², and the givens a = 7 and b = 4:
//
//	c = a + b   changing the sign of b repairs it: a sign slip, at the b
//	s = 11²     it is true if the line before is believed: follow-through
//
// An explanation is offered only if it can be confirmed: at a generic point, or by tracing the repaired
// line. A message names no value that the student lacks and no formula that they have not written.
package diagnose

import (
	"sync"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/readback"
	"github.com/steptrace/steptrace/internal/engine/trace"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// The codes that a diagnosis gives, besides those of package judge.
const (
	Mistake   verdict.Code = "mistake"
	Undefined verdict.Code = "undefined"

	Sign            verdict.Code = "sign"
	Factor          verdict.Code = "factor"
	Power           verdict.Code = "power"
	SwappedName     verdict.Code = "swapped-name"
	SwappedFunction verdict.Code = "swapped-function"
	MissingTerm     verdict.Code = "missing-term"
	Degrees         verdict.Code = "degrees"
	Unit            verdict.Code = "unit"
	Rounding        verdict.Code = "rounding"
	Arithmetic      verdict.Code = "arithmetic"
)

// A Diagnoser explains the faulty steps of one variant. Goroutines may share it.
type Diagnoser struct {
	model  *judge.Model
	tracer *trace.Tracer
	// These are made when a step first needs them.
	problemParts  func() *problemParts
	mistakes      func() []misconception
	lapses        func() []misconception
	perturbations func() []perturbation
}

// New prepares to diagnose the steps of a tracer's variant.
func New(t *trace.Tracer) *Diagnoser {
	d := &Diagnoser{model: t.Model, tracer: t}
	d.problemParts, d.perturbations = sync.OnceValue(d.listParts), sync.OnceValue(d.perturbGivens)
	d.mistakes, d.lapses = sync.OnceValue(d.listMistakes), sync.OnceValue(d.listLapses)
	return d
}

// A Diagnosis is the reason for an incorrect or a suspicious step.
type Diagnosis struct {
	Code    verdict.Code
	Message message.Phrase
	Span    notation.Span // of the step, where it is at fault; empty if nowhere in particular
	// Applied are the formulas that a follow-through applied rightly to a wrong value.
	Applied []int
}

// An analysis looks into one line at a time, and keeps its memory for the next.
type analysis struct {
	diagnoser *Diagnoser
	model     *judge.Model
	out       *judge.Outcome
	notes     *judge.Notebook
	budget    *budget.Budget

	tape   expr.Tape
	faults []*judge.Ruling // the false rows of the first false link
	search search
	reader *readback.Reader

	written  *judge.Claim // the claim whose writings are at hand
	writings []*judge.Claim
}

// Diagnose explains an incorrect or a suspicious line. It does not change the notebook.
func (d *Diagnoser) Diagnose(out *judge.Outcome, notes *judge.Notebook, budget *budget.Budget) Diagnosis {
	q := d.open(out, notes, budget)
	defer q.close()
	if out.Verdict == verdict.Suspicious {
		return q.inThisLine(q.coincidence(out.Worst()))
	}
	return inWorking(q.inThisLine(q.falsehood()), out.Line)
}

// inWorking moves a fault from a name of the student's own to the working that the line defines it by.
func inWorking(d Diagnosis, line *notation.Line) Diagnosis {
	for _, chain := range line.Chains {
		if name := chain.Sides[0]; len(chain.Sides) > 2 && name != nil && name.Op == notation.Symbol && name.Name.ID < 0 && name.Span == d.Span {
			d.Span = chain.Sides[1].Span
		}
	}
	return d
}

// FollowThrough reports whether a line carries on from an earlier error, and returns the formulas
// that it applies. That is all that a score needs of its diagnosis.
func (d *Diagnoser) FollowThrough(out *judge.Outcome, notes *judge.Notebook, budget *budget.Budget) (applied []int, ok bool) {
	if out.Verdict != verdict.Incorrect {
		return nil, false
	}
	q := d.open(out, notes, budget)
	defer q.close()
	found, ok := q.followThrough()
	return found.Applied, ok
}

// analyses serve all diagnosers, as workers do tracers.
var analyses = sync.Pool{New: func() any { return new(analysis) }}

func (d *Diagnoser) open(out *judge.Outcome, notes *judge.Notebook, budget *budget.Budget) *analysis {
	q, _ := analyses.Get().(*analysis)
	if q.diagnoser != d {
		*q = analysis{diagnoser: d, model: d.model, reader: d.tracer.Index.Reuse(q.reader), tape: q.tape}
	}
	q.out, q.notes, q.budget, q.faults = out, notes, budget, q.faults[:0]
	for i := range out.Rulings {
		if out.Rulings[i].Verdict == verdict.Incorrect {
			q.faults = append(q.faults, &out.Rulings[i])
		}
	}
	return q
}

func (q *analysis) close() {
	q.out, q.notes, q.budget, q.written = nil, nil, nil, nil
	analyses.Put(q)
}

// inThisLine drops a span that lies outside a line which carries on the one before.
func (q *analysis) inThisLine(d Diagnosis) Diagnosis {
	if line := q.out.Line; line.Continues {
		first, last := line.Chains[0].Sides, line.Chains[len(line.Chains)-1].Sides
		if d.Span.Start < first[1].Span.Start || d.Span.End > last[len(last)-1].Span.End {
			d.Span = notation.Span{}
		}
	}
	return d
}

// falsehood tries the explanations of a false link, the most telling first.
func (q *analysis) falsehood() Diagnosis {
	first := q.faults[0]
	if d, ok := q.followThrough(); ok {
		return d
	}
	switch {
	case first.Code == judge.RejectedRoot && !q.startsTrueLink(leftOf(first.Expr)) && !q.model.HoldsAt(first.Claim, q.model.Point, &q.tape):
		// An equation that is not solved yet may have a slip and keep the other root all the same.
		if _, _, solved := first.Assignment(); !solved && len(first.Mentions) > 0 && first.Expr.Count(first.Mentions[0]) > 1 {
			if d, ok := q.slip(q.confirmKeepingNames).diagnosis(); ok {
				return d
			}
		}
		return Diagnosis{Code: first.Code, Message: message.New("diagnose.rejected-root").WithPhrase("condition", first.Condition), Span: resultSpan(first.Expr)}
	case first.Code == judge.Inequality:
		left, right := first.Expr.Operands()
		if d, ok := q.undefined(first.Expr); ok {
			return d
		}
		return Diagnosis{Code: first.Code, Message: message.New("diagnose.inequality"), Span: q.within(left.Span(), right.Span())}
	}
	d, found := q.mistake()
	if !found && (first.Clash == nil || !givesMeasure(first)) {
		d, found = q.slip(q.confirm).diagnosis()
	}
	switch {
	case first.Clash != nil && found:
		d.Message = message.Sentences{d.Message, describeClash(first.Clash)}
		return d
	case first.Clash != nil:
		return Diagnosis{Code: judge.Dimensions, Message: describeClash(first.Clash), Span: first.Clash.Span}
	case found:
		return d
	}
	if d, ok := q.undefined(first.Expr); ok {
		return d
	}
	return q.unexplained(first)
}

// givesMeasure reports whether a claim is a name and a number with a unit.
// If that unit is of the wrong kind, there is nothing to be said of the number.
func givesMeasure(r *judge.Ruling) bool {
	_, value, assigns := r.Assignment()
	return assigns && value.Root().Op == expr.Measure && !value.Has(expr.Var)
}

// undefined finds the operation at which e stops having a value.
func (q *analysis) undefined(e expr.Expr) (Diagnosis, bool) {
	if expr.Finite(q.tape.Eval(e, q.model.Point)) {
		return Diagnosis{}, false
	}
	i := 0
	for expr.Finite(q.tape.Value(i)) {
		i++
	}
	id, span := "diagnose.undefined", e.At(i).Span()
	switch in := &e[i]; {
	case in.Op == expr.Div && q.tape.Value(i-1) == 0:
		id, span = "diagnose.zero-divisor", e.At(i-1).Span()
	case in.Op == expr.Call && in.Func == notation.Sqrt:
		id = "diagnose.negative-root"
	case in.Op == expr.Call && in.Func == notation.Ln:
		id = "diagnose.logarithm"
	}
	return Diagnosis{Code: Undefined, Message: message.New(id), Span: q.within(span, span)}, true
}

func describeClash(c *expr.Clash) message.Phrase {
	left, right := c.Left.Formula(), c.Right.Formula()
	switch pure := "1"; pure {
	case left.Text:
		return message.New("diagnose.dimensions-needs-pure").WithPhrase("right", right)
	case right.Text:
		return message.New("diagnose.dimensions-is-pure").WithPhrase("left", left)
	}
	return message.New("diagnose.dimensions").WithPhrase("left", left).WithPhrase("right", right)
}

func leftOf(equation expr.Expr) expr.Expr { return equation[:len(equation)-1-len(rightOf(equation))] }

func rightOf(equation expr.Expr) expr.Expr { return equation.At(len(equation) - 2) }

// resultSpan returns the text of the side of an equation that was worked out.
func resultSpan(equation expr.Expr) notation.Span {
	left, right := equation.Operands()
	if _, lone := right.Lone(); lone && !left.Has(expr.Var) || len(right) == 1 && right[0].Op == expr.Num && right[0].Value == 0 && isSum(left.Root()) {
		return left.Span()
	}
	return right.Span()
}

// within joins two spans. In a line that continues another, the first belongs to that one.
func (q *analysis) within(first, last notation.Span) notation.Span {
	if q.out.Line.Continues {
		return last
	}
	return first.Join(last)
}
