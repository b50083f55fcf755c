package equiv

import (
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// reductions compares two lines that only name row operations, by what they do, or that each
// say what one letter's matrix reduces to, by its row space. It reports false of any others.
func reductions(b *budget.Budget, first, second *notation.Line) (Comparison, bool) {
	k := matrix.NewField(b)
	x, okX := rowsAfter(k, first)
	y, okY := rowsAfter(k, second)
	same := okX && okY && k.Same(x, y)
	if !okX || !okY {
		var names [2]string
		x, names[0] = reducedTo(k, first)
		y, names[1] = reducedTo(k, second)
		if names[0] == "" || names[1] == "" {
			return Comparison{}, false
		}
		same = names[0] == names[1] && k.RowEquivalent(x, y)
	}
	if same {
		return Comparison{Relation: Same, Proved: true}, !k.Failed()
	}
	return Comparison{Relation: Differs, Proved: true}, !k.Failed()
}

// reducedTo reads A ~ [1, 2; 0, 1]. The name is "" if the line is not of that form.
func reducedTo(k *matrix.Field, line *notation.Line) (m matrix.Matrix, name string) {
	if len(line.Chains) != 1 || !slices.Equal(line.Chains[0].Relations, []notation.Relation{notation.RowEquivalent}) {
		return m, ""
	}
	terms, err := term.FromLine(line)
	if err != nil || terms[0].Args[0].Op != term.Symbol {
		return m, ""
	}
	if m, ok := k.Of(terms[0].Args[1]); ok {
		return m, terms[0].Args[0].Name
	}
	return m, ""
}

// rowsAfter returns what the operations of a line that has nothing else make of the identity matrix.
func rowsAfter(k *matrix.Field, line *notation.Line) (matrix.Matrix, bool) {
	if line.RowOperations == nil || line.Chains != nil {
		return matrix.Matrix{}, false
	}
	letters := make([]string, notation.MaxMatrix)
	for i := range letters {
		letters[i] = "R_" + strconv.Itoa(i+1)
	}
	rows := slices.Clone(matrix.Identity(len(letters)).Rows())
	for _, op := range line.RowOperations {
		if op.Row == 0 || op.Columns {
			return matrix.Matrix{}, false
		}
		if op.Swap > 0 {
			rows[op.Row-1], rows[op.Swap-1] = rows[op.Swap-1], rows[op.Row-1]
			continue
		}
		value, err := term.FromNode(op.Value)
		if err != nil {
			return matrix.Matrix{}, false
		}
		weights, ok := k.Row(term.New(term.Equal, value, term.Int(0)), letters)
		if !ok {
			return matrix.Matrix{}, false
		}
		rows[op.Row-1] = k.Product(matrix.OfRows(weights[:len(letters)]), matrix.OfRows(rows...)).Entries()
	}
	return matrix.OfRows(rows...), true
}
