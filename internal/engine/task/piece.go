package task

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A piece is the bytes [from, to) of a task's line. It keeps the line so that a fault has its column.
type piece struct {
	line     string
	from, to int
}

func (p piece) text() string { return p.line[p.from:p.to] }

// trimmed returns the piece without the spaces and the punctuation around it.
func (p piece) trimmed() piece {
	loose := func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == ':' }
	p.from = p.to - len(strings.TrimLeftFunc(p.text(), loose))
	p.to = p.from + len(strings.TrimRightFunc(p.text(), func(r rune) bool { return loose(r) || r == '.' || r == '?' }))
	return p
}

// find returns the first group of a pattern's first match.
func (p piece) find(pattern *lazyregexp.Regexp) (piece, bool) {
	at := pattern.FindStringSubmatchIndex(p.text())
	if at == nil {
		return p, false
	}
	return piece{p.line, p.from + at[2], p.from + at[3]}, true
}

func (p piece) span() notation.Span {
	start := utf8.RuneCountInString(p.line[:p.from])
	return notation.Span{Start: start, End: start + utf8.RuneCountInString(p.text())}
}

func (p piece) fault(m message.Message) error { return &notation.Error{Span: p.span(), Message: m} }

// read returns the one expression or statement that the piece holds, and how it is written.
func (p piece) read(setting term.Setting) (*term.Term, *notation.Line, error) {
	return p.readWithAxes(0, setting)
}

// readWithAxes is read where i, j and k are the unit vectors of so many axes.
func (p piece) readWithAxes(axes int, setting term.Setting) (*term.Term, *notation.Line, error) {
	vocabulary := notation.OpenVocabulary().WithUnitVectors(axes)
	if setting.Complex {
		vocabulary = vocabulary.WithComplex()
	}
	return p.readIn(vocabulary, setting)
}

func (p piece) readIn(vocabulary *notation.Vocabulary, setting term.Setting) (*term.Term, *notation.Line, error) {
	written, err := notation.Read(strings.Repeat(" ", p.span().Start)+p.text(), vocabulary)
	if err != nil {
		return nil, nil, err
	}
	if word, found := p.strayWord(written); found {
		return nil, nil, word.fault(message.New("task.words").With("text", word.text()))
	}
	terms, err := setting.Read(written)
	if err != nil {
		return nil, nil, err
	}
	if len(terms) != 1 || terms[0].Mentions(term.Ditto.Name) {
		return nil, nil, p.fault(message.New("task.working"))
	}
	return terms[0], written, nil
}

// strayWord finds a word that the reading let pass as prose. In a step that is kind,
// but in a task the word may be a condition, and the task would be another without it.
func (p piece) strayWord(read *notation.Line) (piece, bool) {
	for _, at := range wordOrCommand.FindAllStringIndex(p.text(), -1) {
		word := piece{p.line, p.from + at[0], p.from + at[1]}
		start := word.span().Start
		holdsWord := func(side *notation.Node) bool {
			return side != nil && side.Span.Start <= start && start < side.Span.End
		}
		inSide := slices.ContainsFunc(read.Chains, func(c notation.Chain) bool { return slices.ContainsFunc(c.Sides, holdsWord) })
		if !inSide && word.text()[0] != '\\' && !joining.MatchString(word.text()) && word.text() != "in" {
			return word, true
		}
	}
	return p, false
}

// startsWithFormula reports whether the piece opens with mathematics, and not with a word.
func (p piece) startsWithFormula() bool {
	word := aWord.FindString(p.trimmed().text())
	if !strings.HasPrefix(p.trimmed().text(), word) || utf8.RuneCountInString(word) < 2 {
		return true
	}
	subject, _ := split(p)
	_, _, err := subject.read(term.Setting{})
	return err == nil
}

// letters returns the letters that the piece lists, or nil if it holds anything else.
func (p piece) letters() []string {
	var letters []string
	for _, item := range separator.Split(p.text(), -1) {
		name := notation.OpenVocabulary().Lookup(item)
		if name == nil {
			return nil
		}
		letters = append(letters, name.Text)
	}
	return letters
}
