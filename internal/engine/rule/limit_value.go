package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the moves that read a limit off.

var (
	putInPointRule    = define(Rule{ID: "put-in-point", task: "evaluate limit((x + 2)/(x + 3), x, 3)", gives: "(3 + 2)/(3 + 3)"})
	standardLimitRule = define(Rule{ID: "standard-limit", task: "evaluate limit(5*(sin(3x)/(3x)), x, 0)", gives: "5*1"})
	squeezeRule       = define(Rule{ID: "squeeze", task: "evaluate limit(x*sin(1/x), x, 0)", gives: "0"})
	growthRule        = define(Rule{ID: "growth", task: "evaluate limit(n^10/2^n, n, inf)", gives: "0"})
	oneSidedRule      = define(Rule{ID: "one-sided-limits", task: "evaluate limit(|x|/x, x, 0)", gives: "does not exist"})
	limitLawsRule     = define(Rule{ID: "limit-laws", task: "evaluate limit(sqrt((x + 1)/(4x)), x, inf)", gives: "sqrt(limit((x + 1)/(4x), x, inf))"})
)

func (a *analyst) putIn() []Step {
	line, by := a.readOff(a.body)
	if line == nil || a.Tends(a.body) == limit.None && a.hasOneSidedLimits() && !a.Grows(a.body) {
		return nil
	}
	return []Step{{Rule: by, Line: line, Free: !a.varies(a.body)}}
}

// readOff returns an expression with the limits of its parts put in, and the rule that takes. It returns nil if a form is indeterminate.
func (a *analyst) readOff(t *term.Term) (*term.Term, *Rule) {
	if !a.varies(t) {
		return t, putInPointRule
	}
	value := a.Tends(t)
	switch {
	case value == nil || t.Op == term.Piecewise:
		return nil, nil
	case t.Op == term.Integral:
		return value, putInPointRule
	case t.Op == term.Symbol:
		return a.node.Args[2], putInPointRule
	case t != a.body && limit.IsPolynomial(t, a.x) && !limit.IsFinite(value): // its highest power is plain to see
		return value, putInPointRule
	case a.isStandard(t):
		return a.simplest(value), standardLimitRule
	}
	by, args := putInPointRule, make([]*term.Term, len(t.Args))
	for i, arg := range t.Args {
		var own *Rule
		if args[i], own = a.readOff(arg); args[i] == nil {
			return nil, nil
		} else if own != putInPointRule {
			by = own
		}
	}
	switch {
	case a.IsIndeterminate(t):
		return nil, nil
	case value != limit.None && slices.ContainsFunc(t.Args, func(arg *term.Term) bool { return a.Tends(arg) == limit.None && !a.Grows(arg) }):
		return a.simplest(value), squeezeRule
	case !limit.IsFinite(value):
		return value, by
	case !every(args, limit.IsFinite), t.Calls(notation.Floor), t.Calls(notation.Ceil):
		return a.simplest(value), by
	}
	return t.WithArgs(args...), by
}

// isStandard reports whether an expression is made of standard limits as they are printed, such as sin(3x)/(3x) or (1 + 2/x)^x.
func (a *analyst) isStandard(t *term.Term) bool {
	if t.Op == term.Pow {
		small := a.nearOne(t)
		return small != nil && (t.Args[1].Op == term.Symbol && small.Size() <= 4 || a.simplest(term.Product(small, t.Args[1])).Is(1))
	}
	if t.Op != term.Div {
		return false
	}
	for i, side := range t.Args {
		other := t.Args[1-i]
		equivalent, small := a.equivalent(side)
		if equivalent == nil || small.Op != term.Symbol && !other.Contains(small.SameAs) {
			continue
		}
		if i == 0 && term.Same(other, small) || !a.varies(a.simplest(term.New(term.Div, equivalent, other))) {
			return true
		}
	}
	return false
}

// nearOne returns the small part of the base of a power of the form 1^∞, or nil.
func (a *analyst) nearOne(t *term.Term) *term.Term {
	if t.Op != term.Pow || !a.varies(t.Args[0]) || !a.varies(t.Args[1]) || !a.TendsTo(t.Args[0], 1) || !a.Grows(t.Args[1]) {
		return nil
	}
	small := term.Tidy(term.Difference(t.Args[0], term.Int(1)))
	if t.Args[0].Op == term.Div {
		return a.simplest(small)
	}
	return small
}

