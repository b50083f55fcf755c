package notation

import (
	"slices"
	"strconv"
	"strings"
)

// This file reads what is said of lists of data: Σx², x̄, n, median(x).

// A List is a name for some data.
type List struct {
	Name    *Name
	Entries []*Name
}

// statistics is what a vocabulary needs to read that subject.
type statistics struct {
	lists     []List
	variables []variable
}

// WithStatistics returns the vocabulary that has the distributions, and sums over some lists.
func (v *Vocabulary) WithStatistics(lists []List) *Vocabulary {
	for _, list := range lists {
		v = v.WithSpelling(list.Name, list.Name.Text+"_i")
		if strings.EqualFold(list.Name.Text, "p") {
			v = v.WithSpelling(list.Name, "P(x)").WithSpelling(list.Name, "p(x)").WithSpelling(list.Name, "P(X = x)")
		}
	}
	wider := *v
	wider.statistics = &statistics{lists, []variable{{name: "Z", law: normal, parameters: []*Node{constant(0), constant(1)}, tabled: true}}}
	return &wider
}

// listNamed returns the entries of a list, or nil if the name is of none.
func (s *statistics) listNamed(name *Name) (entries []*Node) {
	for _, list := range s.lists {
		for _, entry := range list.Entries {
			if list.Name == name {
				entries = append(entries, &Node{Op: Symbol, Name: entry})
			}
		}
	}
	return entries
}

// listsIn returns the entries of each list in an expression.
func (s *statistics) listsIn(n *Node) (lists [][]*Node) {
	n.Contains(func(part *Node) bool {
		if part.Op == Symbol && s.listNamed(part.Name) != nil {
			lists = append(lists, s.listNamed(part.Name))
		}
		return false
	})
	return lists
}

// eachOf returns an expression in lists once for each of their entries. It fails unless they are equally long.
func (p *parser) eachOf(from int, n *Node) (all []*Node) {
	s := p.vocabulary.statistics
	lists := s.listsIn(n)
	if lists == nil || slices.ContainsFunc(lists, func(list []*Node) bool { return len(list) != len(lists[0]) }) {
		p.failAt(from, "statistics.needs-lists")
	}
	if n.size()*len(lists[0]) > maxWrittenOut {
		p.failAt(from, "shape.too-large")
	}
	for i := range lists[0] {
		all = append(all, n.Rewrite(func(part *Node) *Node {
			if part.Op != Symbol || s.listNamed(part.Name) == nil {
				return nil
			}
			return s.listNamed(part.Name)[i]
		}))
	}
	return all
}

// maxWrittenOut bounds the nodes in the meaning of a shorthand, which others may be inside.
const maxWrittenOut = 10_000

func (n *Node) size() (nodes int) {
	n.Contains(func(*Node) bool { nodes++; return nodes > maxWrittenOut })
	return nodes
}

// markTotal finds the Σ of Σx², of sum(x^2) and of Σ_{i=1}^n x_i².
func (p *parser) markTotal(i int) {
	end := i + 1
	if p.startsName(i) && (p.isWord(i, "sum") || p.isWord(i, "sigma") && p.tokens[i].r == 'S') {
		end = wordEnd(p.tokens, i)
	} else if r := p.tokens[i].r; r != 'Σ' && r != '∑' {
		return
	}
	isCall := end > i+1 && p.tokens[end].tight('(')
	for _, script := range "_^" {
		if p.tokens[end].r == script && p.tokens[end+1].r != endOfLine {
			end = groupEnd(p.tokens, end+1)
		}
	}
	if _, known := p.knownAt(i); !p.seesList(end) || known > end && p.tokens[known].r != '^' {
		return
	}
	p.markAs(i, end, func(from int) *Node {
		if isCall {
			return p.total(from, p.enclosed())
		}
		return p.total(from, p.product(p.at, false, nil))
	})
}

// seesList reports whether the product that starts at tokens[from] has a list in it.
func (p *parser) seesList(from int) bool {
	isList := func(m match) bool { return p.vocabulary.statistics.listNamed(m.name) != nil && p.fits(m) }
	for i := from; !p.endsSide(i) && !isCloser(p.tokens[i].r) && !isSign(p.tokens[i].r) && p.tokens[i].r != '/'; {
		if p.startsWord(i) && !p.reads(i) {
			return false
		}
		for end := groupEnd(p.tokens, i); i < end; i++ {
			if slices.ContainsFunc(p.matches(i, nil), isList) {
				return true
			}
		}
	}
	return false
}

// total returns the sum of a product over its lists. The factors after the last list stay outside: Σx/n.
func (p *parser) total(from int, body *Node) *Node {
	if (body.Op == Mul || body.Op == Times || body.Op == Div) && p.vocabulary.statistics.listsIn(body.Args[1]) == nil && body.Span.End == body.Args[1].Span.End {
		inner := p.total(from, body.Args[0])
		inner.Span.End = body.Args[0].Span.End
		return p.binary(body.Op, inner, body.Args[1])
	}
	text, latex := body.Text(), body.LaTeX()
	if body.binding() == additive {
		text, latex = "("+text+")", `\left(`+latex+`\right)`
	}
	return p.shorthand(Shorthand, from, "Σ"+text, `\sum `+latex, sumOf(p.eachOf(from, body)))
}

