package notation

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

// line reads all the tokens.
func (p *parser) line() *Line {
	// Most lines are one equation, which this holds in one allocation.
	memory := new(struct {
		line      Line
		chains    [1]Chain
		relations [2]Relation
	})
	line := &memory.line
	line.Remark = p.remark
	if p.peek().r == endOfLine {
		if !slices.Contains(p.text, '#') {
			p.fail(0, 0, message.New("notation.empty"))
		}
		return line
	}
	if p.acceptStepNumber() && p.peek().r == endOfLine {
		line.Remark = cmp.Or(p.remark, p.source(0, p.at))
		return line
	}
	p.skipPreamble()
	if (p.acceptWord("let") || p.acceptWord("пусть")) && !p.seesNameInUse() {
		p.definition(line)
		return line
	}
	p.accept('&')
	p.lineStart = p.at
	line.Continues = p.peek().r == '=' || p.peek().r == '≈'
	line.Chains = p.chains(memory.chains[:0], And, memory.relations[:0])
	for !p.atEnd() {
		from := p.at
		joint, ok := p.joint()
		if !ok {
			p.unexpected()
		}
		if line.Chains = p.chains(line.Chains, joint, nil); len(line.Chains) > MaxChains {
			p.fail(from, p.at, overLimit("notation.too-many-chains", MaxChains))
		}
	}
	return line
}

// atEnd reports whether only punctuation is left.
func (p *parser) atEnd() bool {
	switch p.peek().r {
	case '.', ',', ';', endRow:
		return p.tokens[p.at+1].r == endOfLine
	}
	return p.peek().r == endOfLine
}

// maxOwnName bounds the length of a student's own name, and its spellings.
const maxOwnName = 32

// nextEquals returns the place of the next "=", or else of the end of the line.
func (p *parser) nextEquals() int {
	return p.at + slices.IndexFunc(p.tokens[p.at:], func(t token) bool { return t.r == '=' || t.r == endOfLine })
}

// seesNameInUse reports whether a "let" is about a name that exists, which makes it an ordinary step.
func (p *parser) seesNameInUse() bool {
	return p.vocabulary.exact(keyOf(p.tokens, p.at, p.nextEquals())) != nil
}

// definition reads what follows "let".
func (p *parser) definition(line *Line) {
	from := p.at
	p.at = p.nextEquals()
	k := keyOf(p.tokens, from, p.at)
	_, readable := nameKey(k.text())
	if !readable || !k.simple() || len(k) > maxOwnName || len(k.spelledOut()) > maxOwnName || isFunction(words[k.text()]) || p.peek().r != '=' {
		p.fail(from, p.at, message.New("notation.bad-let"))
	}
	p.at++
	definition := p.side()
	line.Let, line.Chains = newName(k), []Chain{p.chain(from, definition, nil)}
	if _, joined := p.jointAt(p.at); p.sawPlusMinus || !p.atEnd() && joined {
		p.fail(p.at, p.at+1, message.New("notation.bad-let"))
	}
	if !p.atEnd() {
		p.unexpected()
	}
}

// chains reads one written chain and appends those that it stands for.
func (p *parser) chains(all []Chain, joint Joint, relations []Relation) []Chain {
	from := p.at
	p.lowerSigns, p.sawPlusMinus = false, false
	names := p.pairOfNames()
	body := p.at
	p.inPair = names[0] != nil
	chain := p.chain(from, names[0], relations)
	chain.Joint = joint
	if len(chain.Sides) == 1 && len(all) > 0 {
		chain = repeatLeft(all[len(all)-1], chain)
	}
	if names[0] == nil && !p.sawPlusMinus {
		return append(all, chain)
	}
	if chain.Sides[0] == nil {
		p.fail(from, p.at, message.New("notation.continued-pair"))
	}
	p.at, p.lowerSigns = body, true
	second := p.chain(from, names[1], nil)
	if len(second.Sides) == 1 && len(all) > 0 {
		second = repeatLeft(all[len(all)-1], second)
	}
	second.Joint = Or
	if value := p.secondValue(); value != nil {
		second.Sides[len(second.Sides)-1] = value
	}
	return append(all, chain, second)
}

// repeatLeft reads the 3 of "x = 2 or 3" as x = 3.
func repeatLeft(before, bare Chain) Chain {
	if len(before.Sides) < 2 || before.Sides[0] == nil || bare.Joint == Implies {
		return bare
	}
	relation := before.Relations[len(before.Relations)-1]
	if relation > Approx || bare.Joint == And && bare.Sides[0].Op == Symbol {
		return bare
	}
	return Chain{Or, []*Node{before.Sides[0], bare.Sides[0]}, []Relation{relation}}
}

// secondValue reads the 3 of "x_{1,2} = 2; 3", if there is one.
func (p *parser) secondValue() *Node {
	from := p.at
	if joint, ok := p.joint(); ok && joint != Implies && p.peek().r != endOfLine && !p.relationAhead(p.at) {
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
	if names[0] != names[1] && p.either(pairing, from, false) {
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

// chain reads sides and relations. The first side may have been read already.
func (p *parser) chain(from int, first *Node, relations []Relation) Chain {
	p.chainStart = from
	if first == nil {
		first = p.numberedRoot()
	}
	continues := p.at == p.lineStart && (p.peek().r == '=' || p.peek().r == '≈')
	if first == nil && !continues {
		first = p.side()
	}
	var buffer [4]*Node
	sides := append(buffer[:0], first)
	for {
		relation, ok := p.relation()
		if !ok {
			return Chain{Sides: p.keep(sides), Relations: slices.Clip(relations)}
		}
		if len(sides) == MaxSides {
			p.fail(p.at-1, p.at, overLimit("notation.too-many-sides", MaxSides))
		}
		relations, sides = append(relations, relation), append(sides, p.side())
	}
}

func (p *parser) side() *Node {
	p.sideStart, p.sideHasNames, p.sideHasUnits = p.at, false, false
	return p.sum()
}

func (p *parser) relation() (Relation, bool) {
	if p.peek().r == '&' && isRelation(p.tokens[p.at+1].r) {
		p.at++ // it aligns the rows of a system
	}
	if p.peek().r == '!' && p.tokens[p.at+1].tight('=') {
		p.at += 2
		return NotEqual, true
	}
	relation, ok := relationOf(p.peek().r)
	if ok {
		p.at++
	}
	return relation, ok
}
