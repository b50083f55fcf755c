package study

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Marking is an assignment's part in a score. The zero Marking is that of practice.
type Marking struct {
	Scoring *spec.Scoring // nil for the problem's own
	Exam    bool
	Lenient bool // see [tutor.Marking]
}

// MarkingOf returns an assignment's.
func MarkingOf(a store.Assignment) Marking {
	return Marking{Scoring: (*spec.Scoring)(a.Scoring), Exam: a.Exam, Lenient: a.Lenient}
}

// RuleFor returns the rule by which a problem is scored.
func (m Marking) RuleFor(p *Problem) spec.Scoring {
	if m.Scoring != nil {
		return *m.Scoring
	}
	return p.File.Scoring
}

func (st *state) marking() tutor.Marking {
	own := st.rules.Marking
	m := tutor.Marking{Rule: own.RuleFor(st.problem), Exam: own.Exam, Lenient: own.Lenient}
	if !m.Exam { // where nothing was marked, crossing out tells a student nothing
		if st.erasures.amended != st.amended {
			st.erasures = erasures{st.erased(), st.amended}
		}
		m.Erased, m.History = st.erasures.count, st.history()
	}
	return m
}

// erasures is what [state.erased] gave after an amendment. Steps that are only added do not change it.
type erasures struct{ count, amended int }

// erased counts the lines that were marked wrong as they were written, and then edited or withdrawn.
// The engine no longer sees them, so that would be a way to guess for nothing. As in the engine, one
// that was mended is free: each formula or move that the edited steps now show excuses one.
func (st *state) erased() int {
	wasWrong := map[writing]bool{}
	for _, v := range slices.Concat(st.verdicts, st.added.Verdicts) {
		if IsFreshError(v) && !st.exercise.TakesTries(v.Part) { // tries have a cost of their own
			wasWrong[writing{v.Step, v.Revision}] = true
		}
	}
	count, wrong, edited := 0, map[int]bool{}, map[int]bool{}
	for _, e := range st.events {
		switch {
		case e.Revision > st.row.Revision:
		case e.Kind == store.Allowed:
			wrong[e.Step] = false
		case e.Kind == store.Submitted, e.Kind == store.Edited, e.Kind == store.Withdrawn:
			if wrong[e.Step] {
				count, edited[e.Step] = count+1, true
			}
			wrong[e.Step] = wasWrong[writing{e.Step, e.Revision}]
		}
	}
	mended, shown := 0, map[string]bool{}
	for _, step := range st.steps {
		before := len(shown)
		for _, id := range slices.Concat(step.Formulas, step.Rules) {
			shown[id] = true
		}
		if edited[step.ID] && len(shown) > before {
			mended++
		}
	}
	return count - mended
}

// IsFreshError reports whether a verdict is on a wrong line that does not just carry on from an earlier one.
func IsFreshError(v store.Verdict) bool {
	return v.Verdict == verdict.Incorrect.String() && v.Code != string(verdict.FollowThrough)
}
