package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

const same = equiv.Same

// subjectOfSide returns the name that a side gives a value to, or whose derivative or differential it is.
func subjectOfSide(side *term.Term) (name string, differentiated bool) {
	switch {
	case side.Op == term.Symbol:
		return side.Name, false
	case side.Op == term.Applied && side.Primes < 2 && (len(side.Args) == 0 || len(side.Args) == 1 && side.Args[0].Op == term.Symbol):
		return side.Name, side.Primes == 1
	case (side.Op == term.Differential || side.Op == term.Derivative) && side.Args[0].Op == term.Symbol:
		return side.Args[0].Name, true
	}
	return "", false
}

// isAboutName reports whether a chain says something of one of the student's names, which later ones on its line may rest on.
func (j calculusJudge) isAboutName(sides []*term.Term) bool {
	name, _ := subjectOfSide(sides[0])
	return slices.Contains(j.calculus.recent, name)
}

// definition rules on a chain that gives a name its meaning, if it is one.
func (j calculusJudge) definition(sides []*term.Term) (ruling, bool) {
	x := j.task.Variable
	name, differentiated := subjectOfSide(sides[0])
	if other, _ := subjectOfSide(sides[1]); name == "" && len(sides) == 2 && sides[1].Op == term.Symbol && j.isFree(other) && !calculus.HasOperator(sides[0]) {
		return j.definition([]*term.Term{sides[1], sides[0]}) // x² + 3 = u
	}
	if term.Same(sides[0], term.Ditto) {
		return ruling{}, false
	}
	value := j.resolved(sides[1], sense{by: x})
	var r ruling
	var ok bool
	switch {
	case name == x && !differentiated && j.claimOf(value).Meaning.IsConstant():
		j.calculus.point = value
		return correct(Aside, "derive.aside"), true
	case name != "" && differentiated:
		r, ok = j.defineByDerivative(name, sides[0], value)
	case name != "":
		r, ok = j.defineByValue(name, sides[0], value)
	}
	if !ok {
		r, ok = j.defineByEquation(j.resolved(sides[0], sense{by: x}), value)
	}
	// The rest of the chain is judged with the new meaning. In a task to differentiate, u' may name the answer.
	isAnswer := ok && differentiated && !j.integrates() && j.main[0].hasValue(j.budget, j.claimOf(value).Meaning)
	f, _ := j.functionOf(name)
	if ok && r.verdict == verdict.Correct && (len(sides) > 2 || calculus.HasOperator(value) || isAnswer || f.body == j.task.Subject) {
		r = r.and(j.calculusChain(sides))
	}
	return r, ok
}

// mayName reports whether a name is free to be given a meaning: it is unused, or the student's own.
func (j calculusJudge) mayName(name string) bool {
	return name != j.task.Variable && !j.task.Subject.Mentions(name) && !j.calculus.fractions.has(name)
}

// defineByValue reads u = x², f(u) = u⁴ and I₁ = ∫ x eˣ dx. A letter may be used again, as u is in a second round of parts.
func (j calculusJudge) defineByValue(name string, head, value *term.Term) (ruling, bool) {
	main, parameter := &j.main[0], j.task.Variable
	if len(head.Args) == 1 {
		parameter = head.Args[0].Name
	}
	if j.namesTask(name, value) {
		return j.name(function{name, parameter, j.task.Subject}), true
	}
	if !j.mayName(name) || value.Mentions(name) || value.Has(term.Applied) || slices.ContainsFunc(j.newLetters(value), func(l string) bool { return l != parameter }) {
		return ruling{}, false
	}
	meaning, isLet := j.claimOf(value).Meaning, j.line.Let != nil && j.line.Let.Text == name
	old := j.claimOf(j.resolved(head, sense{by: j.task.Variable})).Meaning
	switch {
	case parameter != j.task.Variable && name != "y":
		return j.name(function{name, parameter, value}), true
	case j.isFree(name) && j.usual(name, false) == nil:
	case main.compare(j.budget, old, meaning) == same:
		return ruling{}, false
	case isLet:
	case j.usual(name, false) != nil || term.Same(old, j.operand()) && name == "y" && !j.integrates() || term.Same(old, j.task.Subject):
		if name != "f" || !j.isOnPage(meaning) {
			return ruling{}, false
		}
	case meaning.IsConstant() && !old.IsConstant(), calculus.HasOperator(old) && (slices.Contains(j.calculus.recent, name) || name != "v"):
		return ruling{}, false // a new limit, or what an integral comes to
	}
	switch {
	case calculus.HasOperator(meaning):
		return j.name(function{name, parameter, value}), true
	case j.isFree(name) && !j.isOnPage(meaning) && (name != "v" || !j.integrates()) && main.hasValue(j.budget, meaning): // S = 9
		return j.name(function{name, parameter, j.task.Subject}), true
	case head.Op == term.Applied:
		j.prepareBy(meaning)
		return j.name(function{name, parameter, meaning}), true
	}
	j.prepareBy(meaning)
	return j.letter(name, value), true
}

