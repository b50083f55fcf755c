// Package equiv decides whether two formulas mean the same over the real numbers,
// and whether a formula is written in a given form.
//
// Two texts or two syntax trees go in, and yes, no or an error comes out.
// Expressions are compared wherever both are defined, and equations and
// inequalities by their solution sets. Floating point only proposes where to look:
// each point is judged in exact fractions, or in long floats that carry their own
// error. The same input always gets the same answer, within a fixed amount of work.
package equiv

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/form"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// A Side is one of the two formulas that are compared.
type Side uint8

// The sides. An error that belongs to the pair is on Neither.
const (
	Neither Side = iota
	First
	Second
)

// An Error says why two formulas could not be compared.
type Error struct {
	Side   Side
	Span   notation.Span // in that side's text
	Reason message.Phrase
}

// In words the error, with its side and column.
func (e *Error) In(lang message.Language) string {
	var m message.Message
	switch e.Side {
	case First:
		m = message.New("equiv.first")
	case Second:
		m = message.New("equiv.second")
	default:
		return e.Reason.In(lang)
	}
	return m.With("column", strconv.Itoa(e.Span.Start+1)).WithPhrase("reason", e.Reason).In(lang)
}

func (e *Error) Error() string { return e.In(message.English) }

// blame puts a fault of reading or lowering on a side.
func blame(side Side, err error) error {
	if fault, ok := errors.AsType[*notation.Error](err); ok {
		return &Error{side, fault.Span, fault.Message}
	}
	if fault, ok := errors.AsType[*expr.Error](err); ok {
		return &Error{side, fault.Span, fault.Message}
	}
	return &Error{Side: side, Reason: message.Verbatim(err.Error())}
}

// Equivalent reads two formulas, in which every letter but e is a real variable,
// and compares them as [SameLines] does.
func Equivalent(ctx context.Context, a, b string) (bool, error) {
	first, err := notation.Read(a, notation.LettersVocabulary())
	if err != nil {
		return false, blame(First, err)
	}
	second, err := notation.Read(b, notation.LettersVocabulary())
	if err != nil {
		return false, blame(Second, err)
	}
	return SameLines(ctx, first, second)
}

// SameLines reports whether two lines are equivalent. Names with the same Text are one
// real variable. Measures are compared in SI, and their dimensions must agree.
// It fails with an [*Error], or with the context's error.
func SameLines(ctx context.Context, a, b *notation.Line) (bool, error) {
	work, result := &budget{ctx: ctx, left: maxWork}, equivalent
	for _, system := range []unitSystem{si(), rescaled()} {
		l := lowering{slots: map[string]int32{}, system: system}
		first, err := l.formula(a)
		if err != nil {
			return false, blame(First, err)
		}
		second, err := l.formula(b)
		if err != nil {
			return false, blame(Second, err)
		}
		result = max(result, compare(work, len(l.slots), first, second))
		if result == different || !l.measured {
			break
		}
	}
	switch {
	case ctx.Err() != nil:
		return false, ctx.Err()
	case result == undecided && !slices.EqualFunc(a.Chains, b.Chains, sameChain):
		return false, &Error{Reason: message.New("equiv.undecided")}
	}
	return result != different, nil
}

func sameChain(a, b notation.Chain) bool {
	return a.Joint == b.Joint && slices.Equal(a.Relations, b.Relations) && slices.EqualFunc(a.Sides, b.Sides, sameSide)
}

func sameSide(a, b *notation.Node) bool {
	x, errA := term.FromNode(a)
	y, errB := term.FromNode(b)
	if errA != nil || errB != nil {
		return a.Text() == b.Text()
	}
	return form.SameWriting(x, y)
}

func compare(work *budget, variables int, a, b formula) verdict {
	if a.statement != nil && b.statement != nil {
		return sameSets(work, variables, a.statement, b.statement)
	}
	if len(a.values) != len(b.values) {
		return different
	}
	// The order of a list does not matter, so each value takes any partner that is left.
	result, partners := equivalent, slices.Clone(b.values)
	for _, value := range a.values {
		best, taken := different, 0
		for i := 0; i < len(partners) && best != equivalent; i++ {
			if v := sameEntries(work, variables, value, partners[i]); v < best {
				best, taken = v, i
			}
		}
		if result = max(result, best); result == different {
			break
		}
		partners = slices.Delete(partners, taken, taken+1)
	}
	return result
}

func sameEntries(work *budget, variables int, a, b value) verdict {
	fits := len(a.Cells) == len(b.Cells) && (a.Rows == b.Rows || a.tuple && b.Rows == 1 || b.tuple && a.Rows == 1)
	if !fits || a.dimension.Known && b.dimension.Known && a.dimension != b.dimension {
		return different
	}
	result := equivalent
	for i := 0; i < len(a.Cells) && result != different; i++ {
		result = max(result, sameValues(work, variables, a.Cells[i], b.Cells[i]))
	}
	return result
}
