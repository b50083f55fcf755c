package term

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/message"
)

// String returns t as a book prints it, and as it can be typed back.
func (t *Term) String() string { return notation.Text(t.Line()) }

// LaTeX returns t for typesetting.
func (t *Term) LaTeX() string { return notation.LaTeX(t.Line()) }

// Formula returns t for a message.
func (t *Term) Formula() message.Formula {
	line := t.Line()
	return notation.Formula(notation.Text(line), line)
}

// Line returns the line that says t. A statement ends by saying that its indexes are whole.
func (t *Term) Line() *notation.Line {
	line := notation.LineOf(t.Node())
	if !t.IsStatement() {
		return line
	}
	var said []string
	for part := range t.Parts() {
		if part.Op == Index && !slices.Contains(said, part.Name) {
			said = append(said, part.Name)
			line.Chains = append(line.Chains, notation.LineOf(New(Whole, part).Node()).Chains...)
		}
	}
	return line
}

// Node returns the syntax tree of t.
func (t *Term) Node() *notation.Node {
	switch {
	case t.Op == Number:
		return &notation.Node{Number: notation.Numeral{Text: cmp.Or(t.Name, t.value.RatString()), Value: t.Float(nil)}}
	case Same(t, Ditto):
		return &notation.Node{Op: notation.Ditto}
	case t.Op == Symbol || t.Op == Index:
		return symbol(t.Name, notation.Span{})
	case t.Op == Imaginary:
		return symbol("i", notation.Span{})
	case t.DegreeCount() != nil && t.DegreeCount().Op == Number:
		return &notation.Node{Op: notation.Measure, Unit: unit.Degree(), Args: []*notation.Node{t.DegreeCount().Node()}}
	case t.Percent && t.Args[0].Op == Number && t.Args[1].Is(100):
		percent, _ := unit.Lookup("%")
		return &notation.Node{Op: notation.Measure, Unit: &percent, Args: []*notation.Node{t.Args[0].Node()}}
	case t.Op == Add || t.Op == Mul:
		return t.leaningLeft()
	case t.Mixed && t.value != nil && t.value.Cmp(one) > 0 && !t.value.IsInt():
		whole, rest := new(big.Int).QuoRem(t.Args[0].value.Num(), t.Args[1].value.Num(), new(big.Int))
		n := Sum(natural(whole), New(Div, natural(rest), t.Args[1])).Node()
		n.Mixed, n.Book = true, true
		return n
	}
	n := &notation.Node{Op: nodesOfOps[t.Op], Func: t.Func, Columns: t.Columns, Bar: t.Bar, Side: t.Side, Primes: t.Primes}
	for _, arg := range t.Args {
		n.Args = append(n.Args, arg.Node())
	}
	switch {
	case t.Op == Applied:
		n.Op, n.Name = notation.Applied, symbol(t.Name, notation.Span{}).Name
	case t.Op == Evaluated && len(t.Args) == 4 && t.Variable() == usualVariable(t.Body(), t.Bounds(), "x") && t.Body().Mentions(t.Variable()):
		n.Args[1] = &notation.Node{Op: notation.Unsaid}
	case t.IsRelation(), t.Op == RowEquivalent:
		n.Op, n.Relation = notation.Comparison, notation.Relation(slices.Index(opsOfRelations, t.Op))
		if t.Approximate {
			n.Relation = notation.Approx
		}
	case t.Op == Whole:
		n.Op, n.Relation, n.Args = notation.Comparison, notation.In, append(n.Args, &notation.Node{Op: notation.Integers})
	case t.Chained:
		n.Op, n.Joint = notation.Junction, notation.Link
	case t.Op == And:
		return conditions(t.Args, n.Args)
	case t.Op == Or:
		return alternatives(n.Args)
	}
	return n
}

var nodesOfOps = func() map[Op]notation.Op {
	all := map[Op]notation.Op{Call: notation.Call}
	for node, op := range opsOfNodes {
		all[op] = node
	}
	return all
}()

// leaningLeft returns a sum or a product as operations on two.
func (t *Term) leaningLeft() *notation.Node {
	n := t.operandNode(t.Args[0])
	for _, arg := range t.Args[1:] {
		op := notation.Mul
		if t.Op == Add {
			if op = notation.Add; arg.Op == Neg {
				op, arg = notation.Sub, arg.Args[0]
			}
		}
		n = &notation.Node{Op: op, Book: t.Op == Mul, Args: []*notation.Node{n, t.operandNode(arg)}}
	}
	return n
}

// operandNode returns the tree of one of t's terms or factors. A factor d/dx f is written f', which shows where it ends.
func (t *Term) operandNode(arg *Term) *notation.Node {
	n := arg.Node()
	if t.Op == Mul && arg.Op == Derivative && arg.Variable() == "x" && arg.Body().Op != Symbol && slices.Equal(Letters(arg), []string{"x"}) {
		n.Args[1] = &notation.Node{Op: notation.Unsaid}
	}
	return n
}

// conditions joins the nodes of some statements with "and". Two bounds of a letter become one chain.
func conditions(statements []*Term, nodes []*notation.Node) *notation.Node {
	n := &notation.Node{Op: notation.Junction, Joint: notation.And}
	rises := func(t *Term) bool { return t.Op == Less || t.Op == LessEqual }
	for i := 0; i < len(nodes); i++ {
		part := nodes[i]
		if pair := statements[i:min(i+2, len(nodes))]; isChain(pair) && rises(pair[0]) && rises(pair[1]) && !pair[0].Args[1].IsConstant() {
			part = &notation.Node{Op: notation.Junction, Joint: notation.Link, Args: nodes[i : i+2]}
			i++
		}
		n.Args = append(n.Args, part)
	}
	if len(n.Args) == 1 {
		return n.Args[0]
	}
	return n
}

// alternatives joins cases with "or". Two equations that give values and differ in one sign become twins.
func alternatives(cases []*notation.Node) *notation.Node {
	for i := 0; i < len(cases); i++ {
		a := cases[i]
		if a.Op != notation.Comparison || a.Relation > notation.Approx {
			continue
		}
		for j := i + 1; j < len(cases); j++ {
			twins := []*notation.Node{a, cases[j]}
			if !notation.AreTwins(twins[0], twins[1]) {
				slices.Reverse(twins)
			}
			// x - 1 = 0 or x + 1 = 0 is left as it is.
			if notation.AreTwins(twins[0], twins[1]) && a.Args[0].Text() == cases[j].Args[0].Text() {
				cases[i] = &notation.Node{Op: notation.Junction, Joint: notation.Twin, Args: twins}
				cases = slices.Delete(cases, j, j+1)
				break
			}
		}
	}
	if len(cases) == 1 {
		return cases[0]
	}
	return &notation.Node{Op: notation.Junction, Joint: notation.Or, Args: cases}
}
