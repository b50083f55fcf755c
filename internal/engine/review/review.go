// Package review finds the flaws of one variant of a problem. Each kind of problem has its own
// checks here, and package lint weighs what they find over many variants.
package review

import (
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// A Flaw is something in a variant that its author should look at.
type Flaw struct {
	Severity Severity
	Check    Check
	Pos      spec.Position
	Message  message.Phrase // what is wrong, and the cure
	Extent   Extent
}

// An Extent says which variants must have a flaw for it to count.
type Extent uint8

// The extents.
const (
	ThisVariant  Extent = iota // any one, which the finding names
	WholeProblem               // it does not depend on the numbers
	SomeVariants               // any one, unless they all have it, which shows that it is meant
	MostVariants
	AllVariants
)

// A Severity says how much a finding matters.
type Severity string

// The severities.
const (
	Fault   Severity = "fault"   // students would be misled or misjudged
	Warning Severity = "warning" // the problem works, though probably not as was meant
)

// In words the severity.
func (s Severity) In(lang message.Language) string {
	if s == Fault {
		return message.New("lint.fault").In(lang)
	}
	return message.New("lint.warning").In(lang)
}

// A Check is a stable word for a kind of finding.
type Check string

// The checks.
const (
	Unreadable     Check = "unreadable"
	Unsolvable     Check = "unsolvable"
	SavedTest      Check = "saved-test"
	Dimensions     Check = "dimensions"
	UnusedFormula  Check = "unused-formula"
	UnusedQuantity Check = "unused-quantity"
	Solutions      Check = "solutions"
	Uncredited     Check = "uncredited"
	Hints          Check = "hints"
	TrueMistake    Check = "true-mistake"
	Coincidence    Check = "coincidence"
	TwoAngles      Check = "two-angles"
	OverlookedRoot Check = "overlooked-root"
	Tolerance      Check = "tolerance"
	Quoted         Check = "quoted"
	OneVariant     Check = "one-variant"
	HiddenGiven    Check = "hidden-given"
	RepeatedUnit   Check = "repeated-unit"
	Answer         Check = "answer"
	Finished       Check = "finished"
	Degenerate     Check = "degenerate"
	BareLog        Check = "bare-log"
	LaTeX          Check = "latex"
	Translation    Check = "translation"
)

// A reviewer gathers the flaws of a variant.
type reviewer struct {
	*problem.Variant
	flaws []Flaw
}

func (r *reviewer) report(severity Severity, check Check, extent Extent, pos spec.Position, sentences ...message.Phrase) {
	r.flaws = append(r.flaws, Flaw{severity, check, pos, message.Sentences(sentences), extent})
}

// Refusal returns the check that a file fails when the engine can make no variant of it.
func Refusal(f *spec.File) Check {
	if len(f.Questions())+len(f.Choices()) > 0 && len(f.Find) == 0 {
		return Answer
	}
	return Unsolvable
}
