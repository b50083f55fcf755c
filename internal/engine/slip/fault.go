package slip

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// fault returns the span of what is new in the false line: it leaves out the claims,
// sides, terms and factors that have the value of their fellows in the source.
func (s *search) fault() notation.Span {
	if len(s.faulty) == 1 && (s.source.IsRelation() || !s.source.IsStatement()) {
		return spanOf(s.wrong.changed(s.source, s.faulty[0].term)...)
	}
	claims := make([]*term.Term, len(s.faulty))
	for i, c := range s.faulty {
		claims[i] = c.term
	}
	return spanOf(claims...)
}

// changed returns the parts in which a term differs from the one that it was made of.
func (w *falseLine) changed(old, t *term.Term) []*term.Term {
	if t.IsRelation() && (w.sameValue(old.Args[0], t.Args[1]) || w.sameValue(old.Args[1], t.Args[0])) {
		old = term.New(old.Op, old.Args[1], old.Args[0])
	}
	var before, after []*term.Term
	switch {
	case t.Op == term.Add || old.Op == term.Add:
		before, after = w.unshared(old.Terms(), t.Terms())
		after = w.likeTheError(term.Difference(t, old), after)
	case t.Op == term.Mul && old.Op == term.Mul:
		before, after = w.unshared(old.Args, t.Args)
	case t.IsRelation() || t.Op == old.Op && t.Func == old.Func && len(t.Args) == len(old.Args):
		before, after = w.changedArgs(old, t)
	}
	switch {
	case len(after) == 1 && len(before) == 1:
		return w.changed(before[0], after[0])
	case len(after) > 0 && t.Op == term.Add:
		return after
	}
	return []*term.Term{t}
}

// changedArgs returns the arguments that differ in two terms of one kind.
// One that has only lost terms counts only if none has anything new.
func (w *falseLine) changedArgs(old, t *term.Term) (before, after []*term.Term) {
	var whole, shortened []*term.Term
	for i, arg := range t.Args {
		if w.sameValue(old.Args[i], arg) {
			continue
		}
		if _, fresh := w.unshared(old.Args[i].Terms(), arg.Terms()); fresh == nil {
			whole, shortened = append(whole, old.Args[i]), append(shortened, arg)
		} else {
			before, after = append(before, old.Args[i]), append(after, arg)
		}
	}
	if after == nil {
		return whole, shortened
	}
	return before, after
}

// unshared returns the terms or factors of each list whose values the other lacks.
func (w *falseLine) unshared(old, parts []*term.Term) (before, after []*term.Term) {
	for _, part := range parts {
		if i := slices.IndexFunc(old, func(t *term.Term) bool { return w.sameValue(t, part) }); i >= 0 {
			old = without(old, i)
		} else {
			after = append(after, part)
		}
	}
	return old, after
}

// likeTheError narrows some terms down to the one whose sign would mend an error, or else to the multiples of the error.
func (w *falseLine) likeTheError(err *term.Term, terms []*term.Term) []*term.Term {
	var like []*term.Term
	for _, t := range terms {
		if k, ok := w.ratio(err, t); ok && term.Near(k, 2) {
			return []*term.Term{t}
		} else if ok {
			like = append(like, t)
		}
	}
	if like == nil {
		return terms
	}
	return like
}

// spanOf returns the stretch in which some terms were written, or else their parts.
func spanOf(terms ...*term.Term) notation.Span {
	var all, none notation.Span
	for _, t := range terms {
		span := t.Span
		if span == none {
			span = spanOf(t.Args...)
		}
		if all == none {
			all = span
		} else if span != none {
			all = all.Join(span)
		}
	}
	return all
}
