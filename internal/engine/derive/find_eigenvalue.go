package derive

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// This file hands the lines about eigenvalues to the derivation of the characteristic equation.

const lambda = "lambda"

// A heading is an eigenvalue that was stated alone, so that λ stands for it in what follows.
type heading struct {
	value *term.Term
	line  *notation.Line
}

// equationAtHand returns the stage of the first equation that is not solved, or else of the last, or -1.
func (j *judging) equationAtHand() int {
	at := -1
	for i, s := range j.find.stages {
		if s.equation != nil && (at < 0 || j.isStated(at)) {
			at = i
		}
	}
	return at
}

func isRootName(t *term.Term) bool { return t.Op == term.Symbol && stemOf(t.Name) == lambda }

// takeEigenvalues judges the chains that are about the characteristic equation, and returns the others.
func (j *judging) takeEigenvalues(chains []chain) (rest []chain, r ruling) {
	at := j.equationAtHand()
	if at < 0 {
		return chains, r
	}
	var roots, others []*term.Term
	for _, raw := range chains {
		c := j.inLambda(at, raw)
		names := slices.IndexFunc(c.sides, func(side *term.Term) bool { return !isRootName(side) })
		switch {
		case names > 0 && !c.last().Contains(isRootName):
			values := chain{sides: c.sides[names:]}.mapped(j.withNumbers)
			roots = append(roots, chain{sides: append([]*term.Term{term.Letter(lambda).At(c.sides[0].Span)}, values.sides...)}.term())
			j.nameRoots(c.sides[:names], values.last())
		case len(c.sides) == 1 && !j.isStated(at) && numbersIn(c.sides[0]) != nil:
			for _, value := range numbersIn(c.sides[0]) {
				roots = append(roots, term.New(term.Equal, term.Letter(lambda), value).At(value.Span))
			}
		case c.sides[0].Op == term.Or && c.sides[0].Contains(isRootName):
			for _, relation := range c.sides[0].Relations() {
				j.nameRoots(relation.Args[:1], relation.Args[1])
			}
			roots = append(roots, j.withNumbers(c.sides[0].Rewrite(unnumbered)))
		case j.isAboutEquation(at, c):
			others = append(others, c.mapped(j.withNumbers).term())
		case len(c.sides) > 1 && slices.ContainsFunc(j.freeLetters(c.sides...), func(l string) bool { return l != lambda && stemOf(l) == lambda }):
			r = r.and(j.vieta(at, c))
		default:
			rest = append(rest, raw)
		}
	}
	for _, t := range []*term.Term{term.All(others...), term.Any(roots...)} {
		if len(t.Args) == 0 && t.IsStatement() {
			continue
		}
		own := j.within(at)
		r = r.and(own.stretch(t))
		j.find.work[at].sheet, j.find.inEquation = &own.sheet, true
		j.find.work[at].formed = j.find.work[at].formed || r.verdict == verdict.Correct && t.Has(term.Matrix)
		if j.find.stages[at].answer && own.solved() {
			j.answered = own.answered && (j.answered || j.main[0].solved)
		}
	}
	if len(roots) == 1 && sidesOf(roots[0]) != nil && r.verdict >= verdict.Unsupported {
		j.turnTo(sidesOf(roots[0])[len(sidesOf(roots[0]))-1])
	}
	return rest, r
}

// numbersIn returns the members of a list or a set of numbers, or nil.
func numbersIn(t *term.Term) []*term.Term {
	if t.Op != term.Tuple && t.Op != term.Applied || slices.ContainsFunc(t.Args, func(arg *term.Term) bool { return !arg.IsConstant() || matrix.Occurs(arg) }) {
		return nil
	}
	return t.Args
}

func unnumbered(t *term.Term) *term.Term {
	if isRootName(t) {
		return term.Letter(lambda).At(t.Span)
	}
	return nil
}

func (j *judging) nameRoots(letters []*term.Term, value *term.Term) {
	for _, letter := range letters {
		if m := j.valueOrZero(value); isRootName(letter) && letter.Name != lambda && m.IsScalar() && value.IsConstant() {
			j.giveName(letter.Name, m, false)
		}
	}
}

// turnTo makes an eigenvalue the heading, and its system the one at hand.
func (j *judging) turnTo(value *term.Term) {
	j.find.heading = heading{value, j.line}
	k := matrix.NewField(j.budget)
	for _, g := range j.task.Goals {
		if of := j.valueOrZero(g.Of); of.IsSquare() && value.IsConstant() {
			shifted := k.Shifted(of, k.Number(value))
			if at := slices.IndexFunc(j.rows.open, func(r reduction) bool { return k.Same(r.start(k), shifted) }); at >= 0 && at != j.rows.atHand {
				j.rows.atHand, j.rows.latest = at, shifted
			}
		}
	}
}

