package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/message"
)

// Source writes the form as a problem file, as far as it has been filled in.
func (f *Form) Source() []byte {
	p, _ := f.print()
	return []byte(p.out.String())
}

// print also returns what must be filled in before the file is worth reading.
func (f *Form) print() (*printer, []Finding) {
	w := &writer{form: f}
	parts := section(rows("parts", f.Parts, w.part), true)
	task, hints := w.task(f, parts != nil)
	root := cmp.Or(mapOf("",
		w.text("title", f.Title).allowing(f.Allow).as("title"),
		scalar("topic", f.Topic).as("topic"),
		w.text("statement", f.Statement).allowing(f.Allow).as("statement"),
		w.picture(f.Picture).allowing(f.Allow).as("picture"),
		task.allowing(f.Allow).as("task"), f.variants().as("variants"), hints.as("hints"),
		section(rows("quantities", f.Quantities, w.quantity), false).as("quantities"),
		section(rows("givens", f.Givens, w.given), false).as("given"),
		oneOrList("find", names(f.Find)).as("find"),
		parts.as("parts"),
		section(rows("formulas", f.Formulas, w.formula), false).as("formulas"),
		section(rows("stated", f.Stated, w.stated), true).as("stated"),
		oneOrList("random", split(f.Random, ";")).as("random"),
		groups("interchangeable", f.Interchangeable).as("interchangeable"),
		section(rows("mistakes", f.Mistakes, w.mistake), true).as("mistakes"),
		flag("", "closed", f.Closed),
		scalar("tolerance", f.Tolerance).as("tolerance"),
		mapOf("score", keyed("score", "answer", f.Score.Answer), keyed("score", "bare_answer", f.Score.BareAnswer),
			keyed("score", "follow_through", f.Score.FollowThrough), keyed("score", "revealed", f.Score.Revealed),
			keyed("score", "hint_cost", f.Score.HintCost), keyed("score", "free_errors", f.Score.FreeErrors),
			keyed("score", "error_cost", f.Score.ErrorCost)).as("score"),
		w.question("", f.Whole()),
		section(rows("tests", f.Tests, w.test), true).as("tests"),
	), &node{})
	root.note = f.Note
	if f.needsFormulas() {
		w.needOneOf(root, "formulas", message.New("form.need-formula"), "formulas", "stated")
		w.needOneOf(root, "quantities", message.New("form.need-quantity"), "quantities")
		w.needOneOf(root, "find", message.New("form.need-find"), "find", "parts")
	}
	return printFile(root), w.missing
}

// A writer turns the rows of a form into nodes, and a blank one into nil.
type writer struct {
	form    *Form
	missing []Finding
}

func (w *writer) lacks(at Field, what message.Phrase) {
	w.missing = append(w.missing, Finding{Field: at, Severity: review.Fault, Check: Incomplete, Message: what})
}

func (w *writer) need(at Field, text string) *node {
	n := scalar(at, text)
	if n == nil {
		w.lacks(at, message.New("form.fill-in"))
	}
	return n
}

func (w *writer) needText(at Field, t Text) *node {
	w.need(at.At("en"), t.EN+t.RU)
	return w.text(at, t)
}

func (w *writer) needOneOf(root *node, at Field, what message.Phrase, keys ...string) {
	if !slices.ContainsFunc(root.children, func(n *node) bool { return slices.Contains(keys, n.key) }) {
		w.lacks(at, what)
	}
}

// named makes a row an entry of a map, under the name in one of its fields.
func (w *writer) named(row *node, at Field, name string, note Note) *node {
	w.need(at, name)
	row = cmp.Or(row, &node{field: at})
	row.key, row.keyField = clean(name), at
	return row.noted(note)
}

func (w *writer) text(at Field, t Text) *node {
	en, ru := scalar(at.At("en"), t.EN), scalar(at.At("ru"), t.RU)
	if en != nil && ru != nil {
		return mapOf(en.field, en.as("en"), ru.as("ru"))
	}
	once := cmp.Or(en, ru)
	if once != nil {
		once.prose = true
	}
	return once
}

func (w *writer) picture(p Picture) *node {
	if p.File == "" {
		return nil
	}
	return mapOf("picture", scalar("picture", p.File).as("file"), w.needText("picture-alt", p.Alt).as("alt"))
}

func (w *writer) quantity(at Field, q Quantity) *node {
	row := mapOf(at.At("name"),
		w.text(at.At("about"), q.About).as("about"),
		keyed(at, "of", q.Of),
		oneOrList(at.At("is"), split(q.Is, ";")).as("is"),
		keyed(at, "unit", q.Unit),
		keyed(at, "form", q.Form),
		keyed(at, "least", q.Least),
		components(at.At("components"), q.Components).as("components"),
		oneOrList(at.At("where"), split(q.Where, ";")).as("where"),
		flag(at, "integer", q.Integer),
		oneOrList(at.At("aliases"), names(q.Aliases)).as("aliases"),
		keyed(at, "latex", q.LaTeX),
		keyed(at, "difference", q.Difference), keyed(at, "digits", q.Digits), keyed(at, "decimals", q.Decimals))
	if row == nil && isBlank(q.Name) {
		return nil
	}
	return w.named(row, at.At("name"), q.Name, q.Note)
}

