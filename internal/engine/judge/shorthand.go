package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/chem"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// x̄, M(CO2) and P(X > 70) only say which number is meant. Where the problem has a quantity for that
// number they are its name, so that "x̄ = 8" is a bare value, and not the formula for a mean written out.

// withDesignated returns a line with the problem's quantities in place of the shorthands for them.
func (m *Model) withDesignated(line *notation.Line) *notation.Line {
	if m.Subjects == (problem.Subjects{}) {
		return line
	}
	// z_{0.025} names a number where it leads a chain. Further on it says how to find one.
	isLeadingQuantile := func(node *notation.Node) bool {
		f := node.Args[0].Func
		return slices.Contains([]notation.Func{notation.InvNorm, notation.InvT, notation.InvChi}, f) &&
			slices.ContainsFunc(line.Chains, func(c notation.Chain) bool { return c.Sides[0] == node })
	}
	return line.Rewrite(func(node *notation.Node) *notation.Node {
		if !node.IsShorthand() || node.Func == notation.Shorthand && !isLeadingQuantile(node) {
			return nil
		}
		if s := m.designated(node); s != nil && (node.Func != notation.Shorthand || !slices.Contains(m.Sought, s.Slots()[0])) {
			return placed(symbol(s.Name), node.Span)
		}
		if node.Func == notation.Event { // that of the opposite event is no working either
			if s := m.designated(complement(node)); s != nil {
				return placed(complement(symbol(s.Name)), node.Span)
			}
		}
		return nil
	})
}

func complement(p *notation.Node) *notation.Node {
	return &notation.Node{Op: notation.Sub, Args: []*notation.Node{{Op: notation.Number, Number: notation.Numeral{Value: 1}}, p}}
}

// unlessComplement takes the value of the opposite event, with no working, for a bare value too.
func unlessComplement(f Finding, l *link) Finding {
	if left := l.left; f.Code == Accident && isPlainValue(l.right) && left.Op == notation.Sub && left.Args[0].Number == (notation.Numeral{Value: 1}) {
		return Finding{Verdict: verdict.Unsupported, Code: BareValue}
	}
	return f
}

// designated returns the quantity that a shorthand is, or nil. Of those that are equal, it is one that is sought.
func (m *Model) designated(node *notation.Node) *problem.Symbol {
	if node.Contains(func(part *notation.Node) bool { return part.Op == notation.Symbol && part.Name.ID < 0 }) {
		return nil
	}
	value, err := expr.Lower(node, m.Meaning)
	if err != nil || !value.IsScalar() {
		return nil
	}
	meaning := value.Cells[0]
	if _, hasStem := problem.Stem(meaning); hasStem {
		return nil
	}
	_, isMass := node.Species()
	// What has no written number in it must be the quantity for other givens too: a mean may equal a median.
	isGeneral := m.GivensMoved != nil && meaning.Has(expr.Var) && !slices.ContainsFunc(meaning, func(in expr.Instr) bool { digits, _ := in.Written(); return digits > 0 })
	var tape expr.Tape
	isAt := func(slot int32, x []float64) bool {
		tolerance := expr.Same
		if isMass {
			tolerance = schoolMasses
		}
		return slices.ContainsFunc(m.inEachFrame(meaning), func(e expr.Expr) bool {
			return slices.ContainsFunc(m.Values(slot, x[slot]), func(own float64) bool { return expr.Near(own, tape.Eval(e, x), tolerance) })
		})
	}
	var found *problem.Symbol
	for i, q := range m.Quantities {
		slot := int32(i)
		mayBe := q.Role == problem.Unknown && !isMass || isMass && m.isMolarMass(slot, node)
		if mayBe && isAt(slot, m.Point) && (!isGeneral || isAt(slot, m.GivensMoved)) && (found == nil || slices.Contains(m.Sought, slot)) {
			found = q.Symbol
		}
	}
	return found
}

// schoolMasses is how far a school's molar mass may be from the true one: magnesium's 24 is 24.305.
const schoolMasses = 0.015

// isMolarMass reports whether a quantity is that of a species: a formula of the author's
// says so, or it is a given M that is named after no other.
func (m *Model) isMolarMass(slot int32, mass *notation.Node) bool {
	species, _ := mass.Species()
	q := m.Quantities[slot]
	if q.Role == problem.Given {
		written := notation.SpellingOf(q.Symbol.Text)
		named, ok := chem.ParseSpecies(written.Index)
		return written.Stem == "M" && (!ok || named.Same(species))
	}
	return slices.ContainsFunc(q.Rows, func(row int) bool {
		sides := m.Formulas[m.Rows[row].Formula].Line.Chains[0].Sides
		own, ok := sides[len(sides)-1].Species()
		return ok && own.Same(species) && len(m.Rows[row].Slots) == 1
	})
}

// inEachFrame returns e as it is, and with its quantities in each of their other units.
func (m *Model) inEachFrame(e expr.Expr) []expr.Expr {
	all := []expr.Expr{e}
	for _, f := range Frames() {
		if framed := m.InFrame(e, f); framed != nil {
			all = append(all, framed)
		}
	}
	return all
}

// onlyNamesNumbers reports whether a link's right side says what is to be worked out, and works nothing out.
// It has the probability of an event in the question's own words, as p = 1 - P(X ≤ 70) has,
// or a spread that the author's formulas write in full, as s = √variance(x) has.
func (m *Model) onlyNamesNumbers(l *link) bool {
	isEvent := func(node *notation.Node) bool { return node.IsShorthand() && node.Func == notation.Event }
	namesSpread := func(f problem.Formula) bool {
		return f.Line != nil && slices.ContainsFunc(f.Line.Chains[0].Sides, func(side *notation.Node) bool { return side.Contains(isSpread) })
	}
	return l.right.Contains(isEvent) || l.right.Contains(isSpread) && !slices.ContainsFunc(m.Formulas, namesSpread)
}

// isSpread reports whether a node only names a number that takes squared deviations to find: variance(x), stdev(x), Var(X).
func isSpread(node *notation.Node) bool {
	isSquaredDeviation := func(part *notation.Node) bool { return part.Op == notation.Pow && part.Args[0].Op == notation.Sub }
	return node.IsShorthand() && node.Func == notation.Designation && node.Args[0].Contains(isSquaredDeviation)
}
