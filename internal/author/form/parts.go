package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// A Part is a question with marks of its own. Only the fields of its kind count.
type Part struct {
	Note
	Label string `json:"label"`
	Ask   Text   `json:"ask"`
	Marks string `json:"marks"`
	Kind  Kind   `json:"kind"` // see [Form.KindOf]

	Find     string   `json:"find"`
	Task     string   `json:"task"`
	Template string   `json:"template"`
	Answers  []Answer `json:"answers"`
	Choice   Options  `json:"choice"`
	Hints    []Text   `json:"hints"`

	Gives string `json:"gives"`
	Uses  string `json:"uses"` // names, with commas between
}

// KindOf returns what a part asks for. One that does not say is what it has been filled in as.
func (f *Form) KindOf(p Part) Kind {
	switch {
	case p.Kind != "":
		return p.Kind
	case !isBlank(p.Task) || f.Kind == Task && isBlank(p.Find):
		return Task
	}
	return Finds
}

// Whole returns the single answer, the blanks or the choice of the form itself, as a part.
func (f *Form) Whole() Part {
	return Part{Kind: f.Kind, Template: f.Template, Answers: f.Answers, Choice: f.Choice, Hints: f.Hints}
}

// Options are a choice.
type Options struct {
	Note
	Options []Option `json:"options"`
	Several string   `json:"several"` // "true", "false", or empty to go by how many are right
	Ordered bool     `json:"ordered"`
}

// An Option is one thing to pick.
type Option struct {
	Text    Text   `json:"text"`
	Right   bool   `json:"right"`
	When    string `json:"when"` // the condition under which it is right, in place of Right
	Message Text   `json:"message"`
	Last    bool   `json:"last"`
}

// Furnish gives the problem and each part the rows that its kind cannot do without.
func (f *Form) Furnish() {
	furnish := func(kind Kind, answers *[]Answer, choice *Options) {
		if (kind == SingleAnswer || kind == FillIn) && len(*answers) == 0 {
			*answers = []Answer{{}}
		}
		if kind == Pick && len(choice.Options) == 0 {
			choice.Options = make([]Option, 3)
		}
	}
	furnish(f.Kind, &f.Answers, &f.Choice)
	for i := range f.Parts {
		furnish(f.Parts[i].Kind, &f.Parts[i].Answers, &f.Parts[i].Choice)
	}
}

// needsFormulas reports whether the problem is to be worked by its formulas, in whole or in part.
func (f *Form) needsFormulas() bool {
	asksElse := func(p Part) bool { return f.KindOf(p) != Finds }
	finds := func(p Part) bool { return f.KindOf(p) == Finds && !isBlank(p.Find) }
	return f.Kind == Working && (!isBlank(f.Find) || slices.ContainsFunc(f.Parts, finds) || !slices.ContainsFunc(f.Parts, asksElse))
}

// part reads what a part asks, or the whole file.
func (r reader) part(p spec.Part) Part {
	row := Part{Label: p.Label, Ask: r.text(p.Ask), Marks: number(p.Marks, 1), Find: joined(p.Find, ", "), Gives: p.Gives.Text, Uses: joined(p.Uses, ", ")}
	var hints []spec.Prose
	switch {
	case p.Task != nil:
		row.Task, hints = p.Task.Line.Text, p.Task.Hints
	case p.Choice != nil:
		row.Kind, row.Choice, hints = Pick, r.choice(p.Choice), p.Choice.Hints
	case p.Question != nil:
		row.Kind, row.Template, row.Answers, hints = SingleAnswer, p.Question.Template.Text, each(p.Question.Answers, r.answer), p.Question.Hints
		if row.Template != "" {
			row.Kind = FillIn
		}
	}
	row.Hints = each(hints, r.text)
	return row
}

func (r reader) choice(c *spec.Choice) Options {
	row, rights := Options{Ordered: c.Ordered}, 0
	for _, o := range c.Options {
		row.Options = append(row.Options, Option{r.text(o.Text), o.Right, o.When.Text, r.text(o.Message), o.Last})
		if o.Right {
			rights++
		}
	}
	if c.Several != (rights > 1) {
		row.Several = strconv.FormatBool(c.Several)
	}
	return row
}

func (w *writer) part(at Field, p Part) *node {
	var asked []*node
	switch p.Kind = w.form.KindOf(p); {
	case p.Kind != Finds && p.Kind != Task:
		asked = append(asked, w.question(at, p))
	case isBlank(p.Ask.EN, p.Ask.RU, p.Find, p.Task):
		return nil
	case p.Kind == Finds:
		w.need(at.At("find"), strings.Join(names(p.Find), ""))
		asked = append(asked, oneOrList(at.At("find"), names(p.Find)).as("find"))
	case isBlank(p.Task):
		w.lacks(at.At("task"), message.New("form.need-task"))
	default:
		asked = append(asked, keyed(at, "task", p.Task), rows(at.At("hints"), p.Hints, w.text).as("hints"))
	}
	if p.Kind == Task || p.Kind == SingleAnswer {
		asked = append(asked, keyed(at, "gives", p.Gives))
	}
	row := slices.Concat([]*node{keyed(at, "label", p.Label), w.text(at.At("ask"), p.Ask).as("ask")}, asked)
	return mapOf(at.At("label"), append(row, oneOrList(at.At("uses"), names(p.Uses)).as("uses"), keyed(at, "marks", p.Marks))...).noted(p.Note)
}

// question writes the single answer, the blanks or the choice of a part, or of the whole form.
func (w *writer) question(at Field, p Part) *node {
	hints, answers := rows(at.At("hints"), p.Hints, w.text).as("hints"), at.At("answers")
	switch p.Kind {
	case SingleAnswer:
		a := append(slices.Clip(p.Answers), Answer{})[0]
		return mapOf(answers.Row(0).At("formula"), append(w.answer(answers.Row(0), a), hints)...).noted(a.Note).as("answer")
	case FillIn:
		blanks := rows(answers, p.Answers, func(at Field, a Answer) *node {
			return mapOf(at.At("formula"), w.answer(at, a)...).noted(a.Note)
		})
		if len(p.Answers) == 0 {
			w.lacks(answers, message.New("form.need-blank"))
		}
		return mapOf(at.At("template"), w.need(at.At("template"), p.Template).as("template"), section(blanks, true).as("blanks"), hints).as("fill")
	case Pick:
		return w.choice(at.At("choice"), p.Choice, hints).as("choice")
	default:
		return nil
	}
}

func (w *writer) choice(at Field, c Options, hints *node) *node {
	list := at.At("options")
	options := section(rows(list, c.Options, w.option), true)
	switch {
	case options == nil || len(options.children) < 2:
		w.lacks(list, message.New("choice.need-options"))
	case !slices.ContainsFunc(c.Options, func(o Option) bool { return o.Right || !isBlank(o.When) }):
		w.lacks(list, message.New("choice.need-right"))
	}
	var shuffle *node
	if c.Ordered {
		shuffle = scalar(list, "false").as("shuffle")
	}
	return mapOf(list, options.as("options"), scalar(list, c.Several).as("several"), shuffle, hints).noted(c.Note)
}

func (w *writer) option(at Field, o Option) *node {
	if o == (Option{}) {
		return nil
	}
	right := cmp.Or(scalar(at.At("when"), o.When).as("right"), flag(at, "right", o.Right))
	return mapOf(at.At("text").At("en"), w.needText(at.At("text"), o.Text).as("text"), right, w.text(at.At("message"), o.Message).as("message"), flag(at, "last", o.Last))
}