// namesTask reports whether a new name is meant for the integral that is asked for, even if its value is wrong: y = x² + C, or V = π[x⁵/5]₀².
func (j calculusJudge) namesTask(name string, value *term.Term) bool {
	if !j.integrates() || !j.isFree(name) || j.usual(name, false) != nil {
		return false
	}
	if bare, hadConstant := j.withoutConstant(value); calculus.HasIndefinite(j.task.Subject) {
		return hadConstant && !bare.IsConstant()
	}
	return slices.Contains([]string{"S", "V", "W"}, name) || name == "A" && value.Contains(calculus.IsIntegration)
}

// defineByDerivative reads dv = eˣ dx or v' = eˣ, which makes v an integral until its value is written.
func (j calculusJudge) defineByDerivative(name string, head, value *term.Term) (ruling, bool) {
	main, x := &j.main[0], j.task.Variable
	if !j.mayName(name) || j.usual(name, true) != nil || len(j.newLetters(value)) > 0 || value.Has(term.Applied) {
		return ruling{}, false
	}
	slope := term.Tidy(j.worker().WorkOut(j.claimOf(value).Meaning))
	by := x
	if head.Op == term.Derivative {
		by = head.Variable()
	} else if own := term.Letters(value); head.Op == term.Applied && len(own) == 1 {
		by = own[0]
	}
	if inner := j.letValue(by); inner != nil {
		slope = term.Product(slope, calculus.Derivative(inner, x))
	}
	if !j.isFree(name) {
		f, _ := j.functionOf(name)
		old := j.claimOf(j.resolved(term.Letter(name), sense{by: x})).Meaning
		isNewRound := j.integrates() && (f.body != nil && calculus.IsIndefinite(f.body) || (name == "v" || name == "g") && !slices.Contains(j.calculus.recent, name))
		if !isNewRound || main.probe.Equal(term.DerivativeOf(old, x), slope) {
			return ruling{}, false
		}
	}
	if j.integrates() && !slope.IsConstant() && j.isOnPage(slope) {
		main.prepare(j.budget, main.current)
	}
	return j.name(function{name, x, term.IntegralOf(slope, x)}), true
}

// defineByEquation reads x = 2 sin t, t² = x + 1 or y = u⁴, in which one new letter is not alone.
func (j calculusJudge) defineByEquation(left, right *term.Term) (ruling, bool) {
	main, equation := &j.main[0], term.New(term.Equal, left, right)
	fresh := j.newLetters(equation)
	if len(fresh) != 1 || calculus.HasOperator(equation) || equation.Has(term.Applied) || isCoefficient(fresh[0]) || left.Mentions(fresh...) && right.Mentions(fresh...) {
		return ruling{}, false
	}
	if left.Mentions(fresh...) {
		left, right = right, left
	}
	known := j.claimOf(left).Meaning
	value := j.findPart(func(part *term.Term) bool {
		return main.probe.Equal(known, j.claimOf(right.Substitute(fresh[0], part)).Meaning)
	})
	if value == nil {
		value = calculus.Solved(right, known, fresh[0])
	}
	if value == nil || !known.Mentions(j.task.Variable) {
		return ruling{}, false
	}
	if value.Has(term.Call) || value.Has(term.Pow) || j.isOnPage(value) {
		main.prepare(j.budget, main.current)
	}
	return j.letter(fresh[0], value), true
}

// inferLetter gives a meaning to the letter of an integral that the student has not defined, if a part of the integrand fits.
func (j calculusJudge) inferLetter(side *term.Term) {
	main, x, fresh := &j.main[0], j.task.Variable, j.newLetters(side)
	if len(fresh) != 1 || calculus.VariableOf(side) != fresh[0] {
		return
	}
	value := j.findPart(func(part *term.Term) bool {
		return main.probe.Equal(term.DerivativeOf(j.claimOf(side.Substitute(fresh[0], part)).Meaning, x), j.operand())
	})
	if value != nil {
		j.letter(fresh[0], value)
	}
}

