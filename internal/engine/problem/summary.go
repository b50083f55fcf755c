package problem

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// Title returns what the problem is called. Where its file does not say, that is the kind of its
// task, which a list may show before an exam begins, or else nothing.
func (p *Problem) Title() message.Phrase {
	if len(p.File.Title.Texts) == 0 && p.File.Task != nil {
		return p.tasks[0].Title()
	}
	return p.File.Title
}

// Goal says in a line what the problem asks for. It is empty if the author described none of that.
func (p *Problem) Goal() message.Phrase {
	switch q := p.File.Question; {
	case p.File.Task != nil && len(p.tasks[0].Uses) == 0 && !p.ListsVariants():
		return p.tasks[0].Statement()
	case p.File.Task != nil:
		return p.tasks[0].Title()
	case p.File.Choice != nil:
		return message.New("choice.goal")
	case q != nil && q.Template.Text != "":
		return message.New("catalogue.fill-in")
	case q != nil:
		return message.New("catalogue.one-answer")
	}
	var sought message.List
	for _, q := range p.File.Quantities {
		isSought := slices.ContainsFunc(p.File.Find, func(name spec.Scalar) bool { return name.Text == q.Name.Text })
		if about := q.About.In(message.English); isSought && about != "" && !strings.Contains(about, "{{") {
			sought = append(sought, q.About)
		}
	}
	if len(sought) == 0 {
		return sought
	}
	return message.New("catalogue.find").WithPhrase("what", sought)
}
