package slip

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

var limitRules = []*Rule{
	{
		ID: "lhopital-not-indeterminate", from: "limit((x^2 + 1)/(x + 3), x, 1)", to: "limit(2x/1, x, 1)",
		garble: onQuotient(func(l *limitAt, above, below *term.Term) []*term.Term {
			if l.near.IsIndeterminate(l.Body()) {
				return nil
			}
			return l.withBodies(over(l.derivative(above), l.derivative(below)))
		}),
	},
	{
		ID: "lhopital-as-quotient-rule", from: "limit(sin(x)/x, x, 0)", to: "limit((x*cos(x) - sin(x))/x^2, x, 0)",
		garble: onQuotient(func(l *limitAt, _, _ *term.Term) []*term.Term {
			return l.ifShown(l.withBodies(l.derivative(l.Body())))
		}),
	},
	{
		ID: "lhopital-one-side", from: "limit(sin(2x)/(3x), x, 0)", to: "limit(2cos(2x)/(3x), x, 0)",
		garble: onQuotient(func(l *limitAt, above, below *term.Term) []*term.Term {
			return l.ifShown(l.withBodies(over(l.derivative(above), below), over(above, l.derivative(below))))
		}),
	},
	{
		ID: "lhopital-inner-derivative", from: "limit(sin(7x)/tan(2x), x, 0)", to: "limit(cos(7x)/sec(2x)^2, x, 0)",
		garble: onQuotient(func(l *limitAt, above, below *term.Term) []*term.Term {
			top, bottom := l.outerDerivative(above), l.outerDerivative(below)
			return l.ifShown(l.withBodies(over(top, bottom), over(top, l.derivative(below)), over(l.derivative(above), bottom)))
		}),
	},
	{
		ID: "conjugate-one-side", from: "limit(sqrt(x^2 + 6x) - x, x, inf)", to: "limit(x^2 + 6x - x^2, x, inf)",
		garble: onLimit((*limitAt).withoutConjugate),
	},
	{
		ID: "wrong-side", from: "lim_{x->2^-} (x - 2)/|x - 2|", to: "1",
		garble: onLimit((*limitAt).fromOtherSide),
	},
	{
		ID: "root-at-minus-infinity", from: "limit(sqrt(4x^2 + 1)/x, x, -inf)", to: "2",
		garble: onLimit(func(l *limitAt) []*term.Term {
			if limit.InfiniteSign(l.Args[2]) >= 0 {
				return nil
			}
			return l.withBodies(l.Body().Rewrite(func(part *term.Term) *term.Term {
				if part.Calls(notation.Sqrt) && !part.IsConstant() {
					return term.Negated(part)
				}
				return nil
			}))
		}),
	},
	{
		ID: "one-to-infinity", from: "limit((1 + 3/x)^(2x), x, inf)", to: "1",
		garble: onForm(term.Pow, func(l *limitAt) []*term.Term {
			base := l.near.Tends(l.Body().Args[0])
			if base == nil {
				return nil
			}
			return l.withBodies(l.Body().WithArgs(base, l.Body().Args[1]), term.Int(1))
		}),
	},
	{
		ID: "infinity-minus-infinity", from: "limit(sqrt(x^2 + 8x) - x, x, inf)", to: "0",
		garble: onForm(term.Add, func(*limitAt) []*term.Term { return []*term.Term{term.Int(0)} }),
	},
	{
		ID: "zero-times-infinity", from: "limit(x*sin(3/x), x, inf)", to: "0",
		garble: onForm(term.Mul, func(*limitAt) []*term.Term { return []*term.Term{term.Int(0), limit.Infinity} }),
	},
	{
		ID: "indeterminate-quotient", from: "limit((x^2 - 4)/(x - 2), x, 2)", to: "0",
		garble: onForm(term.Div, func(*limitAt) []*term.Term {
			return []*term.Term{term.Int(0), term.Int(1), limit.Infinity, limit.None}
		}),
	},
	{
		ID: "lowest-power", from: "limit((6x^2 + 1)/(5 - 4x^2), x, inf)", to: "1/5",
		garble: onQuotient(func(l *limitAt, above, below *term.Term) []*term.Term {
			if limit.IsFinite(l.Args[2]) || l.written.Has(term.Limit) || !limit.IsPolynomial(term.Sum(above, below), l.Variable()) {
				return nil
			}
			return []*term.Term{term.LimitOf(l.Body(), l.Variable(), term.Int(0), 0)}
		}),
	},
}

