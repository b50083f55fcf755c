package derive

import (
	"math"
	"math/cmplx"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// complexSubject reads what is written only over C: families of roots, r and θ, and z = x + iy.
func complexSubject() subject {
	return subject{
		takes: func(t *task.Task) bool { return t.Complex },
		plan:  (*judging).planParts,
		read: func(j *judging, t *term.Term) (*term.Term, ruling) {
			if j.task.Verb == task.Solve {
				t = j.withRootsListed(withImaginaryRoots(t))
				if r, ok := j.inParts(t); ok {
					return nil, r
				}
			}
			if z := j.partsOfLetter(t); z != nil {
				return nil, j.letParts(t.Args[0], z)
			}
			if j.task.Polar && j.namesAnswer(t) {
				return nil, j.mainChain(sidesOf(t)[1:], true)
			}
			if r, ok := j.aboutPolar(t); ok {
				return nil, r
			}
			return t, ruling{}
		},
	}
}

// namesAnswer reports whether "z = …" gives a number in polar form that is none of those on the page, and so is a false answer and no definition.
func (j *judging) namesAnswer(t *term.Term) bool {
	sides := sidesOf(t)
	if sides == nil || !term.Same(sides[0], term.Letter("z")) || !slices.Equal(j.newLetters(t), []string{"z"}) || !j.main[0].solver.Finished(sides[len(sides)-1]) {
		return false
	}
	z := j.meaningOf(sides[1]).Complex(nil)
	return !slices.ContainsFunc(j.complexNumbers(), func(other *term.Term) bool { return cmplx.Abs(other.Complex(nil)-z) < 0.02*cmplx.Abs(z) })
}

// withImaginaryRoots writes √(-16) as i√16, which the fast evaluator has a value for.
func withImaginaryRoots(t *term.Term) *term.Term {
	return t.Rewrite(func(part *term.Term) *term.Term {
		if !part.Calls(notation.Sqrt) || part.HasImaginary() || !(part.Args[0].Float(nil) < 0) {
			return nil
		}
		return term.Product(term.New(term.Imaginary), part.WithArgs(term.Tidy(term.Negated(part.Args[0])))).At(part.Span)
	})
}

// withRootsListed writes out z_k = 2 cis((π + 2πk)/3), for the k that are named or else for all, and reads z_0 as z.
func (j *judging) withRootsListed(t *term.Term) *term.Term {
	const most = 12
	z := j.task.Unknowns[0]
	for _, letter := range j.newLetters(t) {
		if number, ok := strings.CutPrefix(letter, z+"_"); ok && len(number) == 1 && strings.ContainsAny(number, "0knm") {
			t = t.Substitute(letter, term.Letter(z))
		}
	}
	relations := t.Relations()
	if t.Has(term.And) && !t.Contains(func(part *term.Term) bool { return part.Chained }) && len(j.task.Unknowns) == 1 && j.main[0].isRoots(t) {
		t = term.Any(relations...)
	}
	isIndex := func(part *term.Term) bool { return part.Op == term.Index }
	if len(relations) == 0 || !term.Same(relations[0].Args[0], term.Letter(z)) || !relations[0].Contains(isIndex) || !relations[0].HasImaginary() {
		return t
	}
	var ks []*term.Term
	for _, r := range relations[1:] {
		if !isIndex(r.Args[0]) && !isIndex(r.Args[1]) {
			return t
		} else if r.Op == term.Equal {
			ks = append(ks, r.Args[1])
		}
	}
	rootAt := func(k *term.Term) *term.Term {
		return relations[0].Rewrite(func(part *term.Term) *term.Term {
			if isIndex(part) {
				return k
			}
			return nil
		})
	}
	for k, named := 0, ks != nil; !named; k++ {
		if k == most {
			return t
		}
		ks = append(ks, term.Int(k))
		named = term.Near(rootAt(ks[0]).Args[1].Float(nil), rootAt(term.Int(k + 1)).Args[1].Float(nil))
	}
	var roots []*term.Term
	for _, k := range ks {
		roots = append(roots, rootAt(k))
	}
	// The family is the formula itself, and so is working even if the polar form was left out.
	listed := term.Any(roots...)
	if main := &j.main[0]; len(roots) > 2 && main.compare(j.budget, main.premise.Meaning, listed) == equiv.Same {
		main.prepared = true
	}
	return listed
}

// polarMeaning returns what a letter usually stands for beside the number z, or nil.
func polarMeaning(letter string, z *term.Term, turns int) *term.Term {
	switch stem, _, _ := strings.Cut(letter, "_"); stem {
	case "r", "rho":
		return term.New(term.Abs, z)
	case "theta", "phi":
		return term.Sum(term.Apply(notation.Arg, z), term.Product(term.Int(2*turns), term.New(term.Pi)))
	case "z", "w":
		return z
	}
	return nil
}

// aboutPolar judges a statement about the modulus r and the argument θ of any number on the page, which z may name.
func (j *judging) aboutPolar(t *term.Term) (ruling, bool) {
	t = t.Rewrite(func(part *term.Term) *term.Term {
		if part.Op == term.Index {
			return term.Int(0)
		}
		return nil
	})
	isOwn := func(letter string) bool { return j.task.Subject.Mentions(letter) }
	isPolar := func(letter string) bool {
		return !isOwn(letter) && polarMeaning(letter, t, 0) != nil && letter[0] != 'z' && letter[0] != 'w'
	}
	letters := term.Letters(t)
	measures := t.Contains(func(part *term.Term) bool {
		return (part.Op == term.Abs || part.Calls(notation.Arg)) && part.Args[0].Op == term.Symbol && !slices.Contains(j.letters(), part.Args[0].Name)
	})
	if !t.Has(term.Equal) || t.Mentions(term.Ditto.Name) || !measures && !slices.ContainsFunc(letters, isPolar) ||
		slices.ContainsFunc(j.newLetters(t), func(letter string) bool { return polarMeaning(letter, t, 0) == nil }) {
		return ruling{}, false
	}
	bind := func(t, z *term.Term, turns int) *term.Term {
		for _, letter := range letters {
			if meaning := polarMeaning(letter, z, turns); meaning != nil && (isPolar(letter) || isOwn(letter) || slices.Contains(j.newLetters(t), letter)) {
				t = t.Substitute(letter, meaning)
			}
		}
		return move.NewLine(t, j.lets).Meaning
	}
	for _, z := range j.complexNumbers() {
		for _, turns := range []int{0, 1, -1} {
			bound := bind(t, z, turns)
			switch sides := sidesOf(bound); {
			case !j.holdsOfNumbers(bound):
			case measures && sides != nil && sides[0].Op == j.task.Subject.Op && j.main[0].hasValue(j.budget, sides[0]): // |z| is what is asked for
				return j.mainChain(sides[1:], true), true
			default:
				return j.notePolar(t, isPolar), true
			}
		}
	}
	if len(j.newLetters(t)) == 0 && j.holdsOfNumbers(move.NewLine(t, j.lets).Meaning) {
		return correct(Aside, "derive.aside"), true
	}
	j.noteLetters(t, isPolar)
	for _, z := range j.complexNumbers() {
		reflected := term.Rectangular(term.New(term.Abs, term.Apply(notation.Re, z)), term.New(term.Abs, term.Apply(notation.Im, z)))
		if j.holdsOfNumbers(bind(t, reflected, 0)) { // some call the acute angle θ, and then correct it
			return unsure("derive.acute-angle"), true
		}
	}
	return ruling{verdict: verdict.Incorrect, code: verdict.False, why: message.New("derive.false-polar")}, true
}

// holdsOfNumbers reports whether a statement without letters is true, as far as its decimals go.
func (j *judging) holdsOfNumbers(t *term.Term) bool {
	if !t.IsConstant() || !t.Contains(func(part *term.Term) bool { return part.Op == term.Number && part.Name != "" }) && !t.Holds(nil) {
		return false
	}
	draft := *j
	return draft.rounded(t, func(c claim) ruling {
		if holds, _ := j.main[0].holds(j.budget, c.Meaning); holds {
			return correct(Aside, "derive.aside")
		}
		return undecided()
	}).verdict == verdict.Correct
}

// notePolar accepts a true statement about r and θ, and pays for it if the way ahead goes through the polar form.
func (j *judging) notePolar(t *term.Term, isPolar func(string) bool) ruling {
	r, main := correct(Aside, "derive.aside"), &j.main[0]
	j.noteLetters(t, isPolar)
	plan, _ := main.solver.Plan(j.budget, main.current.Written, main.current.Lets)
	worksOut := slices.ContainsFunc(t.Relations(), func(relation *term.Term) bool { return relation.Args[1].IsConstant() })
	if worksOut && slices.ContainsFunc(plan, func(step rule.Step) bool { return step.Rule.ID == "to-polar" }) {
		r.rules = []*rule.Rule{rule.ByID("to-polar")}
		main.prepare(j.budget, main.current)
	}
	return r
}

// noteLetters gives r and θ the values that a line states, for the lines after it.
func (j *judging) noteLetters(t *term.Term, isPolar func(string) bool) {
	statements := t.Conditions()
	if t.Chained {
		statements = []*term.Term{t}
	}
	for _, statement := range statements {
		if sides := sidesOf(statement); sides != nil && sides[0].Op == term.Symbol && isPolar(sides[0].Name) && sides[len(sides)-1].IsConstant() {
			j.forget(sides[0].Name)
			j.let(sides[0].Name, sides[len(sides)-1])
		}
	}
}

// complexNumbers returns those that a student may be putting in polar form: the numbers
// of the lines, and of the way ahead.
func (j *judging) complexNumbers() (numbers []*term.Term) {
	const most = 24
	main := &j.main[0]
	var lines []*term.Term
	for _, let := range j.lets {
		lines = append(lines, let.Value)
	}
	for _, line := range main.origins() {
		lines = append(lines, line.Meaning)
	}
	plan, _ := main.solver.Plan(j.budget, main.premise.Written, nil)
	for _, step := range slices.Backward(plan) {
		lines = append(lines, step.Line)
	}
	var add func(t *term.Term, isWhole bool)
	add = func(t *term.Term, isWhole bool) {
		z := t.Complex(nil)
		known := func(other *term.Term) bool { return cmplx.Abs(other.Complex(nil)-z) < 1e-9 }
		if (isWhole || t.HasImaginary()) && t.IsConstant() && !t.IsStatement() && z != 0 && !math.IsNaN(real(z)) && len(numbers) < most && !slices.ContainsFunc(numbers, known) {
			numbers = append(numbers, t)
		}
		for _, arg := range t.Args {
			if t.Op != term.Add || !t.IsConstant() || arg.Contains(func(part *term.Term) bool { return part.Op == term.Add || part.Op == term.Pow }) {
				add(arg, t.IsRelation())
			}
		}
	}
	for _, line := range lines {
		add(line, true)
	}
	return numbers
}

// roundedComplex rounds the two parts of a number, or its modulus and its argument if the task asks for those.
func roundedComplex(t *task.Task, z *term.Term) *term.Term {
	if re, im, ok := z.RealAndImaginary(); ok && !t.Polar {
		return term.Rectangular(round(t, re), round(t, im))
	}
	return z.Rewrite(func(part *term.Term) *term.Term {
		if part.HasImaginary() || part.Op == term.Euler || part.IsTrig() {
			return nil
		}
		return round(t, part)
	})
}
