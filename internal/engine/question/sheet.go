package question

import (
	"context"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A Sheet is one student's answers to a question. It serves one goroutine at a time.
type Sheet struct {
	*Question
	key      []*answer        // a right filling that agrees with all that has been accepted
	accepted []*notation.Node // by blank; nil until it is right
}

// Start returns an empty sheet.
func (q *Question) Start() *Sheet {
	return &Sheet{Question: q, key: slices.Clone(q.answers), accepted: make([]*notation.Node, len(q.answers))}
}

// Right reports for each blank, or for the single answer, whether it has been answered.
func (s *Sheet) Right() []bool {
	right := make([]bool, len(s.accepted))
	for i, value := range s.accepted {
		right[i] = value != nil
	}
	return right
}

// LaTeX returns the template with a numbered box for each open blank and the answer in each other.
// For a single answer it returns the expression that the question hands over, or "".
func (s *Sheet) LaTeX() string {
	switch {
	case s.template != nil:
		return notation.LaTeX(s.template.boxed(s.accepted))
	case s.answers[0].from != nil:
		return notation.LaTeX(withSides(s.lines[s.answers[0].From], s.public.put))
	}
	return ""
}

// Model returns a line that answers one blank, counted from 0, or the single answer.
func (s *Sheet) Model(blank int) string {
	if s.template == nil {
		return s.key[blank].model
	}
	return "?" + strconv.Itoa(blank+1) + " = " + s.key[blank].model
}

// Read returns the most ordinary reading of a line, in the template if there is one.
// The error is a [*notation.Error].
func (s *Sheet) Read(text string) (*notation.Line, error) {
	entries, err := s.entries(text)
	if err != nil {
		return nil, err
	}
	outs := make([]Outcome, len(entries))
	for i, e := range entries {
		lines, err := s.readings(e.text)
		if err != nil {
			return nil, err
		}
		outs[i].Line = lines[0]
	}
	return s.shown(entries, outs), nil
}

// Answer marks a line. It fails only if the context is cancelled, and the sheet is then as it was.
func (s *Sheet) Answer(ctx context.Context, text string) (Outcome, error) {
	entries, err := s.entries(text)
	if err != nil {
		return unreadable(err), ctx.Err()
	}
	key := s.key
	outs := s.markAll(ctx, key, entries)
	if at := slices.IndexFunc(outs, func(out Outcome) bool { return out.Verdict == verdict.Invalid }); at >= 0 {
		return outs[at], ctx.Err()
	}
	if s.template != nil {
		key, outs = s.secondLook(ctx, entries, outs)
	}
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	s.key = key
	for i, e := range entries {
		if outs[i].Verdict == verdict.Correct {
			s.accepted[e.blank] = sides(statementOf(outs[i].Line).line())[0]
		}
	}
	return s.summary(entries, outs), nil
}

// Allow lets a line count whatever it says: for the blanks that it names, or else the first that is open.
func (s *Sheet) Allow(text string) (tries []Try) {
	entries, err := s.entries(text)
	if open := slices.Index(s.accepted, nil); err != nil && open >= 0 {
		entries = []entry{{blank: open}}
	}
	for _, e := range entries {
		if s.accepted[e.blank] == nil {
			s.accepted[e.blank] = s.key[e.blank].nodes()[0]
		}
		tries = append(tries, Try{Blank: e.blank, Text: e.text, Verdict: verdict.Correct, Code: Right})
	}
	return tries
}

func (s *Sheet) markAll(ctx context.Context, key []*answer, entries []entry) []Outcome {
	outs := make([]Outcome, len(entries))
	for i, e := range entries {
		outs[i] = s.mark(ctx, key[e.blank], e.text)
	}
	return outs
}

func countRight(outs []Outcome) int {
	n := 0
	for _, out := range outs {
		if out.Verdict == verdict.Correct {
			n++
		}
	}
	return n
}

// offered returns a filling with the entries in their blanks. It is false if one of them is no single value.
func offered(filling []*notation.Node, entries []entry, outs []Outcome) (_ []*notation.Node, whole bool) {
	filling, whole = slices.Clone(filling), true
	for i, e := range entries {
		value, single := statementOf(outs[i].Line).single()
		filling[e.blank], whole = value, whole && single
	}
	return filling, whole
}

func (s *Sheet) shown(entries []entry, outs []Outcome) *notation.Line {
	if s.template == nil {
		return outs[0].Line
	}
	filling, _ := offered(s.accepted, entries, outs)
	return s.template.boxed(filling)
}

// summary speaks of each blank in a line, and gives the line the worst of their verdicts.
func (s *Sheet) summary(entries []entry, outs []Outcome) Outcome {
	worst := slices.MinFunc(outs, func(a, b Outcome) int { return int(a.Verdict) - int(b.Verdict) })
	worst.Line = s.shown(entries, outs)
	done := !slices.Contains(s.accepted, nil)
	var said message.Sentences
	for i, e := range entries {
		value, _ := statementOf(outs[i].Line).single()
		worst.Tries = append(worst.Tries, Try{e.blank, e.text, value, outs[i].Verdict, outs[i].Code})
		if worst.Verdict != verdict.Correct || !done {
			said = append(said, s.about(e.blank, outs[i].Message))
		}
	}
	switch {
	case worst.Verdict == verdict.Correct && done && s.Source != s.File.Question:
		said = append(said, message.New("question.right")) // it is only a part
	case worst.Verdict == verdict.Correct && done:
		said = append(said, message.New("question.solved"))
	case done:
		said = append(said, message.New("question.stays-right"))
	case worst.Code == verdict.False && len(entries) < len(s.answers)-s.countAccepted():
		said = append(said, message.New("question.all-at-once"))
	}
	worst.Message = said
	return worst
}

func (s *Sheet) countAccepted() int {
	return len(slices.DeleteFunc(slices.Clone(s.accepted), func(value *notation.Node) bool { return value == nil }))
}
