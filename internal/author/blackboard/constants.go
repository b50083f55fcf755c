package blackboard

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// takeConstants gives their values to the letters that are constants wherever they stand, as g is,
// or in the law that a claim states, as the h of E = hf is.
func (b *board) takeConstants() {
	kinds := map[*notation.Name]*law.Kind{}
	for _, c := range b.claims {
		for _, side := range c.Sides[1:] {
			if m := law.Recognise(c.Sides[0], side); m != nil && !m.Garbled {
				for name, k := range m.Kinds {
					if k.IsConstant() {
						kinds[name] = k
					}
				}
			}
		}
	}
	for _, q := range b.having(b.mayBeConstant) {
		k := kinds[q.Name]
		if usual := law.KindsOf(notation.SpellingOf(q.Text)); len(usual) == 1 && usual[0].IsConstant() {
			k = usual[0]
		}
		if k != nil {
			b.takeConstant(q, k)
		}
	}
}

func (b *board) mayBeConstant(q *quantity) bool {
	return q.source == fromFormulas && !b.plain && !b.hasValueClaim(q) && !b.isDefined(q)
}

// takeFittingConstants takes open quantities for constants with their letters, if that gives every quantity a
// dimension that its letter allows: the k and e of U = ke²/r, but not an m, which may be any mass.
func (b *board) takeFittingConstants() {
	const most = 3
	open := b.having(func(q *quantity) bool {
		return b.mayBeConstant(q) && !b.isFixed(q) && b.isInFormula(q) && b.hasUnits() && len(constantsOf(q)) > 0
	})
	if kinds, ok := b.fitConstants(open[:min(len(open), most)]); ok {
		for i, k := range kinds {
			if k != nil {
				b.takeConstant(open[i], k)
			}
		}
	}
}

// constantsOf returns the constants whose first letter a quantity has.
func constantsOf(q *quantity) []*law.Kind {
	return slices.DeleteFunc(slices.Clone(kindsOf(q.Name)), func(k *law.Kind) bool {
		return !k.IsConstant() || notation.SpellingOf(k.Letter()) != notation.SpellingOf(q.Text)
	})
}

// fitConstants returns a constant or nil for each of some quantities, with as few nils as the dimensions allow.
func (b *board) fitConstants(open []*quantity) (kinds []*law.Kind, ok bool) {
	if len(open) == 0 {
		return nil, b.hasUsualDimensions()
	}
	q := open[0]
	defer func(before *unit.Unit) { q.unit = before }(q.unit)
	for _, k := range append(constantsOf(q), nil) {
		if q.unit = nil; k != nil {
			q.unit = &k.Unit
		}
		if rest, ok := b.fitConstants(open[1:]); ok {
			return append([]*law.Kind{k}, rest...), true
		}
	}
	return nil, false
}

// hasUsualDimensions reports whether those of the formulas agree, and each that they give a usual letter is one of its own.
func (b *board) hasUsualDimensions() bool {
	dims := b.dimensions()
	return !slices.ContainsFunc(b.formulas, func(f *formula) bool { return expr.Dimensions{Of: dims}.Check(f.row) != nil }) &&
		!slices.ContainsFunc(b.quantities, func(q *quantity) bool {
			kinds, dim := kindsOf(q.Name), dims[q.ID]
			return q.writtenUnit() == nil && dim.Known && dim.Dimension != (unit.Dimension{}) && len(kinds) > 0 &&
				!slices.ContainsFunc(kinds, func(k *law.Kind) bool { return k.Unit.Dimension == dim.Dimension })
		})
}

// takeConstant prefers the value that the statement or the working has.
func (b *board) takeConstant(q *quantity, k *law.Kind) {
	value := constant(k, cmp.Or(b.constants[k.ID], b.writtenValue(k), k.Value.Value))
	q.source, q.kind, q.values = fromLibrary, k, []amount{value}
	for _, m := range b.mentions {
		if m.given == nil && m.unit != nil && m.unit.Dimension == k.Unit.Dimension && (isValueOf(k, m.si()) || same(m.si(), value.si())) {
			m.attach(q, m.amount)
			return
		}
	}
}

// constant returns a constant's value, which is in SI, as a textbook writes it.
func constant(k *law.Kind, value float64) amount {
	if litres, _ := unit.Lookup("L/mol"); litres.Dimension == k.Unit.Dimension {
		return measure(value/litres.Scale, &litres)
	}
	if a, ok := amountIn(k.Value.Text, &k.Unit); ok && a.number == value {
		return a
	}
	return measure(value, &k.Unit)
}

// isValueOf reports whether a number is a constant's, to any textbook's digits. A round 10 could be anything.
func isValueOf(k *law.Kind, number float64) bool {
	const digits = 0.006
	return k.IsConstant() && expr.Near(number, k.Value.Value, digits)
}

// writtenValue returns the number that the working puts in for a constant, or 0.
func (b *board) writtenValue(k *law.Kind) (value float64) {
	for _, c := range b.claims {
		for _, side := range c.Sides {
			if _, alone := numberAt(side); alone {
				continue
			}
			walk(side, func(n *notation.Node) {
				if a, isNumber := numberAt(n); isNumber && value == 0 && isValueOf(k, a.si()) && b.mentionOf(a, nil) == nil {
					value = a.si()
				}
			})
		}
	}
	return value
}

// evidentConstant returns the one that a value could hardly be anything but, or nil.
func evidentConstant(a amount) (nearest *law.Kind) {
	for _, k := range law.Kinds() {
		isEvident := k.ID == "gravity" || a.si() > 1e6 || a.si() < 1e-6
		if isEvident && isValueOf(k, a.si()) && (a.unit == nil || a.unit.Dimension == k.Unit.Dimension) &&
			(nearest == nil || math.Abs(k.Value.Value-a.si()) < math.Abs(nearest.Value.Value-a.si())) {
			nearest = k
		}
	}
	return nearest
}

// constantFor returns the constant that a number in a formula is, or nil.
func (b *board) constantFor(a amount, c *claim) *quantity {
	k := evidentConstant(a)
	if k == nil || !b.hasUnits() || b.isFull() {
		return nil
	}
	q := b.freshQuantity(k.Letter())
	q.source, q.kind, q.line, q.values = fromLibrary, k, c.line.Number, []amount{constant(k, a.si())}
	return q
}

// freshQuantity declares one with a letter, which it numbers if that is taken.
func (b *board) freshQuantity(letter string) *quantity {
	text := letter
	for n := 1; b.vocabulary.Lookup(text) != nil; n++ {
		text = notation.SpellingOf(letter).Stem + "_" + strconv.Itoa(n)
	}
	return b.quantity(&notation.Name{Text: text})
}
