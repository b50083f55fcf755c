package slip

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// fault returns the span of what is new in the false line: it leaves out the claims,
// sides, terms and factors that have the value of their fellows in the source.
func (w *falseLine) fault(source *term.Term) notation.Span {
	var span notation.Span
	for _, c := range w.notFrom(source) {
		if source.IsRelation() || !source.IsStatement() {
			span = join(span, w.changed(source, c.term))
		} else {
			span = join(span, spanOf(c.term))
		}
	}
	return span
}

// changed returns the span of the parts in which a term differs from the one that it was made of.
func (w *falseLine) changed(old, t *term.Term) notation.Span {
	var span notation.Span
	switch {
	case t.IsRelation():
		if w.sameValue(old.Args[0], t.Args[1]) || w.sameValue(old.Args[1], t.Args[0]) {
			old = term.New(old.Op, old.Args[1], old.Args[0])
		}
		span = w.changedArgs(old, t)
	case t.Op == term.Add || old.Op == term.Add:
		span = w.changedAmong(old.Terms(), t.Terms())
	case t.Op == term.Mul && old.Op == term.Mul:
		span = w.changedAmong(old.Args, t.Args)
	case t.Op == old.Op && t.Func == old.Func && len(t.Args) == len(old.Args):
		span = w.changedArgs(old, t)
	default:
		return spanOf(t)
	}
	if span == (notation.Span{}) && old.Op != term.Add {
		return spanOf(t)
	}
	return span
}

func (w *falseLine) changedArgs(old, t *term.Term) notation.Span {
	var span, shortened notation.Span
	for i, arg := range t.Args {
		if !w.sameValue(old.Args[i], arg) {
			span, shortened = join(span, w.changed(old.Args[i], arg)), join(shortened, spanOf(arg))
		}
	}
	if span == (notation.Span{}) { // terms were only lost
		return shortened
	}
	return span
}

// changedAmong is changed for terms or factors, which may come in any order.
func (w *falseLine) changedAmong(old, parts []*term.Term) notation.Span {
	var fresh []*term.Term
	for _, part := range parts {
		if i := slices.IndexFunc(old, func(t *term.Term) bool { return w.sameValue(t, part) }); i >= 0 {
			old = without(old, i)
		} else {
			fresh = append(fresh, part)
		}
	}
	if len(fresh) == 1 && len(old) == 1 {
		if span := w.changed(old[0], fresh[0]); span != (notation.Span{}) {
			return span
		}
	}
	var span notation.Span
	for _, part := range fresh {
		span = join(span, spanOf(part))
	}
	return span
}

// spanOf returns where a term was written, or else where its parts were.
func spanOf(t *term.Term) notation.Span {
	span := t.Span
	if span == (notation.Span{}) {
		for _, arg := range t.Args {
			span = join(span, spanOf(arg))
		}
	}
	return span
}

// join is Span.Join for spans that may be empty.
func join(a, b notation.Span) notation.Span {
	switch (notation.Span{}) {
	case a:
		return b
	case b:
		return a
	}
	return a.Join(b)
}
