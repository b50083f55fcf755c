package follow

import (
	"cmp"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/derive"
	"github.com/steptrace/steptrace/internal/engine/function"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A thread is the derivation that works one expression out.
type thread struct {
	derivation *derive.Derivation
	start      *notation.Node // the first side of its chain
	head       *term.Term     // likewise
	source     *term.Term     // the expression, in the problem's names
	subject    *term.Term     // the same, with the functions and the numbers put in
	where      *term.Term     // the part of the variable's range that it is about

	ownUnits bool // as in its [setting]

	pays     []*problem.Operation // that it stands for
	whole    bool                 // it is all of them, and not a part of an integral
	offTrack bool                 // the head has another value, so it can only follow through
	alone    bool                 // its lines are not about one point
	stated   bool                 // a true line has worked it out, explained or not
	value    float64              // at the solution point
}

// maxThreads is the most that are kept. Past it, the oldest that pays for nothing is forgotten.
const maxThreads = 24

// newThread starts from an expression. It fails if that has a function which cannot be put in.
func (j *judging) newThread(source, where *term.Term) (thread, bool) {
	subject := j.working(source)
	if subject == nil {
		return thread{}, false
	}
	posed := &task.Task{Verb: task.Evaluate, Subject: subject, Where: where, Decimals: -1, Variable: j.variable()}
	switch subject.Op {
	case term.Derivative:
		if !term.Same(where, term.True) {
			posed.Subject = function.Branch(subject, j.pointIn(where))
		}
		posed.Verb, posed.Variable = task.Differentiate, subject.Variable()
	case term.Integral:
		posed.Verb, posed.Variable = task.Integrate, subject.Variable()
	}
	t := thread{derivation: derive.New(posed), source: source, subject: subject, where: where, ownUnits: j.ownUnits}
	t.alone = calculus.HasIndefinite(subject) || !term.Same(where, term.True)
	if t.pays, t.whole = j.standsFor(source, where); !t.whole && !t.alone {
		t.value = cmp.Or(j.notes.WrittenOut(source), term.Int(0)).Float(j.point)
	}
	return t, true
}

// keep adds a thread and returns its index.
func (j *judging) keep(t thread) int {
	if len(j.threads) == maxThreads {
		idle := max(slices.IndexFunc(j.threads, func(t thread) bool { return t.pays == nil }), 0)
		j.threads[idle] = t // callers hold the indexes of the others
		return idle
	}
	j.threads = append(j.threads, t)
	return len(j.threads) - 1
}

// working returns an expression as a derivation has it, with the functions and the numbers that the student
// has put in, or nil. The last differentiation of a function is left to do, unless it is under an operator.
func (j *judging) working(t *term.Term) *term.Term {
	failed := false
	writtenOut := func(value *term.Term) *term.Term {
		plain := j.notes.WrittenOut(value)
		if failed = failed || plain == nil; failed {
			return value
		}
		if plain = j.withNumbers(plain); value.Primes > 0 || !j.model.Calculus.IsGiven(value.Name) {
			return term.Tidy(plain)
		}
		return plain
	}
	var put func(part *term.Term, under bool) *term.Term
	put = func(part *term.Term, under bool) *term.Term {
		switch _, known := j.notes.Functions()[part.Name]; {
		case !known || part.Op != term.Applied:
			return part.Map(func(arg *term.Term) *term.Term { return put(arg, under || part.IsOperator()) })
		case !under && j.isDerivative(part):
			return term.New(term.Derivative, writtenOut(term.ValueOf(part.Name, part.Primes-1, part.Args...)), part.Args[0])
		}
		return writtenOut(part)
	}
	if t = j.withNumbers(put(t, false)); failed {
		return nil
	}
	return t
}

// withNumbers puts in the values that the student has, but for the variable's.
func (j *judging) withNumbers(t *term.Term) *term.Term {
	values := map[string]*term.Term{}
	for _, letter := range term.Letters(t) {
		if s := j.model.Named(letter); s != nil && letter != j.variable() && !j.model.IsStem(letter) && j.notes.Has(s.Slots()[0]) {
			if value := j.model.ExactNumber(s.Slots()[0], j.ownUnits); value != nil {
				values[letter] = value
			}
		}
	}
	return problem.WithValues(t, values)
}

// sourceFor returns the expression that the problem has for the first side of a chain, if that needs calculus, or nil.
func (j *judging) sourceFor(head *term.Term) *term.Term {
	m := j.model
	for _, f := range m.Formulas[:len(m.File.Formulas)] {
		chain := f.Line.Chains[0]
		left, _ := m.TermOf(chain.Sides[0], m.Calculus.Functions) // nil if it is no term
		right, _ := m.TermOf(chain.Sides[1], m.Calculus.Functions)
		if left != nil && right != nil && term.Same(left, head) && j.needsWork(right) && !j.waitsForFunction(right) {
			return right
		}
	}
	return nil
}

// waitsForFunction reports whether an expression has a function that the student has yet to find.
func (j *judging) waitsForFunction(t *term.Term) bool {
	return t.Contains(func(part *term.Term) bool {
		s := j.model.Named(part.Name)
		return part.Op == term.Applied && s != nil && !j.model.Calculus.IsGiven(part.Name) && !j.notes.HasReached(s.Slots()[0])
	})
}

// antiderivativeFor returns the indefinite integral that a side in the variable may be meant for, or nil.
// Under a name of the student's own it must be right, as nothing else says what is meant.
func (j *judging) antiderivativeFor(head, side *term.Term) *term.Term {
	source := j.sourceFor(head)
	for _, o := range j.model.Calculus.Operations {
		if o.Term.Op != term.Integral {
			continue
		}
		body := o.Term.Body().Substitute(o.Term.Variable(), term.Letter(j.variable()))
		isMeant := source != nil && j.constantIn(side) != "" && source.Contains(func(part *term.Term) bool { return term.Same(part, o.Term) })
		if isMeant || j.model.Named(head.Name) == nil && j.agree(term.DerivativeOf(side, j.variable()), body, term.True) {
			return term.IntegralOf(body, j.variable())
		}
	}
	return nil
}

// constantIn returns the letter that a side adds as a constant of integration, or "".
func (j *judging) constantIn(side *term.Term) string {
	for _, t := range side.Terms() {
		if t.Op == term.Symbol && j.isConstant(t.Name) {
			return t.Name
		}
	}
	return ""
}

func (j *judging) isConstant(letter string) bool {
	return j.model.Named(letter) == nil && strings.ContainsAny(letter[:1], "CcKk")
}

func (j *judging) isVariable(n *notation.Node) bool {
	return n.Op == notation.Symbol && n.Name.Text == j.variable()
}

// agree reports whether two expressions are one function of the variable, over a part of its range.
func (j *judging) agree(a, b, where *term.Term) bool {
	if a, b = j.notes.WrittenOut(a), j.notes.WrittenOut(b); a == nil || b == nil {
		return false
	}
	return judge.Agree(a, b, j.point, j.variable(), j.samplesIn(where))
}
