package notation

import (
	"strconv"

	"github.com/steptrace/steptrace/internal/message"
)

// An Error says where and why a line cannot be read.
type Error struct {
	Span    Span
	Message message.Message
}

// Column returns the place of the fault, in runes from 1.
func (e *Error) Column() int { return e.Span.Start + 1 }

// In words the fault and its cure, with the column.
func (e *Error) In(lang message.Language) string {
	return message.New("notation.at-column").With("column", strconv.Itoa(e.Column())).WithPhrase("fault", e.Message).In(lang)
}

func (e *Error) Error() string { return e.In(message.English) }

// A NameError says why a name cannot be declared.
type NameError struct {
	Name     *Name
	Spelling string // its Text or one of its Aliases
	Message  message.Message
}

// In words the fault and its cure.
func (e *NameError) In(lang message.Language) string { return e.Message.In(lang) }

func (e *NameError) Error() string { return e.In(message.English) }

// A fault ends a parse.
type fault struct {
	at    int // how far the parser got
	route route
	err   *Error // nil for an unknown name at that token
}

func overLimit(id string, most int) message.Message {
	return message.New(id).With("limit", strconv.Itoa(most))
}

// explain words a fault. Notation that the language lacks is the news, whatever else went wrong first.
func (p *parser) explain(f *fault) *Error {
	if p.vocabulary.prose {
		p.parse(f.route) // for the tokens that it had
	}
	for i, t := range p.tokens {
		if id, ok := unsupported[t.r]; ok && i >= f.at {
			return &Error{t.Span, message.New(id)}
		}
	}
	if f.err == nil {
		return p.unknownName(f.at)
	}
	return f.err
}

// missingOperand fails at a token that stands where a number or a name should.
func (p *parser) missingOperand() {
	if t := p.peek(); !p.endsSide(p.at) && !isCloser(t.r) && !isOperator(t.r) || p.at == 0 && isCloser(t.r) {
		p.unexpected()
	}
	if p.at == 0 {
		p.fail(0, 1, message.New("notation.missing-before").With("sign", p.source(0, 1)))
	}
	if open := p.tokens[p.at-1]; closerOf(open.r) != 0 && p.peek().r == endOfLine {
		p.unclosed(p.at - 1)
	}
	p.fail(p.at, p.at+1, message.New("notation.missing-after").With("sign", p.source(p.at-1, p.at)))
}

func isOperator(r rune) bool { return isSign(r) || r == '*' || r == '×' || r == '/' || r == '^' }

// unexpected fails at a token that nothing could read.
func (p *parser) unexpected() {
	id := "notation.unexpected"
	switch r := p.peek().r; {
	case r == unknownCommand:
		id = "notation.unknown-command"
	case r == '\'' && !isDigit(p.token(p.at-1).r), r == '∂', r == perSign, r == perPartial:
		id = "notation.bad-derivative"
	case r == '°' || r == '%':
		id = "notation.stray-unit"
	case isCloser(r):
		id = "notation.unopened"
	}
	p.fail(p.at, p.at+1, message.New(id).With("text", p.source(p.at, p.at+1)))
}

// unclosed fails where the bracket at tokens[open] should have been closed.
func (p *parser) unclosed(open int) {
	if p.endsSide(p.at) || isCloser(p.peek().r) {
		p.fail(open, open+1, message.New("notation.unclosed").With("text", p.source(open, open+1)))
	}
	p.unexpected()
}
