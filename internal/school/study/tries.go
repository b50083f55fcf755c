package study

import (
	"context"
	"hash/crc32"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Pick judges a line that names options. It was not typed, so the draft stays.
func (s *Service) Pick(ctx context.Context, user store.UserID, id AttemptID, key, text string) (*Attempt, error) {
	return s.do(ctx, user, id, request{kind: store.Submitted, key: key, text: tidy(text)})
}

// A writing is one text that a step has had.
type writing struct{ step, revision int }

// history returns every line that the student has written, in the order in which they did, for counting tries
// at answers and choices. It is nil if there are none of those, or the steps as they stand are all of it.
func (st *state) history() []tutor.Written {
	if !st.exercise.HasTries() || st.amended == 0 {
		return nil
	}
	parts := map[writing]string{}
	for _, v := range slices.Concat(st.verdicts, st.added.Verdicts) {
		parts[writing{v.Step, v.Revision}] = v.Part
	}
	var lines []tutor.Written
	latest := map[int]int{} // a step's place in lines
	for _, e := range st.events {
		if e.Revision <= st.row.Revision && (e.Kind == store.Submitted || e.Kind == store.Edited) {
			latest[e.Step], lines = len(lines), append(lines, tutor.Written{Text: e.Text, Part: parts[writing{e.Step, e.Revision}]})
		}
	}
	for _, step := range st.steps {
		lines[latest[step.ID]].Allowed = step.Allowed
	}
	return lines
}

// addOptions counts among the givens what each letter of a choice stands for. A stored
// line names options by their letters, so no version that moves them may judge it.
func addOptions(givens store.Givens, e *tutor.Exercise) {
	for _, part := range e.File.Asked() {
		if part.Choice == nil {
			continue
		}
		name := "options " + part.Label
		for _, o := range e.Choice(part.Choice).Options {
			givens[name] = append(givens[name], float64(crc32.ChecksumIEEE([]byte(o.Text.In(message.English)))))
		}
	}
}
