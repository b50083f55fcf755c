package derive

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// maxLets is the most letters of their own that a student may have at once.
const maxLets = 16

// letters returns those that have a meaning: the task's and the student's.
func (j *judging) letters() []string {
	letters := append(term.Letters(j.task.Subject, j.task.Where), j.task.Unknowns...)
	for part := range j.task.Subject.Parts() {
		if part.IsOperator() {
			letters = append(letters, part.Variable())
		}
		if part.Op == term.Series && part.Args[3].Op == term.Infinity { // its partial sums go up to n
			letters = append(letters, "n", "N")
		}
	}
	for _, let := range j.lets {
		letters = append(letters, let.Letter)
	}
	return letters
}

// newLetters returns the letters of a term that have no meaning yet.
func (j *judging) newLetters(t *term.Term) []string {
	known := append(j.letters(), term.Ditto.Name)
	return slices.DeleteFunc(term.Letters(t), func(letter string) bool { return slices.Contains(known, letter) })
}

// sizeOf returns the size that a term has with the student's letters written out.
func (j *judging) sizeOf(t *term.Term) int {
	size := 0
	for part := range t.Parts() {
		size++
		if i := slices.IndexFunc(j.lets, func(let rule.Let) bool { return part.Op == term.Symbol && part.Name == let.Letter }); i >= 0 {
			size += j.lets[i].Value.Size()
		}
	}
	return size
}

// withGivens judges a stretch with the task's numbers in place of the letters that stand for them.
// Beside a quadratic, a, b and c may have their usual meanings instead.
func (j *judging) withGivens(t *term.Term) ruling {
	if j.task.PutsValues() && t.Contains(j.task.Subject.SameAs) {
		j.main[0].prepared = true // the student has put them in, which is work
	}
	numbers := t
	for _, letter := range j.newLetters(t) {
		if value := j.task.Givens[letter]; value != nil && (j.line.Let == nil || j.line.Let.Text != letter) {
			numbers = numbers.Substitute(letter, value)
		}
	}
	numbers = j.withoutCapitals(numbers)
	if numbers == t || !j.usesQuadraticLetters(t) {
		return j.stretch(numbers)
	}
	return best(j, slices.Values([]*term.Term{numbers, t}), j.stretch)
}

// withoutCapitals reads X as the unknown x, since a phone starts each line with a capital. It leaves the X of AX = B, and of X = x².
func (j *judging) withoutCapitals(t *term.Term) *term.Term {
	fresh := j.newLetters(t)
	if j.task.Verb != task.Solve || j.line.Let != nil || len(fresh) != 1 || isDiscriminant(fresh[0]) || t.Has(term.Matrix) || t.Has(term.Tuple) {
		return t
	}
	small, sides := strings.ToLower(fresh[0]), sidesOf(t)
	if !slices.Contains(j.task.Unknowns, small) || sides != nil && sides[0].Op == term.Symbol && sides[1].Mentions(small) {
		return t
	}
	return t.Substitute(fresh[0], term.Letter(small))
}

// quotesFormula reports whether an equation is an identity in letters that have no meaning here: sin 2A = 2 sin A cos A.
func (j *judging) quotesFormula(t *term.Term) bool {
	if sidesOf(t) == nil || t.Mentions(term.Ditto.Name) || t.Has(term.Applied) || t.Has(term.Matrix) || j.sizeOf(t) > maxSize {
		return false
	}
	holds, _ := j.main[0].holds(j.budget, j.meaningOf(t))
	return holds
}

var sideNames = []string{"LHS", "RHS"}

// withSidesNamed writes out LHS and RHS in an identity. In a check of a root they are new letters each time.
func (j *judging) withSidesNamed(t *term.Term) *term.Term {
	for i, name := range sideNames {
		switch {
		case j.task.Verb == task.Show:
			t = t.Substitute(name, j.task.Subject.Args[i])
		case t.Mentions(name) && !t.Mentions(sideNames[1-i]):
			j.forget(name)
		}
	}
	return t
}

func (j *judging) forget(letter string) {
	j.lets = slices.DeleteFunc(slices.Clone(j.lets), func(let rule.Let) bool { return let.Letter == letter })
}

