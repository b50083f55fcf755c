package notation

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// This file reads random variables, and the probabilities of their values: P(60 < X ≤ 70).

// A variable is a random one.
type variable struct {
	name       string
	law        *law
	parameters []*Node
	// tabled is set for Z, T and χ², which a student comes to by working, and not by copying the question.
	tabled bool
}

var (
	distributed = lazyregexp.New(`^\s*(\S.*?)\s*(?:~|∼|\\sim)\s*(\\?[\pL\d^²{}]+)\s*\((.*)\)\s*$`)
	laws        = byWord(map[*law]string{
		normal: "N Normal normal", binomial: "B Bin Binomial binomial", poisson: "Po Poisson poisson",
		student: "t T", chiSquared: `chi2 χ2 χ² χ^2 chi^2 \chi^2`,
	})
)

// WithRandom returns the vocabulary with a random variable, such as "X ~ N(mu, sigma)". The second
// parameter of N is the deviation, unless it is written as a square. The error is an [*Error].
func (v *Vocabulary) WithRandom(text string) (*Vocabulary, error) {
	fault := &Error{Span{0, utf8.RuneCountInString(text)}, message.New("statistics.bad-variable")}
	at := distributed.FindStringSubmatchIndex(text)
	if at == nil {
		return v, fault
	}
	name, l := text[at[2]:at[3]], laws[text[at[4]:at[5]]]
	line, err := Read(strings.Repeat(" ", utf8.RuneCountInString(text[:at[6]]))+text[at[6]:at[7]], v)
	if err != nil {
		return v, err
	}
	isMore := func(c Chain) bool { return len(c.Sides) > 1 }
	if _, ok := nameKey(name); !ok || l == nil || len(line.Chains) != l.parameters || slices.ContainsFunc(line.Chains, isMore) {
		return v, fault
	}
	var parameters []*Node
	for _, chain := range line.Chains {
		parameters = append(parameters, chain.Sides[0].unplaced())
	}
	if last := parameters[len(parameters)-1]; l == normal && last.Op == Pow && last.Args[1].is(2) {
		parameters[1] = last.Args[0]
	}
	return v.withVariable(variable{name, l, parameters, l == student || l == chiSquared || l == normal && isStandard(parameters)}), nil
}

// WithTablesOf returns the vocabulary in which T and χ² have the degrees of freedom that they have in a line.
func (v *Vocabulary) WithTablesOf(line *Line) *Vocabulary {
	line.Rewrite(func(n *Node) *Node {
		switch {
		case n.Op != Call:
		case n.Func == TCDF || n.Func == InvT:
			v = v.withVariable(variable{"T", student, []*Node{n.Args[1].unplaced()}, true})
		case n.Func == ChiCDF || n.Func == InvChi:
			v = v.withVariable(variable{"χ^2", chiSquared, []*Node{n.Args[1].unplaced()}, true})
		}
		return nil
	})
	return v
}

// withVariable adds one. Of two with the same name, the first is found.
func (v *Vocabulary) withVariable(random variable) *Vocabulary {
	wider := *v
	wider.statistics = &statistics{v.statistics.lists, append(slices.Clip(v.statistics.variables), random)}
	return &wider
}

// unplaced returns a copy of a tree for use in other lines.
func (n *Node) unplaced() *Node {
	moved := *n
	moved.Span, moved.Args = Span{}, nil
	for _, arg := range n.Args {
		moved.Args = append(moved.Args, arg.unplaced())
	}
	return &moved
}

// tabled returns the variable that a law's table is about. It has no parameters if the problem gives none.
func (s *statistics) tabled(l *law) variable {
	if i := slices.IndexFunc(s.variables, func(v variable) bool { return v.law == l && v.tabled }); i >= 0 {
		return s.variables[i]
	}
	return variable{}
}

var variableSpellings = strings.NewReplacer("(", "", ")", "", "^", "", "_", "", string(barAccent), "bar", "χ", "chi")

