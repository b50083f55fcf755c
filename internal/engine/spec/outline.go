package spec

import (
	"slices"

	"github.com/goccy/go-yaml/token"

	"github.com/steptrace/steptrace/internal/message"
)

// The YAML parser takes time in the square of a map's length, of the nesting and
// of the number of empty values. So the tokens are first measured against the
// limits, and long sections are cut into batches that are parsed one by one.
const batchEntries = 50

// A collection is a list or a map that is still open.
type collection struct {
	column  int // of its keys or dashes; 0 if it is in brackets
	isList  bool
	entries int
	filled  bool // its last entry has a value
}

// An outline follows the nesting of tokens, and no more of their grammar than that.
type outline struct {
	open            []collection
	values, empties int
	tokens          int // since the last entry began
}

// batches checks the limits and cuts the tokens. Every batch after the first
// starts by repeating the key of the section that was cut.
func (r *reader) batches(tokens token.Tokens) (all []token.Tokens, ok bool) {
	var o outline
	var heading, section token.Tokens
	start := 0
	for i, tk := range tokens {
		isKey := i+1 < len(tokens) && tokens[i+1].Type == token.MappingValueType
		startsEntry := o.follow(tk, isKey, i > 0 && tokens[i-1].Type == token.MappingValueType)
		if fault, exceeded := o.exceeded(); exceeded {
			r.fault(r.placeOf(tk), fault)
			return nil, false
		}
		if isKey && len(tk.Value) > MaxKeyBytes {
			r.fault(r.placeOf(tk), message.New("spec.long-key"))
			return nil, false
		}
		switch {
		case !startsEntry || !isKey:
		case len(o.open) == 1:
			section = tokens[i : i+2]
		case len(o.open) == 2 && o.open[1].entries%batchEntries == 0 && !o.open[0].isList:
			all = append(all, slices.Concat(heading, tokens[start:i]))
			heading, start = section, i
		}
	}
	return append(all, slices.Concat(heading, tokens[start:])), true
}

// follow takes in one token, and reports whether it starts an entry of an indented list or map.
func (o *outline) follow(tk *token.Token, isKey, afterColon bool) bool {
	o.tokens++
	inBrackets := len(o.open) > 0 && o.top().column == 0
	switch {
	case tk.Type == token.SequenceStartType || tk.Type == token.MappingStartType:
		o.push(collection{isList: tk.Type == token.SequenceStartType})
		o.addEntry()
	case inBrackets && (tk.Type == token.SequenceEndType || tk.Type == token.MappingEndType):
		o.pop()
	case inBrackets && tk.Type == token.CollectEntryType:
		o.addEntry()
	case inBrackets && tk.Type == token.SequenceEntryType:
		o.push(collection{isList: true}) // not YAML, but the parser nests it
	case inBrackets:
		o.top().filled = o.top().filled || afterColon || o.top().isList
	case isKey || tk.Type == token.SequenceEntryType || tk.Type == token.MappingKeyType:
		o.indent(collection{column: max(tk.Position.Column, 1), isList: tk.Type == token.SequenceEntryType})
		return true
	case len(o.open) > 0 && tk.Type != token.MappingValueType:
		o.top().filled = true
	}
	return false
}

// indent adds an entry to the indented collection c, which it opens if need be.
func (o *outline) indent(c collection) {
	for len(o.open) > 0 && (o.top().column > c.column || o.top().column == c.column && o.top().isList && !c.isList) {
		o.pop()
	}
	if len(o.open) == 0 || o.top().column < c.column || o.top().isList != c.isList {
		o.push(c)
	}
	o.addEntry()
}

func (o *outline) top() *collection { return &o.open[len(o.open)-1] }

func (o *outline) push(c collection) {
	if len(o.open) > 0 {
		o.top().filled = true
	}
	c.filled = true
	o.open = append(o.open, c)
}

func (o *outline) pop() {
	o.endEntry()
	o.open = o.open[:len(o.open)-1]
}

func (o *outline) addEntry() {
	o.endEntry()
	o.values++
	o.tokens = 0
	o.top().entries++
	o.top().filled = false
}

func (o *outline) endEntry() {
	if !o.top().filled {
		o.empties++
	}
}

func (o *outline) exceeded() (message.Message, bool) {
	switch {
	case len(o.open) > MaxDepth || o.tokens > maxEntryTokens:
		return withNumber(message.New("spec.too-deep"), "limit", MaxDepth), true
	case len(o.open) > 0 && o.top().entries > MaxEntries:
		return withNumber(message.New("spec.too-long"), "limit", MaxEntries), true
	case len(o.open) > 2 && o.top().column > 0 && !o.top().isList && o.top().entries > maxInnerKeys:
		return withNumber(message.New("spec.too-long"), "limit", maxInnerKeys), true
	case o.values > MaxValues || o.empties > 2*MaxEntries:
		return message.New("spec.too-many-values"), true
	}
	return message.Message{}, false
}
