package move

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// matrices is the subject of linear algebra.
func matrices() subject {
	return subject{
		takes: func(t *task.Task) bool { return t.Subject.Has(term.Matrix) },
		explain: func(s *search, line Line) (Path, bool) {
			if s.task.Verb == task.Reduce {
				return s.rowMoves(line)
			}
			return s.matrixMoves(line)
		},
	}
}

// rowMoves explains a matrix by row operations.
func (s *search) rowMoves(line Line) (Path, bool) {
	k := matrix.NewField(s.budget)
	to, _ := k.Of(line.Meaning)
	for _, origin := range s.origins {
		from, _ := k.Of(origin.Meaning)
		change := k.Recognise(from, to)
		moves, limit := change.Moves(), maxMoves
		if to.IsCleared() || s.task.Echelon && to.IsEchelon() { // the answer, but for scaling, which goes with clearing
			moves, limit = len(change.Cleared), answerLimit(origin)
		}
		if change.Strange == nil && moves <= limit && !k.Failed() {
			p := ByRows(origin, change)
			p.Taught = p.Taught || len(change.Cleared) > 0 && countZeros(to.Padded(from.Height())) > countZeros(from)
			return p, true
		}
	}
	return Path{}, false
}

func countZeros(m matrix.Matrix) int {
	entries := m.Entries()
	return len(entries) - len(slices.DeleteFunc(entries, matrix.Number.IsZero))
}

// ByRows returns the path of some row operations.
func ByRows(from Line, change matrix.Change) Path {
	p := Path{From: from, Moves: change.Moves(), Taught: change.Unit && !change.Swapped}
	for _, kind := range change.Kinds() {
		p.Rules = append(p.Rules, rule.OfRows(kind))
	}
	return p
}

// matrixMoves explains a line of a task that has operations on matrices. Once none is left, it is algebra.
func (s *search) matrixMoves(line Line) (Path, bool) {
	hasMatrix := func(line Line) bool { return matrix.Occurs(line.Meaning) }
	if plain := slices.DeleteFunc(slices.Clone(s.origins), hasMatrix); len(plain) > 0 && !hasMatrix(line) {
		if p, ok := s.algebraFrom(plain, line); ok {
			return p, true
		}
	}
	for _, origin := range s.origins {
		if p, ok := s.fromMatrices(origin, line); ok {
			return p, true
		}
	}
	return Path{}, false
}

// algebraFrom explains a line without matrices from others without.
func (s *search) algebraFrom(origins []Line, line Line) (Path, bool) {
	own := &search{Recogniser: s.Recogniser, budget: s.budget, origins: origins, reached: map[reachKey][]state{}}
	if line.Meaning.IsStatement() {
		return own.statement(line)
	}
	return own.expression(line)
}

// fromMatrices explains a line by how much nearer it is than one with matrices, if what it is made of comes from that one.
func (s *search) fromMatrices(origin, line Line) (Path, bool) {
	if !matrix.Occurs(origin.Meaning) {
		return Path{}, false
	}
	plan, _ := s.solver.Plan(s.budget, origin.Meaning, nil)
	if len(plan) > 0 && !line.Meaning.IsConstant() && !s.solver.Finished(line.Written) && s.expandsDeterminant(origin.Meaning, line.Written) {
		return start(origin).path.then(along(plan[0])), true // though tidying it would give the answer
	}
	limit, left := maxMoves, 0
	answer := s.solver.Finished(line.Written) || !line.Meaning.IsConstant() && !matrix.Occurs(line.Meaning) && s.isAnswer(line)
	if answer {
		limit = answerLimit(origin)
	} else {
		rest, _ := s.solver.Plan(s.budget, line.Meaning, nil)
		left = rule.Cost(rest)
	}
	if line.Meaning.IsStatement() && !matrix.Occurs(line.Meaning) {
		return s.equationFromMatrices(origin, plan, line, limit)
	}
	saved := rule.Cost(plan) - left
	if saved > limit {
		return Path{}, false
	}
	p, ok := start(origin).path.then(along(firstMoves(plan, saved)...)), true
	if !answer && !term.Same(origin.Meaning, line.Meaning) {
		var changed []*rule.Rule
		changed, ok = newStock(s, origin.Meaning).makes(line.Meaning, rule.Cost(plan) <= answerLimit(origin))
		if changed != nil {
			p.Rules, p.Moves, p.Rewrites = changed, max(p.Moves, 1), isLighter(line.Meaning, origin.Meaning)
		}
	}
	return p, ok
}

