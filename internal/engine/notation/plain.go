package notation

import (
	"iter"
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

// PlainReadings is [Readings] with each line made [Line.Plain]. Those that cannot be are passed over.
func PlainReadings(text string, v *Vocabulary) iter.Seq2[*Line, error] {
	return func(yield func(*Line, error) bool) {
		var failure error
		found := false
		readings(text, v, func(line *Line, err error) bool {
			if err == nil {
				line, err = line.Plain()
			}
			if err == nil {
				found = true
				return yield(line, nil)
			}
			if failure == nil {
				failure = err
			}
			return true
		})
		if !found {
			yield(nil, failure)
		}
	}
}

// Plain returns the line as chains of expressions, with no joints but [Comma], [Or] and [Implies]:
// sets are written out and brackets opened. It fails with an [*Error] if the line needs more, as
// "no solution" does.
func (l *Line) Plain() (*Line, error) {
	if span, reduces := l.reduction(); reduces {
		return nil, &Error{span, message.New("notation.no-reduction")}
	}
	if !slices.ContainsFunc(l.Chains, func(c Chain) bool { return c.Joint != plainJoints[c.Joint] || c.beyondExpressions() }) {
		return l, nil
	}
	plain := *l
	plain.Chains = nil
	for stretch := range stretches(l.Chains) {
		chains := slices.Clone(stretch)
		if slices.ContainsFunc(stretch, Chain.beyondExpressions) {
			var err error
			if chains, err = openBrackets(joined(stretch)); err != nil {
				return nil, err
			}
			if chains[0].Joint = stretch[0].Joint; l.Let != nil || l.Continues {
				return nil, &Error{joined(stretch).Span, message.New("notation.not-a-value")}
			}
		}
		for _, chain := range chains {
			chain.Joint = plainJoints[chain.Joint]
			plain.Chains = append(plain.Chains, chain)
		}
	}
	return &plain, nil
}

// reduction returns where a line names a row operation or a row equivalent matrix, if it does.
func (l *Line) reduction() (Span, bool) {
	if len(l.RowOperations) > 0 {
		return l.RowOperations[0].Span, true
	}
	for _, chain := range l.Chains {
		if i := slices.Index(chain.Relations, RowEquivalent); i >= 0 {
			return chain.Sides[i+1].Span, true
		}
	}
	return Span{}, false
}

var plainJoints = [...]Joint{Comma: Comma, And: Comma, Or: Or, Twin: Or, Implies: Implies, Iff: Implies}

func (c Chain) beyondExpressions() bool {
	return slices.ContainsFunc(c.Sides, func(side *Node) bool { return side != nil && side.beyondExpressions() })
}

// beyondExpressions reports whether n has a set, a statement or ∞, other than as a bound or a piece's condition.
func (n *Node) beyondExpressions() bool {
	return n.IsSet() || n.IsStatement() || n.Op == Infinity || !n.IsCalculus() && slices.ContainsFunc(n.Args, (*Node).beyondExpressions)
}

// openBrackets returns a statement as cases of conditions.
func openBrackets(statement *Node) ([]Chain, error) {
	n, err := statement.WithoutSets()
	if err != nil {
		return nil, err
	}
	cases, ok := casesOf(n)
	if !ok {
		return nil, &Error{statement.Span, overLimit("notation.too-many-chains", MaxChains)}
	}
	var chains []Chain
	for _, conditions := range cases {
		for i, condition := range conditions {
			chain := chainOf(Comma, condition)
			if i == 0 {
				chain.Joint = Or
			}
			if condition.has(Infinity) {
				return nil, &Error{condition.Span, message.New("notation.no-limits")}
			}
			chains = append(chains, chain)
		}
	}
	if len(chains) == 0 || slices.ContainsFunc(chains, Chain.beyondExpressions) || slices.ContainsFunc(cases, func(c []*Node) bool { return len(c) == 0 }) {
		return nil, &Error{statement.Span, message.New("notation.needs-values")}
	}
	return chains, nil
}

// casesOf returns the disjunctive normal form of a statement, unless it has more than [MaxChains] conditions.
func casesOf(n *Node) (cases [][]*Node, ok bool) {
	if n.Op != Junction || n.Joint == Link {
		return [][]*Node{{n}}, true
	}
	if !n.IsOr() {
		cases = [][]*Node{nil}
	}
	for _, arg := range n.Args {
		more, ok := casesOf(arg)
		if !ok {
			return nil, false
		}
		if n.IsOr() {
			cases = append(cases, more...)
		} else {
			cases = product(cases, more)
		}
		if len(cases) > MaxChains || len(slices.Concat(cases...)) > MaxChains {
			return nil, false
		}
	}
	return cases, true
}

func product(a, b [][]*Node) (all [][]*Node) {
	for _, x := range a {
		for _, y := range b {
			all = append(all, slices.Concat(x, y))
		}
	}
	return all
}
