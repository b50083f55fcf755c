package recipe

import (
	"context"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the methods of arithmetic and of long division.

// test adds a stage that one true line passes.
func (m *maker) test(role Role, id string, passes func(line *term.Term) bool, lines ...*term.Term) *Stage {
	return m.add(role, id, &Stage{Test: func(_ *budget.Budget, line *term.Term) bool { return passes(line) }, Lines: lines})
}

// lastSide returns what a line ends with.
func lastSide(line *term.Term) *term.Term {
	if line.Op == term.Equal {
		return line.Args[1]
	}
	return line
}

// roughly lets a list of numbers pass as a note, and arithmetic in rounded decimals pass for a stage's value.
func (m *maker) roughly(s *Stage) func(*budget.Budget, *term.Term, *term.Term, []*term.Term) Finding {
	return func(_ *budget.Budget, line, premise *term.Term, _ []*term.Term) Finding {
		side := lastSide(line)
		switch {
		case premise != nil:
		case side.Op == term.Tuple, line.Op == term.Or && s.Task != nil:
			return Finding{Beside, "derive.remark"}
		case side.Has(term.Add) && IsNearly(s.Value, side) && !alike(s.Value, side):
			return Finding{Truth: True}
		}
		return Finding{}
	}
}

// IsNearly reports whether two expressions in numbers are equal, but for the rounding of the decimals in them.
func IsNearly(a, b *term.Term) bool {
	x, y := a.Float(nil), b.Float(nil)
	return agree(x, y) || math.Abs(x-y) <= roundingIn(a)+roundingIn(b)
}

// roundingIn returns how far the value of an expression moves if each decimal of two digits or more is off by half its last.
func roundingIn(t *term.Term) (spread float64) {
	for part := range t.Parts() {
		whole, places, _ := strings.Cut(part.Name, ".")
		if part.Op != term.Number || len(strings.TrimLeft(whole+places, "0")) < 2 || strings.ContainsAny(places, "eE") {
			continue
		}
		moved := new(big.Rat).Add(part.Rat(), new(big.Rat).SetFloat64(0.5000001*math.Pow10(-len(places))))
		other := t.Rewrite(func(at *term.Term) *term.Term {
			if at == part {
				return term.Rat(moved)
			}
			return nil
		})
		spread += math.Abs(other.Float(nil) - t.Float(nil))
	}
	return spread
}

// commonNumber finds a least common multiple or a greatest common divisor, by primes or by lists. Of fractions it takes the denominators.
func commonNumber(m *maker) {
	var common *big.Int
	var ways []*Stage
	var wholes []float64
	for _, n := range m.numbers {
		if n.Op == term.Div {
			n = n.Args[1]
		}
		if k, whole := n.Int(); !m.need(whole && k > 1, notOfKind) {
			return
		}
		s := m.pose(Spare, "prime-factors", &task.Task{Verb: task.Factor, Subject: n}, n).given()
		if !term.Same(s.Value, n) {
			s.Brief, ways = true, append(ways, s)
		}
		value := n.Rat().Num()
		if wholes = append(wholes, n.Float(nil)); common != nil {
			next := new(big.Int).GCD(nil, nil, common, value)
			if m.asks("lcm") {
				next.Mul(next.Quo(common, next), value)
			}
			value = next
		}
		common = value
	}
	answer := term.Rat(new(big.Rat).SetInt(common))
	isList := func(line *term.Term) bool { return line.Op == term.Tuple && len(line.Args) > 2 }
	if ways != nil {
		ways[0].Role = Working
	}
	ways = append(ways, m.test(Spare, "common-number", func(line *term.Term) bool { return isList(line) && slices.ContainsFunc(line.Args, answer.SameAs) }))
	s := m.value(Answer, "common-number", answer, letters("L")...).after(ways...)
	s.Given = len(ways) == 1
	m.Holds = func(_ *budget.Budget, line, _ *term.Term, _ []*term.Term) Finding {
		if !isList(line) {
			return Finding{}
		}
		for _, n := range wholes {
			if !slices.ContainsFunc(line.Args[1:], func(k *term.Term) bool {
				return m.asks("lcm") && math.Mod(k.Float(nil), n) != 0 || m.asks("gcd") && math.Mod(n, k.Float(nil)) != 0
			}) {
				return Finding{Truth: True}
			}
		}
		return Finding{Beside, "derive.unchecked"}
	}
}

// division finds a quotient and a remainder. The long way cannot be typed, so those may be written straight down.
func division(m *maker) {
	operands := m.formulas
	if len(operands) == 1 {
		operands = operands[0].Args
	}
	ring := poly.NewRing(m.budget)
	above, _ := ring.Poly(operands[0])
	below, _ := ring.Poly(operands[1])
	whole, rest := ring.QuoRem(above, below)
	quotient := m.value(Answer, "long-division", ring.Term(whole), append(letters("Q q"), term.ValueOf("Q", 0, m.x), term.ValueOf("q", 0, m.x))...).given()
	remainder := m.value(Answer, "long-division", ring.Term(rest), append(letters("R r"), term.ValueOf("R", 0, m.x), term.ValueOf("r", 0, m.x))...).given()
	if rest.IsZero() {
		remainder.Role = Spare
	}
	m.Holds = m.roughly(&Stage{Value: m.x}) // the rows of synthetic division
	isLower := func(t *term.Term) bool { return degreeOf(t, m.x) >= 0 && degreeOf(t, m.x) < below.Degree(0) }
	// Q + R/D and DQ + R give both.
	m.Restate = func(t *term.Term) []*term.Term {
		if t.Op != term.Add || !t.Mentions(m.x.Name) {
			return nil
		}
		for i, part := range t.Args {
			others := term.Sum(slices.Delete(slices.Clone(t.Args), i, i+1)...)
			f := part.Factors()
			at := slices.IndexFunc(f.Powers, func(p term.Factor) bool { return alike(p.Base, operands[1]) && p.Exponent*p.Exponent == 1 })
			if at < 0 {
				continue
			}
			isFraction := f.Powers[at].Exponent < 0
			if f.Powers = slices.Delete(f.Powers, at, at+1); isFraction && isLower(f.Term()) && degreeOf(others, m.x) >= 0 {
				return []*term.Term{equal(quotient.Heads[0], others), equal(remainder.Heads[0], f.Term())}
			} else if !isFraction && isLower(others) {
				return []*term.Term{equal(quotient.Heads[0], f.Term()), equal(remainder.Heads[0], others)}
			}
		}
		return nil
	}
}

// degreeOf returns that of a polynomial in a letter, and -1 for any other term.
func degreeOf(t, x *term.Term) int {
	const operations = 10_000
	ring := poly.NewRing(budget.New(context.Background(), operations))
	ring.Var(x)
	if p, ok := ring.Poly(t); ok && !slices.ContainsFunc(p.Vars(), func(v int) bool { return v > 0 && ring.Kernel(v).Mentions(x.Name) }) {
		return p.Degree(0)
	}
	return -1
}

// otherForm turns bᵖ = v into log_b v = p, or back.
func otherForm(m *maker) {
	given := m.formulas[0]
	read, write := asPower, func(base, exponent, value *term.Term) *term.Term {
		if base.Op == term.Euler {
			return equal(logarithm(value), exponent)
		}
		return equal(term.Apply(notation.Log, value, base), exponent)
	}
	readAnswer := asLogarithm
	if m.asks("exponential-form") {
		read, readAnswer, write = asLogarithm, asPower, func(base, exponent, value *term.Term) *term.Term {
			return equal(term.New(term.Pow, base, exponent), value)
		}
	}
	parts := read(given)
	if !m.need(parts != nil, notOfKind) {
		return
	}
	isAnswer := func(line *term.Term) bool { return slices.EqualFunc(readAnswer(line), parts, alike) }
	m.test(Answer, "definition-of-logarithm", isAnswer, write(parts[0], parts[1], parts[2]))
	m.Notes = []*term.Term{given}
	m.Holds = func(_ *budget.Budget, line, premise *term.Term, _ []*term.Term) Finding {
		switch {
		case premise != nil || readAnswer(line) == nil || term.Same(line, given):
			return Finding{}
		case isAnswer(line):
			return Finding{Truth: True}
		case line.IsConstant() && line.Holds(nil):
			return Finding{Truth: Beside}
		}
		return Finding{False, "recipe.roles-swapped"}
	}
}

// asPower returns the base, the exponent and the value of bᵖ = v, or nil.
func asPower(line *term.Term) []*term.Term {
	for i := 0; i < 2 && line.Op == term.Equal; i++ {
		if base, exponent := line.Args[i].AsPower(); base != line.Args[i] {
			return []*term.Term{base, exponent, line.Args[1-i]}
		}
	}
	return nil
}

// asLogarithm returns the same of log_b v = p.
func asLogarithm(line *term.Term) []*term.Term {
	for i := 0; i < 2 && line.Op == term.Equal; i++ {
		if side := line.Args[i]; side.Calls(notation.Ln) {
			return []*term.Term{term.New(term.Euler), line.Args[1-i], side.Args[0]}
		} else if side.Calls(notation.Log) {
			return []*term.Term{side.Args[1], line.Args[1-i], side.Args[0]}
		}
	}
	return nil
}