// plainVariable returns what the spellings of a random variable share: X̄ and Xbar, χ² and chi2.
func plainVariable(k key) string {
	if len(k) == 2 && k[0] == barAccent {
		k = key{k[1], k[0]}
	}
	return variableSpellings.Replace(k.text())
}

// variableAt returns the random variable that tokens[from:to] spell, and whether it is in its own case, or nil.
func (p *parser) variableAt(from, to int) (found *variable, exact bool) {
	if to <= from || to-from > maxOwnName {
		return nil, false
	}
	written := plainVariable(keyOf(p.tokens, from, to))
	for i, v := range p.vocabulary.statistics.variables {
		k, _ := nameKey(v.name)
		if name := plainVariable(k); name == written {
			return &p.vocabulary.statistics.variables[i], true
		} else if found == nil && strings.EqualFold(name, written) {
			found = &p.vocabulary.statistics.variables[i]
		}
	}
	return found, false
}

// eventEnd returns the place of the bracket after the P at tokens[i] and the end of that, if it holds a relation.
func (p *parser) eventEnd(i int) (open, end int) {
	open = i + 1 + count(p.token(i+1).tight('r'))
	if p.tokens[i].r != 'P' && p.tokens[i].r != 'p' || !p.startsName(i) || closerOf(p.tokens[open].r) == 0 || !p.find(open, '=', '<', '>', '≤', '≥') {
		return open, i
	}
	if end = groupEnd(p.tokens, open); !isCloser(p.tokens[end-1].r) || p.namedPast(i, end-1) {
		return open, i
	}
	return open, end
}

// An event is a random variable with one or two relations: a < X, X < b or both.
type event struct {
	*variable
	relations []Relation
	place     int  // of the variable among the sides
	absolute  bool // it stands between bars
}

// markEvent finds P(…) about a known variable. It leaves each bound in a bracket of its own.
func (p *parser) markEvent(i int) {
	open, end := p.eventEnd(i)
	if end == i {
		return
	}
	var e event
	cuts := []int{open}
	for j := open + 1; j < end-1; j = groupEnd(p.tokens, j) {
		if relation, ok := relationOf(p.tokens[j].r); ok {
			cuts, e.relations = append(cuts, j), append(e.relations, relation)
		}
	}
	cuts = append(cuts, end-1)
	for side := range len(cuts) - 1 {
		from, to := cuts[side]+1, cuts[side+1]
		bars := count(p.tokens[from].r == '|' && p.tokens[to-1].r == '|')
		if v, exact := p.variableAt(from+bars, to-bars); v != nil && (e.variable == nil || exact) {
			if e.variable, e.place, e.absolute = v, side, bars == 1; exact {
				break
			}
		}
	}
	if e.variable == nil || !e.isPlain() {
		return
	}
	var bounds []token
	for side := range len(cuts) - 1 {
		if from, to := cuts[side], cuts[side+1]; side != e.place {
			bounds = slices.Concat(bounds, []token{{'(', 0, p.tokens[from].Span}}, p.tokens[from+1:to], []token{{')', 0, p.tokens[to].Span}})
		}
	}
	bounds[len(bounds)-1].Span = p.tokens[end-1].Span
	p.tokens = slices.Replace(p.tokens, open, end, bounds...)
	p.markAs(i, open, func(from int) *Node { return p.probability(from, e) })
}

// isPlain reports whether the event is one value, or a stretch of them.
func (e event) isPlain() bool {
	isOrder := func(r Relation) bool { return Less <= r && r <= GreaterEqual }
	if len(e.relations) == 1 {
		return isOrder(e.relations[0]) && (!e.absolute || e.tabled) || e.relations[0] == Equal && e.law.exactly != nil && !e.absolute
	}
	return len(e.relations) == 2 && e.place == 1 && !e.absolute && isOrder(e.relations[0]) && isOrder(e.relations[1]) &&
		e.relations[0] <= LessEqual == (e.relations[1] <= LessEqual)
}

