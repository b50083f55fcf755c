package move

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// A pair is a part of one line and the part of the next that has its value.
type pair struct{ from, to *term.Term }

// align splits two expressions of the same value into smaller pairs, or returns nil.
// The path is what it takes to split them so.
func (s *search) align(from, to *term.Term) ([]pair, Path) {
	if pairs := s.alignArguments(from, to); pairs != nil {
		return pairs, Path{}
	}
	if pairs := s.alignGroups(from.Terms(), to.Terms(), sums); pairs != nil {
		return pairs, Path{}
	}
	if pairs := s.alignGroups(factorsOf(from), factorsOf(to), products); pairs != nil {
		return pairs, Path{}
	}
	return s.alignScaledFraction(from, to), by("scale-fraction", 1)
}

// alignArguments pairs the arguments of one operation, if each kept its value.
func (s *search) alignArguments(from, to *term.Term) []pair {
	if from.Op != to.Op || from.Func != to.Func || len(from.Args) != len(to.Args) {
		return nil
	}
	var pairs []pair
	for i, arg := range from.Args {
		if !s.probe.Equal(arg, to.Args[i]) {
			return nil
		}
		pairs = append(pairs, pair{arg, to.Args[i]})
	}
	return pairs
}

// An operation joins the parts that are grouped.
type operation struct {
	neutral values
	combine func(a, b values) values
	join    func(parts ...*term.Term) *term.Term
}

var (
	sums     = operation{uniform(0), values.plus, term.Sum}
	products = operation{uniform(1), values.times, quotient}
)

// factorsOf returns the factors of a product as they were written. One below the line is 1 over it.
func factorsOf(t *term.Term) []*term.Term {
	var factors []*term.Term
	switch {
	case t.Rat() != nil, t.Op == term.Div && t.Args[0].Is(1) && t.Args[1].Op != term.Mul:
		return []*term.Term{t}
	case t.Op == term.Neg:
		return append(factorsOf(t.Args[0]), term.Int(-1))
	case t.Op == term.Mul:
		for _, arg := range t.Args {
			factors = append(factors, factorsOf(arg)...)
		}
		return factors
	case t.Op == term.Div:
		for _, below := range factorsOf(t.Args[1]) {
			factors = append(factors, term.New(term.Div, term.Int(1), below))
		}
		return append(factorsOf(t.Args[0]), factors...)
	}
	return []*term.Term{t}
}

// quotient puts such factors together again, under one line.
func quotient(factors ...*term.Term) *term.Term {
	var above, below []*term.Term
	for _, f := range factors {
		if f.Op == term.Div && f.Args[0].Is(1) {
			below = append(below, f.Args[1])
		} else {
			above = append(above, f)
		}
	}
	if below == nil {
		return term.Product(above...)
	}
	return term.New(term.Div, term.Product(above...), term.Product(below...))
}

// alignGroups pairs each part on one side with the fewest on the other that have its value, and then what is left.
func (s *search) alignGroups(from, to []*term.Term, op operation) []pair {
	if len(from) < 2 && len(to) < 2 {
		return nil
	}
	from, to = slices.Clone(from), slices.Clone(to)
	var pairs []pair
	match := func(singles, others *[]*term.Term, most int, found func(single, group *term.Term)) {
		for i := 0; i < len(*singles); i++ {
			group, rest := s.group(s.probe.of((*singles)[i]), *others, most, op)
			if group != nil {
				found((*singles)[i], op.join(group...))
				*singles, *others = slices.Delete(*singles, i, i+1), rest
				i--
			}
		}
	}
	forwards := func(single, group *term.Term) { pairs = append(pairs, pair{single, group}) }
	backwards := func(single, group *term.Term) { pairs = append(pairs, pair{group, single}) }
	match(&from, &to, 1, forwards)
	match(&from, &to, len(to), forwards)
	match(&to, &from, len(from), backwards)
	switch {
	case pairs == nil, len(from) == 0 && len(to) > 0: // what comes from nothing ties the line to nothing
		return nil
	case len(from) > 0:
		pairs = append(pairs, pair{op.join(from...), op.join(to...)})
	}
	if len(pairs) < 2 {
		return nil
	}
	return pairs
}

// group returns the fewest parts, and at most so many, that come to a value, and the rest.
func (s *search) group(want values, parts []*term.Term, most int, op operation) (group, rest []*term.Term) {
	const maxSearched = 10
	if i := slices.IndexFunc(parts, func(part *term.Term) bool { return s.probe.of(part).equals(want) }); i >= 0 {
		return []*term.Term{parts[i]}, slices.Concat(parts[:i], parts[i+1:])
	}
	if most < 2 || len(parts) > maxSearched || !s.budget.Spend(1<<len(parts)) {
		return nil, nil
	}
	totals, best := []values{op.neutral}, 0
	for _, part := range parts {
		v := s.probe.of(part)
		for _, total := range totals {
			chosen := len(totals)
			totals = append(totals, op.combine(total, v))
			if totals[chosen].equals(want) && (best == 0 || bits.OnesCount(uint(chosen)) < bits.OnesCount(uint(best))) {
				best = chosen
			}
		}
	}
	for i, part := range parts {
		if best&(1<<i) != 0 {
			group = append(group, part)
		} else {
			rest = append(rest, part)
		}
	}
	return group, rest
}

// alignScaledFraction pairs the tops and the bottoms of fractions that were
// both multiplied by a number that clears the fractions inside them.
func (s *search) alignScaledFraction(from, to *term.Term) []pair {
	if from.Op != term.Div || to.Op != term.Div || from.Rat() != nil {
		return nil
	}
	k, ok := s.probe.of(to.Args[1]).over(s.probe.of(from.Args[1])).constant()
	n, below, rational := fraction(k)
	if !ok || !rational || k < 0 || below != 1 || !clears(n, term.Sum(from.Args...)) {
		return nil
	}
	factor := big.NewRat(n, 1)
	return []pair{{scaled(from.Args[0], factor), to.Args[0]}, {scaled(from.Args[1], factor), to.Args[1]}}
}

// scaled returns an expression with each of its terms multiplied by a number.
func scaled(t *term.Term, k *big.Rat) *term.Term {
	if k.Cmp(big.NewRat(1, 1)) == 0 {
		return t
	}
	var terms []*term.Term
	for _, part := range t.Terms() {
		terms = append(terms, part.Factors().Times(term.Factors{Coefficient: k}).Term())
	}
	return term.Sum(terms...)
}
