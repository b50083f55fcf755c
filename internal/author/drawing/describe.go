package drawing

import (
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

func (d *diagram) title() string {
	if title := d.File.Title.In(d.Language); title != "" {
		return message.New("graph.title-of").With("title", title).In(d.Language)
	}
	return d.text("graph.title")
}

var stateWords = map[State]string{Shown: "graph.key-shown", Next: "graph.key-next", Stuck: "graph.key-stuck"}

// description says in words what the drawing shows, for a screen reader.
func (d *diagram) description() string {
	const longest = 60 // moves; nobody would listen to more
	finds, needs := map[*node]message.List{}, map[*node]message.List{}
	for _, e := range d.edges {
		finds[e.from] = append(finds[e.from], message.Verbatim(e.to.names().String()))
		needs[e.to] = append(needs[e.to], message.Verbatim(e.from.names().String()))
	}
	var said message.Sentences
	for _, n := range slices.DeleteFunc(slices.Clone(d.nodes), func(n *node) bool { return n.kind != move }) {
		sentence := message.New("graph.finds-from")
		switch {
		case len(said) == longest:
			return said.In(d.Language) + " …"
		case finds[n] == nil:
			sentence = message.New("graph.finds-nothing")
		case needs[n] == nil:
			sentence = message.New("graph.finds")
		}
		var formulas message.List
		for _, f := range n.formulas {
			formulas = append(formulas, d.describe(f))
		}
		said = append(said, sentence.WithPhrase("formulas", formulas).WithPhrase("finds", finds[n]).WithPhrase("needs", needs[n]))
	}
	return said.In(d.Language)
}

func (d *diagram) describe(formula int) message.Phrase {
	mark := d.Marks[formula]
	details := message.List{message.Verbatim(mark.Caption)}
	if mark.State != Unmarked {
		details = append(details, message.New(stateWords[mark.State]))
	}
	if d.Equations {
		details = slices.Insert(details, 0, message.Phrase(message.Verbatim(d.Formulas[formula].Equation.Text)))
	}
	if text := details.In(d.Language); text != "" {
		return message.Verbatim(d.name(formula) + " (" + text + ")")
	}
	return message.Verbatim(d.name(formula))
}
