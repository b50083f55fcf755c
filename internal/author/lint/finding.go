package lint

import (
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// A Finding is something that an author should look at.
type Finding struct {
	Path     string
	Pos      spec.Position // from line 1, column 1
	Severity review.Severity
	Check    review.Check
	Message  message.Phrase // what is wrong, and the cure
}

// mostOfAKind bounds the findings in one text.
const mostOfAKind = 10

// report records a finding, whose message may have nil among its sentences.
// What many variants or many rows have in common is said once.
func (l *linter) report(severity review.Severity, check review.Check, pos spec.Position, sentences ...message.Phrase) {
	pos = spec.Position{Line: max(pos.Line, 1), Column: max(pos.Column, 1)}
	repeats := func(f Finding) bool { return f.Check == check && f.Pos == pos }
	if check != review.Unreadable && slices.ContainsFunc(l.findings, repeats) || severity == review.Warning && l.source.allows(pos.Line, check) {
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