// findInLimits is [Find] where there are limits or sums. If the false line still has a limit, lines are compared
// by their bodies, and otherwise by their values. What no rule of this subject explains may be a slip of algebra in those.
func findInLimits(b *budget.Budget, sources []*term.Term, wrong, where *term.Term) (Diagnosis, bool) {
	worker := calculus.Worker{Budget: b, Where: cmp.Or(where, term.True)}
	view := worker.WorkOut
	if wrong.Has(term.Limit) {
		view = func(t *term.Term) *term.Term {
			bare, _, _ := limit.Bare(t)
			return worker.WorkOut(bare)
		}
	}
	seen := view(wrong)
	line := newFalseLine(seen, newSampler(b, where, nil))
	line.written = wrong
	var plain []*term.Term
	for _, source := range sources {
		s := &search{budget: b, source: source, size: source.Size(), wrong: line, places: placesIn(source)}
		for _, r := range slices.Concat(limitRules, sumRules) {
			if slices.ContainsFunc(s.apply(r), func(garbled *term.Term) bool {
				return !term.Same(garbled, source) && line.sameValue(view(garbled), seen)
			}) {
				return Diagnosis{Rule: r, Message: message.New("slip." + r.ID)}, true
			}
		}
		if source.Has(term.Limit) == wrong.Has(term.Limit) && (wrong.Has(term.Limit) || !source.Contains((*term.Term).IsLimiting)) {
			plain = append(plain, view(source))
		}
	}
	// A slip may also be made in the derivatives of L'Hôpital's rule.
	for _, source := range sources {
		if source.Op == term.Limit && source.Body().Op == term.Div && wrong.Has(term.Limit) {
			plain = append(plain, source.Body().Map(func(side *term.Term) *term.Term { return term.Tidy(calculus.Derivative(side, source.Variable())) }))
		}
	}
	plain = slices.DeleteFunc(plain, calculus.HasOperator)
	if calculus.HasOperator(seen) || !limit.IsFinite(seen) || len(plain) == 0 {
		return Diagnosis{}, false
	}
	return Find(b, plain, seen, where)
}

// operators is what the wrong rules of limits and sums know of a false line.
type operators struct {
	worker  calculus.Worker
	written *term.Term // with its operators
}

// A limitAt is a limit that is being garbled.
type limitAt struct {
	*term.Term
	operators
	near *limit.Near
}

func onLimit(garble func(*limitAt) []*term.Term) garbler {
	return func(part *term.Term, wrong *falseLine) []*term.Term {
		if part.Op != term.Limit {
			return nil
		}
		return garble(&limitAt{part, wrong.operators, limit.NewNear(wrong.worker.Budget, part, wrong.worker.Where, nil)})
	}
}

func onQuotient(garble func(l *limitAt, above, below *term.Term) []*term.Term) garbler {
	return onLimit(func(l *limitAt) []*term.Term {
		if body := signInside(l.Body()); body.Op == term.Div {
			return garble(l, body.Args[0], body.Args[1])
		}
		return nil
	})
}

// onForm garbles the limits of one indeterminate form.
func onForm(op term.Op, garble func(*limitAt) []*term.Term) garbler {
	return onLimit(func(l *limitAt) []*term.Term {
		if l.Body().Op != op || !l.near.IsIndeterminate(l.Body()) {
			return nil
		}
		return garble(l)
	})
}

func (l *limitAt) withBodies(bodies ...*term.Term) []*term.Term { return mapped(bodies, l.WithBody) }

// ifShown keeps some results only if the false line shows a body, since their values alone prove little.
func (l *limitAt) ifShown(results []*term.Term) []*term.Term {
	if !l.written.Has(term.Limit) {
		return nil
	}
	return results
}

func (l *limitAt) derivative(t *term.Term) *term.Term { return calculus.Derivative(t, l.Variable()) }

// outerDerivative differentiates each term as if the argument of its function were the variable.
func (l *limitAt) outerDerivative(t *term.Term) *term.Term {
	u := term.Letter("·")
	return term.Sum(mapped(t.Terms(), func(addend *term.Term) *term.Term {
		for part := range addend.Parts() {
			if part.Op != term.Call && part.Op != term.Pow {
				continue
			}
			at := slices.IndexFunc(part.Args, func(arg *term.Term) bool { return arg.Mentions(l.Variable()) })
			if at < 0 {
				continue
			}
			if outer := addend.Replace(part.Args[at], u); !outer.Mentions(l.Variable()) {
				return calculus.Derivative(outer, u.Name).Substitute(u.Name, part.Args[at])
			}
		}
		return l.derivative(addend)
	})...)
}

// withoutConjugate multiplies a difference with a root by its conjugate, and nothing else.
func (l *limitAt) withoutConjugate() (results []*term.Term) {
	for part := range l.Body().Parts() {
		if part.Op == term.Add && len(part.Args) == 2 && part.Contains(func(t *term.Term) bool { return t.Calls(notation.Sqrt) }) {
			conjugate := term.Difference(part.Sides())
			results = append(results, l.withBodies(l.Body().Replace(part, term.Product(part, conjugate)), l.Body().Replace(part, term.Product(part, term.Negated(conjugate))))...)
		}
	}
	return l.ifShown(results)
}

// fromOtherSide takes a one-sided limit from the other side, or a two-sided one from one alone.
func (l *limitAt) fromOtherSide() (results []*term.Term) {
	if l.written.Has(term.Limit) {
		for part := range l.Body().Parts() {
			if part.Op == term.Abs {
				results = append(results, l.withBodies(l.Body().Replace(part, part.Args[0]), l.Body().Replace(part, term.Negated(part.Args[0])))...)
			}
		}
		return results
	}
	for _, side := range []int8{-1, 1} {
		if side != l.Side && limit.IsFinite(l.Args[2]) {
			results = append(results, term.LimitOf(l.Body(), l.Variable(), l.Args[2], side))
		}
	}
	return results
}