// markSummary finds x̄, xbar and n, where the problem has no such names. On paper they may yet be the student's own.
func (p *parser) markSummary(i int) {
	s := p.vocabulary.statistics
	letter, end := i, i+1
	switch {
	case len(s.lists) == 0 || p.tokens[i].r == endOfLine:
		return
	case p.tokens[i].r == barAccent && p.tokens[end].r != endOfLine:
		letter, end = end, end+1
	case p.spells(end, "bar"):
		end += len("bar")
	case p.spells(end, "_bar"):
		end += len("_bar")
	case p.tokens[i].r != 'n' || !p.startsName(i) || p.tokens[i].joins(p.tokens[end]) && !p.spells(end+1, "bar"):
		return
	}
	list := p.vocabulary.exact(key{p.tokens[letter].r})
	entries := s.listNamed(list)
	isCount := end == i+1
	if !isCount && entries == nil || p.tokens[end].r == '_' || p.namedPast(i, end-1) || p.vocabulary.paper != nil && p.either(split, i, false) {
		return
	}
	p.markAs(i, end, func(from int) *Node {
		if isCount {
			return p.shorthand(Designation, from, "n", "n", s.count(s.listNamed(s.lists[0].Name)))
		}
		return p.shorthand(Designation, from, list.Text+string(barAccent), `\bar{`+list.LaTeX+`}`, s.mean(entries))
	})
}

// frequencies returns the list that is called f, if it goes with some other data.
func (s *statistics) frequencies(data []*Node) []*Node {
	for _, list := range s.lists {
		if list.Name.Text == "f" && len(list.Entries) == len(data) {
			return s.listNamed(list.Name)
		}
	}
	return nil
}

func (s *statistics) count(data []*Node) *Node {
	if frequencies := s.frequencies(data); frequencies != nil {
		return sumOf(frequencies)
	}
	return constant(float64(len(data)))
}

// weighted returns the sum of something about each of the data, as often as it occurs.
func (s *statistics) weighted(data []*Node, of func(*Node) *Node) *Node {
	terms, frequencies := make([]*Node, len(data)), s.frequencies(data)
	for i, entry := range data {
		if terms[i] = of(entry); frequencies != nil {
			terms[i] = operation(Mul, frequencies[i], terms[i])
		}
	}
	return sumOf(terms)
}

func (s *statistics) mean(data []*Node) *Node {
	return operation(Div, s.weighted(data, func(entry *Node) *Node { return entry }), s.count(data))
}

func (s *statistics) variance(data []*Node, ofSample bool) *Node {
	mean, divisor := s.mean(data), s.count(data)
	if ofSample {
		divisor = operation(Sub, divisor, constant(1))
	}
	return operation(Div, s.weighted(data, func(entry *Node) *Node { return operation(Pow, operation(Sub, entry, mean), constant(2)) }), divisor)
}

// summaries are the functions of data, by their words in lower case.
var summaries = map[string]func(s *statistics, data []*Node) *Node{
	"mean":      (*statistics).mean,
	"count":     (*statistics).count,
	"variance":  func(s *statistics, data []*Node) *Node { return s.variance(data, true) },
	"pvariance": func(s *statistics, data []*Node) *Node { return s.variance(data, false) },
	"stdev":     func(s *statistics, data []*Node) *Node { return callOf(Sqrt, s.variance(data, true)) },
	"pstdev":    func(s *statistics, data []*Node) *Node { return callOf(Sqrt, s.variance(data, false)) },
	"median":    func(_ *statistics, data []*Node) *Node { return callOf(Median, data...) },
	"quartile1": func(_ *statistics, data []*Node) *Node { return callOf(Quartile1, data...) },
	"quartile3": func(_ *statistics, data []*Node) *Node { return callOf(Quartile3, data...) },
	"min":       func(_ *statistics, data []*Node) *Node { return callOf(Min, data...) },
	"max":       func(_ *statistics, data []*Node) *Node { return callOf(Max, data...) },
}

// markStatistic finds a function of data or of a distribution: mean(x), invNorm(0.975).
func (p *parser) markStatistic(i int) {
	const longest = len("poissoncdf")
	if !isLetter(p.tokens[i].r) || !p.startsName(i) {
		return
	}
	var word []rune
	open := i
	for ; len(word) < longest && (open == i || !p.tokens[open].is(spaced)) && p.tokens[open].r != '(' && p.tokens[open].r != endOfLine; open++ {
		if r := p.tokens[open].r; isAlphanumeric(r) {
			word = append(word, r)
		} else if !strings.ContainsRune("_^{}", r) {
			return
		}
	}
	if p.tokens[open].r != '(' || p.namedPast(i, open-1) {
		return
	}
	name := strings.ToLower(string(word))
	if summary := summaries[name]; summary != nil && (p.seesList(open) || name != "min" && name != "max") {
		p.markAs(i, open, func(from int) *Node { return p.summary(from, name, summary) })
	} else if !p.markMoment(i, open, string(word)) {
		p.markDistribution(i, open, string(word))
	}
}

// summary reads the argument of a function of data: a list, or its numbers written out.
func (p *parser) summary(from int, word string, of func(*statistics, []*Node) *Node) *Node {
	args := p.table(severalEntries, ',', ';', table{}).entries
	s, data := new(statistics), args
	if len(args) == 1 {
		s, data = p.vocabulary.statistics, p.eachOf(from, args[0])
	}
	meaning := of(s, data)
	if len(data) < 2 || meaning.size() > maxWrittenOut {
		p.failAt(from, "statistics.needs-lists")
	}
	text, latex := callSpelling(word, args)
	return p.shorthand(Designation, from, text, latex, meaning)
}

// isSortedData reports whether the line is only numbers with commas between them, as data put in order are.
func (p *parser) isSortedData(from int) bool {
	const fewest = 4
	fields := strings.FieldsFunc(p.source(from, p.end()), func(r rune) bool { return strings.ContainsRune(",; ()[]{}", r) })
	return len(fields) >= fewest && !slices.ContainsFunc(fields, func(field string) bool {
		_, err := strconv.ParseFloat(field, 64)
		return err != nil
	})
}
