package rule

import (
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A State is a line, with the letters of the student's that it is written in.
type State struct {
	Line *term.Term
	Lets []Let
}

// Forget frees all that the solver remembers, but for its plans from some states.
func (s *Solver) Forget(but ...State) {
	plans := map[term.Key]plan{}
	for _, st := range but {
		key := stateKey(st.Line, st.Lets)
		if p, known := s.plans[key]; known {
			plans[key] = p
		}
	}
	s.plans, s.simplifier, s.integrator = plans, nil, calculus.Integrator{}
	s.finished, s.lighter = emptied(s.finished), emptied(s.lighter)
	s.memory.tidy, s.memory.factors, s.memory.limits = emptied(s.memory.tidy), emptied(s.memory.factors), emptied(s.memory.limits)
}

// emptied is clear that also frees the table.
func emptied[M ~map[K]V, K comparable, V any](m M) M {
	if len(m) == 0 {
		return m
	}
	return M{}
}
