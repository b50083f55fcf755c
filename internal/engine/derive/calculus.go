package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// The working of a derivative or an integral is full of names and shorthand. The files calculus*.go write
// those out, so that the common judge sees a chain of expressions with the value of the task:
//
//	u = x² + 3, du = 2x dx      a definition, and the aside (x² + 3)' = 2x
//	I = ½∫ u⁵ du = u⁶/12 + C    the task, ½∫ u⁵ du and u⁶/12
//	5I = eˣ cos 2x + 2eˣ sin 2x the line eˣ cos 2x + 2eˣ sin 2x - 4I

// calculusNotes is what such lines leave on the sheet. Its slices are never changed in place.
type calculusNotes struct {
	functions []function
	recent    []string   // the names that were given since the main chain last went on
	point     *term.Term // the value that x was last given, to change a limit or to find a coefficient
	host      move.Line  // the line that the latest aside works out a part of
	fractions fractions
}

// A calculusJudge is the work on a line of calculus.
type calculusJudge struct{ *judging }

func calculusSubject() subject {
	return subject{
		takes: func(t *task.Task) bool { return isCalculus(t) || t.Form.IsOfFunction() }, // whose names and coefficients are read alike
		setUp: withCalculusConventions, spell: withConstant,
		begin: func(j *judging) { j.calculus.host = j.main[0].current },
		readText: func(j *judging, text string) (string, ruling) {
			if note, rest, ok := noteInChain(text); ok {
				return "", calculusJudge{j}.judgeWithNote(note, rest)
			}
			return j.withSpokenOperator(text), ruling{}
		},
		read: func(j *judging, t *term.Term) (*term.Term, ruling) { return calculusJudge{j}.calculusStretch(t) },
	}
}

func isCalculus(t *task.Task) bool { return move.IsCalculus(t) && !isImplicit(t) }

// calculusStretch judges the equations of a stretch, its definitions first. It leaves any other statement to the common judge.
func (j calculusJudge) calculusStretch(t *term.Term) (*term.Term, ruling) {
	if t.Has(term.RowEquivalent) {
		return nil, j.arrows(t)
	}
	if t.Op == term.Or && slices.ContainsFunc(t.Args, func(one *term.Term) bool { return one.Op == term.And }) { // x = 0, u = 1; x = 2, u = 9
		t = term.All(t.Args...)
	}
	if t.Has(term.Matrix) || t.Has(term.Tuple) || t.Has(term.Or) {
		return t, ruling{}
	}
	if !t.IsStatement() {
		return nil, j.calculusChain([]*term.Term{t})
	}
	var r ruling
	chains, others := chainsOf(t)
	var later [][]*term.Term
	for _, sides := range chains {
		if j.joinsConstants(sides) {
			continue
		}
		if ruled, ok := j.definition(sides); ok {
			r = r.and(ruled)
		} else if j.isAboutName(sides) || j.calculus.point != nil {
			r = r.and(j.calculusChain(sides))
		} else {
			later = append(later, sides)
		}
	}
	for _, sides := range later {
		r = r.and(j.calculusChain(sides))
	}
	// The range of a new letter only says which branch is meant.
	others = slices.DeleteFunc(others, func(condition *term.Term) bool {
		return !condition.IsConstant() && !condition.Mentions(term.Letters(j.task.Subject, j.task.Where)...) && len(j.newLetters(condition)) == 0
	})
	switch {
	case len(others) > 0:
		return term.All(others...), r
	case r.code == "":
		r = correct(Aside, "derive.aside")
	}
	return nil, r
}

// calculusChain judges a chain of equations, or a bare expression, in each way that its names can be meant.
func (j calculusJudge) calculusChain(sides []*term.Term) ruling {
	return best(j.judging, slices.Values(j.senses(sides)), func(s sense) ruling {
		written := make([]*term.Term, len(sides))
		for i, side := range sides {
			if i == 0 && s.head != nil {
				side = s.head
			}
			if written[i] = j.resolved(side, s); j.sizeOf(written[i]) > maxSize {
				return tooLarge()
			}
		}
		r := j.route(sides[0], written)
		j.rebind(sides[0], written[len(written)-1], r)
		return r
	})
}

