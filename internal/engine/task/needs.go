package task

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// operandValues are those of a goal.
type operandValues struct {
	*matrix.Field
	of, with matrix.Matrix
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
