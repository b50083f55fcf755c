package rule

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var (
	toPolarRule      = define(Rule{ID: "to-polar", task: "write 1 + i in polar form", gives: "sqrt(2)(cos(pi/4) + i sin(pi/4))"})
	deMoivreRule     = define(Rule{ID: "de-moivre", task: "evaluate (cos(pi/7) + i sin(pi/7))^3 over C", gives: "cos(3pi/7) + i sin(3pi/7)"})
	polarProductRule = define(Rule{ID: "polar-product", task: "evaluate 2e^(i pi/7)*3e^(2i pi/7) over C", gives: "6(cos(3pi/7) + i sin(3pi/7))"})
	eulerRule        = define(Rule{ID: "euler", task: "evaluate e^(i pi/3) over C", gives: "cos(pi/3) + i sin(pi/3)"})
	allRootsRule     = define(Rule{ID: "complex-roots", task: "solve z^2 = -4 over C", gives: "z = 2i or z = -2i"})
	// The real system that this leads to is another task, which package derive joins on.
	_ = define(Rule{ID: "equate-parts", unoffered: true, task: "solve z + 2conj(z) = 3 - i over C", gives: "3Re(z) = 3 and -Im(z) = -1"})
)

// maxRoots is the highest power whose roots are listed.
const maxRoots = 12

// A polar is the number size·(cos angle + i sin angle).
type polar struct{ size, angle *term.Term }

func (p polar) term() *term.Term {
	turn := term.Sum(cosine(p.angle), term.Product(imaginary, term.Apply(notation.Sin, p.angle)))
	if p.size.Is(1) {
		return turn
	}
	return term.Product(p.size, turn)
}

// angleOf returns the θ of cos θ ± i sin θ or of e^(iθ), or nil.
func angleOf(t *term.Term) *term.Term {
	if base, exponent := t.AsPower(); base.Op == term.Euler {
		if re, im, ok := partsOf(exponent); ok && re.Is(0) && !im.Is(0) {
			return im
		}
		return nil
	}
	re, im, ok := partsOf(t)
	if !ok || !re.Calls(notation.Cos) {
		return nil
	}
	if sine, minus := unsigned(im); sine.Calls(notation.Sin) && term.Same(sine.Args[0], re.Args[0]) {
		return negatedIf(minus, re.Args[0])
	}
	return nil
}

// asPolar reads a product of real factors and of turns, with nothing worked out. It also returns how many turns there are, by their powers.
func asPolar(t *term.Term) (p polar, turns int) {
	f := t.Factors()
	size := term.Factors{Coefficient: f.Coefficient}
	var angles []*term.Term
	for _, factor := range f.Powers {
		inner, count := polar{term.Int(1), angleOf(factor.Base)}, 1
		if inner.angle == nil && factor.Base.IsProduct() {
			inner, count = asPolar(factor.Base)
		}
		switch {
		case !factor.Base.HasImaginary():
			size.Powers = append(size.Powers, factor)
			continue
		case inner.angle == nil:
			return polar{}, 0
		case !inner.size.Is(1):
			size.Powers = append(size.Powers, term.Factor{Base: inner.size, Exponent: factor.Exponent})
		}
		if turns += count * max(factor.Exponent, 1-factor.Exponent); factor.Exponent != 1 {
			inner.angle = term.Product(term.Int(factor.Exponent), inner.angle)
		}
		angles = append(angles, inner.angle)
	}
	if turns == 0 {
		return polar{}, 0
	}
	return polar{size.Term(), term.Sum(angles...)}, turns
}

// expandedPolar returns a polar form with a cosine and a sine.
func expandedPolar(t *term.Term) *term.Term {
	p, _ := asPolar(t)
	return p.term()
}

func (s *Solver) wantsPolar() bool { return s.task.Polar && !s.ofParts }

