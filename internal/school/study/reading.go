package study

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A Reading is how a step reads after those before it. No verdict goes into it, so an exam may show it.
type Reading struct {
	tutor.Preview
	Letters []string // the student's own, which no step before it has
}

// Readings returns one for each step.
func (a *Attempt) Readings() []Reading {
	switch {
	case len(a.readings) == len(a.Steps):
		return a.readings
	case a.Exercise == nil:
		return make([]Reading, len(a.Steps))
	}
	return new(reader).read(a.Exercise, a.Steps)
}

// A reader reads a list of steps that only grows, and reads each once.
type reader struct {
	lines    *tutor.Reader
	readings []Reading
	letters  map[string]bool
	withheld []Step
}

func (r *reader) read(e *tutor.Exercise, steps []Step) []Reading {
	if r.lines == nil {
		r.lines, r.letters = e.NewReader(), map[string]bool{}
	}
	for _, step := range steps[len(r.readings):] {
		reading := Reading{Preview: r.lines.Add(step.Text)}
		if reading.Line != nil {
			for _, name := range reading.Line.Names() {
				if name.ID < 0 && !r.letters[name.Text] {
					reading.Letters, r.letters[name.Text] = append(reading.Letters, name.Text), true
				}
			}
		}
		r.readings = append(r.readings, reading)
	}
	return slices.Clip(r.readings)
}

// withhold returns steps that have been read, without all that depends on whether they are true. That
// includes the reading that was chosen for one, and a fault in that reading. A student is still
// told of a line that has no reading at all.
func (r *reader) withhold(steps []Step) []Step {
	for i := len(r.withheld); i < len(steps); i++ {
		step, read := steps[i], r.readings[i]
		shown := Step{
			ID: step.ID, Text: step.Text, Edited: step.Edited, LaTeX: read.LaTeX, Span: read.Span,
			Verdict: Withheld, Code: Withheld, Formulas: []string{}, Message: message.New("study.withheld"),
		}
		if read.Message != nil {
			shown.Verdict, shown.Code, shown.Message = verdict.Invalid.String(), string(verdict.Unreadable), read.Message
		}
		r.withheld = append(r.withheld, shown)
	}
	return slices.Clip(r.withheld)
}
