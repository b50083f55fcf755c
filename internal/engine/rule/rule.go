package rule

import (
	"maps"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// A Rule is a kind of move, as a teacher would name it.
type Rule struct {
	ID     string // stable: it is reported in JSON
	Gains  bool   // the move may gain roots
	Undone string // the ID of this move made backwards, if that has a name

	// An example: in this task, from this line or else from the subject, the rule gives that line.
	task, from, gives string
	unoffered         bool // it only names a student's move
}

// Name fits "Correct: <name>, <name>." and a report's column.
func (r *Rule) Name() message.Phrase { return r.phrase("name") }

// Aim is the first hint: what to aim for.
func (r *Rule) Aim() message.Phrase { return r.phrase("aim") }

// Hint is the second hint: which move to make, without the line.
func (r *Rule) Hint() message.Phrase { return r.phrase("hint") }

func (r *Rule) phrase(kind string) message.Phrase {
	return message.New("rule." + r.ID + "." + kind)
}

var table = map[string]*Rule{}

// define enters a rule in the table.
func define(r Rule) *Rule {
	if table[r.ID] != nil {
		panic("rule: " + r.ID + " is defined twice")
	}
	table[r.ID] = &r
	return &r
}

// ByID returns the rule with the ID, or nil.
func ByID(id string) *Rule { return table[id] }

// All returns every rule, in the order of their IDs.
func All() []*Rule {
	var all []*Rule
	for _, id := range slices.Sorted(maps.Keys(table)) {
		all = append(all, table[id])
	}
	return all
}

// A Step is a rule applied to a line. Unless it is free, it is exactly one move.
type Step struct {
	Rule   *Rule
	Asides []*term.Term // lines to write before Line: t = 3^x, D = 49
	Line   *term.Term   // the whole new line, as a textbook would print it
	Free   bool         // it costs no move, as collecting like terms does not
	Lets   []Let        // the letters in force after it
}

// A Let gives a new letter a meaning, in the task's own letters.
type Let struct {
	Letter string
	Value  *term.Term
}

// Cost returns the number of moves among some steps.
func Cost(steps []Step) int {
	moves := 0
	for _, step := range steps {
		if !step.Free {
			moves++
		}
	}
	return moves
}
