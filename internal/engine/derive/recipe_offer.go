package derive

import (
	"cmp"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/recipe"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// This file offers one statement to the stages of a recipe, and keeps the best that any of them makes of it.

// A stageRuling is what a stage makes of a line.
type stageRuling struct {
	ruling
	stage int
	sheet *sheet
	gain  bool
}

// merit ranks what the stages say of a line. A line is wrong only if none can make sense of it.
func (o stageRuling) merit() int {
	switch {
	case o.gain && o.verdict >= verdict.Unsupported, o.verdict == verdict.Correct && (o.code == Move || o.code == GainsRoots):
		return 8
	case o.code == NoNearer:
		return 7
	case o.code == Leap:
		return 6
	case o.code == Aside:
		return 5
	case o.code == verdict.FollowThrough:
		return 4
	case o.verdict == verdict.Correct:
		return 3
	case o.verdict == verdict.Suspicious:
		return 2
	case o.verdict == verdict.Incorrect:
		return 1
	}
	return 0
}

// offerTo judges a line at the stages that its first side names, or else at all of them.
func (j recipeJudge) offerTo(owners []int, t *term.Term) ruling {
	w := &j.recipe
	written := j.writtenOut(t)
	if t.Op == term.Equal && slices.ContainsFunc(owners, func(i int) bool { return w.Stages[i].Task == nil }) {
		written = t.WithArgs(t.Args[0], j.writtenOut(t.Args[1]))
	}
	isNote := slices.ContainsFunc(w.Notes, t.SameAs)
	found := recipe.Finding{}
	if w.Holds != nil && !isNote {
		found = w.Holds(j.budget, written, nil, w.page)
	}
	if found.Truth != recipe.Unsaid {
		return j.found(written, found)
	}
	best := j.bestOffering(owners, t)
	isFact := best.merit() < 8 && j.isFact(written)
	switch {
	case best.merit() < 7 && isNote:
		return correct(Aside, "derive.remark")
	case isFact && (best.merit() < 6 || best.code == Leap && owners == nil):
		w.at = -1
		return correct(Aside, "derive.aside").and(j.pass(written, true))
	case best.merit() < 3 && t.IsStatement() && !t.Has(term.Equal) && !written.IsConstant() && !slices.ContainsFunc(w.Stages, solvesInequality):
		return correct(verdict.Remark, "derive.unchecked") // such as a sign on an interval that the words name
	case best.merit() == 0:
		return j.unclaimed(t, written, best.ruling)
	}
	if w.at = best.stage; best.sheet != nil {
		w.note(best.stage, stageNotes{sheet: best.sheet})
	}
	switch {
	case best.code == NoNearer && best.sheet == nil: // it is true only in general
	case best.verdict >= verdict.Unsupported:
		best.ruling = best.and(j.pass(written, best.verdict == verdict.Correct))
	case best.verdict == verdict.Incorrect && owners != nil:
		j.carry(best, j.writtenOut(t.Args[1]))
	}
	return best.ruling
}

func solvesInequality(s *recipe.Stage) bool {
	return s.Task != nil && s.Task.Subject.IsStatement() && !s.Task.Subject.Has(term.Equal)
}

// bestOffering tries a line at the stages, from the one that the student is at. Slips are sought only in the one that is kept.
func (j recipeJudge) bestOffering(owners []int, t *term.Term) (best stageRuling) {
	w, stages := &j.recipe, slices.Clone(owners)
	for i := range w.Stages {
		if owners == nil {
			stages = append(stages, i)
		}
	}
	stages = slices.DeleteFunc(stages, func(i int) bool { return w.Stages[i].Task == nil })
	urgency := func(i int) int {
		switch s := w.Stages[i]; {
		case w.isDone(s):
			return 3
		case i == w.at:
			return 0
		case s.Role == recipe.Spare:
			return 2
		}
		return 1
	}
	slices.SortStableFunc(stages, func(a, b int) int { return cmp.Compare(urgency(a), urgency(b)) })
	var also []stageRuling
	for _, i := range stages {
		o := j.offering(i, t, owners != nil, true)
		if o.merit() == 8 && best.merit() == 8 && o.sheet.solved() && len(also) < 2 { // one line may finish two, as a root that is in an interval does
			also = append(also, o)
		} else if best.code == "" || o.merit() > best.merit() {
			best = o
		}
		if best.merit() == 8 && owners == nil && w.Stages[best.stage].Role != recipe.Spare && t.Op != term.Or {
			break
		}
	}
	for _, o := range also {
		if s := w.Stages[o.stage]; s.Task.Subject.IsStatement() {
			w.note(o.stage, stageNotes{sheet: o.sheet})
		}
	}
	if best.merit() == 1 && !j.skipsSlip() {
		return j.offering(best.stage, t, owners != nil, false)
	}
	return best
}

// offering judges a line at one stage. If it is named, its first side stands for the stage's value.
func (j recipeJudge) offering(i int, t *term.Term, named, skipSlips bool) stageRuling {
	w, inner := &j.recipe, j.inStage(i)
	s, before := w.Stages[i], w.notes[i].sheet
	inner.skipSlips, named = skipSlips, named && w.Calls(t.Args[0], s)
	switch {
	case named && len(s.Task.Unknowns) > 1:
	case named && s.Task.Subject.IsStatement():
		t = t.WithArgs(term.Letter(s.Task.Unknowns[0]).At(t.Args[0].Span), t.Args[1])
	case named && w.Calls(t.Args[1], s):
		return stageRuling{ruling: correct(Aside, "derive.aside"), stage: i}
	case named:
		t, inner.end = t.WithArgs(term.Ditto, t.Args[1]), ending{}
	case s.Named && before.progress() == 0 && !t.Contains(s.Task.Subject.SameAs):
		return stageRuling{stage: i}
	case before.progress() == 0 && !w.isPlain(s) && j.isChanceSum(t, s.Task.Subject) && j.isFact(t):
		return stageRuling{ruling: correct(Aside, "derive.aside"), stage: i}
	case !t.IsStatement() && w.Calls(t, s), t.Has(term.Tuple):
		return stageRuling{ruling: correct(verdict.Remark, "derive.remark"), stage: i}
	}
	t, used := w.WriteOut(j.withoutLets(t, i), s)
	if t.Has(term.Applied) && inner.task.Variable == "" {
		return stageRuling{stage: i}
	}
	o := stageRuling{ruling: inner.stretch(t), stage: i, sheet: &inner.sheet}
	if o.verdict >= verdict.Unsupported && slices.ContainsFunc(used, func(from *recipe.Stage) bool { return !w.isDone(from) }) {
		// It is true by a result that the student has yet to find, as y = mx + b is.
		return stageRuling{ruling: correct(NoNearer, "recipe.in-general"), stage: i}
	}
	if isOperator := (*term.Term).IsOperator; inner.progress() > 0 && before.progress() == 0 && before.main[0].hidden && !w.isPlain(s) &&
		s.Task.Subject.Contains(isOperator) && !t.Contains(isOperator) && !t.Mentions(inner.task.Variable) {
		return stageRuling{ruling: correct(NoNearer, "recipe.in-general"), stage: i} // a name for the integral does not set it up
	}
	if o.gain = inner.progress() > before.progress(); o.verdict == verdict.Correct {
		inner.noteHeads([]*term.Term{t})
		if before.main[0].hidden && before.progress() == 0 && o.code == Move && !slices.Contains(o.rules, s.Rule) {
			o.rules = slices.Insert(slices.Clone(o.rules), 0, s.Rule)
		}
		if note := inner.reminder(o.ruling, before); !strings.HasPrefix(note, "derive.solved") && (s.Role != recipe.Spare || s.InPlaceOf != nil) {
			o.note = cmp.Or(o.note, note)
		}
	}
	return o
}
