package blackboard

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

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

var partLabel = lazyregexp.New(`^\(?[a-hа-е]\)`)

// seekAnswers takes for sought what the answer states. With no answer, it is what the working
// and each of its labelled parts end with, and any result that nothing else uses.
func (b *board) seekAnswers() {
	var last *quantity
	var ends []*quantity
	inPart := false
	for i, c := range b.claims {
		if partLabel.MatchString(c.line.Text) && (i == 0 || b.claims[i-1].line != c.line) {
			if inPart {
				ends = append(ends, last)
			}
			inPart = true
		}
		switch q := b.resultOf(c); {
		case q == nil || q.isGiven():
		case c.line.section == inAnswer:
			q.source, q.line = sought, c.line.Number
		case b.isDeadEnd(q):
			last, ends = q, append(ends, q)
		default:
			last = q
		}
	}
	if len(b.sought()) > 0 {
		return
	}
	for _, q := range append(ends, last) {
		if q == nil {
			continue
		}
		if q.source = sought; b.otherEnd(q) != nil {
			b.otherEnd(q).source = sought
		}
	}
}

// resultOf returns the quantity that a claim finds or states, by its name or by its value alone, or nil.
func (b *board) resultOf(c *claim) (q *quantity) {
	if found := b.foundBy(c); found != nil {
		return found
	}
	if c.subject() != nil && c.equates() {
		return b.quantity(c.subject())
	}
	if a, ok := amountOf(c.Sides[0]); ok && len(c.Sides) == 1 {
		for _, other := range b.quantities {
			if !other.isGiven() && slices.ContainsFunc(other.values, a.agrees) {
				q = other
			}
		}
	}
	return q
}

// foundBy returns the one quantity that is new in a claim's formula, as T is in a second formula for U, or nil.
func (b *board) foundBy(c *claim) *quantity {
	i := slices.IndexFunc(b.formulas, func(f *formula) bool { return f.claim == c })
	if i < 0 {
		return nil
	}
	fresh := slices.DeleteFunc(b.quantitiesIn(b.formulas[i].left, b.formulas[i].right), func(q *quantity) bool {
		return q.isGiven() || !b.isFixed(q) && len(constantsOf(q)) > 0 || slices.ContainsFunc(b.formulas[:i], func(f *formula) bool { return f.row.Count(q.slot()) > 0 })
	})
	if len(fresh) != 1 || c.subject() != nil && len(c.Sides) > 2 {
		return nil
	}
	return fresh[0]
}

// isDeadEnd reports whether a quantity is worked out by a formula of its own, and is in no other.
func (b *board) isDeadEnd(q *quantity) bool {
	return len(q.values) > 0 && b.isFixed(q) && b.isInFormula(q) && !slices.ContainsFunc(b.formulas, func(f *formula) bool {
		return f.row.Count(q.slot()) > 0 && f.left.Name != q.Name
	}) && len(slices.DeleteFunc(slices.Clone(b.formulas), func(f *formula) bool { return f.left.Name != q.Name })) == 1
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
