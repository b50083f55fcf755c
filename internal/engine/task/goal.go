package task

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// operandValues are those of a goal.
type operandValues struct {
	*matrix.Field
	of, with matrix.Matrix
	unknown  string
	complex  bool
}

// A need returns the ID of a message if a goal has no answer, or none that can be checked, and otherwise "".
type need func(operandValues) string

func unless(holds bool, why string) string {
	if holds {
		return ""
	}
	return why
}

func isSquare(o operandValues) string { return unless(o.of.IsSquare(), "matrix.needs-square") }

func isNotZero(o operandValues) string {
	return unless(!o.of.Entries().IsZero(), "matrix.needs-entries")
}

func isReal(o operandValues) string { return unless(!o.complex, "matrix.needs-real") }

func areDependent(o operandValues) string {
	return unless(o.Rank(o.of.Rows()...) < o.of.Width(), "matrix.needs-dependence")
}

func areIndependent(o operandValues) string {
	return unless(o.Rank(o.of.Rows()...) == o.of.Width(), "matrix.needs-one-solution")
}

func fitsVector(o operandValues) string {
	return unless(o.with.IsVector() && len(o.with.Entries()) == o.of.Height(), "matrix.misfit")
}

func hasOneSolution(o operandValues) string {
	_, consistent := o.Weights(o.of.Columns(), o.with.Entries())
	return unless(consistent && areIndependent(o) == "", "matrix.needs-one-solution")
}

func hasEigenvalues(o operandValues) string {
	values, ok := o.Eigenvalues(o.of, o.complex)
	if ok && values == nil {
		return "matrix.needs-complex"
	}
	return unless(ok, "matrix.hard-eigenvalues")
}

func hasEigenbasis(o operandValues) string {
	values, _ := o.Eigenvalues(o.of, o.complex)
	vectors := 0
	for _, value := range slices.CompactFunc(values, o.Equal) {
		vectors += len(o.NullSpace(o.Shifted(o.of, value)))
	}
	return unless(vectors == o.of.Width(), "matrix.needs-eigenbasis")
}

func hasSingularValues(o operandValues) string {
	o.of = o.Product(o.of.Transposed(), o.of)
	return unless(o.of.Height() > 1 && hasEigenvalues(o) == "", "matrix.hard-eigenvalues")
}

func isEigenvalue(o operandValues) string {
	return unless(o.with.IsScalar() && o.Det(o.Shifted(o.of, o.with.At(0, 0))).IsZero(), "matrix.needs-eigenvalue")
}

func hasLU(o operandValues) string {
	_, _, ok := o.LU(o.of)
	return unless(ok, "matrix.needs-pivots")
}

func hasCondition(o operandValues) string {
	if o.of.Width() < 2 || !o.of.Block(0, o.of.Width()-1).Term().IsConstant() {
		return "matrix.needs-condition"
	}
	conditions, letters := o.Conditions(o.of), term.Letters(o.of.Term())
	var equations []*term.Term
	for _, x := range conditions {
		equations = append(equations, term.New(term.Equal, x.Term(), term.Int(0)))
	}
	system, linear := o.System(term.All(equations...), letters)
	return unless(linear && !slices.Contains(o.Reduce(system).Pivots, len(letters)), "matrix.needs-condition")
}

// settleGoal works out what a goal is about, and checks its needs.
func (t *Task) settleGoal(k *matrix.Field, g *Goal) {
	kind := kindOf(g.Sought)
	first, last := g.written[0], g.written[len(g.written)-1]
	var o operandValues
	switch g.Of = first; kind.operands {
	case aMatrix:
		o.of = t.valueOf(k, first)
	case vectors:
		o.of = t.columnsOf(k, first)
	case anEigenvalue:
		if last.Op == term.Equal {
			last = last.Args[1]
		}
		o.of, o.with = t.valueOf(k, first), t.valueOf(k, last)
	case vectorOnVectors:
		o.of, o.with = t.columnsOf(k, last), t.valueOf(k, first)
	case anEquation:
		if a, b, unknown := factorsOf(first); unknown != "" {
			o.of, o.with, g.Unknown = t.valueOf(k, a), t.valueOf(k, b), unknown
		}
	case aSystem:
		if s := t.writtenOut(first); s.IsStatement() {
			o.of, _ = k.System(s, usualUnknowns(term.Letters(s), s))
		} else {
			o.of = t.valueOf(k, s)
		}
	}
	if letters := term.Letters(append(o.of.Entries().Terms(), o.with.Entries().Terms()...)...); letters != nil && kind.operands != aSystem {
		t.refuse(message.New("matrix.no-letters").With("letter", letters[0]))
	}
	if o.of.Height() == 0 || o.of.IsScalar() {
		t.refuse(message.New("task.goal-needs").WithPhrase("goal", g.phrase("[…]", "…")))
		return
	}
	if g.Of, g.With = o.of.Term(), nil; o.with.Height() > 0 {
		g.With = o.with.Term()
	}
	o.Field, o.unknown, o.complex = k, g.Unknown, t.Complex
	for _, need := range kind.needs {
		if t.misfit != nil {
			return
		}
		if why := need(o); why != "" {
			t.refuse(message.New(why))
		}
	}
}

// columnsOf returns a matrix, or the one whose columns are the vectors of a list.
func (t *Task) columnsOf(k *matrix.Field, operand *term.Term) matrix.Matrix {
	list := []*term.Term{operand}
	if operand.Op == term.Tuple && isList(operand) {
		list = operand.Args
	}
	var columns []matrix.Vector
	for _, one := range list {
		m := t.valueOf(k, one)
		if !m.IsVector() && len(list) == 1 {
			return m
		}
		if columns = append(columns, m.Entries()); !m.IsVector() || len(m.Entries()) != len(columns[0]) {
			return matrix.Matrix{}
		}
	}
	return matrix.OfColumns(columns...)
}
