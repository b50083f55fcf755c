package recipe

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// vectorAngle finds the cosine of the angle between two vectors by their scalar product, and then the angle, in degrees or in radians.
func vectorAngle(m *maker) {
	a, b := lastSide(m.formulas[0]), lastSide(m.formulas[1])
	if !m.need(len(a.Args) == len(b.Args) && a.IsConstant() && b.IsConstant(), notOfKind) {
		return
	}
	pairs := [][]*term.Term{letters("u v"), letters("a b"), letters("v w")}
	if m.formulas[0].Op == term.Equal && m.formulas[1].Op == term.Equal {
		pairs = [][]*term.Term{{m.formulas[0].Args[0], m.formulas[1].Args[0]}}
	}
	var names []string
	var ofProduct, ofFirst, ofSecond []*term.Term
	for _, p := range pairs {
		names = append(names, p[0].Name, p[1].Name)
		ofProduct = append(ofProduct, term.Product(p...), term.Product(p[1], p[0]), term.Apply(notation.Dot, p...))
		ofFirst, ofSecond = append(ofFirst, absolute(p[0]), absolute(absolute(p[0]))), append(ofSecond, absolute(p[1]), absolute(absolute(p[1])))
	}
	product := m.value(Working, "angle-by-product", scalarProduct(a, b), ofProduct...).given()
	first := m.value(Working, "angle-by-product", rootOf(scalarProduct(a, a)), ofFirst...).given()
	second := m.value(Working, "angle-by-product", rootOf(scalarProduct(b, b)), ofSecond...).given()
	first.Slight, second.Slight = true, true
	value := over(product.Value, term.Product(first.Value, second.Value))
	angle := math.Acos(max(-1, min(value.Float(nil), 1)))
	if !m.need(expr.Finite(value.Float(nil)), noneExists) {
		return
	}
	isAngle := func(side *term.Term) bool {
		return IsNearly(side, numeral(angle, 15)) || IsNearly(term.Degrees(side), numeral(angle, 15)) ||
			side.DegreeCount() != nil && math.Abs(side.Float(nil)-angle) <= math.Pi/360 && isWhole(side.DegreeCount().Float(nil))
	}
	isAboutAngle := func(line *term.Term) bool {
		return !line.IsStatement() || line.Op == term.Equal && slices.ContainsFunc(letters("theta phi alpha"), line.Args[0].SameAs)
	}
	isCosine := func(line *term.Term) bool {
		return line.Op == term.Equal && line.Args[0].Calls(notation.Cos) && !line.Args[0].IsConstant()
	}
	ofCosine := m.test(Working, "angle-by-product", func(line *term.Term) bool {
		return isCosine(line) || line.Contains(func(t *term.Term) bool { return t.Calls(notation.Acos) })
	}, equal(cosine, value))
	m.test(Answer, "angle-from-cosine", func(line *term.Term) bool {
		return isAboutAngle(line) && isAngle(lastSide(line)) && !lastSide(line).Has(term.Call)
	},
		equal(theta, term.Degrees(m.asAsked(angle*180/math.Pi)))).after(ofCosine, product).Heads = []*term.Term{theta}
	m.Holds = func(_ *budget.Budget, line, premise *term.Term, _ []*term.Term) Finding {
		switch side := lastSide(line); {
		case premise != nil:
		case side.Mentions(names...), side.Has(term.Matrix), side.Has(term.Tuple):
			return Finding{Beside, "derive.unchecked"}
		case isCosine(line) && IsNearly(side, value), isAboutAngle(line) && isAngle(side):
			return Finding{Truth: True}
		case isCosine(line), line.IsStatement() && isAboutAngle(line):
			return Finding{Truth: False}
		}
		return Finding{}
	}
}

func scalarProduct(a, b *term.Term) *term.Term {
	var products []*term.Term
	for i, entry := range a.Args {
		products = append(products, term.New(term.Mul, entry, b.Args[i]))
	}
	return term.Sum(products...)
}
