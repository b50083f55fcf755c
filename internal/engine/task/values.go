package task

import (
	"maps"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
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
		with.writtenSubject = nil
	}
	if with.Where = put(t.Where); with.Where != t.Where {
		with.writtenWhere = nil
	}
	with.settle()
	return &with
}

// Mentions reports whether a letter is written in the task, so that a value for it would change the task.
func (t *Task) Mentions(letter string) bool {
	values := map[string]*term.Term{letter: term.Int(0)}
	isLetter := func(part *term.Term) bool { return valueOf(part, values) != nil }
	return t.Subject.Contains(isLetter) || t.Where.Contains(isLetter) ||
		slices.ContainsFunc(t.Named, func(name Name) bool { return name.Value.Contains(isLetter) })
}

// Numbers returns those that the task's subject and its matrices are written with, in order.
func (t *Task) Numbers() (numbers []*term.Term) {
	written := []*term.Term{t.Subject}
	for _, name := range t.Named {
		written = append(written, name.Value)
	}
	for _, g := range t.Goals {
		written = append(written, g.written...)
	}
	for part := range term.New(term.Tuple, written...).Parts() {
		if part.Op == term.Number {
			numbers = append(numbers, part)
		}
	}
	return numbers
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
