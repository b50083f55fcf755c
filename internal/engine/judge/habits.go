package judge

import (
	"iter"
	"slices"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// withHabits yields readings in the form that the rest of the package judges, where only the problem can tell that.
func (m *Model) withHabits(readings iter.Seq2[*notation.Line, error]) iter.Seq2[*notation.Line, error] {
	if m.interval == nil && m.light == nil && m.molal == nil && len(m.Symbols) == len(m.Quantities) {
		return readings
	}
	return func(yield func(*notation.Line, error) bool) {
		readings(func(line *notation.Line, err error) bool {
			if err == nil {
				line = m.withMolal(m.withLightAsUnit(m.withListJoined(m.withLimitsNamed(line))))
			}
			return yield(line, err)
		})
	}
}

// molality returns mol/kg if the problem has such a quantity and no length, and otherwise nil.
func (m *Model) molality() *unit.Unit {
	has := func(u *unit.Unit) bool { return slices.Contains(m.Dims, expr.Dim{Dimension: u.Dimension, Known: true}) }
	if m.Dims != nil && has(lookUpMolal()) && !has(lookUpMetre()) {
		return lookUpMolal()
	}
	return nil
}

var lookUpMolal, lookUpMetre = lazyUnit("mol/kg"), lazyUnit("m")

func lazyUnit(text string) func() *unit.Unit {
	return sync.OnceValue(func() *unit.Unit { u, _ := unit.Parse(text); return &u })
}

// withMolal takes the m of "0.0513 m" for moles per kilogram there.
func (m *Model) withMolal(line *notation.Line) *notation.Line {
	if m.molal == nil {
		return line
	}
	return line.Rewrite(func(side *notation.Node) *notation.Node {
		return side.WithUnits(func(u *unit.Unit) *unit.Unit {
			if u.Text == lookUpMetre().Text {
				return m.molal
			}
			return u
		})
	})
}

// lightSpeed returns the problem's c as a unit, or nil if it has none.
func (m *Model) lightSpeed() *unit.Unit {
	c := m.Named("c")
	if c == nil || m.Dims == nil || !c.Value.IsScalar() || c.Slots()[0] < 0 {
		return nil
	}
	slot := c.Slots()[0]
	if !slices.ContainsFunc(law.KindsOf(c.Spelling()), func(k *law.Kind) bool {
		return k.IsConstant() && k.Unit.Dimension == m.Dims[slot].Dimension && expr.Near(m.Point[slot], k.Value.Value, m.File.Tolerance)
	}) {
		return nil
	}
	return &unit.Unit{Text: "c", LaTeX: "c", Dimension: m.Dims[slot].Dimension, Scale: m.Point[slot]}
}

// withLightAsUnit takes the 0.943c that ends a line about a speed for a value, with nothing left to work out.
func (m *Model) withLightAsUnit(line *notation.Line) *notation.Line {
	if m.light == nil || len(line.Chains) != 1 {
		return line
	}
	sides := line.Chains[0].Sides
	first, last := sides[0], sides[len(sides)-1]
	if last.Op != notation.Mul || last.Args[0].Op != notation.Number || last.Args[1].Name != m.Named("c").Name || first != nil && first.Op == notation.Symbol &&
		first.Name.ID >= 0 && !slices.ContainsFunc(m.SlotsOf(first.Name.Text), func(slot int32) bool { return slot >= 0 && m.Dims[slot].Dimension == m.light.Dimension }) {
		return line
	}
	return line.Rewrite(func(node *notation.Node) *notation.Node {
		if node != last {
			return nil
		}
		return &notation.Node{Op: notation.Measure, Unit: m.light, Args: last.Args[:1], Span: last.Span}
	})
}

// withListJoined returns a line such as "E = 20, 36, 24" as one equation, if E has just so many entries. Any other is returned as it is.
func (m *Model) withListJoined(line *notation.Line) *notation.Line {
	chains := line.Chains
	if len(chains) < 2 || slices.ContainsFunc(chains, func(c notation.Chain) bool {
		return len(c.Sides) != 2 || c.Sides[0] == nil || c.Sides[0].Name != chains[0].Sides[0].Name || !isPlainValue(c.Sides[1])
	}) {
		return line
	}
	name := chains[0].Sides[0]
	if name.Op != notation.Symbol || name.Name.ID < 0 || len(m.Meaning(name.Name).Cells) != len(chains) {
		return line
	}
	list := &notation.Node{Op: notation.Matrix, Columns: m.Meaning(name.Name).Columns}
	for _, chain := range chains {
		list.Args = append(list.Args, chain.Sides[1])
	}
	list.Span = list.Args[0].Span.Join(list.Args[len(chains)-1].Span)
	joined := *line
	joined.Chains = []notation.Chain{{Sides: []*notation.Node{name, list}, Relations: chains[0].Relations}}
	return &joined
}
