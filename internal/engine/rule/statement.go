package rule

import (
	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/term"
)

func (s *Solver) planStatement(_ *budget.Budget, line *term.Term, _ []Let) ([]Step, bool) {
	return nil, s.statementFinished(line)
}

func (s *Solver) statementMoves(*budget.Budget, *term.Term, []Let) []Step { return nil }

func (s *Solver) statementFinished(line *term.Term) bool { return len(line.Args) == 0 }
