package rule

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// asPower reads a power or a root of something that varies, with a rational exponent. That is nil for any other term.
func (r relation) asPower(t *term.Term) (base *term.Term, exponent *big.Rat) {
	base, e := t.AsPower()
	if base == t || !r.varies(base) {
		return nil, nil
	}
	return base, e.Rat()
}

// rootDegree returns the degree of a root of the unknown, and 1 for any other term.
func (r relation) rootDegree(t *term.Term) int {
	if _, e := r.asPower(t); e != nil && e.Denom().BitLen() < 8 {
		return int(e.Denom().Int64())
	}
	return 1
}

// hasRoot reports whether a root of the unknown is among the factors of a term.
func (r relation) hasRoot(t *term.Term) bool {
	return slices.ContainsFunc(t.Factors().Powers, func(p term.Factor) bool { return r.rootDegree(p.Base) > 1 })
}

// raisedTo returns t^e, as a root where e is 1/n.
func raisedTo(t *term.Term, e *big.Rat) *term.Term {
	power := term.Power(t, term.Rat(e))
	if _, degree, ok := asRoot(power); ok && power != t {
		return rootOf(t, degree)
	}
	return power
}

// takeRoots undoes a power: f^n = c, f^(2/3) = c or f^n = g^n.
func (r relation) takeRoots() route {
	base, e := r.asPower(r.left)
	if e == nil || e.Sign() == 0 || e.Num().Cmp(big.NewInt(1)) == 0 || e.Sign() < 0 && (e.IsInt() || !r.isEquation()) {
		return nil
	}
	even, evenRoot := e.Num().Bit(0) == 0, e.Denom().Bit(0) == 0
	other, f := r.asPower(r.right)
	switch inverse := new(big.Rat).Inv(e); {
	case f != nil && f.Cmp(e) == 0 && e.IsInt() && (!even || r.isEquation()):
	case !r.isIsolated() || r.right.Is(0) && e.Sign() < 0:
		return nil
	case r.work.sign(r.right) >= 0:
		other = r.work.value(raisedTo(r.right, inverse))
	case even || evenRoot:
		return nil
	default:
		other = opposite(r.work.value(raisedTo(opposite(r.right), inverse)))
	}
	switch {
	case even && r.isOrder() && r.work.sign(r.right) == 0 && !r.right.Is(0):
		return nil
	case even:
		return by(takeRootsRule, r.bySize(base, other))
	case evenRoot && r.op.Allows(-1) && !r.isEquation():
		return by(takeRootsRule, allOf(r.compared(term.GreaterEqual, base), r.with(r.op, base, other)))
	}
	return by(takeRootsRule, r.with(r.op, base, other))
}

// bySize says without a modulus that |f| stands to g as the relation's sides do.
func (r relation) bySize(f, g *term.Term) *term.Term {
	r.turned = false
	above, below := r.with(r.op, f, g), r.with(r.op.Mirrored(), f, opposite(g))
	switch {
	case r.isEquation():
		return anyOf(above, below)
	case r.op.Allows(-1):
		return allOf(below, above)
	case g.Is(0) && !r.op.Allows(0):
		return r.with(term.NotEqual, f, g)
	}
	return anyOf(below, above)
}

// raise raises both sides to the power that removes a root which stands alone, perhaps with a coefficient.
func (r relation) raise() route {
	if !r.hasRoot(r.left) || r.right.Op != term.Add && !r.isEquation() && r.hasRoot(r.right) && r.op.Allows(1) {
		r = r.turn()
	}
	c, kernel := r.apart(r.left)
	if !r.hasRoot(r.left) || r.dividesBy(r.varies) || r.isIsolated() && !c.Is(1) && len(r.varyingFactors(kernel)) == 1 {
		return nil
	}
	others, rootless := separate(r.right, r.hasRoot)
	if !squaringLeavesFewer(len(others), len(rootless) > 0) {
		return nil
	}
	// Roots of one thing are better gathered, or named by a letter.
	if slices.ContainsFunc(others, func(t *term.Term) bool {
		_, k := r.apart(t)
		return len(k.Args) > 0 && len(kernel.Args) > 0 && term.Same(k.Args[0], kernel.Args[0])
	}) && r.right.Op == term.Add {
		return nil
	}
	if r.isEquation() {
		return r.raiseAsItStands()
	}
	n := r.rootDegree(kernel)
	if n%2 == 1 && n > 1 {
		return r.raiseAsItStands()
	}
	if n == 1 || r.work.sign(c) <= 0 || !r.isOrder() {
		return nil
	}
	return r.raiseInequality(r.raiseAsItStands()[0])
}

// squaringLeavesFewer reports whether squaring gets anywhere, with one root on one side and so many on the other.
// Each pair of those leaves a root, and so does each one that has a term without a root beside it.
func squaringLeavesFewer(roots int, besideOthers bool) bool {
	left := roots * (roots - 1) / 2
	if besideOthers {
		left += roots
	}
	return left <= roots
}

