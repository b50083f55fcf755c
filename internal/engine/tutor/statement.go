package tutor

import (
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

// Statement returns the statement with the variant's numbers in it: Markdown with $LaTeX$.
// The ask of a part is filled in the same way, by Fill.
func (e *Exercise) Statement() message.Phrase { return e.Fill(e.File.Statement) }

// A Notation is one row of the table of names that a student may use.
type Notation struct {
	Name       string // what to type
	LaTeX      string
	About      message.Phrase // plain text, which may hold $LaTeX$
	Unit       string         // as it is typed; empty if it has none
	Sought     bool
	Components []Notation // of a vector or a matrix, by rows
}

// Notation returns the names in the author's order. It gives no value and no formula away.
func (e *Exercise) Notation() []Notation {
	rows := make([]Notation, len(e.Symbols))
	for i, s := range e.Symbols {
		rows[i] = Notation{Name: s.Text, LaTeX: s.LaTeX, About: e.Fill(s.About)}
		slots := s.Slots()
		if slots[0] < 0 {
			if s.About.Texts == nil {
				rows[i].About = message.New("step.any-root")
			}
			continue
		}
		rows[i].Sought = !slices.ContainsFunc(slots, func(slot int32) bool { return !slices.Contains(e.Sought, slot) })
		if u := e.Quantities[slots[0]].Unit; u != nil && u.Text != "1" {
			rows[i].Unit = u.Text
		}
	}
	for i, s := range e.Symbols {
		if s.Of != nil {
			rows[s.Of.ID].Components = append(rows[s.Of.ID].Components, rows[i])
		}
	}
	var table []Notation
	for i, s := range e.Symbols {
		if s.Of == nil || s.About.Texts != nil {
			table = append(table, rows[i])
		}
	}
	return table
}
