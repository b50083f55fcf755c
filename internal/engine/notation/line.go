package notation

import (
	"cmp"
	"slices"
	"strings"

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
	line.Remark, line.RowOperations = p.remark, p.rowOperations
	if p.peek().r == endOfLine {
		if line.RowOperations != nil {
			return line
		}
		if len(p.scanned) > 1 { // words alone
			line.Remark = strings.TrimSpace(string(p.text))
		} else if !slices.Contains(p.text, '#') {
			p.fail(0, 0, message.New("notation.empty"))
		}
		return line
	}
	if p.acceptStepNumber() && p.peek().r == endOfLine {
		line.Remark = cmp.Or(p.remark, p.source(0, p.at))
		return line
	}
	p.skipPreamble()
	line.Answer, line.Rejects = p.gist.answer, p.gist.rejects
	if (p.acceptWord("let") || p.acceptWord("пусть")) && !p.seesNameInUse() {
		p.definition(line)
		return line
	}
	p.accept('&')
	first := p.at
	for p.tokens[first].r == '(' {
		first++
	}
	p.continues = isEquality(p.tokens[first].r)
	line.Continues = p.continues
	line.Chains = p.joinedChains(memory.chains[:0], memory.relations[:0])
	if !p.atEnd() {
		p.unexpected()
	}
	if p.vocabulary.prose {
		line.Chains = withoutProvisos(line.Chains)
	}
	if c := line.Chains[0]; p.gist.lets && len(line.Chains) == 1 && c.isAboutALetter() && c.Sides[0].Name.ID < 0 && c.Relations[0] == Equal && !c.beyondExpressions() {
		line.Let, line.Chains[0] = c.Sides[0].Name, Chain{Sides: c.Sides[1:], Relations: c.Relations[1:]}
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
	if _, joined := p.jointAt(p.at); p.signs.most > 0 || !p.atEnd() && joined {
		p.fail(p.at, p.at+1, message.New("notation.bad-let"))
	}
	if !p.atEnd() {
		p.unexpected()
	}
}

// chain reads sides and relations. The first side may have been read already.
func (p *parser) chain(from int, first *Node, relations []Relation) Chain {
	p.chainStart = from
	if first == nil {
		first = p.numberedRoot()
	}
	if first == nil && (!p.continues || !isEquality(p.peek().r)) {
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
		if relations = append(relations, relation); relation >= In {
			sides = append(sides, p.set())
		} else {
			sides = append(sides, p.withProviso(p.side()))
		}
	}
}

func (p *parser) side() *Node {
	p.sideStart, p.sideHasNames, p.sideHasUnits = p.at, false, false
	p.signs.met = 0
	if p.seesSet() {
		return p.set()
	}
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