// isPolarForm reports whether a line is r(cos θ + i sin θ) or re^(iθ), with r positive and θ within one turn.
func (s *Solver) isPolarForm(line *term.Term) bool {
	line = term.InRadians(line)
	p, turns := asPolar(line)
	return turns == 1 && p.size.Float(nil) > 0 && math.Abs(p.angle.Float(nil)) < 2*math.Pi-1e-9 && term.IsTidy(p.angle) &&
		countFactors(line, isPlain) <= 2 && s.Simplifier().Finished(p.size)
}

func (w *rewriter) tidied(p polar) *term.Term {
	angle := term.Tidy(p.angle)
	if turns := term.Tidy(divided(angle, term.New(term.Pi))); angle.IsConstant() && angle.Has(term.Pi) {
		if r := w.simplest(turns).Rat(); r != nil {
			whole := new(big.Int).Quo(r.Num(), new(big.Int).Lsh(r.Denom(), 1))
			angle = term.Tidy(term.Product(term.Rat(new(big.Rat).Sub(r, new(big.Rat).SetInt(whole.Lsh(whole, 1)))), term.New(term.Pi)))
		}
	}
	return polar{w.simplest(p.size), angle}.term()
}

func (w *rewriter) deMoivre(t *term.Term) *term.Term {
	if p, turns := asPolar(t); t.Op == term.Pow && turns > 1 {
		return w.tidied(p)
	}
	return nil
}

// deMoivreUnworked leaves the power of the modulus to be worked out, and the whole turns in the angle.
func (w *rewriter) deMoivreUnworked(t *term.Term) *term.Term {
	if p, turns := asPolar(t); t.Op == term.Pow && turns > 1 {
		return polar{p.size, term.Tidy(p.angle)}.term()
	}
	return nil
}

// polarProduct multiplies and divides numbers in polar form, and tidies one that is alone.
func (w *rewriter) polarProduct(t *term.Term) *term.Term {
	p, turns := asPolar(t)
	if turns > 1 || turns == 1 && t == w.line && w.solver.wantsPolar() && p.size.Float(nil) > 0 {
		return w.tidied(p)
	}
	return nil
}

func (w *rewriter) euler(t *term.Term) *term.Term {
	base, exponent := t.AsPower()
	re, im, ok := partsOf(exponent)
	switch {
	case base.Op != term.Euler || !ok || !exponent.HasImaginary():
		return nil
	case re.Is(0):
		return polar{term.Int(1), im}.term()
	}
	return polar{term.Power(base, re), im}.term()
}

// argumentOf returns the argument of a number in (-π, π], or nil for 0.
func (w *rewriter) argumentOf(re, im *term.Term) *term.Term {
	x, y, pi := re.Float(nil), im.Float(nil), term.New(term.Pi)
	twelfths := math.Atan2(y, x) * 12 / math.Pi
	switch {
	case x == 0 && y == 0, math.IsNaN(twelfths):
		return nil
	case term.Near(twelfths, math.Round(twelfths)):
		return term.Tidy(term.Product(term.Rat(big.NewRat(int64(math.Round(twelfths)), 12)), pi))
	}
	angle := negatedIf(x*y < 0, term.Apply(notation.Atan, w.simplest(negatedIf(x*y < 0, divided(im, re)))))
	if x > 0 {
		return angle
	}
	return term.Sum(negatedIf(y < 0, pi), angle)
}

// polarOf returns a number that is written as a + bi in polar form.
func (w *rewriter) polarOf(t *term.Term) (polar, bool) {
	re, im, ok := partsOf(t)
	if !ok || !t.IsConstant() {
		return polar{}, false
	}
	angle := w.argumentOf(re, im)
	return polar{w.simplest(modulusOf(re, im)), angle}, angle != nil
}

// polarBase writes the base of a high power in polar form, if its angle is in the table.
func (w *rewriter) polarBase(t *term.Term) *term.Term {
	const high = 5
	if base, n := wholePower(t); max(n, -n) >= high && base.Op == term.Add && base.HasImaginary() {
		if p, ok := w.polarOf(base); ok && !p.angle.Has(term.Call) {
			return t.WithArgs(p.term(), t.Args[1])
		}
	}
	return nil
}

