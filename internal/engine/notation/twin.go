package notation

import (
	"bytes"
	"slices"
)

// This file writes out a chain with ± or x_{1,2} as twins, by reading it once for each choice of signs.

// signs says how the ± of a chain are being read.
type signs struct {
	lower uint // a bit for each ± of a side that is read as minus
	met   int  // in this side
	most  int  // in any side
}

// next reports whether the ± at hand is read as minus.
func (s *signs) next() bool {
	s.met++
	s.most = max(s.most, s.met)
	return s.lower>>min(s.met-1, maxFreeSigns)&1 == 1
}

// maxFreeSigns is the most ± in one side that may be chosen each on its own.
const maxFreeSigns = 3

// twins reads one written chain and appends those that it stands for.
func (p *parser) twins(all []Chain, joint Joint, relations []Relation) []Chain {
	from := p.at
	p.signs = signs{}
	names := p.pairOfNames()
	body := p.at
	p.inPair = names[0] != nil
	first := p.chain(from, names[0], relations)
	first.Joint = joint
	all = append(all, repeatLeft(all, first))
	if !p.inPair && p.signs.most == 0 {
		return all
	}
	choices := []uint{^uint(0)}
	// The signs of x = ±√(5 ± 3) are free, and those of (a ± b)³ = a³ ± 3a²b + … are linked.
	if n := p.signs.most; 1 < n && n <= maxFreeSigns && !p.inPair && !p.sawMinusPlus &&
		!p.either(linkedSigns, from, !p.vocabulary.open || !first.isAboutALetter()) {
		choices = []uint{1, 2, 3, 4, 5, 6, 7}[:1<<n-1]
	}
	for _, lower := range choices {
		p.at, p.signs = body, signs{lower: lower}
		twin := repeatLeft(all, p.chain(from, names[1], nil))
		twin.Joint = Twin
		all = append(all, twin)
	}
	if last := all[len(all)-1]; p.inPair || len(last.Sides) > 2 {
		if value := p.secondValue(); value != nil {
			last.Sides[len(last.Sides)-1] = value
		}
	}
	return all
}

func (c Chain) isAboutALetter() bool {
	return len(c.Sides) > 1 && c.Sides[0] != nil && c.Sides[0].Op == Symbol
}

// linkSigns reads "x = ±2, y = ∓3" as two solutions rather than four.
func (p *parser) linkSigns(chains []Chain) []Chain {
	if len(chains) < 4 || len(chains)%2 == 1 {
		return chains
	}
	var upper, lower []Chain
	for pair := range slices.Chunk(chains, 2) {
		if pair[0].Joint > And || pair[1].Joint != Twin {
			return chains
		}
		pair := [2]Chain(pair)
		pair[1].Joint = pair[0].Joint
		upper, lower = append(upper, pair[0]), append(lower, pair[1])
	}
	if !p.sawMinusPlus && !p.either(linkedSigns, p.at, false) {
		return chains
	}
	lower[0].Joint = Or
	return append(upper, lower...)
}

// secondValue reads the 3 of "x_{1,2} = 2; 3", if there is one.
func (p *parser) secondValue() *Node {
	from := p.at
	if joint, ok := p.joint(); ok && joint < Implies && p.peek().r != endOfLine && !p.relationAhead(p.at) {
		return p.side()
	}
	p.at = from
	return nil
}

// relationAhead reports whether a relation comes between tokens[i] and the end of its chain.
func (p *parser) relationAhead(i int) bool {
	for ; p.tokens[i].r != endOfLine && !isRelation(p.tokens[i].r); i = groupEnd(p.tokens, i) {
		if _, ok := p.jointAt(i); ok && !p.commaInNumber(i) {
			return false
		}
	}
	return isRelation(p.tokens[i].r)
}

// pairOfNames reads the x_{1,2} that starts a chain, and returns x_1 and x_2, or nils.
func (p *parser) pairOfNames() (pair [2]*Node) {
	from := p.at
	if !isLetter(p.peek().r) {
		return pair
	}
	stemEnd := wordEnd(p.tokens, from)
	i := stemEnd
	if p.token(i).r == '_' {
		i++
	}
	end := i + 3
	if p.token(i).r == '{' || p.token(i).r == '(' {
		i, end = i+1, groupEnd(p.tokens, i)
	}
	first, second := p.token(i).r, p.token(i+2).r
	if p.token(i+1).r != ',' || !isDigit(first) || !isDigit(second) || end > i+4 || !isRelation(p.token(end).r) {
		return pair
	}
	if p.vocabulary.exact(keyOf(p.tokens, from, end)) != nil {
		return pair
	}
	names := p.vocabulary.pair(keyOf(p.tokens, from, stemEnd), first, second)
	if names[0] == nil {
		return pair
	}
	if names[0] != names[1] && !p.vocabulary.open && p.either(pairing, from, false) {
		names[0], names[1] = names[1], names[0]
	}
	p.at = end
	for i, name := range names {
		pair[i] = p.node(Symbol, from)
		pair[i].Name = name
	}
	return pair
}

// pair returns the stem with each of two subscripts, or else the stem itself twice.
func (v *Vocabulary) pair(stem key, first, second rune) (names [2]*Name) {
	for i, digit := range []rune{first, second} {
		k := slices.Concat(stem, key{'_', digit | lowered})
		if names[i] = v.exact(k); v.open && len(stem) == 1 {
			names[i] = newName(k)
		}
	}
	if names[0] == nil || names[1] == nil {
		return [2]*Name{v.exact(stem), v.exact(stem)}
	}
	return names
}

// mergeTwins returns a and b as one tree with ±, and how many signs they differ in.
// The tree is nil if they differ in anything else.
func mergeTwins(a, b *Node) (merged *Node, signs int) {
	switch {
	case b.Op == Neg && SameTree(a, b.Args[0]) && !a.signed() && a.binding() > additive:
		return &Node{Op: plusMinus, Args: []*Node{a}}, 1
	case a.Op == Add && b.Op == Sub && !a.Mixed && slices.EqualFunc(a.Args, b.Args, SameTree):
		return &Node{Op: plusMinus, Args: a.Args}, 1
	case len(a.Args) != len(b.Args) || a.IsSet():
		return nil, 0
	}
	merged = new(*a)
	if merged.Args = b.Args; !SameTree(merged, b) {
		return nil, 0
	}
	merged.Args = make([]*Node, len(a.Args))
	for i := range a.Args {
		arg, n := mergeTwins(a.Args[i], b.Args[i])
		if arg == nil {
			return nil, 0
		}
		merged.Args[i], signs = arg, signs+n
	}
	return merged, signs
}

// AreTwins reports whether two statements can be printed as one with a single ±, whose upper sign is a's.
func AreTwins(a, b *Node) bool {
	_, signs := mergeTwins(a, b)
	return signs == 1 && a.Op == Comparison
}

// SameTree reports whether two trees are alike in all but their places.
func SameTree(a, b *Node) bool {
	var roomA, roomB [256]byte
	return a == b || a.Op == b.Op && bytes.Equal(a.appendFingerprint(roomA[:0]), b.appendFingerprint(roomB[:0]))
}
