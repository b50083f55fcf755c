package equiv

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// MayBeIndex reports whether a letter may number a family of solutions though that is left unsaid.
func MayBeIndex(letter string) bool { return slices.Contains([]string{"k", "l", "m", "n"}, letter) }

// MayBeAngle tells the x of x = 2πn, which is a family, from the ω of ω = 2πn, which is a formula.
func MayBeAngle(letter string) bool {
	return slices.Contains([]string{"x", "t", "alpha", "beta", "theta", "phi"}, letter)
}

// subjects returns the unknowns that two lines leave unsaid, or nil. One may be a bare set,
// as [1, 3) is beside 1 ≤ x < 3, or they may give families, as x = πk does.
func subjects(a, b *notation.Line, declared []string) []string {
	var letters, indexes []string
	for _, name := range slices.Concat(a.Names(), b.Names()) {
		if MayBeIndex(name.Text) && !slices.Contains(declared, name.Text) {
			indexes = append(indexes, name.Text)
		} else {
			letters = append(letters, name.Text)
		}
	}
	slices.Sort(letters)
	if letters = slices.Compact(letters); declared != nil {
		letters = declared
	}
	stretches := slices.Concat(a.Statements(), b.Statements())
	isStatement := func(n *notation.Node) bool {
		return has(n, notation.Comparison) || n.Op == notation.Junction && n.Args == nil
	}
	switch {
	case slices.ContainsFunc(stretches, (*notation.Node).IsSet):
		if len(letters) == 0 {
			return []string{"x"}
		}
		return letters
	case declared != nil && slices.ContainsFunc(stretches, isStatement):
		return declared
	case len(letters) != 1 || indexes == nil || !MayBeAngle(letters[0]):
		return nil
	case slices.ContainsFunc(stretches, func(n *notation.Node) bool { return !isStatement(n) || !onlyInFamilies(n, letters[0], indexes) }):
		return nil
	}
	return letters
}

// onlyInFamilies reports whether each comparison with one of some letters has them and π on one side, and the unknown on the other.
func onlyInFamilies(n *notation.Node, unknown string, indexes []string) bool {
	if n.Op != notation.Comparison {
		return !slices.ContainsFunc(n.Args, func(arg *notation.Node) bool { return !onlyInFamilies(arg, unknown, indexes) })
	}
	return n.Relation == notation.In || !slices.ContainsFunc(n.Args, func(side *notation.Node) bool {
		t, err := term.FromNode(side)
		return err != nil || t.Mentions(indexes...) && (t.Mentions(unknown) || !t.Has(term.Pi))
	})
}
