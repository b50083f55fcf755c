package blackboard

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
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
		case c.isValue() && b.takeGiven(c):
			b.solve(ctx)
		default:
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
	if names := b.quantitiesIn(c.Sides...); len(names) == 1 && !names[0].isGiven() && !slices.ContainsFunc(c.Relations, func(r notation.Relation) bool { return r <= notation.Approx }) {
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
	if a, ok := amountOf(c.Sides[len(c.Sides)-1]); ok && first.Op == notation.Symbol {
		q := b.quantity(first.Name)
		q.values = append(q.values, a)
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
	f := &formula{left: left, right: right, claim: c}
	if b.withPercentages(f); !b.lower(f) || b.follows(f) {
		return
	}
	if b.readBack(ctx, f) {
		if b.withPercentages(f); !b.lower(f) || b.follows(f) {
			return
		}
		b.warn(c.line.Number, message.New("blackboard.read-back").WithPhrase("formula", notation.Formula(notation.Text(f.line()), f.line())))
	}
	if m := law.Recognise(f.left, f.right); m != nil && !m.Garbled {
		f.law = m
	}
	f.left, f.right = withoutCrosses(f.left), withoutCrosses(f.right)
	b.formulas = append(b.formulas, f)
	b.solve(ctx)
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
	rows, err := problem.Equate(f.left, f.right, func(name *notation.Name) expr.Value {
		return expr.Scalar(expr.Variable(b.quantity(name).slot()))
	})
	if err != nil || len(rows) != 1 {
		b.fault(f.claim.line.Number, message.New("blackboard.not-scalar").With("text", f.claim.text))
		return false
	}
	f.row = rows[0]
	return true
}

// settle finds what is sought, and makes sure that the formulas fix it.
func (b *board) settle(ctx context.Context) {
	if len(b.sought()) == 0 {
		b.seekAnswers()
	}
	if len(b.sought()) == 0 || len(b.formulas) == 0 {
		b.fault(0, message.New("blackboard.no-formula"))
		return
	}
	isOpen := func(q *quantity) bool { return !b.isFixed(q) }
	for _, supply := range []func(){b.takeFittingMentions, b.takeFittingConstants} {
		if slices.ContainsFunc(b.sought(), isOpen) {
			supply()
			b.solve(ctx)
		}
	}
	if b.state.Solution == nil {
		return // the problem's own faults say why
	}
	for _, q := range b.sought() {
		if isOpen(q) {
			b.fault(q.line, b.whyOpen(q))
		}
	}
	b.keepRoots()
}

func (b *board) sought() []*quantity {
	all := b.having(func(q *quantity) bool { return q.source == sought })
	slices.SortStableFunc(all, func(p, q *quantity) int { return p.line - q.line })
	return all
}

// seekAnswers takes for sought what the answer states, or else what the working ends with.
func (b *board) seekAnswers() {
	var last *quantity
	for _, c := range b.claims {
		var q *quantity
		if a, ok := amountOf(c.Sides[0]); ok && len(c.Sides) == 1 {
			for _, other := range b.quantities {
				if !other.isGiven() && slices.ContainsFunc(other.values, a.agrees) {
					q = other
				}
			}
		} else if c.subject() != nil && c.equates() {
			q = b.quantity(c.subject())
		}
		switch {
		case q == nil || q.isGiven():
		case c.line.section == inAnswer:
			q.source, q.line = sought, c.line.Number
		default:
			last = q
		}
	}
	if last != nil && len(b.sought()) == 0 {
		last.source = sought
	}
}

// whyOpen names the quantities that the teacher may have forgotten to give.
func (b *board) whyOpen(q *quantity) message.Phrase {
	var open message.List
	for _, other := range b.quantities {
		if other != q && b.isInFormula(other) && !b.isFixed(other) && !b.isDefined(other) {
			open = append(open, other.Formula())
		}
	}
	if len(open) == 0 || !b.isInFormula(q) {
		return q.say("blackboard.no-formula-for")
	}
	return q.say("blackboard.open").WithPhrase("others", open)
}

func (b *board) isInFormula(q *quantity) bool {
	return slices.ContainsFunc(b.formulas, func(f *formula) bool { return f.row.Count(q.slot()) > 0 })
}

// isDefined reports whether a quantity stands alone on the left of a claim in letters.
func (b *board) isDefined(q *quantity) bool {
	return slices.ContainsFunc(b.claims, func(c *claim) bool { return c.subject() == q.Name && c.equates() && !c.isValue() })
}

// hasValueClaim reports whether any claim sets a quantity equal to numbers alone.
func (b *board) hasValueClaim(q *quantity) bool {
	return slices.ContainsFunc(b.claims, func(c *claim) bool { return c.subject() == q.Name && c.isValue() })
}
