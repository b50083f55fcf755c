package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// functionValues reads f(2) and P(x) in algebra, as the factor theorem and a sign chart use them.
// Unless the student says otherwise, the function is the task's expression, or its left side less its right.
func functionValues() subject {
	return subject{takes: (*task.Task).HasOneFunction, read: (*judging).readFunctionValues}
}

func (j *judging) readFunctionValues(t *term.Term) (*term.Term, ruling) {
	if !t.Contains(isValue) {
		return t, ruling{}
	}
	x, own := term.Letters(j.task.Subject)[0], j.task.Subject
	if own.IsRelation() {
		own = own.Gap()
	}
	if sides := sidesOf(t); len(sides) == 2 && j.definesFunction(sides[0], sides[1], x) {
		j.lets = appended(j.lets, rule.Let{Letter: sides[0].Name + functionMark, Value: sides[1]})
		return nil, ruling{verdict: verdict.Correct, code: verdict.Definition, why: message.New("derive.definition").With("letter", sides[0].Name)}
	}
	written := t.Rewrite(func(part *term.Term) *term.Term {
		switch {
		case !isValue(part):
			return nil
		case slices.Contains(j.letters(), part.Name): // the student's own letter, times a bracket
			return term.Product(term.Letter(part.Name), part.Args[0]).At(part.Span)
		}
		function := j.letValue(part.Name + functionMark)
		if function == nil {
			function = own
		}
		return function.Substitute(x, part.Args[0]).At(part.Span)
	})
	// f(x) = (x - 1)(x + 2) rewrites a side, and is no equation to solve.
	if sides := sidesOf(t); j.task.Verb == task.Solve && len(sides) == 2 && isValue(sides[0]) && sides[1].Mentions(x) {
		if holds, _ := j.main[0].holds(j.budget, j.meaningOf(written)); holds {
			return nil, j.aside(&j.main[0], written.Args)
		}
	}
	return written, ruling{}
}

// isValue reports whether a term is a named function's value at one point.
func isValue(t *term.Term) bool { return t.Op == term.Applied && t.Primes == 0 && len(t.Args) == 1 }

// definesFunction reports whether "f(x) = …" gives f a meaning other than the usual one. Beside a task
// to factor, a product is working on the task's own expression, and is checked.
func (j *judging) definesFunction(head, value *term.Term, x string) bool {
	if !isValue(head) || !term.Same(head.Args[0], term.Letter(x)) || !slices.Equal(term.Letters(value), []string{x}) || value.Has(term.Applied) ||
		j.letValue(head.Name+functionMark) != nil || slices.Contains(j.letters(), head.Name) || len(j.lets) == maxLets {
		return false
	}
	return value.Op != term.Mul || j.line.Lets
}
