package problem

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// maxOrders bounds the ways to assign interchangeable names, each of which a step may be tried in.
const maxOrders = 120

// declare makes the symbols and the vocabulary, and gives every scalar a slot.
func (c *compiler) declare() {
	byText := map[string]*Symbol{}
	symbol := func(name spec.Scalar) *Symbol {
		s := byText[name.Text]
		if s == nil {
			s = &Symbol{Name: &notation.Name{ID: len(c.Symbols), Text: name.Text}, Pos: name.Pos}
			byText[name.Text], c.Symbols = s, append(c.Symbols, s)
		}
		return s
	}
	grids, given := map[*Symbol]spec.Grid[spec.Scalar]{}, map[string]spec.Grid[spec.Value]{}
	for _, g := range c.File.Givens {
		given[g.Name.Text] = g.Value
	}
	for i := range c.File.Quantities {
		q := &c.File.Quantities[i]
		s := symbol(q.Name)
		c.declared[s], s.About, s.LaTeX, s.Pos = q, q.About, q.LaTeX.Text, q.Name.Pos
		for _, alias := range q.Aliases {
			s.Aliases = append(s.Aliases, alias.Text)
		}
		grid := q.Components
		if grid.Rows == 0 {
			grid = impliedComponents(q.Name, given[q.Name.Text])
		}
		if grid.Rows > 0 {
			grids[s] = grid
		}
		for _, cell := range grid.Cells {
			if component := symbol(cell); component.Of == nil {
				component.Of = s
			}
		}
	}
	for _, name := range slices.Concat(impliedNames(c.File), functionNames(c.File)) {
		// A vector or a matrix that is given in a task needs no entry under quantities either.
		if s, grid := symbol(name), impliedComponents(name, given[name.Text]); c.declared[s] == nil && grid.Rows > 0 {
			grids[s] = grid
			for _, cell := range grid.Cells {
				symbol(cell).Of = s
			}
		}
	}
	for g, group := range c.File.Interchangeable {
		if stem, ok := commonStem(group); ok {
			symbol(stem).Value = expr.Scalar(expr.Variable(int32(-1 - g)))
		}
	}
	if c.makeVocabulary(grids); len(c.faults) > 0 {
		return
	}
	c.assignSlots(grids)
	c.readGroups()
	c.readSought()
}

// impliedComponents names the entries of a vector or a matrix that is given without any.
func impliedComponents(name spec.Scalar, value spec.Grid[spec.Value]) spec.Grid[spec.Scalar] {
	grid := spec.Grid[spec.Scalar]{Rows: value.Rows, Columns: value.Columns}
	if grid.Rows == 0 && len(value.Cells) == 1 && len(value.Cells[0].OneOf) > 0 {
		grid.Rows, grid.Columns = value.Cells[0].OneOf[0].Rows, value.Cells[0].OneOf[0].Columns
	}
	stem := name.Text
	if !strings.Contains(stem, "_") {
		stem += "_"
	}
	for i := range grid.Rows * grid.Columns {
		index := fmt.Sprint(i + 1)
		if grid.Columns > 1 {
			index = fmt.Sprintf("%d%d", i/grid.Columns+1, i%grid.Columns+1)
		}
		if grid.Columns > 10 && grid.Rows > 10 && strings.HasSuffix(stem, "_") { // A_111 could be two entries
			index = fmt.Sprintf("{%d,%d}", i/grid.Columns+1, i%grid.Columns+1)
		}
		grid.Cells = append(grid.Cells, spec.Scalar{Text: stem + index, Pos: name.Pos})
	}
	return grid
}

func commonStem(group []spec.Scalar) (spec.Scalar, bool) {
	stemOf := func(name spec.Scalar) string {
		stem, _, _ := strings.Cut(name.Text, "_")
		return strings.TrimRight(stem, "0123456789₀₁₂₃₄₅₆₇₈₉")
	}
	stem := spec.Scalar{Text: stemOf(group[0]), Pos: group[0].Pos}
	return stem, !slices.ContainsFunc(group, func(name spec.Scalar) bool {
		return stemOf(name) != stem.Text || name.Text == stem.Text
	})
}

func (c *compiler) makeVocabulary(grids map[*Symbol]spec.Grid[spec.Scalar]) {
	names := make([]*notation.Name, len(c.Symbols))
	for i, s := range c.Symbols {
		names[i] = s.Name
	}
	options := notation.Options{Units: usesUnits(c.File)}
	for _, grid := range grids {
		options.Matrices = options.Matrices || grid.Rows > 1 && grid.Rows == grid.Columns
		if entries := grid.Rows * grid.Columns; entries <= 3 && entries > 1 {
			options.Axes = max(options.Axes, entries)
		}
	}
	var err error
	c.Vocabulary, err = notation.NewVocabulary(names, options)
	if bad, ok := errors.AsType[*notation.NameError](err); ok {
		c.fault(c.Symbols[bad.Name.ID].Pos, bad.Message)
	}
}

