package problem

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// The notation of statistics and of chemistry takes letters that mean other things elsewhere: Φ(t), x̄, n, M(A).
// So a problem has it only if its topic says so, or its formulas use it.

// Subjects say which of those notations a problem has.
type Subjects struct{ Statistics, Chemistry bool }

// readSubjects widens the vocabulary for the problem's subjects.
func (c *compiler) readSubjects() {
	withChemistry, withStatistics := c.Vocabulary.WithChemistry(), c.Vocabulary.WithStatistics(c.lists())
	c.Subjects = Subjects{c.File.Topic.Text == "statistics" || c.File.Random != nil, c.File.Topic.Text == "chemistry"}
	for _, f := range c.File.Formulas {
		c.Statistics = c.Statistics || withStatistics.SeesShorthand(f.Equation.Text)
		if !c.Chemistry && withChemistry.SeesShorthand(f.Equation.Text) {
			_, err := notation.Read(f.Equation.Text, c.Vocabulary) // M(V) may be a product
			c.Chemistry = err != nil
		}
	}
	if c.Statistics {
		c.Vocabulary = withStatistics
		c.readRandom()
	}
	if c.Chemistry {
		c.Vocabulary = c.Vocabulary.WithChemistry()
	}
}

func (c *compiler) readRandom() {
	for _, random := range c.File.Random {
		var err error
		if c.Vocabulary, err = c.Vocabulary.WithRandom(random.Text); err != nil {
			c.unreadable(random, err)
		}
	}
	for _, f := range c.File.Formulas {
		if line, err := notation.Read(f.Equation.Text, c.Vocabulary); err == nil {
			c.Vocabulary = c.Vocabulary.WithTablesOf(line)
		}
	}
}

func (c *compiler) lists() (lists []notation.List) {
	entries := map[*Symbol][]*notation.Name{}
	for _, s := range c.Symbols {
		entries[s.Of] = append(entries[s.Of], s.Name)
	}
	for _, s := range c.Symbols {
		if cells := len(s.Value.Cells); 1 < s.Value.Rows && cells <= spec.MaxData && len(entries[s]) == cells { // a table of counts is summed too
			lists = append(lists, notation.List{Name: s.Name, Entries: entries[s]})
		}
	}
	return lists
}

// data returns the numbers of a list as a statement gives them, in a row, or "" if the symbol is no list of data.
// Their unit stands once, at the end.
func (v *Variant) data(s *Symbol, lang message.Language) string {
	if !v.Statistics || !isData(s) {
		return ""
	}
	var texts []string
	entries := v.Written(s).In(lang).Args
	for i, entry := range entries {
		if last := entries[len(entries)-1]; i < len(entries)-1 && entry.Unit != nil && last.Unit != nil && entry.Unit.Text == last.Unit.Text {
			entry = entry.Args[0]
		}
		texts = append(texts, entry.LaTeX())
	}
	separator := ","
	if lang == message.Russian { // whose decimal mark is the comma
		separator = ";"
	}
	return strings.Join(texts, separator+`\allowbreak\ `)
}

// OnlyDesignates reports whether a formula only says which number a quantity is, as Me = median(x) does.
// A student shows it by working that number out.
func (f *Formula) OnlyDesignates() bool {
	return f.Line != nil && slices.ContainsFunc(f.Line.Chains[0].Sides, func(side *notation.Node) bool {
		return side.IsShorthand() && side.Func != notation.Shorthand
	})
}

// addSumsOfData adds the totals of a table's columns, which the short formulas are made of: Σx, Σx², Σxy, Σfx² and Σd².
func (l *pieceList) addSumsOfData() {
	const mostLists = 4
	lists := slices.DeleteFunc(slices.Clone(l.Symbols), func(s *Symbol) bool { return !l.Statistics || !isData(s) })
	lists = lists[:min(len(lists), mostLists)]
	times := func(a, b expr.Expr) expr.Expr { return expr.Binary(expr.Mul, a, b) }
	columns := []func(x, y expr.Expr) expr.Expr{
		func(x, _ expr.Expr) expr.Expr { return x },
		times,
		func(x, f expr.Expr) expr.Expr { return times(times(x, x), f) },
		func(x, y expr.Expr) expr.Expr { return times(expr.Binary(expr.Sub, x, y), expr.Binary(expr.Sub, x, y)) },
	}
	for _, x := range lists {
		for _, y := range slices.DeleteFunc(slices.Clone(lists), func(y *Symbol) bool { return y.Value.Rows != x.Value.Rows }) {
			for _, column := range columns {
				sum := column(x.Value.Cells[0], y.Value.Cells[0])
				for i := 1; i < x.Value.Rows; i++ {
					sum = expr.Binary(expr.Add, sum, column(x.Value.Cells[i], y.Value.Cells[i]))
				}
				l.add(sum)
			}
		}
	}
}

func isData(s *Symbol) bool {
	return s.Value.Columns == 1 && 1 < s.Value.Rows && s.Value.Rows <= spec.MaxData
}
