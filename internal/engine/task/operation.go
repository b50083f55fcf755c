package task

import (
	"cmp"

	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// spokenOperations name an operation in words, with a word between its two operands: subtract 3x from x² + 1.
var spokenOperations = []struct {
	verb, joint *lazyregexp.Regexp
	of          func(a, b *term.Term) *term.Term
}{
	{opening(`subtract|вычтите`), anywhere(`from|из`), func(a, b *term.Term) *term.Term { return term.New(term.Add, b, term.New(term.Neg, a)) }},
	{opening(`find the difference (?:of|between)`), anywhere(`and`), func(a, b *term.Term) *term.Term { return term.New(term.Add, a, term.New(term.Neg, b)) }},
	{opening(`add|find the sum of|сложите`), anywhere(`and|to|и`), func(a, b *term.Term) *term.Term { return term.New(term.Add, a, b) }},
	{opening(`multiply|find the product of|умножьте`), anywhere(`by|and|на`), func(a, b *term.Term) *term.Term { return term.Product(a, b) }},
	{opening(`divide|find the quotient of|разделите`), anywhere(`by|and|на`), func(a, b *term.Term) *term.Term { return term.New(term.Div, a, b) }},
}

// ratioOf matches "write the ratio 24 to 36 as a fraction". Its groups are the two numbers.
var ratioOf = spaced(`(?:write|express|simplify) the ratio(?: of)? ` + anAmount + `(?: to |\s*:\s*)` + anAmount + `(?: as a fraction)?[\s.]*$`)

// taylorOf matches "find the Taylor polynomial of degree 3 of ln x at x = 1". Its groups are the degree in either place, the function and the centre.
var taylorOf = spaced(`(?:find|compute|write) the (?:(\d+)(?:st|nd|rd|th)[-\s](?:degree|order) )?(?:Taylor|Maclaurin) polynomial(?: of (?:degree|order) (\d+))? (?:of|for) (?:f\(x\)\s*=)?(.+?)` +
	`(?: (?:cent(?:e?red) at|at|about|around) (?:[xa]\s*=)?(.+?))?[\s.]*$`)

// parseOperation reads such a task. It returns nil if the line is none.
func parseOperation(line piece, givens []string) (*Task, error) {
	if at := ratioOf.FindStringSubmatch(line.text()); at != nil {
		return Parse("write " + at[1] + "/" + at[2] + " as a fraction")
	}
	if at := taylorOf.FindStringSubmatch(line.text()); at != nil && (at[1] == "") != (at[2] == "") {
		if t, err := Parse("evaluate taylor("+at[3]+", x, "+cmp.Or(at[4], "0")+", "+at[1]+at[2]+")", givens...); err == nil {
			return t, nil
		}
	}
	for _, o := range spokenOperations {
		verb, ok := line.find(o.verb)
		if !ok {
			continue
		}
		rest := piece{line.line, verb.to, line.to}.afterFiller()
		joint, ok := rest.find(o.joint)
		if !ok {
			break
		}
		a, b := operand(piece{line.line, rest.from, joint.from}), operand(piece{line.line, joint.to, rest.to})
		if a == nil || b == nil {
			break // the joint may be one of the order's own words, as in "add and simplify"
		}
		t := &Task{Subject: o.of(a, b), Where: term.True, Decimals: -1}
		t.Verb = order{verb: Expand, operation: true}.verbFor(t.Subject)
		return t.checked(rest.trimmed(), givens)
	}
	return nil, nil
}

// operand returns the expression that a piece is, or nil.
func operand(p piece) *term.Term {
	if t, _, err := p.trimmed().read(term.Setting{}); err == nil && !t.IsStatement() && t.Op != term.Tuple {
		return t
	}
	return nil
}
