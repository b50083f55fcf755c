package account

import (
	"time"

	"github.com/steptrace/steptrace/internal/school/store"
)

type exportedAssignment struct {
	ID        store.AssignmentID `json:"id"`
	Class     store.ClassID      `json:"class"`
	Title     string             `json:"title"`
	Extension time.Time          `json:"extension,omitzero"`
	ExtraTime store.Minutes      `json:"extra_minutes,omitzero"`
	BegunAt   time.Time          `json:"begun_at,omitzero"`
	Drawn     []string           `json:"drawn,omitempty"`
	Withheld  bool               `json:"results_withheld,omitzero"`
	Attempts  []exportedAttempt  `json:"attempts"`
	Previews  []exportedAttempt  `json:"previews,omitempty"` // a teacher's, as a student
	Marks     []exportedMark     `json:"marks,omitempty"`
	History   []exportedChange   `json:"history,omitempty"`
	Disputes  []exportedDispute  `json:"disputes,omitempty"`
}

// An exportedDispute leaves out the engine's reason, which is for the teacher: it may hold the answer.
type exportedDispute struct {
	Attempt   store.AttemptID    `json:"attempt"`
	Step      int                `json:"step"`
	Text      string             `json:"text"`
	Note      string             `json:"note,omitzero"`
	State     store.DisputeState `json:"state"`
	Comment   string             `json:"comment,omitzero"`
	CreatedAt time.Time          `json:"created_at"`
	DecidedAt time.Time          `json:"decided_at,omitzero"`
}

type exportedMark struct {
	Problem string         `json:"problem"`
	Manual  *float64       `json:"manual,omitzero"`
	Floor   float64        `json:"floor,omitzero"`
	Holds   []exportedHold `json:"holds,omitempty"`
	Comment string         `json:"comment,omitzero"`
}

// An exportedHold is a score that a regrading kept.
type exportedHold struct {
	Events int     `json:"after_events,omitzero"` // of the attempt
	Score  float64 `json:"score"`
}

type exportedChange struct {
	Kind    store.AuditKind `json:"kind"`
	Problem string          `json:"problem,omitzero"`
	Before  store.Fact      `json:"before"`
	After   store.Fact      `json:"after"`
	Comment string          `json:"comment,omitzero"`
	At      time.Time       `json:"at"`
}

// An exportedAttempt has no seed, from which a variant's answer could be computed.
type exportedAttempt struct {
	ID        store.AttemptID `json:"id"`
	Problem   string          `json:"problem"`
	Task      string          `json:"task,omitzero"` // that the student typed
	Number    int             `json:"number"`
	CreatedAt time.Time       `json:"created_at"`
	Withheld  bool            `json:"withheld,omitzero"` // all that was written and said in it
	Draft     string          `json:"draft,omitzero"`
	Result    *exportedResult `json:"result,omitzero"`
	Events    []exportedEvent `json:"events"`
}

type exportedResult struct {
	Progress    float64        `json:"progress"`
	Score       float64        `json:"score"`
	Solved      bool           `json:"solved"`
	Explanation store.Words    `json:"explanation,omitempty"`
	Parts       []store.Part   `json:"parts,omitempty"`
	Late        store.Lateness `json:"late,omitempty"`
}

type exportedEvent struct {
	Kind     store.EventKind   `json:"kind"`
	Step     int               `json:"step,omitzero"`
	Text     string            `json:"text,omitzero"`
	At       time.Time         `json:"at"`
	Hint     store.Words       `json:"hint,omitempty"`
	Revealed string            `json:"revealed,omitzero"`
	Verdicts []exportedVerdict `json:"verdicts,omitempty"`
}

type exportedVerdict struct {
	Step    int         `json:"step"`
	Verdict string      `json:"verdict"`
	Message store.Words `json:"message"`
}

func exportAssignment(d store.UserData, seat store.Seat, withheld bool) exportedAssignment {
	export := func(a store.Attempt) exportedAttempt { return exportAttempt(a, d.Logs[a.ID], withheld) }
	a := exportedAssignment{
		ID: seat.ID, Class: seat.Class, Title: seat.Title, Extension: seat.Extension, ExtraTime: seat.ExtraTime, BegunAt: seat.BegunAt,
		Withheld: withheld, Attempts: each(attemptsIn(d, seat.ID), export), Previews: each(attemptsIn(d, seat.ID.Preview()), export),
	}
	if withheld {
		return a
	}
	a.Drawn = seat.Drawn // which may name an exam's problems before they are seen
	for _, o := range where(d.Overrides, func(o store.Override) bool { return o.Assignment == a.ID }) {
		mark := exportedMark{Problem: o.Problem, Floor: o.Floor, Comment: o.Comment}
		mark.Holds = each(o.Holds, func(h store.Hold) exportedHold { return exportedHold{h.Revision, h.Score} })
		if o.Manual {
			mark.Manual = &o.ManualScore
		}
		a.Marks = append(a.Marks, mark)
	}
	for _, e := range where(d.Audit, func(e store.AuditEntry) bool { return e.Assignment == a.ID }) {
		a.History = append(a.History, exportedChange{e.Kind, e.Problem, e.Before, e.After, e.Comment, e.CreatedAt})
	}
	for _, c := range where(d.Disputes, func(c store.Dispute) bool { return c.Assignment == a.ID }) {
		a.Disputes = append(a.Disputes, exportedDispute{c.Attempt, c.Step, c.Text, c.Note, c.State, c.Comment, c.CreatedAt, c.DecidedAt})
	}
	return a
}

func attemptsIn(d store.UserData, assignment store.AssignmentID) []store.Attempt {
	return where(d.Attempts, func(a store.Attempt) bool { return a.Assignment == assignment })
}

// exportPractice gives not even the student's own lines of a reserved problem: they may be its solution.
func exportPractice(a store.Attempt, log store.Log, reserved bool) exportedAttempt {
	if reserved {
		return exportedAttempt{ID: a.ID, Problem: a.Problem, Number: a.Number, CreatedAt: a.CreatedAt, Withheld: true, Events: []exportedEvent{}}
	}
	return exportAttempt(a, log, false)
}

func exportAttempt(a store.Attempt, log store.Log, resultsWithheld bool) exportedAttempt {
	out := exportedAttempt{ID: a.ID, Problem: a.Problem, Task: a.Task, Number: a.Number, CreatedAt: a.CreatedAt, Draft: a.Draft}
	if resultsWithheld {
		log.Verdicts = nil
	} else {
		out.Result = &exportedResult{a.Progress, a.Score, a.Solved, a.Summary.Explanation, a.Summary.Parts, a.Late}
	}
	out.Events = exportLog(log)
	return out
}

// exportLog puts each verdict and hint into the event that brought it.
func exportLog(log store.Log) []exportedEvent {
	events := each(log.Events, func(e store.Event) exportedEvent {
		return exportedEvent{Kind: e.Kind, Step: e.Step, Text: e.Text, At: e.CreatedAt}
	})
	for _, v := range log.Verdicts {
		e := &events[v.Revision-1]
		e.Verdicts = append(e.Verdicts, exportedVerdict{v.Step, v.Verdict, v.Message.Plain()})
	}
	for _, h := range log.Hints {
		e := &events[h.Revision-1]
		e.Hint, e.Revealed = h.Text.Plain(), h.Reveal
	}
	return events
}
