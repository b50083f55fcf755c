package recipe

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file has the methods for a sequence that is given by some facts, or by a recurrence.

// placeOf returns the stem and the number of a letter such as a₅. The number is 0 if it has none.
func placeOf(letter *term.Term) (stem string, place int) {
	stem, index, _ := strings.Cut(letter.Name, "_")
	place, _ = strconv.Atoi(index)
	return stem, place
}

// factsAndAsked parts the task's formulas into its equations and the rest.
func (m *maker) factsAndAsked() (facts, asked []*term.Term) {
	for _, formula := range m.formulas {
		if formula.Op == term.Equal {
			facts = append(facts, formula)
		} else {
			asked = append(asked, formula)
		}
	}
	return facts, asked
}

// A knownProgression is an arithmetic or a geometric sequence.
type knownProgression struct {
	isGeometric   bool
	first, change *term.Term
}

// from returns the term that is so many steps after one.
func (p knownProgression) from(start, steps *term.Term) *term.Term {
	if p.isGeometric {
		return term.Product(start, term.Power(p.change, steps))
	}
	return term.Sum(start, term.Product(steps, p.change))
}

func (p knownProgression) at(n *term.Term) *term.Term { return p.from(p.first, minus(n, one)) }

func (p knownProgression) sum(n *term.Term) *term.Term {
	if p.isGeometric {
		return over(term.Product(p.first, minus(one, term.Power(p.change, n))), minus(one, p.change))
	}
	return term.Product(over(n, two), term.Sum(term.Product(two, p.first), term.Product(minus(n, one), p.change)))
}

// fromFacts finds terms and sums of a progression from two of its terms, or from one and its difference or ratio.
func fromFacts(m *maker) {
	facts, asked := m.factsAndAsked()
	p, names, id := knownProgression{isGeometric: m.asks(task.Geometric)}, "d", "common-difference"
	if p.isGeometric {
		names, id = "r q", "common-ratio"
	}
	var terms []*term.Term
	for _, fact := range facts {
		switch stem, place := placeOf(fact.Args[0]); {
		case place > 0 && stem != "S" && fact.Args[1].IsConstant():
			terms = append(terms, fact)
		case m.need(slices.Contains(strings.Fields(names), fact.Args[0].Name) && fact.Args[1].IsConstant(), notOfKind):
			p.change = fact.Args[1]
		}
	}
	if !m.need(m.misfit == "" && (len(terms) > 1 || len(terms) == 1 && p.change != nil), "recipe.too-few-facts") {
		return
	}
	isAsked := func(s *Stage) bool {
		return slices.ContainsFunc(asked, func(t *term.Term) bool { return m.Calls(t, s) })
	}
	_, start := placeOf(terms[0].Args[0])
	var found []*Stage
	if p.change == nil {
		s := m.changeBetween(p, terms[0], terms[1], id, letters(names))
		if s == nil {
			return
		}
		p.change, found = lastSide(s.Value), []*Stage{s}
	} else {
		for name := range strings.FieldsSeq(names) {
			m.letters[name] = p.change
		}
	}
	if p.first = terms[0].Args[1]; start > 1 {
		s := m.value(Spare, "term-formula", p.from(p.first, term.Int(1-start)), letters("a_1 u_1 b_1 a")...).after(found...)
		p.first, found = s.Value, append(found, s)
	}
	m.need(!p.isGeometric || !p.change.Is(0) && !p.change.Is(1), "recipe.no-progression")
	for _, fact := range terms {
		_, place := placeOf(fact.Args[0])
		m.need(alike(p.at(term.Int(place)), fact.Args[1]), "recipe.no-progression")
	}
	n := term.Letter("n")
	m.let("a", p.first)
	for _, stem := range []string{"a_", "u_", "b_"} {
		m.functions[stem] = function{"n", p.at(n)}
	}
	m.functions["S_"], m.Notes = function{"n", p.sum(n)}, facts
	for _, s := range found {
		if isAsked(s) {
			s.Role = Answer
		}
	}
	var answers []*Stage
	for _, letter := range asked {
		if slices.ContainsFunc(found, func(s *Stage) bool { return m.Calls(letter, s) }) {
			continue
		}
		stem, place := placeOf(letter)
		if !m.need(m.isCall(m.asCall(letter)) && (place > 0 || letter.Name == stem+"_n"), notOfKind) {
			return
		}
		index, heads := n, []*term.Term{letter}
		if place > 0 {
			index, m.Notes = term.Int(place), append(m.Notes, equal(n, term.Int(place)))
		}
		if place > 0 && len(asked) == 1 {
			heads = append(heads, term.Letter(stem+"_n"))
		}
		var s *Stage
		switch {
		case stem == "S":
			s = m.value(Answer, "progression-sum", p.sum(index), append(heads, term.Letter("S"))...)
			if last := m.simplest(p.at(index)); !p.isGeometric {
				m.instead(s, over(term.Product(index, term.Sum(p.first, last)), two))
			}
		case place == 1:
			s = m.value(Spare, "term-formula", p.first, heads...).given()
		default:
			s = m.value(Answer, "term-formula", p.at(index), heads...).after(found...)
			if i := slices.IndexFunc(answers, func(s *Stage) bool { return s.Role == Answer }); i >= 0 {
				s.after(answers[i])
			}
			if before := p.at(minus(index, one)); place > 2 { // it may be reached term by term
				s.after(m.test(Spare, "term-formula", func(line *term.Term) bool {
					return line.Op == term.Equal && line.Args[0].Size() > 1 && alike(line.Args[1], before)
				}))
			}
			s.Given = len(asked) > 2 // a few terms are found in the head
		}
		answers = append(answers, s)
	}
	m.inOrder(answers...)
}

