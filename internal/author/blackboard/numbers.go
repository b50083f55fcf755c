package blackboard

import (
	"context"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// This file reads a formula that is written in numbers alone back into names, since a number
// in a base formula would not vary, and could not be told from the others in a hint.

// readBack puts names for the numbers of a formula that are values of quantities or of the
// statement, and reports whether there were any.
func (b *board) readBack(ctx context.Context, f *formula) (changed bool) {
	named := b.quantitiesIn(f.left, f.right)
	if m := law.Recognise(f.left, f.right); m != nil && !m.Garbled {
		return false
	}
	inLetters := len(named) > 1
	var rewrite func(n *notation.Node) *notation.Node
	rewrite = func(n *notation.Node) *notation.Node {
		a, isNumber := numberAt(n)
		if !isNumber && n.Op == notation.Neg && n.Args[0].Op == notation.Number { // the -2.5 of a z that is -2.5
			a, _ = amountOf(n)
			isNumber = slices.ContainsFunc(b.quantities, func(q *quantity) bool { return slices.ContainsFunc(q.values, a.agrees) })
		}
		if !isNumber {
			if b.isTableLookup(n) {
				return n.WrittenOut().Rewrite(rewrite)
			}
			if n.IsShorthand() {
				return n
			}
			if n.Op == notation.Pow && isStructural(n.Args[1]) {
				return &notation.Node{Op: notation.Pow, Args: []*notation.Node{n.Args[0].Rewrite(rewrite), n.Args[1]}}
			}
			return nil
		}
		if a.unit == nil && (a.number == 3.14 || a.number == 3.142) {
			return &notation.Node{Op: notation.Pi}
		}
		if total := b.totalFor(a); total != nil && !isStructural(n) {
			changed = true
			return total
		}
		q := b.quantityFor(a, f.claim, named, inLetters)
		if q == nil {
			return nil
		}
		named, changed = append(named, q), true
		return q.node()
	}
	f.left, f.right = f.left.Rewrite(rewrite), f.right.Rewrite(rewrite)
	if changed {
		b.solve(ctx)
	}
	return changed
}

// numberAt returns the value of a node that is one number, in any notation and any unit.
func numberAt(n *notation.Node) (amount, bool) {
	bare := n
	if n.Op == notation.Measure {
		bare = n.Args[0]
	}
	if bare.Op != notation.Number && !isScientific(bare) && (bare == n || bare.Op != notation.Neg) {
		return amount{}, false
	}
	return amountOf(n)
}

func isScientific(n *notation.Node) bool {
	if n.Op == notation.Mul || n.Op == notation.Times {
		return n.Args[0].Op == notation.Number && n.Args[1].Op == notation.Pow && isScientific(n.Args[1])
	}
	return n.Op == notation.Pow && n.Args[0].Op == notation.Number && n.Args[0].Number.Value == 10 && !hasNames(n.Args[1])
}

// isStructural reports whether a number is one that formulas have of their own.
func isStructural(n *notation.Node) bool {
	return n.Op == notation.Number && slices.Contains([]float64{0, 0.5, 1, 2, 3, 4, 100, 180, 273, 360}, n.Number.Value)
}

// quantityFor returns the one that a number in a formula stands for, or nil. Those that the formula
// names already are not put in again for a small number: the second 2 of 2*2 + 7 is the formula's own.
func (b *board) quantityFor(a amount, c *claim, named []*quantity, inLetters bool) *quantity {
	small := isStructural(a.tree)
	var found *quantity
	for _, q := range b.quantities {
		switch {
		case q.list != nil && inLetters, !b.isFixed(q) || !slices.ContainsFunc(q.values, a.agrees):
		case slices.Contains(named, q) && (small || inLetters), small && (b.isWrittenInLetters(q) || inLetters && b.isInFormula(q)):
		case found == nil || slices.Contains(named, found) || b.isInFormula(found) && !b.isInFormula(q):
			found = q
		}
	}
	if found != nil || small && inLetters {
		return found
	}
	if m := b.mentionOf(a, nil); m != nil && m.given == nil && !b.isFull() {
		q := b.nameFor(m)
		b.give(q, c.line.Number, a)
		return q
	}
	return b.constantFor(a, c)
}

// isWrittenInLetters reports whether any claim has a quantity by name beside another.
func (b *board) isWrittenInLetters(q *quantity) bool {
	return q.isGiven() && slices.ContainsFunc(b.claims, func(c *claim) bool {
		names := b.quantitiesIn(c.Sides...)
		return len(names) > 1 && slices.Contains(names, q)
	})
}

// usesKnownNumbers reports whether some arithmetic has a value of a quantity or of the statement in it.
func (b *board) usesKnownNumbers(n *notation.Node) bool {
	return n.Contains(func(n *notation.Node) bool {
		a, ok := numberAt(n)
		return ok && (b.mentionOf(a, nil) != nil || b.totalFor(a) != nil || slices.ContainsFunc(b.quantities, func(q *quantity) bool { return slices.ContainsFunc(q.values, a.agrees) }))
	})
}

// deriveUnnamed gives a name to the result of a sum such as 6 × 35 = 210, unless it is a quantity's.
func (b *board) deriveUnnamed(ctx context.Context, c *claim) {
	work, ok := amountOf(c.Sides[0])
	result, _ := amountOf(c.Sides[len(c.Sides)-1])
	if !ok || result.tree == nil || work.isWorkedOut() && !isQuotient(work) || !b.usesKnownNumbers(work.tree) || b.isFull() {
		return
	}
	const rounded = 0.01
	for _, q := range b.quantities {
		if !q.isGiven() && b.isFixed(q) && expr.Near(b.state.Point[q.slot()], result.si(), rounded) {
			return
		}
	}
	if slices.ContainsFunc(b.claims, func(c *claim) bool { return len(b.quantitiesIn(c.Sides...)) > 1 }) {
		return // beside working in letters, it is a check
	}
	q := b.soughtWithNoFormula(c)
	if q == nil {
		q = b.freshQuantity(letterFor(result.unit, wordsOf(c.remark), "x"))
		q.line = c.line.Number
	}
	q.values = append(q.values, result)
	q.explain(c)
	c.remark = ""
	c.Sides, c.Relations = slices.Insert(c.Sides, 0, q.node()), slices.Insert(c.Relations, 0, notation.Equal)
	b.relate(ctx, c, q.node(), work.tree)
}

// soughtWithNoFormula returns the quantity that the last sum of the working must be for, or nil.
func (b *board) soughtWithNoFormula(c *claim) *quantity {
	isLast := !slices.ContainsFunc(b.claims[slices.Index(b.claims, c)+1:], func(c *claim) bool { return c.equates() && c.line.section != inAnswer })
	if sought := b.sought(); isLast && len(sought) == 1 && !b.isInFormula(sought[0]) {
		return sought[0]
	}
	return nil
}

// takeRounding rounds a quantity's formula, if a claim takes a whole number for the fraction that it came to: n = 4.19, so n = 5.
func (b *board) takeRounding(ctx context.Context, c *claim) {
	if !c.isValue() {
		return
	}
	q := b.quantity(c.subject())
	whole, ok := amountOf(c.Sides[1])
	i := slices.IndexFunc(b.formulas, func(f *formula) bool { return f.left.Name == q.Name })
	if !ok || whole.unit != nil || i < 0 || len(q.values) == 0 || !b.isFixed(q) || q.isGiven() {
		return
	}
	const rounded = 0.01
	f, value, rounding := b.formulas[i], b.state.Point[q.slot()], notation.Ceil
	if whole.number < value {
		rounding = notation.Floor
	}
	if isWhole(whole.number) && math.Abs(whole.number-value) < 1 && !expr.Near(whole.number, value, rounded) {
		f.right, f.law = &notation.Node{Op: notation.Call, Func: rounding, Args: []*notation.Node{f.right}}, nil
		b.lower(f)
		b.solve(ctx)
		b.sayTaken(c, f)
	}
}

func (b *board) sayTaken(c *claim, f *formula) {
	b.warn(c.line.Number, message.New("blackboard.read-back").WithPhrase("formula", notation.Formula(notation.Text(f.line()), f.line())))
}

// withPercentages makes 100% of a bare 100 in a formula that has a percentage, as r/100 and 100*W/Q have.
func (b *board) withPercentages(f *formula) {
	var percent *amount
	for _, q := range b.quantitiesIn(f.left, f.right) {
		if i := slices.IndexFunc(q.values, func(a amount) bool { return isPercent(a.unit) }); i >= 0 {
			percent = &q.values[i]
		}
	}
	rewrite := func(n *notation.Node) *notation.Node {
		switch {
		case percent == nil || n.Op == notation.Measure:
			return n
		case n.Op == notation.Number && math.Abs(n.Number.Value) == 100:
			return measure(100, percent.unit).tree
		}
		return nil
	}
	f.left, f.right = f.left.Rewrite(rewrite), f.right.Rewrite(rewrite)
}
