package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A relation is one equation or inequality in one unknown, turned so that the unknown is on the left.
type relation struct {
	work        *work
	ring        *poly.Ring
	written     *term.Term
	x           string
	op          term.Op
	left, right *term.Term
	turned      bool
	gaps        *[2]*term.Term // once they are asked for: as written, and turned
}

// A tactic returns a way to go on from a relation, or nil if it does not apply.
type tactic func(relation) route

// plannedTactics lists the tactics in the order in which a good student reaches for them.
func plannedTactics() []tactic {
	return []tactic{
		relation.workOutConstants, relation.conclude, relation.squareOfRoot,
		relation.factorFurther, relation.zeroProduct, relation.signChart,
		relation.takeRoots, relation.takeAnyRoot, relation.raise, relation.splitModulus, relation.inverseTrig,
		relation.equateExponents, relation.dropLogarithms, relation.combineLogarithms,
		relation.factorBinomial, relation.clearFirst, relation.isolate,
		relation.commonBase, relation.divideByPower, relation.takeLogarithms,
		relation.substituteForTrinomial, relation.factorShared,
		relation.clearUnknownDenominators, relation.oneFraction,
		relation.mergeFunctions, relation.isolateRoot, relation.isolateLogarithm, relation.isolateModulus, relation.splitByStretches,
		relation.divideByCosine, relation.auxiliaryAngle, relation.trigIdentity, relation.equalAngles, relation.substituteSum,
		relation.clearNumbers, relation.writeInOneFunction, relation.oneBase, relation.multiplyOut,
		relation.toZero, relation.factor, relation.discriminant, relation.substitute, relation.lastIdentity,
	}
}

func (r relation) tactics() []tactic {
	if r.work.solver.task.Complex {
		return complexTactics()
	}
	return plannedTactics()
}

// relation reads a statement as a relation in one of the unknowns, if it is one.
func (w *work) relation(t *term.Term) (relation, bool) {
	unknowns := w.unknownsIn(t)
	if !t.IsRelation() || len(unknowns) != 1 {
		return relation{}, false
	}
	r := relation{work: w, ring: poly.NewRing(w.budget), written: t, x: unknowns[0], op: t.Op, left: t.Args[0], right: t.Args[1]}
	r.gaps = new([2]*term.Term)
	if !r.varies(r.left) {
		r = r.turn()
	}
	return r, true
}

func (r relation) turn() relation {
	r.op, r.left, r.right, r.turned = r.op.Mirrored(), r.right, r.left, !r.turned
	return r
}

// solveRelation solves an equation or an inequality that has one unknown at most.
func (w *work) solveRelation(t *term.Term) (route, bool) {
	r, ok := w.relation(t)
	switch {
	case !ok && t.Mentions(w.waiting...):
		return nil, true
	case !ok:
		truth := w.truthOf(t)
		return freely(concludeRule, truth), truth != nil
	case r.left.Op == term.Symbol && !r.varies(r.right):
		if w.solver.isValue(r.right) {
			return nil, true
		}
		return freely(arithmeticRule, changed(t, r.with(r.op, r.left, r.right))), true
	}
	return w.firstThatSolves(t, func(yield func(route) bool) {
		if collected := changed(t, w.solver.collected(t)); collected != nil {
			yield(freely(collectRule, collected))
			return
		}
		for _, tactic := range r.tactics() {
			if !yield(r.try(tactic)) {
				return
			}
		}
	})
}

// try runs a tactic, and discards its result if the arithmetic under it was cut short.
func (r relation) try(t tactic) route {
	if !r.work.budget.Spend(r.written.Size()) {
		return nil
	}
	if steps := t(r); !r.ring.Failed() {
		return steps
	}
	return nil
}

func (r relation) varies(t *term.Term) bool { return t.Mentions(r.x) }

func (r relation) isEquation() bool { return r.op == term.Equal }

// isIsolated reports whether the unknown is on one side only.
func (r relation) isIsolated() bool { return !r.varies(r.right) }

// with returns a tidy relation between new sides, the way round that the old one was written,
// and in decimals if that had any. An answer is worked out, and has its unknown first.
func (r relation) with(op term.Op, left, right *term.Term) *term.Term {
	left, right = term.Tidy(left), term.Tidy(right)
	t := term.New(op, left, right)
	switch {
	case left.Op == term.Symbol && left.Name == r.x && !r.varies(right):
		t = term.New(op, left, r.work.value(right))
	case right.Op == term.Symbol && right.Name == r.x && !r.varies(left):
		t = term.New(op.Mirrored(), right, r.work.value(left))
	case r.turned && !right.Is(0):
		t = mirrored(t)
	}
	return spelledAs(r.written, t)
}

