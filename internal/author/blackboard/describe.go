package blackboard

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/author/prose"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// describe gives each quantity its unit and its kind. A law that the units contradict is forgotten.
func (b *board) describe(context.Context) {
	for _, q := range b.quantities {
		if i := slices.IndexFunc(q.values, func(a amount) bool { return a.unit != nil }); b.unconverted && q.unit == nil && i >= 0 {
			q.unit = q.values[i].unit
		}
		if q.unit = q.writtenUnit(); q.kind == nil && q.isGiven() && q.mention == nil {
			q.kind = evidentConstant(q.values[0])
		}
	}
	dims := b.dimensions()
	for _, f := range b.formulas {
		if f.law != nil && !b.agreesWith(f.law, dims) {
			f.law = nil
		}
	}
	// A mass that cancels has its dimension from a law or its letter, and passes that on to the forces.
	for _, guess := range []func(*quantity, expr.Dim) *law.Kind{b.kindInLaws, b.kindByLetter} {
		for _, q := range b.having(func(q *quantity) bool { return q.kind == nil }) {
			dim := b.dimensions()[q.ID]
			q.kind = guess(q, dim)
			if !dim.Known && q.kind != nil && b.hasUnits() && !q.isGiven() {
				q.unit = &q.kind.Unit
			}
		}
	}
	dims = b.dimensions()
	for _, q := range b.quantities {
		if q.kind == nil && dims[q.ID].Known {
			q.kind = prose.KindOf(&unit.Unit{Dimension: dims[q.ID].Dimension, Angle: q.isAngle()}, q.words())
		}
		if q.unit == nil && q.kind != nil && q.kind.Unit.Angle && !q.isGiven() {
			q.unit = unit.Degree()
		}
		// Its formulas need radians, and a quantity in rpm would count revolutions.
		if radians, _ := unit.Lookup("rad/s"); q.kind != nil && q.kind.ID == "angular-speed" && q.isGiven() && q.unit != nil && q.unit.For(&radians) != q.unit {
			q.unit = &radians
		}
	}
}

// writtenUnit returns a given's own unit, or else the one that was asked for, or else the last.
func (q *quantity) writtenUnit() *unit.Unit {
	if q.isGiven() {
		return q.values[0].unit
	}
	u := q.unit
	for _, a := range slices.Backward(q.values) {
		if u == nil {
			u = a.unit
		}
	}
	return u
}

func (q *quantity) isAngle() bool { return q.unit != nil && q.unit.Angle && !hasDimension(q.unit) }

// words returns those that the statement has beside a given, or that its name has.
func (q *quantity) words() []string {
	words := notation.SpellingOf(q.Text).Words()
	if q.mention != nil {
		words = append(words, q.mention.around...)
	}
	return words
}

func (b *board) hasUnits() bool {
	return slices.ContainsFunc(b.quantities, func(q *quantity) bool { return hasDimension(q.writtenUnit()) })
}

// dimensions returns all that the units and the formulas say of them, by slot.
func (b *board) dimensions() []expr.Dim {
	dims := make([]expr.Dim, len(b.quantities))
	if !b.hasUnits() {
		return dims
	}
	for i, q := range b.quantities {
		if u := q.writtenUnit(); u != nil {
			dims[i] = expr.Dim{Dimension: u.Dimension, Known: true}
		} else if q.isGiven() && !slices.ContainsFunc(kindsOf(q.Name), func(k *law.Kind) bool { return hasDimension(&k.Unit) }) {
			dims[i].Known = true
		}
	}
	for grew := true; grew; {
		grew = false
		for _, f := range b.formulas {
			grew = len(expr.Dimensions{Of: dims, Purity: expr.SmallPure}.Infer(f.row)) > 0 || grew
		}
	}
	return dims
}

func (b *board) agreesWith(m *law.Match, dims []expr.Dim) bool {
	for name, k := range m.Kinds {
		if q := b.quantity(name); !b.fits(q, dims[q.ID], k) {
			return false
		}
	}
	return true
}

// fits reports whether a quantity with some dimension can be of a kind. Where nothing has a unit,
// only a figure's sizes are taken to have one: the F = ma of a problem about money is no force.
func (b *board) fits(q *quantity, dim expr.Dim, k *law.Kind) bool {
	switch {
	case k.IsConstant() && !q.isGiven(), q.unit != nil && q.isAngle() != k.Unit.Angle:
		return false
	case !b.hasUnits():
		d := k.Unit.Dimension
		return d == unit.Dimension{} || d == unit.Dimension{d[0]} && !currency.MatchString(b.whole) || k.ID == "time"
	}
	return !dim.Known || dim.Dimension == k.Unit.Dimension
}

