package problem

import (
	"errors"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// Equations are read until they come to so many instructions, or so many faults.
const (
	maxSize   = 25 * expr.MaxSize
	maxFaults = 50
)

func (c *compiler) readEquations() {
	ids := map[string]int{}
	for _, f := range c.File.Formulas {
		ids[f.ID.Text] = len(c.Formulas)
		line, rows := c.equation(f.Equation)
		c.addFormula(f, line, rows)
	}
	for _, stated := range c.File.Stated {
		line, rows := c.equation(stated)
		c.Stated, c.StatedLines = append(c.Stated, rows...), append(c.StatedLines, line)
		c.statedAt = append(c.statedAt, slices.Repeat([]spec.Scalar{stated}, len(rows))...)
	}
	for _, m := range c.File.Mistakes {
		_, rows := c.equation(m.Equation)
		c.Mistakes = append(c.Mistakes, Mistake{m, ids[m.InsteadOf.Text], rows})
	}
	if c.addOperations(); len(c.faults) == 0 && !c.formulasSuffice() {
		for _, stated := range c.File.Stated {
			line, rows := c.equation(stated)
			c.addFormula(spec.Formula{Equation: stated, Weight: 1}, line, rows)
		}
	}
	c.checkPlaceholders()
}

func (c *compiler) addFormula(f spec.Formula, line *notation.Line, rows []expr.Expr) {
	formula := Formula{Formula: f, Line: line, needs: c.needs}
	for _, e := range rows {
		row := Row{e, len(c.Formulas), e.Slots()}
		for _, slot := range row.Slots {
			c.Quantities[slot].Rows = append(c.Quantities[slot].Rows, len(c.Rows))
		}
		formula.Rows = append(formula.Rows, len(c.Rows))
		c.Rows = append(c.Rows, row)
	}
	c.Formulas = append(c.Formulas, formula)
}

// formulasSuffice reports whether the rows could determine what is sought without
// the stated equations: whether a largest matching of rows to unknowns must cover it.
func (c *compiler) formulasSuffice() bool {
	if len(c.Stated) == 0 {
		return true
	}
	matched := map[int]int32{} // by row
	var seen map[int32]bool
	var match func(slot int32) bool
	match = func(slot int32) bool {
		seen[slot] = true
		for _, row := range c.Quantities[slot].Rows {
			if other, taken := matched[row]; !taken || !seen[other] && match(other) {
				matched[row] = slot
				return true
			}
		}
		return false
	}
	for slot, q := range c.Quantities {
		seen = map[int32]bool{}
		// Whatever a failed search reached could equally be the one left open.
		if q.Role == Unknown && !match(int32(slot)) && slices.ContainsFunc(c.Sought, func(s int32) bool { return seen[s] }) {
			return false
		}
	}
	return true
}

// read returns the author's reading of a text. Where a letter could be a name or a unit, it is the name.
func (c *compiler) read(text spec.Scalar) *notation.Line {
	var first *notation.Line
	for line, err := range notation.PlainReadings(text.Text, c.Vocabulary) {
		if err != nil {
			c.unreadable(text, err)
			return nil
		}
		if !slices.ContainsFunc(line.Chains, func(chain notation.Chain) bool { return slices.ContainsFunc(chain.Sides, hasUnit) }) {
			return line
		}
		if first == nil {
			first = line
		}
	}
	return first
}

func hasUnit(n *notation.Node) bool {
	return n != nil && !n.IsShorthand() && (n.Op == notation.Measure && !n.Unit.Angle || slices.ContainsFunc(n.Args, hasUnit))
}

func (c *compiler) unreadable(text spec.Scalar, err error) {
	if bad, ok := errors.AsType[*notation.Error](err); ok {
		c.fault(within(text, bad.Span), bad.Message)
	} else if bad, ok := errors.AsType[*expr.Error](err); ok {
		c.fault(within(text, bad.Span), message.Sentences{bad.Message, message.New("problem.components")})
	}
}

// equation reads an author's equation into rows. It reports what it cannot read.
func (c *compiler) equation(text spec.Scalar) (*notation.Line, []expr.Expr) {
	if c.size > maxSize || len(c.faults) >= maxFaults {
		return nil, nil
	}
	line := c.withOperations(text, c.read(text))
	if line == nil {
		return nil, nil
	}
	notEquation := func(chain notation.Chain) bool {
		return len(chain.Sides) < 2 || slices.ContainsFunc(chain.Relations, func(r notation.Relation) bool { return r > notation.Approx })
	}
	if line.Continues || len(line.Chains) == 0 || slices.ContainsFunc(line.Chains, notEquation) {
		c.fault(text.Pos, message.New("problem.not-equation"))
		return nil, nil
	}
	var rows []expr.Expr
	for _, chain := range line.Chains {
		for _, side := range chain.Sides[1:] {
			link, err := expr.LowerEquation(chain.Sides[0], side, c.Meaning)
			if err != nil {
				c.unreadable(text, err)
				return nil, nil
			}
			for _, row := range link {
				each := c.ForEachRoot(row)
				if c.size += len(each) * len(row); c.size > maxSize {
					c.fault(text.Pos, message.New("problem.too-large"))
					return nil, nil
				}
				rows = append(rows, each...)
			}
		}
	}
	if rows = slices.DeleteFunc(rows, func(e expr.Expr) bool { return !e.Has(expr.Var) }); len(rows) == 0 {
		c.fault(text.Pos, message.New("problem.no-quantity"))
	}
	return line, rows
}

// placeholder matches {{name}}, where the name may hold braces of its own, as v_{0} does.
var placeholder = lazyregexp.New(`\{\{\s*((?:[^{}]|\{[^{}]*\})+?)\s*\}\}`)

// placeholders returns the bounds of each {{name}} in text and of the name in it.
// In \frac{{{a}}}{2} the outer braces belong to LaTeX.
func placeholders(text string) [][]int {
	var found [][]int
	for from := 0; ; {
		at := placeholder.FindStringSubmatchIndex(text[from:])
		if at == nil {
			return found
		}
		if text[from+at[2]] == '{' {
			from += at[0] + 1
			continue
		}
		found = append(found, []int{from + at[0], from + at[1], from + at[2], from + at[3]})
		from += at[1]
	}
}

// checkPlaceholders keeps a statement from giving away an unknown or showing a hole.
func (c *compiler) checkPlaceholders() {
	texts := c.statementTexts()
	for _, o := range c.File.Options() {
		texts = append(texts, inEveryLanguage(o.Text)...)
	}
	for _, text := range texts {
		for _, at := range placeholders(text.Text) {
			if name := text.Text[at[2]:at[3]]; c.givenNamed(name) == nil && !strings.Contains(name, `\`) {
				c.fault(text.Pos, message.New("problem.placeholder").With("name", name))
			}
		}
	}
}

// givenNamed returns the symbol of a name that stands for givens alone, or nil.
func (p *Problem) givenNamed(text string) *Symbol {
	name := p.Vocabulary.Lookup(text)
	if name != nil && p.Calculus.given[name.Text] {
		return p.Symbols[name.ID]
	}
	if name == nil || slices.ContainsFunc(p.Symbols[name.ID].Slots(), func(slot int32) bool { return slot < 0 || p.Quantities[slot].Role == Unknown }) {
		return nil
	}
	return p.Symbols[name.ID]
}
