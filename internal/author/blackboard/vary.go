package blackboard

import (
	"math"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/message"
)

// ofMaterials are the kinds whose values belong to the substance that a statement names.
var ofMaterials = []string{
	"density", "specific-heat", "latent-heat", "molar-mass", "molar-energy", "resistivity", "refractive-index",
	"expansion", "modulus", "conductivity", "work-function", "half-life",
}

// isFromTables reports whether a given is a constant, or a property of a material.
func (q *quantity) isFromTables() bool {
	return q.kind != nil && (q.kind.IsConstant() || slices.Contains(ofMaterials, q.kind.ID))
}

// vary gives a range to each number of the statement that may change, and adds the conditions
// under which a variant is still the same problem: what was positive, whole or the greater stays so.
func (b *board) vary() {
	varied := b.having(func(q *quantity) bool { return q.source == fromTeacher && q.bounds == nil && b.mayVary(q) })
	if len(varied) == 0 {
		b.warn(0, message.New("blackboard.nothing-varies"))
		return
	}
	for _, q := range varied {
		q.bounds = around(q.values[0])
	}
	for _, q := range varied {
		for _, other := range b.having((*quantity).isGiven) {
			b.keepOrder(q, other)
		}
	}
	counts := !b.hasUnits() && !slices.ContainsFunc(varied, func(q *quantity) bool { return !isWhole(q.values[0].si()) })
	for _, q := range b.declared() {
		if q.isGiven() || !b.isFixed(q) || len(q.where) > 0 || q.unit != nil && q.unit.Offset != 0 {
			continue
		}
		switch value := b.state.Point[q.slot()]; {
		case value > 0 && value < 1 && isPercent(q.unit):
			q.where = append(q.where, "0 < "+q.Text+" < 100%")
		case value > 0:
			q.where, q.integer = append(q.where, q.Text+" > 0"), counts && isWhole(value)
		case value < 0:
			q.where = append(q.where, q.Text+" < 0")
		}
	}
}

func isWhole(x float64) bool { return same(x, math.Round(x)) }

// mayVary passes over what the statement's words depend on: a right angle, boiling water, the density of steel,
// and a fact in brackets, such as the radius of the Earth.
func (b *board) mayVary(q *quantity) bool {
	a := q.values[0]
	switch {
	case q.list != nil || b.isInName(q) || !b.isInFormula(q) || a.number == 0 || b.statement != "" && (q.mention == nil || q.mention.given != q):
		return false
	case q.isFromTables(), q.mention != nil && isBracketed(b.statement[:q.mention.start]):
		return false
	case q.isAngle():
		return a.unit.Scale != 1 && math.Mod(a.number, 90) != 0
	}
	return a.unit == nil || a.unit.Offset == 0 || !same(a.number, 100)
}

// isBracketed reports whether a text ends inside brackets. The label "a)" closes none.
func isBracketed(text string) bool {
	return strings.LastIndex(text, "(") > strings.LastIndex(text, ")")
}

// around returns a range of up to seven values about a number, each as round as it is.
func around(a amount) *bounds {
	const spread, mostSteps, fewSteps = 0.3, 3, 2
	size := math.Abs(a.number)
	step := math.Pow10(int(math.Floor(math.Log10(size) + expr.Exact)))
	for i := 0; i < 6 && !isWhole(size/step); i++ {
		step /= 10
	}
	// A step of 1, 2 or 5 in the last place: 30 has 20 to 40 by fives, and 72 has 57 to 87.
	switch steps := spread * size / step; {
	case steps < fewSteps && (size >= 10 || steps < 1 && hasDimension(a.unit)):
		step /= 2
	case steps >= 5*mostSteps:
		step *= 5 * math.Pow10(int(math.Log10(steps/5/mostSteps)))
	case steps >= 2*mostSteps:
		step *= 2
	}
	reach := min(max(math.Floor(spread*size/step), fewSteps), mostSteps) * step
	low, high := size-reach, size+reach
	for low < step/2 || same(low, 1) && size > 1 { // a 1 hides whether it was multiplied or divided by
		low, high = low+step, high+step
	}
	limit := math.Inf(1)
	switch {
	case a.unit != nil && a.unit.Angle && size < 90:
		limit = 90
	case isPercent(a.unit) && size < 100:
		limit = 100
	case a.unit == nil && size < 1:
		limit = 1
	}
	for high > limit-step/2 && high > size+step/2 {
		high -= step
	}
	if a.number < 0 {
		low, high = -high, -low
	}
	return &bounds{from: measure(low, nil).text(), to: measure(high, nil).text(), step: measure(step, nil).text(), unit: a.unit}
}

// keepOrder keeps a given above another of its sort, if their ranges could cross.
func (b *board) keepOrder(q, other *quantity) {
	const crossing = 2.5 // the ratio of two values beyond which they cannot
	x, y := q.values[0], other.values[0]
	alike := x.unit != nil && y.unit != nil && x.unit.Dimension == y.unit.Dimension && hasDimension(x.unit) || x.unit == nil && y.unit == nil && !b.hasUnits()
	switch ratio := x.si() / y.si(); {
	case !alike || b.statistics && q.kind != other.kind || other.source == fromLibrary || same(ratio, 1) || ratio > crossing || ratio < 1/crossing:
	case x.si() > y.si():
		q.where = append(q.where, q.Text+" > "+other.Text)
	case other.bounds == nil:
		q.where = append(q.where, q.Text+" < "+other.Text)
	}
}
