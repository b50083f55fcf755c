package judge

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// A confidence interval is two quantities, L = x̄ - E and U = x̄ + E, which students write in one:
// 52.4 ± 2.7, (49.7, 55.1) or 49.7 < μ < 55.1.

// limits returns the lower and the upper end of the interval that a problem in statistics finds, or nil.
func (m *Model) limits() []*problem.Symbol {
	if !m.Statistics {
		return nil
	}
	var ends [2][]problem.Row
	for _, row := range m.Rows {
		if slot, value, ok := (&Claim{Expr: row.Expr}).Assignment(); ok && slices.Contains(m.Sought, slot) {
			if end := slices.Index([]expr.Op{expr.Sub, expr.Add}, value.Root().Op); end >= 0 {
				ends[end] = append(ends[end], row)
			}
		}
	}
	for _, lower := range ends[0] {
		for _, upper := range ends[1] {
			low, difference, _ := (&Claim{Expr: lower.Expr}).Assignment()
			high, sum, _ := (&Claim{Expr: upper.Expr}).Assignment()
			if difference[:len(difference)-1].Equal(sum[:len(sum)-1]) {
				return []*problem.Symbol{m.Quantities[low].Symbol, m.Quantities[high].Symbol}
			}
		}
	}
	return nil
}

// withLimitsNamed returns a line that gives the interval as one that gives its two ends. Any other is returned as it is.
func (m *Model) withLimitsNamed(line *notation.Line) *notation.Line {
	if m.interval == nil || line == nil || line.Let != nil {
		return line
	}
	var written [2]notation.Chain
	switch chains := line.Chains; {
	case len(chains) == 1:
		written = [2]notation.Chain{chains[0], chains[0]}
	case len(chains) == 2 && chains[1].Joint == notation.Or:
		written = [2]notation.Chain{chains[1], chains[0]} // the upper sign of ± comes first
	default:
		return line
	}
	named := *line
	named.Continues, named.Chains = false, nil
	for end, chain := range written {
		sides := endsIn(chain, end, len(line.Chains) == 2)
		if sides == nil {
			return line
		}
		named.Chains = append(named.Chains, equations(slices.Concat([]*notation.Node{placed(symbol(m.interval[end].Name), sides[0].Span)}, sides)))
	}
	return &named
}

// endsIn returns what the sides of a chain give for the lower end of an interval, or for the upper, or nil if it is about none.
func endsIn(chain notation.Chain, end int, hasSign bool) (ends []*notation.Node) {
	isLabel := func(side *notation.Node) bool {
		return side == nil || side.Op == notation.Symbol && side.Name.ID < 0
	}
	sides := chain.Sides
	if slices.ContainsFunc(chain.Relations, isComparison) {
		rises := !slices.ContainsFunc(chain.Relations, func(r notation.Relation) bool { return r != notation.Less && r != notation.LessEqual })
		if len(sides) != 3 || !rises || !isLabel(sides[1]) {
			return nil
		}
		return sides[2*end:][:1]
	}
	if isLabel(sides[0]) {
		sides = sides[1:]
	}
	for _, side := range sides {
		bare := side
		if side.Op == notation.Measure {
			bare = side.Args[0]
		}
		switch {
		case (bare.Op == notation.Tuple || bare.Op == notation.Matrix) && len(bare.Args) == 2:
		case hasSign && bare.Op == []notation.Op{notation.Sub, notation.Add}[end]:
		default:
			return nil
		}
		ends = append(ends, side.Rewrite(func(part *notation.Node) *notation.Node {
			if part == bare && part.Op != notation.Sub && part.Op != notation.Add {
				return part.Args[end]
			}
			return nil
		}))
	}
	return ends
}
