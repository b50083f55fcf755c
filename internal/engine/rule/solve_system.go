package rule

import (
	"math/big"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A system is one case of a line with several unknowns. Its steps restate all its rows.
type system struct {
	work *work
	ring *poly.Ring
	rows []*term.Term
}

func (w *work) system(line *term.Term) system {
	inner := *w
	inner.around = term.New(term.And, w.around, line)
	return system{&inner, poly.NewRing(w.budget), line.Conditions()}
}

// solveSystem solves a statement with several unknowns.
func (w *work) solveSystem(line *term.Term) (route, bool) {
	if w.solver.explicit(line, w.unknowns) {
		return nil, true
	}
	if spread := changed(line, allOf(line)); spread != nil {
		return w.follow(freely(collectRule, spread))
	}
	s := w.system(line)
	return w.firstThatSolves(line, func(yield func(route) bool) {
		if collected := changed(line, w.solver.collected(line)); collected != nil {
			yield(freely(collectRule, collected))
			return
		}
		for _, tactic := range []func() route{s.solveLoneRow, s.putKnownIn, s.openRows, s.eliminateLinear, s.eliminateKernel, s.inKernels, s.factorRow, s.substituteSymmetric, s.simplifyGiven} {
			if !yield(tactic()) {
				return
			}
		}
		for _, choice := range s.choices() {
			if !yield(s.express(choice.row, choice.unknown)) {
				return
			}
		}
	})
}

func (s system) varies(t *term.Term) bool { return t.Mentions(s.work.unknowns...) }

// with returns the system with one row replaced.
func (s system) with(i int, row *term.Term) *term.Term {
	rows := slices.Clone(s.rows)
	rows[i] = row
	return allOf(rows...)
}

// given returns the unknown that a row gives, such as the y of y = 5 - 2x, or "".
func (s system) given(i int) (unknown string, value *term.Term) {
	if s.rows[i].Op == term.Equal {
		for _, row := range []*term.Term{s.rows[i], mirrored(s.rows[i])} {
			if x, value := row.Sides(); x.Op == term.Symbol && s.varies(x) && !value.Mentions(x.Name) {
				return x.Name, value
			}
		}
	}
	return "", nil
}

// solveLoneRow solves the rows that have one unknown or none. Those with the same unknown are solved together.
func (s system) solveLoneRow() route {
	for _, row := range s.rows {
		unknowns := s.work.unknownsIn(row)
		if len(unknowns) > 1 {
			continue
		}
		alike := func(other *term.Term) bool { return slices.Equal(s.work.unknownsIn(other), unknowns) }
		together := slices.DeleteFunc(slices.Clone(s.rows), func(other *term.Term) bool { return !alike(other) })
		if steps, ok := s.work.solvingFor(unknowns...).solve(term.All(together...)); ok && len(steps) > 0 {
			at := slices.IndexFunc(s.rows, alike)
			return within(steps, slices.Insert(slices.DeleteFunc(slices.Clone(s.rows), alike), at, row), at)
		}
	}
	return nil
}

// putKnownIn puts the values that are known into the other rows. Failing that, it puts in an unknown
// that a row gives in terms of others.
func (s system) putKnownIn() route {
	var known, expressed []int
	for i := range s.rows {
		if x, value := s.given(i); x != "" && s.varies(value) {
			expressed = append(expressed, i)
		} else if x != "" {
			known = append(known, i)
		}
	}
	if steps := s.putIn(known, false); steps != nil {
		return steps
	}
	for _, everywhere := range []bool{false, true} {
		for _, i := range expressed {
			if steps := s.putIn([]int{i}, everywhere); steps != nil {
				return steps
			}
		}
	}
	return nil
}

// putIn puts what some rows give into the others. A row that gives an unknown which no other has
// is left alone until numbers can be put into it, unless it is to be done everywhere.
func (s system) putIn(sources []int, everywhere bool) route {
	rows := slices.Clone(s.rows)
	for _, i := range sources {
		x, value := s.given(i)
		for j := range rows {
			if y, _ := s.given(j); !slices.Contains(sources, j) && (everywhere || !s.varies(value) || y == "" || s.rowsWith(y, nil) > 1) {
				rows[j] = rows[j].Substitute(x, value)
			}
		}
	}
	if slices.Equal(rows, s.rows) {
		return nil
	}
	line := term.All(rows...)
	workedOut := line.Map(func(row *term.Term) *term.Term {
		if !row.IsRelation() || row.Args[0].Op != term.Symbol || s.varies(row.Args[1]) {
			return row
		}
		return spelledAs(row, row.WithArgs(row.Args[0], s.work.value(row.Args[1])))
	})
	return append(by(putInRule, line), freely(arithmeticRule, changed(line, workedOut))...)
}

// simplifyGiven simplifies the answer of a dependent system, once each row gives an unknown.
func (s system) simplifyGiven() route {
	rows := slices.Clone(s.rows)
	for _, i := range s.equations() {
		x, value := s.given(i)
		if x == "" {
			return nil
		}
		rows[i] = term.New(term.Equal, term.Letter(x), s.work.value(value))
	}
	return by(expandRule, changed(term.All(s.rows...), term.All(rows...)))
}

// rowsWith counts the rows that mention an unknown, among the given ones or else all.
func (s system) rowsWith(x string, among []int) (count int) {
	for i, row := range s.rows {
		if row.Mentions(x) && (among == nil || slices.Contains(among, i)) {
			count++
		}
	}
	return count
}

// equations returns the numbers of the rows that are equations.
func (s system) equations() (numbers []int) {
	for i, row := range s.rows {
		if row.Op == term.Equal {
			numbers = append(numbers, i)
		}
	}
	return numbers
}

// degree returns the degree of a row in the unknowns, or -1 if it is no polynomial in them.
func (s system) degree(row *term.Term) int {
	p, ok := s.ring.Poly(row.Gap())
	degree := 0
	for _, t := range p.Terms() {
		sum := 0
		for _, v := range t.Vars() {
			if kernel := s.ring.Kernel(v); s.varies(kernel) {
				sum, ok = sum+t.Degree(v), ok && kernel.Op == term.Symbol
			}
		}
		degree = max(degree, sum)
	}
	if !ok {
		return -1
	}
	return degree
}

// openRows multiplies out the brackets of the linear rows, or of any if none is linear, and clears numbers from under them.
func (s system) openRows() route {
	rows, rule := slices.Clone(s.rows), expandRule
	anyLinear := s.hasLinearRow()
	for _, i := range s.equations() {
		row := s.rows[i]
		bracketed := slices.ContainsFunc(slices.Concat(row.Args[0].Terms(), row.Args[1].Terms()), func(t *term.Term) bool {
			_, kernel := apart(t, s.varies)
			return hasBracket(kernel)
		})
		if x, _ := s.given(i); x != "" || !bracketed {
			continue
		}
		if degree := s.degree(row); degree < 0 || degree > 1 && (anyLinear || s.factors(row) != nil) {
			continue
		}
		p, _ := s.ring.Poly(row.Gap())
		if content, _ := s.ring.Primitive(p); !content.IsInt() && !row.Contains(isDecimal) {
			rule, p = clearDenominatorsRule, s.ring.Scale(p, new(big.Rat).SetInt(content.Denom()))
		}
		rows[i] = s.standard(s.ring.Term(p))
	}
	if slices.Equal(rows, s.rows) {
		return nil
	}
	return by(rule, allOf(rows...))
}

func (s system) hasLinearRow() bool {
	return slices.ContainsFunc(s.equations(), func(i int) bool { return s.degree(s.rows[i]) == 1 })
}

// standard writes gap = 0 with the unknowns on the left, the first of them positive.
func (s system) standard(gap *term.Term) *term.Term {
	varying, fixed := separate(gap, s.varies)
	left, right := term.Sum(varying...), opposite(term.Sum(fixed...))
	if leadsWithMinus(left) {
		left, right = opposite(left), opposite(right)
	}
	return spelledAs(term.All(s.rows...), term.Tidy(term.New(term.Equal, left, right)))
}
