package tutor

import (
	"strings"

	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// lawful words a line that states a standard law, given what would be said of it otherwise.
func lawful(out *judge.Outcome, otherwise message.Phrase) message.Phrase {
	about := func(id string) message.Phrase { return message.New(id).WithPhrase("law", out.Law) }
	switch out.Code {
	case judge.Law:
		return about("paper.law")
	case judge.ClosedRoute:
		return about("paper.closed-route")
	case judge.Derived:
		return about("paper.law-applies")
	}
	return otherwise
}

// readAs says what the student's letters are taken for.
func (e *Exercise) readAs(letters []judge.Letter) message.Phrase {
	var readings message.List
	for _, l := range letters {
		said := message.New("paper.letter").WithPhrase("letter", l.Name.Formula())
		switch {
		case l.For == nil:
			said = said.WithPhrase("meaning", l.Constant)
		case l.For.Op == notation.Symbol && e.Symbols[l.For.Name.ID].About.Texts != nil:
			said = said.WithPhrase("meaning", message.New("paper.quantity").WithPhrase("name", l.For.Formula()).WithPhrase("about", e.Fill(e.Symbols[l.For.Name.ID].About)))
		default:
			said = said.WithPhrase("meaning", l.For.Formula())
		}
		readings = append(readings, said)
	}
	return message.New("paper.letters").WithPhrase("readings", readings)
}

// readWithLegend reads a line with nothing judged, and says what its letters are taken for.
func (e *Exercise) readWithLegend(notes *judge.Notebook, text string) (*notation.Line, error) {
	line, err := notes.Read(text)
	if err != nil {
		return nil, err
	}
	if letters := notes.Letters(line); letters != nil {
		line.Legend = e.readAs(letters)
	}
	return line, nil
}

// earlierMeaning matches what [WithMeaning] has put before a line, in any language.
var earlierMeaning = lazyregexp.New(`^\pL+ ([^=;]+?) (?:= [^;]+|be something else|— что-то другое); `)

// WithMeaning returns a line that starts by saying which quantity one of its letters stands for,
// or with no name, that it is none of them: "let u = v_0; u = 12 m/s".
func WithMeaning(line, letter, name string) message.Phrase {
	if match := earlierMeaning.FindStringSubmatch(line); match != nil && match[1] == letter {
		line = strings.TrimPrefix(line, match[0])
	}
	id := "paper.let-quantity"
	if name == "" {
		id = "paper.let-something-else"
	}
	return message.New(id).With("letter", letter).With("name", name).With("line", line)
}
