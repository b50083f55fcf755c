package problem

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// Copying an equation from the statement is no work, whichever key the author put it under.

// findQuoted marks each formula that the statement writes out. An equation to solve in pure
// numbers is stated too, if nothing else is. The rest are laws to apply, and the score sees to them.
func (c *compiler) findQuoted() {
	quotes := c.quotes()
	if len(quotes) == 0 {
		return
	}
	points, mayState := c.pointsToCompareAt(), len(c.Stated) == 0 && c.Dims == nil
	isSolved := func(row int) bool {
		left, _ := c.Rows[row].Operands()
		slot, lone := left.Lone()
		return lone && c.isUnknown(slot) && c.Rows[row].Count(slot) == 1
	}
	for i := range c.Formulas {
		f := &c.Formulas[i]
		isAmong := func(equations []expr.Expr) bool {
			return !slices.ContainsFunc(f.Rows, func(row int) bool {
				return !slices.ContainsFunc(equations, func(e expr.Expr) bool { return areMultiples(e, c.Rows[row].Expr, points) })
			})
		}
		if f.Quoted = isAmong(quotes) && !isAmong(c.Stated); !f.Quoted || !mayState || slices.ContainsFunc(f.Rows, isSolved) {
			continue
		}
		for _, row := range f.Rows {
			c.Stated, c.statedAt = append(c.Stated, c.Rows[row].Expr), append(c.statedAt, f.Equation)
		}
		c.StatedLines = append(c.StatedLines, f.Line)
	}
}

// betweenFormulas matches what ends a formula in prose: a dollar sign, a word, or the end of a clause.
var betweenFormulas = lazyregexp.New(`\$|(?:(?:^|\s)\pL{2,}[.,:;?]?)+(?:\s|$)|[.,:;?](?:\s|$)|\n`)

// Quotes returns the stretches of the statement and its parts that may be formulas, each once.
// A given stands in them as its name in brackets.
func (p *Problem) Quotes() (texts []string) {
	for _, text := range p.statementTexts() {
		for _, at := range slices.Backward(placeholders(text.Text)) {
			text.Text = text.Text[:at[0]] + "(" + text.Text[at[2]:at[3]] + ")" + text.Text[at[1]:]
		}
		for i, stretch := range strings.Split(strings.ReplaceAll(text.Text, "$$", "$"), "$") {
			if inMath := i%2 == 1; inMath {
				texts = append(texts, stretch)
			} else {
				texts = append(texts, betweenFormulas.Split(stretch, -1)...)
			}
		}
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

// quotes returns the rows of the equations about unknowns that the statement and its parts write out.
func (c *compiler) quotes() (rows []expr.Expr) {
	const mostRead = 50
	texts := slices.DeleteFunc(c.Quotes(), func(text string) bool {
		name, _, isEquation := strings.Cut(text, "=")
		return !isEquation || strings.HasSuffix(text, "("+strings.TrimSpace(name)+")") // it shows a given
	})
	for _, text := range texts[:min(len(texts), mostRead)] {
		trial := compiler{Problem: c.scratch()} // what cannot be read here is prose, and no fault
		_, read := trial.equation(spec.Scalar{Text: text})
		if len(trial.Quantities) > len(c.Quantities) {
			continue // it has a derivative or a value that no formula has
		}
		rows = append(rows, slices.DeleteFunc(read, func(e expr.Expr) bool { return !slices.ContainsFunc(e.Slots(), c.isUnknown) })...)
	}
	return rows
}

// scratch returns a copy to which reading an equation may add operations and their quantities.
func (p *Problem) scratch() *Problem {
	own := *p
	own.Symbols, own.Quantities = slices.Clip(p.Symbols), slices.Clone(p.Quantities)
	own.Calculus.Operations, own.Calculus.Points = slices.Clip(p.Calculus.Operations), slices.Clip(p.Calculus.Points)
	return &own
}

// statementTexts returns the statement and what each part asks, in every language.
func (p *Problem) statementTexts() []spec.Scalar {
	texts := inEveryLanguage(p.File.Statement)
	for _, part := range p.File.Parts {
		texts = append(texts, inEveryLanguage(part.Ask)...)
	}
	return texts
}

func inEveryLanguage(prose spec.Prose) (texts []spec.Scalar) {
	for _, lang := range append(message.Languages(), "") {
		if text, ok := prose.Texts[lang]; ok {
			texts = append(texts, text)
		}
	}
	return texts
}

// pointsToCompareAt returns two random points that have the givens which never vary,
// since a statement may show those as numbers.
func (c *compiler) pointsToCompareAt() (points [2][]float64) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range points {
		for range c.Quantities {
			points[i] = append(points[i], 0.2+0.6*random.Float64())
		}
		for _, g := range c.givens {
			if len(g.choices) == 1 {
				for j, slot := range g.slots {
					points[i][slot] = g.choices[0][j].number
				}
			}
		}
	}
	return points
}

// areMultiples reports whether two equations differ only by a constant factor, or by which side a term is on.
func areMultiples(a, b expr.Expr, points [2][]float64) bool {
	var tape expr.Tape
	ratio := func(x []float64) float64 { return tape.Eval(a, x) / tape.Eval(b, x) }
	first := ratio(points[0])
	return first != 0 && countTerms(a) == countTerms(b) && expr.Near(first, ratio(points[1]), expr.Same)
}

// countTerms counts those that are not a bare 0.
func countTerms(equation expr.Expr) (count int) {
	for term := range equation.Terms() {
		if len(term) > 1 || term[0].Op != expr.Num || term[0].Value != 0 {
			count++
		}
	}
	return count
}
