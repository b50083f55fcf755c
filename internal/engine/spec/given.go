package spec

import (
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/message"
)

func (r *reader) given(e entry) Given {
	g := grid(r, e.value, func(cell *node) Value { return r.value(cell, cell == e.value) })
	if g.Rows == 0 && len(g.Cells) == 1 && g.Cells[0].Count > 0 {
		g = Grid[Value]{Rows: g.Cells[0].Count, Columns: 1, Cells: slices.Repeat(g.Cells, g.Cells[0].Count)}
	}
	return Given{e.key.Scalar, g}
}

// count reads how many numbers a list has that are all drawn alike, or returns 0 if the key is left out.
func (r *reader) count(n *node, isWhole bool) int {
	if n == nil {
		return 0
	}
	count, err := strconv.Atoi(r.scalar(n).Text)
	if err != nil || count < 2 || count > MaxData || !isWhole {
		r.fault(n.Pos, withNumber(message.New("statistics.bad-count"), "limit", MaxData))
		return 0
	}
	return count
}

// grid reads a scalar, a list or a list of lists, and each of its cells with read.
func grid[T Scalar | Value](r *reader, n *node, read func(*node) T) Grid[T] {
	if !n.is(listKind) {
		return Grid[T]{Cells: []T{read(n)}}
	}
	rows := r.rows(n)
	if len(rows) == 0 || len(rows[0]) == 0 {
		r.fault(n.Pos, message.New("spec.empty"))
		return Grid[T]{}
	}
	if len(rows) > MaxEntries {
		r.fault(n.Pos, withNumber(message.New("spec.too-long"), "limit", MaxEntries))
		return Grid[T]{}
	}
	if short, long := min(len(rows), len(rows[0])), max(len(rows), len(rows[0])); short > 1 && long > MaxMatrix {
		r.fault(n.Pos, withNumber(message.New("spec.large-matrix"), "limit", MaxMatrix))
		return Grid[T]{}
	}
	g := Grid[T]{Rows: len(rows), Columns: len(rows[0])}
	for _, row := range rows {
		if len(row) != g.Columns {
			place := n.Pos
			if len(row) > 0 {
				place = row[0].Pos
			}
			r.fault(place, withNumber(withNumber(message.New("spec.ragged"), "length", len(row)), "first", g.Columns))
			return Grid[T]{}
		}
		for _, cell := range row {
			if isEmpty(cell) {
				r.fault(cell.Pos, message.New("spec.empty"))
				return Grid[T]{}
			}
			g.Cells = append(g.Cells, read(cell))
		}
	}
	return g
}

func (r *reader) rows(n *node) [][]*node {
	items := r.numbers(n)
	if n.flow && slices.ContainsFunc(items, hasSemicolon) {
		return r.splitRows(items)
	}
	rows := make([][]*node, len(items))
	for i, item := range items {
		rows[i] = r.numbers(item)
	}
	return rows
}

// numbers reads a list whose items may be numbers.
func (r *reader) numbers(n *node) []*node {
	items := r.list(n)
	r.checkDecimalCommas(items)
	return items
}

// value reads a whole given, or one component of it.
func (r *reader) value(n *node, isWhole bool) Value {
	v := Value{Pos: n.Pos}
	if n.is(listKind) {
		r.fault(n.Pos, message.New("spec.want-text"))
		return v
	}
	if !n.is(mapKind) {
		v.Fixed = r.scalar(n)
		return v
	}
	c := r.record(n, variedKeys)
	if c.get("one_of") == nil && !slices.Contains(c.excused, "one_of") {
		v.From, v.To, v.Step = r.scalar(r.require(c, "from")), r.scalar(r.require(c, "to")), r.scalar(c.get("step"))
		v.Count = r.count(c.get("count"), isWhole)
		return v
	}
	if len(c.fields) > 1 {
		r.fault(n.Pos, message.New("spec.either").With("one", "one_of").With("other", "from, to, step, count"))
	}
	v.OneOf = r.choices(r.require(c, "one_of"), isWhole)
	return v
}

func (r *reader) choices(n *node, mayBeGrids bool) []Grid[Scalar] {
	items := r.numbers(n)
	if i := slices.IndexFunc(items, hasSemicolon); i >= 0 {
		r.fault(items[i].Pos, message.New("spec.want-list").With("example", "[1, 2, 5]"))
	}
	choices := each(items, func(item *node) Grid[Scalar] { return grid(r, item, r.scalar) })
	for i, g := range choices {
		switch first := choices[0]; {
		case g.Cells == nil || first.Cells == nil:
		case g.Rows > 0 && !mayBeGrids:
			r.fault(items[i].Pos, message.New("spec.want-text"))
		case g.Rows != first.Rows || g.Columns != first.Columns:
			r.fault(items[i].Pos, message.New("spec.other-shape"))
		}
	}
	return choices
}
