package derive

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/slip"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// findStretch judges a stretch of a task that says "find". Its chains are about an eigenvalue, about the unknowns of a system, or about values.
func (j *judging) findStretch(t *term.Term) (r ruling) {
	and := func(next ruling) {
		if next.code != "" {
			r = r.and(next)
		}
	}
	if j.sizeOf(t) > maxSize {
		return tooLarge()
	} else if j.notesRow(t) {
		return correct(verdict.Remark, "derive.remark")
	}
	chains, ruled := j.takeEigenvalues(chainsIn(t.Rewrite(primedLetter)))
	and(ruled)
	if j.find.parameter != nil {
		chains, ruled = j.takeParameter(chains)
		and(ruled)
	}
	for len(chains) > 0 {
		n := slices.IndexFunc(chains, func(c chain) bool { return !j.isLinear(c) })
		if n == 0 {
			and(j.withEigenvalue(chains[0], j.withUnknownAgain))
			chains = chains[1:]
			continue
		} else if n < 0 {
			n = len(chains)
		}
		and(j.linear(chains[:n]))
		chains = chains[n:]
	}
	for i, s := range j.find.stages {
		if s.system != nil && slices.ContainsFunc(j.rows.open[s.system.reduction].lines, func(e entry) bool { return e.explained }) {
			j.find.work[i].formed = true
		}
	}
	j.takeStock()
	return r
}

// primedLetter reads v' as a name.
func primedLetter(t *term.Term) *term.Term {
	if t.Op != term.Applied || len(t.Args) > 0 {
		return nil
	}
	return term.Letter(t.Name + strings.Repeat("'", int(t.Primes))).At(t.Span)
}

// freeLetters returns those in some terms that have no meaning, or nil.
func (j *judging) freeLetters(terms ...*term.Term) (free []string) {
	for _, letter := range term.Letters(terms...) {
		if j.isFree(letter) {
			free = append(free, letter)
		}
	}
	return free
}

// withUnknownAgain judges a chain with a named vector that it multiplies by a matrix as an unknown once more and, if
// it is false so, as it stands. The v of (A - 2I)v = 0 need not be the v that was found before.
func (j *judging) withUnknownAgain(c chain) ruling {
	i := slices.IndexFunc(j.names, func(n name) bool {
		return !n.firm && n.Value.Columns == 1 && c.sides[0].Op == term.Mul && term.Same(c.sides[0].Args[len(c.sides[0].Args)-1], term.Letter(n.Letter))
	})
	if i < 0 || len(c.sides) != 2 || c.last().Mentions(j.names[i].Letter) {
		return j.aboutValues(c)
	}
	vector := j.names[i]
	return best(j, slices.Values([]bool{true, false}), func(unknown bool) ruling {
		if unknown {
			j.names = slices.Delete(slices.Clone(j.names), i, i+1)
		}
		r := j.aboutValues(c)
		if j.named(vector.Letter).Value == nil {
			j.names = appended(j.names, vector)
		}
		return r
	})
}

// aboutValues judges a chain of matrices, vectors or numbers.
func (j *judging) aboutValues(raw chain) ruling {
	j.find.inEquation = false
	if weights, ok := j.weightsIn(raw); ok {
		return j.offer(offering{letter: "c", span: raw.last().Span, values: []matrix.Matrix{weights}, stated: true})
	}
	if j.quotesMatrices(raw) {
		return correct(Aside, "derive.remark")
	}
	c, letter := j.namedChain(raw)
	last := c.last()
	switch {
	case last.IsStatement() && j.freeLetters(last) != nil, term.Same(last, term.True):
		return correct(Aside, "derive.remark") // as t ≠ 0 is, of a parameter
	case last.IsStatement():
		return j.equalities(c)
	case c.reduces || last.Bar > 0 || c.sides[0].Bar > 0:
		if m := j.valueOrZero(c.sides[0]); letter != "" && m.Height() > 0 {
			j.giveName(letter, m, false)
		}
		if refused, ok := j.misfit(c); ok {
			return refused
		}
		return j.reduction(c)
	case len(c.sides) > 1 && letter == "" && j.unknownVector(c) != "":
		return j.matrixEquation(raw, c)
	}
	if parts, isList := listIn(c, letter); isList {
		return j.offerList(parts, last.Span)
	}
	if parameters := slices.DeleteFunc(j.freeLetters(last), func(l string) bool { return l == lambda }); len(parameters) > 0 && last.Has(term.Matrix) {
		return j.offerFamily(c, letter, parameters)
	}
	if refused, ok := j.unknownLetter(c); ok {
		return refused
	}
	if refused, ok := j.misfit(c); ok {
		return refused
	}
	return j.values(raw, c, letter)
}

