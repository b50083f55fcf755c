package notation

import "slices"

// A sum of multiples of i, j and k is read as the Tuple of its entries, marked InUnitVectors to be printed as it was.

// unitVector stands in a match for the i, j or k of a vector.
const unitVector = hatAccent

// WithUnitVectors returns the vocabulary in which i, j and k, with or without a hat or an arrow,
// are the unit vectors of so many axes, unless they are declared.
func (v *Vocabulary) WithUnitVectors(axes int) *Vocabulary {
	wider := *v
	wider.options.Axes = axes
	return &wider
}

// unitVectorEnd returns the end of the unit vector at tokens[i], or 0 if there is none.
func (p *parser) unitVectorEnd(i int) int {
	if p.vocabulary.options.Axes == 0 {
		return 0
	}
	letter := i + count(p.tokens[i].r == hatAccent || p.tokens[i].r == arrowAccent)
	t, next := p.tokens[letter], p.token(letter+1)
	if t.r < 'i' || t.r >= 'i'+rune(p.vocabulary.options.Axes) || next.r == '_' || letter == i && t.joins(next) || p.vocabulary.exact(keyOf(p.tokens, i, letter+1)) != nil {
		return 0
	}
	return letter + 1
}

// unitVector returns the one that was just read.
func (p *parser) unitVector(from int) *Node {
	entries := make([]*Node, p.vocabulary.options.Axes)
	for i := range entries {
		entries[i] = p.literal(from, "0")
	}
	entries[p.tokens[p.at-1].r-'i'] = p.literal(from, "1")
	n := p.node(Tuple, from, entries...)
	n.InUnitVectors = true
	return n
}

func (n *Node) is(value float64) bool { return n.Op == Number && n.Number.Value == value }

func hasUnitVector(n *Node) bool {
	return n.Contains(func(part *Node) bool { return part.InUnitVectors })
}

// gathered returns a sum as one vector if each of its terms lies along one axis, and else as it is.
func (p *parser) gathered(sum *Node) *Node {
	if p.vocabulary.options.Axes == 0 || !hasUnitVector(sum) {
		return sum
	}
	var terms []*Node
	var ops []Op
	rest := sum
	for ; rest.Op == Add || rest.Op == Sub; rest = rest.Args[0] {
		terms, ops = append(terms, rest.Args[1]), append(ops, rest.Op)
	}
	terms, ops = append(terms, rest), append(ops, Add)
	entries := make([]*Node, p.vocabulary.options.Axes)
	for i, term := range slices.Backward(terms) {
		axis, entry := p.alongAxis(term)
		switch {
		case entry == nil:
			return sum
		case entries[axis] != nil:
			entry = p.binary(ops[i], entries[axis], entry)
		case ops[i] == Sub:
			entry = p.nodeOver(Neg, entry.Span, entry)
		}
		entries[axis] = entry
	}
	for i := range entries {
		if entries[i] == nil {
			entries[i] = p.nodeOver(Number, sum.Span)
			entries[i].Number.Text = "0"
		}
	}
	vector := p.nodeOver(Tuple, sum.Span, entries...)
	vector.InUnitVectors = true
	return vector
}

// alongAxis returns which unit vector n is a multiple of, and by what. That is nil if it is no such multiple.
func (p *parser) alongAxis(n *Node) (axis int, entry *Node) {
	if n.InUnitVectors {
		isSome := func(entry *Node) bool { return !entry.is(0) }
		if axis = slices.IndexFunc(n.Args, isSome); axis < 0 || slices.ContainsFunc(n.Args[axis+1:], isSome) {
			return 0, nil
		}
		return axis, n.Args[axis]
	}
	at := slices.IndexFunc(n.Args, hasUnitVector)
	if at < 0 || n.Op != Neg && n.Op != Mul && (n.Op != Div || at == 1) || slices.ContainsFunc(n.Args[at+1:], hasUnitVector) {
		return 0, nil
	}
	switch axis, entry = p.alongAxis(n.Args[at]); {
	case entry == nil:
		return 0, nil
	case n.Op == Mul && entry.is(1):
		return axis, n.Args[1-at]
	}
	args := slices.Clone(n.Args)
	args[at] = entry
	return axis, p.nodeOver(n.Op, n.Span, args...)
}

// asSum returns a vector as it is printed with unit vectors.
func (n *Node) asSum() (sum *Node) {
	for i, entry := range n.Args {
		if entry.is(0) && (sum != nil || i < len(n.Args)-1) {
			continue
		}
		op, term := Add, &Node{Op: Symbol, Name: newName(key{hatAccent, 'i' + rune(i)})}
		if entry.Op == Neg {
			op, entry = Sub, entry.Args[0]
		}
		if !entry.is(1) {
			term = &Node{Op: Mul, Book: true, Args: []*Node{entry, term}}
		}
		switch {
		case sum != nil:
			sum = &Node{Op: op, Args: []*Node{sum, term}}
		case op == Sub:
			sum = &Node{Op: Neg, Args: []*Node{term}}
		default:
			sum = term
		}
	}
	return sum
}