// findPart returns the first part of the task's function, or of the current line's, that varies and passes a test, or nil.
func (j calculusJudge) findPart(test func(part *term.Term) bool) *term.Term {
	current := j.main[0].current
	for part := range term.New(term.Tuple, j.operand(), current.Written).Parts() {
		if len(part.Args) == 0 || part.Op == term.Tuple || calculus.HasOperator(part) || !j.budget.Spend(16*part.Size()) {
			continue
		}
		if meaning := j.claimOf(part).Meaning; meaning.Mentions(j.task.Variable) && test(meaning) {
			return meaning
		}
	}
	return nil
}

// isOnPage reports whether an expression is a multiple of a part of the working, other than a bare letter.
func (j calculusJudge) isOnPage(value *term.Term) bool {
	probe := j.main[0].probe
	return j.findPart(func(part *term.Term) bool {
		return probe.Proportional(part, value) || probe.Proportional(term.Product(part, value), term.Int(1))
	}) != nil
}

// prepareBy pays for a name that is given to a part of the function, or to what the plan substitutes.
func (j calculusJudge) prepareBy(value *term.Term) {
	main := &j.main[0]
	plan, _ := main.solver.Plan(j.budget, main.current.Written, main.current.Lets)
	isPlanned := slices.ContainsFunc(plan, func(step rule.Step) bool {
		return len(step.Lets) > len(main.current.Lets) && main.probe.Proportional(step.Lets[len(step.Lets)-1].Value, value)
	})
	if isPlanned || j.isOnPage(value) && !main.probe.Proportional(value, j.operand()) && !main.probe.Proportional(value, term.Letter(j.task.Variable)) {
		main.prepare(j.budget, main.current)
	}
}

// name defines a function, in place of whatever its name meant.
func (j calculusJudge) name(f function) ruling {
	j.forgetName(f.name)
	if f.parameter == j.task.Variable {
		f.body = j.inOwnVariable(f.body)
	}
	if len(j.calculus.functions) == maxLets || j.sizeOf(f.body) > maxSize/4 {
		return tooManyNames()
	}
	j.calculus.functions, j.end = appended(j.calculus.functions, f), ending{}
	return defined(f.name)
}

// inOwnVariable writes the student's letters out, but for that of an integral.
func (j calculusJudge) inOwnVariable(t *term.Term) *term.Term {
	if t == j.task.Subject || t.Contains(calculus.IsIntegration) {
		return t
	}
	return j.claimOf(t).Meaning
}

// letter defines one of the student's letters, in place of whatever it meant.
func (j calculusJudge) letter(name string, value *term.Term) ruling {
	meaning := j.claimOf(value).Meaning
	j.forgetName(name)
	if len(j.lets) == maxLets || meaning.Size() > maxSize/4 {
		return tooManyNames()
	}
	j.lets, j.end = appended(j.lets, rule.Let{Letter: name, Value: meaning}), ending{first: term.Letter(name), last: value, aside: true}
	return defined(name)
}

func (j calculusJudge) forgetName(name string) {
	j.forget(name)
	j.calculus.functions = slices.DeleteFunc(slices.Clone(j.calculus.functions), func(f function) bool { return f.name == name })
	if !slices.Contains(j.calculus.recent, name) {
		j.calculus.recent = appended(j.calculus.recent, name)
	}
}

// rebind makes the name of an antiderivative stand for what the student has found it to be, rightly or not.
func (j calculusJudge) rebind(head, value *term.Term, r ruling) {
	name, differentiated := subjectOfSide(head)
	f, named := j.functionOf(name)
	value, _ = j.withoutConstant(value)
	if differentiated || r.verdict == verdict.Invalid || calculus.HasOperator(value) || len(j.newLetters(value)) > 0 || value.Has(term.Applied) {
		return
	}
	end := j.end
	switch {
	case name == "F" && j.integrates() && (named || j.isFree(name)):
		j.name(function{name, j.task.Variable, value})
	case named && calculus.HasIndefinite(f.body) && !term.Same(f.body, j.task.Subject):
		j.letter(name, value)
	}
	j.end = end
}
