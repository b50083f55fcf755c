// Package blackboard makes a formula problem from its statement and a teacher's solution.
//
//	A force of 10 N pulls a trolley of 2 kg. Find its acceleration.
//	F = 10 N, m = 2 kg, a = ?
//	F = ma
//	a = F/m = 10/2 = 5 m/s^2
//
// The working is read as a student's is, and cut into claims, one for each chain of equalities.
// Those are taken in order, and all that is known so far is solved after each. That tells what
// the next one is:
//
//	F = 10 N     a given, since nothing fixes F yet
//	F = ma       a base formula, since it says something new
//	a = F/m      a rearrangement, since it holds already
//	a = 5 m/s^2  a result, since a is fixed. It gives a its unit, and would pick its root
//
// The library of laws supplies constants and descriptions, and the givens' numbers in the
// statement become placeholders. Nothing here judges a line: the tutor marks the teacher's
// working against the problem that came of it, and the marked working is its saved test.
package blackboard

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/message"
)

// The limits of a blackboard.
const (
	MaxLines      = form.MaxTried
	MaxQuantities = 40
)

// Options say how to make the problem.
type Options struct {
	// Language is that of the descriptions, if the text has no words to go by.
	Language message.Language
	// Vary draws the numbers of the statement from tidy ranges around the teacher's.
	Vary bool
}

// A Note is something that the teacher must mend, or should know.
type Note struct {
	Line     int // from 1, or 0 if it is about the whole text
	Severity review.Severity
	Message  message.Phrase
}

// A Result is what came of a blackboard.
type Result struct {
	Form  *form.Form // nil if any note is a fault
	Notes []Note     // in the order of their lines
}

// Read makes the problem of a text, however that is encoded. It fails only if the text
// cannot be read at all, or the context is cancelled.
func Read(ctx context.Context, r io.Reader, opts Options) (Result, error) {
	p, err := layOut(r, opts.Language)
	if err != nil {
		return Result{}, err
	}
	b := build(ctx, p, assumptions{})
	for _, a := range b.alternatives() {
		if other := build(ctx, p, a); !other.failed() && (b.failed() || other.misfit < b.misfit/2) {
			b = other
		}
	}
	if !b.failed() {
		b.finish(ctx, opts.Vary)
	}
	slices.SortStableFunc(b.notes, func(a, b Note) int { return cmp.Compare(a.Line, b.Line) })
	if b.failed() {
		return Result{Notes: slices.DeleteFunc(b.notes, func(n Note) bool { return n.Severity != review.Fault })}, ctx.Err()
	}
	return Result{b.form, b.notes}, ctx.Err()
}

// assumptions settle what a blackboard leaves unsaid.
type assumptions struct {
	// constants are values other than the usual ones, by the ID of their kind: 10 for gravity.
	constants map[string]float64
	// plain takes units for labels, as they are where a price for a kilogram is multiplied by kilograms.
	plain bool
	// unconverted keeps each result in the first unit that the working has for it, and not the last.
	unconverted bool
}

// A board is one attempt to make sense of a page.
type board struct {
	*page
	assumptions

	vocabulary *notation.Vocabulary
	quantities []*quantity // by slot
	claims     []*claim
	mentions   []*mention
	formulas   []*formula
	state      state

	statistics bool
	random     []string // its variables, as they were written

	form *form.Form
	// misfit is the greatest share by which a value of the teacher's is off.
	misfit float64
	notes  []Note
}

// build makes the problem with the teacher's own numbers, and marks the working against it.
func build(ctx context.Context, p *page, a assumptions) *board {
	b := &board{page: p, assumptions: a}
	for _, stage := range []func(context.Context){b.readClaims, b.model, b.settle, b.describe, b.mark} {
		if stage(ctx); b.failed() {
			break
		}
	}
	return b
}

// alternatives returns the other assumptions that might suit the teacher's values better.
func (b *board) alternatives() (all []assumptions) {
	const rounded = 0.005
	if !b.failed() && b.misfit < rounded || len(b.formulas) == 0 {
		return nil
	}
	for _, q := range b.quantities {
		if q.source != fromLibrary {
			continue
		}
		for _, value := range q.kind.Also {
			all = append(all, assumptions{constants: map[string]float64{q.kind.ID: value}})
		}
	}
	if b.failed() {
		all = append(all, assumptions{unconverted: true})
	}
	// With no price among the quantities, dropping the units would only hide a forgotten conversion.
	if b.failed() && !b.plain && currency.MatchString(b.whole) {
		all = append(all, assumptions{plain: true})
	}
	return all
}

func (b *board) fault(line int, why message.Phrase) {
	b.notes = append(b.notes, Note{line, review.Fault, why})
}

func (b *board) warn(line int, why message.Phrase) {
	b.notes = append(b.notes, Note{line, review.Warning, why})
}

func (b *board) failed() bool {
	return slices.ContainsFunc(b.notes, func(n Note) bool { return n.Severity == review.Fault })
}

func tooMany(id string, limit int) message.Message {
	return message.New(id).With("limit", strconv.Itoa(limit))
}