// define takes the definitions out of a term, and returns what is left to judge, which may be nil.
func (j *judging) define(t *term.Term) (*term.Term, ruling) {
	if !t.IsStatement() || t.Op == term.Or {
		return t, ruling{}
	}
	if j.line.Let != nil { // "let" may give a letter a second meaning
		j.forget(j.line.Let.Text)
	}
	var r ruling
	rest := slices.Clone(t.Conditions())
	for _, meaningOf := range []func(*term.Term) (string, *term.Term){j.outright, j.implied} {
		rest = slices.DeleteFunc(rest, func(condition *term.Term) bool {
			letter, value := meaningOf(condition)
			if value != nil {
				r = r.and(j.let(letter, value))
			}
			return value != nil
		})
	}
	switch {
	case r.code == "":
		return t, r
	case len(rest) == 0 || r.verdict == verdict.Invalid:
		return nil, r
	case t.Chained:
		return term.Chain(rest...), r
	}
	return term.All(rest...), r
}

// outright reads u = x², in which a new letter stands alone.
func (j *judging) outright(condition *term.Term) (letter string, value *term.Term) {
	fresh := j.newLetters(condition)
	if condition.Op != term.Equal || len(fresh) != 1 || condition.Mentions(term.Ditto.Name) {
		return "", nil
	}
	for i, side := range condition.Args {
		if value := condition.Args[1-i]; term.Same(side, term.Letter(fresh[0])) && !value.Mentions(fresh...) && j.mayDefine(fresh[0], value) {
			return fresh[0], value
		}
	}
	return "", nil
}

// mayDefine reports whether a letter set against a value is meant as a new one. Without "let",
// x = 3 in a task about y is a slip of the pen, and D = 49 beside a quadratic can be checked.
func (j *judging) mayDefine(letter string, value *term.Term) bool {
	meaning := j.meaningOf(value)
	if j.task.Verb == task.Solve && meaning.Mentions(j.task.Unknowns...) || j.task.Verb != task.Solve && !meaning.IsConstant() && !isDiscriminant(letter) {
		return true // the a = 2x of a² - b² is no coefficient
	}
	return j.line.Let != nil && !isDiscriminant(letter) ||
		!j.usesQuadraticLetters(term.Letter(letter)) && (j.task.Verb != task.Solve || !slices.Contains([]string{"x", "y", "z"}, letter))
}

// implied reads x = 1 + 2t, in which one of the task's letters is given by a new one.
func (j *judging) implied(condition *term.Term) (letter string, value *term.Term) {
	fresh := j.newLetters(condition)
	if condition.Op != term.Equal || len(fresh) != 1 || fresh[0] == "i" || condition.Args[0].Op != term.Symbol || condition.Args[0].Mentions(fresh...) ||
		condition.Args[1].Mentions(condition.Args[0].Name) || j.usesQuadraticLetters(condition) || condition.Mentions(term.Ditto.Name) {
		return "", nil
	}
	t := term.Letter(fresh[0])
	solver := rule.NewSolver(&task.Task{Verb: task.Solve, Subject: condition, Unknowns: fresh, Where: term.True, Decimals: -1},
		equiv.NewComparer(equiv.Assumptions{Unknowns: fresh}))
	steps, ok := solver.Plan(j.budget, condition, nil)
	if !ok || len(steps) == 0 {
		return "", nil
	}
	// Of t = ±√x, the root without a minus is meant.
	for _, root := range steps[len(steps)-1].Line.Cases() {
		if root.Op == term.Equal && term.Same(root.Args[0], t) && (value == nil || value.Op == term.Neg) {
			value = root.Args[1]
		}
	}
	return fresh[0], value
}

func (j *judging) let(letter string, value *term.Term) ruling {
	if len(j.lets) == maxLets || j.sizeOf(value) > maxSize/4 {
		return tooManyNames()
	}
	written := value
	value = move.NewLine(value, j.lets).Meaning
	j.lets, j.end = appended(j.lets, rule.Let{Letter: letter, Value: value}), ending{first: term.Letter(letter), last: written, aside: true}
	r := defined(letter)
	if j.task.Verb != task.Solve && j.task.Verb != task.Determine && j.main[0].hasValue(j.budget, value) { // A = … names the task, and is a line of it
		return r.and(j.claims(written))
	}
	return r
}
