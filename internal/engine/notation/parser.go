package notation

import (
	"sync"

	"github.com/steptrace/steptrace/internal/message"
)

// A parser reads one line by recursive descent, once for each route through its ambiguities.
type parser struct {
	scanner
	given      *Vocabulary
	vocabulary *Vocabulary // with the new names that this parse has met
	scanned    []token     // the tokens before a parse changes them
	readable   []tristate  // remembers reads, by token
	forks      []fork      // met on this route
	factors    []factor    // a stack, of the products being read
	pass
}

// A pass is the state of one parse.
type pass struct {
	route   route
	at      int // the next token
	nesting int
	bracket bracket // the innermost one that is open

	signs         signs // of the chain being read
	sawMinusPlus  bool
	gist          gist
	inPair        bool // the chain starts with x_{1,2}
	sideHasNames  bool
	sideHasUnits  bool
	continues     bool // the line starts with "="
	sideStart     int
	chainStart    int
	decimalComma  bool
	groupingComma bool
	measure       *Node // the latest one
	measureEnd    int
	barEnd        int // of the latest F|_a^b
	rowOperations []RowOperation
	marks         []mark
	cuts          []int // the runes at which words were taken out

	nodes []Node // slabs for the tree
	args  []*Node
}

// parsers keeps the working memory of finished parses; trees never point into it.
var parsers = sync.Pool{New: func() any { return new(parser) }}

func newParser(text string, v *Vocabulary) *parser {
	p := parsers.Get().(*parser)
	p.given, p.vocabulary, p.readable = v, v, p.readable[:0]
	p.scan(text)
	p.scanned = append(p.scanned[:0], p.tokens...)
	return p
}

func (p *parser) release() {
	p.given, p.vocabulary, p.pass = nil, nil, pass{}
	parsers.Put(p)
}

// parse reads the line along a route. It returns a line or a fault.
func (p *parser) parse(r route) (line *Line, failure *fault) {
	p.pass = pass{route: r}
	p.forks, p.factors = p.forks[:0], p.factors[:0]
	failure = catch(func() {
		p.prepare()
		line = p.gist.describe(p.line())
	})
	if failure != nil {
		failure.route = r
	}
	return line, failure
}

// catch returns the fault that ends a reading, or nil.
func catch(read func()) (failure *fault) {
	defer func() {
		if caught := recover(); caught != nil {
			f, ok := caught.(*fault)
			if !ok {
				panic(caught)
			}
			failure = f
		}
	}()
	read()
	return nil
}

// upTo reads all the tokens before tokens[end], as if the line ended there.
func (p *parser) upTo(end int, read func() *Node) *Node {
	fence := p.tokens[end]
	p.tokens[end].r = endOfLine
	defer func() { p.tokens[end] = fence }()
	n := read()
	if p.at != end {
		p.unexpected()
	}
	return n
}

// prepare leaves only the tokens that the grammar knows. What it does may depend on the route.
func (p *parser) prepare() {
	p.tokens, p.readable = append(p.tokens[:0], p.scanned...), p.readable[:0]
	p.vocabulary = p.given
	if p.vocabulary.prose && p.vocabulary.open {
		p.respell()
	}
	p.markKeywords()
	p.markShorthands()
	p.markOperators()
	p.markSets()
	p.markMatrices()
	p.readable = p.readable[:0]
	if p.vocabulary.prose {
		p.dropWords()
		p.readable = p.readable[:0]
	}
}

// fail abandons the parse, blaming tokens[from:to].
func (p *parser) fail(from, to int, m message.Message) {
	panic(&fault{at: p.at, err: &Error{p.span(from, to), m}})
}

// hasAny reports whether any token before the end of the line passes a test.
func (p *parser) hasAny(test func(rune) bool) bool {
	for i := range len(p.tokens) - 1 {
		if test(p.tokens[i].r) {
			return true
		}
	}
	return false
}

func (p *parser) peek() token { return p.tokens[p.at] }

// token returns tokens[i], or the end of the line if there is none.
func (p *parser) token(i int) token {
	if i < 0 || i >= len(p.tokens) {
		i = len(p.tokens) - 1
	}
	return p.tokens[i]
}

func (p *parser) accept(r rune) bool {
	if p.tokens[p.at].r != r {
		return false
	}
	p.at++
	return true
}

// descend counts a level of nesting, which ascend gives back.
func (p *parser) descend() {
	if p.nesting++; p.nesting > MaxNesting {
		p.fail(p.at, p.at+1, overLimit("notation.too-deep", MaxNesting))
	}
}

func (p *parser) ascend() { p.nesting-- }

// node makes a node for the tokens from tokens[from] to the parser's place.
func (p *parser) node(op Op, from int, args ...*Node) *Node {
	return p.nodeOver(op, p.span(from, p.at), args...)
}

func (p *parser) binary(op Op, left, right *Node) *Node {
	return p.nodeOver(op, Span{left.Span.Start, right.Span.End}, left, right)
}

func (p *parser) nodeOver(op Op, span Span, args ...*Node) *Node {
	if len(p.nodes) == 0 {
		p.nodes = make([]Node, p.slabSize())
	}
	n := &p.nodes[0]
	p.nodes = p.nodes[1:]
	n.Op, n.Span, n.Args = op, span, p.keep(args)
	return n
}

// keep copies nodes into the slab.
func (p *parser) keep(nodes []*Node) []*Node {
	n := len(nodes)
	if n == 0 {
		return nil
	}
	if len(p.args) < n {
		p.args = make([]*Node, n+len(p.nodes)+2) // each node is the argument of one other, or a side
	}
	kept := p.args[:n:n]
	p.args = p.args[n:]
	copy(kept, nodes)
	return kept
}

// slabSize guesses how many nodes the rest of the line needs: one for each operand and each
// operation. The parser may be just past an operand, which has none yet.
func (p *parser) slabSize() int {
	size, before := 2, '('
	for _, t := range p.tokens[p.at:] {
		switch r := t.r; {
		case r == '(' || r == ')' || r == '{' || r == '}' || r == '=' || r == '_' || r == '.':
		case before == '_' || isDigit(r) && (isDigit(before) || before == '.'):
		default:
			size++
		}
		before = t.r
	}
	return size
}

func (p *parser) call(fn Func, from int, args ...*Node) *Node {
	n := p.node(Call, from, args...)
	n.Func = fn
	return n
}
