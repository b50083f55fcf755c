package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file takes chains such as A = B = C apart, and puts them together again.

// sidesOf returns the sides of an equation or of a chain of equations, and nil for anything else.
func sidesOf(t *term.Term) []*term.Term {
	if t.Op == term.Equal {
		return t.Args
	}
	if !t.Chained || slices.ContainsFunc(t.Args, func(link *term.Term) bool { return link.Op != term.Equal }) {
		return nil
	}
	sides := []*term.Term{t.Args[0].Args[0]}
	for _, link := range t.Args {
		sides = append(sides, link.Args[1])
	}
	return sides
}

// linksOf returns the sides of a chain of equations, or an expression alone, or else nil.
func linksOf(t *term.Term) []*term.Term {
	if !t.IsStatement() {
		return []*term.Term{t}
	}
	return sidesOf(t)
}

// chainOf undoes [linksOf].
func chainOf(sides []*term.Term) *term.Term {
	if len(sides) == 1 {
		return sides[0]
	}
	links := make([]*term.Term, len(sides)-1)
	for i := range links {
		links[i] = term.New(term.Equal, sides[i], sides[i+1])
	}
	return term.Chain(links...)
}

// isSameSide reports whether two links share a side, as those of one chain do.
func isSameSide(a, b *term.Term) bool { return term.Same(a, b) && a.Span == b.Span }

// chainsOf parts a statement into its chains of equations, by their sides, and its other conditions.
func chainsOf(t *term.Term) (chains [][]*term.Term, others []*term.Term) {
	for _, condition := range t.Conditions() {
		last := len(chains) - 1
		switch {
		case condition.Op != term.Equal:
			others = append(others, condition)
		case last >= 0 && isSameSide(chains[last][len(chains[last])-1], condition.Args[0]):
			chains[last] = append(chains[last], condition.Args[1])
		default:
			chains = append(chains, slices.Clone(condition.Args))
		}
	}
	return chains, others
}

// listedChains returns the chains that a list joins. Joining them with "and" flattened them, so their links are put together again.
func listedChains(list *term.Term) (chains []*term.Term) {
	for links := list.Args; len(links) > 0; {
		n := 1
		for n < len(links) && links[n].Op == term.Equal && links[n-1].Op == term.Equal && isSameSide(links[n].Args[0], links[n-1].Args[1]) {
			n++
		}
		chains, links = append(chains, term.Chain(links[:n]...)), links[n:]
	}
	return chains
}