// expandsDeterminant reports whether a line has, as products, the terms of a determinant of order 3 along a row, a column or its diagonals.
func (s *search) expandsDeterminant(determinant, line *term.Term) bool {
	k := matrix.NewField(s.budget)
	m, ok := k.DeterminantOf(determinant)
	if !ok || m.Height() != 3 || line.IsStatement() || matrix.Occurs(line) {
		return false
	}
	// A bracket is a minor whose factor is 1, or else it holds the diagonals that are subtracted.
	var opened []*term.Term
	for _, addend := range line.Terms() {
		if addend.Op != term.Neg {
			opened = append(opened, addend.Terms()...)
			continue
		}
		for _, inner := range addend.Args[0].Terms() {
			opened = append(opened, term.Negated(inner))
		}
	}
	return (areExpansion(k, m, line.Terms()) || areExpansion(k, m, opened)) && !k.Failed()
}

// areExpansion reports whether some addends, none of them worked out, are the terms of one expansion of a determinant.
func areExpansion(k *matrix.Field, m matrix.Matrix, addends []*term.Term) bool {
	var products matrix.Vector
	for _, addend := range addends {
		if x := k.Number(addend); !x.IsZero() {
			if !addend.Has(term.Mul) && !addend.Has(term.Add) {
				return false
			}
			products = append(products, x)
		}
	}
	return len(products) > 1 && slices.ContainsFunc(k.Expansions(m), func(terms matrix.Vector) bool {
		left := slices.DeleteFunc(slices.Clone(terms), matrix.Number.IsZero)
		for _, x := range products {
			i := slices.IndexFunc(left, func(y matrix.Number) bool { return k.Equal(x, y) })
			if i < 0 {
				return false
			}
			left = slices.Delete(left, i, i+1)
		}
		return len(left) == 0
	})
}

// isLighter reports whether the matrices of a line have more zeros or smaller entries than those of another. A mere swap gives neither.
func isLighter(line, than *term.Term) bool {
	weigh := func(t *term.Term) (others int, size float64) {
		for part := range t.Parts() {
			for i := 0; part.Op == term.Matrix && i < len(part.Args); i++ {
				if entry := part.Args[i]; !entry.Is(0) {
					others, size = others+1, size+math.Abs(entry.Float(func(string) float64 { return math.E }))
				}
			}
		}
		return others, size
	}
	others, size := weigh(line)
	othersBefore, sizeBefore := weigh(than)
	return others < othersBefore || size < sizeBefore && !term.Near(size, sizeBefore)
}

// firstMoves returns the start of a plan, up to so many moves.
func firstMoves(plan []rule.Step, moves int) []rule.Step {
	for len(plan) > 0 && rule.Cost(plan) > moves {
		plan = plan[:len(plan)-1]
	}
	return plan
}

// equationFromMatrices explains a statement by working the matrices of another out, which counts as one move, and algebra.
func (s *search) equationFromMatrices(origin Line, plan []rule.Step, line Line, limit int) (Path, bool) {
	i := slices.IndexFunc(plan, func(step rule.Step) bool { return !matrix.Occurs(step.Line) })
	if i < 0 {
		return Path{}, false
	}
	p := start(origin).path.then(along(plan[:i+1]...))
	p.Moves = 1
	if line.Meaning.IsRelation() && plan[i].Line.IsRelation() && s.Root(line.Meaning) == nil && s.probe.Proportional(plan[i].Line, line.Meaning) {
		return p, true
	}
	worked := NewLine(plan[i].Line, nil)
	worked.Advanced = true
	rest, ok := s.algebraFrom([]Line{worked}, line)
	p = p.then(rest)
	return p, ok && p.Moves <= limit
}

// asNumber returns a matrix as a sum of its entries with weights of no special kind, so that a probe can tell it from others.
func asNumber(t *term.Term) *term.Term {
	if t.Op != term.Matrix {
		return t
	}
	terms := make([]*term.Term, len(t.Args))
	for i, entry := range t.Args {
		terms[i] = term.Product(term.Apply(notation.Sin, term.Int(i*i+1)), entry)
	}
	return term.Sum(terms...)
}
