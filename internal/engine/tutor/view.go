package tutor

import (
	"iter"
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

// A View is an exercise as a student sees it, whatever its kind. It gives no answer away.
type View struct {
	Statement message.Phrase // Markdown with $LaTeX$, with the variant's numbers in it
	Prompt
	Parts []PartView
	// Labelled is set if the parts are worked apart. A line that starts with a label, as in
	// "b) 2x = 4", then goes to that part for certain.
	Labelled bool
	Tasks    []TaskView // what is worked by rewriting: the whole exercise, some of its parts, or nothing

	Working bool // it, or some part, is answered line by line, not by answers alone

	Names      []Notation // that lines may use
	ListsNames bool       // they need a table, as the statement does not show them all
}

// A Prompt is what stands below the words of an exercise, or of a part, for the student to answer.
type Prompt struct {
	Display  string         // LaTeX: a formula with blanks, or one that is handed over
	Demands  message.Phrase // which forms are asked for; nil if none is
	Answers  bool           // it takes a single answer, or blanks
	Blanks   int            // to fill in
	Template string         // the formula with the blanks, as its author wrote it
	Choice   *ChoiceView    // nil unless it is one
}

// Prompts returns that of the exercise, under no label, and those of its parts.
func (v View) Prompts() iter.Seq2[string, Prompt] {
	return func(yield func(string, Prompt) bool) {
		for i, more := 0, yield("", v.Prompt); more && i < len(v.Parts); i++ {
			more = yield(v.Parts[i].Label, v.Parts[i].Prompt)
		}
	}
}

// PromptOf returns the prompt of a part, or with no label that of the exercise.
func (v View) PromptOf(part string) Prompt {
	for label, prompt := range v.Prompts() {
		if label == part {
			return prompt
		}
	}
	return Prompt{}
}

// Typed reports whether anything is answered by typing, and not by picking.
func (v View) Typed() bool {
	return v.Working || v.Answers || slices.ContainsFunc(v.Parts, func(p PartView) bool { return p.Answers })
}

// A TaskView is what a derivation starts from.
type TaskView struct {
	Part     string // the label, if the task is a part
	Opening  string // its equation or expression, as a first line would copy it
	Solves   bool   // its lines are statements, joined by "or" and "and", and its answer is a set
	Balances bool   // its lines are chemical equations
	Finds    bool   // its lines are results on the way to something that is sought by its property

	// What it takes to type its lines.
	Calculus, Matrices  bool
	Reduces             bool       // a matrix is followed by a row equivalent one
	Equations, Unknowns int        // of a system
	Letters             []Notation // that they need beyond the exercise's names: i, or the variable of an integral
}

// Task returns the task that a part is, or with no label the one that the whole exercise is.
func (v View) Task(part string) (TaskView, bool) {
	i := slices.IndexFunc(v.Tasks, func(t TaskView) bool { return t.Part == part })
	if i < 0 {
		return TaskView{}, false
	}
	return v.Tasks[i], true
}

// A PartView is one part of an exercise, as a student sees it.
type PartView struct {
	Label string
	Ask   message.Phrase // Markdown with $LaTeX$; empty if the author wrote nothing
	Finds []string       // the names that it asks for
	Marks float64
	Prompt
}

// View returns the exercise as a student sees it.
func (e *Exercise) View() View {
	v := View{Statement: e.Fill(e.File.Statement)}
	for _, part := range e.File.Parts {
		shown := PartView{Label: part.Label, Ask: e.Fill(part.Ask), Marks: part.Marks}
		for _, name := range part.Find {
			shown.Finds = append(shown.Finds, name.Text)
		}
		v.Parts = append(v.Parts, shown)
	}
	e.kind.show(&v)
	return v
}

// A Notation is one row of the table of names that a student may use.
type Notation struct {
	Name       string // what to type
	LaTeX      string
	About      message.Phrase // plain text, which may hold $LaTeX$
	Unit       string         // as it is typed; empty if it has none
	Sought     bool
	Components []Notation // of a vector or a matrix, by rows
}

// declaredNames returns the file's names in the author's order.
func (e *Exercise) declaredNames() []Notation {
	rows := make([]Notation, len(e.Symbols))
	for i, s := range e.Symbols {
		rows[i] = Notation{Name: s.Text, LaTeX: s.LaTeX, About: e.Fill(s.About)}
		slots := s.Slots()
		if slots[0] < 0 {
			if s.About.Texts == nil {
				rows[i].About = message.New("step.any-root")
			}
			continue
		}
		rows[i].Sought = !slices.ContainsFunc(slots, func(slot int32) bool { return !slices.Contains(e.Sought, slot) })
		if u := e.Quantities[slots[0]].Unit; u != nil && u.Text != "1" {
			rows[i].Unit = u.Text
		}
	}
	for i, s := range e.Symbols {
		if s.Of != nil {
			rows[s.Of.ID].Components = append(rows[s.Of.ID].Components, rows[i])
		}
	}
	var table []Notation
	for i, s := range e.Symbols {
		if !s.Implied && (s.Of == nil || s.About.Texts != nil) {
			table = append(table, rows[i])
		}
	}
	return table
}
