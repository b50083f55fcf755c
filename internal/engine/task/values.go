package task

import (
	"cmp"
	"maps"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// With returns the task with values in place of some letters, written as a person would:
// 4(x + 5) and not 4(x - (-5)), x and not 1x, and no + 0. The letter e may have a value too.
// In a task of numbers alone nothing is tidied, since the signs are the exercise.
func (t *Task) With(values map[string]*term.Term) *Task {
	values = maps.Clone(values)
	t = t.withMatrices(values)
	put := func(s *term.Term) *term.Term {
		if bare := s.Rewrite(func(part *term.Term) *term.Term { return valueOf(part, values) }); bare.IsConstant() {
			return bare
		}
		return putTidily(s, values)
	}
	with := *t
	if with.Subject = put(t.Subject); with.Subject != t.Subject {
		with.writtenSubject, with.augmented, with.Givens = nil, nil, nil
	}
	if with.Where = put(t.Where); with.Where != t.Where {
		with.writtenWhere = nil
	}
	with.settle()
	return &with
}

// putValues reads the "x = 3" of "evaluate x^2 + 1 when x = 3". The task is still printed as it was written.
func (t *Task) putValues(at piece, condition *term.Term, written *notation.Line) error {
	values := map[string]*term.Term{}
	for _, c := range condition.Conditions() {
		if c.Op != term.Equal || c.Args[0].Op != term.Symbol || values[c.Args[0].Name] != nil ||
			t.Subject.Contains((*term.Term).IsOperator) || t.Givens != nil || written == nil {
			return at.fault(message.New("task.put-values-in"))
		}
		values[c.Args[0].Name] = c.Args[1]
	}
	t.Subject = t.Subject.Rewrite(func(part *term.Term) *term.Term { return valueOf(part, values) })
	t.Givens, t.writtenValues = values, written
	return nil
}

// givesParameters reports whether a condition only gives numbers to the other letters of a formula: solve d = rt for t when d = 350.
func (t *Task) givesParameters(condition *term.Term) bool {
	return !slices.ContainsFunc(condition.Conditions(), func(c *term.Term) bool {
		return c.Op != term.Equal || c.Args[0].Op != term.Symbol || c.Mentions(t.Unknowns...) || !c.Args[1].IsConstant()
	})
}

// PutsValues reports whether the student is shown letters and their values, while the subject has those put in.
func (t *Task) PutsValues() bool { return t.writtenValues != nil && t.writtenSubject != nil }

// Mentions reports whether a letter is written in the task, so that a value for it would change the task.
func (t *Task) Mentions(letter string) bool {
	values := map[string]*term.Term{letter: term.Int(0)}
	isLetter := func(part *term.Term) bool { return valueOf(part, values) != nil }
	return t.Subject.Contains(isLetter) || t.Where.Contains(isLetter) ||
		slices.ContainsFunc(t.Named, func(name Name) bool { return name.Value.Contains(isLetter) })
}

// Operands returns a tuple of all that the task is about, with the places where its parts are written.
func (t *Task) Operands() *term.Term {
	var written []*term.Term
	if t.Verb != Find {
		written = append(written, cmp.Or(t.augmented, t.Subject))
	}
	for _, name := range t.Named {
		written = append(written, name.Value)
	}
	for _, g := range t.Goals {
		written = append(written, g.written...)
	}
	return term.New(term.Tuple, written...)
}

// Numbers returns those of its [Task.Operands], in order.
func (t *Task) Numbers() []*term.Term {
	return slices.DeleteFunc(slices.Collect(t.Operands().Parts()), func(part *term.Term) bool { return part.Op != term.Number })
}

func valueOf(t *term.Term, values map[string]*term.Term) *term.Term {
	switch t.Op {
	case term.Symbol:
		return values[t.Name]
	case term.Euler:
		return values["e"]
	}
	return nil
}

// putTidily leaves whatever has no value in it as its author wrote it.
func putTidily(t *term.Term, values map[string]*term.Term) *term.Term {
	if value := valueOf(t, values); value != nil {
		return value
	}
	args := make([]*term.Term, len(t.Args))
	for i, arg := range t.Args {
		args[i] = putTidily(arg, values)
	}
	if slices.Equal(args, t.Args) {
		return t
	}
	isNew := func(i, n int) bool { return args[i] != t.Args[i] && args[i].Is(n) }
	switch t.Op {
	case term.Neg:
		return signed(true, args[0])
	case term.Add:
		var terms []*term.Term
		for i, arg := range args {
			if !isNew(i, 0) {
				terms = append(terms, arg)
			}
		}
		return term.Sum(terms...)
	case term.Mul:
		return tidyProduct(t.Args, args)
	case term.Div:
		aboveNegative, above := unsigned(args[0])
		belowNegative, below := unsigned(args[1])
		if !below.Is(1) && (!isNew(0, 0) || below.Rat() == nil || below.Is(0)) {
			above = term.New(term.Div, above, below)
		}
		return signed(aboveNegative != belowNegative, above)
	case term.Pow:
		if isNew(1, 1) {
			return args[0]
		}
	}
	return t.WithArgs(args...)
}

// tidyProduct takes the signs of the new factors to the front, and leaves out their ones.
func tidyProduct(before, after []*term.Term) *term.Term {
	var factors []*term.Term
	negative := false
	for i, factor := range after {
		minus, bare := unsigned(factor)
		switch isNew := factor != before[i]; {
		case !isNew && i > 0:
			factors = append(factors, factor)
			continue
		case isNew && bare.Is(0):
			return bare
		case !isNew || !bare.Is(1):
			factors = append(factors, bare)
		}
		negative = negative != minus
	}
	return signed(negative, term.Product(factors...))
}

func unsigned(t *term.Term) (negative bool, bare *term.Term) {
	if t.Op == term.Neg {
		return true, t.Args[0]
	}
	return false, t
}

func signed(negative bool, t *term.Term) *term.Term {
	if !negative || t.Is(0) {
		return t
	}
	return term.Negated(t)
}
