package blackboard

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// A formula is a base formula.
type formula struct {
	left, right *notation.Node
	row         expr.Expr
	claim       *claim
	law         *law.Match // or nil
}

func (f *formula) line() *notation.Line { return notation.Equation(f.left, notation.Equal, f.right) }

// model sorts the claims into givens, base formulas and results.
func (b *board) model(ctx context.Context) {
	for _, c := range b.claims {
		for _, q := range b.quantitiesIn(c.Sides...) {
			if q.line == 0 {
				q.line = c.line.Number
			}
		}
		if c.asks {
			b.ask(c)
		}
	}
	b.takeNamedMentions()
	b.takeConstants()
	for _, c := range b.claims {
		switch {
		case b.failed() || ctx.Err() != nil:
			return
		case c.asks || len(c.Sides) < 2:
		case !c.equates():
			b.restrict(c)
		case b.takeEqualGivens(c), c.isValue() && b.takeGiven(c):
			b.solve(ctx)
		default:
			b.takeRounding(ctx, c)
			b.derive(ctx, c)
		}
	}
}

func (b *board) ask(c *claim) {
	if !c.isValue() {
		b.fault(c.line.Number, message.New("blackboard.ask-name").With("text", c.line.Text))
		return
	}
	q := b.quantity(c.subject())
	q.source, q.line, q.unit = sought, c.line.Number, c.Sides[1].Unit
	q.explain(c)
}

// explain takes the words beside a claim for the description of its subject.
func (q *quantity) explain(c *claim) {
	if q.about == "" {
		q.about = meaning(c.remark)
	}
}

// restrict makes a condition of a claim such as t > 0.
func (b *board) restrict(c *claim) {
	if names := b.quantitiesIn(c.Sides...); len(names) == 1 && !names[0].isGiven() && !b.statistics && !slices.ContainsFunc(c.Relations, func(r notation.Relation) bool { return r <= notation.Approx }) {
		names[0].where = append(names[0].where, notation.Text(&notation.Line{Chains: []notation.Chain{c.Chain}}))
	}
}

// takeGiven takes a value for a given, unless it is a result, and reports whether it did.
func (b *board) takeGiven(c *claim) bool {
	q := b.quantity(c.subject())
	if q.source == sought || c.either || c.line.section == inAnswer || b.isFixed(q) {
		c.gives = q.isGiven()
		return false
	}
	var values []amount
	for _, side := range c.Sides[1:] {
		if a, ok := amountOf(side); ok {
			values = append(values, a)
		}
	}
	if len(values) < len(c.Sides)-1 {
		b.fault(c.line.Number, q.say("blackboard.not-a-number"))
		return true
	}
	// Arithmetic is a step, unless it only converts a number of the statement: v = 72/3.6 = 20 m/s.
	if last := values[len(values)-1]; !values[0].isWorkedOut() || isQuotient(values[0]) && len(values) > 1 {
		if b.mentionOf(last, q) == nil && b.usesKnownNumbers(c.Sides[1]) {
			return false
		}
		values = []amount{last}
	}
	if q.bounds, c.gives = c.bounds, true; q.bounds != nil {
		q.bounds.unit = values[0].unit
	}
	q.explain(c)
	b.give(q, c.line.Number, values...)
	return true
}

// takeEqualGivens takes those of a claim such as R_1 = R_2 = 6 Ω, and reports whether it is one.
func (b *board) takeEqualGivens(c *claim) bool {
	names, last := c.Sides[:len(c.Sides)-1], c.Sides[len(c.Sides)-1]
	value, ok := amountOf(last)
	if !ok || len(names) < 2 || slices.ContainsFunc(names, func(n *notation.Node) bool {
		return n.Op != notation.Symbol || b.quantity(n.Name).source != fromFormulas || b.isInFormula(b.quantity(n.Name))
	}) {
		return false
	}
	for _, q := range b.quantitiesIn(names...) {
		b.give(q, c.line.Number, value)
	}
	c.gives = true
	return true
}

