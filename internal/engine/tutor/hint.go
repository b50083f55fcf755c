package tutor

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

// A Hint is the tutor's answer to a student who is stuck.
type Hint struct {
	Text    message.Phrase // an author's words in it may hold $LaTeX$
	Formula string         // the ID of the formula that it is about, if it is about one
	Rule    string         // the ID of the move that it is about, in a task
	Part    string         // the label of the part that it is about, where parts are worked apart
	Level   int            // from 1, the gentlest; 0 for a plan, and when nothing is left to do
	Reveal  string         // in the last hint on a topic: a step that can be typed back
	// Receipt records the hint for [Attempt.Recall]. It is text to store, not to show.
	Receipt string
}

// A ladder is the hints on one topic, gentlest first. Asking again on a topic goes deeper.
type ladder struct {
	topic               string
	formula, rule, part string
	rungs               []message.Phrase
	reveal              func() revelation // makes the last hint; nil if nothing can be revealed
}

// A revelation is a hint that holds a step.
type revelation struct {
	text  message.Phrase
	step  string
	gives giveaway
}

// A giveaway is what hints have revealed before the student got there. It goes by
// names, so that it still holds when an attempt is marked by a new version of its problem.
type giveaway struct {
	Formulas []string `json:"formulas,omitzero"`
	Answers  []string `json:"answers,omitzero"`
	Rewrites []string `json:"rewrites,omitzero"` // steps of algebra, and lines of tasks

	lines []string // the text of every reveal that was recalled, whatever it was of
}

// A receipt records one hint. Databases keep it as JSON.
type receipt struct {
	Topic string `json:"topic"`
	Level int    `json:"level"`
	giveaway
}

// help is all the hints of an attempt.
type help struct {
	depth map[string]int // by topic
	count int            // of those that said something new, since a repeat is free
	given giveaway
}

func (h *help) note(r receipt) {
	if h.depth == nil {
		h.depth = map[string]int{}
	}
	if r.Level > h.depth[r.Topic] {
		h.depth[r.Topic] = r.Level
		h.count++
	}
	g := &h.given
	g.Formulas, g.Answers, g.Rewrites = union(g.Formulas, r.Formulas), union(g.Answers, r.Answers), union(g.Rewrites, r.Rewrites)
}

func union(set, more []string) []string {
	for _, s := range more {
		if !slices.Contains(set, s) {
			set = append(set, s)
		}
	}
	return set
}

func (h *help) issue(r receipt) string {
	h.note(r)
	text, _ := json.Marshal(r) // it has only strings and a number
	return string(text)
}

// Hint returns a hint on the next step of the solution that the student is on.
// It fails only if the context is cancelled.
func (a *Attempt) Hint(ctx context.Context) (Hint, error) {
	l := a.work.nextHints(ctx)
	height := len(l.rungs)
	if l.reveal != nil {
		height++
	}
	if height == 0 {
		return Hint{Text: message.New("hint.done")}, ctx.Err()
	}
	r := receipt{Topic: l.topic, Level: min(a.help.depth[l.topic]+1, height)}
	hint := Hint{Formula: l.formula, Rule: l.rule, Part: l.part, Level: r.Level}
	if r.Level <= len(l.rungs) {
		hint.Text = l.rungs[r.Level-1]
	} else {
		last := l.reveal()
		hint.Text, hint.Reveal, r.giveaway = last.text, last.step, last.gives
	}
	if err := ctx.Err(); err != nil {
		return Hint{}, err
	}
	hint.Receipt = a.help.issue(r)
	return hint, nil
}

// RevealsNext reports whether the next hint would give a step away for the first time. It counts as no hint.
func (a *Attempt) RevealsNext() bool {
	if a.help.count == 0 { // no ladder starts with its last rung
		return false
	}
	l := a.work.nextHints(context.Background()) // the work on it is bounded
	if depth := a.help.depth[l.topic]; l.reveal == nil || depth <= len(l.rungs) {
		return l.reveal != nil && depth == len(l.rungs)
	}
	// One ladder reveals one blank after another.
	return slices.ContainsFunc(l.reveal().gives.Answers, func(answer string) bool { return !slices.Contains(a.help.given.Answers, answer) })
}

// Plan returns a hint that lists what remains to be found, in order.
func (a *Attempt) Plan() Hint {
	plan := a.work.plan(context.Background()) // the work on it is bounded
	if plan == nil {
		return Hint{Text: message.New("hint.done")}
	}
	return Hint{Text: plan, Receipt: a.help.issue(receipt{Topic: "plan", Level: 1})}
}

// Recall counts a hint that was given earlier, whatever the steps are now. An attempt
// that is rebuilt after an edit so keeps the depth of its hints, and their cost.
func (a *Attempt) Recall(text string) error {
	if text == "" {
		return nil
	}
	var r receipt
	if err := json.Unmarshal([]byte(text), &r); err != nil {
		return fmt.Errorf("reading the receipt of a hint: %w", err)
	}
	a.help.note(r)
	return nil
}

// RecallReveal counts the step that an earlier hint revealed. Its receipt may name a formula
// or a blank instead, which means nothing once the problem has been rewritten as a task.
func (a *Attempt) RecallReveal(step string) {
	if step != "" {
		a.help.given.lines = union(a.help.given.lines, []string{step})
	}
}
