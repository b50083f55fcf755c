package skill

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A Kind says what an entry is.
type Kind uint8

// The kinds of entry.
const (
	Line   Kind = iota // that the student wrote, even if they then changed or withdrew it
	Upheld             // a line that a teacher found right, whatever its verdict
	Nudge              // a hint that gives no line away
	Reveal             // one that does
	Plan               // a hint that lists all that is left to do
)

// An Entry is a line or a hint of an attempt.
type Entry struct {
	Kind            Kind
	Formulas, Moves []string // the IDs of those that a line shows, or that a hint is about

	Text    string
	Verdict string
	Code    verdict.Code
	Told    string // the reply in English; needed only for an author's mistake
}

// EntryOf returns that of a line.
func EntryOf(text string, r tutor.Reply) Entry {
	e := Entry{Text: text, Verdict: r.Verdict.String(), Code: r.Code, Formulas: r.Formulas, Moves: r.Rules}
	if r.Code == diagnose.Mistake {
		e.Told = r.Message.In(message.English)
	}
	return e
}

// A Trial is a student's first try at a skill in an attempt.
type Trial struct {
	Skill ID
	Right bool
	Entry int // the index of the one that decided it
}

// Observe returns the trials in an attempt, in order.
func (p Profile) Observe(entries []Entry) []Trial {
	o := observer{Profile: p, tried: map[ID]bool{}, helped: map[ID]bool{}, wrong: map[string]bool{}, unplaced: -1}
	for i, e := range entries {
		switch {
		case e.Kind == Plan:
			o.planned = true
		case e.Kind == Nudge:
			o.help(e)
		case e.Kind == Reveal:
			o.help(e)
			o.fail(i, o.named(e.Formulas, e.Moves))
		case e.Kind == Upheld && e.Verdict != verdict.Correct.String():
			named, _ := p.blamedBy(e)
			o.succeed(i, named)
		case e.Verdict == verdict.Incorrect.String():
			o.slip(i, e)
		default:
			o.succeed(i, p.shownBy(e))
		}
	}
	o.place(p.Skills) // the student stopped at the error, which was in what comes next
	return o.trials
}

// An observer reads the entries of one attempt.
type observer struct {
	Profile
	trials []Trial

	tried, helped map[ID]bool
	wrong         map[string]bool // the false lines so far
	planned       bool            // the student has seen the plan
	prompted      bool            // the next line comes after a hint
	unplaced      int             // the entry of a failure that named no skill, or -1
}

func (o *observer) help(hint Entry) {
	o.prompted = true
	for _, id := range o.named(hint.Formulas, hint.Moves) {
		o.helped[id] = true
	}
}

func (o *observer) slip(at int, line Entry) {
	text := strings.Join(strings.Fields(line.Text), "")
	if named, blames := o.blamedBy(line); blames && !o.wrong[text] {
		o.fail(at, named)
	}
	o.wrong[text] = true
}

// fail records a failure in some skills or, if there are none, in whichever is tried next.
func (o *observer) fail(at int, skills []ID) {
	if len(skills) == 0 && o.unplaced < 0 {
		o.unplaced = at
	}
	for _, id := range skills {
		o.record(Trial{id, false, at})
	}
}

// succeed records a line that shows some skills. One that mends an unplaced error earns nothing.
func (o *observer) succeed(at int, skills []ID) {
	if len(skills) == 0 {
		return
	}
	mends := o.unplaced >= 0
	o.place(skills)
	for _, id := range skills {
		if !mends && !o.planned && !o.prompted && !o.helped[id] {
			o.record(Trial{id, true, at})
		}
		o.tried[id] = true
	}
	o.prompted = false
}

// place lays the unplaced failure, if there is one, on the first of some skills that is untried.
func (o *observer) place(skills []ID) {
	if i := slices.IndexFunc(skills, func(id ID) bool { return !o.tried[id] }); i >= 0 && o.unplaced >= 0 {
		o.record(Trial{skills[i], false, o.unplaced})
	}
	o.unplaced = -1
}

func (o *observer) record(t Trial) {
	if !o.tried[t.Skill] {
		o.tried[t.Skill], o.trials = true, append(o.trials, t)
	}
}

// shownBy returns the skills with which a line moves the work on.
func (p Profile) shownBy(line Entry) []ID {
	if line.Verdict != verdict.Correct.String() || line.Code == derive.NoNearer || line.Code == judge.Trivial {
		return nil
	}
	return p.named(line.Formulas, line.Moves)
}
