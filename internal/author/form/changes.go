package form

import (
	"reflect"

	"github.com/steptrace/steptrace/internal/message"
)

// Changes lists the sections in which two forms differ.
func Changes(a, b *Form) message.List {
	var changed message.List
	before := a.sections()
	for i, after := range b.sections() {
		if !reflect.DeepEqual(before[i].content, after.content) {
			changed = append(changed, after.name)
		}
	}
	return changed
}

type namedSection struct {
	name    message.Message
	content []any
}

func (f *Form) sections() []namedSection {
	return []namedSection{
		{message.New("form.of-statement"), []any{f.Title, f.Statement, f.Topic, f.Picture}},
		{message.New("form.of-formulas"), []any{f.Formulas, f.Stated}},
		{message.New("form.of-quantities"), []any{f.Quantities, f.Interchangeable, f.Random}},
		{message.New("form.of-givens"), []any{f.Givens}},
		{message.New("form.of-question"), []any{f.Find, f.Parts, f.Kind, f.Task, f.Template, f.Answers, f.Choice, f.Hints}},
		{message.New("form.of-mistakes"), []any{f.Mistakes}},
		{message.New("form.of-marking"), []any{f.Closed, f.Tolerance, f.Score}},
		{message.New("form.of-tests"), []any{f.Tests}},
		{message.New("form.of-notes"), []any{f.Note}},
	}
}
