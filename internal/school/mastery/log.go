package mastery

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/engine/skill"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A log is the evidence of one attempt.
type log struct {
	store.AttemptBrief
	lines    []store.JudgedLine
	hints    []store.HintBrief
	disputes []store.DisputeBrief
}

// logsOf sorts evidence by attempt, the first begun first.
func logsOf(e store.Evidence) []*log {
	logs, byID := make([]*log, len(e.Attempts)), make(map[store.AttemptID]*log, len(e.Attempts))
	for i, a := range e.Attempts {
		logs[i] = &log{AttemptBrief: a}
		byID[a.ID] = logs[i]
	}
	of := func(id store.AttemptID) *log {
		if l, ok := byID[id]; ok {
			return l
		}
		return &log{} // it was begun while the rows were being read
	}
	for _, line := range e.Lines {
		l := of(line.Attempt)
		l.lines = append(l.lines, line)
	}
	for _, hint := range e.Hints {
		l := of(hint.Attempt)
		l.hints = append(l.hints, hint)
	}
	for _, dispute := range e.Disputes {
		l := of(dispute.Attempt)
		l.disputes = append(l.disputes, dispute)
	}
	slices.SortFunc(logs, func(a, b *log) int {
		return cmp.Or(a.CreatedAt.Compare(b.CreatedAt), a.Number-b.Number, cmp.Compare(a.ID, b.ID))
	})
	return logs
}

// An entry is a line or a hint at its place in a log.
type entry struct {
	skill.Entry
	revision, step int
	at             time.Time
}

// entries returns what the student did, in order, up to where the worked solution could be seen.
func (l *log) entries() []entry {
	all := l.writings()
	for _, h := range l.hints {
		e := skill.Entry{Kind: skill.Nudge, Formulas: []string{h.Formula}, Moves: []string{h.Rule}}
		if h.Plan {
			e.Kind = skill.Plan
		} else if h.Reveals {
			e.Kind = skill.Reveal
		}
		all = append(all, entry{Entry: e, revision: h.Revision, at: h.At})
	}
	slices.SortFunc(all, func(a, b entry) int { return a.revision - b.revision })
	return slices.DeleteFunc(all, func(e entry) bool { return l.Finished > 0 && e.revision > l.Finished })
}

// writings returns every line as it was written, with the verdict that it got then unless a
// regrading or a decided dispute has corrected that. A dispute that waits corrects nothing.
func (l *log) writings() (all []entry) {
	waitingSince := math.MaxInt
	for _, d := range l.disputes {
		if d.State == store.DisputeOpen {
			waitingSince = min(waitingSince, d.Revision)
		}
	}
	// latest returns the writing that a step had at a revision, or nil.
	latest := func(step, revision int) *entry {
		for i, e := range slices.Backward(all) {
			if e.step == step && e.revision <= revision {
				return &all[i]
			}
		}
		return nil
	}
	slices.SortFunc(l.lines, func(a, b store.JudgedLine) int { return a.Revision - b.Revision })
	for _, line := range l.lines {
		judged := skill.Entry{
			Text: line.Text, Verdict: line.Verdict, Code: verdict.Code(line.Code),
			Formulas: line.Formulas, Moves: line.Rules, Told: line.Message.In(message.English),
		}
		if line.Kind != store.Rejudged {
			all = append(all, entry{judged, line.Revision, line.Step, line.At})
		} else if e := latest(line.Step, line.Revision); e != nil && line.Revision <= waitingSince && judged.Code != tutor.Allowed {
			judged.Text = e.Text
			e.Entry = judged
		}
	}
	for _, d := range l.disputes {
		if e := latest(d.Step, d.Revision); e != nil && d.State != store.DisputeOpen && !d.State.Lost() {
			e.Kind = skill.Upheld
		}
	}
	return all
}