// lookup returns the symbol that a name in the file refers to, or reports it and returns nil.
func (c *compiler) lookup(name spec.Scalar) *Symbol {
	if found := c.Vocabulary.Lookup(name.Text); found != nil {
		return c.Symbols[found.ID]
	}
	c.fault(name.Pos, message.New("problem.undeclared").With("name", name.Text))
	return nil
}

func (c *compiler) assignSlots(grids map[*Symbol]spec.Grid[spec.Scalar]) {
	twins := c.twins()
	var assign func(s *Symbol, depth int) expr.Value
	assign = func(s *Symbol, depth int) expr.Value {
		grid, isArray := grids[s]
		switch {
		case s.Value.Cells != nil:
		case depth > len(c.Symbols):
			c.fault(s.Pos, message.New("problem.circular").With("name", s.Text))
			s.Value = expr.Scalar(expr.Variable(0))
		case isArray:
			value := expr.Value{Rows: grid.Rows, Columns: grid.Columns}
			for _, cell := range grid.Cells {
				component := c.lookup(cell)
				if _, nested := grids[component]; nested {
					c.fault(cell.Pos, message.New("problem.nested").With("name", cell.Text))
					return expr.Scalar(expr.Variable(0))
				}
				value.Cells = append(value.Cells, assign(component, depth+1).Cells[0])
			}
			s.Value = value
		case twins[s] != nil:
			s.Value = assign(twins[s], depth+1)
		default:
			s.Value = expr.Scalar(expr.Variable(int32(len(c.Quantities))))
			c.Quantities = append(c.Quantities, Quantity{Symbol: s})
		}
		return s.Value
	}
	for _, s := range c.Symbols {
		assign(s, 0)
	}
}

// twins finds the givens that are equal on purpose to another. Both get one slot,
// so that either name may be written for the other.
func (c *compiler) twins() map[*Symbol]*Symbol {
	twins, components := map[*Symbol]*Symbol{}, map[*Symbol][]*Symbol{}
	for _, s := range c.Symbols {
		components[s.Of] = append(components[s.Of], s)
	}
	for _, g := range c.File.Givens {
		name := c.Vocabulary.Lookup(g.Name.Text)
		if name == nil {
			continue
		}
		s := c.Symbols[name.ID]
		for i, cell := range g.Value.Cells {
			other := c.twinOf(cell)
			switch mine := components[s]; {
			case other == nil:
			case len(mine) == 0:
				twins[s] = other
			case len(mine) == len(g.Value.Cells):
				twins[mine[i]] = other
			case len(mine) == len(components[other]):
				for j := range mine {
					twins[mine[j]] = components[other][j]
				}
			}
		}
	}
	return twins
}

func (c *compiler) twinOf(value spec.Value) *Symbol {
	if value.Fixed.Text == "" || value.Fixed.Text == anyValue {
		return nil
	}
	if name := c.Vocabulary.Lookup(value.Fixed.Text); name != nil {
		return c.Symbols[name.ID]
	}
	return nil
}

func (c *compiler) readGroups() {
	orders, grouped := 1, map[int32]bool{}
	for _, group := range c.File.Interchangeable {
		var members []int32
		for _, name := range group {
			s := c.lookup(name)
			if s == nil {
				continue
			}
			slot := s.Slots()[0]
			if !s.Value.IsScalar() || slot < 0 || grouped[slot] {
				c.fault(name.Pos, message.New("problem.not-interchangeable").With("name", name.Text))
				continue
			}
			grouped[slot], members = true, append(members, slot)
			if orders *= len(members); orders > maxOrders {
				c.fault(name.Pos, message.New("problem.many-interchangeable"))
				return
			}
		}
		c.Groups = append(c.Groups, members)
	}
}

func (c *compiler) readSought() {
	for _, name := range c.File.Find {
		if c.lookup(name) != nil {
			c.Sought = append(c.Sought, c.SlotsOf(name.Text)...)
		}
	}
	slices.Sort(c.Sought)
	c.Sought = slices.Compact(c.Sought)
}

// SlotsOf returns the quantities that a declared name stands for. A stem stands for all its roots.
func (p *Problem) SlotsOf(name string) []int32 {
	slots := p.Symbols[p.Vocabulary.Lookup(name).ID].Slots()
	if stem := slots[0]; stem < 0 && int(-1-stem) < len(p.Groups) {
		return p.Groups[-1-stem]
	}
	return slots
}
