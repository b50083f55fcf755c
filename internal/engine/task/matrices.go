package task

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// This file puts named matrices into a task, and checks that it can then be done.

// matrixOperations bounds the work of checking one task.
const matrixOperations = 500_000

func determinantOf(m *term.Term) *term.Term { return term.Apply(notation.Det, m) }

// takeNames notes the conditions that name a matrix, as A = [1, 2; 3, 4] does, and returns the others.
func (t *Task) takeNames(condition *term.Term) *term.Term {
	rest := slices.DeleteFunc(slices.Clone(condition.Conditions()), func(c *term.Term) bool {
		names := c.Op == term.Equal && c.Args[0].Op == term.Symbol && matrix.IsLiteral(c.Args[1])
		if names {
			t.Named = append(slices.Clip(t.Named), Name{c.Args[0].Name, asColumns(c.Args[1])})
		}
		return names
	})
	if len(rest) == len(condition.Conditions()) {
		return condition
	}
	return term.All(rest...)
}

// asColumns writes each tuple of numbers as a column.
func asColumns(t *term.Term) *term.Term {
	return t.Rewrite(func(part *term.Term) *term.Term {
		if part.Op == term.Tuple && matrix.IsLiteral(part) {
			return term.MatrixOf(1, 0, part.Args...)
		}
		return nil
	})
}

// isList reports whether a tuple lists vectors, or their names, and not the entries of one.
func isList(tuple *term.Term) bool {
	return !slices.ContainsFunc(tuple.Args, func(arg *term.Term) bool { return arg.Op != term.Symbol && !matrix.Occurs(arg) })
}

// withMatrices returns a task with values for some letters, of which those that are matrices keep their names. It leaves the others in the map.
func (t *Task) withMatrices(values map[string]*term.Term) *Task {
	with := *t
	with.Named, with.Goals = slices.Clone(t.Named), slices.Clone(t.Goals)
	put := func(s *term.Term) *term.Term { return putTidily(s, values) }
	for _, letter := range slices.Sorted(maps.Keys(values)) {
		if value := values[letter]; value != nil && value.Op == term.Matrix {
			with.Named = append(with.Named, Name{letter, values[letter]})
			delete(values, letter)
		}
	}
	for i := range with.Named {
		with.Named[i].Value = put(with.Named[i].Value)
	}
	for i, g := range with.Goals {
		with.Goals[i].written = make([]*term.Term, len(g.written))
		for k, operand := range g.written {
			with.Goals[i].written[k] = put(operand)
		}
	}
	return &with
}

func (t *Task) writtenOut(s *term.Term) *term.Term {
	for _, name := range t.Named {
		s = s.Substitute(name.Letter, name.Value)
	}
	return withTransposes(s)
}

// withTransposes reads the power T of a matrix as its transpose. It was a power while the matrix was a mere letter.
func withTransposes(t *term.Term) *term.Term {
	if t = t.Map(withTransposes); t.Op == term.Pow && t.Args[0].Has(term.Matrix) && term.Same(t.Args[1], term.Letter("T")) {
		return term.New(term.Transpose, t.Args[0])
	}
	return t
}

// checked settles a task that has been read, and refuses it if it does not fit. One with givens waits for their values.
func (t *Task) checked(at piece, givens []string) (*Task, error) {
	if t.settle(); !slices.ContainsFunc(givens, t.Mentions) && t.misfit != nil {
		return nil, &notation.Error{Span: at.span(), Message: *t.misfit}
	}
	return t, nil
}

// Misfit says why the task cannot be done with its matrices, or returns nil if it can.
func (t *Task) Misfit() message.Phrase {
	if t.misfit == nil {
		return nil
	}
	return *t.misfit
}

func (t *Task) refuse(why message.Message) {
	if t.misfit == nil {
		t.misfit = &why
	}
}

// settle writes the named matrices out, and makes of the subject what the verb can work on.
func (t *Task) settle() {
	k := matrix.NewField(budget.New(context.Background(), matrixOperations))
	if t.misfit = nil; t.Property == Conversion {
		t.checkConversion()
	}
	if t.Verb == Determine {
		return
	}
	if t.Verb != Find {
		if s := t.writtenOut(t.Subject); s != t.Subject && t.writtenSubject == nil {
			t.writtenSubject = t.Subject.Line()
		}
		if t.Subject = asColumns(t.writtenOut(t.Subject)).Rewrite(termByTerm); t.Subject.Has(term.Matrix) && !t.Where.Mentions("I", "E") {
			t.Subject = k.WithIdentity(t.Subject, 0, "I", "E")
		}
	}
	if t.Form != "" {
		t.checkForm()
	}
	if t.Verb == Solve && t.Subject.Has(term.Matrix) {
		t.settleEquation(k)
	}
	switch {
	case t.Verb == Find:
		var parts []*term.Term
		for i := range t.Goals {
			t.settleGoal(k, &t.Goals[i])
			parts = slices.Concat(parts, t.Goals[i].written, []*term.Term{t.Goals[i].Of})
		}
		if t.misfit == nil {
			parts = nil
			for _, g := range t.Goals {
				parts = append(parts, g.Of)
			}
		}
		t.Subject = term.New(term.Tuple, parts...)
	case t.Verb == Reduce || t.Subject.Has(term.Matrix) && !t.Subject.IsStatement():
		m := t.valueOf(k, t.Subject)
		if t.Verb == Reduce && (m.Height() == 0 || m.IsScalar()) {
			t.refuse(message.New("task.needs-matrix").WithPhrase("example", example(Reduce)))
		} else if t.Verb == Reduce && !matrix.IsLiteral(t.Subject) {
			t.Subject = m.Term()
		}
	}
}

