package derive

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// This file finds the system of a method that some equations belong to, and the letters that they use for its unknowns.

// The unknowns of a system that are not numbered.
var plainUnknowns = map[string][][]string{
	"x": {strings.Fields("x y z w"), strings.Fields("x y z t")},
	"c": {strings.Fields("a b c d"), strings.Fields("alpha beta gamma delta")},
}

// augmented returns the matrix of a stage's system, or of a false one, with its right sides.
func augmented(m matrix.Matrix) matrix.Matrix {
	if m.Bar > 0 {
		return m
	}
	return matrix.Augmented(m, matrix.OfColumns(make(matrix.Vector, m.Height())))
}

// unknownsFor returns the names that some letters suggest for the unknowns of a stage's system, or nil if none is one.
func (j *judging) unknownsFor(i int, letters []string) (best []string) {
	s := j.find.stages[i].system
	if s == nil {
		return nil
	}
	n := augmented(j.rows.open[s.reduction].start(matrix.NewField(j.budget))).Width() - 1
	most := 0
	for _, stem := range s.stems {
		candidates := [][]string{make([]string, n)}
		for k := range n {
			candidates[0][k] = numbered(stem, k)
		}
		for _, plain := range plainUnknowns[stem] {
			if n <= len(plain) {
				candidates = append(candidates, plain[:n])
			}
		}
		for _, names := range candidates {
			if used := len(slices.DeleteFunc(slices.Clone(letters), func(l string) bool { return !slices.Contains(names, l) })); used > most {
				best, most = names, used
			}
		}
	}
	return best
}

// isLinear reports whether a chain is an equation between numbers in the unknowns of a system, or in the task's own letters.
func (j *judging) isLinear(raw chain) bool {
	if len(raw.sides) < 2 || raw.reduces {
		return false
	}
	c := raw.mapped(j.writtenOut)
	if c.continues() || slices.ContainsFunc(c.sides, func(side *term.Term) bool {
		return side.Op == term.Applied || matrix.Occurs(side) && !j.valueOrZero(side).IsScalar()
	}) {
		return false
	}
	if slices.ContainsFunc(c.sides, func(side *term.Term) bool { return side.Mentions(term.Letters(j.task.Subject)...) }) {
		return true
	}
	letters := j.freeLetters(c.sides...)
	for i := range j.find.stages {
		if j.unknownsFor(i, letters) != nil {
			return true
		}
	}
	return false
}

// linear judges such equations, in whichever system they fit best.
func (j *judging) linear(raw []chain) (r ruling) {
	j.find.inEquation = false
	var equations []*term.Term
	for _, c := range raw {
		c = c.mapped(j.writtenOut)
		// Sides that only work the one before out are checked as arithmetic.
		for i := 1; i < len(c.sides); i++ {
			if i > 1 && slices.Equal(term.Letters(c.sides[i-1]), term.Letters(c.sides[i])) {
				r = r.and(j.equality(c.sides[i-1], c.sides[i]))
				equations = equations[:len(equations)-1]
			}
			equations = append(equations, matrix.WorkOut(j.budget, term.New(term.Equal, c.sides[0], c.sides[i])).At(c.sides[0].Span.Join(c.sides[i].Span)))
		}
	}
	judged := j.inBestSystem(equations, j.usesMistake(raw[0].sides))
	if r.code != "" && r.verdict < verdict.Correct {
		return r
	}
	return judged
}

// inBestSystem judges equations in each system that has their unknowns, the one at hand first.
func (j *judging) inBestSystem(equations []*term.Term, mistaken bool) ruling {
	letters := j.freeLetters(equations...)
	if letters == nil {
		return j.conditions(equations)
	}
	var systems []int
	for i, s := range j.find.stages {
		switch {
		case j.unknownsFor(i, letters) == nil:
		case s.system.reduction == j.rows.atHand:
			systems = slices.Insert(systems, 0, i)
		default:
			systems = append(systems, i)
		}
	}
	if systems == nil {
		return invalid(Letter, equations[0].Span, message.New("derive.unknown-letter").With("letter", letters[0]))
	}
	return best(j, slices.Values(systems), func(i int) ruling { return j.inSystem(i, equations, j.unknownsFor(i, letters), mistaken) })
}