func (w *writer) given(at Field, g Given) *node {
	if isBlank(g.Name, g.Value.Value, g.From, g.To, g.Choices) && len(g.Cells) == 0 {
		return nil
	}
	if g.Draw != ByComponent {
		return w.named(w.value(at, g.Value), at.At("name"), g.Name, g.Note)
	}
	cells := rows(at.At("cells"), g.Cells, w.value)
	columns, err := strconv.Atoi(cmp.Or(strings.TrimSpace(g.Columns), "1"))
	switch {
	case cells == nil:
		w.lacks(at.At("cells"), message.New("form.need-component"))
	case err != nil || columns < 1 || len(g.Cells)%columns != 0:
		w.lacks(at.At("columns"), message.New("form.bad-columns").With("count", strconv.Itoa(len(g.Cells))))
	case columns > 1:
		cells.children = each(slices.Collect(slices.Chunk(cells.children, columns)), func(row []*node) *node { return listOf(cells.field, row...) })
	}
	return w.named(cells, at.At("name"), g.Name, g.Note)
}

func (w *writer) value(at Field, v Value) *node {
	switch v.Draw {
	case Letter:
		return scalar(at.At("draw"), anyValue)
	case Range:
		return mapOf(at.At("from"), w.need(at.At("from"), v.From).as("from"), w.need(at.At("to"), v.To).as("to"), keyed(at, "step", v.Step), keyed(at, "count", v.Count))
	case Choice:
		at, choices := at.At("choices"), numbers(v.Choices)
		w.need(at, strings.Join(choices, ""))
		return mapOf(at, listOf(at, each(choices, func(choice string) *node { return gridOrScalar(at, choice) })...).as("one_of"))
	default:
		w.need(at.At("value"), v.Value)
		return gridOrScalar(at.At("value"), v.Value)
	}
}

func (w *writer) formula(at Field, f Formula) *node {
	about, hints := w.text(at.At("about"), f.About), rows(at.At("hints"), f.Hints, w.text)
	if isBlank(f.Formula) && about == nil && hints == nil {
		return nil
	}
	row := w.need(at.At("formula"), f.Formula)
	if about != nil || hints != nil || !isBlank(f.Weight) {
		row = mapOf(at.At("formula"), row.as("formula"), about.as("about"), hints.as("hints"), keyed(at, "weight", f.Weight))
	}
	row = w.named(row, at.At("id"), f.ID, f.Note)
	row.keyField = at.At("formula") // what is said of its name is about the formula
	return row
}

func (w *writer) stated(at Field, s Stated) *node {
	return scalar(at.At("formula"), s.Formula).noted(s.Note)
}

func (w *writer) mistake(at Field, m Mistake) *node {
	if isBlank(m.Formula, m.Message.EN, m.Message.RU) {
		return nil
	}
	return mapOf(at.At("formula"), w.need(at.At("instead_of"), m.InsteadOf).as("instead_of"),
		w.need(at.At("formula"), m.Formula).as("formula"), w.needText(at.At("message"), m.Message).as("message")).noted(m.Note)
}

// task returns the form's own task and its hints, unless it is of another kind or has parts instead.
func (w *writer) task(f *Form, hasParts bool) (task, hints *node) {
	switch {
	case f.Kind != Task:
	case !isBlank(f.Task):
		return scalar("task", f.Task), rows("hints", f.Hints, w.text)
	case !hasParts:
		w.lacks("task", message.New("form.need-task"))
	}
	return nil, nil
}

func (w *writer) answer(at Field, a Answer) []*node {
	var forms []string
	for _, s := range a.shapes() {
		if *s.asked {
			forms = append(forms, s.word)
		}
	}
	return []*node{
		w.need(at.At("formula"), a.Formula).as("formula"), oneOrList(at.At("formula"), forms).as("form"),
		keyed(at, "digits", a.Digits), keyed(at, "from", a.From), rows(at.At("wrong"), a.Wrong, w.wrong).as("wrong"),
	}
}

func (w *writer) wrong(at Field, a Wrong) *node {
	if isBlank(a.Formula, a.Message.EN, a.Message.RU) {
		return nil
	}
	return mapOf(at.At("formula"), w.need(at.At("formula"), a.Formula).as("formula"), w.needText(at.At("message"), a.Message).as("message"))
}

func (w *writer) test(at Field, t Test) *node {
	if isBlank(t.Name, t.Steps) {
		return nil
	}
	return mapOf(at.At("steps"), keyed(at, "name", t.Name), keyed(at, "seed", t.Seed), flag(at, "each", t.Each),
		w.need(at.At("steps"), t.Steps).as("steps")).noted(t.Note)
}