// bySquares writes an even power of a + bi as a power of its square, which is often simpler.
func (w *rewriter) bySquares(t *term.Term) *term.Term {
	if base, n := wholePower(t); n > 2 && base.Op == term.Add && base.HasImaginary() {
		power := term.Power(w.simplest(squared(base)), term.Int(n/2))
		if n%2 == 0 {
			return power
		}
		return term.Product(power, base)
	}
	return nil
}

// inPolarForm returns the last step of a task that asks for that form.
func (s *Solver) inPolarForm(b *budget.Budget, line *term.Term) (Step, bool) {
	p, ok := (&rewriter{solver: s, budget: b, line: line}).polarOf(line)
	if !ok {
		return Step{}, false
	}
	asides := []*term.Term{term.New(term.Equal, term.Letter("r"), p.size), term.New(term.Equal, term.Letter("theta"), p.angle)}
	return Step{Rule: toPolarRule, Asides: asides, Line: p.term()}, true
}

// complexSteps returns the single moves on a complex expression, with those that no plan makes.
func (s *Solver) complexSteps(b *budget.Budget, line *term.Term) (steps []Step) {
	for _, m := range append(complexMoves(),
		shallow(ByID("expand"), (*rewriter).bySquares), shallow(deMoivreRule, (*rewriter).deMoivreUnworked),
		shallow(timesConjugateRule, overSquares(false)), shallow(timesConjugateRule, overSquares(true))) {
		if step, ok := s.apply(b, m, term.InRadians(line)); ok {
			steps = append(steps, step)
		}
	}
	return steps
}

// complexTactics are those of [plannedTactics] that never ask for a sign, with all the roots of a power.
func complexTactics() []tactic {
	return []tactic{
		relation.factorFurther, relation.zeroProduct, relation.allRoots, relation.clearFirst, relation.isolate,
		relation.substituteForTrinomial, relation.factorShared, relation.clearUnknownDenominators, relation.clearNumbers,
		relation.multiplyOut, relation.toZero, relation.factor, relation.discriminant,
	}
}

// allRoots solves fⁿ = w: a square by ±, and a higher power in polar form.
func (r relation) allRoots() route {
	base, n := wholePower(r.left)
	if !r.isEquation() || !r.isIsolated() || n < 2 || n > maxRoots || r.right.Is(0) {
		return nil
	}
	if n == 2 {
		root := r.work.value(term.Apply(notation.Sqrt, r.work.value(r.right)))
		return by(allRootsRule, anyOf(r.equal(base, root), r.equal(base, opposite(root))))
	}
	w := &rewriter{solver: r.work.solver, budget: r.work.budget}
	var steps route
	p, turns := asPolar(term.InRadians(r.right))
	if turns != 1 || !(p.size.Float(nil) > 0) {
		var ok bool
		if p, ok = w.polarOf(r.work.value(r.right)); !ok {
			return nil
		}
		steps = by(toPolarRule, term.New(term.Equal, r.left, p.term()))
	}
	size := w.simplest(rootOf(p.size, n))
	var roots, values []*term.Term
	for k := range n {
		angle := w.simplest(divided(term.Sum(p.angle, term.Product(term.Int(2*k), term.New(term.Pi))), term.Int(n)))
		root := polar{size, angle}.term()
		roots, values = append(roots, term.New(term.Equal, base, root)), append(values, term.New(term.Equal, base, w.solver.simplest(w.budget, cmp.Or(w.polarValues(root), root))))
	}
	steps = append(steps, by(allRootsRule, term.Any(roots...))...)
	if worked := term.Any(values...); !slices.ContainsFunc(values, func(v *term.Term) bool { return v.Contains((*term.Term).IsTrig) }) {
		steps = append(steps, freely(trigValueRule, worked)...)
	}
	return steps
}
