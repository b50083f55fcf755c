// Package judge decides how a line of a formula problem is read, and whether it is true.
//
// A line is true if it holds at the solution point, where every quantity has its value. [Notebook.Judge]:
//
//  1. tries the readings of the text, and meanings for the student's own names, until one makes it true;
//  2. splits that reading into claims, one for each row of each link of each chain;
//  3. tests each claim at the point, with allowance for units and rounding;
//  4. hands each true claim to a [Method], which says what work it shows;
//  5. writes what was shown and found into the student's notebook.
//
// With the formula c = a - b and the givens a = 7 and b = 4, the line c = a - b = 7 - 4 = 4 has three links:
//
//	c = a - b       true, and the method says that it shows the formula
//	a - b = 7 - 4   true
//	7 - 4 = 4       false
//
// A line gets the worst verdict of its links, and keeps the formulas shown before the fault.
// Package diagnose explains a fault, and package tutor words the reply.
package judge

import (
	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// The reasons that this package and the methods give. Diagnosis refines False.
const (
	Dimensions   verdict.Code = "dimensions"
	RejectedRoot verdict.Code = "rejected-root"
	GarbledLaw   verdict.Code = "garbled-law"
	RunOn        verdict.Code = "run-on"

	Accident verdict.Code = "accident"
	Assumed  verdict.Code = "assumed"

	BareValue   verdict.Code = "bare-value"
	Fitted      verdict.Code = "fitted"
	ClosedRoute verdict.Code = "closed-route"

	Derived     verdict.Code = "derived"
	Substituted verdict.Code = "substituted"
	OwnWork     verdict.Code = "own-work"
	Trivial     verdict.Code = "trivial"
	Inequality  verdict.Code = "inequality"
	Law         verdict.Code = "law"
)

// A Method says what work a true claim shows. It must not change the notebook.
type Method interface {
	Trace(claim *Claim, notes *Notebook, budget *budget.Budget) Finding
}

// A Finding is what is said of one claim.
type Finding struct {
	Verdict  verdict.Verdict
	Code     verdict.Code
	Formulas []int

	Rows     []int     // that the claim follows from
	Held     []int32   // quantities that it uses as numbers
	Reading  expr.Expr // the claim with its numbers read back, if they were
	Computed []int32   // quantities whose values it worked out without naming them
	Copy     bool      // it merely copies a stated equation
	Guess    bool      // it earns nothing, and looks like a try at fitting a constant

	Law    *law.Law // that it comes by, where that decided the finding
	Barred []int    // the formulas that it would show, were the problem open to that route
}

// An Outcome is what is said of one line.
type Outcome struct {
	Verdict  verdict.Verdict
	Code     verdict.Code
	Formulas []int          // in the author's order
	Written  *notation.Line // as it was read; nil if it could not be
	Line     *notation.Line // what was judged of that, in the problem's names
	Rulings  []Ruling       // up to the first faulty link

	Letters []Letter // that this line took for something
	Law     *law.Law // that it states, or nil
	Applied []int    // the formulas that a line which runs on would show, once mended

	// For a faulty line with no rulings, where it went wrong and the cure.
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

// Operations is the budget of a line. One costs about as much as reducing a gradient by a formula.
const Operations = 2_000_000