// route sends a chain whose names are written out to the main chain or to the side. The head is its first side as it was typed.
func (j calculusJudge) route(head *term.Term, sides []*term.Term) ruling {
	main, first := &j.main[0], sides[0]
	switch {
	case len(sides) == 1 && j.onlyRewrites(first):
		return j.calculusAside([]*term.Term{j.operand(), first}, false)
	case len(sides) == 1:
		return j.mainSides(sides)
	case term.Same(first, term.Ditto) && j.continuesAside(sides[1]):
		sides = slices.Concat([]*term.Term{j.end.first}, sides[1:])
		if j.multipleOfTask(sides[0]) != nil && j.end.last == nil {
			return j.equationInIntegral(sides)
		}
		return j.calculusAside(sides, true)
	case term.Same(first, term.Ditto):
		return j.mainSides(sides[1:])
	}
	switch k := j.multipleOfTask(first); {
	case term.Same(first, j.task.Subject), j.isAtTheTasksPoint(sides):
		return j.mainSides(sides[1:])
	case k != nil && k.Is(1):
		return j.mainSides(sides)
	case k != nil && (j.recurs() || head != first && first.Contains(j.task.Subject.SameAs)):
		return j.equationInIntegral(sides)
	case first.Contains(calculus.IsIntegration) && calculus.HasIndefinite(first) != calculus.HasIndefinite(j.task.Subject):
		return j.calculusAside(sides, false)
	}
	meaning := j.claimOf(first).Meaning
	isAPart := !term.Same(first, main.current.Written) && replacePart(main.current.Written, first, term.Ditto) != nil
	if isName(head) && !calculus.HasOperator(first) || isAPart || len(j.newLetters(first)) > 0 {
		return j.calculusAside(sides, false)
	}
	if head.Has(term.Applied) && j.slipWith(meaning) != nil { // F(3) - F(1), with a false F
		return j.mainSides(sides)
	}
	if main.hasValue(j.budget, meaning) && (calculus.HasOperator(first) || !meaning.IsConstant() || j.isExplained(first)) { // sin 0 may be the answer by chance
		return j.mainSides(sides)
	}
	return j.calculusAside(sides, false)
}

func (j calculusJudge) isExplained(side *term.Term) bool {
	_, explained := j.explain(&j.main[0], j.claimOf(side))
	return explained
}

// slipWith returns the track of the latest false line that has a value, or nil.
func (j calculusJudge) slipWith(value *term.Term) *track {
	for i := range slices.Backward(j.slips) {
		if j.slips[i].hasValue(j.budget, value) {
			return &j.slips[i]
		}
	}
	return nil
}

// isAtTheTasksPoint reports whether a chain gives a number for y', where the task asks for y' at a point.
func (j calculusJudge) isAtTheTasksPoint(sides []*term.Term) bool {
	whole := j.task.Subject
	return whole.Op == term.Evaluated && len(whole.Bounds()) == 1 && term.Same(sides[0], whole.Body()) && !j.claimOf(sides[1]).Meaning.Mentions(whole.Variable()) &&
		(j.calculus.point == nil || j.main[0].probe.Equal(j.calculus.point, whole.Bounds()[0]))
}

// onlyRewrites reports whether a bare expression is the function or the integrand again, and no answer.
func (j calculusJudge) onlyRewrites(t *term.Term) bool {
	main, meaning := &j.main[0], j.claimOf(t).Meaning
	return len(main.lines) == 0 && !j.line.Answer && !calculus.HasOperator(t) && !meaning.IsConstant() &&
		main.probe.Equal(j.operand(), meaning) && !main.hasValue(j.budget, meaning)
}

// continuesAside reports whether an expression after "=" goes on with the latest aside, and not with the main chain.
func (j calculusJudge) continuesAside(next *term.Term) bool {
	main := &j.main[0]
	if !j.end.aside || j.end.first == nil {
		return false
	}
	next, _ = j.withoutConstant(next)
	meaning := j.claimOf(next).Meaning
	switch last := j.end.last; {
	case last == nil: // an equation in the integral
		return !main.hasValue(j.budget, meaning)
	case main.compare(j.budget, j.claimOf(last).Meaning, meaning) == same:
		return !main.hasValue(j.budget, meaning) || calculus.HasOperator(last)
	default: // an aside that was left unfinished may have gone wrong
		return calculus.HasOperator(last) && !main.hasValue(j.budget, j.claimOf(j.bounded(next)).Meaning)
	}
}

// mainSides judges expressions that should each have the value of the task.
func (j calculusJudge) mainSides(sides []*term.Term) ruling {
	main := &j.main[0]
	var r ruling
	for _, side := range sides {
		side, hadConstant := j.withoutConstant(side)
		j.inferLetter(side)
		if found, ok := j.findCoefficients(main.current.Written, side); ok {
			if r = r.and(found); found.verdict != verdict.Correct {
				break
			}
		}
		if refused, ok := j.strangeLetter(side); ok {
			return r.and(refused)
		}
		side = j.bounded(side)
		next, ok := j.falseRecurrence(side)
		if !ok {
			next = j.mainChain([]*term.Term{side}, true)
		}
		if main.solver.Finished(side) && calculus.HasIndefinite(j.task.Subject) {
			if j.narrower && side.Contains(isLogarithm) {
				next.note = "calculus.bars"
			} else if !hadConstant {
				next.note = "calculus.constant"
			}
		}
		r, j.narrower = r.and(next), false
	}
	j.calculus.recent, j.calculus.point = nil, nil
	return r
}

func isLogarithm(t *term.Term) bool { return t.Calls(notation.Ln) }

// strangeLetter refuses an expression with a letter that has no meaning.
func (j calculusJudge) strangeLetter(t *term.Term) (ruling, bool) {
	strange := j.newLetters(t)
	for part := range t.Parts() {
		if part.Op == term.Applied || part.Op == term.Symbol && slices.Contains(strange, part.Name) {
			return invalid(Letter, part.Span, message.New("derive.unknown-letter").With("letter", part.Name)), true
		}
	}
	return ruling{}, false
}
