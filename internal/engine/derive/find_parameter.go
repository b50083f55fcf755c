package derive

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A system with a parameter has as many solutions for all its values but a few special ones. The answer
// lists some of those, or leaves them out. For the k at which x + ky = 1, kx + y = 1 has no solution:
//
//	~ [1, k | 1; 0, 1 - k² | 1 - k]    the reduction, for any k; a determinant will do too
//	1 - k² = 0, k = ±1                 the special values: an aside
//	k = 1: [1, 1 | 1; 0, 0 | 0]        work at one of them
//	no solution if k = -1              the result

// A parameter is that of a system, with what its values make of it. It never changes.
type parameter struct {
	letter  string
	system  matrix.Matrix
	special matrix.Vector
	counts  []matrix.Count // at each special value
	usual   matrix.Count   // at any other
	asked   matrix.Count
	result  int // its stage, whose members are the special values that the answer names
}

// names reports whether the answer names a special value, to take it or to leave it out.
func (p *parameter) names(i int) bool { return p.counts[i] == p.asked != (p.usual == p.asked) }

func (m *method) parameterValues(of, _ matrix.Matrix) []int {
	goal := m.j.task.Goals[m.goal]
	of.Bar = of.Width() - 1
	p := &parameter{letter: goal.Unknown, system: of, usual: m.Count(of), asked: goal.Count()}
	p.special, _ = m.SpecialValues(of, p.letter) // the task has checked that they can be found
	r := result{rule: "parameter-values", test: func(*matrix.Field, matrix.Matrix, matrix.Matrix, []matrix.Vector) string { return "" }}
	relation := term.Equal
	if p.usual == p.asked {
		relation = term.NotEqual
	}
	for i, value := range p.special {
		if p.counts = append(p.counts, m.Count(m.With(of, p.letter, value))); p.names(i) {
			r.model, r.lines = append(r.model, matrix.Scalar(value)), append(r.lines, term.New(relation, term.Letter(p.letter), value.Term()))
		}
	}
	m.j.find.usual["A"], m.j.find.parameter = of.Block(0, of.Bar).Term(), p
	p.result = m.find(of, conditionStem, r, m.reduce(of, true, system{stems: unknownStems[:1]}))
	return []int{p.result}
}

// hearCount notes how many solutions a line says there are, unless it speaks of several cases, and returns it without those words.
func (j *judging) hearCount(text string) string {
	said, rest := task.CountsSaid(text)
	j.find.typed = text
	if j.find.said = 0; len(said) == 1 {
		j.find.said = said[0]
	}
	return rest
}

// withSupposed returns the stretches of a line that only supposes a value of the parameter, or only says what comes of the latest.
func (j *judging) withSupposed(stretches []*term.Term) []*term.Term {
	if j.line.Chains == nil && j.line.Remark != "" { // it is shown with its own words
		j.line.Remark = strings.TrimSpace(j.find.typed)
	}
	supposed := j.find.supposed
	if j.line.Condition != "" {
		supposed = parse(j.task, j.line.Condition)
	}
	if len(stretches) > 0 || supposed == nil || j.find.said == 0 && j.line.Condition == "" {
		return stretches
	}
	return []*term.Term{supposed}
}

// takeParameter judges the chains that are about the parameter alone, or hold only at a special value, and returns the others.
func (j *judging) takeParameter(chains []chain) (rest []chain, r ruling) {
	p := j.find.parameter
	var statements []*term.Term
	for _, raw := range chains {
		c := raw.mapped(j.writtenOut)
		if c, ok := j.asDeterminant(c); ok {
			if n := len(c.sides); c.last().Is(0) && c.sides[n-2].Mentions(p.letter) {
				statements, c.sides = append(statements, chained(j.valueOrZero(c.sides[n-2]).Term(), c.last())), c.sides[:n-1]
			}
			if len(c.sides) > 1 {
				r = r.and(j.determinant(c))
			}
		} else if t := c.term(); t.IsStatement() && !matrix.Occurs(t) && slices.Equal(term.Letters(t), []string{p.letter}) && !j.main[0].isIdentity(j.budget, t) {
			statements = append(statements, t)
		} else if j.holdsAtSpecialValue(c) {
			r = r.and(correct(Aside, "matrix.in-case"))
		} else {
			rest = append(rest, raw)
		}
	}
	if statements == nil {
		return rest, r
	}
	all := term.All(statements...)
	if !all.Has(term.NotEqual) {
		all = term.Any(statements...)
	}
	return rest, r.and(j.ofParameter(all))
}

// asDeterminant returns a chain that starts with a determinant in the parameter. D or Δ is that of the coefficients.
func (j *judging) asDeterminant(c chain) (chain, bool) {
	p, head := j.find.parameter, c.sides[0]
	if coefficients := p.system.Block(0, p.system.Bar); j.mayName(head) && (head.Name == "D" || head.Name == "Delta") && coefficients.IsSquare() {
		head = placed(matrix.Determinant(coefficients), head.Span)
	}
	if _, ok := matrix.NewField(j.budget).DeterminantOf(head); !ok || !head.Mentions(p.letter) || len(c.sides) == 1 {
		return c, false
	}
	return chain{sides: append([]*term.Term{head}, c.sides[1:]...)}, true
}

