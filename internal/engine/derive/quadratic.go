package derive

import (
	"slices"
	"strings"
	"sync"

	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A quadratic is ax² + bx + c on the page. It gives a, b, c, D, x_1 and x_2 their usual meanings.
type quadratic struct {
	x, a, b, c *term.Term
	line       move.Line // that it was found in
	slipped    bool      // that line is false
}

// The quadratic formula is read when it is first needed, since the reader has tables to build.
var (
	discriminant  = sync.OnceValue(func() *term.Term { return term.MustParse("B^2 - 4A C") })
	numberedRoots = sync.OnceValue(func() [2]*term.Term {
		return [2]*term.Term{term.MustParse("(-B + sqrt(B^2 - 4A C))/(2A)"), term.MustParse("(-B - sqrt(B^2 - 4A C))/(2A)")}
	})
)

func isDiscriminant(letter string) bool {
	stem, _, _ := strings.Cut(letter, "_")
	return slices.Contains([]string{"D", "Delta", "Δ", "Д", "d"}, stem)
}

func isNumbered(letter string) bool {
	return strings.HasSuffix(letter, "_1") || strings.HasSuffix(letter, "_2")
}

// meaningOf returns what a letter usually stands for, or nil. A numbered letter has
// a second meaning: the other root, or for D_1 the quarter that is used when b is even.
func (q quadratic) meaningOf(letter string, second bool) *term.Term {
	stem, number, _ := strings.Cut(letter, "_")
	switch {
	case letter == "a":
		return q.a
	case letter == "b":
		return q.b
	case letter == "c":
		return q.c
	case letter == "D_1" && second:
		return term.Tidy(term.New(term.Div, q.fill(discriminant()), term.Int(4)))
	case isDiscriminant(letter):
		return q.fill(discriminant())
	case q.x.Op == term.Symbol && stem == q.x.Name && (number == "1" || number == "2"):
		if second == (number == "1") {
			return q.fill(numberedRoots()[1])
		}
		return q.fill(numberedRoots()[0])
	}
	return nil
}

func (q quadratic) fill(formula *term.Term) *term.Term {
	return term.Tidy(formula.Rewrite(func(t *term.Term) *term.Term {
		if t.Op != term.Symbol {
			return nil
		}
		return map[string]*term.Term{"A": q.a, "B": q.b, "C": q.c}[t.Name]
	}))
}

// quadratics returns those that the student may have in mind, the latest first.
func (j *judging) quadratics() []quadratic {
	const most = 12
	var found []quadratic
	search := func(tracks []track, slipped bool) {
		for i := range slices.Backward(tracks) {
			t := &tracks[i]
			lines := t.origins()
			plan, _ := t.solver.Plan(j.budget, t.current.Written, t.current.Lets)
			for _, step := range plan[:min(len(plan), 3)] {
				lines = append(lines, move.NewLine(step.Line, step.Lets))
			}
			for _, line := range lines {
				for _, q := range j.quadraticsIn(line) {
					known := func(p quadratic) bool { return term.Same(p.a, q.a) && term.Same(p.b, q.b) && term.Same(p.c, q.c) }
					if q.slipped = slipped; len(found) < most && !slices.ContainsFunc(found, known) {
						found = append(found, q)
					}
				}
			}
		}
	}
	search(j.sides, false)
	search(j.main, false)
	search(j.slips, true)
	return found
}

func (j *judging) quadraticsIn(line move.Line) []quadratic {
	var sums []*term.Term
	for part := range line.Written.Parts() {
		if part.IsRelation() {
			sums = append(sums, part.Gap(), term.Negated(part.Gap()))
		} else if part.Op == term.Add {
			sums = append(sums, part)
		}
	}
	varies := func(t *term.Term) bool {
		meaning := move.NewLine(t, line.Lets).Meaning
		return meaning.Mentions(j.task.Unknowns...) || j.task.Verb != task.Solve && !meaning.IsConstant()
	}
	var found []quadratic
	for _, sum := range sums {
		ring := poly.NewRing(j.budget)
		p, _ := ring.Poly(sum)
		for _, v := range p.Vars() {
			if p.Degree(v) != 2 || !varies(ring.Kernel(v)) {
				continue
			}
			k := p.Coefficients(v)
			q := quadratic{x: ring.Kernel(v), a: ring.Term(k[2]), b: ring.Term(k[1]), c: ring.Term(k[0]), line: line}
			if j.task.Verb != task.Solve || !varies(term.New(term.Tuple, q.a, q.b, q.c)) {
				found = append(found, q)
			}
		}
	}
	return found
}

func isABC(letter string) bool { return letter == "a" || letter == "b" || letter == "c" }

// namesTerms reports whether a, b and c stand for the terms of a formula such as a² - b², as one of them has shown.
func (j *judging) namesTerms() bool {
	return j.task.Verb != task.Solve && slices.ContainsFunc(j.lets, func(let rule.Let) bool { return isABC(let.Letter) && !let.Value.IsConstant() })
}

// usesQuadraticLetters reports whether a term has new letters, and a quadratic on the page gives them all a meaning.
func (j *judging) usesQuadraticLetters(t *term.Term) bool {
	fresh := j.newLetters(t)
	usual := func(letter string) bool {
		return isDiscriminant(letter) || isABC(letter) && !j.namesTerms() || isNumbered(letter)
	}
	return len(fresh) > 0 && !slices.ContainsFunc(fresh, func(letter string) bool { return !usual(letter) }) &&
		slices.ContainsFunc(j.quadratics(), func(q quadratic) bool { return q.bind(t, fresh, false) != nil })
}

// bind writes some letters out by their usual meanings. It returns nil if one has none.
func (q quadratic) bind(t *term.Term, letters []string, second bool) *term.Term {
	for _, letter := range letters {
		meaning := q.meaningOf(letter, second)
		if meaning == nil {
			return nil
		}
		t = t.Substitute(letter, meaning)
	}
	return t
}

// withQuadraticLetters judges a term by each quadratic that it may be about.
func (j *judging) withQuadraticLetters(t *term.Term) ruling {
	type binding struct {
		quadratic
		bound *term.Term
	}
	fresh := j.newLetters(t)
	numbered := slices.ContainsFunc(fresh, isNumbered)
	bindings := func(yield func(binding) bool) {
		for _, q := range j.quadratics() {
			if bound := q.bind(t, fresh, false); bound != nil && (!yield(binding{q, bound}) || numbered && !yield(binding{q, q.bind(t, fresh, true)})) {
				return
			}
		}
	}
	r := best(j, bindings, func(b binding) ruling {
		if len(term.Letters(b.bound)) > len(term.Letters(b.a, b.b, b.c)) && !b.slipped {
			return j.claims(b.bound) // the formula for the roots, in letters
		}
		return j.aboutQuadratic(b.quadratic, t, b.bound)
	})
	j.end = endingOf(t)
	j.end.aside = true
	return r
}

// aboutQuadratic judges a statement about the coefficients, the discriminant or the sum and the product of the roots.
func (j *judging) aboutQuadratic(q quadratic, t, bound *term.Term) ruling {
	switch holds, known := j.main[0].holds(j.budget, bound); {
	case !known:
		return undecided()
	case !holds:
		if wrong, ok := q.as(t); ok && !q.slipped {
			j.openSlip(wrong, true)
		}
		return ruling{verdict: verdict.Incorrect, code: verdict.False, why: message.New("derive.false-quadratic")}
	case q.slipped:
		return followThrough()
	}
	r := correct(Aside, "derive.aside")
	worksOut := func(r *term.Term) bool { return r.Op == term.Equal && len(j.newLetters(r.Args[1])) == 0 }
	if !slices.ContainsFunc(t.Relations(), worksOut) {
		return r
	}
	named, number := t.Relations()[0].Args[0], bound.Relations()[0].Args[0]
	switch fresh := j.newLetters(named); {
	case len(fresh) == 1 && isDiscriminant(fresh[0]) && (named.Op == term.Symbol || named.Calls(notation.Sqrt) || named.Op == term.Div && named.Args[1].Is(4)),
		len(fresh) == 3 && j.main[0].probe.Equal(number, q.fill(discriminant())):
		r.rules = []*rule.Rule{rule.ByID("discriminant")}
	case len(fresh) == 2 && isNumbered(fresh[0]) && named.Size() == 3 && (named.Op == term.Add || named.Op == term.Mul):
		r.rules = []*rule.Rule{rule.ByID("vieta")}
	default:
		return r
	}
	j.prepare(q, number)
	return r
}

// prepare pays for working out a number that the roots of a quadratic come from.
func (j *judging) prepare(q quadratic, number *term.Term) {
	j.noted = appended(lastOf(j.noted, maxLines), number)
	for _, tracks := range [][]track{j.main, j.sides} {
		for i := range tracks {
			tracks[i].prepare(j.budget, q.line)
		}
	}
}

// worksOutDiscriminant pays for arithmetic that comes to the discriminant of a quadratic on the page, and reports whether it does.
func (j *judging) worksOutDiscriminant(number *term.Term) bool {
	for _, q := range j.quadratics() {
		if !q.slipped && j.main[0].probe.Equal(number, q.fill(discriminant())) {
			j.prepare(q, number)
			return true
		}
	}
	return false
}

// hasNegativeDiscriminant reports whether a statement is the formula for the roots, and shows that there are none.
func (j *judging) hasNegativeDiscriminant(statement *term.Term) bool {
	// With its sign turned the root has a value, so the rest of the formula can be compared.
	turned := func(t *term.Term) *term.Term {
		return t.Rewrite(func(part *term.Term) *term.Term {
			if part.Calls(notation.Sqrt) && part.Args[0].Float(nil) < 0 {
				return part.WithArgs(term.Negated(part.Args[0]))
			}
			return nil
		})
	}
	withValue := turned(statement)
	if withValue == statement || len(withValue.Relations()) == 0 {
		return false
	}
	main := &j.main[0]
	for _, q := range j.quadratics() {
		differs := func(r *term.Term) bool {
			root := main.recogniser.Root(r)
			return root == nil || !main.probe.Equal(root, turned(q.fill(numberedRoots()[0]))) && !main.probe.Equal(root, turned(q.fill(numberedRoots()[1])))
		}
		if !q.slipped && !slices.ContainsFunc(withValue.Relations(), differs) {
			j.prepare(q, q.fill(discriminant()))
			return true
		}
	}
	return false
}

// as returns the equation that a false statement about the coefficients or the discriminant would be true of.
func (q quadratic) as(t *term.Term) (move.Line, bool) {
	changed := false
	statements := t.Conditions()
	if t.Chained {
		statements = []*term.Term{t}
	}
	for _, statement := range statements {
		sides := sidesOf(statement)
		if sides == nil || sides[0].Op != term.Symbol {
			continue
		}
		value := q.bind(sides[len(sides)-1], slices.DeleteFunc(term.Letters(sides[len(sides)-1]), func(l string) bool { return q.meaningOf(l, false) == nil }), false)
		switch letter := sides[0].Name; {
		case letter == "a":
			q.a = value
		case letter == "b":
			q.b = value
		case letter == "c":
			q.c = value
		case isDiscriminant(letter) && letter != "D_1":
			q.c = term.Tidy(term.New(term.Div, term.Difference(term.Power(q.b, term.Int(2)), value), term.Product(term.Int(4), q.a)))
		default:
			continue
		}
		changed = true
	}
	sum := term.Tidy(term.Sum(term.Product(q.a, term.Power(q.x, term.Int(2))), term.Product(q.b, q.x), q.c))
	return move.NewLine(term.New(term.Equal, sum, term.Int(0)), q.line.Lets), changed && q.line.Written.IsStatement()
}
