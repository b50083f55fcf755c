package derive

import (
	"maps"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A name stands for a matrix, or for a number that was worked out from one. It is written out before a line is judged.
type name struct {
	task.Name
	// firm is set if the task or a formula gave it. A name for entries that were only written down may be given again.
	firm bool
}

func namesOf(t *task.Task) (names []name) {
	for _, given := range t.Named {
		names = append(names, name{given, true})
	}
	return names
}

// namesMatrix reports whether a term uses the name of a matrix, or goes on from a line that ended in one.
func (j *judging) namesMatrix(t *term.Term) bool {
	return slices.ContainsFunc(j.names, func(n name) bool { return t.Mentions(n.Letter) }) ||
		t.Mentions(term.Ditto.Name) && j.end.last != nil && matrix.Occurs(j.end.first) ||
		t.Contains(func(part *term.Term) bool { return part.Calls(notation.Det) || part.Calls(notation.Rank) })
}

// isFree reports whether a letter has no meaning yet.
func (j *judging) isFree(letter string) bool {
	return letter != term.Ditto.Name && !slices.Contains(j.letters(), letter) && j.named(letter).Value == nil
}

// named returns the latest name with a letter, whose value is nil if there is none.
func (j *judging) named(letter string) name {
	for _, n := range slices.Backward(j.names) {
		if n.Letter == letter {
			return n
		}
	}
	return name{}
}

// mayName reports whether a side is a letter that a line may give a meaning, or a new one.
func (j *judging) mayName(side *term.Term) bool {
	n := j.named(side.Name)
	return side.Op == term.Symbol && (j.isFree(side.Name) || n.Value != nil && (!n.firm || j.line.Let != nil))
}

// withMatricesNamed writes out the names in a chain. If it starts by giving a name to a matrix, that is taken off.
func (j *judging) withMatricesNamed(c chain) (_ chain, letter string) {
	head := c.sides[0]
	c = c.mapped(j.writtenOut)
	if len(c.sides) < 2 || !j.mayName(head) || !matrix.Occurs(c.sides[1]) {
		return c, ""
	}
	m, before := j.valueOrZero(c.sides[1]), j.valueOrZero(c.sides[0])
	switch {
	case m.Height() == 0, m.IsScalar() && j.usualCofactor(head) != nil:
	case m.IsScalar():
		c.sides[0] = head
	case j.task.Verb == task.Solve && m.IsVector() && strings.EqualFold(head.Name, "x") && !c.sides[1].Mentions(j.task.Unknowns...):
	case !c.reduces || matrix.NewField(j.budget).Same(m, before) || m.Width() != before.Width():
		return chain{c.sides[1:], c.reduces}, head.Name
	}
	return c, ""
}

// valueOrZero returns the value of an expression, or the zero Matrix if it has none.
func (j *judging) valueOrZero(t *term.Term) matrix.Matrix {
	if m, ok := matrix.NewField(j.budget).Of(j.claimOf(t).Meaning); ok {
		return m
	}
	return matrix.Matrix{}
}

// crossedRows returns the two vectors whose cross product is written as a determinant under i, j and k, or nil.
func crossedRows(t *term.Term) []*term.Term {
	if !t.Calls(notation.Det) && t.Op != term.Abs {
		return nil
	}
	m := t.Args[0]
	if m.Op != term.Matrix || m.Columns != 3 || len(m.Args) != 9 {
		return nil
	}
	for axis, unit := range m.Args[:3] {
		if unit.Op != term.Matrix && unit.Op != term.Tuple || len(unit.Args) != 3 || !unit.Args[axis].Is(1) {
			return nil
		}
	}
	return []*term.Term{term.MatrixOf(1, 0, m.Args[3:6]...), term.MatrixOf(1, 0, m.Args[6:]...)}
}

// writtenOut puts in the matrices that have names. Unless they mean something else, A is the task's own and I or E the identity.
func (j *judging) writtenOut(t *term.Term) *term.Term {
	t = j.withUsualEntries(t).Rewrite(func(part *term.Term) *term.Term {
		if part.Op == term.Tuple && !slices.ContainsFunc(part.Args, matrix.Occurs) && j.task.Verb != task.Solve && !part.Mentions(j.matrixLetters()...) {
			return term.MatrixOf(1, 0, part.Args...).At(part.Span)
		}
		if rows := crossedRows(part); rows != nil {
			return placed(term.Apply(notation.Cross, j.writtenOut(rows[0]), j.writtenOut(rows[1])), part.Span)
		}
		if cofactor := j.usualCofactor(part); cofactor != nil {
			return placed(cofactor, part.Span)
		} else if part.Op != term.Symbol {
			return nil
		}
		value := j.named(part.Name).Value
		if value == nil && j.isFree(part.Name) {
			value = j.usualMatrix(part.Name)
		}
		if value == nil {
			return nil
		}
		return placed(value, part.Span)
	})
	order := 0
	if own := j.usualMatrix("A"); own != nil {
		order = len(own.Args) / own.Columns
	}
	return matrix.NewField(j.budget).WithIdentity(t, order, slices.DeleteFunc([]string{"I", "E"}, func(l string) bool { return !j.isFree(l) })...)
}

func (j *judging) matrixLetters() (letters []string) {
	for _, n := range j.names {
		letters = append(letters, n.Letter)
	}
	return append(slices.AppendSeq(letters, maps.Keys(j.find.usual)), "A")
}

// placed returns a term as if all of it had been written in one place.
func placed(t *term.Term, span notation.Span) *term.Term {
	return t.Map(func(arg *term.Term) *term.Term { return placed(arg, span) }).At(span)
}

// usualMatrix returns what a letter stands for without being defined, or nil: A, B and C for the task's matrices
// in their order, a and b or u and v for the vectors of a product, and in a system A for its coefficients, and b or B for its right sides.
func (j *judging) usualMatrix(letter string) *term.Term {
	if j.staged {
		return j.find.usual[letter]
	}
	var all []*term.Term
	if system, ok := j.system(); ok {
		right := system.Block(system.Bar, system.Width()).Term()
		return map[string]*term.Term{"A": system.Block(0, system.Bar).Term(), "b": right, "B": right}[letter]
	}
	if s := j.task.Subject; s.Calls(notation.Dot) || s.Calls(notation.Cross) {
		if i := slices.Index([]string{"a", "b", "u", "v"}, letter); i >= 0 {
			return s.Args[i%2]
		}
	}
	for part := range j.task.Subject.Parts() {
		if part.Op == term.Matrix && !slices.ContainsFunc(all, part.SameAs) {
			all = append(all, part)
		}
	}
	if i := slices.Index([]string{"A", "B", "C"}, letter); i >= 0 && i < len(all) {
		return all[i]
	}
	return nil
}

// giveName makes a letter stand for a value from here on.
func (j *judging) giveName(letter string, value matrix.Matrix, firm bool) ruling {
	const most = 4 * maxLets
	others := slices.DeleteFunc(slices.Clone(j.names), func(n name) bool { return n.Letter == letter })
	written := value.Term()
	if len(others) >= most || written.Size() > maxSize {
		return tooManyNames()
	}
	j.names = slices.Concat(others, []name{{task.Name{Letter: letter, Value: written}, firm}})
	j.end = ending{first: written, last: written, aside: true}
	return defined(letter)
}