// termByTerm is a replacement that writes out a short sum of matrices, which has no formula.
func termByTerm(t *term.Term) *term.Term {
	const most = 16
	if t.Op != term.Series || !t.Has(term.Matrix) {
		return nil
	}
	from, okFrom := t.Bounds()[0].Int()
	to, okTo := t.Bounds()[1].Int()
	if !okFrom || !okTo || to < from || to-from > most {
		return nil
	}
	var terms []*term.Term
	for k := from; k <= to; k++ {
		terms = append(terms, t.Body().Substitute(t.Variable(), term.Int(k)))
	}
	return term.Sum(terms...)
}

// valueOf works an operand out. If it cannot, it refuses the task and returns the zero Matrix.
func (t *Task) valueOf(k *matrix.Field, operand *term.Term) matrix.Matrix {
	m, err := k.Value(t.writtenOut(operand))
	if bad, ok := errors.AsType[*notation.Error](err); ok {
		t.refuse(bad.Message)
	}
	if k.Failed() && t.Verb == Find {
		t.refuse(message.New("matrix.too-hard"))
	}
	return m
}

// settleEquation makes a system of an augmented matrix or of an equation between matrices, and a goal of Ax = b.
func (t *Task) settleEquation(k *matrix.Field) {
	s := t.Subject
	if _, _, unknown := factorsOf(s); unknown != "" && slices.Equal(t.Unknowns, []string{unknown}) {
		if m, ok := k.Of(s.Args[1]); ok && m.IsVector() {
			t.Verb, t.Unknowns, t.Goals = Find, nil, []Goal{{Sought: Solution, written: []*term.Term{s}}}
			return
		}
	}
	if s.Op != term.Equal {
		return
	}
	if m, ok := k.Of(s.Args[0]); !ok {
		t.refuse(message.New("matrix.misfit"))
	} else if !m.IsScalar() {
		if t.writtenSubject == nil {
			t.writtenSubject = s.Line()
		}
		if t.Subject = matrix.WorkOut(budget.New(context.Background(), matrixOperations), s); t.Subject.Has(term.Matrix) {
			t.refuse(message.New("matrix.misfit"))
		}
	}
}

// systemOf returns the equations that an augmented matrix stands for, in x, y, z or else x₁, x₂…
func systemOf(m *term.Term) *term.Term {
	unknowns := []string{"x", "y", "z"}
	if m.Bar > len(unknowns) || m.Mentions(unknowns...) {
		unknowns = nil
		for i := range m.Bar {
			unknowns = append(unknowns, "x_"+strconv.Itoa(i+1))
		}
	}
	var equations []*term.Term
	for row := range slices.Chunk(m.Args, m.Columns) {
		var terms []*term.Term
		for i, entry := range row[:m.Bar] {
			terms = append(terms, term.Product(entry, term.Letter(unknowns[i])))
		}
		equations = append(equations, term.New(term.Equal, term.Tidy(term.Sum(terms...)), row[m.Bar]))
	}
	return term.All(equations...)
}

// factorsOf takes Ax = b apart. The unknown is "" if the equation is not of that form.
func factorsOf(equation *term.Term) (a, b *term.Term, unknown string) {
	if equation.Op != term.Equal || equation.Args[0].Op != term.Mul {
		return nil, nil, ""
	}
	factors := equation.Args[0].Args
	if x := factors[len(factors)-1]; x.Op == term.Symbol {
		return term.Product(factors[:len(factors)-1]...), equation.Args[1], x.Name
	}
	return nil, nil, ""
}

// names words the task's named matrices.
func (t *Task) names(show printer) string {
	var all []string
	for _, name := range t.Named {
		all = append(all, show(term.New(term.Equal, term.Letter(name.Letter), name.Value), nil))
	}
	return strings.Join(all, ", ")
}

// withLists reads each {u, v} of a line as a function's value, which a term can hold.
func withLists(line *notation.Line) *notation.Line {
	return line.Rewrite(func(n *notation.Node) *notation.Node {
		if n.Op != notation.Roster || len(n.Args) == 0 {
			return nil
		}
		return &notation.Node{Op: notation.Applied, Name: &notation.Name{ID: -1, Text: List}, Args: n.Args, Span: n.Span}
	})
}

// List is the name of the [term.Applied] that a set of vectors is read as, in the working of [Find].
const List = "{}"
