package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

var rowRules = [...]*Rule{
	matrix.Swap:  define(Rule{ID: "swap-rows", task: "reduce [0, 1; 1, 2]", gives: "[1, 2; 0, 1]"}),
	matrix.Scale: define(Rule{ID: "scale-rows", task: "reduce [2, 4; 3, 1]", gives: "[1, 2; 3, 1]"}),
	matrix.Clear: define(Rule{ID: "clear-column", task: "reduce [1, 2; 3, 1]", gives: "[1, 2; 0, -5]"}),
	matrix.Mix:   define(Rule{ID: "add-rows", unoffered: true, task: "reduce [3, 2; 2, 5]", gives: "[1, -3; 2, 5]"}),
}

// OfRows returns the rule of a kind of row operation.
func OfRows(kind matrix.Kind) *Rule { return rowRules[kind] }

var (
	matrixSumRule      = define(Rule{ID: "add-matrices", task: "evaluate [1, 2; 3, 4] - [0, 1; 1, 0]", gives: "[1, 1; 2, 4]"})
	matrixMultipleRule = define(Rule{ID: "scale-matrix", task: "evaluate 2[1, 2; 3, 4]", gives: "[2, 4; 6, 8]"})
	matrixProductRule  = define(Rule{ID: "multiply-matrices", task: "evaluate [1, 2; 3, 4]*[1; 1]", gives: "[3; 7]"})
	transposeRule      = define(Rule{ID: "transpose", task: "evaluate [1, 2; 3, 4]^T", gives: "[1, 3; 2, 4]"})
	traceRule          = define(Rule{ID: "trace", task: "evaluate tr([1, 2; 3, 4])", gives: "1 + 4"})
	dotRule            = define(Rule{ID: "scalar-product", task: "evaluate dot([1; 2], [3; 4])", gives: "1*3 + 2*4"})
	crossRule          = define(Rule{ID: "cross-product", task: "evaluate cross([1; 2; 3], [4; 5; 6])", gives: "[-3; 6; -3]"})
	lengthRule         = define(Rule{ID: "vector-length", task: "evaluate abs([3; 4])", gives: "sqrt(3^2 + 4^2)"})
	rankRule           = define(Rule{ID: "count-pivots", task: "evaluate rank([1, 2; 0, 0])", gives: "1"})
	diagonalsRule      = define(Rule{ID: "determinant-by-diagonals", task: "evaluate det([1, 2; 3, 4])", gives: "1*4 - 2*3"})
	cofactorsRule      = define(Rule{ID: "expand-determinant", task: "evaluate det([1, 2, 3; 0, 4, 0; 5, 6, 7])", gives: "4det([1, 3; 5, 7])"})
	inverseRule        = define(Rule{ID: "inverse-by-adjugate", task: "evaluate [4, 7; 2, 5]^-1", gives: "1/(4*5 - 7*2)*[5, -7; -2, 4]"})
	adjugateRule       = define(Rule{ID: "adjugate", task: "evaluate adj([4, 7; 2, 5])", gives: "[5, -7; -2, 4]"})
	byRowsRule         = define(Rule{ID: "determinant-by-rows", task: "evaluate det([1, 2, 1, 1; 2, 5, 1, 4; 1, 1, 3, 2; 3, 4, 2, 1])",
		gives: "det([1, 2, 1, 1; 0, 1, -1, 2; 0, -1, 2, 1; 0, -2, -1, -2])"})
	_           = define(Rule{ID: "write-matrix", unoffered: true, task: "reduce [1, 4 | 10; 3, -1 | 4]", gives: "[1, 4 | 10; 3, -1 | 4]"})
	entriesRule = define(Rule{ID: "equate-entries", task: "solve x = 1; y = 2", from: "[x; y] = [1; 2]", gives: "x = 1 and y = 2"})
)

// matrices is the subject of linear algebra. Its lines never meet the laws of algebra, in which factors commute.
func matrices() subject {
	return subject{
		owns: func(part *term.Term) bool { return part.Op == term.Matrix },
		next: func(s *Solver, b *budget.Budget, line *term.Term, _ []Let) []Step {
			if s.isFinishedMatrix(line) {
				return nil
			}
			return s.matrixSteps(matrix.NewField(b), b, line)
		},
	}
}

// isFinishedMatrix reports whether a line is a matrix with tidy entries, in the form that the task asks for.
// A fraction may stay in front of it, as the determinant does in an inverse.
func (s *Solver) isFinishedMatrix(line *term.Term) bool {
	if !line.Has(term.Matrix) {
		return false
	}
	if s.task.Verb == task.Reduce {
		m, ok := matrix.NewField(formBudget()).Of(line)
		return ok && s.hasTidyEntries(line) && (m.IsReduced() || s.task.Echelon && m.IsEchelon())
	}
	if term.Same(line, s.task.Subject) {
		return false
	}
	f := line.Factors()
	i := slices.IndexFunc(f.Powers, func(p term.Factor) bool { return p.Exponent == 1 && s.hasTidyEntries(p.Base) })
	if i < 0 || f.Powers[i].Base == line {
		return i >= 0
	}
	front := line.Replace(f.Powers[i].Base, term.Letter("″"))
	_, below := f.Fraction()
	return !matrix.Occurs(front) && !below.Is(1) && term.IsTidy(front) && s.Simplifier().Finished(below)
}

func (s *Solver) hasTidyEntries(t *term.Term) bool {
	return matrix.IsLiteral(t) && every(t.Args, s.isValue)
}

// matrixSteps returns the next steps on a line with matrices: arithmetic first, and then the innermost operations.
func (s *Solver) matrixSteps(k *matrix.Field, b *budget.Budget, line *term.Term) (steps []Step) {
	if tidy := tidyBesideMatrices(line); !term.Same(tidy, line) {
		return []Step{{Rule: arithmeticRule, Line: tidy, Free: true}}
	}
	if s.task.Verb == task.Reduce {
		m, _ := k.Of(line)
		for _, step := range k.Eliminate(m, !s.task.Echelon) {
			steps = append(steps, Step{Rule: OfRows(step.Kind), Line: step.Term()})
		}
	} else if step, ok := operateInnermost(k, line); ok {
		steps = append(steps, step)
	}
	if steps == nil && matrix.IsLiteral(line) {
		if simple := line.Map(func(entry *term.Term) *term.Term { return s.simplest(b, entry) }); !term.Same(simple, line) {
			steps = append(steps, Step{Rule: arithmeticRule, Line: simple, Free: true})
		}
	}
	if k.Failed() {
		return nil
	}
	return steps
}

// tidyBesideMatrices does the arithmetic in the entries of a line's matrices, and in their multipliers.
func tidyBesideMatrices(t *term.Term) *term.Term {
	switch {
	case !matrix.Occurs(t) && !t.IsStatement():
		if term.IsTidy(t) {
			return t
		}
		return term.Tidy(t)
	case t.Op != term.Mul:
		return t.Map(tidyBesideMatrices)
	}
	var scalars, others []*term.Term
	for _, factor := range t.Args {
		if matrix.Occurs(factor) {
			others = append(others, tidyBesideMatrices(factor))
		} else {
			scalars = append(scalars, factor)
		}
	}
	switch front := tidyBesideMatrices(term.Product(scalars...)); {
	case front.Is(1):
		return term.Product(others...)
	case front.Op == term.Neg && front.Args[0].Is(1):
		return term.Negated(term.Product(others...))
	default:
		return term.Product(append([]*term.Term{front}, others...)...)
	}
}
