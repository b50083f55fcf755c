package assignment

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// The limits of an assignment.
const (
	MaxTitle  = 200   // characters
	MaxText   = 4_000 // characters of instructions, or of a comment
	MaxTasks  = 100
	MaxPoints = 1_000 // for one task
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
}

// SettingsOf returns those of an assignment.
func SettingsOf(a store.Assignment) Settings {
	return Settings{
		Title: a.Title, Instructions: a.Instructions, OpensAt: a.OpensAt, DueAt: a.DueAt,
		Exam: a.Exam, HoldResults: a.HoldResults, Hints: a.Hints, Scoring: a.Scoring,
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
}

// A Source says which problem is meant. Exactly one field is set.
type Source struct {
	Task    string          // that the assignment has already
	Library store.LibraryID // of the teacher's
	Bank    string          // which is copied into the teacher's library
}

// Plan returns the plan that would leave an assignment as it is.
func (a Assignment) Plan() Plan {
	plan := Plan{Revision: a.Revision, Settings: SettingsOf(a.Assignment)}
	for _, task := range a.Tasks {
		plan.Items = append(plan.Items, Item{Source{Task: task.Problem}, task.Points})
	}
	return plan
}

// keeps reports whether a plan has a task that the assignment has already.
func (p Plan) keeps(task store.Task) bool {
	return slices.ContainsFunc(p.Items, func(item Item) bool { return item.Task == task.Problem })
}

// A Field is a part of what a teacher enters.
type Field string

// The fields.
const (
	TitleField        Field = "title"
	InstructionsField Field = "instructions"
	OpensField        Field = "opens"
	DueField          Field = "due"
	ReopenField       Field = "reopen"
	ScoringField      Field = "scoring"
	ProblemsField     Field = "problems"
	PointsField       Field = "points"
	CommentField      Field = "comment"
)

// Faults say what is wrong with each field that was refused. They are the Why of a [school.Refusal].
type Faults map[Field]message.Phrase

// In words them all.
func (f Faults) In(lang message.Language) string {
	var all message.Sentences
	for _, field := range []Field{TitleField, InstructionsField, OpensField, DueField, ReopenField, ProblemsField, ScoringField, PointsField, CommentField} {
		if why := f[field]; why != nil {
			all = append(all, why)
		}
	}
	return all.In(lang)
}

// Refusal returns the faults as an error, which is nil if there are none.
func (f Faults) Refusal() error {
	if len(f) == 0 {
		return nil
	}
	return school.Invalid.Because(f)
}

func (f Faults) limit(field Field, text string, limit int) {
	if utf8.RuneCountInString(text) > limit {
		f[field] = message.New("assignment.too-long").With("limit", strconv.Itoa(limit))
	}
}

// applyTo returns an assignment with these settings.
func (s Settings) applyTo(a store.Assignment, now time.Time) store.Assignment {
	switch {
	case !s.OpensAt.IsZero():
		a.OpensAt = s.OpensAt.Truncate(time.Millisecond)
	case a.OpensAt.IsZero() || a.OpensAt.After(now):
		a.OpensAt = now.Truncate(time.Millisecond)
	}
	due := s.DueAt.Truncate(time.Millisecond)
	if !due.Equal(a.DueAt) || s.Exam != a.Exam || s.HoldResults && !a.HoldResults {
		a.ReleasedAt = time.Time{} // it was given for another sitting
	}
	a.Title, a.Instructions = strings.Join(strings.Fields(school.TidyLines(s.Title)), " "), school.TidyLines(s.Instructions)
	a.Lenient = a.Lenient && reflect.DeepEqual(a.Scoring, s.Scoring) // a new rule is all of today's
	a.DueAt, a.Exam, a.HoldResults, a.Hints, a.Scoring = due, s.Exam, s.HoldResults, s.Hints, s.Scoring
	return a
}

func check(a store.Assignment, items []Item) Faults {
	faults := Faults{}
	if a.Title == "" {
		faults[TitleField] = message.New("assignment.no-title")
	}
	faults.limit(TitleField, a.Title, MaxTitle)
	faults.limit(InstructionsField, a.Instructions, MaxText)
	switch {
	case a.DueAt.IsZero() && a.Exam:
		faults[DueField] = message.New("assignment.endless-exam")
	case !a.DueAt.IsZero() && !a.DueAt.After(a.OpensAt):
		faults[DueField] = message.New("assignment.due-too-early")
	}
	if r := a.Scoring; r != nil && !within(1, r.Answer, r.BareAnswer, r.FollowThrough, r.Revealed, r.HintCost, r.ErrorCost) {
		faults[ScoringField] = message.New("assignment.bad-share")
	} else if r != nil && (r.FreeErrors < 0 || r.FreeErrors > spec.MaxFreeErrors) {
		faults[ScoringField] = message.New("assignment.bad-free-errors").With("limit", strconv.Itoa(spec.MaxFreeErrors))
	}
	if len(items) == 0 || len(items) > MaxTasks {
		faults[ProblemsField] = message.New("assignment.no-problems").With("limit", strconv.Itoa(MaxTasks))
	}
	for _, item := range items {
		if !within(MaxPoints, item.Points) {
			faults[ProblemsField] = message.New("assignment.bad-points").With("limit", strconv.Itoa(MaxPoints))
		}
	}
	return faults
}

// within reports whether some numbers all lie from 0 to a limit, which NaN does not.
func within(limit float64, numbers ...float64) bool {
	for _, n := range numbers {
		if ok := n >= 0 && n <= limit; !ok {
			return false
		}
	}
	return true
}
