package notation

import "strings"

// A style is the spelling in which a printer writes.
type style struct {
	left, right string // round brackets
	let         string
	relations   []string        // by Relation
	joints      []string        // by Joint
	signs       map[rune]string // of sets and statements, by token
	remark      func(words string) string
	name        func(*Name) string
	node        func(*printer, *Node) // writes all but sums and names
	units       fencing
	fault       Span // whose parts are marked
	operators   *operatorStyle
}

// A fencing is how calculator text sets off a measure within a formula.
type fencing uint8

const (
	squareAndRound fencing = iota // 2*(150 [g]), which is right whatever the names are
	roundOnly                     // 2*(150 g)
	unfenced                      // 2*150 g
)

// A printer writes trees with the brackets that they need to read back the same.
type printer struct {
	strings.Builder
	*style
	root *Node // the side being written
}

func (s *style) printLine(line *Line) string {
	p := printer{style: s}
	p.Grow(128)
	if line.Let != nil {
		p.put(s.let, s.name(line.Let), " = ")
	}
	for stretch := range stretches(line.Chains) {
		if joint := stretch[0].Joint; joint == Implies || joint == Iff {
			p.put(s.joints[joint])
		}
		if len(stretch) == 1 && stretch[0].Sides[0] != nil && s.fault == (Span{}) {
			p.chain(stretch[0]) // which spares most lines a tree
		} else {
			p.side(joined(stretch))
		}
	}
	if len(line.RowOperations) > 0 {
		operations := printer{style: s}
		if operations.rowOperations(line.RowOperations); len(line.Chains) == 0 {
			p.put(operations.String())
		} else {
			p.put(s.signs[','], s.left, operations.String(), s.right)
		}
	}
	if line.Remark != "" || len(line.Chains)+len(line.RowOperations) == 0 {
		p.put(s.remark(line.Remark))
	}
	return strings.TrimSpace(p.String())
}

func (s *style) printNode(n *Node) string {
	p := printer{style: s, root: n}
	p.print(n)
	return p.String()
}

// sub returns n as the printer would write it.
func (p *printer) sub(n *Node) string {
	if n.Op == Symbol && !p.fault.holds(n.Span) {
		return p.name(n.Name)
	}
	inner := printer{style: p.style}
	inner.print(n)
	return inner.String()
}

func (p *printer) put(texts ...string) {
	for _, text := range texts {
		p.WriteString(text)
	}
}

func (p *printer) print(n *Node) {
	if p.fault.holds(n.Span) {
		p.marked(n)
		return
	}
	if n.InUnitVectors {
		n = n.asSum()
	}
	switch n.Op {
	case Symbol, Identity:
		p.put(p.name(n.Name))
	case Ditto, Unsaid:
	case Applied, Piecewise, Differential, Undefined, Ellipsis, Derivative, Integral, Evaluated, Limit, Taylor, Series:
		p.calculus(n)
	case Infinity:
		p.put(p.signs['∞'])
	case Comparison, Junction:
		p.statement(n)
	case Interval, Roster, Builder, Reals, Integers, Naturals, Union, Intersection, Without:
		p.set(n)
	case plusMinus:
		if len(n.Args) == 2 {
			p.print(n.Args[0])
			p.put(" ", strings.TrimSpace(p.signs['±']), " ")
		} else {
			p.put(p.signs['±'])
		}
		last := n.Args[len(n.Args)-1]
		p.bracketIf(last.binding() == additive, last)
	case Neg:
		p.put("-")
		p.bracketIf(n.Args[0].binding() == additive || n.Args[0].Op == Measure, n.Args[0])
	case Add, Sub:
		left, right := n.Args[0], n.Args[1]
		p.bracketIf(left.wouldCapture(right), left)
		switch {
		case n.Mixed && n.Book:
			p.put(" ")
		case n.Op == Add:
			p.put(" + ")
		default:
			p.put(" - ")
		}
		p.bracketIf(right.signed() || right.Op != Measure && right.binding() == additive && (!right.Mixed || !right.Book) || right.Op == Measure && left.numeric(), right)
	case Call:
		if n.Func >= Phi {
			p.statistical(n)
			return
		}
		p.node(p, n)
	default:
		p.node(p, n)
	}
}

func (p *printer) bracketIf(needed bool, n *Node) {
	if !needed {
		p.print(n)
		return
	}
	p.put(p.left)
	p.print(n)
	p.put(p.right)
}

// operand writes n, in brackets if it binds more loosely than least.
func (p *printer) operand(n *Node, least precedence) { p.bracketIf(n.binding() < least, n) }

func (p *printer) list(nodes []*Node, separator string) {
	for i, n := range nodes {
		if i > 0 {
			p.put(separator)
		}
		p.print(n)
	}
}

// entries writes those of a matrix.
func (p *printer) entries(matrix *Node, nextEntry, bar, nextRow string) {
	for i, n := range matrix.Args {
		switch column := i % matrix.Columns; {
		case i == 0:
		case column == 0:
			p.put(nextRow)
		case column == matrix.Bar:
			p.put(bar)
		default:
			p.put(nextEntry)
		}
		p.print(n)
	}
}

func (p *printer) tuple(nodes []*Node) {
	p.put(p.left)
	p.list(nodes, ", ")
	p.put(p.right)
}

// binding returns how tightly n holds together when it is written out.
func (n *Node) binding() precedence {
	if n.InUnitVectors {
		n = n.asSum()
	}
	switch n.Op {
	case Add, Sub, Neg, Measure, plusMinus:
		return additive
	case Mul, Times, Div:
		return multiplicative
	case Pow, Transpose, Differential, Integral, Evaluated, Limit, Series:
		return exponential
	case Derivative:
		if n.Args[1].Op != Unsaid {
			return exponential
		}
	case Number:
		if n.signed() {
			return additive
		}
	case Symbol:
		if strings.ContainsFunc(n.Name.Text, mayOperate) {
			k, _ := nameKey(n.Name.Text)
			return k.binding()
		}
	case Call:
		if n.Func == Factorial || n.IsShorthand() && strings.HasPrefix(n.Name.Text, "Σ") {
			return exponential
		}
	}
	return atomic
}

// mayOperate reports whether a character of a name could make it look like an operation.
func mayOperate(r rune) bool {
	return !isLatin(r) && !isDigit(r) && r != '_' && strings.ContainsRune(`+-*/^·×⋅−⁻²³\ `, r)
}

// signed reports whether n is written with a leading minus.
func (n *Node) signed() bool {
	return n.Op == Neg || n.Op == plusMinus && len(n.Args) == 1 || n.Op == Number && n.Number.Value < 0 || n.Op == Measure && n.Args[0].signed()
}

func (n *Node) isScientific() bool {
	return n.Op == Mul && n.Args[0].Op == Number && n.Args[1].isPowerOfTen()
}

// absorbs reports whether the power of ten that ends a product would be
// read as part of the number before it, which it is not.
func (n *Node) absorbs() bool {
	return n.Args[0].lastFactor().Op == Number && n.Args[1].isPowerOfTen() && !n.isScientific()
}

func (n *Node) lastFactor() *Node {
	if n.Op == Mul || n.Op == Times || n.Op == Div {
		return n.Args[1]
	}
	return n
}

// isOpenFactor reports whether n needs brackets before another factor.
func (n *Node) isOpenFactor() bool { return n.binding() == additive || n.lastFactor().runsOn() }

// isPlainAmount reports whether a unit may follow n with no brackets around it.
func (n *Node) isPlainAmount() bool {
	if n.Op == Neg {
		n = n.Args[0]
	}
	return n.binding() == atomic || n.isScientific()
}
