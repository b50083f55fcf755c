package prose

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// Broadest returns the kind that one is a sort of, or else itself.
func Broadest(k *law.Kind) *law.Kind {
	if k.Of != nil {
		return k.Of
	}
	return k
}

// Narrowest returns the sort of a kind's family that the nearest of some words describes, or nil.
func Narrowest(k *law.Kind, words []string) *law.Kind {
	for _, w := range words {
		for _, sort := range law.Kinds() {
			if sort.Of == Broadest(k) && sort.IsDescribedBy([]string{w}) {
				return sort
			}
		}
	}
	return nil
}

// KindOf returns the kind with a unit's dimension that some words describe, or else the plainest, or nil.
func KindOf(u *unit.Unit, words []string) *law.Kind {
	var pure unit.Dimension
	if u == nil || u.Dimension == pure && !u.Angle {
		return nil
	}
	kinds := slices.DeleteFunc(slices.Clone(law.Kinds()), func(k *law.Kind) bool {
		return k.IsConstant() || k.Of != nil || k.Unit.Dimension != u.Dimension || k.Unit.Angle != (u.Angle && u.Dimension == pure)
	})
	for _, k := range kinds {
		if sort := Narrowest(k, words); sort != nil {
			return sort
		}
	}
	if i := slices.IndexFunc(kinds, func(k *law.Kind) bool { return k.IsDescribedBy(words) }); i >= 0 {
		return kinds[i]
	}
	if i := slices.IndexFunc(kinds, func(k *law.Kind) bool { return len(kinds) == 1 || slices.Contains(plainKinds, k.ID) }); i >= 0 {
		return kinds[i]
	}
	return nil
}

// plainKinds stand for their dimensions, which others have too.
var plainKinds = []string{"length", "time", "energy", "pressure", "temperature", "frequency", "resistance", "momentum"}
