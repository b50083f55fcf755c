// Package task holds an exercise that one line states: solve this, simplify that.
package task

import "github.com/steptrace/steptrace/internal/engine/term"

// A Verb says what is to be done.
type Verb uint8

// The verbs.
const (
	Solve Verb = iota
	Simplify
	Expand
	Factor
	Evaluate
	Show
)

// A Task is a verb, its subject and its clauses.
type Task struct {
	Verb     Verb
	Subject  *term.Term // a system is an And, and an identity to show is an Equal
	Unknowns []string
	Where    *term.Term // term.True if there is no condition
	Digits   int        // 0 if not asked
	Decimals int        // -1 if not asked
}