// namedChain writes out the names in a chain, and takes off a first side that only names its value. One that continues gets its start back.
func (j *judging) namedChain(raw chain) (c chain, letter string) {
	head := raw.sides[0]
	c = raw.mapped(j.writtenOut)
	isUnknowns := (head.Op == term.Matrix || head.Op == term.Tuple) && len(j.freeLetters(head)) == len(head.Args) &&
		!slices.ContainsFunc(head.Args, func(arg *term.Term) bool { return arg.Op != term.Symbol })
	switch {
	case len(c.sides) == 1 || c.reduces && (c.continues() || c.sides[0] != head):
	case c.continues() && j.end.last != nil:
		c.sides[0], letter = j.end.last, j.find.letter
	case isUnknowns:
		c.sides, letter = c.sides[1:], stemOf(head.Args[0].Name)
	case j.mayName(head) && j.usualFits(head, c):
		c.sides, letter = c.sides[1:], head.Name
	case head.Op == term.Symbol && !slices.ContainsFunc(j.task.Named, func(n task.Name) bool { return n.Letter == head.Name }) && j.named(head.Name).Value != nil:
		letter = head.Name
	case head.Calls(notation.Rank):
		letter = rankStem
	}
	return c, letter
}

// usualFits reports whether a letter is being given a meaning, and not used in its usual one, as in v₃ = 2v₁ + 3v₂.
func (j *judging) usualFits(head *term.Term, c chain) bool {
	return j.find.usual[head.Name] == nil || !j.isFree(head.Name) || !matrix.HasOperation(c.sides[1]) || j.hasOrderedResult()
}

func (j *judging) hasOrderedResult() bool {
	return slices.ContainsFunc(j.find.stages, func(s stage) bool { return s.result != nil && s.result.ordered })
}

// listIn returns the vectors that a chain ends by listing.
func listIn(c chain, letter string) ([]*term.Term, bool) {
	last := c.last()
	isSet := last.Op == term.Applied && last.Name == task.List
	isTuple := last.Op == term.Tuple && len(c.sides) == 1 && (letter == "" || letter == "B" || len(last.Args) != 2)
	return last.Args, isSet || isTuple && !slices.ContainsFunc(last.Args, func(arg *term.Term) bool { return !matrix.Occurs(arg) })
}

// values judges a chain of equal values, and offers the last to the stages.
func (j *judging) values(raw, c chain, letter string) ruling {
	k := matrix.NewField(j.budget)
	first, value := j.valueOrZero(c.sides[0]), j.valueOrZero(c.last())
	if value.Height() == 0 || first.Height() == 0 {
		return undecided()
	}
	o := offering{letter: letter, span: c.last().Span, values: []matrix.Matrix{value}, sides: c.sides, stated: isStated(c.last()), claims: letter != "" || len(c.sides) == 1}
	o.whole = letter == "" && len(c.sides) == 1 && (j.line.Answer || j.find.spanned)
	r := j.links(c)
	if r.verdict == verdict.Correct && len(c.sides) > 1 {
		o.values[0], value = first, first // the last may be rounded
		j.noteProduct(k, c.sides[0])
	}
	j.find.letter = letter
	defer func() { j.end = ending{c.sides[0], c.last(), true} }()

	isMatrix := !value.IsScalar() && !value.IsVector()
	at, w := j.reductionAt(k, first), slip.Written{Matrix: value, Term: c.last()}
	switch {
	case r.verdict != verdict.Correct && at >= 0 && matrix.SameShape(first, value):
		j.rows.atHand, j.rows.latest = at, value
		j.stray(at, w, slip.Diagnosis{}, true)
	case r.verdict != verdict.Correct:
	case isMatrix && letter == "" && len(c.sides) == 1 && c.last().Op == term.Matrix && (c.last().IsConstant() || j.isLikeStart(k, value)):
		return best(j, slices.Values([]bool{false, true}), func(asResult bool) ruling {
			if !asResult {
				return j.reduction(c)
			}
			if offered := j.offer(o); offered.code != "" {
				return offered
			}
			return undecided()
		})
	default:
		if at >= 0 && o.stated {
			if row := j.nextMatrix(k, w, true, false); row.verdict == verdict.Correct {
				r = r.and(row)
			}
		}
		if offered := j.offer(o); offered.code != "" {
			r = r.and(offered)
		} else if factors := j.offerFactors(c); factors.code != "" {
			r = r.and(factors)
		}
	}
	if r.verdict == verdict.Incorrect {
		return j.mistake(raw, o, r)
	}
	if letter != "" && letter != rankStem && r.verdict >= verdict.Unsupported {
		j.find.mistaken = slices.DeleteFunc(slices.Clone(j.find.mistaken), func(n task.Name) bool { return n.Letter == letter })
		if named := j.giveName(letter, value, !o.stated); named.verdict == verdict.Invalid || r.code == Aside {
			return named
		}
	}
	return r
}

// reductionAt returns the method's reduction that a matrix starts, or is an echelon form within reach of, or -1.
func (j *judging) reductionAt(k *matrix.Field, m matrix.Matrix) int {
	return slices.IndexFunc(j.rows.open, func(r reduction) bool {
		start := r.start(k)
		if !r.serves || !matrix.SameShape(m, start) {
			return false
		}
		if k.Same(m, start) || k.Same(k.Times(matrix.Int(-1), m), start) {
			return true
		}
		change := k.Recognise(r.reached(k), m)
		return m.IsEchelon() && change.Strange == nil && (r.progress > 0 || len(change.Cleared) < 2) && k.RowEquivalent(m, start)
	})
}

