package derive

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/recipe"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A credit is the progress that one line made.
type credit struct {
	line func() term.Key // which only a revealed line makes it worth reading again for
	gain float64
}

// keyOf returns what the spellings of one line share.
func keyOf(of *task.Task, text string) func() term.Key {
	return sync.OnceValue(func() term.Key {
		if t := parse(of, text); t != nil {
			return t.Key()
		}
		return 0
	})
}

// parse reads the line of a hint, without any "=" before it. It returns nil if it cannot.
func parse(of *task.Task, text string) *term.Term {
	if sayings := recipe.Sayings(of.Property, text); sayings != nil {
		return term.Letter(strings.TrimSpace(text))
	}
	line, err := notation.Read(text, of.Vocabulary())
	if err != nil {
		return nil
	}
	terms, err := of.Read(line, term.Letters(of.Subject))
	if err != nil || len(terms) != 1 {
		return nil
	}
	t := terms[0]
	if (t.Op == term.Equal || t.Op == term.RowEquivalent) && term.Same(t.Args[0], term.Ditto) {
		return t.Args[1]
	}
	return t
}

// Progress returns how much of the way the explained lines have come. It never falls.
func (d *Derivation) Progress() float64 { return d.sheet.progress() }

func (s *sheet) progress() float64 {
	left := 1.0
	for _, t := range s.main {
		left *= 1 - t.progress
	}
	if s.granted > 0 && (s.solved() || left == 0) {
		return min(1-left+s.granted, 1)
	}
	return max(1-left, min(1-left+s.granted, unfinished))
}

// Solved reports whether a true line has finished the task, explained or not.
func (d *Derivation) Solved() bool { return d.sheet.solved() }

func (s *sheet) solved() bool {
	return slices.ContainsFunc(s.main, func(t track) bool { return t.solved })
}

// allSlips returns the tracks of false lines: the task's, and those of any matrix or real system that it is worked by.
func (s *sheet) allSlips() []track {
	all := slices.Concat(s.slips, s.rows.slips())
	if s.parts != nil {
		all = append(all, s.parts.sheet.slips...)
	}
	return all
}

// Earned is what a score is made of. The shares are of the whole working.
type Earned struct {
	Working       float64
	Revealed      float64 // the part of Working that hints gave
	FollowThrough float64
	// Answered is set if the answer that was stated last is right.
	Answered, AnswerRevealed bool
}

// Earned returns what the lines have earned, given the texts of those that hints revealed.
func (d *Derivation) Earned(revealed []string) Earned {
	var lines []*term.Term
	for _, text := range revealed {
		if line := parse(d.task, text); line != nil {
			lines = append(lines, line)
		}
	}
	return d.EarnedAfter(lines)
}

// EarnedAfter is Earned for revealed lines that have been read.
func (d *Derivation) EarnedAfter(revealed []*term.Term) Earned {
	e := Earned{Working: d.Progress(), Answered: d.sheet.answered}
	if len(revealed) == 0 && len(d.sheet.allSlips()) == 0 && !d.sheet.staged {
		return e
	}
	j := d.draft(context.Background())
	main := &j.main[j.lane]
	length := max(main.length(j.budget), 1)
	for _, t := range j.allSlips() {
		if !t.unpaid && t.progress > 0 { // the move that went wrong is not paid for
			e.FollowThrough = max(e.FollowThrough, min(t.progress*min(t.length(j.budget), j.mostOfOneSlip())/length, 1-e.Working-1/length))
		}
	}
	e.FollowThrough = max(e.FollowThrough, min(j.carriedShare()+recipeJudge{j}.carriedInStages(), 1-e.Working-1/length))
	for _, line := range revealed {
		e.AnswerRevealed = e.AnswerRevealed || !j.staged && main.solver.Finished(line) || d.givesAnswer(line)
		if i := slices.IndexFunc(j.credits, func(c credit) bool { return c.line() == line.Key() }); i >= 0 {
			e.Revealed += j.credits[i].gain
		} else if e.Working > 0 && j.recipe.openRecipe == nil && main.distance(j.budget, move.NewLine(line, j.lets)) >= main.shortest || e.Working == 1 {
			e.Revealed += 1 / length // the student went on from it without copying it
		}
	}
	e.Revealed = min(e.Revealed, e.Working)
	return e
}
