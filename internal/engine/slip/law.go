package slip

import (
	"slices"
	"strings"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// A law is a false law of algebra, written "(a + b)^n -> a^n + b^n".
//
// The letters k, m and n stand for numbers other than zero, u and v for anything with a letter
// in it, and the rest for anything. "<" stands for any inequality, and a relation may be read from
// either side. A sum or a product has two parts. It matches any two terms or factors of a longer
// one if it is the whole pattern, and one of them and the rest if it is inside the pattern.
type law struct {
	pattern, result *term.Term
	needs           uint64 // the operations of the pattern, which rule out most parts at a glance
}

// laws returns the garbler that applies some false laws. They are read when first needed.
func laws(texts ...string) garbler {
	read := sync.OnceValue(func() []law {
		all := make([]law, len(texts))
		for i, text := range texts {
			pattern, result, _ := strings.Cut(text, " -> ")
			all[i] = law{pattern: term.MustParse(pattern), result: term.MustParse(result)}
			all[i].needs = operations(all[i].pattern)
		}
		return all
	})
	return func(part *term.Term, _ *falseLine) []*term.Term {
		if len(part.Args) == 0 || len(part.Args) > maxOperands {
			return nil
		}
		var results []*term.Term
		for _, l := range read() {
			sameKind := l.pattern.Op == part.Op || l.pattern.Op == term.Less && part.IsInequality()
			if sameKind && l.needs&^operations(part) == 0 {
				results = l.apply(part, results)
			}
		}
		return results
	}
}

// operations returns the set of the operations in a term, as bits.
func operations(t *term.Term) uint64 {
	var set uint64
	for _, arg := range t.Args {
		set |= operations(arg)
	}
	if len(t.Args) > 0 && !t.IsStatement() {
		set |= 1 << t.Op
	}
	return set
}

// maxOperands bounds the sums and products in which every pair is tried.
const maxOperands = 12

// lawsOf returns the garbler that applies false laws with each of some texts in place of the "@".
func lawsOf(fillers []string, texts ...string) garbler {
	var filled []string
	for _, text := range texts {
		for _, filler := range fillers {
			filled = append(filled, strings.ReplaceAll(text, "@", filler))
		}
	}
	return laws(filled...)
}

// either returns the garbler that does what any of some others does.
func either(garblers ...garbler) garbler {
	return func(part *term.Term, wrong *falseLine) []*term.Term {
		var results []*term.Term
		for _, g := range garblers {
			results = append(results, g(part, wrong)...)
		}
		return results
	}
}

// when returns a garbler that is confined to the parts that pass a test.
func when(test func(part *term.Term, wrong *falseLine) bool, g garbler) garbler {
	return func(part *term.Term, wrong *falseLine) []*term.Term {
		if results := g(part, wrong); len(results) > 0 && test(part, wrong) {
			return results
		}
		return nil
	}
}

// apply appends what the law makes of a part, in each way that it matches.
func (l law) apply(part *term.Term, results []*term.Term) []*term.Term {
	var m matcher
	keep := func(result *term.Term) {
		if !slices.ContainsFunc(results, result.SameAs) {
			results = append(results, result)
		}
	}
	if part.Op != term.Add && part.Op != term.Mul {
		m.match(l.pattern, part, func() { keep(m.fill(l.result)) })
		return results
	}
	for i, first := range part.Args {
		m.match(l.pattern.Args[0], first, func() {
			for j, second := range part.Args {
				if i != j {
					m.match(l.pattern.Args[1], second, func() {
						keep(part.WithArgs(append(without(part.Args, i, j), m.fill(l.result))...))
					})
				}
			}
		})
	}
	return results
}

// A matcher holds what the signs of a pattern stand for so far.
type matcher struct {
	letters [26]*term.Term
	less    term.Op
}

// match calls found for each way in which a pattern matches a term.
func (m *matcher) match(pattern, t *term.Term, found func()) {
	switch pattern.Op {
	case term.Symbol:
		m.bind(pattern.Name[0], t, found)
	case term.Neg:
		if size, negative := unsigned(t); negative {
			m.match(pattern.Args[0], size, found)
		}
	case term.Add, term.Mul:
		if t = signInside(t); t.Op == pattern.Op && len(t.Args) <= maxOperands {
			m.matchSplit(pattern, t, found)
		}
	case term.Equal, term.Less:
		m.less = t.Op
		m.matchBoth(pattern, t.Args[0], t.Args[1], found)
		m.less = t.Op.Mirrored()
		m.matchBoth(pattern, t.Args[1], t.Args[0], found)
	default:
		if pattern.Op == term.Div {
			t = signInside(t)
		}
		switch {
		case t.Op != pattern.Op || t.Func != pattern.Func:
		case len(t.Args) == 2:
			m.matchBoth(pattern, t.Args[0], t.Args[1], found)
		case len(t.Args) == 1:
			m.match(pattern.Args[0], t.Args[0], found)
		case term.Same(pattern, t):
			found()
		}
	}
}

func (m *matcher) matchBoth(pattern, first, second *term.Term, found func()) {
	m.match(pattern.Args[0], first, func() { m.match(pattern.Args[1], second, found) })
}

// matchSplit matches the two parts of a sum or a product with one operand and the rest.
func (m *matcher) matchSplit(pattern, t *term.Term, found func()) {
	if len(t.Args) == 2 {
		m.matchBoth(pattern, t.Args[0], t.Args[1], found)
		m.matchBoth(pattern, t.Args[1], t.Args[0], found)
		return
	}
	for i, one := range t.Args {
		rest := t.WithArgs(without(t.Args, i)...)
		m.matchBoth(pattern, one, rest, found)
		m.matchBoth(pattern, rest, one, found)
	}
}

func (m *matcher) bind(letter byte, t *term.Term, found func()) {
	slot := &m.letters[letter-'a']
	switch {
	case *slot != nil:
		if term.Same(*slot, t) {
			found()
		}
	case strings.IndexByte("kmn", letter) >= 0 && (!t.IsConstant() || t.Is(0)):
	case strings.IndexByte("uv", letter) >= 0 && t.IsConstant():
	default:
		*slot = t
		found()
		*slot = nil
	}
}

// fill returns a law's result for the match at hand.
func (m *matcher) fill(result *term.Term) *term.Term {
	switch result.Op {
	case term.Symbol:
		return m.letters[result.Name[0]-'a']
	case term.Less:
		return term.New(m.less, m.fill(result.Args[0]), m.fill(result.Args[1]))
	}
	return result.Map(m.fill)
}
