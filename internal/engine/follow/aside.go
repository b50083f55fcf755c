package follow

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/function"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

func anySide(line *notation.Line, test func(*notation.Node) bool) bool {
	return slices.ContainsFunc(line.Chains, func(c notation.Chain) bool {
		return slices.ContainsFunc(c.Sides, func(side *notation.Node) bool { return side != nil && side.Contains(test) })
	})
}

// hasDifferential reports whether a line has a du, or the derivative u' or du/dx of a letter that is the student's own.
func (j *judging) hasDifferential(line *notation.Line) bool {
	isOwn := func(name *notation.Name) bool {
		_, isFunction := j.notes.Functions()[name.Text]
		return !isFunction && j.model.Named(name.Text) == nil && name.Text != "y"
	}
	return anySide(line, func(n *notation.Node) bool {
		return n.Op == notation.Differential || n.Op == notation.Applied && n.Primes > 0 && isOwn(n.Name) ||
			n.Op == notation.Derivative && n.Args[0].Op == notation.Symbol && isOwn(n.Args[0].Name)
	})
}

// namesPart reports whether the line gives a new letter to an expression in the variable, as u = x² + 1 does.
func (j *judging) namesPart() bool {
	sides, out := j.line.Chains[0].Sides, j.step.Outcome
	isNew := out.Code == verdict.Definition && (j.line.Let != nil || sides[0].Op == notation.Symbol) ||
		out.Verdict == verdict.Invalid && sides[0] != nil && sides[0].Op == notation.Symbol && j.model.Named(sides[0].Name.Text) == nil
	return isNew && anySide(j.line, j.isVariable) && !anySide(j.line, (*notation.Node).IsOperator)
}

// statement returns all that the line says, as a derivation has it, or nil.
func (j *judging) statement(setting term.Setting) *term.Term {
	terms, err := setting.Read(j.line)
	if err != nil || len(terms) == 0 {
		return nil
	}
	for i, t := range terms {
		if terms[i] = j.working(j.notes.Functions().Applied(t)); terms[i] == nil || !t.IsStatement() {
			return nil
		}
	}
	return term.All(terms...)
}

// aside gives a line about a part of the calculation to the thread at hand, or else to that of the next operation.
func (j *judging) aside() {
	statement := j.statement(term.Setting{Variable: j.variable()})
	if statement == nil || j.isElement(statement) {
		return
	}
	if j.current < 0 {
		i := slices.IndexFunc(j.model.Calculus.Operations, j.isUnpaid)
		if i < 0 {
			return
		}
		j.current = j.threadOf(j.model.Calculus.Operations[i], term.True)
	}
	if j.current < 0 {
		return
	}
	t := &j.threads[j.current]
	next, said := j.with(t.derivation, statement)
	if t.derivation, j.resumes = next, true; j.alone {
		j.note(said)
	}
}

// isElement judges a line such as dW = F dx, which says of a quantity what W = ∫ F dx would, and reports whether it is one.
func (j *judging) isElement(statement *term.Term) bool {
	name := j.line.Chains[0].Sides[0]
	if statement.Op != term.Equal || name == nil || name.Op != notation.Differential || name.Args[0].Op != notation.Symbol || j.isVariable(name.Args[0]) {
		return false
	}
	head := j.termOf(name.Args[0])
	if j.isOwnName(head) || j.sourceFor(head) == nil && !j.notes.Functions().IsWhole(head) {
		return false
	}
	rate := statement.Args[1].Replace(term.New(term.Differential, term.Letter(j.variable())), term.Int(1))
	if j.isSetUp(head, term.IntegralOf(rate, j.variable()), term.True) {
		j.note(trueAside)
	} else {
		j.note(notSetUp(j.line.Chains[0].Sides[1].Span))
	}
	return true
}

// comparison judges an inequality that is claimed for a part of the range: f'(x) > 0 for x < 1.
func (j *judging) comparison(written notation.Chain, where *term.Term) {
	if term.Same(where, term.True) || len(written.Sides) != 2 || written.Sides[0] == nil {
		return
	}
	terms, err := term.FromLine(notation.Equation(written.Sides[0], written.Relations[0], written.Sides[1].Args[0]))
	if err != nil {
		return
	}
	claim := j.notes.WrittenOut(terms[0])
	if j.alone = claim != nil; !j.alone {
		return
	}
	fails := func(x float64) bool { return expr.Finite(claim.Gap().Float(j.at(x))) && !claim.Holds(j.at(x)) }
	if slices.ContainsFunc(j.samplesIn(where), fails) {
		j.note(j.notEverywhere(written.Sides[1].Span))
	} else {
		j.note(trueAside)
	}
}

