package cli

import (
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/cli/plain"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// statement writes the problem as a student sees it: its title, its text, what
// its picture shows, its parts, and the table of names or the formula to complete.
func (t *transcript) statement() error {
	file := t.exercise.File
	var paragraphs []string
	add := func(s style, phrase message.Phrase) {
		if text := plain.Prose(phrase.In(t.lang)); text != "" {
			paragraphs = append(paragraphs, t.colour.paint(s, wrap(printable(text), "", t.width)))
		}
	}
	add(bold, t.exercise.Title())
	add(normal, t.view.Statement)
	if file.Picture != nil {
		add(faint, message.New("cli.picture").WithPhrase("alt", t.exercise.Fill(file.Picture.Alt)))
	}
	for _, part := range t.view.Parts {
		ask := part.Ask
		if ask.In(t.lang) == "" {
			ask = message.New("cli.find").With("names", strings.Join(part.Finds, ", "))
		}
		add(normal, message.New("cli.ask").With("label", part.Label).WithPhrase("ask", ask).With("marks", decimal(part.Marks)))
	}
	if formula := plain.Formula(t.view.Display); !strings.Contains(plain.Prose(t.view.Statement.In(t.lang)), formula) {
		add(cyan, message.Verbatim(formula))
	}
	if t.view.Demands != nil {
		add(normal, t.view.Demands)
	}
	if names := t.notationTable(); t.view.ListsNames && len(names) > 0 {
		paragraphs = append(paragraphs, strings.TrimSuffix(names.render(t.colour, "  "), "\n"))
	}
	add(faint, message.Sentences{t.whatToType(), message.New("cli.keys")})
	return t.write(strings.Join(paragraphs, "\n\n") + "\n\n")
}

func (t *transcript) whatToType() message.Message {
	switch {
	case t.view.Labelled:
		return message.New("cli.type-parts").With("label", t.view.Parts[len(t.view.Parts)-1].Label)
	case t.view.Working:
		return message.New("cli.type-steps")
	case t.view.Blanks > 0:
		return message.New("question.how-to-fill").With("count", strconv.Itoa(t.view.Blanks))
	}
	return message.New("question.plan-answer")
}

func (t *transcript) notationTable() table {
	var rows table
	for _, n := range t.view.Names {
		about := message.List{message.Verbatim(plain.Prose(n.About.In(t.lang))), components(n)}
		if n.Sought {
			about = append(about, message.New("cli.sought"))
		}
		rows.add(cell{n.Name, cyan}, cell{n.Unit, faint}, cell{text: about.In(t.lang)})
	}
	return rows
}

func components(of tutor.Notation) message.Message {
	if len(of.Components) == 0 {
		return message.Message{}
	}
	var names message.List
	for _, n := range of.Components {
		names = append(names, message.Verbatim(n.Name))
	}
	return message.New("cli.components").WithPhrase("names", names)
}