// oneSided returns the limit from each side.
func (a *analyst) oneSided() (limits []*term.Term) {
	for _, side := range []int8{-1, 1} {
		limits = append(limits, term.LimitOf(a.body, a.x, a.node.Args[2], side))
	}
	return limits
}

func (a *analyst) hasOneSidedLimits() bool {
	return len(limit.Sides(a.node)) == 2 && every(a.oneSided(), func(one *term.Term) bool {
		value := limit.Value(a.budget, one, a.solver.task.Where)
		return value != nil && value != limit.None
	})
}

// byOneSidedLimits compares the two sides of a limit that has a corner or a jump.
func (a *analyst) byOneSidedLimits() []Step {
	value := a.Tends(a.body)
	if value == nil || value != limit.None && (!a.body.Contains(isCorner) || a.withoutCorners() != nil) || !a.hasOneSidedLimits() {
		return nil
	}
	var asides []*term.Term
	for _, one := range a.oneSided() {
		far := limit.Value(a.budget, one, a.solver.task.Where)
		if far == nil { // the budget has run out
			return nil
		}
		asides = append(asides, term.New(term.Equal, one, a.simplest(far)))
	}
	return []Step{{Rule: oneSidedRule, Asides: asides, Line: a.node}, {Rule: oneSidedRule, Line: a.simplest(value)}}
}

func isCorner(t *term.Term) bool { return t.Op == term.Abs || t.Op == term.Piecewise }

// withoutCorners takes the formula that holds near the point, for each absolute value and each function in pieces.
func (a *analyst) withoutCorners() []Step {
	return a.onBody(absoluteValueRule, a.body.Rewrite(func(part *term.Term) *term.Term {
		switch {
		case !isCorner(part) || !a.varies(part):
		case part.Op == term.Piecewise:
			for value, condition := range part.Pieces() {
				if a.Holds(condition) && a.TendsTo(term.Difference(part, value), 0) {
					return value
				}
			}
		case a.Holds(term.New(term.Greater, part.Args[0], term.Int(0))):
			return part.Args[0]
		case a.Holds(term.New(term.Less, part.Args[0], term.Int(0))):
			return term.Negated(part.Args[0])
		}
		return nil
	}))
}

// byLimitLaws takes the limit inside an operation whose own form is determinate.
func (a *analyst) byLimitLaws() []Step {
	if len(a.body.Args) == 0 || isCorner(a.body) && a.body.Op != term.Abs || a.IsIndeterminate(a.body) || a.body.Calls(notation.Floor) || a.body.Calls(notation.Ceil) ||
		slices.ContainsFunc(a.body.Args, func(arg *term.Term) bool { return a.Tends(arg) == limit.None }) {
		return nil
	}
	// The limit of 1/g or of ln g, where g tends to 0, is not found by putting 0 in.
	if !limit.IsFinite(a.Tends(a.body)) && every(a.body.Args, func(arg *term.Term) bool { return limit.IsFinite(a.Tends(arg)) }) {
		return nil
	}
	return atNoCost(oneStep(limitLawsRule, a.body.Map(func(arg *term.Term) *term.Term {
		if !a.varies(arg) {
			return arg
		}
		return a.node.WithBody(arg)
	})))
}

// byGrowth knows that logarithms, powers, exponentials and factorials outgrow each other in this order.
// It is for those that L'Hôpital's rule would take too long over.
func (a *analyst) byGrowth() []Step {
	const few = 3
	value := a.Tends(a.body)
	if value == nil || limit.IsFinite(value) && !value.Is(0) || limit.IsFinite(a.node.Args[2]) || a.body.Op == term.Add {
		return nil
	}
	if !a.body.Contains(func(part *term.Term) bool {
		return part.Calls(notation.Factorial) || part.Op == term.Pow && a.varies(part.Args[0]) && !(part.Args[1].Float(nil) <= few)
	}) {
		return nil
	}
	return oneStep(growthRule, value)
}
