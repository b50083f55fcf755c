// Package drawing draws the AND/OR graph of a problem (Smirnova, 2014, figure 3).
//
// A variant goes in, and SVG or DOT comes out. What is sought is at the top and the givens are
// the leaves. A formula needs all that points to it, and a quantity any one of the formulas that
// do. The SVG has no script, no style and no outside reference, takes its ink from the page
// around it, and is the same every time. A task has no formulas, and is drawn as a [Chain] of moves.
package drawing

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/message"
)

// Options say what to draw. The zero Options draws every formula by its ID, in English.
type Options struct {
	Language  message.Language
	Only      []int        // the formulas to draw; nil for all
	Equations bool         // write the formulas out
	About     bool         // call a formula by its description, if it has one, and not by its ID
	Marks     map[int]Mark // by formula
	ID        string       // starts the SVG's own IDs, which must differ between the drawings on a page
	Paper     bool         // draw dark on white, for a file that stands alone
}

// A Mark colours a formula by a state or else by a heat, and may say something under it.
type Mark struct {
	State   State
	Heat    float64 // from 0 to 1
	Caption string
}

// A State is where a student stands with a formula.
type State uint8

// The states.
const (
	Unmarked State = iota
	Shown
	Next
	Stuck
)

// Route returns the options that draw the formulas that a student has shown and no
// others, so that the drawing gives nothing away.
func Route(v *problem.Variant, shown []int) Options {
	return Options{Only: append([]int{}, shown...), Equations: true, About: true, Marks: Progress(v, shown)}
}

// Ahead returns the formulas that a student has shown, and the rest of the solution that they are on.
func Ahead(v *problem.Variant, shown []int) []int {
	return append(append([]int{}, v.Graph.Best(shown)...), shown...)
}

// Progress marks the formulas that a student has shown, and those that come next in their solution.
func Progress(v *problem.Variant, shown []int) map[int]Mark {
	marks := map[int]Mark{}
	for _, f := range shown {
		marks[f] = Mark{State: Shown}
	}
	for _, stage := range v.Graph.Plan(v.Graph.Best(shown)) {
		before := len(marks)
		for _, f := range stage.Formulas {
			if marks[f].State != Shown {
				marks[f] = Mark{State: Next}
			}
		}
		if len(marks) > before {
			break
		}
	}
	return marks
}

func (o *Options) draws(formula int) bool { return o.Only == nil || slices.Contains(o.Only, formula) }

func (o *Options) text(id string) string { return message.New(id).In(o.Language) }
