package judge

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/chem"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// Students look distributions and atomic masses up in tables, which round them. For z = 2.333 the
// table has 2.33 and gives 0.9901, so that the tail is 0.0099 and not 0.0098. That is never wrong.

// byTables reports whether a false claim is true with the values that some table gives.
func (n *Notebook) byTables(c *Claim, answer *unit.Unit, budget *budget.Budget) bool {
	m := n.Model
	if m.Subjects == (problem.Subjects{}) || !c.Expr.Has(expr.Var) {
		return false
	}
	if rounded := *c; !m.Measured && n.comesOfTables(c) { // so it is a whole number only by rounding
		if rounded.Approximate, rounded.Strict = true, true; m.Holds(&rounded, &n.tape) {
			*c = rounded
			return true
		}
	}
	m.Examine(c, &n.tape)
	for table := range chem.Tables {
		var rows []int
		var trusted []*Claim
		for i, row := range m.Rows {
			if e := n.fromTable(row, table); !e.Equal(row.Expr) {
				rows, trusted = append(rows, i), append(trusted, &Claim{Expr: e})
				m.Examine(trusted[len(trusted)-1], &n.tape)
			}
		}
		w := m.Suppose(c, trusted, func(row int) bool { return slices.Contains(rows, row) }, budget)
		if w != nil && m.InSomeFrame(c, answer, func(c *Claim) bool { return m.HoldsAt(c, w.Point, &n.tape) }) {
			n.withExactMasses(c, table)
			return true
		}
	}
	return false
}

// comesOfTables reports whether a problem looks something up, and a claim is about an unknown that is no whole number.
func (n *Notebook) comesOfTables(c *Claim) bool {
	m := n.Model
	looksUp := func(row problem.Row) bool {
		return slices.ContainsFunc(row.Expr, func(in expr.Instr) bool { return in.IsTabled() })
	}
	return m.Statistics && slices.ContainsFunc(m.Rows, looksUp) && slices.ContainsFunc(c.Expr.Slots(), func(slot int32) bool {
		return m.Quantities[slot].Role == problem.Unknown && !expr.Near(m.Point[slot], math.Round(m.Point[slot]), expr.Exact)
	})
}

// withExactMasses puts the true molar masses into a claim in place of a table's, if it then holds, so that it can be traced.
func (n *Notebook) withExactMasses(c *Claim, table int) {
	exact := *c
	for _, f := range n.Model.Formulas {
		for _, species := range speciesIn(f.Line) {
			exact.Expr = withNumber(exact.Expr, species.TableMasses()[table], species.Mass())
		}
	}
	if n.Model.Holds(&exact, &n.tape) {
		c.Expr = exact.Expr
	}
}

// fromTable returns a row with what one of the tables gives in place of each value that is looked up.
func (n *Notebook) fromTable(row problem.Row, table int) expr.Expr {
	var tape expr.Tape
	masses := map[float64]float64{}
	for _, species := range speciesIn(n.Model.Formulas[row.Formula].Line) {
		for _, atoms := range species.Atoms {
			masses[chem.AtomicMass(atoms.Element)] = chem.TableMasses(atoms.Element)[table]
		}
	}
	tape.Eval(row.Expr, n.Model.Point)
	return row.Rewrite(func(i int) expr.Expr {
		switch in := &row.Expr[i]; {
		case in.Op == expr.Num && masses[in.Value] != 0:
			return expr.Number(masses[in.Value])
		case in.Op == expr.Call && in.Func == notation.Phi:
			return expr.Number(toPlaces(in.Compute(tabledScore(tape.Value(i-1), table), 0), 4))
		case in.Op == expr.Call && (in.Func == notation.TCDF || in.Func == notation.ChiCDF):
			_, freedom := row.At(i).Operands()
			return expr.Number(toPlaces(in.Compute(tabledScore(tape.Value(i-1-len(freedom)), table), tape.Value(i-1)), 4))
		case in.Op == expr.Call && in.Func == notation.InvNorm:
			return expr.Number(tabledScore(tape.Value(i), table))
		}
		return nil
	})
}

// tabledScore returns the z that a student works with: to two decimals or three, or
// either neighbour of one that lies between two rows of the table, as 1.645 does.
func tabledScore(z float64, table int) float64 {
	const between = 0.002
	if table == 0 {
		return toPlaces(z, 3)
	}
	return toPlaces(z+between*float64(table-2), 2)
}

func toPlaces(x float64, places int) float64 {
	return math.Round(x*math.Pow10(places)) / math.Pow10(places)
}

func speciesIn(line *notation.Line) (all []chem.Species) {
	line.Rewrite(func(node *notation.Node) *notation.Node {
		if species, ok := node.Species(); ok {
			all = append(all, species)
		}
		return nil
	})
	return all
}

