package notation

import (
	"slices"
	"strings"
)

// This file reads E(X), E(X²) and Var(X), of a variable whose values and probabilities are the lists x and p, and the q of npq.

// moments say whether each word is for a variance, or else for a mean.
var moments = map[string]bool{"E": false, "M": false, "Var": true, "var": true, "V": true, "D": true}

// markMoment reports whether the word before the bracket at tokens[open] is a moment of X, and marks it if so.
// Where the problem has no such lists, on paper it is a name of the student's.
func (p *parser) markMoment(i, open int, word string) bool {
	isVariance, isMoment := moments[word]
	end := groupEnd(p.tokens, open)
	isVariable := func(t token) bool { return t.r == 'X' }
	if !isMoment || !slices.ContainsFunc(p.tokens[open:end], isVariable) || p.namedPast(i, end-1) {
		return false
	}
	s := p.vocabulary.statistics
	at := slices.IndexFunc(s.lists, func(list List) bool { return strings.EqualFold(list.Name.Text, "p") })
	if at < 0 || s.listNamed(p.vocabulary.exact(key{'x'})) == nil {
		return p.vocabulary.paper != nil && p.declare(i, end)
	}
	for j := open; j < end; j++ {
		if isVariable(p.tokens[j]) {
			p.tokens[j].r = 'x'
		}
	}
	p.markAs(i, open, func(from int) *Node {
		body, probability := p.enclosed(), &Node{Op: Symbol, Name: s.lists[at].Name}
		meaning := sumOf(p.eachOf(from, operation(Mul, body, probability)))
		if isVariance {
			deviation := operation(Sub, body, p.shorthand(Designation, from, "μ", `\mu`, meaning))
			meaning = sumOf(p.eachOf(from, operation(Mul, operation(Pow, deviation, constant(2)), probability)))
		}
		text, latex := callSpelling(word, []*Node{body.Rewrite(func(part *Node) *Node {
			if symbolText(part) != "x" {
				return nil
			}
			return &Node{Op: Symbol, Name: &Name{Text: "X"}}
		})})
		return p.shorthand(Designation, from, text, latex, meaning)
	})
	return true
}

// markFailure finds the q of npq, which is 1 - p where the problem has no such name and the line does not define it.
func (p *parser) markFailure(i int) {
	if p.tokens[i].r != 'q' || p.namedPast(i, i) || p.tokens[i+1].r == '_' || p.tokens[i+1].r == '\'' || p.startsName(i) && isEquality(p.tokens[i+1].r) {
		return
	}
	success := p.vocabulary.exact(key{'p'})
	if success == nil || p.vocabulary.statistics.listNamed(success) != nil || strings.Trim(p.source(p.wordStart(i), wordEnd(p.tokens, i)), "npq") != "" {
		return
	}
	p.markAs(i, i+1, func(from int) *Node {
		return p.shorthand(Shorthand, from, "q", "q", complement(&Node{Op: Symbol, Name: success}))
	})
}
