package notation

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Statistics and chemistry write in a few signs what is a long expression: Σ(x - x̄)², P(X > 70), M(H2SO4).
// Each is read as a shorthand, which is printed as it was written and holds what it means:
//
//	Σx²         means  x_1² + x_2² + x_3²
//	P(Z > 1.2)  means  1 - Φ(1.2)
//
// So nothing after the parser needs to know the subject. Before a line is parsed, the start of each
// shorthand becomes one token, which knows how to read the rest. A declared name always wins.

// A mark is how to read the shorthand whose token starts at a rune.
type mark struct {
	start int
	read  func(from int) *Node
}

// markShorthands finds those of the vocabulary's subjects.
func (p *parser) markShorthands() {
	v := p.vocabulary
	if v.statistics == nil && !v.chemistry {
		return
	}
	for i := 0; p.tokens[i].r != endOfLine; i++ {
		if p.token(i-1).r == '_' {
			i = max(scriptEnd(p.tokens, i)-1, i)
			continue
		}
		if v.chemistry {
			p.markMolarMass(i)
		}
		if v.statistics != nil {
			for _, try := range [...]func(int){p.markTotal, p.markStatistic, p.markEvent, p.markCritical, p.markSummary, p.markFailure, p.markHabits} {
				try(i)
			}
		}
	}
}

// markAs makes tokens[from:to] the start of a shorthand. The parser will be just past it when it is read.
func (p *parser) markAs(from, to int, read func(from int) *Node) {
	p.merge(from, to, shorthandSign)
	p.marks, p.readable = append(p.marks, mark{p.tokens[from].Start, read}), p.readable[:0]
}

func (p *parser) marked() *Node {
	from, start := p.at, p.peek().Start
	p.at++
	return p.marks[slices.IndexFunc(p.marks, func(m mark) bool { return m.start == start })].read(from)
}

// startsName reports whether no word is under way at tokens[i].
func (p *parser) startsName(i int) bool { return !p.token(i - 1).joins(p.tokens[i]) }

// shorthand returns a node of one of the three kinds, which ends at the parser's place.
func (p *parser) shorthand(kind Func, from int, text, latex string, meaning *Node) *Node {
	span := p.span(from, p.at)
	p.sideHasNames = p.sideHasNames || meaning.has(Symbol)
	return &Node{Op: Call, Func: kind, Span: span, Name: &Name{ID: -1, Text: text, LaTeX: latex}, Args: []*Node{meaning.within(span)}}
}

// within returns a copy of a tree in which the parts that were not written in a span stand for all of it.
func (n *Node) within(span Span) *Node {
	moved := *n
	if n.Span.End == 0 {
		moved.Span = span
	}
	moved.Args = nil
	for _, arg := range n.Args {
		moved.Args = append(moved.Args, arg.within(span))
	}
	return &moved
}

// IsShorthand reports whether n is printed as its Name and means its only argument.
func (n *Node) IsShorthand() bool { return n.Op == Call && n.Func >= Shorthand }

// WrittenOut returns the tree with the meaning of each shorthand in its place.
func (n *Node) WrittenOut() *Node {
	return n.Rewrite(func(part *Node) *Node {
		if !part.IsShorthand() {
			return nil
		}
		return part.Args[0].WrittenOut()
	})
}

// These make the trees that nobody wrote.

func constant(value float64) *Node        { return &Node{Op: Number, Number: Numeral{Value: value}} }
func operation(op Op, a, b *Node) *Node   { return &Node{Op: op, Args: []*Node{a, b}} }
func callOf(fn Func, args ...*Node) *Node { return &Node{Op: Call, Func: fn, Args: args} }

func sumOf(terms []*Node) *Node {
	sum := terms[0]
	for _, term := range terms[1:] {
		sum = operation(Add, sum, term)
	}
	return sum
}

// callSpelling returns a function with its arguments, as text and as LaTeX.
func callSpelling(word string, args []*Node) (text, latex string) {
	var texts, latexes []string
	for _, arg := range args {
		texts, latexes = append(texts, arg.Text()), append(latexes, arg.LaTeX())
	}
	return word + "(" + strings.Join(texts, ", ") + ")", latexHead(word) + `\left(` + strings.Join(latexes, ", ") + `\right)`
}

func latexHead(word string) string {
	if rest, isPhi := strings.CutPrefix(word, "Φ"); isPhi {
		return `\Phi` + rest
	}
	return latexOperator(word)
}

// statistical writes a call of statistics, or a shorthand.
func (p *printer) statistical(n *Node) {
	if n.IsShorthand() {
		p.put(p.name(n.Name))
		return
	}
	word := statisticalWords[n.Func]
	p.put(p.name(&Name{Text: word, LaTeX: latexHead(word)}))
	p.tuple(n.Args)
}

var statisticalWords = [...]string{
	Phi: "Φ", InvNorm: "invNorm", TCDF: "tcdf", InvT: "invT", ChiCDF: "chi2cdf", InvChi: "invChi2",
	BinomCDF: "binomcdf", PoissonCDF: "poissoncdf", Median: "median", Quartile1: "quartile1", Quartile3: "quartile3",
}

// SeesShorthand reports whether a text has any of the notation of the vocabulary's subjects, but for a lone n.
func (v *Vocabulary) SeesShorthand(text string) bool {
	if utf8.RuneCountInString(text) > MaxRunes {
		return false
	}
	p := newParser(text, v)
	defer p.release()
	p.markShorthands()
	return slices.ContainsFunc(p.tokens, func(t token) bool { return t.r == shorthandSign && string(p.text[t.Start:t.End]) != "n" })
}
