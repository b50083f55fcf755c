package spec

import (
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml/token"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

var (
	// reservedStart finds a key or a value that YAML takes for something else: |c|, {{a}}, *bold*, [1; 2] = x.
	reservedStart  = lazyregexp.New(`(?:^ *|: +|- +|[\[{,] *)(\|[^\s+-]|\| +[^\s#]|\{\{|[*@%` + "`" + `!]|> *[^\s#+-]|\[[^\[\]]*\] *[^\s,\]}#])`)
	textAfterQuote = lazyregexp.New(`(?:^ *|: +|- +)("[^"]*" *[^\s,:\]}#]|'[^']*' *[^\s,:\]}#])`)
	quotedText     = lazyregexp.New(`"[^"]*"|'[^']*'`)
	secondColon    = lazyregexp.New(`^[^:{\[]*: +[^\s{\['"].*?(:)(?: |$)`)
	tightColon     = lazyregexp.New(`^ *[\pL\d_]+(:)\S`)
	braceInBraces  = lazyregexp.New(`(?:^ *|: +|- +)[\[{].*[\pL\d_^$=] *([\[{])`)
)

// syntaxFault explains the parser's error by the usual causes, if the line shows one.
func (r *reader) syntaxFault(tk *token.Token, reason string) {
	place := r.placeOf(tk)
	start := r.lines[place.Line-1]
	line := r.restOfLine(start)
	masked := quotedText.ReplaceAllStringFunc(line, func(quoted string) string {
		return `"` + strings.Repeat("x", utf8.RuneCountInString(quoted)-2) + `"`
	})
	find := func(cause *lazyregexp.Regexp) bool {
		match := cause.FindStringSubmatchIndex(masked)
		if match != nil {
			place.Column = 1 + utf8.RuneCountInString(masked[:match[2]])
		}
		return match != nil
	}
	if colon := secondColon.FindStringSubmatchIndex(masked); colon != nil {
		masked = masked[:colon[3]] // what follows is part of the same text, whatever it starts with
	}
	switch {
	case strings.HasPrefix(line, "```"):
		r.fault(place, message.New("spec.fence"))
	case strings.HasPrefix(strings.TrimSpace(line), "//"):
		r.fault(place, message.New("spec.slashes"))
	case find(reservedStart), find(textAfterQuote):
		r.needsQuotes(r.offset(place))
	case find(braceInBraces):
		r.fault(place, message.New("spec.bracket-in-brackets"))
	case find(secondColon):
		r.fault(place, message.New("spec.colon"))
	case find(tightColon):
		r.fault(place, message.New("spec.space-after-colon"))
	case strings.Contains(reason, "end character"):
		r.fault(place, message.New("spec.open-quote"))
	case strings.Contains(reason, "']'") || strings.Contains(reason, "'}'") || strings.Contains(reason, "flow map"):
		r.fault(place, message.New("spec.open-bracket"))
	default:
		r.fault(place, message.New("spec.syntax").With("reason", reason))
	}
}

func (r *reader) needsQuotes(offset int) {
	r.fault(r.position(offset), message.New("spec.needs-quotes").With("start", string(r.at(offset))))
}