func isQuotient(a amount) bool { return withoutUnits(a.tree).Op == notation.Div }

// give makes a quantity a given. If the statement has the value too, it is written as it is there.
func (b *board) give(q *quantity, line int, values ...amount) {
	q.source, q.line, q.values = fromTeacher, line, values
	if q.bounds != nil && q.bounds.alone {
		b.pickFromRange(q)
	}
	for _, a := range values {
		if m := b.mentionOf(a, q); m != nil && q.mention == nil {
			m.attach(q, a)
		}
	}
}

// derive takes what is new in a chain for base formulas, and its value for a result.
func (b *board) derive(ctx context.Context, c *claim) {
	var inLetters, inNumbers []*notation.Node
	for _, side := range c.Sides {
		if hasNames(side) {
			inLetters = append(inLetters, side)
		} else {
			inNumbers = append(inNumbers, side)
		}
	}
	if len(inLetters) == 0 {
		b.deriveUnnamed(ctx, c)
		return
	}
	first := inLetters[0]
	for i, side := range inNumbers {
		if a, ok := amountOf(side); ok && first.Op == notation.Symbol && (i == len(inNumbers)-1 || a.unit != nil && a.isWorkedOut()) {
			q := b.quantity(first.Name)
			q.values = append(q.values, a)
		}
	}
	if c.glosses && first.Op == notation.Symbol {
		b.quantity(first.Name).explain(c)
		c.remark = ""
	}
	if c.either && len(inLetters) == 1 {
		return
	}
	b.takeSubstituted(ctx, c)
	for _, side := range inLetters[1:] {
		b.relate(ctx, c, first, side)
	}
	// With letters on one side alone, the formula is in its numbers: 2x + 2*4 = 42, a = 10/2.
	if len(inLetters) == 1 {
		if a, ok := amountOf(inNumbers[0]); ok && first.Op == notation.Symbol && a.isWorkedOut() && !isQuotient(a) {
			return
		}
		b.relate(ctx, c, first, inNumbers[0])
	}
}

// relate makes a base formula of an equation, unless it follows from those before it.
func (b *board) relate(ctx context.Context, c *claim, left, right *notation.Node) {
	f := &formula{left: withoutCrosses(left), right: withoutCrosses(right), claim: c}
	if b.withPercentages(f); !b.lower(f) || b.follows(f) {
		return
	}
	if b.readBack(ctx, f) {
		if b.withPercentages(f); !b.lower(f) || b.follows(f) {
			return
		}
		b.sayTaken(c, f)
	}
	if m := law.Recognise(f.left, f.right); m != nil && isPlausible(m) {
		f.law = m
	}
	b.formulas = append(b.formulas, f)
	b.solve(ctx)
}

// isPlausible rules out a law that needs an indexed letter to be a special sort: the R_2 of U/(R_1 + R_2) is no internal resistance.
func isPlausible(m *law.Match) bool {
	for name, k := range m.Kinds {
		if !m.Textbook && k.Of != nil && !slices.Contains(kindsOf(name), k) {
			return false
		}
	}
	return !m.Garbled
}

// withoutCrosses writes every product with the one sign.
func withoutCrosses(n *notation.Node) *notation.Node {
	return n.Rewrite(func(n *notation.Node) *notation.Node {
		if n.Op != notation.Times {
			return nil
		}
		return &notation.Node{Op: notation.Mul, Args: []*notation.Node{withoutCrosses(n.Args[0]), withoutCrosses(n.Args[1])}}
	})
}

// lower gives a formula its row, and reports whether it has one.
func (b *board) lower(f *formula) bool {
	rows, err := expr.LowerEquation(f.left, f.right, func(name *notation.Name) expr.Value {
		return expr.Scalar(expr.Variable(b.quantity(name).slot()))
	})
	if err != nil || len(rows) != 1 {
		b.fault(f.claim.line.Number, message.New("blackboard.not-scalar").With("text", f.claim.text))
		return false
	}
	f.row = rows[0]
	return true
}
