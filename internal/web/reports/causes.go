package reports

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/web/view"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/diagnose"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/question"
	"github.com/steptrace/steptrace/internal/engine/slip"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/report"
)

// A cause is what a code is called, and what it does and does not show.
type cause struct{ title, about string }

var causes = map[verdict.Code]cause{
	diagnose.Sign:            {title: "report.code-sign"},
	diagnose.Factor:          {title: "report.code-factor"},
	diagnose.Power:           {title: "report.code-power"},
	diagnose.SwappedName:     {title: "report.code-swapped-name"},
	diagnose.SwappedFunction: {title: "report.code-swapped-function"},
	diagnose.MissingTerm:     {title: "report.code-missing-term"},
	diagnose.Degrees:         {title: "report.code-degrees"},
	diagnose.Unit:            {title: "report.code-unit"},
	diagnose.Rounding:        {title: "report.code-rounding"},
	diagnose.Arithmetic:      {title: "report.code-arithmetic"},
	diagnose.Undefined:       {title: "report.code-undefined"},
	judge.Dimensions:         {title: "report.code-dimensions"},
	judge.RejectedRoot:       {title: "report.code-rejected-root"},
	judge.Inequality:         {title: "report.code-inequality"},
	question.Incomplete:      {title: "report.code-incomplete"},
	question.FalseLink:       {title: "report.code-false-link"},
	derive.LostRoot:          {title: "report.code-lost-root"},
	derive.ExtraRoot:         {title: "report.code-extra-root"},
	verdict.False:            {"report.code-false", "report.about-false"},
	verdict.Unreadable:       {"report.code-unreadable", "report.about-unreadable"},

	judge.Accident:    {"report.code-accident", "report.about-accident"},
	verdict.Undecided: {"report.code-undecided", "report.about-undecided"},
	judge.Assumed:     {"report.code-assumed", "report.about-assumed"},
	judge.BareValue:   {"report.code-bare-value", "report.about-bare-value"},
	judge.Fitted:      {"report.code-fitted", "report.about-fitted"},
	derive.Leap:       {"report.code-leap", "report.about-leap"},
	question.Form:     {title: "report.code-form"},
	question.Copy:     {title: "report.code-copy"},
}

// describe words a group. One of the author's mistakes goes by what the author says of it.
func describe(g report.Group) (title, about message.Phrase) {
	if g.Code == diagnose.Mistake {
		return g.Lines[0].Message, message.New("report.about-mistake")
	}
	c, known := causes[g.Code]
	if i := slices.IndexFunc(slip.All(), func(r *slip.Rule) bool { return r.ID == string(g.Code) }); i >= 0 && !known {
		return view.Capitalised(slip.All()[i].Name()), nil
	}
	if c.about != "" {
		about = message.New(c.about)
	}
	return message.New(cmp.Or(c.title, "report.code-other")), about
}
