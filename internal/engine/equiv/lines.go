package equiv

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/form"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// MaxWork is the operations that one comparison of two lines may take.
const MaxWork = 20_000_000

// CompareTexts reads two formulas, in which every letter but e is a variable, and compares them as [CompareLines] does.
func CompareTexts(ctx context.Context, a, b string, assumptions Assumptions) (Comparison, error) {
	first, err := notation.Read(a, notation.LettersVocabulary())
	if err != nil {
		return Comparison{}, blame(First, err)
	}
	second, err := notation.Read(b, notation.LettersVocabulary())
	if err != nil {
		return Comparison{}, blame(Second, err)
	}
	return CompareLines(ctx, first, second, assumptions)
}

// CompareLines compares two lines as they were written: with matrices, lists, sets and units.
// Measures are compared in SI, and their dimensions must agree. The relation is never
// [Unknown]: it fails instead, with an [*Error] or with the context's error.
func CompareLines(ctx context.Context, a, b *notation.Line, assumptions Assumptions) (Comparison, error) {
	if assumptions.Complex && assumptions.Where != nil {
		assumptions.Where = withImaginary(assumptions.Where)
	}
	c, work := NewComparer(assumptions), budget.New(ctx, MaxWork)
	if result, ok := reductions(work, a, b); ok {
		return result, nil
	}
	c.thorough = true
	result := Comparison{Relation: Same, Proved: true}
	for _, units := range []unitSystem{si(), rescaled()} {
		r := reader{units: units, unknowns: subjects(a, b, assumptions.Unknowns), complex: assumptions.Complex}
		first, err := r.formula(a)
		if err != nil {
			return Comparison{}, blame(First, err)
		}
		second, err := r.formula(b)
		if err != nil {
			return Comparison{}, blame(Second, err)
		}
		if result = result.and(c.formulas(work, first, second)); result.Relation != Same || !r.measured {
			break
		}
	}
	switch {
	case ctx.Err() != nil:
		return Comparison{}, ctx.Err()
	case result.Relation == Unknown:
		return Comparison{}, &Error{Reason: message.New("equiv.undecided")}
	}
	return result, nil
}

func (c *Comparer) formulas(b *budget.Budget, from, to formula) Comparison {
	if len(from.parts) != len(to.parts) || from.dimension.Known && to.dimension.Known && from.dimension != to.dimension {
		return Comparison{Relation: Differs, Proved: true}
	}
	// The order of a list does not matter, so each part takes any partner that is left.
	all, partners := Comparison{Relation: Same, Proved: true}, slices.Clone(to.parts)
	for _, part := range from.parts {
		var best Comparison
		taken := 0
		for i := 0; i < len(partners) && best.Relation != Same; i++ {
			got := c.Compare(b, part, partners[i])
			if got.Relation == Unknown && form.SameWriting(part, partners[i]) {
				got.Relation = Same
			}
			if i == 0 || got.Relation <= Same {
				best, taken = got, i
			}
		}
		if all = all.and(best); all.Relation == Differs {
			break
		}
		partners = slices.Delete(partners, taken, taken+1)
	}
	return all
}
