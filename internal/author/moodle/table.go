package moodle

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A table has a column for each wildcard and for each number that is worked out from them,
// and a row for each variant.
//
// Moodle shows only the rows that the teacher listed. They were mostly drawn from the wildcards'
// ranges, and the ranges may then stand for them. But teachers also type rows by hand, so that
// a root comes out whole or one wildcard depends on another, and those must stay as they are.
type table struct {
	columns []*column
	rows    [][]float64
	// listed is set if the rows are the teacher's, and not drawn here.
	listed bool
}

type column struct {
	name     *notation.Name
	wildcard string // in its braces; empty for a number that is worked out
	sum      string // that it is worked out by, if a text has that
	format   format
	unit     string
	about    form.Text
	shown    bool // in the statement

	from, to, step float64 // the step is 0 if it has no even range
}

const (
	mostColumns = 60
	mostRows    = 100 // as in Moodle
	drawnRows   = 30  // if the teacher listed none
)

// readTable makes the table of the question's datasets.
func (c *conversion) readTable() error {
	t := &c.table
	if len(c.Datasets) > mostColumns {
		return message.New("moodle.many-wildcards")
	}
	count := mostRows
	for _, d := range c.Datasets {
		col := t.add(d.Name)
		col.wildcard = "{" + strings.TrimSpace(d.Name) + "}"
		from, hasFrom := number(d.Minimum)
		to, hasTo := number(d.Maximum)
		if step := math.Pow10(-min(whole(d.Decimals), 10)); hasFrom && hasTo && strings.TrimSpace(d.Distribution) != "loguniform" {
			col.from, col.to, col.step = rounded(min(from, to), whole(d.Decimals)), rounded(max(from, to), whole(d.Decimals)), step
		}
		if count = min(count, len(d.Items)); whole(d.Count) > 0 {
			count = min(count, whole(d.Count))
		}
	}
	if len(c.Datasets) == 0 {
		t.rows = [][]float64{nil}
		return nil
	}
	for n := 1; n <= count; n++ {
		if row := c.listedRow(n); row != nil {
			t.rows, t.listed = append(t.rows, row), true
		}
	}
	if i := slices.IndexFunc(t.columns, func(col *column) bool { return col.step == 0 }); !t.listed && i >= 0 {
		return message.New("moodle.no-values").With("name", t.columns[i].wildcard)
	} else if !t.listed {
		t.rows = t.draw(drawnRows)
	}
	if whole(c.Synchronised) != 0 {
		c.note(message.New("moodle.synchronised"))
	}
	return nil
}

// listedRow returns the items with a number, or nil if a wildcard has none.
func (q *Question) listedRow(n int) (row []float64) {
	for i, d := range q.Datasets {
		for _, item := range d.Items {
			if x, ok := number(item.Value); ok && whole(item.Number) == n && len(row) == i {
				row = append(row, x)
			}
		}
		if len(row) == i {
			return nil
		}
	}
	return row
}

// draw returns rows from the ranges, the same each time.
func (t *table) draw(count int) (rows [][]float64) {
	random := rand.New(rand.NewPCG(1, 2))
	for range count {
		var row []float64
		for _, col := range t.columns {
			row = append(row, toDigits(col.from+col.step*math.Floor(random.Float64()*(math.Round((col.to-col.from)/col.step)+1)), digits))
		}
		rows = append(rows, row)
	}
	return rows
}

// wildcard returns the column of a name in braces, or -1.
func (t *table) wildcard(text string) int {
	return slices.IndexFunc(t.columns, func(col *column) bool { return col.wildcard == text && text != "" })
}

var plainName = lazyregexp.New(`^(\pL+)_?([\pL\d]*)$`)

// add makes a column, under the name that is wanted if a student could write that.
func (t *table) add(wanted string) *column {
	stem, text := "q", "q"
	if found := plainName.FindStringSubmatch(strings.TrimSpace(wanted)); found != nil && !isReserved(found[1]) {
		stem, text = found[1], strings.TrimSuffix(found[1]+"_"+found[2], "_")
	}
	for n := 1; t.isTaken(text); n++ {
		text = stem + "_" + strconv.Itoa(n)
	}
	t.columns = append(t.columns, &column{name: &notation.Name{ID: len(t.columns), Text: text}})
	return t.columns[len(t.columns)-1]
}

