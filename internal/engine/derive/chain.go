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
	return sidesAlong(t.Args)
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

// groupLinks splits conditions into the links of each chain that some signs join. Any other condition is
// a group of its own. "And" flattens the chains that it joins, so they are told apart by their shared sides.
func groupLinks(conditions []*term.Term, signs ...term.Op) (groups [][]*term.Term) {
	follows := func(link, before *term.Term) bool {
		return slices.Contains(signs, link.Op) && slices.Contains(signs, before.Op) && isSameSide(link.Args[0], before.Args[1])
	}
	for len(conditions) > 0 {
		n := 1
		for n < len(conditions) && follows(conditions[n], conditions[n-1]) {
			n++
		}
		groups, conditions = append(groups, conditions[:n]), conditions[n:]
	}
	return groups
}

// sidesAlong returns the sides of a chain's links.
func sidesAlong(links []*term.Term) []*term.Term {
	sides := []*term.Term{links[0].Args[0]}
	for _, link := range links {
		sides = append(sides, link.Args[1])
	}
	return sides
}

// chainsOf parts a statement into its chains of equations, by their sides, and its other conditions.
func chainsOf(t *term.Term) (chains [][]*term.Term, others []*term.Term) {
	for _, links := range groupLinks(t.Conditions(), term.Equal) {
		if links[0].Op == term.Equal {
			chains = append(chains, sidesAlong(links))
		} else {
			others = append(others, links[0])
		}
	}
	return chains, others
}

// listedChains returns the items of a list, with each chain of equations as one.
func listedChains(list *term.Term) (chains []*term.Term) {
	for _, links := range groupLinks(list.Args, term.Equal) {
		chains = append(chains, term.Chain(links...))
	}
	return chains
}
