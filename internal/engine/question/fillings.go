package question

import (
	"context"
	"iter"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// secondLook judges entries in their template, and tries the fillings besides the key that they
// could belong to. It returns the one that suits them best, and their outcomes under it.
func (s *Sheet) secondLook(ctx context.Context, entries []entry, outs []Outcome) ([]*answer, []Outcome) {
	if filling, whole := offered(valuesOf(s.key), entries, outs); whole && s.template.copies(filling) {
		for i := range outs {
			outs[i].Verdict, outs[i].Code, outs[i].Message = verdict.Unsupported, Copy, message.New("question.copy")
		}
		return s.key, outs
	}
	if countRight(outs) == len(outs) {
		return s.key, outs
	}
	if key, own, ok := s.ownFilling(ctx, entries, outs); ok {
		return key, own
	}
	best := s.key
	marked := map[[2]int]Outcome{} // by entry and by the answer's place in the key
	for order := range s.orders() {
		key, others := make([]*answer, len(order)), make([]Outcome, len(entries))
		for blank, place := range order {
			key[blank] = s.key[place]
		}
		for i, e := range entries {
			pair := [2]int{i, order[e.blank]}
			if _, ok := marked[pair]; !ok {
				marked[pair] = s.mark(ctx, key[e.blank], e.text)
			}
			others[i] = marked[pair]
		}
		if countRight(others) > countRight(outs) && s.template.holds(ctx, valuesOf(key)) {
			best, outs = key, others
		}
	}
	return best, outs
}

// ownFilling judges entries that make the template true in a way of their own, with the key in the other blanks.
func (s *Sheet) ownFilling(ctx context.Context, entries []entry, outs []Outcome) ([]*answer, []Outcome, bool) {
	filling, whole := offered(valuesOf(s.key), entries, outs)
	if !whole || !s.template.holds(ctx, filling) {
		return nil, nil, false
	}
	key, own, evades := slices.Clone(s.key), slices.Clone(outs), dodges(filling, valuesOf(s.answers))
	for blank, value := range filling {
		evades = evades || s.key[blank].dressesUp(value)
	}
	for i, e := range entries {
		if outs[i].Verdict >= verdict.Unsupported {
			continue
		}
		theirs := *s.key[e.blank]
		theirs.target = &target{statement: statementOf(lineOf(filling[e.blank])), precision: theirs.precision}
		theirs.model = theirs.text()
		if evades {
			own[i] = outcome(verdict.Unsupported, Copy, "question.dodge")
		} else {
			own[i], key[e.blank] = theirs.checkForm(theirs.statement), &theirs
		}
		own[i].Line = outs[i].Line
	}
	return key, own, true
}

// orders yields ways to deal the key's answers to the open blanks: all of them for a few, and else each swap.
func (s *Sheet) orders() iter.Seq[[]int] {
	const few, most = 4, 8
	var order, open []int
	for blank, value := range s.accepted {
		if order = append(order, blank); value == nil {
			open = append(open, blank)
		}
	}
	swaps := len(open)
	if swaps > few {
		swaps = 1
	}
	var deal func(open []int, swaps int, yield func([]int) bool) bool
	deal = func(open []int, swaps int, yield func([]int) bool) bool {
		if len(open) < 2 || swaps == 0 {
			return yield(order)
		}
		more := deal(open[1:], swaps, yield)
		for _, other := range open[1:] {
			order[open[0]], order[other] = order[other], order[open[0]]
			more = more && deal(open[1:], swaps-1, yield)
			order[open[0]], order[other] = order[other], order[open[0]]
		}
		return more
	}
	return func(yield func([]int) bool) {
		if len(open) <= most {
			deal(open, swaps, yield)
		}
	}
}
