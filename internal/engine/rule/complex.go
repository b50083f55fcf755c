package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A complex expression is brought to a + bi from the inside out. Real algebra does only what is left in each part:
//
//	(7 + i)/(2 - 3i)
//	(7 + i)(2 + 3i)/((2 - 3i)(2 + 3i))   times-conjugate
//	(14 + 21i + 2i + 3i²)/(4 + 9)        expand
//	(14 + 21i + 2i - 3)/(4 + 9)          power-of-i
//	(11 + 23i)/13                        gather-parts
//	11/13 + 23i/13                       which is free

var (
	imaginaryRootRule    = define(Rule{ID: "imaginary-root", task: "evaluate sqrt(-9) over C", gives: "3i"})
	powerOfIRule         = define(Rule{ID: "power-of-i", task: "evaluate i^7 over C", gives: "-i"})
	gatherPartsRule      = define(Rule{ID: "gather-parts", task: "evaluate 1 + 2i + 3 - 5i over C", gives: "4 - 3i"})
	complexConjugateRule = define(Rule{ID: "complex-conjugate", task: "evaluate conj(2 + 3i) over C", gives: "2 - 3i"})
	complexPartRule      = define(Rule{ID: "complex-part", task: "evaluate Im(2 + 3i) over C", gives: "3"})
	complexModulusRule   = define(Rule{ID: "complex-modulus", task: "evaluate |3 + 4i| over C", gives: "sqrt(3^2 + 4^2)"})
	argumentRule         = define(Rule{ID: "argument", task: "evaluate arg(-1 + i) over C", gives: "3pi/4"})
	timesConjugateRule   = define(Rule{ID: "times-conjugate", task: "evaluate 5/(2 + i) over C", gives: "5(2 - i)/((2 + i)(2 - i))"})
	complexRootRule      = define(Rule{ID: "complex-square-root", task: "evaluate sqrt(3 + 4i) over C", gives: "2 + i"})
	complexFactorRule    = define(Rule{ID: "complex-factors", task: "factor z^2 + 4 over C", gives: "(z - 2i)(z + 2i)"})
)

var imaginary = term.New(term.Imaginary)

// complexMoves returns the strategy. It is a function, since its laws plan the real parts in turn.
func complexMoves() strategy {
	return strategy{
		deep(imaginaryRootRule, (*rewriter).imaginaryRoot),
		shallow(deMoivreRule, (*rewriter).deMoivre),
		shallow(polarProductRule, (*rewriter).polarProduct),
		shallow(eulerRule, (*rewriter).euler),
		onWhole(trigValueRule, (*rewriter).polarValues),
		onWhole(powerOfIRule, (*rewriter).powersOfI),
		deep(gatherPartsRule, (*rewriter).gatherParts),
		together(complexPartRule,
			shallow(complexConjugateRule, (*rewriter).complexConjugate), shallow(complexPartRule, (*rewriter).complexPart),
			shallow(complexModulusRule, (*rewriter).complexModulus), shallow(argumentRule, (*rewriter).argument),
			shallow(complexRootRule, (*rewriter).complexRoot)),
		shallow(toPolarRule, (*rewriter).polarBase),
		shallow(ByID("expand"), (*rewriter).multiplyComplex),
		shallow(timesConjugateRule, (*rewriter).timesConjugate),
		shallow(gatherPartsRule, (*rewriter).splitParts),
	}
}

func onWhole(r *Rule, rewrite func(*rewriter, *term.Term) *term.Term) *move {
	m := shallow(r, rewrite)
	m.whole = true
	return m
}

func isNegativeRoot(t *term.Term) bool {
	return t.Calls(notation.Sqrt) && !t.HasImaginary() && t.IsConstant() && t.Args[0].Float(nil) < 0
}

// isComplex reports whether an expression is for [Solver.planComplex].
func (s *Solver) isComplex(t *term.Term) bool {
	return s.task.Complex && s.task.Verb != task.Factor && s.task.Verb != task.Show && (s.wantsPolar() || needsComplexMoves(t))
}

func needsComplexMoves(t *term.Term) bool {
	return t.HasImaginary() || t.Contains(func(part *term.Term) bool { return isNegativeRoot(part) || part.IsPartOfComplex() && part.IsConstant() })
}

func (s *Solver) planComplex(b *budget.Budget, line *term.Term) (steps []Step, ok bool) {
	moves := complexMoves()
	for line = term.InRadians(line); len(steps) < maxSteps && !b.Spent(); line = steps[len(steps)-1].Line {
		if s.wantsPolar() && s.complexFinished(b, line) {
			return steps, true
		}
		if !needsComplexMoves(line) && !s.wantsPolar() {
			rest, ok := s.toGoal(b, line)
			if len(steps) > 0 && steps[len(steps)-1].Rule == complexModulusRule {
				rest = asOneMove(rest)
			}
			return append(steps, rest...), ok
		}
		step, found := s.next(b, moves, line)
		if !found && s.wantsPolar() {
			step, found = s.inPolarForm(b, line)
		}
		if !found {
			return steps, s.complexFinished(b, line)
		}
		step.Free = s.complexFinished(b, line) || !s.numeric && step.Rule == gatherPartsRule ||
			step.Rule == powerOfIRule && line.Op != term.Mul && line.Op != term.Pow && !s.task.Subject.Contains(isPowerOfI) // the i² of a product goes without saying
		steps = append(steps, step)
	}
	return steps, false
}