// unlessLookedUp amends the finding on a bare value that is read from a table, as the 1.96 for 95% is, or that one is entered with:
// there is no working to show. It is not so for an answer that the givens alone are looked up for.
func (n *Notebook) unlessLookedUp(f Finding, c *Claim) Finding {
	m := n.Model
	slot, isValue := m.Value(c)
	if f.Code != BareValue || !isValue {
		return f
	}
	for _, r := range m.Quantities[slot].Rows {
		row := m.Rows[r]
		branches := expr.Isolate(row.Expr, slot)
		if len(branches) == 0 {
			continue
		}
		value := branches[0].Expr
		isMass := !value.Has(expr.Var) && speciesIn(m.Formulas[row.Formula].Line) != nil
		if !isLookup(value) && !isMass && (!m.Statistics || n.mentalFormula(slot) != row.Formula) {
			continue
		}
		inputs := slices.DeleteFunc(value.Slots(), func(input int32) bool { return m.Quantities[input].Role != problem.Unknown })
		formulas := []int{row.Formula}
		if slices.Contains(m.Sought, slot) && (len(inputs) == 0 || !n.HasReached(inputs...)) {
			continue
		}
		for _, input := range slices.DeleteFunc(inputs, func(input int32) bool { return n.HasReached(input) }) {
			formulas = append(formulas, n.mentalFormula(input))
		}
		if !slices.Contains(formulas, -1) {
			return Finding{Verdict: verdict.Correct, Code: Substituted, Formulas: formulas, Rows: []int{r}}
		}
	}
	return f
}

// isLookup reports whether e is one value of a table, perhaps doubled or taken from 1, with no score to work out first.
func isLookup(e expr.Expr) bool {
	a, b := e.Operands()
	switch root := e.Root(); {
	case root.IsTabled():
		return root.Func != notation.Phi || len(a.Slots()) <= 1
	case root.Op == expr.Neg:
		return isLookup(a)
	case root.Op == expr.Sub, root.Op == expr.Mul:
		return !a.Has(expr.Var) && isLookup(b)
	}
	return false
}

// mentalFormula returns the formula that gives an unknown from one given by a subtraction, as α = 1 - 0.95 and df = n - 1 do, or -1.
func (n *Notebook) mentalFormula(slot int32) int {
	for _, r := range n.Model.Quantities[slot].Rows {
		row := n.Model.Rows[r]
		_, right := row.Operands()
		if len(row.Slots) == 2 && len(right) == 3 && right.Root().Op == expr.Sub && n.Model.Quantities[row.Slots[0]+row.Slots[1]-slot].Role == problem.Given {
			return row.Formula
		}
	}
	return -1
}

// unlessMolarMass amends the finding on a molar mass that the problem has a quantity for. Its formula has
// no quantity that could move, so the working is known by its numbers: it has each element's mass, or a multiple.
// The value alone passes for that formula restated, which will do on the way but not for an answer.
func (n *Notebook) unlessMolarMass(f Finding, c *Claim) Finding {
	m := n.Model
	if !m.Chemistry || len(c.Mentions) != 1 || f.Code == OwnWork {
		return f
	}
	slot := c.Mentions[0]
	_, working, assigns := c.Assignment()
	isArithmetic := assigns && !working.Has(expr.Var) && !isPlainNumber(working)
	for _, r := range m.Quantities[slot].Rows {
		formula := m.Rows[r].Formula
		species := speciesIn(m.Formulas[formula].Line)
		switch {
		case len(species) != 1 || len(m.Rows[r].Slots) > 1:
		case isArithmetic && addsUp(species[0], NewNumbers(working.AppendNumbers(nil))):
			return Finding{Verdict: verdict.Correct, Code: Substituted, Formulas: []int{formula}, Rows: []int{r}}
		case isArithmetic:
			return Finding{Verdict: verdict.Suspicious, Code: Accident}
		case slices.Contains(m.Sought, slot) && !n.HasReached(slot) && !c.EndsChain && (!assigns || !n.hasWorkedOut(working)):
			return Finding{Verdict: verdict.Unsupported, Code: BareValue}
		}
	}
	return f
}

// addsUp reports whether some numbers account for the elements of a species, but for those that a group such as H2O may hide.
func addsUp(s chem.Species, numbers Numbers) bool {
	const rounded = 0.02
	found := 0
	for _, atoms := range s.Atoms {
		if mass := chem.AtomicMass(atoms.Element); numbers.Has(mass, rounded) || numbers.Has(mass*float64(atoms.Count), rounded) {
			found++
		}
	}
	return found >= min(len(s.Atoms), 2)
}
