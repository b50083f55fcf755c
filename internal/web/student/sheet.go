package student

import (
	"context"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/author/drawing"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/dispute"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// A sheet is an attempt as the solving page shows it.
type sheet struct {
	*study.Attempt
	file    *spec.File
	asked   tutor.View
	key     string         // for the next request
	line    string         // being typed
	editing int            // the step that the line will replace, or 0
	refusal message.Phrase // of the request before, or nil

	setting   string // see [sheet.settingIn]
	seenSteps int    // how many the page has already
	seenHints bool   // it has them all

	others   []store.Attempt // at the same problem, in practice
	override store.Override
	disputed *dispute.List
	notes    map[int]string // by step: that of a dispute which was refused
}

// sheetOf returns the sheet of an attempt that is about to be shown.
func (p pages) sheetOf(ctx context.Context, a *study.Attempt) (*sheet, error) {
	s := &sheet{Attempt: a, file: a.Problem.File, asked: a.Exercise.View(), key: study.NewKey(), line: a.Draft}
	var err error
	if s.disputed, err = p.disputes.List(ctx, kit.User(ctx).ID, a); err != nil {
		return nil, err
	}
	s.setting = s.settingIn(kit.Language(ctx))
	if !a.Untouched {
		if s.override, err = p.assignments.Override(ctx, kit.User(ctx).ID, a); err != nil {
			return nil, err
		}
	}
	if err := p.disputes.Seen(ctx, s.disputed); err != nil {
		kit.Report(ctx, err) // the page matters more than the record that it was seen
	}
	return s, nil
}

// step returns the step with an ID and its number, which is 0 if there is none.
func (s *sheet) step(id int) (step study.Step, number int) {
	i := slices.IndexFunc(s.Steps, func(step study.Step) bool { return step.ID == id })
	if i < 0 {
		return study.Step{}, 0
	}
	return s.Steps[i], i + 1
}

func (s *sheet) editedNumber() int {
	_, number := s.step(s.editing)
	return number
}

// isPractice is false for an assignment, whose variant is not the student's to change.
func (s *sheet) isPractice() bool { return s.Assignment == "" }

// wording returns the one of two messages that fits the kind of problem.
func (s *sheet) wording(forWorking, forAnswer string) message.Phrase {
	if s.asked.Working {
		return message.New(forWorking)
	}
	return message.New(forAnswer)
}

// news is what a screen reader is told about the step or the hint that a request was for.
func (s *sheet) news() message.Phrase {
	if i := slices.IndexFunc(s.Hints, func(h study.Hint) bool { return h.ID == s.Subject }); i >= 0 {
		return s.Hints[i].Text
	}
	said := message.Sentences{message.New("solve.withdrawn")}
	if step, number := s.step(s.Subject); number > 0 {
		said = message.Sentences{numbered("solve.news", number).WithPhrase("verdict", lookOf(step).word), step.Message}
	}
	if entry, disputed := s.disputed.At(s.Subject); disputed {
		_, said[len(said)-1] = standingOf(entry)
	}
	switch {
	case s.Rules.Withhold:
	case s.Solved:
		said = append(said, message.New("solve.news-score").With("score", view.Percent(s.mark().Share)))
	default:
		said = append(said, message.New("solve.news-progress").With("progress", view.Percent(s.Progress)))
	}
	return slices.DeleteFunc(said, func(p message.Phrase) bool { return p == nil })
}

func numbered(id string, number int) message.Message {
	return message.New(id).With("number", strconv.Itoa(number))
}

// unitLaTeX returns the unit of a row of the notation as the statement writes it, or "".
func (s *sheet) unitLaTeX(row tutor.Notation, lang message.Language) string {
	i := slices.IndexFunc(s.Exercise.Symbols, func(symbol *problem.Symbol) bool { return symbol.Text == row.Name })
	if i < 0 || row.Unit == "" {
		return ""
	}
	return s.Exercise.Quantities[s.Exercise.Symbols[i].Slots()[0]].Unit.In(lang).LaTeX
}

// label says what to type next.
func (s *sheet) label() message.Phrase {
	if s.asked.Blanks > 1 {
		return message.New("solve.type-blanks")
	}
	return s.wording("solve.next-step", "solve.type-answer")
}

// drawRoute returns the SVG of the formulas that the student used, and of no others.
func (s *sheet) drawRoute(lang message.Language) string {
	options := drawing.Route(s.Exercise.Variant, s.Shown)
	options.Language = lang
	return drawing.SVG(s.Exercise.Variant, options)
}

// marks words what one part of a problem has earned.
func marks(part store.Part) message.Phrase {
	return message.New("solve.marks").WithPhrase("earned", view.Number(part.Earned)).WithPhrase("marks", view.Number(part.Marks))
}

func isAllowed(step study.Step) bool { return step.Code == string(tutor.Allowed) }
