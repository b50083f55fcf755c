// Package problem gives a problem file its meaning.
//
// [Compile] binds names, reads formulas into scalar rows and checks dimensions.
// [Problem.Variant] then draws the givens and computes the solution point and the
// graph of solutions. Whatever is wrong with the file comes back as [spec.Faults].
// A Problem and a Variant never change, so goroutines may share them.
package problem

import (
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/solve"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/message"
)

// A Problem is what all variants of a problem file share.
type Problem struct {
	File       *spec.File
	Vocabulary *notation.Vocabulary
	Symbols    []*Symbol  // by the ID of their name
	Quantities []Quantity // by slot
	Dims       []expr.Dim // by slot; nil in a problem without units
	Sought     []int32

	Formulas []Formula
	Rows     []Row
	Stated   []expr.Expr
	Mistakes []Mistake
	// StatedLines and WhereLines are the stated equations and the conditions as they were written.
	StatedLines, WhereLines []*notation.Line

	Results []Result // of its parts, if they are mixed
	Subjects
	Calculus Calculus
	Forms    map[int32]*Form // that answers must have, by slot

	// Groups are the interchangeable quantities. The stem of group g has the
	// slot -1-g, and must be renamed to a member before it is evaluated.
	Groups [][]int32
	// Measured is set for a problem with units or decimal givens, where the tolerance applies.
	Measured bool

	pieces     func() []expr.Expr
	tables     *sync.Map                // see [Shared]
	winners    *lru.Cache[uint64, draw] // by seed
	givens     []given
	conditions []condition
	statedAt   []spec.Scalar // the text of each of Stated

	tasks     []Task           // with their givens as letters
	answers   map[string]int32 // the unknowns of tasks that are declared, by their letters
	onAnswers []condition      // about those unknowns; they only pick draws

	rightWhen map[*spec.Option]solve.Condition
}

// A Symbol is a name that steps may use, and what it stands for.
type Symbol struct {
	*notation.Name
	Value expr.Value // of quantities, one in each cell
	About spec.Prose
	Of    *Symbol // the vector or matrix that it is a component of, or nil
	Pos   spec.Position
	// Implied is set for an [Operation], or the variable of one, that the author has not declared.
	Implied bool
}

// Slots returns the quantities of the symbol, by rows.
func (s *Symbol) Slots() []int32 {
	slots := make([]int32, len(s.Value.Cells))
	for i, cell := range s.Value.Cells {
		slots[i] = cell.Root().Slot
	}
	return slots
}

// A Quantity is one scalar of the problem.
type Quantity struct {
	Symbol *Symbol
	Role   Role
	Unit   *unit.Unit // the one declared, else the likeliest; nil for SI and for pure numbers
	// GivenIn is the unit that a given was written in, and otherwise Unit.
	GivenIn *unit.Unit
	// OtherScale reads a temperature in °C if it is held in kelvins, and the other way round. It is nil for anything else.
	OtherScale *unit.Unit
	Angle      bool
	Precision  spec.Precision // of its answer
	Rows       []int          // that it is written in
}

// A Role says where a quantity's value comes from.
type Role uint8

// The roles.
const (
	Unknown Role = iota // from the formulas
	Given               // from the statement, as a number
	Letter              // from the statement, as a symbol: "any"
)

// A Formula is a base formula. Where those alone leave something sought open, the
// stated equations are formulas too, with no ID.
type Formula struct {
	spec.Formula
	Line *notation.Line
	Rows []int
	// Quoted is set if the statement writes it out, and the author has not stated it.
	Quoted bool

	needs []int32 // quantities that must be found first, though its rows do not show it
}

// Named reports whether it is one of the author's base formulas, and not a stated equation.
func (f *Formula) Named() bool { return f.ID.Text != "" }

// A Row is one scalar equation of a formula.
type Row struct {
	expr.Expr
	Formula int
	Slots   []int32
}

// A Mistake is a wrong formula that students use in place of a right one.
type Mistake struct {
	spec.Mistake
	Formula int
	Rows    []expr.Expr
}

// Compile checks a file and reads its formulas. The error is [spec.Faults].
func Compile(file *spec.File) (*Problem, error) {
	c := compiler{Problem: &Problem{File: file, tables: new(sync.Map)}, declared: map[*Symbol]*spec.Quantity{}}
	// Each stage would only echo the faults of the one before.
	for _, stage := range []func(){c.declare, c.readGivens, c.readFunctions, c.readSubjects, c.readEquations, c.settleUnits, c.findQuoted, c.readConditions, c.readForms, c.readResults, c.readChoices, c.readTasks} {
		if stage(); len(c.faults) > 0 {
			slices.SortStableFunc(c.faults, func(a, b spec.Fault) int { return a.Pos.Line - b.Pos.Line })
			return nil, c.faults
		}
	}
	c.winners, _ = lru.New[uint64, draw](winnersKept) // fails only for a size below 1
	c.pieces = sync.OnceValue(c.listPieces)
	return c.Problem, nil
}

type compiler struct {
	*Problem
	declared map[*Symbol]*spec.Quantity
	faults   spec.Faults
	size     int     // of the equations read so far
	needs    []int32 // of the equation that was read last
}

func (c *compiler) fault(pos spec.Position, why message.Phrase) {
	c.faults = append(c.faults, c.Fault(pos, why)...)
}

// Fault returns a fault at a place in the problem's file.
func (p *Problem) Fault(pos spec.Position, why message.Phrase) spec.Faults {
	return spec.Faults{{Path: p.File.Path, Pos: pos, Message: why}}
}

// Meaning is the scope of the problem's names.
func (p *Problem) Meaning(name *notation.Name) expr.Value { return p.Symbols[name.ID].Value }

// Name returns what to type for a quantity.
func (p *Problem) Name(slot int32) string { return p.Quantities[slot].Symbol.Text }

// NameFormula returns the name of a quantity, for a message.
func (p *Problem) NameFormula(slot int32) message.Formula { return p.Quantities[slot].Symbol.Formula() }

// Tree returns the syntax tree of a quantity or a stem.
func (p *Problem) Tree(slot int32) *notation.Node {
	if slot < 0 {
		stem := slices.IndexFunc(p.Symbols, func(s *Symbol) bool { return s.Slots()[0] == slot })
		return &notation.Node{Op: notation.Symbol, Name: p.Symbols[stem].Name}
	}
	return &notation.Node{Op: notation.Symbol, Name: p.Quantities[slot].Symbol.Name}
}

// Stem returns the slot of the first stem that is written in e.
func Stem(e expr.Expr) (slot int32, ok bool) {
	for i := range e {
		if e[i].Op == expr.Var && e[i].Slot < 0 {
			return e[i].Slot, true
		}
	}
	return 0, false
}

// ForEachRoot writes e out once for each quantity that its stems stand for.
func (p *Problem) ForEachRoot(e expr.Expr) []expr.Expr {
	stem, ok := Stem(e)
	if !ok {
		return []expr.Expr{e}
	}
	var all []expr.Expr
	for _, member := range p.Groups[-1-stem] {
		all = append(all, p.ForEachRoot(e.Rename(func(slot int32) int32 {
			if slot == stem {
				return member
			}
			return slot
		}))...)
	}
	return all
}

// within returns the place of a span of a scalar's text.
func within(s spec.Scalar, span notation.Span) spec.Position {
	return spec.Position{Line: s.Pos.Line, Column: s.Pos.Column + span.Start}
}
