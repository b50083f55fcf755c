package problem

import (
	"context"
	"math"
	"math/big"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// A Result is a quantity that one of the mixed parts of a problem asks for, and that later parts may use.
type Result struct {
	*Symbol
	Part  int // among the file's
	Blank int // that it is the answer to, if the part has blanks
}

// readResults lists what each part finds, what it says that it gives, and its answers that are one name.
func (c *compiler) readResults() {
	if c.File.OnlyFinds() {
		return
	}
	for i, part := range c.File.Asked() {
		add := func(s *Symbol, blank int) {
			isKnown := func(slot int32) bool { return slot < 0 || !c.isUnknown(slot) }
			if s != nil && part.Label != "" && !slices.ContainsFunc(s.Slots(), isKnown) {
				c.Results = append(c.Results, Result{s, i, blank})
			}
		}
		for _, name := range part.Find {
			add(c.lookup(name), 0)
		}
		for _, name := range part.Uses {
			c.checkComputed(name)
		}
		switch {
		case part.Gives.Text != "":
			add(c.checkComputed(part.Gives), 0)
		case part.Question != nil:
			for blank, answer := range part.Question.Answers {
				if name := c.Vocabulary.Lookup(answer.Formula.Text); name != nil {
					add(c.Symbols[name.ID], blank)
				}
			}
		}
	}
}

// checkComputed returns the symbol of a name that the formulas give a value, or else reports it.
func (c *compiler) checkComputed(name spec.Scalar) *Symbol {
	s := c.lookup(name)
	if s != nil && slices.ContainsFunc(s.Slots(), func(slot int32) bool {
		return slot < 0 || !c.isUnknown(slot) || len(c.Quantities[slot].Rows) == 0 && len(c.Stated) == 0
	}) {
		c.fault(name.Pos, message.New("parts.not-computed").With("name", name.Text))
		return nil
	}
	return s
}

// isResult reports whether a part asks for a quantity.
func (p *Problem) isResult(slot int32) bool {
	return slices.ContainsFunc(p.Results, func(r Result) bool { return slices.Contains(r.Slots(), slot) })
}

// Withholds reports whether the value of a quantity is the student's to find, so that no part may show it.
func (p *Problem) Withholds(slot int32) bool {
	return p.isResult(slot) || slices.ContainsFunc(p.File.Parts, func(part spec.Part) bool { return slices.Contains(p.slotsOfAll(part.Uses), slot) })
}

func (p *Problem) slotsOfAll(names []spec.Scalar) (slots []int32) {
	for _, name := range names {
		slots = append(slots, p.SlotsOf(name.Text)...)
	}
	return slots
}

// Told returns the results that come before all the parts which find quantities. Those take them as known.
func (p *Problem) Told() (slots []int32) {
	first := slices.IndexFunc(p.File.Parts, spec.Part.Finds)
	for _, r := range p.Results {
		if r.Part < first && r.Value.IsScalar() && !slices.Contains(p.Sought, r.Slots()[0]) {
			slots = append(slots, r.Slots()[0])
		}
	}
	return slots
}

// withTold takes what is told out of the formulas' unknowns, so that no solution has to find it again.
func (p *Problem) withTold(formulas []graph.Formula) []graph.Formula {
	for _, slot := range p.Told() {
		for _, f := range formulas {
			for r, row := range f.Rows {
				f.Rows[r] = slices.DeleteFunc(row, func(e graph.Entry) bool { return e.Unknown == int(slot) })
			}
		}
	}
	return formulas
}

// Supposing returns the variant with other values for its unknowns, as a student who has got an earlier
// part wrong would have them. It serves only to set tasks, answers and choices, and is false if they cannot be.
func (v *Variant) Supposing(ctx context.Context, point []float64) (*Variant, bool) {
	other := *v
	other.Point, other.Tasks, other.LettersMoved = point, nil, slices.Clone(v.LettersMoved)
	for slot, moved := range v.LettersMoved {
		if expr.Near(moved, v.Point[slot], expr.Exact) {
			other.LettersMoved[slot] = point[slot]
		}
	}
	return &other, other.poseTasks(budget.New(ctx, taskOperations), v.Open) == nil
}

// resultValue returns the result of an earlier part as a student would carry it into a task:
// in its own unit, and rounded unless it is a short decimal or a simple fraction.
func (v *Variant) resultValue(slot int32) *term.Term {
	const shortDigits, roundedDigits, largestDenominator = 8, 4, 100
	x := v.Point[slot]
	if u := v.Quantities[slot].Unit; u != nil {
		x = (x - u.Offset) / u.Scale
	}
	above, below, isFraction := expr.Fraction(x, largestDenominator, 1e-12*max(math.Abs(x), 1))
	short, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', shortDigits, 64), 64)
	tree := expr.Numeral(x, roundedDigits, nil)
	switch isShort := expr.Near(short, x, 1e-12); {
	case isShort && (v.Measured || !isFraction):
		tree = expr.Numeral(x, shortDigits, nil)
	case isFraction && math.Abs(above) < 1e12:
		return term.Rat(big.NewRat(int64(above), int64(below)))
	}
	if u := v.Quantities[slot].Unit; u != nil && u.Angle {
		tree = &notation.Node{Op: notation.Measure, Args: []*notation.Node{tree}, Unit: u}
	}
	value, _ := term.FromNode(tree) // nil if it is no number
	return value
}

// Task returns a task of the file's, or the variant of it that the seed picks, with the numbers in it.
func (v *Variant) Task(source *spec.Task) Task { return v.Tasks[slices.Index(v.File.Tasks(), source)] }
