package tutor

import (
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// lawful words a line that states a standard law, given what would be said of it otherwise.
func lawful(out *judge.Outcome, otherwise message.Phrase) message.Phrase {
	about := func(id string) message.Phrase { return message.New(id).WithPhrase("law", out.Law) }
	switch {
	case out.Code == judge.Law:
		return about("paper.law")
	case out.Code == judge.ClosedRoute:
		return about("paper.closed-route")
	case out.Code == judge.Derived:
		return about("paper.law-applies")
	}
	return otherwise
}

// readAs says what the student's letters are taken for.
func (e *Exercise) readAs(letters []judge.Letter) message.Phrase {
	var readings message.List
	for _, l := range letters {
		said := message.New("paper.letter").With("letter", l.Name.Text)
		switch {
		case l.For == nil:
			said = said.WithPhrase("meaning", l.Constant)
		case l.For.Op == notation.Symbol && e.Symbols[l.For.Name.ID].About.Texts != nil:
			said = said.WithPhrase("meaning", message.New("paper.quantity").With("name", l.For.Text()).WithPhrase("about", e.Fill(e.Symbols[l.For.Name.ID].About)))
		default:
			said = said.With("meaning", l.For.Text())
		}
		readings = append(readings, said)
	}
	return message.New("paper.letters").WithPhrase("readings", readings)
}
