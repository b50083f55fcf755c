package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// This file serves a linear system that is solved with matrices: by reducing its augmented matrix, by Cramer's
// rule or by an inverse. Each hands the common judge the equations that it comes to.

// system returns the augmented matrix of the task, if that is a linear system.
func (j *judging) system() (matrix.Matrix, bool) {
	if j.task.Verb != task.Solve || len(j.task.Unknowns) < 2 {
		return matrix.Matrix{}, false
	}
	return matrix.NewField(j.budget).System(j.task.Subject, j.task.Unknowns)
}

// systemReduced records the equations of a true augmented matrix, which has been ruled on.
func (j *judging) systemReduced(m matrix.Matrix, r ruling) {
	main := &j.main[0]
	c := j.claimOf(matrix.Equations(m, j.task.Unknowns))
	if r.verdict == verdict.Correct && r.code != Move && !main.isFinished(c) {
		main.remember(c.Line, true)
		return
	}
	j.noteStated(main, c, main.record(j.budget, c, move.Path{From: main.current, Taught: true}, r.verdict == verdict.Correct))
}

// isPartOfSystem reports whether a matrix has some true rows of a reduction, and leaves the others for later.
func (j *judging) isPartOfSystem(k *matrix.Field, own *reduction, m matrix.Matrix) bool {
	start := own.start(k)
	return own.serves && m.Height() < start.Height() && k.RowEquivalent(start.Stacked(m.Rows()...), start)
}

// besideSystem judges a chain with matrices in the working of a system. It returns any equations that are left to judge.
func (j *judging) besideSystem(c chain, defines bool) (*term.Term, ruling) {
	if c.continues() && j.end.last != nil && matrix.Occurs(j.end.first) {
		c.sides = slices.Concat([]*term.Term{j.end.first, j.end.last}, c.sides[1:])
		if term.Same(j.end.first, j.end.last) {
			c.sides = c.sides[1:]
		}
	}
	if !c.hasMatrix() {
		return c.term(), ruling{}
	}
	c = j.withVectorOfUnknowns(c)
	system, linear := j.system()
	mentions := func(side *term.Term) bool { return j.claimOf(side).Meaning.Mentions(j.task.Unknowns...) }
	if !slices.ContainsFunc(c.sides, mentions) && (len(c.sides) > 1 || c.sides[0].IsStatement() || defines || j.valueOrZero(c.sides[0]).IsScalar()) {
		r := j.equalities(c)
		if linear && r.verdict != verdict.Invalid {
			j.noteShortcut(system, c)
		}
		return nil, r
	}
	if len(c.sides) == 1 && !mentions(c.sides[0]) {
		c.sides = []*term.Term{j.unknownsAsVector(), c.sides[0]}
	}
	if linear {
		j.noteShortcut(system, c)
	}
	// Sides that only work the one before out are checked here, and the last of them is what the chain says.
	var r ruling
	for len(c.sides) > 2 && !mentions(c.sides[1]) && matrix.Occurs(c.sides[1]) {
		if r = r.and(j.equality(j.claimOf(c.sides[1]).Meaning, j.claimOf(c.sides[2]).Meaning)); r.verdict != verdict.Correct {
			break
		}
		c.sides = slices.Delete(c.sides, 1, 2)
	}
	if len(c.sides) == 2 && matrix.HasOperation(c.last()) && !mentions(c.last()) && !slices.ContainsFunc(term.Letters(c.last()), j.isFree) && c.last().IsConstant() {
		// A formula for the unknowns is not yet their values.
		j.end = ending{c.sides[0], c.last(), true}
		if j.main[0].implies(j.budget, j.task.Subject, c.term()) {
			return nil, r.and(correct(Aside, "derive.aside"))
		}
	}
	if !c.hasMatrix() {
		return c.term(), r
	}
	equations := matrix.WorkOut(j.budget, c.term())
	if matrix.Occurs(equations) {
		return nil, invalid(verdict.Shape, c.last().Span, message.New("matrix.misfit"))
	}
	return placedLike(equations, c.last()), r
}

// placedLike gives each equation the place of its entry in a vector, or else that of the whole side.
func placedLike(equations, side *term.Term) *term.Term {
	parts := slices.Clone(equations.Conditions())
	for i := range parts {
		if parts[i] = placed(parts[i], side.Span); matrix.IsLiteral(side) && len(side.Args) == len(parts) {
			parts[i] = placed(parts[i], side.Args[i].Span)
		}
	}
	return term.All(parts...)
}

func (j *judging) unknownsAsVector() *term.Term { return vectorOf(j.task.Unknowns) }

