package derive

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/poly"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// Once a student writes z = x + iy, an equation is a real system in x and y. That is a derivation of its own:
//
//	z + 2z̄ = 3 - i
//	z = x + iy
//	x + iy + 2(x - iy) = 3 - i    each line is parted, and judged there
//	3x = 3, -y = -1
//	z = 1 + i                     as x = 1, y = 1

// A realParts is the real system of a complex equation, and its working. It never changes.
type realParts struct {
	Derivation
	z       *term.Term // x + iy; nil if the task's own unknowns are the real ones
	written bool       // a line has shown the system, so that an answer may follow
}

// The progress that writing the system earns, and the most that its working does until z is given.
const (
	partingShare = 0.3
	systemShare  = 0.6
)

// parted returns the real system of the task, with z as its unknown if that is not nil. It returns nil if there is none.
func (j *judging) parted(z *term.Term) *realParts {
	p := &realParts{z: z}
	unknowns := j.task.Unknowns
	if z != nil {
		unknowns = term.Letters(z)
	}
	system, where := j.realSystem(p, j.task.Subject), j.realSystem(p, j.task.Where)
	if system == nil || where == nil {
		return nil
	}
	p.Derivation = *New(&task.Task{Verb: task.Solve, Subject: system, Unknowns: unknowns, Where: where, Digits: j.task.Digits, Decimals: j.task.Decimals})
	return p
}

// realSystem returns a statement in the real unknowns, or nil. A side that had i is multiplied out.
func (j *judging) realSystem(p *realParts, t *term.Term) *term.Term {
	if p.z != nil {
		t = t.Substitute(j.task.Unknowns[0], p.z)
	}
	system := t.InRealParts()
	if system == nil || !t.HasImaginary() {
		return system
	}
	return system.Rewrite(func(side *term.Term) *term.Term {
		if side.IsStatement() {
			return nil
		}
		ring := poly.NewRing(j.budget)
		if expanded, ok := ring.Poly(side); ok && !side.IsConstant() {
			return ring.Term(expanded)
		}
		return term.Tidy(side)
	})
}

// partsOfUnknown returns the x + iy of z = x + iy, or nil if t is anything else.
func (j *judging) partsOfUnknown(t *term.Term) *term.Term {
	if t.Op == term.And && len(t.Args) > 0 && !t.Chained && !slices.ContainsFunc(t.Args[1:], func(other *term.Term) bool { return !other.Has(term.Call) }) {
		t = t.Args[0] // with its conjugate beside it
	}
	if t.Op != term.Equal || len(j.task.Unknowns) != 1 || !term.Same(t.Args[0], term.Letter(j.task.Unknowns[0])) {
		return nil
	}
	return j.partsOfLetter(t)
}

// partsOfLetter is partsOfUnknown for any letter of the task.
func (j *judging) partsOfLetter(t *term.Term) *term.Term {
	if t.Op != term.Equal || t.Args[0].Op != term.Symbol || !j.task.Subject.Mentions(t.Args[0].Name) {
		return nil
	}
	re, im, ok := t.Args[1].RealAndImaginary()
	if !ok || re.Op != term.Symbol || im.Op != term.Symbol || len(j.newLetters(t)) != 2 {
		return nil
	}
	return t.Args[1]
}

// letParts makes the two letters of x + iy stand for the parts of z, where there is no equation to part.
func (j *judging) letParts(z, parts *term.Term) ruling {
	re, im, _ := parts.RealAndImaginary()
	r := j.let(re.Name, term.Apply(notation.Re, z)).and(j.let(im.Name, term.Apply(notation.Im, z)))
	j.end = ending{}
	return r
}

