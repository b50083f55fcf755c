package lint

import (
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// A Finding is something that an author should look at.
type Finding struct {
	Path     string
	Pos      spec.Position // from line 1, column 1
	Severity Severity
	Check    Check
	Message  message.Phrase // what is wrong, and the cure
}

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
	OneVariant     Check = "one-variant"
	HiddenGiven    Check = "hidden-given"
	Answer         Check = "answer"
	LaTeX          Check = "latex"
	Translation    Check = "translation"
)

// mostOfAKind bounds the findings in one text.
const mostOfAKind = 10

// report records a finding, whose message may have nil among its sentences.
// What many variants or many rows have in common is said once.
func (l *linter) report(severity Severity, check Check, pos spec.Position, sentences ...message.Phrase) {
	pos = spec.Position{Line: max(pos.Line, 1), Column: max(pos.Column, 1)}
	repeats := func(f Finding) bool { return f.Check == check && f.Pos == pos }
	if check != Unreadable && slices.ContainsFunc(l.findings, repeats) || severity == Warning && l.source.allows(pos.Line, check) {
		return
	}
	said := slices.DeleteFunc(sentences, func(p message.Phrase) bool { return p == nil })
	l.findings = append(l.findings, Finding{l.path, pos, severity, check, message.Sentences(said)})
}

// inSeed says which variant a finding is about, or returns nil if there is only one.
func (l *linter) inSeed(seed uint64) message.Phrase {
	if !l.Varies() {
		return nil
	}
	return message.New("lint.in-seed").With("seed", strconv.FormatUint(seed, 10))
}
