package form

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// Of returns the form of a file, with the comments of the source that it was parsed from.
// Of a picture it has only the description: where the data is kept is the caller's to say.
func Of(file *spec.File, source []byte) *Form {
	f := &Form{Answers: []Answer{{}}}
	r := reader{f}
	f.Title, f.Statement, f.Topic = r.text(file.Title), r.text(file.Statement), file.Topic.Text
	if file.Picture != nil {
		f.Picture.Alt = r.text(file.Picture.Alt)
	}
	f.Quantities = each(file.Quantities, r.quantity)
	f.Givens = each(file.Givens, readGiven)
	f.Find = joined(soughtBesideParts(file), ", ")
	f.Parts = each(file.Parts, r.part)
	f.Formulas = each(file.Formulas, r.formula)
	f.Stated = each(file.Stated, func(s spec.Scalar) Stated { return Stated{Formula: s.Text} })
	f.Interchangeable = strings.Join(each(file.Interchangeable, func(g []spec.Scalar) string { return joined(g, ", ") }), "; ")
	f.Random = joined(file.Random, "; ")
	f.Mistakes = each(file.Mistakes, func(m spec.Mistake) Mistake {
		return Mistake{InsteadOf: m.InsteadOf.Text, Formula: m.Equation.Text, Message: r.text(m.Message)}
	})
	f.Closed, f.Tolerance, f.Score = file.Closed, share(file.Tolerance, 0.01), readScore(file.Scoring)
	if first := file.Asked()[0]; first.Label == "" {
		whole := r.part(first)
		f.Kind, f.Task, f.Template, f.Choice, f.Hints = whole.Kind, whole.Task, whole.Template, whole.Choice, whole.Hints
		if whole.Answers != nil {
			f.Answers = whole.Answers
		}
	}
	if len(file.Tasks()) > 0 && len(file.Find) == 0 {
		f.Kind = Task
	}
	if file.Task != nil {
		f.Variants = joined(file.Task.Variants, "\n")
	}
	f.Tests = each(file.Tests, readTest)
	f.takeComments(file, source)
	f.SortLanguages()
	return f
}

// A reader notes in its form whether any text is in both languages.
type reader struct{ form *Form }

func (r reader) text(p spec.Prose) Text {
	t := Text{EN: p.Texts[""].Text + p.Texts[message.English].Text, RU: p.Texts[message.Russian].Text}
	r.form.Bilingual = r.form.Bilingual || t.EN != "" && t.RU != ""
	return t
}

func (r reader) quantity(q spec.Quantity) Quantity {
	row := Quantity{
		Name: q.Name.Text, About: r.text(q.About), Unit: q.Unit.Text, Components: gridText(q.Components),
		Where: joined(q.Where, "; "), Integer: q.Integer, Aliases: joined(q.Aliases, ", "), LaTeX: q.LaTeX.Text,
		Of: q.Of.Text, Is: joined(q.Is, "; "), Form: q.Form.Text, Least: q.Least.Text,
	}
	if q.Components.Rows == 1 && q.Components.Columns > 1 {
		row.Components = bracketed(q.Components) // or it would be a vector
	}
	if row.Digits = number(float64(q.Precision.Digits), 0); q.Precision.Decimals != nil {
		row.Decimals = strconv.Itoa(*q.Precision.Decimals)
	}
	if q.Difference != nil {
		row.Difference = strconv.FormatBool(*q.Difference)
	}
	return row
}

func readGiven(g spec.Given) Given {
	row := Given{Name: g.Name.Text}
	fixed := spec.Grid[spec.Scalar]{Rows: g.Value.Rows, Columns: g.Value.Columns}
	fixed.Cells = each(g.Value.Cells, func(v spec.Value) spec.Scalar { return v.Fixed })
	needsField := func(s spec.Scalar) bool { return s.Text == "" || strings.ContainsAny(s.Text, ",;") }
	switch {
	case len(g.Value.Cells) == 0: // in an unfinished file
	case g.Value.Rows == 0 || g.Value.Cells[0].Count > 0:
		row.Value = readValue(g.Value.Cells[0])
	case !slices.ContainsFunc(fixed.Cells, needsField):
		row.Value.Value = bracketed(fixed)
	default:
		row.Draw, row.Cells, row.Columns = ByComponent, each(g.Value.Cells, readValue), number(float64(g.Value.Columns), 1)
	}
	return row
}

// anyValue is the given that stays a letter.
const anyValue = "any"

func readValue(v spec.Value) Value {
	switch {
	case len(v.OneOf) == 1:
		return Value{Draw: Choice, Choices: bracketed(v.OneOf[0]) + ";"}
	case v.OneOf != nil:
		return Value{Draw: Choice, Choices: strings.Join(each(v.OneOf, bracketed), "; ")}
	case v.From.Text != "":
		return Value{Draw: Range, From: v.From.Text, To: v.To.Text, Step: v.Step.Text, Count: number(float64(v.Count), 0)}
	case v.Fixed.Text == anyValue:
		return Value{Draw: Letter}
	}
	return Value{Value: v.Fixed.Text}
}

func soughtBesideParts(file *spec.File) []spec.Scalar {
	return slices.DeleteFunc(slices.Clone(file.Find), func(name spec.Scalar) bool {
		return slices.ContainsFunc(file.Parts, func(p spec.Part) bool { return slices.Contains(p.Find, name) })
	})
}

func (r reader) formula(f spec.Formula) Formula {
	return Formula{ID: f.ID.Text, Formula: f.Equation.Text, About: r.text(f.About), Hints: each(f.Hints, r.text), Weight: number(f.Weight, 1)}
}

func (r reader) answer(a spec.Answer) Answer {
	row := Answer{Formula: a.Formula.Text, Digits: number(float64(a.Digits), 0), From: a.From.Text}
	for _, s := range row.shapes() {
		*s.asked = slices.ContainsFunc(a.Forms, func(form spec.Scalar) bool { return form.Text == s.word })
	}
	row.Wrong = each(a.Wrong, func(w spec.WrongAnswer) Wrong { return Wrong{w.Formula.Text, r.text(w.Message)} })
	return row
}

func readScore(s spec.Scoring) Score {
	usual := spec.DefaultScoring()
	return Score{
		Answer: share(s.Answer, usual.Answer), BareAnswer: share(s.BareAnswer, usual.BareAnswer),
		FollowThrough: share(s.FollowThrough, usual.FollowThrough), Revealed: share(s.Revealed, usual.Revealed),
		HintCost: share(s.HintCost, usual.HintCost), ErrorCost: share(s.ErrorCost, usual.ErrorCost),
		FreeErrors: number(float64(s.FreeErrors), float64(usual.FreeErrors)),
	}
}

func readTest(t spec.Test) Test {
	row := Test{Name: t.Name, Each: t.Each, Steps: stepsText(t.Steps)}
	if t.Seed != 0 {
		row.Seed = strconv.FormatUint(t.Seed, 10)
	}
	return row
}

// number writes x so that it reads back the same, or nothing if it is the usual one.
func number(x, usual float64) string {
	if x == usual {
		return ""
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// share is number in percent, if that is exact.
func share(x, usual float64) string {
	text := strconv.FormatFloat(100*x, 'g', 6, 64)
	if percent, _ := strconv.ParseFloat(text, 64); x != usual && percent/100 == x {
		return text + "%"
	}
	return number(x, usual)
}
