package gist

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/linear"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A Group is some gists that claim the same.
type Group struct {
	Members []int // their places among those that were grouped, in order
	Gist          // what they share: only the formulas that all of them may be uses of

	equations []equation // one for each formula
}

// Group sorts gists into groups, in the order of their first members.
func (l *Lens) Group(gists []Gist) []Group {
	var groups []Group
	for i, g := range gists {
		equations, joined := l.parseAll(g), false
		for j := 0; j < len(groups) && !joined; j++ {
			if joined = l.admit(&groups[j], g, equations); joined {
				groups[j].Members = append(groups[j].Members, i)
			}
		}
		if !joined {
			groups = append(groups, Group{[]int{i}, g, equations})
		}
	}
	return groups
}

// Same reports whether two gists claim the same.
func (l *Lens) Same(a, b Gist) bool { return len(l.Group([]Gist{a, b})) == 1 }

// admit reports whether a gist belongs to a group, and if so narrows the group to what they share.
func (l *Lens) admit(group *Group, g Gist, equations []equation) bool {
	if g.True != group.True || g.Task != group.Task || g.Spelling != group.Spelling || !slices.Equal(g.Values, group.Values) {
		return false
	}
	if len(equations) == 0 {
		return len(group.equations) == 0
	}
	var shared []equation
	var formulas []string
	for _, ours := range group.equations {
		if slices.ContainsFunc(equations, func(theirs equation) bool { return l.equivalent(ours, theirs) }) {
			shared, formulas = append(shared, ours), append(formulas, ours.text)
		}
	}
	if shared != nil {
		group.equations, group.Formulas = shared, formulas
	}
	return shared != nil
}

// An equation is a formula, ready to be compared.
type equation struct {
	text  string
	rows  []expr.Expr   // nil if it cannot be read
	roots [][][]float64 // for each row, some points at which that alone holds
}

func (l *Lens) parseAll(g Gist) []equation {
	equations := make([]equation, len(g.Formulas))
	for i, text := range g.Formulas {
		e := l.parse(text)
		for _, row := range e.rows {
			e.roots = append(e.roots, l.roots(row))
		}
		equations[i] = e
	}
	return equations
}

func (l *Lens) parse(text string) equation {
	p, e := l.variants[0].Problem, equation{text: text}
	line, err := notation.Read(text, p.Vocabulary)
	if err != nil || line.Continues || len(line.Chains) != 1 || len(line.Chains[0].Sides) != 2 {
		return e
	}
	rows, err := expr.LowerEquation(line.Chains[0].Sides[0], line.Chains[0].Sides[1], p.Meaning)
	if err != nil {
		return e
	}
	for _, row := range rows {
		e.rows = append(e.rows, p.ForEachRoot(row)...)
	}
	return e
}

// equivalent reports whether two equations have the same solutions, near the problem's own values.
func (l *Lens) equivalent(a, b equation) bool {
	return a.text == b.text || a.rows != nil && l.covers(a, b) && l.covers(b, a)
}

// covers reports whether, for each row of a, some row of b holds wherever that does.
func (l *Lens) covers(a, b equation) bool {
	const tolerance = 1e-7
	for _, roots := range a.roots {
		follows := func(row expr.Expr) bool {
			return !slices.ContainsFunc(roots, func(x []float64) bool { return !l.tape.Residual(row, x).Within(tolerance) })
		}
		if len(roots) == 0 || !slices.ContainsFunc(b.rows, follows) {
			return false
		}
	}
	return true
}

// roots returns points that satisfy a row and no formula of the problem. Where it can, it
// keeps every quantity's sign, so that v = sqrt(2gh) and v^2 = 2gh say the same.
func (l *Lens) roots(row expr.Expr) [][]float64 {
	const enough = 3
	var kept, flipped [][]float64
	newton := linear.Newton{Persistent: true}
	for _, start := range l.variants[0].Model.RandomPoints {
		for _, slot := range row.Slots() {
			x := slices.Clone(start)
			if !newton.Solve([]linear.Equation{{Expr: row}}, []int32{slot}, x, l.variants[0].Size) {
				continue
			}
			if math.Abs(x[slot]) < 1e-6*math.Abs(start[slot]) { // x = 2x and x = 3x share that root, and claim different things
				continue
			}
			if x[slot]*start[slot] > 0 {
				kept = append(kept, x)
				break
			}
			if len(flipped) < enough {
				flipped = append(flipped, x)
			}
		}
		if len(kept) == enough {
			break
		}
	}
	if kept == nil {
		return flipped
	}
	return kept
}
