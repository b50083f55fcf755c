package judge

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// bareAnswer returns a value with no name as the equation that it stands for: "68" is "A = 68" for the
// sought quantity that it fits. Among words it may be about something else, and is then a remark.
// An expression that claims nothing is returned as it is.
func (r *resolver) bareAnswer(chain notation.Chain) []notation.Chain {
	n, line, side := r.notes, r.result.written, chain.Sides[0]
	amongWords := line.Words != "" && !line.Answer
	value, err := n.lower(side)
	isValue := err == nil && !slices.ContainsFunc(value.Cells, func(cell expr.Expr) bool { return !n.Model.IsValue(n.Model.ForEachRoot(cell)[0]) })
	if slices.ContainsFunc(ownNamesIn(chain), func(name *notation.Name) bool { return !n.isSettled(name) }) || err != nil || !isValue && !line.Answer {
		if amongWords {
			return nil
		}
		return []notation.Chain{chain}
	}
	naming := func(s *problem.Symbol) notation.Chain {
		named := notation.Equation(placed(symbol(s.Name), side.Span), notation.Equal, side).Chains[0]
		named.Joint = chain.Joint
		return n.withoutIdleUnits(named)
	}
	comparable := func(s *problem.Symbol) bool {
		tested := r.test(naming(s))
		return tested != nil && tested.links[0].tests[0].clash == nil
	}
	fits := func(s *problem.Symbol) bool { return r.holds(naming(s)) }
	sought := n.soughtSymbols()
	if amongWords {
		if n.Model.isCountIn(side, sought) || n.isPureShare(side, sought) || len(line.Chains) > len(sought) && n.Model.given.Has(n.numberOf(side), expr.Same) { // expected: 50, 30, 20
			return nil
		}
		sought = slices.DeleteFunc(sought, func(s *problem.Symbol) bool { return !comparable(s) })
	}
	if i := slices.IndexFunc(sought, fits); i >= 0 {
		return []notation.Chain{naming(sought[i])}
	}
	if !line.Answer {
		described := n.Model.naming().Described(line.Words)
		others := slices.DeleteFunc(slices.Concat(described, n.roundedUnknowns()), func(s *problem.Symbol) bool { return !comparable(s) })
		if i := slices.IndexFunc(others, fits); i >= 0 {
			return []notation.Chain{naming(others[i])}
		}
		if isSought := len(described) == 1 && slices.Contains(sought, described[0]); amongWords && !isSought && n.hasWorkedOut(value.Cells[0]) {
			return nil
		}
		if len(sought) == 0 && len(others) == 1 {
			sought = others
		}
	}
	if len(sought) == 0 {
		return nil
	}
	return []notation.Chain{naming(sought[max(slices.IndexFunc(sought, comparable), 0)])}
}

// answerInOwnName returns the answer in a chain that ends in the value of a name which the student defined.
// That is one if it is marked so, if the words beside it say what is sought, or if the definition works a sought quantity out.
func (r *resolver) answerInOwnName(chains []notation.Chain) []notation.Chain {
	n := r.notes
	if len(chains) != 1 || r.result.refused != nil || n.own.meanings[subjectOf(chains[0])].role != defined {
		return nil
	}
	name, value := chains[0].Sides[0], chains[0].Sides[len(chains[0].Sides)-1]
	for _, s := range n.soughtSymbols() {
		answer := equations([]*notation.Node{placed(symbol(s.Name), name.Span), name, value})
		if !isPlainValue(value) || n.knowledge(n.Model.SlotsOf(s.Text)[0]).Stated {
			break
		}
		if tested := r.test(answer); tested != nil && r.isTrue(tested) && r.holds(chains[0]) && n.showsWork(&tested.links[0], r.budget) {
			return []notation.Chain{answer}
		}
	}
	if described := n.Model.naming().Described(r.result.written.Words); len(described) == 1 && isPlainValue(value) && slices.Contains(n.soughtSymbols(), described[0]) {
		if answer := equations([]*notation.Node{placed(symbol(described[0].Name), name.Span), value}); r.holds(answer) {
			return []notation.Chain{answer}
		}
	}
	if !r.result.written.Answer {
		return nil
	}
	return r.bareAnswer(notation.Chain{Sides: []*notation.Node{value}})
}

// givesOwnNameValue reports whether a line ends in the value of a name that the student defined, which may be the answer.
func (n *Notebook) givesOwnNameValue(line *notation.Line) bool {
	return len(n.own.meanings) > 0 && slices.ContainsFunc(line.Chains, func(chain notation.Chain) bool {
		return n.own.meanings[subjectOf(chain)].role == defined && isPlainValue(chain.Sides[len(chain.Sides)-1])
	})
}

// roundedUnknowns returns the whole numbers that the formulas round to.
func (n *Notebook) roundedUnknowns() (symbols []*problem.Symbol) {
	for _, whole := range n.Model.whole {
		symbols = append(symbols, n.Model.Quantities[whole.slot].Symbol)
	}
	return symbols
}

// soughtSymbols returns the names that the problem asks for, those that are still to be stated first.
func (n *Notebook) soughtSymbols() []*problem.Symbol {
	var open, stated []*problem.Symbol
	for _, name := range n.Model.File.Find {
		s := n.Model.Symbols[n.Model.Vocabulary.Lookup(name.Text).ID]
		if slices.ContainsFunc(n.Model.SlotsOf(name.Text), func(slot int32) bool { return !n.knowledge(slot).Stated }) {
			open = append(open, s)
		} else {
			stated = append(stated, s)
		}
	}
	return append(open, stated...)
}

// isPureShare reports whether a number among words has no unit, though all that is sought has, and is a part of some formula.
func (n *Notebook) isPureShare(side *notation.Node, sought []*problem.Symbol) bool {
	return isPlainValue(side) && side.Op != notation.Measure && n.Model.haveUnits(sought) && !n.Model.unknown.Has(n.numberOf(side), n.Model.File.Tolerance) &&
		n.isPart(n.numberOf(side), expr.Dim{Known: true})
}

func (m *Model) haveUnits(symbols []*problem.Symbol) bool {
	return m.Dims != nil && !slices.ContainsFunc(symbols, func(s *problem.Symbol) bool { return m.Dims[m.SlotsOf(s.Text)[0]].Dimension == unit.Dimension{} })
}

// isCountIn reports whether a number among words only counts something, as in "2 forces act" and
// "the ratio is 1:2": it is small and whole, or a ratio of such, and all that is sought has a unit.
func (m *Model) isCountIn(side *notation.Node, sought []*problem.Symbol) bool {
	const largest = 4
	if side.Op == notation.Div {
		return m.isCountIn(side.Args[0], sought) && m.isCountIn(side.Args[1], sought)
	}
	return side.Op == notation.Number && side.Number.Value <= largest && side.Number.Value == math.Trunc(side.Number.Value) && m.haveUnits(sought)
}