// spelledAs writes the coefficients and the bases of a relation as decimals, if the model has decimals.
func spelledAs(model, t *term.Term) *term.Term {
	if !model.Contains(isDecimal) {
		return t
	}
	return t.Map(inDecimals).Rewrite(func(part *term.Term) *term.Term {
		switch {
		case isLogarithm(part), isRoot(part):
			return part.Map(inDecimals)
		case part.Op == term.Pow && isPlain(part.Args[0]):
			return part.WithArgs(inDecimals(part.Args[0]), part.Args[1])
		}
		return nil
	})
}

// equal is [relation.with] for an equation.
func (r relation) equal(left, right *term.Term) *term.Term { return r.with(term.Equal, left, right) }

// opTimes returns the relation that holds once both sides are multiplied by something of the given sign.
func (r relation) opTimes(sign int) term.Op {
	if sign < 0 {
		return r.op.Mirrored()
	}
	return r.op
}

// isOrder reports whether the relation is < or one of its kin, and so minds signs.
func (r relation) isOrder() bool { return r.op != term.Equal && r.op != term.NotEqual }

func (r relation) hasDecimals() bool { return r.written.Contains(isDecimal) }

// gap returns the left side minus the right, term by term.
func (r relation) gap() *term.Term {
	gap := &r.gaps[0]
	if r.turned {
		gap = &r.gaps[1]
	}
	if r.right.Is(0) {
		return r.left
	}
	if *gap == nil {
		*gap = term.Tidy(term.Sum(r.left, opposite(r.right)))
	}
	return *gap
}

// divided returns a/b, not yet tidy.
func divided(a, b *term.Term) *term.Term { return term.New(term.Div, a, b) }

// timesEach multiplies each term of a sum by a factor.
func timesEach(sum, factor *term.Term) *term.Term {
	var terms []*term.Term
	for _, t := range sum.Terms() {
		terms = append(terms, term.Product(factor, t))
	}
	return term.Tidy(term.Sum(terms...))
}

// separate parts the terms of a sum into those that pass a test and the rest.
func separate(sum *term.Term, test func(*term.Term) bool) (passed, rest []*term.Term) {
	for _, t := range sum.Terms() {
		if test(t) {
			passed = append(passed, t)
		} else if !t.Is(0) {
			rest = append(rest, t)
		}
	}
	return passed, rest
}

// apart parts a product into its coefficient and its kernel, the factors that vary: 3a and (x + 1)².
func apart(t *term.Term, varies func(*term.Term) bool) (coefficient, kernel *term.Term) {
	f := t.Factors()
	fixed, varying := term.Factors{Coefficient: f.Coefficient}, term.Factors{Coefficient: big.NewRat(1, 1)}
	for _, p := range f.Powers {
		if varies(p.Base) {
			varying.Powers = append(varying.Powers, p)
		} else {
			fixed.Powers = append(fixed.Powers, p)
		}
	}
	return fixed.Term(), varying.Term()
}

func (r relation) apart(t *term.Term) (coefficient, kernel *term.Term) { return apart(t, r.varies) }

// varyingFactors returns the factors of a product that hold the unknown.
func (r relation) varyingFactors(t *term.Term) []term.Factor {
	return slices.DeleteFunc(t.Factors().Powers, func(p term.Factor) bool { return !r.varies(p.Base) })
}

// find returns the different parts of the relation that hold the unknown and pass a test, outermost first.
func (r relation) find(test func(*term.Term) bool) (found []*term.Term) {
	for part := range r.written.Parts() {
		if test(part) && r.varies(part) {
			found = appendNew(found, part)
		}
	}
	return found
}

// kernelsOf returns the variables of some polynomials that hold the unknown.
func (r relation) kernelsOf(polys ...poly.Poly) (vars []int) {
	for _, p := range polys {
		for _, v := range p.Vars() {
			if r.varies(r.ring.Kernel(v)) && !slices.Contains(vars, v) {
				vars = append(vars, v)
			}
		}
	}
	return vars
}

// coefficients returns those of a polynomial in the unknown itself, by rising power, or nil for any other expression.
func (r relation) coefficients(t *term.Term) []*term.Term {
	p, ok := r.ring.Poly(t)
	vars := r.kernelsOf(p)
	if !ok || len(vars) != 1 || r.ring.Kernel(vars[0]).Op != term.Symbol {
		return nil
	}
	var all []*term.Term
	for _, c := range p.Coefficients(vars[0]) {
		all = append(all, r.ring.Term(c))
	}
	return all
}

// expanded multiplies everything out, squares of roots included.
func (r relation) expanded(t *term.Term) *term.Term {
	if p, ok := r.ring.Poly(t); ok {
		return r.ring.Term(r.ring.Reduce(p))
	}
	return t
}
