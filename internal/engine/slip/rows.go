package slip

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// The wrong rules of row reduction. Each says how a row differs from the one that an operation gives.
var (
	partOfRow      = &Rule{ID: "part-of-row", from: "[1, 3, 5; 2, 5, 8]", to: "[1, 3, 5; 0, -1, 8]"}
	rowSign        = &Rule{ID: "row-sign", from: "[1, 3, 5; 2, 5, 8]", to: "[1, 3, 5; 0, -1, 18]"}
	rowEntry       = &Rule{ID: "row-entry", from: "[1, 3, 5; 2, 5, 8]", to: "[1, 3, 5; 0, -1, -3]"}
	miscopiedEntry = &Rule{ID: "miscopied-entry", from: "[1, 3, 5; 2, 5, 8]", to: "[1, 3, 6; 0, -1, -2]"}
	lostRow        = &Rule{ID: "lost-row", from: "[1, 3, 5; 2, 5, 8]", to: "[-1, -2, -3; 1, 2, 3]"}
	otherOperation = &Rule{ID: "other-operation", from: "[1, 3, 5; 2, 5, 8]", to: "[1, 3, 5; 1, 2, 4]"}

	rowRules = []*Rule{partOfRow, rowSign, rowEntry, miscopiedEntry, lostRow, otherOperation}
)

// A Written matrix is one with the places of its entries.
type Written struct {
	matrix.Matrix
	Term *term.Term
}

// SpanOf returns where some entries of a row stand, or the whole matrix if they are not written out.
func (w Written) SpanOf(row int, columns ...int) (span notation.Span) {
	for _, j := range columns {
		if at := row*w.Term.Columns + j; matrix.IsLiteral(w.Term) && j < w.Term.Columns && at < len(w.Term.Args) {
			if span == (notation.Span{}) {
				span = w.Term.Args[at].Span
			}
			span = span.Join(w.Term.Args[at].Span)
		}
	}
	if span == (notation.Span{}) {
		return w.Term.Span
	}
	return span
}

// RowSpan returns where a row stands.
func (w Written) RowSpan(row int) notation.Span {
	return w.SpanOf(row, 0, max(w.Term.Columns-1, 0))
}

func diagnosis(r *Rule, span notation.Span) Diagnosis {
	return Diagnosis{Rule: r, Span: span, Message: message.New("slip." + r.ID)}
}

// A miss is how a written row differs from the one that was meant.
type miss struct {
	rule    *Rule // nil if none explains it
	columns []int
}

// missOf compares a written row with what an operation makes of an old one.
func missOf(k *matrix.Field, old, meant, written matrix.Vector) miss {
	var m miss
	kept, signs, done := true, true, false
	for j, x := range written {
		if k.Equal(x, meant[j]) {
			done = done || !k.Equal(x, old[j])
			continue
		}
		m.columns = append(m.columns, j)
		kept = kept && k.Equal(x, old[j])
		signs = signs && (k.Equal(x, k.Neg(meant[j])) || k.Equal(k.Sub(x, old[j]), k.Sub(old[j], meant[j])))
	}
	switch single := len(m.columns) == 1; {
	case single && k.SameVector(old, meant):
		m.rule = miscopiedEntry
	case kept && done:
		m.rule = partOfRow
	case signs && done:
		m.rule = rowSign
	case single:
		m.rule = rowEntry
	}
	return m
}

// InOperation says how a matrix differs from what the student's own named operations make of the one before.
func InOperation(k *matrix.Field, from, meant matrix.Matrix, written Written, row int) Diagnosis {
	m := missOf(k, from.Rows()[row], meant.Rows()[row], written.Padded(row + 1).Rows()[row])
	if m.rule == nil || !k.Spans(k.Reduce(from), written.Padded(row + 1).Rows()[row]) && len(m.columns) == written.Width() {
		return diagnosis(otherOperation, written.RowSpan(row))
	}
	return diagnosis(m.rule, written.SpanOf(row, m.columns...))
}

// InRows looks for the slip in row operations that leads from one of some matrices to a written one.
// If that is row equivalent to them, only a single entry of one move from the first counts as a slip.
func InRows(k *matrix.Field, sources []matrix.Matrix, written Written, equivalent bool) (Diagnosis, bool) {
	const mostRows = 2
	if equivalent {
		sources = sources[:1]
	}
	for i, from := range sources {
		if from.Width() != written.Width() {
			continue
		}
		change := k.Recognise(from, written.Matrix)
		strange := change.Strange
		switch {
		case strange == nil && i == 0 && !equivalent && k.Rank(written.Rows()...) < k.Rank(from.Rows()...):
			return diagnosis(lostRow, written.Term.Span), true
		case strange == nil && equivalent:
			return Diagnosis{}, false
		case strange == nil || len(strange) > mostRows || equivalent && (len(strange) > 1 || len(change.Cleared) > 1):
			continue
		}
		rows := written.Padded(from.Height()).Rows()
		pivots := slices.Clone(from.Rows())
		for i, row := range rows {
			if !slices.Contains(strange, i) && !slices.ContainsFunc(pivots, func(old matrix.Vector) bool { return k.SameVector(old, row) }) {
				pivots = append(pivots, row)
			}
		}
		if m := nearest(k, from, pivots, rows[strange[0]], strange[0]); m.rule != nil && (!equivalent || len(m.columns) == 1) {
			return diagnosis(m.rule, written.SpanOf(strange[0], m.columns...)), true
		}
	}
	return Diagnosis{}, false
}

// nearest returns the least miss of a written row from what one operation makes of an old row, its own first.
func nearest(k *matrix.Field, from matrix.Matrix, pivots []matrix.Vector, row matrix.Vector, place int) (best miss) {
	for i := range from.Height() {
		old := from.Rows()[(place+i)%from.Height()]
		for _, meant := range operationsOn(k, old, pivots, row) {
			m := missOf(k, old, meant, row)
			if m.rule != nil && (best.rule == nil || len(m.columns) < len(best.columns) && best.rule == rowEntry) {
				best = m
			}
		}
		if best.rule != nil {
			break
		}
	}
	return best
}

// operationsOn returns what a student may have meant to make of a row, judging by what they wrote. The likeliest come first.
func operationsOn(k *matrix.Field, old matrix.Vector, pivots []matrix.Vector, written matrix.Vector) (meant []matrix.Vector) {
	const small = 12
	var later []matrix.Vector
	scaled := func(row matrix.Vector) {
		if j := row.Lead(); j < len(row) && j == written.Lead() {
			c := k.Quo(written[j], row[j])
			agree := 0
			for j, x := range row {
				if !x.IsZero() && k.Equal(written[j], k.Mul(c, x)) {
					agree++
				}
			}
			if agree > 1 || written[j].IsWhole(1) || c.IsWhole(1) {
				later = append(later, k.Scaled(row, c))
			}
		}
	}
	scaled(old)
	for _, pivot := range pivots {
		for j, x := range pivot {
			if x.IsZero() || k.SameVector(pivot, old) {
				continue
			}
			c := k.Quo(k.Sub(written[j], old[j]), x)
			switch sum := k.Plus(old, c, pivot); {
			case c.IsZero():
			case written[j].IsZero() && j == pivot.Lead():
				meant = append(meant, sum)
				later = append(later, k.Scaled(sum, x), k.Scaled(sum, k.Neg(x)))
				scaled(sum)
			case written[j].IsZero(), j == pivot.Lead() && c.IsWhole(small) && written[j].IsWhole(1):
				later = append(later, sum)
			}
		}
	}
	return slices.Concat(meant, []matrix.Vector{old}, later)
}