// raiseInequality adds the conditions under which an even power keeps an inequality between a root and g.
func (r relation) raiseInequality(raised Step) route {
	var defined []*term.Term
	for _, root := range r.find(func(t *term.Term) bool { return r.rootDegree(t)%2 == 0 }) {
		defined = append(defined, r.compared(term.GreaterEqual, root.Args[0]))
	}
	if !r.right.Is(0) && r.work.sign(r.right) <= 0 {
		if r.isIsolated() {
			return nil
		}
		raised.Line = allOf(r.compared(term.GreaterEqual, r.right), raised.Line)
		if r.op.Allows(1) {
			raised.Line = anyOf(r.compared(term.Less, r.right), raised.Line)
		}
	}
	raised.Line = r.work.withKnownBoundsMet(allOf(append(defined, raised.Line)...))
	return route{raised}
}

// raiseAsItStands raises both sides to the degree of their roots, or else squares them.
func (r relation) raiseAsItStands() route {
	n := 1
	for _, t := range r.terms() {
		for _, p := range t.Factors().Powers {
			if d := r.rootDegree(p.Base); n%d != 0 && n*d <= term.MaxExponent {
				n *= d
			}
		}
	}
	n = max(n, 2)
	raised := func(side *term.Term) *term.Term {
		if !r.varies(side) {
			return r.work.value(term.Power(side, term.Int(n)))
		}
		f := side.Factors()
		factors := []*term.Term{term.Power(term.Rat(f.Coefficient), term.Int(n))}
		for _, p := range f.Powers {
			base, e := r.asPower(p.Base)
			switch {
			case e == nil && p.Base.Op == term.Abs && n%2 == 0:
				base = p.Base.Args[0]
			case e == nil:
				base = p.Base
			}
			power := term.Tidy(term.Power(base, term.Rat(new(big.Rat).Mul(cmp.Or(e, big.NewRat(1, 1)), big.NewRat(int64(n*p.Exponent), 1)))))
			if !r.varies(power) {
				power = r.work.value(power)
			}
			factors = append(factors, power)
		}
		return term.Product(factors...)
	}
	rule := squareBothSidesRule
	if n > 2 {
		rule = raiseBothSidesRule
	}
	return by(rule, r.with(r.op, raised(r.left), raised(r.right)))
}

// square squares an equation with roots, moduli or sines as it stands, or an inequality between two moduli.
func (r relation) square() route {
	switch {
	case r.isEquation() && len(r.find(func(t *term.Term) bool { return r.rootDegree(t) > 1 || t.Op == term.Abs || isSineOrCosine(t) })) > 0,
		r.isSize(r.left) && r.isSize(r.right):
		return r.raiseAsItStands()
	}
	return nil
}

// isSize reports whether a side is a modulus or a number, and plainly not negative.
func (r relation) isSize(side *term.Term) bool {
	c, kernel := r.apart(side)
	return (kernel.Op == term.Abs || kernel.Is(1)) && r.work.sign(c) > 0
}

// isolateRoot leaves one root alone on its side. Two roots against a third, or a product of roots, are squared as they stand.
func (r relation) isolateRoot() route {
	return first(r.isolations(r.hasRoot))
}

// isolations leaves each term that passes a test alone on its side, the positive ones first.
func (r relation) isolations(test func(*term.Term) bool) (all []route) {
	terms := r.gap().Terms()
	for i, t := range terms {
		if !test(t) {
			continue
		}
		rest := term.Sum(slices.Delete(slices.Clone(terms), i, i+1)...)
		line, at := r.with(r.op, t, opposite(rest)), 0
		if leadsWithMinus(t) {
			line, at = r.with(r.op, rest, opposite(t)), len(all)
		}
		if steps := by(addBothSidesRule, changed(r.written, line)); steps != nil {
			all = slices.Insert(all, at, steps)
		}
	}
	return all
}

// squareOfRoot writes f for (√f)². An inequality keeps the condition that goes with it.
func (r relation) squareOfRoot() route {
	var conditions []*term.Term
	line := r.written.Rewrite(func(part *term.Term) *term.Term {
		base, n := wholePower(part)
		f, degree, ok := asRoot(base)
		if !ok || n%degree != 0 || !r.varies(f) {
			return nil
		}
		if degree%2 == 0 && !r.isEquation() {
			conditions = append(conditions, r.compared(term.GreaterEqual, f))
		}
		return term.Power(f, term.Int(n/degree))
	})
	if line == r.written {
		return nil
	}
	return by(squareOfRootRule, allOf(append(conditions, line)...))
}

// takeAnyRoot undoes a power whose exponent is a letter or is irrational, where its base cannot be negative.
func (r relation) takeAnyRoot() route {
	if r.left.Op != term.Pow || !r.isEquation() || !r.isIsolated() {
		return nil
	}
	base, e := r.left.Sides()
	if r.varies(e) || isPlain(e) || e.IsConstant() && r.work.sign(e) == 0 || !e.IsConstant() && r.work.sign(base) <= 0 || r.work.sign(r.right) < 0 {
		return nil
	}
	return by(takeRootsRule, r.equal(base, term.Power(r.right, divided(term.Int(1), e))))
}
