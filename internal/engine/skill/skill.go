// Package skill estimates what a student can do from their own steps, and chooses what to practise.
//
// A skill is a law or one of the tutor's moves, so no author tags anything. There are four parts:
//
//   - a [Profile] is the skills that the tutor's own solution of a problem uses;
//   - [Profile.Observe] turns the lines of an attempt into at most one [Trial] of each skill;
//   - a [Learner] folds trials into estimates, by Bayesian knowledge tracing;
//   - [Learner.Choose] picks the problem for the weakest skill within reach.
//
// For a student who is new to solving 3(x - 2) = 5x + 4:
//
//	3x - 2 = 5x + 4    the slip names "multiplying out", which fails: 0.25 → 0.18
//	3x - 6 = 5x + 4    a second try, and so no evidence
//	-2x = 10           "gathering terms" succeeds: 0.25 → 0.66
//
// The package is pure: it knows of no student, store or clock. docs/teacher/skills.md has the rules in words.
package skill

import (
	"strings"

	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/message"
)

// An ID names a skill: "law:ohm", "move:expand" or, for an author's formula that is neither,
// "formula:the heat balance". Databases and exports keep it.
type ID string

const (
	lawPrefix     = "law:"
	movePrefix    = "move:"
	formulaPrefix = "formula:"
)

// Names are those of the skills that only problems describe.
type Names map[ID]message.Phrase

// Of returns the name of any skill. One that is no longer known goes by its ID.
func (n Names) Of(id ID) message.Phrase {
	if name, ok := n[id]; ok {
		return name
	}
	if name, ok := strings.CutPrefix(string(id), lawPrefix); ok && law.Find(name) != nil {
		return law.Find(name)
	}
	if name, ok := strings.CutPrefix(string(id), movePrefix); ok && rule.ByID(name) != nil {
		return rule.ByID(name).Name()
	}
	return message.Verbatim(strings.TrimPrefix(string(id), formulaPrefix))
}

// countsAs has the moves that are no skills of their own. Some are another skill written
// more slowly, and a student may use either. The rest only tidy a line, and count as nothing.
var countsAs = map[string]string{
	"add-both-sides": "gather",
	"add-rows":       "clear-column",

	"conclude": "", "reorder": "", "restore-letter": "", "rewrite": "", "swap-sides": "", "write-matrix": "", "write-system": "",
}

// ofMove returns the skill that a move shows, or "".
func ofMove(move string) ID {
	if other, ok := countsAs[move]; ok {
		move = other
	}
	if move == "" {
		return ""
	}
	return ID(movePrefix + move)
}
