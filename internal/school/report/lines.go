package report

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Line is one text that a step has had, with the last verdict on that text.
// So a line that an accepted dispute or a regrading has since credited is correct.
type Line struct {
	Work
	Task     *Task
	Step     int
	Revision int // at which it got the verdict
	Text     string
	LaTeX    string
	Verdict  string
	Code     verdict.Code
	Message  store.Words
	// Fate is [store.Edited] or [store.Withdrawn], and empty if the line stands.
	Fate store.EventKind

	version store.VersionID // of its attempt
}

// uncredited returns the lines of a task, or of all if the name is empty, that are not correct:
// by student, by task, and then oldest first.
func (s *Service) uncredited(ctx context.Context, scope Scope, name string) ([]Line, error) {
	id := scope.Assignment.ID
	// Verdicts come first. Whatever is written meanwhile, the text of each is then among the writings.
	verdicts, err := s.db.VerdictBriefs(ctx, id, name)
	if err != nil {
		return nil, err
	}
	writings, err := s.db.Writings(ctx, id, name)
	if err != nil {
		return nil, err
	}
	work, err := s.db.ClassWork(ctx, id)
	if err != nil {
		return nil, err
	}
	waiting, err := s.waiting(ctx, scope)
	if err != nil {
		return nil, err
	}
	logs := map[store.AttemptID]*log{}
	byCell := map[cell][]store.Work{} // a drill has several
	for _, w := range work {
		at := cell{w.User, w.Problem}
		logs[w.Attempt], byCell[at] = &log{}, append(byCell[at], w)
	}
	for _, r := range verdicts {
		onTrust := func(c store.Case) bool { return c.Step == r.Step && r.Revision > c.Revision }
		if l := logs[r.Attempt]; l != nil && !slices.ContainsFunc(waiting[r.Attempt], onTrust) {
			l.verdicts = append(l.verdicts, r)
		}
	}
	for _, w := range writings {
		if l := logs[w.Attempt]; l != nil {
			l.writings = append(l.writings, w)
		}
	}
	var lines []Line
	for _, student := range scope.Students {
		for i := range scope.Tasks {
			for _, w := range byCell[cell{student.ID, scope.Tasks[i].Problem}] {
				lines = logs[w.Attempt].appendUncredited(lines, Line{Work: Work{student, w.Attempt, w.Standing}, Task: &scope.Tasks[i], version: w.Version})
			}
		}
	}
	return lines, nil
}

type cell struct {
	student store.UserID
	problem string
}

// A log is what was written in one attempt, and what was said of it.
type log struct {
	writings []store.Writing
	verdicts []store.VerdictBrief
}

// appendUncredited adds the lines that are not correct, each filled in from a blank one.
func (l *log) appendUncredited(lines []Line, blank Line) []Line {
	slices.SortFunc(l.writings, func(a, b store.Writing) int { return a.Revision - b.Revision })
	slices.SortFunc(l.verdicts, func(a, b store.VerdictBrief) int { return cmp.Or(a.Revision-b.Revision, a.Step-b.Step) })
	var written []Line
	current := map[int]int{} // a step's place in written
	verdicts := l.verdicts
	judgeBefore := func(revision int) {
		for ; len(verdicts) > 0 && verdicts[0].Revision < revision; verdicts = verdicts[1:] {
			if i, ok := current[verdicts[0].Step]; ok {
				written[i].setVerdict(verdicts[0])
			}
		}
	}
	for _, w := range l.writings {
		judgeBefore(w.Revision)
		if w.Kind == store.Restored {
			written[current[w.Step]].Fate = ""
			continue
		}
		if i, ok := current[w.Step]; ok {
			written[i].Fate = w.Kind
		}
		if w.Kind != store.Withdrawn {
			blank.Step, blank.Text = w.Step, w.Text
			current[w.Step], written = len(written), append(written, blank)
		}
	}
	judgeBefore(math.MaxInt)
	return append(lines, slices.DeleteFunc(written, func(l Line) bool { return l.Verdict == "" || l.is(verdict.Correct) })...)
}

func (l *Line) setVerdict(r store.VerdictBrief) {
	l.Revision, l.Verdict, l.Code, l.Message, l.LaTeX = r.Revision, r.Verdict, verdict.Code(r.Code), r.Message, r.LaTeX
}

func (l *Line) is(v verdict.Verdict) bool { return l.Verdict == v.String() }