// kindInLaws returns what a quantity is in the laws that it is in, if they agree. The net force of
// F = ma may be any force, so a broader kind stands unless the letter or the statement narrows it.
func (b *board) kindInLaws(q *quantity, _ expr.Dim) *law.Kind {
	var kinds []*law.Kind
	for _, f := range b.formulas {
		if f.law != nil && f.law.Kinds[q.Name] != nil {
			kinds = append(kinds, roleIn(f.law, q))
		}
	}
	if len(kinds) == 0 {
		return nil
	}
	if said := prose.Narrowest(kinds[0], q.words()); said != nil {
		return said
	}
	for _, k := range kinds {
		if k.Of != nil && !slices.ContainsFunc(kinds, func(other *law.Kind) bool { return !other.Includes(k) }) {
			return k
		}
	}
	return sortByLetter(q, prose.Broadest(kinds[0]))
}

// roleIn returns what a quantity is in a law. The letter F says only that it is a force, and F = μN says which.
func roleIn(m *law.Match, q *quantity) *law.Kind {
	k := m.Kinds[q.Name]
	for _, letter := range m.Law.Letters {
		if k.ID == "force" && letter.Kind.Of == k && !slices.Contains(slices.Collect(maps.Values(m.Kinds)), letter.Kind) {
			return letter.Kind
		}
	}
	return k
}

// sortByLetter returns the one sort of a kind that a quantity's name is for, or else the kind: h is a height, and v_0 an initial speed.
func sortByLetter(q *quantity, k *law.Kind) *law.Kind {
	sorts := slices.DeleteFunc(slices.Clone(kindsOf(q.Name)), func(sort *law.Kind) bool { return sort.Of != k })
	if len(sorts) == 1 && (k.ID == "length" && sorts[0].Letter() == q.Text || strings.Contains(q.Text, "_") && sorts[0].IsSpelled(notation.SpellingOf(q.Text))) {
		return sorts[0]
	}
	return k
}

// kindByLetter returns the kind that a quantity's letter is usual for, of those that fit it.
func (b *board) kindByLetter(q *quantity, dim expr.Dim) *law.Kind {
	kinds := slices.DeleteFunc(slices.Clone(kindsOf(q.Name)), func(k *law.Kind) bool {
		return !b.fits(q, dim, k) || b.hasUnits() && !dim.Known && !q.isGiven() && !hasDimension(&k.Unit) && !k.Unit.Angle ||
			k.IsConstant() && !isValueOf(k, q.values[0].si()) && !slices.Contains(k.Also, q.values[0].si())
	})
	isEvident := func(k *law.Kind) bool {
		return k.IsConstant() || k.ID == "money" && q.mention != nil && q.mention.isMoney || k.ID == "rate" && isPercent(q.unit) && currency.MatchString(b.whole)
	}
	if i := slices.IndexFunc(kinds, isEvident); i >= 0 {
		return kinds[i]
	}
	for _, words := range [][]string{q.words(), wordsOf(b.statement)} {
		said := slices.DeleteFunc(slices.Clone(kinds), func(k *law.Kind) bool { return !k.IsDescribedBy(words) })
		if sorts := slices.DeleteFunc(slices.Clone(said), func(k *law.Kind) bool { return k.Of == nil }); len(sorts) == 1 {
			return sorts[0]
		} else if len(said) == 1 {
			return said[0]
		}
	}
	if len(kinds) == 0 || !hasDimension(&kinds[0].Unit) && !q.isAngle() && !notation.SpellingOf(q.Text).IsWords() || !b.hasUnits() && !q.isAngle() {
		return nil
	}
	if said := prose.Narrowest(kinds[0], q.words()); said != nil && dim.Known {
		return said
	}
	if len(kinds) == 1 && (dim.Known && q.mention == nil || kinds[0].Of == nil) {
		return kinds[0]
	}
	if k := prose.Broadest(kinds[0]); !slices.ContainsFunc(kinds, func(other *law.Kind) bool { return !k.Includes(other) }) {
		return sortByLetter(q, k)
	}
	return nil
}