// isLikeStart reports whether a matrix has the shape of an augmented one that the method reduces, and no other letters.
func (j *judging) isLikeStart(k *matrix.Field, m matrix.Matrix) bool {
	return slices.ContainsFunc(j.rows.open, func(r reduction) bool {
		start := r.start(k)
		return r.serves && start.Bar > 0 && matrix.SameShape(m, start) &&
			!slices.ContainsFunc(term.Letters(m.Term()), func(letter string) bool { return !start.Term().Mentions(letter) })
	})
}

// isStated reports whether a value is written out, perhaps with a number in front of it or below it.
func isStated(t *term.Term) bool {
	switch {
	case !matrix.Occurs(t):
		return term.IsTidy(t)
	case t.Op == term.Matrix:
		return !slices.ContainsFunc(t.Args, func(entry *term.Term) bool { return matrix.Occurs(entry) || !term.IsTidy(entry) })
	case t.Op == term.Transpose && (t.Args[0].Columns == len(t.Args[0].Args) || t.Args[0].Columns == 1), t.Op == term.Neg:
		return isStated(t.Args[0])
	case t.Op == term.Div:
		return isStated(t.Args[0]) && !matrix.Occurs(t.Args[1])
	}
	arrays := slices.DeleteFunc(slices.Clone(t.Args), func(arg *term.Term) bool { return !matrix.Occurs(arg) })
	return t.Op == term.Mul && len(arrays) == 1 && isStated(arrays[0])
}

// mistake notes a false value, and rules on whether it only follows from an earlier one.
func (j *judging) mistake(raw chain, o offering, r ruling) ruling {
	value := o.values[0]
	if r.code != verdict.FollowThrough && (j.followsMistake(raw) || o.letter == rankStem && j.fromStray(o)) {
		r = followThrough()
		j.carry(o)
	}
	j.noteMistake(o.letter, value)
	if o.letter != "" && !j.named(o.letter).firm && o.letter != rankStem {
		j.giveName(o.letter, value, false)
	}
	return r
}

func (j *judging) noteMistake(letter string, value matrix.Matrix) {
	j.find.mistaken = appended(lastOf(j.find.mistaken, maxSlips), task.Name{Letter: letter, Value: value.Term()})
}

// usesMistake reports whether some terms have a name that was last given a false value.
func (j *judging) usesMistake(terms []*term.Term) bool {
	return slices.ContainsFunc(j.find.mistaken, func(n task.Name) bool { return slices.Contains(term.Letters(terms...), n.Letter) })
}

// followsMistake reports whether a chain uses false values by name, and is true of them.
func (j *judging) followsMistake(raw chain) bool {
	if len(raw.sides) > 1 && raw.sides[0].Op == term.Symbol {
		raw.sides = raw.sides[1:]
	}
	if !j.usesMistake(raw.sides) || raw.continues() {
		return false
	}
	names := j.names
	defer func() { j.names = names }()
	for _, n := range j.find.mistaken {
		j.names = appended(j.names, name{Name: n})
	}
	return j.links(raw.mapped(j.writtenOut)).verdict == verdict.Correct
}

// weightsIn reads a relation among the vectors of a dependence, such as v₃ = 2v₁ + 3v₂, as its weights.
func (j *judging) weightsIn(raw chain) (matrix.Matrix, bool) {
	i := slices.IndexFunc(j.task.Goals, func(g task.Goal) bool { return g.Sought == task.Dependence })
	if i < 0 || len(raw.sides) != 2 || raw.reduces {
		return matrix.Matrix{}, false
	}
	k, columns := matrix.NewField(j.budget), j.valueOrZero(j.task.Goals[i].Of).Columns()
	letters := make([]string, len(columns))
	for n := range letters {
		letters[n] = numbered("column", n)
	}
	relation := raw.term().Rewrite(func(part *term.Term) *term.Term {
		if part.Op != term.Symbol && !matrix.IsLiteral(part) {
			return nil
		}
		v := j.valueOrZero(j.writtenOut(part))
		if n := slices.IndexFunc(columns, func(column matrix.Vector) bool { return k.SameVector(column, v.Entries()) }); n >= 0 {
			return term.Letter(letters[n])
		} else if v.IsVector() && v.Entries().IsZero() {
			return term.Int(0)
		}
		return part
	})
	if len(j.freeLetters(relation)) < 2 || slices.ContainsFunc(term.Letters(relation), func(l string) bool { return !slices.Contains(letters, l) }) {
		return matrix.Matrix{}, false
	}
	row, ok := k.Row(relation, letters)
	if !ok || !row[len(letters)].IsZero() || row.IsZero() {
		return matrix.Matrix{}, false
	}
	return matrix.OfColumns(row[:len(letters)]), true
}
