package tutor

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A page is every ruling on the lines of some working, oldest first. Progress asks only
// which formulas were shown; the score also asks how much of each, and whether it still stands.
type page []pageEntry

type pageEntry struct {
	*judge.Ruling
	carriesOn bool // from an earlier error
}

func (p page) with(rulings []judge.Ruling, carriesOn bool) page {
	for i := range rulings {
		if rulings[i].Code != judge.Inequality {
			p = append(p, pageEntry{&rulings[i], carriesOn})
		}
	}
	return p
}

// shareOf returns how much of a formula that has been shown counts. Of its rows, only those count that the solution needs, if it needs any.
func (w *working) shareOf(formula int, m marking, needed func() []int) float64 {
	f := &w.exercise.Formulas[formula]
	if f.Quoted && m.byWork && !w.hasApplied(f) {
		return 0
	}
	if !m.lastLines && (!m.byWork || len(f.Rows) == 1) {
		return 1
	}
	var rows []int
	written, stands := false, false
	for i, e := range w.page {
		if e.Verdict == verdict.Correct && slices.Contains(e.Formulas, formula) {
			if written = true; !m.lastLines || !w.isTakenBack(i) {
				stands, rows = true, append(rows, e.Rows...)
			}
		}
	}
	switch {
	case written && !stands:
		return 0
	case rows == nil || !m.byWork || len(f.Rows) == 1 || len(w.exercise.Groups) > 0:
		return 1 // a teacher allowed it, or its rows are no components
	}
	isShown := func(row int) bool {
		return slices.Contains(rows, row) || w.notes.HasReached(w.exercise.Rows[row].Slots...)
	}
	if !slices.ContainsFunc(f.Rows, func(row int) bool { return !isShown(row) }) {
		return 1
	}
	used := needed()
	all := slices.DeleteFunc(slices.Clone(f.Rows), func(row int) bool { return !slices.Contains(used, row) })
	if len(all) == 0 {
		all = slices.Clone(f.Rows)
	}
	total := len(all)
	return 1 - float64(len(slices.DeleteFunc(all, isShown)))/float64(total)
}

// hasApplied reports whether correct steps have reached what a formula finds, or else the answers.
func (w *working) hasApplied(f *problem.Formula) bool {
	finds := func(row int) bool { return w.notes.HasReached(w.exercise.Rows[row].Slots...) }
	return slices.ContainsFunc(f.Rows, finds) || w.notes.HasReached(w.exercise.Sought...)
}

// isTakenBack reports whether a later, wrong line takes the place of an entry. Wrong numbers
// take back no formula in letters, and neither does a line that only carries on from an error.
func (w *working) isTakenBack(i int) bool {
	model, earlier := w.exercise.Model, w.page[i]
	_, wasValue := model.Value(earlier.Claim)
	return slices.ContainsFunc(w.page[i+1:], func(e pageEntry) bool {
		if e.Verdict != verdict.Incorrect || !model.Replaces(e.Claim, earlier.Claim) {
			return false
		}
		_, isValue := model.Value(e.Claim)
		return wasValue || !isValue && !e.carriesOn && (len(e.Mentions) > 1 || len(earlier.Mentions) == 1)
	})
}

// answers reports whether a sought quantity counts as stated.
func (w *working) answers(slot int32, m marking) bool {
	if !states(w.notes, slot) {
		return false
	}
	for i := len(w.page) - 1; m.lastLines && i >= 0; i-- {
		if stated, ok := w.exercise.Model.Value(w.page[i].Claim); ok && stated == slot && w.page[i].Verdict > verdict.Incorrect {
			return !w.isTakenBack(i)
		}
	}
	return true
}
