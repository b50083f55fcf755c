package assignment

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Field is a part of what a teacher enters.
type Field string

// The fields.
const (
	TitleField        Field = "title"
	InstructionsField Field = "instructions"
	OpensField        Field = "opens"
	DueField          Field = "due"
	LateField         Field = "late_until"
	PenaltyField      Field = "late_penalty"
	LimitField        Field = "time_limit"
	DrawField         Field = "draw"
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
	for _, field := range []Field{
		TitleField, InstructionsField, OpensField, DueField, LateField, PenaltyField, LimitField, ReopenField,
		ProblemsField, DrawField, ScoringField, PointsField, CommentField,
	} {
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

func (f Faults) minutes(m store.Minutes) {
	if m < 0 || m > MaxMinutes {
		f[LimitField] = message.New("homework.bad-minutes").With("limit", strconv.Itoa(MaxMinutes))
	}
}

// pool checks that a draw can be made, and gives everyone the same total.
func (f Faults) pool(draw int, items []Item) {
	pool := slices.DeleteFunc(slices.Clone(items), func(item Item) bool { return item.ForAll })
	switch {
	case draw == 0:
	case draw < 0 || draw > len(pool):
		f[DrawField] = message.New("homework.bad-draw").With("count", strconv.Itoa(len(pool)))
	case slices.ContainsFunc(pool, func(item Item) bool { return item.Points != pool[0].Points }):
		f[DrawField] = message.New("homework.uneven-pool")
	}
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
	if !a.LateUntil.IsZero() && (a.DueAt.IsZero() || !a.LateUntil.After(a.DueAt)) {
		faults[LateField] = message.New("homework.late-too-early")
	}
	if !within(1, a.LatePenalty) {
		faults[PenaltyField] = message.New("homework.bad-penalty")
	}
	faults.minutes(a.TimeLimit)
	faults.pool(a.Draw, items)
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