func isReserved(word string) bool {
	return slices.Contains([]string{"pi", "min", "max", "sin", "cos", "tan", "exp", "log", "ln", "abs", "sqrt", "floor", "ceil", "any"}, word)
}

func (t *table) isTaken(text string) bool {
	return slices.ContainsFunc(t.columns, func(col *column) bool { return notation.SpellingOf(col.name.Text) == notation.SpellingOf(text) })
}

// compute adds a column of a formula's values. Rows in which it has none are dropped.
func (t *table) compute(name string, value func(row []float64) float64) *column {
	col := t.add(name)
	for i, row := range t.rows {
		t.rows[i] = append(row, value(row))
	}
	t.rows = slices.DeleteFunc(t.rows, func(row []float64) bool { return !expr.Finite(row[col.name.ID]) })
	return col
}

// rangesWillDo reports whether the rows could have been drawn from the ranges. They could not if one
// lies off them, or if all have something in common that so many draws would seldom have.
func (t *table) rangesWillDo(answer formula) bool {
	for i, col := range t.columns {
		isOff := func(row []float64) bool { return row[i] < col.from || row[i] > col.to || !isWhole(row[i]/col.step) }
		if col.step == 0 || slices.ContainsFunc(t.rows, isOff) {
			return false
		}
	}
	traits := []func(row []float64) bool{
		func(row []float64) bool { return answer.value(row) > 0 },
		func(row []float64) bool { return isWhole(answer.value(row)) },
	}
	for i := range t.columns {
		for j := range t.columns {
			traits = append(traits, func(row []float64) bool { return row[i] > row[j] })
		}
	}
	const draws, seldom = 200, 0.05
	drawn := t.draw(draws)
	return !t.listed || !slices.ContainsFunc(traits, func(has func([]float64) bool) bool {
		chance := float64(countOf(drawn, has)) / draws
		return countOf(t.rows, has) == len(t.rows) && math.Pow(chance, float64(len(t.rows))) < seldom
	})
}

func countOf(rows [][]float64, test func([]float64) bool) (n int) {
	for _, row := range rows {
		if test(row) {
			n++
		}
	}
	return n
}

// writeRanges returns the wildcards as givens, each drawn by itself.
func (t *table) writeRanges() (quantities []form.Quantity, givens []form.Given) {
	for _, col := range t.columns {
		quantities = append(quantities, form.Quantity{Name: col.name.Text, About: col.about, Unit: col.unit})
		value := form.Value{Draw: form.Range, From: written(col.from), To: written(col.to), Step: written(col.step)}
		givens = append(givens, form.Given{Name: col.name.Text, Value: value})
	}
	return quantities, givens
}

// writeRows returns the columns as the components of one given, so that a variant is one whole row.
// A number is written by a function of its column.
func (t *table) writeRows(write func(*column, float64) string) (quantities []form.Quantity, givens []form.Given) {
	var names, rows []string
	for i, col := range t.columns {
		if names = append(names, col.name.Text); len(t.rows) == 1 || len(t.columns) == 1 {
			givens = append(givens, form.Given{Name: col.name.Text, Value: form.Value{Value: write(col, t.rows[0][i])}})
		}
		quantities = append(quantities, form.Quantity{Name: col.name.Text, About: col.about, Unit: col.unit})
	}
	if len(t.rows) == 1 {
		return quantities, givens
	}
	for _, row := range t.rows {
		cells := make([]string, len(row))
		for i, x := range row {
			cells[i] = write(t.columns[i], x)
		}
		rows = append(rows, strings.Join(cells, ", "))
	}
	if len(t.columns) == 1 {
		givens[0].Value = form.Value{Draw: form.Choice, Choices: strings.Join(rows, "; ")}
		return quantities, givens
	}
	set := (&table{columns: slices.Clone(t.columns)}).add("data").name.Text
	quantities = slices.DeleteFunc(quantities, func(q form.Quantity) bool { return q.Unit == "" && q.About == form.Text{} })
	return append(quantities, form.Quantity{Name: set, Components: strings.Join(names, ", ")}),
		[]form.Given{{Name: set, Value: form.Value{Draw: form.Choice, Choices: "[" + strings.Join(rows, "]; [") + "]"}}}
}

func plainly(_ *column, x float64) string { return written(x) }