// asOneMove returns steps of which only the first costs a move, as the squares, the sum and the root of a modulus do.
func asOneMove(steps []Step) []Step {
	steps = slices.Clone(steps)
	for i := range steps {
		steps[i].Free = steps[i].Free || Cost(steps[:i]) > 0
	}
	return steps
}

// complexFinished accepts a + bi, (a + bi)/n in lowest terms, and the polar form where no table gives its parts.
func (s *Solver) complexFinished(b *budget.Budget, line *term.Term) bool {
	if s.isPolarForm(line) {
		_, hasValues := s.next(b, strategy{trigValues}, expandedPolar(line))
		return s.wantsPolar() || s.task.Unknowns != nil || !hasValues
	}
	if sign, _ := unsigned(line); sign.Op == term.Div && sign.Args[0].Op == term.Add && sign.Args[1].Op == term.Number {
		common := new(big.Int).Set(sign.Args[1].Rat().Num())
		for _, f := range factorsOfTerms(sign.Args[0]) {
			if common.GCD(nil, nil, common, f.Coefficient.Num()); !f.Coefficient.IsInt() {
				return false
			}
		}
		if line = sign.Args[0]; common.BitLen() > 1 || sign.Args[1].Is(1) {
			return false
		}
	}
	if s.task.Unknowns != nil { // z = ±(2 + 3i)
		line, _ = unsigned(line)
	}
	re, im, ok := partsOf(line)
	return ok && !s.wantsPolar() && s.arePartsFinished(line, re, im)
}

func (s *Solver) arePartsFinished(sum, re, im *term.Term) bool {
	return term.IsTidy(sum) && s.Simplifier().Finished(re) && s.Simplifier().Finished(im)
}

// partsOf returns the real and the imaginary part of a sum in which no term has i but as a single factor.
func partsOf(sum *term.Term) (re, im *term.Term, ok bool) {
	var parts [2][]*term.Term
	for _, t := range sum.Terms() {
		if !needsComplexMoves(t) {
			parts[0] = append(parts[0], t)
			continue
		}
		f := t.Factors()
		i := slices.IndexFunc(f.Powers, func(p term.Factor) bool { return p.Base.Op == term.Imaginary && p.Exponent == 1 })
		if i < 0 {
			return nil, nil, false
		}
		if f.Powers = slices.Delete(f.Powers, i, i+1); needsComplexMoves(f.Term()) {
			return nil, nil, false
		}
		parts[1] = append(parts[1], f.Term())
	}
	return term.Sum(parts[0]...), term.Sum(parts[1]...), true
}

// numberParts is partsOf for a number, or an expression in letters that are real by custom.
func numberParts(t *term.Term) (re, im *term.Term, ok bool) {
	if slices.ContainsFunc(term.Letters(t), func(letter string) bool { return letter[0] == 'z' || letter[0] == 'w' }) {
		return nil, nil, false
	}
	return partsOf(t)
}

func (w *rewriter) simplest(t *term.Term) *term.Term {
	return w.solver.simplest(w.budget, term.Tidy(t))
}

func (w *rewriter) imaginaryRoot(t *term.Term) *term.Term {
	if !isNegativeRoot(t) {
		return nil
	}
	return term.Rectangular(term.Int(0), w.simplest(t.WithArgs(opposite(term.Tidy(t.Args[0])))))
}

// polarValues puts in those of the sines and the cosines.
func (w *rewriter) polarValues(line *term.Term) *term.Term {
	if step, ok := w.solver.apply(w.budget, trigValues, line); ok {
		return term.Tidy(step.Line)
	}
	return nil
}

// powersOfI goes from the outside in, so that 15i² becomes -15 and not 15·(-1).
func (w *rewriter) powersOfI(line *term.Term) *term.Term {
	return line.Rewrite(func(t *term.Term) *term.Term {
		if t.Op == term.Div && t.Args[0].Op == term.Add {
			return nil
		}
		return w.powerOfI(t)
	})
}

