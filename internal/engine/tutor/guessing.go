package tutor

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// misses counts the wrong lines of an attempt that could be guesses. These are no guesses:
// a line that carries on from an earlier error, one that was counted before, one that the
// next line mends, and any that comes after the whole solution.
type misses struct {
	count    int
	seen     map[string]bool
	mendable bool     // the latest line that said anything was counted
	progress float64  // at that line
	idle     []string // the indexed names that have been defined, and not used since
}

// note counts the latest line of some work.
func (m *misses) note(text string, reply *Reply, w work) {
	m.noteNames(reply)
	switch {
	case reply.Verdict == verdict.Invalid, reply.carriesOn, reply.Code == verdict.FollowThrough, reply.Code == verdict.Remark:
	case reply.Verdict == verdict.Incorrect || slices.ContainsFunc(reply.Rulings, func(r judge.Ruling) bool { return r.Guess }):
		key, progress := squeezed(text), w.progress()
		if m.seen[key] || progress == 1 && w.solved() {
			return
		}
		if m.seen == nil {
			m.seen = map[string]bool{}
		}
		m.count, m.seen[key], m.mendable, m.progress = m.count+1, true, true, progress
	case m.mendable && reply.Verdict == verdict.Correct && (reply.finds || w.progress() > m.progress):
		m.count, m.mendable = m.count-1, false
	}
}

// noteNames counts the tries under indexed names. A false t_1 = … passes for a definition, and a true
// t_4 = … is taken for t. So once one is, the unused ones before it were guesses at the same quantity.
func (m *misses) noteNames(reply *Reply) {
	if reply.Line == nil || m.idle == nil && reply.Code != verdict.Definition {
		return
	}
	names := reply.Line.Names()
	for _, name := range names {
		m.idle = slices.DeleteFunc(m.idle, func(idle string) bool { return idle == name.Text })
	}
	for _, letter := range reply.Letters {
		if stem, _, indexed := strings.Cut(letter.Name.Text, "_"); indexed {
			before := len(m.idle)
			m.idle = slices.DeleteFunc(m.idle, func(idle string) bool { return strings.HasPrefix(idle, stem+"_") })
			m.count += before - len(m.idle)
		}
	}
	if reply.Code == verdict.Definition && len(reply.Line.Chains) > 0 && reply.Line.Let == nil {
		if head := reply.Line.Chains[0].Sides[0]; head != nil && head.Op == notation.Symbol && strings.Contains(head.Name.Text, "_") {
			m.idle = append(m.idle, head.Name.Text)
		}
	}
}
