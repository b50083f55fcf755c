package rule

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// quadratic returns c, b and a, if the relation compares ax² + bx + c with zero.
func (r relation) quadratic() []*term.Term {
	if !r.right.Is(0) {
		return nil
	}
	if c := r.coefficients(r.left); len(c) == 3 && !c[2].Mentions(r.work.waiting...) {
		return c
	}
	return nil
}

// discriminantOf returns b² - 4ac, with nothing worked out.
func discriminantOf(c []*term.Term) *term.Term {
	return term.Sum(term.New(term.Pow, c[1], term.Int(2)), term.New(term.Neg, term.New(term.Mul, term.Int(4), c[2], c[0])))
}

// discriminant works the discriminant out aside, unless the student has, and goes on to the roots or the signs.
func (r relation) discriminant() route {
	c := r.quadratic()
	if c == nil || r.hasBrackets() {
		return nil
	}
	d := r.work.value(term.Sum(r.expanded(squared(c[1])), r.expanded(term.Product(term.Int(-4), c[2], c[0]))))
	then := r.formulaWith(c, d)
	if !r.isEquation() {
		then = by(signChartRule, r.work.solutions(r.written))
	}
	given := r.work.trail.lets[:r.work.trail.given]
	if then == nil || slices.ContainsFunc(given, func(let Let) bool {
		return (strings.HasPrefix(let.Letter, "D") || let.Letter == "Delta") && term.Same(r.work.value(let.Value), d)
	}) {
		return then
	}
	if !r.hasDecimals() && r.left.Has(term.Div) && r.left.Factors().Coefficient.IsInt() {
		if cleared := r.clearDenominators(); cleared != nil {
			return cleared
		}
	}
	letter := r.work.freshLetters(1, "D", "D_1", "D_2", "D_3", "D_4", "D_5")
	if letter == nil {
		return then
	}
	d = spelledLike(r.written, d)
	aside := term.New(term.Equal, term.Letter(letter[0]), d)
	return append(route{{Rule: discriminantRule, Asides: []*term.Term{aside}, Line: r.written, Lets: []Let{{letter[0], d}}}}, then...)
}

// formula writes the roots of a quadratic equation at once, with nothing worked out.
func (r relation) formula() route {
	c := r.quadratic()
	if c == nil || !r.isEquation() {
		return nil
	}
	return r.formulaWith(c, term.Sum(term.Tidy(term.Power(c[1], term.Int(2))), term.Tidy(term.Product(term.Int(-4), c[2], c[0]))))
}

func (r relation) formulaWith(c []*term.Term, d *term.Term) route {
	negative := d.IsConstant() && !d.HasImaginary() && r.work.sign(d) < 0
	if negative && !r.work.solver.task.Complex {
		return by(quadraticFormulaRule, term.False)
	}
	root := func(above ...*term.Term) *term.Term {
		above = slices.DeleteFunc(above, func(t *term.Term) bool { return t.Is(0) && len(above) > 1 })
		twiceA := spelledLike(r.written, timesEach(c[2], term.Int(2)))
		return term.New(term.Equal, term.Letter(r.x), quotientOf(term.Sum(above...), twiceA))
	}
	minusB, spread := spelledLike(r.written, opposite(c[1])), term.Apply(notation.Sqrt, spelledLike(r.written, d))
	if negative {
		spread = term.Product(imaginary, spread.WithArgs(opposite(spread.Args[0])))
	}
	if d.Is(0) {
		return by(quadraticFormulaRule, root(minusB))
	}
	return by(quadraticFormulaRule, term.Any(root(minusB, spread), root(minusB, term.Negated(spread))))
}

// vieta names the sum and the product of the roots, and finds the roots from them if they are rational.
func (r relation) vieta() route {
	c := r.quadratic()
	if c == nil || !r.isEquation() || r.hasBrackets() {
		return nil
	}
	spread := term.Tidy(term.Apply(notation.Sqrt, discriminantOf(c)))
	if spread.Rat() == nil {
		return nil
	}
	root := func(spread *term.Term) *term.Term {
		return r.equal(term.Letter(r.x), divided(term.Difference(spread, c[1]), timesEach(c[2], term.Int(2))))
	}
	first, second := term.Letter(r.x+"_1"), term.Letter(r.x+"_2")
	return route{{Rule: vietaRule, Line: anyOf(root(spread), root(term.Negated(spread))), Asides: []*term.Term{
		term.New(term.Equal, term.Sum(first, second), r.work.quotient(opposite(c[1]), c[2])),
		term.New(term.Equal, term.Product(first, second), r.work.quotient(c[0], c[2])),
	}}}
}

// completeSquare turns ax² + bx + c = 0 into (x + b/2a)² = (b² - 4ac)/4a².
func (r relation) completeSquare() route {
	c := r.coefficients(r.gap())
	if len(c) != 3 || c[1].Is(0) || r.hasBrackets() || r.work.sign(c[2]) == 0 {
		return nil
	}
	twiceA := timesEach(c[2], term.Int(2))
	square := term.Power(term.Sum(term.Letter(r.x), r.work.quotient(c[1], twiceA)), term.Int(2))
	return by(completeSquareRule, r.with(r.opTimes(r.work.sign(c[2])), square, r.work.value(divided(discriminantOf(c), term.Power(twiceA, term.Int(2))))))
}
