package spec

import (
	"slices"
	"strings"
	"unicode"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A span is a stretch of the source, in runes.
type span struct{ start, end int }

// tokenize splits the source into tokens, without comments, and finds the span of each.
func (r *reader) tokenize() token.Tokens {
	tokens := r.locate(lexer.Tokenize(string(r.text)))
	if r.straightenQuotes(tokens) {
		tokens = r.locate(lexer.Tokenize(string(r.text)))
	}
	for i, tk := range tokens {
		at := r.spans[tk]
		if r.at(at.start) == '"' && (tk.Type == token.DoubleQuoteType || tk.Type == token.InvalidType) {
			r.checkEscapes(at)
		}
		// A lone "?" is a step that asks for a hint, not YAML's mark of a key.
		if tk.Type == token.MappingKeyType && (i+1 == len(tokens) || tokens[i+1].Position.Line > tk.Position.Line) {
			tk.Type = token.StringType
		}
	}
	return tokens
}

// locate follows the tokens through the source, because the lexer's own
// columns drift after spaces and escapes.
func (r *reader) locate(tokens token.Tokens) token.Tokens {
	r.spans = make(map[*token.Token]span, len(tokens))
	offset, inBlock := 0, false
	for _, tk := range tokens {
		for offset < len(r.text) && unicode.IsSpace(r.text[offset]) {
			offset++
		}
		at := span{offset, r.endOf(tk, offset)}
		r.spans[tk], offset = at, at.end
		if tk.Type == token.CommentType {
			continue
		}
		if p := r.position(at.start); !inBlock && p.Line == tk.Position.Line {
			tk.Position.Column = p.Column
		}
		inBlock = tk.Type == token.LiteralType || tk.Type == token.FoldedType
	}
	return slices.DeleteFunc(tokens, func(tk *token.Token) bool { return tk.Type == token.CommentType })
}

func (r *reader) endOf(tk *token.Token, start int) int {
	quote, end := r.at(start), start
	switch {
	case tk.Type == token.CommentType:
		return r.lineEnd(start)
	case isQuoted(tk) || tk.Type == token.InvalidType && quote == '"':
		for end++; end < len(r.text); end++ {
			switch c := r.text[end]; {
			case quote == '"' && c == '\\', quote == '\'' && c == quote && r.at(end+1) == quote:
				end++
			case c == quote:
				return end + 1
			}
		}
		return len(r.text)
	}
	for _, c := range tk.Value {
		if unicode.IsSpace(c) {
			continue
		}
		for end < len(r.text) && unicode.IsSpace(r.text[end]) {
			end++
		}
		end++
	}
	return min(end, len(r.text))
}

func isQuoted(tk *token.Token) bool {
	return tk.Type == token.SingleQuoteType || tk.Type == token.DoubleQuoteType
}

// straightenQuotes replaces the curly quotes around whole values, and reports
// whether there were any. Quotation marks within a sentence stay.
func (r *reader) straightenQuotes(tokens token.Tokens) (changed bool) {
	brackets, done := 0, 0
	for i, tk := range tokens {
		start := r.spans[tk].start
		switch tk.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets--
		case token.StringType:
			if start < done || i > 0 && (tokens[i-1].Type == token.LiteralType || tokens[i-1].Type == token.FoldedType) {
				continue
			}
			quote, end, closed := r.curlyQuoted(start, brackets > 0)
			if done = end; closed {
				r.text[start], r.text[end], changed = quote, quote, true
			}
		}
	}
	return changed
}

// curlyQuoted finds the end of a value in curly quotes, and the quote that they stand for.
func (r *reader) curlyQuoted(start int, inBrackets bool) (quote rune, end int, closed bool) {
	var closers string
	switch r.at(start) {
	case '“', '„', '”':
		quote, closers = '"', "”“"
	case '‘', '’':
		quote, closers = '\'', "’"
	default:
		return 0, start, false
	}
	followers := ":#\n"
	if inBrackets {
		followers += ",]}"
	}
	for end = start + 1; r.at(end) != '\n' && r.at(end) != quote; end++ {
		if !strings.ContainsRune(closers, r.at(end)) {
			continue
		}
		if closed = strings.ContainsRune(followers, r.at(r.skipSpaces(end+1))); closed || quote == '"' {
			break // a single one may be an apostrophe
		}
	}
	return quote, end, closed
}

var (
	escape = lazyregexp.New(`(?s)\\(?:u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|x[[:xdigit:]]{2}|[a-zA-Z]+|.)`)
	// meantEscape matches the escapes that nobody writes for LaTeX's sake.
	meantEscape = lazyregexp.New(`^\\(?:[\\"/_ \n]|n.*|[tr](?:[A-Z].*)?|[uUx][[:xdigit:]]{2,})$`)
	commandsInN = []string{`\nu`, `\ne`, `\neq`, `\nabla`, `\not`, `\notin`, `\neg`, `\newline`}
)

// checkEscapes looks for LaTeX in double quotes, where \theta is a tab and "heta".
func (r *reader) checkEscapes(at span) {
	if !slices.Contains(r.text[at.start:at.end], '\\') {
		return
	}
	text := string(r.text[at.start:at.end])
	for _, match := range escape.FindAllStringIndex(text, -1) {
		if found := text[match[0]:match[1]]; !meantEscape.MatchString(found) || slices.Contains(commandsInN, found) {
			r.fault(r.position(at.start+len([]rune(text[:match[0]]))), message.New("spec.backslash").With("command", found))
			return
		}
	}
}
