package rule

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/limit"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A Solver plans the working of one task. It remembers its plans, and serves one goroutine.
type Solver struct {
	task     *task.Task
	comparer *equiv.Comparer
	numeric  bool       // the task has numbers alone, so arithmetic is not free
	ofParts  bool       // it simplifies parts of lines, which need not equal the task's subject
	identity *term.Term // that is to be shown, or nil

	opening    *Opening // nil if it shares none
	goal       *goal    // for expressions; see [Solver.aim]
	plans      map[term.Key]plan
	finished   map[term.Key]bool
	lighter    map[term.Key][]Step // what [Solver.byIdentities] found
	memory     memory
	simplifier *Solver
	integrator calculus.Integrator
}

type plan struct {
	steps []Step
	ok    bool
}

// memory holds what is known of terms whatever the task.
type memory struct {
	tidy    map[term.Key]bool
	factors map[term.Key]term.Factors
	limits  limit.Memory
}

// NewSolver returns a solver of the task. The comparer must have the task's assumptions.
func NewSolver(t *task.Task, c *equiv.Comparer) *Solver {
	s := &Solver{
		task:     t,
		comparer: c,
		numeric:  t.Verb != task.Solve && t.Verb != task.Expand && t.Verb != task.Factor && IsArithmetic(t.Subject),
		plans:    map[term.Key]plan{},
		finished: map[term.Key]bool{},
		lighter:  map[term.Key][]Step{},
		memory:   memory{map[term.Key]bool{}, map[term.Key]term.Factors{}, limit.Memory{}},
	}
	if t.Verb == task.Show {
		s.identity = t.Subject
	}
	return s
}

// Simplifier returns a solver for parts of lines: it has the same assumptions, and the verb Simplify.
func (s *Solver) Simplifier() *Solver {
	if s.ofParts {
		return s
	}
	if s.simplifier == nil {
		t := *s.task
		t.Verb = task.Simplify
		s.simplifier = NewSolver(&t, s.comparer)
		p := s.simplifier
		p.ofParts, p.numeric, p.identity, p.memory = true, s.numeric, s.identity, s.memory
	}
	return s.simplifier
}

// maxPlanning bounds the operations of one plan, so that a hopeless line leaves some for judging it.
const maxPlanning = 250_000

// Plan returns the textbook's way from any line to a finished one. If there is none,
// ok is false and the steps lead as far as the solver got. The caller must not change them.
func (s *Solver) Plan(b *budget.Budget, line *term.Term, lets []Let) (steps []Step, ok bool) {
	if s.wantsForm() && s.task.Form.IsOfNumber() && !isUnworked(line) { // which a line's key does not tell
		return s.planForm(b, line, lets)
	}
	key := stateKey(line, lets)
	p, known := s.plans[key]
	switch {
	case known:
	case s.opening != nil && line == s.opening.line && len(lets) == 0:
		p = s.opening.plan.For(b)
		s.plans[key] = p
	default:
		b.Within(maxPlanning, func(share *budget.Budget) {
			switch {
			case isUnworked(line):
				p.steps, p.ok = s.planOperators(share, line, lets)
			case line.IsStatement() && s.task.Verb != task.Differentiate:
				p.steps, p.ok = s.planStatement(share, line, lets)
			case s.subject() != nil && s.subject().finish != nil:
				p.steps, p.ok = s.subject().finish(s, share, line, lets)
			default:
				p.steps, p.ok = s.planExpression(share, line, lets)
			}
		})
		if !b.Spent() {
			s.plans[key] = p
		}
	}
	return slices.Clip(p.steps), p.ok
}

// stateKey tells lines apart, and the same line under different letters.
func stateKey(line *term.Term, lets []Let) term.Key {
	if len(lets) == 0 {
		return line.Key()
	}
	parts := []*term.Term{line}
	for _, let := range lets {
		parts = append(parts, term.Letter(let.Letter), let.Value)
	}
	return term.New(term.Tuple, parts...).Key()
}

// Moves returns every single step that a textbook might make from a line, the plan's first among them.
func (s *Solver) Moves(b *budget.Budget, line *term.Term, lets []Let) []Step {
	if isUnworked(line) {
		return s.operatorMoves(b, line, lets)
	}
	if line.IsStatement() {
		return s.statementMoves(b, line, lets)
	}
	return s.expressionMoves(b, line, lets)
}

// Finished reports whether a line has the form that the task asks for. It does not check that it is true.
func (s *Solver) Finished(line *term.Term) bool {
	switch {
	case isUnworked(line):
		return s.isFinishedMatrix(line)
	case line.IsStatement() && s.task.Verb != task.Differentiate:
		return s.statementFinished(line)
	case s.subject() != nil && s.subject().finished != nil:
		return s.subject().finished(s, line)
	}
	return s.expressionFinished(line)
}