// changeBetween adds the stage that finds a difference or a ratio from two terms. It returns nil if there is no one such.
func (m *maker) changeBetween(p knownProgression, a, b *term.Term, id string, names []*term.Term) *Stage {
	_, from := placeOf(a.Args[0])
	_, to := placeOf(b.Args[0])
	early, late := a.Args[1], b.Args[1]
	switch {
	case !m.need(to > from && (!p.isGeometric || expr.Finite(over(late, early).Float(nil))), "recipe.too-few-facts"):
		return nil
	case to == from+1 && p.isGeometric:
		return m.value(Working, id, over(late, early), names...).given()
	case to == from+1:
		return m.value(Working, id, minus(late, early), names...).given()
	case p.isGeometric && (to-from)%2 == 0:
		m.need(false, "recipe.two-ratios")
		return nil
	}
	p.change = names[0]
	s := m.solve(Working, id, equal(late, p.from(early, term.Int(to-from))), names[0])
	if s.Heads = names; !p.isGeometric {
		m.instead(s, over(minus(late, early), minus(term.Int(to), term.Int(from))))
	}
	if !m.need(s.Value.Op == term.Equal && s.Value.Args[1].IsConstant(), tooHard) {
		return nil
	}
	return s
}

// recursion finds each term from those before it, up to the last that is asked.
func recursion(m *maker) {
	facts, asked := m.factsAndAsked()
	i := slices.IndexFunc(facts, func(fact *term.Term) bool { return !fact.Args[1].IsConstant() })
	if !m.need(i >= 0, notOfKind) {
		return
	}
	law, last := facts[i], 0
	stem, _ := placeOf(law.Args[0])
	m.Notes = facts
	for _, fact := range slices.Delete(slices.Clone(facts), i, i+1) {
		m.letters[fact.Args[0].Name] = fact.Args[1]
	}
	for _, letter := range asked {
		own, place := placeOf(letter)
		m.need(own == stem && place > 0 && place <= maxStrips, notOfKind)
		last = max(last, place)
	}
	// placeAt returns the place of a term of the law, such as a_{n-1}, at an n.
	placeAt := func(letter *term.Term, n float64) float64 {
		_, index, _ := strings.Cut(letter.Name, "_")
		if t, err := term.Parse(strings.Trim(index, "{}")); err == nil {
			return t.Float(pointWith("n", n))
		}
		return math.NaN()
	}
	values := map[string]*term.Term{}
	var listed, before []*Stage
	for place := 1; place <= last && m.misfit == ""; place++ {
		name := term.Letter(stem + "_" + strconv.Itoa(place))
		role := Spare
		if slices.ContainsFunc(asked, name.SameAs) {
			role = Answer
		}
		var s *Stage
		if given := m.letters[name.Name]; given != nil {
			s = m.value(Spare, "recurrence", given, name).given()
		} else {
			n := float64(place) - placeAt(law.Args[0], 0)
			filled := law.Args[1].Rewrite(func(part *term.Term) *term.Term {
				if part.Op != term.Symbol {
					return nil
				} else if part.Name == "n" {
					return numeral(n, 9)
				}
				earlier := stem + "_" + strconv.FormatFloat(placeAt(part, n), 'f', -1, 64)
				return cmp.Or(values[earlier], m.letters[earlier])
			})
			if !m.need(expr.Finite(filled.Float(nil)), "recipe.too-few-facts") {
				return
			}
			s = m.value(max(role, Working), "recurrence", filled, name).after(before...)
			before = []*Stage{s}
		}
		if values[name.Name] = s.Value; role == Answer {
			listed = append(listed, s)
		}
	}
	m.inOrder(listed...)
}