// probability reads the bounds of an event.
func (p *parser) probability(from int, e event) *Node {
	k, _ := nameKey(e.name)
	subject := &Node{Op: Symbol, Name: &Name{Text: e.name, LaTeX: k.latex()}}
	if e.absolute {
		subject = &Node{Op: Bars, Args: []*Node{subject}}
	}
	var sides []*Node
	for range e.relations {
		sides = append(sides, p.enclosed())
	}
	written := &Line{Chains: []Chain{{Sides: slices.Insert(slices.Clone(sides), e.place, subject), Relations: e.relations}}}
	kind := Event
	if e.tabled {
		kind = Shorthand
	}
	return p.shorthand(kind, from, "P("+Text(written)+")", `P\left(`+LaTeX(written)+`\right)`, e.probability(sides))
}

func (e event) probability(bounds []*Node) *Node {
	if e.relations[0] == Equal {
		return e.law.exactly(bounds[0], e.parameters)
	}
	var low, high *Node
	for i, relation := range e.relations {
		isUpper, isStrict := relation <= LessEqual == (i >= e.place), relation == Less || relation == Greater
		bound := unlessEndless(bounds[i])
		if bound != nil && e.law.exactly != nil && isUpper == isStrict { // X < 3 is X ≤ 2
			bound = operation(Sub, bound, constant(1))
		}
		if isUpper {
			high = bound
		} else {
			low = bound
		}
	}
	switch {
	case !e.absolute || low == high:
		return e.law.between(low, high, e.parameters)
	case high == nil:
		return operation(Mul, constant(2), e.law.between(low, nil, e.parameters))
	}
	return operation(Sub, operation(Mul, constant(2), e.law.below(high, e.parameters)), constant(1))
}

var (
	supposition    = lazyregexp.New(`^\s*(?:[HН]\s*_?\{?[01aAА₀₁ₐ]\}?\s*:|\S+\s*(?:~|∼|\\sim)\s*\\?[\pL\d^²{}_]+\s*(?:\\left)?\()`)
	tildeLine      = lazyregexp.New(`^\p{Lu}\s*\S+\s*\p{Lu}\pL*\s*\([^=]*$`) // X ~ B(14, 0.4), in any problem
	hypothesisLine = lazyregexp.New(`^H_?\{?[01aA₀₁ₐ]\}?: `)                 // likewise
	hypothesis     = lazyregexp.New(`^[HН]_?\{?[01aA₀₁ₐ]\}?$`)
)

// markSuppositions takes for words what statistics writes beside its sums: hypotheses,
// which need not be true, a variable's distribution, and the data in their order.
func (p *parser) markSuppositions(spoken []bool) {
	if p.vocabulary.statistics == nil {
		if p.tokens[0].r != endOfLine && p.tokens[1].r == '≈' && tildeLine.MatchString(string(p.text[p.tokens[0].Start:])) ||
			p.tokens[0].r == 'H' && hypothesisLine.MatchString(string(p.text[p.tokens[0].Start:])) {
			p.silence(spoken, 0, p.end())
		}
		return
	}
	data := 1 + slices.IndexFunc(p.tokens, func(t token) bool { return t.r == '/' && p.text[t.Start] == ':' })
	if supposition.MatchString(string(p.text[p.tokens[0].Start:])) || p.isSortedData(data) {
		p.silence(spoken, 0, p.end())
	}
	for i := 0; p.tokens[i].r != endOfLine; i++ {
		if end := p.nameEnd(i + 1); p.tokens[i].r == 'H' && hypothesis.MatchString(p.source(i, end)) && !p.isKnown(i, end) {
			p.silence(spoken, i, end)
		}
	}
}

// silence makes words of tokens[from:to], whatever signs they hold.
func (p *parser) silence(spoken []bool, from, to int) {
	for i := from; i < to; i++ {
		p.tokens[i].r, spoken[i] = '…', true
	}
}

func usage(example string) message.Message {
	return message.New("statistics.usage").With("example", example)
}

func (p *parser) failAt(from int, id string) { p.fail(from, p.at, message.New(id)) }
