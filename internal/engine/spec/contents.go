package spec

import (
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

// Proses returns all of the file's text for people.
func (f *File) Proses() []Prose {
	all := []Prose{f.Title, f.Statement}
	if f.Picture != nil {
		all = append(all, f.Picture.Alt)
	}
	for _, q := range f.Quantities {
		all = append(all, q.About)
	}
	for _, part := range f.Parts {
		all = append(all, part.Ask)
	}
	for _, formula := range f.Formulas {
		all = append(append(all, formula.About), formula.Hints...)
	}
	for _, q := range f.Questions() {
		all = append(all, q.Hints...)
	}
	for _, c := range f.Choices() {
		all = append(all, c.Hints...)
	}
	for _, o := range f.Options() {
		all = append(all, o.Text)
	}
	for _, t := range f.Tasks() {
		all = append(all, t.Hints...)
	}
	return slices.DeleteFunc(append(all, f.Feedback()...), func(p Prose) bool { return len(p.Texts) == 0 })
}

// Feedback returns what the author has to say to the errors that they foresee.
func (f *File) Feedback() []Prose {
	var all []Prose
	for _, m := range f.Mistakes {
		all = append(all, m.Message)
	}
	for _, answer := range f.answers() {
		for _, wrong := range answer.Wrong {
			all = append(all, wrong.Message)
		}
	}
	for _, o := range f.Options() {
		if o.Message.Texts != nil {
			all = append(all, o.Message)
		}
	}
	return all
}

// Mathematics returns what makes the problem what it is, whatever its words and numbers:
// its equations, and what it asks for.
func (f *File) Mathematics() []string {
	var texts []string
	for _, formula := range f.Formulas {
		texts = append(texts, formula.Equation.Text)
	}
	for _, s := range slices.Concat(f.Stated, f.Find) {
		texts = append(texts, s.Text)
	}
	for _, q := range f.Quantities {
		for _, piece := range append(slices.Clip(q.Is), q.Least) {
			if piece.Text != "" {
				texts = append(texts, piece.Text)
			}
		}
	}
	for _, answer := range f.answers() {
		texts = append(texts, answer.Formula.Text)
	}
	for _, t := range f.Tasks() {
		texts = append(texts, t.Line.Text)
	}
	for _, o := range f.Options() {
		texts = append(texts, o.Text.In(message.English))
	}
	return texts
}

func (f *File) answers() (all []Answer) {
	for _, q := range f.Questions() {
		all = append(all, q.Answers...)
	}
	return all
}

// Options returns those of all the file's choices.
func (f *File) Options() (all []Option) {
	for _, c := range f.Choices() {
		all = append(all, c.Options...)
	}
	return all
}
