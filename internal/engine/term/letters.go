package term

import "slices"

// Binds reports whether t is an operator whose variable means nothing outside it, as in a limit,
// a sum or a definite integral. A derivative or an indefinite integral is still a function of its variable.
func (t *Term) Binds() bool { return t.IsOperator() && len(t.Args) > 2 && t.Op != Taylor }

// hasFree reports whether any letter or named function of t, but a bound letter, passes the test.
func (t *Term) hasFree(test func(*Term) bool) bool {
	if t.kinds&lettered == 0 {
		return false
	}
	if lettered&(1<<t.Op) != 0 && test(t) {
		return true
	}
	args := t.Args
	if t.Binds() {
		bound := t.Args[1]
		if t.Body().hasFree(func(part *Term) bool { return !Same(part, bound) && test(part) }) {
			return true
		}
		args = t.Bounds()
	}
	for _, arg := range args {
		if arg.hasFree(test) {
			return true
		}
	}
	return false
}

// Mentions reports whether any of the letters is written in t, other than where it is bound.
func (t *Term) Mentions(letters ...string) bool {
	return t.hasFree(func(part *Term) bool { return part.Op == Symbol && slices.Contains(letters, part.Name) })
}

// IsConstant reports whether t has no letters but bound ones, and no named function.
func (t *Term) IsConstant() bool {
	return !t.hasFree(func(*Term) bool { return true })
}

// Letters returns the symbols that some terms mention, each once and in alphabetical order.
func Letters(terms ...*Term) []string {
	var letters []string
	for _, t := range terms {
		t.hasFree(func(part *Term) bool {
			if part.Op == Symbol && !slices.Contains(letters, part.Name) {
				letters = append(letters, part.Name)
			}
			return false
		})
	}
	slices.Sort(letters)
	return letters
}

// Substitute returns t with a value written in place of a letter, other than where it is bound.
// A derivative or an indefinite integral in that letter is [Evaluated] at the value. The value's own
// letters may be captured, as a student means them to be: with u = x², ∫₀¹ u dx is ∫₀¹ x² dx.
func (t *Term) Substitute(letter string, value *Term) *Term {
	symbol := Letter(letter)
	return t.Rewrite(func(part *Term) *Term {
		switch {
		case Same(part, symbol):
			return value
		case !part.Has(Symbol):
			return part
		case !part.IsOperator() || part.Variable() != letter:
			return nil
		case !part.Binds():
			return New(Evaluated, part, symbol, value)
		}
		args := slices.Clone(part.Args)
		for i, bound := range part.Bounds() {
			args[2+i] = bound.Substitute(letter, value)
		}
		return part.WithArgs(args...)
	})
}