// powerOfI takes the powers of i out of a product, and those of a multiple of i.
func (w *rewriter) powerOfI(t *term.Term) *term.Term {
	if !t.HasImaginary() || !t.IsProduct() && t.Op != term.Pow {
		return nil
	}
	f, count, written := t.Factors(), 0, 0
	rest := term.Factors{Coefficient: f.Coefficient}
	for _, p := range f.Powers {
		if re, im, ok := partsOf(p.Base); ok && re.Is(0) && p.Base.HasImaginary() {
			count, written = count+p.Exponent, written+max(p.Exponent, 2-p.Exponent)
			if p.Base = im; im.Is(1) {
				continue
			}
		}
		rest.Powers = append(rest.Powers, p)
	}
	if written < 2 {
		return nil
	}
	if count&1 != 0 {
		rest.Powers = append(rest.Powers, term.Factor{Base: imaginary, Exponent: 1})
	}
	return inBookOrder(negatedIf(count&2 != 0, rest.Term()))
}

// gatherParts collects and works out the parts of a sum, and any real arithmetic beside it.
func (w *rewriter) gatherParts(t *term.Term) *term.Term {
	if t.Op == term.Div && t.HasImaginary() && !needsComplexMoves(t.Args[1]) && !term.IsTidy(t.Args[1]) {
		return t.WithArgs(t.Args[0], w.simplest(t.Args[1]))
	}
	re, im, ok := partsOf(withoutBrackets(t))
	switch {
	case !ok:
		return nil
	case !t.HasImaginary() && t == w.line:
		return nil
	case !t.HasImaginary() && t.IsConstant() && !term.IsTidy(t):
		return term.Tidy(t)
	case !t.HasImaginary(), t.Op != term.Add && t != w.line && term.IsTidy(t), withoutBrackets(t) == t && w.solver.arePartsFinished(t, re, im):
		return nil
	}
	return term.Rectangular(w.simplest(re), w.simplest(im))
}

// withoutBrackets opens those that are subtracted in a sum.
func withoutBrackets(sum *term.Term) *term.Term {
	if sum.Op != term.Add {
		return sum
	}
	return sum.Map(func(t *term.Term) *term.Term {
		if t.Op == term.Neg && t.Args[0].Op == term.Add {
			return opposite(t.Args[0])
		}
		return t
	})
}

func isPowerOfI(t *term.Term) bool { return t.Op == term.Pow && t.Args[0].Op == term.Imaginary }

// splitParts divides each part of a number by a real denominator.
func (w *rewriter) splitParts(t *term.Term) *term.Term {
	above, below := t.Factors().Fraction()
	above, minus := unsigned(above)
	re, im, ok := partsOf(above)
	if !ok || !t.IsProduct() || above.Op != term.Add || !above.HasImaginary() || needsComplexMoves(below) {
		return nil
	}
	part := func(x *term.Term) *term.Term { return w.simplest(negatedIf(minus, divided(x, below))) }
	return term.Rectangular(part(re), part(im))
}

// operandOf returns the parts of the number that t applies a function to.
func operandOf(t *term.Term, applies bool) (re, im *term.Term, ok bool) {
	if !applies {
		return nil, nil, false
	}
	return numberParts(t.Args[0])
}

func (w *rewriter) complexConjugate(t *term.Term) *term.Term {
	if re, im, ok := operandOf(t, t.Calls(notation.Conj)); ok {
		return term.Rectangular(re, opposite(im))
	}
	return nil
}

func (w *rewriter) complexPart(t *term.Term) *term.Term {
	re, im, _ := operandOf(t, t.Calls(notation.Re) || t.Calls(notation.Im))
	if t.Calls(notation.Im) {
		return im
	}
	return re
}

func modulusOf(re, im *term.Term) *term.Term {
	return term.Apply(notation.Sqrt, term.Sum(term.Power(re, term.Int(2)), term.Power(im, term.Int(2))))
}

func (w *rewriter) complexModulus(t *term.Term) *term.Term {
	if re, im, ok := operandOf(t, t.Op == term.Abs && t.HasImaginary()); ok {
		return modulusOf(re, im)
	}
	if t.Op != term.Abs || t.Args[0].Op != term.Div || !t.Args[0].Args[0].HasImaginary() || !t.Args[0].Args[1].HasImaginary() {
		return nil
	}
	return t.Args[0].Map(func(part *term.Term) *term.Term { return t.WithArgs(part) }) // it spares the division
}

func (w *rewriter) argument(t *term.Term) *term.Term {
	if re, im, ok := operandOf(t, t.Calls(notation.Arg) && t.IsConstant()); ok {
		return w.argumentOf(re, im)
	}
	return nil
}

// complexRoot takes the principal square root of a + bi.
func (w *rewriter) complexRoot(t *term.Term) *term.Term {
	re, im, ok := operandOf(t, t.Calls(notation.Sqrt) && t.HasImaginary() && t.IsConstant())
	if !ok {
		return nil
	}
	size := w.simplest(modulusOf(re, im))
	half := func(x *term.Term) *term.Term {
		return w.simplest(term.Apply(notation.Sqrt, w.simplest(divided(term.Sum(size, x), term.Int(2)))))
	}
	return term.Rectangular(half(re), negatedIf(im.Float(nil) < 0, half(term.Negated(re))))
}
