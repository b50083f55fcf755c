package blackboard

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A formula between dollar signs has no space inside them and no digit after it, and so is told from two prices.
var formulaOrDollar = lazyregexp.New(`\\\$|\$\$[^$]+\$\$|\$[^$\s](?:[^$\n]*[^$\s\\])?\$(?:\D|$)|\$`)

// escapeCurrency keeps the dollar sign of a price from opening a formula.
func escapeCurrency(text string) string {
	return formulaOrDollar.ReplaceAllStringFunc(text, func(found string) string {
		if found == "$" {
			return `\$`
		}
		return found
	})
}

func (q *quantity) placeholder() string { return "{{" + q.Text + "}}" }

// isShown reports whether a student is told a given's value, wherever that varies.
func (b *board) isShown(q *quantity) bool {
	return q.mention != nil || strings.Contains(b.statement, q.placeholder())
}

// writeStatement returns the statement with placeholders for the givens. It ends with those
// that a student could not know otherwise: those from tables, and those that vary.
func (b *board) writeStatement() string {
	text := b.statement
	for _, m := range slices.Backward(b.mentions) {
		q := m.given
		// A number that is said again is the same given, if its unit tells so.
		if i := slices.IndexFunc(b.mentions, func(o *mention) bool { return o.given != nil && o.unit != nil && !o.bare && o.agrees(m.amount) }); q == nil && m.unit != nil && i >= 0 {
			q = b.mentions[i].given
		}
		if q == nil {
			continue
		}
		end, closes := m.end, ""
		if m.bare {
			end = m.numberEnd
		} else if strings.Count(text[m.numberEnd:end], "$") == 1 {
			closes = "$"
		}
		text = text[:m.start] + q.placeholder() + closes + text[end:]
	}
	var untold message.List
	for _, q := range b.quantities {
		if q.isGiven() && q.list == nil && !b.isShown(q) && (b.statement == "" || b.isInFormula(q) && (q.bounds != nil || q.isFromTables())) {
			untold = append(untold, message.Verbatim("$"+q.LaTeX+" = "+q.placeholder()+"$"))
		}
	}
	if b.statement == "" {
		var sought message.List
		for _, q := range b.sought() {
			sought = append(sought, message.Verbatim("$"+q.LaTeX+"$"))
		}
		return message.New("blackboard.statement").WithPhrase("givens", untold).WithPhrase("sought", sought).In(b.language)
	}
	if len(untold) == 0 {
		return text
	}
	take := message.New("blackboard.take").WithPhrase("givens", untold).In(b.language)
	asks := partAsk.FindStringIndex(text)
	switch {
	case asks != nil && strings.HasSuffix(text[:asks[0]], "."):
		return text[:asks[0]] + " " + take + text[asks[0]:]
	case asks != nil: // "Find:" must stay next to them
		return take + "\n\n" + text
	case endsSentence(text):
		return text + " " + take
	}
	return text + "\n\n" + take
}
