package spec

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/message"
)

// Inside brackets YAML cuts unquoted text at every comma. This file puts it together again.

// join makes one scalar of unquoted ones that follow each other.
func (r *reader) join(first, last *node) *node {
	if first == last || last.end < first.end {
		return first
	}
	joined := *first
	joined.end = last.end
	lines := strings.Split(string(r.text[first.start:last.end]), "\n")
	for i, line := range lines {
		line, _, _ = strings.Cut(line, " #")
		lines[i] = strings.TrimSpace(line)
	}
	joined.Text = strings.Join(lines, " ")
	return &joined
}

// adjacent reports whether two scalars are unquoted, with nothing but a comma between them.
func (r *reader) adjacent(a, b *node) bool {
	if !a.isUnquoted() || !b.isUnquoted() {
		return false
	}
	for i := a.end; i < b.start; i++ {
		if c := r.text[i]; c != ',' && !unicode.IsSpace(c) {
			return false
		}
	}
	return a.end < b.start
}

func openParentheses(n *node) int { return strings.Count(n.Text, "(") - strings.Count(n.Text, ")") }

// items returns the items of a list, with p(a,b) in one piece.
func (r *reader) items(list *node) []*node {
	var items []*node
	for i := 0; i < len(list.items); i++ {
		first := list.items[i]
		for open := openParentheses(first); open > 0 && i+1 < len(list.items) && r.adjacent(list.items[i], list.items[i+1]); {
			i++
			open += openParentheses(list.items[i])
		}
		items = append(items, r.join(first, list.items[i]))
	}
	return items
}

// sentences mends [Find the mass, then the weight.]: a capital starts it and a small letter goes on.
func (r *reader) sentences(items []*node) []*node {
	var whole []*node
	for i := 0; i < len(items); i++ {
		first := items[i]
		for startsWith(first, unicode.IsUpper) && i+1 < len(items) && r.adjacent(items[i], items[i+1]) &&
			!strings.ContainsRune(".?!", r.at(items[i].end-1)) &&
			(!startsWith(items[i+1], unicode.IsUpper) || strings.Count(items[i].Text, "$")%2 == 1) {
			i++
		}
		whole = append(whole, r.join(first, items[i]))
	}
	return whole
}

func startsWith(n *node, class func(rune) bool) bool {
	first, _ := utf8.DecodeRuneInString(n.Text)
	return class(first)
}

// rejoinKeys mends {p(a,b): distance}.
func (r *reader) rejoinKeys(entries []entry) []entry {
	var whole []entry
	for i := 0; i < len(entries); i++ {
		first := entries[i].key
		for open := openParentheses(first); open > 0 && entries[i].value == nil && i+1 < len(entries) &&
			r.adjacent(entries[i].key, entries[i+1].key); {
			i++
			open += openParentheses(entries[i].key)
		}
		whole = append(whole, entry{r.join(first, entries[i].key), entries[i].value})
	}
	return whole
}

// rejoinValues mends {from: 2,5} and {about: mass, in kg}. Text with no colon
// belongs to the value before it, and is a fault if it may also be a key.
func (r *reader) rejoinValues(entries []entry, mayBeKey func(string) bool) []entry {
	var whole []entry
	for i := 0; i < len(entries); i++ {
		e := entries[i]
		last := e.value
		for i+1 < len(entries) && entries[i+1].value == nil && r.adjacent(last, entries[i+1].key) {
			i++
			if last = entries[i].key; mayBeKey(last.Text) && openParentheses(last) == 0 {
				r.fault(last.Pos, message.New("spec.cut-at-comma").With("text", last.Text))
			}
		}
		whole = append(whole, entry{e.key, r.join(e.value, last)})
	}
	return whole
}

// checkDecimalCommas refuses [1,5, 2] and [1,5; 2,5], which may hold decimals or whole numbers.
func (r *reader) checkDecimalCommas(items []*node) {
	var tight *node
	spaced := slices.ContainsFunc(items, hasSemicolon)
	for i := 1; i < len(items); i++ {
		a, b := items[i-1], items[i]
		switch {
		case !r.adjacent(a, b):
		case b.start > a.end+1:
			spaced = true
		case tight == nil && unicode.IsDigit(r.at(a.end-1)) && unicode.IsDigit(r.at(b.start)):
			tight = a
		}
	}
	if tight != nil && spaced {
		r.fault(r.position(tight.end), message.New("spec.decimal-comma"))
	}
}

func hasSemicolon(n *node) bool { return n.isUnquoted() && strings.Contains(n.Text, ";") }

// splitRows reads the items of [1, 2; 3, 4] as the rows that were meant.
func (r *reader) splitRows(items []*node) [][]*node {
	rows := [][]*node{nil}
	for _, item := range items {
		if !hasSemicolon(item) {
			rows[len(rows)-1] = append(rows[len(rows)-1], item)
			continue
		}
		start := item.start
		for i, piece := range strings.Split(string(r.text[item.start:item.end]), ";") {
			if i > 0 {
				rows = append(rows, nil)
			}
			cell, text := *item, strings.TrimLeft(piece, " \n")
			cell.Scalar = Scalar{strings.TrimSpace(text), r.position(start + len(piece) - len(text))}
			rows[len(rows)-1] = append(rows[len(rows)-1], &cell)
			start += utf8.RuneCountInString(piece) + 1
		}
	}
	return rows
}