// condition takes a line that picks out values of a variable which stays a letter, and reports whether it did.
// One such as 2t - 4 = 0 is a task on the side, and the lines that follow it must solve it.
func (j *judging) condition() bool {
	variable := j.model.Named(j.variable())
	if variable == nil || j.model.RoleOf(variable) != problem.Letter || j.line.Continues || j.line.Let != nil || j.step.Outcome.Code == judge.RejectedRoot {
		return false
	}
	setting := term.Setting{Unknowns: []string{variable.Text}}
	stretches, err := setting.Read(j.line)
	if err != nil || len(stretches) == 0 {
		return false
	}
	for i, t := range stretches {
		if stretches[i] = j.asCondition(t); stretches[i] == nil {
			return false
		}
	}
	for _, t := range stretches {
		if !j.solveOnTheSide(t) {
			return false
		}
	}
	j.alone = true
	return true
}

// asCondition returns a statement with its functions written out, if it is about the variable alone and
// is not left to the notebook, which has a point for it or would take it for what a function is. Otherwise it returns nil.
func (j *judging) asCondition(t *term.Term) *term.Term {
	t = j.notes.Functions().Applied(t)
	saysWhatFunctionIs := func(r *term.Term) bool {
		return r.Op == term.Equal && (j.isTrue() || (r.Args[0].Op == term.Applied || r.Args[0].IsOperator()) && j.isAboutEveryPoint(r.Args[1]))
	}
	if !t.IsStatement() || t.Has(term.Piecewise) || t.Has(term.Integral) || slices.ContainsFunc(t.Relations(), saysWhatFunctionIs) {
		return nil
	}
	if t = j.notes.WrittenOut(t); t != nil {
		t = j.withNumbers(t)
	}
	if t == nil || !slices.Equal(term.Letters(t), []string{j.variable()}) {
		return nil
	}
	return t
}

// solveOnTheSide judges a condition, and reports whether it has a verdict on it.
func (j *judging) solveOnTheSide(t *term.Term) bool {
	said := derive.Outcome{Verdict: verdict.Invalid}
	if j.side != nil {
		j.side, said = j.with(j.side, t)
	}
	switch {
	case said.Verdict >= verdict.Unsupported:
	case said.Code == verdict.FollowThrough, said.Verdict == verdict.Incorrect && !j.matters(t) && j.step.Outcome.Verdict != verdict.Correct:
		j.note(said)
		return true
	case j.matters(t):
		j.side = derive.New(&task.Task{Verb: task.Solve, Subject: t, Unknowns: []string{j.variable()}, Where: term.True, Decimals: -1})
	case t.Has(term.Equal):
		return false
	}
	j.note(derive.Outcome{Verdict: verdict.Correct, Code: derive.Aside, Message: message.New("function.condition").WithPhrase("variable", notation.LetterFormula(j.variable()))})
	return true
}

// matters reports whether a condition is about where a function or one of its first
// derivatives is zero, where two functions meet, or where one changes its formula.
func (j *judging) matters(condition *term.Term) bool {
	x := term.Letter(j.variable())
	var marks, functions []*term.Term
	for name := range j.model.Calculus.Functions {
		for _, other := range functions {
			marks = append(marks, term.Difference(term.ValueOf(name, 0, x), other))
		}
		functions = append(functions, term.ValueOf(name, 0, x))
		marks = append(marks, term.ValueOf(name, 0, x), term.ValueOf(name, 1, x), term.ValueOf(name, 2, x))
		if j.model.Calculus.IsGiven(name) {
			marks = append(marks, function.Edges(j.model.Calculus.Functions[name].Body, x.Name)...)
		}
	}
	for _, o := range j.model.Calculus.Operations {
		if o.Term.Op == term.Integral {
			body := o.Term.Body().Substitute(o.Term.Variable(), x)
			marks = append(append(marks, body), function.Edges(body, x.Name)...)
		}
	}
	return slices.ContainsFunc(marks, func(mark *term.Term) bool {
		mark = j.notes.WrittenOut(mark)
		return !slices.ContainsFunc(condition.Relations(), func(r *term.Term) bool { return !j.marks(r, mark) })
	})
}

// marks reports whether a relation is that an expression is zero, or names one of its zeros.
func (j *judging) marks(relation, expression *term.Term) bool {
	if expression == nil || !expression.Mentions(j.variable()) {
		return false
	}
	if left, right := relation.Sides(); left.Op == term.Symbol && right.IsConstant() {
		size := term.New(term.Abs, expression).Float
		return size(j.at(right.Float(nil))) < 1e-9*size(j.at(right.Float(nil)+0.1))
	}
	return proportional(relation.Gap(), expression, j.at, j.samples)
}