// conditions judges equations in the task's own letters, as conditions for consistency.
func (j *judging) conditions(equations []*term.Term) (r ruling) {
	k := matrix.NewField(j.budget)
	for _, equation := range equations {
		switch row, ok := k.Row(equation, term.Letters(j.task.Subject)); {
		case !ok:
			r = r.and(undecided())
		case row.IsZero():
			r = r.and(correct(Aside, "derive.aside"))
		case equation.IsConstant():
			r = r.and(j.falseAside(equation))
		default:
			r = r.and(j.offer(offering{letter: conditionStem, span: equation.Span, values: []matrix.Matrix{matrix.OfColumns(row)}, stated: true}))
		}
	}
	return r
}

// spelledOut stands for the letter of a vector of unknowns whose entries are written.
const spelledOut = "[]"

// unknownVector returns the letter that stands for a vector of unknowns in a chain, or "" if it has none.
func (j *judging) unknownVector(c chain) string {
	for _, side := range c.sides {
		for part := range side.Parts() {
			if part.Op != term.Mul {
				continue
			}
			if x := part.Args[len(part.Args)-1]; x.Op == term.Symbol && j.isFree(x.Name) && x.Name != lambda && matrix.Occurs(part.Args[len(part.Args)-2]) {
				return x.Name
			}
		}
	}
	if letters := slices.DeleteFunc(j.freeLetters(c.sides[0]), func(l string) bool { return l == lambda }); len(letters) > 0 && c.hasMatrix() {
		for i := range j.find.stages {
			if j.unknownsFor(i, letters) != nil {
				return spelledOut
			}
		}
	}
	return ""
}

// matrixEquation judges an equation between vectors, such as Ax = b, as one for each entry.
func (j *judging) matrixEquation(raw, c chain) ruling {
	k, letter := matrix.NewField(j.budget), j.unknownVector(c)
	var unknowns []string
	for _, s := range j.find.stages {
		if s.system == nil || letter == spelledOut {
			continue
		}
		unknowns = make([]string, augmented(j.rows.open[s.system.reduction].start(k)).Width()-1)
		stem := stemOf(letter)
		if !slices.ContainsFunc(j.find.stages, func(s stage) bool { return s.system != nil && slices.Contains(s.system.stems, stem) }) {
			stem = unknownStems[0]
		}
		for i := range unknowns {
			unknowns[i] = numbered(stem, i)
		}
		other := c.mapped(func(side *term.Term) *term.Term { return side.Substitute(letter, vectorOf(unknowns)).At(side.Span) })
		if j.valueOrZero(other.sides[0]).Height() > 0 && j.valueOrZero(other.last()).Height() > 0 {
			c = other
			break
		}
	}
	if c.sides[0].Mentions(lambda) || c.last().Mentions(lambda) {
		return correct(Aside, "derive.remark") // Av = λv says what is sought
	}
	var equations []*term.Term
	for i, side := range c.sides[1:] {
		entries := matrix.WorkOut(j.budget, term.New(term.Equal, c.sides[i], side))
		if matrix.Occurs(entries) {
			return invalid(verdict.Shape, side.Span, message.New("matrix.misfit"))
		}
		for _, equation := range entries.Conditions() {
			equations = append(equations, equation.At(c.sides[0].Span.Join(side.Span)))
		}
	}
	before := slices.Clone(j.find.work)
	r := j.inBestSystem(equations, j.usesMistake(raw.sides))
	if r.verdict == verdict.Correct && !raw.hasMatrix() && !j.isSubstituted(stemOf(letter)) {
		j.find.work, r = before, correct(Aside, "matrix.put-numbers-in")
	}
	if system, ok := k.System(term.All(equations...), unknowns); ok && unknowns != nil && r.verdict != verdict.Invalid {
		if n := len(unknowns); k.Rank(system.Block(0, n).Rows()...) == n && j.isSubstituted(stemOf(letter)) {
			if x, ok := k.Weights(system.Columns()[:n], system.Columns()[n]); ok { // Lc = b says what c is
				if j.giveName(letter, matrix.OfColumns(x), false); r.verdict == verdict.Incorrect {
					j.noteMistake(letter, matrix.OfColumns(x))
				}
			}
		}
	}
	return r
}

// isSubstituted reports whether a stem names the unknowns of a system that is only a step to another.
func (j *judging) isSubstituted(stem string) bool {
	return slices.ContainsFunc(j.find.stages, func(s stage) bool { return s.system != nil && s.system.direct && slices.Contains(s.system.stems, stem) })
}
