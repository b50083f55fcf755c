package tutor

import (
	"context"
	"math"
	"slices"
	"strings"
)

// A try is what one line offers for a choice, a single answer or a blank. These have no working
// to tell knowing from guessing, so they are worth less for the wrong tries that came before.
type try struct {
	blank   int
	text    string // the same for two tries that offer the same
	right   bool
	carried bool // it is wrong only through the student's own earlier result
}

// A strayTry is a try at a part, made in a line of another.
type strayTry struct {
	part string
	try
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

// A tryLog has the wrong tries of an attempt, each once, up to the right one.
type tryLog map[blankID]*wrongTries

// A blankID names a blank of a part.
type blankID struct {
	part  string
	blank int
}

type wrongTries struct {
	wrong   []try
	settled bool
}

func (l tryLog) note(reply *Reply) {
	for _, t := range reply.tries {
		l.add(reply.Part, t, reply.mended)
	}
	for _, t := range reply.strays {
		l.add(t.part, t.try, false)
	}
}

func (l tryLog) add(part string, t try, mended bool) {
	at := blankID{part, t.blank}
	if l[at] == nil {
		l[at] = &wrongTries{}
	}
	switch m := l[at]; {
	case m.settled:
	case t.right && mended: // to have followed a result that has since been put right was no guess
		m.settled, m.wrong = true, slices.DeleteFunc(m.wrong, func(t try) bool { return t.carried })
	case t.right:
		m.settled = true
	case !slices.Contains(m.wrong, t):
		m.wrong = append(m.wrong, t)
	}
}

// triesBefore counts the wrong tries that came before one, in the part that is being scored.
func (m marking) triesBefore(t try) int {
	tried := m.tries[blankID{m.part, t.blank}]
	if tried == nil {
		return 0
	}
	if i := slices.Index(tried.wrong, try{blank: t.blank, text: t.text, carried: m.carried}); i >= 0 {
		return i
	}
	return len(tried.wrong)
}

// worthOfAnswer is what is left of an answer after some wrong tries. One is a slip, and each further one halves it.
func (m marking) worthOfAnswer(wrong int) float64 {
	if !m.againstGuessing {
		return 1
	}
	return math.Pow(0.5, float64(max(wrong-min(m.FreeErrors, 1), 0)))
}

// worthOfPick is what is left of a pick after some wrong ones. With few options, a second try is too easy to pay for.
func worthOfPick(wrong, options int) float64 {
	switch {
	case wrong == 0:
		return 1
	case wrong == 1 && options >= 4:
		return 1.0 / 3
	}
	return 0
}

// A Written is a line as its student once wrote it.
type Written struct {
	Text    string
	Part    string // the label of the part that it went to, if that is known
	Allowed bool   // see [Attempt.Allow]
}

// A past is an attempt as it would be if no line had been edited or withdrawn.
type past struct {
	*Attempt
	lines []Written
}

// triesIn returns the tries of a history, or with none those of the attempt's own lines.
func (a *Attempt) triesIn(history []Written) tryLog {
	if history == nil || !a.exercise.HasTries() {
		return a.tries
	}
	if a.past == nil || len(history) < len(a.past.lines) || !slices.Equal(history[:len(a.past.lines)], a.past.lines) {
		a.past = &past{Attempt: a.exercise.Start()}
	}
	for _, line := range history[len(a.past.lines):] {
		text, m := line.Text, replayed
		if label, _ := a.exercise.unlabel(text); label < 0 && line.Part != "" {
			text = withLabel(line.Part, text)
		}
		if line.Allowed {
			m = allowed
		}
		_, _ = a.past.take(context.Background(), text, m) // the work on a line is bounded, and nothing cancels it
		a.past.lines = append(a.past.lines, line)
	}
	return a.past.tries
}

// HasTries reports whether the exercise has a choice, a single answer or blanks.
func (e *Exercise) HasTries() bool { return e.hasTries }

// TakesTries reports whether a part, or with no label the whole exercise, is one of those.
func (e *Exercise) TakesTries(label string) bool {
	for _, part := range e.File.Asked() {
		if part.Label == label {
			return part.Question != nil || part.Choice != nil
		}
	}
	return false
}
