package study

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// Reading returns how the step at some place reads after those before it. No verdict goes into it, so an exam may show it.
func (a *Attempt) Reading(i int) tutor.Preview {
	if a.Exercise == nil {
		return tutor.Preview{}
	}
	return a.read().at(i, a.Steps[i].Text)
}

// OwnLetters returns the student's own letters in the step at some place, which no step before it has. A task has none.
func (a *Attempt) OwnLetters(i int) []string { return a.read().places[i].letters }

func (a *Attempt) read() readings {
	if len(a.readings.places) != len(a.Steps) {
		a.readings = new(reader).read(a.Exercise, a.Steps)
	}
	return a.readings
}

// readings are those of a list of steps. A syntax tree is many times the size of its
// text, and a page asks only for the steps that it lacks, so no tree outlives its request.
type readings struct {
	places []place
	latest []tutor.Preview // of the last few steps, which have just been read
}

// A place is what it takes to read one step again.
type place struct {
	reader  tutor.Reader
	letters []string
}

func (r readings) at(i int, text string) tutor.Preview {
	if first := len(r.places) - len(r.latest); i >= first {
		return r.latest[i-first]
	}
	return r.places[i].reader.Preview(text)
}

// A reader reads a list of steps that only grows, and reads each once.
type reader struct {
	next     *tutor.Reader // nil until it is needed
	places   []place
	letters  map[string]bool
	withheld []Step
}

func (r *reader) read(e *tutor.Exercise, steps []Step) readings {
	if r.next == nil {
		r.next, r.letters = new(e.NewReader()), map[string]bool{}
	}
	var latest []tutor.Preview
	for _, step := range steps[len(r.places):] {
		if e.NeedsNoVerdicts() { // a task's lines read alone, so none need be read before it is asked for
			r.places = append(r.places, place{reader: *r.next})
			continue
		}
		read, next := r.next.Read(step.Text)
		latest, r.places, *r.next = append(latest, read), append(r.places, place{*r.next, r.newLetters(read)}), next
	}
	return readings{slices.Clip(r.places), latest}
}

func (r *reader) newLetters(read tutor.Preview) (letters []string) {
	if read.Line == nil {
		return nil
	}
	for _, name := range read.Line.Names() {
		if name.ID < 0 && !r.letters[name.Text] {
			letters, r.letters[name.Text] = append(letters, name.Text), true
		}
	}
	return letters
}

// withhold returns steps that have been read, without all that depends on whether they are true. That
// includes the reading that was chosen for one, and a fault in that reading. A student is still
// told of a line that has no reading at all.
func (r *reader) withhold(steps []Step, all readings) []Step {
	for i := len(r.withheld); i < len(steps); i++ {
		step, read := steps[i], all.at(i, steps[i].Text)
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
