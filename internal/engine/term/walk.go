package term

import (
	"iter"
	"slices"
)

// Parts yields t and every term inside it, outermost first.
func (t *Term) Parts() iter.Seq[*Term] {
	return func(yield func(*Term) bool) { t.Contains(func(part *Term) bool { return !yield(part) }) }
}

// Contains reports whether t or any term inside it passes the test.
func (t *Term) Contains(test func(*Term) bool) bool {
	if test(t) {
		return true
	}
	for _, arg := range t.Args {
		if arg.Contains(test) {
			return true
		}
	}
	return false
}

// First returns the first of the [Term.Parts] that passes the test, or nil.
func (t *Term) First(test func(*Term) bool) *Term {
	for part := range t.Parts() {
		if test(part) {
			return part
		}
	}
	return nil
}

// Count returns how many of the [Term.Parts] pass the test.
func (t *Term) Count(test func(*Term) bool) (n int) {
	for part := range t.Parts() {
		if test(part) {
			n++
		}
	}
	return n
}

// Has reports whether t or any term inside it is of the kind, at no cost.
func (t *Term) Has(op Op) bool { return t.kinds&(1<<op) != 0 }

// maxCounted is the greatest size that is told. Parts are shared, so a few steps can make a term too large to walk.
const maxCounted = 1 << 24

// Size returns the number of numbers, letters and operations in t, at no cost.
func (t *Term) Size() int { return int(t.size) }

// Map returns t with each of its arguments changed, or t itself if none changes.
func (t *Term) Map(change func(*Term) *Term) *Term {
	var args []*Term
	for i, arg := range t.Args {
		if changed := change(arg); changed != arg {
			if args == nil {
				args = slices.Clone(t.Args)
			}
			args[i] = changed
		}
	}
	if args == nil {
		return t
	}
	return t.WithArgs(args...)
}

// Rewrite returns t with each part replaced for which there is a replacement, outermost first.
// A replacement is not looked into. The result is t itself if there is none.
func (t *Term) Rewrite(replacement func(*Term) *Term) *Term {
	if other := replacement(t); other != nil {
		return other
	}
	return t.Map(func(arg *Term) *Term { return arg.Rewrite(replacement) })
}

// Replace returns t with every part that is the [Same] as one term replaced by another.
func (t *Term) Replace(old, by *Term) *Term {
	return t.Rewrite(func(part *Term) *Term {
		if Same(part, old) {
			return by
		}
		return nil
	})
}

// Cases returns the statements that an "or" joins, or else t alone.
func (t *Term) Cases() []*Term { return t.operands(Or) }

// Conditions returns the statements that an "and" joins, or else t alone.
func (t *Term) Conditions() []*Term { return t.operands(And) }

// Terms returns the terms of a sum with their signs, or else t alone. A subtracted bracket stays whole.
func (t *Term) Terms() []*Term { return t.operands(Add) }

func (t *Term) operands(op Op) []*Term {
	if t.Op == op {
		return slices.Clip(t.Args)
	}
	return []*Term{t}
}

// Relations returns the equations and inequalities in a statement.
func (t *Term) Relations() []*Term {
	if t.IsRelation() {
		return []*Term{t} // where this is inlined, it need not be allocated
	}
	return t.appendRelations(nil)
}

func (t *Term) appendRelations(all []*Term) []*Term {
	if t.IsRelation() {
		return append(all, t)
	}
	if t.IsStatement() {
		for _, arg := range t.Args {
			all = arg.appendRelations(all)
		}
	}
	return all
}
