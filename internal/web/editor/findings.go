package editor

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/web/view"
)

func (e *editor) findings() []form.Finding {
	if e.report == nil {
		return nil
	}
	return e.report.Findings
}

func (e *editor) findingsAt(at form.Field) (found []form.Finding) {
	for _, f := range e.findings() {
		if f.Field == at {
			found = append(found, f)
		}
	}
	return found
}

func (e *editor) isFaulty(at form.Field) bool {
	return slices.ContainsFunc(e.findingsAt(at), func(f form.Finding) bool { return toneOf(f) == view.Bad })
}

// toneOf does not scold for a field that the teacher has yet to reach.
func toneOf(f form.Finding) view.Tone {
	switch {
	case f.Check == form.Incomplete:
		return view.Info
	case f.Blocks():
		return view.Bad
	}
	return view.Warning
}

// verdict sums the findings up, by the gravest of them.
func (e *editor) verdict() (view.Tone, message.Phrase) {
	counts := map[view.Tone]int{}
	for _, f := range e.findings() {
		counts[toneOf(f)]++
	}
	switch {
	case e.report == nil:
		return view.Neutral, message.New("editor.unchecked")
	case counts[view.Bad] > 0:
		return view.Bad, view.Counted("editor.faults", counts[view.Bad])
	case counts[view.Info] > 0:
		return view.Info, message.New("editor.unfinished")
	case counts[view.Warning] > 0:
		return view.Warning, view.Counted("editor.warnings", counts[view.Warning])
	}
	return view.Good, message.New("editor.ready")
}

// places name the fields at the top of the form. A list is named by one of its rows, and as a whole.
var places = map[string]struct{ whole, row string }{
	"title":           {whole: "editor.title"},
	"statement":       {whole: "editor.statement"},
	"picture":         {whole: "editor.picture"},
	"find":            {whole: "editor.find"},
	"task":            {whole: "editor.task"},
	"template":        {whole: "editor.template"},
	"tolerance":       {whole: "editor.tolerance"},
	"score":           {whole: "editor.marking"},
	"interchangeable": {whole: "editor.interchangeable"},
	"formulas":        {"editor.formulas", "editor.formula-n"},
	"quantities":      {"editor.quantities", "editor.quantity-n"},
	"answers":         {"editor.answer", "editor.answer-n"},
	"choice":          {whole: "editor.answer"},
	"givens":          {row: "editor.given-n"},
	"parts":           {row: "editor.part-n"},
	"stated":          {row: "editor.stated-n"},
	"mistakes":        {row: "editor.mistake-n"},
	"hints":           {row: "editor.hint-n"},
	"tests":           {row: "editor.test-n"},
}

// placeOf says in words which row or section a field is in.
func placeOf(at form.Field) message.Phrase {
	steps := append(strings.Split(string(at), "-"), "")
	if i, err := strconv.Atoi(steps[1]); err == nil {
		return numbered(places[steps[0]].row, i)
	}
	return message.New(places[steps[0]].whole)
}

// numbered names the row with an index: "Formula 1".
func numbered(id string, index int) message.Message {
	return message.New(id).With("number", strconv.Itoa(index+1))
}
