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
	prompt := func(p tutor.Prompt, asked message.Phrase) {
		if formula := plain.Formula(p.Display); !strings.Contains(plain.Prose(asked.In(t.lang)), formula) {
			add(cyan, message.Verbatim(formula))
		}
		if p.Demands != nil {
			add(normal, p.Demands)
		}
		if p.Choice != nil {
			paragraphs = append(paragraphs, t.options(p.Choice))
			add(faint, message.Sentences{p.Choice.HowTo, p.Choice.Price})
		}
	}
	for _, part := range t.view.Parts {
		ask := part.Ask
		if ask.In(t.lang) == "" && part.Finds != nil {
			ask = message.New("cli.find").With("names", strings.Join(part.Finds, ", "))
		}
		add(normal, message.New("cli.ask").With("label", part.Label).WithPhrase("ask", ask).With("marks", decimal(part.Marks)))
		prompt(part.Prompt, ask)
	}
	prompt(t.view.Prompt, t.view.Statement)
	if names := t.notationTable(); t.view.ListsNames && len(names) > 0 {
		paragraphs = append(paragraphs, strings.TrimSuffix(names.render(t.colour, "  "), "\n"))
	}
	add(faint, message.Sentences{t.whatToType(), message.New("cli.keys")})
	return t.write(strings.Join(paragraphs, "\n\n") + "\n\n")
}

func (t *transcript) options(c *tutor.ChoiceView) string {
	var rows table
	for _, o := range c.Options {
		rows.add(cell{o.Key, cyan}, cell{text: oneLine(plain.Prose(o.Text.In(t.lang)))})
	}
	return strings.TrimSuffix(rows.render(t.colour, "  "), "\n")
}

func (t *transcript) whatToType() message.Message {
	switch {
	case t.view.Labelled:
		return message.New("cli.type-parts").With("label", t.view.Parts[len(t.view.Parts)-1].Label)
	case t.view.Choice != nil:
		return message.Message{}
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