// inLambda writes a chain with λ for the student's own letter, and without a name for the polynomial, such as p(λ).
func (j *judging) inLambda(at int, c chain) chain {
	if letters := j.freeLetters(c.mapped(j.writtenOut).sides...); len(letters) == 1 && j.find.variable == "" && j.share(at) == 0 &&
		slices.Contains(strings.Fields("t k l x s r mu"), letters[0]) && slices.ContainsFunc(c.sides, func(side *term.Term) bool {
		return side.Mentions(letters[0]) && (side.Has(term.Pow) || side.Has(term.Mul)) && (side.Mentions("I", "E") || side.Has(term.Add))
	}) {
		j.find.variable = letters[0]
	}
	if own := j.find.variable; own != "" && (own != "x" || !j.isStated(at)) {
		c = c.mapped(func(side *term.Term) *term.Term {
			return side.Rewrite(func(part *term.Term) *term.Term {
				if part.Op == term.Symbol && stemOf(part.Name) == own {
					return term.Letter(lambda + strings.TrimPrefix(part.Name, own)).At(part.Span)
				}
				return nil
			})
		})
	}
	head := c.sides[0]
	isName := head.Op == term.Applied || head.Op == term.Mul && len(head.Args) == 2 && head.Args[0].Op == term.Symbol && j.mayName(head.Args[0])
	if isName && len(c.sides) > 1 && head.Mentions(lambda) && c.sides[1].Mentions(lambda) {
		if c.sides = c.sides[1:]; len(c.sides) == 1 {
			c.sides = []*term.Term{j.find.stages[at].equation.Subject.Args[0], c.sides[0]}
		}
	}
	return c
}

// isAboutEquation reports whether a chain of numbers has λ, goes on from one that had, or works out a discriminant.
func (j *judging) isAboutEquation(at int, raw chain) bool {
	c := raw.mapped(j.writtenOut)
	if c.reduces || slices.ContainsFunc(c.sides, func(side *term.Term) bool {
		return matrix.Occurs(side) && !side.IsStatement() && !j.valueOrZero(side).IsScalar()
	}) {
		return false
	}
	letters := j.freeLetters(c.sides...)
	switch {
	case c.continues():
		return j.find.inEquation
	case slices.Contains(letters, lambda):
		return true
	case c.hasMatrix() || j.isStated(at):
		return false
	}
	return letters != nil && !slices.ContainsFunc(letters, func(l string) bool { return !isDiscriminant(l) && !slices.Contains([]string{"a", "b", "c"}, l) })
}

// withNumbers writes out the names in a side, and works out all of its matrices but the determinant that has λ.
func (j *judging) withNumbers(side *term.Term) *term.Term {
	return j.writtenOut(side).Rewrite(func(part *term.Term) *term.Term {
		if part.Op != term.Call && part.Op != term.Abs || !matrix.Occurs(part) {
			return nil
		}
		if m := j.valueOrZero(part.Args[0]); part.Mentions(lambda) && m.Height() > 1 && m.IsSquare() {
			if matrix.IsLiteral(part.Args[0]) {
				return term.Apply(notation.Det, part.Args[0]).At(part.Span)
			}
			return placed(matrix.Determinant(m), part.Span)
		}
		return placed(matrix.WorkOut(j.budget, part), part.Span)
	})
}

// vieta judges a chain in numbered eigenvalues that have no values yet, such as λ₁ + λ₂ = tr A.
func (j *judging) vieta(at int, c chain) ruling {
	k, own := matrix.NewField(j.budget), j.within(at)
	shifted, _ := k.Of(own.task.Subject.Args[0].Args[0].Substitute(lambda, term.Int(0)))
	values, _ := k.Eigenvalues(shifted, true)
	c = c.mapped(j.writtenOut)
	for i, value := range values {
		c = c.mapped(func(side *term.Term) *term.Term {
			return side.Substitute(numbered(lambda, i), value.Term()).At(side.Span)
		})
	}
	r := j.equalities(c)
	if r.verdict == verdict.Correct && len(values) == 2 {
		own.main[0].prepare(j.budget, own.main[0].current)
		j.find.work[at].sheet = &own.sheet
	}
	return r
}

// withEigenvalue judges a chain of matrices with λ as any number or, if it is false so, as an eigenvalue: that of the heading first.
func (j *judging) withEigenvalue(c chain, judge func(chain) ruling) ruling {
	at := j.equationAtHand()
	if at >= 0 {
		c = j.inLambda(at, c)
	}
	if at < 0 || !slices.Contains(j.freeLetters(c.sides...), lambda) {
		return judge(c)
	}
	with := func(value *term.Term) chain {
		return c.mapped(func(side *term.Term) *term.Term { return side.Substitute(lambda, value).At(side.Span) })
	}
	readings := []chain{c}
	if value := j.find.heading.value; value != nil && j.isStated(at) && (c.reduces || !c.last().Mentions(lambda) || !matrix.IsLiteral(c.last())) {
		readings = []chain{with(value), c}
	}
	for _, n := range j.names {
		if stemOf(n.Letter) == lambda {
			readings = append(readings, with(n.Value))
		}
	}
	return best(j, slices.Values(readings), judge)
}