// inParts judges a line that parts the unknown, or that belongs to the real system.
func (j *judging) inParts(t *term.Term) (ruling, bool) {
	if j.parts == nil && j.task.HasRealUnknowns() {
		j.parts = j.parted(nil)
	}
	if z := j.partsOfUnknown(t); z != nil {
		if j.parts = j.parted(z); j.parts == nil {
			return undecided(), true
		}
		return ruling{verdict: verdict.Correct, code: verdict.Definition, why: message.New("derive.parts")}, true
	}
	p := j.parts
	if p == nil || !t.IsStatement() || !t.Mentions(append(slices.Clone(p.task.Unknowns), j.task.Unknowns...)...) {
		return ruling{}, false
	}
	inZ := !t.Mentions(p.task.Unknowns...)
	if inZ {
		before := j.clone()
		if r := j.plainStretch(t); r.verdict == verdict.Correct || !j.main[0].isRoots(t) {
			return r, true
		}
		j.sheet = before
	}
	system := j.realSystem(p, t)
	if system == nil {
		return undecided(), true
	}
	inner := &judging{sheet: p.sheet.clone(), task: p.task, budget: j.budget, line: j.line, allowed: j.allowed}
	givesValues := inner.main[0].isRoots(system)
	r := inner.stretch(system)
	if r.verdict == verdict.Correct && givesValues && !p.written && !inner.main[0].isRoots(p.task.Subject) {
		inner.sheet, r = p.sheet.clone(), ruling{verdict: verdict.Unsupported, code: Leap}
	}
	next := &realParts{Derivation{p.task, inner.sheet}, p.z, p.written || r.verdict == verdict.Correct && (r.code == NoNearer || r.code == Move)}
	if next.written && !p.written {
		r.code, r.rules = Move, append([]*rule.Rule{rule.ByID("equate-parts")}, r.rules...)
		next.sheet.main[0].prepared = true
	}
	j.parts = next
	j.payForParts(t, r, inZ)
	return r, true
}

// payForParts carries what the real system has come to over to the task.
func (j *judging) payForParts(t *term.Term, r ruling, inZ bool) {
	main, p := &j.main[0], j.parts
	if p.written {
		main.progress = max(main.progress, partingShare+systemShare*p.sheet.progress())
	}
	switch {
	case p.z == nil:
		main.solved, j.answered = p.sheet.solved() || main.solved, p.sheet.answered
		if p.sheet.progress() == 1 {
			main.progress = 1
		}
	case inZ && r.verdict >= verdict.Unsupported:
		allowed := j.allowed
		j.allowed = r.verdict == verdict.Correct
		j.plainStretch(t)
		j.allowed = allowed
	case inZ:
		j.answered = false
	}
}

// planParts returns the way through the real system, if the student is on it or the task needs it, and else nil.
func (j *judging) planParts() (lines []Worked) {
	p, equate := j.parts, rule.ByID("equate-parts")
	write := func(line *term.Term, r *rule.Rule) { lines = append(lines, j.worked("", line, r)) }
	switch {
	case j.task.Verb != task.Solve:
		return nil
	case p == nil && j.task.HasRealUnknowns():
		p = j.parted(nil)
	case p == nil && len(j.task.Unknowns) == 1 && equiv.NeedsParts(j.task.Subject, j.task.Unknowns):
		letters := []string{"x", "y"}
		if slices.ContainsFunc(j.letters(), func(letter string) bool { return slices.Contains(letters, letter) }) {
			letters = []string{"u", "v"}
		}
		if p = j.parted(term.Rectangular(term.Letter(letters[0]), term.Letter(letters[1]))); p != nil {
			write(term.New(term.Equal, term.Letter(j.task.Unknowns[0]), p.z), equate)
		}
	}
	if p == nil {
		return nil
	}
	if !p.written {
		write(p.task.Subject, equate)
	}
	inner := &judging{sheet: p.sheet.clone(), task: p.task, budget: j.budget}
	rest, ok := inner.plan()
	if !ok {
		return nil
	}
	last := inner.main[0].current.Written
	for _, line := range rest {
		if last = line.Line; len(lines) == 0 || !term.Same(last, lines[len(lines)-1].Line) {
			lines = append(lines, line)
		}
	}
	if p.z != nil && (inner.main[0].isRoots(last) || term.Same(last, term.False)) {
		var roots []*term.Term
		for _, point := range last.Cases() {
			root := p.z
			for _, value := range point.Relations() {
				root = root.Replace(value.Sides())
			}
			if re, im, ok := root.RealAndImaginary(); ok {
				root = term.Rectangular(re, im)
			}
			roots = append(roots, term.New(term.Equal, term.Letter(j.task.Unknowns[0]), root))
		}
		write(term.Any(roots...), rule.ByID("substitute-back"))
	}
	return lines
}
