package assignment

import (
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// The limits of an assignment.
const (
	MaxTitle   = 200   // characters
	MaxText    = 4_000 // characters of instructions, or of a comment
	MaxTasks   = 100
	MaxPoints  = 1_000   // for one task
	MaxMinutes = 24 * 60 // of a time limit, or of extra time
)

// Settings are an assignment's times and rules.
type Settings struct {
	Title        string
	Instructions string
	OpensAt      time.Time // zero for at once
	DueAt        time.Time // zero for never
	Exam         bool
	HoldResults  bool           // an exam's, until they are released
	Hints        bool           // an exam has none, whatever this says
	Scoring      *store.Scoring // nil for each problem's own

	LateUntil   time.Time     // zero to take no late work
	LatePenalty float64       // the share that is lost of what late work gains
	TimeLimit   store.Minutes // zero for none; only an exam has one, whatever this says
	Draw        int           // how many each student is set of the problems that are not for all; zero for every one
}

// SettingsOf returns those of an assignment.
func SettingsOf(a store.Assignment) Settings {
	return Settings{
		Title: a.Title, Instructions: a.Instructions, OpensAt: a.OpensAt, DueAt: a.DueAt,
		Exam: a.Exam, HoldResults: a.HoldResults, Hints: a.Hints, Scoring: a.Scoring,
		LateUntil: a.LateUntil, LatePenalty: a.LatePenalty, TimeLimit: a.TimeLimit, Draw: a.Draw,
	}
}

// A Plan is all that a teacher says of an assignment.
type Plan struct {
	Settings
	Items    []Item
	Revision int  // of the assignment that an edit began from
	Reopen   bool // the teacher means to reopen an exam that has been sat
}

// An Item is a problem of a plan.
type Item struct {
	Source
	Points float64
	ForAll bool     // it stays out of the pool, if there is one
	Skills []string // to make a new task a drill of; see [store.Task.IsDrill]
}

// A Source says which problem is meant. Exactly one field is set.
type Source struct {
	Task    string          // that the assignment has already
	Library store.LibraryID // of the teacher's
	Bank    string          // which is copied into the teacher's library
	New     *study.Problem  // which is added to it
}

// Plan returns the plan that would leave an assignment as it is.
func (a Assignment) Plan() Plan {
	plan := Plan{Revision: a.Revision, Settings: SettingsOf(a.Assignment)}
	for _, task := range a.Tasks {
		plan.Items = append(plan.Items, itemOf(task.Task))
	}
	return plan
}

func itemOf(task store.Task) Item {
	return Item{Source: Source{Task: task.Problem}, Points: task.Points, ForAll: task.ForAll}
}

// keeps reports whether a plan has a task that the assignment has already.
func (p Plan) keeps(task store.Task) bool {
	return slices.ContainsFunc(p.Items, func(item Item) bool { return item.Task == task.Problem })
}

// applyTo returns an assignment with these settings.
func (s Settings) applyTo(a store.Assignment, now time.Time) store.Assignment {
	switch {
	case !s.OpensAt.IsZero():
		a.OpensAt = s.OpensAt.Truncate(time.Millisecond)
	case a.OpensAt.IsZero() || a.OpensAt.After(now):
		a.OpensAt = now.Truncate(time.Millisecond)
	}
	due, late := s.DueAt.Truncate(time.Millisecond), s.LateUntil.Truncate(time.Millisecond)
	if !due.Equal(a.DueAt) || !late.Equal(a.LateUntil) || s.Exam != a.Exam || s.HoldResults && !a.HoldResults {
		a.ReleasedAt = time.Time{} // it was given for another sitting
	}
	a.Title, a.Instructions = strings.Join(strings.Fields(school.TidyLines(s.Title)), " "), school.TidyLines(s.Instructions)
	a.Lenient = a.Lenient && reflect.DeepEqual(a.Scoring, s.Scoring) // a new rule is all of today's
	a.DueAt, a.Exam, a.HoldResults, a.Hints, a.Scoring = due, s.Exam, s.HoldResults, s.Hints, s.Scoring
	if a.LateUntil = late; !late.IsZero() { // to take no more late work forgives none that was done
		a.LatePenalty = s.LatePenalty
	}
	if a.Draw, a.TimeLimit = s.Draw, 0; s.Exam {
		a.TimeLimit = s.TimeLimit
	}
	return a
}