// determinant judges the working of one. That of the coefficients leads to the special values.
func (j *judging) determinant(c chain) ruling {
	k, p := matrix.NewField(j.budget), j.find.parameter
	r, coefficients := j.equalities(c), p.system.Block(0, p.system.Bar)
	if r.verdict != verdict.Correct || matrix.Occurs(c.last()) || !coefficients.IsSquare() || !k.Same(j.valueOrZero(c.last()), matrix.Scalar(k.Det(coefficients))) {
		return r
	}
	j.find.work[p.result].formula = j.find.stages[p.result].result.model
	return correct(Move, "matrix.decides")
}

// holdsAtSpecialValue reports whether a chain without the parameter is a matrix or an equation of the system at one.
func (j *judging) holdsAtSpecialValue(c chain) bool {
	k, p := matrix.NewField(j.budget), j.find.parameter
	last := c.last()
	if last.Mentions(p.letter) || c.term().IsConstant() && !c.hasMatrix() && (j.find.supposed == nil || !c.sides[0].Is(0)) { // of numbers alone, only 0 = 2 is a row
		return false
	}
	written, isMatrix := j.valueOrZero(last), matrix.IsLiteral(last)
	row, isRow := k.Row(c.term(), j.unknownsOfSystem(c))
	return slices.ContainsFunc(p.special, func(value matrix.Number) bool {
		at := k.With(p.system, p.letter, value)
		if isMatrix {
			return written.Width() == at.Width() && k.RowEquivalent(at, written)
		}
		return isRow && len(c.sides) == 2 && spans(k, at, row) && !spans(k, p.system, row)
	})
}

// unknownsOfSystem returns the letters that a chain has for the unknowns, or else any.
func (j *judging) unknownsOfSystem(c chain) []string {
	p := j.find.parameter
	unknowns := j.unknownsFor(j.find.stages[p.result].result.source, j.freeLetters(c.sides...))
	for i := len(unknowns); i < p.system.Bar; i++ {
		unknowns = append(unknowns, numbered("x", i))
	}
	return unknowns
}

// ofParameter judges a statement that picks some values of the parameter, or leaves some out.
func (j *judging) ofParameter(t *term.Term) ruling {
	p, said, letter := j.find.parameter, j.find.said, term.Letter(j.find.parameter.letter)
	if j.line.Answer && said == 0 {
		said = p.asked
	}
	comparer := equiv.NewComparer(equiv.Assumptions{Unknowns: []string{p.letter}})
	excludes := t.Has(term.NotEqual)
	var named []int
	var values []*term.Term
	for i, value := range p.special {
		if t.Substitute(p.letter, value.Term()).Holds(nil) != excludes {
			named, values = append(named, i), append(values, term.New(term.Equal, letter, value.Term()))
		}
	}
	special := term.Any(values...)
	if excludes {
		special = term.All(special.Rewrite(asUnequal).Cases()...)
	}
	onlySpecial := values != nil && comparer.Compare(j.budget, t, special).Relation == equiv.Same
	j.find.supposed = t
	for i, count := range p.counts {
		if said != 0 && slices.Contains(named, i) != excludes && count != said {
			return j.wrongValues(t, "matrix.other-count")
		}
	}
	switch {
	case said != 0 && (excludes || !onlySpecial) && said != p.usual:
		return j.wrongValues(t, "matrix.other-count")
	case !onlySpecial && said == 0 && !excludes && j.line.Condition == "" && !j.line.Supposes:
		return j.wrongValues(t, "matrix.nothing-special")
	case !onlySpecial || excludes != (p.usual == p.asked) || !isSolvedFor(t, letter) || slices.ContainsFunc(named, func(i int) bool { return !p.names(i) }):
		return correct(Aside, "derive.aside")
	case said == 0 && j.line.Condition != "":
		return correct(Aside, "matrix.say-count")
	}
	o := offering{letter: conditionStem, span: t.Span, stated: true}
	for _, i := range named {
		o.values = append(o.values, matrix.Scalar(p.special[i]))
	}
	return j.offer(o)
}

func (j *judging) wrongValues(t *term.Term, why string) ruling {
	j.answered = false
	return ruling{verdict: verdict.Incorrect, code: verdict.False, span: t.Span, why: message.New(why)}
}

func asUnequal(t *term.Term) *term.Term {
	if t.Op != term.Equal {
		return nil
	}
	return term.New(term.NotEqual, t.Args...)
}

// isSolvedFor reports whether a letter stands alone on the left of each relation of a statement.
func isSolvedFor(t, letter *term.Term) bool {
	return !slices.ContainsFunc(t.Relations(), func(r *term.Term) bool { return !term.Same(r.Args[0], letter) || !r.Args[1].IsConstant() })
}
