// Package recipe lays out the method for a task that asks for a property, such as a tangent line or an area.
//
// Such a task has no one line to rewrite. Its method is a few stages, most of which are ordinary tasks.
// Package derive offers each line to them all. For the tangent to y = x² at x = 3:
//
//	f(3) = 9              evaluate 3²                     spare: it may be done in the head
//	f'(x) = 2x            differentiate x²                needed
//	m = 6                 evaluate 2·3                    after the derivative
//	y - 9 = 6(x - 3)      solve y - 9 = 6(x - 3) for y    the answer
//	y = 6x - 9
//
// The task of a stage is not on the page, so setting it up is work, and its bare result is a leap.
// That is no longer so once a stage that it comes after is done.
//
// Where the lines are not equivalent to any one task, as in a differential equation, the recipe
// says itself whether a line holds, and a stage is a test that one true line must pass.
package recipe

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// A Recipe is the method for one task. It never changes, so goroutines share it.
type Recipe struct {
	Stages []*Stage
	// Unknown is the letter that a bare interval or list gives the values of. It is empty where those are points.
	Unknown string
	// Notes are statements that the working may suppose, such as the y = 0 of an intercept.
	Notes []*term.Term
	// Restate, if set, returns the lines that a point, a list or the like stands for, and nil for any other term.
	Restate func(t *term.Term) []*term.Term
	// Holds, if set, judges a line before the stages do. Page has the earlier lines that hold, the latest last.
	// With a false line for its premise, it says whether the line follows from that.
	Holds func(b *budget.Budget, line, premise *term.Term, page []*term.Term) Finding
	// Conclude, if set, judges a conclusion in words, and returns the stages that a true one passes.
	Conclude func(said Saying) (passed []*Stage, truth Truth)

	names
}

// A Role is what a stage is to the task.
type Role uint8

// The roles.
const (
	Spare   Role = iota // another way, or a thing that may be done in the head
	Working             // it has a share, which a later stage also earns, as that shows it
	Needed              // it must be shown
	Answer
)

// A Stage is one part of a method. It has a task, a test or a word.
type Stage struct {
	Role Role
	Rule *rule.Rule // names setting it up, or passing it
	// After are the stages of which any one makes this one plain.
	After []*Stage
	// InPlaceOf, if set, is the stage that this one is another way to do.
	InPlaceOf *Stage

	Task *task.Task
	// Heads are what its value may be called at the start of a line. The tutor writes the first.
	Heads []*term.Term
	// Value is the last line of the task's plan. Later stages have this very term in them, so a false one can take its place.
	Value   *term.Term
	Given   bool // its task is as good as on the page
	Routine bool // once it is set up, the rest is free, as arithmetic is
	Slight  bool // it is a small part of the work
	Named   bool // its value alone starts it only under its name, as it may be that of something given
	Follows bool // it is as free once a stage that it comes after is done
	Brief   bool // setting it up is enough for the stages after it

	// Test reports whether a true line passes the stage.
	Test func(b *budget.Budget, line *term.Term) bool
	// Lines are the tutor's own for a test or a word. There are none if it knows no way.
	Lines []*term.Term

	// Word is a conclusion. If it is about a point, a line must have one of the numbers of that.
	Word  Word
	About []*term.Term
}

// A Truth is what a recipe knows of a line.
type Truth uint8

// The truths.
const (
	Unsaid Truth = iota // the stages must judge it
	True
	Beside // it is true, and passes no stage
	False
	Unknown
)

// A Finding is a truth, with the ID of any message that explains or qualifies it.
type Finding struct {
	Truth
	Note string
}

// operations bounds the work of laying out one recipe.
const operations = 3_000_000

// Of returns the recipe for a task to determine a property, or else says why the task cannot be set.
func Of(t *task.Task) (*Recipe, message.Phrase) {
	return newMaker(t).layOut()
}

// Misfit says why a task has no recipe, or returns nil if it has one. It charges a budget for the work.
func Misfit(b *budget.Budget, t *task.Task) message.Phrase {
	m := newMaker(t)
	_, why := m.layOut()
	b.Spend(operations - m.budget.Left())
	return why
}

func (m *maker) layOut() (*Recipe, message.Phrase) {
	methods()[m.task.Property](m)
	m.need(slices.ContainsFunc(m.Stages, func(s *Stage) bool { return s.Role == Answer }), noneExists)
	if m.misfit != "" || m.budget.Spent() {
		return nil, message.New(m.why())
	}
	return m.Recipe, nil
}

// methods lay out the stages for each property.
func methods() map[task.Property]func(*maker) {
	return map[task.Property]func(*maker){
		task.Conversion: conversion, "lcm": commonNumber, "gcd": commonNumber, "division": division,
		"logarithmic-form": otherForm, "exponential-form": otherForm,
		"first-terms": firstTerms, "general-term": progression, "term": progression, task.Arithmetic: fromFacts, task.Geometric: fromFacts, task.Recursion: recursion,
		task.Rounding: rounding, task.PercentRate: percentage, task.PercentBase: percentage, task.PercentChange: percentage,
		task.Temperature: temperature, task.Variation: variation,

		task.Values: values, "angles": angles, "domain": domain, "range": valueRange, "domain-and-range": valueRange, "inverse": inverse, "zeros": zeros, "x-intercepts": intercepts, "y-intercept": intercepts, "intercepts": intercepts,
		"vertex": vertex, "vertex-form": vertex, "parity": parity, "average-rate": averageRate, "difference-quotient": averageRate,
		"asymptotes": asymptotes, "vertical-asymptotes": asymptotes, "far-asymptote": asymptotes,

		"slope": slope, "line": line, "parallel": lineBeside, "perpendicular": lineBeside, "distance": distance, "vector-angle": vectorAngle, "midpoint": midpoint,
		"standard-form": conicFeatures, "centre": conicFeatures, "vertices": conicFeatures, "foci": conicFeatures,
		"no-parameter": withoutParameter, "rectangular": rectangular, "polar": polar,

		"by-definition": byDefinition, "tangent": tangent, "normal": tangent, "tangent-slope": tangent, "critical-numbers": criticalNumbers,
		"local-extrema": localExtrema, "absolute-extrema": absoluteExtrema, "inflection": inflection, "monotony": signs, "concavity": signs, "mean-value": meanValue,

		"area": region, "volume-x": region, "volume-y": region, "arc-length": arcLength, "surface-area": arcLength, "average-value": averageValue,
		"left-sum": quadrature, "right-sum": quadrature, "midpoint-sum": quadrature, "trapezoidal-sum": quadrature, "simpson-sum": quadrature,

		"convergence": convergence, "radius": radius, "interval": radius, "taylor-series": expansion, "solution": differentialEquation, "verified-solution": verification,
	}
}
