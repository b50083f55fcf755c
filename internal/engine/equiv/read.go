package equiv

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// A formula is a line as terms: one statement, or a list of values in no order.
type formula struct {
	parts     []*term.Term
	dimension expr.Dim // of a single value; it tells 0 m from 0 s, which no choice of units does
}

// A reader makes terms of lines, with their units and the arithmetic of their matrices written out.
type reader struct {
	units    unitSystem
	unknowns []string // that a bare set or a family is about
	complex  bool
	measured bool // a unit was met
	names    []*notation.Name
}

func (r *reader) formula(line *notation.Line) (f formula, err error) {
	stretches := line.Statements()
	switch {
	case line.Let != nil || line.Continues || len(stretches) == 0:
		return f, &expr.Error{Message: message.New("equiv.not-a-formula")}
	case len(stretches) > 1:
		return f, &expr.Error{Span: stretches[1].Span, Message: message.New("equiv.implication")}
	}
	isList := stretches[0].Op == notation.Junction
	line = line.Rewrite(func(n *notation.Node) *notation.Node {
		if n.IsStatement() || n.IsSet() || r.unknowns != nil && n == stretches[0] || n.Contains(needsTerms) || err != nil {
			return nil
		}
		var value expr.Value
		if value, err = expr.Lower(n, r.variable); err != nil {
			return n
		}
		if n == stretches[0] {
			f.dimension = expr.Dimensions{Of: make([]expr.Dim, len(r.names))}.Dim(value.Cells[0])
		}
		r.measured = r.measured || has(n, notation.Measure)
		return r.tree(n, value).Rewrite(r.units.convert)
	})
	if err != nil {
		return f, err
	}
	terms, err := term.FromLineAbout(line, r.unknowns, nil)
	if err != nil {
		return f, err
	}
	t, err := entryByEntry(terms[0])
	if err != nil {
		return f, err
	}
	if r.complex {
		t = withImaginary(t)
	}
	if f.parts = []*term.Term{t}; isList && t.Op == term.Tuple {
		f.parts = t.Args
	}
	return f, nil
}

func withImaginary(t *term.Term) *term.Term { return t.Substitute("i", term.New(term.Imaginary)) }

// needsTerms reports whether n is beyond the fast evaluator, which therefore cannot write its matrices and units out.
func needsTerms(n *notation.Node) bool {
	return n.Op == notation.Infinity || n.IsCalculus() || n.Op == notation.Call && n.Func >= notation.Conj
}

func has(n *notation.Node, ops ...notation.Op) bool {
	return slices.Contains(ops, n.Op) || slices.ContainsFunc(n.Args, func(arg *notation.Node) bool { return has(arg, ops...) })
}

func (r *reader) variable(name *notation.Name) expr.Value {
	slot := slices.IndexFunc(r.names, func(other *notation.Name) bool { return other.Text == name.Text })
	if slot < 0 {
		slot, r.names = len(r.names), append(r.names, name)
	}
	return expr.Scalar(expr.Variable(int32(slot)))
}

// tree returns an expression with the arithmetic of its matrices done, given its value.
func (r *reader) tree(n *notation.Node, value expr.Value) *notation.Node {
	if !has(n, notation.Matrix, notation.Tuple, notation.Transpose) {
		return n
	}
	array := &notation.Node{Op: notation.Matrix, Columns: value.Columns, Span: n.Span}
	if n.Op == notation.Tuple {
		array.Op, array.Columns = notation.Tuple, 0
	}
	for _, cell := range value.Cells {
		array.Args = append(array.Args, cell.Tree(func(slot int32) *notation.Node {
			return &notation.Node{Op: notation.Symbol, Name: r.names[slot]}
		}))
	}
	if value.IsScalar() {
		return array.Args[0]
	}
	return array
}

// entryByEntry writes out the relations between matrices in t. They are unequal when any one entry is.
func entryByEntry(t *term.Term) (written *term.Term, err error) {
	written = t.Rewrite(func(part *term.Term) *term.Term {
		if !part.IsRelation() || !slices.ContainsFunc(part.Args, isArray) || err != nil {
			return nil
		}
		left, right := part.Sides()
		var rows []expr.Expr
		if rows, err = expr.Equate(shapeOf(left), shapeOf(right), right.Span); err != nil {
			return part
		}
		relations := make([]*term.Term, len(rows))
		for i := range relations {
			relations[i] = part.Map(func(side *term.Term) *term.Term {
				if isArray(side) {
					return side.Args[i]
				}
				return side
			})
		}
		if part.Op == term.NotEqual {
			return term.Any(relations...)
		}
		return term.All(relations...)
	})
	return written, err
}

// shapeOf returns a value of t's shape, which is 0 only if t is.
func shapeOf(t *term.Term) expr.Value {
	if !isArray(t) {
		return expr.Scalar(expr.Number(t.Float(nil)))
	}
	columns := max(t.Columns, 1)
	return expr.Value{Rows: len(t.Args) / columns, Columns: columns, Cells: slices.Repeat([]expr.Expr{expr.Number(1)}, len(t.Args))}
}