func vectorOf(letters []string) *term.Term {
	entries := make([]*term.Term, len(letters))
	for i, letter := range letters {
		entries[i] = term.Letter(letter)
	}
	return term.MatrixOf(1, 0, entries...)
}

// withVectorOfUnknowns reads X, or x where that is set against a vector, as the column of all the unknowns.
func (j *judging) withVectorOfUnknowns(c chain) chain {
	k := matrix.NewField(j.budget)
	for _, letter := range []string{"X", "x"} {
		if !j.isFree(letter) && letter != "x" {
			continue
		}
		other := chain{sides: slices.Clone(c.sides)}
		for i, side := range c.sides {
			other.sides[i] = side.Rewrite(func(part *term.Term) *term.Term {
				if matrix.IsLiteral(part) {
					return part
				} else if term.Same(part, term.Letter(letter)) {
					return placed(j.unknownsAsVector(), part.Span)
				}
				return nil
			})
		}
		isVector := func(side *term.Term) bool {
			m, ok := k.Of(j.claimOf(side).Meaning)
			return ok && m.IsVector()
		}
		if !slices.ContainsFunc(other.sides, func(side *term.Term) bool { return !isVector(side) }) {
			c = other
		}
	}
	return c
}

// noteShortcut watches for what Cramer's rule or the inverse needs, and takes the values that they give for worked out.
func (j *judging) noteShortcut(system matrix.Matrix, c chain) {
	k, n := matrix.NewField(j.budget), system.Bar
	coefficients := system.Block(0, n)
	if !coefficients.IsSquare() || k.Det(coefficients).IsZero() {
		return
	}
	stated := j.valueOrZero(c.last())
	inverse, _ := k.Inverse(coefficients)
	byInverse := false
	for _, side := range c.sides {
		for part := range side.Parts() {
			if m, ok := k.DeterminantOf(part); ok && !matrix.Occurs(c.last()) {
				value := matrix.Scalar(k.Det(m))
				if part == side && stated.IsScalar() {
					value = stated
				}
				j.noteDeterminant(m, value)
			} else if m, ok := k.Of(part); matrix.IsLiteral(part) && ok && matrix.SameShape(m, inverse) {
				byInverse = byInverse || isMultiple(k, m, inverse)
			}
		}
	}
	below, known := j.statedDeterminant(k, coefficients)
	for i, unknown := range j.task.Unknowns {
		columns := coefficients.Columns()
		columns[i] = system.Columns()[n]
		right := k.Det(matrix.OfColumns(columns...))
		above, found := j.statedDeterminant(k, matrix.OfColumns(columns...))
		if byInverse {
			above, below = right, k.Det(coefficients)
		} else if !known || !found || below.IsZero() {
			continue
		}
		line := move.NewLine(term.New(term.Equal, term.Letter(unknown), term.New(term.Div, above.Term(), below.Term())), nil)
		line.Partial, line.Advanced = true, true
		switch main := &j.main[0]; {
		case !k.Equal(k.Mul(above, k.Det(coefficients)), k.Mul(right, below)):
			if line.Written = term.New(term.Equal, term.Product(below.Term(), term.Letter(unknown)), above.Term()); !j.isRepeated(j.claimOf(line.Written)) {
				j.openSlip(j.claimOf(line.Written).Line, true)
			}
		case !main.has(line.Meaning):
			main.remember(line, true)
			main.advance(j.budget, main.merged(j.budget, line))
		}
	}
}

// isReadOff reports whether a claim is the answer to a system whose matrix has been brought to an echelon
// form. Back substitution is then one move, and so is any choice of parameters.
func (j *judging) isReadOff(t *track, c claim) bool {
	if len(j.rows.open) == 0 || t.setting != j.main[0].setting || !t.isSystem() || !t.isFinished(c) && !t.isRoots(c.Meaning) {
		return false
	}
	m, linear := matrix.NewField(j.budget).System(t.current.Meaning, j.task.Unknowns)
	return j.rows.open[0].progress > 0 && linear && (m.IsEchelon() || m.IsCleared())
}

// callsFree reports whether only some of a system's unknowns are left of a line, as of "z is free", and the system has a free one.
func (j *judging) callsFree(t *term.Term) bool {
	named := []*term.Term{t}
	if t.Op == term.Tuple {
		named = t.Args
	}
	isOther := func(part *term.Term) bool { return part.Op != term.Symbol || !part.Mentions(j.task.Unknowns...) }
	return !slices.ContainsFunc(named, isOther) && j.main[0].hasFreeUnknown(j.budget)
}
