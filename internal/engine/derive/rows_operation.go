package derive

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/slip"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A namedOperation is a row operation that waits for its matrix. Rows count from 0.
type namedOperation struct {
	rows    []int         // those that may be the one that changes, the likeliest first
	swap    int           // the row that it changes places with, unless there are weights
	weights matrix.Vector // of all the rows, in what it becomes

	line *notation.Line
	span notation.Span
}

// nameOperations notes the row operations that a line names.
func (j *judging) nameOperations() ruling {
	const most = 24
	r := correct(Aside, "matrix.operation")
	for _, named := range j.line.RowOperations {
		if named.Columns {
			continue
		}
		op := namedOperation{rows: []int{named.Row - 1}, swap: named.Swap - 1, line: j.line, span: named.Span}
		if named.Swap == 0 {
			var ok bool
			if op.weights, op.rows, ok = j.weightsOf(named); !ok {
				return invalid(verdict.Shape, named.Span, message.New("matrix.not-an-operation"))
			}
		}
		if j.openReductions(); len(j.rows.open) > 0 {
			height := j.rows.open[j.rows.atHand].start(matrix.NewField(j.budget)).Height()
			if highest := max(named.Row, named.Swap, len(op.weights)); highest > height && len(j.rows.open) == 1 {
				return invalid(verdict.Shape, named.Span, message.New("matrix.no-such-row").With("row", strconv.Itoa(highest)))
			}
		}
		if op.rows == nil {
			return ruling{verdict: verdict.Incorrect, code: "lost-row", span: named.Span, why: message.New("matrix.irreversible")}
		}
		j.rows.named = appended(lastOf(j.rows.named, most), op)
	}
	return r
}

// weightsOf returns the multipliers of the rows in an operation, and the rows that it may change without losing one.
func (j *judging) weightsOf(named notation.RowOperation) (weights matrix.Vector, rows []int, ok bool) {
	value, err := term.FromNode(named.Value)
	if err != nil {
		return nil, nil, false
	}
	var mentioned []int
	for part := range value.Parts() {
		if number, isRow := strings.CutPrefix(part.Name, "R_"); part.Op == term.Symbol && isRow {
			if n, err := strconv.Atoi(number); err == nil && 0 < n && n <= notation.MaxMatrix {
				mentioned = append(mentioned, n-1)
			}
		}
	}
	letters := make([]string, slices.Max(append(mentioned, named.Row-1, 0))+1)
	for i := range letters {
		letters[i] = "R_" + strconv.Itoa(i+1)
	}
	weights, ok = matrix.NewField(j.budget).Row(term.New(term.Equal, j.claimOf(value).Meaning, term.Int(0)), letters)
	if !ok || !weights[len(letters)].IsZero() {
		return nil, nil, false
	}
	if named.Row > 0 {
		mentioned = []int{named.Row - 1}
	}
	for _, i := range mentioned {
		if !weights[i].IsZero() {
			rows = append(rows, i)
		}
	}
	return weights[:len(letters)], rows, true
}

// applied returns what some operations make of a matrix, and the rows that they change. Each takes the rows as the last
// left them or, if they are made at once, as they were. Where a row is not said, it is the one that the result suggests.
func applied(k *matrix.Field, operations []namedOperation, m, result matrix.Matrix, atOnce bool) (_ matrix.Matrix, changed []int, ok bool) {
	rows, written := slices.Clone(m.Rows()), result.Padded(m.Height()).Rows()
	for _, op := range operations {
		if max(slices.Max(op.rows), op.swap, len(op.weights)-1) >= len(rows) {
			return m, nil, false
		}
		at := op.rows[0]
		if op.weights == nil {
			rows[at], rows[op.swap], changed = rows[op.swap], rows[at], append(changed, at, op.swap)
			continue
		}
		sum, from := make(matrix.Vector, m.Width()), rows
		if atOnce {
			from = m.Rows()
		}
		for i, weight := range op.weights {
			sum = k.Plus(sum, weight, from[i])
		}
		if i := slices.IndexFunc(op.rows, func(i int) bool { return k.SameVector(written[i], sum) }); i >= 0 {
			at = op.rows[i]
		} else if i := slices.IndexFunc(op.rows, func(i int) bool { return !k.SameVector(written[i], rows[i]) }); i >= 0 {
			at = op.rows[i]
		}
		rows[at], changed = sum, append(changed, at)
	}
	return m.WithRows(rows), changed, true
}

// checkNamed reports whether a matrix is what the operations that were named before it give, or else how it contradicts them.
// The student may have done more than they named, changed their mind, or been describing the step before.
func (j *judging) checkNamed(k *matrix.Field, w slip.Written) (matches bool, contradiction *slip.Diagnosis) {
	from := j.rows.latest
	if k.Same(from, w.Matrix) {
		return false, nil
	}
	due := slices.IndexFunc(j.rows.named, func(op namedOperation) bool { return op.line == j.line && op.span.Start >= w.Term.Span.End })
	if due < 0 {
		due = len(j.rows.named)
	}
	operations, trailing := j.rows.named[:due], j.rows.named[due:]
	j.rows.named = trailing
	rows := w.Padded(from.Height()).Rows()
	gives := func(operations []namedOperation, from, result matrix.Matrix) bool {
		return len(operations) > 0 && from.Width() == result.Width() && slices.ContainsFunc([]bool{false, true}, func(atOnce bool) bool {
			meant, _, ok := applied(k, operations, from, result, atOnce)
			return ok && k.Same(meant, result.Padded(meant.Height()))
		})
	}
	if len(operations) == 0 {
		if matches = gives(trailing, from, w.Matrix); matches {
			j.rows.named = nil
		}
		return matches, nil
	}
	for i := range operations {
		if gives(operations[i:], from, w.Matrix) {
			return true, nil
		}
	}
	// Operations that stood beside the last matrix, or after it, may have been about how it came to be.
	if operations[0].line != j.line && (len(operations[0].line.Chains) > 0 || gives(operations, j.rows.before, from)) {
		return false, nil
	}
	meant, changed, ok := applied(k, operations, from, w.Matrix, false)
	if !ok {
		return false, nil
	}
	// Further operations may have followed, but not instead of these.
	further := k.Recognise(meant, w.Matrix)
	wentOn := func(i int) bool {
		c, multiple := k.Ratio(rows[i], meant.Rows()[i])
		return slices.ContainsFunc(rows, func(row matrix.Vector) bool { return k.SameVector(row, meant.Rows()[i]) }) ||
			multiple && !c.IsZero() && k.SameVector(rows[i], k.Primitive(rows[i])) && (!c.IsWhole(1) || rows[i][rows[i].Lead()] == matrix.Int(1)) ||
			multiple && !c.IsZero() && rows[i][rows[i].Lead()] == matrix.Int(1) ||
			further.Strange == nil && rows[i].Lead() > meant.Rows()[i].Lead() && meant.Rows()[i].Lead() > from.Rows()[i].Lead()
	}
	for _, i := range changed {
		if !wentOn(i) {
			d := slip.InOperation(k, from, meant, w, i)
			return false, &d
		}
	}
	return false, nil
}
