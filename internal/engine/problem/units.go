package problem

import (
	"fmt"
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// usesUnits reports whether a file has a unit with a dimension, so that its students may write units too.
func usesUnits(file *spec.File) bool {
	hasDimension := func(u *unit.Unit) bool { return u != nil && u.Dimension != unit.Dimension{} }
	for _, q := range file.Quantities {
		if u, err := unit.Parse(q.Unit.Text); err == nil && hasDimension(&u) {
			return true
		}
	}
	for _, g := range file.Givens {
		for _, value := range g.Value.Cells {
			texts := []spec.Scalar{value.Fixed, value.From, value.To, value.Step}
			for _, choice := range value.OneOf {
				texts = append(texts, choice.Cells...)
			}
			for _, text := range texts {
				if amounts, err := readAmounts(text.Text); err == nil && hasDimension(amounts[0].unit) {
					return true
				}
			}
		}
	}
	return false
}

// settleUnits gives every quantity its unit and dimension, and checks the formulas against them.
func (c *compiler) settleUnits() {
	c.readUnits()
	c.findAngles()
	c.unitsOfGivens()
	c.findTemperatureChanges()
	if len(c.faults) > 0 {
		return
	}
	if slices.ContainsFunc(c.Quantities, func(q Quantity) bool { return q.Unit != nil && q.Unit.Dimension != unit.Dimension{} }) {
		c.asPureConcentrations()
		c.inferDimensions()
		c.lendUnits()
	}
	for i := range c.Quantities {
		q := &c.Quantities[i]
		if q.GivenIn == nil {
			q.GivenIn = q.Unit
		}
		c.Measured = c.Measured || q.Unit != nil && (q.Unit.Scale != 1 || q.Unit.Dimension != unit.Dimension{})
	}
}

func (c *compiler) readUnits() {
	// A component's own unit wins over its vector's.
	for _, scalars := range []bool{false, true} {
		for _, s := range c.Symbols {
			q := c.declared[s]
			if q == nil || q.Unit.Text == "" || s.Value.IsScalar() != scalars {
				continue
			}
			u, err := unit.Parse(q.Unit.Text)
			if err != nil {
				c.fault(q.Unit.Pos, phrase(err))
				continue
			}
			for _, slot := range c.SlotsOf(s.Text) {
				c.Quantities[slot].Unit, c.Quantities[slot].Angle = &u, u.Angle
			}
		}
	}
}

// findAngles marks the quantities that the formulas use as angles.
func (c *compiler) findAngles() {
	mark := func(e expr.Expr) {
		for term := range e.Terms() {
			if slots := term.Slots(); len(slots) == 1 && !term.Has(expr.Const) && c.Quantities[slots[0]].Unit == nil {
				c.Quantities[slots[0]].Angle = true
			}
		}
	}
	for _, row := range c.Rows {
		for i := range row.Expr {
			if row.Expr[i].Trigonometric() {
				mark(row.At(i - 1))
			}
		}
		if left, right := row.Operands(); right.Root().InverseTrigonometric() {
			mark(left)
		}
	}
}

func (c *compiler) unitsOfGivens() {
	for _, g := range c.givens {
		for i, slot := range g.slots {
			q := &c.Quantities[slot]
			for _, a := range g.amountsOf(i) {
				c.Measured = c.Measured || a.decimal
				// As in sin(30), an angle of more than a turn is in degrees.
				if a.unit == nil && q.Unit == nil && q.Angle && a.tree.Op == notation.Number && a.number > 2*math.Pi {
					a.unit = unit.Degree()
				}
				if a.unit == nil {
					continue
				}
				a.unit = a.unit.For(q.Unit)
				if q.GivenIn = a.unit; q.Unit == nil {
					q.Unit, q.Angle = a.unit, a.unit.Angle
				}
				if a.unit.Dimension != q.Unit.Dimension {
					c.fault(g.pos, message.New("problem.given-unit").With("name", c.Name(slot)).With("given", a.unit.Text).With("unit", q.Unit.Text))
				}
			}
		}
	}
}

var (
	changeName  = lazyregexp.New(`^(\\?[Dd]elta|Δ|∆|d_?[TtΘθ])`)
	changeWords = lazyregexp.New(`(?i)\b(change|rise|drop|fall|increase|decrease|difference) (in|of|between)\b|temperature (change|rise|drop|fall|increase|difference)|depression|elevation|изменение|понижение|повышение|разность|приращение|на сколько`)
)

// findTemperatureChanges takes the offset from the units of those quantities in °C that are not temperatures.
func (c *compiler) findTemperatureChanges() {
	for slot := range c.Quantities {
		q := &c.Quantities[slot]
		scale := q.Unit
		if q.GivenIn != nil && q.GivenIn.Offset != 0 {
			scale = q.GivenIn
		}
		switch {
		case scale == nil || scale.Offset == 0:
			continue
		case slices.ContainsFunc(q.Rows, func(row int) bool { return convertsScale(c.Rows[row].Expr) }):
			// The author's own formula adds the 273, so the quantity is the plain reading in °C.
			q.OtherScale = &unit.Unit{Text: "K", LaTeX: `\mathrm{K}`, Dimension: scale.Dimension, Scale: 1, Offset: -scale.Offset}
		case !c.isChange(int32(slot)):
			q.OtherScale = scale
			continue
		}
		q.Unit, q.GivenIn = withoutOffset(q.Unit), withoutOffset(q.GivenIn)
	}
}

func convertsScale(row expr.Expr) bool {
	return slices.ContainsFunc(row, func(in expr.Instr) bool { return in.Op == expr.Num && math.Floor(in.Value) == 273 })
}

func (c *compiler) isChange(slot int32) bool {
	change, settled := c.calledChange(slot)
	return change || !settled && slices.ContainsFunc(c.Quantities[slot].Rows, func(row int) bool { return c.showsChange(c.Rows[row].Expr, slot) })
}

// calledChange reports whether the author's name or words for a quantity say that it
// is a change, and whether they have settled that with the key "difference".
func (c *compiler) calledChange(slot int32) (change, settled bool) {
	s := c.Quantities[slot].Symbol
	if declared := c.declared[s]; declared != nil && declared.Difference != nil {
		return *declared.Difference, true
	}
	return changeName.MatchString(s.Text) ||
		slices.ContainsFunc(message.Languages(), func(lang message.Language) bool { return changeWords.MatchString(s.About.In(lang)) }), false
}

// showsChange reports whether a row makes a quantity the difference of two temperatures.
// A temperature less a change is another temperature.
func (c *compiler) showsChange(row expr.Expr, slot int32) bool {
	left, right := row.Operands()
	if lone, ok := left.Lone(); !ok || lone != slot || len(right) != 3 || right.Root().Op != expr.Sub || len(right.Slots()) != 2 {
		return false
	}
	lessChange, _ := c.calledChange(right[1].Slot)
	return !lessChange
}

func withoutOffset(u *unit.Unit) *unit.Unit {
	if u == nil {
		return nil
	}
	change := *u
	change.Offset = 0
	return &change
}

// inferDimensions takes the author's small numbers for pure ones if it can. In
// v = 2*t it cannot, and the 2 is then allowed a dimension.
func (c *compiler) inferDimensions() {
	var faults spec.Faults
	for _, purity := range []expr.Purity{expr.SmallPure, expr.HalvesPure} {
		c.Dims = make([]expr.Dim, len(c.Quantities))
		for slot, q := range c.Quantities {
			if q.Unit != nil {
				c.Dims[slot] = expr.Dim{Dimension: q.Unit.Dimension, Known: true}
			}
		}
		dims := expr.Dimensions{Of: c.Dims, Purity: purity}
		queue := make([]int, len(c.Rows))
		for i := range queue {
			queue[i] = i
		}
		for ; len(queue) > 0; queue = queue[1:] {
			if c.hidesUnitsIn(c.Rows[queue[0]].Formula) {
				continue
			}
			for _, slot := range dims.Infer(c.Rows[queue[0]].Expr) {
				queue = append(queue, c.Quantities[slot].Rows...)
			}
		}
		if faults = c.Clashes(purity); len(faults) == 0 {
			return
		}
	}
	c.faults = append(c.faults, faults...)
}

// Clashes returns the formulas whose dimensions disagree.
func (p *Problem) Clashes(purity expr.Purity) spec.Faults {
	var faults spec.Faults
	for formula, f := range p.Formulas {
		for i := 0; i < len(f.Rows) && p.Dims != nil && !p.hidesUnitsIn(formula); i++ {
			if clash := (expr.Dimensions{Of: p.Dims, Purity: purity}).Check(p.Rows[f.Rows[i]].Expr); clash != nil {
				why := message.New("problem.dimensions").With("left", clash.Left.String()).With("right", clash.Right.String())
				faults = append(faults, p.Fault(within(f.Equation, clash.Span), why)...)
				break
			}
		}
	}
	return faults
}

// lendUnits gives a quantity without a unit the one that its kind is given in, since
// a student who has sides in centimetres finds areas in square centimetres.
func (c *compiler) lendUnits() {
	lent := map[unit.Dimension]*unit.Unit{}
	for _, q := range slices.Backward(c.Quantities) {
		if q.Unit == nil || q.Unit.Offset != 0 || q.Unit.Dimension == (unit.Dimension{}) {
			continue
		}
		for power := 2; power <= 3; power++ {
			if u, err := unit.Parse(fmt.Sprintf("%s^%d", q.Unit.Text, power)); err == nil && lent[u.Dimension] == nil {
				lent[u.Dimension] = &u
			}
		}
		if q.Unit.Dimension == molar().Dimension && q.Unit.Scale == molar().Scale && lent[q.Unit.Dimension] == nil {
			for _, u := range molarPowers() {
				lent[u.Dimension] = u
			}
		}
		lent[q.Unit.Dimension] = q.Unit
	}
	for slot := range c.Quantities {
		if q := &c.Quantities[slot]; q.Unit == nil && c.Dims[slot].Known {
			q.Unit = lent[c.Dims[slot].Dimension]
		}
	}
}

// Measure returns the tree of a quantity's value in its own unit, to so many significant digits.
func (p *Problem) Measure(slot int32, value float64, digits int) *notation.Node {
	u := p.Quantities[slot].Unit
	if u == nil && p.Dims != nil && p.Dims[slot].Known {
		if si, err := unit.Parse(p.Dims[slot].String()); err == nil {
			u = &si
		}
	}
	if u == nil || u.Text == "1" {
		return expr.Numeral(value, digits, nil)
	}
	return expr.Numeral((value-u.Offset)/u.Scale, digits, u)
}
