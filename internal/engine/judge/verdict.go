// Package judge decides how a step is read and whether it is true.
//
// [Notebook.Judge] takes a line of text, picks the ordinary reading that makes it
// true, and splits it into claims: one for each row of each link of each chain.
// It hands every true claim to a [Method], which says what work it shows, and writes
// the result into the student's notebook. Nothing here words a verdict.
package judge

import (
	"context"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/message"
)

// A Verdict is what is said of a step. The worse verdict is the smaller.
type Verdict uint8

// The verdicts.
const (
	Invalid Verdict = iota
	Incorrect
	Suspicious
	Unsupported
	Correct
)

func (v Verdict) String() string {
	return [...]string{"invalid", "incorrect", "suspicious", "unsupported", "correct"}[v]
}

// A Code is a stable word for the reason behind a verdict.
type Code string

// The reasons that this package and the methods give. Diagnosis refines False.
const (
	Unreadable  Code = "unreadable"
	NotEquation Code = "not-an-equation"
	Shape       Code = "shape"

	False        Code = "false"
	Dimensions   Code = "dimensions"
	RejectedRoot Code = "rejected-root"

	Accident  Code = "accident"
	Undecided Code = "undecided"
	Assumed   Code = "assumed"

	BareValue Code = "bare-value"
	Fitted    Code = "fitted"

	Derived     Code = "derived"
	Substituted Code = "substituted"
	OwnWork     Code = "own-work"
	Trivial     Code = "trivial"
	Inequality  Code = "inequality"
	Definition  Code = "definition"
	Remark      Code = "remark"
)

// A Method says what work a true claim shows. It must not change the notebook.
type Method interface {
	Trace(claim *Claim, notes *Notebook, budget *Budget) Finding
}

// A Finding is what is said of one claim.
type Finding struct {
	Verdict  Verdict
	Code     Code
	Formulas []int

	Rows     []int     // that the claim follows from
	Held     []int32   // quantities that it uses as numbers
	Reading  expr.Expr // the claim with its numbers read back, if they were
	Computed []int32   // quantities whose values it worked out without naming them
	Copy     bool      // it merely copies a stated equation
	Rewrite  bool      // it works on the stated equations
}

// An Outcome is what is said of one line.
type Outcome struct {
	Verdict  Verdict
	Code     Code
	Formulas []int          // in the author's order
	Line     *notation.Line // as it was read; nil if it could not be
	Rulings  []Ruling       // up to the first faulty link

	// For an invalid line, where it went wrong and the cure.
	Span notation.Span
	Why  message.Phrase

	// Unitless are the sought quantities that the line gave without their units.
	Unitless []int32
}

// A Ruling is a claim with its finding.
type Ruling struct {
	*Claim
	Finding
	Answer    *unit.Unit     // that the claim's chain ends in, or nil
	Clash     *expr.Clash    // for the code Dimensions
	Condition message.Phrase // for the code RejectedRoot
}

// Worst returns the first ruling that has the line's verdict, or nil if it has no rulings.
func (o *Outcome) Worst() *Ruling {
	for i := range o.Rulings {
		if o.Rulings[i].Verdict == o.Verdict {
			return &o.Rulings[i]
		}
	}
	return nil
}

// A Budget bounds the work on one line. It counts operations rather than time, so
// that the same input always gets the same verdict.
type Budget struct {
	ctx         context.Context
	left, check int
}

// Operations is the budget of a line. One costs about as much as reducing a gradient by a formula.
const Operations = 2_000_000

// NewBudget returns a full budget, which runs out soon after the context is cancelled.
func NewBudget(ctx context.Context) *Budget {
	return &Budget{ctx: ctx, left: Operations, check: Operations}
}

// Spend takes n operations from the budget and reports whether any are left.
func (b *Budget) Spend(n int) bool {
	const interval = 4096
	if b.left -= n; b.left < b.check-interval {
		if b.check = b.left; b.ctx.Err() != nil {
			b.left = 0
		}
	}
	return b.left > 0
}

// Spent reports whether the budget has run out.
func (b *Budget) Spent() bool { return b.left <= 0 }
