package problem

import (
	"slices"
	"strings"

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
		if s.Value.Columns == 1 && s.Value.Rows <= spec.MaxData && len(entries[s]) == s.Value.Rows {
			lists = append(lists, notation.List{Name: s.Name, Entries: entries[s]})
		}
	}
	return lists
}

// data returns the numbers of a list as a statement gives them, in a row, or "" if the symbol is no list of data.
// Their unit stands once, at the end.
func (v *Variant) data(s *Symbol, lang message.Language) string {
	if !v.Statistics || s.Value.IsScalar() || s.Value.Columns > 1 {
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
